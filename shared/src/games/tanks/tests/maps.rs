use super::*;
use crate::sim::check_map;

fn codes(map: &Map) -> Vec<&'static str> {
    check_map::<Tanks>(&rules(), map).iter().map(|problem| problem.code).collect()
}

fn read(records: &str) -> Map {
    map_string::read(&rules(), &format!("a40 {records} z")).unwrap().0
}

#[test]
fn the_shipped_maps_have_no_problems() {
    for text in LEVELS.iter().chain(&ARENAS) {
        let map = Map::from_ron(text).unwrap();
        assert_eq!(codes(&map), [] as [&str; 0], "{}", map.about.title);
    }
}

#[test]
fn each_fault_and_doubt_of_a_map_is_named() {
    for (records, code) in [
        ("j0505 g01 h01 i11", "no_spawns"),
        ("j0505 f2020 g01 h01 i11 b06060202", "blocked"),
        ("j0505 f3737 g01 h01 i21", "blocked"),
        ("j0505 f0707 g01 h01 i11", "overlap"),
        ("j0505 f2020 g01 h01 i11 c10000140", "walled_in"),
        ("j0505 f2020 f3030 g01 h01 i11", "few_enemies"),
        ("j0505 f3737 g01 h01 i11 i21", "no_room"),
        ("j0505 j2020 k1010 k1515 k3030", "unowned_base"),
    ] {
        assert_eq!(codes(&read(records)), [code], "{records}");
    }
    let mut arena = read("j0505 j2020");
    arena.add_seat(MapSeat::default()).unwrap();
    arena.add_object(Object::new(START, Cell::new(30, 30), Some(FIRST))).unwrap();
    arena.add_object(Object::new(START, Cell::new(30, 35), None)).unwrap();
    assert_eq!(codes(&arena), ["second_start", "unowned_start", "no_start"]);
    assert_eq!(codes(&Tanks::blank_map(&rules(), Tanks::USUAL_SIZE).unwrap()), ["no_seats", "no_spawns"]);
}

#[test]
fn rules_that_a_match_could_not_run_with_are_refused_by_name() {
    for (right, wrong, named) in [
        ("reload_ms: 500", "reload_ms: 0", "reload_ms of the tank \"rapid\""),
        ("size: 4", "size: 0", "size of the tank \"enemy_21\""),
        ("speed: 23.4", "speed: 60.0", "shell.speed"),
        ("pick_ms: 600", "pick_ms: 610", "easy.pick_ms"),
        ("interval_ms: 3000", "interval_ms: 0", "pickups.interval_ms"),
        ("enemy_type: 12", "enemy_type: 11", "\"enemy_12\""),
    ] {
        let problem = Rules::from_ron(&RULES.replacen(right, wrong, 1)).unwrap_err();
        assert!(problem.message.contains(named), "{problem}");
    }
}
