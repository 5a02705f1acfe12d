//! The messages between a guest and a server, and their bytes.
//!
//! Each end first sends [`VERSION`] as plain text. The guest then sends a [`Hello`] and [`Request`]s, and
//! the server sends [`Reply`]s. Messages are CBOR. Orders, turns and states within them are postcard,
//! which only their game can read.

use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_bytes::ByteBuf;

pub use super::stock::{Fetch, Piece};
use super::{
    Audience, Digest, Farewell, Heal, LobbyView, MatchId, MemberId, Notice, Options, RoomId, RoomInfo, Ware,
};
use crate::{
    content::{Problem, Settings, limits, map::Seat},
    math::Cell,
    sim::{Outcome, SeatSetup, Setup, Tick},
};

/// Only equal versions play together, since they must simulate alike.
pub const VERSION: &str = concat!("Barchan ", env!("CARGO_PKG_VERSION"));

/// Who asks to be let in.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Knock {
    pub name: String,
    /// A secret that is the same whenever this person comes to this server. It opens their seat.
    pub pass: Digest,
    /// Empty for none.
    pub password: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Hello {
    List,
    /// With no room named, the server's first.
    Join(Option<RoomId>, Knock),
    /// Makes a room of this name, with the knock's password.
    Create(String, Knock),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Source {
    Fresh { map: Ware, rules: Ware, setup: Setup },
    Saved(Ware),
}

/// What the host wants to play. The lobby fetches those wares that it lacks.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Proposal {
    pub source: Source,
    pub art: Option<Ware>,
}

impl Proposal {
    pub fn wares(&self) -> impl Iterator<Item = Ware> + use<> {
        let (first, second) = match self.source {
            Source::Fresh { map, rules, .. } => (map, Some(rules)),
            Source::Saved(save) => (save, None),
        };
        [first].into_iter().chain(second).chain(self.art)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Request {
    /// Sent each second, since a pong can be held up behind a large snapshot.
    Alive,
    Pong,
    Leave,
    Say(Audience, String),
    Mark(Cell),
    Fetch(Fetch),
    Piece(Piece),

    /// Takes an open seat, or with `None` watches.
    Sit(Option<Seat>),
    /// The host changes any seat, and a player their own. The name is the lobby's to give.
    SetSeat(Seat, SeatSetup),
    Ready(bool),

    Propose(Box<Proposal>),
    SetSettings(Settings),
    SetOptions(Options),
    Kick(MemberId),
    Start,
    /// Ends the running match with no result.
    Abandon,

    /// Asks for a snapshot, and for every turn after it.
    Follow(MatchId),
    /// The snapshot is on the screen.
    Loaded,
    /// An action. It names no seat: that comes from the connection.
    Act(ByteBuf),
    Pause(bool),
    Healed(Heal),
}

/// A match as it stands.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Opening {
    pub id: MatchId,
    pub setup: Setup,
    pub tick: Tick,
    /// Compressed.
    pub state: ByteBuf,
}

/// What a server says of itself.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Listing {
    pub name: String,
    /// False for a player's own game, which has one room and closes when they leave.
    pub is_dedicated: bool,
    pub rooms: Vec<(RoomId, RoomInfo)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Reply {
    /// The answer to every hello. It lists rooms only if that was asked for.
    Listing(Listing),
    Admitted(RoomId, MemberId),
    Farewell(Farewell),
    View(Box<LobbyView>),
    Notice(Notice),
    Mark(Seat, Cell),
    /// Asks for a pong, and gives each member's last round trip in milliseconds, in the view's order.
    Ping(Vec<u16>),
    Fetch(Fetch),
    Piece(Piece),
    /// The receiver's seat in the opening that follows.
    Seated(Option<Seat>),
    Opening(Box<Opening>),
    /// The next tick's actions and checksum. It is empty if there are none, as on most ticks.
    Turn(ByteBuf),
    Ended(Outcome),
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    let mut bytes = Vec::new();
    ciborium::into_writer(message, &mut bytes).expect("the model's types encode, and memory takes any write");
    bytes
}

pub(super) fn senseless() -> Problem {
    Problem::error("senseless", "a message made no sense")
}

/// # Errors
/// When the bytes are no such message.
pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Problem> {
    ciborium::de::from_reader_with_recursion_limit(bytes, limits::RON_NESTING).map_err(|_| senseless())
}

impl Reply {
    /// An empty turn takes no bytes at all.
    fn encode(&self) -> Vec<u8> {
        if matches!(self, Self::Turn(turn) if turn.is_empty()) { Vec::new() } else { encode(self) }
    }

    /// # Errors
    /// When the bytes are no reply.
    pub fn decode(bytes: &[u8]) -> Result<Self, Problem> {
        if bytes.is_empty() { Ok(Self::Turn(ByteBuf::new())) } else { decode(bytes) }
    }
}

type Packer = Box<dyn FnOnce() -> Vec<u8> + Send>;

/// A reply's bytes, shared by all who get it.
#[derive(Clone)]
pub enum Parcel {
    Ready(Arc<[u8]>),
    /// Slow to encode, so the first to read it does that, and not the room between two ticks.
    Deferred(Arc<LazyLock<Vec<u8>, Packer>>),
}

impl Parcel {
    pub(super) fn deferred(make: impl FnOnce() -> Reply + Send + 'static) -> Self {
        Self::Deferred(Arc::new(LazyLock::new(Box::new(move || make().encode()))))
    }

    pub fn bytes(&self) -> &[u8] {
        match self {
            Self::Ready(bytes) => bytes,
            Self::Deferred(bytes) => bytes,
        }
    }
}

impl From<Reply> for Parcel {
    fn from(reply: Reply) -> Self {
        Self::Ready(reply.encode().into())
    }
}
