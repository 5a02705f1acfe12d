//! What uses a unit up: deploying, and going into a building to lodge, capture or sabotage.

use super::{
    super::{BuildingId, Fate, Flourish, Job, Notice, Owner, Target, Task, Upgrade},
    Sim,
    combat::Muzzle,
    motion::Intent,
    tasks::ARMS_LENGTH,
};

impl Sim<'_> {
    /// Whether a unit may go into a building now, as far as its seat can tell.
    fn may_enter(&self, slot: usize, building: BuildingId) -> bool {
        let unit = &self.state.units[slot];
        let view = unit.owner.seat.map(|seat| self.seen_by(seat));
        view.is_some_and(|view| view.building(building).is_some_and(|known| view.can_enter(unit, &known)))
    }

    pub(super) fn enter(&mut self, slot: usize, building: BuildingId) -> Intent {
        let area = self.state.buildings.find(building).map(|it| it.area);
        let Some(area) = area.filter(|_| self.may_enter(slot, building)) else {
            return self.finish_task(slot);
        };
        let pos = self.state.units[slot].pos;
        if pos.is_within(ARMS_LENGTH, area.nearest_point(pos)) {
            self.scratch.deeds.push((slot, Task::Enter(building)));
            return self.finish_task(slot);
        }
        self.approach(slot, area, pos).unwrap_or_else(|| self.finish_task(slot))
    }

    /// Runs once units have moved, since a deed changes the ground and the owners round them.
    pub(super) fn do_deeds(&mut self) {
        for (slot, task) in std::mem::take(&mut self.scratch.deeds) {
            match task {
                _ if self.state.units[slot].health <= 0 => {}
                // Another may have filled or captured the building earlier on this tick.
                Task::Enter(building) if self.may_enter(slot, building) => self.go_inside(slot, building),
                Task::Deploy => self.deploy(slot),
                Task::UseAbility => self.use_ability(slot),
                _ => {}
            }
        }
    }

    fn deploy(&mut self, slot: usize) {
        let unit = &self.state.units[slot];
        let (owner, pos, rules) = (unit.owner, unit.pos, &self.rules[unit.kind]);
        let Some((seat, kind)) = owner.seat.zip(rules.deploys_into()) else { return };
        let Some(area) = self.seen_by(seat).deployment(unit) else {
            return self.tell(owner, Notice::CannotBuild, pos);
        };
        let health = i64::from(self.rules[kind].health) * i64::from(unit.health) / i64::from(rules.health);
        self.doom_unit(slot, Fate::Deployed);
        self.add_building(kind, owner, area.min, (health as i32).max(1), 0);
        let base = self.state.buildings.len() - 1;
        self.state.buildings[base].label = self.state.units[slot].label;
        self.open_for_business(base, owner);
    }

    fn go_inside(&mut self, slot: usize, id: BuildingId) {
        let Some(building) = self.state.buildings.slot_of(id) else { return };
        let (unit, at) = (&self.state.units[slot], self.state.buildings[building].area.centre());
        let (owner, former_owner) = (unit.owner, self.state.buildings[building].owner);
        match &self.rules[unit.kind].job {
            _ if owner == former_owner => self.lodge(slot, building),
            Some(Job::Sabotage { weapon }) => {
                self.launch(weapon.id, Muzzle::of_unit(unit), Some(Target::Building(id)), at)
            }
            _ => {
                self.evict(building, None);
                self.take_over(building, owner);
                self.tell(owner, Notice::Captured, at);
                self.tell(former_owner, Notice::BuildingLost, at);
                self.show(Flourish::Captured, at);
            }
        }
        self.doom_unit(slot, Fate::Entered);
    }

    /// Gives a building to another owner, without its lodgers, orders, charge or stored spice.
    pub(super) fn take_over(&mut self, slot: usize, owner: Owner) {
        let rules = self.rules;
        let former_owner = self.alter_building(slot, |building| {
            building
                .sightings
                .note(building.owner.side, Some(building.condition(rules[building.kind].health)));
            building.queue.clear();
            building.garrison.clear();
            (building.progress, building.rally, building.bay, building.gun.target, building.charge) =
                (None, None, None, None, 0);
            if let Upgrade::Running(_) = building.upgrade {
                building.upgrade = Upgrade::None;
            }
            std::mem::replace(&mut building.owner, owner)
        });
        former_owner.seat.into_iter().for_each(|seat| _ = self.spill(seat));
    }
}
