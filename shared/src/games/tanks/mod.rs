//! Tank War: destroy every enemy and keep the base standing, alone or together; or fight each other.

mod arrivals;
mod bot;
mod checks;
mod driving;
mod enemies;
mod events;
mod field;
pub mod map_string;
pub mod options;
mod pickups;
mod route;
mod rules;
mod schema;
mod shells;
mod square;
mod state;
#[cfg(test)]
mod tests;
mod validate;

use std::sync::Arc;

pub use self::{
    bot::Bot,
    driving::Foreseen,
    events::{Event, Keys},
    field::{Field, PIECE, Terrain},
    options::{EnemyLevel, Mode, Options},
    rules::{Millis, Model, ModelId, Rules, TICKS_PER_SECOND},
    schema::{BASE, BRICK, GRASS, GROUND, METAL, RIVER, SPAWN, START},
    square::{FINE, Spot, Square},
    state::{Arrival, Base, Boosts, Crew, PickUp, Prize, Shell, Side, State, Stride, Tank},
};
use crate::{
    content::{
        Problem,
        map::{Map, Seat},
        schema::Schema,
    },
    math::Size,
    sim::{BotLevel, End, Outcome, Ruleset, Setup, Standing, TeamColour, Tick, Ticks},
};

pub struct Tanks {
    rules: Arc<Rules>,
    state: State,
}

impl Tanks {
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// A tick that takes the base and the last enemy together is a defeat.
    fn verdict(&self) -> Option<Outcome> {
        let state = &self.state;
        let mut sides = state.crews.iter().filter(|crew| crew.lives > 0).map(|crew| crew.side);
        let first = sides.next();
        let end = match (state.options.mode, first) {
            (Mode::Versus, None) => End::Draw,
            (Mode::Versus, Some(side)) if sides.any(|other| other != side) => return None,
            (Mode::Versus, Some(_)) => End::Victory,
            (Mode::CoOp, _) if first.is_none() || state.bases.iter().any(|it| !it.is_standing) => End::Defeat,
            (Mode::CoOp, _) if state.enemies_left() == 0 => End::Victory,
            (Mode::CoOp, _) => return None,
        };
        let winners = state.crews.iter().filter(|crew| end == End::Victory && Some(crew.side) == first);
        Some(Outcome { end, winners: winners.map(|crew| crew.seat).collect() })
    }
}

impl Ruleset for Tanks {
    const NAME: &'static str = "tanks";
    const TICKS_PER_SECOND: u32 = TICKS_PER_SECOND;
    const BOTS: &'static [BotLevel] = &[BotLevel::Idle, BotLevel::Easy, BotLevel::Normal, BotLevel::Hard];
    const USUAL_SIZE: Size = Size::new(60, 60);
    /// None is red, which is the enemy's.
    const SEAT_COLOURS: &'static [TeamColour] = &[TeamColour(0), TeamColour(3), TeamColour(2), TeamColour(4)];

    type Rules = Rules;
    type State = State;
    type Order = Keys;
    type Event = Event;
    type Bot = Bot;

    fn read_rules(text: &str) -> Result<Rules, Problem> {
        Rules::from_ron(text)
    }

    fn schema(rules: &Rules) -> Schema {
        schema::schema(rules)
    }

    fn faults(rules: &Rules, map: &Map) -> Vec<Problem> {
        checks::faults(rules, map)
    }

    fn advice(rules: &Rules, map: &Map) -> Vec<Problem> {
        checks::advice(rules, map)
    }

    fn check_setup(setup: &Setup) -> Result<(), Problem> {
        let mut seats = setup.taken_seats();
        let Some(first) = seats.next() else {
            return Err(Problem::error("no_seats", "nobody would play: a match needs at least one seat"));
        };
        if Mode::of(&setup.settings) == Mode::Versus && seats.all(|seat| setup.are_allied(first, seat)) {
            return Err(Problem::error("no_enemies", "versus needs two seats that are not allied"));
        }
        Ok(())
    }

    fn start(rules: Arc<Rules>, map: &Map, setup: &Setup) -> Self {
        let mut game = Self { state: arrivals::bare_state(&rules, map, setup), rules };
        game.set_field();
        game
    }

    fn check_state(rules: &Rules, map: &Map, state: &State) -> Result<(), Problem> {
        validate::state(rules, map, state)
    }

    fn check_bot(_: &Rules, state: &State, seat: Seat, bot: &Bot) -> Result<(), Problem> {
        bot.check(state, seat)
    }

    fn resume(rules: Arc<Rules>, state: State) -> Self {
        Self { rules, state }
    }

    fn state(&self) -> &State {
        &self.state
    }

    fn obey(&mut self, seat: Seat, &keys: &Keys, _: &mut Vec<Event>) {
        if let Some(index) = self.state.tanks.iter().position(|tank| tank.seat == Some(seat)) {
            let mut tank = self.state.tanks[index].clone();
            self.press(&mut tank, keys);
            self.state.tanks[index] = tank;
        }
    }

    fn release(&self, seat: Seat) -> Option<Keys> {
        self.state.tank_of(seat).filter(|tank| tank.keys != Keys::UP).map(|_| Keys::UP)
    }

    fn surrender(&mut self, seat: Seat, events: &mut Vec<Event>) {
        if self.state.outcome.is_none() {
            self.knock_out(seat, None, events);
        }
    }

    fn step(&mut self, now: Tick, events: &mut Vec<Event>) {
        if self.state.outcome.is_some() {
            return;
        } else if self.state.ready_in == Ticks(0) {
            self.run_tanks(events);
            self.fly_shells(events);
            self.run_pickups(now, events);
            self.bring_tanks(events);
        } else if state::count_down(&mut self.state.ready_in) {
            events.push(Event::Go);
        }
        self.state.outcome = self.verdict();
        events.extend(self.state.outcome.as_ref().map(|outcome| Event::Ended(outcome.end)));
    }

    fn outcome(&self) -> Option<Outcome> {
        self.state.outcome.clone()
    }

    fn standing(&self, seat: Seat) -> Standing {
        let (score, kills, lives) =
            self.state.crew(seat).map_or((0, 0, 0), |it| (it.score, it.kills, it.lives));
        let health = self.state.tank_of(seat).map_or(0, |tank| tank.health);
        let last =
            if self.state.options.mode == Mode::Versus { ("lives", lives) } else { ("health", health) };
        Standing {
            score: score.into(),
            is_out: lives == 0,
            figures: [("kills", kills), last].map(|(name, figure)| (name, figure.into())).into(),
        }
    }

    fn live_objects(&self) -> usize {
        self.state.tanks.len() + self.state.shells.len()
    }

    fn new_bot(&self, level: BotLevel, seat: Seat, seed: u64) -> Bot {
        Bot::new(level, seat, seed)
    }

    fn think(&self, bot: &mut Bot, orders: &mut Vec<Keys>) {
        bot.think(self, orders);
    }
}
