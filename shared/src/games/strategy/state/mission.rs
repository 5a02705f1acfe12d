//! What a map's triggers and limits add to a match.

use std::{collections::BTreeMap, num::NonZeroU32};

use serde::{Deserialize, Serialize};

use super::super::{BuildingKind, Rules, UnitKind};
use crate::{
    content::{
        Name,
        map::{Seat, mission::Supply},
    },
    math::CellRect,
    sim::Tick,
};

/// Stands for a name that triggers know objects by. It stays with a unit that lodges or deploys.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Label(NonZeroU32);

/// Every name that an object has had.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Labels(BTreeMap<Name, Label>);

impl Labels {
    pub fn find(&self, name: &Name) -> Option<Label> {
        self.0.get(name).copied()
    }

    pub(in super::super) fn give(&mut self, name: Option<&Name>) -> Option<Label> {
        let fresh = Label(NonZeroU32::MIN.saturating_add(self.0.len() as u32));
        Some(*self.0.entry(name?.clone()).or_insert(fresh))
    }
}

/// Ground that a trigger keeps in a seat's sight.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Reveal {
    pub seat: Seat,
    /// Within the map.
    pub area: CellRect,
    pub until: Tick,
}

/// What the map lets a seat make.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Licence {
    barred_units: Vec<UnitKind>,
    barred_buildings: Vec<BuildingKind>,
    /// What its starports sell, and how many are still to be delivered; `None` leaves that to the rules.
    pub stock: Option<Vec<(UnitKind, u16)>>,
}

impl Licence {
    pub(in super::super) fn of(rules: &Rules, supply: &Supply) -> Self {
        let is_barred = |name: &Name| supply.technology.as_ref().is_some_and(|kinds| !kinds.contains(name));
        let listed = |stock: &BTreeMap<Name, u16>| {
            rules.unit_kinds().filter_map(|kind| Some((kind, *stock.get(&rules[kind].name)?))).collect()
        };
        Self {
            barred_units: rules.unit_kinds().filter(|&kind| is_barred(&rules[kind].name)).collect(),
            barred_buildings: rules.building_kinds().filter(|&kind| is_barred(&rules[kind].name)).collect(),
            stock: supply.stock.as_ref().map(listed),
        }
    }

    pub fn allows_unit(&self, kind: UnitKind) -> bool {
        !self.barred_units.contains(&kind)
    }

    pub fn allows_building(&self, kind: BuildingKind) -> bool {
        !self.barred_buildings.contains(&kind)
    }

    pub(in super::super) fn note_delivery(&mut self, kind: UnitKind) {
        let entries = self.stock.iter_mut().flatten().filter(|(stocked, _)| *stocked == kind);
        entries.for_each(|(_, left)| *left = left.saturating_sub(1));
    }
}
