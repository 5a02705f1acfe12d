//! What a button of the command panel shows.

use egui::{Align2, Color32, FontId, Painter, Rect, Vec2, vec2};

use super::{super::overlay::health_colour, Action, Looks, Stage, status::Status, symbols};
use crate::{
    draw::{Batch, Ink},
    text,
    ui::{theme, widgets},
};

const TEXT_SIZE: f32 = 11.5;

pub fn paint(
    painter: &Painter,
    rect: Rect,
    stage: &Stage<'_>,
    looks: &Looks,
    action: Action,
    status: &Status,
) {
    let font = FontId::proportional(TEXT_SIZE);
    let portrait = |sprite| {
        let ink = Ink::team(stage.seat().map_or(Color32::WHITE, |seat| stage.colour(seat)));
        let ink = if status.is_usable() { ink } else { ink.tinted(Color32::from_gray(70)) };
        Batch::new(painter, &stage.art.atlas).icon(
            sprite,
            rect.shrink(3.0).with_max_y(rect.bottom() - 9.0),
            ink,
        );
    };
    let (sign, words) =
        if status.is_usable() { (theme::SPICE, theme::TEXT) } else { (theme::BRASS, theme::FAINT_TEXT) };
    let caption = || {
        painter.text(
            rect.center_bottom() - vec2(0.0, 3.0),
            Align2::CENTER_BOTTOM,
            &status.name,
            font.clone(),
            words,
        )
    };
    let mut price_corner = Align2::CENTER_BOTTOM;
    match action {
        Action::Build(kind) => portrait(looks.building(kind)),
        Action::Train(_, kind) => portrait(looks.unit(kind)),
        Action::Evict(.., kind) => {
            portrait(looks.unit(kind));
            let bar = vec2((rect.width() - 10.0) * status.health, 3.0);
            painter.rect_filled(
                Rect::from_min_size(rect.left_bottom() + vec2(5.0, -7.0), bar),
                0,
                health_colour(status.health),
            );
        }
        Action::Stance(_) => _ = caption(),
        Action::Sell(_) => {
            _ = painter.text(
                rect.center(),
                Align2::CENTER_CENTER,
                &status.name,
                FontId::proportional(14.0),
                words,
            )
        }
        Action::Formation(formation) => {
            symbols::formation(
                painter,
                rect.center(),
                formation,
                if status.is_chosen { words } else { sign },
            );
        }
        _ => {
            let side = (rect.height() - 34.0).clamp(14.0, 22.0);
            symbols::action(
                painter,
                Rect::from_center_size(rect.center() - vec2(0.0, 4.0), Vec2::splat(side)),
                action,
                sign,
            );
            caption();
            price_corner = Align2::RIGHT_TOP;
        }
    }
    if let Some(share) = status.progress {
        let done = rect.with_min_y(rect.bottom() - rect.height() * share);
        painter.rect_filled(done, theme::ROUNDING, theme::SPICE.gamma_multiply(0.3));
    }
    if let Some(count) = status.stock {
        let colour = if count > 0 { theme::GOOD } else { theme::BAD };
        widgets::badge(painter, rect, Align2::RIGHT_CENTER, &format!("×{count}"), font.clone(), colour);
    }
    if status.is_barred {
        let slash = rect.shrink(6.0);
        painter.line_segment([slash.left_bottom(), slash.right_top()], (2.0, theme::BAD.gamma_multiply(0.5)));
    } else if let Some((cost, _)) = status.price {
        let colour = match (status.is_usable(), status.is_affordable) {
            (false, _) => theme::FAINT_TEXT.gamma_multiply(0.6),
            (true, true) => theme::TEXT,
            (true, false) => theme::BAD,
        };
        widgets::badge(painter, rect, price_corner, &cost.to_string(), font.clone(), colour);
    }
    if let Some(seconds) = status.wait_seconds {
        widgets::badge(painter, rect, Align2::RIGHT_TOP, &text::clock(seconds), font, theme::WARNING);
    } else if status.queued > 0 {
        let count = status.queued.to_string();
        widgets::badge(painter, rect, Align2::RIGHT_TOP, &count, FontId::proportional(15.0), theme::SPICE);
    }
}
