//! What saves and replays both begin with: a label, and the map and rules that the match is played by.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    Archive, Kind,
    chunk::{self, Head, Part},
    reader::Chunk,
};
use crate::{
    content::{
        Name, Problem, limits,
        map::{Map, Seat},
    },
    sim::{Ruleset, Runner, Setup, Snapshot},
};

/// What a list of files shows, which is quick to read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Label {
    pub game: Name,
    /// The map's.
    pub title: String,
    /// What the player called a save; otherwise empty.
    pub name: String,
    pub setup: Setup,
    /// When a save was made or a replay begun, in seconds since 1970.
    pub unix_seconds: i64,
    /// The version of Barchan that wrote it.
    pub release: String,
    /// Whether the match has ever run below its normal speed, which a load must not wash out.
    pub was_slowed: bool,
    /// In a network match, the seat of whoever wrote this: none for a spectator or a server.
    #[serde(default)]
    pub own_seats: Option<Vec<Seat>>,
}

impl Label {
    pub fn new(map: &Map, setup: &Setup, unix_seconds: i64) -> Self {
        Self {
            game: map.game.clone(),
            title: map.about.title.clone(),
            name: String::new(),
            setup: setup.clone(),
            unix_seconds,
            release: env!("CARGO_PKG_VERSION").to_owned(),
            was_slowed: false,
            own_seats: None,
        }
    }

    /// The seats that one window plays when it goes on alone. Bots stand in for any other people.
    pub fn seats_to_play(&self) -> Vec<Seat> {
        let is_own = |seat: &Seat| self.own_seats.as_ref().is_none_or(|own| own.contains(seat));
        self.setup.people().filter(is_own).collect()
    }

    pub(super) fn check(&self) -> Result<(), Problem> {
        Problem::unless(self.setup.seats.len() <= limits::SEATS, "it has too many seats")
    }
}

/// The map and rules of a match.
pub struct Basis<R: Ruleset> {
    pub map: Map,
    pub rules: Arc<R::Rules>,
    rules_text: String,
}

/// A place in a copy's text would be taken for a place in the file.
pub(super) fn of_copy(what: &str, problem: Problem) -> Problem {
    Problem::error(problem.code, format!("its copy of the {what} cannot be used: {problem}"))
}

impl<R: Ruleset> Basis<R> {
    /// # Errors
    /// When the rules are faulty.
    pub fn new(map: Map, rules_text: &str) -> Result<Self, Problem> {
        Ok(Self { map, rules: Arc::new(R::read_rules(rules_text)?), rules_text: rules_text.to_owned() })
    }

    pub fn rules_text(&self) -> &str {
        &self.rules_text
    }

    pub(super) fn read(archive: &Archive, kind: Kind, map: Map) -> Result<Self, Problem> {
        if archive.kind() != kind || archive.game().name() != R::NAME || map.game.as_str() != R::NAME {
            let (found, game) = (archive.kind(), archive.game().name());
            let cause = format!("this is a {found} of {game}, and not a {kind} of {}", R::NAME);
            return Err(Problem::error("wrong_kind", cause));
        }
        let text: String = archive.chunks.read(archive.chunks.first(Part::Rules))?;
        let basis = Self::new(map, &text).map_err(|problem| of_copy("rules", problem))?;
        Runner::<R>::check(&basis.rules, &basis.map, &archive.label().setup)
            .map_err(|problem| of_copy("map", problem))?;
        Ok(basis)
    }

    /// The only way by which a state comes off the disk.
    pub(super) fn snapshot(&self, archive: &Archive, chunk: Chunk) -> Result<Snapshot<R::State>, Problem> {
        let state = archive.chunks.read(chunk)?;
        R::check_state(&self.rules, &self.map, &state)?;
        Ok(Snapshot { tick: chunk.head.tick, state })
    }

    /// The start of a file, and the heads of its chunks.
    pub(super) fn opening(
        &self,
        kind: Kind,
        label: &Label,
        Snapshot { tick, state }: &Snapshot<R::State>,
    ) -> Result<(Vec<u8>, [Head; 4]), Problem> {
        let mut bytes = kind.signature();
        let heads = [
            chunk::append(&mut bytes, Part::Label, *tick, label)?,
            chunk::append(&mut bytes, Part::Map, *tick, &self.map.to_ron())?,
            chunk::append(&mut bytes, Part::Rules, *tick, &self.rules_text)?,
            chunk::append(&mut bytes, Part::Snapshot, *tick, state)?,
        ];
        Ok((bytes, heads))
    }
}
