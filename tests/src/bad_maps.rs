//! A faulty map gets a message with its file, place and cause, and nothing is overwritten.

use barchan_headless::store::Content;
use egui::Key;

use crate::driver::{Sandbox, duel_ini};

/// The name and text of each faulty map, the line of its fault, and part of the cause.
fn faulty_maps() -> Vec<(&'static str, String, usize, &'static str)> {
    let good = Content::built_in().map("maps/strategy/red_crater.ron").unwrap().to_ron();
    let line_of = |text: &str| good.lines().position(|line| line.contains(text)).unwrap() + 1;
    let cut = &good[..good.len() / 2];
    vec![
        ("cut.ron", cut.to_owned(), cut.trim_end().lines().count(), "cut short"),
        ("field.ron", good.replace("legend:", "legnd:"), line_of("legend:"), "did you mean \"legend\""),
        ("huge.ron", good.replace("(64, 64)", "(64, 6400)"), line_of("size:"), "2048×2048"),
        ("cut.ini", duel_ini()[..300].to_owned(), 12, "cut short"),
    ]
}

#[test]
fn the_game_and_the_editor_name_the_fault_in_a_map_on_their_command_line() {
    let sandbox = Sandbox::new();
    for (name, text, line, cause) in faulty_maps() {
        let file = sandbox.write(name, &text);
        let (mut game, mut editor) = (sandbox.game(Some(&file)), sandbox.editor(Some(&file)));
        game.wait_for(&format!("{name}:{line}:"));
        editor.wait_for(&format!("{name}:{line}:"));
        assert!(game.shows(cause) && editor.shows(cause), "{name}");
        editor.click("OK");
        assert!(editor.app().map().is_none());
        assert_eq!(std::fs::read_to_string(file).unwrap(), text);
    }
}

#[test]
fn a_faulty_map_in_the_users_folder_is_listed_with_its_fault_and_never_saved_over() {
    let sandbox = Sandbox::new();
    let (name, text, line, cause) = faulty_maps().remove(0);
    let file = sandbox.write(&format!("maps/strategy/{name}"), &text);
    let mut game = sandbox.game(None);
    game.new_game("Skirmish");
    game.click("cut");
    game.wait_for(&format!("{name}:{line}:"));
    assert!(game.shows(cause));

    let mut editor = sandbox.editor(Some(&sandbox.write("cut.ini", duel_ini())));
    editor.rect("Map");
    editor.shortcut(Key::S);
    editor.click("Save");
    editor.click("Replace");
    editor.wait_for("not overwritten");
    assert_eq!(std::fs::read_to_string(file).unwrap(), text);
}

#[test]
fn a_misspelt_kind_is_reported_and_kept_and_the_map_does_not_start() {
    let sandbox = Sandbox::new();
    let text = Content::built_in()
        .map("maps/strategy/red_crater.ron")
        .unwrap()
        .to_ron()
        .replacen("\"tank\"", "\"tnak\"", 1);
    let place = format!("typo.ron:{}:", text.lines().position(|line| line.contains("tnak")).unwrap() + 1);
    let file = sandbox.write("typo.ron", &text);
    let mut game = sandbox.game(Some(&file));
    game.wait_for(&place);
    game.press(Key::Enter);
    assert!(game.shows("did you mean \"tank\"") && game.app().playing().is_none());

    let mut editor = sandbox.editor(Some(&file));
    editor.wait_for(&place);
    editor.press(Key::F5);
    editor.wait_for("Cannot play");
    editor.click("OK");
    editor.shortcut(Key::S);
    assert_eq!(std::fs::read_to_string(file).unwrap(), text);
}
