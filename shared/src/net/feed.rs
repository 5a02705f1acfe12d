//! What has come of a match and waits for its follower: an opening, and then an unbroken row of turns.

use std::{collections::VecDeque, time::Duration};

use serde_bytes::ByteBuf;

use super::{MatchId, wire::Opening};
use crate::{
    content::{limits, map::Seat},
    sim::Outcome,
};

/// A follower that is this far behind, as in a hidden window, goes on from a snapshot instead.
const LONGEST_BACKLOG: Duration = Duration::from_secs(15);
/// What an item weighs besides its bytes.
const ITEM_BYTES: u64 = 128;

pub enum Item {
    Opening(Option<Seat>, Box<Opening>),
    Turn(ByteBuf),
    Ended(Outcome),
}

impl Item {
    fn weight(&self) -> u64 {
        ITEM_BYTES
            + match self {
                Self::Opening(_, opening) => opening.state.len() as u64,
                Self::Turn(turn) => turn.len() as u64,
                Self::Ended(outcome) => outcome.winners.len() as u64,
            }
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Flow {
    /// The row is broken. An opening is asked for when the follower next looks, so an idle one costs
    /// the room nothing.
    #[default]
    Lapsed,
    Asked,
    Flowing,
    /// An opening has been asked for, and the turns up to it are still wanted.
    Healing,
}

#[derive(Default)]
pub struct Feed {
    id: Option<MatchId>,
    flow: Flow,
    items: VecDeque<(Duration, Item)>,
    weight: u64,
    pub seat_to_come: Option<Seat>,
}

impl Feed {
    pub fn of(id: MatchId) -> Self {
        Self { id: Some(id), ..Self::default() }
    }

    pub fn open(&mut self, opening: Box<Opening>, now: Duration) {
        if self.id == Some(opening.id) && matches!(self.flow, Flow::Asked | Flow::Healing) {
            self.flow = Flow::Flowing;
            self.push(Item::Opening(self.seat_to_come, opening), now);
        }
    }

    pub fn push(&mut self, item: Item, now: Duration) {
        let is_stale = self.items.front().is_some_and(|&(came, _)| now > came + LONGEST_BACKLOG);
        if is_stale || self.weight > limits::FILE_BYTES {
            *self = Self { id: self.id, ..Self::default() };
        } else if matches!(self.flow, Flow::Flowing | Flow::Healing) {
            self.weight += item.weight();
            self.items.push_back((now, item));
        }
    }

    pub const fn lapse(&mut self) {
        self.flow = Flow::Lapsed;
    }

    /// Whether an opening is to be asked for now, because the row is broken.
    pub fn begin_asking(&mut self, id: MatchId) -> bool {
        self.id == Some(id) && self.items.is_empty() && self.shift(Flow::Lapsed, Flow::Asked)
    }

    /// Whether an opening is to be asked for now, because none is here or on its way.
    pub fn begin_healing(&mut self) -> bool {
        !self.items.iter().any(|(_, item)| matches!(item, Item::Opening(..)))
            && self.shift(Flow::Flowing, Flow::Healing)
    }

    fn shift(&mut self, from: Flow, to: Flow) -> bool {
        let applies = self.flow == from;
        if applies {
            self.flow = to;
        }
        applies
    }

    pub fn pop(&mut self, id: MatchId) -> Option<Item> {
        let (_, item) = self.items.pop_front_if(|_| self.id == Some(id))?;
        self.weight -= item.weight();
        Some(item)
    }
}
