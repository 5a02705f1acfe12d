use super::*;

fn base() -> Field {
    Field::rock(30, 16).with(US, "headquarters", [(1, 1)])
}

#[test]
fn a_building_is_paid_for_at_once_and_two_workers_finish_it_sooner() {
    let ticks = |workers: &[(i32, i32)]| {
        let mut story = base().with(US, "worker", workers.iter().copied()).start();
        story.build("power_plant", 8, 8);
        assert_eq!(story.credits(), 2000 - 250);
        let ticks = story.within(20, |story| story.building(US, "power_plant").unwrap().is_finished());
        assert_eq!(story.building(US, "power_plant").unwrap().health, 700);
        ticks
    };
    assert!(ticks(&[(7, 8), (10, 8)]) * 10 < ticks(&[(7, 8)]) * 6);
}

#[test]
fn a_building_needs_rock_room_explored_ground_technology_and_credits() {
    let field = || base().foggy().paint("sand", [(6, 6)]).with(US, "worker", [(5, 5)]);
    for (field, kind, x, y, notice) in [
        (field(), "power_plant", 5, 6, Notice::CannotBuild),
        (field(), "power_plant", 2, 2, Notice::CannotBuild),
        (field(), "power_plant", 25, 10, Notice::CannotBuild),
        (field(), "refinery", 5, 1, Notice::CannotBuild),
        (field().setting(setting::CREDITS, 249), "power_plant", 5, 1, Notice::NoCredits),
    ] {
        let mut story = field.start();
        let before = story.credits();
        story.build(kind, x, y);
        assert!(
            story.was_told(notice) && story.credits() == before && story.state().buildings.len() == 1,
            "{kind} at {x}, {y}"
        );
    }
}

#[test]
fn a_new_refinery_brings_a_harvester_that_turns_spice_into_credits() {
    let mut story = base().paint("spice", block(14..17, 5..7)).with(US, "power_plant", [(1, 5)]).start();
    story.build("refinery", 8, 4);
    story.within(200, |story| story.was_told(Notice::NoSpice));
    assert_eq!(story.credits(), 2000 - 700 + 6 * 110);
    assert_eq!(story.units(US, "harvester")[0].task, Task::AwaitSpice);
}

#[test]
fn ten_harvesters_share_one_refinery_and_all_deliver() {
    let field = Field::rock(30, 16).paint("thick_spice", block(16..26, 2..14)).with(US, "refinery", [(5, 5)]);
    let mut story = field
        .with(US, "silo", [(0, 0), (0, 3), (0, 6), (0, 9)])
        .with(US, "harvester", block(10..12, 4..9))
        .start();
    let mut delivered = std::collections::BTreeSet::new();
    for _ in 0..130 * TICKS_PER_SECOND {
        story.act(&[]);
        let is_pouring = |unit: &&Unit| unit.is_working && matches!(unit.task, Task::Unload { .. });
        let pouring: Vec<UnitId> =
            story.state().units.iter().filter(is_pouring).map(|unit| unit.id).collect();
        assert!(pouring.len() <= 1);
        delivered.extend(pouring);
    }
    assert_eq!(delivered.len(), 10);
}

#[test]
fn a_harvester_waits_while_storage_is_full_and_nothing_is_wasted() {
    let mut story =
        Field::rock(16, 8).paint("thick_spice", block(7..11, 1..5)).with(US, "refinery", [(2, 2)]).start();
    story.within(300, |story| story.was_told(Notice::StorageFull));
    let left: i64 = story.state().spice.values().iter().map(|&spice| i64::from(spice)).sum();
    assert_eq!(
        (story.state().seats[0].stored, left + i64::from(story.state().units[0].cargo)),
        (1500, 16 * 255 - 1500)
    );
}

#[test]
fn a_queue_trains_in_order_to_the_rally_point_past_a_unit_parked_on_the_door() {
    let field = base().with(US, "barracks", [(8, 2)]).with(US, "tank", [(8, 4), (9, 4)]);
    let mut story = field.start();
    story.give(US, Order::Rally { building: story.building(US, "barracks").unwrap().id, at: at(9, 14) });
    ["rocketeer", "rifleman", "tank"].into_iter().for_each(|kind| story.train("barracks", kind));
    story.within(7, |story| story.units(US, "rocketeer").len() == 1);
    assert!(story.units(US, "rifleman").is_empty());
    story.wait(15);
    assert!(
        ["rocketeer", "rifleman"].iter().all(|kind| story.units(US, kind)[0]
            .pos
            .cell()
            .steps_to(Cell::new(9, 14))
            <= 1)
    );
    assert_eq!((story.credits(), story.units(US, "tank").len()), (2000 - 130 - 70, 2));
}

#[test]
fn a_power_shortage_slows_training_and_turns_off_radar() {
    let ticks = |plants: usize| {
        let field = base().with(US, "barracks", [(8, 2)]).with(US, "radar", [(12, 2)]);
        let mut story = field.with(US, "power_plant", [(1, 5)].into_iter().take(plants)).start();
        assert_eq!(story.seen(US).own().unwrap().1.has_radar(), plants > 0);
        story.train("barracks", "rifleman");
        story.within(30, |story| story.was_told(Notice::UnitReady))
    };
    assert!(ticks(0) > ticks(1) * 2);
}

#[test]
fn the_unit_cap_holds_a_queue_and_cancelling_or_selling_refunds() {
    let mut story = base().setting(setting::UNIT_CAP, 2).with(US, "barracks", [(8, 2)]).start();
    ["rifleman"; 2].into_iter().for_each(|kind| story.train("barracks", kind));
    story.within(30, |story| story.was_told(Notice::UnitCap));
    assert_eq!((story.state().units.len(), story.credits()), (2, 2000 - 70));

    let mut story = base().with(US, "barracks", [(8, 2)]).start();
    story.train("barracks", "rocketeer");
    let building = story.building(US, "barracks").unwrap().id;
    story.give(US, Order::Untrain { building, kind: story.rules().unit_named("rocketeer").unwrap() });
    assert_eq!(story.credits(), 2000);
    story.give(US, Order::Sell { building });
    assert_eq!(story.credits(), 2000 + 125);
}

#[test]
fn workers_repair_buildings_for_credits_and_a_repair_yard_mends_vehicles() {
    let mut field = base().with(US, "repair_yard", [(10, 8)]);
    for (kind, cell) in [("silo", (6, 2)), ("tank", (11, 10))] {
        field
            .0
            .add_object(Object { health_percent: 50, ..Object::new(kind, cell.into(), Some(US)) })
            .unwrap();
    }
    let mut story = field.start();
    story.command(US, "worker", Command::Work(story.building(US, "silo").unwrap().id));
    story.wait(15);
    assert_eq!((story.building(US, "silo").unwrap().health, story.units(US, "tank")[0].health), (500, 430));
    assert_eq!(story.credits(), 2000 - 23);
}

#[test]
fn a_harvester_with_no_spice_bursts_a_bloom() {
    let field = Field::rock(20, 8).paint("sand", block(12..20, 0..8)).paint("bloom", [(16, 4)]);
    let mut story = field.with(US, "refinery", [(2, 2)]).start();
    story.within(60, |story| story.state().seats[0].record.harvested == 500);
}

#[test]
fn a_worker_starts_on_a_site_from_whichever_side_it_comes() {
    for start in crate::math::CellRect::new(Cell::new(5, 5), Size::new(8, 8)).ring() {
        for seed in 0..4 {
            let mut story = Field::rock(18, 18).with(US, "worker", [start.into()]).start_with(rules(), seed);
            story.build("power_plant", 8, 8);
            story.within(5, |story| story.state().units[0].is_working);
        }
    }
}

#[test]
fn a_base_harvests_the_same_when_the_map_is_turned_half_round() {
    let play = |is_turned: bool| {
        let place =
            |(x, y), (width, height)| if is_turned { (24 - width - x, 24 - height - y) } else { (x, y) };
        let spice = block(2..9, 12..15).into_iter().map(|cell| place(cell, (1, 1)));
        let field = Field::rock(24, 24).paint("thick_spice", spice);
        let field = field.with(US, "headquarters", [place((2, 2), (2, 2))]);
        let mut story = field.with(US, "refinery", [place((4, 8), (3, 2))]).start();
        let start = place(story.state().seats[0].start.into(), (1, 1));
        (start, story.within(200, |story| story.state().seats[0].record.harvested >= 1000))
    };
    let (north, south) = (play(false), play(true));
    assert_eq!(north.0, south.0);
    assert!(north.1.abs_diff(south.1) <= TICKS_PER_SECOND, "{north:?}, {south:?}");
}
