//! The band over the strip: a flag for each column that has steps, and below those the columns' numbers.

use barchan::{
    draw::{Camera, MapPos},
    t,
    ui::theme,
};
use barchan_shared::math::CELL;
use egui::{Align2, Color32, CursorIcon, FontId, Painter, Rect, Response, Shape, pos2, vec2};

use super::{playback::Place, words};
use crate::map::Workspace;

const LEAST_POINTS_BETWEEN_NUMBERS: f32 = 48.0;
const WIDEST_FLAG: f32 = 104.0;

struct Flag {
    rect: Rect,
    /// The open step if that is in its column, and otherwise the first.
    step: usize,
    others: usize,
}

fn x_of(camera: &Camera, column: f32) -> f32 {
    camera.to_screen(MapPos { x: column, y: 0.0 }).x
}

impl Workspace {
    fn flags(&self, ruler: Rect, camera: &Camera) -> Vec<Flag> {
        let (script, mut flags, mut first) = (&self.document.map().mission().script, Vec::new(), 0);
        for steps in script.chunk_by(|one, next| one.at == next.at) {
            let (left, end) = (x_of(camera, steps[0].at.into()), first + steps.len());
            let next = script.get(end).map_or(f32::INFINITY, |it| x_of(camera, it.at.into()) - 1.0);
            flags.push(Flag {
                rect: Rect::from_x_y_ranges(
                    left..=next.clamp(left + 2.0, left + WIDEST_FLAG),
                    ruler.top() + 2.0..=ruler.center().y,
                ),
                step: self.open_step().filter(|it| (first..end).contains(it)).unwrap_or(first),
                others: steps.len() - 1,
            });
            first = end;
        }
        flags
    }

    /// A press on a flag opens its step and takes hold of it. Anywhere else, the ruler moves the scrubber.
    pub(in crate::map) fn take_ruler_input(&mut self, ruler: &Response, camera: &Camera) {
        let (ctx, flags) = (&ruler.ctx, self.flags(ruler.rect, camera));
        let flag_at = |pos| flags.iter().find(|flag| flag.rect.contains(pos));
        if let Some(pos) = ruler.hover_pos() {
            ctx.set_cursor_icon(if flag_at(pos).is_some() {
                CursorIcon::Grab
            } else {
                CursorIcon::ResizeHorizontal
            });
        }
        let Some(pos) = ruler.interact_pointer_pos() else { return };
        let origin = ctx.input(|input| input.pointer.press_origin()).unwrap_or(pos);
        if origin.y > ruler.rect.center().y && !self.tools.is_dragging() {
            let column = camera.to_map(pos).x.round().clamp(0.0, self.last_column().into());
            self.level.playback.go_to(Place::Scroll(column as i32 * CELL));
            self.level.playback.is_playing = false;
            ctx.request_repaint();
        } else if let Some(flag) =
            flag_at(origin).filter(|_| ctx.input(|input| input.pointer.primary_pressed()))
        {
            self.settle();
            self.show_step(flag.step);
            self.grip_step(flag.step, camera.to_map(origin));
        }
    }

    pub(in crate::map) fn draw_ruler(&self, painter: &Painter, ruler: Rect, camera: &Camera) {
        let (font, script) = (FontId::proportional(11.5), &self.document.map().mission().script);
        painter.rect_filled(ruler.with_min_y(ruler.center().y + 1.0), 0, theme::PANEL);
        let is_roomy = |every: &i32| *every as f32 * camera.zoom >= LEAST_POINTS_BETWEEN_NUMBERS;
        let every = [5, 10, 20, 50, 100, 200].into_iter().find(is_roomy).unwrap_or(500);
        let seen = camera.cells().intersection(self.bounds());
        for column in (seen.min.x / every * every..=seen.end.x).step_by(every as usize) {
            let x = x_of(camera, column as f32);
            painter.vline(x, ruler.bottom() - 8.0..=ruler.bottom(), theme::EDGE);
            painter.text(
                pos2(x + 7.0, ruler.bottom() - 3.0),
                Align2::LEFT_BOTTOM,
                column,
                font.clone(),
                theme::FAINT_TEXT,
            );
        }
        for Flag { rect, step, others } in
            self.flags(ruler, camera).into_iter().filter(|it| it.rect.intersects(ruler))
        {
            let fill = if self.open_step() == Some(step) { theme::EMBER } else { theme::RAISED };
            painter.rect_filled(rect, theme::ROUNDING, fill);
            painter.vline(rect.left(), rect.top()..=ruler.bottom(), (1.0, theme::FAINT_TEXT));
            let name = words::name(&script[step].does);
            let text = if others == 0 { name } else { t!("level-flag", step = name, others = others) };
            let start = rect.left_center() + vec2(4.0, 0.0);
            painter.with_clip_rect(rect).text(start, Align2::LEFT_CENTER, text, font.clone(), Color32::WHITE);
        }
        let tip = pos2(x_of(camera, self.level.playback.scroll()), ruler.bottom());
        let corners = vec![tip, tip + vec2(-6.0, -13.0), tip + vec2(6.0, -13.0)];
        painter.add(Shape::convex_polygon(corners, theme::SPICE, (1.0, theme::NIGHT)));
    }
}
