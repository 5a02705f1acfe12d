//! Triggers that bring units, command them, and give objects to another owner.

use super::super::{
    super::{Destination, Flourish, Formation, Mobility, Mood, Owner, Stance, Task, When, Worm},
    Sim,
};
use crate::{
    content::{
        Name,
        map::mission::{Errand, Filter, Mission},
    },
    math::{Angle, CELL, Cell, CellRect, Offset, WorldPos},
};

/// With this many in the match, reinforcements stay away.
const MOST_UNITS: usize = 10_000;
const MOST_WORMS: usize = 64;

impl Sim<'_> {
    /// Brings one unit or worm to open ground in `area`, or near it.
    pub(super) fn reinforce(&mut self, kind: &Name, owner: Owner, area: CellRect, name: Option<&Name>) {
        let (rules, random) = (self.rules, &mut self.state.random);
        let wish =
            Cell::new(random.between(area.min.x, area.end.x - 1), random.between(area.min.y, area.end.y - 1));
        // Off the exact middle, so that units on one cell have a way to part.
        let aside = Offset { x: random.between(-CELL / 4, CELL / 4), y: random.between(-CELL / 4, CELL / 4) };
        let open = |mobility| self.derived.ways.nearest_open(mobility, wish.centre()).map(Cell::centre);
        if let Some(kind) = rules.unit_named(kind).filter(|_| self.state.units.len() < MOST_UNITS)
            && let Some(pos) = open(rules[kind].mobility)
        {
            let inwards = Angle::of(self.state.terrain.size().rect().centre() - pos);
            self.add_unit(kind, owner, pos + aside, inwards).label = self.state.labels.give(name);
            self.show(Flourish::Summoned, pos);
        } else if *kind == rules.worm.name
            && self.state.worms.len() < MOST_WORMS
            && let Some(pos) = open(Mobility::Worm)
        {
            self.state.worms.push(Worm { pos, step: Offset::ZERO, mood: Mood::Hungry, trip: None });
        }
    }

    fn units_of(&self, filter: &Filter, mission: &Mission) -> Vec<usize> {
        let Some(sieve) = self.sieve(filter, mission) else { return Vec::new() };
        (0..self.state.units.len()).filter(|&slot| sieve.passes_unit(&self.state.units[slot])).collect()
    }

    pub(super) fn send_on(&mut self, errand: &Errand, who: &Filter, mission: &Mission) {
        let mut slots = self.units_of(who, mission);
        let (region, task): (_, fn(Destination) -> Task) = match errand {
            Errand::Move(region) => (region, Task::Move),
            Errand::Attack(region) => (region, Task::AttackMove),
            Errand::Patrol(region) => (region, Task::Patrol),
            Errand::Hold | Errand::Stop => {
                let task = if *errand == Errand::Hold { Task::Hold } else { Task::Idle };
                return slots.into_iter().for_each(|slot| self.state.units[slot].assign(task, When::Now));
            }
            Errand::Hunt => {
                slots.retain(|&slot| self.rules[self.state.units[slot].kind].weapon.is_some());
                while let Some(side) = slots.first().map(|&slot| self.state.units[slot].owner.side) {
                    let is_of_pack = |slot: &mut usize| self.state.units[*slot].owner.side == side;
                    let pack: Vec<usize> = slots.extract_if(.., is_of_pack).collect();
                    pack.iter().for_each(|&slot| self.state.units[slot].stance = Stance::Aggressive);
                    self.quarry_of(pack[0]).into_iter().for_each(|to| self.send(&pack, to, Task::AttackMove));
                }
                return;
            }
        };
        self.area_of(region, mission).into_iter().for_each(|area| self.send(&slots, area.centre(), task));
    }

    fn send(&mut self, slots: &[usize], to: WorldPos, task: fn(Destination) -> Task) {
        for (slot, to) in self.arrange(slots, to, Formation::Loose) {
            self.state.units[slot].assign(task(to), When::Now);
        }
    }

    /// The nearest place where a hostile seat has something to shoot.
    fn quarry_of(&self, slot: usize) -> Option<WorldPos> {
        let hunter = &self.state.units[slot];
        let is_hostile = |owner: Owner| owner.seat.is_some() && owner.side != hunter.owner.side;
        let units = self.state.units.iter().filter(|it| is_hostile(it.owner) && !self.rules[it.kind].flies());
        let buildings = self.state.buildings.iter().filter(|it| is_hostile(it.owner));
        let buildings = buildings.filter(|it| !it.is_indestructible && !self.rules[it.kind].is_wall);
        let places = units.map(|it| it.pos).chain(buildings.map(|it| it.area.centre()));
        places.min_by_key(|pos| pos.distance_squared(hunter.pos))
    }

    pub(super) fn change_owner(&mut self, what: &Filter, owner: Owner, mission: &Mission) {
        let Some(sieve) = self.sieve(what, mission) else { return };
        for slot in self.units_of(what, mission) {
            let unit = &mut self.state.units[slot];
            unit.charm = None;
            if unit.owner != owner {
                let (pos, harvests, holds) =
                    (unit.pos, self.rules[unit.kind].harvests(), unit.task == Task::Hold);
                self.hand_over(slot, owner);
                if holds {
                    self.state.units[slot].begin(Task::Hold);
                } else if harvests && owner.seat.is_some() {
                    self.state.units[slot].begin(Task::Harvest { field: pos.cell() });
                }
                self.show(Flourish::Converted, pos);
            }
        }
        for slot in 0..self.state.buildings.len() {
            let building = &self.state.buildings[slot];
            if building.owner != owner && sieve.passes_building(building) {
                let (garrison, at) = (building.garrison.clone(), building.area.centre());
                self.take_over(slot, owner);
                self.alter_building(slot, |building| building.garrison = garrison);
                self.show(Flourish::Captured, at);
            }
        }
    }
}
