//! A map's technology level and starport stock.

use std::collections::BTreeMap;

use barchan_shared::content::{Name, map::Map, schema::Schema};

use super::{
    super::{
        ini::{Entry, Section},
        notes::Notes,
    },
    kinds,
};

/// What each level from 1 adds. The last level, 8, allows everything. Kinds that the original lacks
/// come with those of a like role.
const LEVELS: [&[&str]; 7] = [
    &["headquarters", "worker", "power_plant", "refinery"],
    &["silo", "radar", "watchtower", "barracks", "light_factory", "rifleman", "scout", "raider"],
    &["armoury", "rocketeer", "buggy", "engineer", "medic", "marksman", "flamer"],
    &["heavy_factory", "wall", "bunker", "tank", "lancer", "harvester"],
    &["gun_turret", "repair_yard", "airfield", "launcher", "bombard", "carrier", "base_crawler"],
    &["rocket_turret", "starport", "heavy_tank"],
    &[
        "laboratory",
        "reactor",
        "flak_turret",
        "flak_truck",
        "gunship",
        "resonator",
        "juggernaut",
        "subverter",
    ],
];

pub fn read_level(entry: &Entry<'_>, map: &mut Map, schema: &Schema, notes: &mut Notes) {
    match entry.value.parse::<usize>() {
        Ok(level @ 1..=7) => {
            let known = LEVELS[..level].iter().copied().flatten().filter(|kind| schema.kind(kind).is_some());
            for seat in map.seats_mut() {
                seat.supply.technology = Some(known.clone().map(|&kind| kind.into()).collect());
            }
        }
        Ok(8..) => {}
        _ => notes.changed(entry.line, "a TechLevel that is not from 1 to 8 became 8"),
    }
}

pub fn read_stock(section: &Section<'_>, map: &mut Map, schema: &Schema, notes: &mut Notes) {
    let mut stock: BTreeMap<Name, u16> = BTreeMap::new();
    for Entry { line, key, value } in &section.entries {
        let for_sale = |ours: &&str| schema.kind(ours).is_some_and(|kind| kind.is_ownable);
        let kind = kinds::find(kinds::UNITS, key).map(|kind| (kind.ours.filter(for_sale), kind.count));
        match (kind, value.parse::<i32>()) {
            (Ok((Some(ours), each)), Ok(count)) => {
                let total = stock.entry(ours.into()).or_default();
                *total =
                    total.saturating_add(count.saturating_mul(each as i32).clamp(0, u16::MAX.into()) as u16);
            }
            (Err(cause), _) => notes.skipped(*line, cause),
            (_, Err(_)) => notes.skipped(*line, "skipped, since its stock is not a number"),
            _ => notes.skipped(*line, "skipped, since no starport sells it"),
        }
    }
    if !stock.is_empty() {
        map.seats_mut().iter_mut().for_each(|seat| seat.supply.stock = Some(stock.clone()));
    }
}
