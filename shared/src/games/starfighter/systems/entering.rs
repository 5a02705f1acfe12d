//! Brings the level's objects into the view, and takes the level to a checkpoint.

use super::{World, admit};
use crate::{
    content::map::mission::{Deed, Layer},
    games::starfighter::{
        Body, Course, Enemy, EnemyKind, Entry, Gift, Item, ItemKind, Mirror, Scroll, Thing, Wall,
        state::{Gunner, MOST_ENEMIES, MOST_ITEMS, MOST_RECORDS, MOST_WALLS, MOST_WAVES, Wave},
    },
    math::{CELL, Offset},
};

/// When a level starts or goes back, no enemy or item is put nearer to the left edge than this.
pub const CLEAR_CELLS: i32 = 14;

impl World<'_> {
    /// Empties the view and fills it as it is at `column`, with `step` as the script's next.
    pub fn seek(&mut self, column: u16, step: u16) {
        let state = &mut *self.state;
        state.walls.clear();
        state.enemies.clear();
        state.enemy_shots.clear();
        state.own_shots.clear();
        state.items.clear();
        state.waves.clear();
        state.kills.fill(0);
        (state.step, state.checkpoint, state.halted_ticks, state.next_entry) = (step, (column, step), 0, 0);
        (state.backdrop, state.music, state.notice) = (None, None, None);
        self.set_scroll(Layer::All, self.rules.scroll.speed);
        for (index, earlier) in (0..step).zip(&self.level.script) {
            if matches!(
                earlier.does,
                Deed::Backdrop(_) | Deed::Music(_) | Deed::StopMusic | Deed::Scroll { .. }
            ) {
                self.perform(index);
            }
        }
        let shares = [self.rules.scroll.far_percent, self.rules.scroll.near_percent, 100];
        for (layer, percent) in self.state.layers.iter_mut().zip(shares) {
            let offset = i64::from(column) * i64::from(CELL) * i64::from(percent) / 100;
            *layer = Scroll { offset, moved: 0, speed: layer.goal, goal: layer.goal };
        }
        self.enter_due(true);
    }

    /// Lets in the objects that the scroll has reached, and the next of each wave.
    pub(super) fn enter_due(&mut self, is_seeking: bool) {
        for index in 0..self.state.waves.len() {
            let wave = &mut self.state.waves[index];
            wave.wait_ticks = wave.wait_ticks.saturating_sub(1);
            let entry = &self.level.entries[wave.entry as usize];
            if wave.wait_ticks == 0 {
                (wave.to_come, wave.wait_ticks) = (wave.to_come.saturating_sub(1), entry.gap_ticks);
                let Wave { entry: index, at, .. } = *wave;
                self.enter(index, entry, at, true);
            }
        }
        self.state.waves.retain(|wave| wave.to_come > 0);
        let scroll = self.state.scroll();
        while let Some(entry) =
            self.level.entries.get(self.state.next_entry as usize).filter(|it| it.due <= scroll)
        {
            let index = self.state.next_entry;
            self.state.next_entry += 1;
            // This tick's scroll has yet to carry it along.
            let late = if entry.is_in_line { scroll - self.state.layers[2].moved - entry.due } else { 0 };
            let at = Offset { x: entry.at.x - late, ..entry.at };
            let is_wanted = match entry.thing {
                Thing::Wall(_) => at.x > -self.rules.reach(entry.thing),
                _ => !is_seeking || (entry.is_in_line && at.x >= CLEAR_CELLS * CELL),
            };
            if is_wanted {
                self.enter(index, entry, at, false);
                // Those that follow come from the edge, even if the first was put in the view.
                let at = if is_seeking { entry.at } else { at };
                let wave = Wave { entry: index, at, to_come: entry.count - 1, wait_ticks: entry.gap_ticks };
                if wave.to_come > 0 {
                    admit(&mut self.state.waves, MOST_WAVES, wave);
                }
            }
        }
    }

    fn enter(&mut self, index: u32, entry: &Entry, at: Offset, is_follower: bool) {
        let body = Body::new(at, entry.course, entry.mirror, entry.group);
        match entry.thing {
            Thing::Enemy(kind) => {
                let follower = self.rules[kind].followers.as_ref().filter(|_| is_follower);
                self.add_enemy(follower.map_or(kind, |link| link.id), body, Some(index));
            }
            Thing::Item(kind) if !self.may_give(index, kind) => {}
            thing => self.add(thing, body),
        }
    }

    pub fn add(&mut self, thing: Thing, body: Body) {
        match thing {
            Thing::Enemy(kind) => self.add_enemy(kind, body, None),
            Thing::Item(kind) => _ = admit(&mut self.state.items, MOST_ITEMS, Item { kind, body }),
            Thing::Wall(kind) => _ = admit(&mut self.state.walls, MOST_WALLS, Wall { kind, body }),
        }
    }

    /// Adds an enemy with all its parts, or nothing.
    pub(super) fn add_enemy(&mut self, kind: EnemyKind, body: Body, entry: Option<u32>) {
        let (rules, id) = (&self.rules[kind], self.state.next_id);
        let count = 1 + rules.parts.len();
        let Some(next_id) = id.checked_add(count as u32) else { return };
        if self.state.enemies.len() + count > MOST_ENEMIES {
            return;
        }
        self.state.next_id = next_id;
        let is_tougher = rules.is_boss && self.state.ships.len() > 1;
        let percent = if is_tougher { self.rules.rank.co_op_health_percent.into() } else { 100 };
        let new = |id, kind: EnemyKind, body: Body| {
            let health = u32::from(self.rules[kind].health) * percent / 100;
            let gunner = self.rules[kind].firing.as_ref().map(|link| Gunner::new(link.id, body.heading));
            Enemy {
                id,
                kind,
                body,
                health,
                full_health: health,
                phases: 0,
                flash_ticks: 0,
                gunner,
                entry: None,
            }
        };
        let mut enemy = Enemy { entry, ..new(id, kind, body) };
        if let Some(entry) = entry.map(|index| &self.level.entries[index as usize]) {
            enemy.health = (enemy.health * u32::from(entry.health_percent)).div_ceil(100);
            enemy.gunner = entry.firing.map_or(enemy.gunner, |it| it.map(|it| Gunner::new(it, body.heading)));
        }
        self.state.enemies.push(enemy);
        for (part, mount) in (0..).zip(&rules.parts) {
            // A part below the middle fires as the reflection of one above it would.
            let mirror = Mirror { y: mount.at.1.0 > 0, ..body.mirror };
            let at = body.at + body.faced(mount.at.offset());
            let body = Body::new(at, Course::Carried { by: id, part }, mirror, None);
            self.state.enemies.push(new(id + 1 + u32::from(part), mount.enemy.id, body));
        }
    }

    /// The last of a wave leaves its item.
    pub(super) fn count_kill(&mut self, index: u32, at: Offset) {
        let (entry, kills) = (&self.level.entries[index as usize], &mut self.state.kills[index as usize]);
        *kills = kills.saturating_add(1);
        if *kills == entry.count
            && let Some(item) = entry.drops.filter(|&item| self.may_give(index, item))
        {
            self.drop_item(item, at);
        }
    }

    pub(super) fn drop_item(&mut self, kind: ItemKind, at: Offset) {
        let course = Course::Pattern(self.rules[kind].pattern.id);
        self.add(Thing::Item(kind), Body::new(at, course, Mirror::default(), None));
    }

    /// An extra life comes only once, or going back for it would make a level endless.
    fn may_give(&mut self, entry: u32, item: ItemKind) -> bool {
        let given = &mut self.state.lives_given;
        !matches!(self.rules[item].gift, Gift::Life)
            || (!given.contains(&entry) && admit(given, MOST_RECORDS, entry))
    }
}
