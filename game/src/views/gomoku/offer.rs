//! What the set-up screen offers with a board: a third seat, d1 and d2, and a picture of the cube.

use std::sync::Arc;

use barchan_shared::{
    content::map::Map,
    games::gomoku::{Axis, Board, Gomoku, MOST_SEATS, Rules, Shape},
    sim::{BotLevel, Player, Ruleset, Setup},
};

use super::{lens::Lens, paints::Paints, scene::Scene};
use crate::play::{Offer, Picture, StandardMap};

/// A puzzle is only a puzzle against the best defence.
const PUZZLE_PLAYERS: &[Player] = &[Player::Person, Player::Bot(BotLevel::Hard)];

pub fn of(rules: Arc<Rules>, map: &Map) -> Offer {
    let standard = |Shape { side, line, .. }| StandardMap {
        path: format!("maps/{}/cube_{side:02}.ron", Gomoku::NAME),
        figures: vec![("line", line), ("scale", side / line)],
    };
    let standard_maps = rules.shapes().map(standard).collect();
    let game = Gomoku::start(rules, map, &Setup::for_map(map, &[Player::Person], 0));
    let is_puzzle = game.state().win_in.is_some();
    Offer {
        spare_seats: if is_puzzle { 0 } else { MOST_SEATS - map.seats().len() },
        players: if is_puzzle { PUZZLE_PLAYERS.to_vec() } else { Vec::new() },
        has_fixed_settings: true,
        has_fixed_seats: false,
        standard_maps,
        picture: Some(picture(game.state().board.clone())),
    }
}

fn picture(board: Board) -> Picture {
    let side = board.shape().side;
    // The lit slice gives an empty cube something to show its size by.
    let slice = board.occupied().next().is_none().then_some((Axis::Z, side / 2));
    Box::new(move |painter, room, art, setup, preferences| {
        let (mut lens, paints) = (Lens::new(side, Axis::Z), Paints::new(setup, preferences));
        lens.viewport = room;
        let mut scene = Scene::of_board(&art.atlas, &paints, &lens, &board);
        scene.slice = slice;
        scene.draw(painter);
    })
}
