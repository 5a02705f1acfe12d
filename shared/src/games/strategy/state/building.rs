//! A building, and how each side remembers it.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::{
    super::{BuildingKind, Rules, UnitKind, roster::Member},
    BuildingId, Gun, Label, Owner, Rank, Side, Sides, UnitId,
};
use crate::{
    math::{Angle, Cell, CellRect, WorldPos},
    sim::Tick,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Upgrade {
    None,
    /// With the hundredths of a tick spent so far. Training waits meanwhile.
    Running(u32),
    Done,
}

/// A unit in a garrison.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Lodger {
    pub kind: UnitKind,
    pub health: i32,
    pub rank: Rank,
    pub gun: Gun,
    pub label: Option<Label>,
}

/// How a building looks from outside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Condition {
    Unfinished,
    Sound,
    Damaged,
}

/// How each side last saw a building.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Sightings {
    known: Sides,
    unfinished: Sides,
    damaged: Sides,
}

impl Sightings {
    pub const fn by(&self, side: Side) -> Option<Condition> {
        match (self.known.contains(side), self.unfinished.contains(side), self.damaged.contains(side)) {
            (false, ..) => None,
            (true, true, _) => Some(Condition::Unfinished),
            (true, false, true) => Some(Condition::Damaged),
            (true, false, false) => Some(Condition::Sound),
        }
    }

    pub fn note(&mut self, side: Side, seen: Option<Condition>) {
        self.known.set(side, seen.is_some());
        self.unfinished.set(side, seen == Some(Condition::Unfinished));
        self.damaged.set(side, seen == Some(Condition::Damaged));
    }

    pub const fn is_empty(&self) -> bool {
        self.known.is_empty()
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Building {
    pub id: BuildingId,
    pub kind: BuildingKind,
    pub owner: Owner,
    pub area: CellRect,
    pub health: i32,
    /// Ticks of a worker's time until it is finished.
    pub work_left: u32,
    pub sightings: Sightings,
    pub gun: Gun,
    pub queue: VecDeque<UnitKind>,
    /// Hundredths of a tick spent on the first of the queue; `None` until that is paid for.
    pub progress: Option<u32>,
    pub rally: Option<WorldPos>,
    /// The harvester that may unload now.
    pub bay: Option<UnitId>,
    /// About when the harvesters that chose it will have unloaded.
    pub booked_until: Tick,
    pub upgrade: Upgrade,
    pub garrison: Vec<Lodger>,
    /// For a palace, the ticks that it has charged.
    pub charge: u32,
    /// Nothing harms or captures it, and it does not keep its seat in the match.
    pub is_indestructible: bool,
    pub label: Option<Label>,
}

impl Building {
    /// A finished, undamaged building with its top left cell `at`.
    pub(in super::super) fn new(
        id: BuildingId,
        rules: &Rules,
        kind: BuildingKind,
        owner: Owner,
        at: Cell,
    ) -> Self {
        Self {
            id,
            kind,
            owner,
            area: CellRect::new(at, rules[kind].size),
            health: rules[kind].health,
            work_left: 0,
            sightings: Sightings::default(),
            gun: Gun { aim: Angle::SOUTH, ..Gun::default() },
            queue: VecDeque::new(),
            progress: None,
            rally: None,
            bay: None,
            booked_until: Tick(0),
            upgrade: Upgrade::None,
            garrison: Vec::new(),
            charge: 0,
            is_indestructible: false,
            label: None,
        }
    }

    /// Where units come out, if the ground there is open.
    pub const fn door(&self) -> WorldPos {
        WorldPos { x: self.area.centre().x, y: self.area.end.centre().y }
    }

    /// 1 once it is upgraded.
    pub const fn level(&self) -> u8 {
        matches!(self.upgrade, Upgrade::Done) as u8
    }

    pub const fn is_finished(&self) -> bool {
        self.work_left == 0
    }

    /// How far the unit in training is, in percent.
    pub fn training_percent(&self, rules: &Rules) -> Option<u8> {
        Some((self.progress? / rules[self.kind].time_for(&rules[*self.queue.front()?]).0) as u8)
    }

    /// What selling it gives: the share in the rules for the part that is built, and the rest in full.
    pub fn sale_price(&self, rules: &Rules) -> i32 {
        let kind = &rules[self.kind];
        let cost = i64::from(kind.cost);
        let unbuilt = cost * i64::from(self.work_left) / i64::from(kind.build_ticks.0);
        let worth = (cost * i64::from(self.health) / i64::from(kind.health)).min(cost - unbuilt);
        (unbuilt + worth * i64::from(rules.economy.sale_percent) / 100) as i32
    }

    pub const fn condition(&self, full_health: i32) -> Condition {
        match (self.is_finished(), self.health * 2 < full_health) {
            (false, _) => Condition::Unfinished,
            (true, true) => Condition::Damaged,
            (true, false) => Condition::Sound,
        }
    }
}

impl Member for Building {
    fn id(&self) -> BuildingId {
        self.id
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Ghost {
    pub id: BuildingId,
    pub kind: BuildingKind,
    pub owner: Owner,
    pub area: CellRect,
    pub sightings: Sightings,
}
