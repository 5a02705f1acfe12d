//! The minimap: explored ground, what is known to stand on it, alerts, and the camera's frame.

use barchan_shared::{
    games::strategy::{Owner, SeatView},
    math::{Cell, CellRect},
    sim::{Tick, Ticks},
};
use egui::{
    Align2, Color32, ColorImage, FontId, PointerButton, Response, Stroke, StrokeKind, TextureHandle,
    TextureOptions, Ui, Vec2, vec2,
};

use super::{Stage, alerts::Alerts, control::Control, fog};
use crate::{
    draw::{Camera, MapPos},
    t,
    ui::{theme, widgets},
};

const MOST_PIXELS: i32 = 256;
const REFRESH: Ticks = Ticks(4);
const SPICE: Color32 = Color32::from_rgb(196, 92, 36);
/// What it leaves of the sidebar's height for the panels under it, as long as it can.
const PANELS_HEIGHT: f32 = 410.0;
const LEAST_HEIGHT: f32 = 110.0;
/// Points to a cell.
const CLOSEST_ZOOM: f32 = 16.0;
const ZOOM_PER_WHEEL_POINT: f32 = 0.004;

pub enum Click {
    Primary { at: MapPos, is_fresh: bool },
    Secondary(MapPos),
}

#[derive(Default)]
pub struct Minimap {
    texture: Option<TextureHandle>,
    drawn_at: Tick,
    /// What the texture shows.
    area: CellRect,
    /// `None` while it shows the whole map.
    close_up: Option<Camera>,
    /// Where the field's camera was on the last frame.
    followed: MapPos,
}

impl Minimap {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        stage: &Stage<'_>,
        camera: &Camera,
        alerts: &Alerts,
        control: &Control,
    ) -> Option<Click> {
        let (seen, width) = (stage.seen(), ui.available_width());
        let (response, painter) = widgets::canvas(
            ui,
            vec2(width, (ui.available_height() - PANELS_HEIGHT).min(width).max(LEAST_HEIGHT)),
            &t!("minimap"),
        );
        let lens = self.lens(&response, seen.size().rect(), camera);
        let area = lens.cells().intersection(seen.size().rect());
        let is_last_tick = stage.client.outcome().is_some() && seen.now() != self.drawn_at;
        if area != self.area
            || is_last_tick
            || seen.now() < self.drawn_at
            || seen.now() - self.drawn_at >= REFRESH
        {
            (self.area, self.drawn_at) = (area, seen.now());
            widgets::refresh(
                ui.ctx(),
                &mut self.texture,
                picture(stage, &seen, area),
                TextureOptions::NEAREST,
            );
        }
        let rect = lens.rect_of(area);
        painter.rect(
            response.rect,
            theme::ROUNDING,
            theme::WELL,
            Stroke::new(1.0, theme::RAISED),
            StrokeKind::Inside,
        );
        self.texture.iter().for_each(|texture| {
            _ = painter.image(texture.id(), rect, widgets::WHOLE_TEXTURE, Color32::WHITE)
        });
        painter.rect_stroke(rect, 0, theme::EDGE, StrokeKind::Outside);

        let corners =
            [camera.viewport.min, camera.viewport.max].map(|corner| lens.to_screen(camera.to_map(corner)));
        painter.rect_stroke(
            egui::Rect::from_points(&corners).intersect(rect),
            0,
            (1.0, Color32::WHITE),
            StrokeKind::Inside,
        );
        stage.draw_marks(ui, &painter, &lens, 16.0);
        for (at, age) in alerts.pings(stage.seconds()) {
            painter.circle_stroke(lens.to_screen(at), 16.0 - 12.0 * age.fract(), (1.5, theme::BAD));
        }
        if let Some((marker, left)) = control.fresh_marker(ui.ctx())
            && let (Some(at), None) = (marker.at, &marker.words)
        {
            painter.circle_stroke(lens.to_screen(at), 2.0 + 8.0 * left, (1.5, marker.colour));
        }
        if !has_radar(&seen) {
            let font = FontId::proportional(11.5);
            widgets::badge(
                &painter,
                response.rect,
                Align2::LEFT_BOTTOM,
                &t!("no-radar"),
                font,
                theme::FAINT_TEXT,
            );
        }

        if self.close_up.is_some() {
            let times = lens.zoom / Camera::fitting(seen.size().rect(), lens.viewport).zoom;
            let (words, font) =
                (t!("minimap-zoom", times = format!("{times:.1}")), FontId::proportional(11.5));
            widgets::badge(&painter, response.rect, Align2::RIGHT_BOTTOM, &words, font, theme::TEXT);
        }

        let at = lens.to_map(
            rect.intersect(response.rect)
                .clamp(response.interact_pointer_pos().filter(|_| stage.takes_input)?),
        );
        let (is_down, is_fresh) = ui.input(|it| (it.pointer.primary_down(), it.pointer.primary_pressed()));
        match response.clicked_by(PointerButton::Secondary) {
            true => Some(Click::Secondary(at)),
            false => (is_down || is_fresh).then_some(Click::Primary { at, is_fresh }),
        }
    }

    /// Zooms by the wheel and scrolls by the middle button. A close-up also keeps up with the field's camera.
    fn lens(&mut self, response: &Response, map: CellRect, camera: &Camera) -> Camera {
        let whole = Camera::fitting(map, response.rect.shrink(2.0));
        let mut lens = self.close_up.map_or(whole, |lens| Camera { viewport: whole.viewport, ..lens });
        let has_moved = std::mem::replace(&mut self.followed, camera.centre) != camera.centre;
        // Following a camera that the minimap itself drags would run away from under the pointer.
        if has_moved
            && !(response.is_pointer_button_down_on() || response.clicked() || response.drag_stopped())
        {
            lens.centre = camera.centre;
        }
        if response.dragged_by(PointerButton::Middle) {
            lens.drag(response.drag_delta());
        }
        if let Some(pointer) = response.hover_pos() {
            let wheel = response
                .ctx
                .input(|it| (it.smooth_scroll_delta().y * ZOOM_PER_WHEEL_POINT).exp() * it.zoom_delta());
            let held = lens.to_map(pointer);
            lens.zoom = (lens.zoom * wheel).min(CLOSEST_ZOOM).max(whole.zoom);
            lens.centre = lens.centre + (held - lens.to_map(pointer));
        }
        lens.confine(map, Vec2::ZERO);
        self.close_up = Some(lens).filter(|lens| lens.zoom > whole.zoom);
        self.close_up.unwrap_or(whole)
    }
}

/// Without radar the minimap shows no enemy units.
fn has_radar(seen: &SeatView<'_>) -> bool {
    seen.own().is_none_or(|(_, estate)| estate.has_radar() || estate.units + estate.footholds == 0)
}

fn picture(stage: &Stage<'_>, seen: &SeatView<'_>, area: CellRect) -> ColorImage {
    let size = area.size();
    let stride = (size.width.max(size.height).max(1) + MOST_PIXELS - 1) / MOST_PIXELS;
    let pixel_of = |cell: Cell| Cell::new((cell.x - area.min.x) / stride, (cell.y - area.min.y) / stride);
    let whole = CellRect { min: Cell::default(), end: pixel_of(area.end.shifted(-1, -1)).shifted(1, 1) };
    let bare = seen.rules.terrains[0].colour;
    let ground = |pixel: Cell| {
        let cell = area.min.shifted(pixel.x * stride, pixel.y * stride);
        let colour =
            seen.terrain(cell).filter(|terrain| terrain.spice == 0).map_or(bare, |terrain| terrain.colour);
        let richness = if seen.spice(cell) > 0 { 0.4 + f32::from(seen.spice(cell)) / 425.0 } else { 0.0 };
        theme::rgb(colour.into())
            .lerp_to_gamma(SPICE, richness)
            .lerp_to_gamma(Color32::BLACK, fog::darkness(seen, cell))
    };
    let mut picture =
        ColorImage::new([whole.end.x as usize, whole.end.y as usize], whole.cells().map(ground).collect());
    let mut mark = |cell: Cell, owner: Owner| {
        if area.contains(cell) {
            let pixel = pixel_of(cell);
            picture[(pixel.x as usize, pixel.y as usize)] = stage.owner_colour(owner);
        }
    };
    seen.buildings().for_each(|building| building.area.cells().for_each(|cell| mark(cell, building.owner)));
    let has_radar = has_radar(seen);
    seen.units()
        .filter(|unit| has_radar || seen.is_friendly(unit.owner))
        .for_each(|unit| mark(unit.pos.cell(), unit.owner));
    picture
}
