//! What buildings do by themselves: train units, shoot, and mend vehicles.

use super::{
    super::{
        Building, Mobility, Notice, Sides, TICKS_PER_SECOND, Task, Unit, UnitKind, Upgrade, derived::Entry,
    },
    Sim,
    combat::{BUILDING_REACH, Muzzle},
    lifecycle::MEMORY_REFRESH,
};
use crate::{
    content::{limits, map::Seat},
    math::{Angle, CELL, Cell, CellRect, Distance, Offset},
    sim::Ticks,
};

/// The most units that one building has on order.
pub const QUEUE_LENGTH: usize = 20;

/// How often a stalled queue says why.
const REMINDER: Ticks = Ticks(20 * TICKS_PER_SECOND);
const MENDING_REACH: Distance = Distance::cells(2);

impl Sim<'_> {
    pub(super) fn run_building(&mut self, slot: usize) {
        let (now, phase) = (self.state.now, self.state.buildings[slot].id.0);
        if now.is_due(MEMORY_REFRESH, phase) {
            self.note_sightings(slot);
        }
        let building = &self.state.buildings[slot];
        let (kind, owner) = (&self.rules[building.kind], building.owner);
        if kind.is_wall || !building.is_finished() {
            return;
        }
        match (owner.seat, building.upgrade, building.queue.front()) {
            (Some(seat), Upgrade::Running(spent), _) => self.upgrade(slot, seat, spent),
            (Some(seat), _, Some(&next)) => self.train(slot, seat, next),
            _ => {}
        }
        if kind.is_palace {
            self.charge_palace(slot);
        }
        self.fire_from_garrison(slot);
        if let Some(weapon) =
            kind.weapon.as_ref().filter(|_| !kind.stops_without_power || self.has_power(owner))
        {
            let building = &self.state.buildings[slot];
            self.state.buildings[slot].gun =
                self.man_gun(Muzzle::of_building(building), weapon.id, building.gun, Distance(0), phase);
        }
        if kind.mends_per_second > 0 && now.is_due(Ticks(TICKS_PER_SECOND), phase) {
            self.mend_vehicles(slot, kind.mends_per_second);
        }
    }

    fn upgrade(&mut self, slot: usize, seat: Seat, spent: u32) {
        let spent = spent + self.derived.estates[seat.index()].production_percent(self.rules);
        let building = &mut self.state.buildings[slot];
        if self.rules[building.kind].upgrade.as_ref().is_some_and(|upgrade| spent < upgrade.ticks.0 * 100) {
            building.upgrade = Upgrade::Running(spent);
        } else {
            building.upgrade = Upgrade::Done;
            let (owner, at) = (building.owner, building.area.centre());
            self.tell(owner, Notice::Upgraded, at);
        }
    }

    fn train(&mut self, slot: usize, seat: Seat, kind: UnitKind) {
        let (rules, estate) = (self.rules, &self.derived.estates[seat.index()]);
        let is_match_full = self.state.units.len() >= limits::MAP_OBJECTS;
        let (purse, building) = (&mut self.state.seats[seat.index()], &mut self.state.buildings[slot]);
        let (owner, at, needed) =
            (building.owner, building.area.centre(), rules[building.kind].time_for(&rules[kind]).0 * 100);
        let stall = if is_match_full || estate.units >= purse.unit_cap {
            Some(Notice::UnitCap)
        } else if building.progress.is_none() && !purse.pay(rules[building.kind].price_of(&rules[kind])) {
            Some(Notice::NoCredits)
        } else {
            None
        };
        if let Some(stall) = stall {
            if self.state.now.is_due(REMINDER, 0) {
                self.tell(owner, stall, at);
            }
            return;
        }
        let progress = (building.progress.unwrap_or(0) + estate.production_percent(rules)).min(needed);
        building.progress = Some(progress);
        if progress == needed && self.roll_out(slot, kind).is_some() {
            let building = &mut self.state.buildings[slot];
            building.queue.pop_front();
            building.progress = None;
            if rules[building.kind].is_starport {
                self.state.seats[seat.index()].licence.note_delivery(kind);
            }
            self.state.seats[seat.index()].record.count_trained(kind);
            self.tell(owner, Notice::UnitReady, at);
        }
    }

    /// Puts a new unit outside a building and sends it to the rally point. `None` if there is no room.
    pub fn roll_out(&mut self, slot: usize, kind: UnitKind) -> Option<&mut Unit> {
        let building = &self.state.buildings[slot];
        let Building { owner, area, rally, .. } = *building;
        let (rules, ways) = (&self.rules[kind], &self.derived.ways);
        // A harvester digs nearest to where it comes out, and every door faces south.
        let middle = area.middle_cell(self.state.terrain.size());
        let spice = rules.harvests().then(|| self.seen_by(owner.seat?).nearest_spice(middle)).flatten();
        let door = spice.map_or(building.door(), Cell::centre);
        // Coming out on the rally point's side of any barrier, or failing that in any nook, is better than waiting.
        let facing_rally = rally.and_then(|rally| ways.doorstep(rules.mobility, area, rally.cell(), door));
        let room = |cell| {
            CellRect::around(cell, 2).cells().filter(|&it| ways.router(rules.mobility).is_open(it)).count()
        };
        let open = area.ring().filter(|&cell| ways.router(rules.mobility).is_open(cell));
        let roomiest = || open.min_by_key(|&cell| (room(cell) < 8, cell.centre().distance_squared(door)));
        let cell = facing_rally.or_else(roomiest).or_else(|| ways.nearest_open(rules.mobility, door))?;
        let aside = Offset { x: self.state.random.between(-CELL / 4, CELL / 4), y: 0 };
        let heading = Angle::of(cell.centre() - area.centre());
        let unit = self.add_unit(kind, owner, cell.centre() + aside, heading);
        match rally {
            Some(rally) if rules.harvests() => unit.task = Task::Harvest { field: rally.cell() },
            Some(rally) if rules.weapon.is_some() => unit.task = Task::AttackMove(rally.into()),
            Some(rally) => unit.task = Task::Move(rally.into()),
            None => {}
        }
        Some(unit)
    }

    fn mend_vehicles(&mut self, slot: usize, health: i32) {
        let Building { owner, area, .. } = self.state.buildings[slot];
        let (units, friends) = (&mut self.state.units, Sides::only(owner.side));
        self.derived.unit_targets.within(
            area.centre(),
            BUILDING_REACH + MENDING_REACH,
            friends,
            |slot, &Entry { pos, .. }, _| {
                let unit = &mut units[slot];
                let kind = &self.rules[unit.kind];
                if kind.mobility != Mobility::Foot
                    && unit.health > 0
                    && area.nearest_point(pos).is_within(MENDING_REACH, pos)
                {
                    unit.health = (unit.health + health).min(kind.health);
                }
            },
        );
    }
}
