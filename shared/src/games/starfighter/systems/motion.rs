//! Moves walls, enemies and items along their courses.

use super::World;
use crate::{
    content::map::mission::Deed,
    games::starfighter::{
        Bearing, Body, Course, Movement, TICKS_PER_SECOND, Thing, VIEW_BOUNDS,
        geometry::{FARTHEST, travel},
    },
    math::{CELL, Decimal, Offset},
};

/// Something that is further than this outside the view has left for good.
const MARGIN: i32 = 4 * CELL;

fn bounded(Offset { x, y }: Offset) -> Offset {
    Offset { x: x.clamp(-FARTHEST / 2, FARTHEST / 2), y: y.clamp(-FARTHEST / 2, FARTHEST / 2) }
}

/// The place on a way from `from` that slows to a stop at `to`, and the ticks since it got there.
fn approach(from: Offset, to: Offset, speed: Decimal, age: u32) -> (Offset, u32) {
    let ticks = (to - from).length().0 / travel(speed, 1).max(1) + 1;
    let left = ticks - age.min(ticks as u32) as i32;
    (to + (from - to).scaled(left, ticks).scaled(left, ticks), age.saturating_sub(ticks as u32))
}

impl World<'_> {
    pub(super) fn step_walls(&mut self) {
        for index in 0..self.state.walls.len() {
            self.state.walls[index].body = self.advanced(self.state.walls[index].body);
        }
        self.state.walls.retain(|wall| !wall.body.has_left(self.rules.reach(Thing::Wall(wall.kind))));
    }

    /// A body one tick on.
    pub(super) fn advanced(&self, mut body: Body) -> Body {
        if let Course::Pattern(pattern) = body.course
            && let Some(then) =
                self.rules[pattern].then.as_ref().filter(|it| body.age >= it.after_ticks.into())
        {
            body.take_course(Course::Pattern(then.pattern.id));
        }
        body.age = body.age.saturating_add(1);
        let rides = match body.course {
            Course::Pattern(pattern) => self.rules[pattern].rides,
            course => course == Course::Anchored,
        };
        let drift = Offset { x: if rides { -self.state.layers[2].moved } else { 0 }, y: 0 };
        body.origin = bounded(body.origin + drift);
        let at = bounded(self.place_on_course(&mut body, drift));
        Body { at, moved: at - body.at, ..body }
    }

    fn place_on_course(&self, body: &mut Body, drift: Offset) -> Offset {
        let Body { origin, age, mirror, .. } = *body;
        match body.course {
            Course::Anchored => origin,
            Course::Pattern(pattern) => self.place_in_pattern(body, &self.rules[pattern].movement, drift),
            Course::Path(path) => {
                let distance = travel(self.level.paths[usize::from(path)].speed, age);
                origin + mirror.offset(self.tracks[usize::from(path)].at(distance))
            }
            Course::Sent(step) => match self.level.script[usize::from(step)].does {
                Deed::Move { to, speed, .. } => approach(origin, to.offset(), speed, age).0,
                _ => origin,
            },
            Course::Carried { by, part } => {
                let carrier = self.state.enemy(by);
                let mount =
                    carrier.and_then(|it| Some((it.body, self.rules[it.kind].parts.get(usize::from(part))?)));
                let Some((carrier, part)) = mount else { return body.at };
                let turn = part.orbit_ticks.map(|period| Bearing::of_cycle(age, period.into()));
                let place = part.at.offset();
                let turned =
                    |turn: Bearing| Bearing::of(place).turned(turn.0.into()).offset(place.length().0);
                carrier.at + carrier.faced(turn.map_or(place, turned))
            }
        }
    }

    fn place_in_pattern(&self, body: &mut Body, movement: &Movement, drift: Offset) -> Offset {
        let Body { at, origin, age, mirror, heading, .. } = *body;
        let towards_ship = || self.state.nearest_ship(at).map_or(heading, |ship| Bearing::of(ship - at));
        match *movement {
            Movement::Straight { degrees, speed } => {
                body.heading = mirror.bearing(Bearing::from_degrees(degrees));
                origin + body.heading.offset(travel(speed, age))
            }
            Movement::Wave { speed, height, period_ticks } => {
                let y = Bearing::of_cycle(age, period_ticks.into()).sine(height.units());
                origin + mirror.offset(Offset { x: -travel(speed, age), y })
            }
            Movement::Path { speed, ref points } => origin + mirror.offset(points.at(travel(speed, age))),
            Movement::Hold { column, row, speed, sway, period_ticks } => {
                let place = |given: Option<Decimal>, own: i32, is_mirrored: bool, side: i32| {
                    given.map_or(own, |it| if is_mirrored { side - it.units() } else { it.units() })
                };
                let goal = Offset {
                    x: place(column, origin.x, mirror.x, VIEW_BOUNDS.max.x),
                    y: place(row, origin.y, mirror.y, VIEW_BOUNDS.max.y),
                };
                let (at, held_ticks) = approach(origin, goal, speed, age);
                let (swing, sway) = (Bearing::of_cycle(held_ticks, period_ticks.into()), sway.offset());
                at + mirror
                    .offset(Offset { x: swing.turned(swing.0.into()).sine(sway.x), y: swing.sine(sway.y) })
            }
            Movement::Chase { speed, degrees_per_second } => {
                let rate = Bearing::steps(degrees_per_second) / TICKS_PER_SECOND as i32;
                body.heading = heading.turned_towards(towards_ship(), rate);
                at + drift + body.heading.offset(travel(speed, 1))
            }
            Movement::Dash { speed } => {
                body.heading = if age == 1 { towards_ship() } else { heading };
                origin + body.heading.offset(travel(speed, age))
            }
        }
    }
}

impl Body {
    pub(super) fn has_left(&self, reach: i32) -> bool {
        !VIEW_BOUNDS.grown(reach + MARGIN).contains(self.at)
    }
}
