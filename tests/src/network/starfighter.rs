//! Final Starfighter in co-op.

use barchan_shared::games::starfighter::Keys;
use egui::Key;

use super::*;
use crate::starfighter::state;

#[test]
fn two_players_fly_a_level_together_each_with_the_first_set_of_keys() {
    isolated(|| {
        let (adas, bobs) = (Sandbox::new(), Sandbox::new());
        let mut ada = arrive(&adas, "Ada");
        ada.click_each(&[
            "Host a game",
            "Open the room",
            "Choose a map",
            "Final Starfighter",
            "The Deep Mine",
        ]);
        ada.wait_for("Weapon of seat 1");
        let mut bob = arrive(&bobs, "Bob");
        bob.click("Join Ada's game");
        bob.wait_for("The Deep Mine");
        start(&mut ada, &mut bob);

        [Key::ArrowDown, Key::Space].into_iter().for_each(|key| bob.0.key_down(key));
        bob.0.run_steps(4);
        ada.wait_until("Bob's keys", |ada| {
            state(ada).unwrap().ships.iter().map(|ship| ship.held).eq([Keys::NONE, Keys::DOWN | Keys::FIRE])
        });
        ada.wait_for("Bob: score");
    });
}
