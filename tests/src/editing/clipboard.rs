//! Cut, copy and paste, and saved stamps.

use barchan_shared::content::map::Seat;
use egui::{Event, Key};

use super::{on_plain, plain};
use crate::driver::Sandbox;

#[test]
fn paste_undo_paste_undo_gives_the_same_two_maps_each_time() {
    let sandbox = Sandbox::new();
    let mut editor = on_plain(&sandbox);
    editor.click("Rock");
    editor.click_cell(4, 4);
    editor.press(Key::R);
    editor.drag_cells((2, 2), (6, 4));
    let (text, before) = (editor.clip(Event::Copy), editor.map().to_ron());
    for _ in 0..2 {
        editor.paste(&text);
        editor.click_cell(14, 13);
        assert_eq!(editor.places_of("tank"), [(3, 3), (5, 3), (13, 13), (15, 13)]);
        assert_eq!(editor.cells_of("rock"), [(4, 4), (14, 14)]);
        editor.shortcut(Key::Z);
        assert_eq!(editor.map().to_ron(), before);
    }
}

#[test]
fn what_is_cut_in_one_window_is_pasted_in_another_and_other_text_is_refused() {
    let (sandbox, elsewhere) = (Sandbox::new(), Sandbox::new());
    let (mut editor, mut other) = (on_plain(&sandbox), on_plain(&elsewhere));
    editor.shortcut(Key::A);
    let text = editor.clip(Event::Cut);
    assert_eq!(editor.map().object_count(), 0);

    other.paste("Dear Ada,");
    assert!(other.shows("holds no piece of a map"));
    other.paste(&text.replace("strategy", "snake"));
    assert!(other.shows("a piece of a Snake map"));
    other.paste(&text);
    other.click_cell(10, 10);
    assert_eq!(other.places_of("tank"), [(3, 3), (5, 3), (9, 10), (11, 10)]);
}

#[test]
fn a_saved_stamp_outlasts_the_editor_and_goes_to_the_chosen_seat() {
    let sandbox = Sandbox::new();
    let mut editor = on_plain(&sandbox);
    editor.shortcut(Key::A);
    editor.click("Stamps");
    editor.fill_in("Stamp's name", "Tank pair");
    editor.click("Save stamp");
    editor.rect("Tank pair");

    let mut editor = sandbox.editor(Some(&plain(&sandbox, "other.ron")));
    editor.click("Choose seat 1");
    editor.click("Stamps");
    editor.click("Tank pair");
    editor.click_cell(10, 10);
    assert_eq!(editor.map().objects().map(|it| it.seat.unwrap()).collect::<Vec<_>>(), [0, 0, 1, 1].map(Seat));

    editor.shortcut(Key::N);
    editor.click("Create");
    editor.click("Two-fold rotation");
    editor.click("Stamps");
    editor.click("Tank pair");
    editor.click_cell(10, 10);
    assert_eq!(
        editor.map().objects().map(|it| it.seat).collect::<Vec<_>>(),
        [0, 0, 1, 1].map(|it| Some(Seat(it)))
    );
    editor.click("Delete Tank pair");
    editor.click("Delete for good");
    assert!(!editor.shows("Tank pair"));
    assert_eq!(sandbox.home().stamps("strategy").read_dir().unwrap().count(), 0);
}
