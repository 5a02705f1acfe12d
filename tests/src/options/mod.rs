//! The options: that each has its effect, and how they are kept.

mod display;
mod keys;
mod project;
mod sound;
mod updates;

use std::fs;

use barchan::App;
use barchan_headless::options::{Detail, Language, Options};
use egui::Key;

use crate::driver::{Sandbox, Window};

fn at_page(sandbox: &Sandbox, page: &str) -> Window<App> {
    let mut window = sandbox.game(None);
    window.click_each(&["Options", page]);
    window
}

fn options(window: &Window<App>) -> &Options {
    &window.app().kit().options.now
}

fn file(sandbox: &Sandbox) -> String {
    fs::read_to_string(sandbox.home().options()).unwrap_or_default()
}

#[test]
fn a_change_is_kept_with_its_date_until_its_page_is_reset() {
    let sandbox = Sandbox::new();
    let mut window = at_page(&sandbox, "Video");
    assert!(!window.shows("Last changed"));
    window.click_each(&["Detail", "Low", "Game", "Colour-blind palette"]);
    window.wait_for("Last changed 20");

    let mut again = at_page(&sandbox, "Game");
    assert!(options(&again).colour_blind && again.shows("Last changed 20"));
    again.click("Reset this page");
    assert_eq!(*options(&again), Options { detail: Detail::Low, ..Options::default() });
    assert!(!file(&sandbox).contains("colour_blind"));
}

#[test]
fn a_damaged_file_is_set_aside_whole_and_the_player_is_told_why() {
    let faults = [
        ("detail: Low, music_volume: 900", "from 0 to 100"),
        (r#"keys: {"pouse": ["P"]}"#, "pause"),
        (r#"keys: {"pause": ["Any"]}"#, "no key"),
    ];
    for (fields, cause) in faults {
        let sandbox = Sandbox::new();
        sandbox.choose(fields);
        let before = file(&sandbox);
        let mut window = sandbox.game(None);
        window.wait_for(cause);
        assert!(window.shows("options.damaged-1.ron"));
        window.click_each(&["OK", "Options", "Play sound effects"]);
        assert_eq!(fs::read_to_string(sandbox.path("options.damaged-1.ron")).unwrap(), before);
        assert!(file(&sandbox).contains("sound_effects: false"));
    }
}

#[test]
fn the_language_is_the_systems_until_another_is_chosen_in_game_or_editor() {
    let mut sandbox = Sandbox::new();
    sandbox.machine.language = Language::German;
    let mut window = sandbox.game(None);
    window.click_each(&["Optionen", "Sprache", "Sprache", "Українська"]);
    window.wait_for("Мова");
    drop(window);

    let mut editor = sandbox.editor(None);
    editor.wait_for("Файл");
    editor.shortcut(Key::Comma);
    editor.click_each(&["Мова", "English"]);
    editor.press(Key::Escape);
    editor.wait_for("File");
    assert!(file(&sandbox).contains("language: English"));
}
