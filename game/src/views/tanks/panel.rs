//! The panel beside the field: the score, what is left of the enemy, and how each player stands.

use barchan_shared::{
    games::tanks::{Crew, Mode, Prize, Tank},
    sim::Ticks,
};
use egui::{Align, Color32, Label, Layout, Rect, RichText, ScrollArea, Sense, Ui, Vec2, vec2};

use super::{Stage, controls, effects::prize_colour, scene::health_colour, seconds};
use crate::{
    draw::{Batch, Ink},
    keys::common::PAUSE,
    play::player_name,
    t, text,
    ui::{theme, widgets},
};

const TALLY_COLUMNS: u32 = 10;
const MOST_IN_TALLY: u32 = 4 * TALLY_COLUMNS;
const PORTRAIT_POINTS: f32 = 44.0;

pub fn show(ui: &mut Ui, stage: &mut Stage<'_>) {
    ui.horizontal(|ui| stage.menu_and_clock(ui));
    ui.add_space(theme::GAP);
    ui.add(Label::new(widgets::title(text::known(&stage.map.about.title), 19.0)).truncate());
    let state = stage.state();
    ScrollArea::vertical().show(ui, |ui| {
        if state.options.mode == Mode::CoOp {
            widgets::section(ui, |ui| {
                widgets::caption(ui, &t!("figure-score"));
                let score: u64 = state.crews.iter().map(|crew| u64::from(crew.score)).sum();
                ui.label(widgets::title(score.to_string(), 36.0));
            });
            widgets::section(ui, |ui| war(ui, stage));
        }
        state.crews.iter().for_each(|crew| widgets::section(ui, |ui| player(ui, stage, crew)));
        ui.add_space(theme::GAP);
        if state.options.mode == Mode::CoOp {
            ui.label(RichText::new(text::known(&stage.map.about.description)).size(13.0).weak());
        }
        let is_playing = !stage.commanded_seats().is_empty();
        ui.weak(if is_playing { t!("tanks-pause-hint", key = PAUSE.key(ui.ctx())) } else { t!("watching") });
    });
}

fn icon(ui: &mut Ui, stage: &Stage<'_>, sprite: &str, points: f32, ink: Ink) {
    let (room, _) = ui.allocate_exact_size(Vec2::splat(points), Sense::hover());
    Batch::new(ui.painter(), &stage.art.atlas).icon(stage.art.atlas.sprite(sprite), room, ink);
}

fn war(ui: &mut Ui, stage: &Stage<'_>) {
    let (state, rules) = (stage.state(), stage.game().rules());
    widgets::figure_row(ui, &t!("tanks-enemies-left"), |ui| {
        _ = ui.label(RichText::new(state.enemies_left().to_string()).size(18.0))
    });
    // Those on the field show as they are, those to come as shadows, and those destroyed as empty places.
    let places = state.options.total.max(state.enemies_left()).min(MOST_IN_TALLY);
    let side = ui.available_width() / TALLY_COLUMNS as f32;
    let size = vec2(ui.available_width(), side * places.div_ceil(TALLY_COLUMNS) as f32);
    let (room, _) = ui.allocate_exact_size(size, Sense::hover());
    let (mut batch, mut alive) = (Batch::new(ui.painter(), &stage.art.atlas), state.enemies());
    for index in 0..places {
        let corner = room.min + vec2((index % TALLY_COLUMNS) as f32, (index / TALLY_COLUMNS) as f32) * side;
        let rect = Rect::from_min_size(corner, Vec2::splat(side)).shrink(1.0);
        batch.rect(rect, theme::RAISED.gamma_multiply(if index < state.enemies_left() { 1.0 } else { 0.3 }));
        let waiting =
            state.options.enemies.first().map(|&model| (model, Ink::PLAIN.tinted(Color32::from_gray(96))));
        let shown = alive.next().map(|tank| (tank.model, Ink::PLAIN)).or(waiting);
        if let Some((model, ink)) = shown.filter(|_| index < state.enemies_left()) {
            batch.icon(stage.art.atlas.sprite(&format!("tanks/{}", rules[model].name)), rect, ink);
        }
    }
    drop(batch);
    if !state.bases.is_empty() {
        let is_open = |cell| state.field.at(cell).bears_tanks();
        let (words, colour) = match state.bases.iter().all(|base| base.is_standing) {
            false => (t!("tanks-base-fallen"), theme::BAD),
            true if state.bases.iter().any(|it| it.square().cells().ring().any(is_open)) => {
                (t!("tanks-base-exposed"), theme::WARNING)
            }
            true => (t!("tanks-base-standing"), theme::GOOD),
        };
        widgets::figure_row(ui, &t!("tanks-base"), |ui| _ = ui.colored_label(colour, words));
    }
}

fn player(ui: &mut Ui, stage: &Stage<'_>, crew: &Crew) {
    let (state, model) = (stage.state(), &stage.game().rules()[crew.model]);
    let (tank, ink) = (state.tank_of(crew.seat), Ink::team(stage.colour(crew.seat)));
    ui.horizontal(|ui| {
        icon(
            ui,
            stage,
            &format!("tanks/{}", model.name),
            PORTRAIT_POINTS,
            ink.faded(if tank.is_some() { 1.0 } else { 0.25 }),
        );
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            ui.spacing_mut().interact_size.y = 18.0;
            ui.horizontal(|ui| {
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    match (tank, crew.lives) {
                        (Some(tank), _) => ui.label(tank.health.to_string()),
                        (None, 0) => ui.colored_label(theme::BAD, t!("tanks-out")),
                        (None, _) => ui.weak(t!("tanks-returning")),
                    };
                    let name = Label::new(player_name(stage.setup(), crew.seat)).truncate();
                    ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(name));
                });
            });
            let health = tank.map_or(0.0, |tank| tank.health as f32 / model.health as f32);
            widgets::gauge(ui, ui.available_width(), health, health_colour(health))
                .on_hover_text(t!("figure-health"));
            let loaded =
                tank.map_or(0.0, |tank| 1.0 - seconds(tank.reload) / seconds(model.reload_ms.ticks()));
            let (bar, _) =
                ui.allocate_exact_size(vec2(ui.available_width() * loaded.max(0.0), 3.0), Sense::hover());
            ui.painter().rect_filled(bar, 1, if loaded < 1.0 { theme::BRASS } else { theme::SPICE });
            let mut figures = vec![(t!("figure-kills"), crew.kills)];
            if state.options.mode == Mode::Versus {
                figures.insert(0, (t!("figure-lives"), crew.lives));
            }
            let figures: Vec<_> =
                figures.into_iter().map(|(name, figure)| format!("{name} {figure}")).collect();
            ui.label(RichText::new(figures.join("  ·  ")).size(12.5).weak());
        });
    });
    tank.into_iter().for_each(|tank| boosts(ui, stage, tank));
    for line in controls::describe(stage, crew.seat) {
        ui.label(RichText::new(line).size(12.5).color(theme::SPICE));
    }
}

fn boosts(ui: &mut Ui, stage: &Stage<'_>, tank: &Tank) {
    let freeze =
        stage.state().freeze.filter(|&(side, _)| side == tank.side).map_or(Ticks(0), |(_, left)| left);
    let all = [
        (Prize::Shield, tank.boosts.shield),
        (Prize::Speed, tank.boosts.speed),
        (Prize::Reload, tank.boosts.reload),
        (Prize::Freeze, freeze),
    ];
    for (prize, left) in all.into_iter().filter(|&(_, left)| left > Ticks(0)) {
        ui.horizontal(|ui| {
            icon(ui, stage, &format!("tanks/pickup_{}", prize.name()), 22.0, Ink::PLAIN);
            ui.colored_label(prize_colour(prize), text::name_of("prize", prize.name()));
            let time = t!("tanks-seconds", seconds = seconds(left).ceil());
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| ui.label(time));
        });
    }
}
