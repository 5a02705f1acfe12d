use barchan_shared::{
    content::map::{Seat, Team},
    games::strategy::Strategy,
    math::Cell,
    sim::check_map,
};

use super::*;

mod scenarios;

const DUEL: &str = "\
; Two bases.
[BASIC]
Version=2
Author=\"Ada; and friends\"
License=CC0

[MAP]
SizeX=6
SizeY=4
000=%%%-~+
001=%%%^OQ
002=@--%%%
003=---%%%  # the south

[Ordos]
Credits=900
[Player1]
MaxUnits=30
[Fremen]

[UNITS]
ID0=Player1,Troopers,128,13,150,Guard
ID1=Player1,Devastator,256,14,64,Hunt
ID2=Sardaukar,Tank,256,19,0,Area Guard
ID3=Ordos,Sandworm,256,3,0,Area Guard
ID4=Player12,Tank,256,20,0,Area Guard

[STRUCTURES]
ID0=Ordos,Const Yard,256,0
ID1=Player1,Const Yard,256,16
GEN2=Ordos,Wall
GEN8=Ordos,Concrete
GEN15=Player1,Concrete
";

const ROOM: &str = "type octile\nheight 2\nwidth 3\nmap\n.@G\nT..\n";

fn import(text: &str) -> Result<Imported, Problem> {
    from_text(text, &Content::built_in().schema(Game::Strategy).unwrap())
}

fn warnings(text: &str) -> Vec<(u32, String)> {
    import(text).unwrap().warnings.into_iter().map(|it| (it.text_pos.unwrap().line, it.message)).collect()
}

#[test]
fn owners_with_a_section_and_objects_become_seats_and_the_rest_are_neutral() {
    let map = import(DUEL).unwrap().map;
    let objects: Vec<_> =
        map.objects().map(|it| (it.kind.as_str(), it.at.x, it.at.y, it.seat.map(|it| it.0))).collect();
    let trooper = ("rocketeer", 1, 2, Some(1));
    let expected = [
        ("headquarters", 0, 0, Some(0)),
        ("wall", 2, 0, Some(0)),
        ("sandworm", 3, 0, None),
        trooper,
        trooper,
        trooper,
        ("juggernaut", 2, 2, Some(1)),
        ("headquarters", 4, 2, Some(1)),
        ("tank", 1, 3, None),
    ];
    assert_eq!(objects, expected);
    let figures = |name| map.seats().iter().map(|seat| seat.settings.number(name)).collect::<Vec<_>>();
    assert_eq!(
        (figures("credits"), figures("unit_cap")),
        (vec![Some(900), Some(3000)], vec![None, Some(30)])
    );
    let trooper = map.objects().find(|object| object.seat == Some(Seat(1))).unwrap();
    assert_eq!(
        (trooper.health_percent, trooper.facing_degrees, trooper.settings.flag("holds")),
        (50, 225, Some(true))
    );
    assert_eq!((map.about.author.as_str(), map.about.licence.as_str()), ("Ada; and friends", "CC0"));
    assert_eq!(map.terrain_at(Cell::new(5, 1)).unwrap().as_str(), "bloom");
    let rules = Content::built_in().rules::<Strategy>().unwrap();
    assert!(check_map::<Strategy>(&rules, &map).iter().all(|problem| !problem.is_error()));
}

#[test]
fn every_line_that_is_skipped_or_changed_is_named() {
    let expected = [
        (19, "[fremen] owns nothing, so it gets no seat"),
        (23, "the order \"hunt\" became guarding the area"),
        (26, "the unknown owner \"player12\" is skipped; did you mean \"player1\"?"),
        (32, "concrete slabs are dropped, since buildings need none (lines 32-33)"),
    ];
    assert_eq!(warnings(DUEL), expected.map(|(line, message)| (line, message.to_owned())));
}

#[test]
fn a_misspelling_is_reported_with_its_line_and_the_likely_word() {
    for (from, to, line, cause) in [
        ("Const Yard,256,0", "Const Yrad,256,0", 29, "did you mean \"const yard\""),
        ("[UNITS]", "[UNTIS]", 22, "did you mean \"units\""),
        ("Credits=900", "Credits=lots", 16, "must be a number"),
        ("Credits=900", "Credts=900", 16, "credts"),
        ("SizeY=4", "SizeY=900", 7, "missing rows became sand: 4-899"),
        ("002=@--", "002=@x-", 12, "unknown terrain 'x'"),
        ("256,16", "256,17", 30, "edge of the map"),
        ("256,16", "256,24", 30, "not on the 6×4 map"),
    ] {
        let found = warnings(&DUEL.replace(from, to));
        assert!(found.iter().any(|(at, message)| *at == line && message.contains(cause)), "{to}: {found:?}");
    }
}

#[test]
fn a_map_that_cannot_be_whole_is_refused_with_its_line() {
    let cut = |text: &str, marker: &str| text[..text.find(marker).unwrap()].to_owned();
    for (text, code, line) in [
        (cut(DUEL, "-%%%\n003"), "truncated", 12),
        (cut(DUEL, "[MAP]"), "unknown_format", 5),
        (cut(DUEL, ",Hunt"), "truncated", 23),
        (cut(DUEL, "ard,256,16"), "truncated", 30),
        (cut(DUEL, "TURES]"), "truncated", 28),
        (DUEL.replace("Version=2", "Version=3"), "unsupported", 3),
        (String::new(), "truncated", 1),
        (DUEL.replace("SizeY=4", "SizeY=40000"), "map_size", 9),
        (DUEL.replace("SizeX=6", "SizX=6"), "map_size", 7),
        (DUEL.replace("SizeX=6", "Seed=6"), "map_size", 8),
        (cut(ROOM, "T.."), "truncated", 5),
        (ROOM.replace("width 3", "width 99999999999"), "map_size", 3),
        (ROOM.replace("width", "widht"), "syntax", 3),
        (ROOM.replace("T..", "T.x"), "unknown_letter", 6),
    ] {
        let problem = import(&text).unwrap_err();
        assert_eq!((problem.code, problem.text_pos.unwrap().line), (code, line), "{problem}");
    }
}

#[test]
fn seats_that_share_a_brain_are_a_team() {
    let three =
        DUEL.replace("[Fremen]", "Brain=CPU\n[Sardaukar]\nBrain=cpu").replace("Credits=900", "Brain=Human");
    let teams: Vec<_> = import(&three).unwrap().map.seats().iter().map(|seat| seat.team).collect();
    assert_eq!(teams, [None, Some(Team(1)), Some(Team(1))]);
}

#[test]
fn a_moving_ai_map_becomes_rock_and_chasm() {
    let map = import(ROOM).unwrap().map;
    let rows = map.terrain_grid(|name| name.as_str() == "rock");
    assert_eq!(rows.values(), [true, false, true, false, true, true]);
    assert_eq!(import(&ROOM.to_lowercase().replace('\n', " \r\n\r\n")).unwrap().map, map);
}

#[test]
fn the_title_drops_the_seats_and_size_from_the_file_name() {
    let titles = ["2P - 64x64 - North vs. South", "My - map", "4P", "2p - 1999 - x"].map(title);
    assert_eq!(titles, ["North vs. South", "My - map", "4P", "1999 - x"]);
}

#[test]
fn no_cut_or_damaged_byte_causes_a_panic_or_a_map_that_will_not_load() {
    let schema = Content::built_in().schema(Game::Strategy).unwrap();
    for sample in [DUEL, ROOM, scenarios::SCENARIO] {
        for at in 0..sample.len() {
            let damaged =
                ["", "-", "9", "ü", ","].map(|put| format!("{}{put}{}", &sample[..at], &sample[at + 1..]));
            for text in damaged.iter().map(String::as_str).chain([&sample[..at]]) {
                match from_text(text, &schema) {
                    Ok(Imported { map, .. }) => assert_eq!(Map::from_ron(&map.to_ron()).unwrap(), map),
                    Err(problem) => assert!(problem.text_pos.is_some(), "{problem}"),
                }
            }
        }
    }
}

#[test]
fn every_kind_keeps_its_footprint_and_a_special_follows_its_house() {
    let schema = Content::built_in().schema(Game::Strategy).unwrap();
    let on_rock = |objects: &str| {
        let rows: String = (0..4).map(|y| format!("{y:03}=%%%%\n")).collect();
        let imported = import(&format!("[MAP]\nSizeX=4\nSizeY=4\n{rows}[Ordos]\n{objects}")).unwrap();
        assert_eq!(imported.warnings, [], "{objects}");
        imported.map
    };
    for (footprint, kinds) in [
        ((1, 1), &["Wall", "Turret", "R-Turret"][..]),
        (
            (2, 2),
            &["Const Yard", "Windtrap", "Barracks", "WOR", "Light Fctry", "Outpost", "Spice Silo", "IX"],
        ),
        ((3, 2), &["Refinery", "Heavy Fctry", "Hi-Tech", "Repair"]),
        ((3, 3), &["Palace", "Starport"]),
    ] {
        for kind in kinds {
            let map = on_rock(&format!("[STRUCTURES]\nID0=Ordos,{kind},256,0"));
            assert_eq!(schema.footprint(map.objects().next().unwrap()).size(), footprint.into(), "{kind}");
        }
    }
    let owners = ["Ordos", "Harkonnen", "Fremen", "Fremen"].iter().zip(0..);
    let map = on_rock(&owners.fold("[UNITS]".to_owned(), |all, (owner, at)| {
        format!("{all}\nID{at}={owner},Special,256,{at},0,Guard")
    }));
    let kinds: Vec<&str> = map.objects().map(|object| object.kind.as_str()).collect();
    assert_eq!(kinds, ["subverter", "juggernaut", "resonator", "juggernaut"]);
    assert_eq!(map.seats()[0].settings.choice("house").unwrap().as_str(), "vesper");
}
