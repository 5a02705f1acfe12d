//! The commands that take files one at a time: `import`, `export`, `info`, `check` and `render`.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
};

use barchan_shared::{content::map::Map, games::Game};
use clap::Args;

use super::{CliError, Projects, Verdict, content, print, print_json, warn, warn_about};
use crate::{
    check,
    depict::{self, Ground},
    import::{self, Imported},
    info::Info,
    sound,
    store::{FileProblem, bundle, encode_png, has_ending, save_map, write_atomically},
    tmx,
};

/// The longer side of a picture when no scale is given.
const USUAL_PIXELS: u32 = 2048;

#[derive(Args)]
pub struct Import {
    /// A map, a sprite, a folder of numbered pictures, or a bundle
    file: PathBuf,
    /// The .ron file to write, or a bundle's new folder. A file that is there already is replaced only if it is
    /// of the same kind and loads
    #[arg(short, long, value_name = "OUT")]
    out: PathBuf,
    /// For a Tiled map: a file of lines such as `Brick = rock`, which say what its tiles and objects become
    #[arg(long, value_name = "FILE")]
    mapping: Option<PathBuf>,
    /// For a Tiled map: the game that it is for [default: the one that it names, or strategy]
    #[arg(long)]
    game: Option<String>,
    #[command(flatten)]
    slicing: content::Slicing,
}

impl Import {
    pub(super) fn run(self, projects: &Projects) -> Result<Verdict, CliError> {
        if has_ending(&self.file, &[bundle::EXTENSION]) {
            return content::unpack(&self.file, &self.out);
        } else if has_ending(&self.file, &sound::EXTENSIONS) {
            return Err(CliError::Call(
                "a sound needs no import: copy it under the project's assets/".to_owned(),
            ));
        } else if self.slicing.is_given()
            || self.file.is_dir()
            || has_ending(&self.file, &import::sprite::EXTENSIONS)
        {
            return self.slicing.import(&self.file, &self.out);
        }
        let content = projects.content_for(&self.out);
        let game = self.game.map(|name| Game::named(&name.into())).transpose()?;
        let Imported { map, warnings } = match (game, self.mapping.as_deref()) {
            (None, None) => import::import_map(&self.file, &content)?,
            (game, mapping) if tmx::has_extension(&self.file) => {
                tmx::import(&self.file, &content, game, mapping)?
            }
            _ => return Err(CliError::Call("--mapping and --game are for Tiled's .tmx files".to_owned())),
        };
        warn_about(&self.file, &warnings);
        if warnings.iter().any(tmx::is_unmapped) {
            warn("To say what those become, give --mapping a file of lines such as: Brick = rock");
        }
        write_map(&self.out, &map)
    }
}

#[derive(Args)]
pub struct Export {
    /// A map, a sprite or a project's folder
    #[arg(value_name = "FILE")]
    map: PathBuf,
    /// NAME.tmx for Tiled, with NAME.tiles.png beside it; NAME.ron; NAME.barchan, a bundle of a project or of a
    /// map with its content; or NAME.gif, a sprite's loop
    #[arg(short, long, value_name = "OUT")]
    out: PathBuf,
    #[command(flatten)]
    filming: content::Filming,
}

impl Export {
    pub(super) fn run(self, projects: &Projects) -> Result<Verdict, CliError> {
        if has_ending(&self.out, &[bundle::EXTENSION]) {
            return content::pack(&self.map, &self.out, projects);
        } else if has_ending(&self.out, &["gif"]) {
            return self.filming.export(&self.map, &self.out, projects);
        }
        let is_ours = has_ending(&self.out, &["ron"]);
        if !is_ours && !tmx::has_extension(&self.out) {
            let out = self.out.display();
            return Err(CliError::Call(format!(
                "{out} is not written: its name must end in .tmx, .ron, .barchan or .gif"
            )));
        }
        let content = projects.content_for(&self.map);
        let Imported { map, warnings } = import::open_map(&self.map, &content)?;
        warn_about(&self.map, &warnings);
        if is_ours {
            return write_map(&self.out, &map);
        }
        warn_about(&self.map, &check::unknown_names(&map, &content)?);
        let picture = tmx::export(&map, &content, &self.out)?;
        print(format_args!("{}: {}, tiles in {}\n", self.out.display(), map.size(), picture.display()))?;
        Ok(Verdict::Fine)
    }
}

pub(super) fn write_map(out: &Path, map: &Map) -> Result<Verdict, CliError> {
    if out.extension().is_some() && !has_ending(out, &["ron"]) {
        return Err(CliError::Call(format!("{} is not written: our maps end in .ron", out.display())));
    }
    save_map(out, map)?;
    let (size, seats, objects) = (map.slice_size(), map.seats().len(), map.object_count());
    print(format_args!("{}: {size}, seats {seats}, objects {objects}\n", out.display()))?;
    Ok(Verdict::Fine)
}

#[derive(Args)]
pub struct Describe {
    /// A map, a sprite, an audio file, a save or a replay
    file: PathBuf,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Describe {
    pub(super) fn run(self, projects: &Projects) -> Result<Verdict, CliError> {
        let (info, warnings) = Info::of_file(&self.file, &projects.content_for(&self.file))?;
        warn_about(&self.file, &warnings);
        if self.json { print_json(&info) } else { print(&info) }?;
        Ok(Verdict::Fine)
    }
}

#[derive(Args)]
pub struct Check {
    /// Files, or folders to search for .ron files
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
}

impl Check {
    pub(super) fn run(self, projects: &Projects) -> Result<Verdict, CliError> {
        let files = check::files_under(&self.paths)?;
        if files.is_empty() {
            return Err(CliError::Call("found no map or other content to check".to_owned()));
        }
        let mut problems = check::check_files(&files, |file| projects.content_for(file));
        // Faulty rules are a problem of every map that uses them, but are told of once.
        let mut told = BTreeSet::new();
        problems.retain(|it| {
            told.insert(
                it.problem.located_in(it.file.canonicalize().as_deref().unwrap_or(&it.file).display()),
            )
        });
        problems.iter().try_for_each(|problem| print(format_args!("{problem}\n")))?;
        let errors = problems.iter().filter(|found| found.problem.is_error()).count();
        print(format_args!(
            "files {}, errors {errors}, warnings {}\n",
            files.len(),
            problems.len() - errors
        ))?;
        Ok(if errors == 0 { Verdict::Fine } else { Verdict::Failed })
    }
}

#[derive(Args)]
pub struct Render {
    /// The map to draw
    map: PathBuf,
    /// The picture to write
    #[arg(short, long, value_name = "PNG")]
    out: PathBuf,
    /// Pixels to a cell: 1, 2, 4, 8, 16, 32 or 64 [default: the most that fits in 2048 pixels]
    #[arg(long, value_parser = scale)]
    scale: Option<u32>,
}

fn scale(text: &str) -> Result<u32, &'static str> {
    let is_allowed = |scale: &u32| scale.is_power_of_two() && *scale <= depict::MOST_PIXELS_PER_CELL;
    text.parse().ok().filter(is_allowed).ok_or("use 1, 2, 4, 8, 16, 32 or 64")
}

impl Render {
    pub(super) fn run(self, projects: &Projects) -> Result<Verdict, CliError> {
        if !has_ending(&self.out, &["png"]) {
            return Err(CliError::Call(format!(
                "{} is not written: the picture's name must end in .png",
                self.out.display()
            )));
        }
        let (content, of_map) = (projects.content_for(&self.map), FileProblem::of(&self.map));
        let Imported { map, warnings } = import::open_map(&self.map, &content)?;
        let schema = content.schema(Game::named(&map.game).map_err(&of_map)?)?;
        warn_about(&self.map, &warnings);
        warn_about(&self.map, &check::unknown_names(&map, &content)?);
        let scale =
            self.scale.unwrap_or_else(|| depict::scale_to_fit(depict::sheet_size(&map), USUAL_PIXELS));
        let ground = Ground::load(&content, &map.game, &schema)?;
        let mut picture = depict::whole_ground(&map, &ground, scale).map_err(&of_map)?;
        depict::draw_objects(&mut picture, &map, &schema, &content, scale)?;
        let picture = depict::side_by_side(picture, &map, scale);
        write_atomically(&self.out, &encode_png(&picture))?;
        print(format_args!("{}: {}×{} pixels\n", self.out.display(), picture.width(), picture.height()))?;
        Ok(Verdict::Fine)
    }
}
