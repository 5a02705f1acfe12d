//! Carries out orders, as far as they are the seat's to give and legal.

use super::{
    super::{
        Armour, Building, BuildingId, Command, Destination, Fate, Formation, Notice, Order, Presence, Target,
        Task, Unit, UnitKind, Upgrade, Ward, When,
    },
    QUEUE_LENGTH, Sim,
};
use crate::{content::map::Seat, math::WorldPos};

impl Sim<'_> {
    pub fn obey(&mut self, seat: Seat, order: &Order) {
        if !self.state.seats.get(seat.index()).is_some_and(|it| it.presence == Presence::Playing) {
            return;
        }
        match *order {
            Order::Units { ref units, command, when, formation } => {
                let roster = &self.state.units;
                let slots = units.iter().filter_map(|&id| roster.slot_of(id));
                let mut slots: Vec<usize> =
                    slots.filter(|&slot| roster[slot].owner.seat == Some(seat)).collect();
                slots.sort_unstable();
                slots.dedup();
                self.command(seat, slots, command, when, formation);
            }
            Order::Train { building, kind } => self.enqueue(seat, building, kind),
            Order::Untrain { building, kind } => self.dequeue(seat, building, kind),
            Order::Rally { building, at } => {
                let at = self.on_map(at);
                self.own_building(seat, building).into_iter().for_each(|building| building.rally = Some(at));
            }
            Order::Sell { building } => self.sell(seat, building),
            Order::Upgrade { building } => self.begin_upgrade(seat, building),
            Order::Evict { building, lodger } => {
                self.own_slot(seat, building)
                    .into_iter()
                    .for_each(|slot| self.evict(slot, lodger.map(usize::from)));
            }
            Order::UsePower { building, at } => {
                self.own_slot(seat, building)
                    .into_iter()
                    .for_each(|slot| self.use_power(seat, slot, self.on_map(at)));
            }
        }
    }

    pub(super) fn on_map(&self, pos: WorldPos) -> WorldPos {
        self.state.terrain.size().rect().nearest_point(pos)
    }

    fn own_slot(&self, seat: Seat, id: BuildingId) -> Option<usize> {
        self.state.buildings.slot_of(id).filter(|&slot| self.state.buildings[slot].owner.seat == Some(seat))
    }

    fn own_building(&mut self, seat: Seat, id: BuildingId) -> Option<&mut Building> {
        self.own_slot(seat, id).map(|slot| &mut self.state.buildings[slot])
    }

    fn command(
        &mut self,
        seat: Seat,
        mut slots: Vec<usize>,
        command: Command,
        when: When,
        formation: Formation,
    ) {
        let rules = self.rules;
        slots.retain(|&slot| self.can_obey(seat, &self.state.units[slot], command));
        let send = |sim: &mut Self, to, task: fn(Destination) -> Task| {
            for (slot, to) in sim.arrange(&slots, to, formation) {
                sim.state.units[slot].assign(task(to), when);
            }
        };
        let task = match command {
            Command::Move(to) => return send(self, to, Task::Move),
            Command::AttackMove(to) => return send(self, to, Task::AttackMove),
            Command::Attack(target) => match self.attack_task(seat, target) {
                Some(Task::AttackMove(to)) => {
                    return send(self, to.spot, Task::AttackMove);
                }
                task => task,
            },
            Command::Stop => Some(Task::Idle),
            Command::Hold => Some(Task::Hold),
            Command::Harvest(field) => Some(Task::Harvest { field: self.state.terrain.size().clamp(field) }),
            Command::Unload(id) => {
                let refinery =
                    self.own_building(seat, id).filter(|it| rules[it.kind].refines && it.is_finished());
                refinery.map(|it| Task::Unload { refinery: Some(id), field: it.area.min })
            }
            Command::Build { kind, at } => self.lay_out(seat, kind, at, &slots).map(Task::Work),
            Command::Work(id) => self.own_building(seat, id).map(|_| Task::Work(id)),
            Command::Deploy => Some(Task::Deploy),
            Command::Patrol(to) => return send(self, to, Task::Patrol),
            Command::Defend(Ward::Place(place)) => {
                return send(self, place, |to| Task::Defend(Ward::Place(to.spot)));
            }
            Command::Defend(ward) => Some(Task::Defend(ward)),
            Command::Enter(building) => Some(Task::Enter(building)),
            Command::Scatter => {
                let spots = self.scatter(&slots);
                return spots
                    .into_iter()
                    .for_each(|(slot, to)| self.state.units[slot].assign(Task::Move(to), when));
            }
            Command::SetStance(stance) => {
                return slots.into_iter().for_each(|slot| {
                    let unit = &mut self.state.units[slot];
                    if !unit.defer(Task::SetStance(stance), when) {
                        (unit.stance, unit.gun.target) = (stance, None);
                    }
                });
            }
            Command::UseAbility => {
                slots.retain(|&slot| !self.state.units[slot].defer(Task::UseAbility, when));
                return slots.into_iter().for_each(|slot| self.use_ability(slot));
            }
        };
        if let Some(task) = task {
            slots.into_iter().for_each(|slot| self.state.units[slot].assign(task, when));
        }
    }

    fn can_obey(&self, seat: Seat, unit: &Unit, command: Command) -> bool {
        let (view, kind) = (self.seen_by(seat), &self.rules[unit.kind]);
        let can_hit =
            |armour| kind.weapon.as_ref().is_some_and(|weapon| self.rules[weapon.id].can_hit(armour));
        unit.health > 0
            && command.suits(kind)
            && match command {
                Command::Attack(Target::Unit(id)) => {
                    view.unit(id).is_some_and(|target| can_hit(self.rules[target.kind].armour))
                }
                Command::Attack(Target::Building(_)) => can_hit(Armour::Building),
                Command::Defend(Ward::Unit(id)) => {
                    id != unit.id && view.unit(id).is_some_and(|ward| view.is_friendly(ward.owner))
                }
                Command::Enter(id) => {
                    view.building(id).is_some_and(|building| view.can_enter(unit, &building))
                }
                _ => true,
            }
    }

    /// A seat can attack enemies that it knows of, and any wall. To a building that it only remembers,
    /// its units attack-move, so the order gives nothing away.
    fn attack_task(&self, seat: Seat, target: Target) -> Option<Task> {
        let view = self.seen_by(seat);
        match target {
            Target::Unit(id) => (!view.is_friendly(view.unit(id)?.owner)).then_some(Task::Attack(target)),
            Target::Building(id) => {
                let known = view
                    .building(id)
                    .filter(|it| !view.is_friendly(it.owner) || self.rules[it.kind].is_wall)?;
                let known = Some(known).filter(|it| !it.live.is_some_and(|live| live.is_indestructible))?;
                Some(
                    known.live.map_or(Task::AttackMove(known.area.centre().into()), |_| Task::Attack(target)),
                )
            }
        }
    }

    fn enqueue(&mut self, seat: Seat, id: BuildingId, kind: UnitKind) {
        let Some(slot) = self.own_slot(seat, id) else { return };
        let (view, building) = (self.seen_by(seat), &self.state.buildings[slot]);
        if !view.can_train(building, kind) || building.queue.len() == QUEUE_LENGTH {
            return;
        }
        if building.queue.is_empty()
            && !view.can_afford(self.rules[building.kind].price_of(&self.rules[kind]))
        {
            self.tell(building.owner, Notice::NoCredits, building.area.centre());
        }
        self.state.buildings[slot].queue.push_back(kind);
    }

    fn begin_upgrade(&mut self, seat: Seat, id: BuildingId) {
        let rules = self.rules;
        let Some(slot) = self.own_slot(seat, id) else { return };
        let building = &mut self.state.buildings[slot];
        let Some(upgrade) = rules[building.kind]
            .upgrade
            .as_ref()
            .filter(|_| building.is_finished() && building.upgrade == Upgrade::None)
        else {
            return;
        };
        if self.state.seats[seat.index()].pay(upgrade.cost) {
            building.upgrade = Upgrade::Running(0);
        } else {
            let (owner, at) = (building.owner, building.area.centre());
            self.tell(owner, Notice::NoCredits, at);
        }
    }

    fn dequeue(&mut self, seat: Seat, building: BuildingId, kind: UnitKind) {
        let Some(building) = self.own_building(seat, building) else { return };
        let Some(place) = building.queue.iter().rposition(|&queued| queued == kind) else { return };
        building.queue.remove(place);
        if place == 0 && building.progress.take().is_some() {
            let building = building.kind;
            self.state.seats[seat.index()].funds +=
                i64::from(self.rules[building].price_of(&self.rules[kind]));
        }
    }

    fn sell(&mut self, seat: Seat, id: BuildingId) {
        let rules = self.rules;
        let Some(building) = self.own_building(seat, id).filter(|it| !it.is_indestructible) else { return };
        let in_training = building
            .progress
            .and(building.queue.front())
            .map_or(0, |&kind| rules[building.kind].price_of(&rules[kind]));
        let refund = building.sale_price(rules) + in_training;
        self.state.seats[seat.index()].funds += i64::from(refund);
        self.remove_building(id, Fate::Sold);
    }
}
