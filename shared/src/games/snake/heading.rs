//! The four ways a snake can face, and a place to start facing one of them.

use serde::{Deserialize, Serialize};

use crate::math::{Angle, Cell};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Heading {
    North,
    East,
    South,
    West,
}

impl Heading {
    /// In the order of [`Cell::sides`].
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The heading nearest to an object's facing.
    pub const fn from_degrees(degrees: u16) -> Self {
        Self::ALL[Angle::from_degrees(degrees).sector(4)]
    }

    pub const fn degrees(self) -> u16 {
        self as u16 * 90
    }

    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// The cell `steps` this way from `cell`; behind it if `steps` is negative.
    pub const fn ahead(self, cell: Cell, steps: i32) -> Cell {
        let unit = Cell::new(0, 0).sides()[self as usize];
        cell.shifted(unit.x * steps, unit.y * steps)
    }
}

/// Where a snake's head starts. Its body lies straight behind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Start {
    pub head: Cell,
    pub heading: Heading,
}

impl Start {
    /// The cells of the snake, head first.
    pub(super) fn body(self, length: u32) -> impl Iterator<Item = Cell> {
        (0..length as i32).map(move |back| self.heading.ahead(self.head, -back))
    }

    pub(super) fn room(self, length: u32) -> impl Iterator<Item = Cell> {
        (1..=length as i32).map(move |steps| self.heading.ahead(self.head, steps))
    }

    /// The body and the room ahead of it.
    pub(super) fn lane(self, rules: &super::Rules) -> impl Iterator<Item = Cell> + use<> {
        self.body(rules.start_length).chain(self.room(rules.room_ahead))
    }
}
