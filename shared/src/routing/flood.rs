//! Spreads over open cells, for questions that are asked once and so do not repay a router's tables.

use std::{collections::VecDeque, ops::ControlFlow};

use crate::math::{BitGrid, Cell, Grid};

/// A step to the side, in tenths of a cell.
pub const STEP: u32 = 10;
const DIAGONAL_STEP: u32 = 14;

/// Takes the cells that are joined to `from` out of `open`, and visits each.
pub fn drain(open: &mut BitGrid, from: Cell, mut visit: impl FnMut(Cell)) {
    let mut front = VecDeque::new();
    let mut reach = |cell, front: &mut VecDeque<Cell>| {
        if open.contains(cell) {
            open.set(cell, false);
            front.push_back(cell);
        }
    };
    reach(from, &mut front);
    while let Some(cell) = front.pop_front() {
        visit(cell);
        cell.sides().into_iter().for_each(|side| reach(side, &mut front));
    }
}

/// A cell that a walk has come to.
#[derive(Clone, Copy)]
pub struct Arrival {
    pub cell: Cell,
    /// From the nearest source, in tenths of a cell.
    pub length: u32,
    /// The marks of all sources that are that near, joined bit by bit.
    pub marks: u16,
}

/// Visits cells in the order of their walking distance from `sources`, which need not be open. A diagonal
/// step cuts no corner.
pub fn walk(
    open: &BitGrid,
    sources: impl IntoIterator<Item = (Cell, u16)>,
    mut visit: impl FnMut(Arrival) -> ControlFlow<()>,
) {
    // Lengths are kept plus one: a grid of zeros costs nothing until it is touched, so short walks are cheap.
    let (mut lengths, mut marks) = (Grid::filled(open.size(), 0_u32), Grid::filled(open.size(), 0_u16));
    let mut due: [Vec<Cell>; DIAGONAL_STEP as usize + 1] = Default::default();
    let slot = |length: u32| (length % (DIAGONAL_STEP + 1)) as usize;
    for (cell, mark) in sources.into_iter().filter(|&(cell, _)| open.size().contains(cell)) {
        if std::mem::replace(&mut lengths[cell], 1) == 0 {
            due[slot(1)].push(cell);
        }
        marks[cell] |= mark;
    }
    let mut now = 1;
    while due.iter().any(|cells| !cells.is_empty()) {
        while let Some(cell) = due[slot(now)].pop() {
            if lengths[cell] != now {
                continue;
            }
            let own = marks[cell];
            if visit(Arrival { cell, length: now - 1, marks: own }).is_break() {
                return;
            }
            let mut step = |to: Cell, length: u32| {
                if lengths[to] == 0 || length < lengths[to] {
                    (lengths[to], marks[to]) = (length, own);
                    due[slot(length)].push(to);
                } else if length == lengths[to] {
                    marks[to] |= own;
                }
            };
            let sides = cell.sides();
            let is_open = sides.map(|side| open.contains(side));
            for turn in (0..4).filter(|&turn| is_open[turn]) {
                step(sides[turn], now + STEP);
                let next = sides[(turn + 1) % 4];
                let corner = sides[turn].shifted(next.x - cell.x, next.y - cell.y);
                if is_open[(turn + 1) % 4] && open.contains(corner) {
                    step(corner, now + DIAGONAL_STEP);
                }
            }
        }
        now += 1;
    }
}
