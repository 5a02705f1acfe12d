//! Final Starfighter's rules, each told as a small story.

mod content;
mod determinism;
mod enemies;
mod firing;
mod geometry;
mod levels;
mod script;
mod ships;

use std::sync::Arc;

use super::*;
use crate::{
    content::{Value, text},
    math::{Cell, Decimal, Point},
    sim::{Action, Player, Runner},
};

const RULES: &str = include_str!("rules.ron");
const SHIPPED_RULES: &str = include_str!("../../../../../assets/rules/starfighter.ron");
const LEVELS: [&str; 5] = [
    include_str!("../../../../../maps/starfighter/level_01_high_orbit.ron"),
    include_str!("../../../../../maps/starfighter/level_02_the_deep_mine.ron"),
    include_str!("../../../../../maps/starfighter/level_03_the_frozen_moon.ron"),
    include_str!("../../../../../maps/starfighter/level_04_the_hive.ron"),
    include_str!("../../../../../maps/starfighter/level_05_the_fortress.ron"),
];

fn rules() -> Arc<Rules> {
    Arc::new(Rules::from_ron(RULES).unwrap())
}

fn shipped_rules() -> Arc<Rules> {
    Arc::new(Rules::from_ron(SHIPPED_RULES).unwrap())
}

/// The text of the rules, with these acts for the behaviours "trial" and "helper".
fn rules_with(trial: &str, helper: &str) -> String {
    let usual = r#"Fire(shot: "pellet", aim: Aimed(0.0), speed: 15.0), Wait(20)"#;
    RULES.replace("[Wait(1)]", &format!("[{helper}]")).replace(usual, trial)
}

/// A level of 200 columns with these fields.
fn level(fields: &str) -> Map {
    let rows = format!("{:?},", ".".repeat(200)).repeat(18);
    let head = r#"version: 1, game: "starfighter", size: (200, 18), seats: [()], legend: {'.': "space"}"#;
    Map::from_ron(&format!("Map({head}, terrain: [{rows}], {fields})")).unwrap()
}

const fn cells(x: i32, y: i32) -> Offset {
    Offset { x: x * CELL, y: y * CELL }
}

#[track_caller]
fn assert_near(found: Offset, wanted: Offset) {
    assert!((found - wanted).length().0 <= CELL / 4, "{found:?} is not near {wanted:?}");
}

/// A match whose first ship starts at (5, 9) if it is alone.
struct Flight {
    game: Starfighter,
    /// All so far.
    events: Vec<Event>,
}

impl Flight {
    fn start(rules: Arc<Rules>, map: &Map) -> Self {
        Runner::<Starfighter>::check_map(&rules, map).unwrap();
        Self {
            game: Starfighter::start(rules, map, &Setup::for_map(map, &[Player::Person], 1)),
            events: Vec::new(),
        }
    }

    fn over(fields: &str) -> Self {
        Self::start(rules(), &level(fields))
    }

    fn in_pairs(fields: &str) -> Self {
        let mut map = level(fields);
        map.add_seat(MapSeat::default()).unwrap();
        Self::start(rules(), &map)
    }

    /// Adds a thing that moves in `pattern`.
    fn put(&mut self, kind: &str, at: Offset, pattern: &str) -> &mut Self {
        let rules = self.game.rules();
        let (thing, course) =
            (rules.thing_named(kind).unwrap(), Course::Pattern(rules.pattern_named(pattern).unwrap()));
        self.game.world(&mut self.events).add(thing, Body::new(at, course, Mirror::default(), None));
        self
    }

    fn hold(&mut self, keys: Keys) -> &mut Self {
        self.game.obey(Seat(0), &keys, &mut self.events);
        self
    }

    fn tap(&mut self, keys: Keys) -> &mut Self {
        self.hold(keys).hold(Keys::NONE)
    }

    fn arm(&mut self, weapon: &str) -> &mut Self {
        self.game.state.ships[0].weapon = self.game.rules().weapon_named(weapon).unwrap();
        self
    }

    fn run(&mut self, ticks: u32) -> &mut Self {
        let mut events = Vec::new();
        for _ in 0..ticks {
            self.game.step(Tick(0), &mut events);
            self.events.append(&mut events);
        }
        self
    }

    /// Takes the life of a ship.
    fn crash(&mut self, ship: usize) -> &mut Self {
        assert!(self.game.world(&mut self.events).hit_ship(ship, Cause::Wall(WallKind(0))));
        self
    }

    fn state(&self) -> &State {
        &self.game.state
    }

    fn ship(&self) -> &Ship {
        &self.game.state.ships[0]
    }

    fn enemy(&self) -> &Enemy {
        &self.game.state.enemies[0]
    }

    fn healths(&self) -> Vec<u32> {
        self.game.state.enemies.iter().map(|enemy| enemy.health).collect()
    }

    fn count(&self, is_wanted: impl Fn(&Event) -> bool) -> usize {
        self.events.iter().filter(|event| is_wanted(event)).count()
    }
}
