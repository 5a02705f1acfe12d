//! Making a map of each game from nothing.

use barchan_shared::{
    content::map::Seat,
    games::{gomoku::Gomoku, snake::Snake},
    math::Cell,
    sim::Ruleset,
};
use egui::Key;

use crate::driver::Sandbox;

#[test]
fn a_new_map_gets_seats_and_objects_until_it_has_no_problems() {
    let sandbox = Sandbox::new();
    let mut editor = sandbox.editor(None);
    editor.click("New map…");
    editor.click("Create");
    editor.wait_for("needs two seats");

    editor.press(Key::F);
    editor.click_cell(5, 5);
    assert_eq!(editor.map().terrain_counts().len(), 1);
    editor.click("Rock");
    editor.click_cell(5, 5);
    for x in [8, 50] {
        editor.click("Add a seat");
        editor.click_cell(x, 30);
    }
    editor.wait_for("can reach no spice");
    editor.click("Spice");
    editor.press(Key::B);
    editor.click_cell(30, 30);
    editor.wait_for("None found.");

    editor.click("Wall");
    editor.drag_cells((40, 10), (40, 14));
    editor.press(Key::S);
    editor.drag_cells((40, 10), (45, 10));
    editor.press(Key::Delete);
    editor.click_cell(40, 14);
    editor.click("Owner");
    editor.click("Seat 0");
    let walls: Vec<_> =
        editor.map().objects().filter(|it| it.kind.as_str() == "wall").map(|it| (it.at.y, it.seat)).collect();
    assert_eq!(walls, [(11, Some(Seat(1))), (12, Some(Seat(1))), (13, Some(Seat(1))), (14, Some(Seat(0)))]);

    editor.click("Remove seat 1");
    assert_eq!((editor.map().seats().len(), editor.map().object_count()), (1, 2));
    editor.shortcut(Key::Z);
    assert_eq!((editor.map().seats().len(), editor.map().object_count()), (2, 6));
}

#[test]
fn a_board_is_edited_slice_by_slice_and_played() {
    let sandbox = Sandbox::new();
    let mut editor = sandbox.editor(None);
    editor.click("New map…");
    editor.click("Game");
    editor.click("GoMoku3D");
    editor.click("Create");
    editor.click("Piece");
    for _ in 0..5 {
        editor.click_cell(2, 3);
        editor.press(Key::PageUp);
    }
    let places: Vec<_> = editor.map().objects().map(|piece| editor.map().unstacked(piece.at)).collect();
    assert_eq!(places, [5, 6, 7, 8, 9].map(|slice| (Cell::new(2, 3), slice)));
    editor.wait_for("PROBLEMS: 1");
    editor.shortcut(Key::Z);
    editor.wait_for("None found.");
    editor.press(Key::F5);
    editor.wait_until("the match", |editor| {
        editor.app().playing().is_some_and(|it| it.game::<Gomoku>().is_some())
    });
}

#[test]
fn an_arena_is_drawn_and_played() {
    let sandbox = Sandbox::new();
    let mut editor = sandbox.editor(None);
    editor.click("New map…");
    editor.click("Game");
    editor.click("Snake");
    editor.click("Create");
    editor.click("Add a seat");
    editor.click_cell(8, 8);
    editor.click("Wall");
    editor.drag_cells((20, 5), (20, 15));
    editor.wait_for("None found.");
    editor.press(Key::F5);
    editor.wait_until("the match", |editor| {
        editor.app().playing().is_some_and(|it| it.game::<Snake>().is_some())
    });
    let state = editor.app().playing().unwrap().game::<Snake>().unwrap().state();
    assert!(!state.floor.contains(Cell::new(20, 10)) && state.snakes[0].body[0] == Cell::new(8, 8));
}
