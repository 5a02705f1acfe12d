//! The settings of a map or match, as they are declared and as a match keeps them.

use serde::{Deserialize, Serialize};

use super::{ModelId, Prize, Rules};
use crate::content::{
    Name, Settings, Value,
    schema::{Allowed, SettingInfo},
};

pub const MODE: &str = "mode";
pub const CO_OP: &str = "co_op";
pub const VERSUS: &str = "versus";
pub const ENEMY_LEVEL: &str = "enemy_level";
pub const TOTAL: &str = "enemies_in_all";
pub const AT_ONCE: &str = "enemies_at_once";
pub const LIVES: &str = "lives";
pub const HIGH_SCORES: &str = "high_scores";
/// A seat's setting.
pub const TANK: &str = "tank";

pub const MOST_ENEMIES: u32 = 999;
pub const MOST_AT_ONCE: u32 = 99;
pub const MOST_LIVES: u32 = 99;
const USUAL_TOTAL: i32 = 20;
const USUAL_AT_ONCE: i32 = 4;
const USUAL_LIVES: i32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    /// All seats against the enemies.
    CoOp,
    /// Seats and teams against each other, with no enemies.
    Versus,
}

impl Mode {
    pub fn of(settings: &Settings) -> Self {
        if settings.choice(MODE).is_some_and(|mode| mode.as_str() == VERSUS) {
            Self::Versus
        } else {
            Self::CoOp
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum EnemyLevel {
    Easy,
    Hard,
    Cunning,
}

impl EnemyLevel {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Hard, Self::Cunning];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Hard => "hard",
            Self::Cunning => "cunning",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    pub mode: Mode,
    pub enemy_level: EnemyLevel,
    pub total: u32,
    pub at_once: u32,
    /// The enemies that may appear.
    pub enemies: Vec<ModelId>,
    /// The pick-ups that may appear.
    pub prizes: Vec<Prize>,
    /// The tanks that each seat has in all.
    pub lives: u32,
}

/// The flag that puts a player's tank on offer.
fn offer_flag(tank: &Name) -> String {
    format!("{TANK}_{tank}")
}

fn prize_flag(prize: Prize) -> String {
    format!("pickup_{}", prize.name())
}

/// Every flag of this game is on unless it is switched off.
fn is_on(settings: &Settings, flag: &str) -> bool {
    settings.flag(flag).unwrap_or(true)
}

pub fn keeps_high_scores(settings: &Settings) -> bool {
    Mode::of(settings) == Mode::CoOp && is_on(settings, HIGH_SCORES)
}

/// The settings that make a level what it is, as against those that its players choose.
pub fn map_settings(rules: &Rules) -> impl Iterator<Item = Name> {
    [MODE, TOTAL, AT_ONCE]
        .map(Name::from)
        .into_iter()
        .chain(rules.for_enemies().map(|(_, it)| it.name.clone()))
}

impl Options {
    /// From settings that have passed the schema's check.
    pub fn of(rules: &Rules, settings: &Settings) -> Self {
        let number = |name, usual| settings.number(name).unwrap_or(usual).unsigned_abs();
        let is_chosen =
            |level: &EnemyLevel| settings.choice(ENEMY_LEVEL).is_some_and(|it| **it == *level.name());
        let (mode, enemies) = (Mode::of(settings), rules.for_enemies());
        Self {
            mode,
            enemy_level: EnemyLevel::ALL.into_iter().find(is_chosen).unwrap_or(EnemyLevel::Easy),
            total: number(TOTAL, USUAL_TOTAL),
            at_once: number(AT_ONCE, USUAL_AT_ONCE),
            enemies: enemies.filter(|(_, model)| is_on(settings, &model.name)).map(|(id, _)| id).collect(),
            prizes: Prize::ALL.into_iter().filter(|&prize| is_on(settings, &prize_flag(prize))).collect(),
            lives: if mode == Mode::Versus { number(LIVES, USUAL_LIVES) } else { 1 },
        }
    }
}

/// The tank that a seat has chosen, or else the first on offer. With none on offer, all are.
pub fn tank_for(rules: &Rules, of_match: &Settings, of_seat: &Settings) -> ModelId {
    let ranked = rules.for_players().min_by_key(|(_, model)| {
        (!is_on(of_match, &offer_flag(&model.name)), of_seat.choice(TANK) != Some(&model.name))
    });
    ranked.expect("the rules have a tank for players").0
}

pub fn declared(rules: &Rules) -> Vec<SettingInfo> {
    let setting = |name: &str, default, allowed, mode: Option<&str>| SettingInfo {
        name: name.into(),
        default,
        allowed,
        only_with: mode.map(|mode| (MODE.into(), mode.into())),
    };
    let flag = |name: &str, mode| setting(name, Value::Flag(true), Allowed::Flag, mode);
    let number = |name, usual, most: u32, mode| {
        setting(name, Value::Number(usual), Allowed::Number(1..=most as i32), Some(mode))
    };
    let choice = |name, choices: &[&str], mode| {
        let allowed = Allowed::Choice(choices.iter().map(|&it| it.into()).collect());
        setting(name, Value::Choice(choices[0].into()), allowed, mode)
    };
    let mut settings = vec![
        choice(MODE, &[CO_OP, VERSUS], None),
        choice(ENEMY_LEVEL, &EnemyLevel::ALL.map(EnemyLevel::name), Some(CO_OP)),
        number(TOTAL, USUAL_TOTAL, MOST_ENEMIES, CO_OP),
        number(AT_ONCE, USUAL_AT_ONCE, MOST_AT_ONCE, CO_OP),
        number(LIVES, USUAL_LIVES, MOST_LIVES, VERSUS),
    ];
    settings.extend(rules.for_enemies().map(|(_, model)| flag(&model.name, Some(CO_OP))));
    settings.extend(Prize::ALL.map(|prize| flag(&prize_flag(prize), None)));
    settings.extend(rules.for_players().map(|(_, model)| flag(&offer_flag(&model.name), None)));
    settings.push(flag(HIGH_SCORES, Some(CO_OP)));
    settings
}
