//! Who is let in, and how they leave.

use std::time::Duration;

use super::{Lobby, Output, refusal};
use crate::{
    content::{Problem, limits, map::Seat},
    net::{
        Digest, Farewell, MemberId, MemberView, Notice, RoomId,
        allowance::Allowance,
        notice::one_line,
        wire::{Knock, Reply},
    },
};

/// A guest speaks each second, so this much silence is a pulled cable.
const LONGEST_SILENCE: Duration = Duration::from_secs(5);
/// A connection that has spoken within this time is taken to be alive.
const RECENTLY: Duration = Duration::from_millis(1500);
/// How long a match that is waiting anyway goes on waiting for someone to load it.
pub(super) const LONGEST_LOAD: Duration = Duration::from_secs(10);
const MOST_BANS: usize = 256;
/// Every order goes to every member, so one sender must not be able to fill the others' lines.
const ORDER_BYTES_PER_SECOND: u32 = 32 << 10;

/// Someone on a live connection. A seat in a running match outlasts them.
pub struct Member {
    pub id: MemberId,
    pub name: String,
    /// The hash of their pass.
    pub pass: Digest,
    pub seat: Option<Seat>,
    /// False once they have chosen to watch.
    pub wants_seat: bool,
    pub is_ready: bool,
    /// Whether they have had an opening, and get the turns.
    pub is_fed: bool,
    pub wants_opening: bool,
    /// Set while they load the running match.
    pub loading_until: Option<Duration>,
    pub heard_at: Duration,
    pinged_at: Option<Duration>,
    ping: Duration,
    pub messages: Allowance,
    pub order_bytes: Allowance,
    /// For all that others have to read.
    pub words: Allowance,
    pub openings: Allowance,
}

impl Member {
    fn new(id: MemberId, name: String, pass: Digest, now: Duration) -> Self {
        Self {
            id,
            name,
            pass,
            seat: None,
            wants_seat: true,
            is_ready: false,
            is_fed: false,
            wants_opening: false,
            loading_until: Some(now + LONGEST_LOAD),
            heard_at: now,
            pinged_at: None,
            ping: Duration::ZERO,
            // What a stall has held up comes all at once.
            messages: Allowance::new(
                limits::MESSAGES_PER_SECOND,
                limits::MESSAGES_PER_SECOND * (LONGEST_SILENCE.as_secs() as u32 + 1),
            ),
            order_bytes: Allowance::new(ORDER_BYTES_PER_SECOND, 2 * limits::MESSAGE_BYTES as u32),
            words: Allowance::new(2, 12),
            openings: Allowance::new(1, 2),
        }
    }

    pub fn view(&self) -> MemberView {
        MemberView { id: self.id, name: self.name.clone(), seat: self.seat, is_ready: self.is_ready }
    }

    pub fn take_pong(&mut self, now: Duration) {
        self.ping = self.pinged_at.take().map_or(self.ping, |sent| now.saturating_sub(sent));
    }

    pub fn opening_due_at(&self) -> Option<Duration> {
        self.wants_opening.then(|| self.openings.free_at())
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Departure {
    Left,
    /// Through no fault of their own, so the match may wait for them.
    CutOff,
    /// For what they sent, or were too slow to take. The others play on.
    Dropped,
    Kicked,
}

impl Lobby {
    pub(super) fn hash_password(id: RoomId, password: &str) -> Digest {
        Digest::of(id.to_string()).with(password)
    }

    fn hash_pass(knock: &Knock) -> Digest {
        knock.pass.with([])
    }

    pub(super) fn place_of(&self, id: MemberId) -> Option<usize> {
        self.members.iter().position(|member| member.id == id)
    }

    /// Whether this person has a seat in the running match.
    fn expects(&self, knock: &Knock) -> bool {
        self.running().is_some_and(|play| play.seat_of(Self::hash_pass(knock)).is_some())
    }

    /// Lets a new connection in, or tells it why not and closes it.
    pub fn admit(&mut self, id: MemberId, knock: &Knock, now: Duration) {
        let pass = Self::hash_pass(knock);
        // The old connection of someone whose program was killed is not yet known to be dead.
        let earlier = self.members.iter().position(|member| member.pass == pass);
        let is_alive = earlier.is_some_and(|at| now < self.members[at].heard_at + RECENTLY);
        let verdict = if is_alive { Err(Farewell::NameInUse) } else { self.judge(knock, earlier.is_some()) };
        let name = match verdict {
            Ok(name) => name,
            Err(farewell) => {
                return self.bid_farewell(
                    id,
                    knock.name.chars().take(limits::PLAYER_NAME_CHARS).collect(),
                    farewell,
                );
            }
        };
        self.send(id, Reply::Admitted(self.id, id));
        self.touch(now);
        if let Some(at) = earlier {
            let Member { id: old, seat, wants_seat, is_ready, .. } = self.members[at];
            let name = self.members[at].name.clone();
            self.members[at] =
                Member { seat, wants_seat, is_ready, ..Member::new(id, name.clone(), pass, now) };
            self.bid_farewell(old, name.clone(), Farewell::Replaced);
            self.stock.ask_again();
            self.announce(Notice::Returned(name));
        } else {
            let (name, is_back) = (self.unique(name), self.expects(knock));
            let seat =
                self.play.as_mut().filter(|play| play.is_running()).and_then(|it| it.claim(pass, &name));
            self.members.push(Member { seat, ..Member::new(id, name.clone(), pass, now) });
            self.fill_seats();
            self.announce(if is_back { Notice::Returned(name) } else { Notice::Joined(name) });
            if self.absent_host.take_if(|host| *host == pass).is_some() && self.members.len() > 1 {
                self.members.rotate_right(1);
                self.change_host();
            }
        }
    }

    fn judge(&self, knock: &Knock, is_member: bool) -> Result<String, Farewell> {
        let name = one_line(&knock.name, limits::PLAYER_NAME_CHARS).ok_or(Farewell::BadName)?;
        if is_member || self.expects(knock) {
            return Ok(name);
        }
        if self.banned.contains(&Self::hash_pass(knock)) {
            return Err(Farewell::Kicked);
        }
        if self.password.is_some_and(|right| right != Self::hash_password(self.id, &knock.password)) {
            return Err(if knock.password.is_empty() {
                Farewell::NeedsPassword
            } else {
                Farewell::WrongPassword
            });
        }
        let has_seat = match self.running() {
            Some(play) => play.unclaimed(&name).is_some(),
            None => self.plan.is_none() || self.open_seats().next().is_some(),
        };
        // Spectators leave room for every seat's player to come back.
        let watching = self.members.iter().filter(|member| member.seat.is_none()).count();
        match (has_seat, self.options.allows_spectators) {
            _ if self.members.len() >= limits::MEMBERS => Err(Farewell::Full),
            (true, _) => Ok(name),
            (false, true) if watching < limits::MEMBERS - limits::SEATS => Ok(name),
            (false, false) if self.is_playing() => Err(Farewell::InProgress),
            (false, _) => Err(Farewell::Full),
        }
    }

    /// With a number after it, if someone here has the name.
    fn unique(&self, name: String) -> String {
        let stem: String = name.chars().take(limits::PLAYER_NAME_CHARS - 3).collect();
        let numbered = (2..).map(|number| format!("{stem} {number}"));
        let mut names = [name].into_iter().chain(numbered);
        names.find(|name| self.members.iter().all(|member| member.name != *name)).unwrap_or_default()
    }

    fn bid_farewell(&mut self, id: MemberId, name: String, farewell: Farewell) {
        self.send(id, Reply::Farewell(farewell.clone()));
        self.outbox.extend([Output::Close(id), Output::Dismissed(name, farewell)]);
    }

    /// A connection has ended without a word.
    pub fn lose(&mut self, id: MemberId, now: Duration) {
        self.place_of(id).into_iter().for_each(|at| self.part(at, Departure::CutOff, now));
    }

    /// Ends a member's connection, and tells them why.
    pub fn dismiss(&mut self, id: MemberId, farewell: Farewell, now: Duration) {
        let Some(at) = self.place_of(id) else { return };
        let departure = match farewell {
            Farewell::Silent => Departure::CutOff,
            Farewell::Kicked => Departure::Kicked,
            _ => Departure::Dropped,
        };
        self.bid_farewell(id, self.members[at].name.clone(), farewell);
        self.part(at, departure, now);
    }

    pub(super) fn kick(&mut self, id: MemberId, now: Duration) -> Result<(), Problem> {
        let at = self.place_of(id).filter(|&at| at > 0).ok_or_else(|| refusal("there is no such guest"))?;
        self.banned.truncate(MOST_BANS - 1);
        self.banned.push_front(self.members[at].pass);
        self.dismiss(id, Farewell::Kicked, now);
        Ok(())
    }

    pub(super) fn part(&mut self, at: usize, departure: Departure, now: Duration) {
        let Member { id, name, pass, .. } = self.members.remove(at);
        self.play.iter_mut().for_each(|play| play.note_departure(pass, departure));
        self.announce(match departure {
            Departure::Left => Notice::Left(name),
            Departure::CutOff | Departure::Dropped => Notice::Dropped(name),
            Departure::Kicked => Notice::Kicked(name),
        });
        if departure == Departure::Left {
            self.outbox.push_back(Output::Close(id));
        }
        if at == 0 {
            self.absent_host = self.absent_host.or((departure == Departure::CutOff).then_some(pass));
            self.change_host();
        }
        self.fill_seats();
        self.touch(now);
    }

    fn change_host(&mut self) {
        self.drop_proposal();
        if let Some(host) = self.members.first() {
            self.announce(Notice::NewHost(host.name.clone()));
        }
    }

    /// Lets the silent go, and pings the rest.
    pub(super) fn take_roll(&mut self, now: Duration) {
        while let Some(silent) = self.members.iter().find(|member| now > member.heard_at + LONGEST_SILENCE) {
            self.dismiss(silent.id, Farewell::Silent, now);
        }
        let millis =
            |id| self.place_of(id).map_or(0, |at| self.members[at].ping.as_millis().min(9999) as u16);
        let pings = self.shown.members.iter().map(|member| millis(member.id)).collect();
        self.send_to(Reply::Ping(pings), |member| member.pinged_at.is_none());
        self.members.iter_mut().for_each(|member| _ = member.pinged_at.get_or_insert(now));
    }
}
