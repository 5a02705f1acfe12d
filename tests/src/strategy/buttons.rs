//! Each order from both its button and its key, and the ways to call one off.

use barchan_shared::{
    games::strategy::{Stance, Target, Task, Unit, Upgrade, Ward},
    math::Cell,
};
use egui::{Key, PointerButton};

use super::{Field, Plan, building, seen, units};

/// Plays a story twice: once by a button, and once by its key.
fn both_ways(button: &str, key: Key, story: impl Fn(&dyn Fn(&mut Field))) {
    story(&|field| field.window.click(button));
    story(&|field| field.window.press(key));
}

#[test]
fn every_order_to_a_soldier_works_by_its_button_and_by_its_key() {
    type Effect = fn(&Unit) -> bool;
    let orders: [(&str, Key, bool, Effect); 8] = [
        ("Attack", Key::A, true, |it| matches!(it.task, Task::AttackMove(_))),
        ("Patrol", Key::Q, true, |it| matches!(it.task, Task::Patrol(_))),
        ("Defend", Key::W, true, |it| matches!(it.task, Task::Defend(Ward::Place(_)))),
        ("Hold", Key::H, false, |it| it.task == Task::Hold),
        ("Stop", Key::S, false, |it| it.task == Task::Idle),
        ("Aggressive", Key::Z, false, |it| it.stance == Stance::Aggressive),
        ("Hold fire", Key::C, false, |it| it.stance == Stance::HoldFire),
        ("Defensive", Key::X, false, |it| it.stance == Stance::Defensive),
    ];
    let mut field = Plan::new().own("tank", &[(10, 9)]).play();
    field.click((10, 9));
    for by_key in [false, true] {
        for (button, key, is_aimed, effect) in orders {
            assert!(!effect(units(&seen(&field.window), "tank")[0]), "{button} would change nothing");
            if by_key {
                field.window.press(key)
            } else {
                field.window.click(button)
            }
            if is_aimed {
                // The far end, so that the task is still running when it is looked at.
                let is_west = units(&seen(&field.window), "tank")[0].pos.cell().x < 7;
                field.click((if is_west { 14 } else { 0 }, 10));
            }
            field.until_all("tank", button, effect);
        }
    }
}

#[test]
fn a_group_scatters_by_its_key() {
    let mut field = Plan::new().own("tank", &[(5, 6), (6, 6)]).play();
    field.window.shortcut(Key::A);
    field.window.press(Key::V);
    field.until_all("tank", "both to leave", |it| !(5..=6).contains(&it.pos.cell().x));
}

#[test]
fn a_bunker_s_keys_send_out_one_or_all_to_its_rally_point() {
    let mut field = Plan::new().own("rifleman", &[(4, 5), (4, 6), (3, 5)]).own("bunker", &[(5, 5)]).play();
    field.window.shortcut(Key::A);
    field.right_click((5, 5));
    field.until("all to be inside", |seen| seen.own_units().count() == 0);
    field.click((5, 5));
    field.right_click((8, 8));
    field.window.press(Key::W);
    field.until_all("rifleman", "the rally point", |it| it.pos.cell() == Cell::new(8, 8));
    assert_eq!(seen(&field.window).own_units().count(), 1);
    field.window.press(Key::Q);
    field.until("all to be out", |seen| seen.own_units().count() == 3);
}

#[test]
fn a_crawler_deploys_by_its_button_or_a_right_click_and_a_harvester_has_a_button() {
    let mut field = Plan::new().own("base_crawler", &[(4, 4), (9, 4)]).own("harvester", &[(2, 8)]).play();
    field.click((4, 4));
    field.window.click("Deploy");
    field.until("one deployment", |seen| units(seen, "base_crawler").len() == 1);
    field.click((9, 4));
    field.right_click_to("Deploy", (9, 4));
    field.until("both", |seen| seen.own_buildings().count() == 3);

    field.select_box((0, 7), (8, 11));
    field.window.click("Hold");
    field.until_all("harvester", "a halt", |it| it.task == Task::Hold);
    field.window.click("Harvest");
    field.until_all("harvester", "work", |it| matches!(it.task, Task::Harvest { .. }));
}

#[test]
fn a_second_ability_is_on_r_and_self_destruction_on_delete() {
    let plan = Plan::new().own("buggy", &[(3, 4)]).own("raider", &[(3, 6)]);
    let mut field = plan.own("juggernaut", &[(8, 9)]).play();
    field.window.shortcut(Key::A);
    field.window.press(Key::R);
    field.until_all("raider", "the sprint", |it| it.ability_used_at.is_some());
    assert_eq!(units(&seen(&field.window), "buggy")[0].ability_used_at, None);
    field.window.press(Key::Delete);
    field.until("the meltdown", |seen| units(seen, "juggernaut").is_empty());
}

#[test]
fn a_building_trains_upgrades_and_is_sold_by_button_and_by_key_but_the_last_is_not() {
    let start = || {
        let mut field = Plan::new().own("barracks", &[(5, 5)]).play();
        field.click((5, 5));
        field
    };
    both_ways("Rifleman", Key::Q, |give| {
        let mut field = start();
        give(&mut field);
        field.window.wait_for("Training: Rifleman");
        field.window.press(Key::U);
        field.until("the upgrade", |seen| {
            let barracks = building(seen, "barracks").unwrap();
            barracks.upgrade != Upgrade::None && barracks.queue.len() + seen.own_units().count() == 1
        });
    });
    both_ways("Sell", Key::Delete, |give| {
        let mut field = start();
        give(&mut field);
        field.until("the sale", |seen| building(seen, "barracks").is_none());
        field.click((1, 1));
        field.window.wait_for("Silo");
        field.window.press(Key::Delete);
        field.let_orders_land();
        assert!(building(&seen(&field.window), "silo").is_some());
    });
}

#[test]
fn escape_or_a_right_click_calls_off_an_aim_and_the_cursor_tells_what_a_click_does() {
    let mut field = Plan::new().own("tank", &[(2, 9)]).own("wall", &[(8, 9)]).play();
    let cursor_at = |field: &mut Field, cell| {
        field.point_at(cell);
        field.window.0.run_steps(2);
        field.window.0.output().platform_output.cursor_image.clone().unwrap().rgba
    };
    field.click((2, 9));
    let over_ground = cursor_at(&mut field, (6, 6));
    assert!(cursor_at(&mut field, (17, 1)) != over_ground);
    for by_key in [true, false] {
        field.window.press(Key::A);
        assert!(cursor_at(&mut field, (6, 6)) != over_ground);
        if by_key {
            field.window.press(Key::Escape)
        } else {
            field.right_click((6, 6))
        }
        assert!(cursor_at(&mut field, (6, 6)) == over_ground);
        field.let_orders_land();
        assert_eq!(units(&seen(&field.window), "tank")[0].task, Task::Idle);
    }
    field.window.press(Key::A);
    field.click((8, 9));
    field.until_all("tank", "the wall", |it| matches!(it.task, Task::Attack(Target::Building(_))));
}

#[test]
fn shift_places_several_buildings_and_a_right_click_joins_in_on_one() {
    let mut field = Plan::new().own("worker", &[(1, 9), (17, 9)]).play();
    field.click((1, 9));
    field.window.press(Key::W);
    let corner = |field: &mut Field, (x, y)| field.at((x, y)).lerp(field.at((x + 1, y + 1)), 0.5);
    for cell in [(6, 2), (10, 2)] {
        let pos = corner(&mut field, cell);
        field.with_shift(|field| field.window.click_at(pos, PointerButton::Primary));
    }
    field.window.press(Key::Escape);
    field.until("a queue of two", |seen| units(seen, "worker")[0].plan.len() == 1);
    field.click((17, 9));
    field.right_click_to("Construct", (10, 2));
    field.until("the help", |seen| {
        units(seen, "worker")[1].task == Task::Work(seen.building_at(Cell::new(10, 2)).unwrap().id)
    });
}

#[test]
fn p_pauses_and_plus_and_minus_change_the_speed() {
    let mut field = Plan::new().play();
    field.window.press(Key::Plus);
    field.window.wait_for("150%");
    (0..2).for_each(|_| field.window.press(Key::Minus));
    field.window.wait_for("75%");
    field.pause();
    let paused_at = seen(&field.window).now();
    field.window.0.run_steps(30);
    assert_eq!(seen(&field.window).now(), paused_at);
    field.window.press(Key::P);
    field.until("the match to go on", |seen| seen.now() > paused_at);
}
