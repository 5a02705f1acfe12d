//! The conditions and actions from which triggers are built. They name no game's types.

use serde::{Deserialize, Serialize};

use crate::content::{Name, map::Seat};

/// A test of a figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Comparison {
    AtLeast(i32),
    AtMost(i32),
    Exactly(i32),
}

impl Comparison {
    pub fn holds_for(self, figure: i64) -> bool {
        match self {
            Self::AtLeast(bound) => figure >= bound.into(),
            Self::AtMost(bound) => figure <= bound.into(),
            Self::Exactly(bound) => figure == i64::from(bound),
        }
    }
}

/// A change to a figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Change {
    Set(i32),
    Add(i32),
}

impl Change {
    pub fn applied_to(self, figure: i64) -> i64 {
        match self {
            Self::Set(value) => value.into(),
            Self::Add(amount) => figure.saturating_add(amount.into()),
        }
    }
}

/// The live objects that match every field that is given.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Filter {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<Name>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seat: Option<Seat>,
    /// Only what no seat owns.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub neutral: bool,
    /// A kind, a palette's group of kinds, or [`Filter::UNITS`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kind: Option<Name>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub region: Option<Name>,
}

impl Filter {
    /// Stands for every kind that moves.
    pub const UNITS: &str = "units";

    pub fn named(name: impl Into<Name>) -> Self {
        Self { name: Some(name.into()), ..Self::default() }
    }

    pub fn of(seat: Seat) -> Self {
        Self { seat: Some(seat), ..Self::default() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Condition {
    /// The match has run for this many seconds.
    Time(u32),
    /// This many seconds have passed since the trigger was switched on or last fired.
    Waited(u32),
    /// At least one of the objects is in the region, which stands in for the filter's own.
    Enters {
        who: Filter,
        region: Name,
    },
    /// Something has had this name, and nothing with it is left.
    Destroyed(Name),
    /// How many such objects there are.
    Owns {
        what: Filter,
        count: Comparison,
    },
    Credits {
        seat: Seat,
        amount: Comparison,
    },
    /// The credits that the seat has gathered in the match, spent or not.
    Earned {
        seat: Seat,
        amount: Comparison,
    },
    /// Counters start at 0.
    Counter {
        name: Name,
        value: Comparison,
    },
    And(Vec<Self>),
    Or(Vec<Self>),
    Not(Box<Self>),
}

impl Condition {
    /// The conditions that it joins or denies.
    pub fn parts(&self) -> &[Self] {
        match self {
            Self::And(parts) | Self::Or(parts) => parts,
            Self::Not(part) => std::slice::from_ref(part),
            _ => &[],
        }
    }

    /// How many levels it has; 1 for a plain one.
    pub fn depth(&self) -> usize {
        1 + self.parts().iter().map(Self::depth).max().unwrap_or(0)
    }

    /// How many conditions it is made of, itself included.
    pub fn size(&self) -> usize {
        1 + self.parts().iter().map(Self::size).sum::<usize>()
    }
}

/// What a trigger can tell units to do. Places are regions.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Errand {
    Move(Name),
    /// Goes there, and fights whatever it meets on the way.
    Attack(Name),
    Patrol(Name),
    /// Makes for the nearest enemy.
    Hunt,
    Hold,
    Stop,
}

/// How a seat's bot plays. A person in the seat is not bound by it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Behaviour {
    #[default]
    Normal,
    /// Gives no orders.
    Sleep,
    /// Builds and trains, and leaves its army to the triggers.
    Build,
    /// Builds and defends, but sends out no attack.
    Defend,
    /// Attacks with whatever it has.
    Attack,
}

/// An action `to` nobody in particular is for every seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Action {
    Message {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        to: Option<Seat>,
        text: String,
    },
    /// Adds an objective, or rewords and reopens the one of this name.
    Objective {
        name: Name,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        to: Option<Seat>,
        text: String,
    },
    ObjectiveDone(Name),
    ObjectiveFailed(Name),
    /// New units, which are neutral without a seat. They join any others that have the name.
    Reinforce {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        seat: Option<Seat>,
        kind: Name,
        count: u16,
        region: Name,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        name: Option<Name>,
    },
    Order {
        who: Filter,
        errand: Errand,
    },
    /// Explores the region for good, and keeps it in sight for a time.
    Reveal {
        seat: Seat,
        region: Name,
        seconds: u32,
    },
    /// Without a seat, the objects turn neutral.
    ChangeOwner {
        what: Filter,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        seat: Option<Seat>,
    },
    Counter {
        name: Name,
        change: Change,
    },
    Credits {
        seat: Seat,
        change: Change,
    },
    /// The seat leaves its allies, and joins the side of the other if there is one.
    Alliance {
        seat: Seat,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        with: Option<Seat>,
    },
    Bot {
        seat: Seat,
        behaviour: Behaviour,
    },
    /// Lets a trigger fire, even one that has fired its once.
    SwitchOn(Name),
    SwitchOff(Name),
    /// A playlist of the game's sound bank.
    Music(Name),
    Camera {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        to: Option<Seat>,
        region: Name,
    },
    /// Ends the match. The seat and its allies win.
    Win(Seat),
    /// Ends the match. Every seat but this one and its allies wins.
    Lose(Seat),
}

impl Action {
    pub const fn ends_the_match(&self) -> bool {
        matches!(self, Self::Win(_) | Self::Lose(_))
    }
}
