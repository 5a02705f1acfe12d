//! What makes a map a mission: a briefing, named regions, and triggers.

pub mod checks;
mod edits;
mod references;
#[cfg(test)]
mod tests;
mod text;
mod vocabulary;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

pub(super) use self::text::{FileMission, FileRegion, FileTrigger, one_line, regions, triggers};
pub use self::{
    references::{Mention, Sort},
    vocabulary::{Action, Behaviour, Change, Comparison, Condition, Errand, Filter},
};
use crate::{
    content::{Name, Problem, limits, map::Seat},
    math::CellRect,
};

/// Within the limits while it is part of a map. Whether its names lead anywhere is for the checks.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Mission {
    /// Shown before the match.
    pub briefing: String,
    /// The seats that people play; the first if this is empty.
    pub people: BTreeSet<Seat>,
    /// Turns the game's own endings off, conquest included.
    pub ends_by_triggers: bool,
    pub regions: Vec<Region>,
    /// In the order in which they are tried.
    pub triggers: Vec<Trigger>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Region {
    pub name: Name,
    pub area: CellRect,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trigger {
    pub name: Name,
    pub repeat: Repeat,
    /// Whether it waits for another trigger to switch it on.
    pub starts_off: bool,
    pub when: Condition,
    pub then: Vec<Action>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Repeat {
    /// Switches itself off when it fires.
    #[default]
    Once,
    /// Fires whenever its condition turns true.
    EachTime,
    /// Fires whenever it is tried and its condition is true.
    WhileTrue,
}

/// What a map lets one seat make.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Supply {
    /// The kinds that it may build or train; `None` for all.
    pub technology: Option<BTreeSet<Name>>,
    /// How many of each kind it can buy from outside in the whole match; `None` for no limit.
    pub stock: Option<BTreeMap<Name, u16>>,
}

impl Trigger {
    /// One that is on from the start and fires once.
    pub fn new(name: impl Into<Name>, when: Condition, then: Vec<Action>) -> Self {
        Self { name: name.into(), repeat: Repeat::Once, starts_off: false, when, then }
    }

    fn excess(&self) -> Option<String> {
        let is_wordy = |action: &Action| match action {
            Action::Message { text, .. } | Action::Objective { text, .. } => {
                text.chars().count() > limits::MESSAGE_CHARS
            }
            _ => false,
        };
        let is_crowd = |action: &Action| matches!(action, Action::Reinforce { count, .. } if *count > limits::REINFORCEMENT);
        let excesses = [
            (self.when.depth() > limits::CONDITION_DEPTH, "levels of conditions", limits::CONDITION_DEPTH),
            (self.when.size() > limits::CONDITIONS, "conditions", limits::CONDITIONS),
            (self.then.len() > limits::ACTIONS, "actions", limits::ACTIONS),
            (self.then.iter().any(is_wordy), "characters in a text", limits::MESSAGE_CHARS),
            (self.then.iter().any(is_crowd), "units in a reinforcement", limits::REINFORCEMENT.into()),
        ];
        let (_, things, most) = excesses.into_iter().find(|&(is_over, ..)| is_over)?;
        Some(format!("the trigger {:?} has too many {things}: the limit is {most}", self.name))
    }
}

impl Mission {
    pub fn seats_for_people(&self) -> impl Iterator<Item = Seat> {
        self.people.iter().copied().chain(self.people.is_empty().then_some(Seat(0)))
    }

    pub fn region(&self, name: &str) -> Option<&Region> {
        self.regions.iter().find(|region| region.name.as_str() == name)
    }

    pub fn trigger(&self, name: &str) -> Option<&Trigger> {
        self.triggers.iter().find(|trigger| trigger.name.as_str() == name)
    }

    /// # Errors
    /// The first limit that it passes.
    pub fn check_limits(&self) -> Result<(), Problem> {
        let too_big = |cause: String| Problem::error("mission_size", cause);
        for (count, things, most) in [
            (self.regions.len(), "regions", limits::REGIONS),
            (self.triggers.len(), "triggers", limits::TRIGGERS),
            (self.briefing.chars().count(), "characters in the briefing", limits::BRIEFING_CHARS),
        ] {
            if count > most {
                return Err(too_big(format!("too many {things}: the limit is {most}")));
            }
        }
        for Region { name, area } in &self.regions {
            let corners = [area.min.x, area.min.y, area.end.x, area.end.y];
            if area.is_empty() || corners.iter().any(|it| it.unsigned_abs() > 2 * limits::MAP_SIDE as u32) {
                let cause = format!("the region {name:?} is empty, or beyond the largest map");
                return Err(too_big(cause).in_text(name.origin()));
            }
        }
        let excess = |trigger: &Trigger| Some(too_big(trigger.excess()?).in_text(trigger.name.origin()));
        self.triggers.iter().find_map(excess).map_or(Ok(()), Err)
    }
}
