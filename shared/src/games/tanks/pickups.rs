//! Pick-ups: where they appear, and what they give.

use super::{
    Event, Mode, PickUp, Prize, Tanks,
    rules::MOST_HEALTH,
    square::{beyond, block},
    state::{PICKUP_SIDE, count_down},
};
use crate::{
    content::map::Seat,
    math::{Cell, Heading},
    sim::Tick,
};

const WALK_LEGS: u32 = 12;
const LONGEST_LEG: i32 = 20;

impl Tanks {
    pub(super) fn run_pickups(&mut self, now: Tick, events: &mut Vec<Event>) {
        if self.state.freeze.take_if(|(_, left)| count_down(left)).is_some() {
            events.push(Event::Thawed);
        }
        for mut pickup in std::mem::take(&mut self.state.pickups) {
            let (square, prize) = (pickup.square(), pickup.prize);
            let mut on_it =
                self.state.tanks.iter().enumerate().filter(|(_, it)| it.square().overlaps(square));
            if let Some((index, seat)) = on_it.find_map(|(index, tank)| Some((index, tank.seat?))) {
                events.push(Event::PickedUp { prize, seat, at: square.centre });
                self.award(prize, index, seat, events);
            } else if count_down(&mut pickup.left) {
                events.push(Event::Expired { at: square.centre });
            } else {
                self.state.pickups.push(pickup);
            }
        }
        let rules = &self.rules.pickups;
        if now.is_due(rules.interval_ms.ticks(), 0)
            && self.state.pickups.len() < rules.most as usize
            && self.state.random.below(100) < rules.chance_percent
            && let Some(&prize) = self.state.random.pick(&self.state.options.prizes)
            && let Some(cell) = self.place_for_pickup()
        {
            let pickup = PickUp { cell, prize, left: self.rules.pickups.stay_ms.ticks() };
            events.push(Event::Offered { prize, at: pickup.square().centre });
            self.state.pickups.push(pickup);
        }
    }

    /// The end of a random walk from a player's tank, so that one can be reached.
    fn place_for_pickup(&mut self) -> Option<Cell> {
        let state = &mut self.state;
        let players = state.tanks.iter().filter(|tank| tank.seat.is_some());
        let starts: Vec<_> = players.map(|tank| (tank.cell, i32::from(tank.size))).collect();
        let (mut cell, size) = *state.random.pick(&starts)?;
        let mut found = None;
        for _ in 0..WALK_LEGS {
            let way = *state.random.pick(&Heading::ALL)?;
            for _ in 0..state.random.between(1, LONGEST_LEG) {
                if state.has_room(beyond(block(cell, size), way, 1)) {
                    cell = way.ahead(cell, 1);
                }
            }
            let cells = block(cell, PICKUP_SIDE);
            let is_apart = state.pickups.iter().all(|other| !block(other.cell, PICKUP_SIDE).overlaps(cells));
            found = (is_apart && state.is_free(cells, None)).then_some(cell).or(found);
        }
        found
    }

    fn award(&mut self, prize: Prize, index: usize, seat: Seat, events: &mut Vec<Event>) {
        let (rules, tank) = (&self.rules.pickups, &mut self.state.tanks[index]);
        let versus = (self.state.options.mode == Mode::Versus).then_some(&self.rules.versus);
        match prize {
            Prize::Speed => tank.boosts.speed = rules.speed_ms.ticks(),
            Prize::Reload => tank.boosts.reload = rules.reload_ms.ticks(),
            Prize::Shield => tank.boosts.shield = rules.shield_ms.ticks(),
            Prize::Health => tank.health = (tank.health + rules.health).min(MOST_HEALTH),
            Prize::Freeze => {
                self.state.freeze =
                    Some((tank.side, versus.map_or(rules.freeze_ms, |it| it.freeze_ms).ticks()));
            }
            Prize::Bomb => {
                let (side, from) = (tank.side, tank.square().centre);
                let damage = versus.map_or(MOST_HEALTH, |it| it.bomb_damage);
                let foes = self.state.tanks.iter().enumerate().filter(|(_, tank)| tank.side != side);
                let mut victims: Vec<_> = foes.map(|(index, tank)| (index, tank.square().centre)).collect();
                victims.sort_by_key(|&(_, at)| from.drive_to(at));
                victims.truncate(rules.bomb_victims as usize);
                // From the back, since one that is destroyed leaves the list.
                victims.sort_by_key(|&(index, _)| std::cmp::Reverse(index));
                victims
                    .into_iter()
                    .for_each(|(index, at)| self.damage(index, damage, Some(seat), at, events));
            }
        }
    }
}
