//! How things move and fire. Directions are in degrees clockwise from north, so 270 is towards the ships.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{EnemyKind, Firing, Pattern, ShotKind};
use crate::{
    content::{Name, link::Link},
    games::starfighter::Track,
    math::{Decimal, Point},
};

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PatternRules {
    pub name: Name,
    pub movement: Movement,
    /// Whether it is carried along with the walls as well.
    #[serde(default)]
    pub rides: bool,
    pub then: Option<Sequel>,
}

/// A swap to another pattern in flight.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Sequel {
    pub after_ticks: u16,
    pub pattern: Link<Pattern>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub enum Movement {
    Straight {
        degrees: Decimal,
        speed: Decimal,
    },
    /// Leftwards, swinging by `height` to either side.
    Wave {
        speed: Decimal,
        height: Decimal,
        period_ticks: u16,
    },
    /// Through waypoints that count from where it starts, and then straight on.
    Path {
        speed: Decimal,
        points: Track,
    },
    /// Drops in to a place in the view, and sways there in a figure of eight.
    Hold {
        /// Without one it keeps its own.
        column: Option<Decimal>,
        row: Option<Decimal>,
        speed: Decimal,
        sway: Point,
        period_ticks: u16,
    },
    /// Turns towards the nearest ship.
    Chase {
        speed: Decimal,
        degrees_per_second: Decimal,
    },
    /// Straight through where the nearest ship is at the start.
    Dash {
        speed: Decimal,
    },
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct FiringRules {
    pub name: Name,
    pub acts: Vec<Act>,
}

const fn one() -> u8 {
    1
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub enum Act {
    /// One shot, or a fan of them.
    Fire {
        shot: Link<ShotKind>,
        aim: Aim,
        speed: Decimal,
        #[serde(default = "one")]
        count: u8,
        /// How many more there are at the top rank.
        #[serde(default)]
        more: u8,
        /// The degrees between neighbours.
        #[serde(default)]
        spread: Decimal,
        /// The most degrees by which each strays at random.
        #[serde(default)]
        scatter: Decimal,
        /// The muzzle, from the middle of what fires.
        from: Option<Point>,
    },
    /// Shots evenly all round, the first of them along `aim`.
    Ring {
        shot: Link<ShotKind>,
        aim: Aim,
        speed: Decimal,
        count: u8,
        /// How many more there are at the top rank.
        #[serde(default)]
        more: u8,
    },
    /// For so many ticks.
    Wait(u16),
    /// For a random number of ticks.
    WaitUpTo(u16),
    Repeat {
        times: u8,
        firing: Link<Firing>,
    },
    /// Sends out an enemy, with its pattern upside down if it is `flipped`.
    Launch {
        enemy: Link<EnemyKind>,
        #[serde(default)]
        flipped: bool,
        from: Option<Point>,
    },
    /// Turns a shot, evenly over so many ticks, while the next acts go on.
    Turn {
        aim: Aim,
        ticks: u16,
    },
    /// Changes a shot's speed, likewise.
    Speed {
        to: Decimal,
        ticks: u16,
    },
    /// Ends a shot.
    Vanish,
}

/// A direction, as degrees clockwise from something.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
pub enum Aim {
    /// From the nearest ship; or for a ship's shots, the nearest enemy.
    Aimed(Decimal),
    /// From north.
    Absolute(Decimal),
    /// From where the last shot went.
    Step(Decimal),
    /// From the heading of what fires.
    Own(Decimal),
}

impl Aim {
    pub const fn degrees(self) -> Decimal {
        let (Self::Aimed(degrees) | Self::Absolute(degrees) | Self::Step(degrees) | Self::Own(degrees)) =
            self;
        degrees
    }
}
