use std::{sync::Arc, time::Duration};

use barchan_headless::options::Within;

use super::*;
use crate::senses::Speakers;

const MOMENT: Duration = Duration::from_millis(500);
const AUDIBLE: f32 = 0.002;

fn with_speakers() -> (Sandbox, Arc<Speakers>) {
    let (mut sandbox, speakers) = (Sandbox::new(), Speakers::new(&["Desk", "Headset"]));
    sandbox.outputs = Some(speakers.clone());
    (sandbox, speakers)
}

fn wait_to_hear(window: &mut Window<App>, speakers: &Speakers, name: &str, is_heard: bool) {
    window.wait_until(&format!("{name} to be heard: {is_heard}"), |_| {
        (speakers.peak(name, MOMENT) > AUDIBLE) == is_heard
    });
}

#[test]
fn each_slider_sets_its_own_volume_and_the_music_follows_at_once() {
    let (sandbox, speakers) = with_speakers();
    let mut window = at_page(&sandbox, "Audio");
    for (name, share) in [("Effects", 0.0), ("Voices", 0.5), ("Interface", 0.0)] {
        window.slide(name, share);
    }
    let now = options(&window);
    assert_eq!([now.effects_volume, now.voice_volume, now.interface_volume], [0, 50, 0].map(Within::nearest));
    for name in ["Music", "Overall volume"] {
        wait_to_hear(&mut window, &speakers, "Desk", true);
        window.slide(name, 0.0);
        speakers.peak("Desk", MOMENT);
        assert!(speakers.peak("Desk", 4 * MOMENT) < AUDIBLE / 10.0, "{name}");
        window.slide(name, 1.0);
    }
}

#[test]
fn sound_moves_to_the_chosen_output_and_back_when_that_is_pulled_out() {
    let (sandbox, speakers) = with_speakers();
    let mut window = at_page(&sandbox, "Audio");
    window.click_each(&["Output", "Headset"]);
    wait_to_hear(&mut window, &speakers, "Headset", true);
    speakers.unplug("Headset");
    wait_to_hear(&mut window, &speakers, "Desk", true);
    window.click_each(&["Video", "Audio"]);
    window.wait_for("Not connected: Headset");

    speakers.unplug("Desk");
    window.wait_for("plays in silence");
    window.click("Back");
    window.new_game("Snake");
    window.click("Start");
    window.wait_until("the match", |window| {
        window.app().playing().and_then(|it| it.tick()).is_some_and(|it| it.0 > 2)
    });
}

#[test]
fn the_jukebox_plays_a_chosen_piece_the_next_or_nothing() {
    let (sandbox, speakers) = with_speakers();
    let mut window = at_page(&sandbox, "Audio");
    window.reveal("Glass Storm");
    window.click("Glass Storm");
    assert!(window.shows("Playing: Glass Storm"));
    window.click("Next");
    assert!(window.shows("Playing: Ion Wake"));
    wait_to_hear(&mut window, &speakers, "Desk", true);
    window.click("Stop");
    speakers.peak("Desk", 4 * MOMENT);
    assert!(window.shows("No music is playing") && speakers.peak("Desk", 4 * MOMENT) < AUDIBLE);
    window.click("Next");
    wait_to_hear(&mut window, &speakers, "Desk", true);
}
