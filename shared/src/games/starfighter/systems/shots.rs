//! Moves the shots, and finds what each one meets first.

use super::{World, gunnery::Muzzle};
use crate::{
    games::starfighter::{
        Bearing, Bounds, Cause, Event, Shot, Status, Sweep, TICKS_PER_SECOND, VIEW, VIEW_BOUNDS,
        geometry::travel, rules::FASTEST,
    },
    math::{CELL, Decimal},
};

const LONGEST_LIFE_TICKS: u16 = 30 * TICKS_PER_SECOND as u16;
/// The age of a shot that goes at the end of this tick's pass.
const SPENT: u16 = u16::MAX;

/// For each column and row of the view, a bit for each wall whose box reaches into it.
struct WallIndex {
    columns: [u128; VIEW.width as usize],
    rows: [u128; VIEW.height as usize],
}

impl WallIndex {
    fn span<const CELLS: usize>(min: i32, max: i32) -> std::ops::Range<usize> {
        let cell = |units: i32| (units / CELL).clamp(0, CELLS as i32 - 1) as usize;
        cell(min)..cell(max) + 1
    }

    fn of(world: &World<'_>) -> Self {
        fn mark<const CELLS: usize>(line: &mut [u128; CELLS], min: i32, max: i32, wall: usize) {
            line[WallIndex::span::<CELLS>(min, max)].iter_mut().for_each(|bits| *bits |= 1 << wall);
        }
        let mut index = Self { columns: [0; _], rows: [0; _] };
        for (place, wall) in world.state.walls.iter().enumerate() {
            let now = wall.body.bounds(&world.rules[wall.kind].outline);
            let Bounds { min, max } = now.union(now.shifted(-wall.body.moved));
            mark(&mut index.columns, min.x, max.x, place);
            mark(&mut index.rows, min.y, max.y, place);
        }
        index
    }

    fn near(&self, Bounds { min, max }: Bounds) -> impl Iterator<Item = usize> {
        fn any<const CELLS: usize>(line: &[u128; CELLS], min: i32, max: i32) -> u128 {
            line[WallIndex::span::<CELLS>(min, max)].iter().fold(0, |all, bits| all | bits)
        }
        let mut bits = any(&self.rows, min.y, max.y) & any(&self.columns, min.x, max.x);
        std::iter::from_fn(move || {
            let wall = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
            Some(wall)
        })
    }
}

impl World<'_> {
    pub(super) fn shots_mut(&mut self, are_own: bool) -> &mut Vec<Shot> {
        if are_own { &mut self.state.own_shots } else { &mut self.state.enemy_shots }
    }

    /// A shot that another fires first moves on the next tick.
    pub(super) fn step_shots(&mut self) {
        let walls = WallIndex::of(self);
        for are_own in [false, true] {
            for index in 0..self.shots_mut(are_own).len() {
                let mut shot = self.shots_mut(are_own)[index];
                if !(self.steer(&mut shot) && self.fly(&mut shot, &walls)) {
                    shot.age = SPENT;
                }
                self.shots_mut(are_own)[index] = shot;
            }
            self.shots_mut(are_own).retain(|shot| shot.age != SPENT);
        }
    }

    /// False if the shot has ended.
    fn steer(&mut self, shot: &mut Shot) -> bool {
        if let Some(mut gunner) = shot.gunner {
            let Shot { at, heading, mirror, owner, .. } = *shot;
            if !self.run_gunner(
                &mut gunner,
                Muzzle { at, heading, mirror, owner, is_sealed: false },
                Some(shot),
            ) {
                return false;
            }
            shot.gunner = Some(gunner).filter(|it| it.depth > 0);
        }
        let before = (shot.heading, shot.speed);
        if let (steps, ticks @ 1..) = shot.turning {
            (shot.heading, shot.turning.1) = (shot.heading.turned(steps), ticks - 1);
        }
        if let (gain, ticks @ 1..) = shot.gaining {
            shot.speed.0 = shot.speed.0.saturating_add(gain).clamp(0, Decimal::whole(FASTEST).0);
            shot.gaining.1 = ticks - 1;
        }
        if let Some(homing) = self.rules[shot.kind].homing.as_ref().filter(|it| shot.age < it.ticks)
            && let Some(target) = self.target(shot.at, shot.owner)
        {
            let rate = Bearing::steps(homing.degrees_per_second) / TICKS_PER_SECOND as i32;
            shot.heading = shot.heading.turned_towards(Bearing::of(target - shot.at), rate);
        }
        if (shot.heading, shot.speed) != before {
            shot.velocity = shot.heading.offset(travel(shot.speed.decimal(), 1));
        }
        shot.age < LONGEST_LIFE_TICKS
    }

    /// False if the shot has ended.
    fn fly(&mut self, shot: &mut Shot, walls: &WallIndex) -> bool {
        let radius = self.rules[shot.kind].radius.units();
        let sweep = Sweep { from: shot.at, to: shot.at + shot.velocity, radius };
        (shot.at, shot.age) = (sweep.to, shot.age + 1);
        // Only its middle counts against walls, so that a gun on a wall can fire along it.
        let line = Sweep { radius: 0, ..sweep };
        let touch = |index: usize| {
            let wall = &self.state.walls[index];
            self.rules[wall.kind].outline.first_touch(wall.body.seen(line))
        };
        let wall = walls.near(line.bounds()).filter_map(touch).min();
        let parts = wall.unwrap_or(Sweep::PARTS);
        let goes_on = match shot.owner {
            Some(seat) => self.strike_enemies(shot, seat, sweep, parts),
            None => !self.strike_ship(shot, sweep, parts),
        };
        if goes_on && wall.is_some() && shot.owner.is_some() {
            self.note_shot(Event::Deflected { at: sweep.cut(parts).to });
        }
        let margin = if shot.owner.is_some() { CELL / 2 } else { 2 * CELL };
        goes_on && wall.is_none() && VIEW_BOUNDS.grown(margin).contains(shot.at)
    }

    /// Whether the shot met a ship within the first `parts` of its sweep.
    fn strike_ship(&mut self, shot: &Shot, sweep: Sweep, parts: i32) -> bool {
        let outline = &self.rules.ship.outline;
        let struck = self.state.ships.iter().position(|ship| {
            let seen = Sweep { from: sweep.from + ship.moved - ship.at, to: sweep.to - ship.at, ..sweep };
            ship.status == Status::Flying && outline.first_touch(seen).is_some_and(|it| it <= parts)
        });
        if struck.is_some_and(|ship| !self.hit_ship(ship, Cause::Shot(shot.kind))) {
            self.note_shot(Event::Absorbed { at: shot.at });
        }
        struck.is_some()
    }

    /// Takes every enemy shot out of play.
    pub(super) fn clear_enemy_shots(&mut self) {
        for index in 0..self.state.enemy_shots.len().min(super::MOST_SHOT_EVENTS / 2) {
            let at = self.state.enemy_shots[index].at;
            self.note_shot(Event::Absorbed { at });
        }
        self.state.enemy_shots.clear();
    }
}
