//! The tree of menus, by pointer and by keys.

use barchan::App;
use barchan_headless::store::{Content, HighScores, MapKey};
use barchan_shared::content::map::Map;
use egui::Key;

use crate::{
    driver::{Sandbox, Window},
    snake::ALLEY,
};

const OPTION_PAGES: [&str; 7] = ["Audio", "Video", "Controls", "Game", "Network", "Language", "Updates"];

/// Presses a key until a control has the keyboard, and then Enter.
fn walk_to(window: &mut Window<App>, key: Key, name: &str) {
    let mut passed = Vec::new();
    while window.focused().as_deref() != Some(name) {
        assert!(passed.len() < 80, "{name} is not among {passed:?}");
        window.press(key);
        passed.push(window.focused());
    }
    window.press(Key::Enter);
}

#[test]
fn bots_fight_behind_the_main_menu_but_not_at_low_detail() {
    let sandbox = Sandbox::new();
    let mut window = sandbox.game(None);
    window.wait_until("a battle", |window| window.app().backdrop_tick().is_some());
    let first = window.app().backdrop_tick();
    window.wait_until("it to go on", |window| window.app().backdrop_tick() > first);
    window.click_each(&["Options", "Video", "Detail", "Low"]);
    assert_eq!(window.app().backdrop_tick(), None);
}

#[test]
fn every_screen_opens_by_keys_names_its_widgets_and_goes_back_one_step_on_escape() {
    let sandbox = Sandbox::new();
    sandbox.choose("detail: Low");
    let mut window = sandbox.game(None);
    let screens = [
        ("Load", "no saves"),
        ("Replays", "no replays"),
        ("High scores", "no high scores yet"),
        ("Options", "Overall volume"),
        ("Manual", "How to play"),
        ("Projects", "Bundle or folder"),
        ("Credits", "voices are synthetic"),
    ];
    let is_open = |window: &Window<App>, sign: &str| {
        window.texts().iter().any(|it| it.to_lowercase().contains(&sign.to_lowercase()))
    };
    for (entry, sign) in screens {
        walk_to(&mut window, Key::ArrowDown, entry);
        window.wait_until(sign, |window| is_open(window, sign));
        for page in OPTION_PAGES.into_iter().filter(|_| entry == "Options") {
            walk_to(&mut window, Key::Tab, page);
            assert_eq!(window.nameless(), [""; 0], "{page}");
        }
        assert_eq!(window.nameless(), [""; 0], "{entry}");
        window.press(Key::Escape);
        assert!(!is_open(&window, sign) && !window.shows("Back"), "{entry}");
    }

    for entry in ["New game", "Skirmish"] {
        walk_to(&mut window, Key::Tab, entry);
    }
    window.rect("Start");
    assert_eq!(window.nameless(), [""; 0]);
    walk_to(&mut window, Key::Tab, "Start");
    window.rect("Battlefield");
    assert_eq!(window.nameless(), [""; 0]);
    window.press(Key::Escape);
    walk_to(&mut window, Key::ArrowDown, "Options");
    window.wait_for("Overall volume");
    window.press(Key::Escape);
    assert!(window.shows("Resume") && !window.shows("Overall volume"));
    (0..2).for_each(|_| walk_to(&mut window, Key::Tab, "Leave match"));
    for (shown, gone) in [("Skirmish", "Search maps"), ("New game", "Skirmish")] {
        window.press(Key::Escape);
        assert!(window.shows(shown) && !window.shows(gone), "{shown}");
    }
}

#[test]
fn the_manual_gives_a_projects_own_figures_and_the_players_own_keys() {
    let sandbox = Sandbox::new();
    let rules = Content::built_in().rules_text(barchan_shared::games::Game::Strategy).unwrap();
    let (before, after) = rules.split_at(rules.find(r#"name: "worker""#).unwrap());
    sandbox.write(
        "mod/assets/rules/strategy.ron",
        before.to_owned() + &after.replacen("health: ", "health: 77", 1),
    );
    sandbox.choose(r#"keys: {"scatter": ["Ctrl+K"]}"#);
    let mut window = sandbox.game_in_project(&sandbox.write("mod/maps/snake/alley.ron", ALLEY));
    window.click_each(&["Back", "Manual"]);
    window.wait_for("Ctrl+K");
    window.click("Worker");
    assert!(window.texts().iter().any(|text| text.starts_with("77")) && window.shows("Headquarters"));
}

#[test]
fn the_high_scores_list_each_map_that_has_some() {
    let (sandbox, key) = (Sandbox::new(), MapKey::of(&Map::from_ron(ALLEY).unwrap()));
    HighScores::update(&sandbox.home().scores("snake"), |scores| scores.add(&key, 4321)).unwrap();
    let mut window = sandbox.game(None);
    window.click_each(&["High scores", "Alley"]);
    assert!(window.shows("4321"));
}
