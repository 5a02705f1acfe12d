//! Merges objects. They have no ids, so an edit shows as a removal and an addition that belong together.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::{Conflict, Merger, Side, Versions};
use crate::{
    content::map::{Map, Object},
    math::{Cell, CellRect},
};

/// What one side did to the base's objects.
struct Changes<'a> {
    /// For each of the base's, what it is now.
    fates: Vec<Option<&'a Object>>,
    added: Vec<&'a Object>,
}

impl<'a> Changes<'a> {
    fn of(base: &'a Map, side: &'a Map) -> Self {
        let mut changes = Self { fates: vec![None; base.object_count()], added: side.objects().collect() };
        changes.pair(base, Some);
        changes.pair(base, |it| Some((it.at, &it.kind)));
        changes.pair(base, |it| it.name.as_ref());
        changes.pair(base, |it| Some((&it.kind, it.seat)));
        changes
    }

    /// Takes an addition for what a missing object has become if they have the same key, in reading order.
    fn pair<K: Ord>(&mut self, base: &'a Map, key: impl Fn(&'a Object) -> Option<K>) {
        let mut missing: BTreeMap<K, VecDeque<usize>> = BTreeMap::new();
        for (index, object) in base.objects().enumerate().filter(|&(index, _)| self.fates[index].is_none()) {
            key(object).into_iter().for_each(|key| missing.entry(key).or_default().push_back(index));
        }
        self.added.retain(|&object| {
            let index = key(object).and_then(|key| missing.get_mut(&key)?.pop_front());
            index.inspect(|&index| self.fates[index] = Some(object)).is_none()
        });
    }
}

fn conflict(at: Cell, ours: Option<&Object>, theirs: Option<&Object>) -> Conflict {
    Conflict::Objects { at, ours: ours.cloned().map(Box::new), theirs: theirs.cloned().map(Box::new) }
}

impl Merger {
    /// In reading order.
    pub(super) fn objects(
        &mut self,
        maps: Versions<&Map>,
        site: &dyn Fn(&Object) -> Option<CellRect>,
    ) -> Vec<Object> {
        let (ours, theirs) = (Changes::of(maps.base, maps.ours), Changes::of(maps.base, maps.theirs));
        let mut merged: Vec<&Object> = Vec::new();
        for ((base, ours), theirs) in maps.base.objects().zip(ours.fates).zip(theirs.fates) {
            let fates = Versions { base: Some(base), ours, theirs };
            let side = fates.agreed().unwrap_or_else(|| {
                self.conflicts.push(conflict(base.at, ours, theirs));
                self.preferred
            });
            merged.extend(fates.of(side));
        }
        // What both added alike was added once.
        let mut unmatched: BTreeMap<&Object, usize> = BTreeMap::new();
        ours.added.iter().for_each(|&object| *unmatched.entry(object).or_default() += 1);
        let is_new =
            |object: &&Object| unmatched.get_mut(*object).filter(|it| **it > 0).map(|it| *it -= 1).is_none();
        merged.extend(ours.added.into_iter().chain(theirs.added.into_iter().filter(is_new)));

        let losers = self.collisions(&merged, maps, site);
        let mut merged: Vec<Object> = merged.into_iter().filter(|it| !losers.contains(it)).cloned().collect();
        merged.sort();
        merged
    }

    /// Finds objects that only one side has on the site of one that only the other has, and gives those of the
    /// side that is not preferred.
    fn collisions<'a>(
        &mut self,
        merged: &[&'a Object],
        maps: Versions<&Map>,
        site: &dyn Fn(&Object) -> Option<CellRect>,
    ) -> BTreeSet<&'a Object> {
        let lacks = |map: &Map, object: &Object| {
            !map.objects_in(CellRect::around(object.at, 0)).any(|it| it == object)
        };
        let cells = |object| site(object).into_iter().flat_map(CellRect::cells);
        let only_ours = merged.iter().copied().filter(|object| lacks(maps.theirs, object));
        let taken: BTreeMap<Cell, &Object> =
            only_ours.flat_map(|it| cells(it).map(move |cell| (cell, it))).collect();
        let mut losers = BTreeSet::new();
        for theirs in merged.iter().copied().filter(|object| lacks(maps.ours, object)) {
            let in_the_way: BTreeSet<&Object> =
                cells(theirs).filter_map(|cell| taken.get(&cell).copied()).collect();
            for ours in in_the_way {
                self.conflicts.push(conflict(theirs.at, Some(ours), Some(theirs)));
                losers.insert(if self.preferred == Side::Ours { theirs } else { ours });
            }
        }
        losers
    }
}
