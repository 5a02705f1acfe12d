//! The form that gives a map another size, and says what that would cut off.

use barchan::{
    draw::Camera,
    t,
    ui::{theme, widgets},
};
use barchan_shared::{
    content::{Problem, limits, map::Map, schema::Schema},
    math::{Cell, Size},
};
use egui::{DragValue, Grid, Sense, StrokeKind, Ui, Vec2};

use super::Answer;
use crate::map::{Losses, Resizing, tally};

const SKETCH_SIDE: f32 = 130.0;

pub struct Resize {
    map: Map,
    schema: Schema,
    size: Size,
    slices: i32,
    /// `None` while the frame is that of a selection.
    anchor: Option<Cell>,
    outcome: (Resizing, Result<Losses, Problem>),
}

impl Resize {
    /// Starts from `crop` if there is one, and else from the map as it is.
    pub fn new(map: &Map, schema: &Schema, crop: Option<Resizing>) -> Self {
        let resizing = crop.unwrap_or(Resizing { frame: map.slice_size().rect(), slices: map.slices() });
        Self {
            map: map.clone(),
            schema: schema.clone(),
            size: resizing.frame.size(),
            slices: resizing.slices,
            anchor: crop.is_none().then_some(Cell::new(1, 1)),
            outcome: (resizing, resizing.apply(map, schema).map(|(_, losses)| losses)),
        }
    }

    pub fn show(&mut self, ui: &mut Ui) -> Option<Answer> {
        ui.horizontal_top(|ui| {
            Grid::new("resize").num_columns(2).min_col_width(110.0).show(ui, |ui| self.fields(ui));
            self.sketch(ui);
        });
        let mut wanted = self.outcome.0;
        wanted.frame.end = wanted.frame.min.shifted(self.size.width, self.size.height);
        let anchored = |anchor| Resizing::anchored(self.map.slice_size(), self.size, anchor, self.slices);
        let wanted = self.anchor.map_or(Resizing { slices: self.slices, ..wanted }, anchored);
        if wanted != self.outcome.0 {
            self.outcome = (wanted, wanted.apply(&self.map, &self.schema).map(|(_, losses)| losses));
            ui.ctx().request_repaint();
        }
        match &self.outcome.1 {
            Err(problem) => _ = ui.colored_label(theme::BAD, &problem.message),
            Ok(losses) if *losses == Losses::default() => {
                _ = ui.colored_label(theme::GOOD, t!("resize-keeps-all"))
            }
            Ok(Losses { cells, objects, regions }) => {
                let names: Vec<&str> = regions.iter().map(|name| name.as_str()).collect();
                let lines = [
                    Some(t!("resize-cuts-cells", count = *cells)),
                    (!objects.is_empty()).then(|| t!("resize-cuts-objects", objects = tally(objects))),
                    (!names.is_empty()).then(|| t!("resize-cuts-regions", regions = names.join(", "))),
                ];
                lines.into_iter().flatten().for_each(|line| _ = ui.colored_label(theme::WARNING, line));
            }
        }
        super::buttons(
            ui,
            t!("resize"),
            || self.outcome.1.is_ok().then_some(Answer::Resize(wanted)),
            |_| None,
        )
    }

    fn fields(&mut self, ui: &mut Ui) {
        let slices = (self.map.slices() > 1).then(|| (t!("slices"), &mut self.slices));
        let sides = [(t!("width"), &mut self.size.width), (t!("height"), &mut self.size.height)];
        for (name, side) in sides.into_iter().chain(slices) {
            ui.label(&name);
            ui.add(DragValue::new(side).range(1..=limits::MAP_SIDE)).accessible_name(name);
            ui.end_row();
        }
        ui.label(t!("anchor"));
        Grid::new("anchor").min_col_width(0.0).spacing([3.0, 3.0]).show(ui, |ui| {
            for anchor in Size::new(3, 3).rect().cells() {
                let name = t!("anchor-at", place = anchor.y * 3 + anchor.x);
                if widgets::tile(ui, Vec2::splat(24.0), &name, self.anchor == Some(anchor))
                    .on_hover_text(&name)
                    .clicked()
                {
                    self.anchor = Some(anchor);
                }
                if anchor.x == 2 {
                    ui.end_row();
                }
            }
        });
        ui.end_row();
    }

    /// The old map under the new one's frame, with what is cut off in red.
    fn sketch(&self, ui: &mut Ui) {
        let (response, painter) = ui.allocate_painter(Vec2::splat(SKETCH_SIDE), Sense::hover());
        let (old, frame) = (self.map.slice_size().rect(), self.outcome.0.frame);
        let camera = Camera::fitting(old.union(frame), response.rect.shrink(3.0));
        painter.rect_filled(camera.rect_of(old), 0, theme::BAD.gamma_multiply(0.5));
        painter.rect_filled(camera.rect_of(frame), 0, theme::WELL);
        painter.rect_filled(camera.rect_of(old.intersection(frame)), 0, theme::BRASS);
        painter.rect_stroke(camera.rect_of(frame), 0, (2.0, theme::TEXT), StrokeKind::Middle);
    }
}
