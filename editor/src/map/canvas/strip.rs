//! The canvas for a level: a strip that shows every row, and scrolls only along the level.

use std::sync::Arc;

use barchan::{
    draw::{Art, Batch, Camera, MapPos},
    t,
    ui::{theme, widgets},
};
use egui::{StrokeKind, Ui, vec2};

use super::{LEAST_ZOOM_FOR_GRID, draw_grid};
use crate::map::{Tool, Workspace};

/// Cells of room round the level, where paths begin and end.
const MARGIN: f32 = 1.5;
/// Cells of room past its end, where a step may place the boss.
const OVERRUN: f32 = 16.0;
const RULER_HEIGHT: f32 = 42.0;

impl Workspace {
    pub(in crate::map) fn strip(&mut self, ui: &mut Ui, art: &Arc<Art>, takes_input: bool) {
        ui.spacing_mut().item_spacing.y = 0.0;
        let ruler = widgets::canvas(ui, vec2(ui.available_width(), RULER_HEIGHT), &t!("level-ruler"));
        let (response, painter) = widgets::canvas(ui, ui.available_size(), &t!("level-strip"));
        let (bounds, viewport) = (self.bounds(), response.rect);
        let (length, rows) = (bounds.size().width as f32, bounds.size().height as f32);
        let closest = (viewport.height() / (rows + 2.0 * MARGIN)).max(1.0);
        let farthest = (viewport.width() / (length + 2.0 * MARGIN)).clamp(0.01, closest / 2.0);
        let confine = |camera: &mut Camera| {
            camera.zoom = camera.zoom.clamp(farthest, closest);
            let half = viewport.width() / 2.0 / camera.zoom - MARGIN;
            camera.centre =
                MapPos { x: camera.centre.x.min(length + OVERRUN - half).max(half), y: rows / 2.0 };
        };
        let usual = Camera { centre: MapPos::default(), zoom: closest, viewport };
        let mut camera = Camera { viewport, ..self.canvas.camera.unwrap_or(usual) };
        if self.canvas.shown_by.is_some_and(|it| it.viewport.height() != viewport.height()) {
            (camera.zoom, self.level.playback.is_sought) = (closest, true);
        }
        confine(&mut camera);
        let playback = &mut self.level.playback;
        if std::mem::take(&mut playback.is_sought) || self.canvas.camera.is_none() {
            camera.centre.x = playback.scroll() - MARGIN + viewport.width() / 2.0 / camera.zoom;
            confine(&mut camera);
        }
        if response.hovered() {
            let wheel = ui.input_mut(|input| std::mem::take(&mut input.smooth_scroll_delta));
            camera.drag(vec2(wheel.x + wheel.y, 0.0));
        }
        if takes_input {
            self.take_ruler_input(&ruler.0, &camera);
        }
        let pointer = takes_input.then(|| self.take_input(&response, &mut camera, farthest)).flatten();
        confine(&mut camera);
        (self.canvas.camera, self.canvas.shown_by) = (Some(camera), Some(camera));
        self.canvas.hovered = pointer.map(MapPos::cell).filter(|&cell| bounds.contains(cell));
        // Here the brush is only for laying what was pasted.
        if self.tools.tool == Tool::Brush && self.tools.held.is_none() {
            self.tools.tool = Tool::Select;
        }

        self.canvas.follow(self.document.history.revision(), self.document.map());
        let space = theme::rgb(self.schema.terrains[0].colour);
        painter.rect(camera.rect_of(bounds), 0, space, theme::EDGE, StrokeKind::Outside);
        self.draw_view(&painter, &camera);
        if self.canvas.shows_grid && camera.zoom >= LEAST_ZOOM_FOR_GRID {
            draw_grid(&mut Batch::new(&painter, &art.atlas), &camera, bounds);
        }
        self.draw_objects(&painter, &camera, art);
        self.draw_overlays(&painter, &camera, art);
        self.draw_level_marks(&painter, &camera, art);
        self.draw_preview(&painter, &camera, art, pointer);
        self.draw_ruler(&ruler.1, ruler.0.rect, &camera);
    }
}
