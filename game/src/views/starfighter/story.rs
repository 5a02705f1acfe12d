//! Cut scenes, captions, the alarm before a boss, and the words at a level's start and end.

use std::f32::consts::TAU;

use barchan_shared::{
    content::map::mission::Deed,
    games::starfighter::{Phase, SKIPPABLE_AFTER_TICKS, Status, TICKS_PER_SECOND, ticks_in},
};
use egui::{
    Align, Align2, Color32, FontId, Painter, Rect, Shape, Stroke, TextFormat, Ui, pos2, text::LayoutJob, vec2,
};

use super::{
    Stage, controls,
    lettering::{Lettering, describe},
};
use crate::{
    play::player_name,
    t, text,
    ui::{theme, widgets},
};

const NOTICE_SECONDS: f32 = 3.0;
const FADE_SECONDS: f32 = 0.4;
const LETTERS_PER_SECOND: f32 = 55.0;
/// For how long the keys are shown.
const HINT_SECONDS: f32 = 6.0;

/// How much shows of something that is `age` into its `length`.
fn presence(age: f32, length: f32) -> f32 {
    (age.min(length - age) / FADE_SECONDS).clamp(0.0, 1.0)
}

fn seconds(ticks: u32, progress: f32) -> f32 {
    (ticks as f32 + progress) / TICKS_PER_SECOND as f32
}

/// The picture and text of the scene that play stands still for. False if there is none.
pub fn cut_scene(ui: &Ui, painter: &Painter, view: Rect, stage: &mut Stage<'_>) -> bool {
    let last_step = stage.state().level.script.len().checked_sub(1).map(|step| step as u16);
    // An ending stays, for the result to be shown over.
    let (step, ticks) = match (stage.state().phase, last_step) {
        (Phase::Scene { step, age }, _) => (step, Some(age)),
        (Phase::Won, Some(step)) => (step, None),
        _ => return false,
    };
    let Deed::Scene { picture, text, seconds: length } = stage.deed(step) else { return false };
    let (length, cell) = (seconds(ticks_in(*length), 0.0), view.height() / 18.0);
    let age = ticks.map_or(length, |ticks| seconds(ticks, stage.progress));
    painter.rect_filled(view, 0, Color32::BLACK);
    let mut shown = painter.clone();
    shown.multiply_opacity(presence(age, if Some(step) == last_step { f32::INFINITY } else { length }));
    if let Some(picture) = stage.kit.picture(&format!("{picture}.jpg")) {
        let share = age / length.max(1.0);
        let zoom = 1.0 + 0.1 * if step % 2 == 0 { share } else { 1.0 - share };
        widgets::cover(
            &shown,
            Rect::from_center_size(view.center(), view.size() * zoom),
            &picture,
            Color32::WHITE,
        );
    }
    shown.rect_filled(view.with_min_y(view.bottom() - 3.0 * cell), 0, theme::SCRIM);

    // The whole text is laid out from the start, so that it does not move as its letters appear.
    let (words, mut job) = (text::known(text), LayoutJob { halign: Align::Center, ..Default::default() });
    let typed =
        words.char_indices().nth((age * LETTERS_PER_SECOND) as usize).map_or(words.len(), |(at, _)| at);
    for (part, colour) in [(&words[..typed], theme::TEXT), (&words[typed..], Color32::TRANSPARENT)] {
        job.append(
            part,
            0.0,
            TextFormat::simple(FontId::proportional((cell * 0.66).round().max(1.0)), colour),
        );
    }
    job.wrap.max_width = view.width() * 0.72;
    let galley = shown.layout_job(job);
    let top = (view.bottom() - 1.6 * cell - galley.size().y / 2.0)
        .min(view.bottom() - 0.6 * cell - galley.size().y);
    shown.galley(pos2(view.center().x, top), galley, theme::TEXT);
    describe(ui, view, "scene", &words);
    if ticks >= Some(SKIPPABLE_AFTER_TICKS) && !stage.commanded_seats().is_empty() {
        let hint = t!("starfighter-skip", key = controls::fire_key(ui.ctx()));
        let lettering = Lettering { size: cell * 0.38, colour: theme::FAINT_TEXT };
        lettering.paint(painter, view.left_bottom() + vec2(0.4, -0.3) * cell, Align2::LEFT_BOTTOM, &hint);
    }
    true
}

/// `flown` is how long this window has shown the ships in flight.
pub fn notices(ui: &Ui, painter: &Painter, view: Rect, stage: &Stage<'_>, flown: f32) {
    let (state, cell) = (stage.state(), view.height() / 18.0);
    let say = |row: f32, size: f32, colour: Color32, words: &str| {
        let at = pos2(view.center().x, view.top() + row * cell);
        let rect = Lettering { size: size * cell, colour }.paint(painter, at, Align2::CENTER_CENTER, words);
        describe(ui, rect, ("notice", words), words);
    };
    if let Some((step, ticks)) =
        state.notice.filter(|&(_, ticks)| seconds(ticks.into(), 0.0) < NOTICE_SECONDS)
    {
        let age = seconds(ticks.into(), stage.progress);
        match stage.deed(step) {
            Deed::Caption(text) => {
                say(4.6, 0.95, theme::TEXT.gamma_multiply(presence(age, NOTICE_SECONDS)), &text::known(text))
            }
            _ => {
                let opacity = presence(age, NOTICE_SECONDS) * (0.75 + 0.25 * (age * 1.5 * TAU).cos());
                hazard_band(painter, view, age, opacity);
                say(5.5, 1.5, Color32::WHITE.gamma_multiply(opacity), &t!("starfighter-warning"));
            }
        }
    }
    let is_gone = |status| status != Status::Flying;
    match state.phase {
        Phase::Leaving { .. } | Phase::Won => {
            say(7.0, 1.5, theme::GOOD, &t!("starfighter-cleared"));
            let spares: u32 =
                state.ships.iter().filter(|it| it.lives > 0).map(|it| u32::from(it.lives + it.bombs)).sum();
            say(
                8.7,
                0.6,
                theme::TEXT,
                &t!("starfighter-bonus", points = spares * stage.game().rules().ship.spare_points),
            );
        }
        _ if state.ships.iter().all(|ship| is_gone(ship.status) && ship.lives == 0) => {
            say(7.0, 1.5, theme::BAD, &t!("starfighter-game-over"));
        }
        _ if flown < HINT_SECONDS => {
            let (seats, colour) =
                (stage.commanded_seats(), theme::TEXT.gamma_multiply(presence(flown, HINT_SECONDS)));
            for (person, &seat) in seats.iter().enumerate().take(controls::MOST_PEOPLE) {
                let keys = controls::summary(ui.ctx(), person);
                let line = t!("starfighter-keys-of", name = player_name(stage.setup(), seat), keys = &keys);
                say(13.6 + 0.8 * person as f32, 0.48, colour, if seats.len() > 1 { &line } else { &keys });
            }
        }
        _ => {}
    }
}

/// A red band with stripes that run along its edges.
fn hazard_band(painter: &Painter, view: Rect, age: f32, opacity: f32) {
    let cell = view.height() / 18.0;
    let band = Rect::from_x_y_ranges(view.x_range(), view.top() + 4.0 * cell..=view.top() + 7.0 * cell);
    painter.rect_filled(band, 0, Color32::from_rgb(120, 8, 12).gamma_multiply(0.55 * opacity));
    for (top, way) in [(band.top(), 1.0), (band.bottom() - 0.4 * cell, -1.0)] {
        for stripe in -2..34 {
            let corner = pos2(view.left() + (stripe as f32 + (age * 2.0 * way).rem_euclid(1.0)) * cell, top);
            let corners =
                [(0.3, 0.0), (0.8, 0.0), (0.5, 0.4), (0.0, 0.4)].map(|(x, y)| corner + vec2(x, y) * cell);
            painter.add(Shape::convex_polygon(
                corners.into(),
                theme::BAD.gamma_multiply(opacity),
                Stroke::NONE,
            ));
        }
    }
}
