use super::*;

/// An enemy at (24, 9) that fires at a ship at (4, 9).
fn range(trial: &str, helper: &str, rank: u8) -> Range {
    let rules = Arc::new(Rules::from_ron(&rules_with(trial, helper)).unwrap());
    let mut range = Range::new(rules, Subject::Firing(Firing(0), EnemyKind(0)), rank, Pilot::Ghost);
    range.move_ship(cells(4, 9));
    range
}

fn shots_after(range: &mut Range, ticks: u32) -> &[Shot] {
    (0..ticks).for_each(|_| range.step());
    &range.game().state().enemy_shots
}

fn degrees(shots: &[Shot]) -> Vec<i32> {
    shots
        .iter()
        .map(|shot| (i32::from(shot.heading.0) * 360 + Bearing::TURN / 2) / Bearing::TURN % 360)
        .collect()
}

fn fire(fields: &str) -> String {
    format!(r#"Fire(shot: "pellet", speed: 15.0, {fields})"#)
}

#[test]
fn shots_go_at_the_ship_by_the_compass_or_on_from_the_last() {
    let acts =
        ["aim: Aimed(0.0)", "aim: Aimed(10.0)", "aim: Absolute(30.0)", "aim: Step(-45.0)", "aim: Own(90.0)"];
    let mut range = range(&format!("{}, Wait(99)", acts.map(fire).join(",")), "Wait(1)", 0);
    range.move_ship(cells(16, 17));
    assert_eq!(degrees(shots_after(&mut range, 1)), [225, 235, 30, 345, 0]);
}

#[test]
fn an_aimed_shot_hits_from_across_the_view() {
    for row in 1..17 {
        let mut range = range(&format!("{}, Wait(999)", fire("aim: Aimed(0.0)")), "Wait(1)", 0);
        range.move_ship(cells(1, row));
        let mut steps = (0..120)
            .map(|_| (range.step(), range.events().iter().any(|it| matches!(it, Event::Absorbed { .. }))));
        assert!(steps.any(|(_, has_hit)| has_hit), "{row}");
    }
}

#[test]
fn a_fan_is_centred_on_its_aim_and_a_ring_goes_all_round() {
    let mut fan = range(&fire("aim: Aimed(0.0), count: 4, spread: 10.0"), "Wait(1)", 0);
    assert_eq!(degrees(shots_after(&mut fan, 1)), [255, 265, 275, 285]);
    let mut ring = range(r#"Ring(shot: "pellet", aim: Absolute(10.0), speed: 15.0, count: 3)"#, "Wait(1)", 0);
    assert_eq!(degrees(shots_after(&mut ring, 1)), [10, 130, 250]);
}

#[test]
fn scatter_strays_within_its_bounds() {
    let found = degrees(shots_after(
        &mut range(&fire("aim: Aimed(0.0), count: 200, scatter: 20.0"), "Wait(1)", 0),
        1,
    ));
    assert_eq!((found.iter().min(), found.iter().max()), (Some(&250), Some(&290)));
}

#[test]
fn repeats_and_waits_keep_time_and_the_whole_starts_again() {
    let helper = format!("{}, Wait(3)", fire("aim: Step(10.0)"));
    let mut range = range(r#"Repeat(times: 3, firing: "helper"), Wait(5)"#, &helper, 0);
    let fired: Vec<u32> = (0..19).filter(|_| (range.step(), !range.events().is_empty()).1).collect();
    assert_eq!(fired, [0, 3, 6, 14, 17]);
    assert_eq!(degrees(shots_after(&mut range, 0)), [280, 290, 300, 310, 320]);
}

#[test]
fn a_shot_turns_speeds_up_fires_and_vanishes() {
    let helper = r#"Turn(aim: Own(90.0), ticks: 8), Speed(to: 30.0, ticks: 10), Wait(10),
        Ring(shot: "pellet", aim: Own(0.0), speed: 15.0, count: 2), Vanish"#;
    let mut range = range(r#"Fire(shot: "clever", aim: Aimed(0.0), speed: 15.0), Wait(99)"#, helper, 0);
    assert_eq!(degrees(shots_after(&mut range, 4)), [315]);
    assert_eq!(shots_after(&mut range, 6)[0].velocity, Offset { x: 0, y: -CELL / 2 });
    assert_eq!(degrees(shots_after(&mut range, 1)), [0, 180]);
}

#[test]
fn a_higher_rank_fires_more_faster_and_sooner() {
    let at_rank = |rank| {
        let mut range = range(&format!("{}, Wait(20)", fire("aim: Aimed(0.0), more: 2")), "Wait(1)", rank);
        let shots = shots_after(&mut range, 30);
        (shots.len(), shots[0].velocity.x)
    };
    assert_eq!([0, 50, 100].map(at_rank), [(2, -CELL / 4), (4, -3 * CELL / 8), (9, -CELL / 2)]);
}

#[test]
fn a_common_enemy_holds_its_fire_at_point_blank() {
    let mut range = range(&fire("aim: Aimed(0.0)"), "Wait(1)", 0);
    range.move_ship(cells(22, 9));
    assert_eq!(shots_after(&mut range, 5).len(), 0);
}

#[test]
fn a_flood_of_shots_stops_at_the_size_of_the_pool() {
    let ring = r#"Ring(shot: "pellet", aim: Step(1.0), speed: 0.0, count: 255)"#;
    let mut range = range(r#"Repeat(times: 255, firing: "helper")"#, ring, 0);
    assert_eq!(shots_after(&mut range, 1).len(), 63 * 255);
    assert_eq!(shots_after(&mut range, 5).len(), state::MOST_ENEMY_SHOTS);
}
