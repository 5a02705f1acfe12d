//! Which objects a trigger's filter means, and what else its conditions ask.

use super::super::{
    super::{Building, Label, Owner, TICKS_PER_SECOND, Unit, UnitKind, schema},
    Sim,
};
use crate::{
    content::{
        Name,
        map::{
            Seat,
            mission::{Filter, Mission},
        },
    },
    math::CellRect,
    sim::{Facts, Tick},
};

/// A filter with its names looked up.
pub struct Sieve {
    label: Option<Label>,
    seat: Option<Seat>,
    is_neutral: bool,
    area: Option<CellRect>,
    /// By kind.
    units: Vec<bool>,
    buildings: Vec<bool>,
}

impl Sieve {
    fn passes(&self, label: Option<Label>, owner: Owner, place: CellRect) -> bool {
        (self.label.is_none() || self.label == label)
            && (self.seat.is_none() || self.seat == owner.seat)
            && !(self.is_neutral && owner.seat.is_some())
            && self.area.is_none_or(|area| area.overlaps(place))
    }

    fn passes_kind(&self, kind: UnitKind) -> bool {
        self.units[usize::from(kind.0)]
    }

    pub fn passes_unit(&self, unit: &Unit) -> bool {
        self.passes_kind(unit.kind)
            && self.passes(unit.label, unit.owner, CellRect::around(unit.pos.cell(), 0))
    }

    pub fn passes_building(&self, building: &Building) -> bool {
        self.buildings[usize::from(building.kind.0)]
            && self.passes(building.label, building.owner, building.area)
    }

    fn lodgers_in(&self, building: &Building) -> usize {
        let lodgers = building.garrison.iter().filter(|it| self.passes_kind(it.kind));
        lodgers.filter(|it| self.passes(it.label, building.owner, building.area)).count()
    }
}

impl Sim<'_> {
    /// `None` if nothing can match.
    pub(super) fn sieve(&self, filter: &Filter, mission: &Mission) -> Option<Sieve> {
        let is_any = |names: &[&str]| filter.kind.as_ref().is_none_or(|kind| names.contains(&kind.as_str()));
        // A stretch of wall should not keep a seat's base from counting as gone.
        let takes_walls =
            filter.name.is_some() || filter.kind.as_deref().is_some_and(|it| it != schema::BUILDINGS);
        let units =
            self.rules.units.iter().map(|it| is_any(&[&it.name, schema::group_of(it), Filter::UNITS]));
        let buildings = self.rules.buildings.iter();
        Some(Sieve {
            label: filter.name.as_ref().map_or(Some(None), |name| self.state.labels.find(name).map(Some))?,
            seat: filter.seat,
            is_neutral: filter.neutral,
            area: filter.region.as_ref().map_or(Some(None), |name| self.area_of(name, mission).map(Some))?,
            units: units.collect(),
            buildings: buildings
                .map(|it| is_any(&[&it.name, schema::BUILDINGS]) && (takes_walls || !it.is_wall))
                .collect(),
        })
    }
}

impl Facts for Sim<'_> {
    const TICKS_PER_SECOND: u32 = TICKS_PER_SECOND;

    fn now(&self) -> Tick {
        self.state.now
    }

    fn count(&self, filter: &Filter, mission: &Mission) -> usize {
        let Some(sieve) = self.sieve(filter, mission) else { return 0 };
        let of_building =
            |it: &Building| usize::from(it.is_finished() && sieve.passes_building(it)) + sieve.lodgers_in(it);
        self.state.units.iter().filter(|unit| sieve.passes_unit(unit)).count()
            + self.state.buildings.iter().map(of_building).sum::<usize>()
    }

    fn has_known(&self, name: &Name) -> bool {
        self.state.labels.find(name).is_some()
    }

    fn credits(&self, seat: Seat) -> i64 {
        self.state.seats.get(seat.index()).map_or(0, |seat| seat.credits())
    }

    fn earned(&self, seat: Seat) -> i64 {
        self.state.seats.get(seat.index()).map_or(0, |seat| seat.record.harvested)
    }
}
