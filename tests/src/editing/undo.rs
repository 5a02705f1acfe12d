//! Undo at awkward moments.

use barchan_shared::math::Cell;
use egui::{Key, PointerButton};

use super::on_plain;
use crate::driver::{Sandbox, duel_ini};

#[test]
fn undo_in_mid_drag_takes_back_that_drag_alone_and_the_rest_of_it_does_nothing() {
    let sandbox = Sandbox::new();
    let mut editor = on_plain(&sandbox);
    editor.click("Rock");
    editor.click_cell(20, 20);
    let (before, from, halfway, to) =
        (editor.map().clone(), editor.cell(3, 3), editor.cell(3, 9), editor.cell(12, 12));
    for (tool, shows_at_once) in [(Key::B, true), (Key::S, true), (Key::E, true), (Key::P, false)] {
        editor.press(tool);
        editor.button(from, PointerButton::Primary, true);
        editor.0.hover_at(halfway);
        editor.0.step();
        assert_eq!(*editor.map() != before, shows_at_once, "{tool:?}");
        editor.shortcut(Key::Z);
        editor.button(to, PointerButton::Primary, false);
        assert_eq!(*editor.map(), before, "{tool:?}");
    }
    editor.shortcut(Key::Z);
    assert_eq!(editor.cells_of("rock"), []);
}

#[test]
fn undo_inside_a_text_field_undoes_the_typing_and_not_the_map() {
    let sandbox = Sandbox::new();
    let mut editor = on_plain(&sandbox);
    editor.click("Rock");
    editor.click_cell(20, 20);
    editor.fill_in("Title", "Dry");
    assert_eq!(editor.map().about.title, "Dry");
    (0..3).for_each(|_| editor.shortcut(Key::Z));
    assert_eq!((editor.map().about.title.as_str(), editor.cells_of("rock").len()), ("", 1));

    editor.fill_in("Title", "Wet");
    editor.press(Key::Enter);
    editor.shortcut(Key::Z);
    assert_eq!((editor.map().about.title.as_str(), editor.cells_of("rock").len()), ("", 1));
}

#[test]
fn escape_cancels_a_stroke_and_the_rest_of_its_drag() {
    let sandbox = Sandbox::new();
    let mut editor = sandbox.editor(Some(&sandbox.write("duel.ini", duel_ini())));
    let before = editor.map().clone();
    editor.click("Chasm");
    let (from, to) = (editor.cell(10, 2), editor.cell(30, 2));
    editor.button(from, PointerButton::Primary, true);
    assert_eq!(editor.map().terrain_at(Cell::new(10, 2)).unwrap().as_str(), "chasm");
    editor.press(Key::Escape);
    editor.button(to, PointerButton::Primary, false);
    assert_eq!(*editor.map(), before);
}
