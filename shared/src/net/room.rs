//! The authority over a match: it stamps orders with a tick, runs the bots, and declares the result.

use std::{sync::Arc, time::Duration};

use serde::{Deserialize, Serialize};

use super::Pace;
use crate::{
    content::{
        Problem, limits,
        map::{Map, Seat},
    },
    sim::{Action, BotLevel, Outcome, Player, Ruleset, Runner, Setup, Snapshot, Turn},
};

/// After a longer hold-up than this, the match goes on from the present instead of racing to catch up.
const LONGEST_CATCH_UP: Duration = Duration::from_millis(250);
const STAND_IN: BotLevel = BotLevel::Normal;

/// What a room has in mind besides its match's state, and needs to go on as it would have.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Minds<R: Ruleset> {
    /// All of the set-up's, or none: they then begin afresh.
    pub bots: Vec<(Seat, R::Bot)>,
    /// What the next tick will carry out.
    pub pending: Vec<(Seat, Action<R::Order>)>,
}

impl<R: Ruleset> Minds<R> {
    /// All that is known of them outside the room.
    pub const BLANK: Self = Self { bots: Vec::new(), pending: Vec::new() };
}

pub struct Room<R: Ruleset> {
    runner: Runner<R>,
    setup: Setup,
    /// The set-up's, and then those that stand in for people.
    bots: Vec<(Seat, R::Bot)>,
    /// What the next tick will carry out.
    pending: Vec<(Seat, Action<R::Order>)>,
    last_turn: Turn<R::Order>,
    pace: Pace,
    next_tick_at: Option<Duration>,
    outcome: Option<Outcome>,
}

impl<R: Ruleset> Room<R> {
    /// # Errors
    /// The first reason why this map cannot be played with this set-up.
    pub fn open(rules: Arc<R::Rules>, map: &Map, setup: Setup) -> Result<Self, Problem> {
        Ok(Self::around(Runner::start(rules, map, &setup)?, setup, Minds::BLANK))
    }

    /// Goes on from a snapshot and the minds that were taken with it. It trusts both.
    pub fn resume(rules: Arc<R::Rules>, setup: Setup, snapshot: Snapshot<R::State>, minds: Minds<R>) -> Self {
        Self::around(Runner::resume(rules, snapshot), setup, minds)
    }

    fn around(runner: Runner<R>, setup: Setup, Minds { bots, pending }: Minds<R>) -> Self {
        let mut room = Self {
            outcome: runner.game().outcome(),
            last_turn: Turn { tick: runner.tick(), actions: Vec::new(), checksum: None },
            bots,
            runner,
            setup,
            pending,
            pace: Pace::NORMAL,
            next_tick_at: None,
        };
        for seat in Seat::all(room.setup.seats.len()) {
            if let Player::Bot(level) = room.setup.seats[seat.index()].player {
                room.seat_bot(seat, level);
            }
        }
        room
    }

    fn seat_bot(&mut self, seat: Seat, level: BotLevel) {
        if self.bots.iter().all(|(other, _)| *other != seat) {
            let seed = self.setup.seed ^ (u64::from(seat.0) + 1) << 56;
            self.bots.push((seat, self.runner.game().new_bot(level, seat, seed)));
        }
    }

    fn is_for_person(&self, seat: Seat) -> bool {
        self.setup.people().any(|other| other == seat)
    }

    /// Has a bot play a person's seat, or give it back.
    pub fn stand_in(&mut self, seat: Seat, is_needed: bool) {
        match (self.is_for_person(seat), is_needed) {
            (true, true) => self.seat_bot(seat, STAND_IN),
            (true, false) => self.bots.retain(|(other, _)| *other != seat),
            (false, _) => {}
        }
    }

    /// Names the person in a seat. No simulation reads it.
    pub fn rename(&mut self, seat: Seat, name: &str) {
        name.clone_into(&mut self.setup.seats[seat.index()].name);
    }

    /// A bot that stands in is left out, since its person may be there when the match goes on.
    pub fn minds(&self) -> Minds<R> {
        let bots = self.bots.iter().filter(|(seat, _)| !self.is_for_person(*seat)).cloned().collect();
        Minds { bots, pending: self.pending.clone() }
    }

    /// Stamps an action for the next tick. The caller vouches that the seat is the sender's.
    pub fn act(&mut self, seat: Seat, action: Action<R::Order>) {
        let is_over_limit = self.pending.len() >= limits::ORDERS_PER_TICK
            && self.pending.iter().filter(|(other, _)| *other == seat).count() >= limits::ORDERS_PER_TICK;
        if !is_over_limit {
            self.pending.push((seat, action));
        }
    }

    pub fn set_pace(&mut self, pace: Pace) {
        if pace != self.pace {
            (self.pace, self.next_tick_at) = (pace, None);
        }
    }

    /// When `advance` has its next tick to run; `None` if paused or over.
    pub fn due_at(&self) -> Option<Duration> {
        (!self.pace.is_paused && self.outcome.is_none()).then(|| self.next_tick_at.unwrap_or_default())
    }

    /// Runs a tick if one is due at `now`, and says whether it did.
    pub fn advance(&mut self, now: Duration) -> bool {
        let is_due = self.due_at().is_some_and(|due| due <= now);
        if is_due {
            self.tick();
            let beat = self.next_tick_at.unwrap_or(now).max(now.saturating_sub(LONGEST_CATCH_UP));
            self.next_tick_at = Some(beat + self.pace.tick_length::<R>());
        }
        is_due
    }

    /// Runs one tick whatever the time, unless the match is over.
    ///
    /// Bots think before each tick and their orders land on it, so no timing can change a match.
    pub fn tick(&mut self) {
        if self.outcome.is_some() {
            return;
        }
        let mut orders = Vec::new();
        for index in 0..self.bots.len() {
            let (seat, bot) = &mut self.bots[index];
            let seat = *seat;
            self.runner.game().think(bot, &mut orders);
            orders.drain(..).for_each(|order| self.act(seat, Action::Order(order)));
        }
        let actions = std::mem::take(&mut self.pending);
        self.runner.step(&actions);
        self.last_turn = Turn { tick: self.runner.tick(), actions, checksum: self.runner.checksum_if_due() };
        self.outcome = self.runner.game().outcome();
    }

    /// What a client needs to follow the last tick.
    pub const fn last_turn(&self) -> &Turn<R::Order> {
        &self.last_turn
    }

    pub const fn runner(&self) -> &Runner<R> {
        &self.runner
    }

    pub const fn setup(&self) -> &Setup {
        &self.setup
    }

    pub const fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }
}
