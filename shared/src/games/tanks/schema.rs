//! What a Tank War map may hold.

use super::{
    Rules,
    options::{self, TANK},
    state::BASE_SIDE,
};
use crate::{
    content::{
        Value,
        map::{Letter, TerrainName},
        schema::{Allowed, KindInfo, Schema, SettingInfo, TerrainInfo},
    },
    math::Size,
};

pub const GROUND: &str = "ground";
pub const BRICK: &str = "brick";
pub const METAL: &str = "metal";
pub const RIVER: &str = "river";
pub const GRASS: &str = "grass";

/// Where a seat's tank starts, and which way it faces.
pub const START: &str = "start";
/// Where enemies arrive.
pub const SPAWN: &str = "spawn";
/// In co-op it is everyone's, and in versus its seat's.
pub const BASE: &str = "base";

const TERRAINS: [(&str, char, [u8; 3]); 5] = [
    (GROUND, '.', [58, 50, 42]),
    (BRICK, 'B', [186, 92, 54]),
    (METAL, '#', [168, 176, 186]),
    (RIVER, '~', [44, 124, 160]),
    (GRASS, '%', [66, 132, 52]),
];

/// The side of a start, on which any player's tank fits.
pub fn start_side(rules: &Rules) -> i32 {
    rules.for_players().map(|(_, model)| model.size).max().unwrap_or(1).into()
}

/// The side of a spawn, on which the smallest enemy fits. Larger ones reach out to the east and south.
pub fn spawn_side(rules: &Rules) -> i32 {
    rules.for_enemies().map(|(_, model)| model.size).min().unwrap_or(1).into()
}

pub fn schema(rules: &Rules) -> Schema {
    let terrain = |(name, letter, colour): (&str, char, [u8; 3])| TerrainInfo {
        terrain: TerrainName { name: name.into(), letter: Letter::new(letter).expect("a visible letter") },
        colour,
    };
    let kind = |name: &str, side: i32| KindInfo {
        name: name.into(),
        group: "markers".into(),
        footprint: Size::new(side, side),
        sprite: format!("tanks/{name}").into(),
        is_mobile: name == START,
        is_ownable: name != SPAWN,
        joins: false,
    };
    let tanks: Vec<_> = rules.for_players().map(|(_, model)| model.name.clone()).collect();
    let default = Value::Choice(tanks[0].clone());
    Schema {
        terrains: TERRAINS.map(terrain).into(),
        kinds: vec![kind(START, start_side(rules)), kind(SPAWN, spawn_side(rules)), kind(BASE, BASE_SIDE)],
        starters: vec![START.into()],
        map_settings: options::declared(rules),
        seat_settings: vec![SettingInfo {
            name: TANK.into(),
            default,
            allowed: Allowed::Choice(tanks),
            only_with: None,
        }],
        object_settings: Vec::new(),
        has_missions: false,
        fixture_settings: Vec::new(),
    }
}
