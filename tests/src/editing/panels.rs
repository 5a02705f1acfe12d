//! The panels and dialogs.

use barchan_shared::{
    content::map::{Seat, Team},
    math::Size,
};
use egui::{Event, Key, Modifiers};

use super::on_plain;
use crate::driver::Sandbox;

#[test]
fn the_inspector_changes_one_field_of_many_objects_and_leaves_the_rest() {
    let sandbox = Sandbox::new();
    let mut editor = on_plain(&sandbox);
    editor.click_cell(3, 3);
    editor.enter("Health", "40");
    editor.holding(Modifiers::SHIFT, |editor| editor.click_cell(5, 3));
    editor.wait_for("2 × Tank");
    editor.click("Owner");
    editor.click("Seat 1");
    let fields = |editor: &crate::driver::Window<barchan_editor::Editor>| {
        editor.map().objects().map(|it| (it.seat.unwrap(), it.health_percent)).collect::<Vec<_>>()
    };
    assert_eq!(fields(&editor), [(Seat(1), 40), (Seat(1), 100)]);
    editor.click("Same Health for all");
    assert_eq!(fields(&editor), [(Seat(1), 40), (Seat(1), 40)]);
}

#[test]
fn a_number_that_is_being_typed_does_not_pass_to_the_next_object_clicked() {
    let sandbox = Sandbox::new();
    let mut editor = on_plain(&sandbox);
    editor.click_cell(3, 3);
    editor.fill_in("Health", "40");
    editor.click_cell(5, 3);
    assert_eq!(editor.map().objects().map(|it| it.health_percent).collect::<Vec<_>>(), [40, 100]);
}

#[test]
fn a_seat_joins_a_team() {
    let sandbox = Sandbox::new();
    let mut editor = on_plain(&sandbox);
    editor.click("Team of seat 1");
    editor.click("Team 2");
    assert_eq!(editor.map().seats().iter().map(|seat| seat.team).collect::<Vec<_>>(), [None, Some(Team(2))]);
}

#[test]
fn tools_leave_locked_and_hidden_layers_alone() {
    let sandbox = Sandbox::new();
    let mut editor = on_plain(&sandbox);
    let before = editor.map().clone();
    editor.click("Layers");
    editor.click("Lock Terrain");
    editor.click("Hide Vehicles");
    editor.click("Rock");
    editor.click_cell(10, 10);
    assert!(editor.shows("The layer Terrain is locked or hidden"));
    editor.press(Key::E);
    editor.click_cell(3, 3);
    assert_eq!(*editor.map(), before);
    editor.click("Show Vehicles");
    editor.click_cell(3, 3);
    assert_eq!(editor.places_of("tank"), [(5, 3)]);
}

#[test]
fn the_history_goes_back_and_on_by_several_steps() {
    let sandbox = Sandbox::new();
    let mut editor = on_plain(&sandbox);
    for (terrain, x) in [("Rock", 8), ("Spice", 9), ("Dunes", 10)] {
        editor.click(terrain);
        editor.click_cell(x, 8);
    }
    editor.click("History");
    editor.click("Start");
    assert_eq!(editor.map().terrain_counts().len(), 1);
    editor.click("Paint Spice");
    assert!(editor.map().terrain_counts().keys().map(|name| name.as_str()).eq(["rock", "sand", "spice"]));
}

#[test]
fn resizing_is_found_in_the_palette_of_commands_and_says_what_it_cuts_off() {
    let sandbox = Sandbox::new();
    let mut editor = on_plain(&sandbox);
    editor.0.key_press_modifiers(Modifiers::COMMAND | Modifiers::SHIFT, Key::P);
    editor.rect("Type a command's name");
    editor.0.event(Event::Text("resi".to_owned()));
    editor.press(Key::Enter);
    editor.wait_for("Nothing is cut off");
    editor.enter("Width", "20");
    editor.click("Right");
    assert!(editor.shows("Cells cut off: 96") && editor.shows("Objects cut off: Tank"));
    editor.click("Resize");
    assert_eq!((editor.map().size(), editor.places_of("tank")), (Size::new(20, 24), vec![(1, 3)]));
    editor.shortcut(Key::Z);

    editor.press(Key::R);
    editor.drag_cells((2, 2), (11, 9));
    editor.click("Crop to selection…");
    editor.click("Resize");
    assert_eq!((editor.map().size(), editor.places_of("tank")), (Size::new(10, 8), vec![(1, 1), (3, 1)]));
}
