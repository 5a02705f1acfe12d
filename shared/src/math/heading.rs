//! The four ways along a grid.

use serde::{Deserialize, Serialize};

use super::{Angle, Cell};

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

    /// The ways to its right and to its left.
    pub const fn sides(self) -> [Self; 2] {
        [Self::ALL[(self as usize + 1) % 4], Self::ALL[(self as usize + 3) % 4]]
    }

    /// The cell `steps` this way from `cell`; behind it if `steps` is negative.
    pub const fn ahead(self, cell: Cell, steps: i32) -> Cell {
        let unit = Cell::new(0, 0).sides()[self as usize];
        cell.shifted(unit.x * steps, unit.y * steps)
    }
}
