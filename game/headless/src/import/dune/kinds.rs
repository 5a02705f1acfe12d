//! What each of Dune Legacy's kinds becomes: one of the same role and footprint.

use std::collections::BTreeMap;

use barchan_shared::content::did_you_mean;

pub struct Kind {
    /// Its spellings, in lower case.
    pub theirs: &'static [&'static str],
    /// `None` for concrete, which Barchan does without.
    pub ours: Option<&'static str>,
    /// How many of ours stand for one.
    pub count: usize,
}

const fn same(theirs: &'static [&'static str], ours: &'static str) -> Kind {
    Kind { theirs, ours: Some(ours), count: 1 }
}

pub const UNITS: &[Kind] = &[
    same(&["soldier"], "rifleman"),
    Kind { count: 3, ..same(&["infantry"], "rifleman") },
    same(&["trooper"], "rocketeer"),
    Kind { count: 3, ..same(&["troopers"], "rocketeer") },
    same(&["trike"], "scout"),
    same(&["quad"], "buggy"),
    same(&["tank"], "tank"),
    same(&["siege tank"], "heavy_tank"),
    same(&["launcher"], "launcher"),
    same(&["harvester"], "harvester"),
    same(&["mcv"], "base_crawler"),
    same(&["sandworm"], "sandworm"),
    same(&["raider trike", "raider"], "raider"),
    same(&["carryall", "carry-all", "frigate"], "carrier"),
    same(&["ornithopter", "ornithopters", "'thopter", "'thopters", "thopter", "thopters"], "gunship"),
    same(&["devastator", "devistator"], "juggernaut"),
    same(&["sonic tank", "sonictank"], "resonator"),
    same(&["deviator"], "subverter"),
    same(&["saboteur"], "saboteur"),
];

/// Our house for each of theirs that has a like, and what its `Special` unit is.
pub const HOUSES: [(&str, &str, &str); 3] = [
    ("atreides", "halcyon", "sonic tank"),
    ("harkonnen", "korrath", "devastator"),
    ("ordos", "vesper", "deviator"),
];
/// The `Special` units of other owners, in turn.
const OTHER_SPECIALS: [&str; 2] = ["sonic tank", "devastator"];

/// How many `Special` units each owner that is no house of ours has had.
#[derive(Default)]
pub struct Specials(BTreeMap<&'static str, usize>);

impl Specials {
    pub fn next(&mut self, owner: &'static str) -> &'static str {
        HOUSES.into_iter().find(|&(theirs, ..)| theirs == owner).map(|(.., special)| special).unwrap_or_else(
            || {
                let count = self.0.entry(owner).or_default();
                *count += 1;
                OTHER_SPECIALS[(*count - 1) % 2]
            },
        )
    }
}

/// Gives the reason for skipping a line if `typed`, in lower case, is none of `kinds`.
pub fn find(kinds: &'static [Kind], typed: &str) -> Result<&'static Kind, String> {
    let theirs = typed.split_whitespace().collect::<Vec<_>>().join(" ");
    kinds.iter().find(|it| it.theirs.contains(&theirs.as_str())).ok_or_else(|| {
        let hint = did_you_mean(&theirs, kinds.iter().flat_map(|kind| kind.theirs).copied());
        format!("the unknown type {theirs:?} is skipped{hint}")
    })
}

pub const STRUCTURES: &[Kind] = &[
    Kind { ours: None, ..same(&["concrete", "slab1", "slab4"], "") },
    same(&["wall"], "wall"),
    same(&["turret", "gun-turret"], "gun_turret"),
    same(&["r-turret", "rocket-turret"], "rocket_turret"),
    same(&["const yard", "construction yard"], "headquarters"),
    same(&["windtrap"], "power_plant"),
    same(&["barracks"], "barracks"),
    same(&["light fctry", "light factory"], "light_factory"),
    same(&["outpost", "radar"], "radar"),
    same(&["spice silo", "silo"], "silo"),
    same(&["ix", "house ix"], "laboratory"),
    same(&["refinery"], "refinery"),
    same(&["heavy fctry", "heavy factory"], "heavy_factory"),
    same(&["repair", "repair yard"], "repair_yard"),
    same(&["wor"], "armoury"),
    same(&["hi-tech", "hightech factory"], "airfield"),
    same(&["starport", "star port"], "starport"),
    same(&["palace"], "palace"),
];
