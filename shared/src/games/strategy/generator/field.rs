//! A score for each cell, of which the highest get some terrain.

use std::ops::Index;

use super::{
    noise::{Noise, ease},
    symmetry::Symmetry,
};
use crate::math::{CELL, Cell, CellRect, Grid, Offset, WorldPos};

pub struct Field(pub Grid<i32>);

impl Field {
    /// Noise that is summed over a cell's images, and so has the symmetry with no seam.
    pub fn of(symmetry: Symmetry, sample: impl Fn(Offset) -> i32) -> Self {
        let raw = Grid::from_fn(symmetry.size, |cell| sample(cell.centre() - WorldPos::default()));
        // A sum of n samples strays by √n times as much as one.
        let root_percent = (symmetry.parts as i32 * 10_000).isqrt();
        let summed = |cell| symmetry.cells(cell).map(|image| raw[image]).sum::<i32>() * 100 / root_percent;
        Self(Grid::from_fn(symmetry.size, summed))
    }

    pub fn of_noise(symmetry: Symmetry, noise: &Noise) -> Self {
        Self::of(symmetry, |place| noise.at(place))
    }

    /// Adds a round hill, or with a negative height a hollow.
    pub fn swell(&mut self, middle: WorldPos, radius_cells: i32, height: i32) {
        for cell in CellRect::around(middle.cell(), radius_cells).intersection(self.0.size().rect()).cells() {
            let nearness = CELL - (cell.centre() - middle).length().0 / radius_cells;
            self.0[cell] += height * ease(nearness.max(0)) / CELL;
        }
    }

    /// The score that `percent` of all cells pass.
    pub fn level(&self, percent: i32) -> i32 {
        let mut scores = self.0.values().to_vec();
        let count = scores.len() * percent as usize / 100;
        level_passed_by(count, &mut scores)
    }
}

/// The score that about `count` of `scores` pass.
pub fn level_passed_by(count: usize, scores: &mut [i32]) -> i32 {
    match count {
        0 => i32::MAX,
        _ if count >= scores.len() => i32::MIN,
        _ => *scores.select_nth_unstable_by(count, |one, other| other.cmp(one)).1,
    }
}

impl Index<Cell> for Field {
    type Output = i32;
    fn index(&self, cell: Cell) -> &i32 {
        &self.0[cell]
    }
}
