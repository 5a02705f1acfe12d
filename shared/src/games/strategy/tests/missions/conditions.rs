use super::*;

#[test]
fn a_trigger_fires_once_at_its_time() {
    let mut story = Field::stage().watching("Time(3)").start();
    assert_eq!(story.within(4, Story::has_fired), 3 * TICKS_PER_SECOND);
    story.wait(2);
    assert_eq!(story.firings("it"), 1);
}

#[test]
fn a_wait_runs_from_being_switched_on_and_then_from_each_firing() {
    let mut story = Field::stage()
        .triggers(
            r#"(name: "on", when: Time(5), then: [SwitchOn("it")]),
            (name: "it", repeat: EachTime, starts_off: true, when: Waited(2), then: []),
            (name: "off", when: Time(12), then: [SwitchOff("it")])"#,
        )
        .start();
    assert_eq!(story.within(8, Story::has_fired), 7 * TICKS_PER_SECOND);
    story.wait(20);
    assert_eq!(story.firings("it"), 3);
}

#[test]
fn entering_a_region_fires_each_time_and_only_for_the_seat_and_kind_asked_for() {
    let field = Field::stage().with(US, "scout", [(12, 12)]).with(US, "worker", [(5, 11)]);
    let trigger = r#"(name: "it", repeat: EachTime, when: Enters(who: (seat: 0, kind: "vehicles"), region: "west"), then: [])"#;
    let mut story = field.with(THEM, "carrier", [(4, 10)]).triggers(trigger).start();
    for (x, firings) in [(12, 0), (6, 1), (6, 1), (12, 1), (6, 2)] {
        story.command(US, "scout", Command::Move(at(x, 13)));
        story.wait(5);
        assert_eq!(story.firings("it"), firings);
    }
}

#[test]
fn a_name_is_destroyed_when_the_last_that_has_it_is_gone() {
    let field = Field::stage().named(US, "silo", "depot", (8, 1)).named(US, "radar", "depot", (12, 1));
    let mut story = field.watching(r#"Destroyed("depot")"#).start();
    for (kind, is_last) in [("silo", false), ("radar", true)] {
        story.give(US, Order::Sell { building: story.building(US, kind).unwrap().id });
        story.wait(1);
        assert_eq!(story.has_fired(), is_last);
    }
}

#[test]
fn a_name_outlasts_lodging_and_deploying_and_is_not_destroyed_before_it_arrives() {
    let field =
        Field::stage().named(US, "rifleman", "hero", (8, 4)).named(US, "base_crawler", "ark", (16, 4));
    let mut story = field
        .with(US, "bunker", [(8, 1)])
        .triggers(
            r#"(name: "it", when: Or([Destroyed("hero"), Destroyed("ark"), Destroyed("late")]), then: []),
            (name: "later", when: Time(99), then: [Reinforce(kind: "tank", count: 1, region: "west", name: "late")])"#,
        )
        .start();
    let bunker = story.building(US, "bunker").unwrap().id;
    story.command(US, "rifleman", Command::Enter(bunker));
    story.command(US, "base_crawler", Command::Deploy);
    story.within(10, |it| it.units(US, "rifleman").is_empty() && it.units(US, "base_crawler").is_empty());
    story.wait(1);
    story.give(US, Order::Evict { building: bunker, lodger: None });
    story.wait(1);
    assert!(!story.has_fired());
}

#[test]
fn conditions_count_objects_and_credits_and_join_with_and_or_and_not() {
    for (condition, holds) in [
        (r#"Owns(what: (seat: 0, kind: "tank"), count: Exactly(2))"#, true),
        (r#"Owns(what: (seat: 0, kind: "tank", region: "west"), count: AtLeast(2))"#, false),
        (r#"Owns(what: (seat: 0, kind: "units"), count: Exactly(3))"#, true),
        (r#"Owns(what: (kind: "buildings"), count: Exactly(2))"#, true),
        (r#"Owns(what: (kind: "wall"), count: AtMost(0))"#, false),
        (r#"Owns(what: (neutral: true), count: Exactly(1))"#, true),
        ("Credits(seat: 0, amount: AtLeast(700))", true),
        ("Credits(seat: 0, amount: AtMost(699))", false),
        ("Earned(seat: 0, amount: AtLeast(1))", false),
        ("And([Time(0), Time(9)])", false),
        ("Or([Time(0), Time(9)])", true),
        ("Not(Time(9))", true),
    ] {
        let field = Field::stage().with(US, "tank", [(5, 11), (12, 3)]).with(US, "wall", [(9, 9)]);
        let mut story =
            field.with(None, "worker", [(30, 14)]).setting(setting::CREDITS, 700).watching(condition).start();
        story.wait(1);
        assert_eq!(story.has_fired(), holds, "{condition}");
    }
}

#[test]
fn harvested_spice_counts_as_earned() {
    let field = Field::stage().paint("spice", block(8..12, 1..5)).with(US, "refinery", [(4, 1)]);
    let mut story = field.watching("Earned(seat: 0, amount: AtLeast(100))").start();
    story.within(90, Story::has_fired);
    assert!(story.state().seats[0].record.harvested >= 100);
}

#[test]
fn a_counter_counts_up_until_another_trigger_sees_it() {
    let mut story = Field::stage()
        .triggers(
            r#"(name: "count", repeat: WhileTrue, when: Time(0), then: [Counter(name: "n", change: Add(2))]),
            (name: "it", when: Counter(name: "n", value: AtLeast(6)), then: [SwitchOff("count"), Counter(name: "n", change: Set(-1))])"#,
        )
        .start();
    story.wait(5);
    assert_eq!((story.firings("count"), story.script().counters()["n"]), (3, -1));
}

#[test]
fn triggers_that_switch_each_other_on_fire_a_bounded_number_on_each_tick_and_none_starves() {
    let ring = (0..100)
        .map(|it| format!(r#"(name: "{it}", when: Time(0), then: [SwitchOn("{}")]),"#, (it + 99) % 100));
    let mut story = Field::stage().triggers(&ring.collect::<String>()).start();
    let total = |story: &Story| story.script().triggers().map(|(_, state)| state.firings).sum::<u32>();
    for _ in 0..100 {
        let before = total(&story);
        story.act(&[]);
        assert!(total(&story) - before <= 32);
    }
    assert!(story.script().triggers().all(|(_, state)| state.firings > 5));
}
