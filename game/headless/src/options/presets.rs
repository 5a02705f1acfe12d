//! Named sets of a game's match settings.

use std::collections::BTreeMap;

use barchan_shared::{
    content::{
        Name, Problem, Settings,
        schema::{Schema, check_settings},
        text::{self, Version},
    },
    games::Game,
};
use serde::{Deserialize, Serialize};

use crate::store::{Content, FileProblem, to_ron};

pub fn presets_path(game: Game) -> String {
    format!("assets/presets/{}.ron", game.name())
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Presets {
    version: Version<1>,
    /// A setting that a preset leaves out has the game's default.
    #[serde(deserialize_with = "text::unique_keys")]
    pub presets: BTreeMap<Name, Settings>,
}

impl Presets {
    /// A game need not have any.
    ///
    /// # Errors
    /// When their file is faulty.
    pub fn of(content: &Content, game: Game) -> Result<Self, FileProblem> {
        let path = presets_path(game);
        if content.has(&path) { content.parse(&path, Self::from_ron) } else { Ok(Self::default()) }
    }

    /// # Errors
    /// When the text is faulty, or comes from a newer version.
    pub fn from_ron(text: &str) -> Result<Self, Problem> {
        text::parse(text)
    }

    pub fn to_ron(&self) -> String {
        to_ron("Presets", self, 2)
    }

    /// The settings that the game does not have or allow.
    pub fn faults<'a>(&'a self, schema: &'a Schema) -> impl Iterator<Item = Problem> + 'a {
        self.presets.values().flat_map(|settings| check_settings(&schema.map_settings, settings))
    }

    /// Those that a match can be set up with.
    pub fn usable<'a>(&'a self, schema: &'a Schema) -> impl Iterator<Item = (&'a Name, &'a Settings)> {
        self.presets
            .iter()
            .filter(|(_, settings)| check_settings(&schema.map_settings, settings).next().is_none())
    }
}
