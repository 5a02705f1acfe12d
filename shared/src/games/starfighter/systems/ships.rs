//! Ships collect items, fly, fire, are lost, and return.

use super::{World, admit, gunnery::Muzzle};
use crate::{
    games::starfighter::{
        Bearing, Body, Bounds, Cause, Event, Gift, Item, Keys, Loss, Mirror, Outline, Phase, Rules, Ship,
        Status, Thing, VIEW, VIEW_BOUNDS,
        geometry::{FARTHEST, travel},
        state::MOST_RECORDS,
    },
    math::{CELL, Offset},
};

const ENTRY_X: i32 = 5 * CELL;
/// The cosine of 45 degrees, in 1,024ths.
const SLANT: i32 = 724;

impl Ship {
    /// Takes the keys that are now held.
    pub fn hold(&mut self, keys: Keys) {
        (self.tapped, self.held) = (self.tapped | keys.without(self.held), keys);
    }

    /// How far these keys move it in a tick, away from the edges.
    pub fn velocity(&self, rules: &Rules, keys: Keys) -> Offset {
        let (way, speed) = (keys.way(), travel(rules.ship.speeds[usize::from(self.gear)], 1));
        way.scaled(if way.x != 0 && way.y != 0 { speed * SLANT / 1024 } else { speed }, 1)
    }

    /// The nearest place that a ship can fly to.
    pub fn kept_in_view(Offset { x, y }: Offset) -> Offset {
        Offset {
            x: x.clamp(CELL, VIEW_BOUNDS.max.x - CELL),
            y: y.clamp(CELL / 2, VIEW_BOUNDS.max.y - CELL / 2),
        }
    }

    /// As it will be after some ticks, each with its orders, if nothing else happens to it.
    pub fn foreseen(mut self, rules: &Rules, forecast: &[Vec<Keys>]) -> Self {
        for orders in forecast {
            orders.iter().for_each(|&keys| self.hold(keys));
            self.fly(rules);
        }
        self
    }

    /// One tick of its own motion. It gives the keys that went down.
    fn fly(&mut self, rules: &Rules) -> Keys {
        let at = Self::kept_in_view(self.at + self.velocity(rules, self.held | self.tapped));
        (self.moved, self.at) = (at - self.at, at);
        std::mem::take(&mut self.tapped)
    }
}

impl World<'_> {
    pub(super) fn step_items(&mut self) {
        let reach = i64::from(self.rules.ship.reach.units()).pow(2);
        for index in (0..self.state.items.len()).rev() {
            let item = Item { body: self.advanced(self.state.items[index].body), ..self.state.items[index] };
            self.state.items[index] = item;
            let distance = |ship: &Ship| (ship.at - item.body.at).length_squared();
            let near =
                self.state.ships.iter_mut().filter(|it| it.status == Status::Flying && distance(it) <= reach);
            if let Some(ship) = near.min_by_key(|ship| distance(ship)) {
                give(self.rules, ship, &item);
                self.events.push(Event::Collected { seat: ship.seat, item: item.kind, at: item.body.at });
            } else if !item.body.has_left(self.rules.reach(Thing::Item(item.kind))) {
                continue;
            }
            self.state.items.remove(index);
        }
    }

    pub(super) fn step_ships(&mut self) {
        for index in 0..self.state.ships.len() {
            let ship = &mut self.state.ships[index];
            match (ship.status, self.state.phase) {
                (Status::Flying, Phase::Leaving { age }) => {
                    ship.moved = Offset { x: (age as i32 - 30).max(0).pow(2) / 8, y: 0 };
                    ship.at.x = (ship.at.x + ship.moved.x).min(FARTHEST / 2);
                }
                (Status::Flying, Phase::Flying) => self.pilot(index),
                (Status::Down(ticks), _) => {
                    (ship.status, ship.tapped) = (Status::Down(ticks.saturating_add(1)), Keys::NONE);
                }
                _ => {}
            }
        }
        if self.state.phase == Phase::Flying {
            self.bring_back();
        }
    }

    fn pilot(&mut self, index: usize) {
        let ship = &mut self.state.ships[index];
        let (tapped, seat, at) = (ship.fly(self.rules), ship.seat, ship.at);
        self.events.extend((ship.shield_ticks == 1).then_some(Event::ShieldDown { seat }));
        ship.shield_ticks = ship.shield_ticks.saturating_sub(1);
        ship.reload_ticks = ship.reload_ticks.saturating_sub(1);
        let levels = &self.rules[ship.weapon].levels;
        let level = &levels[usize::from(ship.power).min(levels.len() - 1)];
        let wants_shot = tapped.has(Keys::FIRE) || (ship.held.has(Keys::FIRE) && ship.reload_ticks == 0);
        let in_view = self.state.own_shots.iter().filter(|shot| shot.owner == Some(seat));
        if wants_shot && in_view.count() < level.most_shots.into() {
            ship.reload_ticks = self.rules[ship.weapon].delay_ticks;
            self.events.push(Event::Fired { seat, weapon: ship.weapon, at });
            let (heading, mirror) = (Bearing::EAST, Mirror::default());
            self.fire_once(
                level.firing.id,
                Muzzle { at, heading, mirror, owner: Some(seat), is_sealed: false },
            );
        }
        let ship = &mut self.state.ships[index];
        if tapped.has(Keys::BOMB) && ship.bombs > 0 {
            ship.bombs -= 1;
            ship.shield_ticks = ship.shield_ticks.max(self.rules.ship.bomb_shield_ticks);
            self.events.push(Event::Bombed { seat, at });
            self.explode_bomb(seat);
        }
        if let Some(cause) = self.obstacle_at(at) {
            self.hit_ship(index, cause);
        }
    }

    fn obstacle_at(&self, at: Offset) -> Option<Cause> {
        let meets = |outline: &Outline, body: &Body| {
            self.rules.ship.outline.overlaps(outline, body.at - at, body.mirror.x)
        };
        let wall = self.state.walls.iter().find(|it| meets(&self.rules[it.kind].outline, &it.body));
        let enemy = || {
            self.state
                .enemies
                .iter()
                .find(|it| it.health > 0 && meets(&self.rules[it.kind].outline, &it.body))
        };
        wall.map(|it| Cause::Wall(it.kind)).or_else(|| enemy().map(|it| Cause::Enemy(it.kind)))
    }

    /// False if the ship comes to no harm.
    pub fn hit_ship(&mut self, index: usize, cause: Cause) -> bool {
        let (scroll, ship) = (self.state.scroll(), &mut self.state.ships[index]);
        if ship.shield_ticks > 0 || self.is_harmless || self.state.phase != Phase::Flying {
            return false;
        }
        (ship.status, ship.lives) = (Status::Down(0), ship.lives.saturating_sub(1));
        (ship.power, ship.gear) = (ship.power.saturating_sub(1), ship.gear.saturating_sub(1));
        self.events.push(Event::Lost { seat: ship.seat, at: ship.at });
        let loss = Loss { seat: ship.seat, column: (scroll + ship.at.x) / CELL, cause };
        admit(&mut self.state.losses, MOST_RECORDS, loss);
        true
    }

    /// A lost ship rejoins its partner. With none in flight, the level goes back to its checkpoint.
    pub fn bring_back(&mut self) {
        let is_due =
            |ship: &Ship| matches!(ship.status, Status::Down(ticks) if ticks >= self.rules.ship.return_ticks);
        let ships = &mut self.state.ships;
        ships
            .iter_mut()
            .filter(|ship| is_due(ship) && ship.lives == 0)
            .for_each(|ship| ship.status = Status::Out);
        if ships.iter().all(|ship| matches!(ship.status, Status::Out | Status::Left)) {
            self.state.phase = Phase::Lost;
            return;
        } else if ships.iter().all(|ship| ship.status != Status::Flying) {
            if ships.iter().any(|ship| matches!(ship.status, Status::Down(_)) && !is_due(ship)) {
                return;
            }
            self.seek(self.state.checkpoint.0, self.state.checkpoint.1);
            self.events.push(Event::Rewound);
        }
        for index in 0..self.state.ships.len() {
            if is_due(&self.state.ships[index]) {
                self.launch(index);
                self.events.push(Event::Returned { seat: self.state.ships[index].seat });
            }
        }
    }

    /// Puts a ship in the row nearest to its usual one that has no wall just ahead.
    pub fn launch(&mut self, index: usize) {
        let usual =
            VIEW_BOUNDS.max.y / 2 + (4 * index as i32 - 2 * (self.state.ships.len() as i32 - 1)) * CELL;
        let is_blocked = |y: i32| {
            let lane = Bounds::between(Offset { x: ENTRY_X, y }, Offset { x: 2 * ENTRY_X, y }).grown(CELL);
            self.state
                .walls
                .iter()
                .any(|wall| wall.body.bounds(&self.rules[wall.kind].outline).overlaps(lane))
        };
        let rows = (1..2 * VIEW.height).map(|half| half * CELL / 2);
        let y = rows.min_by_key(|&y| (is_blocked(y), (y - usual).abs())).unwrap_or(usual);
        let (ship, rules) = (&mut self.state.ships[index], &self.rules.ship);
        (ship.status, ship.at, ship.moved) = (Status::Flying, Offset { x: ENTRY_X, y }, Offset::ZERO);
        (ship.shield_ticks, ship.bombs, ship.reload_ticks) =
            (rules.grace_ticks, ship.bombs.max(rules.bombs), 0);
    }
}

fn give(rules: &Rules, ship: &mut Ship, item: &Item) {
    let more = |count: u8, most: usize| count.saturating_add(1).min(most as u8);
    ship.score = ship.score.saturating_add(rules[item.kind].points);
    match &rules[item.kind].gift {
        Gift::Weapon(weapon) => {
            (ship.weapon, ship.power) = (weapon.id, more(ship.power, rules[weapon.id].levels.len() - 1));
        }
        Gift::Shield(ticks) => ship.shield_ticks = ship.shield_ticks.max(*ticks),
        Gift::Speed => ship.gear = more(ship.gear, rules.ship.speeds.len() - 1),
        Gift::Bomb => ship.bombs = more(ship.bombs, rules.ship.most_spares.into()),
        Gift::Life => ship.lives = more(ship.lives, rules.ship.most_spares.into()),
    }
}
