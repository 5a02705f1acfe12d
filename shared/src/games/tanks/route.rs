//! Routes for a tank, through brick if that is quicker, and how a tank follows one.

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, VecDeque},
};

use serde::{Deserialize, Serialize};

use super::{
    State, Tank, Terrain,
    square::{FINE, Square, beyond, block},
    state::BASE_SIDE,
};
use crate::math::{Cell, CellRect, Grid, Heading};

/// A search keeps within so many cells of its start, whatever the map's size.
const REACH: i32 = 64;
/// Tanks that are further off will have moved by the time that they matter.
const CROWD_REACH: i32 = 6;
/// The rest of a longer route is found when it is needed.
pub const LONGEST_ROUTE: usize = 24;
/// In cells of driving.
const BRICK_CELL_COST: u32 = 2;
const BRICK_ROW_COST: u32 = 3;

/// The top left cells that a tank is to pass, in order.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Route(VecDeque<Cell>);

/// What a route asks of its tank for now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leg {
    Drive(Heading),
    /// Brick is in the way, and in the line of fire.
    Shoot(Heading),
    /// The route no longer fits the field.
    Lost,
    Done,
}

impl Route {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn follow(&mut self, state: &State, tank: &Tank) -> Leg {
        let from = tank.next_cell();
        self.0.pop_front_if(|cell| *cell == from);
        let Some(&next) = self.0.front() else { return Leg::Done };
        let Some(way) = Heading::ALL.into_iter().find(|way| way.ahead(from, 1) == next) else {
            return Leg::Lost;
        };
        if state.field.bears(beyond(block(from, tank.size.into()), way, 1)) {
            Leg::Drive(way)
        } else if faces_brick(state, from, tank.size.into(), way) {
            Leg::Shoot(way)
        } else {
            Leg::Lost
        }
    }
}

/// Whether a shell would break the brick right ahead. A tank is wider than its shell, so to clear its way it
/// must shift from side to side, and routes do that by only going through brick that they face.
fn faces_brick(state: &State, from: Cell, size: i32, way: Heading) -> bool {
    let ahead = beyond(Square::at(from, size).muzzle(way).cells(), way, 1);
    ahead.cells().any(|cell| state.field.at(cell).is_brick())
}

/// What a shot from `from` at `target` costs, in cells of driving, and its way. `None` if none within `range` cells
/// could get there, however much brick it broke.
pub fn shot_at(state: &State, from: Square, target: Square, range: i32) -> Option<(u32, Heading)> {
    Heading::ALL.into_iter().find_map(|way| {
        let shell = from.muzzle(way);
        let gap = shell.gap_to(way, target).filter(|&gap| gap <= range * FINE)?;
        Some((state.field.cover(shell, way, gap)? * BRICK_ROW_COST, way))
    })
}

pub struct Search<'a> {
    state: &'a State,
    start: Cell,
    size: i32,
    breaks_brick: bool,
    obstacles: Vec<CellRect>,
    /// Brick that is not to be broken.
    spared: Option<CellRect>,
}

/// For each place within reach, the cost of getting there and the last way taken.
struct Trail {
    origin: Cell,
    steps: Grid<(u32, Heading)>,
}

impl Trail {
    fn local(&self, cell: Cell) -> Cell {
        cell.shifted(-self.origin.x, -self.origin.y)
    }
}

impl<'a> Search<'a> {
    /// Over open ground, as if there were no tanks.
    pub fn over(state: &'a State, start: Cell, size: i32) -> Self {
        let obstacles = state.bases.iter().map(|base| block(base.cell, BASE_SIDE)).collect();
        Self { state, start, size, breaks_brick: false, obstacles, spared: None }
    }

    /// Through brick, and round the tanks nearby.
    pub fn for_tank(state: &'a State, tank: &Tank, spared: Option<CellRect>) -> Self {
        let mut search = Self::over(state, tank.next_cell(), tank.size.into());
        let (near, others) =
            (tank.claim().grown(CROWD_REACH), state.tanks.iter().filter(|it| it.id != tank.id));
        search.obstacles.extend(others.map(Tank::claim).filter(|claim| claim.overlaps(near)));
        Self { breaks_brick: true, spared, ..search }
    }

    fn cost(&self, from: Cell, way: Heading) -> Option<u32> {
        let strip = beyond(block(from, self.size), way, 1);
        let mut bricks = 0;
        for cell in strip.cells() {
            match self.state.field.at(cell) {
                Terrain::Metal | Terrain::River => return None,
                terrain => bricks += u32::from(terrain.is_brick()),
            }
        }
        let can_break = || {
            self.breaks_brick
                && faces_brick(self.state, from, self.size, way)
                && self.spared.is_none_or(|spared| !spared.overlaps(strip))
        };
        let is_open = (bricks == 0 || can_break()) && self.obstacles.iter().all(|it| !it.overlaps(strip));
        is_open.then_some(1 + bricks * BRICK_CELL_COST)
    }

    /// Finds the place with the least sum of the cost of getting there and what `goal` adds. `visit` sees every place
    /// that is tried.
    fn run(&self, goal: impl Fn(Cell) -> Option<u32>, mut visit: impl FnMut(Cell)) -> (Trail, Option<Cell>) {
        let window = CellRect::around(self.start, REACH).intersection(self.state.field.size().rect());
        let mut trail =
            Trail { origin: window.min, steps: Grid::filled(window.size(), (u32::MAX, Heading::North)) };
        let (mut open, mut best) = (BinaryHeap::from([Reverse((0, self.start))]), (u32::MAX, None));
        let first = trail.local(self.start);
        trail.steps[first].0 = 0;
        while let Some(Reverse((cost, cell))) = open.pop().filter(|next| next.0.0 < best.0) {
            if cost > trail.steps[trail.local(cell)].0 {
                continue;
            }
            visit(cell);
            if let Some(total) = goal(cell).map(|extra| cost + extra).filter(|&total| total < best.0) {
                best = (total, Some(cell));
            }
            for way in Heading::ALL {
                let next = way.ahead(cell, 1);
                let local = trail.local(next);
                if trail.steps.get(local).is_some_and(|&(known, _)| known > cost + 1)
                    && let Some(total) = self.cost(cell, way).map(|step| cost + step)
                    && total < trail.steps[local].0
                {
                    trail.steps[local] = (total, way);
                    open.push(Reverse((total, next)));
                }
            }
        }
        (trail, best.1)
    }

    pub fn nearest(&self, goal: impl Fn(Cell) -> Option<u32>) -> Option<Cell> {
        self.run(goal, |_| ()).1
    }

    /// A route to the best goal, or with none in reach to the place that is nearest to `toward`.
    pub fn route(&self, goal: impl Fn(Cell) -> Option<u32>, toward: Cell) -> Route {
        let mut nearest = self.start;
        let (trail, best) = self.run(goal, |cell| {
            if cell.distance_squared(toward) < nearest.distance_squared(toward) {
                nearest = cell;
            }
        });
        let (mut cell, mut cells) = (best.unwrap_or(nearest), VecDeque::new());
        while cell != self.start {
            cells.push_front(cell);
            cell = trail.steps[trail.local(cell)].1.ahead(cell, -1);
        }
        cells.truncate(LONGEST_ROUTE);
        Route(cells)
    }
}
