//! Several windows that play each other, on a network that the test makes.

mod lan;
mod namespace;
mod servers;

use barchan::App;
use barchan_shared::sim::Tick;

use self::namespace::isolated;
use crate::driver::{Sandbox, Window};

/// A player at the list of games.
fn arrive(sandbox: &Sandbox, name: &str) -> Window<App> {
    let mut window = sandbox.game(None);
    window.new_game("Multiplayer");
    window.fill_in("Your name", name);
    window
}

fn tick(window: &Window<App>) -> Option<Tick> {
    window.app().playing()?.tick()
}

/// Returns once the match runs in every window.
fn play_on<const N: usize>(mut windows: [&mut Window<App>; N]) {
    windows.iter_mut().for_each(|window| window.wait_until("the match", |window| tick(window).is_some()));
    for window in windows {
        let before = tick(window).unwrap().0;
        window.wait_until("more ticks", |window| tick(window).is_some_and(|now| now.0 > before + 4));
    }
}

fn start(host: &mut Window<App>, guest: &mut Window<App>) {
    guest.click("Ready");
    host.click("Start");
    play_on([host, guest]);
}

/// Types into the field that has the focus, and presses Enter.
fn enter(window: &mut Window<App>, text: &str) {
    window.0.run_steps(3);
    window.0.event(egui::Event::Text(text.to_owned()));
    window.0.run_steps(2);
    window.press(egui::Key::Enter);
}

/// Clicks an entry of the match's menu, and then again to confirm it.
fn insist(window: &mut Window<App>, entry: &str) {
    window.click_each(&["Menu", entry, entry]);
}
