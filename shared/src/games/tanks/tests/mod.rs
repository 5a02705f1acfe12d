//! Tank War's rules, each told as a small story.

mod bots;
mod determinism;
mod driving;
mod endings;
mod enemies;
mod maps;
mod pickups;
mod shells;
mod strings;

use std::sync::Arc;

use super::{options::*, *};
use crate::{
    content::{
        Value,
        map::{MapSeat, Object},
    },
    math::{Cell, Heading, Heading::*},
    sim::Player,
};

const RULES: &str = include_str!("../../../../../assets/rules/tanks.ron");
const FIRE: Keys = Keys { drive: None, fire: true };
const FIRST: Seat = Seat(0);
const SECOND: Seat = Seat(1);

macro_rules! maps {
    ($($name:literal),*) => { [$(include_str!(concat!("../../../../../maps/tanks/", $name, ".ron"))),*] };
}

const LEVELS: [&str; 10] = maps![
    "level_01_proving_ground",
    "level_02_brickyard",
    "level_03_two_bridges",
    "level_04_tall_grass",
    "level_05_colonnade",
    "level_06_sappers",
    "level_07_salt_marsh",
    "level_08_encircled",
    "level_09_iron_column",
    "level_10_the_last_gate"
];
const ARENAS: [&str; 3] = maps!["versus_border_dispute", "versus_four_forts", "versus_the_thicket"];

fn rules() -> Rules {
    Rules::from_ron(RULES).unwrap()
}

fn model(name: &str) -> ModelId {
    ModelId(rules().tanks.iter().position(|model| model.name.as_str() == name).unwrap() as u8)
}

const fn drive(way: Heading) -> Keys {
    Keys { drive: Some(way), fire: false }
}

/// A field of 40 by 40 cells from the records of a map string, such as `j0505` for a start. Unless it is for versus,
/// it has one enemy, whose spawn is walled in at the bottom right.
fn field(records: &str) -> Map {
    let is_versus = records.starts_with("versus");
    let enemy = if is_versus { "" } else { "c36360401 c36360104 f3737 g01 h01 i11" };
    map_string::read(&rules(), &format!("a40 {} {enemy} z", records.trim_start_matches("versus"))).unwrap().0
}

struct Story {
    game: Tanks,
    now: Tick,
    events: Vec<Event>,
}

impl Story {
    fn start(rules: Rules, map: &Map, change: impl FnOnce(&mut Setup)) -> Self {
        let mut setup = Setup::for_map(map, &[Player::Person], 1);
        change(&mut setup);
        Self { game: Tanks::start(Arc::new(rules), map, &setup), now: Tick(0), events: Vec::new() }
    }

    /// A match at the word "go", with no pick-ups, whose enemies wait for the story to move them.
    fn with(records: &str, change: impl FnOnce(&mut Setup)) -> Self {
        let mut rules = rules();
        (rules.ready_ms, rules.pickups.chance_percent) = (Millis(0), 0);
        let mut story = Self::start(rules, &field(records), change);
        story.game.state.tanks.iter_mut().for_each(lull);
        story
    }

    fn on(records: &str) -> Self {
        Self::with(records, |_| ())
    }

    fn in_tank(name: &str, records: &str) -> Self {
        Self::with(records, |setup| setup.seats[0].settings.set(TANK, Value::Choice(name.into())))
    }

    /// Adds an enemy that stands still and holds its fire.
    fn enemy(&mut self, name: &str, x: i32, y: i32) -> &mut Tank {
        let tank = self.game.add_tank(model(name), None, Cell::new(x, y), &mut Vec::new());
        lull(tank);
        tank
    }

    /// Adds an enemy's shell in the middle of a cell.
    fn enemy_shell(&mut self, x: i32, y: i32, heading: Heading) {
        let (id, at) = (self.game.state.fresh_id(), Square::at(Cell::new(x, y), 1).centre);
        self.game.state.shells.push(Shell { id, side: Side::Enemy, seat: None, at, heading });
    }

    fn press(&mut self, seat: Seat, keys: Keys) {
        self.game.obey(seat, &keys, &mut self.events);
    }

    fn hold(&mut self, keys: Keys, ticks: u32) {
        self.press(FIRST, keys);
        self.pass(ticks);
    }

    /// Turns a seat's gun and fires it once, and waits until the shell has landed and the gun is loaded.
    fn shoot(&mut self, seat: Seat, way: Heading) {
        self.press(seat, Keys { drive: Some(way), fire: true });
        self.press(seat, Keys::UP);
        self.pass(90);
    }

    fn pass(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.now = self.now + Ticks(1);
            self.game.step(self.now, &mut self.events);
        }
    }

    fn state(&self) -> &State {
        &self.game.state
    }

    fn tank(&self) -> &Tank {
        self.state().tank_of(FIRST).unwrap()
    }

    fn place(&self) -> (i32, i32) {
        assert_eq!(self.tank().stride, None);
        self.tank().cell.into()
    }

    fn count(&self, is_it: impl Fn(&Event) -> bool) -> usize {
        self.events.iter().filter(|event| is_it(event)).count()
    }

    fn shots(&self) -> usize {
        self.count(|event| matches!(event, Event::Fired { .. }))
    }

    fn bricks(&self) -> Vec<(i32, i32)> {
        let field = &self.state().field;
        field.size().rect().cells().filter(|&cell| field.at(cell).is_brick()).map(Into::into).collect()
    }

    fn end(&self) -> Option<(End, Vec<Seat>)> {
        self.game.outcome().map(|outcome| (outcome.end, outcome.winners))
    }
}

fn lull(tank: &mut Tank) {
    (tank.mind.fire_in, tank.mind.pick_in) = (Ticks(u32::MAX), Ticks(u32::MAX));
}
