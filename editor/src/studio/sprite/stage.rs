//! One frame, large, with its anchor, its muzzles and its neighbours in time.

use barchan::{
    t,
    ui::{theme, widgets},
};
use barchan_shared::content::sprite::{Frame, Point, Sprite};
use egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Response, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::SpritePage;

const EARLIER: Color32 = Color32::from_rgba_premultiplied(120, 30, 25, 110);
const LATER: Color32 = Color32::from_rgba_premultiplied(25, 70, 120, 110);
const CHECKS: [Color32; 2] = [Color32::from_gray(84), Color32::from_gray(100)];
const CHECK_POINTS: f32 = 14.0;
/// How near a click must be to a muzzle to mean that one.
const GRAB_POINTS: f32 = 9.0;

/// What a click on the stage does.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Look,
    Anchor,
    Muzzle,
    TeamColour,
}

impl Tool {
    /// Its name, and how it is used.
    pub fn words(self) -> (String, String) {
        match self {
            Self::Look => (t!("stage-look"), t!("stage-look.about")),
            Self::Anchor => (t!("stage-anchor"), t!("stage-anchor.about")),
            Self::Muzzle => (t!("stage-muzzle"), t!("stage-muzzle.about")),
            Self::TeamColour => (t!("stage-team"), t!("stage-team.about")),
        }
    }
}

fn offset((x, y): Point) -> Vec2 {
    vec2(x.into(), y.into())
}

/// From its anchor, in pixels.
pub fn extent(frame: &Frame) -> Rect {
    Rect::from_min_size(Pos2::ZERO - offset(frame.anchor), vec2(frame.rect.2.into(), frame.rect.3.into()))
}

pub fn checkerboard(painter: &Painter, rect: Rect) {
    painter.rect_filled(rect, 0, CHECKS[0]);
    let [across, down] = [rect.width(), rect.height()].map(|side| (side / CHECK_POINTS).ceil() as u32);
    for (x, y) in (0..down).flat_map(|y| (y % 2..across).step_by(2).map(move |x| (x, y))) {
        let check = Rect::from_min_size(
            rect.min + vec2(x as f32, y as f32) * CHECK_POINTS,
            Vec2::splat(CHECK_POINTS),
        );
        painter.rect_filled(check.intersect(rect), 0, CHECKS[1]);
    }
}

impl SpritePage {
    pub(super) fn stage(&mut self, ui: &mut Ui, sprite: &mut Sprite) {
        ui.horizontal_wrapped(|ui| {
            (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (2.0, 6.0);
            for tool in [Tool::Look, Tool::Anchor, Tool::Muzzle, Tool::TeamColour] {
                ui.selectable_value(&mut self.tool, tool, tool.words().0).on_hover_text(tool.words().1);
            }
            ui.toggle_value(&mut self.has_onion_skin, t!("onion-skin")).on_hover_text(t!("onion-skin.about"));
        });
        let (response, painter) =
            widgets::canvas(ui, ui.available_size().max(Vec2::splat(60.0)), &t!("stage"));
        checkerboard(&painter, response.rect);

        // The frame stays where it is while its anchor moves, and its neighbours move with that.
        let (index, steps) =
            (self.cursor.frame(sprite), &sprite.loops[self.cursor.shown].views[self.cursor.view]);
        let longest =
            steps.iter().map(|&it| extent(&sprite.frames[it]).size()).fold(Vec2::splat(1.0), Vec2::max);
        let (frame, zoom) = (&sprite.frames[index], (response.rect.size() * 0.8 / longest).min_elem());
        let corner = response.rect.center() - extent(frame).size() * zoom / 2.0;
        let anchor = corner + offset(frame.anchor) * zoom;
        let neighbours = [(steps.len() - 1, EARLIER), (1, LATER)]
            .into_iter()
            .filter(|_| self.has_onion_skin && steps.len() > 1);
        for (ahead, tint) in neighbours {
            self.pictures.draw(
                &painter,
                &sprite.frames[steps[(self.cursor.step + ahead) % steps.len()]],
                anchor,
                zoom,
                tint,
            );
        }
        self.pictures.draw(&painter, frame, anchor, zoom, Color32::WHITE);
        let faint = Stroke::new(1.0, Color32::from_black_alpha(90));
        painter.rect_stroke(
            Rect::from_min_size(corner, extent(frame).size() * zoom),
            0,
            faint,
            StrokeKind::Outside,
        );
        for (width, colour) in [(3.5, theme::NIGHT), (1.5, theme::GOOD)] {
            [Vec2::X, Vec2::Y].into_iter().for_each(|it| {
                _ = painter.line_segment([anchor - it * 9.0, anchor + it * 9.0], (width, colour))
            });
        }
        for &muzzle in &frame.muzzles {
            painter.circle(corner + offset(muzzle) * zoom, 4.5, theme::WARNING, (1.5, theme::NIGHT));
        }
        let caption = match &self.pictures.sheets {
            None => t!("loading"),
            Some(Err(fault)) => fault.problem.to_string(),
            Some(Ok(_)) => t!("frame-facts", number = index, width = frame.rect.2, height = frame.rect.3),
        };
        widgets::badge(
            &painter,
            response.rect,
            Align2::LEFT_BOTTOM,
            &caption,
            FontId::proportional(12.0),
            theme::TEXT,
        );
        if let Some(pointer) = response.interact_pointer_pos() {
            self.use_tool(
                &response,
                &mut sprite.frames[index],
                (pointer - corner) / zoom,
                GRAB_POINTS / zoom,
            );
        }
    }

    /// `pixel` is where the pointer is in the frame.
    fn use_tool(&mut self, response: &Response, frame: &mut Frame, pixel: Vec2, reach: f32) {
        let (point, distance) =
            ((pixel.x.round() as i16, pixel.y.round() as i16), |it: Point| (offset(it) - pixel).length());
        let nearest = (0..frame.muzzles.len())
            .min_by(|&a, &b| distance(frame.muzzles[a]).total_cmp(&distance(frame.muzzles[b])));
        let held = nearest.filter(|&index| distance(frame.muzzles[index]) <= reach.max(0.75));
        match (self.tool, held, nearest) {
            (Tool::Anchor, ..) if response.clicked() || response.dragged_by(egui::PointerButton::Primary) => {
                frame.anchor = point
            }
            (Tool::Muzzle, Some(index), _) if response.secondary_clicked() => _ = frame.muzzles.remove(index),
            (Tool::Muzzle, None, _) if response.clicked() => frame.muzzles.push(point),
            (Tool::Muzzle, _, Some(index)) if response.dragged_by(egui::PointerButton::Primary) => {
                frame.muzzles[index] = point
            }
            (Tool::TeamColour, ..)
                if response.clicked()
                    && extent(frame).translate(offset(frame.anchor)).contains(pixel.to_pos2()) =>
            {
                let (x, y) =
                    (u32::from(frame.rect.0) + pixel.x as u32, u32::from(frame.rect.1) + pixel.y as u32);
                let sheet = self.pictures.sheets.iter().flatten().next().map(|loaded| &loaded.sheet);
                self.picked_colour =
                    sheet.and_then(|sheet| sheet.get_pixel_checked(x, y)).copied().filter(|it| it[3] > 0);
                response.ctx.request_repaint();
            }
            _ => {}
        }
    }
}
