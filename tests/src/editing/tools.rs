//! Each tool, by its button.

use barchan_shared::{content::map::Seat, math::Cell};
use egui::{Event, Key, Modifiers, MouseWheelUnit, PointerButton, TouchPhase, vec2};

use super::on_plain;
use crate::driver::Sandbox;

#[test]
fn the_brush_has_a_width_and_a_shape_and_draws_a_line_with_shift() {
    let sandbox = Sandbox::new();
    let mut editor = on_plain(&sandbox);
    editor.click("Brush and stamp");
    editor.click_cell(2, 20);
    editor.holding(Modifiers::SHIFT, |editor| editor.click_cell(5, 17));
    assert_eq!(editor.cells_of("dunes"), [(5, 17), (4, 18), (3, 19), (2, 20)]);

    (0..4).for_each(|_| editor.press(Key::CloseBracket));
    editor.click("Rock");
    editor.click_cell(10, 10);
    editor.click("Square brush");
    editor.click("Spice");
    editor.click_cell(18, 10);
    assert_eq!((editor.cells_of("rock").len(), editor.cells_of("spice").len()), (21, 25));
}

#[test]
fn a_right_drag_captures_a_stamp_that_flips_and_turns() {
    let sandbox = Sandbox::new();
    let mut editor = on_plain(&sandbox);
    editor.click("Rock");
    editor.click_cell(2, 2);
    editor.capture((2, 2), (4, 4));
    editor.press(Key::X);
    editor.click_cell(10, 10);
    editor.press(Key::Y);
    editor.click_cell(10, 14);
    editor.click("Turn clockwise");
    editor.click_cell(10, 18);
    assert_eq!(editor.cells_of("rock"), [(2, 2), (11, 9), (11, 15), (9, 19)]);
    let facings: Vec<u16> =
        editor.map().objects().filter(|it| it.at.x == 10).map(|it| it.facing_degrees).collect();
    assert_eq!(facings, [0, 180, 270]);

    editor.click_cell(15, 2);
    editor.holding(Modifiers::SHIFT, |editor| editor.click_cell(15, 9));
    assert!(editor.places_of("tank").iter().filter(|it| it.0 == 15).map(|it| it.1).eq([2, 5, 8]));
    editor.click("Put away");
    editor.click_cell(20, 20);
    assert_eq!(editor.cells_of("rock").last(), Some(&(20, 20)));
}

#[test]
fn shapes_are_drawn_solid_or_in_outline_and_a_fill_keeps_within_one() {
    let sandbox = Sandbox::new();
    let mut editor = on_plain(&sandbox);
    editor.click("Shapes");
    editor.click("Rock");
    editor.click("Ellipse");
    editor.holding(Modifiers::SHIFT, |editor| editor.drag_cells((10, 2), (14, 4)));
    assert_eq!(editor.cells_of("rock").len(), 21);
    editor.click("Line");
    editor.click("Chasm");
    editor.drag_cells((20, 2), (22, 4));
    assert_eq!(editor.cells_of("chasm"), [(20, 2), (21, 3), (22, 4)]);

    editor.click("Rectangle");
    editor.click("Outline");
    editor.drag_cells((2, 10), (7, 14));
    editor.click("Fill");
    editor.click("Spice");
    editor.click_cell(4, 12);
    assert_eq!(editor.cells_of("spice").len(), 4 * 3);

    editor.press(Key::P);
    editor.choose_kind("Wall");
    editor.drag_cells((12, 12), (15, 15));
    assert_eq!(editor.places_of("wall").len(), 12);
}

#[test]
fn scatter_is_as_dense_as_it_says_and_the_eraser_takes_only_what_it_is_told() {
    let sandbox = Sandbox::new();
    let mut editor = on_plain(&sandbox);
    editor.click("Scatter");
    editor.click("Spice");
    editor.click("Square brush");
    (0..10).for_each(|_| editor.press(Key::CloseBracket));
    editor.enter("Density", "30");
    editor.drag_cells((5, 15), (18, 15));
    let spice = editor.cells_of("spice");
    assert!((55..105).contains(&spice.len()), "{} of 264", spice.len());
    editor.choose_kind("Rifleman");
    editor.click_cell(5, 15);
    assert!((20..55).contains(&editor.places_of("rifleman").len()));

    editor.click("Erase");
    editor.click_cell(5, 15);
    assert_eq!((editor.map().object_count(), editor.cells_of("spice")), (2, spice));
    editor.click("Terrain");
    editor.drag_cells((5, 15), (18, 15));
    editor.click_cell(3, 3);
    assert_eq!((editor.map().object_count(), editor.cells_of("spice")), (2, vec![]));
}

#[test]
fn painting_keeps_to_what_the_rectangle_and_the_wand_select() {
    let sandbox = Sandbox::new();
    let mut editor = on_plain(&sandbox);
    editor.click("Select a rectangle");
    editor.drag_cells((10, 10), (13, 13));
    editor.holding(Modifiers::COMMAND, |editor| editor.drag_cells((12, 12), (15, 15)));
    editor.holding(Modifiers::SHIFT, |editor| editor.drag_cells((20, 20), (21, 20)));
    editor.click("Fill");
    editor.click_cell(10, 10);
    assert_eq!(editor.cells_of("dunes").len(), 16 - 4 + 2);

    editor.click("Wand");
    editor.click_cell(10, 10);
    editor.wait_for("Selected 4×4");
    editor.click("Delete");
    assert_eq!(editor.cells_of("dunes"), [(20, 20), (21, 20)]);
}

#[test]
fn objects_are_dragged_in_from_the_palette_and_moved_together() {
    let sandbox = Sandbox::new();
    let mut editor = on_plain(&sandbox);
    let (tile, cell) = (editor.rect("Wall").center(), editor.cell(12, 12));
    editor.drag(tile, cell);
    assert_eq!(editor.places_of("wall"), [(12, 12)]);
    editor.click("Select objects");
    editor.drag_cells((1, 1), (7, 5));
    editor.drag_cells((3, 3), (3, 8));
    editor.press(Key::Z);
    assert_eq!(editor.places_of("tank"), [(3, 8), (5, 8)]);
    assert_eq!(editor.map().objects().map(|it| it.facing_degrees).collect::<Vec<_>>(), [45, 45, 0]);
    editor.click("Place objects");
    editor.click_cell(3, 8);
    assert_eq!(editor.map().object_count(), 3);
}

#[test]
fn symmetry_repeats_strokes_seats_and_objects() {
    let sandbox = Sandbox::new();
    let mut editor = sandbox.editor(None);
    editor.click("New map…");
    editor.click("Create");
    editor.click("Four-fold rotation");
    editor.click("Rock");
    editor.drag_cells((6, 10), (14, 10));
    editor.click("Add a seat");
    editor.click_cell(10, 10);
    editor.choose_kind("Tank");
    editor.click_cell(14, 12);
    let rock = editor.cells_of("rock");
    assert!(rock.len() > 100 && rock.iter().all(|&(x, y)| rock.contains(&(63 - y, x))));
    let tanks = editor.map().objects().filter(|it| it.kind.as_str() == "tank");
    let tanks: Vec<_> = tanks.map(|it| (it.at, it.seat.unwrap(), it.facing_degrees)).collect();
    let expected = [(14, 12, 0, 180), (51, 14, 1, 270), (12, 49, 3, 90), (49, 51, 2, 0)];
    assert_eq!(tanks, expected.map(|(x, y, seat, facing)| (Cell::new(x, y), Seat(seat), facing)));
}

#[test]
fn a_half_that_was_drawn_without_symmetry_replaces_the_other() {
    let sandbox = Sandbox::new();
    let mut editor = on_plain(&sandbox);
    editor.click("Rock");
    editor.click_cell(4, 8);
    editor.click_cell(15, 15);
    editor.choose_kind("Wall");
    editor.click_cell(20, 20);
    editor.press(Key::R);
    editor.drag_cells((0, 0), (11, 23));
    editor.click("Design");
    editor.click("Mirror left and right");
    editor.click("Design");
    editor.click("Make the selection symmetrical");
    assert_eq!(editor.cells_of("rock"), [(4, 8), (19, 8)]);
    let objects: Vec<_> = editor.map().objects().map(|it| (it.at.x, it.seat.unwrap().0)).collect();
    assert_eq!(objects, [(3, 0), (5, 0), (18, 1), (20, 1)]);
}

#[test]
fn the_wheel_scrolls_and_with_control_zooms_and_space_pans_without_painting() {
    let sandbox = Sandbox::new();
    let mut editor = on_plain(&sandbox);
    editor.click("Rock");
    let (middle, before) = (editor.cell(12, 12), editor.map().clone());
    let view = |editor: &mut crate::driver::Window<_>, event: Option<Modifiers>| {
        editor.0.hover_at(middle);
        let (unit, delta, phase) = (MouseWheelUnit::Point, vec2(0.0, 120.0), TouchPhase::Move);
        if let Some(modifiers) = event {
            let source = egui::MouseWheelSource::Trackpad;
            editor.0.event(Event::MouseWheel { unit, delta, phase, source, modifiers });
        }
        editor.0.run_steps(20);
        ["(", "Zoom"].map(|start| editor.texts().into_iter().find(|text| text.starts_with(start)).unwrap())
    };
    let [whole, zoomed, scrolled] =
        [None, Some(Modifiers::COMMAND), Some(Modifiers::NONE)].map(|it| view(&mut editor, it));
    assert!(zoomed[0] == whole[0] && zoomed[1] != whole[1], "{whole:?} {zoomed:?}");
    assert!(scrolled[0] != zoomed[0] && scrolled[1] == zoomed[1], "{zoomed:?} {scrolled:?}");

    editor.0.key_down(Key::Space);
    editor.drag(middle, middle + vec2(150.0, 0.0));
    editor.0.key_up(Key::Space);
    assert_ne!(view(&mut editor, None), scrolled);
    let corner = editor.rect("Minimap").lerp_inside(vec2(5.2, 7.2) / 24.0);
    editor.click_at(corner, PointerButton::Primary);
    assert!(view(&mut editor, None)[0].starts_with("(5, 7)"));
    assert_eq!(*editor.map(), before);
}
