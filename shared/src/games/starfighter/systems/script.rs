//! Scrolls the layers, and takes the steps of the level's script.

use super::World;
use crate::{
    content::{
        Name,
        map::mission::{Deed, Layer, Until},
    },
    games::starfighter::{
        Body, Course, Enemy, Event, Group, Keys, Mirror, Phase, Status, Thing,
        geometry::{ticks_in, travel},
        state::Gunner,
    },
    math::{CELL, Decimal},
};

/// A press of fire that was meant for the fight does not skip a scene.
pub const SKIPPABLE_AFTER_TICKS: u32 = 30;
const LEAVING_TICKS: u32 = 150;
/// By how many units a tick a layer's speed changes, each tick.
const EASING: i32 = 2;

/// The objects that a step names.
#[derive(Clone, Copy)]
struct Who(Option<Group>, Option<Thing>);

impl Who {
    fn is(self, thing: Thing, group: Option<Group>) -> bool {
        self.1 == Some(thing) || (group.is_some() && self.0 == group)
    }

    fn is_enemy(self, enemy: &Enemy) -> bool {
        enemy.health > 0 && self.is(Thing::Enemy(enemy.kind), enemy.body.group)
    }
}

impl World<'_> {
    pub(super) fn step_level(&mut self) {
        self.scroll();
        self.enter_due(false);
        if let Some((_, age)) = &mut self.state.notice {
            *age = age.saturating_add(1);
        }
        match self.state.phase {
            Phase::Leaving { age: LEAVING_TICKS.. } => self.state.phase = Phase::Won,
            Phase::Leaving { age } => self.state.phase = Phase::Leaving { age: age + 1 },
            _ => self.run_script(),
        }
    }

    fn scroll(&mut self) {
        let (scroll, coming) = (self.state.scroll(), &self.level.script[self.state.step.into()..]);
        for layer in &mut self.state.layers {
            layer.speed += (layer.goal - layer.speed).clamp(-EASING, EASING);
            layer.moved = layer.speed;
        }
        let walls = &mut self.state.layers[2];
        let reached = coming.iter().take_while(|step| i32::from(step.at) * CELL <= scroll + walls.speed);
        let halt = reached
            .filter(|step| matches!(step.does, Deed::Halt(_)))
            .map(|it| i32::from(it.at) * CELL)
            .next();
        walls.moved = walls.speed.min(halt.unwrap_or(self.level.end).min(self.level.end) - scroll).max(0);
        self.state.layers.iter_mut().for_each(|layer| layer.offset += i64::from(layer.moved));
    }

    fn run_script(&mut self) {
        while let Some(step) = self.level.script.get(usize::from(self.state.step)) {
            if i32::from(step.at) * CELL > self.state.scroll() || self.state.phase != Phase::Flying {
                return;
            } else if matches!(&step.does, Deed::Halt(until) if !self.holds(until)) {
                self.state.halted_ticks = self.state.halted_ticks.saturating_add(1);
                return;
            }
            self.events.push(Event::Step(self.state.step));
            (self.state.step, self.state.halted_ticks) = (self.state.step + 1, 0);
            self.perform(self.state.step - 1);
        }
        if self.state.scroll() >= self.level.end && self.state.phase == Phase::Flying {
            self.clear_level();
        }
    }

    fn clear_level(&mut self) {
        let rules = &self.rules.ship;
        for ship in self.state.ships.iter_mut().filter(|ship| ship.lives > 0) {
            let spares = u32::from(ship.lives) + u32::from(ship.bombs);
            ship.score = ship.score.saturating_add(spares * rules.spare_points);
        }
        self.clear_enemy_shots();
        self.events.push(Event::Cleared);
        // An ending has shown the ships leave already.
        let has_ending =
            matches!(self.level.script.last(), Some(step) if matches!(step.does, Deed::Scene { .. }));
        self.state.phase = if has_ending { Phase::Won } else { Phase::Leaving { age: 0 } };
    }

    pub(super) fn play_scene(&mut self, step: u16, age: u32) {
        let length = match self.level.script[usize::from(step)].does {
            Deed::Scene { seconds, .. } => ticks_in(seconds),
            _ => 0,
        };
        let has_tap =
            self.state.ships.iter().any(|ship| ship.status != Status::Left && ship.tapped.has(Keys::FIRE));
        self.state.ships.iter_mut().for_each(|ship| ship.tapped = Keys::NONE);
        if age >= length || (has_tap && age >= SKIPPABLE_AFTER_TICKS) {
            self.state.phase = Phase::Flying;
            self.run_script();
        } else {
            self.state.phase = Phase::Scene { step, age: age + 1 };
        }
    }

    /// Destroys what the script is halted for, for a preview that cannot wait any longer.
    pub fn end_halt(&mut self) {
        let who = self.level.script.get(usize::from(self.state.step)).and_then(|step| step.does.who());
        let who = who.map(|name| self.who(name));
        for index in 0..self.state.enemies.len() {
            let enemy = &self.state.enemies[index];
            if who.map_or(enemy.health > 0, |who| who.is_enemy(enemy)) {
                self.destroy(index, None);
            }
        }
        self.state.enemies.retain(|enemy| enemy.health > 0);
    }

    fn who(&self, name: &Name) -> Who {
        Who(self.level.group(name), self.rules.thing_named(name))
    }

    fn holds(&self, until: &Until) -> bool {
        let (enemies, waves) = (&self.state.enemies, &self.state.waves);
        let (name, percent) = match until {
            Until::Seconds(seconds) => return self.state.halted_ticks >= ticks_in(*seconds),
            Until::Clear => return enemies.iter().all(|enemy| enemy.health == 0) && waves.is_empty(),
            Until::Gone(name) => (name, 0),
            Until::Weakened { who, percent } => (who, *percent),
        };
        let (who, mut coming) =
            (self.who(name), waves.iter().map(|it| &self.level.entries[it.entry as usize]));
        !enemies.iter().any(|enemy| who.is_enemy(enemy) && enemy.is_above(percent))
            && !coming.any(|entry| who.is(entry.thing, entry.group))
    }

    pub(super) fn set_scroll(&mut self, layer: Layer, speed: Decimal) {
        let (speed, [far, near, walls]) = (travel(speed, 1), &mut self.state.layers);
        match layer {
            Layer::Far => far.goal = speed,
            Layer::Near => near.goal = speed,
            Layer::Walls => walls.goal = speed,
            Layer::All => {
                far.goal = speed * i32::from(self.rules.scroll.far_percent) / 100;
                near.goal = speed * i32::from(self.rules.scroll.near_percent) / 100;
                walls.goal = speed;
            }
        }
    }

    pub(super) fn perform(&mut self, index: u16) {
        let deed = &self.level.script[usize::from(index)].does;
        match deed {
            Deed::Backdrop(_) => self.state.backdrop = Some(index),
            Deed::Music(_) | Deed::StopMusic => self.state.music = Some(index),
            Deed::Caption(_) | Deed::Warning => self.state.notice = Some((index, 0)),
            Deed::Sound(_) | Deed::StopSound(_) | Deed::Halt(_) => {}
            Deed::Scroll { layer, speed } => self.set_scroll(*layer, *speed),
            Deed::Checkpoint => self.state.checkpoint = (self.level.script[usize::from(index)].at, index + 1),
            Deed::Scene { .. } if index < self.state.scenes_seen => {}
            Deed::Scene { .. } => {
                (self.state.scenes_seen, self.state.phase) =
                    (index + 1, Phase::Scene { step: index, age: 0 });
            }
            Deed::Place { kind, name, at } => {
                let Some(thing) = self.rules.thing_named(kind) else { return };
                let course = self.level.usual_course(self.rules, thing, Some(name));
                self.add(thing, Body::new(at.offset(), course, Mirror::default(), self.level.group(name)));
            }
            Deed::Remove(who) => {
                let who = self.who(who);
                self.state.walls.retain(|it| !who.is(Thing::Wall(it.kind), it.body.group));
                self.state.items.retain(|it| !who.is(Thing::Item(it.kind), it.body.group));
                self.state.enemies.retain(|it| !who.is_enemy(it));
                let entry = |index: u32| &self.level.entries[index as usize];
                self.state.waves.retain(|it| !who.is(entry(it.entry).thing, entry(it.entry).group));
            }
            Deed::Move { who, .. } => self.send(who, Some(Course::Sent(index))),
            Deed::Pattern { who, pattern } => {
                self.send(who, self.rules.pattern_named(pattern).map(Course::Pattern))
            }
            Deed::Follow { who, path } => self.send(who, self.level.path(path)),
            Deed::Sprite { who, .. } => self.change_bodies(who, |body| body.look = Some(index)),
            Deed::Firing { who, .. } | Deed::CeaseFire(who) => {
                let firing = if let Deed::Firing { firing, .. } = deed {
                    self.rules.firing_named(firing)
                } else {
                    None
                };
                let who = self.who(who);
                for enemy in self.state.enemies.iter_mut().filter(|it| who.is_enemy(it)) {
                    enemy.gunner = firing.map(|firing| Gunner::new(firing, enemy.body.heading));
                }
            }
            Deed::Health { who, percent } => self.set_health(self.who(who), *percent),
        }
    }

    fn set_health(&mut self, who: Who, percent: u8) {
        for index in 0..self.state.enemies.len() {
            match &mut self.state.enemies[index] {
                enemy if !who.is_enemy(enemy) => {}
                _ if percent == 0 => self.destroy(index, None),
                enemy => enemy.health = (enemy.full_health * u32::from(percent)).div_ceil(100),
            }
        }
    }

    fn send(&mut self, who: &Name, course: Option<Course>) {
        self.change_bodies(who, |body| course.into_iter().for_each(|course| body.take_course(course)));
    }

    fn change_bodies(&mut self, who: &Name, change: impl Fn(&mut Body)) {
        let who = self.who(who);
        let walls = self.state.walls.iter_mut().map(|it| (Thing::Wall(it.kind), &mut it.body));
        let enemies = self.state.enemies.iter_mut().map(|it| (Thing::Enemy(it.kind), &mut it.body));
        let items = self.state.items.iter_mut().map(|it| (Thing::Item(it.kind), &mut it.body));
        let named = walls.chain(enemies).chain(items).filter(|(thing, body)| who.is(*thing, body.group));
        named.for_each(|(_, body)| change(body));
    }
}
