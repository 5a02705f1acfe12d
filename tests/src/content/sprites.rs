//! The sprite editor, worked through its widgets.

use barchan_editor::Editor;
use barchan_headless::{import::sprite::import_sprite, project::Item, store::encode_png};
use barchan_shared::{
    content::sprite::{Play, Sprite},
    games::Game,
};
use egui::{Color32, Key, PointerButton, vec2};
use image::{Rgba, RgbaImage};

use super::Designer;
use crate::driver::Window;

fn sprite(editor: &Window<Editor>) -> Sprite {
    editor.content().stored_sprite("strategy/bug").unwrap().sprite
}

fn steps(editor: &Window<Editor>) -> Vec<usize> {
    sprite(editor).loops[0].views[0].clone()
}

/// With a sprite of two views and three steps, cut from a red sheet.
fn with_bug() -> Designer {
    let mut designer = Designer::in_project();
    let sheet = designer
        .sandbox
        .write("bug.png", encode_png(&RgbaImage::from_pixel(60, 40, Rgba([200, 10, 10, 255]))));
    let editor = &mut designer.editor;
    editor.click("Import…");
    editor.pick_file(&sheet);
    editor.wait_for("Frames: 1.");
    editor.set("Frame size x", "20");
    editor.set("Frame size y", "20");
    editor.choose("Layout", "A view in each row");
    editor.wait_for("Frames: 6.");
    editor.click("Import");
    editor.wait_for("Done: import bug");
    designer
}

#[test]
fn steps_are_added_reordered_timed_and_undone_and_the_loop_is_exported() {
    let Designer { mut editor, sandbox, .. } = with_bug();
    editor.set("Duration", "250");
    let (first, last) = (editor.rect("Step 0"), editor.rect("Step 2"));
    editor.drag(first.center(), last.right_center() - vec2(4.0, 0.0));
    assert_eq!(
        (steps(&editor), sprite(&editor).loops[0].durations_ms.clone()),
        (vec![1, 2, 0], vec![100, 100, 250])
    );
    assert_eq!(sprite(&editor).loops[0].views[1], [4, 5, 3]);
    editor.click("Earlier");
    editor.click("Add step");
    editor.click("Frame 5");
    let frame = editor.rect("Frame 3");
    editor.drag(frame.center(), first.left_center() + vec2(4.0, 0.0));
    assert_eq!(steps(&editor), [3, 1, 0, 5, 2]);
    editor.click("Remove step");
    editor.choose("Plays", "Ping-pong");
    assert_eq!((steps(&editor), sprite(&editor).loops[0].play), (vec![1, 0, 5, 2], Play::PingPong));

    editor.click("Export GIF…");
    editor.pick_file(&sandbox.path("bug"));
    editor.wait_for("Wrote bug.gif");
    let film = import_sprite(&sandbox.path("bug.gif"), None).unwrap().loaded.sprite;
    assert_eq!(film.loops[0].durations_ms, [100, 250, 250, 100, 250, 250]);
    (0..8).for_each(|_| editor.shortcut(Key::Z));
    assert_eq!((steps(&editor), sprite(&editor).loops[0].length_ms()), (vec![0, 1, 2], 300));
}

#[test]
fn the_stage_sets_anchor_muzzles_and_team_colour_and_views_are_mirrored() {
    let Designer { mut editor, .. } = with_bug();
    let stage = editor.rect("Frame");
    let pixel =
        |x: f32, y: f32| stage.center() + vec2(x - 10.0, y - 10.0) * stage.size().min_elem() * 0.8 / 20.0;
    editor.click("Anchor");
    editor.click_at(pixel(4.0, 15.0), PointerButton::Primary);
    editor.click("Muzzle");
    [(18.0, 3.0), (2.0, 3.0)]
        .into_iter()
        .for_each(|(x, y)| editor.click_at(pixel(x, y), PointerButton::Primary));
    editor.click_at(pixel(2.0, 3.0), PointerButton::Secondary);
    assert_eq!(
        (sprite(&editor).frames[0].anchor, sprite(&editor).frames[0].muzzles.clone()),
        ((4, 15), vec![(18, 3)])
    );
    editor.click("Team");
    editor.click_at(pixel(9.0, 9.0), PointerButton::Primary);
    editor.wait_until("the mask", |editor| sprite(editor).team_mask.is_some());

    editor.click("Add view");
    editor.click("Mirrored");
    let drawn = editor.content().sprite("strategy/bug").unwrap().sprite;
    let west = &drawn.frames[drawn.loops[0].views[3][0]];
    assert_eq!((west.is_flipped, west.anchor, &west.muzzles[..]), (true, (16, 15), &[(2, 3)][..]));
    editor.click("Add loop");
    editor.click("fire");
    assert_eq!(sprite(&editor).find_loop("fire").map(|it| it.facings()), Some(4));
}

#[test]
fn a_terrain_gets_a_tile_that_the_map_shows() {
    let mut designer = Designer::in_project();
    let tile = designer
        .sandbox
        .write("ice.png", encode_png(&RgbaImage::from_pixel(16, 16, Rgba([7, 200, 250, 255]))));
    let editor = &mut designer.editor;
    editor.0.state_mut().show_item(Item::Entry(Game::Strategy, "terrains".into(), "sand".into()));
    editor.click("Import one…");
    editor.pick_file(&tile);
    editor.click("Import");
    editor.wait_for("Done: import sand");
    editor.shortcut(Key::N);
    editor.click("Create");
    editor.rect("Map");
    designer.wait_to_see(Color32::from_rgb(7, 200, 250));
}
