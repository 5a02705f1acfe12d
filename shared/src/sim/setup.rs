//! Who plays a match, and how.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::content::{
    Settings,
    map::{Map, Seat, Team},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BotLevel {
    /// Gives no orders.
    Idle,
    Easy,
    Normal,
    Hard,
}

impl BotLevel {
    const ALL: [Self; 4] = [Self::Idle, Self::Easy, Self::Normal, Self::Hard];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Idle => "idle",
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        }
    }
}

impl fmt::Display for BotLevel {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.name())
    }
}

impl FromStr for BotLevel {
    type Err = String;
    fn from_str(text: &str) -> Result<Self, String> {
        let found = Self::ALL.into_iter().find(|level| level.name().eq_ignore_ascii_case(text.trim()));
        found.ok_or_else(|| {
            format!("there is no bot {text:?}; bots are {}", Self::ALL.map(Self::name).join(", "))
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Player {
    Person,
    Bot(BotLevel),
    /// The seat's objects are left out of the match.
    Nobody,
}

/// One of sixteen colours, chosen to stay apart for colour-blind players; the first eight most of all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TeamColour(pub u8);

impl TeamColour {
    /// The sRGB colour of objects that no seat owns.
    pub const NEUTRAL_RGB: [u8; 3] = [150, 142, 128];

    const PALETTE: [[u8; 3]; 16] = [
        [38, 118, 255],
        [226, 52, 36],
        [0, 190, 150],
        [250, 226, 60],
        [222, 110, 200],
        [130, 216, 255],
        [245, 245, 245],
        [52, 52, 60],
        [255, 146, 20],
        [112, 60, 200],
        [150, 220, 60],
        [128, 24, 56],
        [20, 96, 70],
        [255, 186, 186],
        [24, 40, 140],
        [124, 84, 36],
    ];

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::PALETTE.len() as u8).map(Self)
    }

    /// The colour that a seat has unless its player picks another.
    pub const fn of(seat: Seat) -> Self {
        Self(seat.0)
    }

    pub const fn rgb(self) -> [u8; 3] {
        Self::PALETTE[self.0 as usize % Self::PALETTE.len()]
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatSetup {
    /// Empty if the player gave none.
    pub name: String,
    pub player: Player,
    pub team: Option<Team>,
    pub colour: TeamColour,
    pub settings: Settings,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub seed: u64,
    /// One for each seat of the map.
    pub seats: Vec<SeatSetup>,
    pub settings: Settings,
}

impl Setup {
    /// A match as the map describes it. The last of `players` fills the remaining seats.
    pub fn for_map(map: &Map, players: &[Player], seed: u64) -> Self {
        let seats = map.seats().iter().zip(Seat::all(map.seats().len())).map(|(given, seat)| SeatSetup {
            name: String::new(),
            player: players.get(seat.index()).or(players.last()).copied().unwrap_or(Player::Nobody),
            team: given.team,
            colour: TeamColour::of(seat),
            settings: given.settings.clone(),
        });
        Self { seed, seats: seats.collect(), settings: map.settings.clone() }
    }

    /// Whether every seat is taken, and every team and setting is as the map has it.
    pub fn keeps_to(&self, map: &Map) -> bool {
        self.settings == map.settings
            && self.seats.iter().zip(map.seats()).all(|(seat, given)| {
                seat.player != Player::Nobody && seat.team == given.team && seat.settings == given.settings
            })
    }

    /// The seats that someone plays.
    pub fn taken_seats(&self) -> impl Iterator<Item = Seat> + Clone {
        Seat::all(self.seats.len()).filter(|seat| self.seats[seat.index()].player != Player::Nobody)
    }

    /// The seats that are for a person.
    pub fn people(&self) -> impl Iterator<Item = Seat> + Clone {
        Seat::all(self.seats.len()).filter(|seat| self.seats[seat.index()].player == Player::Person)
    }

    /// Gives a seat a colour. Any other seat that has it takes this seat's in exchange.
    pub fn give_colour(&mut self, seat: Seat, colour: TeamColour) {
        let before = self.seats[seat.index()].colour;
        if let Some(other) = self.seats.iter_mut().find(|other| other.colour == colour) {
            other.colour = before;
        }
        self.seats[seat.index()].colour = colour;
    }

    pub fn are_allied(&self, one: Seat, other: Seat) -> bool {
        let team = |seat: Seat| self.seats[seat.index()].team;
        one == other || (team(one).is_some() && team(one) == team(other))
    }
}
