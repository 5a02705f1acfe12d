//! What the strip shows besides objects: the view at the scrubber, waves, paths, and what steps place.

use barchan::{
    draw::{Art, Batch, Camera, Ink, MapPos},
    ui::{theme, widgets},
};
use barchan_shared::{
    content::map::mission::{Deed, Path},
    games::starfighter::{VIEW, setting},
};
use egui::{Align2, Color32, FontId, Painter, Rect, Shape, Stroke, StrokeKind, vec2};

use super::{handles::target_on_strip, paths::Flier};
use crate::map::Workspace;

const PATH: Color32 = Color32::from_rgb(110, 200, 255);
const HANDLE_RADIUS: f32 = 4.5;
const LEAST_ZOOM_FOR_LABELS: f32 = 7.0;

fn draw_path(painter: &Painter, camera: &Camera, flier: &Flier, path: &Path, stroke: Stroke) {
    let curve: Vec<_> = flier.curve(&path.points).into_iter().map(|it| camera.to_screen(it)).collect();
    if let Some(&[before, last]) = curve.last_chunk() {
        // Past its last waypoint, it flies straight on.
        painter.arrow(last, (last - before).normalized() * 24.0, stroke);
    }
    painter.line(curve, stroke);
}

impl Workspace {
    pub(in crate::map) fn draw_view(&self, painter: &Painter, camera: &Camera) {
        let corner = camera.to_screen(MapPos { x: self.level.playback.scroll(), y: 0.0 });
        let view = Rect::from_min_size(corner, vec2(VIEW.width as f32, VIEW.height as f32) * camera.zoom);
        painter.rect(view, 0, Color32::from_white_alpha(10), (1.5, theme::SPICE), StrokeKind::Outside);
    }

    pub(in crate::map) fn draw_level_marks(&mut self, painter: &Painter, camera: &Camera, art: &Art) {
        let (Some(plan), in_hand) = (self.plan(), self.flier()) else { return };
        let (map, faint) = (self.document.map(), Stroke::new(1.0, PATH.gamma_multiply(0.45)));
        let near = map.objects_in(camera.cells().grown(3 * VIEW.width).intersection(self.bounds()));
        for object in near.filter(|it| self.layers.is_kind_open(&it.kind, &self.schema)) {
            let Some(flier) = Flier::of_object(&plan, object) else { continue };
            let place = camera.rect_of(self.schema.footprint(object));
            if object.settings.choice(setting::FROM).is_some_and(|it| it.as_str() != setting::SIDES[0]) {
                let entrance = camera.to_screen(flier.origin);
                painter.extend(Shape::dashed_line(&[place.center(), entrance], faint, 3.0, 4.0));
                painter.circle_stroke(entrance, 3.0, faint);
            }
            flier.path(map).into_iter().for_each(|path| draw_path(painter, camera, &flier, path, faint));
            let count = object.settings.number(setting::COUNT).filter(|&it| it > 1);
            if let Some(count) = count.filter(|_| camera.zoom >= LEAST_ZOOM_FOR_LABELS) {
                let (room, font) =
                    (place.translate(vec2(camera.zoom * 1.3, 0.0)), FontId::proportional(12.0));
                widgets::badge(
                    painter,
                    room,
                    Align2::LEFT_CENTER,
                    &format!("×{count}"),
                    font,
                    theme::WARNING,
                );
            }
        }
        for (index, step) in map.mission().script.iter().enumerate() {
            let Some(at) = target_on_strip(step).map(|it| camera.to_screen(it)) else { continue };
            if let Deed::Place { kind, .. } = &step.does
                && let Some(kind) = self.schema.kind(kind)
            {
                let cel = art.atlas.clip(art.atlas.sprite(&kind.sprite), "idle").cel(0, 0.0);
                Batch::new(painter, &art.atlas).cel(cel, at, camera.zoom, Ink::PLAIN.faded(0.6));
            }
            if self.open_step() == Some(index) {
                painter.circle_stroke(at, 2.0 * HANDLE_RADIUS, (2.0, theme::SPICE));
            }
        }
        let Some((flier, path)) = in_hand.as_ref().and_then(|it| Some((it, it.path(map)?))) else { return };
        draw_path(painter, camera, flier, path, Stroke::new(2.0, PATH));
        let held = self.held_waypoint().map(|(_, index)| index);
        for (index, at) in flier.waypoints(path).into_iter().enumerate() {
            let fill = if held == Some(index) { theme::SPICE } else { Color32::WHITE };
            painter.circle(camera.to_screen(at), HANDLE_RADIUS, fill, (1.5, theme::NIGHT));
        }
    }
}
