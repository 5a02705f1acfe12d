//! Enemies move, go through their phases, and fire.

use super::{World, gunnery::Muzzle};
use crate::games::starfighter::{Course, Enemy, Event, Thing, VIEW_BOUNDS, state::Gunner};

impl World<'_> {
    /// One that another launches first moves on the next tick.
    pub(super) fn step_enemies(&mut self) {
        for index in 0..self.state.enemies.len() {
            let mut enemy = self.state.enemies[index];
            if enemy.health == 0 {
                continue;
            }
            self.begin_phase(&mut enemy);
            enemy.body = self.advanced(enemy.body);
            enemy.flash_ticks = enemy.flash_ticks.saturating_sub(1);
            let has_left = match enemy.body.course {
                Course::Carried { by, .. } => self.state.enemy(by).is_none_or(|carrier| carrier.health == 0),
                _ => enemy.body.has_left(self.rules.reach(Thing::Enemy(enemy.kind))),
            };
            if has_left {
                enemy.health = 0;
            } else if VIEW_BOUNDS.contains(enemy.body.at) {
                self.open_fire(&mut enemy);
            }
            self.state.enemies[index] = enemy;
        }
    }

    fn begin_phase(&mut self, enemy: &mut Enemy) {
        let Some(phase) = self.rules[enemy.kind].phases.get(usize::from(enemy.phases)) else { return };
        if enemy.is_above(phase.at_percent) || self.state.is_guarded(self.rules, enemy) {
            return;
        }
        enemy.phases += 1;
        if let Some(pattern) = &phase.pattern {
            enemy.body.take_course(Course::Pattern(pattern.id));
        }
        let gunner = phase.firing.as_ref().map(|firing| Gunner::new(firing.id, enemy.body.heading));
        enemy.gunner = gunner.or(enemy.gunner);
        self.events.push(Event::Enraged { at: enemy.body.at });
    }

    /// It is sealed while nobody could dodge its shots.
    pub(super) fn muzzle_of(&self, Enemy { kind, body, .. }: &Enemy) -> Muzzle {
        let is_of_boss = self.rules[*kind].is_boss || matches!(body.course, Course::Carried { .. });
        let closest = i64::from(self.rules.rank.point_blank.units()).pow(2);
        let is_too_near = |ship| !is_of_boss && (body.at - ship).length_squared() < closest;
        let is_sealed = self.state.nearest_ship(body.at).is_none_or(is_too_near);
        Muzzle { at: body.at, heading: body.heading, mirror: body.mirror, owner: None, is_sealed }
    }

    fn open_fire(&mut self, enemy: &mut Enemy) {
        let muzzle = self.muzzle_of(enemy);
        let Some(gunner) = &mut enemy.gunner else { return };
        if gunner.is_at_end(self.rules) {
            *gunner = Gunner::new(gunner.frames[0].firing, gunner.last);
        }
        self.run_gunner(gunner, muzzle, None);
    }
}

impl Enemy {
    pub fn is_above(&self, health_percent: u8) -> bool {
        u64::from(self.health) * 100 > u64::from(self.full_health) * u64::from(health_percent)
    }
}
