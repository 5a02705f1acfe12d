//! Moves units: steering, soft collision between them, and sliding along what is solid.
//!
//! Units are discs that push each other apart, so nothing reserves ground and nothing can deadlock.
//! A unit at rest costs no collision work until something touches it.

use super::{
    super::{AbilityEffect, Destination, Side, Sides, Task},
    Sim,
};
use crate::{
    math::{Angle, CELL, Cell, CellRect, Distance, Offset, WorldPos},
    routing::Router,
};

/// Overlap below this is left alone, so that crowds come to rest.
const TOLERATED_OVERLAP: i32 = CELL / 16;
const STRONGEST_PUSH: Distance = Distance(CELL / 8);
/// The most that a unit keeps away from walls, which lets anything through a gap of one cell.
const WALL_MARGIN: i32 = CELL / 3;
/// Bounds the work for one unit in a pile-up.
const MOST_NEIGHBOURS: u32 = 48;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Intent {
    /// Makes way for friends.
    Rest,
    /// Is busy, and hard to shift.
    Stand,
    Go(WorldPos),
}

/// Only bodies on one layer touch.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Layer {
    Ground,
    Air,
    /// In a carrier's clamps, where it touches nothing.
    Carried,
}

pub(super) struct Body {
    /// Where its own drive would take it.
    next: WorldPos,
    drive: Offset,
    push: Offset,
    radius: i32,
    /// Its radius among friends.
    girth: i32,
    firmness: i32,
    side: Side,
    is_awake: bool,
    layer: Layer,
}

const FIRMNESS_AT_REST: i32 = 1;
const FIRMNESS_GOING: i32 = 4;
const FIRMNESS_STANDING: i32 = 32;

impl Sim<'_> {
    /// Turns the unit as it intends, and records its body for collision.
    pub(super) fn drive(&mut self, slot: usize, intent: Intent) {
        let unit = &mut self.state.units[slot];
        let kind = &self.rules[unit.kind];
        let (drive, firmness) = match intent {
            Intent::Rest => (Offset::ZERO, FIRMNESS_AT_REST),
            Intent::Stand => (Offset::ZERO, FIRMNESS_STANDING),
            Intent::Go(point) => {
                let way = point - unit.pos;
                let bearing = Angle::of(way);
                unit.heading = unit.heading.turned_towards(bearing, kind.turn_rate);
                if !kind.has_turret {
                    unit.gun.aim = unit.heading;
                } else if unit.gun.target.is_none() {
                    unit.gun.aim = unit.gun.aim.turned_towards(unit.heading, kind.turn_rate);
                }
                let ground = self.rules[self.state.terrain[unit.pos.cell()]].speed_percent.of(kind.mobility);
                let own = match (unit.active_ability(kind, self.state.now), unit.task) {
                    (Some(&AbilityEffect::Sprint { speed_percent, .. }), _) => {
                        kind.speed.per_tick().0 * i32::from(speed_percent) / 100
                    }
                    (
                        _,
                        Task::Move(Destination { pace: Some(pace), .. })
                        | Task::AttackMove(Destination { pace: Some(pace), .. }),
                    ) if unit.gun.target.is_none() => kind.speed.per_tick().0.min(pace.into()),
                    _ => kind.speed.per_tick().0,
                };
                let speed = own * i32::from(ground) / 100;
                let speed = match unit.heading.turn_to(bearing).abs() {
                    ..16 => speed,
                    16..48 => speed / 2,
                    _ => 0,
                };
                let router = self.derived.ways.router(kind.mobility);
                (
                    stride(router, unit.pos, way, Distance(speed), kind.radius.0.min(WALL_MARGIN)),
                    FIRMNESS_GOING,
                )
            }
        };
        let radius = kind.radius.0;
        self.scratch.bodies.push(Body {
            next: unit.pos + drive,
            drive,
            push: Offset::ZERO,
            radius,
            girth: unit.trip.as_ref().map_or(radius, |trip| radius * trip.girth_quarters() / 4),
            firmness: firmness * radius,
            side: unit.owner.side,
            layer: match (kind.flies(), unit.lift_partner) {
                (true, _) => Layer::Air,
                (false, None) => Layer::Ground,
                (false, Some(_)) => Layer::Carried,
            },
            is_awake: drive != Offset::ZERO
                || unit.step != Offset::ZERO
                || std::mem::take(&mut unit.is_unsettled),
        });
    }

    pub(super) fn separate_units(&mut self) {
        let bodies = &mut self.scratch.bodies[..];
        for slot in 0..bodies.len() {
            if !bodies[slot].is_awake {
                continue;
            }
            let Body { next, radius, .. } = bodies[slot];
            let reach = radius + CELL / 2;
            let corner = |by: i32| (next + Offset { x: by, y: by }).cell();
            let mut visited = 0;
            self.derived.crowd.visit(
                CellRect { min: corner(-reach), end: corner(reach + CELL) },
                Sides::ALL,
                |other, _| {
                    // Of two that are awake, the earlier settles the pair.
                    if (other > slot || !bodies[other].is_awake)
                        && let Ok([one, other]) = bodies.get_disjoint_mut([slot, other])
                    {
                        collide(one, other, slot);
                    }
                    visited += 1;
                    visited < MOST_NEIGHBOURS
                },
            );
        }
    }

    pub(super) fn move_units(&mut self) {
        for (unit, body) in self.state.units.iter_mut().zip(&self.scratch.bodies) {
            unit.step = Offset::ZERO;
            if body.drive == Offset::ZERO && body.push == Offset::ZERO {
                continue;
            }
            let kind = &self.rules[unit.kind];
            let router = self.derived.ways.router(kind.mobility);
            let push = if unit.task == Task::Hold { body.push.scaled(1, 4) } else { body.push };
            let wish = body.drive + push.capped(STRONGEST_PUSH);
            let from = unit.pos;
            unit.pos = slide(router, from, keep_off_walls(router, from, wish, body.radius.min(WALL_MARGIN)));
            unit.step = unit.pos - from;
            if unit.pos.cell() != from.cell() {
                let explored = &mut self.state.explored;
                self.derived.sight.move_eye(
                    explored,
                    unit.owner.side,
                    from.cell(),
                    unit.pos.cell(),
                    kind.sight,
                );
            }
        }
    }
}

#[inline]
fn collide(one: &mut Body, other: &mut Body, tie_breaker: usize) {
    let apart = other.next - one.next;
    let are_friends = one.side == other.side;
    let reach =
        if are_friends { one.girth + other.girth } else { one.radius + other.radius } - TOLERATED_OVERLAP;
    if apart.length_squared() >= Distance(reach).squared()
        || one.layer != other.layer
        || one.layer == Layer::Carried
    {
        return;
    }
    let apart = if apart == Offset::ZERO {
        Angle(tie_breaker.wrapping_mul(97) as u8).offset(Distance(16))
    } else {
        apart
    };
    let distance = apart.length().0.max(1);
    // Aiming a little past the tolerance ends the contact, where aiming at it would only approach that.
    let shove = apart.scaled(reach - distance + TOLERATED_OVERLAP / 2, distance * 2);

    // Nobody makes way for an enemy.
    let firmness = |body: &Body| match are_friends || body.drive != Offset::ZERO {
        true => body.firmness,
        false => body.radius * FIRMNESS_STANDING,
    };
    let (mine, theirs) = (firmness(one), firmness(other));
    let their_share = shove.scaled(mine, mine + theirs);
    let my_share = their_share + -shove;
    one.push += my_share + sidestep(one, other, my_share, apart);
    other.push += their_share + sidestep(other, one, their_share, -apart);
}

/// Where one of two bodies runs into the other, a push across their line, so that they pass.
#[inline]
fn sidestep(body: &Body, other: &Body, share: Offset, towards_other: Offset) -> Offset {
    let closing = body.drive + -other.drive;
    if closing.dot(towards_other) <= 0 {
        return Offset::ZERO;
    }
    let across = share.turned_right();
    if across.dot(closing) >= 0 { across } else { -across }
}

/// One tick's step along `way`. What a wall takes from it goes along the wall instead, since a route
/// may graze a corner at so fine an angle that the step would never get round.
#[inline]
fn stride(router: &Router, pos: WorldPos, way: Offset, speed: Distance, margin: i32) -> Offset {
    let straight = way.capped(speed);
    let kept = keep_off_walls(router, pos, straight, margin);
    match (kept.x == straight.x, kept.y == straight.y) {
        (false, true) => Offset { y: way.y, ..kept }.capped(speed),
        (true, false) => Offset { x: way.x, ..kept }.capped(speed),
        _ => straight,
    }
}

/// Takes out of `wish` whatever would bring a unit within `margin` of a closed cell beside it.
#[inline]
fn keep_off_walls(router: &Router, pos: WorldPos, wish: Offset, margin: i32) -> Offset {
    let cell = pos.cell();
    let along = |place: i32, wish: i32, east: i32, south: i32| {
        let inside = place & (CELL - 1);
        let (room, sign) = if wish < 0 { (inside - margin, -1) } else { (CELL - 1 - margin - inside, 1) };
        let is_stopped = wish.abs() > room && !router.is_open(cell.shifted(east * sign, south * sign));
        if is_stopped { sign * room.max(0) } else { wish }
    };
    Offset { x: along(pos.x, wish.x, 1, 0), y: along(pos.y, wish.y, 0, 1) }
}

/// Where a step of less than a cell ends, if it may enter no closed cell and cut no corner of one.
pub(super) fn slide(router: &Router, from: WorldPos, step: Offset) -> WorldPos {
    let (start, whole) = (from.cell(), from + step);
    let is_open = |cell: Cell| cell == start || router.is_open(cell);
    let (across, down) = (WorldPos { y: from.y, ..whole }, WorldPos { x: from.x, ..whole });
    match (is_open(across.cell()), is_open(down.cell())) {
        (true, true) if is_open(whole.cell()) => whole,
        (true, true) if step.y.abs() > step.x.abs() => down,
        (true, _) => across,
        (false, true) => down,
        (false, false) => from,
    }
}
