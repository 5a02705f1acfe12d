//! The whole map in a corner of the canvas, for as long as the view shows only a part of it.

use std::sync::Arc;

use barchan::{
    draw::{Art, Camera},
    t,
    task::Task,
    ui::{theme, widgets},
};
use barchan_headless::depict;
use barchan_shared::{
    content::{map::Map, schema::Schema},
    math::{Cell, CellRect, Size},
};
use egui::{
    Color32, ColorImage, Rect, Role, Sense, StrokeKind, TextureHandle, TextureOptions, Ui, Vec2, WidgetInfo,
    vec2,
};

use crate::{history::Revision, map::Workspace};

const SIDE: f32 = 150.0;
const MOST_PIXELS: i32 = 256;

#[derive(Default)]
pub struct Minimap {
    texture: Option<TextureHandle>,
    /// What the latest painting is of.
    subject: Option<(Revision, CellRect)>,
    painting: Option<Task<ColorImage>>,
}

/// A pixel for each cell of `bounds`, or for each few on a large map.
pub fn sketch(map: &Map, schema: &Schema, bounds: CellRect) -> ColorImage {
    let Size { width, height } = bounds.size();
    let step = (width.max(height) - 1) / MOST_PIXELS + 1;
    let size = Size::new((width - 1) / step + 1, (height - 1) / step + 1);
    let colour_at = map
        .terrain_lookup(|name| schema.terrain(name).map_or(Color32::TRANSPARENT, |it| theme::rgb(it.colour)));
    let pixels =
        size.rect().cells().map(|pixel| colour_at(bounds.min.shifted(pixel.x * step, pixel.y * step)));
    let mut picture = ColorImage::new([size.width as usize, size.height as usize], pixels.collect());
    for object in map.objects_in(bounds) {
        let colour = theme::rgb(depict::seat_rgb(map, object.seat));
        for Cell { x, y } in schema.footprint(object).intersection(bounds).cells() {
            picture[(((x - bounds.min.x) / step) as usize, ((y - bounds.min.y) / step) as usize)] = colour;
        }
    }
    picture
}

impl Workspace {
    pub(super) fn minimap(&mut self, ui: &Ui, camera: &Camera, art: &Arc<Art>) {
        let bounds = self.bounds();
        if !self.canvas.shows_minimap || camera.viewport.contains_rect(camera.rect_of(bounds)) {
            return;
        }
        let (minimap, subject) = (&mut self.canvas.minimap, Some((self.document.history.revision(), bounds)));
        if let Some(picture) = minimap.painting.as_mut().and_then(Task::take) {
            widgets::refresh(ui.ctx(), &mut minimap.texture, picture, TextureOptions::NEAREST);
            minimap.painting = None;
        }
        if minimap.painting.is_none() && minimap.subject != subject {
            let (map, art) = (Arc::clone(&self.canvas.shown.1), Arc::clone(art));
            minimap.painting = Some(Task::spawn(ui.ctx(), move || sketch(&map, &art.schema, bounds)));
            minimap.subject = subject;
        }
        let shape = vec2(bounds.size().width as f32, bounds.size().height as f32);
        let (corner, size) = (camera.viewport.max - Vec2::splat(theme::GAP), shape * SIDE / shape.max_elem());
        let rect = Rect::from_min_max(corner - size, corner);
        let response = ui.interact(rect, egui::Id::unique("editor's minimap"), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, t!("minimap")));
        let (whole, painter) = (Camera::fitting(bounds, rect), ui.painter());
        painter.rect(rect.expand(2.0), theme::ROUNDING, theme::NIGHT, theme::EDGE, StrokeKind::Outside);
        if let Some(texture) = &minimap.texture {
            painter.image(texture.id(), rect, widgets::WHOLE_TEXTURE, Color32::WHITE);
        }
        painter.rect_stroke(
            whole.rect_of(camera.cells()).intersect(rect),
            0,
            (1.5, Color32::WHITE),
            StrokeKind::Inside,
        );
        if let Some(pos) = response.interact_pointer_pos() {
            self.canvas.camera = Some(Camera { centre: whole.to_map(rect.clamp(pos)), ..*camera });
            ui.ctx().request_repaint();
        }
    }
}
