//! Words over the field: the countdown, what has just happened, and whose snake is whose.

use std::f32::consts::TAU;

use barchan_shared::{
    games::snake::{Mode, Phase, Serpent},
    sim::{End, Outcome},
};
use egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Stroke, StrokeKind, Vec2, pos2, vec2};

use super::{Stage, body::Body, field::WARNING_STEPS, keys};
use crate::{draw::Camera, play::player_name, t, text, ui::theme};

const GO_SECONDS: f32 = 0.5;
/// How long after the start the people's snakes keep their names in versus.
const TAG_SECONDS: f32 = 2.5;
const POP_SECONDS: f32 = 0.15;
const HEADLINE_SIZE: f32 = 52.0;
const DETAIL_SIZE: f32 = 20.0;

struct Message {
    headline: String,
    detail: Option<String>,
    colour: Color32,
}

pub fn draw(painter: &Painter, stage: &Stage<'_>, camera: &Camera, now: f32, went_at: Option<f32>) {
    let state = stage.state();
    // After a load or a seek, the snakes may be moving with no "go" seen.
    let unseen = if state.phase == Phase::Moving { now } else { 0.0 };
    let running_seconds = went_at.map_or(unseen, |since| now - since);
    let is_counting = matches!(state.phase, Phase::Ready | Phase::Countdown(_));
    let keeps_tags = state.mode == Mode::Versus && state.phase == Phase::Moving;
    // A dialog would cut a banner in two.
    if let Some(message) = message(stage, running_seconds).filter(|_| stage.takes_input) {
        let age = if state.phase == Phase::Moving { running_seconds } else { stage.beat_seconds(now) };
        banner(painter, clear_place(stage, camera), &message, age);
    }
    for snake in state.living() {
        let is_own = stage.is_own(snake.seat);
        if is_counting || (keeps_tags && is_own && running_seconds < TAG_SECONDS) {
            let mut fading = painter.clone();
            fading.multiply_opacity((TAG_SECONDS - running_seconds).clamp(0.0, 1.0));
            tag(&fading, stage, camera, snake, now);
        }
    }
    let is_about_to_close = stage.game().open_in(1 + 2 * WARNING_STEPS) != state.bounds;
    if state.phase == Phase::Moving && is_about_to_close && stage.game().open_in(0) == state.bounds {
        let at = camera.viewport.center_top() + vec2(0.0, 70.0);
        outlined(painter, at, &t!("snake-border-warning"), 30.0, theme::WARNING);
    }
}

fn message(stage: &Stage<'_>, running_seconds: f32) -> Option<Message> {
    let state = stage.state();
    let level = || (state.mode == Mode::Classic).then(|| t!("snake-level", level = state.level));
    let (headline, detail, colour) = match &state.phase {
        Phase::Countdown(count) => (count.to_string(), level(), theme::TEXT),
        Phase::Moving if running_seconds < GO_SECONDS => (t!("snake-go"), None, theme::GOOD),
        Phase::Ready | Phase::Moving => return None,
        Phase::Crashed => {
            let lives = state.snakes.first()?.lives;
            (t!("snake-crashed"), Some(t!("snake-lives-left", lives = lives)), theme::BAD)
        }
        Phase::Cleared => {
            let next = t!("snake-next-level", level = state.level + 1);
            (t!("snake-cleared", level = state.level), Some(next), theme::GOOD)
        }
        Phase::Over(outcome) => return Some(ending(stage, outcome)),
    };
    Some(Message { headline, detail, colour })
}

fn ending(stage: &Stage<'_>, outcome: &Outcome) -> Message {
    let (headline, detail, colour) = match (outcome.end, stage.state().mode) {
        (End::Defeat, _) => (t!("snake-game-over"), None, theme::BAD),
        (End::Draw, _) => (text::name_of("verdict", "draw"), None, theme::TEXT),
        (End::Victory, Mode::Classic) => (t!("snake-victory"), Some(t!("snake-all-cleared")), theme::WARNING),
        (End::Victory, Mode::Versus) => {
            let names: Vec<_> =
                outcome.winners.iter().map(|&seat| player_name(stage.setup(), seat)).collect();
            let winners = t!("snake-winners", count = names.len(), names = names.join(", "));
            if outcome.winners.iter().any(|&seat| stage.is_own(seat)) {
                (t!("snake-victory"), Some(winners), theme::WARNING)
            } else {
                (t!("snake-game-over"), Some(winners), theme::TEXT)
            }
        }
    };
    Message { headline, detail, colour }
}

/// The middle of the view, or else above or below it: wherever no head is near.
fn clear_place(stage: &Stage<'_>, camera: &Camera) -> Pos2 {
    let view = camera.viewport;
    let places = [0.5, 0.22, 0.78].map(|share| pos2(view.center().x, view.top() + view.height() * share));
    let is_clear = |&place: &Pos2| {
        let covered = Rect::from_center_size(place, vec2(460.0, 250.0));
        stage.state().snakes.iter().all(|snake| !covered.contains(camera.to_screen(snake.head().centre())))
    };
    places.into_iter().find(is_clear).unwrap_or(places[0])
}

fn banner(painter: &Painter, at: Pos2, message: &Message, age: f32) {
    let dropping = (1.0 - age / POP_SECONDS).clamp(0.0, 1.0).powi(2) * 16.0;
    outlined(painter, at - vec2(0.0, 12.0 + dropping), &message.headline, HEADLINE_SIZE, message.colour);
    if let Some(detail) = &message.detail {
        outlined(painter, at + vec2(0.0, 34.0), detail, DETAIL_SIZE, theme::TEXT);
    }
}

/// Names a snake. One of this window's gets a ring and its keys as well.
fn tag(painter: &Painter, stage: &Stage<'_>, camera: &Camera, snake: &Serpent, now: f32) {
    let body = Body::of(snake, stage, now);
    let (head, colour) = (camera.to_screen(body.head()), stage.colour(snake.seat));
    if !camera.viewport.contains(head) {
        return;
    }
    let name = player_name(stage.setup(), snake.seat);
    let (words, size, edge) = match keys::name(stage, snake.seat) {
        Some(keys) => {
            let radius = camera.zoom * (1.15 + 0.15 * (now * 2.0 * TAU).sin());
            painter.circle_stroke(head, radius, Stroke::new(2.5, Color32::WHITE));
            (t!("snake-tag", name = name, keys = keys), 18.0, 3.0)
        }
        None => (name, 12.0, 1.0),
    };
    let galley = painter.layout_no_wrap(words, FontId::proportional(size), theme::TEXT);
    let plate = galley.size() + vec2(size, size / 2.0);
    // It stands clear of the way ahead: behind an upright snake, and over a level one.
    let (cell, rise) = (snake.head(), |cells: f32| cells * camera.zoom + plate.y / 2.0);
    let down = match snake.heading.ahead(cell, 1).y - cell.y {
        0 => -rise(1.5),
        south => -south as f32 * rise(2.6),
    };
    let room = camera.viewport.shrink2(plate / 2.0);
    let rect = Rect::from_center_size((head + vec2(0.0, down)).max(room.min).min(room.max), plate);
    painter.rect(rect, 6, theme::NIGHT.gamma_multiply(0.85), Stroke::new(edge, colour), StrokeKind::Outside);
    painter.galley(rect.center() - galley.size() / 2.0, galley, theme::TEXT);
}

/// Text with a dark edge, which reads on any ground and hides little of it.
pub fn outlined(painter: &Painter, middle: Pos2, words: &str, size: f32, colour: Color32) {
    let galley = painter.layout_no_wrap(words.to_owned(), FontId::proportional(size), colour);
    let corner = Align2::CENTER_CENTER.anchor_size(middle, galley.size()).min;
    for step in 0..12 {
        let shift = Vec2::angled(step as f32 / 12.0 * TAU) * (1.0 + size / 20.0);
        painter.galley_with_override_text_color(corner + shift, galley.clone(), theme::NIGHT);
    }
    painter.galley(corner, galley, colour);
}
