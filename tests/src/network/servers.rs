//! Rooms on a dedicated server, through the Internet tab.

use barchan_headless::net::{Config, Server, ServerKind};

use super::*;

fn serve(sandbox: &Sandbox) -> Server {
    Server::start(sandbox.home(), Config::default(), ServerKind::Dedicated).unwrap()
}

fn add_favourite(sandbox: &Sandbox, name: &str) -> Window<App> {
    let mut window = arrive(sandbox, name);
    window.click("Internet");
    window.wait_for("No servers yet");
    window.fill_in("Address of a server", "10.42.0.1");
    window.click("Add");
    window
}

#[test]
fn allies_meet_on_a_favourite_server_mark_the_map_and_the_hosts_role_passes_on() {
    isolated(|| {
        let sandboxes = [(); 3].map(|()| Sandbox::new());
        let _server = serve(&sandboxes[0]);
        let (mut ada, mut bob) = (add_favourite(&sandboxes[1], "Ada"), add_favourite(&sandboxes[2], "Bob"));
        ada.click_each(&["New room", "Open the room", "Choose a map", "The Dry Sea"]);
        ada.click_each(&["Player of seat 2", "Easy bot"]);
        bob.click("Join Ada's game");
        bob.click("Sit in seat 4");
        bob.click_each(&["Team of seat 4", "Team 1"]);
        ada.click_each(&["Team of seat 1", "Team 1"]);
        ada.wait_for("Waiting for Bob");
        start(&mut ada, &mut bob);

        let middle = ada.rect("Battlefield").center();
        ada.0.hover_at(middle);
        ada.press(egui::Key::M);
        bob.wait_for("Mark by Ada");
        insist(&mut ada, "Leave the room");
        bob.wait_for("Bob is now the host");
        play_on([&mut bob]);
        ada.wait_for("You have a seat as Ada");
        ada.wait_for("1 of 2 players");
    });
}

#[test]
fn a_changed_key_is_explained_and_can_be_forgotten() {
    isolated(|| {
        let sandboxes = [(); 3].map(|()| Sandbox::new());
        let (server, mut ada) = (serve(&sandboxes[0]), add_favourite(&sandboxes[2], "Ada"));
        ada.click_each(&["New room", "Open the room", "Leave the room"]);
        drop(server);
        let _other = serve(&sandboxes[1]);
        ada.click("Key changed…");
        ada.wait_for("someone else is answering");
        ada.click_each(&["Forget the old key", "New room", "Open the room"]);
        ada.wait_for("Red Crater");
    });
}

#[test]
fn the_options_give_the_name_the_port_and_the_list_of_servers() {
    isolated(|| {
        let (host, guest) = (Sandbox::new(), Sandbox::new());
        let list = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
        guest.choose(&format!(r#"server_list: "http://{}/""#, list.local_addr().unwrap()));
        std::thread::spawn(move || {
            use std::io::{BufRead, BufReader, Write};
            for mut stream in list.incoming().flatten() {
                BufReader::new(&stream).lines().map_while(Result::ok).find(String::is_empty);
                drop(stream.write_all(b"HTTP/1.0 200 OK\r\n\r\n10.42.0.1:4321\n"));
            }
        });
        host.choose(r#"name: "Ada", port: 4321"#);
        let (mut ada, mut bob) = (host.game(None), arrive(&guest, "Bob"));
        ada.new_game("Multiplayer");
        ada.click_each(&["Host a game", "Open the room"]);
        bob.click_each(&["Internet", "Join Ada's game"]);
        ada.wait_for("Bob");
    });
}
