//! Maps that go to Tiled and come from it.

use std::{fs, io::Write, path::Path};

use barchan_headless::{
    import::Imported,
    store::{Content, FileProblem, load_map},
    tmx,
};
use barchan_shared::{
    content::map::{Map, Seat},
    games::Game,
    math::{Cell, CellRect, Size},
};
use base64::{Engine, prelude::BASE64_STANDARD};
use tempfile::tempdir;

use crate::cli;

/// Has every field that a map can, with text and names that XML makes awkward.
const EVERYTHING: &str = r#"Map(
    version: 1, game: "strategy", title: " \"Tom\" & <Jerry> 沙 ", author: "a\tb\r\u{1}", licence: "\n",
    description: "Two\n  lines\n", size: (5, 4), settings: {"fog": false, "ending": "time", "minutes": 7, "odd": "12"},
    seats: [
        (team: 2, settings: {"house": "vesper"}, technology: ["tank", "silo"], stock: {"tank": 3}),
        (technology: [], stock: {}), (),
    ],
    legend: {'r': "rock", 'R': "rock", '<': "lava", '.': "spice", 'u': "dunes"},
    terrain: ["rR<..", "rrrRR", ".....", "<<<rr"],
    objects: [
        (kind: "refinery", name: "the <works>", at: (0, 0), seat: 1, health: 40, settings: {"indestructible": true}),
        (kind: "tank", at: (4, 0), seat: 0, facing: 271), (kind: "tank", at: (4, 0), seat: 0, facing: 271),
        (kind: "dragon", at: (2, 2)), (kind: "sandworm", at: (0, 3)), (kind: "palace", at: (4, 3)),
    ],
    briefing: "Hold\nthe ford.", people: [0, 2], ends_by_triggers: true,
    regions: [(name: "west", at: (1, 1), size: (2, 3)), (name: "tank", at: (-2, 3), size: (9, 1))],
    triggers: [(name: "end", repeat: EachTime, starts_off: true, when: Not(Destroyed("the <works>")), then: [
        Message(text: "\"Run!\"\n"), Win(0),
    ])],
)"#;

/// That map, and every built-in one.
pub fn all_maps() -> Vec<Map> {
    let content = Content::built_in();
    let built_in =
        Game::ALL.into_iter().flat_map(|game| content.maps(game)).map(|path| content.map(&path).unwrap());
    built_in.chain([Map::from_ron(EVERYTHING).unwrap()]).collect()
}

/// Exports a map to `out.tmx`, and imports what `between` makes of that.
pub fn round_trip(map: &Map, between: impl Fn(&Path) -> &'static str) -> Map {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("in.ron"), map.to_ron()).unwrap();
    let run = cli(folder.path(), &["export", "in.ron", "-o", "out.tmx"]);
    assert!(run.status == 0 && folder.path().join("out.tiles.png").is_file(), "{}", run.err);
    let run = cli(folder.path(), &["import", between(folder.path()), "-o", "back.ron"]);
    assert!(run.status == 0 && (run.err.is_empty() || run.err.contains("dragon")), "{}", run.err);
    load_map(&folder.path().join("back.ron")).unwrap()
}

#[test]
fn a_map_with_everything_and_one_of_each_game_come_back_the_same() {
    let mut maps = all_maps();
    let everything = maps.pop();
    maps.dedup_by_key(|map| map.game.clone());
    for map in maps.into_iter().chain(everything) {
        assert_eq!(round_trip(&map, |_| "out.tmx").to_ron(), map.to_ron());
    }
}

const TILESET: &str = r##"<tileset firstgid="1" name="Set" tilewidth="10" tileheight="10" tilecount="6" columns="6">
    <image source="set.png" width="60" height="10"/>
    <tile id="0" type="Rock"/><tile id="1" class="Thick spice"/><tile id="2" type="Brick"/><tile id="5" type="silo"/>
    <wangsets><wangset name="Land" type="corner" tile="-1">
        <wangcolor name="Dunes" color="#000000" tile="-1" probability="1"/>
        <wangcolor name="Mountain" color="#000000" tile="-1" probability="1"/>
        <wangtile tileid="3" wangid="0,2,0,1,0,1,0,1"/>
    </wangset></wangsets></tileset>"##;

fn tmx_text(body: &str) -> String {
    let head =
        r#"<map version="1.8" orientation="orthogonal" width="5" height="3" tilewidth="10" tileheight="10">"#;
    format!("{head}\n{TILESET}\n{body}</map>")
}

fn layer(first_row: &str) -> String {
    format!(
        r#"<layer width="5" height="3"><data encoding="csv">{first_row},0,0,0,0,0,0,0,0,0,0</data></layer>"#
    )
}

fn import(text: &str, mapping: &str) -> Result<Imported, FileProblem> {
    let folder = tempdir().unwrap();
    let (file, mapping_file) = (folder.path().join("a.tmx"), folder.path().join("mapping.txt"));
    fs::write(&file, text).and(fs::write(&mapping_file, mapping)).unwrap();
    tmx::import(&file, &Content::built_in(), None, Some(&mapping_file))
}

fn first_row(map: &Map) -> Vec<&str> {
    (0..5).map(|x| map.terrain_at(Cell::new(x, 0)).unwrap().as_str()).collect()
}

#[test]
fn tiles_become_terrain_by_class_terrain_set_or_mapping_and_the_rest_is_named() {
    let text = tmx_text(&layer("2147483649,2,3,4,5"));
    let Imported { map, warnings } = import(&text, "").unwrap();
    assert_eq!(first_row(&map), ["rock", "thick_spice", "sand", "dunes", "sand"]);
    assert!(warnings[0].message.ends_with(r#""brick" (1), "set:4" (1)"#), "{warnings:?}");

    let Imported { map, warnings } =
        import(&text, "# Mine\nBrick = Mountain\nset:4=chasm\nDunes = spice\n").unwrap();
    assert_eq!(
        (first_row(&map), warnings),
        (vec!["rock", "thick_spice", "mountain", "spice", "chasm"], vec![])
    );
    assert_eq!(import(&text, "set = rock\nbrik = rock").unwrap().warnings[0].code, "unused_label");
    let refusal = import(&text, "\nBrick = rok").unwrap_err().to_string();
    assert!(refusal.contains("mapping.txt:2:1") && refusal.contains("did you mean \"rock\""), "{refusal}");
}

#[test]
fn the_topmost_tile_with_a_terrain_counts_wherever_its_group_puts_it() {
    let upper = format!(r#"<group offsetx="10">{}</group>"#, layer("2,3,0,0,2"));
    let map = import(&tmx_text(&(layer("1,1,1,1,0") + &upper)), "").unwrap().map;
    assert_eq!(first_row(&map), ["rock", "thick_spice", "rock", "rock", "sand"]);
}

#[test]
fn objects_stand_where_tiled_shows_them_and_bare_shapes_become_regions() {
    let objects = r#"<objectgroup>
        <object id="1" gid="6" x="11" y="29" width="20" height="20"/>
        <object id="2" gid="5" type="tank" x="40" y="0" width="10" height="10" rotation="90">
            <properties><property name="Seat" value="1"/></properties></object>
        <object id="3" name="Scout" x="10" y="0"><point/></object>
        <object id="4" name="Ford" x="5" y="10"><polygon points="0,0 20,5 -50,5"/></object>
        <object id="5" type="tank" x="500" y="0"/></objectgroup>"#;
    let Imported { map, warnings } = import(&tmx_text(objects), "").unwrap();
    let found: Vec<_> =
        map.objects().map(|it| (it.kind.as_str(), it.at.x, it.at.y, it.seat, it.facing_degrees)).collect();
    assert_eq!(found, [("scout", 1, 0, None, 0), ("tank", 4, 0, Some(Seat(1)), 90), ("silo", 1, 1, None, 0)]);
    assert_eq!(map.mission().region("ford").unwrap().area, CellRect::new(Cell::new(0, 1), Size::new(3, 1)));
    assert_eq!(warnings[0].message, "objects off the map are left out; their ids are 5");
}

#[test]
fn what_cannot_be_imported_is_refused_with_its_cause() {
    let mut packer = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    packer.write_all(&[0; 1 << 20]).unwrap();
    let bomb =
        format!("\"base64\" compression=\"zlib\">{}", BASE64_STANDARD.encode(packer.finish().unwrap()));
    let (good, nested) = (tmx_text(&layer("1,1,1,1,1")), "<group>".repeat(9999) + "<layer");
    for (from, to, cause) in [
        ("orthogonal", "isometric", "\"isometric\""),
        ("orthogonal", "hexagonal", "\"hexagonal\""),
        ("width=\"5\"", "width=\"4000000000\"", "outside the limits"),
        ("<layer width=\"5\"", "<layer width=\"9000000\"", "too many cells"),
        ("tilecount=\"6\"", "tilecount=\"9000000\"", "too many tiles"),
        ("tilewidth=\"10\"", "tilewidth=\"0\"", "tilewidth"),
        ("1,1,1,1,1", "1", "fill 11 of its 15 cells"),
        ("\"csv\">1,1,1,1,1,0,0,0,0,0,0,0,0,0,0", &bomb, "more than its 15 cells"),
        (" encoding=\"csv\"", "", "Tile Layer Format"),
        ("<layer", &nested, "nesting"),
        ("</map>", "", "ends before"),
        ("<layer", "<tileset firstgid=\"9\" source=\"gone.tsx\"/><layer", "gone.tsx"),
        (
            "<layer",
            "<properties><property name=\"seats\" value=\"17\"/></properties><layer",
            "too many seats",
        ),
        (
            "<layer",
            "<properties><property name=\"mission\" value=\"(x: 1)\"/></properties><layer",
            "\"mission\", line 1",
        ),
    ] {
        let refusal = import(&good.replacen(from, to, 1), "").unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn a_template_that_uses_itself_is_refused() {
    let (folder, object) = (tempdir().unwrap(), r#"<object template="loop.tx"/>"#);
    fs::write(folder.path().join("loop.tx"), format!("<template>{object}</template>")).unwrap();
    fs::write(folder.path().join("a.tmx"), tmx_text(&format!("<objectgroup>{object}</objectgroup>")))
        .unwrap();
    let run = cli(folder.path(), &["import", "a.tmx", "-o", "a.ron"]);
    assert!(run.status == 2 && run.err.contains("use each other"), "{}", run.err);
}

#[test]
fn export_overwrites_no_file_that_does_not_load_and_knows_its_endings() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("a.ron"), EVERYTHING)
        .and(fs::write(folder.path().join("a.tmx"), "notes"))
        .unwrap();
    let export = |out| cli(folder.path(), &["export", "a.ron", "-o", out]).status;
    assert_eq!([export("a.tmx"), export("a.json"), export("b.ron")], [2, 2, 0]);
    assert_eq!(fs::read_to_string(folder.path().join("a.tmx")).unwrap(), "notes");
    assert_eq!(load_map(&folder.path().join("b.ron")).unwrap(), Map::from_ron(EVERYTHING).unwrap());
}
