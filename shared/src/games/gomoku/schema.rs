//! What a board's map may hold.

use super::{Rules, rules::LONGEST_WIN};
use crate::{
    content::{
        Value,
        map::{Letter, TerrainName},
        schema::{Allowed, KindInfo, Schema, SettingInfo, TerrainInfo},
    },
    math::Size,
};

/// The terrain that takes a piece.
pub const FREE: &str = "free";
/// The terrain that takes none.
pub const BLOCKED: &str = "blocked";
/// The only kind of object.
pub const PIECE: &str = "piece";

/// The names of a map's settings. They are part of the board, so a set-up does not change them.
pub mod setting {
    /// How many pieces in a row win: d1.
    pub const LINE: &str = "line";
    /// Above 0 it makes a puzzle, which is lost unless seat 0 wins in this many moves.
    pub const WIN_IN: &str = "win_in";
}

pub fn free() -> TerrainName {
    TerrainName { name: FREE.into(), letter: const { Letter::new('.').expect("a dot is visible") } }
}

pub fn blocked() -> TerrainName {
    TerrainName { name: BLOCKED.into(), letter: const { Letter::new('#').expect("a hash is visible") } }
}

pub fn of(rules: &Rules) -> Schema {
    let number = |name: &str, default: u8, low: u8, high: u8| SettingInfo {
        name: name.into(),
        default: Value::Number(default.into()),
        allowed: Allowed::Number(low.into()..=high.into()),
        only_with: None,
    };
    let usual = rules.lines[0];
    let (shortest, longest) =
        rules.lines.iter().fold((usual, usual), |(low, high), &line| (low.min(line), high.max(line)));
    Schema {
        terrains: vec![
            TerrainInfo { terrain: free(), colour: [52, 68, 98] },
            TerrainInfo { terrain: blocked(), colour: [22, 20, 24] },
        ],
        kinds: vec![KindInfo {
            name: PIECE.into(),
            group: "pieces".into(),
            footprint: Size::ONE,
            sprite: "gomoku/piece".into(),
            is_mobile: false,
            is_ownable: true,
            joins: false,
        }],
        starters: Vec::new(),
        map_settings: vec![
            number(setting::LINE, usual, shortest, longest),
            number(setting::WIN_IN, 0, 0, LONGEST_WIN),
        ],
        seat_settings: Vec::new(),
        object_settings: Vec::new(),
        has_missions: false,
        fixture_settings: Vec::new(),
    }
}
