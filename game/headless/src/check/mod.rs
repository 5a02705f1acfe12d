//! Finds the problems in maps and other content.

mod content;

use std::{
    cell::LazyCell,
    collections::{BTreeMap, BTreeSet},
    path::{Path, PathBuf},
};

use barchan_shared::{
    content::{
        Name, Problem, Severity, did_you_mean,
        map::{
            Map,
            mission::{Action, Trigger},
        },
        sound::SoundBank,
        text::FileKind,
    },
    games::Game,
    sim::{Ruleset, check_map},
    with_ruleset,
};
use rayon::prelude::*;

pub use self::content::{Finding, content_problems};
use crate::{
    import,
    options::{Choices, PROJECT_FILE, Presets, presets_path},
    project,
    sound::{self, Waveform},
    store::{Content, FileProblem, LoadedSprite, has_ending, read_bytes, read_text},
};

/// The files that `paths` name, in order: each file itself, and the `.ron` files under each folder.
///
/// # Errors
/// When a path does not exist or a folder cannot be read.
pub fn files_under(paths: &[PathBuf]) -> Result<Vec<PathBuf>, FileProblem> {
    let mut files = Vec::new();
    for path in paths {
        let is_hidden = |entry: &walkdir::DirEntry| {
            entry.depth() > 0 && entry.file_name().as_encoded_bytes().starts_with(b".")
        };
        for entry in
            walkdir::WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(|it| !is_hidden(it))
        {
            let entry = entry.map_err(|error| {
                let cause = error.io_error().map_or_else(|| error.to_string(), ToString::to_string);
                FileProblem::of(error.path().unwrap_or(path))(Problem::error(
                    "unreadable",
                    format!("cannot be read: {cause}"),
                ))
            })?;
            let is_ron = has_ending(entry.path(), &["ron"]);
            if !entry.path().is_dir() && (is_ron || entry.depth() == 0) {
                files.push(entry.into_path());
            }
        }
    }
    Ok(files)
}

/// Whether a file may be a map. One that is too damaged to tell counts, so that it is reported.
pub fn may_be_map(path: &Path) -> bool {
    read_text(path).map_or(true, |text| matches!(FileKind::of(&text), Some(FileKind::Map) | None))
}

/// Every problem in a map that has loaded.
///
/// # Errors
/// When the rules of its game cannot be read.
pub fn map_problems(map: &Map, content: &Content) -> Result<Vec<Problem>, FileProblem> {
    match Game::named(&map.game) {
        Ok(game) => {
            let mut problems = with_ruleset!(game, R => check_map::<R>(&*content.rules::<R>()?, map));
            problems.extend(unknown_playlists(map, content, game));
            Ok(problems)
        }
        Err(unknown) => Ok(vec![unknown]),
    }
}

/// The playlists that a game's triggers can ask for.
pub fn playlists(content: &Content, game: Game) -> Vec<Name> {
    let banks = [game.name(), "interface"].into_iter().filter_map(|name| content.sound_bank(name).ok());
    banks.flat_map(|bank| bank.playlists.into_keys()).collect()
}

/// Only warnings, since a match can be played in silence.
fn unknown_playlists(map: &Map, content: &Content, game: Game) -> Vec<Problem> {
    let known = LazyCell::new(|| playlists(content, game));
    let unknown = |(trigger, action): (&Trigger, &Action)| match action {
        Action::Music(name) if !known.contains(name) => {
            let hint = did_you_mean(name, known.iter().map(Name::as_str));
            let cause = format!(
                "the trigger {:?} names the playlist {name:?}, which does not exist{hint}",
                trigger.name
            );
            Some(Problem::warning("dangling_reference", cause).in_text(trigger.name.origin()))
        }
        _ => None,
    };
    let actions = map.mission().triggers.iter().flat_map(|it| it.then.iter().map(move |action| (it, action)));
    actions.filter_map(unknown).collect()
}

/// What a map names that its game lacks, as warnings for commands that can do without those things.
///
/// # Errors
/// When the rules of its game cannot be read.
pub fn unknown_names(map: &Map, content: &Content) -> Result<Vec<Problem>, FileProblem> {
    let problems = Game::named(&map.game)
        .map_or_else(|unknown| Ok(vec![unknown]), |game| content.schema(game).map(|it| it.check(map)))?;
    Ok(problems.into_iter().map(|problem| Problem { severity: Severity::Warning, ..problem }).collect())
}

/// The problems that one file has by itself.
fn check_file(path: &Path, content: &Content) -> Vec<FileProblem> {
    problems_in(path, content).unwrap_or_else(|fatal| vec![fatal])
}

/// Every problem in these files. Those of one project's content are checked together, which also finds
/// references between them that lead nowhere.
pub fn check_files(files: &[PathBuf], content_for: impl Fn(&Path) -> Content + Sync) -> Vec<FileProblem> {
    let mut problems: Vec<FileProblem> =
        files.par_iter().flat_map_iter(|file| check_file(file, &content_for(file))).collect();
    let mut projects = BTreeMap::<_, (Content, BTreeSet<String>)>::new();
    for (file, content) in files.iter().map(|file| (file, content_for(file))) {
        if let Some(path) = content.locate(file).filter(|path| path.starts_with("assets/")) {
            let project = projects.entry(content.project().map(Path::to_owned));
            project.or_insert_with(|| (content, BTreeSet::new())).1.insert(path);
        }
    }
    for (content, paths) in projects.values() {
        let is_asked = |found: &Finding| found.item.as_ref().is_some_and(|item| paths.contains(&item.file()));
        problems.extend(content_problems(content).into_iter().filter(is_asked).map(|found| found.fault));
    }
    problems
}

fn problems_in(path: &Path, content: &Content) -> Result<Vec<FileProblem>, FileProblem> {
    let here = FileProblem::of(path);
    if has_ending(path, &sound::EXTENSIONS) {
        return Waveform::of(read_bytes(path)?).map(|_| Vec::new()).map_err(here);
    }
    let located = content.locate(path).and_then(|it| Some(it.strip_prefix("assets/")?.to_owned()));
    let is_projects_options = content
        .locate(path)
        .is_some_and(|it| it == PROJECT_FILE || Game::ALL.map(presets_path).contains(&it));
    let text = if import::is_foreign(path) { String::new() } else { read_text(path)? };
    match FileKind::of(&text) {
        Some(FileKind::Map) | None => {
            let import::Imported { map, mut warnings } = import::open_map(path, content)?;
            warnings.extend(map_problems(&map, content)?);
            Ok(warnings.into_iter().map(here).collect())
        }
        Some(FileKind::Rules) => {
            let game = Game::named(&path.file_stem().unwrap_or_default().to_string_lossy().as_ref().into())
                .map_err(&here)?;
            with_ruleset!(game, R => R::read_rules(&text).map(|_| Vec::new()).map_err(here))
        }
        Some(FileKind::Sprite) if located.as_ref().is_some_and(|it| it.starts_with("sprites/")) => {
            Ok(Vec::new())
        }
        Some(FileKind::SoundBank)
            if project::banks().any(|it| located == Some(format!("sounds/{it}.ron"))) =>
        {
            Ok(Vec::new())
        }
        // A project's own are checked with the rest of its content.
        Some(FileKind::Options | FileKind::Presets) if is_projects_options => Ok(Vec::new()),
        Some(FileKind::Options) => Choices::from_ron(&text).map(|_| Vec::new()).map_err(here),
        Some(FileKind::Presets) => Presets::from_ron(&text).map(|_| Vec::new()).map_err(here),
        Some(FileKind::Sprite) => LoadedSprite::open(path).map(|_| Vec::new()),
        Some(FileKind::SoundBank) => {
            let bank = SoundBank::from_ron(&text).map_err(&here)?;
            let fault = |file: &str| match content.has(&format!("assets/{file}")) {
                true => content::audio_fault(content, file),
                false => Some(here(Problem::error("missing_file", format!("there is no assets/{file}")))),
            };
            Ok(bank.files().filter_map(fault).collect())
        }
    }
}
