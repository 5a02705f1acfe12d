//! The bar of the seat's own figures: house, ending, credits, storage, power and units.

use barchan_shared::{
    games::strategy::{Ending, Presence, SeatState, Side, TICKS_PER_SECOND},
    sim::Ruleset,
};
use egui::{Align, Image, Layout, RichText, Ui, Vec2};

use super::{Stage, pending::Pending};
use crate::{
    t, text,
    ui::{theme, widgets},
};

/// Of the window's width, so that the bar fits a narrow one.
const GAUGE_SHARE: f32 = 0.05;
const ROOMY_WIDTH: f32 = 1150.0;

pub fn show(ui: &mut Ui, stage: &mut Stage<'_>, pending: &Pending) {
    let (gauge_width, is_roomy) = (ui.available_width() * GAUGE_SHARE, ui.available_width() >= ROOMY_WIDTH);
    ui.horizontal(|ui| {
        stage.menu_and_clock(ui);
        let Some((seat, estate)) = stage.seen().own() else {
            ui.weak(t!("watching"));
            return ending(ui, stage, None);
        };
        house(ui, stage, seat, is_roomy);
        ending(ui, stage, Some(seat.side));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let units = RichText::new(t!("units-of", count = estate.units, cap = seat.unit_cap));
            ui.label(if estate.units < seat.unit_cap { units } else { units.color(theme::WARNING) });
            icon(ui, stage, "units");

            let power_colour = if estate.has_power() { theme::friendly() } else { theme::BAD };
            widgets::gauge(
                ui,
                gauge_width,
                estate.power_used as f32 / estate.power_made.max(1) as f32,
                power_colour,
            );
            let power = RichText::new(t!("power-of", used = estate.power_used, made = estate.power_made));
            ui.label(if estate.has_power() { power } else { power.color(theme::BAD) })
                .on_hover_text(t!("power-hint"));
            icon(ui, stage, "energy");

            let storage = t!("storage-of", stored = seat.stored, room = estate.storage);
            widgets::gauge(ui, gauge_width, seat.stored as f32 / estate.storage.max(1) as f32, theme::SPICE)
                .on_hover_text(&storage);
            ui.label(
                RichText::new(t!("credits-count", count = pending.credits(&stage.seen())))
                    .size(18.0)
                    .color(theme::SPICE),
            )
            .on_hover_text(storage);
            icon(ui, stage, "credits");
        });
    });
}

/// Before a figure, in a row that is laid out from the right.
fn icon(ui: &mut Ui, stage: &mut Stage<'_>, name: &str) {
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(24.0), egui::Sense::hover());
    let picture = stage.kit.icon(name);
    picture
        .into_iter()
        .for_each(|it| _ = ui.painter().image(it.id(), rect, widgets::WHOLE_TEXTURE, egui::Color32::WHITE));
    ui.add_space(theme::GAP / 2.0);
}

fn house(ui: &mut Ui, stage: &mut Stage<'_>, seat: &SeatState, is_roomy: bool) {
    let house = &stage.seen().rules[seat.house].name;
    let (name, emblem) = (text::name_of("house", house), stage.kit.emblem("house", house));
    let about = format!("{name}\n{}", text::about("house", house).unwrap_or_default());
    ui.add_space(theme::GAP);
    if let Some(emblem) = &emblem {
        ui.add(Image::new(emblem).fit_to_exact_size(Vec2::splat(24.0)).alt_text(&name)).on_hover_text(&about);
    }
    if is_roomy || emblem.is_none() {
        ui.label(name).on_hover_text(about);
    }
}

/// How near the match is to its ending, for one side and the best of the others; or for the best of all.
fn ending(ui: &mut Ui, stage: &Stage<'_>, own: Option<Side>) {
    let (ending, seats) = (stage.seen().ending(), &stage.game().state().seats);
    let figure = |seat: &SeatState| {
        if let Ending::Quota(_) = ending { seat.record.harvested } else { seat.record.score() }
    };
    let total = |side: Side| seats.iter().filter(|seat| seat.side == side).map(figure).sum::<i64>();
    let others = seats.iter().filter(|seat| seat.presence == Presence::Playing && Some(seat.side) != own);
    let rival = others.map(|seat| total(seat.side)).max();
    let count = own.map(total).or(rival).unwrap_or(0);
    let (words, name) = match ending {
        Ending::Conquest => return,
        Ending::Score(goal) => (t!("progress-score", count = count, goal = goal), "score"),
        Ending::Quota(goal) => (t!("progress-quota", count = count, goal = goal), "quota"),
        Ending::Time(limit) => {
            let left = limit.0.saturating_sub(stage.seen().now().0).div_ceil(TICKS_PER_SECOND);
            (t!("progress-time", time = text::clock(left), count = count), "time")
        }
    };
    ui.add_space(theme::GAP);
    ui.label(words).on_hover_text(text::about("ending", name).unwrap_or_default());
    if let Some(rival) = rival.filter(|_| own.is_some()) {
        let colour = if rival > count { theme::BAD } else { theme::FAINT_TEXT };
        ui.label(RichText::new(t!("progress-rival", count = rival)).small().color(colour));
    }
}
