//! Follows a room: runs the same simulation from its stamped orders, at an even pace.

use std::{collections::VecDeque, sync::Arc, time::Duration};

use super::Pace;
use crate::{
    content::map::Seat,
    sim::{Action, Outcome, Ruleset, Runner, Setup, Snapshot, Tick, Ticks, Turn},
};

/// With more turns waiting than this, the client plays them as fast as it can.
const EASY_BACKLOG: usize = 2;
/// With any turn waiting, each step is shorter by one part in this many, which the eye does not see.
const HASTE: u32 = 8;
/// An order that has not come back in this time never will.
const AWAIT_SECONDS: u32 = 10;

pub struct Client<R: Ruleset> {
    runner: Runner<R>,
    seats: Vec<Seat>,
    setup: Setup,
    pace: Pace,
    turns: VecDeque<Turn<R::Order>>,
    /// Own orders that are on their way, with the tick on which each was given.
    awaited: VecDeque<(Tick, Seat, R::Order)>,
    next_step_at: Duration,
    step_length: Duration,
    outcome: Option<Outcome>,
    diverged_at: Option<Tick>,
}

impl<R: Ruleset> Client<R> {
    /// It trusts the snapshot. There are several `seats` when people share a keyboard, and none for a
    /// spectator.
    pub fn new(rules: Arc<R::Rules>, setup: Setup, seats: Vec<Seat>, snapshot: Snapshot<R::State>) -> Self {
        Self {
            runner: Runner::resume(rules, snapshot),
            seats,
            setup,
            pace: Pace::NORMAL,
            turns: VecDeque::new(),
            awaited: VecDeque::new(),
            next_step_at: Duration::ZERO,
            step_length: Pace::NORMAL.tick_length::<R>(),
            outcome: None,
            diverged_at: None,
        }
    }

    /// Takes the turn for the tick after `last_queued_tick`.
    pub fn queue(&mut self, turn: Turn<R::Order>) {
        self.turns.push_back(turn);
    }

    pub fn last_queued_tick(&self) -> Tick {
        self.turns.back().map_or(self.runner.tick(), |turn| turn.tick)
    }

    pub const fn set_pace(&mut self, pace: Pace) {
        self.pace = pace;
    }

    /// Takes the room's result, which follows the last turn.
    pub fn end(&mut self, outcome: Outcome) {
        self.outcome = Some(outcome);
    }

    /// Notes an action that has been sent to the room, so that a view can show it before it lands.
    pub fn expect(&mut self, seat: Seat, action: &Action<R::Order>) {
        if let Action::Order(order) = action {
            self.awaited.push_back((self.runner.tick(), seat, order.clone()));
        }
    }

    /// The own orders that the simulation has yet to carry out, oldest first.
    pub fn awaited(&self) -> impl Iterator<Item = (Seat, &R::Order)> {
        self.awaited.iter().map(|(_, seat, order)| (*seat, order))
    }

    /// Takes one step if one is due at `now`, and gives its turn. Call until it gives none.
    pub fn step(&mut self, now: Duration) -> Option<Turn<R::Order>> {
        if now < self.next_step_at && self.turns.len() <= EASY_BACKLOG {
            return None;
        }
        let turn = self.turns.pop_front()?;
        self.play(&turn);
        // A turn that waits is delay that the player feels, so it is worked off.
        let length = self.pace.tick_length::<R>();
        self.step_length = if self.turns.is_empty() { length } else { length - length / HASTE };
        // Keeping to the last beat, and not to when a frame happened to fall, keeps motion even.
        self.next_step_at = self.next_step_at.clamp(now.saturating_sub(length), now) + self.step_length;
        Some(turn)
    }

    /// Plays every turn that waits.
    pub(super) fn catch_up(&mut self) {
        std::mem::take(&mut self.turns).iter().for_each(|turn| self.play(turn));
    }

    pub(crate) fn play(&mut self, turn: &Turn<R::Order>) {
        self.runner.step(&turn.actions);
        if turn.checksum.is_some_and(|checksum| checksum != self.runner.checksum()) {
            self.diverged_at.get_or_insert(turn.tick);
        }
        for (seat, _) in &turn.actions {
            self.awaited.pop_front_if(|(_, own, _)| own == seat);
        }
        self.awaited.retain(|&(given, ..)| turn.tick - given < Ticks(AWAIT_SECONDS * R::TICKS_PER_SECOND));
    }

    /// For a replay, whose client has no room to give it seats.
    pub(crate) fn look_from(&mut self, seat: Option<Seat>) {
        self.seats.clear();
        self.seats.extend(seat);
    }

    /// For a designer's trial, in which any seats can be seen from and commanded.
    pub fn take_seats(&mut self, seats: Vec<Seat>) {
        self.seats = seats;
    }

    /// How much of the last step is still to be shown at `now`, and how long that step is.
    pub fn step_time(&self, now: Duration) -> (Duration, Duration) {
        (self.next_step_at.saturating_sub(now).min(self.step_length), self.step_length)
    }

    /// When `step` has a turn to play; `None` until one comes.
    pub fn due_at(&self) -> Option<Duration> {
        (!self.turns.is_empty()).then_some(self.next_step_at)
    }

    pub const fn runner(&self) -> &Runner<R> {
        &self.runner
    }

    /// The seats that it plays, or in a replay looks from; none for a spectator.
    pub fn seats(&self) -> &[Seat] {
        &self.seats
    }

    pub const fn setup(&self) -> &Setup {
        &self.setup
    }

    pub const fn pace(&self) -> Pace {
        self.pace
    }

    /// The result that the room declared, once every turn has been played.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref().filter(|_| self.turns.is_empty())
    }

    /// The first tick on which this client's checksum differed from the room's.
    pub const fn diverged_at(&self) -> Option<Tick> {
        self.diverged_at
    }
}
