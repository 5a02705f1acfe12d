//! A place for a snake to start.

use serde::{Deserialize, Serialize};

use crate::math::{Cell, Heading};

/// Where a snake's head starts. Its body lies straight behind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Start {
    pub head: Cell,
    pub heading: Heading,
}

impl Start {
    /// The cells of the snake, head first.
    pub(super) fn body(self, length: u32) -> impl Iterator<Item = Cell> {
        (0..length as i32).map(move |back| self.heading.ahead(self.head, -back))
    }

    pub(super) fn room(self, length: u32) -> impl Iterator<Item = Cell> {
        (1..=length as i32).map(move |steps| self.heading.ahead(self.head, steps))
    }

    /// The body and the room ahead of it.
    pub(super) fn lane(self, rules: &super::Rules) -> impl Iterator<Item = Cell> + use<> {
        self.body(rules.start_length).chain(self.room(rules.room_ahead))
    }
}
