//! What a level's map may hold.

use super::{Rules, TOP_RANK};
use crate::{
    content::{
        Name, Value, limits,
        map::{Letter, TerrainName},
        schema::{Allowed, KindInfo, Schema, SettingInfo, TerrainInfo},
    },
    math::Size,
};

/// The names of settings, and of their own choices.
pub mod setting {
    /// Of a map: how hard enemies fire.
    pub const RANK: &str = "rank";
    /// Of a map: the level of power that ships start with, from 1.
    pub const POWER: &str = "power";
    /// Of a map: the column that a match starts from.
    pub const START: &str = "start";
    /// Of a seat.
    pub const WEAPON: &str = "weapon";
    /// Of an enemy: how many its wave has.
    pub const COUNT: &str = "count";
    /// Of an enemy: the ticks between those of its wave.
    pub const GAP: &str = "gap";
    pub const PATTERN: &str = "pattern";
    pub const FIRING: &str = "firing";
    /// Of an enemy: what its wave leaves once all of it is destroyed.
    pub const DROPS: &str = "drops";
    /// Whether its pattern or path, and its firing, are upside down.
    pub const FLIPPED: &str = "flipped";
    /// Of an enemy: one of [`SIDES`].
    pub const FROM: &str = "from";
    pub const SIDES: [&str; 4] = ["ahead", "above", "below", "behind"];
    /// As its kind has it.
    pub const OWN: &str = "own";
    pub const NONE: &str = "none";
}

pub const USUAL_GAP_TICKS: u16 = 18;
/// The palette's headings.
pub const GROUPS: [&str; 4] = ["enemies", "bosses", "items", "walls"];

fn info(name: &str, default: Value, allowed: Allowed) -> SettingInfo {
    SettingInfo { name: name.into(), default, allowed, only_with: None }
}

fn number(name: &str, default: i32, least: i32, most: i32) -> SettingInfo {
    info(name, Value::Number(default), Allowed::Number(least..=most))
}

/// The first of `own` is the default.
fn choice<'a>(name: &str, own: &[&str], listed: impl Iterator<Item = &'a Name>) -> SettingInfo {
    let choices = own.iter().copied().map(Name::new).chain(listed.cloned());
    info(name, Value::Choice(own[0].into()), Allowed::Choice(choices.collect()))
}

pub fn schema(rules: &Rules) -> Schema {
    use setting::*;
    let kind = |name: &Name, group: &str, footprint, is_mobile| KindInfo {
        name: name.clone(),
        group: group.into(),
        footprint,
        sprite: format!("starfighter/{name}").into(),
        is_mobile,
        is_ownable: false,
        joins: false,
    };
    let [plain, bosses, items, walls] = GROUPS;
    let group = |name: &Name| {
        let mut all = rules.enemies.iter().filter(|it| it.is_boss);
        let is_of_boss =
            all.any(|it| it.name == *name || it.parts.iter().any(|part| part.enemy.name == *name));
        if is_of_boss { bosses } else { plain }
    };
    let enemies = rules.enemies.iter().map(|it| kind(&it.name, group(&it.name), Size::ONE, true));
    let items = rules.items.iter().map(|it| kind(&it.name, items, Size::ONE, false));
    let walls = rules.walls.iter().map(|it| kind(&it.name, walls, it.size, false));
    let space = TerrainName { name: "space".into(), letter: const { Letter::new('.').expect("visible") } };
    let pattern = choice(PATTERN, &[OWN], rules.patterns.iter().map(|it| &it.name));
    let flipped = info(FLIPPED, Value::Flag(false), Allowed::Flag);
    let weapons = rules.weapons.iter().map(|it| it.name.clone()).collect();
    let most_power = rules.weapons.iter().map(|it| it.levels.len()).max().unwrap_or(1);
    Schema {
        terrains: vec![TerrainInfo { terrain: space, colour: [14, 16, 34] }],
        kinds: enemies.chain(items).chain(walls).collect(),
        starters: Vec::new(),
        map_settings: vec![
            number(RANK, 0, 0, TOP_RANK.into()),
            number(POWER, 1, 1, most_power as i32),
            number(START, 0, 0, limits::MAP_SIDE),
        ],
        seat_settings: vec![info(
            WEAPON,
            Value::Choice(rules.ship.weapon.name.clone()),
            Allowed::Choice(weapons),
        )],
        object_settings: vec![
            number(COUNT, 1, 1, 64),
            number(GAP, USUAL_GAP_TICKS.into(), 1, 600),
            choice(FROM, &SIDES, [].into_iter()),
            pattern.clone(),
            flipped.clone(),
            choice(FIRING, &[OWN, NONE], rules.firings.iter().map(|it| &it.name)),
            choice(DROPS, &[OWN, NONE], rules.items.iter().map(|it| &it.name)),
        ],
        fixture_settings: vec![pattern, flipped],
        has_missions: false,
    }
}
