//! Tank War's map strings, read and written with a project's rules.

use std::path::Path;

pub use barchan_shared::games::tanks::map_string::recognises;
use barchan_shared::{
    content::{Problem, map::Map},
    games::tanks::{Tanks, map_string},
    sim::Ruleset,
};

use super::Imported;
use crate::store::{Content, FileProblem, with_plain_line_ends};

pub const EXTENSION: &str = "txt";

/// Whether a map is of the game that has map strings.
pub fn suits(map: &Map) -> bool {
    map.game.as_str() == Tanks::NAME
}

/// # Errors
/// When the string is damaged, as a problem of `source`.
pub fn import(text: &str, content: &Content, source: &Path) -> Result<Imported, FileProblem> {
    let read = map_string::read(&*content.rules::<Tanks>()?, &with_plain_line_ends(text));
    read.map(|(map, warnings)| Imported { map, warnings }).map_err(FileProblem::of(source))
}

/// The string, and a warning of what it leaves out.
///
/// # Errors
/// When no string can hold the map, as a problem of `source`.
pub fn export(map: &Map, content: &Content, source: &Path) -> Result<(String, Option<Problem>), FileProblem> {
    map_string::write(&*content.rules::<Tanks>()?, map).map_err(FileProblem::of(source))
}
