//! Tiled's `.tmx` maps, both ways.

mod document;
mod export;
mod facts;
mod labels;
mod mapping;
mod objects;
mod properties;
mod screen;
mod shapes;
mod terrain;
mod thumbnails;
mod tileset;

use std::{
    io::Cursor,
    path::{Path, PathBuf},
};

use barchan_shared::{
    content::{Problem, schema::Schema},
    games::Game,
};

pub use self::{
    export::export,
    labels::TilePicture,
    mapping::{Mapping, Sort, Target, Unmapped, is_unmapped},
    thumbnails::thumbnails,
};
use self::{mapping::Resolver, properties::Fields, screen::Screen};
use crate::{
    import::Imported,
    store::{Content, FileProblem, has_ending},
};

pub const EXTENSION: &str = "tmx";

/// Whether a file is meant as a Tiled map, going by its name or its first tag.
pub fn recognises(path: &Path, text: &str) -> bool {
    has_extension(path) || ["<?xml", "<map"].iter().any(|opening| text.trim_start().starts_with(opening))
}

pub fn has_extension(path: &Path) -> bool {
    has_ending(path, &[EXTENSION])
}

/// A Tiled map that is orthogonal and within the limits.
pub struct Source {
    path: PathBuf,
    map: tiled::Map,
}

pub struct Conversion {
    pub imported: Imported,
    /// What neither the mapping nor a name settled, commonest first.
    pub unmapped: Vec<Unmapped>,
}

impl Source {
    /// Reads a map with its tilesets and templates.
    ///
    /// # Errors
    /// When one of those files cannot be read, is faulty or is past a limit, or the map is not orthogonal.
    pub fn read(path: &Path) -> Result<Self, FileProblem> {
        let screen = std::cell::RefCell::new(Screen::default());
        let admit = |file: &Path| screen.borrow_mut().admit(file).map(Cursor::new);
        let map = tiled::Loader::with_reader(admit).load_tmx_map(path).map_err(|error| {
            let ours = match &error {
                tiled::Error::ResourceLoadingError { err, .. } => err.downcast_ref::<FileProblem>().cloned(),
                _ => None,
            };
            let cause = format!("this map or a file that it uses is not as Tiled writes them: {error}");
            ours.unwrap_or_else(|| FileProblem::of(path)(Problem::error("syntax", cause)))
        })?;
        Ok(Self { path: path.to_owned(), map })
    }

    /// The game that the map says it is for, as those that we export do.
    pub fn game(&self) -> Option<Game> {
        facts::game(&self.map)
    }

    /// # Errors
    /// When a property cannot be used, or what the map holds is past a limit.
    pub fn convert(&self, game: Game, schema: &Schema, mapping: &Mapping) -> Result<Conversion, FileProblem> {
        let mut resolver = Resolver::new(schema, mapping);
        let mut convert = || {
            let (mut fields, mut warnings) = (Fields::of(&self.map.properties), Vec::new());
            let layers = shapes::layers(&self.map);
            let bounds = terrain::bounds(&self.map, &layers, &mut warnings)?;
            let slices = fields.number(facts::SLICES)?.unwrap_or(1);
            let mut map = terrain::read(&self.map, &layers, bounds, slices, game, &mut resolver)?;
            facts::read(&mut fields, &mut map)?;
            if self.game().is_none() && map.about.title.is_empty() {
                map.about.title = self.path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            }
            warnings.extend(properties::left_out("the map", fields.unread()));
            let is_ours = self.game().is_some();
            warnings.extend(objects::read(&layers, bounds.min, is_ours, &mut map, &mut resolver)?);
            Ok(Imported { map, warnings })
        };
        let mut imported = convert().map_err(FileProblem::of(&self.path))?;
        let (unmapped, warnings) = resolver.finish();
        imported.warnings.extend(warnings);
        Ok(Conversion { imported, unmapped })
    }
}

/// Imports a map for `game`, or else for the game that it names, or else for the strategy game.
///
/// # Errors
/// When the map or the mapping file cannot be read or is faulty.
pub fn import(
    path: &Path,
    content: &Content,
    game: Option<Game>,
    mapping: Option<&Path>,
) -> Result<Imported, FileProblem> {
    let source = Source::read(path)?;
    let game = game.or(source.game()).unwrap_or(Game::Strategy);
    let schema = content.schema(game)?;
    let mapping = mapping.map(|file| Mapping::load(file, &schema)).transpose()?.unwrap_or_default();
    Ok(source.convert(game, &schema, &mapping)?.imported)
}
