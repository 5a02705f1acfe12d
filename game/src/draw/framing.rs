//! Where the camera is: over the whole field, or with the players on one that is too large to read.

use barchan_shared::math::CellRect;
use egui::{Rect, Vec2};

use super::{Camera, MapPos};

const MARGIN_POINTS: f32 = 8.0;
const LARGEST_ZOOM: f32 = 64.0;
const EASE_SECONDS: f32 = 0.15;

pub struct Framing {
    /// A field that would be smaller than this is not shown whole.
    pub least_zoom: f32,
    pub following_zoom: f32,
    /// How far each of two players can see, at least, when the camera draws back to hold both.
    pub sight_cells: f32,
    /// The camera of the last frame, while it follows someone.
    pub last: Option<Camera>,
}

impl Framing {
    /// `followed` is in cells, and holds those who are to be kept in view.
    pub fn camera(
        &mut self,
        map: CellRect,
        viewport: Rect,
        followed: Option<Rect>,
        frame_seconds: f32,
    ) -> Camera {
        let whole = Camera::fitting(map, viewport.shrink(MARGIN_POINTS));
        if whole.zoom >= self.least_zoom {
            return Camera { viewport, zoom: whole.zoom.min(LARGEST_ZOOM), ..whole };
        }
        let wanted = followed.map(|area| Camera {
            centre: MapPos { x: area.center().x, y: area.center().y },
            zoom: (viewport.size() / area.expand(self.sight_cells).size())
                .min_elem()
                .min(self.following_zoom),
            viewport,
        });
        let wanted = wanted.or(self.last).unwrap_or(whole);
        let (last, eased) = (self.last.unwrap_or(wanted), 1.0 - (-frame_seconds / EASE_SECONDS).exp());
        let mut camera = Camera {
            centre: last.centre + (wanted.centre - last.centre) * eased,
            zoom: egui::lerp(last.zoom..=wanted.zoom, eased),
            viewport,
        };
        camera.confine(map, Vec2::splat(MARGIN_POINTS));
        *self.last.insert(camera)
    }
}
