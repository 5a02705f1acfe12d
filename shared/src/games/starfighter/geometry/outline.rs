//! Collision: boxes first, and then the outlines themselves.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::math::{Offset, Point};

/// A box, edges included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bounds {
    pub min: Offset,
    pub max: Offset,
}

impl Bounds {
    pub fn between(one: Offset, other: Offset) -> Self {
        Self {
            min: Offset { x: one.x.min(other.x), y: one.y.min(other.y) },
            max: Offset { x: one.x.max(other.x), y: one.y.max(other.y) },
        }
    }

    pub fn grown(self, margin: i32) -> Self {
        let margin = Offset { x: margin, y: margin };
        Self { min: self.min - margin, max: self.max + margin }
    }

    pub fn shifted(self, by: Offset) -> Self {
        Self { min: self.min + by, max: self.max + by }
    }

    pub fn union(self, other: Self) -> Self {
        Self { min: Self::between(self.min, other.min).min, max: Self::between(self.max, other.max).max }
    }

    pub const fn overlaps(self, other: Self) -> bool {
        self.min.x <= other.max.x
            && other.min.x <= self.max.x
            && self.min.y <= other.max.y
            && other.min.y <= self.max.y
    }

    pub const fn contains(self, point: Offset) -> bool {
        self.overlaps(Self { min: point, max: point })
    }

    /// How far it reaches from the origin along either axis.
    pub fn reach(self) -> i32 {
        self.max.x.max(self.max.y).max(-self.min.x).max(-self.min.y)
    }
}

/// All that a disc passes over in one tick.
#[derive(Clone, Copy, Debug)]
pub struct Sweep {
    pub from: Offset,
    pub to: Offset,
    pub radius: i32,
}

impl Sweep {
    /// The parts in which the way along a sweep is measured.
    pub const PARTS: i32 = 64;

    pub fn bounds(self) -> Bounds {
        Bounds::between(self.from, self.to).grown(self.radius)
    }

    /// Its first so many parts.
    pub fn cut(self, parts: i32) -> Self {
        Self { to: self.from + (self.to - self.from).scaled(parts, Self::PARTS), ..self }
    }
}

/// A polygon round an object's middle, which need not be convex.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(from = "Vec<Point>")]
#[schemars(with = "Vec<Point>")]
pub struct Outline {
    corners: Vec<Offset>,
    bounds: Bounds,
}

impl From<Vec<Point>> for Outline {
    fn from(points: Vec<Point>) -> Self {
        let corners: Vec<Offset> = points.into_iter().map(Point::offset).collect();
        let bounds = corners.iter().map(|&it| Bounds::between(it, it)).reduce(Bounds::union);
        Self { corners, bounds: bounds.unwrap_or_default() }
    }
}

const fn cross(one: Offset, other: Offset) -> i64 {
    one.x as i64 * other.y as i64 - one.y as i64 * other.x as i64
}

/// Whether two segments share a point.
fn meet((a, b): (Offset, Offset), (c, d): (Offset, Offset)) -> bool {
    let parts = |from: Offset, to: Offset, one: Offset, other: Offset| {
        cross(to - from, one - from).signum() * cross(to - from, other - from).signum() <= 0
    };
    Bounds::between(a, b).overlaps(Bounds::between(c, d)) && parts(a, b, c, d) && parts(c, d, a, b)
}

fn is_near(point: Offset, (from, to): (Offset, Offset), radius: i32) -> bool {
    let (along, reach) = (to - from, i64::from(radius).pow(2));
    match (point - from).dot(along) {
        ..=0 => (point - from).length_squared() <= reach,
        share if share >= along.length_squared() => (point - to).length_squared() <= reach,
        _ => {
            i128::from(cross(along, point - from)).pow(2)
                <= i128::from(reach) * i128::from(along.length_squared())
        }
    }
}

impl Outline {
    pub const MOST_CORNERS: usize = 32;

    pub fn corners(&self) -> &[Offset] {
        &self.corners
    }

    pub const fn bounds(&self) -> Bounds {
        self.bounds
    }

    fn edges(&self) -> impl Iterator<Item = (Offset, Offset)> {
        self.corners.iter().copied().zip(self.corners.iter().copied().cycle().skip(1))
    }

    pub fn contains(&self, point: Offset) -> bool {
        let is_passed = |&(from, to): &(Offset, Offset)| {
            (from.y > point.y) != (to.y > point.y) && (cross(to - from, point - from) > 0) == (to.y > from.y)
        };
        self.bounds.contains(point) && self.edges().filter(is_passed).count() % 2 == 1
    }

    pub fn is_touched_by(&self, sweep: Sweep) -> bool {
        let (Sweep { from, to, radius }, bounds) = (sweep, sweep.bounds());
        let touches = |edge: (Offset, Offset)| {
            Bounds::between(edge.0, edge.1).overlaps(bounds)
                && (meet(edge, (from, to))
                    || is_near(edge.0, (from, to), radius)
                    || is_near(from, edge, radius)
                    || is_near(to, edge, radius))
        };
        self.bounds.overlaps(bounds) && (self.edges().any(touches) || self.contains(to))
    }

    /// After how many of its parts a sweep first touches it.
    pub fn first_touch(&self, sweep: Sweep) -> Option<i32> {
        self.is_touched_by(sweep).then(|| {
            let (mut clear, mut touching) = (0, Sweep::PARTS);
            while touching - clear > 1 {
                let middle = clear.midpoint(touching);
                *if self.is_touched_by(sweep.cut(middle)) { &mut touching } else { &mut clear } = middle;
            }
            touching
        })
    }

    /// Whether it shares a point with `other`, whose middle is `apart` from its own, and which is turned to
    /// face the other way if it `is_reversed`.
    pub fn overlaps(&self, other: &Self, apart: Offset, is_reversed: bool) -> bool {
        let turned = |it: Offset| if is_reversed { Offset { x: -it.x, ..it } } else { it };
        let placed = |it: Offset| turned(it) + apart;
        let meets = |(from, to)| self.edges().any(|edge| meet(edge, (placed(from), placed(to))));
        self.bounds.overlaps(Bounds::between(placed(other.bounds.min), placed(other.bounds.max)))
            && (other.edges().any(meets)
                || other.corners.first().is_some_and(|&it| self.contains(placed(it)))
                || self.corners.first().is_some_and(|&it| other.contains(turned(it - apart))))
    }
}
