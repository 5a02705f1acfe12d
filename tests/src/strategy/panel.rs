//! What the sidebar tells of its buttons and of the selection.

use egui::{Key, PointerButton, Shape};
use egui_kittest::kittest::Queryable;

use super::{Plan, building, seen};

#[test]
fn a_tooltip_gives_cost_and_key_and_leaves_the_sidebar_in_view() {
    let mut field = Plan::new().play();
    let sidebar = field.window.rect("Minimap").left();
    for (button, key) in [("Silo", "Key: R"), ("Starport", "Key: T")] {
        let middle = field.window.rect(button).center();
        field.window.0.hover_at(middle);
        field.window.wait_for(key);
        field.window.0.run_steps(3);
        let cost = field.window.0.get_by_label_contains(" credits · ").rect();
        assert!(cost.right() < sidebar, "{button}: {cost}");
    }
}

#[test]
fn a_button_that_cannot_be_used_says_why() {
    let mut field = Plan::new().own("worker", &[(3, 9)]).own("barracks", &[(5, 5)]).set_up();
    field.window.fill_in("Credits of seat 1", "10");
    field.window.press(Key::Enter);
    field.start();
    field.pause();
    field.window.press(Key::E);
    field.until_painted("Needs: Wind plant");
    field.click((5, 5));
    field.window.press(Key::U);
    field.until_painted("Not enough credits");
    let rifleman = field.window.rect("Rifleman").center();
    field.window.click_at(rifleman, PointerButton::Secondary);
    field.until_painted("None of these is in the queue");
    assert!(!field.window.shows("ORDERS WAITING"));
}

#[test]
fn a_rally_point_has_its_flag_before_the_match_takes_the_order() {
    let mut field = Plan::new().own("barracks", &[(5, 5)]).play();
    field.pause();
    field.click((5, 5));
    field.right_click((12, 8));
    let foot = field.at((12, 8));
    let is_pole =
        |shape: &Shape| matches!(shape, Shape::LineSegment { points, .. } if points[0].distance(foot) < 1.0);
    assert!(field.window.0.output().shapes.iter().any(|it| is_pole(&it.shape)));
    assert_eq!(building(&seen(&field.window), "barracks").unwrap().rally, None);
}

#[test]
fn the_minimap_rings_an_order_and_an_alert() {
    let mut field =
        Plan::new().own("tank", &[(1, 9)]).own("palace", &[(10, 4)]).enemy("scout", (15, 5), 100).play();
    let is_ringed = |field: &mut super::Field, cell| {
        let place = field.on_minimap(cell);
        let is_ring =
            |shape: &Shape| matches!(shape, Shape::Circle(ring) if ring.center.distance(place) < 14.0);
        field.window.0.output().shapes.iter().any(|it| is_ring(&it.shape))
    };
    field.until_painted("Our base is under attack");
    field.pause();
    assert!(is_ringed(&mut field, (12, 5)) && !is_ringed(&mut field, (4, 7)));
    field.window.shortcut(Key::A);
    field.right_click((4, 7));
    assert!(is_ringed(&mut field, (4, 7)));
}

#[test]
fn an_unarmed_unit_is_not_said_to_be_on_guard() {
    let mut field = Plan::new().own("worker", &[(3, 9)]).play();
    field.click((3, 9));
    assert!(field.window.shows("Waiting for orders") && !field.window.shows("On guard"));
}

#[test]
fn a_countdown_takes_the_place_of_a_long_key_name() {
    let mut field = Plan::new().own("juggernaut", &[(3, 9)]).play();
    field.pause();
    field.click((3, 9));
    assert!(field.is_painted("Delete"));
    field.window.click("Meltdown");
    assert!(field.is_painted("0:01") && !field.is_painted("Delete"));
}
