//! Scrolling, zooming and jumping. The rally point that a right click sets tells what lies under the pointer.

use barchan_shared::math::{Cell, Size};
use egui::{
    Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, PointerButton, Pos2, Rect, TouchPhase, pos2,
    vec2,
};

use super::{Field, Plan, building, seen};

/// With the barracks selected, in the middle of the map and of the field.
fn wide_field(plan: impl FnOnce(Plan) -> Plan) -> (Field, Rect) {
    let mut field = plan(Plan::sized(Size::new(80, 80))).own("barracks", &[(40, 40)]).play();
    let (barracks, view) = (field.on_minimap((40, 40)), field.window.rect("Battlefield"));
    field.window.click_at(barracks, PointerButton::Primary);
    field.window.click_at(view.center(), PointerButton::Primary);
    field.window.wait_for("Right click sets the rally point");
    (field, view)
}

fn cell_under(field: &mut Field, pos: Pos2) -> Cell {
    field.window.click_at(pos, PointerButton::Secondary);
    field.let_orders_land();
    building(&seen(&field.window), "barracks").unwrap().rally.unwrap().cell()
}

/// Which way the camera goes during `work`.
fn drift(field: &mut Field, work: impl FnOnce(&mut Field)) -> (i32, i32) {
    let middle = field.window.rect("Battlefield").center();
    let before = cell_under(field, middle);
    work(field);
    let after = cell_under(field, middle);
    ((after.x - before.x).signum(), (after.y - before.y).signum())
}

#[test]
fn each_arrow_key_scrolls_its_way() {
    let (mut field, _) = wide_field(|plan| plan);
    let ways = [
        (Key::ArrowLeft, (-1, 0)),
        (Key::ArrowUp, (0, -1)),
        (Key::ArrowRight, (1, 0)),
        (Key::ArrowDown, (0, 1)),
    ];
    for (key, way) in ways {
        let hold = |field: &mut Field| {
            field.window.0.key_down(key);
            field.window.0.run_steps(4);
            field.window.0.key_up(key);
        };
        assert_eq!(drift(&mut field, hold), way, "{key:?}");
    }
}

#[test]
fn each_edge_of_the_window_scrolls_and_the_edge_of_the_sidebar_does_not() {
    let (mut field, view) = wide_field(|plan| plan);
    let ways = [
        (pos2(0.0, 300.0), (-1, 0)),
        (pos2(600.0, 0.0), (0, -1)),
        (pos2(1279.0, 300.0), (1, 0)),
        (pos2(600.0, 719.0), (0, 1)),
        (pos2(view.right() - 1.0, 300.0), (0, 0)),
    ];
    for (pointer, way) in ways {
        let rest = |field: &mut Field| {
            field.window.0.hover_at(pointer);
            field.window.0.run_steps(4);
        };
        assert_eq!(drift(&mut field, rest), way, "{pointer}");
    }
}

#[test]
fn a_middle_drag_takes_the_ground_along_and_a_drag_on_the_minimap_the_camera() {
    let (mut field, view) = wide_field(|plan| plan);
    let aside = view.center() + vec2(240.0, -144.0);
    let held = cell_under(&mut field, view.center());
    field.drag_with(PointerButton::Middle, view.center(), aside);
    let now = cell_under(&mut field, aside);
    assert_eq!(now, held);

    let (from, to) = (field.on_minimap((20, 20)), field.on_minimap((60, 30)));
    field.window.button(from, PointerButton::Primary, true);
    field.window.button(to, PointerButton::Primary, false);
    assert_eq!(cell_under(&mut field, view.center()), Cell::new(60, 30));
}

#[test]
fn the_wheel_zooms_about_the_pointer() {
    let (mut field, view) = wide_field(|plan| plan);
    let (pointer, far) = (view.center() + vec2(240.0, 144.0), view.center() - vec2(240.0, 0.0));
    let (held, far_before) = (cell_under(&mut field, pointer), cell_under(&mut field, far));
    field.window.0.hover_at(pointer);
    field.window.0.event(Event::MouseWheel {
        unit: MouseWheelUnit::Point,
        delta: vec2(0.0, 150.0),
        phase: TouchPhase::Move,
        modifiers: Modifiers::NONE,
        source: MouseWheelSource::Wheel,
    });
    field.window.0.run_steps(20);
    assert_eq!(cell_under(&mut field, pointer), held);
    assert!(cell_under(&mut field, far).x >= far_before.x + 3);
}

#[test]
fn space_goes_to_the_last_alert_and_home_to_the_base() {
    let (mut field, view) = wide_field(|plan| plan.own("palace", &[(20, 60)]).enemy("scout", (24, 61), 100));
    field.until_painted("Our base is under attack");
    field.window.press(Key::Space);
    assert!(cell_under(&mut field, view.center()).steps_to(Cell::new(21, 61)) <= 1);

    field.window.press(Key::Home);
    let start = field.on_minimap(seen(&field.window).own().map(|(it, _)| (it.start.x, it.start.y)).unwrap());
    let at_home = cell_under(&mut field, view.center());
    field.window.click_at(start, PointerButton::Primary);
    assert_eq!(cell_under(&mut field, view.center()), at_home);
}

#[test]
fn the_options_set_how_fast_it_scrolls_and_whether_the_edge_does() {
    let cells_after = |fields: &str, work: fn(&mut Field)| {
        let (mut field, view) = wide_field(|plan| plan.choosing(fields));
        work(&mut field);
        field.window.0.run_steps(4);
        field.window.0.key_up(Key::ArrowLeft);
        40 - cell_under(&mut field, view.center()).x
    };
    let hold = |field: &mut Field| field.window.0.key_down(Key::ArrowLeft);
    let (usual, fast) = (cells_after("", hold), cells_after("scroll_percent: 300", hold));
    assert!(usual > 0 && (fast - 3 * usual).abs() <= 3, "{usual} {fast}");
    assert_eq!(cells_after("edge_scrolling: false", |field| field.window.0.hover_at(pos2(1.0, 300.0))), 0);
}
