//! A smooth way through waypoints, flown at an even speed.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::math::{Offset, Point};

const PIECES: i64 = 8;

/// A Catmull-Rom spline from the origin through each waypoint, cut into straight pieces.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(from = "Vec<Point>")]
#[schemars(with = "Vec<Point>")]
pub struct Track {
    waypoints: Vec<Point>,
    /// Each with the length of the way to it.
    corners: Vec<(Offset, i64)>,
}

fn between([before, from, to, after]: [i32; 4], piece: i64) -> i32 {
    let [a, b, c, d] = [before, from, to, after].map(i64::from);
    let cubic = (3 * b - a - 3 * c + d) * piece + (2 * a - 5 * b + 4 * c - d) * PIECES;
    (b + (cubic * piece + (c - a) * PIECES.pow(2)) * piece / (2 * PIECES.pow(3))) as i32
}

impl From<Vec<Point>> for Track {
    fn from(waypoints: Vec<Point>) -> Self {
        let knot = |index: usize| match index.min(waypoints.len()) {
            0 => Offset::ZERO,
            index => waypoints[index - 1].offset(),
        };
        let mut corners = vec![(Offset::ZERO, 0)];
        for span in 0..waypoints.len() {
            let knots = [span.saturating_sub(1), span, span + 1, span + 2].map(knot);
            for piece in 1..=PIECES {
                let [x, y] = [knots.map(|it| it.x), knots.map(|it| it.y)].map(|it| between(it, piece));
                let (corner, (last, length)) = (Offset { x, y }, corners[corners.len() - 1]);
                if corner != last {
                    corners.push((corner, length + i64::from((corner - last).length().0)));
                }
            }
        }
        Self { waypoints, corners }
    }
}

impl Track {
    pub fn waypoints(&self) -> &[Point] {
        &self.waypoints
    }

    /// The whole way as a line to draw.
    pub fn corners(&self) -> impl Iterator<Item = Offset> {
        self.corners.iter().map(|&(corner, _)| corner)
    }

    /// The place after `distance` along it. Past the last waypoint it goes straight on.
    pub fn at(&self, distance: i32) -> Offset {
        let distance = i64::from(distance);
        let next = self.corners.partition_point(|&(_, length)| length <= distance);
        let Some(&[(from, start), (to, end)]) = self
            .corners
            .get(next.min(self.corners.len() - 1).saturating_sub(1)..)
            .and_then(<[_]>::first_chunk)
        else {
            return Offset::ZERO;
        };
        from + (to - from).scaled((distance - start) as i32, (end - start) as i32)
    }
}
