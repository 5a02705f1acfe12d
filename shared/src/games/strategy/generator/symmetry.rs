//! The half turn about a map's middle that leaves it as it is.

use crate::math::{CELL, Cell, Grid, Size, WorldPos};

#[derive(Clone, Copy)]
pub struct Symmetry {
    pub size: Size,
    /// Into how many like parts it cuts the map: 1 or 2.
    pub parts: usize,
}

impl Symmetry {
    /// Half a turn for an even number of seats. Any more would look like an ornament, and not like land.
    pub const fn of(size: Size, seats: usize) -> Self {
        Self { size, parts: 2 - seats % 2 }
    }

    /// A point, and its image if it has one.
    pub fn points(self, pos: WorldPos) -> impl Iterator<Item = WorldPos> + Clone {
        let opposite = WorldPos { x: self.size.width * CELL - pos.x, y: self.size.height * CELL - pos.y };
        [pos, opposite].into_iter().take(self.parts)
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
