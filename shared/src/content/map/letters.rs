//! The terrain as its letters, for formats that must give a map back exactly as it was.

use std::sync::Arc;

use super::{Letter, Map, TerrainName};
use crate::math::Cell;

impl Map {
    pub fn legend_entries(&self) -> impl Iterator<Item = TerrainName> {
        self.legend.iter().map(|(&letter, name)| TerrainName { name: name.clone(), letter })
    }

    pub fn letter_rows(&self) -> impl Iterator<Item = &[Letter]> {
        self.terrain.iter().map(|row| row.as_slice())
    }

    /// Puts a terrain into the legend, under its own letter unless another has that, and gives the letter.
    /// `None` only if no letter is left.
    pub fn define(&mut self, terrain: &TerrainName) -> Option<Letter> {
        let holder = self.legend.entry(terrain.letter).or_insert_with(|| terrain.name.clone());
        if *holder == terrain.name { Some(terrain.letter) } else { self.letter_for(terrain) }
    }

    /// Sets each cell for which `letter_at` gives a letter of the legend.
    pub fn paint_letters(&mut self, letter_at: impl Fn(Cell) -> Option<Letter>) {
        for (row, y) in self.terrain.iter_mut().zip(0..) {
            for (letter, x) in Arc::make_mut(row).iter_mut().zip(0..) {
                *letter =
                    letter_at(Cell::new(x, y)).filter(|it| self.legend.contains_key(it)).unwrap_or(*letter);
            }
        }
    }
}
