//! Final Starfighter in the window: keys, scenes, co-op, high scores and levels that follow each other.

use std::path::PathBuf;

use barchan::App;
use barchan_shared::{
    games::starfighter::{Keys, Phase, Starfighter, State},
    sim::Ruleset,
};
use egui::{Event, Key};

use crate::driver::{Sandbox, Window};

/// A level that is one view long, and takes these steps.
fn write_level(sandbox: &Sandbox, path: &str, title: &str, deeds: &[&str]) -> PathBuf {
    let rows = format!("{:?},", ".".repeat(32)).repeat(18);
    let steps: String = deeds.iter().map(|deed| format!("(at: 0, does: {deed}),")).collect();
    let head = r#"version: 1, game: "starfighter", size: (32, 18), seats: [()], legend: {'.': "space"}"#;
    sandbox.write(path, format!("Map({head}, title: {title:?}, terrain: [{rows}], script: [{steps}])"))
}

pub fn state(window: &Window<App>) -> Option<&State> {
    Some(window.app().playing()?.game::<Starfighter>()?.state())
}

fn in_empty_space(sandbox: &Sandbox, choices: &[&str]) -> Window<App> {
    let mut window = sandbox.game(Some(&write_level(sandbox, "void.ron", "Void", &["Halt(Seconds(600))"])));
    choices.iter().chain(&["Start"]).for_each(|name| window.click(name));
    window.wait_until("a few ticks", |window| state(window).is_some_and(|it| it.halted_ticks > 3));
    window
}

/// Where the first ship is drawn.
fn shown_x(window: &Window<App>) -> f32 {
    use egui_kittest::kittest::Queryable;
    window.0.query_all_by_label_contains("Ship of").next().unwrap().rect().center().x
}

#[test]
fn a_key_shows_on_the_next_frame_and_a_tap_within_one_frame_fires() {
    let sandbox = Sandbox::new();
    let mut window = in_empty_space(&sandbox, &[]);
    let (shown, before) = (shown_x(&window), state(&window).unwrap().ships[0].at);
    window.0.key_down(Key::ArrowRight);
    window.0.step();
    assert_eq!(state(&window).unwrap().ships[0].at, before, "the match has yet to hear of it");
    assert!(shown_x(&window) > shown + 2.0);
    window.0.key_up(Key::ArrowRight);
    window.0.step();

    let space = |pressed| Event::Key {
        key: Key::Space,
        physical_key: None,
        pressed,
        repeat: false,
        modifiers: Default::default(),
    };
    window.0.input_mut().events.extend([space(true), space(false)]);
    window.wait_until("one shot, and no key held", |window| {
        state(window).is_some_and(|it| it.own_shots.len() == 1 && it.ships[0].held == Keys::NONE)
    });
}

#[test]
fn a_pause_stops_the_shields_time_and_lets_go_of_the_keys() {
    let sandbox = Sandbox::new();
    let mut window = in_empty_space(&sandbox, &[]);
    window.0.key_down(Key::ArrowUp);
    window.press(Key::B);
    window.wait_for("bombs 1");
    window.press(Key::Escape);
    window.wait_for("Resume");
    let settled = |window: &mut Window<App>| {
        std::thread::sleep(std::time::Duration::from_millis(200));
        window.0.run_steps(3);
        state(window).unwrap().clone()
    };
    settled(&mut window);
    let paused = settled(&mut window);
    assert_eq!(settled(&mut window), paused);
    window.0.key_up(Key::ArrowUp);
    window.click("Resume");
    window.wait_until("the shield to run out", |window| {
        state(window).is_some_and(|it| (it.ships[0].shield_ticks, it.ships[0].held) == (0, Keys::NONE))
    });
}

#[test]
fn two_people_share_a_keyboard() {
    let sandbox = Sandbox::new();
    let mut window = in_empty_space(&sandbox, &["Player of seat 2", "Person"]);
    [Key::ArrowUp, Key::D, Key::F].into_iter().for_each(|key| window.0.key_down(key));
    window.wait_until("each ship to have its keys", |window| {
        state(window).unwrap().ships.iter().map(|ship| ship.held).eq([Keys::UP, Keys::RIGHT | Keys::FIRE])
    });
}

#[test]
fn the_game_opens_with_scenes_that_fire_skips() {
    let sandbox = Sandbox::new();
    let mut window = sandbox.game(None);
    window.new_game("Final Starfighter");
    window.click("Start");
    window.wait_for("out of the dark");
    window.wait_until("the flight", |window| {
        window.0.key_press(Key::Space);
        state(window).is_some_and(|it| it.phase == Phase::Flying)
    });
    window.wait_for("score 0, lives 3, bombs 2, Pulse at power 1");
}

#[test]
fn a_boss_has_a_gauge_and_its_points_are_named_and_carried_through_the_next_level_to_the_ending() {
    let sandbox = Sandbox::new();
    std::fs::create_dir_all(sandbox.path("sky/assets")).unwrap();
    let scene = |text| format!(r#"Scene(picture: "starfighter_ending_2", text: "{text}", seconds: 1)"#);
    write_level(&sandbox, "sky/maps/starfighter/level_07_last.ron", "Last", &[&scene("Home at last")]);
    let fight = [
        r#"Place(kind: "warden", name: "boss", at: (26, 9))"#,
        r#"Health(who: "warden_shield", percent: 0)"#,
        r#"Health(who: "boss", percent: 1)"#,
        r#"Halt(Gone("boss"))"#,
        &scene("Onwards"),
    ];
    let mut window = sandbox.game_in_project(&write_level(
        &sandbox,
        "sky/maps/starfighter/level_06_duel.ron",
        "Duel",
        &fight,
    ));
    window.click("Start");
    window.wait_for("The Warden: 1%");
    window.press(Key::B);
    window.wait_for("A new record!");
    let score = state(&window).unwrap().ships[0].score;
    assert!(score >= 10_000);
    window.rect("Your name");
    window.0.event(Event::Text("Ada".to_owned()));
    window.click("Next level");
    window.wait_for("Home at last");
    window.wait_for("the desert planet is free");
    assert!(state(&window).unwrap().ships[0].score > score && window.shows("Ada"));
}
