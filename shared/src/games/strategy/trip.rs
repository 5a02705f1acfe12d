//! Following a route: cutting its corners, and noticing arrival, a jam or a lost way.

use serde::{Deserialize, Serialize};

use crate::{
    math::{CELL, Cell, CellRect, Distance, WorldPos},
    routing::Router,
    sim::{Tick, Ticks},
};

const AT_POINT: Distance = Distance(CELL / 5);
const NEAR_POINT: Distance = Distance::cells(5);
const ROUTE_TOLERANCE: Distance = Distance::cells(2);
const LOOK_AHEAD_NEAR: Ticks = Ticks(4);
const LOOK_AHEAD_FAR: Ticks = Ticks(32);
const PROGRESS_CHECK: Ticks = Ticks(8);

/// Frustration rises by two at each check without progress, and falls by one at each with it.
/// Turning on the spot stays below `SETTLES`.
const SETTLES: u8 = 6;
const SQUEEZES: u8 = 8;
const SLIPS_THROUGH: u8 = 16;
const GIVES_UP: u8 = 150;
/// The farthest from its spot that a jammed unit counts as there.
const MOST_SLACK: Distance = Distance::cells(4);

/// Where a unit is sent. A group shares the `hub`, and so its routes; each member has its own `spot`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Destination {
    pub hub: Cell,
    pub spot: WorldPos,
    /// The most that it covers on a tick, so that a formation stays together.
    pub pace: Option<u16>,
}

impl From<WorldPos> for Destination {
    fn from(spot: WorldPos) -> Self {
        Self { hub: spot.cell(), spot, pace: None }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Trip {
    /// The points still to pass; the first is last.
    points: Vec<WorldPos>,
    /// How far the next point was at the last check.
    last_distance: i32,
    frustration: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leg {
    Towards(WorldPos),
    /// At the end, or as near as the crowd allows.
    Ended,
    /// Something now stands between it and the next point.
    Lost,
}

impl Trip {
    /// A trip from `pos` through `points`, listed from the last to the first.
    pub fn new(points: Vec<WorldPos>, pos: WorldPos, router: &Router) -> Self {
        let mut trip = Self { points, last_distance: i32::MAX, frustration: 0 };
        trip.cut_corners(pos, router);
        trip
    }

    /// Whether a trip from outside can be followed, given a test of each of its points.
    pub fn is_sound(&self, is_place: impl Fn(WorldPos) -> bool) -> bool {
        self.frustration <= GIVES_UP + 2 && self.points.iter().copied().all(is_place)
    }

    pub fn end(&self) -> Option<WorldPos> {
        self.points.first().copied()
    }

    /// Whether it still leads to something that has moved to `pos`.
    pub fn ends_near(&self, pos: WorldPos) -> bool {
        self.end().is_some_and(|end| end.is_within(ROUTE_TOLERANCE, pos))
    }

    /// Whether it is squeezing through a crowd, which a new trip would have to begin again.
    pub const fn is_jammed(&self) -> bool {
        self.frustration >= SQUEEZES
    }

    /// The quarters of its size that the traveller takes up among friends: a jam makes it thinner,
    /// so that no crowd can block it for good.
    pub const fn girth_quarters(&self) -> i32 {
        match self.frustration {
            SLIPS_THROUGH.. => 1,
            SQUEEZES.. => 2,
            _ => 4,
        }
    }

    /// Call while the traveller does something else, so that the delay does not count as a jam.
    pub const fn pause(&mut self) {
        self.last_distance = i32::MAX;
        self.frustration = 0;
    }

    fn pass_point(&mut self) {
        self.points.pop();
        self.last_distance = i32::MAX;
    }

    fn cut_corners(&mut self, pos: WorldPos, router: &Router) {
        while let [.., after, _] = self.points[..]
            && router.is_clear(pos, after)
        {
            self.pass_point();
        }
    }

    /// Finds the way again from a cell close by, after a crowd has pushed the traveller behind a corner.
    /// A new trip would forget the jam, and be pushed back in the same way for ever.
    fn round_corner(&mut self, pos: WorldPos, next: WorldPos, router: &Router) -> Leg {
        let near = CellRect::around(pos.cell(), 1).cells().map(Cell::centre);
        let clear = near.filter(|&it| router.is_clear(pos, it) && router.is_clear(it, next));
        match clear.min_by_key(|it| it.distance_squared(next)).filter(|_| self.frustration < GIVES_UP) {
            Some(point) => {
                self.points.push(point);
                self.last_distance = (point - pos).length().0;
                Leg::Towards(point)
            }
            None => Leg::Lost,
        }
    }

    /// Where to head on this tick, for a traveller that covers `pace` on each.
    pub fn follow(&mut self, pos: WorldPos, pace: Distance, router: &Router, now: Tick, phase: u32) -> Leg {
        while self.points.last().is_some_and(|&next| pos.is_within(AT_POINT, next)) {
            self.pass_point();
        }
        if let [.., _, next] = self.points[..]
            && now.is_due(LOOK_AHEAD_NEAR, phase)
            && (now.is_due(LOOK_AHEAD_FAR, phase) || pos.is_within(NEAR_POINT, next))
        {
            self.cut_corners(pos, router);
        }
        let Some(&next) = self.points.last() else { return Leg::Ended };
        if !now.is_due(PROGRESS_CHECK, phase) {
            return Leg::Towards(next);
        }
        let distance = (next - pos).length().0;
        if distance + pace.0 * 2 < std::mem::replace(&mut self.last_distance, distance) {
            self.frustration = self.frustration.min(SLIPS_THROUGH + 2).saturating_sub(1);
            return Leg::Towards(next);
        }
        self.frustration += 2;
        let slack = (i32::from(self.frustration.saturating_sub(SETTLES - 2)) * CELL / 2).min(MOST_SLACK.0);
        if !router.is_clear(pos, next) {
            self.round_corner(pos, next, router)
        } else if self.frustration >= GIVES_UP || (self.points.len() == 1 && distance <= slack) {
            Leg::Ended
        } else {
            Leg::Towards(next)
        }
    }
}
