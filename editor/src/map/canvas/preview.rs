//! Shows what a click, or letting go, would do: under the pointer and in each image of the symmetry.

use barchan::{
    draw::{Art, Batch, Camera, MapPos},
    ui::{theme, widgets},
};
use barchan_shared::{
    content::map::{Object, Seat},
    math::{Cell, CellRect},
};
use egui::{Align2, Color32, FontId, Painter, Rect, StrokeKind, vec2};

use super::{
    marks::{SELECTION, draw_area, shade},
    objects::Looks,
};
use crate::map::{
    Tool, Workspace,
    edits::{self, Area},
    tools::{Drag, Gesture, HeldStamp, Material},
};

/// On a map with more cells than this, a flood takes too long to be done on every frame.
const MOST_CELLS_FLOODED: usize = 256 * 256;
const MOST_GHOSTS: usize = 500;
const MOST_STAMPS: usize = 64;

impl Workspace {
    pub(super) fn draw_preview(
        &self,
        painter: &Painter,
        camera: &Camera,
        art: &Art,
        pointer: Option<MapPos>,
    ) {
        let painter = &painter.with_clip_rect(camera.rect_of(self.bounds()).expand(2.0));
        let mut batch = Batch::new(painter, &art.atlas);
        match (self.tools.gesture, pointer) {
            (Some(Gesture { drag: Drag::Move | Drag::Region, .. }), _) | (None, None) => {}
            (Some(Gesture { drag: Drag::Stroke, .. }) | None, point) => {
                point.into_iter().for_each(|point| self.draw_tool(&mut batch, camera, point));
            }
            (Some(gesture), _) => {
                let area = if gesture.drag == Drag::Figure {
                    let area = self.figure(gesture);
                    self.draw_paint(&mut batch, camera, &area, self.ink());
                    area
                } else {
                    let area = Area::from(gesture.rect()).within(self.bounds());
                    draw_area(&mut batch, camera, &area, SELECTION.gamma_multiply(0.2), SELECTION);
                    area
                };
                drop(batch);
                if let Some(size) = area.bounds().map(CellRect::size).filter(|_| gesture.from != gesture.to) {
                    let room = Rect::from_min_size(
                        camera.to_screen(gesture.to.centre()) + vec2(10.0, 12.0),
                        vec2(90.0, 24.0),
                    );
                    widgets::badge(
                        painter,
                        room,
                        Align2::LEFT_TOP,
                        &size.to_string(),
                        FontId::proportional(13.0),
                        theme::TEXT,
                    );
                }
                return;
            }
        }
        drop(batch);
        if let Some((held, point)) = self.tools.stamp().zip(pointer) {
            let frame = camera.rect_of(held.stamp.laid(held.orientation, point.cell()).target());
            painter.rect_stroke(frame, 0, (1.2, Color32::WHITE), StrokeKind::Outside);
        }
    }

    fn terrain_colour(&self, name: &str) -> Color32 {
        self.schema.terrain(name).map_or(theme::BAD, |info| theme::rgb(info.colour))
    }

    /// The colour of what the tool puts down.
    fn ink(&self) -> Color32 {
        match self.tools.puts_down() {
            Some(Material::Terrain) => self.terrain_colour(&self.tools.terrain.name).gamma_multiply(0.7),
            Some(Material::Objects) => theme::GOOD.gamma_multiply(0.5),
            None => theme::BAD.gamma_multiply(0.3),
        }
    }

    fn draw_tool(&self, batch: &mut Batch<'_>, camera: &Camera, point: MapPos) {
        let (cell, map) = (point.cell(), self.document.map());
        let from = self.line_start().filter(|_| !self.tools.is_dragging()).unwrap_or(cell);
        let single = || Area::from(CellRect::around(cell, 0)).within(self.bounds());
        let floods = self.bounds().size().area() <= MOST_CELLS_FLOODED;
        if let Some(held) = self.tools.stamp() {
            let places = self.stamp_places(from, cell);
            let step = places.len().div_ceil(MOST_STAMPS).max(1);
            return places
                .into_iter()
                .step_by(step)
                .for_each(|place| self.draw_stamp(batch, camera, held, place));
        }
        match self.tools.tool {
            Tool::Place if self.tools.kind.joins && from != cell => {
                self.draw_paint(batch, camera, &self.swept(from, cell), self.ink());
            }
            Tool::Place | Tool::Seat => {
                self.draw_ghosts(batch, camera, self.object_to_place(point).into_iter().collect())
            }
            Tool::Brush | Tool::Erase => {
                // A stroke shows itself, which a patch of colour would hide.
                let ink = if self.tools.is_dragging() { Color32::TRANSPARENT } else { self.ink() };
                self.draw_paint(batch, camera, &self.swept(from, cell), ink);
            }
            Tool::Scatter => {
                let swept = self.swept(from, cell);
                self.draw_paint(batch, camera, &swept, Color32::TRANSPARENT);
                shade(batch, camera, self.scattered(&swept).runs().iter().copied(), self.ink());
            }
            Tool::Fill if floods => {
                draw_area(batch, camera, &self.stretch(cell), self.ink().gamma_multiply(0.5), Color32::WHITE);
            }
            Tool::Fill | Tool::Shape => self.draw_paint(batch, camera, &single(), self.ink()),
            Tool::Select => {
                let object = edits::object_at(map, &self.schema, &self.layers, cell);
                let area = object.map(|object| self.schema.footprint(object).into()).unwrap_or_default();
                draw_area(batch, camera, &area, Color32::WHITE.gamma_multiply(0.15), SELECTION);
            }
            Tool::Wand if floods => {
                draw_area(
                    batch,
                    camera,
                    &Area::stretch(map, cell, self.bounds()),
                    Color32::TRANSPARENT,
                    Color32::WHITE,
                );
            }
            _ => draw_area(batch, camera, &single(), SELECTION.gamma_multiply(0.2), SELECTION),
        }
    }

    fn draw_paint(&self, batch: &mut Batch<'_>, camera: &Camera, area: &Area, fill: Color32) {
        for image in &self.images {
            let runs = area.runs().iter().map(|&run| image.transform.rect(run));
            // Turned runs are columns, and there are as many rows in those as there are cells.
            if area.runs().len() <= edits::Brush::WIDEST as usize
                && area.bounds().is_some_and(|it| it.size().area() <= MOST_CELLS_FLOODED / 16)
            {
                draw_area(batch, camera, &runs.collect(), fill, Color32::WHITE.gamma_multiply(0.55));
            } else {
                shade(batch, camera, runs, fill);
            }
        }
        draw_area(batch, camera, area, fill, Color32::WHITE);
    }

    fn draw_stamp(&self, batch: &mut Batch<'_>, camera: &Camera, held: &HeldStamp, place: Cell) {
        let laid = held.stamp.laid(held.orientation, place);
        for (name, runs) in &held.stamp.ground {
            let (fill, runs) =
                (self.terrain_colour(name).gamma_multiply(0.8), runs.iter().map(|&run| laid.rect(run)));
            for image in &self.images {
                shade(batch, camera, runs.clone().map(|run| image.transform.rect(run)), fill);
            }
            shade(batch, camera, runs, fill);
        }
        let ghost = |object: &Object| Object {
            seat: if held.changes_owner { object.seat.and(self.tools.owner) } else { object.seat },
            ..laid.object(object, &self.schema)
        };
        self.draw_ghosts(batch, camera, held.stamp.objects.iter().take(MOST_GHOSTS).map(ghost).collect());
    }

    /// Objects that are not there yet, on green if they have room and on red if not.
    fn draw_ghosts(&self, batch: &mut Batch<'_>, camera: &Camera, mut ghosts: Vec<Object>) {
        let mut copies = Vec::new();
        for (image, nth) in self.images.iter().zip(1..) {
            let seat = |ghost: &Object| match self.tools.tool {
                Tool::Seat => ghost.seat.map(|seat| Seat(seat.0 + nth)),
                _ => image.owner(ghost.seat),
            };
            copies
                .extend(ghosts.iter().map(|it| Object { seat: seat(it), ..image.object(it, &self.schema) }));
        }
        ghosts.append(&mut copies);
        for ghost in &ghosts {
            let colour = if self.has_room(ghost) { theme::GOOD } else { theme::BAD };
            batch.rect(camera.rect_of(self.schema.footprint(ghost)), colour.gamma_multiply(0.35));
        }
        let map = self.document.map();
        Looks::new(map, &self.schema, &self.layers.hidden).draw(
            batch,
            camera,
            map,
            &ghosts,
            Color32::WHITE.gamma_multiply(0.75),
        );
    }
}
