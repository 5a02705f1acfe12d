//! A room with people in it: who they are, what they will play, and the match once it runs.
//!
//! It trusts no message. A member's seat and rights come from their connection.

mod chat;
mod hosted;
mod members;
mod plan;
mod play;
mod running;
mod shelving;

use std::{collections::VecDeque, time::Duration};

pub use self::shelving::{Roster, Shelved};
use self::{
    members::{Departure, Member},
    plan::Plan,
    play::Play,
};
use super::{
    Digest, Farewell, LobbyView, MemberId, Notice, Options, Pace, RoomId, RoomInfo,
    notice::one_line,
    stock::Stock,
    wire::{self, Parcel, Proposal, Reply, Request},
};
use crate::{
    content::{Problem, limits},
    math::Random,
};

const PING_INTERVAL: Duration = Duration::from_secs(1);
/// However fast someone changes things, the others get no more views than one in this time.
const VIEW_INTERVAL: Duration = Duration::from_millis(40);
/// How long a running match with nobody in it waits for those who were cut off.
const LONGEST_VIGIL: Duration = Duration::from_secs(600);

pub enum Output {
    Send(MemberId, Parcel),
    /// Ends the connection, once all before has been sent.
    Close(MemberId),
    /// For the server's log. What people say is not among it.
    Log(Notice),
    /// The same, of someone who was turned away or let go.
    Dismissed(String, Farewell),
    /// How the room now stands in its server's list.
    Listed(RoomInfo),
}

pub struct Lobby {
    id: RoomId,
    name: String,
    password: Option<Digest>,
    options: Options,
    /// The first is the host.
    members: Vec<Member>,
    /// The hashes of the passes of those who were kicked.
    banned: VecDeque<Digest>,
    /// That of a host who was cut off, and has the role back on returning.
    absent_host: Option<Digest>,
    plan: Option<Plan>,
    /// What the host has proposed, while its goods are fetched.
    proposal: Option<Proposal>,
    stock: Stock,
    /// The running match, or the last, which a straggler may still need to see the end of.
    play: Option<Play>,
    random: Random,
    shown: LobbyView,
    /// When the view is next looked over, if anything may have changed it.
    show_at: Option<Duration>,
    shown_at: Duration,
    ping_at: Duration,
    last_occupied: Duration,
    outbox: VecDeque<Output>,
}

fn refusal(cause: &str) -> Problem {
    Problem::error("refused", cause)
}

impl Lobby {
    /// An empty `password` is none. The seeds of its matches follow from `seed`.
    pub fn new(id: RoomId, name: &str, password: &str, seed: u64, now: Duration) -> Self {
        Self {
            id,
            name: one_line(name, limits::ROOM_NAME_CHARS).unwrap_or_else(|| format!("Room {id}")),
            password: (!password.is_empty()).then(|| Self::hash_password(id, password)),
            options: Options::default(),
            members: Vec::new(),
            banned: VecDeque::new(),
            absent_host: None,
            plan: None,
            proposal: None,
            stock: Stock::new(),
            play: None,
            random: Random::new(seed),
            shown: LobbyView::default(),
            show_at: Some(now),
            shown_at: Duration::ZERO,
            ping_at: now,
            last_occupied: now,
            outbox: VecDeque::new(),
        }
    }

    /// Takes a message from a connection. One that cannot be carried out gets a reply that says why.
    pub fn handle(&mut self, id: MemberId, message: &[u8], now: Duration) {
        let Some(at) = self.place_of(id) else { return };
        self.members[at].heard_at = now;
        if message.len() > limits::MESSAGE_BYTES {
            self.dismiss(id, Farewell::Oversized, now);
        } else if !self.members[at].messages.spend(1, now) {
            self.dismiss(id, Farewell::Flooding, now);
        } else if let Err(problem) = wire::decode(message).and_then(|request| self.obey(at, request, now)) {
            self.refuse(id, &problem);
        }
    }

    /// The view goes along, since the guest may have shown its change already.
    fn refuse(&mut self, id: MemberId, problem: &Problem) {
        self.send(
            id,
            Reply::Notice(Notice::Refused {
                cause: problem.to_string().chars().take(limits::CHAT_CHARS).collect(),
            }),
        );
        self.send(id, Reply::View(Box::new(self.shown.clone())));
    }

    fn obey(&mut self, at: usize, request: Request, now: Duration) -> Result<(), Problem> {
        use Request::*;
        if at > 0
            && matches!(
                request,
                Propose(_) | Piece(_) | SetSettings(_) | SetOptions(_) | Kick(_) | Start | Abandon
            )
        {
            return Err(refusal("only the host can do that"));
        }
        if self.is_playing()
            && matches!(request, Sit(_) | SetSeat(..) | Ready(_) | Propose(_) | SetSettings(_) | Start)
        {
            return Err(refusal("the match has begun"));
        }
        if !matches!(request, Alive | Pong | Act(_) | Fetch(_)) {
            self.touch(now);
        }
        let id = self.members[at].id;
        match request {
            Alive => {}
            Pong => self.members[at].take_pong(now),
            Leave => self.part(at, Departure::Left, now),
            Say(audience, text) => self.say(at, audience, &text, now)?,
            Mark(cell) => self.mark(at, cell, now)?,
            // The plan may have changed since it was asked for, and then so has the guest's wish.
            Fetch(fetch) => {
                self.stock.piece(fetch).into_iter().for_each(|it| self.send(id, Reply::Piece(it)))
            }
            Piece(piece) => self.take_piece(piece)?,
            Sit(seat) => self.sit(at, seat)?,
            SetSeat(seat, given) => self.set_seat(at, seat, given)?,
            Ready(is_ready) => self.members[at].is_ready = is_ready,
            Propose(proposal) => self.propose(*proposal)?,
            SetSettings(settings) => self.set_settings(settings)?,
            SetOptions(options) if Pace::SPEEDS_PERCENT.contains(&options.speed_percent) => {
                self.options = options
            }
            SetOptions(_) => return Err(refusal("there is no such speed")),
            Kick(other) => self.kick(other, now)?,
            Start => self.start(now)?,
            Abandon => self.abandon(),
            Follow(wanted) => self.follow(at, wanted),
            Loaded => self.members[at].loading_until = None,
            Act(action) => self.act(at, &action, now)?,
            Pause(is_paused) => self.pause(at, is_paused, now)?,
            Healed(heal) => self.report(at, heal, now)?,
        }
        Ok(())
    }

    /// Does what is due at `now`, which is at most one tick. Call after any message, and at `due_at`.
    pub fn advance(&mut self, now: Duration) {
        if now >= self.ping_at {
            self.ping_at = now + PING_INTERVAL;
            self.take_roll(now);
        }
        if let Some(host) = self.members.first().map(|host| host.id) {
            self.last_occupied = now;
            self.stock.next_fetch(now).into_iter().for_each(|fetch| self.send(host, Reply::Fetch(fetch)));
        }
        self.run_match(now);
        if self.show_at.take_if(|due| *due <= now).is_some() {
            let view = self.view();
            if view != self.shown {
                (self.shown, self.shown_at) = (view.clone(), now);
                self.outbox.push_back(Output::Listed((&view).into()));
                self.send_to(Reply::View(Box::new(view)), |_| true);
            }
        }
    }

    pub fn due_at(&self) -> Duration {
        let tick = self.play.as_ref().and_then(|play| play.room.due_at());
        let openings = self.members.iter().filter_map(Member::opening_due_at);
        [tick, self.show_at, self.stock.due_at()]
            .into_iter()
            .flatten()
            .chain(openings)
            .fold(self.ping_at, Duration::min)
    }

    pub fn poll(&mut self) -> Option<Output> {
        self.outbox.pop_front()
    }

    pub const fn id(&self) -> RoomId {
        self.id
    }

    /// The view as the members last got it.
    pub const fn shown(&self) -> &LobbyView {
        &self.shown
    }

    /// Whether nobody is here, and nobody is expected back.
    pub fn is_deserted(&self, now: Duration) -> bool {
        let is_expecting = self.running().is_some_and(Play::expects_anyone);
        self.members.is_empty() && !(is_expecting && now < self.last_occupied + LONGEST_VIGIL)
    }

    fn view(&self) -> LobbyView {
        LobbyView {
            name: self.name.clone(),
            has_password: self.password.is_some(),
            options: self.options,
            members: self.members.iter().map(Member::view).collect(),
            plan: self.plan.as_ref().map(|plan| plan.view.clone()),
            is_changing: self.proposal.is_some(),
            play: self.play.as_ref().map(Play::view),
        }
    }

    /// Notes that the view may have changed.
    fn touch(&mut self, now: Duration) {
        self.show_at.get_or_insert(now.max(self.shown_at + VIEW_INTERVAL));
    }

    fn send(&mut self, id: MemberId, reply: impl Into<Parcel>) {
        self.outbox.push_back(Output::Send(id, reply.into()));
    }

    fn send_to(&mut self, reply: Reply, is_for: impl Fn(&Member) -> bool) {
        let (parcel, receivers) = (Parcel::from(reply), self.members.iter().filter(|member| is_for(member)));
        self.outbox.extend(receivers.map(|member| Output::Send(member.id, parcel.clone())));
    }

    fn announce(&mut self, notice: Notice) {
        self.send_to(Reply::Notice(notice.clone()), |_| true);
        self.outbox.push_back(Output::Log(notice));
    }

    /// About the size of all that members can make it hold, besides the match's state.
    #[cfg(test)]
    pub(super) fn held_bytes(&self) -> usize {
        wire::encode(&(self.view(), &self.banned, &self.proposal)).len() + self.stock.held_bytes()
    }

    #[cfg(test)]
    pub(super) fn checksum(&self) -> Option<crate::sim::Checksum> {
        self.play.as_ref().map(|play| play.room.checksum())
    }
}
