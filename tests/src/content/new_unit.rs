//! From nothing to a unit of one's own in a match, with no text file and no restart.

use barchan_editor::Editor;
use barchan_headless::{
    sound::encode_wav,
    store::{Content, encode_png},
};
use barchan_shared::{
    content::map::Seat,
    games::{Game, strategy::Strategy},
    math::{Cell, CellRect},
    sim::Ruleset,
};
use egui::{Color32, Key};
use image::{Rgba, RgbaImage};

use super::{Designer, HERTZ, aseprite::Aseprite, whistle};
use crate::driver::{Sandbox, Window};

const COLOURS: [[u8; 4]; 2] = [[1, 222, 77, 255], [9, 66, 244, 255]];

fn colour([red, green, blue, _]: [u8; 4]) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

fn crab_health(editor: &Window<Editor>) -> Option<i32> {
    let game = editor.app().playing()?.game::<Strategy>()?;
    let crab = game.seen_by(None).rules.unit_named("crab")?;
    game.state().units.iter().find(|unit| unit.kind == crab).map(|unit| unit.health)
}

#[test]
fn a_designer_makes_a_unit_from_an_aseprite_file_and_a_wav_and_finds_it_drawn_and_heard() {
    let mut designer = Designer::start(Sandbox::new(), Content::built_in());
    let Designer { editor, sandbox, .. } = &mut designer;
    let art = Aseprite {
        frames: COLOURS.map(|it| (it, 200)).into(),
        tags: vec![("Idle", 0, 1, 0, 0)],
        ..Aseprite::default()
    };
    let sources = [
        sandbox.write("downloads/Crab.aseprite", art.bytes()),
        sandbox.write("downloads/Click Clack.wav", whistle(0.3, 0.8)),
    ];
    editor.click("New project…");
    editor.pick_file(&sandbox.path("crabs"));

    editor.click("Import…");
    editor.pick_file(&sources[1]);
    editor.wait_for("sounds/strategy/click_clack.wav");
    editor.click("Import…");
    editor.pick_file(&sources[0]);
    editor.wait_for("Frames: 2. Loops: 1 (Idle).");
    editor.click("Import");
    editor.wait_for("duplicate a unit and give the copy this name");
    editor.choose("Sound cue", "click_clack");
    std::fs::remove_dir_all(sandbox.path("downloads")).unwrap();

    editor.browse("Rules", "scout");
    editor.click("Duplicate…");
    editor.click("Duplicate");
    editor.set("Health", "333");

    editor.shortcut(Key::N);
    editor.choose("Start from", "Red crater");
    editor.click("Create");
    editor.reveal("Crab");
    editor.click("Crab");
    let schema = editor.content().schema(Game::Strategy).unwrap();
    let start = schema.start_of(editor.map(), Seat(0)).unwrap();
    let is_free =
        |&cell: &Cell| schema.objects_touching(editor.map(), CellRect::around(cell, 0)).next().is_none();
    let place = CellRect::around(start, 3).cells().find(is_free).unwrap();
    editor.click_cell(place.x, place.y);
    assert!(editor.map().objects().any(|object| object.kind.as_str() == "crab"));
    editor.wait_for("None found");

    editor.press(Key::F5);
    editor.rect("Battlefield");
    assert_eq!(crab_health(editor), Some(333));
    COLOURS.into_iter().for_each(|it| designer.wait_to_see(colour(it)));
    designer.wait_to_hear(HERTZ);

    // Once it is saved, other programs can change it under a running match.
    let Designer { editor, sandbox, .. } = &mut designer;
    editor.press(Key::F5);
    editor.click("Project: crabs (unsaved)");
    editor.shortcut(Key::S);
    editor.press(Key::F5);
    editor.wait_until("the match", |editor| {
        editor.app().playing().and_then(|it| it.tick()).is_some_and(|it| it.0 > 20)
    });
    sandbox.write(
        "crabs/assets/sprites/strategy/crab.png",
        encode_png(&RgbaImage::from_pixel(32, 32, Rgba([250, 3, 99, 255]))),
    );
    let before = editor.app().playing().unwrap().fixture().setup.seed;
    designer.wait_to_see(Color32::from_rgb(250, 3, 99));
    let lower = encode_wav(
        8000,
        (0..2400).map(|it| 0.8 * (it as f32 * std::f32::consts::TAU * 2700.0 / 8000.0).sin()),
    );
    designer.sandbox.write("crabs/assets/sounds/strategy/click_clack.wav", lower);
    designer.wait_to_hear(2700.0);
    let Designer { editor, sandbox, .. } = &mut designer;
    assert_eq!(editor.app().playing().unwrap().fixture().setup.seed, before, "art and sound restart nothing");

    let rules = std::fs::read_to_string(sandbox.path("crabs/assets/rules/strategy.ron")).unwrap();
    sandbox.write("crabs/assets/rules/strategy.ron", rules.replace("health: 333", "health: 444"));
    editor.wait_until("the restart", |editor| crab_health(editor) == Some(444));
}
