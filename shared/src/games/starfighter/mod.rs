//! Final Starfighter: a side-scrolling shoot-'em-up for one ship or two.

mod bot;
mod checks;
mod geometry;
mod level;
mod orders;
mod preview;
mod rules;
mod schema;
mod state;
mod systems;
#[cfg(test)]
mod tests;
mod validate;

use std::{collections::BTreeMap, sync::Arc};

use self::systems::World;
pub use self::{
    bot::Bot,
    geometry::{Bearing, Bounds, Mask, Outline, Sweep, Track, VIEW, VIEW_BOUNDS, ticks_in, trace_outline},
    level::{Entry, Group, Level, Thing},
    orders::{Event, Keys},
    preview::{Pilot, Range, Rehearsal, Subject},
    rules::*,
    schema::{GROUPS, setting},
    state::{
        Body, Cause, Course, Enemy, Item, Loss, MOST_SHIPS, Mirror, Phase, Scroll, Ship, Shot, State, Status,
        Wall,
    },
    systems::SKIPPABLE_AFTER_TICKS,
};
use crate::{
    content::{
        Problem,
        map::{Map, MapSeat, Seat},
        schema::Schema,
    },
    math::{CELL, Offset, Random, Size},
    sim::{BotLevel, End, Outcome, Particular, Ruleset, Setup, Standing, Tick},
};

/// Reports group the places where ships were lost into stretches of this many columns.
const STRETCH: i32 = 10;

pub struct Starfighter {
    rules: Arc<Rules>,
    /// The state's own, held apart so that a tick can read it while it changes the state.
    level: Arc<Level>,
    /// One for each of the level's paths.
    tracks: Vec<Track>,
    state: State,
    /// Only in previews.
    is_harmless: bool,
}

impl Starfighter {
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    fn world<'a>(&'a mut self, events: &'a mut Vec<Event>) -> World<'a> {
        let Self { rules, level, tracks, state, is_harmless } = self;
        World { rules, level, tracks, state, events, is_harmless: *is_harmless }
    }

    fn ship_mut(&mut self, seat: Seat) -> Option<&mut Ship> {
        self.state.ships.iter_mut().find(|ship| ship.seat == seat)
    }
}

fn first_state(rules: &Rules, level: Level, setup: &Setup) -> State {
    let number = |name| setup.settings.number(name);
    let ship = |seat: Seat| {
        let weapon = setup.seats[seat.index()].settings.choice(setting::WEAPON);
        let weapon = weapon.and_then(|name| rules.weapon_named(name)).unwrap_or(rules.ship.weapon.id);
        Ship {
            seat,
            status: Status::Flying,
            at: Offset::ZERO,
            moved: Offset::ZERO,
            held: Keys::NONE,
            tapped: Keys::NONE,
            weapon,
            power: number(setting::POWER).unwrap_or(1).clamp(1, rules[weapon].levels.len() as i32) as u8 - 1,
            gear: 0,
            lives: rules.ship.lives,
            bombs: 0,
            shield_ticks: 0,
            reload_ticks: 0,
            score: setup.seats[seat.index()].carried_score,
            kills: 0,
        }
    };
    State {
        kills: vec![0; level.entries.len()],
        level: Arc::new(level),
        random: Random::new(setup.seed),
        rank: number(setting::RANK).unwrap_or(0).clamp(0, TOP_RANK.into()) as u8,
        phase: Phase::Flying,
        layers: Default::default(),
        step: 0,
        halted_ticks: 0,
        checkpoint: (0, 0),
        scenes_seen: 0,
        backdrop: None,
        music: None,
        notice: None,
        next_entry: 0,
        lives_given: Vec::new(),
        waves: Vec::new(),
        next_id: 0,
        walls: Vec::new(),
        enemies: Vec::new(),
        enemy_shots: Vec::new(),
        own_shots: Vec::new(),
        items: Vec::new(),
        ships: setup.taken_seats().map(ship).collect(),
        losses: Vec::new(),
    }
}

impl Ruleset for Starfighter {
    const NAME: &'static str = "starfighter";
    const TICKS_PER_SECOND: u32 = TICKS_PER_SECOND;
    const BOTS: &'static [BotLevel] = &[BotLevel::Idle, BotLevel::Easy, BotLevel::Normal, BotLevel::Hard];
    const USUAL_SIZE: Size = Size::new(5 * VIEW.width, VIEW.height);
    const SCROLLS: bool = true;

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

    fn blank_map(rules: &Rules, size: Size) -> Result<Map, Problem> {
        checks::size(size)?;
        let mut map = Map::new(Self::NAME, size, &schema::schema(rules).terrains[0].terrain)?;
        map.add_seat(MapSeat::default())?;
        Ok(map)
    }

    fn faults(rules: &Rules, map: &Map) -> Vec<Problem> {
        checks::faults(rules, map)
    }

    fn advice(rules: &Rules, map: &Map) -> Vec<Problem> {
        checks::advice(rules, map)
    }

    fn check_setup(setup: &Setup) -> Result<(), Problem> {
        let cause = "nobody would play: a match needs at least one seat";
        setup.taken_seats().next().map(drop).ok_or_else(|| Problem::error("no_seats", cause))
    }

    fn start(rules: Arc<Rules>, map: &Map, setup: &Setup) -> Self {
        let level = Level::of(&rules, map);
        let column = setup.settings.number(setting::START).unwrap_or(0).clamp(0, level.end / CELL) as u16;
        let step = level.script.partition_point(|step| step.at < column) as u16;
        let state = first_state(&rules, level, setup);
        let (mut game, mut events) = (Self::resume(rules, state), Vec::new());
        let mut world = game.world(&mut events);
        world.seek(column, step);
        (0..world.state.ships.len()).for_each(|ship| world.launch(ship));
        game
    }

    fn check_state(rules: &Rules, map: &Map, state: &State) -> Result<(), Problem> {
        validate::state(rules, map, state)
    }

    fn check_bot(_: &Rules, _: &State, seat: Seat, bot: &Bot) -> Result<(), Problem> {
        Problem::unless(bot.seat() == seat, "a bot is in another's seat")
    }

    fn resume(rules: Arc<Rules>, mut state: State) -> Self {
        state.reserve();
        let tracks = state.level.paths.iter().map(|path| path.points.clone().into()).collect();
        Self { rules, level: Arc::clone(&state.level), tracks, state, is_harmless: false }
    }

    fn state(&self) -> &State {
        &self.state
    }

    fn obey(&mut self, seat: Seat, &keys: &Keys, _: &mut Vec<Event>) {
        self.ship_mut(seat).into_iter().for_each(|ship| ship.hold(keys));
    }

    fn release(&self, seat: Seat) -> Option<Keys> {
        self.state.ship(seat).filter(|ship| ship.held != Keys::NONE).map(|_| Keys::NONE)
    }

    fn surrender(&mut self, seat: Seat, _: &mut Vec<Event>) {
        if self.outcome().is_none() {
            self.ship_mut(seat).into_iter().for_each(|ship| (ship.status, ship.lives) = (Status::Left, 0));
            if self.state.ships.iter().all(|ship| matches!(ship.status, Status::Left | Status::Out)) {
                self.state.phase = Phase::Lost;
            }
        }
    }

    fn step(&mut self, _: Tick, events: &mut Vec<Event>) {
        self.world(events).step();
    }

    fn outcome(&self) -> Option<Outcome> {
        let stayed = self.state.ships.iter().filter(|ship| ship.status != Status::Left);
        match self.state.phase {
            Phase::Won => {
                Some(Outcome { end: End::Victory, winners: stayed.map(|ship| ship.seat).collect() })
            }
            Phase::Lost => Some(Outcome { end: End::Defeat, winners: Vec::new() }),
            _ => None,
        }
    }

    fn standing(&self, seat: Seat) -> Standing {
        let ship = self.state.ship(seat);
        Standing {
            score: ship.map_or(0, |ship| ship.score.into()),
            is_out: ship.is_none_or(|ship| matches!(ship.status, Status::Out | Status::Left)),
            figures: vec![
                ("destroyed", ship.map_or(0, |ship| ship.kills.into())),
                ("ships_lost", self.state.losses.iter().filter(|loss| loss.seat == seat).count() as i64),
                ("lives", ship.map_or(0, |ship| ship.lives.into())),
            ],
        }
    }

    fn particulars(&self, seat: Seat) -> Vec<(&'static str, Particular)> {
        let (mut places, mut causes) = (BTreeMap::new(), BTreeMap::new());
        for loss in self.state.losses.iter().filter(|loss| loss.seat == seat) {
            let first = loss.column / STRETCH * STRETCH;
            *places.entry(format!("{first:04}-{:04}", first + STRETCH - 1)).or_default() += 1;
            let cause = match loss.cause {
                Cause::Wall(kind) => &self.rules[kind].name,
                Cause::Enemy(kind) => &self.rules[kind].name,
                Cause::Shot(kind) => &self.rules[kind].name,
            };
            *causes.entry(cause.to_string()).or_default() += 1;
        }
        vec![("lost_at_columns", Particular::Counts(places)), ("lost_to", Particular::Counts(causes))]
    }

    fn live_objects(&self) -> usize {
        let State { walls, enemies, enemy_shots, own_shots, items, ships, .. } = &self.state;
        walls.len() + enemies.len() + enemy_shots.len() + own_shots.len() + items.len() + ships.len()
    }

    fn new_bot(&self, level: BotLevel, seat: Seat, seed: u64) -> Bot {
        Bot::new(level, seat, seed)
    }

    fn think(&self, bot: &mut Bot, orders: &mut Vec<Keys>) {
        orders.extend(bot.think(self));
    }
}
