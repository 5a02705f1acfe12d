//! What a lobby shows of itself: to its members, and in a server's list.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Pace, Ware};
use crate::{
    content::{Name, Problem, limits, map::Seat},
    sim::Setup,
};

/// One connection to a server.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct MemberId(pub u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct RoomId(pub u32);

impl fmt::Display for RoomId {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}

/// Tells a lobby's matches apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct MatchId(pub u64);

/// What happens while a player who has lost their connection is away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum OnDrop {
    Pause,
    Bot,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pausers {
    Host,
    Players,
}

/// The host's choices, which can change at any time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Options {
    pub on_drop: OnDrop,
    pub pausers: Pausers,
    pub allows_spectators: bool,
    pub speed_percent: u16,
}

impl Default for Options {
    fn default() -> Self {
        let speed_percent = Pace::NORMAL.speed_percent;
        Self { on_drop: OnDrop::Pause, pausers: Pausers::Players, allows_spectators: true, speed_percent }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MemberView {
    pub id: MemberId,
    pub name: String,
    /// `None` for a spectator.
    pub seat: Option<Seat>,
    pub is_ready: bool,
}

/// The match that is being set up or played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlanView {
    pub game: Name,
    pub title: String,
    pub map: Ware,
    pub rules: Ware,
    /// The pictures and sounds in which the host's project differs from the built-in ones.
    pub art: Option<Ware>,
    /// A seat for a person in which no member sits is open, and goes to a bot at the start.
    pub setup: Setup,
    /// The game time at which a saved match goes on. Its set-up cannot be changed.
    pub saved_seconds: Option<u32>,
}

impl PlanView {
    pub fn wares(&self) -> impl Iterator<Item = Ware> + use<> {
        [self.map, self.rules].into_iter().chain(self.art)
    }
}

/// What becomes of a seat whose person is not there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Absence {
    /// The match waits a few seconds for them to load it.
    Loading,
    Awaited,
    Replaced,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchView {
    pub id: MatchId,
    pub is_over: bool,
    pub pace: Pace,
    /// The name of whoever has paused it.
    pub paused_by: Option<String>,
    pub absent: Vec<(Seat, Absence)>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LobbyView {
    pub name: String,
    pub has_password: bool,
    pub options: Options,
    /// The host, and then the others in the order in which they came.
    pub members: Vec<MemberView>,
    pub plan: Option<PlanView>,
    /// Whether the host's next plan is still on its way to the lobby.
    pub is_changing: bool,
    /// The running match, or the last.
    pub play: Option<MatchView>,
}

impl LobbyView {
    pub fn member(&self, id: MemberId) -> Option<&MemberView> {
        self.members.iter().find(|member| member.id == id)
    }

    pub fn is_host(&self, id: MemberId) -> bool {
        self.members.first().is_some_and(|host| host.id == id)
    }

    pub fn sitter(&self, seat: Seat) -> Option<&MemberView> {
        self.members.iter().find(|member| member.seat == Some(seat))
    }

    pub fn running(&self) -> Option<&MatchView> {
        self.play.as_ref().filter(|play| !play.is_over)
    }

    pub fn open_seats(&self) -> impl Iterator<Item = Seat> {
        self.plan.iter().flat_map(|plan| plan.setup.people()).filter(|&seat| self.sitter(seat).is_none())
    }

    /// The players whom the start waits for. The host's start is their word.
    pub fn unready(&self) -> impl Iterator<Item = &MemberView> {
        self.members.iter().skip(1).filter(|member| member.seat.is_some() && !member.is_ready)
    }

    pub fn may_pause(&self, id: MemberId) -> bool {
        let is_player = self.member(id).is_some_and(|member| member.seat.is_some());
        self.is_host(id) || (is_player && self.options.pausers == Pausers::Players)
    }

    /// A view from the network is only used once its references hold.
    pub(super) fn check(&self) -> Result<(), Problem> {
        let seats = self.plan.as_ref().map_or(0, |plan| plan.setup.seats.len());
        let absent = self.running().into_iter().flat_map(|play| &play.absent).map(|&(seat, _)| seat);
        let mut named = self.members.iter().filter_map(|member| member.seat).chain(absent);
        Problem::unless(seats <= limits::SEATS && self.members.len() <= limits::MEMBERS, "it is too full")?;
        Problem::unless(named.all(|seat| seat.index() < seats), "someone sits in no seat")?;
        self.plan.iter().flat_map(PlanView::wares).try_for_each(Ware::check)
    }
}

/// A line in a server's list of rooms.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomInfo {
    pub name: String,
    /// With `map`, empty until the host has chosen.
    pub game: String,
    pub map: String,
    pub players: usize,
    /// Those that are for people.
    pub seats: usize,
    pub spectators: usize,
    pub is_playing: bool,
    pub has_password: bool,
    pub allows_spectators: bool,
}

impl From<&LobbyView> for RoomInfo {
    fn from(view: &LobbyView) -> Self {
        let (players, plan) =
            (view.members.iter().flat_map(|member| member.seat).count(), view.plan.as_ref());
        let empty = view.running().map_or_else(
            || view.open_seats().count(),
            |play| play.absent.iter().filter(|&&(seat, _)| view.sitter(seat).is_none()).count(),
        );
        Self {
            name: view.name.clone(),
            game: plan.map(|plan| plan.game.to_string()).unwrap_or_default(),
            map: plan.map(|plan| plan.title.clone()).unwrap_or_default(),
            players,
            seats: players + empty,
            spectators: view.members.len() - players,
            is_playing: view.running().is_some(),
            has_password: view.has_password,
            allows_spectators: view.options.allows_spectators,
        }
    }
}
