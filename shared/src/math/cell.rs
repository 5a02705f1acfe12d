//! Whole cells of a map, and rectangles of them. `x` grows to the east and `y` to the south.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{CELL, WorldPos};

/// One cell. Cells order by row and then by column, as they are read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "(i32, i32)", into = "(i32, i32)")]
pub struct Cell {
    pub y: i32,
    pub x: i32,
}

impl Cell {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub const fn shifted(self, east: i32, south: i32) -> Self {
        Self::new(self.x + east, self.y + south)
    }

    pub const fn centre(self) -> WorldPos {
        WorldPos { x: self.x * CELL + CELL / 2, y: self.y * CELL + CELL / 2 }
    }

    /// The number of king's moves between two cells.
    pub fn steps_to(self, other: Self) -> i32 {
        (self.x - other.x).abs().max((self.y - other.y).abs())
    }

    pub const fn distance_squared(self, other: Self) -> i32 {
        (self.x - other.x).pow(2) + (self.y - other.y).pow(2)
    }

    /// The cells to the north, east, south and west, in that order.
    pub const fn sides(self) -> [Self; 4] {
        [self.shifted(0, -1), self.shifted(1, 0), self.shifted(0, 1), self.shifted(-1, 0)]
    }

    /// The cells of the straight line to `end`, both ends included.
    pub fn line_to(self, end: Self) -> impl Iterator<Item = Self> {
        let steps = self.steps_to(end);
        let along = move |span: i32, step: i32| (2 * span * step + steps).div_euclid(2 * steps.max(1));
        (0..=steps).map(move |step| self.shifted(along(end.x - self.x, step), along(end.y - self.y, step)))
    }
}

impl From<(i32, i32)> for Cell {
    fn from((x, y): (i32, i32)) -> Self {
        Self::new(x, y)
    }
}

impl From<Cell> for (i32, i32) {
    fn from(cell: Cell) -> Self {
        (cell.x, cell.y)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "({}, {})", self.x, self.y)
    }
}

/// A width and a height, in cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(from = "(i32, i32)", into = "(i32, i32)")]
pub struct Size {
    pub width: i32,
    pub height: i32,
}

impl Size {
    pub const ONE: Self = Self::new(1, 1);

    pub const fn new(width: i32, height: i32) -> Self {
        Self { width, height }
    }

    pub const fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    pub const fn contains(self, cell: Cell) -> bool {
        (cell.x as u32) < self.width as u32 && (cell.y as u32) < self.height as u32
    }

    pub fn clamp(self, cell: Cell) -> Cell {
        Cell::new(cell.x.clamp(0, self.width - 1), cell.y.clamp(0, self.height - 1))
    }

    /// The squared distance from the map's middle. As a tie-break it treats every corner of a symmetric
    /// map alike, which the order of reading does not.
    pub fn remoteness(self, pos: WorldPos) -> i64 {
        self.rect().centre().distance_squared(pos)
    }

    /// The rectangle of this size at the map's top left.
    pub const fn rect(self) -> CellRect {
        CellRect::new(Cell::new(0, 0), self)
    }
}

impl From<(i32, i32)> for Size {
    fn from((width, height): (i32, i32)) -> Self {
        Self::new(width, height)
    }
}

impl From<Size> for (i32, i32) {
    fn from(size: Size) -> Self {
        (size.width, size.height)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}×{}", self.width, self.height)
    }
}

/// The cells from `min` up to, and not including, the row and column of `end`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct CellRect {
    pub min: Cell,
    pub end: Cell,
}

impl CellRect {
    pub const fn new(top_left: Cell, size: Size) -> Self {
        Self { min: top_left, end: top_left.shifted(size.width, size.height) }
    }

    /// The square that reaches `radius` cells from `centre` on every side.
    pub const fn around(centre: Cell, radius: i32) -> Self {
        Self::new(centre, Size::ONE).grown(radius)
    }

    pub fn size(self) -> Size {
        Size::new((self.end.x - self.min.x).max(0), (self.end.y - self.min.y).max(0))
    }

    pub const fn is_empty(self) -> bool {
        self.end.x <= self.min.x || self.end.y <= self.min.y
    }

    pub const fn grown(self, margin: i32) -> Self {
        Self { min: self.min.shifted(-margin, -margin), end: self.end.shifted(margin, margin) }
    }

    pub const fn contains(self, cell: Cell) -> bool {
        self.min.x <= cell.x && cell.x < self.end.x && self.min.y <= cell.y && cell.y < self.end.y
    }

    pub fn intersection(self, other: Self) -> Self {
        Self {
            min: Cell::new(self.min.x.max(other.min.x), self.min.y.max(other.min.y)),
            end: Cell::new(self.end.x.min(other.end.x), self.end.y.min(other.end.y)),
        }
    }

    pub fn overlaps(self, other: Self) -> bool {
        !self.intersection(other).is_empty()
    }

    /// The smallest rectangle that holds both.
    pub fn union(self, other: Self) -> Self {
        Self {
            min: Cell::new(self.min.x.min(other.min.x), self.min.y.min(other.min.y)),
            end: Cell::new(self.end.x.max(other.end.x), self.end.y.max(other.end.y)),
        }
    }

    pub const fn centre(self) -> WorldPos {
        WorldPos { x: (self.min.x + self.end.x) * (CELL / 2), y: (self.min.y + self.end.y) * (CELL / 2) }
    }

    /// The cell in its middle. Of two or four, it is the one nearest to the middle of the map.
    pub fn middle_cell(self, map: Size) -> Cell {
        let (centre, middle) = (self.centre(), map.rect().centre());
        WorldPos {
            x: centre.x + (middle.x - centre.x).signum(),
            y: centre.y + (middle.y - centre.y).signum(),
        }
        .cell()
    }

    /// The point of the rectangle that is nearest to `pos`. The rectangle must not be empty.
    pub fn nearest_point(self, pos: WorldPos) -> WorldPos {
        WorldPos {
            x: pos.x.clamp(self.min.x * CELL, self.end.x * CELL - 1),
            y: pos.y.clamp(self.min.y * CELL, self.end.y * CELL - 1),
        }
    }

    /// Every cell, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (self.min.y..self.end.y).flat_map(move |y| (self.min.x..self.end.x).map(move |x| Cell::new(x, y)))
    }

    /// The cells that touch the rectangle from outside, clockwise from the north-west corner.
    pub fn ring(self) -> impl Iterator<Item = Cell> + Clone {
        let (west, north, east, south) = (self.min.x - 1, self.min.y - 1, self.end.x, self.end.y);
        (west..east)
            .map(move |x| Cell::new(x, north))
            .chain((north..south).map(move |y| Cell::new(east, y)))
            .chain((west + 1..=east).rev().map(move |x| Cell::new(x, south)))
            .chain((north + 1..=south).rev().map(move |y| Cell::new(west, y)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ring_is_the_grown_rectangle_less_the_rectangle() {
        let rect = CellRect::new(Cell::new(4, 5), Size::new(3, 2));
        let mut ring: Vec<Cell> = rect.ring().collect();
        ring.sort();
        assert_eq!(ring, rect.grown(1).cells().filter(|&cell| !rect.contains(cell)).collect::<Vec<_>>());
    }

    #[test]
    fn a_line_joins_its_ends_without_gaps() {
        let start = Cell::new(2, 3);
        for end in CellRect::around(start, 6).cells() {
            let line: Vec<Cell> = start.line_to(end).collect();
            assert_eq!((line[0], line[line.len() - 1]), (start, end));
            assert!(line.windows(2).all(|pair| pair[0].steps_to(pair[1]) == 1));
        }
    }
}
