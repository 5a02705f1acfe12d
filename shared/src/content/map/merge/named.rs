//! Merges the parts of a map that have names and no place: texts, settings, seats, regions and triggers.

use std::collections::{BTreeMap, BTreeSet};

use super::{Conflict, Merger, Side, Versions};
use crate::content::{
    Name, Settings,
    map::{
        About, MapSeat,
        mission::{Mission, Supply},
    },
};

impl Merger {
    fn value<T: PartialEq>(&mut self, what: &str, versions: Versions<T>) -> T {
        let side = versions.agreed().unwrap_or_else(|| {
            self.conflicts.push(Conflict::Named(what.to_owned()));
            self.preferred
        });
        versions.of(side)
    }

    pub(super) fn about(&mut self, about: Versions<&About>) -> About {
        About {
            title: self.value("the title", about.map(|it| &it.title)).clone(),
            author: self.value("the author", about.map(|it| &it.author)).clone(),
            licence: self.value("the licence", about.map(|it| &it.licence)).clone(),
            description: self.value("the description", about.map(|it| &it.description)).clone(),
        }
    }

    pub(super) fn settings(&mut self, what: &str, all: Versions<&Settings>) -> Settings {
        let names: BTreeSet<&Name> = all.ours.iter().chain(all.theirs.iter()).map(|(name, _)| name).collect();
        let merged = |name: &Name| {
            Some((name.clone(), self.value(&format!("{what} {name:?}"), all.map(|it| it.get(name)))?.clone()))
        };
        names.into_iter().filter_map(merged).collect()
    }

    pub(super) fn seats(&mut self, all: Versions<&[MapSeat]>) -> Vec<MapSeat> {
        if let Some(side) = all.agreed() {
            return all.of(side).to_vec();
        }
        let added = all.ours.iter().skip(all.base.len()).chain(all.theirs.iter().skip(all.base.len()));
        let merged = |index: usize| {
            let seat = all.map(|seats| &seats[index]);
            let its = |what: &str| format!("seat {index}'s {what}");
            MapSeat {
                team: self.value(&its("team"), seat.map(|it| it.team)),
                settings: self.settings(&its("setting"), seat.map(|it| &it.settings)),
                supply: Supply {
                    technology: self.value(&its("technology"), seat.map(|it| &it.supply.technology)).clone(),
                    stock: self.value(&its("stock"), seat.map(|it| &it.supply.stock)).clone(),
                },
            }
        };
        (0..all.base.len()).map(merged).chain(added.cloned()).collect()
    }

    pub(super) fn mission(&mut self, all: Versions<&Mission>) -> Mission {
        Mission {
            briefing: self.value("the briefing", all.map(|it| &it.briefing)).clone(),
            people: self.value("the seats for people", all.map(|it| &it.people)).clone(),
            ends_by_triggers: self.value("how the mission ends", all.map(|it| it.ends_by_triggers)),
            regions: self.list("region", all.map(|it| it.regions.as_slice()), |it| &it.name),
            triggers: self.list("trigger", all.map(|it| it.triggers.as_slice()), |it| &it.name),
        }
    }

    /// Keeps the order of a side that changed it. An entry that only the other has follows its neighbour there.
    fn list<T: Clone + PartialEq>(
        &mut self,
        what: &str,
        all: Versions<&[T]>,
        name: fn(&T) -> &Name,
    ) -> Vec<T> {
        // A faulty map may give a name twice, and loses neither.
        let keys = all.map(|list| {
            let mut seen: BTreeMap<&Name, usize> = BTreeMap::new();
            let key =
                |entry| (name(entry), *seen.entry(name(entry)).and_modify(|count| *count += 1).or_default());
            list.iter().map(key).collect::<Vec<_>>()
        });
        let keys = Versions { base: &keys.base, ours: &keys.ours, theirs: &keys.theirs };
        let is_in_all = |key: &&_| [keys.base, keys.ours, keys.theirs].iter().all(|keys| keys.contains(*key));
        let kept = keys.map(|keys| keys.iter().filter(is_in_all).collect::<Vec<_>>());
        let leads = kept.agreed().unwrap_or_else(|| {
            self.conflicts.push(Conflict::Named(format!("the order of the {what}s")));
            self.preferred
        });
        let (mut order, mut place) = (keys.of(leads).clone(), 0);
        for key in if leads == Side::Ours { keys.theirs } else { keys.ours } {
            let known = order.iter().position(|it| it == key);
            if known.is_none() {
                order.insert(place, *key);
            }
            place = known.unwrap_or(place) + 1;
        }
        let merged = |(key, earlier): (&Name, usize)| {
            let entries = all.map(|list| list.iter().filter(|entry| name(entry) == key).nth(earlier));
            self.value(&format!("the {what} {key:?}"), entries).cloned()
        };
        order.into_iter().filter_map(merged).collect()
    }
}
