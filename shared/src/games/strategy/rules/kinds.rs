//! The rules of each kind of unit and building, and of the houses that field them.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Armour, BuildingKind, House, Link, Mobility, Speed, UnitKind, Weapon};
use crate::{
    content::Name,
    math::{Distance, Size},
    sim::Ticks,
};

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct HouseRules {
    pub name: Name,
    pub power: PowerRules,
}

/// What a house's palace can do.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PowerRules {
    pub name: Name,
    pub charge_ticks: Ticks,
    pub effect: PowerEffect,
}

#[derive(Debug, Deserialize, JsonSchema)]
pub enum PowerEffect {
    /// One shot at any explored place.
    Strike(Link<Weapon>),
    /// These units appear at any explored place.
    Summon(Vec<Link<UnitKind>>),
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct AbilityRules {
    pub name: Name,
    pub recharge_ticks: Ticks,
    pub effect: AbilityEffect,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub enum AbilityEffect {
    Sprint {
        ticks: Ticks,
        speed_percent: u8,
    },
    RapidFire {
        ticks: Ticks,
        reload_percent: u8,
    },
    /// The weapon goes off where the unit stands, and the unit with it.
    SelfDestruct(Link<Weapon>),
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct UpgradeRules {
    pub cost: i32,
    pub ticks: Ticks,
}

const fn whole() -> u8 {
    100
}

/// What a unit does besides moving and shooting.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub enum Job {
    Build,
    Harvest {
        capacity: u16,
        dig_per_tick: u8,
        unload_per_tick: u16,
    },
    Deploy {
        into: Link<BuildingKind>,
    },
    /// Takes over a building that is down to this share of its health, and is used up.
    Capture {
        below_percent: u8,
    },
    /// Sets the weapon off in a building, and is used up.
    Sabotage {
        weapon: Link<Weapon>,
    },
    /// Heals friendly infantry nearby.
    Heal {
        per_second: u8,
        reach: Distance,
    },
    /// Carries its owner's harvesters on their long trips.
    Lift,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct UnitRules {
    pub name: Name,
    pub cost: i32,
    pub build_ticks: Ticks,
    #[serde(default)]
    pub needs: Vec<Link<BuildingKind>>,
    pub health: i32,
    pub armour: Armour,
    pub sight: u8,
    pub mobility: Mobility,
    pub speed: Speed,
    /// 256ths of a turn on each tick.
    pub turn_rate: u8,
    pub radius: Distance,
    /// How strongly its movement draws worms.
    pub noise: u8,
    pub weapon: Option<Link<Weapon>>,
    /// With a turret it aims apart from its hull, and fires on the move.
    #[serde(default)]
    pub has_turret: bool,
    pub job: Option<Job>,
    pub ability: Option<AbilityRules>,
    /// The houses that can train it; all if empty.
    #[serde(default)]
    pub houses: Vec<Link<House>>,
    /// Whether the building that trains it must be upgraded first.
    #[serde(default)]
    pub needs_upgrade: bool,
}

impl UnitRules {
    pub fn belongs_to(&self, house: House) -> bool {
        self.houses.is_empty() || self.houses.iter().any(|link| link.id == house)
    }

    pub const fn flies(&self) -> bool {
        matches!(self.mobility, Mobility::Air)
    }

    /// Whether it is used up on an enemy building, by capture or by sabotage.
    pub const fn infiltrates(&self) -> bool {
        matches!(self.job, Some(Job::Capture { .. } | Job::Sabotage { .. }))
    }

    pub const fn builds(&self) -> bool {
        matches!(self.job, Some(Job::Build))
    }

    pub const fn harvests(&self) -> bool {
        matches!(self.job, Some(Job::Harvest { .. }))
    }

    pub const fn deploys_into(&self) -> Option<BuildingKind> {
        if let Some(Job::Deploy { into }) = &self.job { Some(into.id) } else { None }
    }
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct BuildingRules {
    pub name: Name,
    pub cost: i32,
    /// For one worker.
    pub build_ticks: Ticks,
    #[serde(default)]
    pub needs: Vec<Link<BuildingKind>>,
    pub health: i32,
    pub size: Size,
    pub sight: u8,
    /// Made if positive, used if negative.
    pub power: i32,
    #[serde(default)]
    pub storage: i32,
    #[serde(default)]
    #[schemars(extend("takes_copies" = true))]
    pub trains: Vec<Link<UnitKind>>,
    /// Units given when it is finished, and at the start to a seat that has it but none of them.
    #[serde(default)]
    pub comes_with: Vec<Link<UnitKind>>,
    pub weapon: Option<Link<Weapon>>,
    #[serde(default)]
    pub stops_without_power: bool,
    #[serde(default)]
    pub refines: bool,
    #[serde(default)]
    pub is_radar: bool,
    #[serde(default)]
    pub is_wall: bool,
    /// Health given to each of the owner's vehicles beside it.
    #[serde(default)]
    pub mends_per_second: i32,
    pub upgrade: Option<UpgradeRules>,
    /// How many infantry it shelters.
    #[serde(default)]
    pub garrison: u8,
    /// Whether it charges and uses the power of its owner's house.
    #[serde(default)]
    pub is_palace: bool,
    /// Whether a seat's stock, if the map gives it one, takes the place of what it `trains`.
    #[serde(default)]
    pub is_starport: bool,
    /// Of a unit's cost, and of its time, when trained here.
    #[serde(default = "whole")]
    pub price_percent: u8,
    #[serde(default = "whole")]
    pub time_percent: u8,
}

impl BuildingRules {
    pub fn price_of(&self, unit: &UnitRules) -> i32 {
        unit.cost * i32::from(self.price_percent) / 100
    }

    pub fn time_for(&self, unit: &UnitRules) -> Ticks {
        Ticks((unit.build_ticks.0 * u32::from(self.time_percent) / 100).max(1))
    }
}
