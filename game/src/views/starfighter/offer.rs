//! What the set-up screen shows of a level: moments from a flight through it.

use std::sync::Arc;

use barchan_shared::{
    content::map::Map,
    games::starfighter::{MOST_SHIPS, Pilot, Rehearsal, Rules, Starfighter, VIEW},
    sim::Ruleset,
};
use egui::{Painter, Rect, vec2};

use super::Scene;
use crate::{
    draw::{Art, Camera},
    play::{Offer, Picture},
};

/// How far through the level each is.
const MOMENTS_PERCENT: [i32; 2] = [22, 58];

pub fn offer(rules: &Arc<Rules>, map: &Map) -> Offer {
    let picture = Rehearsal::new(Arc::clone(rules), map, Pilot::Bot).ok().map(|mut rehearsal| -> Picture {
        let moments = MOMENTS_PERCENT.map(|percent| {
            rehearsal.go_to_scroll(rehearsal.game().state().level.end / 100 * percent);
            Starfighter::resume(Arc::clone(rules), rehearsal.game().state().clone())
        });
        Box::new(move |painter, room, art, _, _| paint(painter, room, art, &moments))
    });
    let spare_seats = MOST_SHIPS.saturating_sub(map.seats().len());
    Offer { spare_seats, has_fixed_settings: true, picture, ..Offer::default() }
}

/// As many as suit the room, one above another.
fn paint(painter: &Painter, room: Rect, art: &Art, moments: &[Starfighter]) {
    let view = vec2(VIEW.width as f32, VIEW.height as f32);
    let count = (room.height() / room.width() * view.x / view.y).round().clamp(1.0, moments.len() as f32);
    let size = vec2(room.width(), room.height() / count);
    for (game, row) in moments.iter().zip(0..count as u8) {
        let rect =
            Rect::from_min_size(room.min + vec2(0.0, size.y * f32::from(row)), size).shrink2(vec2(0.0, 1.0));
        let camera = Camera { zoom: (size / view).max_elem(), ..Camera::fitting(VIEW.rect(), rect) };
        Scene::new(game, &art.atlas, &camera, 0.0).draw(&painter.with_clip_rect(rect));
    }
}
