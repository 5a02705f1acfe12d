//! Refuses rules with numbers that a match could not run with.

use std::ops::RangeInclusive;

use super::{Act, EnemyRules, Movement, PatternRules, Rules, ShipRules};
use crate::{
    content::{Problem, limits, link::Entry},
    games::starfighter::{Outline, VIEW, state::MOST_OWN_SHOTS},
    math::{CELL, Decimal, Point},
};

/// In cells a second.
pub const FASTEST: i32 = 600;
const SOME: RangeInclusive<i32> = 1..=u16::MAX as i32;
const POINTS: RangeInclusive<i32> = 0..=1_000_000;
const REACH: i32 = 16;
const MOST_ACTS: i32 = 64;

fn decimal(
    entry: &Entry<'_>,
    field: &str,
    value: Decimal,
    range: RangeInclusive<i32>,
) -> Result<(), Problem> {
    let (low, high) = range.into_inner();
    if (Decimal::whole(low)..=Decimal::whole(high)).contains(&value) {
        return Ok(());
    }
    Err(entry.refuse(format!("{field} is {value}, but must be from {low} to {high}")))
}

pub fn check_speed(entry: &Entry<'_>, speed: Decimal) -> Result<(), Problem> {
    decimal(entry, "speed", speed, 0..=FASTEST)
}

pub fn check_point(entry: &Entry<'_>, field: &str, Point(x, y): Point, reach: i32) -> Result<(), Problem> {
    [x, y].into_iter().try_for_each(|it| decimal(entry, field, it, -reach..=reach))
}

pub fn check_waypoints(entry: &Entry<'_>, points: &[Point]) -> Result<(), Problem> {
    entry.number("the number of waypoints", points.len() as i64, 1..=limits::WAYPOINTS as i32)?;
    points.iter().try_for_each(|&point| check_point(entry, "a waypoint's coordinate", point, 2 * VIEW.width))
}

fn outline(entry: &Entry<'_>, outline: &Outline) -> Result<(), Problem> {
    entry.number(
        "the number of corners",
        outline.corners().len() as i64,
        3..=Outline::MOST_CORNERS as i32,
    )?;
    entry.number("the outline's reach in cells", (outline.bounds().reach() + CELL - 1) / CELL, 0..=REACH)
}

fn ship(ship: &ShipRules) -> Result<(), Problem> {
    let entry = &Entry("ship");
    outline(entry, &ship.outline)?;
    entry.number("the number of speeds", ship.speeds.len() as i64, 1..=8)?;
    ship.speeds.iter().try_for_each(|&speed| decimal(entry, "a speed", speed, 1..=30))?;
    entry.number("most_spares", ship.most_spares, 1..=99)?;
    entry.number("lives", ship.lives, 1..=ship.most_spares.into())?;
    entry.number("bombs", ship.bombs, 0..=ship.most_spares.into())?;
    decimal(entry, "reach", ship.reach, 0..=REACH)?;
    entry.number("spare_points", ship.spare_points, POINTS)
}

fn pattern(pattern: &PatternRules) -> Result<(), Problem> {
    let entry = &Entry(&pattern.name);
    pattern.then.iter().try_for_each(|it| entry.number("after_ticks", it.after_ticks, SOME))?;
    let speed = match &pattern.movement {
        Movement::Straight { speed, .. } | Movement::Dash { speed } => speed,
        Movement::Wave { speed, height, period_ticks } => {
            decimal(entry, "height", *height, -REACH..=REACH)?;
            entry.number("period_ticks", *period_ticks, SOME).map(|()| speed)?
        }
        Movement::Path { speed, points } => check_waypoints(entry, points.waypoints()).map(|()| speed)?,
        Movement::Hold { column, row, speed, sway, period_ticks } => {
            column.iter().try_for_each(|&it| decimal(entry, "column", it, 0..=VIEW.width))?;
            row.iter().try_for_each(|&it| decimal(entry, "row", it, 0..=VIEW.height))?;
            check_point(entry, "sway", *sway, REACH)?;
            entry.number("period_ticks", *period_ticks, SOME).map(|()| speed)?
        }
        Movement::Chase { speed, degrees_per_second } => {
            decimal(entry, "degrees_per_second", *degrees_per_second, 0..=3600).map(|()| speed)?
        }
    };
    check_speed(entry, *speed)
}

fn act(entry: &Entry<'_>, act: &Act) -> Result<(), Problem> {
    let muzzle = |from: &Option<Point>| from.iter().try_for_each(|&it| check_point(entry, "from", it, REACH));
    match act {
        Act::Fire { speed, count, spread, scatter, from, .. } => {
            entry.number("count", *count, SOME)?;
            decimal(entry, "spread", *spread, 0..=360)?;
            decimal(entry, "scatter", *scatter, 0..=180)?;
            muzzle(from).and_then(|()| check_speed(entry, *speed))
        }
        Act::Ring { speed, count, .. } => {
            entry.number("count", *count, SOME).and_then(|()| check_speed(entry, *speed))
        }
        Act::Wait(ticks) | Act::WaitUpTo(ticks) | Act::Turn { ticks, .. } => {
            entry.number("a number of ticks", *ticks, SOME)
        }
        Act::Speed { to, ticks } => {
            entry.number("ticks", *ticks, SOME).and_then(|()| check_speed(entry, *to))
        }
        Act::Repeat { times, .. } => entry.number("times", *times, 1..=u8::MAX.into()),
        Act::Launch { from, .. } => muzzle(from),
        Act::Vanish => Ok(()),
    }
}

impl Rules {
    fn check_enemy(&self, enemy: &EnemyRules) -> Result<(), Problem> {
        let entry = &Entry(&enemy.name);
        entry.number("health", enemy.health, SOME)?;
        entry.number("points", enemy.points, POINTS)?;
        outline(entry, &enemy.outline)?;
        entry.number("the number of parts", enemy.parts.len() as i64, 0..=32)?;
        entry.number("the number of phases", enemy.phases.len() as i64, 0..=16)?;
        for part in &enemy.parts {
            check_point(entry, "a part's place", part.at, REACH)?;
            part.orbit_ticks.into_iter().try_for_each(|ticks| entry.number("orbit_ticks", ticks, SOME))?;
            let own = &self[part.enemy.id];
            if !own.parts.is_empty() {
                return Err(entry.refuse(format!("its part {:?} has parts of its own", own.name)));
            } else if part.guards && own.is_armoured {
                return Err(
                    entry.refuse(format!("its guard {:?} is armoured, so it could never fall", own.name))
                );
            }
        }
        let mut above = 100;
        enemy.phases.iter().try_for_each(|phase| {
            entry.number(
                "at_percent",
                phase.at_percent,
                1..=std::mem::replace(&mut above, phase.at_percent).into(),
            )
        })
    }

    pub(super) fn check_ranges(&self) -> Result<(), Problem> {
        ship(&self.ship)?;
        decimal(&Entry("scroll"), "speed", self.scroll.speed, 1..=60)?;
        let rank = &Entry("rank");
        rank.number("haste_percent", self.rank.haste_percent, 0..=90)?;
        rank.number("co_op_health_percent", self.rank.co_op_health_percent, 100..=1000)?;
        decimal(rank, "point_blank", self.rank.point_blank, 0..=REACH)?;
        for weapon in &self.weapons {
            let entry = Entry(&weapon.name);
            entry.number("delay_ticks", weapon.delay_ticks, SOME)?;
            entry.number("the number of levels", weapon.levels.len() as i64, 1..=8)?;
            let most = MOST_OWN_SHOTS as i32 / 4;
            weapon.levels.iter().try_for_each(|it| entry.number("most_shots", it.most_shots, 1..=most))?;
        }
        self.items.iter().try_for_each(|item| Entry(&item.name).number("points", item.points, POINTS))?;
        self.enemies.iter().try_for_each(|enemy| self.check_enemy(enemy))?;
        self.patterns.iter().try_for_each(pattern)?;
        for firing in &self.firings {
            let entry = Entry(&firing.name);
            entry.number("the number of acts", firing.acts.len() as i64, 1..=MOST_ACTS)?;
            firing.acts.iter().try_for_each(|it| act(&entry, it))?;
        }
        for shot in &self.shots {
            let entry = &Entry(&shot.name);
            decimal(entry, "radius", shot.radius, 0..=4)?;
            let homing = shot.homing.as_ref().map(|it| it.degrees_per_second);
            decimal(entry, "degrees_per_second", homing.unwrap_or_default(), 0..=3600)?;
        }
        self.walls.iter().try_for_each(|wall| {
            let entry = &Entry(&wall.name);
            entry.number("its width", wall.size.width, 1..=VIEW.width)?;
            entry.number("its height", wall.size.height, 1..=VIEW.height)?;
            outline(entry, &wall.outline)
        })
    }
}
