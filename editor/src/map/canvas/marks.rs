//! Marks on the map: the axes of its symmetry, and the selection.

use barchan::draw::{Art, Batch, Camera};
use barchan_headless::depict::LEAST_SCALE_FOR_SPRITES;
use barchan_shared::math::CellRect;
use egui::{Color32, Painter, Rect, Shape, Stroke};

use super::objects::Looks;
use crate::map::{Symmetry, Workspace, edits::Area};

pub const SELECTION: Color32 = Color32::from_rgb(110, 200, 255);
const AXIS: Color32 = Color32::from_rgb(130, 255, 230);
const SHADOW: Color32 = Color32::from_black_alpha(130);
/// An area with more runs than this in view is drawn from a sample of them, with no outline.
const MOST_RUNS: usize = 3000;

fn outline(batch: &mut Batch<'_>, rect: Rect, width: f32, colour: Color32) {
    let (outer, inner) = (rect.expand(width), rect);
    let sides = [
        outer.with_max_y(inner.top()),
        outer.with_min_y(inner.bottom()),
        outer.with_max_x(inner.left()),
        outer.with_min_x(inner.right()),
    ];
    sides.into_iter().for_each(|side| batch.rect(side, colour));
}

/// Covers rectangles with a colour, at a bounded cost however many there are.
pub fn shade(
    batch: &mut Batch<'_>,
    camera: &Camera,
    rects: impl ExactSizeIterator<Item = CellRect>,
    fill: Color32,
) {
    let step = rects.len().div_ceil(MOST_RUNS).max(1);
    rects.step_by(step).for_each(|rect| batch.rect(camera.rect_of(rect), fill));
}

pub fn draw_area(batch: &mut Batch<'_>, camera: &Camera, area: &Area, fill: Color32, edge: Color32) {
    let runs = area.runs_beside(camera.cells().grown(1));
    shade(batch, camera, runs.iter().copied(), fill);
    if runs.len() > MOST_RUNS {
        return;
    }
    let seen: Area = runs.iter().copied().collect();
    let mut side =
        |run: CellRect, which: fn(Rect) -> Rect| batch.rect(which(camera.rect_of(run)).expand(0.6), edge);
    for &run in runs {
        side(run, |rect| rect.with_max_x(rect.left()));
        side(run, |rect| rect.with_min_x(rect.right()));
    }
    seen.minus(&seen.shifted(0, 1)).runs().iter().for_each(|&run| side(run, |it| it.with_max_y(it.top())));
    seen.minus(&seen.shifted(0, -1))
        .runs()
        .iter()
        .for_each(|&run| side(run, |it| it.with_min_y(it.bottom())));
}

impl Workspace {
    /// Mirrors are whole lines. A rotation has a ring at its centre, and dashes between its sectors.
    pub(super) fn draw_axes(&self, painter: &Painter, camera: &Camera) {
        let (whole, symmetry) = (camera.rect_of(self.bounds()), self.tools.symmetry);
        let (centre, seen) = (whole.center(), whole.intersect(camera.viewport));
        let upright = [seen.top(), seen.bottom()].map(|y| egui::pos2(centre.x, y));
        let level = [seen.left(), seen.right()].map(|x| egui::pos2(x, centre.y));
        let axes: &[_] = match symmetry {
            Symmetry::Off => return,
            Symmetry::LeftRight => &[upright],
            Symmetry::TopBottom => &[level],
            Symmetry::HalfTurn if whole.width() >= whole.height() => &[upright],
            Symmetry::HalfTurn => &[level],
            Symmetry::BothMirrors | Symmetry::QuarterTurns => &[upright, level],
        };
        let turns = matches!(symmetry, Symmetry::HalfTurn | Symmetry::QuarterTurns);
        for stroke in [Stroke::new(3.0, SHADOW), Stroke::new(1.2, AXIS)] {
            for &axis in axes {
                painter.extend(if turns {
                    Shape::dashed_line(&axis, stroke, 8.0, 6.0)
                } else {
                    vec![Shape::line_segment(axis, stroke)]
                });
            }
            if turns {
                painter.circle_stroke(centre, 9.0, stroke);
            }
        }
    }

    pub(super) fn draw_selection(&self, painter: &Painter, camera: &Camera, art: &Art) {
        let mut batch = Batch::new(painter, &art.atlas);
        draw_area(&mut batch, camera, &self.tools.area, SELECTION.gamma_multiply(0.22), SELECTION);
        // Further out, objects are blocks, and those that are selected are white.
        if self.tools.selected.is_empty() || camera.zoom < LEAST_SCALE_FOR_SPRITES as f32 {
            return;
        }
        let looks = Looks::new(self.document.map(), &self.schema, &self.layers.hidden);
        let seen = camera.cells().grown(4);
        let selected = self.tools.selected.iter().filter(|object| seen.contains(object.at));
        for rect in selected.filter_map(|object| looks.block(object)).map(|(area, _)| camera.rect_of(area)) {
            outline(&mut batch, rect, 2.0, Color32::WHITE);
        }
    }
}
