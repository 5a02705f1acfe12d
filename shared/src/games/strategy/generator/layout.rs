//! Where the seats start: round a ring, each as far from its nearest neighbour as any other is.

use super::{homeland, symmetry::Symmetry};
use crate::{
    content::{Problem, limits},
    math::{CELL, Cell, CellRect, Distance, Offset, Size, WorldPos},
};

/// How far a homeland's rock reaches from its start, in cells.
const LEAST_REACH: i32 = 7;
const MOST_REACH: i32 = 11;
/// From how many places on the ring the seating is tried.
const BEGINNINGS: usize = 24;
const MOST_RING_POINTS: usize = 1024;

/// A start, which lies on a corner of four cells, and the two directions along the grid that lead inland.
#[derive(Clone, Copy)]
pub struct Frame {
    pub start: WorldPos,
    inward: Offset,
    aside: Offset,
}

impl Frame {
    /// Where a place lies that is `x` inward from the start and `y` aside.
    pub fn place(&self, local: Offset) -> WorldPos {
        self.start + self.inward.scaled(local.x, CELL) + self.aside.scaled(local.y, CELL)
    }
}

pub struct Layout {
    pub symmetry: Symmetry,
    pub reach: i32,
    /// Between a start and its nearest neighbour, in cells.
    pub spacing: i32,
    /// One for each seat, clockwise.
    pub frames: Vec<Frame>,
    /// The place on the ring halfway from each seat to the next.
    pub marches: Vec<WorldPos>,
}

impl Layout {
    /// The roomiest ways to seat a map.
    ///
    /// # Errors
    /// When there is none.
    pub fn all(size: Size, seats: usize) -> Result<Vec<Self>, Problem> {
        // On a round ring all are equally far from the middle. Two or four are that in the corners too.
        let roundness: &[i32] = if matches!(seats, 2 | 4) { &[0] } else { &[100, 60, 0] };
        let roomy = (LEAST_REACH..=MOST_REACH)
            .rev()
            .flat_map(|reach| roundness.iter().map(move |&round| (reach, round, 4 * reach)));
        let mut choices = roomy.chain([(LEAST_REACH, 0, homeland::least_spacing(LEAST_REACH))]);
        let found =
            choices.find_map(|(reach, round, spacing)| Self::on_ring(size, seats, reach, round, spacing));
        found.ok_or_else(|| too_small(size, seats))
    }

    fn on_ring(size: Size, seats: usize, reach: i32, round_percent: i32, least: i32) -> Option<Vec<Self>> {
        if size.width.min(size.height) < homeland::least_side(reach) {
            return None;
        }
        let (ring, symmetry) = (ring(size, reach, round_percent), Symmetry::of(size, seats));
        let spacings: Vec<i32> = (0..=size.width + size.height).collect();
        let widest_from = |step: usize| {
            let first = step * ring.len() / BEGINNINGS;
            let seat = |spacing| seat_round(&ring, first, symmetry, seats, spacing);
            let spacing = spacings.partition_point(|&spacing| seat(spacing).is_some()) as i32 - 1;
            Some((spacing, seat(spacing)?))
        };
        let seatings: Vec<_> = (0..BEGINNINGS).filter_map(widest_from).collect();
        let widest = seatings.iter().map(|&(spacing, _)| spacing).max().filter(|&widest| widest >= least)?;
        let good = seatings.into_iter().filter(|&(spacing, _)| spacing >= least.max(widest * 85 / 100));
        Some(good.map(|(spacing, starts)| Self::new(symmetry, reach, spacing, &ring, &starts)).collect())
    }

    /// `starts` are those of one part of the symmetry.
    fn new(symmetry: Symmetry, reach: i32, spacing: i32, ring: &[WorldPos], starts: &[WorldPos]) -> Self {
        let size = symmetry.size;
        let images = |&start: &WorldPos| {
            let to_middle = size.rect().centre() - start;
            let towards = |gap: i32| if gap < 0 { -CELL } else { CELL };
            let (east, south) =
                (Offset { x: towards(to_middle.x), y: 0 }, Offset { x: 0, y: towards(to_middle.y) });
            let to_edge = |side: i32, gap: i32| side * CELL / 2 - gap.abs();
            let is_by_a_side = to_edge(size.width, to_middle.x) <= to_edge(size.height, to_middle.y);
            let (inward, aside) = if is_by_a_side { (east, south) } else { (south, east) };
            let tips = symmetry.points(start + inward).zip(symmetry.points(start + aside));
            let frame =
                |(start, (inward, aside))| Frame { start, inward: inward - start, aside: aside - start };
            symmetry.points(start).zip(tips).map(frame)
        };
        let on_ring = |frame: &Frame| {
            (0..ring.len()).min_by_key(|&index| ring[index].distance_squared(frame.start)).unwrap_or(0)
        };
        let mut frames: Vec<Frame> = starts.iter().flat_map(images).collect();
        frames.sort_by_cached_key(on_ring);
        let march = |seat: usize| {
            let (from, to) = (on_ring(&frames[seat]), on_ring(&frames[(seat + 1) % frames.len()]));
            ring[(from + (to + ring.len() - from) % ring.len() / 2) % ring.len()]
        };
        let turned = |seat: usize| symmetry.points(march(seat % starts.len())).nth(seat / starts.len());
        let marches = (0..frames.len()).filter_map(turned).collect();
        Self { symmetry, reach, spacing, frames, marches }
    }

    pub const fn middle(&self) -> WorldPos {
        self.symmetry.size.rect().centre()
    }

    pub fn starts(&self) -> impl Iterator<Item = WorldPos> + Clone {
        self.frames.iter().map(|frame| frame.start)
    }

    pub fn is_near_a_start(&self, cell: Cell, cells: i32) -> bool {
        self.starts().any(|start| start.is_within(Distance::cells(cells), cell.centre()))
    }
}

/// Corners of cells, clockwise round the map, on a shape between a rectangle and the ellipse within it.
fn ring(size: Size, reach: i32, round_percent: i32) -> Vec<WorldPos> {
    let margin = reach + (size.width.min(size.height) - 96).max(0) / 12;
    let inside = CellRect { min: Cell::new(margin + 1, margin + 1), end: size.rect().grown(-margin).end };
    let middle = size.rect().centre();
    let half = Offset { x: middle.x - margin * CELL, y: middle.y - margin * CELL };
    let rounded = |corner: Cell| {
        let out = WorldPos { x: corner.x * CELL, y: corner.y * CELL } - middle;
        let share = |part: i32, whole: i32| (i64::from(part) * i64::from(CELL) / i64::from(whole)) as i32;
        let past_ellipse = Offset { x: share(out.x, half.x), y: share(out.y, half.y) }.length().0;
        let pos = middle + out.scaled(CELL, CELL + (past_ellipse - CELL) * round_percent / 100);
        WorldPos { x: (pos.x + CELL / 2) / CELL * CELL, y: (pos.y + CELL / 2) / CELL * CELL }
    };
    inside.ring().step_by(inside.ring().count().div_ceil(MOST_RING_POINTS)).map(rounded).collect()
}

/// Goes once round the ring, and takes each point that is `spacing` cells from all starts so far.
fn seat_round(
    ring: &[WorldPos],
    first: usize,
    symmetry: Symmetry,
    seats: usize,
    spacing: i32,
) -> Option<Vec<WorldPos>> {
    let mut starts: Vec<WorldPos> = Vec::new();
    for &point in ring[first..].iter().chain(&ring[..first]) {
        let taken = starts.iter().rev().flat_map(|&start| symmetry.points(start));
        let is_far = |other| point.distance_squared(other) >= Distance::cells(spacing).squared();
        if taken.chain(symmetry.points(point).skip(1)).all(is_far) {
            starts.push(point);
            if starts.len() * symmetry.parts == seats {
                return Some(starts);
            }
        }
    }
    None
}

fn too_small(size: Size, seats: usize) -> Problem {
    let spacing = homeland::least_spacing(LEAST_REACH);
    let holds =
        |&side: &i32| Layout::on_ring(Size::new(side, side), seats, LEAST_REACH, 0, spacing).is_some();
    let narrowest = homeland::least_side(LEAST_REACH);
    let side = (narrowest..limits::MAP_SIDE).find(holds).unwrap_or(limits::MAP_SIDE);
    let cause = format!(
        "{size} is too small for {seats} seats: the smallest square that holds them is {side}×{side}, and no \
         side may be under {narrowest}"
    );
    Problem::error("too_small", cause)
}
