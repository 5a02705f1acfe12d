//! Terrain by the run, a piece of one row, which is far quicker than by the cell.

use std::sync::Arc;

use super::{Letter, Map, TerrainName};
use crate::{
    content::Name,
    math::{Cell, CellRect, Size},
};

/// What a flood knows of a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Flood {
    Bank,
    Dry,
    Wet,
}

/// The runs of equal values in a row that starts at `start`.
fn runs<T: Copy + PartialEq>(row: &[T], mut start: Cell) -> impl Iterator<Item = (CellRect, T)> {
    row.chunk_by(T::eq).map(move |alike| {
        let run = CellRect::new(start, Size::new(alike.len() as i32, 1));
        start.x = run.end.x;
        (run, alike[0])
    })
}

impl Map {
    fn letters(&self, area: CellRect, y: i32) -> &[Letter] {
        &self.terrain[y as usize][area.min.x as usize..][..area.size().width as usize]
    }

    /// The part of `area` that is on the map, as runs of one terrain in reading order.
    pub fn terrain_runs(&self, area: CellRect) -> impl Iterator<Item = (CellRect, &Name)> {
        let area = area.intersection(self.size.rect());
        let rows = (area.min.y..area.end.y).filter(move |_| !area.is_empty());
        rows.flat_map(move |y| runs(self.letters(area, y), Cell::new(area.min.x, y)))
            .map(|(run, letter)| (run, &self.legend[&letter]))
    }

    /// Sets the terrain of `areas`, as far as they lie within `bounds` and on the map.
    pub fn paint_areas(&mut self, terrain: &TerrainName, areas: &[CellRect], bounds: CellRect) {
        let bounds = bounds.intersection(self.size.rect());
        let mut areas =
            areas.iter().map(|area| area.intersection(bounds)).filter(|it| !it.is_empty()).peekable();
        // Painting nothing must leave the legend as it is.
        let Some(letter) = areas.peek().and_then(|_| self.letter_for(terrain)) else { return };
        for area in areas {
            let columns = area.min.x as usize..area.end.x as usize;
            for row in &mut self.terrain[area.min.y as usize..area.end.y as usize] {
                if row[columns.clone()].iter().any(|&old| old != letter) {
                    Arc::make_mut(row)[columns.clone()].fill(letter);
                }
            }
        }
    }

    /// The cells of one terrain that are joined to `seed` by their sides within `bounds`, as runs in
    /// reading order.
    pub fn stretch_at(&self, seed: Cell, bounds: CellRect) -> Vec<CellRect> {
        let bounds = bounds.intersection(self.size.rect());
        let Some(name) = self.terrain_at(seed).filter(|_| bounds.contains(seed)) else { return Vec::new() };
        let mut by_letter = [Flood::Bank; 256];
        for (letter, _) in self.legend.iter().filter(|(_, other)| *other == name) {
            by_letter[usize::from(letter.0)] = Flood::Dry;
        }
        let (width, mut cells) = (bounds.size().width as usize, Vec::with_capacity(bounds.size().area()));
        for y in bounds.min.y..bounds.end.y {
            cells.extend(self.letters(bounds, y).iter().map(|letter| by_letter[usize::from(letter.0)]));
        }
        let is_dry = |cell: &&Flood| **cell == Flood::Dry;
        let mut seeds = vec![(seed.y - bounds.min.y) as usize * width + (seed.x - bounds.min.x) as usize];
        while let Some(seed) = seeds.pop() {
            if cells[seed] != Flood::Dry {
                continue;
            }
            let row = seed - seed % width;
            let from = seed - cells[row..seed].iter().rev().take_while(is_dry).count();
            let end = seed + cells[seed..row + width].iter().take_while(is_dry).count();
            cells[from..end].fill(Flood::Wet);
            for start in [from.checked_sub(width), Some(from + width)].into_iter().flatten() {
                let mut was_dry = false;
                for (cell, index) in
                    cells.get(start..start + end - from).unwrap_or_default().iter().zip(start..)
                {
                    if is_dry(&cell) && !was_dry {
                        seeds.push(index);
                    }
                    was_dry = is_dry(&cell);
                }
            }
        }
        let rows = cells.chunks(width).zip(bounds.min.y..);
        rows.flat_map(|(row, y)| runs(row, Cell::new(bounds.min.x, y)))
            .filter_map(|(run, flood)| (flood == Flood::Wet).then_some(run))
            .collect()
    }

    /// Whether two maps have the same objects. It is quick for versions of one map.
    pub fn has_same_objects(&self, other: &Self) -> bool {
        self.objects == other.objects
    }
}
