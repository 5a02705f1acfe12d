//! The numbers of the game, and the ranges that a match can run with.

use std::{collections::BTreeSet, ops::Index};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    content::{
        Name, Problem,
        text::{self, Version},
        within,
    },
    math::Distance,
    sim::Ticks,
};

pub const TICKS_PER_SECOND: u32 = 50;
const TICK_MS: u32 = 1000 / TICKS_PER_SECOND;
const LONGEST_MS: u32 = 120_000;
const MOST_MODELS: u32 = 64;
pub const MOST_HEALTH: u32 = 10_000;
/// Below a cell a tick, so that no shell skips a wall or another shell.
const FASTEST_SHELL: i32 = 48;
const FASTEST_TANK: i32 = 24;

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    pub version: Version<1>,
    pub tanks: Vec<Model>,
    pub shell: ShellRules,
    /// A kill scores this, times the enemy's type.
    pub score_per_type: u32,
    /// A tank that misses a gap by no more cells than this slides into it.
    pub steering_help: u32,
    /// A tap on the fire key this long before the gun is loaded still fires.
    pub early_tap_ms: Millis,
    /// Nothing moves for this long at the start.
    pub ready_ms: Millis,
    /// The warning before an enemy arrives.
    pub arrival_ms: Millis,
    pub easy: Roaming,
    pub hard: Roaming,
    pub cunning: Cunning,
    pub pickups: PickUpRules,
    pub versus: Versus,
}

/// A kind of tank.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Model {
    /// Also the name of its sprite.
    pub name: Name,
    /// Its number in map strings and scores. A tank with none is for players.
    #[serde(default)]
    pub enemy_type: Option<u32>,
    /// Its side, in cells.
    pub size: u8,
    /// In cells a second.
    pub speed: Distance,
    pub health: u32,
    pub reload_ms: Millis,
}

/// A place in the rules' list of tanks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ModelId(pub u8);

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ShellRules {
    pub damage: u32,
    /// In cells a second.
    pub speed: Distance,
}

/// Enemies that drive by chance.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Roaming {
    /// How often they try to fire.
    pub fire_ms: Millis,
    /// How often they pick a direction.
    pub pick_ms: Millis,
    /// The chances of heading for the player, against one each for stop and the four ways.
    pub chase_odds: u32,
}

/// Enemies that find routes.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Cunning {
    /// How often they look for a shot.
    pub fire_ms: Millis,
    /// How often they plan a route.
    pub pick_ms: Millis,
    /// How near they come to what they attack, in cells.
    pub range: u32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PickUpRules {
    /// On the field at once.
    pub most: u32,
    pub stay_ms: Millis,
    pub interval_ms: Millis,
    /// The chance that one appears at each interval.
    pub chance_percent: u32,
    /// In cells a second.
    pub speed_gain: Distance,
    pub speed_ms: Millis,
    pub freeze_ms: Millis,
    /// The share of its usual time that a faster reload takes.
    pub reload_percent: u32,
    pub reload_ms: Millis,
    pub health: u32,
    pub bomb_victims: u32,
    pub shield_ms: Millis,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Versus {
    pub kill_score: u32,
    /// From a tank's end until its player has another.
    pub return_ms: Millis,
    /// How long that one is shielded.
    pub shield_ms: Millis,
    pub freeze_ms: Millis,
    pub bomb_damage: u32,
}

/// A time in milliseconds that is a whole number of ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct Millis(pub u32);

impl Millis {
    pub const fn ticks(self) -> Ticks {
        Ticks(self.0 / TICK_MS)
    }
}

impl Index<ModelId> for Rules {
    type Output = Model;
    fn index(&self, id: ModelId) -> &Model {
        &self.tanks[usize::from(id.0)]
    }
}

fn fault(cause: String) -> Problem {
    Problem::error("bad_rules", cause)
}

fn time(field: &str, Millis(value): Millis, least: u32) -> Result<(), Problem> {
    within(field, value, least..=LONGEST_MS)?;
    let is_whole = value.is_multiple_of(TICK_MS).then_some(());
    is_whole.ok_or_else(|| fault(format!("{field} is {value}, but must be a multiple of {TICK_MS}")))
}

fn speed(field: &str, value: Distance, least: i32, most: i32) -> Result<(), Problem> {
    let fits = (Distance::cells(least)..=Distance::cells(most)).contains(&value).then_some(());
    fits.ok_or_else(|| fault(format!("{field} must be from {least} to {most} cells a second")))
}

impl Model {
    fn check(&self) -> Result<(), Problem> {
        let field = |field: &str| format!("the {field} of the tank {:?}", self.name);
        within(&field("enemy_type"), self.enemy_type.unwrap_or(1), 1..=99)?;
        within(&field("size"), self.size.into(), 2..=8)?;
        speed(&field("speed"), self.speed, 1, FASTEST_TANK)?;
        within(&field("health"), self.health, 1..=MOST_HEALTH)?;
        time(&field("reload_ms"), self.reload_ms, 2 * TICK_MS)
    }
}

impl Rules {
    /// # Errors
    /// The first fault in the text, or number out of range.
    pub fn from_ron(text: &str) -> Result<Self, Problem> {
        let rules: Self = text::parse(text)?;
        rules.check_tanks()?;
        let Self { shell, easy, hard, cunning, pickups, versus, .. } = &rules;
        speed("shell.speed", shell.speed, 1, FASTEST_SHELL)?;
        speed("pickups.speed_gain", pickups.speed_gain, 0, FASTEST_TANK)?;
        for (field, value, range) in [
            ("shell.damage", shell.damage, 1..=MOST_HEALTH),
            ("score_per_type", rules.score_per_type, 0..=1000),
            ("steering_help", rules.steering_help, 0..=4),
            ("easy.chase_odds", easy.chase_odds, 0..=1000),
            ("hard.chase_odds", hard.chase_odds, 0..=1000),
            ("cunning.range", cunning.range, 1..=64),
            ("pickups.most", pickups.most, 0..=32),
            ("pickups.chance_percent", pickups.chance_percent, 0..=100),
            ("pickups.reload_percent", pickups.reload_percent, 10..=100),
            ("pickups.health", pickups.health, 0..=MOST_HEALTH),
            ("pickups.bomb_victims", pickups.bomb_victims, 0..=99),
            ("versus.kill_score", versus.kill_score, 0..=100_000),
            ("versus.bomb_damage", versus.bomb_damage, 0..=MOST_HEALTH),
        ] {
            within(field, value, range)?;
        }
        for (field, value, least) in [
            ("early_tap_ms", rules.early_tap_ms, TICK_MS),
            ("ready_ms", rules.ready_ms, 0),
            ("arrival_ms", rules.arrival_ms, TICK_MS),
            ("easy.fire_ms", easy.fire_ms, TICK_MS),
            ("easy.pick_ms", easy.pick_ms, TICK_MS),
            ("hard.fire_ms", hard.fire_ms, TICK_MS),
            ("hard.pick_ms", hard.pick_ms, TICK_MS),
            ("cunning.fire_ms", cunning.fire_ms, TICK_MS),
            ("cunning.pick_ms", cunning.pick_ms, 200),
            ("pickups.stay_ms", pickups.stay_ms, TICK_MS),
            ("pickups.interval_ms", pickups.interval_ms, TICK_MS),
            ("pickups.speed_ms", pickups.speed_ms, TICK_MS),
            ("pickups.freeze_ms", pickups.freeze_ms, TICK_MS),
            ("pickups.reload_ms", pickups.reload_ms, TICK_MS),
            ("pickups.shield_ms", pickups.shield_ms, TICK_MS),
            ("versus.return_ms", versus.return_ms, TICK_MS),
            ("versus.shield_ms", versus.shield_ms, 0),
            ("versus.freeze_ms", versus.freeze_ms, TICK_MS),
        ] {
            time(field, value, least)?;
        }
        Ok(rules)
    }

    fn check_tanks(&self) -> Result<(), Problem> {
        within("the number of tanks", self.tanks.len() as u32, 2..=MOST_MODELS)?;
        let (mut names, mut types) = (BTreeSet::new(), BTreeSet::new());
        for model in &self.tanks {
            model.check()?;
            if !names.insert(&model.name) || model.enemy_type.is_some_and(|number| !types.insert(number)) {
                return Err(fault(format!("the tank {:?} has another's name or enemy_type", model.name)));
            }
        }
        let has_both = (1..self.tanks.len()).contains(&types.len()).then_some(());
        has_both.ok_or_else(|| fault("there must be a tank with an enemy_type, and one without".to_owned()))
    }

    fn models(&self) -> impl Iterator<Item = (ModelId, &Model)> + Clone {
        self.tanks.iter().enumerate().map(|(index, model)| (ModelId(index as u8), model))
    }

    /// The tanks that a seat can have. There is at least one.
    pub fn for_players(&self) -> impl Iterator<Item = (ModelId, &Model)> + Clone {
        self.models().filter(|(_, model)| model.enemy_type.is_none())
    }

    /// There is at least one.
    pub fn for_enemies(&self) -> impl Iterator<Item = (ModelId, &Model)> + Clone {
        self.models().filter(|(_, model)| model.enemy_type.is_some())
    }
}
