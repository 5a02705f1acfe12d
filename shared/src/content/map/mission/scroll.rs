//! The vocabulary of a map that scrolls: steps along the scroll, and the paths that its objects fly.

use serde::{Deserialize, Serialize};

use super::Mission;
use crate::{
    content::{Name, map::Term},
    math::{Decimal, Point},
};

/// A smooth way, which the objects of the same name fly.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Path {
    pub name: Name,
    /// In cells a second.
    pub speed: Decimal,
    /// In cells of the view, from where an object is when it takes the path.
    pub points: Vec<Point>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    /// It is taken when this column reaches the view's left edge.
    pub at: u16,
    pub does: Deed,
}

/// `who` is every live object that has that name, or is of that kind. Points are in cells of the view, and
/// speeds in cells a second.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Deed {
    /// The far and near layers become the sprites `NAME_far` and `NAME_near`.
    Backdrop(Name),
    /// Starts a playlist.
    Music(Name),
    StopMusic,
    Sound(Name),
    StopSound(Name),
    Scroll {
        layer: Layer,
        speed: Decimal,
    },
    /// Adds a wall, an enemy or an item.
    Place {
        kind: Name,
        name: Name,
        at: Point,
    },
    Move {
        who: Name,
        to: Point,
        speed: Decimal,
    },
    Remove(Name),
    Pattern {
        who: Name,
        pattern: Name,
    },
    Follow {
        who: Name,
        path: Name,
    },
    Firing {
        who: Name,
        firing: Name,
    },
    CeaseFire(Name),
    /// Of full health; none destroys it.
    Health {
        who: Name,
        percent: u8,
    },
    /// Changes only the look.
    Sprite {
        who: Name,
        sprite: Name,
        sprite_loop: Name,
    },
    /// Holds the script and the walls' scroll.
    Halt(Until),
    /// The place that a lost ship goes back to.
    Checkpoint,
    Caption(String),
    /// The alarm before a boss.
    Warning,
    /// Stops play, and shows `pictures/PICTURE.jpg` with a text.
    Scene {
        picture: Name,
        text: String,
        seconds: Decimal,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Layer {
    /// The walls at the given speed, and the other two at their usual share of it.
    All,
    Far,
    Near,
    Walls,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Until {
    Seconds(Decimal),
    /// No enemy of this name or kind is left, and no more of its wave are to come.
    Gone(Name),
    /// None of them has more than this much of its health.
    Weakened {
        who: Name,
        percent: u8,
    },
    /// No enemy is left at all.
    Clear,
}

impl Deed {
    /// The objects that it acts on or waits for.
    pub const fn who(&self) -> Option<&Name> {
        match self {
            Self::Move { who, .. }
            | Self::Remove(who)
            | Self::Pattern { who, .. }
            | Self::Follow { who, .. }
            | Self::Firing { who, .. }
            | Self::CeaseFire(who)
            | Self::Health { who, .. }
            | Self::Sprite { who, .. }
            | Self::Halt(Until::Gone(who) | Until::Weakened { who, .. }) => Some(who),
            _ => None,
        }
    }

    /// Where it names, or may name, content of one sort.
    pub fn names_mut(&mut self, term: Term) -> Vec<&mut Name> {
        match (term, self) {
            (Term::Playlist, Self::Music(name))
            | (Term::Choice, Self::Pattern { pattern: name, .. } | Self::Firing { firing: name, .. })
            | (
                Term::Kind,
                Self::Place { kind: name, .. }
                | Self::Move { who: name, .. }
                | Self::Remove(name)
                | Self::Pattern { who: name, .. }
                | Self::Follow { who: name, .. }
                | Self::Firing { who: name, .. }
                | Self::CeaseFire(name)
                | Self::Health { who: name, .. }
                | Self::Halt(Until::Gone(name) | Until::Weakened { who: name, .. }),
            ) => vec![name],
            (Term::Kind, Self::Sprite { who, sprite, .. }) => vec![who, sprite],
            _ => Vec::new(),
        }
    }
}

impl Mission {
    pub fn path(&self, name: &str) -> Option<&Path> {
        self.paths.iter().find(|path| path.name.as_str() == name)
    }

    pub(super) fn longest_caption(&self) -> usize {
        let length = |step: &Step| match &step.does {
            Deed::Caption(text) | Deed::Scene { text, .. } => text.chars().count(),
            _ => 0,
        };
        self.script.iter().map(length).max().unwrap_or(0)
    }
}
