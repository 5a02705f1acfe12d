//! What a Snake map may hold.

use crate::{
    content::{
        map::{Letter, TerrainName},
        schema::{KindInfo, Schema, TerrainInfo},
    },
    math::Size,
};

/// The terrain that snakes move on.
pub const FLOOR: &str = "floor";
/// The terrain that they crash into.
pub const WALL: &str = "wall";
/// The object that marks where a seat's head starts, and which way it faces.
pub const START: &str = "start";

pub fn floor() -> TerrainName {
    TerrainName { name: FLOOR.into(), letter: const { Letter::new('.').expect("a visible letter") } }
}

pub fn wall() -> TerrainName {
    TerrainName { name: WALL.into(), letter: const { Letter::new('#').expect("a visible letter") } }
}

pub fn schema() -> Schema {
    Schema {
        terrains: vec![
            TerrainInfo { terrain: floor(), colour: [74, 88, 68] },
            TerrainInfo { terrain: wall(), colour: [214, 160, 104] },
        ],
        kinds: vec![KindInfo {
            name: START.into(),
            group: "markers".into(),
            footprint: Size::ONE,
            sprite: "snake/start".into(),
            is_mobile: true,
            is_ownable: true,
            joins: false,
        }],
        starters: vec![START.into()],
        map_settings: Vec::new(),
        seat_settings: Vec::new(),
        object_settings: Vec::new(),
        has_missions: false,
        fixture_settings: Vec::new(),
    }
}
