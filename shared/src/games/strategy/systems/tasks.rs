//! What each unit wants to do on this tick, going by its task.

use super::{
    super::{
        Armour, BuildingId, Destination, Job, Stance, Target, Task, Ward,
        derived::Plan,
        trip::{Leg, Trip},
    },
    Sim,
    combat::Pursuit,
    motion::Intent,
};
use crate::{
    math::{CellRect, Distance, WorldPos},
    sim::Ticks,
};

/// How near a building's edge a unit works on it, unloads or goes in. It takes in every place at which
/// a trip to a doorstep ends, the diagonal ones too.
pub(super) const ARMS_LENGTH: Distance = Distance::cells(1);
/// How far an idle unit follows an enemy from where it stood.
const LEASH: Distance = Distance::cells(10);
/// How often a pursuer checks that its route still ends at its quarry.
const RETHINK: Ticks = Ticks(32);
/// A defender sets off when its ward is further than the one, and stops within the other.
const ESCORT_FARTHEST: Distance = Distance::cells(3);
const ESCORT_NEAREST: Distance = Distance::cells(2);

/// How a trip stands on this tick.
pub(super) enum Travel {
    Going(Intent),
    Ended,
}

impl Travel {
    /// For tasks that look again at where they are when a trip ends.
    pub(super) const fn intent(self) -> Intent {
        if let Self::Going(intent) = self { intent } else { Intent::Rest }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Barriers {
    /// Stop as near as the buildings in the way allow.
    StopAt,
    /// Shoot a way through, if there is no other.
    Break,
}

impl Sim<'_> {
    pub(super) fn act(&mut self, slot: usize) -> Intent {
        let unit = &mut self.state.units[slot];
        unit.is_working = false;
        let kind = &self.rules[unit.kind];
        if unit.is_lifted(kind) {
            return self.ride(slot);
        }
        if unit.charm.is_some_and(|charm| charm.until <= self.state.now) {
            self.end_charm(slot);
        }
        match kind.job {
            Some(Job::Heal { per_second, reach }) => self.heal_around(slot, per_second, reach),
            Some(Job::Lift) => self.look_for_load(slot),
            _ => {}
        }
        let unit = &self.state.units[slot];
        let may_fire = unit.stance != Stance::HoldFire;
        match unit.task {
            Task::Idle if may_fire => self.stand_guard(slot),
            Task::Idle => Intent::Rest,
            Task::Hold => {
                may_fire.then(|| self.engage(slot, Pursuit::None)).flatten().unwrap_or(Intent::Stand)
            }
            Task::Sally { post } => self.sally(slot, post),
            Task::Move(to) => {
                if kind.has_turret && may_fire {
                    self.engage(slot, Pursuit::None);
                }
                self.go(slot, to, Barriers::StopAt)
            }
            Task::AttackMove(to) => {
                self.fight(slot, Pursuit::Anywhere).unwrap_or_else(|| self.go(slot, to, Barriers::Break))
            }
            Task::Attack(target) => self.attack(slot, target),
            Task::Breach(blocker) => {
                self.fight(slot, Pursuit::Anywhere).unwrap_or_else(|| self.breach(slot, blocker))
            }
            Task::Harvest { field } => self.harvest(slot, field),
            Task::AwaitSpice => self.await_spice(slot),
            Task::Unload { refinery, field } => self.unload(slot, refinery, field),
            Task::Work(site) => self.work(slot, site),
            deed @ (Task::Deploy | Task::UseAbility) => {
                self.scratch.deeds.push((slot, deed));
                self.finish_task(slot)
            }
            Task::SetStance(stance) => {
                self.state.units[slot].stance = stance;
                self.finish_task(slot)
            }
            Task::Patrol(to) => self.fight(slot, Pursuit::Anywhere).unwrap_or_else(|| self.patrol(slot, to)),
            Task::Defend(ward) => self.defend(slot, ward),
            Task::Enter(building) => self.enter(slot, building),
            Task::Ferry(load) => self.ferry(slot, load),
        }
    }

    pub(super) fn finish_task(&mut self, slot: usize) -> Intent {
        self.state.units[slot].finish_task();
        Intent::Rest
    }

    /// Travels to `to`, and takes up the next task there.
    fn go(&mut self, slot: usize, to: Destination, barriers: Barriers) -> Intent {
        match self.travel(slot, to, barriers) {
            Travel::Going(intent) => intent,
            Travel::Ended => self.finish_task(slot),
        }
    }

    /// Follows the unit's trip, planning one to `to` if it has none.
    pub(super) fn travel(&mut self, slot: usize, to: Destination, barriers: Barriers) -> Travel {
        if self.state.units[slot].trip.is_none() {
            match self.plan_trip(slot, to, barriers) {
                Plan::Go(trip) => self.state.units[slot].trip = Some(trip),
                Plan::Breach(blocker) => {
                    self.state.units[slot].interrupt(Task::Breach(blocker));
                    return Travel::Going(Intent::Rest);
                }
                Plan::Later => return Travel::Going(Intent::Rest),
            }
        }
        self.follow_trip(slot)
    }

    pub(super) fn follow_trip(&mut self, slot: usize) -> Travel {
        let (now, unit) = (self.state.now, &mut self.state.units[slot]);
        let kind = &self.rules[unit.kind];
        let Some(trip) = &mut unit.trip else { return Travel::Ended };
        match trip.follow(
            unit.pos,
            kind.speed.per_tick(),
            self.derived.ways.router(kind.mobility),
            now,
            unit.id.0,
        ) {
            Leg::Towards(point) => Travel::Going(Intent::Go(point)),
            Leg::Lost => {
                unit.trip = None;
                Travel::Going(Intent::Rest)
            }
            Leg::Ended => {
                unit.trip = None;
                Travel::Ended
            }
        }
    }

    fn plan_trip(&mut self, slot: usize, to: Destination, barriers: Barriers) -> Plan {
        let (rules, state) = (self.rules, &*self.state);
        let unit = &state.units[slot];
        // Any wall may go, since maps close gaps with a seat's own.
        let is_breakable = |id: BuildingId| {
            state.buildings.find(id).is_some_and(|it| {
                !it.is_indestructible && (it.owner.side != unit.owner.side || rules[it.kind].is_wall)
            })
        };
        let may_break = barriers == Barriers::Break
            && rules[unit.kind].weapon.as_ref().is_some_and(|it| rules[it.id].can_hit(Armour::Building));
        let may_break = may_break.then_some(&is_breakable as &dyn Fn(BuildingId) -> bool);
        self.scratch.planner.plan(&self.derived.ways, rules[unit.kind].mobility, unit.pos, to, may_break)
    }

    /// Engages an enemy if there is one, putting any trip on hold.
    fn fight(&mut self, slot: usize, pursuit: Pursuit) -> Option<Intent> {
        let intent = self.engage(slot, pursuit)?;
        self.state.units[slot].trip.iter_mut().for_each(Trip::pause);
        Some(intent)
    }

    fn stand_guard(&mut self, slot: usize) -> Intent {
        let intent = self.engage(slot, Pursuit::Anywhere).unwrap_or(Intent::Rest);
        let unit = &mut self.state.units[slot];
        if let (Intent::Go(_), Stance::Defensive) = (intent, unit.stance) {
            unit.task = Task::Sally { post: unit.pos };
        }
        intent
    }

    fn sally(&mut self, slot: usize, post: WorldPos) -> Intent {
        if let Some(intent) = self.engage(slot, Pursuit::Near(post, LEASH)) {
            self.state.units[slot].trip = None;
            return intent;
        }
        self.go(slot, post.into(), Barriers::StopAt)
    }

    fn patrol(&mut self, slot: usize, to: Destination) -> Intent {
        let Travel::Going(intent) = self.travel(slot, to, Barriers::StopAt) else {
            self.state.units[slot].plan.insert(0, Task::Patrol(to));
            return self.finish_task(slot);
        };
        intent
    }

    fn defend(&mut self, slot: usize, ward: Ward) -> Intent {
        let post = match ward {
            Ward::Place(place) => place,
            Ward::Unit(id) => match self
                .state
                .units
                .find(id)
                .filter(|it| it.owner.side == self.state.units[slot].owner.side)
            {
                Some(ward) => ward.pos,
                None => return self.finish_task(slot),
            },
        };
        if let Some(intent) = self.fight(slot, Pursuit::Near(post, LEASH)) {
            return intent;
        }
        let unit = &mut self.state.units[slot];
        let is_due = self.state.now.is_due(RETHINK, unit.id.0);
        unit.trip.take_if(|trip| is_due && matches!(ward, Ward::Unit(_)) && !trip.ends_near(post));
        let is_close =
            unit.pos.is_within(if unit.trip.is_some() { ESCORT_NEAREST } else { ESCORT_FARTHEST }, post);
        if is_close || (unit.trip.is_none() && !self.state.now.is_due(Ticks(8), unit.id.0)) {
            unit.trip = None;
            return Intent::Rest;
        }
        self.travel(slot, post.into(), Barriers::StopAt).intent()
    }

    /// Sends an idle, armed unit towards whatever shot it from beyond its sight.
    pub(super) fn provoke(&mut self, slot: usize, attacker: WorldPos, armour: Armour) {
        let unit = &self.state.units[slot];
        let can_answer =
            self.rules[unit.kind].weapon.as_ref().is_some_and(|it| self.rules[it.id].can_hit(armour));
        if unit.task == Task::Idle
            && unit.gun.target.is_none()
            && can_answer
            && unit.stance != Stance::HoldFire
        {
            let post = unit.pos;
            let towards = post + (attacker - post).capped(LEASH);
            let unit = &mut self.state.units[slot];
            unit.plan.push(Task::Sally { post });
            unit.begin(Task::AttackMove(towards.into()));
        }
    }

    fn is_wall(&self, id: BuildingId) -> bool {
        self.state.buildings.find(id).is_some_and(|building| self.rules[building.kind].is_wall)
    }

    fn breach(&mut self, slot: usize, blocker: BuildingId) -> Intent {
        let Some(area) = self
            .state
            .buildings
            .find(blocker)
            .filter(|it| it.owner.side != self.state.units[slot].owner.side || self.is_wall(blocker))
            .map(|building| building.area)
        else {
            return self.finish_task(slot);
        };
        if self.fire_at(slot, Target::Building(blocker), area.nearest_point(self.state.units[slot].pos)) {
            self.state.units[slot].trip = None;
            return Intent::Stand;
        }
        self.approach(slot, area, self.state.units[slot].pos).unwrap_or_else(|| {
            // Planning again would only find the same building, so the task behind this one goes too.
            self.state.units[slot].plan.pop();
            self.finish_task(slot)
        })
    }

    /// Heads for the cell beside `area` that is nearest to `wish`. `None` if it can reach none.
    pub(super) fn approach(&mut self, slot: usize, area: CellRect, wish: WorldPos) -> Option<Intent> {
        let unit = &self.state.units[slot];
        if unit.trip.is_some() {
            return Some(self.follow_trip(slot).intent());
        }
        let doorstep =
            self.derived.ways.doorstep(self.rules[unit.kind].mobility, area, unit.pos.cell(), wish)?;
        Some(self.travel(slot, doorstep.centre().into(), Barriers::StopAt).intent())
    }

    fn attack(&mut self, slot: usize, target: Target) -> Intent {
        let unit = &self.state.units[slot];
        let (pos, phase) = (unit.pos, unit.id.0);
        let Some(mark) = self.mark(target, pos).filter(|mark| {
            mark.is_known_to(self, unit.owner.side)
                && (mark.side != unit.owner.side
                    || matches!(target, Target::Building(id) if self.is_wall(id)))
        }) else {
            return self.finish_task(slot);
        };
        if self.fire_at(slot, target, mark.point) {
            self.state.units[slot].trip = None;
            return Intent::Stand;
        }
        let is_due = self.state.now.is_due(RETHINK, phase);
        let unit = &mut self.state.units[slot];
        unit.trip.take_if(|trip| is_due && matches!(target, Target::Unit(_)) && !trip.ends_near(mark.point));
        let had_trip = unit.trip.is_some();
        match self.travel(slot, mark.point.into(), Barriers::Break) {
            Travel::Going(intent) => intent,
            // A fresh trip that ends at once shows that the unit can get no nearer.
            Travel::Ended if !had_trip => self.finish_task(slot),
            Travel::Ended => Intent::Rest,
        }
    }
}
