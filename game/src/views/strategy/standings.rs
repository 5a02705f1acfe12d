//! Every seat's figures, which a watcher has in place of the command panel.

use barchan_shared::{
    content::map::Seat,
    games::strategy::{Presence, SeatView},
    sim::Ruleset,
};
use egui::{Align, Label, Layout, RichText, ScrollArea, Ui, vec2};

use super::Stage;
use crate::{
    play::player_name,
    t, text,
    ui::{theme, widgets},
};

pub fn show(ui: &mut Ui, stage: &Stage<'_>) {
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing = vec2(6.0, 3.0);
        ui.spacing_mut().interact_size.y = 14.0;
        // Someone who is out could tell their allies what they saw.
        let (setup, own) =
            (stage.setup(), stage.commanded_seats().first().filter(|_| !stage.game_has_ended()));
        let allies = setup.taken_seats().filter(|&seat| own.is_some_and(|&own| setup.are_allied(own, seat)));
        let has_stake =
            allies.clone().any(|ally| stage.game().state().seats[ally.index()].presence == Presence::Playing);
        for seat in setup.taken_seats().filter(|seat| !has_stake || allies.clone().any(|ally| ally == *seat))
        {
            theme::well().show(ui, |ui| of_seat(ui, stage, seat));
        }
    });
}

/// How many armed units a seat has, lodgers included, and what they cost.
fn army(seen: &SeatView<'_>) -> (usize, i64) {
    let lodgers = seen.own_buildings().flat_map(|it| &it.garrison).map(|it| it.kind);
    let kinds = seen.own_units().map(|unit| unit.kind).chain(lodgers).map(|kind| &seen.rules[kind]);
    let armed = kinds.filter(|kind| kind.weapon.is_some());
    armed.fold((0, 0), |(count, worth), kind| (count + 1, worth + i64::from(kind.cost)))
}

fn of_seat(ui: &mut Ui, stage: &Stage<'_>, seat: Seat) {
    let seen = stage.game().seen_by(Some(seat));
    let Some((state, estate)) = seen.own() else { return };
    ui.horizontal(|ui| {
        widgets::swatch(ui, stage.colour(seat));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            match state.presence {
                Presence::Playing => ui.small(text::name_of("house", &seen.house_of(seat).name)),
                _ => ui.label(RichText::new(t!("standing-out")).small().color(theme::BAD)),
            };
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                let name = RichText::new(player_name(stage.setup(), seat)).color(theme::SPICE);
                ui.add(Label::new(name).truncate());
            });
        });
    });
    let (count, worth) = army(&seen);
    let power = RichText::new(t!("power-of", used = estate.power_used, made = estate.power_made));
    let left = [
        t!("credits-count", count = state.credits()).into(),
        t!("standing-harvested", count = state.record.harvested).into(),
        if estate.has_power() { power } else { power.color(theme::BAD) },
    ];
    let right = [
        t!("standing-army", count = count, worth = worth),
        t!("standing-fighting", destroyed = state.record.destroyed, lost = state.record.lost),
        t!("standing-score", count = state.record.score()),
    ];
    ui.columns_const(|[one, other]| {
        left.into_iter().for_each(|figure| _ = one.add(Label::new(figure.small()).truncate()));
        right.into_iter().for_each(|it| _ = other.add(Label::new(RichText::new(it).small()).truncate()));
    });
}
