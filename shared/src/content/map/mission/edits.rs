//! Changes to a map's mission that keep it within the limits and its references true.

use std::{collections::BTreeSet, sync::Arc};

use super::{Action, Mention, Mission, Sort};
use crate::{
    content::{
        Name, Problem,
        map::{Map, Seat},
    },
    math::{CellRect, Size},
};

impl Seat {
    /// What a trigger's mention of a seat becomes when that seat is removed. No map has it, so the
    /// checks point at it, where dropping it or using the next seat would change the mission unseen.
    pub const REMOVED: Self = Self(u8::MAX);
}

impl Mission {
    /// Moves every region, and clips it to a map of `size`. Those with nothing left are removed, and
    /// their names returned; triggers go on naming them, for the checks to report.
    pub fn shift(&mut self, east: i32, south: i32, size: Size) -> Vec<Name> {
        for region in &mut self.regions {
            let moved = CellRect::new(region.area.min.shifted(east, south), region.area.size());
            region.area = moved.intersection(size.rect());
        }
        self.regions.extract_if(.., |region| region.area.is_empty()).map(|region| region.name).collect()
    }

    pub(in crate::content::map) fn renumber_without(&mut self, removed: Seat) {
        let kept = self.people.iter().filter(|&&seat| seat != removed);
        self.people = kept.map(|&seat| Seat(seat.0 - u8::from(seat > removed))).collect();
        for trigger in &mut self.triggers {
            trigger.visit_mut(|mention| match mention {
                Mention::Seat(seat) if *seat == removed => *seat = Seat::REMOVED,
                Mention::Seat(seat) if *seat > removed && *seat != Seat::REMOVED => seat.0 -= 1,
                _ => {}
            });
        }
    }
}

impl Map {
    pub fn mission(&self) -> &Mission {
        &self.mission
    }

    /// Whether it has goals of its own, which depend on its seats and settings as they are. Triggers
    /// that only add to a skirmish, such as reinforcements, do not make it one.
    pub fn is_mission(&self) -> bool {
        let Mission { briefing, people, ends_by_triggers, triggers, .. } = self.mission();
        let is_goal = |action: &Action| action.ends_the_match() || matches!(action, Action::Objective { .. });
        *ends_by_triggers
            || !briefing.is_empty()
            || !people.is_empty()
            || triggers.iter().flat_map(|trigger| &trigger.then).any(is_goal)
    }

    /// # Errors
    /// When the mission is past a limit. The map is then unchanged.
    pub fn set_mission(&mut self, mission: Mission) -> Result<(), Problem> {
        mission.check_limits()?;
        if *self.mission != mission {
            self.mission = Arc::new(mission);
        }
        Ok(())
    }

    /// # Errors
    /// When the change takes the mission past a limit. The map is then unchanged.
    pub fn edit_mission<T>(&mut self, change: impl FnOnce(&mut Mission) -> T) -> Result<T, Problem> {
        let mut mission = self.mission().clone();
        let result = change(&mut mission);
        self.set_mission(mission).map(|()| result)
    }

    /// The names of one sort that the map gives. Kinds and playlists are the game's, so it gives none.
    pub fn names(&self, sort: Sort) -> BTreeSet<Name> {
        let Mission { regions, triggers, .. } = self.mission();
        let mut names: BTreeSet<Name> = match sort {
            Sort::Region => regions.iter().map(|region| region.name.clone()).collect(),
            Sort::Trigger => triggers.iter().map(|trigger| trigger.name.clone()).collect(),
            Sort::Object => self.objects().filter_map(|object| object.name.clone()).collect(),
            _ => BTreeSet::new(),
        };
        for trigger in triggers {
            trigger.visit(|mention| match mention {
                Mention::Gives(given, name) if given == sort => drop(names.insert(name.clone())),
                _ => {}
            });
        }
        names
    }

    /// `stem` and the lowest number that makes a new name of its sort.
    pub fn fresh_name(&self, sort: Sort, stem: &str) -> Name {
        let taken = self.names(sort);
        let mut numbered = (1..=taken.len() + 1).map(|number| Name::new(&format!("{stem} {number}")));
        numbered.find(|name| !taken.contains(name)).expect("there are more numbers than names")
    }

    /// Renames something, and every mention of it.
    ///
    /// # Errors
    /// When the new name is empty, or another's of the same sort.
    pub fn rename(&mut self, sort: Sort, from: &Name, to: &Name) -> Result<(), Problem> {
        if from == to {
            return Ok(());
        } else if to.is_empty() {
            return Err(Problem::error("bad_name", "a name cannot be empty"));
        } else if self.names(sort).contains(to) {
            let cause = format!("another {} is called {to:?}", sort.name());
            return Err(Problem::error("duplicate_name", cause));
        }
        let rename = |its_sort: Sort, name: &mut Name| {
            if its_sort == sort && name == from {
                *name = to.clone();
            }
        };
        self.edit_mission(|mission| {
            mission.regions.iter_mut().for_each(|region| rename(Sort::Region, &mut region.name));
            for trigger in &mut mission.triggers {
                rename(Sort::Trigger, &mut trigger.name);
                trigger.visit_mut(|mention| {
                    if let Mention::Uses(its_sort, name) | Mention::Gives(its_sort, name) = mention {
                        rename(its_sort, name);
                    }
                });
            }
        })?;
        for row in self.objects.iter_mut().filter(|_| sort == Sort::Object) {
            if row.iter().any(|object| object.name.as_ref() == Some(from)) {
                let row = Arc::make_mut(row);
                row.iter_mut().flat_map(|object| &mut object.name).for_each(|name| rename(sort, name));
                row.sort();
            }
        }
        Ok(())
    }
}
