//! Refuses rules with numbers that a match could not run with.

use std::{collections::BTreeSet, ops::RangeInclusive};

use super::{AbilityEffect, Armour, BuildingKind, Job, PowerEffect, Rules, Speed, link::Entry};
use crate::{
    content::{Problem, map::Letter},
    math::{CELL, Distance},
    sim::Ticks,
};

const AMOUNT: RangeInclusive<i32> = 0..=100_000;
const POSITIVE: RangeInclusive<i32> = 1..=100_000;
const SIGHT: RangeInclusive<i32> = 1..=32;

impl Entry<'_> {
    pub(super) fn number(
        &self,
        field: &str,
        value: impl Into<i64>,
        range: RangeInclusive<i32>,
    ) -> Result<(), Problem> {
        let value = value.into();
        if i32::try_from(value).is_ok_and(|value| range.contains(&value)) {
            return Ok(());
        }
        Err(self.refuse(format!("{field} is {value}, but must be from {} to {}", range.start(), range.end())))
    }

    fn ticks(&self, field: &str, value: Ticks) -> Result<(), Problem> {
        self.number(field, value.0, POSITIVE)
    }

    fn length(&self, field: &str, value: Distance, tenths: RangeInclusive<i32>) -> Result<(), Problem> {
        let (low, high) = tenths.into_inner();
        if (low * CELL / 10..=high * CELL / 10).contains(&value.0) {
            return Ok(());
        }
        Err(self.refuse(format!(
            "{field} must be from {}.{} to {}.{}",
            low / 10,
            low % 10,
            high / 10,
            high % 10
        )))
    }

    /// Anything faster could step over a cell.
    fn ground_speed(&self, speed: Speed) -> Result<(), Problem> {
        self.length("speed", speed.0, 2..=80)
    }
}

impl Rules {
    pub(super) fn check_ranges(&self) -> Result<(), Problem> {
        for terrain in &self.terrains {
            let entry = Entry(&terrain.name);
            Letter::new(terrain.letter)
                .ok_or_else(|| entry.refuse("letter must be visible ASCII, and no quote"))?;
            let speeds = &terrain.speed_percent;
            entry.number("speed_percent", speeds.foot.max(speeds.vehicle).max(speeds.worm), 0..=150)?;
        }
        for weapon in &self.weapons {
            let entry = Entry(&weapon.name);
            entry.number("damage", weapon.damage, POSITIVE)?;
            entry.ticks("reload_ticks", weapon.reload_ticks)?;
            entry.length("range", weapon.range, 10..=320)?;
            entry.length("splash", weapon.splash, 0..=80)?;
            entry.length("shot_speed", weapon.shot_speed.0, 10..=2000)?;
        }
        for unit in &self.units {
            let entry = Entry(&unit.name);
            if unit.armour == Armour::Building {
                return Err(entry.refuse("only buildings have Building armour"));
            }
            entry.number("cost", unit.cost, AMOUNT)?;
            entry.number("health", unit.health, POSITIVE)?;
            entry.number("sight", unit.sight, SIGHT)?;
            entry.number("turn_rate", unit.turn_rate, 4..=128)?;
            entry.ticks("build_ticks", unit.build_ticks)?;
            entry.ground_speed(unit.speed)?;
            // Collision looks no further than the neighbouring cells.
            entry.length("radius", unit.radius, 1..=5)?;
            if let Some(Job::Harvest { capacity, dig_per_tick, unload_per_tick }) = unit.job {
                let least = capacity.min(dig_per_tick.into()).min(unload_per_tick);
                entry.number("the least figure of its job", least, POSITIVE)?;
            }
            if let Some(Job::Heal { reach, .. }) = unit.job {
                entry.length("reach", reach, 10..=80)?;
            }
            if let Some(ability) = &unit.ability {
                entry.ticks("recharge_ticks", ability.recharge_ticks)?;
                match ability.effect {
                    AbilityEffect::Sprint { ticks, speed_percent } => {
                        entry.ticks("ticks", ticks)?;
                        entry
                            .ground_speed(Speed(Distance(unit.speed.0.0 * i32::from(speed_percent) / 100)))?;
                    }
                    AbilityEffect::RapidFire { ticks, reload_percent } => {
                        entry.ticks("ticks", ticks)?;
                        entry.number("reload_percent", reload_percent, 10..=100)?;
                    }
                    AbilityEffect::SelfDestruct(_) => {}
                }
            }
        }
        for building in &self.buildings {
            let entry = Entry(&building.name);
            entry.number("cost", building.cost, AMOUNT)?;
            entry.number("health", building.health, POSITIVE)?;
            entry.number("sight", building.sight, SIGHT)?;
            entry.number("width", building.size.width, 1..=6)?;
            entry.number("height", building.size.height, 1..=6)?;
            entry.number("power", building.power, -100_000..=100_000)?;
            entry.number("storage", building.storage, AMOUNT)?;
            entry.number("mends_per_second", building.mends_per_second, AMOUNT)?;
            entry.number("the length of comes_with", building.comes_with.len() as i64, 0..=16)?;
            entry.ticks("build_ticks", building.build_ticks)?;
            entry.number("garrison", building.garrison, 0..=16)?;
            if let Some(upgrade) = &building.upgrade {
                entry.number("the upgrade's cost", upgrade.cost, AMOUNT)?;
                entry.ticks("the upgrade's ticks", upgrade.ticks)?;
            }
        }
        for house in &self.houses {
            Entry(&house.name).ticks("charge_ticks", house.power.charge_ticks)?;
            if let PowerEffect::Summon(kinds) = &house.power.effect {
                Entry(&house.name).number("the number summoned", kinds.len() as i64, 1..=32)?;
            }
        }
        let (levels, count) = (Entry("levels"), self.levels.kills_percent.len() as i64);
        levels.number("the number of levels", count, 0..=8)?;
        levels.number(
            "armour_percent over all levels",
            count * i64::from(self.levels.armour_percent),
            0..=90,
        )?;
        let worm = Entry("worm");
        worm.ground_speed(self.worm.speed)?;
        worm.length("senses", self.worm.senses, 0..=320)?;
        worm.length("bite", self.worm.bite, 5..=40)?;
        worm.ticks("strike_ticks", self.worm.strike_ticks)?;
        worm.ticks("rest_ticks", self.worm.rest_ticks)?;
        let bloom = Entry("bloom");
        bloom.number("radius", self.bloom.radius, 1..=16)?;
        bloom.ticks("regrow_ticks", self.bloom.regrow_ticks)?;
        bloom.ticks("ripe_ticks", self.bloom.ripe_ticks)?;
        let economy = Entry("economy");
        economy.number("credits", self.economy.credits, AMOUNT)?;
        economy.number("unit_cap", self.economy.unit_cap, POSITIVE)?;
        economy.number("sale_percent", self.economy.sale_percent, 0..=100)?;
        economy.number("slowest_percent", self.economy.slowest_percent, 1..=100)?;
        self.check_bots()
    }

    /// Refuses buildings whose needs go round in a circle.
    pub(super) fn check_technology(&self) -> Result<(), Problem> {
        let mut waiting: BTreeSet<BuildingKind> = self.building_kinds().collect();
        let is_free = |kind: BuildingKind, waiting: &BTreeSet<_>| {
            self[kind].needs.iter().all(|need| !waiting.contains(&need.id))
        };
        while let Some(free) = waiting.iter().copied().find(|&kind| is_free(kind, &waiting)) {
            waiting.remove(&free);
        }
        waiting.first().map_or(Ok(()), |&kind| {
            Err(Entry(&self[kind].name).refuse("it can never be built, since its needs go round in a circle"))
        })
    }
}
