use super::*;

#[test]
fn each_tank_has_its_speed_health_and_reload() {
    for (name, cells, health, shots) in [("fast", 12, 50, 10), ("heavy", 6, 100, 10), ("rapid", 9, 70, 14)] {
        let mut story = Story::in_tank(name, "j0505");
        story.hold(drive(East), 50);
        assert_eq!((story.place(), story.tank().health), ((5 + cells, 5), health), "{name}");
        story.hold(FIRE, 7 * 50);
        assert_eq!(story.shots(), shots, "{name}");
    }
}

#[test]
fn a_tank_that_is_not_on_offer_gives_way_to_one_that_is() {
    let story = Story::with("j0505", |setup| {
        setup.seats[0].settings.set(TANK, Value::Choice("fast".into()));
        ["tank_fast", "tank_rapid"].into_iter().for_each(|flag| setup.settings.set(flag, Value::Flag(false)));
    });
    assert_eq!(story.tank().model, model("heavy"));
}

#[test]
fn brick_metal_river_bases_tanks_and_the_edge_block_a_tank_and_grass_does_not() {
    for (records, x) in [
        ("b20000240", 17),
        ("c20000240", 17),
        ("e20000240", 17),
        ("k2006", 17),
        ("j2005", 17),
        ("d20000240", 37),
    ] {
        let mut story = Story::on(&format!("j0505 {records}"));
        story.hold(drive(East), 250);
        assert_eq!(story.place(), (x, 5), "{records}");
    }
}

#[test]
fn a_tank_finishes_its_cell_before_it_turns_or_stops_but_its_gun_turns_at_once() {
    let mut story = Story::on("j0505");
    story.hold(drive(East), 2);
    story.hold(drive(South), 1);
    assert_eq!((story.tank().heading, story.tank().stride.unwrap().way), (South, East));
    story.pass(4);
    story.hold(Keys::UP, 20);
    assert_eq!(story.place(), (6, 6));
}

#[test]
fn a_tank_turns_about_between_cells() {
    let mut story = Story::on("j0505");
    story.hold(drive(East), 3);
    story.hold(drive(West), 3);
    assert_eq!(story.place(), (5, 5));
}

#[test]
fn a_tank_that_misses_a_gap_by_two_cells_slides_into_it_and_by_three_does_not() {
    for (y, end) in [(8, (37, 10)), (9, (37, 10)), (12, (37, 10)), (7, (17, 7)), (13, (17, 13))] {
        let mut story = Story::on(&format!("j05{y:02} c20000210 c20130227"));
        story.hold(drive(East), 250);
        assert_eq!(story.place(), end, "from row {y}");
    }
}

#[test]
fn two_tanks_that_head_for_one_cell_never_overlap() {
    let mut story = Story::on("j0505 j0905");
    story.press(SECOND, drive(West));
    story.press(FIRST, drive(East));
    for _ in 0..20 {
        story.pass(1);
        assert!(!story.tank().square().overlaps(story.state().tank_of(SECOND).unwrap().square()));
    }
    assert_eq!(story.place(), (6, 5));
}

#[test]
fn a_tap_fires_once_even_within_a_tick_or_just_before_the_gun_is_loaded() {
    let mut story = Story::on("j0505");
    for (wait, shots) in [(5, 1), (15, 1), (50, 2)] {
        story.press(FIRST, FIRE);
        story.hold(Keys::UP, wait);
        assert_eq!(story.shots(), shots);
    }
}

#[test]
fn nothing_moves_or_fires_until_the_word_go() {
    let mut story = Story::start(rules(), &field("j0505"), |_| ());
    story.hold(Keys { drive: Some(East), fire: true }, 75);
    assert_eq!((story.place(), &story.events[..]), ((5, 5), &[Event::Go][..]));
    story.pass(1);
    assert!(
        story.tank().stride.is_some() && story.state().shells.iter().any(|shell| shell.seat == Some(FIRST))
    );
}

#[test]
fn a_forecast_is_what_the_same_orders_then_do() {
    let mut story = Story::on("j0505 c10000208");
    let mut ticks = vec![Vec::new(); 40];
    (ticks[0], ticks[25]) = (vec![drive(East)], vec![Keys { drive: Some(South), fire: true }]);
    let foreseen = story.game.foresee(FIRST, &ticks).unwrap();
    for orders in &ticks {
        orders.iter().for_each(|&keys| story.press(FIRST, keys));
        story.pass(1);
    }
    assert_eq!((foreseen.after.square(), foreseen.shots), (story.tank().square(), 1));
    assert_ne!(foreseen.before.square(), foreseen.after.square());
}
