//! Other people's Tiled maps, and the `tiled` program itself.

use std::{collections::BTreeMap, fs, path::Path, process::Command};

use barchan_headless::{
    import::{Imported, import_map},
    store::Content,
    tmx::{Mapping, Sort, Source, Target},
};
use barchan_shared::{games::Game, math::Size};

use crate::{
    samples::samples,
    tiled::{all_maps, round_trip},
};

#[test]
#[ignore = "needs the tiled program"]
fn every_map_comes_back_the_same_after_tiled_has_saved_it() {
    let resave = |folder: &Path| {
        let mut tiled = Command::new("tiled");
        tiled.current_dir(folder).env("QT_QPA_PLATFORM", "offscreen").env("XDG_CONFIG_HOME", folder);
        assert!(
            tiled.args(["--export-map", "tmx", "out.tmx", "saved.tmx"]).output().unwrap().status.success()
        );
        assert!(fs::read_to_string(folder.join("saved.tmx")).unwrap().contains("tiledversion"));
        "saved.tmx"
    };
    for map in all_maps() {
        assert_eq!(round_trip(&map, resave).to_ron(), map.to_ron());
    }
}

#[test]
#[ignore = "needs BARCHAN_SAMPLES"]
fn every_orthogonal_sample_imports_with_its_size_tiles_and_objects() {
    let schema = Content::built_in().schema(Game::Strategy).unwrap();
    let table = fs::read_to_string(samples("tiled").join("EXPECTED.tsv")).unwrap();
    let heads: Vec<&str> = table.lines().next().unwrap().split('\t').collect();
    for line in table.lines().skip(1) {
        let row: BTreeMap<&str, &str> = heads.iter().copied().zip(line.split('\t')).collect();
        let figure = |name| row[name].parse::<usize>().unwrap();
        let source = Source::read(&samples("tiled").join(row["path"]));
        if row["orientation"] != "orthogonal" || row["encoding"] == "xml" {
            let cause = if row["encoding"] == "xml" { "Tile Layer Format" } else { row["orientation"] };
            assert!(source.err().unwrap().problem.message.contains(cause), "{line}");
            continue;
        }
        let convert =
            |mapping: &Mapping| source.as_ref().unwrap().convert(Game::Strategy, &schema, mapping).unwrap();
        let plain = convert(&Mapping(BTreeMap::new()));
        let tiles = || plain.unmapped.iter().filter(|it| it.sort == Sort::Tile);
        assert_eq!(tiles().map(|it| it.count).sum::<usize>(), figure("nonempty_cells"), "{line}");

        let as_rock = Mapping(
            tiles().map(|it| ((Sort::Tile, it.label.clone()), Target::Named("rock".into()))).collect(),
        );
        let Imported { map, .. } = convert(&as_rock).imported;
        assert_eq!(map.object_count() + map.mission().regions.len(), figure("objects"), "{line}");
        if figure("infinite") == 0 {
            assert_eq!(map.size(), Size::new(figure("width") as i32, figure("height") as i32), "{line}");
        }
        if figure("tile_layers") == 1 {
            assert_eq!(
                map.terrain_counts().get("rock").copied().unwrap_or(0),
                figure("nonempty_cells"),
                "{line}"
            );
        }
    }
}

#[test]
#[ignore = "needs BARCHAN_SAMPLES"]
fn flipped_and_templated_tile_objects_stand_in_the_cells_above_their_anchors() {
    let path = samples("tiled").join("rs-tiled/tiled_object_template.tmx");
    let map = import_map(&path, &Content::built_in()).unwrap().map;
    let cells: Vec<(i32, i32)> = map.objects().map(|object| object.at.into()).collect();
    assert_eq!(cells, [(0, 0), (1, 0), (2, 0), (0, 1), (2, 1)]);
}
