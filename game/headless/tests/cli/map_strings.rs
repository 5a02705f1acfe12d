//! Tank War's map strings on the command line.

use std::{fs, path::Path};

use barchan_headless::store::load_map;
use barchan_shared::content::map::{About, Map};

use crate::{checkout, cli, samples::samples};

/// Imports a string, and checks that its export gives the same map again.
fn imported(folder: &Path, source: &str) -> Map {
    for call in [
        ["import", source, "-o", "map.ron"],
        ["export", "map.ron", "-o", "out.txt"],
        ["import", "out.txt", "-o", "back.ron"],
    ] {
        let run = cli(folder, &call);
        assert_eq!((run.status, run.err.as_str()), (0, ""), "{call:?}");
    }
    let [map, back] = ["map.ron", "back.ron"].map(|name| {
        let mut map = load_map(&folder.join(name)).unwrap();
        map.about = About::default();
        map
    });
    assert_eq!(map, back);
    map
}

#[test]
fn a_string_comes_back_from_its_export_and_a_damaged_one_is_refused_with_its_record() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("given.txt"), "\u{feff}a20 b0303\r\n0404 f0000g05h02i11j1616k0817z")
        .unwrap();
    assert_eq!(imported(folder.path(), "given.txt").terrain_counts()["brick"], 16);
    for (text, message) in [
        (
            "a20\nb03030f0000z",
            "bad.txt:2:1: error: record 2, \"b03030\": a rectangle of brick needs 8 digits",
        ),
        ("20b03030404z", "bad.txt:1:1: error: record 1, \"20\""),
    ] {
        fs::write(folder.path().join("bad.txt"), text).unwrap();
        let run = cli(folder.path(), &["import", "bad.txt", "-o", "bad.ron"]);
        assert!(run.status == 2 && run.err.contains(message), "{}", run.err);
    }
}

#[test]
fn an_export_tells_what_a_string_cannot_hold() {
    let folder = tempfile::tempdir().unwrap();
    for (map, status, message) in [
        ("tanks/level_06_sappers", 0, "no place for the setting \"enemy_level\""),
        ("snake/classic", 2, "it is for snake"),
    ] {
        let source = checkout().join(format!("maps/{map}.ron"));
        let run = cli(folder.path(), &["export", source.to_str().unwrap(), "-o", "out.txt"]);
        assert!(run.status == status && run.err.contains(message), "{}", run.err);
    }
}

#[test]
#[ignore = "needs BARCHAN_SAMPLES"]
fn every_sample_imports_as_listed_comes_back_from_its_export_and_passes_its_checks() {
    let (folder, table) =
        (tempfile::tempdir().unwrap(), fs::read_to_string(samples("tank-war/EXPECTED.tsv")).unwrap());
    assert!(table.lines().count() > 1);
    for line in table.lines().skip(1) {
        let row: Vec<&str> = line.split('\t').collect();
        let map = imported(folder.path(), samples("tank-war").join(row[0]).to_str().unwrap());
        let cells = |name| map.terrain_counts().get(name).unwrap_or(&0).to_string();
        let places = |kind| {
            let objects = map.objects().filter(|object| object.kind.as_str() == kind);
            objects.map(|object| format!("{},{}", object.at.x, object.at.y)).collect::<Vec<_>>().join(";")
        };
        let number = |name| map.settings.number(name).unwrap().to_string();
        let types = map.settings.iter().filter(|(name, _)| map.settings.flag(name) == Some(true));
        let types: Vec<_> = types.filter_map(|(name, _)| name.strip_prefix("enemy_")).collect();
        let mut found = Vec::from(["ground", "brick", "metal", "grass", "river"].map(cells));
        found.extend([places("spawn"), number("enemies_in_all"), number("enemies_at_once"), types.join(";")]);
        found.extend([places("start"), places("base")]);
        let sorted = |list: &str| {
            let mut items: Vec<_> =
                list.split(';').filter(|item| !["", "-"].contains(item)).map(str::to_owned).collect();
            items.sort();
            items
        };
        assert!(
            found.iter().map(|it| sorted(it)).eq(row[1..].iter().map(|it| sorted(it))),
            "{line}\n{found:?}"
        );
        assert_eq!(cli(folder.path(), &["check", "map.ron"]).status, 0, "{}", row[0]);
    }
}
