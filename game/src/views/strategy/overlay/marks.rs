//! What shows an action before the match has taken it: the marker, new sites, sales and a power's target.

use barchan_shared::games::strategy::Order;
use egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Shape, Vec2, vec2};

use super::{super::receipts, Control, Looks, Stage, pointer};
use crate::{
    draw::{Batch, Camera, Ink},
    ui::{theme, widgets},
};

const TAG_FONT: FontId = FontId::proportional(13.0);
const RISE_POINTS: f32 = 16.0;

/// A few words on a dark patch.
pub fn tag(painter: &Painter, middle: Pos2, words: &str, colour: Color32) {
    let room = Rect::from_center_size(middle, Vec2::splat(16.0));
    widgets::badge(painter, room, Align2::CENTER_CENTER, words, TAG_FONT, colour);
}

pub fn waiting(painter: &Painter, stage: &Stage<'_>, camera: &Camera, looks: &Looks, control: &Control) {
    let (seen, atlas) = (stage.seen(), &stage.art.atlas);
    let ink = Ink::team(stage.seat().map_or(Color32::WHITE, |seat| stage.colour(seat))).faded(0.6);
    let mut batch = Batch::new(painter, atlas);
    for (kind, area) in control.pending.sites(&seen) {
        batch.rect(camera.rect_of(area).shrink(1.0), theme::SPICE.gamma_multiply(0.25));
        let cel = atlas.clip(looks.building(kind), "idle").cel(0, 0.0);
        batch.cel(cel, camera.to_screen(area.centre()), camera.zoom, ink);
    }
    drop(batch);
    for building in control.pending.sales(&seen) {
        let rect = camera.rect_of(building.area);
        painter.rect_filled(rect, theme::ROUNDING, theme::SCRIM);
        tag(painter, rect.center(), &format!("+{}", building.sale_price(seen.rules)), theme::SPICE);
    }
    for order in control.pending.orders() {
        if let Order::UsePower { at, .. } = *order {
            let colour = pointer::power_reach(painter, &seen, camera, camera.to_screen(at));
            tag(painter, camera.to_screen(at), &receipts::words(&seen, order), colour);
        }
    }
}

/// It goes by the window's time and not the match's, so that it also plays out in a pause.
pub fn marker(painter: &Painter, camera: &Camera, control: &Control) {
    let Some((marker, left)) = control.fresh_marker(painter.ctx()) else { return };
    let at = marker.at.map(|at| camera.to_screen(at));
    if let Some(words) = &marker.words {
        let width = painter.layout_no_wrap(words.clone(), TAG_FONT, marker.colour).size().x;
        // Words about something out of view stay at the edge on its side.
        let room = camera.viewport.shrink2(vec2(width / 2.0 + theme::GAP, 2.0 * RISE_POINTS));
        let over = at.map_or(room.right_bottom(), |at| room.clamp(at + Vec2::UP * camera.zoom));
        let mut painter = painter.clone();
        painter.multiply_opacity((left * 4.0).min(1.0));
        tag(&painter, over + Vec2::UP * RISE_POINTS * (1.0 - left), words, marker.colour);
    } else if let Some(at) = at {
        let (radius, colour) = (4.0 + 18.0 * left, marker.colour.gamma_multiply((left * 2.0).min(1.0)));
        painter.circle_stroke(at, radius, (2.5, colour));
    }
}

/// A flag on the selected building's rally point.
pub fn rally(painter: &Painter, stage: &Stage<'_>, camera: &Camera, control: &Control) {
    let building = control.selection.own_building(&stage.seen());
    let Some(foot) = building.and_then(|it| control.pending.building(it).rally) else { return };
    let (foot, top) = (camera.to_screen(foot), camera.to_screen(foot) + Vec2::UP * 26.0);
    let cloth = vec![top, top + vec2(16.0, 6.0), top + vec2(0.0, 12.0)];
    painter.line_segment([foot, top], (2.0, theme::TEXT));
    painter.add(Shape::convex_polygon(cloth, theme::friendly(), (1.0, theme::NIGHT)));
}
