//! What a button of the command panel shows.

use barchan_shared::games::strategy::Formation;
use egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Shape, Vec2, vec2};

use super::{super::overlay::health_colour, Action, Aim, Looks, Stage, status::Status};
use crate::{
    draw::{Batch, Ink},
    text,
    ui::{theme, widgets},
};

const TEXT_SIZE: f32 = 11.5;

const fn icon_of(action: Action) -> Option<&'static str> {
    Some(match action {
        Action::Aim(Aim::Attack) => "attack",
        Action::Aim(Aim::Patrol) => "patrol",
        Action::Aim(Aim::Defend) => "defend",
        Action::Aim(Aim::Power(_)) => "power",
        Action::Stop => "stop",
        Action::Hold => "hold",
        Action::Scatter => "scatter",
        Action::Deploy => "deploy",
        Action::Harvest => "harvest",
        Action::Ability(_) => "ability",
        Action::Upgrade(_) => "upgrade",
        Action::EvictAll(_) => "evict",
        Action::Sell(_) => "sell",
        Action::Build(_)
        | Action::Train(..)
        | Action::Evict(..)
        | Action::Stance(_)
        | Action::Formation(_) => return None,
    })
}

/// A few dots that stand in the formation, facing up.
fn formation_dots(painter: &Painter, middle: Pos2, formation: Formation, colour: Color32) {
    let dots: &[(f32, f32)] = match formation {
        Formation::Loose => &[(-1.5, -0.6), (0.1, -1.1), (1.4, 0.0), (-0.2, 0.2), (-1.1, 1.1), (0.8, 1.2)],
        Formation::Line | Formation::Along(_) => {
            &[(-2.0, 0.0), (-1.0, 0.0), (0.0, 0.0), (1.0, 0.0), (2.0, 0.0)]
        }
        Formation::Column => &[(0.0, -1.4), (0.0, -0.47), (0.0, 0.47), (0.0, 1.4)],
        Formation::Wedge => &[(0.0, -1.0), (-0.8, 0.0), (0.8, 0.0), (-1.6, 1.0), (1.6, 1.0)],
        Formation::Box => &[
            (-1.0, -1.0),
            (0.0, -1.0),
            (1.0, -1.0),
            (-1.0, 0.0),
            (1.0, 0.0),
            (-1.0, 1.0),
            (0.0, 1.0),
            (1.0, 1.0),
        ],
    };
    painter.extend(dots.iter().map(|&(x, y)| Shape::circle_filled(middle + vec2(x, y) * 7.0, 2.3, colour)));
}

pub fn paint(
    painter: &Painter,
    rect: Rect,
    stage: &mut Stage<'_>,
    looks: &Looks,
    action: Action,
    status: &Status,
) {
    let (font, icon) =
        (FontId::proportional(TEXT_SIZE), icon_of(action).and_then(|name| stage.kit.icon(name)));
    let tint = if status.is_usable() { Color32::WHITE } else { Color32::from_gray(90) };
    let draw_icon = |middle: Pos2, side: f32| {
        let room = Rect::from_center_size(middle, Vec2::splat(side));
        icon.iter().for_each(|icon| _ = painter.image(icon.id(), room, widgets::WHOLE_TEXTURE, tint));
    };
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
        widgets::fit_text(painter, rect.shrink(4.0), Align2::CENTER_BOTTOM, &status.name, TEXT_SIZE, words)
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
        Action::Stance(_) => caption(),
        Action::Sell(_) => {
            draw_icon(rect.right_center() - vec2(rect.height() * 0.7, 0.0), rect.height() - 8.0);
            widgets::fit_text(
                painter,
                rect.shrink2(vec2(rect.height(), 0.0)),
                Align2::CENTER_CENTER,
                &status.name,
                14.0,
                words,
            );
        }
        Action::Formation(formation) => {
            formation_dots(painter, rect.center(), formation, if status.is_chosen { words } else { sign });
        }
        _ => {
            draw_icon(rect.center() - vec2(0.0, 5.0), (rect.height() - 22.0).clamp(18.0, 34.0));
            caption();
            price_corner = Align2::RIGHT_TOP;
        }
    }
    if let Some(share) = status.progress {
        let done = rect.with_min_y(rect.bottom() - rect.height() * share);
        painter.rect_filled(done, theme::ROUNDING, theme::SPICE.gamma_multiply(0.3));
    }
    if let Some(count) = status.stock {
        let colour = if count > 0 { theme::friendly() } else { theme::BAD };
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
