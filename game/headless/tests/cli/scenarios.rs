//! Dune II scenarios that grow from a seed, from the folder that `BARCHAN_SAMPLES` names.

use std::fs;

use barchan_headless::{import::import_map, store::Content};
use barchan_shared::games::Game;
use rayon::prelude::*;

use crate::{cli, samples::samples};

fn scenarios() -> Vec<String> {
    let entries = fs::read_dir(samples("dune-seed-maps")).unwrap();
    let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let names: Vec<String> = names.filter(|name| name.ends_with(".INI")).collect();
    assert!(!names.is_empty());
    names
}

#[test]
#[ignore = "needs BARCHAN_SAMPLES"]
fn every_scenario_imports_with_all_its_buildings_on_rock() {
    let schema = Content::built_in().schema(Game::Strategy).unwrap();
    for name in scenarios() {
        let file = samples("dune-seed-maps").join(&name);
        let map = import_map(&file, &Content::built_in()).unwrap().map;
        let is_building = |kind: &str| kind != "wall" && !schema.kind(kind).unwrap().is_mobile;
        let buildings: Vec<_> = map.objects().filter(|object| is_building(&object.kind)).collect();
        let text = fs::read_to_string(file).unwrap();
        let listed = text.split("[STRUCTURES]").nth(1).unwrap().split('[').next().unwrap().lines();
        assert_eq!(buildings.len(), listed.filter(|line| line.starts_with("ID")).count(), "{name}");
        for building in buildings {
            assert_eq!(map.terrain_at(building.at).unwrap().as_str(), "rock", "{name}: {building:?}");
        }
    }
}

#[test]
#[ignore = "needs BARCHAN_SAMPLES"]
fn every_scenario_plays_and_none_is_won_by_doing_nothing() {
    scenarios().into_par_iter().for_each(|name| {
        let folder = samples("dune-seed-maps");
        let map = import_map(&folder.join(&name), &Content::built_in()).unwrap().map;
        let person = map.mission().seats_for_people().next().unwrap().index();
        let play = |bots: &str| {
            let report =
                cli(&folder, &["playtest", &name, "--bots", bots, "--minutes", "5", "--json"]).json();
            assert_eq!(report["passed"], true, "{name}: {}", report["findings"]);
            report["matches"][0].clone()
        };
        let (played, idled) = (play("normal"), play("idle"));
        assert!(played["seats"][person]["built"].as_i64() > Some(0), "{name}: {played}");
        assert!(!idled["winners"].as_array().unwrap().contains(&person.into()), "{name}: {idled}");
    });
}
