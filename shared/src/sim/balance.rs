//! What a game can tell a designer about its rules, in terms that need no knowledge of the game.

use crate::content::Name;

/// What a player must have before they can have one kind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unlock {
    pub kind: Name,
    /// All of these.
    pub needs: Vec<Name>,
    /// One of these, if there are any.
    pub makers: Vec<Name>,
}

/// How a fight between forces of two kinds went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bout {
    /// How many of each took part.
    pub counts: [u32; 2],
    /// The share of its health that each force had left.
    pub left_percent: [u32; 2],
}

impl Bout {
    /// From -100, when the first force is lost without doing harm, to 100.
    pub const fn margin(self) -> i32 {
        self.left_percent[0] as i32 - self.left_percent[1] as i32
    }

    /// As the second force sees it.
    pub const fn reversed(self) -> Self {
        let Self { counts, left_percent } = self;
        Self { counts: [counts[1], counts[0]], left_percent: [left_percent[1], left_percent[0]] }
    }
}
