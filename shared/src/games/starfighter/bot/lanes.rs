//! How far from each cell of the view a ship would have to swerve to get past the walls ahead.

use crate::{
    games::starfighter::{Starfighter, VIEW},
    math::{CELL, Offset},
};

const COLUMNS: usize = VIEW.width as usize;
const ROWS: usize = VIEW.height as usize;
const SWERVE_COST: i32 = 4 * CELL;
const BLOCKED: i32 = 16 * SWERVE_COST;

pub struct Lanes {
    costs: [[i32; ROWS]; COLUMNS],
    /// How far the walls scroll in a tick.
    drift: i32,
}

impl Lanes {
    pub fn of(game: &Starfighter) -> Self {
        let (mut costs, drift) = ([[0; ROWS]; COLUMNS], game.state.layers[2].moved);
        if game.state.walls.is_empty() {
            return Self { costs, drift };
        }
        for wall in &game.state.walls {
            let bounds = wall.body.bounds(&game.rules()[wall.kind].outline).grown(-CELL / 4);
            let span = |min: i32, max: i32, cells: usize| {
                let cell = |units: i32| (units.max(0) / CELL).min(cells as i32) as usize;
                cell(min)..cell(max + CELL).max(cell(min))
            };
            for column in &mut costs[span(bounds.min.x - CELL / 2, bounds.max.x + CELL / 2, COLUMNS)] {
                column[span(bounds.min.y, bounds.max.y, ROWS)].fill(BLOCKED);
            }
        }
        // A swerve counts for less the later it is needed.
        for column in (0..COLUMNS - 1).rev() {
            let (next, own) = (costs[column + 1], &mut costs[column]);
            let is_open = own.map(|cost| cost < BLOCKED);
            for row in (0..ROWS).filter(|&row| is_open[row]) {
                own[row] = if next[row] == BLOCKED { BLOCKED - 1 } else { next[row] * 5 / 6 };
            }
            let downwards = (1..ROWS).map(|row| (row, row - 1));
            for (row, other) in downwards.chain((1..ROWS).rev().map(|row| (row - 1, row))) {
                if is_open[row] {
                    own[row] = own[row].min(own[other] + SWERVE_COST);
                }
            }
        }
        Self { costs, drift }
    }

    /// The cost of being at a place so many ticks from now.
    pub fn cost(&self, at: Offset, ticks: i32) -> i32 {
        let column = ((at.x + self.drift * ticks) / CELL).clamp(0, COLUMNS as i32 - 1);
        self.costs[column as usize][(at.y / CELL).clamp(0, ROWS as i32 - 1) as usize]
    }
}
