use super::*;

/// A level whose script takes these steps at column 1, which is on the fourth tick.
fn scripted(deeds: &[&str]) -> Flight {
    let steps: String = deeds.iter().map(|deed| format!("(at: 1, does: {deed}),")).collect();
    let mut flight =
        Flight::over(&format!(r#"paths: [(name: "down", speed: 15, points: [(0, 9)])], script: [{steps}]"#));
    flight.run(4);
    flight
}

const TARGET: &str = r#"Place(kind: "dummy", name: "it", at: (20, 4))"#;

#[test]
fn steps_place_move_and_remove_walls_enemies_and_items() {
    let place = |kind| format!(r#"Place(kind: "{kind}", name: "it", at: (20, 4))"#);
    let [wall, item] = ["block", "bomb"].map(place);
    let moves = r#"Move(who: "it", to: (12, 2), speed: 30)"#;
    let mut flight = scripted(&[TARGET, &wall, &item, moves, "Halt(Seconds(1))", r#"Remove("it")"#]);
    let State { walls, enemies, items, .. } = flight.run(59).state();
    assert_eq!([walls[0].body.at, enemies[0].body.at, items[0].body.at], [cells(12, 2); 3]);
    assert_eq!((flight.run(1).game.live_objects(), flight.ship().score), (1, 0));
}

#[test]
fn steps_change_a_live_objects_pattern_path_firing_health_and_sprite() {
    assert_eq!(
        scripted(&[TARGET, r#"Pattern(who: "it", pattern: "left")"#]).run(7).enemy().body.at,
        cells(18, 4)
    );
    assert_near(
        scripted(&[TARGET, r#"Follow(who: "dummy", path: "down")"#]).run(7).enemy().body.at,
        cells(20, 6),
    );
    let fires = [TARGET, r#"Firing(who: "it", firing: "trial")"#, "Halt(Seconds(0.5))", r#"CeaseFire("it")"#];
    assert_eq!(scripted(&fires).run(60).count(|event| matches!(event, Event::EnemyFired { .. })), 2);
    assert_eq!(scripted(&[TARGET, r#"Health(who: "it", percent: 50)"#]).healths(), [2]);
    assert_eq!(scripted(&[TARGET, r#"Health(who: "it", percent: 0)"#]).healths(), [0_u32; 0]);
    assert_eq!(
        scripted(&[TARGET, r#"Sprite(who: "it", sprite: "x", sprite_loop: "y")"#]).enemy().body.look,
        Some(1)
    );
}

#[test]
fn an_object_flies_the_path_of_its_name_upside_down_if_it_is_flipped() {
    let mut flight = Flight::over(
        r#"objects: [(kind: "dummy", name: "up", at: (20, 9), settings: {"flipped": true})],
        paths: [(name: "up", speed: 15, points: [(0, 9)])]"#,
    );
    let start = flight.enemy().body.at;
    assert_near(flight.run(20).enemy().body.at - start, cells(0, -5));
}

#[test]
fn layers_change_speed_together_or_singly() {
    let speeds = |deed| scripted(&[deed]).run(200).state().layers.map(|layer| layer.moved);
    assert_eq!(speeds("Scroll(layer: All, speed: 7.5)"), [32, 64, 128]);
    assert_eq!(speeds("Scroll(layer: Far, speed: -7.5)"), [-128, 128, 256]);
    assert_eq!(speeds("Scroll(layer: Near, speed: 0)"), [64, 0, 256]);
    assert_eq!(speeds("Scroll(layer: Walls, speed: 7.5)"), [64, 128, 128]);
}

#[test]
fn a_halt_holds_the_walls_and_the_script_until_its_condition_holds() {
    for (until, hits) in [(r#"Gone("it")"#, 3), ("Clear", 3), (r#"Weakened(who: "dummy", percent: 70)"#, 1)] {
        let place = r#"Place(kind: "dummy", name: "it", at: (8, 9))"#;
        let mut flight = scripted(&[place, &format!("Halt({until})"), "Warning"]);
        for _ in 0..hits {
            let State { layers, notice, .. } = flight.run(20).state();
            assert_eq!((layers[2].offset, layers[0].moved, *notice), (CELL.into(), 64, None), "{until}");
            flight.tap(Keys::FIRE);
        }
        assert!(flight.run(20).state().scroll() > CELL && flight.state().notice.is_some(), "{until}");
    }
}

#[test]
fn music_sounds_and_backdrops_are_steps_that_a_view_can_follow_from_any_start() {
    let script = r#"script: [(at: 0, does: Backdrop("b")), (at: 5, does: Music("m")), (at: 6, does: Sound("s")),
        (at: 7, does: StopSound("s")), (at: 50, does: StopMusic)]"#;
    let mut flight = Flight::over(script);
    assert_eq!(flight.run(200).events, (0..5).map(Event::Step).collect::<Vec<_>>());
    assert_eq!(flight.state().music, Some(4));
    let late = Flight::over(&format!(r#"settings: {{"start": 20}}, {script}"#));
    assert_eq!((late.state().backdrop, late.state().music, late.state().step), (Some(0), Some(1), 4));
}

#[test]
fn a_match_from_a_later_column_has_its_walls_and_the_enemies_that_are_well_ahead() {
    let objects = r#"objects: [(kind: "dummy", at: (55, 2)), (kind: "dummy", at: (70, 2)),
        (kind: "block", at: (10, 16)), (kind: "block", at: (52, 16))]"#;
    let flight = Flight::over(&format!(r#"settings: {{"start": 50}}, {objects}"#));
    let State { enemies, walls, .. } = flight.state();
    assert_eq!((flight.state().scroll(), enemies.len(), walls.len()), (50 * CELL, 1, 1));
    assert_eq!((enemies[0].body.at.x / CELL, walls[0].body.at), (20, cells(3, 17)));
}

#[test]
fn a_scene_stops_play_can_be_skipped_and_is_not_shown_again() {
    let mut flight = scripted(&[r#"Scene(picture: "p", text: "t", seconds: 9)"#]);
    flight.tap(Keys::FIRE | Keys::UP).run(100);
    assert_eq!((flight.state().phase, flight.state().scroll()), (Phase::Scene { step: 0, age: 100 }, CELL));
    assert_eq!((flight.tap(Keys::FIRE).run(2).state().phase, flight.ship().at), (Phase::Flying, cells(5, 9)));
    assert_eq!(flight.crash(0).run(50).state().phase, Phase::Flying);
}

#[test]
fn a_level_is_won_at_its_end_with_points_for_what_is_spare() {
    let mut flight = Flight::over("");
    assert_eq!(flight.run(168 * 4 - 1).state().phase, Phase::Flying);
    assert_eq!((flight.run(1).state().phase, flight.ship().score), (Phase::Leaving { age: 0 }, 4000));
    assert_eq!(flight.run(151).game.outcome(), Some(Outcome { end: End::Victory, winners: vec![Seat(0)] }));
    assert!(!VIEW_BOUNDS.contains(flight.ship().at));
}
