//! Steps a match, turn by turn. The room and every client each have one, and they stay equal.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Checksum, Player, Ruleset, Setup, Tick, Ticks, ruleset};
use crate::content::{
    Problem, limits,
    map::{Map, Seat},
    schema::check_settings,
};

const CHECKSUM_SECONDS: u32 = 5;

/// What a seat can do in any game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action<O> {
    Order(O),
    Surrender,
}

/// Checks one tick's actions from outside. A ruleset judges any order, but trusts its seat.
///
/// # Errors
/// When no room would have stamped them.
pub fn check_actions<O>(setup: &Setup, actions: &[(Seat, Action<O>)]) -> Result<(), Problem> {
    Problem::unless(
        actions.len() <= limits::ORDERS_PER_TICK * setup.seats.len(),
        "a tick has too many orders",
    )?;
    let is_taken = |seat: Seat| setup.seats.get(seat.index()).is_some_and(|it| it.player != Player::Nobody);
    Problem::unless(actions.iter().all(|(seat, _)| is_taken(*seat)), "an order comes from an empty seat")
}

/// All the input of one tick.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turn<O> {
    pub tick: Tick,
    pub actions: Vec<(Seat, Action<O>)>,
    /// The room's checksum after this tick, on the ticks when it takes one.
    pub checksum: Option<Checksum>,
}

/// A match at one tick, from which it can continue.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Snapshot<S> {
    pub tick: Tick,
    pub state: S,
}

impl<S: Serialize> Snapshot<S> {
    /// That of the runner that it was taken from.
    pub fn checksum(&self) -> Checksum {
        Checksum::of(&(self.tick, &self.state))
    }
}

pub struct Runner<R: Ruleset> {
    game: R,
    tick: Tick,
    events: Vec<R::Event>,
}

impl<R: Ruleset> Runner<R> {
    /// # Errors
    /// The first reason why this map cannot be played with this set-up.
    pub fn start(rules: Arc<R::Rules>, map: &Map, setup: &Setup) -> Result<Self, Problem> {
        Self::check(&rules, map, setup)?;
        Ok(Self { game: R::start(rules, map, setup), tick: Tick(0), events: Vec::new() })
    }

    /// Says whether `start` would succeed, without the work of starting.
    ///
    /// # Errors
    /// The first reason why this map cannot be played with this set-up.
    pub fn check(rules: &R::Rules, map: &Map, setup: &Setup) -> Result<(), Problem> {
        Self::check_map(rules, map)?;
        Self::check_choices(rules, map, setup)?;
        R::check_setup(setup)
    }

    /// # Errors
    /// The first fault of the map.
    pub fn check_map(rules: &R::Rules, map: &Map) -> Result<(), Problem> {
        ruleset::faults::<R>(rules, map).into_iter().next().map_or(Ok(()), Err)
    }

    /// The part of `check` that holds while a set-up is still being made.
    ///
    /// # Errors
    /// When a seat, bot or setting is none that this map and game have.
    pub fn check_choices(rules: &R::Rules, map: &Map, setup: &Setup) -> Result<(), Problem> {
        if setup.seats.len() != map.seats().len() {
            let cause =
                format!("the set-up has {} seats and the map {}", setup.seats.len(), map.seats().len());
            return Err(Problem::error("bad_setup", cause));
        }
        for seat in &setup.seats {
            if let Player::Bot(level) = seat.player
                && !R::BOTS.contains(&level)
            {
                let known: Vec<_> = R::BOTS.iter().map(|level| level.name()).collect();
                let cause = format!("{} has no {level} bot; its bots are {}", R::NAME, known.join(", "));
                return Err(Problem::error("unknown_bot", cause));
            }
        }
        if map.is_mission() && !setup.keeps_to(map) {
            let cause = "a mission needs a player in every seat, and its own teams and settings";
            return Err(Problem::error("bad_setup", cause));
        }
        let schema = R::schema(rules);
        let of_seats =
            setup.seats.iter().flat_map(|seat| check_settings(&schema.seat_settings, &seat.settings));
        let bad_setting = check_settings(&schema.map_settings, &setup.settings).chain(of_seats).next();
        bad_setting.map_or(Ok(()), Err)
    }

    pub fn resume(rules: Arc<R::Rules>, snapshot: Snapshot<R::State>) -> Self {
        Self { game: R::resume(rules, snapshot.state), tick: snapshot.tick, events: Vec::new() }
    }

    pub fn snapshot(&self) -> Snapshot<R::State> {
        Snapshot { tick: self.tick, state: self.game.state().clone() }
    }

    /// Takes one step. The actions are carried out first, in the order given.
    pub fn step(&mut self, actions: &[(Seat, Action<R::Order>)]) {
        self.events.clear();
        for (seat, action) in actions {
            match action {
                Action::Order(order) => self.game.obey(*seat, order, &mut self.events),
                Action::Surrender => self.game.surrender(*seat, &mut self.events),
            }
        }
        self.tick = self.tick + Ticks(1);
        self.game.step(self.tick, &mut self.events);
    }

    pub const fn game(&self) -> &R {
        &self.game
    }

    pub const fn tick(&self) -> Tick {
        self.tick
    }

    /// What happened in the last step.
    pub fn events(&self) -> &[R::Event] {
        &self.events
    }

    pub fn checksum(&self) -> Checksum {
        Checksum::of(&(self.tick, self.game.state()))
    }

    /// The checksum, on the ticks when a match takes one: every five game-seconds, and at its end.
    pub fn checksum_if_due(&self) -> Option<Checksum> {
        let is_due = self.tick.is_due(Ticks(CHECKSUM_SECONDS * R::TICKS_PER_SECOND), 0);
        (is_due || self.game.outcome().is_some()).then(|| self.checksum())
    }
}
