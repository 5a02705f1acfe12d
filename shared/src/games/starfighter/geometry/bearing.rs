//! Directions that are fine enough to aim across the whole view.

use serde::{Deserialize, Serialize};

use crate::math::{Decimal, Offset};

const HALF_TURN_STEPS: i64 = 2048;
const SINE_ONE: i64 = 1 << 14;

/// Bhaskara's rational sine over half a turn.
static SINES: [i16; HALF_TURN_STEPS as usize] = {
    let mut table = [0; HALF_TURN_STEPS as usize];
    let mut step = 0;
    while step < HALF_TURN_STEPS {
        let arch = step * (HALF_TURN_STEPS - step);
        table[step as usize] =
            (SINE_ONE * 16 * arch / (5 * HALF_TURN_STEPS * HALF_TURN_STEPS - 4 * arch)) as i16;
        step += 1;
    }
    table
};

/// In 65,536ths of a turn, clockwise from north.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bearing(pub u16);

impl Bearing {
    pub const TURN: i32 = 1 << 16;
    pub const EAST: Self = Self(1 << 14);
    pub const WEST: Self = Self(3 << 14);

    /// A turn by so many degrees, in steps.
    pub const fn steps(degrees: Decimal) -> i32 {
        (degrees.0 as i64 * Self::TURN as i64 / 360_000) as i32
    }

    pub const fn from_degrees(degrees: Decimal) -> Self {
        Self(Self::steps(degrees) as u16)
    }

    /// How far `tick` is through a swing that takes `period` ticks.
    pub fn of_cycle(tick: u32, period: u32) -> Self {
        Self((u64::from(tick % period) * Self::TURN as u64 / u64::from(period)) as u16)
    }

    /// The direction of `offset`, to a quarter of a degree. The zero offset points west.
    pub fn of(offset: Offset) -> Self {
        let (across, along) = (i64::from(offset.x).abs(), i64::from(offset.y).abs());
        if across == 0 && along == 0 {
            return Self::WEST;
        }
        // atan(r) ≈ r·π/4 + 0.273·r·(1 − r), with r in 4,096ths.
        let ratio = across.min(along) * 4096 / across.max(along);
        let octant = ((ratio * (8192 * 4096 + 2847 * (4096 - ratio))) >> 24) as u16;
        let quadrant = if across > along { (1 << 14) - octant } else { octant };
        let half = if offset.y > 0 { (1 << 15) - quadrant } else { quadrant };
        Self(if offset.x < 0 { half.wrapping_neg() } else { half })
    }

    /// `length` times the sine.
    pub fn sine(self, length: i32) -> i32 {
        let step = self.0.wrapping_add(8) >> 4;
        let size = i64::from(SINES[usize::from(step) % SINES.len()]) * i64::from(length) / SINE_ONE;
        (if i64::from(step) < HALF_TURN_STEPS { size } else { -size }) as i32
    }

    pub fn offset(self, length: i32) -> Offset {
        Offset { x: self.sine(length), y: -self.turned(Self::TURN / 4).sine(length) }
    }

    /// The shorter turn to `other`, positive when clockwise.
    pub const fn turn_to(self, other: Self) -> i32 {
        other.0.wrapping_sub(self.0) as i16 as i32
    }

    pub const fn turned(self, steps: i32) -> Self {
        Self(self.0.wrapping_add(steps as u16))
    }

    pub fn turned_towards(self, goal: Self, most_steps: i32) -> Self {
        self.turned(self.turn_to(goal).clamp(-most_steps, most_steps))
    }
}
