//! What a strategy map may hold.

use super::{Mobility, Rules, UnitRules};
use crate::{
    content::{
        Name, Value,
        map::{Letter, TerrainName},
        schema::{Allowed, KindInfo, Schema, SettingInfo, TerrainInfo},
    },
    math::Size,
};

/// The names of the settings in strategy maps.
pub mod setting {
    /// Of a map: whether ground starts hidden.
    pub const FOG: &str = "fog";
    /// Of a map: how a match can end besides by conquest.
    pub const ENDING: &str = "ending";
    pub const ENDINGS: [&str; 4] = ["conquest", "score", "quota", "time"];
    /// Of a map: the figures of those endings.
    pub const WINNING_SCORE: &str = "winning_score";
    pub const SPICE_QUOTA: &str = "spice_quota";
    pub const MINUTES: &str = "minutes";
    /// Of a seat: a house's name, or `ANY_HOUSE` for one picked by the seed.
    pub const HOUSE: &str = "house";
    pub const ANY_HOUSE: &str = "random";
    /// Of a building.
    pub const INDESTRUCTIBLE: &str = "indestructible";
    /// Of a seat.
    pub const CREDITS: &str = "credits";
    /// Of a seat.
    pub const UNIT_CAP: &str = "unit_cap";
    /// Of a unit: whether it starts by holding its place.
    pub const HOLDS: &str = "holds";
}

pub const USUAL_WINNING_SCORE: i32 = 3000;
pub const USUAL_SPICE_QUOTA: i32 = 15_000;
pub const USUAL_MINUTES: i32 = 20;
const MOST_MINUTES: i32 = 24 * 60;
pub const MOST_CREDITS: i32 = 10_000_000;
const HIGHEST_UNIT_CAP: i32 = 100_000;

/// The group of every kind of building.
pub const BUILDINGS: &str = "buildings";

pub const fn group_of(unit: &UnitRules) -> &'static str {
    match unit.mobility {
        Mobility::Foot => "infantry",
        Mobility::Air => "aircraft",
        Mobility::Vehicle | Mobility::Worm => "vehicles",
    }
}

pub fn of(rules: &Rules) -> Schema {
    let terrains = rules.terrains.iter().map(|terrain| TerrainInfo {
        terrain: TerrainName {
            name: terrain.name.clone(),
            letter: Letter::new(terrain.letter).expect("reading the rules checks their letters"),
        },
        colour: terrain.colour.into(),
    });
    let mobile = |name: &Name, group: &str| KindInfo {
        name: name.clone(),
        group: group.into(),
        footprint: Size::ONE,
        sprite: format!("strategy/{name}").into(),
        is_mobile: true,
        is_ownable: true,
        joins: false,
    };
    let buildings = rules.buildings.iter().map(|building| KindInfo {
        footprint: building.size,
        is_mobile: false,
        joins: building.is_wall,
        ..mobile(&building.name, BUILDINGS)
    });
    let units = rules.units.iter().map(|unit| mobile(&unit.name, group_of(unit)));
    let worm = KindInfo { is_ownable: false, ..mobile(&rules.worm.name, "wildlife") };

    let bases =
        rules.buildings.iter().filter(|building| building.trains.iter().any(|it| rules[it.id].builds()));
    let deployers = rules.units.iter().filter(|unit| unit.deploys_into().is_some());
    let flag = |name: &str, default| SettingInfo {
        name: name.into(),
        default: Value::Flag(default),
        allowed: Allowed::Flag,
        only_with: None,
    };
    let number = |name: &str, default, range| SettingInfo {
        name: name.into(),
        default: Value::Number(default),
        allowed: Allowed::Number(range),
        only_with: None,
    };
    let choice = |name: &str, choices: Vec<Name>| SettingInfo {
        name: name.into(),
        default: Value::Choice(choices[0].clone()),
        allowed: Allowed::Choice(choices),
        only_with: None,
    };
    let [_, score, quota, time] = setting::ENDINGS;
    let for_ending =
        |ending: &str, info| SettingInfo { only_with: Some((setting::ENDING.into(), ending.into())), ..info };
    let houses =
        [setting::ANY_HOUSE.into()].into_iter().chain(rules.houses.iter().map(|house| house.name.clone()));
    Schema {
        terrains: terrains.collect(),
        kinds: buildings.chain(units).chain([worm]).collect(),
        starters: bases.map(|base| &base.name).chain(deployers.map(|unit| &unit.name)).cloned().collect(),
        map_settings: vec![
            flag(setting::FOG, true),
            choice(setting::ENDING, setting::ENDINGS.map(Name::new).into()),
            for_ending(score, number(setting::WINNING_SCORE, USUAL_WINNING_SCORE, 1..=MOST_CREDITS)),
            for_ending(quota, number(setting::SPICE_QUOTA, USUAL_SPICE_QUOTA, 1..=MOST_CREDITS)),
            for_ending(time, number(setting::MINUTES, USUAL_MINUTES, 1..=MOST_MINUTES)),
        ],
        seat_settings: vec![
            choice(setting::HOUSE, houses.collect()),
            number(setting::CREDITS, rules.economy.credits, 0..=MOST_CREDITS),
            number(setting::UNIT_CAP, rules.economy.unit_cap, 1..=HIGHEST_UNIT_CAP),
        ],
        object_settings: vec![flag(setting::HOLDS, false)],
        fixture_settings: vec![flag(setting::INDESTRUCTIBLE, false)],
        has_missions: true,
    }
}
