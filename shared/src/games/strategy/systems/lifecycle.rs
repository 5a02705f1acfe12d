//! Units and buildings coming and going, with all that is derived from them kept true.

use super::{
    super::{
        Building, BuildingId, BuildingKind, Event, Fate, Ghost, Gun, Notice, Owner, Rank, Side, Stance,
        Target, Task, Unit, UnitId, UnitKind, derived::Change,
    },
    Sim,
};
use crate::{
    content::map::Seat,
    math::{Angle, Cell, Offset, WorldPos},
    sim::Ticks,
};

/// How often what a side remembers of buildings is brought up to date.
pub(super) const MEMORY_REFRESH: Ticks = Ticks(8);

impl Sim<'_> {
    /// `pos` must be open to the unit.
    pub fn add_unit(&mut self, kind: UnitKind, owner: Owner, pos: WorldPos, heading: Angle) -> &mut Unit {
        let rules = &self.rules[kind];
        let slot = self.state.units.add(|id| Unit {
            id,
            kind,
            owner,
            pos,
            step: Offset::ZERO,
            heading,
            health: rules.health,
            gun: Gun { aim: heading, ..Gun::default() },
            rank: Rank::default(),
            stance: Stance::default(),
            cargo: 0,
            ability_used_at: None,
            charm: None,
            lift_partner: None,
            is_working: false,
            is_unsettled: true,
            task: if rules.harvests() && owner.seat.is_some() {
                Task::Harvest { field: pos.cell() }
            } else {
                Task::Idle
            },
            trip: None,
            plan: Vec::new(),
            label: None,
        });
        self.derived.count_unit(self.rules, &mut self.state.explored, &self.state.units[slot], Change::Added);
        &mut self.state.units[slot]
    }

    /// Puts up a building on free ground, moving any units out from under it.
    pub(super) fn add_building(
        &mut self,
        kind: BuildingKind,
        owner: Owner,
        at: Cell,
        health: i32,
        work_left: u32,
    ) -> BuildingId {
        let rules = self.rules;
        let slot = self.state.buildings.add(|id| Building {
            health,
            work_left,
            ..Building::new(id, rules, kind, owner, at)
        });
        let Building { id, area, .. } = self.state.buildings[slot];
        self.derived.count_building(
            rules,
            &mut self.state.explored,
            &self.state.buildings[slot],
            Change::Added,
        );
        self.derived.ways.set_occupant(area, Some(id));
        let is_under =
            |unit: &&mut Unit| area.contains(unit.pos.cell()) && !unit.is_airborne(&rules[unit.kind]);
        for unit in self.state.units.iter_mut().filter(is_under) {
            let kind = &rules[unit.kind];
            match self.derived.ways.nearest_open(kind.mobility, unit.pos) {
                Some(cell) => {
                    self.derived.sight.move_eye(
                        &mut self.state.explored,
                        unit.owner.side,
                        unit.pos.cell(),
                        cell,
                        kind.sight,
                    );
                    (unit.pos, unit.trip, unit.is_unsettled) = (cell.centre(), None, true);
                }
                None => self.scratch.doomed.push((Target::Unit(unit.id), Fate::Destroyed)),
            }
        }
        self.events.push(Event::Founded { area });
        id
    }

    /// Changes something about a building on which sight or its owner's totals depend.
    pub(super) fn alter_building<T>(&mut self, slot: usize, change: impl FnOnce(&mut Building) -> T) -> T {
        let building = &mut self.state.buildings[slot];
        self.derived.count_building(self.rules, &mut self.state.explored, building, Change::Removed);
        let result = change(building);
        self.derived.count_building(self.rules, &mut self.state.explored, building, Change::Added);
        result
    }

    /// Gives a unit to another owner, with no orders.
    pub(super) fn hand_over(&mut self, slot: usize, owner: Owner) {
        let unit = &mut self.state.units[slot];
        self.derived.count_unit(self.rules, &mut self.state.explored, unit, Change::Removed);
        (unit.owner, unit.stance) = (owner, Stance::default());
        unit.plan.clear();
        unit.begin(Task::Idle);
        self.derived.count_unit(self.rules, &mut self.state.explored, unit, Change::Added);
    }

    /// Has a unit leave the match when the tick ends. Nothing can harm it or use it meanwhile.
    pub(super) fn doom_unit(&mut self, slot: usize, fate: Fate) {
        let unit = &mut self.state.units[slot];
        unit.health = 0;
        self.scratch.doomed.push((Target::Unit(unit.id), fate));
    }

    /// Takes out of storage what no longer fits, and says how much that was.
    pub(super) fn spill(&mut self, seat: Seat) -> i64 {
        let purse = &mut self.state.seats[seat.index()];
        let spilt = (purse.stored - self.derived.estates[seat.index()].storage).max(0);
        purse.stored -= spilt;
        spilt
    }

    /// Removes what is doomed.
    pub(super) fn reap(&mut self) {
        let mut doomed = std::mem::take(&mut self.scratch.doomed);
        for (target, fate) in doomed.drain(..) {
            let owner = match target {
                Target::Unit(id) => self.remove_unit(id, fate),
                Target::Building(id) => self.remove_building(id, fate),
            };
            if let Some(seat) = owner.and_then(|owner| owner.seat) {
                self.state.seats[seat.index()].record.lost +=
                    i64::from(matches!(fate, Fate::Destroyed | Fate::Swallowed));
            }
        }
        self.scratch.doomed = doomed;
    }

    fn remove_unit(&mut self, id: UnitId, fate: Fate) -> Option<Owner> {
        let unit = self.state.units.remove(id)?;
        self.derived.count_unit(self.rules, &mut self.state.explored, &unit, Change::Removed);
        let Unit { kind, owner, pos: at, heading, .. } = unit;
        self.events.push(Event::UnitGone { kind, owner, at, heading, fate });
        Some(owner)
    }

    pub(super) fn remove_building(&mut self, id: BuildingId, fate: Fate) -> Option<Owner> {
        self.evict(self.state.buildings.slot_of(id)?, None);
        let building = self.state.buildings.remove(id)?;
        let Building { kind, owner, area, mut sightings, .. } = building;
        for side in
            self.foggy_sides().filter(|&side| side == owner.side || self.derived.sight.sees_any(side, area))
        {
            sightings.note(side, None);
        }
        if !sightings.is_empty() {
            self.state.ghosts.push(Ghost { id, kind, owner, area, sightings });
        }
        let had_power = self.has_power(owner);
        self.derived.count_building(self.rules, &mut self.state.explored, &building, Change::Removed);
        self.derived.ways.set_occupant(area, None);
        if let Some(seat) = owner.seat {
            // Spice in a building that is sold is saved; in one that is destroyed it is lost.
            let spilt = self.spill(seat);
            self.state.seats[seat.index()].funds += if fate == Fate::Sold { spilt } else { 0 };
        }
        self.events.push(Event::BuildingGone { kind, owner, area, fate });
        self.warn_if_power_failed(owner, had_power, area.centre());
        Some(owner)
    }

    /// Neutral forts never lack power.
    pub(super) fn has_power(&self, owner: Owner) -> bool {
        owner.seat.is_none_or(|seat| self.derived.estates[seat.index()].has_power())
    }

    pub(super) fn warn_if_power_failed(&mut self, owner: Owner, had_power: bool, at: WorldPos) {
        if had_power && !self.has_power(owner) {
            self.tell(owner, Notice::LowPower, at);
        }
    }

    fn foggy_sides(&self) -> impl Iterator<Item = Side> + use<> {
        (0..self.state.explored.len() as u8).map(Side)
    }

    /// Lets each side that sees the building remember how it looks.
    pub fn note_sightings(&mut self, slot: usize) {
        for side in self.foggy_sides() {
            let building = &mut self.state.buildings[slot];
            if side != building.owner.side && self.derived.sight.sees_any(side, building.area) {
                building.sightings.note(side, Some(building.condition(self.rules[building.kind].health)));
            }
        }
    }

    pub(super) fn forget_ghosts(&mut self) {
        if !self.state.now.is_due(MEMORY_REFRESH, 0) {
            return;
        }
        for side in self.foggy_sides() {
            for ghost in self.state.ghosts.iter_mut().filter(|ghost| ghost.sightings.by(side).is_some()) {
                if self.derived.sight.sees_any(side, ghost.area) {
                    ghost.sightings.note(side, None);
                }
            }
        }
        self.state.ghosts.retain(|ghost| !ghost.sightings.is_empty());
    }
}
