//! A project as a whole: saving, recovery, faulty files, names, and its way to the players.

use std::{fs, time::Duration};

use barchan::{audio::Tape, ui::theme};
use barchan_headless::{
    project::{self, Item},
    store::Content,
};
use egui::Key;

use super::Designer;
use crate::driver::Sandbox;

fn own_files(sandbox: &Sandbox) -> Vec<String> {
    let content = Content::of_project(&sandbox.path("mod")).unwrap();
    content.list("assets").into_iter().filter(|path| content.overlays(path)).collect()
}

#[test]
fn every_shipped_item_opens_and_looking_at_it_changes_nothing() {
    let Designer { mut editor, sandbox, .. } = Designer::in_project();
    for (item, _) in project::catalogue(&Content::built_in()) {
        editor.0.state_mut().show_item(item.clone());
        editor.0.run_steps(2);
        assert!(editor.content().changes().is_empty(), "{item:?}");
        assert!(editor.shows(if item.is_fixed() { "built in" } else { item.name() }));
    }
    editor.wait_for("None found");
    editor.shortcut(Key::S);
    assert_eq!(own_files(&sandbox), [""; 0]);
}

#[test]
fn unsaved_content_is_asked_about_and_outlives_a_crash() {
    let Designer { mut editor, sandbox, .. } = Designer::in_project();
    editor.set("Pixels per cell", "50");
    editor.shortcut(Key::W);
    editor.wait_for("Save the changes to Project: mod?");
    editor.click("Cancel");
    drop(editor);
    let lock =
        sandbox.home().recovery().read_dir().unwrap().next().unwrap().unwrap().path().with_extension("lock");
    fs::File::open(lock).unwrap().lock().unwrap();
    assert_eq!(own_files(&sandbox), [""; 0]);

    let mut editor = sandbox.editor(None);
    editor.click("Recover");
    editor.rect("Project: mod (unsaved)");
    editor.shortcut(Key::S);
    assert_eq!(
        own_files(&sandbox),
        ["png", "ron", "team.png"].map(|it| format!("assets/sprites/strategy/tank.{it}"))
    );
    assert_eq!(editor.content().sprite("strategy/tank").unwrap().sprite.pixels_per_cell, 50);

    editor.set("Pixels per cell", "40");
    let file = sandbox.path("mod/assets/sprites/strategy/tank.ron");
    fs::write(&file, fs::read_to_string(&file).unwrap().replace("cell: 50", "cell: 300")).unwrap();
    editor.click("Load from disk");
    assert_eq!(editor.content().sprite("strategy/tank").unwrap().sprite.pixels_per_cell, 300);
    editor.click("Revert");
    editor.shortcut(Key::S);
    assert_eq!(own_files(&sandbox), [""; 0]);
}

#[test]
fn a_faulty_picture_or_sound_is_listed_and_has_a_placeholder_in_the_editor_and_in_a_match() {
    let mut designer = Designer::in_project();
    let Designer { editor, sandbox, .. } = &mut designer;
    for file in ["sprites/strategy/headquarters.png", "sounds/strategy/ability_1.ogg", "terrain/dunes.png"] {
        sandbox.write(&format!("mod/assets/{file}"), "damaged");
    }
    editor.wait_for("ability_1.ogg: not a usable sound");
    editor.0.state_mut().show_item(Item::Event("strategy".into(), "ability".into()));
    editor.click("Audition");
    let heard = designer.tape.record(Duration::from_millis(200));
    assert!(heard.iter().any(|[left, _]| left.abs() > 0.02));
    let level = |hertz: &u16| Tape::level_at(&heard, f32::from(*hertz));
    let loudest = (100..2000).step_by(5).max_by(|one, other| level(one).total_cmp(&level(other))).unwrap();
    // The placeholder's 880 Hz, at the event's pitch of 94 to 106%.
    assert!((825..=935).contains(&loudest), "{loudest} Hz");

    let editor = &mut designer.editor;
    editor.shortcut(Key::N);
    editor.choose("Start from", "Red crater");
    editor.click("Create");
    editor.wait_for("headquarters.png: not a usable picture");
    editor.wait_for("dunes.png: not a usable picture");
    editor.press(Key::F5);
    editor.rect("Battlefield");
    designer.wait_to_see(theme::PLACEHOLDER);
}

#[test]
fn an_open_map_follows_a_change_of_name_and_its_undoing_and_the_game_installs_the_result() {
    let Designer { mut editor, sandbox, .. } = Designer::in_project();
    editor.shortcut(Key::N);
    editor.choose("Start from", "Red crater");
    editor.fill_in("Title", "Citadels");
    editor.click("Create");
    let mut rename = |keys: &[Key], kind: &str| {
        editor.shortcut(Key::Num3);
        keys.iter().for_each(|&key| editor.shortcut(key));
        if keys.is_empty() {
            editor.browse("Rules", "headquarters");
            editor.wait_for("red_crater.ron (Map)");
            editor.press(Key::F2);
            editor.fill_in("Name", "Barracks");
            editor.click("Rename");
            editor.wait_for("is taken");
            editor.set("Name", "The Citadel");
        }
        editor.click("Citadels (unsaved)");
        assert_eq!(editor.map().objects().filter(|object| object.kind.as_str() == kind).count(), 2, "{kind}");
    };
    rename(&[], "the_citadel");
    rename(&[Key::Z], "headquarters");
    rename(&[Key::Y], "the_citadel");
    editor.wait_for("None found");
    editor.click("Project");
    editor.click("Export with content…");
    editor.pick_file(&sandbox.path("Citadels"));
    editor.wait_for("Wrote Citadels.barchan");

    let player = Sandbox::new();
    let mut game = player.game(None);
    game.click("Projects");
    game.fill_in("Bundle or folder", sandbox.path("Citadels.barchan").to_str().unwrap());
    game.click("Add");
    game.rect("Citadels");
    let mut game = player.game(None);
    game.new_game("Skirmish");
    game.fill_in("Search maps", "citadels");
    game.click("Citadels");
    game.click("Start");
    game.rect("Battlefield");
}
