//! The smooth line that a snake lies along between two steps.

use std::f32::consts::TAU;

use barchan_shared::{games::snake::Serpent, math::Cell};
use egui::Vec2;

use super::Stage;
use crate::draw::MapPos;

/// How far to either side of a corner the body bends, in cells.
const BEND_CELLS: f32 = 0.6;
const BEND_SAMPLES: [f32; 7] = [-1.0, -0.67, -0.33, 0.0, 0.33, 0.67, 1.0];

/// Places on it are given in cells behind the head.
pub struct Body<'a> {
    snake: &'a Serpent,
    /// How far the head still is from the middle of its cell.
    lag: f32,
}

impl<'a> Body<'a> {
    pub fn of(snake: &'a Serpent, stage: &Stage<'_>, now: f32) -> Self {
        let glided = snake.tail_was.map_or(1.0, |_| stage.beat_seconds(now) / stage.step_seconds());
        Self { snake, lag: (1.0 - glided).max(0.0) }
    }

    /// From head to tail. It grows through the step of a meal.
    pub fn length(&self) -> f32 {
        let is_growing = self.snake.tail_was == Some(self.snake.tail());
        (self.snake.body.len() - 1) as f32 - if is_growing { self.lag } else { 0.0 }
    }

    pub fn head(&self) -> MapPos {
        self.on_grid(0.0)
    }

    fn cell(&self, index: usize) -> Cell {
        self.snake.body.get(index).copied().or(self.snake.tail_was).unwrap_or(self.snake.tail())
    }

    /// On the line that joins the middles of its cells.
    pub fn on_grid(&self, behind: f32) -> MapPos {
        let along = (behind + self.lag).max(0.0);
        let [near, far] = [0, 1].map(|next| MapPos::from(self.cell(along as usize + next).centre()));
        near + (far - near) * along.fract()
    }

    /// With the corners rounded. The bend narrows towards both ends, which keeps those on the grid.
    pub fn at(&self, behind: f32) -> MapPos {
        let (middle, reach) = (self.on_grid(behind), BEND_CELLS.min(behind).min(self.length() - behind));
        let pulls = BEND_SAMPLES.map(|share| self.on_grid(behind + share * reach.max(0.0)) - middle);
        middle + pulls.into_iter().fold(Vec2::ZERO, |sum, pull| sum + pull) / BEND_SAMPLES.len() as f32
    }

    /// The way towards the head, in turns clockwise from north.
    pub fn turns_at(&self, behind: f32) -> f32 {
        let half = BEND_CELLS / 2.0;
        let way = self.at((behind - half).max(0.0)) - self.at((behind + half).min(self.length()));
        way.x.atan2(-way.y) / TAU
    }
}
