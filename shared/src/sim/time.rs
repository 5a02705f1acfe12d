//! Game time, which is counted in ticks and never read from a clock.

use std::ops::{Add, Sub};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A moment in a match: the number of steps taken so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Tick(pub u32);

/// A stretch of game time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct Ticks(pub u32);

impl Tick {
    /// True once in each `period`. Different `phase`s spread work over the period.
    pub const fn is_due(self, period: Ticks, phase: u32) -> bool {
        self.0.wrapping_add(phase).is_multiple_of(period.0)
    }
}

impl Add<Ticks> for Tick {
    type Output = Self;
    fn add(self, span: Ticks) -> Self {
        Self(self.0.saturating_add(span.0))
    }
}

/// The time since an earlier tick; nothing if it is later.
impl Sub for Tick {
    type Output = Ticks;
    fn sub(self, earlier: Self) -> Ticks {
        Ticks(self.0.saturating_sub(earlier.0))
    }
}
