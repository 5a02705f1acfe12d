//! A player hosts, and others join.

use barchan_headless::store::Content;
use barchan_shared::{
    content::map::Seat,
    games::gomoku::Gomoku,
    sim::{Ruleset, Tick},
};
use egui::{Key, Modifiers};

use super::*;

fn host(sandbox: &Sandbox, name: &str) -> Window<App> {
    let mut window = arrive(sandbox, name);
    window.click_each(&["Host a game", "Open the room"]);
    window.wait_for("Others can join at 10.42.0.1:42000");
    window.wait_for("Red Crater");
    window
}

fn join(sandbox: &Sandbox, name: &str, room: &str) -> Window<App> {
    let mut window = arrive(sandbox, name);
    window.click(&format!("Join {room}'s game"));
    window.wait_for("Leave the room");
    window
}

fn sockets() -> usize {
    std::fs::read_to_string("/proc/net/udp").unwrap().lines().count() - 1
}

#[test]
fn two_players_find_each_other_chat_play_to_the_end_and_are_back_in_the_lobby() {
    isolated(|| {
        let (adas, bobs) = (Sandbox::new(), Sandbox::new());
        let mut bob = bobs.game(None);
        bob.wait_for("New game");
        assert_eq!(sockets(), 0);
        bob.new_game("Multiplayer");
        bob.wait_for("firewall");
        let mut ada = arrive(&adas, "Ada");
        ada.click("Host a game");
        ada.fill_in("Password", "sesame");
        ada.click("Open the room");
        ada.wait_for("Red Crater");

        bob.fill_in("Your name", "Bob");
        bob.click("Join Ada's game");
        bob.wait_for("needs a password");
        enter(&mut bob, "open up");
        bob.wait_for("password is wrong");
        enter(&mut bob, "sesame");
        bob.click_each(&["House of seat 2", "Vesper"]);
        bob.click("Chat");
        enter(&mut bob, "good luck");
        ["Bob: good luck", "Vesper", "Waiting for Bob to get ready", " ms"]
            .into_iter()
            .for_each(|text| ada.wait_for(text));
        start(&mut ada, &mut bob);
        assert_eq!(bob.app().playing().unwrap().seats(), [Seat(1)]);

        ada.0.key_press_modifiers(Modifiers::SHIFT, Key::Enter);
        enter(&mut ada, "a secret");
        ada.wait_for("Ada (team): a secret");
        ada.press(Key::Enter);
        enter(&mut ada, "pause please");
        bob.wait_for("Ada: pause please");
        assert!(!bob.shows("a secret") && !bob.shows("Paused by"));
        bob.press(Key::P);
        ada.wait_for("Paused by Bob");
        ada.click_each(&["Menu", "Go on", "Players and options"]);
        ada.click_each(&["Speed", "200%"]);
        bob.wait_for("Speed 200%");
        ada.click_each(&["Back", "Resume"]);

        insist(&mut bob, "Surrender");
        ada.wait_for("Victory");
        bob.wait_for("Defeat");
        for window in [&mut ada, &mut bob] {
            window.click("Back to the lobby");
            window.wait_for("The match is over. Winner: Ada");
        }
        start(&mut ada, &mut bob);
        insist(&mut ada, "End the match");
        bob.wait_until("the lobby", |window| {
            window.app().playing().is_none() && window.shows("Ada has ended the match")
        });
        ada.click("Kick Bob");
        bob.wait_for("removed you");
    });
}

#[test]
fn a_player_who_quits_rejoins_after_a_restart_and_hosts_again_when_the_host_is_gone() {
    isolated(|| {
        let (adas, bobs) = (Sandbox::new(), Sandbox::new());
        let (mut ada, mut bob) = (host(&adas, "Ada"), join(&bobs, "Bob", "Ada"));
        start(&mut ada, &mut bob);
        drop(bob);
        ada.wait_for("Bob has left");
        play_on([&mut ada]);
        let mut bob = bobs.game(None);
        bob.click_each(&["New game", "Multiplayer", "Rejoin"]);
        play_on([&mut bob, &mut ada]);
        assert_eq!(bob.app().playing().unwrap().seats(), [Seat(1)]);

        let reached: Tick = tick(&bob).unwrap();
        drop(ada);
        bob.click_each(&["Host it from here", "Open the room"]);
        bob.wait_for("Open (was Ada)");
        let mut ada = join(&adas, "Ada", "Bob");
        ada.click("Ready");
        bob.click("Start");
        ada.wait_until("the match", |window| tick(window).is_some());
        assert!(tick(&ada) >= Some(reached));
        play_on([&mut ada, &mut bob]);
        assert_eq!([&ada, &bob].map(|window| window.app().playing().unwrap().seats()[0]), [Seat(0), Seat(1)]);

        drop((ada, bob));
        let mut alone = bobs.game(None);
        alone.click("Continue");
        alone.rect("Battlefield");
        assert_eq!(alone.app().playing().unwrap().seats(), [Seat(1)]);
    });
}

#[test]
fn a_guest_keeps_the_hosts_map_a_spectator_joins_late_and_a_save_is_resumed() {
    isolated(|| {
        let (adas, bobs, cyds) = (Sandbox::new(), Sandbox::new(), Sandbox::new());
        let mut map = Content::built_in().map("maps/gomoku/cube_07.ron").unwrap();
        map.about.title = "Ada's Cube".to_owned();
        adas.write("maps/gomoku/own.ron", map.to_ron());
        let (mut ada, mut bob) = (host(&adas, "Ada"), join(&bobs, "Bob", "Ada"));
        ada.click_each(&["Choose a map", "GoMoku3D"]);
        ada.fill_in("Search maps", "ada");
        ada.click("Ada's Cube");
        ada.wait_until("the new map", |window| !window.shows("Red Crater"));
        bob.click("Keep this map");
        assert_eq!(std::fs::read_dir(bobs.home().maps("gomoku")).unwrap().count(), 1);
        start(&mut ada, &mut bob);

        let moves = |window: &Window<App>| {
            window.app().playing().and_then(|it| it.game::<Gomoku>()).map(|it| it.state().moves.len())
        };
        ada.press(Key::ArrowLeft);
        ada.press(Key::Space);
        let mut cyd = arrive(&cyds, "Cyd");
        cyd.fill_in("Address", " 10.42.0.1 ");
        cyd.click("Join by address");
        cyd.wait_until("the first move", |window| moves(window) == Some(1));
        assert_eq!(cyd.app().playing().unwrap().seats(), []);

        ada.click_each(&["Menu", "Save"]);
        enter(&mut ada, "Ours");
        ada.wait_for("“Ours”");
        ada.click_each(&["End the match", "End the match", "Resume a save"]);
        ada.click("Load Ours");
        ada.wait_for("Goes on from");
        bob.wait_for("Goes on from");
        start(&mut ada, &mut bob);
        assert_eq!(moves(&bob), Some(1));
    });
}

#[test]
fn a_port_in_use_a_full_room_and_a_silent_address_each_get_their_own_message() {
    isolated(|| {
        let sandboxes = [(); 3].map(|()| Sandbox::new());
        let (mut ada, _bob) = (host(&sandboxes[0], "Ada"), join(&sandboxes[1], "Bob", "Ada"));
        ada.reveal("Allow spectators");
        ada.click("Allow spectators");
        let mut cyd = arrive(&sandboxes[2], "Cyd");
        cyd.click_each(&["Host a game", "Open the room"]);
        cyd.wait_for("Port 42000 is in use");
        cyd.click("Back");
        for (address, message) in
            [("localhost", "room is full"), ("10.42.0.1:9", "firewall or router"), ("a b", "no address")]
        {
            cyd.fill_in("Address", address);
            cyd.click("Join by address");
            cyd.wait_for(message);
            cyd.click("OK");
        }
    });
}

#[test]
fn the_network_screens_fit_in_german_and_ukrainian() {
    use barchan_headless::options::Language;

    use crate::layout::{Tour, speaking};
    isolated(|| {
        for language in [Language::German, Language::Ukrainian] {
            let sandbox = speaking(language);
            let mut tour = Tour::of(sandbox.game(None));
            tour.visit(&["new-game", "multiplayer", "net-internet", "net-lan", "net-host", "net-open-room"]);
            tour.visit(&["net-choose-map", "back", "start", "menu", "net-people"]);
            tour.finish();
        }
    });
}
