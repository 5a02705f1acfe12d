//! The rules of each thing that flies, or is flown into. Lengths are in cells, and speeds in cells a second.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{EnemyKind, Firing, ItemKind, Pattern, Weapon};
use crate::{
    content::{Name, link::Link},
    games::starfighter::Outline,
    math::{Decimal, Point, Size},
};

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ShipRules {
    /// What can be hit, which is less than what is drawn.
    pub outline: Outline,
    /// It starts at the first, and each speed item gives the next.
    pub speeds: Vec<Decimal>,
    pub weapon: Link<Weapon>,
    /// The one in flight included.
    pub lives: u8,
    pub bombs: u8,
    /// The most lives, and the most bombs, that it can have.
    pub most_spares: u8,
    /// From how far it collects items.
    pub reach: Decimal,
    /// How long its shield is up when it enters.
    pub grace_ticks: u16,
    /// From its loss until the next one enters.
    pub return_ticks: u16,
    /// To every enemy in view.
    pub bomb_damage: u16,
    pub bomb_shield_ticks: u16,
    /// For each life and bomb that is left at the end of a level.
    pub spare_points: u32,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct WeaponRules {
    pub name: Name,
    /// Between shots while fire is held. A tap skips it.
    pub delay_ticks: u16,
    #[schemars(extend("names" = ["events"]))]
    pub sound: Name,
    /// One for each level of power, weakest first.
    pub levels: Vec<PowerLevel>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PowerLevel {
    /// Carried out as far as its first wait.
    pub firing: Link<Firing>,
    /// The ship cannot fire while it has this many shots in view.
    pub most_shots: u16,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ItemRules {
    pub name: Name,
    pub gift: Gift,
    pub points: u32,
    /// How it moves when an enemy drops it.
    pub pattern: Link<Pattern>,
    #[schemars(extend("names" = ["events"]))]
    pub sound: Name,
}

#[derive(Debug, Deserialize, JsonSchema)]
pub enum Gift {
    /// This weapon, and a level of power.
    Weapon(Link<Weapon>),
    /// For so many ticks.
    Shield(u16),
    Speed,
    Bomb,
    Life,
}

/// Its sprite has its name.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct EnemyRules {
    pub name: Name,
    pub health: u16,
    pub points: u32,
    pub pattern: Link<Pattern>,
    /// It starts again each time that it ends.
    pub firing: Option<Link<Firing>>,
    /// The loop of its sprite, if that is not `idle`.
    pub sprite_loop: Option<Name>,
    #[schemars(extend("names" = ["effects"]))]
    pub death_effect: Name,
    #[schemars(extend("names" = ["events"]))]
    pub death_sound: Name,
    /// Carried out when it is destroyed, as far as its first wait.
    pub last_firing: Option<Link<Firing>>,
    pub drops: Option<Link<ItemKind>>,
    /// What the rest of its wave are, if not more of itself.
    pub followers: Option<Link<EnemyKind>>,
    /// No shot or bomb harms it.
    #[serde(default)]
    pub is_armoured: bool,
    /// It has a gauge, and its end takes every enemy shot with it.
    #[serde(default)]
    pub is_boss: bool,
    #[serde(default)]
    pub parts: Vec<Part>,
    /// In the order in which it goes through them.
    #[serde(default)]
    pub phases: Vec<BossPhase>,
    pub outline: Outline,
}

/// An enemy that another carries, and that is destroyed with it.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Part {
    pub enemy: Link<EnemyKind>,
    pub at: Point,
    /// Nothing harms the carrier while this part lasts.
    #[serde(default)]
    pub guards: bool,
    /// It circles the carrier once in so many ticks.
    pub orbit_ticks: Option<u16>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct BossPhase {
    /// It begins once no part guards it, and its health is at most this.
    pub at_percent: u8,
    pub pattern: Option<Link<Pattern>>,
    pub firing: Option<Link<Firing>>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ShotRules {
    pub name: Name,
    #[schemars(extend("names" = ["sprites"]))]
    pub sprite: Name,
    pub radius: Decimal,
    /// To an enemy. Any shot destroys a ship.
    pub damage: Option<u16>,
    /// How many enemies it passes through.
    #[serde(default)]
    pub pierces: u8,
    /// Played when an enemy fires it.
    #[schemars(extend("names" = ["events"]))]
    pub sound: Option<Name>,
    /// What it does in flight, once.
    pub firing: Option<Link<Firing>>,
    pub homing: Option<Homing>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Homing {
    pub degrees_per_second: Decimal,
    /// After which it flies straight on.
    pub ticks: u16,
}

/// Its sprite has its name.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct WallRules {
    pub name: Name,
    /// The cells that it takes on a map.
    pub size: Size,
    pub outline: Outline,
}
