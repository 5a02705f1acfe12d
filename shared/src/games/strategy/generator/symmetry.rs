//! The turns about a map's middle that leave it as it is.

use crate::math::{CELL, Cell, Grid, Size, WorldPos};

#[derive(Clone, Copy)]
pub struct Symmetry {
    pub size: Size,
    /// Into how many like parts it cuts the map: 1, 2 or 4.
    pub parts: usize,
}

impl Symmetry {
    /// The most that cells and seats allow.
    pub const fn of(size: Size, seats: usize) -> Self {
        let parts = match seats % 4 {
            0 if size.width == size.height => 4,
            0 | 2 => 2,
            _ => 1,
        };
        Self { size, parts }
    }

    /// A point and its images, clockwise.
    pub fn points(self, pos: WorldPos) -> impl Iterator<Item = WorldPos> + Clone {
        let (width, height, WorldPos { x, y }) = (self.size.width * CELL, self.size.height * CELL, pos);
        let turns = [(x, y), (width - y, x), (width - x, height - y), (y, height - x)];
        (0..self.parts).map(move |part| {
            let (x, y) = turns[part * 4 / self.parts];
            WorldPos { x, y }
        })
    }

    pub fn cells(self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.points(cell.centre()).map(WorldPos::cell)
    }

    /// Sets a cell and its images, if it is on the map.
    pub fn set<T: Copy>(self, grid: &mut Grid<T>, cell: Cell, value: T) {
        if self.size.contains(cell) {
            self.cells(cell).for_each(|image| grid[image] = value);
        }
    }

    /// Evens out what rounding has left unlike.
    pub fn enforce<T: Copy>(self, grid: &mut Grid<T>) {
        for cell in self.size.rect().cells() {
            grid[cell] = grid[self.cells(cell).min().unwrap_or(cell)];
        }
    }
}
