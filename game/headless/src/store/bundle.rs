//! A project, or one map with its content, as one file: a zip archive with a manifest.

use std::{
    io::{self, Cursor, Read, Write},
    path::{Path, PathBuf},
};

use barchan_shared::{
    content::{
        Problem, limits,
        map::Map,
        text::{self, Version},
    },
    games::Game,
};
use serde::{Deserialize, Serialize};
use zip::{CompressionMethod, ZipArchive, ZipWriter, write::SimpleFileOptions};

use super::{
    Changes, Content, FileProblem, Home, content::stays_inside, decode, has_ending, read_bytes,
    received::is_art, rules_path, write_atomically,
};
use crate::sound;

pub const EXTENSION: &str = "barchan";
const MANIFEST: &str = "bundle.ron";
const MOST_FILES: usize = 20_000;
/// Of all files together, unpacked.
const MOST_BYTES: u64 = limits::FILE_BYTES;

#[derive(Default, Serialize, Deserialize)]
#[serde(rename = "Bundle", deny_unknown_fields)]
struct Manifest {
    version: Version<1>,
    /// These two are of the editor's recovery files.
    draft_of: Option<PathBuf>,
    #[serde(default)]
    removed: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bundle {
    pub files: Changes,
    /// The project to which these are unsaved changes.
    pub draft_of: Option<PathBuf>,
}

/// Whether a path is one that a project's content can have, on any system.
pub(super) fn is_content(path: &str) -> bool {
    let is_inside = ["assets/", "maps/"].iter().any(|it| path.starts_with(it)) && stays_inside(path);
    let is_plain = !path.contains("/.") && !path.contains(|it: char| it.is_control() || "\\:".contains(it));
    let is_known =
        has_ending(path, &["ron", "png", "jpg", "jpeg", "gif"]) || has_ending(path, &sound::EXTENSIONS);
    is_inside && is_plain && is_known && !path.starts_with("assets/source/")
}

fn too_large() -> Problem {
    let cause = format!("a bundle holds at most {MOST_FILES} files and {} MiB", MOST_BYTES >> 20);
    Problem::error("too_large", cause)
}

fn damaged(cause: impl std::fmt::Display) -> Problem {
    Problem::error("bad_bundle", format!("not a whole Barchan bundle: {cause}"))
}

impl Bundle {
    fn of_files(content: &Content, is_wanted: impl Fn(&str) -> bool) -> Result<Self, FileProblem> {
        let (mut files, mut bytes) = (Changes::new(), 0);
        let paths = content.list("assets").into_iter().chain(content.list("maps"));
        for path in paths.filter(|path| is_content(path) && is_wanted(path) && content.overlays(path)) {
            let file = content.bytes(&path)?;
            bytes += file.len() as u64;
            if bytes > MOST_BYTES || files.len() + 2 > MOST_FILES {
                return Err(content.blame(&path)(too_large()));
            }
            files.insert(path, Some(file.into()));
        }
        Ok(Self { files, draft_of: None })
    }

    /// # Errors
    /// When a file cannot be read, or they are past the limits.
    pub fn of_project(content: &Content) -> Result<Self, FileProblem> {
        Self::of_files(content, |_| true)
    }

    /// A map, with all that its project has for its game.
    ///
    /// # Errors
    /// When a file cannot be read, or they are past the limits.
    pub fn of_map(content: &Content, map: &Map, game: Game, stem: &str) -> Result<Self, FileProblem> {
        let mut bundle =
            Self::of_files(content, |path| is_art(path, game) || path == rules_path(game.name()))?;
        let stem = stem.replace(|letter: char| !letter.is_alphanumeric() && !" -".contains(letter), "_");
        bundle.files.insert(format!("maps/{}/{stem}.ron", game.name()), Some(map.to_ron().into()));
        Ok(bundle)
    }

    /// # Errors
    /// When it cannot be written. Any earlier file is then as it was.
    pub fn write(&self, file: &Path) -> Result<(), FileProblem> {
        let removed = self.files.iter().filter(|(_, blob)| blob.is_none()).map(|(path, _)| path.clone());
        let draft_of = self.draft_of.as_ref().map(|it| it.to_string_lossy().into_owned().into());
        let manifest =
            text::inline(&Manifest { draft_of, removed: removed.collect(), ..Manifest::default() });
        let pack = || -> io::Result<Vec<u8>> {
            let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
            let files = self.files.iter().filter_map(|(path, blob)| Some((path.as_str(), blob.as_deref()?)));
            for (path, bytes) in [(MANIFEST, manifest.as_bytes())].into_iter().chain(files) {
                let shrinks = has_ending(path, &["ron", "wav"]);
                let method = if shrinks { CompressionMethod::Deflated } else { CompressionMethod::Stored };
                zip.start_file(path, SimpleFileOptions::default().compression_method(method))?;
                zip.write_all(bytes)?;
            }
            Ok(zip.finish()?.into_inner())
        };
        write_atomically(file, &pack().map_err(|error| FileProblem::unwritable(file, &error))?)
    }

    /// # Errors
    /// When the file is damaged, past the limits, or holds anything but content.
    pub fn read(file: &Path) -> Result<Self, FileProblem> {
        Self::unpack(&read_bytes(file)?).map_err(FileProblem::of(file))
    }

    fn unpack(bytes: &[u8]) -> Result<Self, Problem> {
        let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        if zip.len() > MOST_FILES {
            return Err(too_large());
        }
        let (mut files, mut room) = (Changes::new(), MOST_BYTES);
        for index in 0..zip.len() {
            let entry = zip.by_index(index).map_err(damaged)?;
            let (path, size, mut bytes) =
                (entry.name().map_err(damaged)?.into_owned(), entry.size(), Vec::new());
            room = room.checked_sub(size).ok_or_else(too_large)?;
            if !entry.is_dir() {
                // One byte more makes it reach the end, where the checksum is compared.
                entry.take(size + 1).read_to_end(&mut bytes).map_err(damaged)?;
                if bytes.len() as u64 != size {
                    return Err(damaged(format!("{path:?} is not of its stated length")));
                }
                files.insert(path, Some(bytes.into()));
            }
        }
        let manifest =
            files.remove(MANIFEST).flatten().ok_or_else(|| damaged(format!("it has no {MANIFEST}")))?;
        let Manifest { draft_of, removed, .. } =
            text::parse(&decode(&manifest)?).map_err(|it| it.in_text(None))?;
        files.extend(removed.into_iter().map(|path| (path, None)));
        match files.keys().find(|path| !is_content(path)) {
            Some(path) => {
                Err(Problem::error("bad_bundle", format!("it holds {path:?}, which is no content")))
            }
            None => Ok(Self { files, draft_of }),
        }
    }

    /// Unpacks it as the project `folder`, whole or not at all.
    ///
    /// # Errors
    /// When the folder exists or cannot be written.
    pub fn unpack_to(&self, folder: &Path) -> Result<Content, FileProblem> {
        if folder.read_dir().map_or_else(|_| folder.exists(), |mut entries| entries.next().is_some()) {
            let cause = "this exists already; name a new folder";
            return Err(FileProblem::of(folder)(Problem::error("not_overwritten", cause)));
        }
        let unwritable = |error| FileProblem::unwritable(folder, &error);
        let folder = std::path::absolute(folder).map_err(unwritable)?;
        let parent = folder.parent().unwrap_or(&folder);
        let draft = std::fs::create_dir_all(parent).and_then(|()| tempfile::tempdir_in(parent));
        let draft = draft.map_err(unwritable)?;
        let inner = draft.path().join("project");
        Content::create_project(&inner)?;
        for (path, blob) in &self.files {
            blob.iter().try_for_each(|blob| write_atomically(&inner.join(path), blob))?;
        }
        std::fs::rename(inner, &folder).map_err(unwritable)?;
        Ok(Content::around(&folder))
    }
}

/// The folders of the installed projects, in order.
pub fn installed(home: &Home) -> Vec<PathBuf> {
    let folders =
        std::fs::read_dir(home.projects()).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut folders: Vec<PathBuf> = folders.filter(|folder| Content::of_project(folder).is_ok()).collect();
    folders.sort();
    folders
}

/// Makes a bundle a project in the user's folder. An earlier one of that name stays, unless it is the same.
///
/// # Errors
/// When the bundle is faulty, its rules or maps do not load, or it cannot be written.
pub fn install(file: &Path, home: &Home) -> Result<Content, FileProblem> {
    let bundle = Bundle::read(file)?;
    let content = Content::built_in().with_changes(bundle.files.clone());
    let loads = |game| {
        content.schema(game)?;
        content
            .maps(game)
            .filter(|path| content.overlays(path))
            .try_for_each(|path| content.map(&path).map(drop))
    };
    let within = |fault: FileProblem| Problem::error(fault.problem.code, fault.to_string());
    Game::ALL.into_iter().try_for_each(loads).map_err(within).map_err(FileProblem::of(file))?;
    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    let stem = Some(stem.trim_matches(['.', ' '])).filter(|it| !it.is_empty()).unwrap_or(EXTENSION);
    let names = std::iter::once(stem.to_owned()).chain((2..).map(|number| format!("{stem} {number}")));
    let same = |folder: &Path| {
        Content::of_project(folder).ok().filter(|it| Bundle::of_project(it).is_ok_and(|it| it == bundle))
    };
    let mut folders = names.map(|name| home.projects().join(name));
    let outcome = folders.find_map(|folder| match folder.exists() {
        true => same(&folder).map(|_| Ok(Content::around(&folder))),
        false => Some(bundle.unpack_to(&folder)),
    });
    outcome.expect("there are more numbers than folders")
}
