//! Checks a state from outside, before a match runs on it.

use super::{
    Body, Cause, Course, Enemy, FIRING_DEPTH, Level, Phase, Rules, Ship, Shot, State, TOP_RANK, VIEW_BOUNDS,
    checks::FASTEST_SCROLL,
    geometry::{FARTHEST, travel},
    rules::FASTEST,
    state::{
        Gunner, MOST_ENEMIES, MOST_ENEMY_SHOTS, MOST_ITEMS, MOST_OWN_SHOTS, MOST_RECORDS, MOST_SHIPS,
        MOST_WALLS, MOST_WAVES,
    },
};
use crate::{
    content::{Problem, map::Map},
    math::{CELL, Decimal, Offset},
};

/// The largest health in the rules, against two ships.
const MOST_HEALTH: u32 = 10 * u16::MAX as u32;

fn is_near(offset: Offset) -> bool {
    offset.x.unsigned_abs().max(offset.y.unsigned_abs()) <= 2 * FARTHEST as u32
}

struct Checker<'a> {
    rules: &'a Rules,
    state: &'a State,
}

impl Checker<'_> {
    fn is_step(&self, step: u16) -> bool {
        usize::from(step) < self.state.level.script.len()
    }

    fn is_entry(&self, entry: u32) -> bool {
        (entry as usize) < self.state.level.entries.len()
    }

    fn script(&self) -> bool {
        let State { level, layers, checkpoint, .. } = self.state;
        let scene = if let Phase::Scene { step, .. } = self.state.phase { Some(step) } else { None };
        let shown = [self.state.backdrop, self.state.music, self.state.notice.map(|(step, _)| step), scene];
        let fastest = 3 * travel(Decimal::whole(FASTEST_SCROLL), 1) as u32;
        let speeds = layers.iter().flat_map(|layer| [layer.moved, layer.speed, layer.goal]);
        shown.into_iter().flatten().all(|step| self.is_step(step))
            && !matches!(self.state.phase, Phase::Leaving { age: 1000.. })
            && usize::from(self.state.step.max(checkpoint.1)) <= level.script.len()
            && i32::from(checkpoint.0) * CELL <= level.end
            && (0..=level.end.into()).contains(&layers[2].offset)
            && layers.iter().all(|layer| layer.offset.unsigned_abs() < 1 << 48)
            && speeds.map(i32::unsigned_abs).all(|speed| speed <= fastest)
            && self.state.rank <= TOP_RANK
    }

    /// An entry that is long overdue would enter far outside the view.
    fn entries(&self) -> bool {
        let State { level, kills, waves, next_entry, .. } = self.state;
        let next = level.entries.get(*next_entry as usize);
        kills.len() == level.entries.len()
            && next.is_none_or(|entry| self.state.scroll() - entry.due < VIEW_BOUNDS.max.x)
            && waves.iter().all(|wave| self.is_entry(wave.entry) && is_near(wave.at))
    }

    fn body(&self, body: &Body) -> bool {
        let is_on_course = match body.course {
            Course::Anchored | Course::Carried { .. } => true,
            Course::Pattern(pattern) => pattern.is_in(self.rules),
            Course::Path(path) => usize::from(path) < self.state.level.paths.len(),
            Course::Sent(step) => self.is_step(step),
        };
        is_on_course
            && [body.at, body.moved, body.origin].into_iter().all(is_near)
            && body.look.is_none_or(|step| self.is_step(step))
    }

    fn gunner(&self, gunner: Option<Gunner>) -> bool {
        gunner.is_none_or(|it| {
            usize::from(it.depth) <= FIRING_DEPTH
                && it.frames.iter().all(|frame| frame.firing.is_in(self.rules))
        })
    }

    fn enemy(&self, enemy: &Enemy) -> bool {
        enemy.kind.is_in(self.rules)
            && enemy.id < self.state.next_id
            && (1..=MOST_HEALTH).contains(&enemy.full_health)
            && enemy.health <= enemy.full_health
            && enemy.entry.is_none_or(|entry| self.is_entry(entry))
            && self.body(&enemy.body)
            && self.gunner(enemy.gunner)
    }

    fn shot(&self, shot: &Shot, is_own: bool) -> bool {
        shot.kind.is_in(self.rules)
            && shot.owner.is_some() == is_own
            && shot.owner.is_none_or(|seat| self.state.ship(seat).is_some())
            && is_near(shot.at)
            && is_near(shot.velocity)
            && (0..=Decimal::whole(FASTEST).0).contains(&shot.speed.0)
            && self.gunner(shot.gunner)
    }

    fn ship(&self, ship: &Ship) -> bool {
        ship.weapon.is_in(self.rules)
            && usize::from(ship.power) < self.rules[ship.weapon].levels.len()
            && usize::from(ship.gear) < self.rules.ship.speeds.len()
            && ship.lives.max(ship.bombs) <= self.rules.ship.most_spares
            && is_near(ship.at)
            && is_near(ship.moved)
    }
}

pub fn state(rules: &Rules, map: &Map, state: &State) -> Result<(), Problem> {
    let (check, State { walls, enemies, enemy_shots, own_shots, items, ships, losses, .. }) =
        (Checker { rules, state }, state);
    Problem::unless(*state.level == Level::of(rules, map), "its level is not the map's")?;
    let pools = [
        (walls.len(), MOST_WALLS),
        (enemies.len(), MOST_ENEMIES),
        (enemy_shots.len(), MOST_ENEMY_SHOTS),
        (own_shots.len(), MOST_OWN_SHOTS),
        (items.len(), MOST_ITEMS),
        (state.waves.len(), MOST_WAVES),
        (losses.len().max(state.lives_given.len()), MOST_RECORDS),
    ];
    Problem::unless(pools.iter().all(|(count, most)| count <= most), "a pool holds too much")?;
    Problem::unless(check.script(), "its scroll or script is out of range")?;
    Problem::unless(check.entries(), "its waves are not the level's")?;
    let are_seated = (1..=MOST_SHIPS).contains(&ships.len())
        && ships.is_sorted_by(|one, next| one.seat < next.seat)
        && ships.iter().all(|ship| ship.seat.index() < map.seats().len());
    Problem::unless(are_seated, "a ship has no seat")?;
    Problem::unless(ships.iter().all(|ship| check.ship(ship)), "a ship is out of range")?;
    let are_sound =
        enemies.is_sorted_by(|one, next| one.id < next.id) && enemies.iter().all(|it| check.enemy(it));
    Problem::unless(are_sound, "an enemy is out of range")?;
    let are_sound = walls.iter().all(|it| it.kind.is_in(rules) && check.body(&it.body))
        && items.iter().all(|it| it.kind.is_in(rules) && check.body(&it.body));
    Problem::unless(are_sound, "a wall or an item is out of range")?;
    let are_sound =
        enemy_shots.iter().all(|it| check.shot(it, false)) && own_shots.iter().all(|it| check.shot(it, true));
    Problem::unless(are_sound, "a shot is out of range")?;
    let has_cause = |cause| match cause {
        Cause::Wall(kind) => kind.is_in(rules),
        Cause::Enemy(kind) => kind.is_in(rules),
        Cause::Shot(kind) => kind.is_in(rules),
    };
    let are_sound = losses.iter().all(|loss| has_cause(loss.cause) && loss.column.unsigned_abs() < 1 << 16);
    Problem::unless(are_sound, "a loss is out of range")
}
