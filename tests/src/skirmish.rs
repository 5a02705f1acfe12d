//! A player's way through the strategy game.

use barchan::App;
use barchan_shared::{
    content::map::Seat,
    games::strategy::{SeatView, Strategy, Task},
    math::{Cell, Size},
    sim::Tick,
};
use egui::{Key, PointerButton, vec2};

use crate::driver::{Sandbox, Window, duel_ini};

fn seen(game: &Window<App>) -> SeatView<'_> {
    game.app().playing().unwrap().game::<Strategy>().unwrap().seen_by(Some(Seat(0)))
}

pub fn tick(game: &Window<App>) -> Tick {
    game.app().playing().unwrap().tick().unwrap()
}

pub fn has_finished(game: &Window<App>, name: &str) -> bool {
    let seen = seen(game);
    seen.own_buildings()
        .any(|building| building.is_finished() && seen.rules[building.kind].name.as_str() == name)
}

/// A match against an idle bot, at the highest speed.
pub fn duel(sandbox: &Sandbox) -> Window<App> {
    let mut game = sandbox.game(Some(&sandbox.write("duel.ini", duel_ini())));
    game.click("Player of seat 2");
    game.click("Idle bot");
    game.click("Start");
    game.rect("Battlefield");
    (0..4).for_each(|_| game.press(Key::Plus));
    game
}

#[test]
fn a_player_builds_a_base_trains_a_soldier_and_wins() {
    let sandbox = Sandbox::new();
    let mut game = duel(&sandbox);
    let middle = game.rect("Battlefield").center();
    game.click("Barracks");
    game.click_at(middle, PointerButton::Primary);
    assert_eq!(seen(&game).own_buildings().count(), 1, "barracks need power first");

    game.click("Wind plant");
    game.click_at(middle + vec2(-100.0, -170.0), PointerButton::Primary);
    game.wait_until("the wind plant", |game| has_finished(game, "power_plant"));
    let barracks = middle + vec2(-100.0, 170.0);
    game.press(Key::A);
    game.click_at(barracks, PointerButton::Primary);
    game.wait_until("the barracks", |game| has_finished(game, "barracks"));
    game.click_at(barracks, PointerButton::Primary);
    game.click("Rocketeer");
    game.wait_for("Units 3 /");
    game.wait_for("2370 credits");

    game.shortcut(Key::A);
    game.shortcut(Key::Num1);
    game.click_at(middle + vec2(200.0, -250.0), PointerButton::Primary);
    game.press(Key::Num1);
    game.press(Key::H);
    game.wait_until("both soldiers to hold", |game| {
        seen(game).own_units().filter(|it| it.task == Task::Hold).count() == 2
    });
    game.click("Attack");
    let enemy = game.cell_on("Minimap", 2.0, Size::new(40, 16).rect(), Cell::new(35, 8));
    game.click_at(enemy, PointerButton::Primary);
    game.wait_for("Victory");
    assert!(game.shows("WINNER"));

    game.click("Leave match");
    game.rect("Start");
    assert!(game.app().playing().is_none());
}

#[test]
fn the_menu_pauses_and_surrender_asks_first() {
    let sandbox = Sandbox::new();
    let mut game = duel(&sandbox);
    game.click("Menu");
    game.wait_until("the room to pause", |game| !game.0.ctx.has_requested_repaint());
    let paused_at = tick(&game);
    game.click("Controls");
    game.wait_for("Attack-move");
    game.press(Key::Escape);
    game.click("Surrender");
    game.wait_for("This match will be lost.");
    assert_eq!(tick(&game), paused_at);

    game.click("Surrender");
    game.wait_for("Defeat");
    game.click("Play again");
    game.wait_for("3000 credits");
    assert!(!game.shows("Defeat"));
}

#[test]
fn the_main_menu_leads_to_every_game_and_remembers_the_last_map() {
    let sandbox = Sandbox::new();
    let mut game = sandbox.game(None);
    for (entry, map, description) in [
        ("Snake", "The Cloister", "walled court"),
        ("GoMoku3D", "Cube of 15", "bridge"),
        ("Skirmish", "The Dry Sea", "Barchan"),
    ] {
        game.new_game(entry);
        game.fill_in("Search maps", map);
        game.click(map);
        game.wait_for(description);
        game.click("Back");
    }
    let mut again = sandbox.game(None);
    again.new_game("Skirmish");
    again.rect("Player of seat 4");
}
