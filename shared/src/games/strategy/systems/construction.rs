//! Laying out buildings, and constructing and repairing them.

use super::{
    super::{Building, BuildingId, BuildingKind, Notice, Owner, Task},
    Sim,
    motion::Intent,
    tasks::ARMS_LENGTH,
};
use crate::{
    content::{limits, map::Seat},
    math::{Angle, Cell, CellRect, Distance},
};

/// A site starts with this share of its health, and gains the rest as it is built.
const SITE_HEALTH_PERCENT: i32 = 10;
/// A worker who has finished goes on to a site this near.
const NEXT_SITE_REACH: Distance = Distance::cells(8);

impl Sim<'_> {
    /// Pays for a building and lays it out, if the seat may and one of the workers can get there.
    pub(super) fn lay_out(
        &mut self,
        seat: Seat,
        kind: BuildingKind,
        at: Cell,
        workers: &[usize],
    ) -> Option<BuildingId> {
        let rules = self.rules.buildings.get(usize::from(kind.0))?;
        let owner = self.state.units[*workers.first()?].owner;
        let area = self.state.terrain.size().contains(at).then(|| CellRect::new(at, rules.size))?;
        let view = self.seen_by(seat);
        let is_allowed = self.derived.estates[seat.index()].meets(&rules.needs)
            && view.may_build(kind)
            && self.state.buildings.len() < limits::MAP_OBJECTS
            && view.site_fault(area).is_none()
            && workers.iter().any(|&slot| view.can_reach(&self.state.units[slot], area));
        if !is_allowed || !self.state.seats[seat.index()].pay(rules.cost) {
            self.tell(owner, if is_allowed { Notice::NoCredits } else { Notice::CannotBuild }, area.centre());
            return None;
        }
        let health = (rules.health * SITE_HEALTH_PERCENT / 100).max(1);
        Some(self.add_building(kind, owner, at, health, rules.build_ticks.0))
    }

    pub(super) fn work(&mut self, slot: usize, site: BuildingId) -> Intent {
        let needs_work = |it: &Building| !it.is_finished() || it.health < self.rules[it.kind].health;
        let Some(site) =
            self.state.buildings.slot_of(site).filter(|&it| needs_work(&self.state.buildings[it]))
        else {
            return self.find_more_work(slot);
        };
        let (unit, area) = (&mut self.state.units[slot], self.state.buildings[site].area);
        let edge = area.nearest_point(unit.pos);
        if unit.pos.is_within(ARMS_LENGTH, edge) {
            unit.trip = None;
            unit.heading = Angle::of(edge - unit.pos);
            self.state.units[slot].is_working = if self.state.buildings[site].is_finished() {
                self.repair(site)
            } else {
                self.construct(site)
            };
            return Intent::Stand;
        }
        self.approach(slot, area, self.state.units[slot].pos).unwrap_or_else(|| self.finish_task(slot))
    }

    fn find_more_work(&mut self, slot: usize) -> Intent {
        let unit = &self.state.units[slot];
        let sites = self.state.buildings.iter().filter(|it| it.owner == unit.owner && !it.is_finished());
        let nearest =
            sites.map(|it| (it.area.nearest_point(unit.pos).distance_squared(unit.pos), it.id)).min();
        let unit = &mut self.state.units[slot];
        match nearest.filter(|&(squared, _)| unit.plan.is_empty() && squared <= NEXT_SITE_REACH.squared()) {
            Some((_, site)) => unit.begin(Task::Work(site)),
            None => unit.finish_task(),
        }
        Intent::Rest
    }

    fn construct(&mut self, slot: usize) -> bool {
        let building = &mut self.state.buildings[slot];
        let kind = &self.rules[building.kind];
        let to_gain = i64::from(kind.health - (kind.health * SITE_HEALTH_PERCENT / 100).max(1));
        let still_to_gain =
            |work_left: u32| (to_gain * i64::from(work_left) / i64::from(kind.build_ticks.0)) as i32;
        building.health += still_to_gain(building.work_left) - still_to_gain(building.work_left - 1);
        if building.work_left > 1 {
            building.work_left -= 1;
            return true;
        }
        let (owner, at) = (building.owner, building.area.centre());
        let had_power = self.has_power(owner);
        self.alter_building(slot, |building| building.work_left = 0);
        self.open_for_business(slot, owner);
        if !kind.is_wall {
            self.tell(owner, Notice::BuildingReady, at);
        }
        self.warn_if_power_failed(owner, had_power, at);
        true
    }

    pub(super) fn open_for_business(&mut self, slot: usize, owner: Owner) {
        let Some(seat) = owner.seat else { return };
        self.state.seats[seat.index()].record.built += 1;
        for gift in &self.rules[self.state.buildings[slot].kind].comes_with {
            if self.derived.estates[seat.index()].units < self.state.seats[seat.index()].unit_cap {
                self.roll_out(slot, gift.id);
            }
        }
    }

    /// Repairs at the pace of construction. False while the owner cannot pay.
    fn repair(&mut self, slot: usize) -> bool {
        let building = &mut self.state.buildings[slot];
        let kind = &self.rules[building.kind];
        let mended = (building.health + (kind.health / kind.build_ticks.0 as i32).max(1)).min(kind.health);
        let whole_cost = i64::from(kind.cost) * i64::from(self.rules.economy.repair_percent) / 100;
        let cost_up_to = |health: i32| (whole_cost * i64::from(health) / i64::from(kind.health)) as i32;
        let cost = cost_up_to(mended) - cost_up_to(building.health);
        let is_paid = building.owner.seat.is_some_and(|seat| self.state.seats[seat.index()].pay(cost));
        if is_paid {
            building.health = mended;
        }
        is_paid
    }
}
