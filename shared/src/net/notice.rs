//! What a lobby tells people: the lines of its chat, and why it lets someone go.

use serde::{Deserialize, Serialize};

use crate::{
    content::limits,
    sim::{Outcome, Setup, TeamColour, Tick},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Audience {
    All,
    /// The sender's allies; for a spectator, the other spectators.
    Team,
}

/// How a client had strayed from its room, before a snapshot healed it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("the checksum differed on tick {}; on tick {} the first field to differ was {field}", noticed.0, compared.0)]
pub struct Heal {
    pub noticed: Tick,
    /// That of the snapshot.
    pub compared: Tick,
    /// Its path in the state, with both values.
    pub field: String,
}

/// A line of the chat. Each string is someone's name, except where it says otherwise.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Notice {
    Said {
        name: String,
        colour: Option<TeamColour>,
        audience: Audience,
        text: String,
    },
    Joined(String),
    Left(String),
    Dropped(String),
    Returned(String),
    Kicked(String),
    NewHost(String),
    Paused(String),
    Resumed(String),
    Abandoned(String),
    Started {
        title: String,
    },
    Ended {
        setup: Setup,
        outcome: Outcome,
    },
    Healed(String, Heal),
    /// Why a request of one's own was not carried out.
    Refused {
        cause: String,
    },
}

/// Why a server ends a connection.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Farewell {
    #[error("the room needs a password")]
    NeedsPassword,
    #[error("the password is wrong")]
    WrongPassword,
    #[error("the room is full")]
    Full,
    #[error("the match has begun, and the host allows no spectators")]
    InProgress,
    #[error("there is no such room; it may have closed")]
    NoSuchRoom,
    #[error("the server takes no more rooms")]
    NoMoreRooms,
    #[error("a name needs 1 to {} characters", limits::PLAYER_NAME_CHARS)]
    BadName,
    #[error("the host has removed you from the room")]
    Kicked,
    #[error("another window on this machine is in the room under this name; choose another name")]
    NameInUse,
    #[error("you have joined from another window under the same name")]
    Replaced,
    #[error("more than {} messages a second were sent", limits::MESSAGES_PER_SECOND)]
    Flooding,
    #[error("a message was larger than the limit of {} KiB", limits::MESSAGE_BYTES >> 10)]
    Oversized,
    #[error("the first message made no sense")]
    Senseless,
    #[error("nothing was heard for too long")]
    Silent,
    #[error("the connection could not keep up with the match")]
    TooSlow,
    #[error("the host has closed the room")]
    Closed,
    #[error("the server is shutting down; it keeps running matches for when it is back")]
    ShutDown,
    #[error("the room has crashed")]
    Crashed,
}

impl Farewell {
    /// Whether connecting again may put it right.
    pub const fn is_passing(&self) -> bool {
        matches!(self, Self::NameInUse | Self::Silent | Self::TooSlow | Self::ShutDown)
    }
}

/// Someone's words as one line with nothing round them. `None` if that is empty or past `most_chars`.
pub(super) fn one_line(text: &str, most_chars: usize) -> Option<String> {
    let line = text.replace(char::is_control, " ");
    Some(line.trim().to_owned()).filter(|line| (1..=most_chars).contains(&line.chars().count()))
}
