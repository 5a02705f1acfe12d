//! Places that allies point out to each other.

use std::time::{Duration, Instant};

use barchan_shared::{math::Cell, net::Mark, sim::Ruleset};
use egui::{Align2, FontId, Id, Painter, Pos2, Response, Role, Sense, Stroke, Ui, WidgetInfo, vec2};

use super::{Stage, player_name};
use crate::{draw::Camera, keys::common, t, ui::theme};

pub const LIFETIME: Duration = Duration::from_secs(8);
const RINGS: u8 = 3;

#[derive(Clone, Copy)]
pub struct ShownMark {
    pub mark: Mark,
    pub since: Instant,
}

impl<R: Ruleset> Stage<'_, R> {
    /// Marks the cell under the pointer if the player asks for that, on a canvas that shows the map.
    pub fn take_mark(&mut self, canvas: &Response, camera: &Camera) {
        let cell = canvas.hover_pos().map(|pointer| camera.to_map(pointer).cell());
        if let Some(cell) =
            cell.filter(|&cell| self.map.size().rect().contains(cell) && self.pressed(common::MARK))
        {
            self.marked = Some(cell);
        }
    }

    /// The place of the newest mark that still shows.
    pub fn latest_mark(&self) -> Option<Cell> {
        self.marks.last().map(|shown| shown.mark.cell)
    }

    /// A mark that is out of view shows at the edge that is nearest to it.
    pub fn draw_marks(&self, ui: &Ui, painter: &Painter, camera: &Camera, radius: f32) {
        for &ShownMark { mark, since } in self.marks {
            let (age, colour) = (since.elapsed().as_secs_f32(), self.colour(mark.seat));
            let fade = (LIFETIME.as_secs_f32() - age).clamp(0.0, 1.0);
            let at: Pos2 = camera.viewport.shrink(radius * 0.6).clamp(camera.to_screen(mark.cell.centre()));
            for ring in 0..RINGS {
                let grown = (age * 0.8 + f32::from(ring) / f32::from(RINGS)).fract();
                let ink = colour.gamma_multiply(fade * (1.0 - grown));
                painter.circle_stroke(at, radius * grown, Stroke::new(radius / 12.0 + 1.0, ink));
            }
            let rim = Stroke::new(1.5, theme::TEXT.gamma_multiply(fade));
            painter.circle(at, radius / 8.0 + 1.0, colour.gamma_multiply(fade), rim);
            // A minimap has no room for a name.
            if radius > 20.0 {
                let name = player_name(self.setup(), mark.seat);
                let galley = painter.layout_no_wrap(
                    name.clone(),
                    FontId::proportional(14.0),
                    theme::TEXT.gamma_multiply(fade),
                );
                let place = Align2::CENTER_TOP.anchor_size(at + vec2(0.0, 10.0), galley.size());
                painter.rect_filled(place.expand(2.0), 2, theme::SCRIM.gamma_multiply(fade));
                painter.galley(place.min, galley, theme::TEXT);
                // For screen readers, which see nothing that is only painted.
                ui.interact(place, Id::unique(since), Sense::hover()).widget_info(|| {
                    WidgetInfo::labeled(Role::Label, true, t!("net-mark", name = name.as_str()))
                });
            }
        }
    }
}
