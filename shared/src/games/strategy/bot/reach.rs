//! Who can get where. It goes by the terrain, which is no secret; buildings in the way can be shot.

use super::{
    super::{Mobility, Unit, UnitKind},
    Intel, Survey,
};
use crate::math::{Cell, Distance, WorldPos};

/// Bounds the work for an army that is scattered over many islands.
const MOST_PARTIES: usize = 16;
/// The most factories from which a way to the enemy is sought, besides home.
const MOST_ORIGINS: usize = 3;

/// Soldiers who move alike and stand on joined ground, so that all can go where one can.
pub struct Party<'a> {
    mobility: Mobility,
    ground: Cell,
    pub units: Vec<&'a Unit>,
}

impl<'a> Party<'a> {
    pub fn all(survey: &Survey<'_>, units: &[&'a Unit]) -> Vec<Self> {
        let mut parties: Vec<Self> = Vec::new();
        // The newest come first, so that units which a map has marooned cannot use up the parties.
        for &unit in units.iter().rev() {
            let (mobility, ground) = (survey.view.rules[unit.kind].mobility, unit.pos.cell());
            match parties.iter().position(|it| it.mobility == mobility && it.joins(survey, unit.pos)) {
                Some(place) => parties[place].units.push(unit),
                None if parties.len() < MOST_PARTIES => {
                    parties.push(Self { mobility, ground, units: vec![unit] })
                }
                None => {}
            }
        }
        parties
    }

    pub fn joins(&self, survey: &Survey<'_>, place: WorldPos) -> bool {
        survey.view.terrain_joins(self.mobility, self.ground, place.cell())
    }

    /// Those who can get to a place, or near enough to see it and fire on it.
    pub fn strikers(&self, survey: &Survey<'_>, place: WorldPos) -> Vec<&'a Unit> {
        let shore = survey.view.nearest_ground(self.mobility, self.ground, place.cell());
        let spans = |unit: &&Unit| {
            let sight = Distance::cells(survey.view.rules[unit.kind].sight.into());
            survey.weapon(unit.kind).is_some_and(|it| shore.centre().is_within(it.range.min(sight), place))
        };
        self.units.iter().copied().filter(spans).collect()
    }
}

/// Those of `units` who can get to a place, or near enough to fire on it.
pub fn strikers<'a>(survey: &Survey<'_>, units: &[&'a Unit], place: WorldPos) -> Vec<&'a Unit> {
    Party::all(survey, units).iter().flat_map(|party| party.strikers(survey, place)).collect()
}

/// The enemy's buildings that are known and can be destroyed.
pub fn buildings<'a>(survey: &'a Survey<'_>, intel: &'a Intel) -> impl Iterator<Item = WorldPos> + 'a {
    let owned = survey.enemy_buildings.iter().filter(|it| it.owner.seat.is_some() && !intel.is_immune(it.id));
    owned.map(|it| it.area.centre())
}

pub fn unseen_starts<'a>(survey: &'a Survey<'_>) -> impl Iterator<Item = WorldPos> + 'a {
    survey.view.enemy_starts().filter(|&start| !survey.view.has_explored(start)).map(Cell::centre)
}

/// Which ways of moving lead from the base to an enemy.
#[derive(Clone, Copy)]
pub struct Access {
    on_foot: bool,
    by_vehicle: bool,
}

impl Access {
    pub fn of(survey: &Survey<'_>, intel: &Intel) -> Self {
        let view = survey.view;
        let mut goals: Vec<WorldPos> = buildings(survey, intel).chain(unseen_starts(survey)).collect();
        if goals.is_empty() {
            goals.extend(view.enemy_starts().map(Cell::centre));
        }
        let factories = survey.buildings.iter().filter(|it| !view.rules[it.kind].trains.is_empty());
        let origins = factories.rev().take(MOST_ORIGINS).map(|it| it.area.min).chain([survey.home]);
        let leads = |mobility| {
            let joins = |from| goals.iter().any(|goal| view.terrain_joins(mobility, from, goal.cell()));
            goals.is_empty() || origins.clone().any(joins)
        };
        Self { on_foot: leads(Mobility::Foot), by_vehicle: leads(Mobility::Vehicle) }
    }

    pub const fn is_cut_off(self) -> bool {
        !self.by_vehicle
    }

    pub fn admits(self, survey: &Survey<'_>, kind: UnitKind) -> bool {
        match survey.view.rules[kind].mobility {
            Mobility::Foot => self.on_foot,
            Mobility::Vehicle => self.by_vehicle,
            Mobility::Air | Mobility::Worm => true,
        }
    }
}
