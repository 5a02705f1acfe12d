//! A lobby and its guests, joined by lines that delay, stall and break under a virtual clock.

mod hostile;
mod lobby;
mod matches;
mod party;
mod rejoining;

use self::party::{Party, Weather};
use super::{wire::Request, *};
use crate::{
    archive::Basis,
    content::{
        Value,
        map::{Map, Seat},
    },
    games::{gomoku::Gomoku, snake::Snake, strategy::Strategy},
    math::Size,
    sim::{Action, BotLevel, Player, Ruleset, SeatSetup, Setup},
};

fn strategy(map: &str) -> Basis<Strategy> {
    Basis::new(Map::from_ron(map).unwrap(), include_str!("../../../../assets/rules/strategy.ron")).unwrap()
}

fn two_seats() -> Basis<Strategy> {
    strategy(include_str!("../../../../maps/strategy/red_crater.ron"))
}

fn four_seats() -> Basis<Strategy> {
    strategy(include_str!("../../../../maps/strategy/the_dry_sea.ron"))
}

fn cube() -> Basis<Gomoku> {
    let map = Map::from_ron(include_str!("../../../../maps/gomoku/cube_07.ron")).unwrap();
    Basis::new(map, include_str!("../../../../assets/rules/gomoku.ron")).unwrap()
}

fn snake_arena(seats: usize) -> Basis<Snake> {
    let rules = include_str!("../../../../assets/rules/snake.ron");
    let map = Snake::generate(&Snake::read_rules(rules).unwrap(), Size::new(91, 71), seats, 1).unwrap();
    Basis::new(map, rules).unwrap()
}
