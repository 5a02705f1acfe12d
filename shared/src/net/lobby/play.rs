//! Whose each seat of a match is, and what happens while its person is away.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::{
    hosted::AnyRoom,
    members::{Departure, Member},
};
use crate::{
    content::map::Seat,
    net::{Absence, Digest, MatchId, MatchView, OnDrop, Options, Pace, wire::Parcel},
};

/// A seat for a person.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Holder {
    pub seat: Seat,
    claim: Claim,
}

impl Holder {
    pub fn new(seat: Seat, pass: Option<Digest>) -> Self {
        Self { seat, claim: pass.map_or(Claim::Open, Claim::Held) }
    }
}

/// Whose a seat is, by the hash of their pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Claim {
    /// The match was saved, and the person with this seat's name has not come yet.
    Open,
    Held(Digest),
    /// They may come back, but nobody waits for them.
    Left(Digest),
    Revoked,
}

pub struct Play {
    pub id: MatchId,
    pub room: Box<dyn AnyRoom>,
    pub holders: Vec<Holder>,
    pub paused_by: Option<String>,
    /// Until everyone has first loaded it, or had their time to.
    is_starting: bool,
    absent: Vec<(Seat, Absence)>,
    pace: Pace,
    /// Shared by all who ask on one tick, as at the start.
    opening: Option<Parcel>,
}

impl Play {
    pub fn new(id: MatchId, room: Box<dyn AnyRoom>, holders: Vec<Holder>) -> Self {
        let (pace, absent) = (Pace::NORMAL, Vec::new());
        Self { id, room, holders, paused_by: None, is_starting: true, absent, pace, opening: None }
    }

    pub fn is_running(&self) -> bool {
        self.room.outcome().is_none()
    }

    pub fn view(&self) -> MatchView {
        let (paused_by, absent) = (self.paused_by.clone(), self.absent.clone());
        MatchView { id: self.id, is_over: !self.is_running(), pace: self.pace, paused_by, absent }
    }

    pub fn seat_of(&self, pass: Digest) -> Option<Seat> {
        let is_theirs = |holder: &&Holder| [Claim::Held(pass), Claim::Left(pass)].contains(&holder.claim);
        self.holders.iter().find(is_theirs).map(|holder| holder.seat)
    }

    pub fn unclaimed(&self, name: &str) -> Option<Seat> {
        let open = self.holders.iter().filter(|holder| holder.claim == Claim::Open);
        open.map(|holder| holder.seat).find(|seat| self.room.setup().seats[seat.index()].name == name)
    }

    /// The seat of someone who has just come, if any is theirs.
    pub fn claim(&mut self, pass: Digest, name: &str) -> Option<Seat> {
        let seat = self.seat_of(pass).or_else(|| self.unclaimed(name))?;
        self.set_claim(Some(seat), Claim::Held(pass));
        Some(seat)
    }

    fn set_claim(&mut self, seat: Option<Seat>, claim: Claim) {
        self.holders.iter_mut().filter(|holder| Some(holder.seat) == seat).for_each(|it| it.claim = claim);
    }

    pub fn note_departure(&mut self, pass: Digest, departure: Departure) {
        let claim = match departure {
            Departure::CutOff => Claim::Held(pass),
            Departure::Left | Departure::Dropped => Claim::Left(pass),
            Departure::Kicked => Claim::Revoked,
        };
        self.set_claim(self.seat_of(pass), claim);
    }

    pub fn expects_anyone(&self) -> bool {
        self.holders.iter().any(|holder| matches!(holder.claim, Claim::Held(_)))
    }

    fn absence(
        &self,
        holder: &Holder,
        members: &[Member],
        options: Options,
        now: Duration,
    ) -> Option<Absence> {
        let sitter = members.iter().find(|member| member.seat == Some(holder.seat));
        let is_loading = sitter.map(|member| member.loading_until.is_some_and(|until| now < until));
        let is_awaited = options.on_drop == OnDrop::Pause && matches!(holder.claim, Claim::Held(_));
        match is_loading {
            Some(false) => None,
            _ if self.room.is_out(holder.seat) => None,
            Some(true) if self.is_starting || is_awaited => Some(Absence::Loading),
            None if is_awaited => Some(Absence::Awaited),
            _ => Some(Absence::Replaced),
        }
    }

    /// Pauses, and seats bots, as those who are here call for. True if that changed anything.
    pub fn settle(&mut self, members: &[Member], options: Options, now: Duration) -> bool {
        let absence = |holder: &Holder| Some((holder.seat, self.absence(holder, members, options, now)?));
        let absent: Vec<_> = self.holders.iter().filter_map(absence).collect();
        self.is_starting &= absent.iter().any(|&(_, absence)| absence == Absence::Loading);
        let is_waiting = members.is_empty() || absent.iter().any(|&(_, it)| it != Absence::Replaced);
        let pace =
            Pace { is_paused: is_waiting || self.paused_by.is_some(), speed_percent: options.speed_percent };
        let has_changed = (pace, &absent) != (self.pace, &self.absent);
        if has_changed {
            for &Holder { seat, .. } in &self.holders {
                self.room.stand_in(seat, absent.contains(&(seat, Absence::Replaced)));
            }
            self.room.set_pace(pace);
            (self.pace, self.absent) = (pace, absent);
        }
        has_changed
    }

    pub fn opening(&mut self) -> Parcel {
        self.opening.get_or_insert_with(|| self.room.opening(self.id)).clone()
    }

    /// Runs a tick if one is due, and gives its turn.
    pub fn advance(&mut self, now: Duration) -> Option<ByteBuf> {
        self.room.advance(now).inspect(|_| self.opening = None)
    }
}
