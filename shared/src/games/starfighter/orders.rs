//! What goes into a match, and what comes out of it.

use std::ops::BitOr;

use serde::{Deserialize, Serialize};

use super::{EnemyKind, ItemKind, ShotKind, Weapon};
use crate::{content::map::Seat, math::Offset};

/// The only order: the keys that a player now holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Keys(pub u8);

impl Keys {
    pub const NONE: Self = Self(0);
    pub const UP: Self = Self(1);
    pub const RIGHT: Self = Self(2);
    pub const DOWN: Self = Self(4);
    pub const LEFT: Self = Self(8);
    pub const FIRE: Self = Self(16);
    pub const BOMB: Self = Self(32);

    pub const fn has(self, keys: Self) -> bool {
        self.0 & keys.0 != 0
    }

    pub const fn without(self, keys: Self) -> Self {
        Self(self.0 & !keys.0)
    }

    /// Each coordinate is -1, 0 or 1. Opposite keys cancel.
    pub const fn way(self) -> Offset {
        Offset {
            x: self.has(Self::RIGHT) as i32 - self.has(Self::LEFT) as i32,
            y: self.has(Self::DOWN) as i32 - self.has(Self::UP) as i32,
        }
    }
}

impl BitOr for Keys {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Fired {
        seat: Seat,
        weapon: Weapon,
        at: Offset,
    },
    /// Once for each fan or ring.
    EnemyFired {
        shot: ShotKind,
        at: Offset,
    },
    /// A ship's shot harmed an enemy.
    Hit {
        at: Offset,
    },
    /// A ship's shot met a wall, or an enemy that it cannot harm.
    Deflected {
        at: Offset,
    },
    /// A shield, a bomb or a boss's end took an enemy's shot.
    Absorbed {
        at: Offset,
    },
    Destroyed {
        kind: EnemyKind,
        at: Offset,
        points: u32,
    },
    /// An enemy began another phase.
    Enraged {
        at: Offset,
    },
    Collected {
        seat: Seat,
        item: ItemKind,
        at: Offset,
    },
    Bombed {
        seat: Seat,
        at: Offset,
    },
    ShieldDown {
        seat: Seat,
    },
    Lost {
        seat: Seat,
        at: Offset,
    },
    /// A ship entered again.
    Returned {
        seat: Seat,
    },
    /// The level went back to its checkpoint.
    Rewound,
    /// The script took this step.
    Step(u16),
    Cleared,
}
