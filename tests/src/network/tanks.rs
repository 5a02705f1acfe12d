//! Tank War in co-op.

use barchan_shared::{content::map::Seat, math::Heading};
use egui::Key;

use super::*;
use crate::tanks::{fire_until, state, two_more_levels, wait_for_go};

#[test]
fn two_players_clear_a_level_and_the_host_takes_both_on_to_the_next() {
    isolated(|| {
        let (adas, bobs) = (Sandbox::new(), Sandbox::new());
        let mut ada = adas.game_in_project(&two_more_levels(&adas));
        ada.click("Back");
        ada.new_game("Multiplayer");
        ada.fill_in("Your name", "Ada");
        ada.click_each(&["Host a game", "Open the room", "Choose a map", "Tank War"]);
        ada.fill_in("Search maps", "Extra");
        ada.click("Extra Lane");
        ada.rect("Tank of seat 1");
        let mut bob = arrive(&bobs, "Bob");
        bob.click("Join Ada's game");
        bob.wait_for("Extra Lane");
        start(&mut ada, &mut bob);
        wait_for_go(&mut bob);
        bob.0.key_down(Key::ArrowRight);
        bob.0.step();
        ada.wait_until("Bob's turn", |ada| {
            state(ada).unwrap().tank_of(Seat(1)).unwrap().heading == Heading::East
        });

        fire_until(&mut ada, "Level cleared");
        ada.click("Next level");
        ada.wait_for("Last Lane");
        bob.click("Back to the lobby");
        bob.wait_for("Last Lane");
        start(&mut ada, &mut bob);
        let scores: Vec<_> = state(&bob).unwrap().crews.iter().map(|crew| crew.score).collect();
        assert_eq!(scores, [55, 0]);
    });
}
