//! What is shown over the field: the start and the end, points, and whose tank is whose.

use barchan_shared::{
    games::tanks::Mode,
    sim::{End, Ticks},
};
use egui::{Color32, Painter, Shape, Stroke, Vec2, vec2};

use super::{controls, poses::Pose, scene::Scene};
use crate::{
    play::{outcome_text, player_name},
    t,
    ui::{theme, widgets},
};

const GO_SECONDS: f32 = 0.6;
const WORD_SECONDS: f32 = 0.9;
/// How long after the start the players' tanks keep their names.
const TAG_SECONDS: f32 = 1.0;

pub fn draw(painter: &Painter, scene: &Scene<'_>) {
    let Scene { stage, camera, effects, now, .. } = scene;
    for words in effects.words.iter().filter(|it| now - it.since < WORD_SECONDS) {
        let age = (now - words.since).max(0.0);
        let at =
            camera.viewport.shrink(16.0).clamp(camera.to_screen(words.at + Vec2::UP * (1.5 + 2.0 * age)));
        widgets::outlined(painter, at, &words.text, 18.0, words.colour);
    }
    let is_waiting = stage.state().ready_in > Ticks(0);
    let running_seconds =
        effects.went_at.map_or(if is_waiting { 0.0 } else { f32::INFINITY }, |since| now - since);
    for pose in scene.poses {
        if running_seconds < TAG_SECONDS {
            tag(painter, scene, pose);
        }
        if stage.is_own(pose.tank.seat) && stage.state().field.hides(pose.tank.square()) {
            pointer(painter, scene, pose);
        }
    }
    let banner = match ending(scene) {
        None if is_waiting => Some((t!("tanks-get-ready"), theme::TEXT)),
        None if running_seconds < GO_SECONDS => Some((t!("tanks-go"), theme::GOOD)),
        ending => ending,
    };
    // A dialog would cut a banner in two.
    if let Some((words, colour)) = banner.filter(|_| stage.takes_input) {
        let at = camera.viewport.center() - vec2(0.0, camera.viewport.height() * 0.2);
        widgets::outlined(painter, at, &words, 44.0, colour);
    }
}

fn ending(scene: &Scene<'_>) -> Option<(String, Color32)> {
    let state = scene.stage.state();
    let outcome = state.outcome.as_ref()?;
    Some(match (state.options.mode, outcome.end) {
        (Mode::Versus, _) => (outcome_text(scene.stage.setup(), Some(outcome)), theme::WARNING),
        (_, End::Victory) => (t!("tanks-cleared"), theme::GOOD),
        _ if state.bases.iter().any(|base| !base.is_standing) => (t!("tanks-base-lost"), theme::BAD),
        _ => (t!("tanks-crew-lost"), theme::BAD),
    })
}

/// Rings and names a tank of this window's, with its keys if two share the keyboard.
fn tag(painter: &Painter, scene: &Scene<'_>, pose: &Pose) {
    let Scene { stage, camera, now, .. } = scene;
    let Some(seat) = pose.tank.seat.filter(|&seat| stage.is_own(Some(seat))) else { return };
    let at = camera.to_screen(pose.at);
    let radius = camera.zoom * (f32::from(pose.tank.size) * 0.85 + 0.2 * (now * 12.0).sin());
    painter.circle_stroke(at, radius, Stroke::new(2.5, Color32::WHITE));
    let is_shared = stage.commanded_seats().len() > 1;
    let keys = controls::describe(stage, seat).pop().filter(|_| is_shared);
    let down = if at.y > camera.viewport.center().y { -1.0 } else { 1.0 };
    // Two tanks may start side by side.
    let row = stage.client.seats().iter().position(|&own| own == seat).unwrap_or(0) as f32;
    let place = at + vec2(0.0, down * (camera.zoom * 3.0 + 14.0 + 22.0 * row));
    let words = keys.unwrap_or_else(|| player_name(stage.setup(), seat));
    widgets::outlined(painter, place, &words, 16.0, stage.colour(seat).lerp_to_gamma(Color32::WHITE, 0.6));
}

/// Shows a player where their own tank is in the grass, and which way it faces.
fn pointer(painter: &Painter, scene: &Scene<'_>, pose: &Pose) {
    let at = scene.camera.to_screen(pose.at);
    let ahead = Vec2::angled((pose.turns - 0.25) * std::f32::consts::TAU) * scene.camera.zoom;
    let corners = vec![at + ahead, at + (ahead.rot90() - ahead) * 0.7, at - (ahead.rot90() + ahead) * 0.7];
    let colour = scene.stage.colour_or(pose.tank.seat, Color32::WHITE);
    painter.add(Shape::convex_polygon(corners, colour, Stroke::new(1.5, Color32::WHITE)));
}
