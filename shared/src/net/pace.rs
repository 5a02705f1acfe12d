//! How game time relates to real time.

use std::{ops::RangeInclusive, time::Duration};

use serde::{Deserialize, Serialize};

use crate::sim::Ruleset;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pace {
    pub is_paused: bool,
    pub speed_percent: u16,
}

impl Pace {
    pub const NORMAL: Self = Self { is_paused: false, speed_percent: 100 };
    pub const SPEEDS_PERCENT: RangeInclusive<u16> = 25..=800;

    /// Whether time runs, and below its normal speed.
    pub const fn is_slow(self) -> bool {
        !self.is_paused && self.speed_percent < Self::NORMAL.speed_percent
    }

    pub fn tick_length<R: Ruleset>(self) -> Duration {
        let percent = self.speed_percent.clamp(*Self::SPEEDS_PERCENT.start(), *Self::SPEEDS_PERCENT.end());
        Duration::from_secs(100) / (R::TICKS_PER_SECOND * u32::from(percent))
    }
}
