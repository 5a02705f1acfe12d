//! All that changes in a match.

use serde::{Deserialize, Serialize};

use super::{Board, Rules, Spot, checks};
use crate::{
    content::map::{Map, Seat},
    sim::{End, Outcome, Player, Setup},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct State {
    pub board: Board,
    /// One for each seat of the map. Turns go round in this order.
    pub seats: Vec<Presence>,
    /// The moves in which seat 0 must win, in a puzzle.
    pub win_in: Option<u8>,
    /// Whose move it is; `None` once the match is over.
    pub turn: Option<Seat>,
    /// Whether someone has told the bot whose move it is to move now.
    pub is_hurried: bool,
    /// Oldest first, without the map's own pieces and those taken back.
    pub moves: Vec<Move>,
    /// The lines and bridges of this round, which is the last if there are any.
    pub achievements: Vec<Achievement>,
    /// Changes whenever the position does, also when an undo and a move leave as many pieces as before.
    pub revision: u32,
    pub outcome: Option<Outcome>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Presence {
    Person,
    Bot,
    /// Its pieces stay on the board.
    Surrendered,
    Absent,
}

impl Presence {
    pub const fn is_playing(self) -> bool {
        matches!(self, Self::Person | Self::Bot)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Move {
    pub seat: Seat,
    pub spot: Spot,
}

/// A way to win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Way {
    Line,
    Bridge,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Achievement {
    pub seat: Seat,
    pub way: Way,
    /// From one end to the other, each beside the last.
    pub spots: Vec<Spot>,
}

/// How a match ended for one seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fortune {
    Won,
    Drew,
    Lost,
}

impl State {
    pub(super) fn opening(rules: &Rules, map: &Map, setup: &Setup) -> Self {
        let shape = checks::shape(rules, map).expect("a match starts only on a map without faults");
        let presence = |player| match player {
            Player::Person => Presence::Person,
            Player::Bot(_) => Presence::Bot,
            Player::Nobody => Presence::Absent,
        };
        Self {
            board: Board::of_map(shape, map, |seat| setup.taken_seats().any(|taken| taken == seat)),
            seats: setup.seats.iter().map(|seat| presence(seat.player)).collect(),
            win_in: checks::win_in(map),
            turn: setup.taken_seats().next(),
            is_hurried: false,
            moves: Vec::new(),
            achievements: Vec::new(),
            revision: 0,
            outcome: None,
        }
    }

    pub fn presence(&self, seat: Seat) -> Presence {
        self.seats.get(seat.index()).copied().unwrap_or(Presence::Absent)
    }

    /// The seats that still take turns, in order.
    pub fn players(&self) -> impl Iterator<Item = Seat> + Clone {
        Seat::all(super::MOST_SEATS).filter(|&seat| self.presence(seat).is_playing())
    }

    pub fn moves_by(&self, seat: Seat) -> impl DoubleEndedIterator<Item = Spot> {
        self.moves.iter().filter(move |made| made.seat == seat).map(|made| made.spot)
    }

    pub fn last_move(&self, seat: Seat) -> Option<Spot> {
        self.moves_by(seat).next_back()
    }

    /// The moves that seat 0 has left, in a puzzle.
    pub fn moves_left(&self) -> Option<u8> {
        self.win_in.map(|limit| usize::from(limit).saturating_sub(self.moves_by(Seat(0)).count()) as u8)
    }

    /// Whether `seat` is a person with a move to take back.
    pub fn can_undo(&self, seat: Seat) -> bool {
        self.outcome.is_none() && self.presence(seat) == Presence::Person && self.last_move(seat).is_some()
    }

    /// The other people whose moves would go with this seat's last.
    pub fn people_undone_by(&self, seat: Seat) -> impl Iterator<Item = Seat> {
        let since = self.moves.iter().rev().map(|made| made.seat).take_while(move |&mover| mover != seat);
        since.filter(|&mover| self.presence(mover) == Presence::Person)
    }

    pub fn has_achieved(&self, seat: Seat) -> bool {
        self.achievements.iter().any(|achievement| achievement.seat == seat)
    }

    /// `None` while the match goes on. Of three players, one can lose while the others draw.
    pub fn fortune(&self, seat: Seat) -> Option<Fortune> {
        let outcome = self.outcome.as_ref()?;
        let is_listed = outcome.winners.contains(&seat);
        let shares = is_listed || (outcome.winners.is_empty() && self.presence(seat).is_playing());
        Some(match outcome.end {
            End::Victory if is_listed => Fortune::Won,
            End::Draw if shares => Fortune::Drew,
            End::Victory | End::Draw | End::Defeat => Fortune::Lost,
        })
    }
}
