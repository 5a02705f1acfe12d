//! Other people's maps, from the folder that `BARCHAN_SAMPLES` names. They have licences of their own,
//! so they are not in this repository.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use barchan_headless::{import::import_map, store::Content};
use barchan_shared::{
    games::strategy::{Strategy, Task},
    math::Distance,
    net::Room,
    sim::{Player, Ruleset, Setup},
};
use rayon::prelude::*;
use serde_json::{Value, json};

use crate::cli;

pub fn samples(folder: &str) -> PathBuf {
    Path::new(&std::env::var_os("BARCHAN_SAMPLES").expect("BARCHAN_SAMPLES names the samples' folder"))
        .join(folder)
}

fn dune_maps(prefix: &str) -> Vec<String> {
    let names = fs::read_dir(samples("dune-maps"))
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let names: Vec<String> =
        names.filter(|name| name.starts_with(prefix) && name.ends_with(".ini")).collect();
    assert!(!names.is_empty());
    names
}

fn playtest(map: &str, arguments: &[&str]) -> Vec<Value> {
    let report = cli(&samples("dune-maps"), &[&["playtest", map, "--json"], arguments].concat()).json();
    assert_eq!(report["passed"], true, "{}", report["findings"]);
    report["matches"].as_array().unwrap().clone()
}

#[test]
#[ignore = "needs BARCHAN_SAMPLES"]
fn every_dune_map_imports_with_its_seats_and_terrain_and_passes_its_checks() {
    let table = fs::read_to_string(samples("dune-maps/EXPECTED.tsv")).unwrap();
    let rows: Vec<Vec<&str>> = table.lines().map(|line| line.split('\t').collect()).collect();
    assert_eq!(rows.len() - 1, dune_maps("").len());
    let folder = tempfile::tempdir().unwrap();
    for row in &rows[1..] {
        let source = samples("dune-maps").join(row[0]);
        assert_eq!(
            cli(folder.path(), &["import", source.to_str().unwrap(), "-o", "map.ron"]).status,
            0,
            "{}",
            row[0]
        );
        let info = cli(folder.path(), &["info", "map.ron", "--json"]).json();
        assert_eq!(info["seats"].to_string(), row[1], "{}", row[0]);
        for (terrain, cells) in rows[0].iter().zip(row).skip(4) {
            assert_eq!(
                info["terrain"][terrain].as_u64().unwrap_or(0).to_string(),
                *cells,
                "{terrain} in {}",
                row[0]
            );
        }
        let check = cli(folder.path(), &["check", "map.ron"]);
        assert_eq!(check.status, 0, "{}: {}", row[0], check.out);
    }
}

#[test]
#[ignore = "needs BARCHAN_SAMPLES"]
fn a_dune_map_is_the_same_however_it_was_saved_or_typed() {
    let folder = tempfile::tempdir().unwrap();
    for name in dune_maps("") {
        let text = fs::read_to_string(samples("dune-maps").join(&name)).unwrap();
        let import = |bytes: Vec<u8>| {
            fs::write(folder.path().join(&name), bytes).unwrap();
            import_map(&folder.path().join(&name), &Content::built_in()).unwrap().map
        };
        let marked = format!("\u{feff}{text}");
        let clean = import(text.clone().into_bytes());
        let variants = [
            ("CRLF", text.replace('\n', "\r\n").into_bytes()),
            ("a byte-order mark", marked.clone().into_bytes()),
            ("UTF-16LE", marked.encode_utf16().flat_map(u16::to_le_bytes).collect()),
            ("UTF-16BE", marked.encode_utf16().flat_map(u16::to_be_bytes).collect()),
            ("spaces", text.replace('=', " \t= ").replace(',', " , ").replace('\n', " \n\n  ").into_bytes()),
        ];
        for (how, bytes) in variants {
            let mut map = import(bytes);
            // A comma in an author's name is their own text.
            map.about.author = map.about.author.replace(" , ", ",");
            assert!(map == clean, "{name} with {how}");
        }
        for recase in [str::to_uppercase, str::to_lowercase] {
            let mut expected = clean.clone();
            (expected.about.author, expected.about.licence) =
                (recase(&clean.about.author), recase(&clean.about.licence));
            assert!(import(recase(&text).into_bytes()) == expected, "{name} in other letter case");
        }
    }
}

#[test]
#[ignore = "needs BARCHAN_SAMPLES"]
fn normal_beats_idle_from_either_seat() {
    for map in dune_maps("2P") {
        for (bots, winner) in [("normal,idle", 0), ("idle,normal", 1)] {
            for played in playtest(&map, &["--bots", bots, "--seeds", "3"]) {
                assert_eq!(played["winners"], json!([winner]), "{played}");
            }
        }
    }
}

#[test]
#[ignore = "needs BARCHAN_SAMPLES"]
fn normal_against_normal_ends_in_a_victory_with_both_sides_harvesting() {
    for map in dune_maps("2P") {
        let matches = playtest(&map, &["--seeds", "10", "--minutes", "45"]);
        let have_harvested = |played: &Value| {
            played["seats"].as_array().unwrap().iter().all(|it| it["harvested"].as_i64() > Some(0))
        };
        assert!(matches.iter().all(have_harvested), "{map}");
        assert!(matches.iter().filter(|played| played["end"] == "victory").count() >= 8, "{map}");
    }
}

#[test]
#[ignore = "needs BARCHAN_SAMPLES"]
fn routes_on_the_moving_ai_maps_are_all_found_and_near_the_shortest() {
    for map in ["Aftershock.map", "BigGameHunters.map", "arena2.map"] {
        let figures =
            cli(&samples("moving-ai"), &["bench", "paths", map, &format!("{map}.scen"), "--json"]).json();
        let figure = |name: &str| figures[name].as_f64().unwrap();
        assert!(
            figure("unsolved") == 0.0
                && figure("mean_ratio") <= 1.02
                && figure("worst_ratio_over_50") <= 1.15,
            "{figures}"
        );
    }
}

/// Stuck is to stay within a cell for 30 seconds while on a trip, with no fight, no lift and no
/// spice dug. An order that cannot be carried out is no excuse, since bots must not keep giving one.
#[test]
#[ignore = "needs BARCHAN_SAMPLES"]
fn every_dune_map_runs_twenty_minutes_with_no_unit_stuck() {
    dune_maps("").into_par_iter().for_each(|name| {
        let map = import_map(&samples("dune-maps").join(&name), &Content::built_in()).unwrap().map;
        let bots =
            Strategy::BOTS[1..].iter().rev().cycle().take(map.seats().len()).map(|&level| Player::Bot(level));
        let setup = Setup::for_map(&map, &bots.collect::<Vec<_>>(), 1);
        let mut room =
            Room::<Strategy>::open(Content::built_in().rules::<Strategy>().unwrap(), &map, setup).unwrap();
        let mut last_free = BTreeMap::new();
        for second in 0..20 * 60 {
            (0..Strategy::TICKS_PER_SECOND).for_each(|_| room.tick());
            for unit in room.runner().game().state().units.iter().filter(|_| room.outcome().is_none()) {
                let (since, place, cargo) =
                    last_free.entry(unit.id).or_insert((second, unit.pos, unit.cargo));
                let wants_to_move = unit.trip.is_some()
                    || matches!(unit.task, Task::Move(_) | Task::AttackMove(_) | Task::Breach(_));
                let is_busy =
                    unit.gun.target.is_some() || unit.lift_partner.is_some() || unit.cargo != *cargo;
                if !wants_to_move || is_busy || !unit.pos.is_within(Distance::cells(1), *place) {
                    (*since, *place, *cargo) = (second, unit.pos, unit.cargo);
                }
                assert!(second - *since < 30, "{name} at {second} s: {unit:?}");
            }
        }
    });
}
