//! Saving, loading and watching replays.

use barchan::App;
use barchan_headless::store::{Entry, HighScores, MapKey, Shelf, load_map};
use barchan_shared::{
    archive::Kind,
    content::map::Seat,
    games::{
        snake::{Heading, Snake},
        strategy::Strategy,
    },
    sim::{Checksum, Ruleset, Tick},
};
use egui::{Key, PointerButton, vec2};

use crate::{
    driver::{Sandbox, Window},
    skirmish::{duel, has_finished, tick},
    snake::ALLEY,
};

fn checksum(game: &Window<App>) -> Option<Checksum> {
    Some(Checksum::of(game.app().playing()?.game::<Strategy>()?.state()))
}

fn files(sandbox: &Sandbox, kind: Kind) -> Vec<Entry> {
    Entry::all(&sandbox.home(), kind).collect()
}

fn build_a_wind_plant(game: &mut Window<App>) {
    let middle = game.rect("Battlefield").center();
    game.click("Wind plant");
    game.click_at(middle + vec2(-100.0, -170.0), PointerButton::Primary);
    game.wait_until("the wind plant", |game| has_finished(game, "power_plant"));
}

/// It leaves the menu open.
fn save_as(game: &mut Window<App>, name: &str) {
    game.click("Menu");
    game.click("Save");
    game.fill_in("Name of the save", name);
    game.click("Save");
    game.wait_for("Saved as");
}

/// From the open menu.
fn leave(game: &mut Window<App>) {
    game.click("Leave match");
    game.click("Leave match");
    game.wait_until("the menus", |game| game.app().playing().is_none());
}

#[test]
fn a_match_comes_back_from_its_save_its_autosave_and_the_command_line() {
    let sandbox = Sandbox::new();
    let mut game = duel(&sandbox);
    build_a_wind_plant(&mut game);
    save_as(&mut game, "First light");
    let (saved_at, saved) = (tick(&game), checksum(&game));
    game.click("Resume");
    game.wait_until("later", |game| tick(game).0 > saved_at.0 + 50);
    game.click("Menu");
    game.click("Load");
    game.click("Load First light");
    game.wait_until("the saved state", |game| checksum(game) == saved);

    game.press(Key::P);
    game.wait_until("the match to go on", |game| tick(game) > saved_at);
    game.click("Menu");
    leave(&mut game);
    let mut game = sandbox.game(None);
    game.click("Continue");
    game.rect("Battlefield");
    assert!(tick(&game) > saved_at && has_finished(&game, "power_plant"));

    let file = Shelf::Saves.file(&sandbox.home(), "strategy", "First light");
    sandbox.game(Some(&file)).wait_until("the saved state", |game| checksum(game) == saved);
    let mut bytes = std::fs::read(&file).unwrap();
    *bytes.last_mut().unwrap() ^= 1;
    std::fs::write(&file, bytes).unwrap();
    sandbox.game(Some(&file)).wait_for("the save is damaged");
}

#[test]
fn the_menu_sets_the_speed_and_a_running_match_is_autosaved_after_a_game_minute() {
    let sandbox = Sandbox::new();
    let mut game = duel(&sandbox);
    game.click("Menu");
    (0..8).for_each(|_| game.click("Slower"));
    game.wait_for("Speed 50%");
    (0..8).for_each(|_| game.click("Faster"));
    game.wait_for("Speed 800%");
    assert!(files(&sandbox, Kind::Save).is_empty());
    game.click("Resume");
    game.wait_until("the autosave", |_| !files(&sandbox, Kind::Save).is_empty());
    let Entry { shelf, summary, .. } = files(&sandbox, Kind::Save).remove(0);
    assert_eq!((shelf, summary.unwrap().length.0 % (60 * Strategy::TICKS_PER_SECOND)), (Shelf::Autosaves, 0));
}

#[test]
fn a_replay_is_sought_both_ways_seen_from_any_seat_kept_and_deleted() {
    let sandbox = Sandbox::new();
    let mut game = duel(&sandbox);
    build_a_wind_plant(&mut game);
    game.click("Menu");
    leave(&mut game);
    let recorded = files(&sandbox, Kind::Replay).remove(0).summary.unwrap();
    let (last, title) = (Tick(recorded.length.0), recorded.label.title);

    let mut game = sandbox.game(None);
    game.click("Replays");
    game.click(&format!("Watch {title}"));
    game.click("Pause");
    assert!(!game.shows("Wind plant"), "a replay offers no orders");
    let timeline = game.rect("Timeline");
    game.drag(timeline.center(), timeline.right_center());
    game.wait_until("the end", |game| tick(game) == last);
    game.wait_for("Unfinished");
    assert!(has_finished(&game, "power_plant"));
    game.click_at(timeline.left_center() + vec2(1.0, 0.0), PointerButton::Primary);
    game.wait_until("the start", |game| tick(game) == Tick(0));
    assert!(!has_finished(&game, "power_plant"));

    for (name, seats) in [("Idle bot 2", &[Seat(1)][..]), ("Everyone", &[])] {
        game.click("View");
        game.click(name);
        assert_eq!(game.app().playing().unwrap().seats(), seats);
    }
    (0..4).for_each(|_| game.click("Faster"));
    game.click("Play");
    game.wait_until("the end", |game| tick(game) == last);

    game.click("Leave replay");
    game.click(&format!("Keep {title}"));
    assert_eq!(files(&sandbox, Kind::Replay)[0].shelf, Shelf::KeptReplays);
    game.click(&format!("Delete {title}"));
    assert_eq!(files(&sandbox, Kind::Replay).len(), 1);
    game.click("Delete for good");
    game.wait_for("No replays yet");
    assert!(files(&sandbox, Kind::Replay).is_empty());
}

#[test]
fn a_loaded_game_earns_no_second_high_score() {
    let sandbox = Sandbox::new();
    let map = sandbox.write("alley.ron", ALLEY);
    let mut game = sandbox.game(Some(&map));
    game.click("Start");
    game.wait_until("the turn", |game| {
        game.0.key_press(Key::ArrowRight);
        let snake = game.app().playing().and_then(|playing| playing.game::<Snake>());
        snake.is_some_and(|snake| snake.state().snakes[0].heading == Heading::East)
    });
    save_as(&mut game, "Early");
    game.click("Resume");
    (0..4).for_each(|_| game.press(Key::Plus));
    game.wait_for("A new record!");
    game.click("Leave match");

    let saves = files(&sandbox, Kind::Save);
    assert_eq!(saves.len(), 1, "a finished match leaves no autosave");
    let mut game = sandbox.game(Some(&saves[0].file));
    game.rect("Menu");
    [Key::P, Key::Plus, Key::Plus, Key::Plus, Key::Plus].into_iter().for_each(|key| game.press(key));
    game.wait_for("already had its place");
    let scores = HighScores::load(&sandbox.home().scores("snake")).unwrap();
    assert_eq!(scores.table(&MapKey::of(&load_map(&map).unwrap())).len(), 1);
}
