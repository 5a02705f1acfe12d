//! Selections, groups and the info panel.

use barchan_shared::games::strategy::Task;
use egui::{Key, Modifiers, PointerButton};

use super::Plan;

fn army() -> Plan {
    Plan::new().own("tank", &[(3, 4), (3, 6), (3, 8)]).own("scout", &[(6, 6)]).own("worker", &[(5, 9)])
}

#[test]
fn clicks_boxes_and_shift_select_and_the_info_panel_narrows_a_group() {
    let mut field = army().play();
    field.select_box((2, 3), (8, 10));
    field.window.wait_for("4 UNITS");
    field.with_shift(|field| field.click((5, 9)));
    field.window.wait_for("5 UNITS");
    field.window.click("Scout");
    field.window.wait_for("Level 0 · kills worth 0");

    let tank = field.at((3, 4));
    field.window.0.run_steps(20);
    [true, false, true, false].into_iter().for_each(|is_down| {
        let (pos, button, modifiers) = (tank, PointerButton::Primary, Modifiers::NONE);
        field.window.0.event(egui::Event::PointerButton { pos, button, pressed: is_down, modifiers });
    });
    field.window.wait_for("3 UNITS");
    field.window.press(Key::Period);
    field.window.wait_for("Worker");
}

#[test]
fn a_group_is_made_added_to_and_dissolved() {
    let mut field = army().play();
    field.select_box((2, 3), (4, 7));
    field.window.shortcut(Key::Num2);
    field.click((6, 6));
    field.press_with(Modifiers::SHIFT, Key::Num2);
    field.window.press(Key::Num2);
    field.window.wait_for("3 UNITS");

    field.press_with(Modifiers::COMMAND | Modifiers::SHIFT, Key::Num2);
    field.click((5, 9));
    field.window.press(Key::Num2);
    assert!(field.window.shows("Worker") && !field.window.shows("3 UNITS"));
}

#[test]
fn shift_takes_a_unit_out_and_a_click_shows_an_enemy_or_clears() {
    let mut field = army().play();
    field.window.shortcut(Key::A);
    field.window.wait_for("4 UNITS");
    field.with_shift(|field| field.click((3, 6)));
    field.window.wait_for("3 UNITS");
    field.click((17, 1));
    assert!(field.window.shows("Silo") && field.window.shows("Idle bot 2") && !field.window.shows("Sell"));
    field.click((10, 8));
    assert!(!field.window.shows("Health"));
}

#[test]
fn the_full_stop_goes_round_the_idle_workers_and_harvesters() {
    let mut field = army().own("harvester", &[(9, 3)]).play();
    field.select_box((8, 2), (12, 11));
    field.window.press(Key::S);
    field.until_all("harvester", "a stop", |it| it.task == Task::Idle);
    for kind in ["Worker", "Harvester", "Worker"] {
        field.window.press(Key::Period);
        assert!(field.window.texts().contains(&kind.to_owned()), "{kind}");
    }
}
