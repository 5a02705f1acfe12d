//! What goes into a match, and what comes out of it.

use serde::{Deserialize, Serialize};

use super::{ModelId, Prize, Spot};
use crate::{
    content::map::Seat,
    math::{Cell, Heading},
    sim::End,
};

/// The only order: what a seat holds down from now on. Keys that go down and up within one tick still turn the
/// gun and fire it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Keys {
    pub drive: Option<Heading>,
    pub fire: bool,
}

impl Keys {
    pub const UP: Self = Self { drive: None, fire: false };
}

/// A `seat` of `None` is an enemy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The wait at the start is over.
    Go,
    Fired {
        tank: u32,
        seat: Option<Seat>,
        at: Spot,
    },
    /// The piece with this top left cell is gone.
    BrickBroke {
        piece: Cell,
    },
    /// A shell has met metal, or the field's edge.
    Stopped {
        at: Spot,
        is_at_edge: bool,
    },
    Cancelled {
        at: Spot,
    },
    /// A tank has taken a hit and lives.
    Hit {
        tank: u32,
        seat: Option<Seat>,
        at: Spot,
    },
    Deflected {
        at: Spot,
    },
    Destroyed {
        model: ModelId,
        seat: Option<Seat>,
        at: Spot,
        by: Option<Seat>,
        points: u32,
    },
    BaseFell {
        at: Spot,
    },
    /// An enemy is about to appear.
    Arriving {
        at: Spot,
    },
    Arrived {
        seat: Option<Seat>,
        at: Spot,
    },
    Offered {
        prize: Prize,
        at: Spot,
    },
    PickedUp {
        prize: Prize,
        seat: Seat,
        at: Spot,
    },
    Expired {
        at: Spot,
    },
    Thawed,
    Ended(End),
}
