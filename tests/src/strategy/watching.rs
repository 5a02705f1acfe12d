//! The side panel of a spectator, and of a replay.

use egui_kittest::kittest::Queryable;

use super::{Field, Plan};
use crate::driver::Sandbox;

fn set_up() -> Field {
    Plan::new().own("tank", &[(3, 8), (4, 8)]).own("worker", &[(5, 8)]).own("power_plant", &[(2, 2)]).set_up()
}

fn assert_both_seats_show(field: &mut Field) {
    field.window.wait_for("Harvested 0");
    let rules = super::seen(&field.window).rules;
    let army = format!("Army 2, worth {}", 2 * rules[rules.unit_named("tank").unwrap()].cost);
    let power = format!(" / {}", rules[rules.building_named("power_plant").unwrap()].power);
    for figure in ["20000 credits", &army, &power, "Idle bot 2", "Army 0, worth 0", "Kills 0 · lost 0"] {
        assert!(field.window.shows(figure), "{figure}: {:?}", field.window.texts());
    }
    assert!(!field.window.shows("Wind plant"));
}

#[test]
fn a_spectator_sees_every_seat_s_figures() {
    let mut field = set_up();
    field.window.click("Player of seat 1");
    field.window.click("Idle bot");
    field.start();
    assert_both_seats_show(&mut field);
}

#[test]
fn a_replay_shows_every_seat_s_figures_and_the_match_itself_does_not() {
    let mut field = set_up();
    field.start();
    field.until("a few seconds", |seen| seen.now().0 > 110);
    assert!(!field.window.shows("Harvested"));
    for button in ["Menu", "Leave match", "Leave match", "Back", "Replays", "Watch Yard"] {
        field.window.click(button);
    }
    assert_both_seats_show(&mut field);
}

#[test]
fn four_seats_fit_a_spectator_s_sidebar() {
    let sandbox = Sandbox::new();
    let mut game = sandbox.game(None);
    for button in ["New game", "Skirmish", "The Dry Sea", "Player of seat 1", "Idle bot", "Start"] {
        game.click(button);
    }
    let bottom = game.rect("Battlefield").bottom();
    let last_lines: Vec<_> = game.0.query_all_by_label("Score 0").map(|it| it.rect().bottom()).collect();
    assert!(last_lines.len() == 4 && last_lines.iter().all(|&it| it < bottom), "{last_lines:?}");
}
