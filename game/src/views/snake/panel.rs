//! The panel beside the field: the figures of the classic game, or the snakes of a versus match.

use barchan_shared::games::snake::{Mode, Serpent};
use egui::{Align, Color32, Layout, RichText, ScrollArea, Sense, Ui, Vec2};

use super::{Stage, keys};
use crate::{
    draw::{Batch, Ink},
    play::player_name,
    t, text,
    ui::{theme, widgets},
};

const HEAD_POINTS: f32 = 28.0;
/// More lives than this are shown as a number.
const MOST_HEADS: u32 = 4;
const FIGURE_SIZE: f32 = 18.0;
const SPENT: Ink = Ink::team(Color32::GRAY).tinted(Color32::from_gray(70));

pub fn show(ui: &mut Ui, stage: &mut Stage<'_>) {
    ui.horizontal(|ui| stage.menu_and_clock(ui));
    ui.add_space(theme::GAP);
    ui.add(egui::Label::new(widgets::title(crate::text::known(&stage.map.about.title), 20.0)).truncate());
    let state = stage.state();
    ScrollArea::vertical().show(ui, |ui| {
        match (state.mode, state.snakes.first()) {
            (Mode::Classic, Some(snake)) => classic(ui, stage, snake),
            _ => versus(ui, stage),
        }
        ui.add_space(theme::GAP);
        ui.weak(match stage.commanded_seats().len() {
            0 => t!("watching"),
            people => t!(
                "snake-hint",
                people = people,
                keys = keys::all_names(stage),
                pause = crate::keys::common::PAUSE.key(ui.ctx())
            ),
        });
    });
}

fn classic(ui: &mut Ui, stage: &Stage<'_>, snake: &Serpent) {
    let (state, rules) = (stage.state(), &stage.game().rules().classic);
    section(ui, |ui| {
        widgets::caption(ui, &t!("figure-score"));
        ui.label(widgets::title(snake.score.to_string(), 40.0));
    });
    section(ui, |ui| {
        row(ui, &t!("figure-lives"), |ui| {
            if rules.lives > MOST_HEADS {
                return figure(ui, snake.lives.to_string());
            }
            for life in (0..rules.lives).rev() {
                head(ui, stage, if life < snake.lives { Ink::team(stage.colour(snake.seat)) } else { SPENT });
            }
        });
    });
    section(ui, |ui| {
        progress(ui, &t!("figure-level"), state.level, rules.levels, theme::SPICE);
        progress(ui, &t!("figure-length"), snake.body.len() as u32, rules.goal_length, theme::GOOD);
    });
    section(ui, |ui| {
        speed(ui, stage);
        row(ui, &t!("figure-obstacles"), |ui| figure(ui, state.obstacles.len().to_string()));
    });
}

fn versus(ui: &mut Ui, stage: &Stage<'_>) {
    let (state, rules) = (stage.state(), &stage.game().rules().versus);
    section(ui, |ui| {
        row(ui, &t!("figure-player"), |ui| widgets::caption(ui, &t!("figure-length")));
        for snake in &state.snakes {
            ui.horizontal(|ui| rival(ui, stage, snake));
        }
    });
    section(ui, |ui| {
        speed(ui, stage);
        row(ui, &t!("snake-border"), |ui| match rules.closing_step.saturating_sub(state.steps + 1) {
            0 => _ = ui.label(RichText::new(t!("snake-closing")).size(FIGURE_SIZE).color(theme::BAD)),
            steps => {
                let seconds = (steps as f32 * stage.step_seconds()).ceil() as u32;
                figure(ui, t!("snake-closes-in", time = text::clock(seconds)));
            }
        });
    });
}

fn rival(ui: &mut Ui, stage: &Stage<'_>, snake: &Serpent) {
    let name = RichText::new(player_name(stage.setup(), snake.seat)).size(13.5);
    let ink = Ink::team(stage.colour(snake.seat));
    head(ui, stage, if snake.is_alive { ink } else { ink.faded(0.3) });
    ui.label(if snake.is_alive { name } else { name.weak().strikethrough() });
    if let Some(keys) = keys::name(stage, snake.seat) {
        ui.label(RichText::new(keys).small().color(theme::SPICE));
    }
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| figure(ui, snake.body.len().to_string()));
}

fn speed(ui: &mut Ui, stage: &Stage<'_>) {
    let cells = f32::from(stage.client.pace().speed_percent) / 100.0 / stage.step_seconds();
    row(ui, &t!("figure-speed"), |ui| figure(ui, t!("snake-speed", cells = format!("{cells:.1}"))));
}

fn section(ui: &mut Ui, body: impl FnOnce(&mut Ui)) {
    theme::well().inner_margin(8).show(ui, |ui| {
        ui.set_width(ui.available_width());
        body(ui);
    });
}

/// A caption on the left, and `value` from the right.
fn row(ui: &mut Ui, caption: &str, value: impl FnOnce(&mut Ui)) {
    ui.horizontal(|ui| {
        widgets::caption(ui, caption);
        ui.with_layout(Layout::right_to_left(Align::Center), value);
    });
}

fn figure(ui: &mut Ui, value: String) {
    ui.label(RichText::new(value).size(FIGURE_SIZE));
}

fn progress(ui: &mut Ui, caption: &str, count: u32, goal: u32, colour: Color32) {
    row(ui, caption, |ui| figure(ui, t!("snake-count-of", count = count, goal = goal)));
    widgets::gauge(ui, ui.available_width(), count as f32 / goal as f32, colour);
    ui.add_space(theme::GAP / 2.0);
}

fn head(ui: &mut Ui, stage: &Stage<'_>, ink: Ink) {
    let (room, _) = ui.allocate_exact_size(Vec2::splat(HEAD_POINTS), Sense::hover());
    Batch::new(ui.painter(), &stage.art.atlas).icon(stage.art.atlas.sprite("snake/head"), room, ink);
}
