//! What the player does shows before the match has taken it. A pause holds the match back meanwhile.

use barchan_shared::{
    games::strategy::{QUEUE_LENGTH, Stance, Task, Upgrade},
    math::Cell,
};
use egui::{Key, PointerButton};

use super::{Plan, building, seen, tasks, units};

#[test]
fn orders_to_units_show_in_a_pause_and_leave_the_list_once_taken() {
    let mut field = Plan::new().own("buggy", &[(2, 9)]).play();
    field.pause();
    field.click((2, 9));
    assert!(field.window.shows("On guard") && field.is_chosen("Defensive"));
    field.right_click((12, 9));
    assert!(field.window.shows("Moving") && field.window.shows("ORDERS WAITING: 1"));
    field.window.press(Key::C);
    assert!(field.is_chosen("Hold fire") && !field.is_chosen("Defensive"));
    field.window.press(Key::H);
    assert!(field.window.shows("Holding its place") && field.is_painted_near("Hold", (2, 8)));
    (0..2).for_each(|_| field.window.press(Key::E));
    assert!(field.window.shows("ORDERS WAITING: 4"), "the ability is recharging after the first");
    let buggy = units(&seen(&field.window), "buggy")[0];
    assert_eq!((buggy.task, buggy.stance, buggy.ability_used_at), (Task::Idle, Stance::Defensive, None));

    field.window.press(Key::P);
    field.until_all("buggy", "the orders", |it| (it.task, it.stance) == (Task::Hold, Stance::HoldFire));
    field.pause();
    assert!(!field.window.shows("ORDERS WAITING"));
}

#[test]
fn shift_queues_a_stance_and_an_ability_and_the_queue_names_them() {
    let mut field = Plan::new().own("buggy", &[(1, 9)]).play();
    field.pause();
    field.click((1, 9));
    field.right_click((12, 9));
    field.with_shift(|field| {
        field.window.click("Hold fire");
        field.window.click("Overheat");
        field.right_click((12, 6));
    });
    assert!(field.is_painted_near("Hold fire", (12, 9)) && field.is_painted_near("Overheat", (12, 10)));
    assert!(field.is_chosen("Defensive"));
    field.window.press(Key::P);
    field.until_all("buggy", "the queue", |it| {
        matches!(tasks(it)[..], [Task::Move(_), Task::SetStance(_), Task::UseAbility, Task::Move(_)])
    });
    assert!(field.is_painted_near("Hold fire", (12, 9)));
    field.until_all("buggy", "the end", |it| it.pos.cell() == Cell::new(12, 6));
    let buggy = units(&seen(&field.window), "buggy")[0];
    assert!(buggy.stance == Stance::HoldFire && buggy.ability_used_at.is_some());
}

#[test]
fn a_factory_s_queue_and_upgrade_show_in_a_pause() {
    let mut field = Plan::new().own("barracks", &[(5, 5)]).play();
    field.pause();
    field.click((5, 5));
    let rifleman = field.window.rect("Rifleman").center();
    field.with_shift(|field| field.window.click("Rifleman"));
    assert!(field.window.shows("5 in the queue") && field.window.shows("Train: Rifleman × 5"));
    field.window.click_at(rifleman, PointerButton::Secondary);
    assert!(field.window.shows("4 in the queue"));
    field.with_shift(|field| field.window.click_at(rifleman, PointerButton::Secondary));
    assert!(field.window.shows("Cancel: Rifleman × 5") && !field.window.shows("in the queue"));
    field.with_shift(|field| (0..QUEUE_LENGTH / 5 + 1).for_each(|_| field.window.click("Rifleman")));
    assert!(field.window.shows(&format!("Train: Rifleman × {QUEUE_LENGTH}")));
    field.until_painted("The queue is full");

    (0..2).for_each(|_| field.window.press(Key::U));
    let rules = seen(&field.window).rules;
    let left = 20_000 - rules[rules.building_named("barracks").unwrap()].upgrade.as_ref().unwrap().cost;
    assert!(field.window.shows("Upgrading: 0%") && field.window.shows(&format!("{left} credits")));
    field.window.press(Key::P);
    field.until("the same in the match", |seen| {
        let barracks = building(seen, "barracks").unwrap();
        (barracks.queue.len(), seen.own().unwrap().0.credits()) == (QUEUE_LENGTH, left.into())
            && barracks.upgrade != Upgrade::None
    });
}

#[test]
fn sites_placed_in_a_pause_take_their_ground_their_price_and_a_worker_each() {
    let mut field = Plan::new().own("worker", &[(3, 9), (17, 9)]).play();
    field.pause();
    let rules = seen(&field.window).rules;
    let cost = rules[rules.building_named("power_plant").unwrap()].cost;
    field.window.click("Wind plant");
    field.with_shift(|field| [(3, 4), (3, 4), (6, 4)].into_iter().for_each(|cell| field.click(cell)));
    field.window.wait_for("Something is in the way");
    assert!(field.window.shows("Build: Wind plant × 2"));
    assert!(field.window.shows(&format!("{} credits", 20_000 - 2 * cost)));
    field.window.press(Key::P);
    field.until_all("worker", "a site each", |it| matches!(tasks(it)[..], [Task::Work(_)]));
}

#[test]
fn a_sale_shows_in_a_pause_and_a_second_cannot_take_the_last_building() {
    let mut field = Plan::new().own("barracks", &[(5, 5)]).play();
    field.pause();
    field.click((5, 5));
    field.window.press(Key::Delete);
    let seen = seen(&field.window);
    let price = building(&seen, "barracks").unwrap().sale_price(seen.rules);
    assert!(field.is_painted_near(&format!("+{price}"), (5, 5)));
    assert!(field.window.shows(&format!("{} credits", 20_000 + price)));
    field.click((1, 1));
    field.window.press(Key::Delete);
    assert!(field.window.shows("Silo") && field.window.shows("ORDERS WAITING: 1"));
}

#[test]
fn lodgers_sent_out_in_a_pause_are_the_ones_that_were_clicked() {
    let plan = Plan::new().own("rifleman", &[(4, 5)]).own("rocketeer", &[(3, 5)]).own("marksman", &[(1, 5)]);
    let mut field = plan.own("bunker", &[(5, 5)]).play();
    field.window.shortcut(Key::A);
    field.right_click((5, 5));
    field.until("all to be inside", |seen| seen.own_units().count() == 0);
    field.pause();
    field.click((5, 5));
    field.window.click("Send out: Rifleman");
    assert!(field.window.shows("Garrison 2 /") && !field.window.shows("Send out: Rifleman"));
    field.window.click("Send out: Rocketeer");
    field.window.press(Key::P);
    field.until("those two", |seen| ["rifleman", "rocketeer"].iter().all(|it| units(seen, it).len() == 1));
    assert!(units(&seen(&field.window), "marksman").is_empty());
}

#[test]
fn a_power_aimed_in_a_pause_marks_its_place_and_is_spent() {
    let mut field = Plan::new().own("palace", &[(2, 3)]).own("reactor", &[(2, 8)]).play();
    field.until("the charge", |seen| seen.charge_percent(building(seen, "palace").unwrap()) == Some(100));
    field.pause();
    for _ in 0..2 {
        field.window.press(Key::O);
        field.click((10, 8));
    }
    assert!(field.is_painted_near("Call of the Sands", (10, 8)) && field.window.shows("ORDERS WAITING: 1"));
}

#[test]
fn a_marker_plays_out_in_a_pause_and_groups_bookmarks_and_formations_have_one() {
    let mut field = Plan::new().own("tank", &[(9, 5), (9, 6)]).play();
    field.pause();
    field.window.shortcut(Key::A);
    for (key, words) in [(Key::Num3, "Group 3"), (Key::F2, "Bookmark F2 set")] {
        field.window.shortcut(key);
        assert!(field.is_painted_near(words, (9, 5)), "{words}");
    }
    field.window.press(Key::F);
    field.window.0.run_steps(10);
    assert!(field.is_painted_near("Line", (9, 5)) && field.window.0.ctx.has_requested_repaint());
    field.window.wait_until("rest", |window| !window.0.ctx.has_requested_repaint());
    assert!(!field.is_painted_near("Line", (9, 5)));
}
