//! Places between cells, and the squares that tanks, shells and bases cover.

use serde::{Deserialize, Serialize};

use super::TICKS_PER_SECOND;
use crate::math::{CELL, Cell, CellRect, Heading, Size};

/// The side of a cell. In these units a `Distance` for each second is a whole number for each tick.
pub const FINE: i32 = CELL * TICKS_PER_SECOND as i32;

/// A point, in [`FINE`] units.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spot {
    pub x: i32,
    pub y: i32,
}

impl Spot {
    pub const fn moved(self, way: Heading, length: i32) -> Self {
        let Cell { x, y } = way.ahead(Cell::new(self.x, self.y), length);
        Self { x, y }
    }

    pub const fn cell(self) -> Cell {
        Cell::new(self.x.div_euclid(FINE), self.y.div_euclid(FINE))
    }

    /// How far `other` lies along `way`, and how far to either side.
    pub const fn bearing(self, way: Heading, other: Self) -> (i32, i32) {
        let (east, south) = (other.x - self.x, other.y - self.y);
        match way {
            Heading::North => (-south, east.abs()),
            Heading::East => (east, south.abs()),
            Heading::South => (south, east.abs()),
            Heading::West => (-east, south.abs()),
        }
    }

    /// The length of a drive to `other` over open ground.
    pub const fn drive_to(self, other: Self) -> i32 {
        (other.x - self.x).abs() + (other.y - self.y).abs()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Square {
    pub centre: Spot,
    /// Half of its side.
    pub half: i32,
}

/// The cells of a square with this top left cell.
pub const fn block(corner: Cell, side: i32) -> CellRect {
    CellRect::new(corner, Size::new(side, side))
}

/// The row or column that lies `steps` beyond one edge of `cells`; 1 touches it.
pub const fn beyond(cells: CellRect, way: Heading, steps: i32) -> CellRect {
    let CellRect { mut min, mut end } = cells;
    match way {
        Heading::North => end.y = min.y + 1,
        Heading::East => min.x = end.x - 1,
        Heading::South => min.y = end.y - 1,
        Heading::West => end.x = min.x + 1,
    }
    CellRect { min: way.ahead(min, steps), end: way.ahead(end, steps) }
}

impl Square {
    /// That of whole cells.
    pub const fn at(corner: Cell, side: i32) -> Self {
        let half = side * FINE / 2;
        Self { centre: Spot { x: corner.x * FINE + half, y: corner.y * FINE + half }, half }
    }

    /// That of a shell, which is a cell wide.
    pub const fn of_shell(centre: Spot) -> Self {
        Self { centre, half: FINE / 2 }
    }

    /// Where a shell starts when a tank on this square fires.
    pub const fn muzzle(self, way: Heading) -> Self {
        Self::of_shell(self.centre.moved(way, self.half - FINE / 2))
    }

    pub const fn moved(self, way: Heading, length: i32) -> Self {
        Self { centre: self.centre.moved(way, length), ..self }
    }

    pub const fn overlaps(self, other: Self) -> bool {
        let reach = self.half + other.half;
        (self.centre.x - other.centre.x).abs() < reach && (self.centre.y - other.centre.y).abs() < reach
    }

    /// How far it can go along `way` before it touches `other`; `None` if it never would.
    pub fn gap_to(self, way: Heading, other: Self) -> Option<i32> {
        let ((ahead, aside), reach) = (self.centre.bearing(way, other.centre), self.half + other.half);
        (ahead > 0 && aside < reach).then(|| (ahead - reach).max(0))
    }

    /// Every cell that it covers any of.
    pub const fn cells(self) -> CellRect {
        let (Spot { x, y }, half) = (self.centre, self.half);
        let last = Spot { x: x + half - 1, y: y + half - 1 };
        CellRect { min: Spot { x: x - half, y: y - half }.cell(), end: last.cell().shifted(1, 1) }
    }
}
