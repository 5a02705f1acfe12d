//! What the ships' shots and bombs do to enemies.

use super::World;
use crate::{
    content::map::Seat,
    games::starfighter::{Course, Enemy, Event, Rules, Shot, State, Sweep, VIEW_BOUNDS},
};

const FLASH_TICKS: u8 = 4;

impl State {
    /// Whether a part still keeps it from harm.
    pub fn is_guarded(&self, rules: &Rules, enemy: &Enemy) -> bool {
        let parts = &rules[enemy.kind].parts;
        !parts.is_empty()
            && self.parts_of(enemy.id).any(|(part, _)| parts.get(part).is_some_and(|it| it.guards))
    }

    pub fn is_immune(&self, rules: &Rules, enemy: &Enemy) -> bool {
        rules[enemy.kind].is_armoured || self.is_guarded(rules, enemy)
    }
}

impl World<'_> {
    /// Has a shot meet the first enemy within the first `parts` of its sweep. False if that ends it.
    pub(super) fn strike_enemies(&mut self, shot: &mut Shot, seat: Seat, sweep: Sweep, parts: i32) -> bool {
        let (pierced, last) = shot.pierced;
        let touch = |(index, enemy): (usize, &Enemy)| {
            let is_there = enemy.health > 0 && (pierced == 0 || enemy.id != last);
            let touch = self.rules[enemy.kind].outline.first_touch(enemy.body.seen(sweep));
            touch.filter(|&it| is_there && it <= parts).map(|it| (it, index))
        };
        // Parts are drawn over their carrier, and so come first in a tie.
        let touches = self.state.enemies.iter().enumerate().rev().filter_map(touch);
        let Some((touch, index)) = touches.min_by_key(|&(touch, _)| touch) else { return true };
        let (at, kind) = (sweep.cut(touch).to, &self.rules[shot.kind]);
        if !self.harm(index, kind.damage.unwrap_or(1).into(), seat) {
            self.note_shot(Event::Deflected { at });
            return false;
        }
        self.note_shot(Event::Hit { at });
        shot.pierced = (pierced.saturating_add(1), self.state.enemies[index].id);
        pierced < kind.pierces
    }

    pub(super) fn explode_bomb(&mut self, seat: Seat) {
        for index in 0..self.state.enemies.len() {
            let enemy = &self.state.enemies[index];
            if enemy.health > 0 && enemy.body.bounds(&self.rules[enemy.kind].outline).overlaps(VIEW_BOUNDS) {
                self.harm(index, self.rules.ship.bomb_damage.into(), seat);
            }
        }
        self.clear_enemy_shots();
    }

    /// False if the enemy is immune.
    fn harm(&mut self, index: usize, damage: u32, seat: Seat) -> bool {
        if self.state.is_immune(self.rules, &self.state.enemies[index]) {
            return false;
        }
        let enemy = &mut self.state.enemies[index];
        // It stays dark for a tick between flashes, so that it can be made out under steady fire.
        enemy.flash_ticks = if enemy.flash_ticks == 0 { FLASH_TICKS } else { enemy.flash_ticks };
        enemy.health = enemy.health.saturating_sub(damage);
        if enemy.health == 0 {
            self.destroy(index, Some(seat));
        }
        true
    }

    /// Ends an enemy and its parts, to the credit of any seat that did it.
    pub(super) fn destroy(&mut self, index: usize, seat: Option<Seat>) {
        self.state.enemies[index].health = 0;
        let Enemy { id, kind, body, entry, .. } = self.state.enemies[index];
        let rules = &self.rules[kind];
        let ship = self.state.ships.iter_mut().find(|ship| Some(ship.seat) == seat);
        let points = ship.map_or(0, |ship| {
            (ship.score, ship.kills) =
                (ship.score.saturating_add(rules.points), ship.kills.saturating_add(1));
            rules.points
        });
        self.events.push(Event::Destroyed { kind, at: body.at, points });
        match entry {
            Some(entry) => self.count_kill(entry, body.at),
            None => rules.drops.iter().for_each(|item| self.drop_item(item.id, body.at)),
        }
        if let Some(firing) = &rules.last_firing {
            self.fire_once(firing.id, self.muzzle_of(&self.state.enemies[index]));
        }
        for other in index + 1..self.state.enemies.len() {
            let part = &self.state.enemies[other];
            if part.health > 0 && matches!(part.body.course, Course::Carried { by, .. } if by == id) {
                self.destroy(other, seat);
            }
        }
        if rules.is_boss {
            self.clear_enemy_shots();
        }
    }
}
