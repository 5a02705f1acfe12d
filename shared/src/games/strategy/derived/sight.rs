//! What each side sees now: a count of the eyes on each cell. A step updates only the rim of a disc.

use super::{super::Side, Change};
use crate::math::{BitGrid, Cell, CellRect, Grid, Size};

/// The cells that an eye of one radius sees, relative to it.
struct Disc {
    cells: Vec<(i8, i8)>,
    /// For each of the nine steps, the cells that come into sight.
    rims: [Vec<(i8, i8)>; 9],
}

impl Disc {
    fn new(radius: i32) -> Self {
        let eye = Cell::new(0, 0);
        let sees = |cell: Cell| eye.distance_squared(cell) <= radius * radius + radius;
        let cells = CellRect::around(eye, radius).cells().filter(|&cell| sees(cell));
        let pair = |cell: Cell| (cell.x as i8, cell.y as i8);
        let rim = |step: usize| {
            let (east, south) = (step as i32 % 3 - 1, step as i32 / 3 - 1);
            cells.clone().filter(|cell| !sees(cell.shifted(east, south))).map(pair).collect()
        };
        Self { rims: std::array::from_fn(rim), cells: cells.map(pair).collect() }
    }

    fn rim(&self, from: Cell, to: Cell) -> &[(i8, i8)] {
        &self.rims[((to.y - from.y + 1) * 3 + to.x - from.x + 1) as usize]
    }
}

pub struct Sight {
    /// One for each side; none when the match has no fog.
    eyes: Vec<Grid<u16>>,
    /// By radius, made when first needed.
    discs: Vec<Disc>,
}

impl Sight {
    pub fn new(size: Size, sides: usize) -> Self {
        Self { eyes: (0..sides).map(|_| Grid::filled(size, 0)).collect(), discs: Vec::new() }
    }

    #[inline]
    pub fn sees(&self, side: Side, cell: Cell) -> bool {
        self.eyes.get(side.index()).is_none_or(|eyes| eyes.get(cell).is_some_and(|&count| count > 0))
    }

    pub fn sees_any(&self, side: Side, area: CellRect) -> bool {
        area.cells().any(|cell| self.sees(side, cell))
    }

    pub fn count_eye(&mut self, explored: &mut [BitGrid], side: Side, at: Cell, radius: u8, change: Change) {
        while self.discs.len() <= usize::from(radius) {
            self.discs.push(Disc::new(self.discs.len() as i32));
        }
        if let Some(eyes) = self.eyes.get_mut(side.index()) {
            count(eyes, &mut explored[side.index()], at, &self.discs[usize::from(radius)].cells, change);
        }
    }

    /// Counts one eye on each cell of `area`.
    pub fn count_area(&mut self, explored: &mut [BitGrid], side: Side, area: CellRect, change: Change) {
        if let Some(eyes) = self.eyes.get_mut(side.index()) {
            area.cells().for_each(|cell| count(eyes, &mut explored[side.index()], cell, &[(0, 0)], change));
        }
    }

    /// Moves an eye that was counted at `from`.
    pub fn move_eye(&mut self, explored: &mut [BitGrid], side: Side, from: Cell, to: Cell, radius: u8) {
        let Some(eyes) = self.eyes.get_mut(side.index()) else { return };
        let (disc, explored) = (&self.discs[usize::from(radius)], &mut explored[side.index()]);
        let (gained, lost) = match from.steps_to(to) {
            ..=1 => (disc.rim(from, to), disc.rim(to, from)),
            _ => (&disc.cells[..], &disc.cells[..]),
        };
        count(eyes, explored, to, gained, Change::Added);
        count(eyes, explored, from, lost, Change::Removed);
    }
}

#[inline]
fn count(eyes: &mut Grid<u16>, explored: &mut BitGrid, eye: Cell, offsets: &[(i8, i8)], change: Change) {
    let size = eyes.size();
    for &(east, south) in offsets {
        let cell = eye.shifted(east.into(), south.into());
        if size.contains(cell) {
            if eyes[cell] == 0 {
                explored.set(cell, true);
            }
            // Wrapping keeps adding and removing exact opposites, however many units are stacked.
            eyes[cell] = eyes[cell].wrapping_add_signed(change as i16);
        }
    }
}
