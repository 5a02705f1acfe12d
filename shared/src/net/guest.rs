//! One person's end of a lobby, whichever game it plays. It outlasts any number of connections.

use std::{collections::VecDeque, time::Duration};

use super::{
    Farewell, Goods, LobbyView, MatchId, MemberId, MemberView, Notice, RoomId, Ware,
    allowance::Allowance,
    feed::{Feed, Item},
    stock::Stock,
    wire::{self, Proposal, Reply, Request},
};
use crate::{
    content::{Problem, limits, map::Seat},
    math::Cell,
};

const HEARTBEAT: Duration = Duration::from_secs(1);
const MOST_LINES: usize = 200;
const MOST_MARKS: usize = 32;

/// A place that an ally points out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub seat: Seat,
    pub cell: Cell,
}

pub struct Guest {
    admission: Option<(RoomId, MemberId)>,
    view: LobbyView,
    pings: Vec<(MemberId, Duration)>,
    lines: VecDeque<(Duration, Notice)>,
    marks: Vec<Mark>,
    stock: Stock,
    /// Those of the last proposal, which the lobby may yet fetch.
    offered: Vec<Ware>,
    feed: Feed,
    outbox: VecDeque<Request>,
    allowance: Allowance,
    next_beat_at: Duration,
    is_connected: bool,
    has_left: bool,
    turns_received: u64,
}

impl Default for Guest {
    fn default() -> Self {
        Self {
            admission: None,
            view: LobbyView::default(),
            pings: Vec::new(),
            lines: VecDeque::new(),
            marks: Vec::new(),
            stock: Stock::new(),
            offered: Vec::new(),
            feed: Feed::default(),
            outbox: VecDeque::new(),
            allowance: Allowance::new(limits::MESSAGES_PER_SECOND * 3 / 4, limits::MESSAGES_PER_SECOND / 2),
            next_beat_at: Duration::ZERO,
            is_connected: false,
            has_left: false,
            turns_received: 0,
        }
    }
}

impl Guest {
    /// Takes a message, and gives the server's farewell if it is one.
    ///
    /// # Errors
    /// When no honest server would have sent it.
    pub fn handle(&mut self, message: &[u8], now: Duration) -> Result<Option<Farewell>, Problem> {
        match Reply::decode(message)? {
            Reply::Listing(_) => return Err(wire::senseless()),
            Reply::Farewell(farewell) => return Ok(Some(farewell)),
            Reply::Admitted(room, id) => (self.admission, self.is_connected) = (Some((room, id)), true),
            Reply::View(view) => {
                view.check()?;
                self.view = *view;
                self.tidy_stock();
            }
            Reply::Notice(_) if message.len() > limits::MESSAGE_BYTES => return Err(wire::senseless()),
            Reply::Notice(notice) => {
                self.lines.drain(..self.lines.len().saturating_sub(MOST_LINES - 1));
                self.lines.push_back((now, notice));
            }
            Reply::Mark(seat, cell) if self.marks.len() < MOST_MARKS => self.marks.push(Mark { seat, cell }),
            Reply::Mark(..) => {}
            Reply::Ping(pings) => {
                let pings = pings.into_iter().map(|millis| Duration::from_millis(millis.into()));
                self.pings = self.view.members.iter().map(|member| member.id).zip(pings).collect();
                self.send(Request::Pong);
            }
            Reply::Fetch(fetch) => {
                let is_offered = |&ware: &Ware| fetch.is_of(ware);
                let piece = self.stock.piece(fetch).filter(|_| self.offered.iter().any(is_offered));
                piece.into_iter().for_each(|piece| self.send(Request::Piece(piece)));
            }
            Reply::Piece(piece) => self.stock.take(piece)?,
            Reply::Seated(seat) => self.feed.seat_to_come = seat,
            Reply::Opening(opening) => self.feed.open(opening, now),
            Reply::Turn(turn) => {
                self.turns_received += 1;
                self.feed.push(Item::Turn(turn), now);
            }
            Reply::Ended(outcome) => self.feed.push(Item::Ended(outcome), now),
        }
        Ok(None)
    }

    fn tidy_stock(&mut self) {
        let planned: Vec<Ware> = self.view.plan.iter().flat_map(super::PlanView::wares).collect();
        self.stock.keep_only(|ware| planned.contains(&ware) || self.offered.contains(&ware));
    }

    /// The connection has ended. What was not yet sent is lost with it.
    pub fn disconnect(&mut self) {
        self.is_connected = false;
        self.outbox.clear();
        self.stock.ask_again();
        self.feed.lapse();
    }

    /// The next message to send at `now`. They are spaced to stay within the lobby's limit.
    pub fn poll(&mut self, now: Duration) -> Option<Vec<u8>> {
        if let Some(fetch) = self.is_connected.then(|| self.stock.next_fetch(now)).flatten() {
            self.send(Request::Fetch(fetch));
        }
        if self.outbox.is_empty() && now >= self.next_beat_at {
            self.send(Request::Alive);
        }
        let request = self.outbox.pop_front_if(|_| self.allowance.spend(1, now))?;
        self.next_beat_at = now + HEARTBEAT;
        Some(wire::encode(&request))
    }

    /// When `poll` has something more; `None` without a connection.
    pub fn due_at(&self) -> Option<Duration> {
        let next = if self.outbox.is_empty() { self.next_beat_at } else { self.allowance.free_at() };
        self.is_connected.then(|| self.stock.due_at().map_or(next, |fetch| fetch.min(next)))
    }

    /// Passed over without a connection. A change to the set-up shows in the view at once.
    pub fn send(&mut self, request: Request) {
        if !self.is_connected || self.outbox.len() >= limits::MESSAGES_PER_SECOND as usize * 5 {
            return;
        }
        match (&request, &mut self.view.plan) {
            (Request::Leave, _) => self.has_left = true,
            (Request::SetOptions(options), _) => self.view.options = *options,
            (Request::SetSettings(settings), Some(plan)) => plan.setup.settings = settings.clone(),
            (Request::SetSeat(seat, given), Some(plan)) if seat.index() < plan.setup.seats.len() => {
                plan.setup.give_colour(*seat, given.colour);
                plan.setup.seats[seat.index()] = given.clone();
            }
            _ => {}
        }
        self.outbox.push_back(request);
    }

    /// For the host: `goods` are all that the proposal names.
    pub fn propose(&mut self, proposal: Proposal, goods: impl IntoIterator<Item = Goods>) {
        self.offered = proposal.wares().collect();
        goods.into_iter().for_each(|goods| self.stock.hold(goods));
        self.tidy_stock();
        self.send(Request::Propose(Box::new(proposal)));
    }

    /// One of the plan's wares, if it is here. If not, it is fetched.
    pub fn fetch(&mut self, ware: Ware) -> Option<Goods> {
        self.stock.want(ware);
        self.tidy_stock();
        self.stock.get(ware).cloned()
    }

    /// How many bytes have come of how many that are being fetched.
    pub fn progress(&self) -> Option<(u64, u64)> {
        self.stock.progress()
    }

    /// Drops whatever was being followed, for a follower that begins afresh.
    pub fn follow(&mut self, id: MatchId) {
        self.feed = Feed::of(id);
        self.marks.clear();
    }

    /// Asks for a snapshot, while the turns go on.
    pub(super) fn ask_for_healing(&mut self, id: MatchId) {
        if self.feed.begin_healing() {
            self.send(Request::Follow(id));
        }
    }

    pub(super) fn next_item(&mut self, id: MatchId) -> Option<Item> {
        if self.is_connected && self.feed.begin_asking(id) {
            self.send(Request::Follow(id));
        }
        self.feed.pop(id)
    }

    pub const fn is_connected(&self) -> bool {
        self.is_connected
    }

    /// Whether or not they have been played yet.
    pub const fn turns_received(&self) -> u64 {
        self.turns_received
    }

    pub const fn has_left(&self) -> bool {
        self.has_left
    }

    pub fn room(&self) -> Option<RoomId> {
        self.admission.map(|(room, _)| room)
    }

    pub const fn view(&self) -> &LobbyView {
        &self.view
    }

    /// `None` until the lobby has shown itself on this connection.
    pub fn own(&self) -> Option<&MemberView> {
        self.view.member(self.admission?.1)
    }

    pub fn is_host(&self) -> bool {
        self.own().is_some_and(|own| self.view.is_host(own.id))
    }

    pub fn ping(&self, id: MemberId) -> Option<Duration> {
        self.pings.iter().find(|(other, _)| *other == id).map(|&(_, ping)| ping)
    }

    /// The chat, oldest first, with the time at which each line came.
    pub const fn lines(&self) -> &VecDeque<(Duration, Notice)> {
        &self.lines
    }

    /// The marks that have come since the last call.
    pub fn take_marks(&mut self) -> Vec<Mark> {
        std::mem::take(&mut self.marks)
    }
}
