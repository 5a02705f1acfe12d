//! The result screen's graph: one figure at a time, with a line for each seat.

use barchan_shared::{
    net::Client,
    sim::{Ruleset, Setup},
};
use egui::{Align2, FontId, Rect, Ui, pos2, remap, vec2};

use super::{
    history::{History, Sample},
    player_name,
};
use crate::{
    t, text,
    ui::{theme, widgets},
};

/// The graph's share of the window's height, and the table of standings' beside it.
const HEIGHT_SHARE: f32 = 0.27;
pub const STANDINGS_SHARE: f32 = 0.19;
const GRID_LINES: i64 = 4;

pub fn show<R: Ruleset>(ui: &mut Ui, history: &mut History, client: &Client<R>) {
    let Some(seat) = client.setup().taken_seats().next() else { return };
    let figures = client.runner().game().standing(seat).figures.into_iter().map(|(name, _)| name);
    let names: Vec<String> =
        ["score"].into_iter().chain(figures).map(|it| text::name_of("figure", it)).collect();
    ui.horizontal(|ui| {
        names
            .iter()
            .enumerate()
            .for_each(|(place, name)| _ = ui.selectable_value(&mut history.shown, place, name));
    });
    let last = Sample::of(client);
    let samples: Vec<&Sample> = history.samples().iter().chain([&last]).collect();
    let name = t!("graph-of", figure = names.get(history.shown).map_or("", String::as_str));
    theme::well().show(ui, |ui| plot(ui, &name, &samples, history.shown, client.setup()));
    ui.add_space(theme::GAP);
}

/// The least of 1, 2, 5, 10, 20 and so on that reaches `least`.
fn round_step(least: i64) -> i64 {
    let steps = (0..18).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i64.pow(power)));
    steps.into_iter().find(|&step| step >= least).unwrap_or(least)
}

/// `samples` is never empty.
fn plot(ui: &mut Ui, name: &str, samples: &[&Sample], figure: usize, setup: &Setup) {
    let size = vec2(ui.available_width(), ui.ctx().content_rect().height() * HEIGHT_SHARE);
    let (response, painter) = widgets::canvas(ui, size, name);
    let area = Rect::from_min_max(response.rect.min + vec2(52.0, 8.0), response.rect.max - vec2(20.0, 18.0));
    let value = |sample: &Sample, row: usize| sample.seats[row].1.get(figure).copied().unwrap_or(0);
    let colour = |row: usize| theme::team(setup.seats[samples[0].seats[row].0.index()].colour);
    let rows = 0..samples[0].seats.len();
    let highest = samples.iter().flat_map(|it| rows.clone().map(|row| value(it, row))).max().unwrap_or(0);
    let step = round_step((highest + GRID_LINES - 1) / GRID_LINES);
    let top = step * ((highest + step - 1) / step).max(1);
    let start = samples[0].seconds;
    let end = samples[samples.len() - 1].seconds.max(start + 1.0);
    let x = |seconds: f32| remap(seconds, start..=end, area.left()..=area.right());
    let y = |value: i64| remap(value as f32, 0.0..=top as f32, area.bottom()..=area.top());

    let label = |at, anchor, words: String| {
        painter.text(at, anchor, words, FontId::proportional(11.5), theme::FAINT_TEXT)
    };
    for level in (0..=top / step).map(|line| line * step) {
        painter.hline(area.x_range(), y(level), (1.0, theme::RAISED));
        label(pos2(area.left() - 6.0, y(level)), Align2::RIGHT_CENTER, level.to_string());
    }
    for seconds in (0..=GRID_LINES).map(|line| egui::lerp(start..=end, line as f32 / GRID_LINES as f32)) {
        label(pos2(x(seconds), area.bottom() + 4.0), Align2::CENTER_TOP, text::clock(seconds as u32));
    }
    for row in rows.clone().rev() {
        painter.line(
            samples.iter().map(|it| pos2(x(it.seconds), y(value(it, row)))).collect(),
            (2.0, colour(row)),
        );
    }

    let nearest =
        |pointer: egui::Pos2| samples.iter().min_by_key(|it| (x(it.seconds) - pointer.x).abs() as u32);
    if let Some(sample) = response.hover_pos().and_then(nearest) {
        painter.vline(x(sample.seconds), area.y_range(), theme::EDGE);
        response.on_hover_ui_at_pointer(|ui| {
            ui.weak(text::clock(sample.seconds as u32));
            for row in rows {
                ui.horizontal(|ui| {
                    widgets::swatch(ui, colour(row));
                    ui.label(t!(
                        "graph-reading",
                        player = player_name(setup, sample.seats[row].0),
                        value = value(sample, row)
                    ));
                });
            }
        });
    }
}
