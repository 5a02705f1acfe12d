use super::*;

/// Where a dummy that starts at (24, 4) is after each of these ticks.
fn course<const N: usize>(pattern: &str, ticks: [u32; N]) -> [Offset; N] {
    let (mut flight, mut now) = (Flight::over(""), 0);
    flight.put("dummy", cells(24, 4), pattern).game.is_harmless = true;
    ticks.map(|tick| flight.run(tick - std::mem::replace(&mut now, tick)).enemy().body.at)
}

#[test]
fn an_enemy_flies_straight_or_in_a_wave() {
    assert_eq!(course("left", [4, 40]), [cells(23, 4), cells(14, 4)]);
    assert_eq!(course("wave", [10, 20, 30]).map(|at| at.y), [6 * CELL, 4 * CELL, 2 * CELL]);
}

#[test]
fn an_enemy_passes_through_its_waypoints_and_goes_straight_on() {
    let [corner, end, beyond] = course("corner", [25, 49, 61]);
    assert_near(corner, cells(18, 4));
    assert_near(end, cells(18, 10));
    assert!(beyond.y > 12 * CELL);
}

#[test]
fn an_enemy_drops_in_holds_and_then_swaps_its_pattern() {
    assert_eq!(course("hold", [30, 100, 108]), [cells(20, 4), cells(20, 4), cells(18, 4)]);
}

#[test]
fn a_chaser_follows_the_ship_and_a_dasher_goes_for_where_it_was() {
    for (pattern, lives) in [("chase", 2), ("dash", 3)] {
        let mut flight = Flight::over("");
        flight.put("dummy", cells(24, 4), pattern).run(1).hold(Keys::DOWN).run(99);
        assert_eq!(flight.ship().lives, lives, "{pattern}");
    }
    assert_near(course("dash", [79])[0], cells(5, 9));
}

#[test]
fn a_rider_keeps_its_place_on_a_wall_at_any_speed() {
    let mut flight = Flight::over(
        r#"objects: [(kind: "dummy", at: (40, 15), settings: {"pattern": "ride"}), (kind: "block", at: (40, 16))],
        script: [(at: 12, does: Scroll(layer: Walls, speed: 3.7))]"#,
    );
    for _ in 0..4 {
        let apart = flight.run(45).enemy().body.at - flight.state().walls[0].body.at;
        assert_eq!(apart, Offset { x: -CELL / 2, y: -3 * CELL / 2 });
        assert_eq!(flight.state().walls[0].body.at.x + flight.state().scroll(), 41 * CELL);
    }
}

#[test]
fn an_enemy_flashes_when_hit_and_gives_its_points_when_destroyed() {
    let mut flight = Flight::over("");
    flight.put("dummy", cells(8, 9), "still").tap(Keys::FIRE).run(4);
    assert_eq!((flight.enemy().health, flight.enemy().flash_ticks), (2, 4));
    assert_eq!(flight.run(4).enemy().flash_ticks, 0);
    flight.hold(Keys::FIRE).run(20);
    assert_eq!((flight.healths(), flight.ship().score), (vec![], 100));
    assert!(flight.events.contains(&Event::Destroyed { kind: EnemyKind(0), at: cells(8, 9), points: 100 }));
}

#[test]
fn a_fast_shot_stops_at_a_thin_wall_and_spares_what_is_behind_it() {
    for column in 7..28 {
        let mut flight = Flight::over("");
        flight.put("foil", cells(column, 9) + Offset { x: CELL / 2, y: 0 }, "still");
        flight.put("sheet", cells(column, 9), "still").arm("rail").tap(Keys::FIRE).run(5);
        assert_eq!(flight.healths(), [1], "{column}");
        assert_eq!(flight.count(|event| matches!(event, Event::Deflected { .. })), 1);
    }
}

#[test]
fn a_fast_shot_hits_the_first_of_two_thin_enemies() {
    for column in 7..28 {
        let mut flight = Flight::over("");
        flight.put("foil", cells(column, 9), "still").put("foil", cells(column + 1, 9), "still");
        flight.arm("rail").tap(Keys::FIRE).run(5);
        assert_eq!((flight.healths(), flight.enemy().body.at), (vec![1], cells(column + 1, 9)));
    }
}

#[test]
fn a_piercing_shot_harms_each_enemy_once_and_armour_stops_it() {
    for (second, healths) in [("dummy", [2, 2, 3]), ("rock", [2, 1, 3])] {
        let mut flight = Flight::over("");
        flight.put("dummy", cells(8, 9), "still").put(second, cells(11, 9), "still").put(
            "dummy",
            cells(14, 9),
            "still",
        );
        assert_eq!(flight.arm("drill").tap(Keys::FIRE).run(60).healths(), healths);
    }
}

#[test]
fn a_homing_shot_finds_an_enemy_that_it_can_harm() {
    let mut flight = Flight::over("");
    flight.put("rock", cells(9, 13), "still").put("dummy", cells(18, 2), "still");
    assert_eq!(flight.arm("seeker").tap(Keys::FIRE).run(80).healths(), [1]);
}

#[test]
fn a_wave_enters_one_by_one_and_drops_its_item_only_if_all_are_destroyed() {
    let wave =
        r#"objects: [(kind: "gnat", at: (35, 9), settings: {"count": 3, "gap": 12, "drops": "bomb"})]"#;
    let mut flight = Flight::over(wave);
    let places: Vec<i32> = flight.run(40).state().enemies.iter().map(|it| it.body.at.x).collect();
    assert_eq!([places[1] - places[0], places[2] - places[1]], [3 * CELL; 2]);
    flight.game.state.ships[0].at.y = 9 * CELL + CELL / 2;
    assert_eq!(flight.hold(Keys::FIRE).run(50).state().items.len(), 1);

    let mut flight = Flight::over(wave);
    flight.run(40).game.state.enemies.pop();
    assert_eq!((flight.tap(Keys::BOMB).run(1).healths(), flight.state().items.len()), (vec![], 0));
}

#[test]
fn waves_enter_from_any_side_and_leave_for_good() {
    let from = |side: &str| {
        let mut flight = Flight::over(&format!(
            r#"objects: [(kind: "gnat", at: (40, 2), settings: {{"from": "{side}"}})]"#
        ));
        while flight.run(1).state().enemies.is_empty() {}
        let body = flight.enemy().body;
        assert!(!VIEW_BOUNDS.contains(body.at) && flight.run(200).state().enemies.is_empty(), "{side}");
        (body.at.x.div_euclid(16 * CELL), body.at.y.div_euclid(18 * CELL), body.moved.x.signum())
    };
    assert_eq!(setting::SIDES.map(from), [(2, 0, -1), (1, -1, -1), (1, 1, -1), (-1, 0, 1)]);
}

#[test]
fn a_leader_has_its_followers_and_its_last_firing() {
    let mut flight =
        Flight::over(r#"objects: [(kind: "pod", at: (20, 2), settings: {"count": 2, "gap": 1})]"#);
    let kinds = |flight: &Flight| flight.state().enemies.iter().map(|it| it.kind.0).collect::<Vec<_>>();
    assert_eq!(kinds(flight.run(20)), [4, 1]);
    flight.game.state.enemies.pop();
    assert_eq!(kinds(flight.tap(Keys::BOMB).run(1)), [1]);
}

#[test]
fn a_boss_is_safe_while_guarded_goes_through_its_phases_and_takes_its_parts_and_shots_with_it() {
    let mut flight = Flight::over("");
    flight.put("boss", cells(20, 9), "still").game.is_harmless = true;
    flight.hold(Keys::FIRE).run(30).hold(Keys::NONE);
    assert_eq!(
        (flight.healths(), flight.enemy().phases, flight.state().enemy_shots.len()),
        (vec![10, 3, 1], 0, 0)
    );
    assert_near(flight.state().enemies[2].body.at, cells(24, 9));

    flight.game.state.own_shots.clear();
    flight.game.state.ships[0].bombs = 3;
    flight.tap(Keys::BOMB).run(2);
    assert_eq!(
        (flight.healths(), flight.enemy().phases, flight.state().enemy_shots.len()),
        (vec![10, 1], 1, 1)
    );
    flight.tap(Keys::BOMB).run(10);
    assert_eq!((flight.enemy().phases, flight.enemy().body.at.x < 18 * CELL), (2, true));
    flight.game.state.enemies[0].health = 1;
    while flight.run(1).state().enemy_shots.is_empty() {}
    flight.game.world(&mut Vec::new()).end_halt();
    assert_eq!((flight.healths(), flight.state().enemy_shots.len()), (vec![], 0));
}

#[test]
fn only_a_boss_is_tougher_against_two_ships() {
    let mut flight = Flight::in_pairs("");
    assert_eq!(
        flight.put("boss", cells(20, 9), "still").put("dummy", cells(9, 1), "still").healths(),
        [20, 6, 2, 3]
    );
}
