//! What the options, the cursors and the music do in a match.

use std::time::Duration;

use barchan::ui::theme;
use barchan_shared::sim::TeamColour;
use egui::Color32;

use super::*;
use crate::senses::{Speakers, corners};

fn painted(field: &mut Field, colour: Color32) -> usize {
    field.window.0.run_steps(2);
    corners(field.window.0.output()).filter(|&it| it == colour).count() / 4
}

impl Field {
    fn change(&mut self, clicks: &[&str]) {
        self.window.click_each(&["Menu", "Options"]);
        self.window.click_each(clicks);
        self.window.click_each(&["Back", "Resume"]);
    }

    fn tick(&self) -> u32 {
        seen(&self.window).now().0
    }
}

#[test]
fn health_bars_show_on_what_the_option_says_and_in_its_palette() {
    let mut field = Plan::new().put("tank", (5, 5), 0, 80).own("tank", &[(7, 5)]).play();
    assert_eq!(painted(&mut field, theme::GOOD), 1);
    field.change(&["Game", "Health bars", "On what is selected"]);
    assert_eq!(painted(&mut field, theme::GOOD), 0);
    field.change(&["Game", "Health bars", "Always"]);
    assert_eq!(painted(&mut field, theme::GOOD), 4);

    let red = theme::rgb(TeamColour(1).rgb());
    let enemies = painted(&mut field, red);
    field.change(&["Game", "Colour-blind palette"]);
    assert_eq!((painted(&mut field, theme::GOOD), painted(&mut field, theme::friendly())), (0, 4));
    assert_eq!((painted(&mut field, red), painted(&mut field, theme::team(TeamColour(1)))), (0, enemies));
    assert!(enemies > 0);
}

#[test]
fn a_match_runs_at_the_chosen_speed_and_follows_a_change() {
    let mut field = Plan::new().choosing("speed_percent: 200").play();
    field.window.wait_for("Speed 200%");
    field.change(&["Game", "Game speed", "75%"]);
    field.window.wait_for("Speed 75%");
}

#[test]
fn a_rebound_key_and_another_layout_give_their_orders_and_the_old_keys_do_not() {
    let is_holding = |field: &mut Field, key| {
        field.click((5, 5));
        field.window.press(key);
        field.let_orders_land();
        units(&seen(&field.window), "tank")[0].task == Task::Hold
    };
    let mut field = Plan::new().own("tank", &[(5, 5)]).choosing(r#"keys: {"hold": ["J"]}"#).play();
    assert!(!is_holding(&mut field, Key::H) && is_holding(&mut field, Key::J));
    field.change(&["Controls", "Layout", "Left-handed"]);
    assert!(
        is_holding(&mut field, Key::S) && !is_holding(&mut field, Key::K) && is_holding(&mut field, Key::H)
    );
}

#[test]
fn the_cursor_shows_what_a_click_would_do() {
    let mut field = Plan::new().own("harvester", &[(5, 5)]).play();
    let cursor_at = |field: &mut Field, cell| {
        field.point_at(cell);
        field.window.0.run_steps(2);
        field.window.0.output().platform_output.cursor_image.clone().unwrap().rgba
    };
    let arrow = cursor_at(&mut field, (9, 5));
    field.click((5, 5));
    let (going, digging) = (cursor_at(&mut field, (9, 5)), cursor_at(&mut field, (9, 11)));
    assert!(arrow != going && going != digging && digging != arrow);
}

#[test]
fn lower_detail_draws_less_of_the_same_field() {
    let [low, high] = ["Low", "High"].map(|detail| {
        let mut field =
            Plan::new().put("refinery", (5, 5), 0, 20).choosing(&format!("detail: {detail}")).play();
        field.until("smoke to rise", |seen| seen.now().0 > 14);
        field.window.0.step();
        corners(field.window.0.output()).count()
    });
    assert!(low < high, "{low} {high}");
}

#[test]
fn a_battle_of_200_units_turns_the_music_from_calm_and_does_not_clip() {
    const KINDS: [&str; 10] = [
        "tank",
        "rifleman",
        "launcher",
        "heavy_tank",
        "flamer",
        "buggy",
        "bombard",
        "rocketeer",
        "resonator",
        "lancer",
    ];
    let (mut plan, speakers) = (Plan::sized(Size::new(22, 13)), Speakers::new(&["Desk"]));
    for index in 0..200 {
        let (x, y) = (index / 10, index % 10);
        plan = plan.put(KINDS[y as usize], (x + 1, y + 2), u8::from(x >= 10), 100);
    }
    plan.sandbox.outputs = Some(speakers.clone());
    let mut field = plan.set_up();
    let track = |field: &Field| field.window.app().kit().audio.playing_track().unwrap_or_default().to_owned();
    let (calm, bank) =
        (track(&field), barchan_headless::store::Content::built_in().sound_bank("strategy").unwrap());
    field.start();
    let (mut recorded, mut peak) = (0, 0.0_f32);
    while recorded < 160 {
        let ticks = field.tick() - std::mem::replace(&mut recorded, field.tick());
        peak = peak.max(speakers.peak("Desk", Duration::from_millis(50) * ticks));
        std::thread::sleep(Duration::from_millis(10));
        field.window.0.step();
    }
    assert!(seen(&field.window).units().count() < 170, "they have hardly fought");
    assert!((0.2..1.0).contains(&peak), "{peak}");
    assert!(
        bank.playlists["calm"].tracks.contains(&calm)
            && bank.playlists["battle"].tracks.contains(&track(&field))
    );
}
