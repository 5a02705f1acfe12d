//! Joins two versions of a map that were made from one base: cell by cell, object by object, name by name.

mod named;
mod objects;
#[cfg(test)]
mod tests;

use super::{Map, Object, TerrainName};
use crate::{
    content::{Name, Problem},
    math::{Cell, CellRect},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Ours,
    Theirs,
}

/// Something that the two sides changed in different ways.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Conflict {
    /// A stretch of one row.
    Terrain { cells: CellRect, ours: Name, theirs: Name },
    /// What became of one object, or two that would stand on each other. `None` is a removal.
    Objects { at: Cell, ours: Option<Box<Object>>, theirs: Option<Box<Object>> },
    /// Anything with a name, such as the title, a setting or a trigger.
    Named(String),
    /// One side changed what the other's cells or seats mean, so no part of the maps can be joined.
    Whole(&'static str),
}

#[derive(Debug)]
pub struct Merged {
    /// With every change that is in no conflict, and the preferred side's in those that are.
    pub map: Map,
    pub conflicts: Vec<Conflict>,
}

#[derive(Clone, Copy)]
pub struct Versions<T> {
    pub base: T,
    pub ours: T,
    pub theirs: T,
}

impl<T> Versions<T> {
    fn map<U>(self, part: impl Fn(T) -> U) -> Versions<U> {
        Versions { base: part(self.base), ours: part(self.ours), theirs: part(self.theirs) }
    }

    fn of(self, side: Side) -> T {
        match side {
            Side::Ours => self.ours,
            Side::Theirs => self.theirs,
        }
    }

    /// The side to take, unless they differ and both have changed.
    fn agreed(&self) -> Option<Side>
    where
        T: PartialEq,
    {
        if self.theirs == self.base || self.theirs == self.ours {
            Some(Side::Ours)
        } else {
            (self.ours == self.base).then_some(Side::Theirs)
        }
    }
}

struct Merger {
    preferred: Side,
    conflicts: Vec<Conflict>,
}

impl Versions<&Map> {
    /// `site` gives the cells that an object cannot share with another that has a site.
    ///
    /// # Errors
    /// When the two sides' additions together pass a limit.
    pub fn merge(
        self,
        preferred: Side,
        site: &dyn Fn(&Object) -> Option<CellRect>,
    ) -> Result<Merged, Problem> {
        if let Some(side) = self.agreed() {
            return Ok(Merged { map: self.of(side).clone(), conflicts: Vec::new() });
        } else if let Some(cause) = self.upheaval() {
            return Ok(Merged { map: self.of(preferred).clone(), conflicts: vec![Conflict::Whole(cause)] });
        }
        let mut merger = Merger { preferred, conflicts: Vec::new() };
        let is_reshaped = |map: &Map| (map.size, map.slices) != (self.base.size, self.base.slices);
        let mut map = match [self.ours, self.theirs].into_iter().find(|map| is_reshaped(map)) {
            Some(reshaped) => reshaped.clone(),
            None => merger.terrain(self),
        };
        map.about = merger.about(self.map(|map| &map.about));
        map.settings = merger.settings("the setting", self.map(|map| &map.settings));
        map.seats = merger.seats(self.map(Map::seats));
        map.set_mission(merger.mission(self.map(Map::mission)))?;
        let objects = merger.objects(self, site);
        map.objects.fill(Default::default());
        map.object_count = 0;
        objects.into_iter().try_for_each(|object| map.add_object(object))?;
        Ok(Merged { map, conflicts: merger.conflicts })
    }

    fn upheaval(self) -> Option<&'static str> {
        let Self { base, ours, theirs } = self;
        let has_same_things =
            |map: &Map| map.objects == base.objects && map.mission.regions == base.mission.regions;
        let has_same_grid =
            |map: &Map| map.terrain == base.terrain && map.slices == base.slices && has_same_things(map);
        let has_same_seats =
            |map: &Map| has_same_things(map) && map.seats == base.seats && map.mission == base.mission;
        [(ours, theirs), (theirs, ours)].into_iter().find_map(|(one, other)| {
            if one.game != base.game {
                Some("one side is a map of another game")
            } else if (one.size, one.slices) != (base.size, base.slices) && !has_same_grid(other) {
                Some("one side resized the map, and the other changed what is on it")
            } else if one.seats.len() < base.seats.len() && !has_same_seats(other) {
                Some("one side removed a seat, and the other changed seats, objects or triggers")
            } else if one.seats.len().min(other.seats.len()) > base.seats.len() {
                Some("both sides added a seat, under the same number")
            } else {
                None
            }
        })
    }
}

impl Merger {
    fn terrain(&mut self, maps: Versions<&Map>) -> Map {
        let mut map = maps.ours.clone();
        for entry in
            maps.theirs.legend_entries().filter(|entry| !maps.ours.legend().any(|it| *it == entry.name))
        {
            map.define(&entry);
        }
        for cell in map.size.rect().cells() {
            let letter = |map: &Map| map.terrain[cell.y as usize][cell.x as usize];
            let names = maps.map(|map| &map.legend[&letter(map)]);
            let side = names.agreed().unwrap_or_else(|| {
                self.note_cell(cell, names.ours, names.theirs);
                self.preferred
            });
            if side == Side::Theirs {
                map.paint(&TerrainName { name: names.theirs.clone(), letter: letter(maps.theirs) }, [cell]);
            }
        }
        map
    }

    fn note_cell(&mut self, cell: Cell, our_name: &Name, their_name: &Name) {
        match self.conflicts.last_mut() {
            Some(Conflict::Terrain { cells, ours, theirs })
                if cells.end == cell.shifted(0, 1) && ours == our_name && theirs == their_name =>
            {
                cells.end.x += 1;
            }
            _ => self.conflicts.push(Conflict::Terrain {
                cells: CellRect::around(cell, 0),
                ours: our_name.clone(),
                theirs: their_name.clone(),
            }),
        }
    }
}
