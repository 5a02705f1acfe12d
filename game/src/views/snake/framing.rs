//! Where the camera is: over the whole field, or with the players on one that is too large to read.

use egui::{Rect, Vec2, pos2};

use super::{Stage, body::Body};
use crate::draw::{Camera, MapPos};

const MARGIN_POINTS: f32 = 8.0;
const LEAST_READABLE_ZOOM: f32 = 12.0;
const LARGEST_ZOOM: f32 = 64.0;
const FOLLOWING_ZOOM: f32 = 24.0;
/// How far each of two players can see, at least, when the camera draws back to hold both.
const SIGHT_CELLS: f32 = 8.0;
const EASE_SECONDS: f32 = 0.15;

/// The camera of the last frame, while it follows someone.
#[derive(Default)]
pub struct Framing(Option<Camera>);

impl Framing {
    pub fn camera(&mut self, stage: &Stage<'_>, viewport: Rect, now: f32, frame_seconds: f32) -> Camera {
        let map = stage.map.size().rect();
        let whole = Camera::fitting(map, viewport.shrink(MARGIN_POINTS));
        if whole.zoom >= LEAST_READABLE_ZOOM {
            return Camera { viewport, zoom: whole.zoom.min(LARGEST_ZOOM), ..whole };
        }
        let wanted = followed(stage, now).map(|heads| Camera {
            centre: MapPos { x: heads.center().x, y: heads.center().y },
            zoom: (viewport.size() / heads.expand(SIGHT_CELLS).size()).min_elem().min(FOLLOWING_ZOOM),
            viewport,
        });
        let wanted = wanted.or(self.0).unwrap_or(whole);
        let (last, eased) = (self.0.unwrap_or(wanted), 1.0 - (-frame_seconds / EASE_SECONDS).exp());
        let mut camera = Camera {
            centre: last.centre + (wanted.centre - last.centre) * eased,
            zoom: egui::lerp(last.zoom..=wanted.zoom, eased),
            viewport,
        };
        camera.confine(map, Vec2::splat(MARGIN_POINTS));
        *self.0.insert(camera)
    }
}

/// The cells that hold the living heads of this window's people, or else the first living head.
fn followed(stage: &Stage<'_>, now: f32) -> Option<Rect> {
    let mut living = stage.state().living();
    let spot = |snake| {
        let head = Body::of(snake, stage, now).head();
        Rect::from_pos(pos2(head.x, head.y))
    };
    let own = living.clone().filter(|snake| stage.is_own(snake.seat)).map(spot).reduce(Rect::union);
    own.or_else(|| living.next().map(spot))
}
