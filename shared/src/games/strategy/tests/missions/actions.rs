use super::*;
use crate::{
    content::map::mission::Behaviour,
    sim::{Attainment, End},
};

#[test]
fn objectives_and_music_are_kept_in_the_state() {
    let mut story = Field::stage()
        .doing(
            r#"Objective(name: "a", text: "A"), Objective(name: "b", to: 1, text: "B"), Objective(name: "c", text: "C"),
            ObjectiveDone("a"), ObjectiveFailed("b"), Music("menu")"#,
        )
        .start();
    story.wait(2);
    let objectives: Vec<_> = story.script().objectives().iter().map(|it| (it.seat, it.attainment)).collect();
    assert_eq!(
        objectives,
        [(None, Attainment::Done), (Some(THEM), Attainment::Failed), (None, Attainment::Open)]
    );
    assert_eq!(story.script().music(), Some(&"menu".into()));
}

#[test]
fn reinforcements_arrive_in_their_region_and_take_orders_by_name() {
    let actions = r#"Reinforce(seat: 0, kind: "tank", count: 3, region: "west", name: "relief"),
        Reinforce(seat: 0, kind: "scout", count: 1, region: "west"), Order(who: (name: "relief"), errand: Move("middle"))"#;
    let mut story = Field::stage().doing(actions).start();
    let are_in = |story: &Story, kind, region| {
        let area = story.script().mission().region(region).unwrap().area;
        story.units(US, kind).iter().filter(|unit| area.contains(unit.pos.cell())).count()
    };
    story.within(2, Story::has_fired);
    assert_eq!(are_in(&story, "tank", "west"), 3);
    story.within(30, |story| are_in(story, "tank", "middle") == 3);
    assert_eq!(are_in(&story, "scout", "west"), 1);
}

#[test]
fn endless_reinforcements_stop_at_a_cap() {
    let flood = r#"(name: "it", repeat: WhileTrue, when: Time(0), then: [Reinforce(kind: "sandworm", count: 100, region: "middle")])"#;
    let mut story = Field::stage().paint("sand", block(20..28, 8..16)).triggers(flood).start();
    story.wait(1);
    assert_eq!(story.state().worms.len(), 64);
}

#[test]
fn each_errand_becomes_a_task_even_for_neutral_units() {
    type Test = fn(Task) -> bool;
    let errands: [(&str, Test); 5] = [
        (r#"Attack("east")"#, |task| matches!(task, Task::AttackMove(to) if to.spot.cell().x > 40)),
        (r#"Patrol("west")"#, |task| matches!(task, Task::Patrol(_))),
        ("Hunt", |task| matches!(task, Task::AttackMove(to) if to.spot.cell().x > 40)),
        ("Hold", |task| task == Task::Hold),
        (r#"Move("west")), Order(who: (), errand: Stop"#, |task| task == Task::Idle),
    ];
    for (errand, is_its_task) in errands {
        let action = format!(r#"Order(who: (name: "rogue"), errand: {errand})"#);
        let mut story = Field::stage().named(None, "tank", "rogue", (30, 12)).doing(&action).start();
        story.within(2, Story::has_fired);
        assert!(
            is_its_task(story.state().units.iter().find(|it| it.owner.seat.is_none()).unwrap().task),
            "{errand}"
        );
    }
}

#[test]
fn revealed_ground_is_seen_for_a_time_and_then_remembered() {
    let mut story = Field::stage().foggy().doing(r#"Reveal(seat: 0, region: "east", seconds: 3)"#).start();
    let base = Cell::new(45, 1);
    assert!(!story.seen(US).has_explored(base));
    story.wait(2);
    assert!(story.seen(US).sees(base));
    story.wait(3);
    assert!(!story.seen(US).sees(base) && story.seen(US).building_at(base).is_some());
}

#[test]
fn objects_change_owner_with_their_power() {
    let field =
        Field::stage().with(None, "power_plant", [(22, 10)]).with(None, "worker", [(25, 13), (30, 13)]);
    let mut story = field.doing(r#"ChangeOwner(what: (region: "middle"), seat: 0)"#).start();
    let power = |story: &Story| story.seen(US).own().unwrap().1.power_made;
    let before = power(&story);
    story.wait(2);
    assert_eq!((power(&story) - before, story.units(US, "worker").len()), (100, 2));
}

#[test]
fn credits_are_set_and_added_and_never_fall_below_nothing() {
    for (changes, credits) in [(["Set(50)", "Add(25)"], 75), (["Set(50)", "Add(-80)"], 0)] {
        let actions = changes.map(|change| format!("Credits(seat: 0, change: {change})")).join(",");
        let mut story = Field::stage().doing(&actions).start();
        story.wait(2);
        assert_eq!(story.credits(), credits);
    }
}

#[test]
fn allies_share_sight_and_hold_fire_until_the_alliance_breaks() {
    let field = Field::stage().foggy().with(US, "tank", [(20, 12)]).with(THEM, "silo", [(23, 12)]);
    let mut story = field
        .triggers(
            r#"(name: "peace", when: Time(0), then: [Alliance(seat: 0, with: 1)]),
            (name: "it", when: Time(10), then: [Alliance(seat: 1)])"#,
        )
        .start();
    let health = |story: &Story| story.building(THEM, "silo").unwrap().health;
    story.wait(3);
    let at_peace = health(&story);
    story.wait(6);
    assert!(health(&story) == at_peace && story.seen(US).sees(Cell::new(45, 1)));
    story.within(10, |story| health(story) < at_peace);
    assert!(!story.seen(US).sees(Cell::new(45, 1)) && story.seen(THEM).has_explored(Cell::new(1, 1)));
}

#[test]
fn a_bot_sleeps_builds_defends_or_attacks_as_it_is_told() {
    for (behaviour, builds, attacks) in [
        (Behaviour::Sleep, false, false),
        (Behaviour::Build, true, false),
        (Behaviour::Defend, true, false),
        (Behaviour::Attack, true, true),
    ] {
        let trigger =
            format!(r#"(name: "it", when: Time(0), then: [Bot(seat: 0, behaviour: {behaviour:?})])"#);
        let mut story = Field::stage().with(US, "tank", block(5..7, 5..7)).triggers(&trigger).start();
        story.act(&[]);
        story.leave_to_bot(45);
        let has_attacked = story.units(US, "tank").iter().any(|tank| tank.pos.cell().x > 32);
        assert_eq!(
            (story.building(US, "power_plant").is_some(), has_attacked),
            (builds, attacks),
            "{behaviour:?}"
        );
    }
}

#[test]
fn the_first_win_or_loss_ends_the_match() {
    for (actions, winner) in [("Win(0), Lose(0)", US), ("Lose(0), Win(0)", THEM)] {
        let mut story = Field::stage().doing(actions).start();
        story.wait(2);
        assert_eq!(story.state().outcome, Some(Outcome { end: End::Victory, winners: vec![winner] }));
    }
    let mut alone = Field::rock(48, 16).with(US, "tank", [(1, 1)]).doing("Lose(0)").start();
    alone.wait(2);
    assert_eq!(alone.state().outcome, Some(Outcome { end: End::Defeat, winners: vec![] }));
}

#[test]
fn without_conquest_a_seat_with_no_base_plays_on_until_it_surrenders() {
    let mut story = Field::stage().watching("Time(0)").without_conquest().start();
    story.give(US, Order::Sell { building: story.building(US, "headquarters").unwrap().id });
    story.wait(2);
    assert_eq!((&story.state().outcome, story.units(US, "worker").len()), (&None, 1));
    story.act(&[(US, Action::Surrender)]);
    assert_eq!(story.state().outcome.as_ref().unwrap().winners, [THEM]);
}
