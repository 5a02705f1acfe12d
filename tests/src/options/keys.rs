use barchan::keys::{PadButton, PadInput, Pads};
use barchan_shared::{
    games::snake::{Heading, Snake},
    sim::Ruleset,
};

use super::*;
use crate::snake::ALLEY;

fn heading(window: &Window<App>) -> Option<Heading> {
    Some(window.app().playing()?.game::<Snake>()?.state().snakes[0].heading)
}

#[test]
fn a_key_that_has_two_meanings_is_shown_on_both_and_escape_cancels_a_rebinding() {
    let sandbox = Sandbox::new();
    let mut window = at_page(&sandbox, "Controls");
    window.click("Pause: P");
    window.press(Key::Escape);
    assert!(options(&window).keys.is_empty() && window.shows("Pause: P"));

    window.click("Pause: P");
    window.press(Key::H);
    assert!(window.shows("One key has two meanings") && window.shows("H also means: Hold position"));
    window.click("Children of the Wüstenplanet");
    assert!(window.shows("H also means: Pause"));
    window.reveal("Remove the last key of Hold position");
    window.click("Remove the last key of Hold position");
    assert!(!window.shows("two meanings") && file(&sandbox).contains(r#""hold": []"#));
}

#[test]
fn a_gamepad_works_the_menus_steers_and_can_be_rebound() {
    let sandbox = Sandbox::new();
    let mut window = sandbox.game(None);
    let pad = Pads::install(&window.0.ctx);
    let tap = |window: &mut Window<App>, pad: &std::sync::mpsc::Sender<_>, input| {
        [true, false]
            .into_iter()
            .for_each(|is_down| pad.send((PadButton { pad: 0, input }, is_down)).unwrap());
        window.0.run_steps(3);
    };
    [PadInput::Down, PadInput::South].into_iter().for_each(|input| tap(&mut window, &pad, input));
    assert!(window.shows("Skirmish"));
    window.click_each(&["Options", "Controls", "Add a key for Pause"]);
    tap(&mut window, &pad, PadInput::North);
    assert!(window.shows("Pause: Pad 1 Y") && file(&sandbox).contains("Pad1North"));

    let mut window = sandbox.game(Some(&sandbox.write("alley.ron", ALLEY)));
    let pad = Pads::install(&window.0.ctx);
    window.click("Start");
    window.wait_until("the turn", |window| {
        [true, false]
            .into_iter()
            .for_each(|is_down| pad.send((PadButton { pad: 0, input: PadInput::Right }, is_down)).unwrap());
        heading(window) == Some(Heading::East)
    });
    tap(&mut window, &pad, PadInput::Start);
    assert!(window.shows("Resume"));
}
