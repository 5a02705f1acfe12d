use super::*;

/// Rock with a chasm down the middle, crossed at row 10 by a gap of this width and at the far end.
fn ravine(gap: i32) -> Field {
    Field::rock(41, 60).paint("chasm", block(19..22, 0..58)).paint("rock", block(19..22, 10..10 + gap))
}

#[test]
fn an_army_queues_through_a_narrow_gap_instead_of_going_round() {
    for gap in 1..=3 {
        let mut story = ravine(gap).with(US, "tank", block(4..10, 7..14)).start();
        story.command(US, "tank", Command::Move(at(33, 10)));
        story.within(70, |story| {
            assert!(story.state().units.iter().all(|unit| unit.pos.cell().y < 25));
            story.is_still()
        });
        assert!(
            story.state().units.iter().all(|unit| unit.pos.cell().steps_to(Cell::new(33, 10)) <= 8),
            "gap {gap}"
        );
    }
}

#[test]
fn two_friendly_armies_cross_in_one_gap() {
    for gap in 1..=3 {
        let mut story =
            ravine(gap).with(US, "tank", block(5..10, 8..12)).with(US, "buggy", block(31..36, 8..12)).start();
        story.command(US, "tank", Command::Move(at(33, 10)));
        story.command(US, "buggy", Command::Move(at(7, 10)));
        story.within(90, Story::is_still);
        assert!(story.units(US, "tank").iter().all(|unit| unit.pos.cell().x > 25), "gap {gap}");
        assert!(story.units(US, "buggy").iter().all(|unit| unit.pos.cell().x < 15), "gap {gap}");
    }
}

#[test]
fn a_scattered_crowd_gathers_comes_to_rest_and_stays_apart() {
    let corners =
        [block(1..6, 1..6), block(34..39, 1..6), block(1..6, 34..39), block(34..39, 34..39)].concat();
    let mut story = Field::rock(40, 40).with(US, "tank", corners).start();
    story.command(US, "tank", Command::Move(at(20, 20)));
    story.within(60, Story::is_still);
    let places: Vec<WorldPos> = story.state().units.iter().map(|unit| unit.pos).collect();
    story.wait(5);
    assert!(story.state().units.iter().map(|unit| unit.pos).eq(places.iter().copied()));
    let radius = story.rules()[story.state().units[0].kind].radius;
    for (index, place) in places.iter().enumerate() {
        assert!(place.cell().steps_to(Cell::new(20, 20)) <= 10);
        assert!(places[..index].iter().all(|&other| !place.is_within(radius, other)));
    }
}

#[test]
fn a_fast_unit_overtakes_a_slow_one() {
    let mut story = Field::rock(40, 3).with(US, "heavy_tank", [(6, 1)]).with(US, "scout", [(1, 1)]).start();
    story.command(US, "heavy_tank", Command::Move(at(38, 1)));
    story.command(US, "scout", Command::Move(at(38, 1)));
    story.within(13, |story| story.units(US, "scout")[0].task == Task::Idle);
    assert!(
        story.units(US, "scout")[0].pos.cell().x >= 37 && story.units(US, "heavy_tank")[0].pos.cell().x < 30
    );
}

#[test]
fn units_that_are_shut_in_go_as_near_as_they_can_and_stop() {
    let mut story =
        Field::rock(40, 14).paint("chasm", block(14..15, 0..14)).with(US, "tank", block(1..6, 2..12)).start();
    story.command(US, "tank", Command::AttackMove(at(38, 7)));
    story.within(30, Story::is_still);
    assert!(story.state().units.iter().all(|unit| unit.pos.cell().x >= 6));
}

#[test]
fn only_infantry_climb_mountains_and_dunes_are_slow() {
    let mut story = Field::of(&["....M....", "....M...."])
        .with(US, "rifleman", [(0, 0)])
        .with(US, "tank", [(0, 1)])
        .start();
    story.command(US, "rifleman", Command::Move(at(8, 0)));
    story.command(US, "tank", Command::Move(at(8, 1)));
    story.within(15, Story::is_still);
    assert_eq!(["rifleman", "tank"].map(|kind| story.units(US, kind)[0].pos.cell().x), [8, 3]);

    let crossing = |row: &str| {
        let mut story = Field::of(&[row]).with(US, "tank", [(0, 0)]).start();
        story.command(US, "tank", Command::Move(at(11, 0)));
        story.within(20, Story::is_still)
    };
    assert!(crossing("^^^^^^^^^^^^") * 10 > crossing("............") * 14);
}

#[test]
fn a_unit_finds_its_way_round_a_building_put_up_in_front_of_it() {
    let mut story = Field::rock(30, 9).with(US, "tank", [(1, 4)]).with(US, "worker", [(20, 0)]).start();
    story.command(US, "tank", Command::Move(at(28, 4)));
    story.wait(1);
    story.build("power_plant", 12, 3);
    story.build("power_plant", 12, 5);
    story.within(25, |story| story.units(US, "tank")[0].pos.cell() == Cell::new(28, 4));
}

#[test]
fn queued_orders_are_carried_out_in_turn() {
    let mut story = Field::rock(12, 12).with(US, "scout", [(1, 1)]).start();
    let units = vec![story.state().units[0].id];
    for goal in [at(10, 1), at(10, 10), at(1, 10)] {
        story.give(
            US,
            Order::Units {
                units: units.clone(),
                command: Command::Move(goal),
                when: When::Queued,
                formation: Formation::Loose,
            },
        );
    }
    for corner in [(10, 1), (10, 10), (1, 10)] {
        story.within(4, |story| story.state().units[0].pos.cell() == corner.into());
    }
}

#[test]
fn a_route_that_grazes_a_corner_at_a_fine_angle_gets_round_it() {
    let field = Field::rock(60, 4).paint("chasm", block(4..7, 0..2));
    let mut story = field.with(US, "heavy_tank", [(3, 3)]).start();
    // A hair's breadth short of the open row.
    let mut snapshot = story.runner.snapshot();
    snapshot.state.units[0].pos = WorldPos { y: 2 * crate::math::CELL - 2, ..at(3, 1) };
    story.runner = Runner::resume(rules(), snapshot);
    story.command(US, "heavy_tank", Command::Move(at(58, 2)));
    story.within(10, |story| story.state().units[0].pos.cell().x > 7);
}

#[test]
fn a_traveller_that_is_held_behind_a_corner_keeps_its_trip_and_squeezes() {
    let story = Field::of(&["######", "##X###"]).with(US, "tank", [(1, 0)]).start();
    let router = story.runner.game().derived.ways.router(Mobility::Vehicle);
    let mut trip = trip::Trip::new(vec![at(4, 0)], at(1, 0), router);
    for tick in 0..5 * TICKS_PER_SECOND {
        let leg = trip.follow(at(1, 1), crate::math::Distance(100), router, Tick(tick), 0);
        assert!(matches!(leg, trip::Leg::Towards(_)));
    }
    assert!(trip.is_jammed());
}
