//! Directions, outlines and paths, and the view that they lie in.

mod bearing;
mod outline;
mod trace;
mod track;

pub use self::{
    bearing::Bearing,
    outline::{Bounds, Outline, Sweep},
    trace::{Mask, trace_outline},
    track::Track,
};
use super::TICKS_PER_SECOND;
use crate::math::{CELL, Decimal, Offset, Size};

/// What the players see. Every live object's place counts from its top left corner.
pub const VIEW: Size = Size::new(32, 18);
pub const VIEW_BOUNDS: Bounds =
    Bounds { min: Offset::ZERO, max: Offset { x: VIEW.width * CELL, y: VIEW.height * CELL } };
/// No coordinate of a live object is further from zero than this, which keeps every product in range.
pub const FARTHEST: i32 = 256 * CELL;

/// How far something goes in `ticks` at a `speed` in cells a second.
pub fn travel(speed: Decimal, ticks: u32) -> i32 {
    let units = i64::from(speed.0) * i64::from(ticks.min(1 << 24)) * i64::from(CELL);
    (units / (1000 * i64::from(TICKS_PER_SECOND))).clamp((-1 << 24) + 1, 1 << 24) as i32
}

pub fn ticks_in(seconds: Decimal) -> u32 {
    seconds.0.max(0) as u32 * TICKS_PER_SECOND / 1000
}
