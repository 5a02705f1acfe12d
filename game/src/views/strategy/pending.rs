//! The orders that the player has given and the match has not yet taken, and how things will stand after them.
//!
//! The panels and the overlay show that forecast, so a pause or a slow line never hides what the player did.

use std::{borrow::Cow, collections::VecDeque};

use barchan_shared::{
    content::limits,
    games::strategy::{
        Building, BuildingId, BuildingKind, Command, Formation, Misplacement, Order, QUEUE_LENGTH, SeatView,
        Task, Unit, Upgrade, When,
    },
    math::{CellRect, WorldPos},
    sim::{Tick, Ticks},
};

use super::Stage;

struct Sent {
    order: Order,
    at: Tick,
}

/// Oldest first, which is the order in which the match takes them.
#[derive(Default)]
pub struct Pending(VecDeque<Sent>);

impl Pending {
    pub fn add(&mut self, mut order: Order, now: Tick) {
        if let Order::Units { units, .. } = &mut order {
            units.sort_unstable();
        }
        self.0.push_back(Sent { order, at: now });
    }

    pub fn observe(&mut self, stage: &Stage<'_>) {
        let awaited = if stage.game_has_ended() { 0 } else { stage.client.awaited().count() };
        self.0.drain(..self.0.len().saturating_sub(awaited));
    }

    /// Whether the room would drop one more, as it does with more than a tick can hold.
    pub fn is_full(&self) -> bool {
        self.0.len() >= limits::ORDERS_PER_TICK
    }

    pub fn orders(&self) -> impl Iterator<Item = &Order> {
        self.0.iter().map(|sent| &sent.order)
    }

    /// How long the oldest has waited.
    pub fn delay(&self, now: Tick) -> Ticks {
        self.0.front().map_or(Ticks(0), |sent| now - sent.at)
    }

    /// A unit with the tasks, stance and recharge that it is about to have.
    pub fn unit<'a>(&self, seen: &SeatView<'_>, unit: &'a Unit) -> Cow<'a, Unit> {
        let mut foreseen = Cow::Borrowed(unit);
        for order in self.orders() {
            if let Order::Units { ref units, command, when, formation } = *order
                && units.binary_search(&unit.id).is_ok()
            {
                foresee(seen, foreseen.to_mut(), command, when, formation);
            }
        }
        foreseen
    }

    /// A building with the queue, rally point, upgrade, garrison and charge that it is about to have.
    pub fn building<'a>(&self, live: &'a Building) -> Cow<'a, Building> {
        let mut it = Cow::Borrowed(live);
        for order in self.orders() {
            match *order {
                Order::Train { building, kind } if building == live.id && it.queue.len() < QUEUE_LENGTH => {
                    it.to_mut().queue.push_back(kind);
                }
                Order::Untrain { building, kind } if building == live.id => {
                    if let Some(place) = it.queue.iter().rposition(|&queued| queued == kind) {
                        it.to_mut().queue.remove(place);
                        it.to_mut().progress.take_if(|_| place == 0);
                    }
                }
                Order::Rally { building, at } if building == live.id => it.to_mut().rally = Some(at),
                Order::Upgrade { building } if building == live.id => {
                    it.to_mut().upgrade = Upgrade::Running(0);
                }
                Order::Evict { building, lodger } if building == live.id => {
                    let mut places = 0..;
                    it.to_mut().garrison.retain(|_| lodger.is_some() && places.next() != lodger);
                }
                Order::UsePower { building, .. } if building == live.id => it.to_mut().charge = 0,
                _ => {}
            }
        }
        it
    }

    pub fn sales<'a>(&self, seen: &SeatView<'a>) -> impl Iterator<Item = &'a Building> {
        self.orders().filter_map(|order| match *order {
            Order::Sell { building } => seen.building(building)?.live,
            _ => None,
        })
    }

    pub fn sells(&self, id: BuildingId) -> bool {
        self.orders().any(|order| *order == Order::Sell { building: id })
    }

    /// The buildings that are about to be laid out.
    pub fn sites(&self, seen: &SeatView<'_>) -> impl Iterator<Item = (BuildingKind, CellRect)> {
        self.orders().filter_map(|order| match *order {
            Order::Units { command: Command::Build { kind, at }, .. } => {
                Some((kind, CellRect::new(at, seen.rules[kind].size)))
            }
            _ => None,
        })
    }

    pub fn site_fault(&self, seen: &SeatView<'_>, area: CellRect) -> Option<Misplacement> {
        let is_claimed = || self.sites(seen).any(|(_, site)| site.overlaps(area));
        seen.site_fault(area).or_else(|| is_claimed().then_some(Misplacement::Occupied))
    }

    /// The seat's credits after its sites, upgrades and sales. Training is paid for only when it begins.
    pub fn credits(&self, seen: &SeatView<'_>) -> i64 {
        let upgrades = self.orders().filter_map(|order| match *order {
            Order::Upgrade { building } => seen.rules[seen.building(building)?.kind].upgrade.as_ref(),
            _ => None,
        });
        let costs = self.sites(seen).map(|(kind, _)| seen.rules[kind].cost).chain(upgrades.map(|it| it.cost));
        let changes = costs.map(|cost| -cost).chain(self.sales(seen).map(|it| it.sale_price(seen.rules)));
        (seen.own().map_or(0, |(seat, _)| seat.credits()) + changes.map(i64::from).sum::<i64>()).max(0)
    }

    pub fn can_afford(&self, seen: &SeatView<'_>, cost: i32) -> bool {
        self.credits(seen) >= cost.into()
    }
}

/// A group heads for one point here, since only the match works out each member's own place.
fn foresee(seen: &SeatView<'_>, unit: &mut Unit, command: Command, when: When, formation: Formation) {
    let task = match (command, formation) {
        (Command::Move(from), Formation::Along(to)) => {
            Task::Move(WorldPos { x: from.x.midpoint(to.x), y: from.y.midpoint(to.y) }.into())
        }
        (Command::Move(to), _) => Task::Move(to.into()),
        (Command::AttackMove(to), _) => Task::AttackMove(to.into()),
        (Command::Patrol(to), _) => Task::Patrol(to.into()),
        (Command::Attack(target), _) => Task::Attack(target),
        (Command::Stop, _) => Task::Idle,
        (Command::Hold, _) => Task::Hold,
        (Command::Harvest(field), _) => Task::Harvest { field },
        (Command::Unload(id), _) => Task::Unload { refinery: Some(id), field: unit.pos.cell() },
        (Command::Build { kind, at }, _) => {
            Task::Move(CellRect::new(at, seen.rules[kind].size).centre().into())
        }
        (Command::Work(id), _) => Task::Work(id),
        (Command::Deploy, _) => Task::Deploy,
        (Command::Defend(ward), _) => Task::Defend(ward),
        (Command::Enter(id), _) => Task::Enter(id),
        (Command::Scatter, _) if when == When::Now => Task::Move(unit.pos.into()),
        (Command::Scatter, _) => return,
        (Command::SetStance(stance), _) => {
            if !unit.defer(Task::SetStance(stance), when) {
                unit.stance = stance;
            }
            return;
        }
        (Command::UseAbility, _) => {
            let is_ready = unit.ability_wait(&seen.rules[unit.kind], seen.now()) == Some(Ticks(0));
            if !unit.defer(Task::UseAbility, when) && is_ready {
                unit.ability_used_at = Some(seen.now());
            }
            return;
        }
    };
    unit.assign(task, when);
}
