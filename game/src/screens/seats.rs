//! The table in which each seat gets its player, team, colour and settings.

use barchan_shared::{
    content::{limits, map::Seat, schema::Schema},
    sim::{Player, Setup},
};
use egui::{ComboBox, Grid, TextEdit, Ui};

use crate::{
    t, text,
    ui::{settings, widgets},
    views::Seating,
};

pub fn player_text(player: Player) -> String {
    match player {
        Player::Person => t!("person"),
        Player::Bot(level) => text::name_of("bot", level.name()),
        Player::Nobody => t!("nobody"),
    }
}

pub fn has_teams(setup: &Setup, seating: &Seating) -> bool {
    seating.has_teams && setup.seats.len() > 1
}

/// Of seats that `are_fixed`, only names, colours and the bots' levels can be changed.
pub fn show(ui: &mut Ui, setup: &mut Setup, schema: &Schema, seating: &Seating, are_fixed: bool) {
    Grid::new("seats").min_col_width(0.0).spacing([12.0, 6.0]).show(ui, |ui| {
        let headings = [
            Some(t!("seat-heading")),
            Some(t!("name-heading")),
            Some(t!("figure-player")),
            has_teams(setup, seating).then(|| t!("team-heading")),
        ];
        headings
            .into_iter()
            .flatten()
            .chain(schema.seat_settings.iter().map(settings::label))
            .for_each(|it| widgets::caption(ui, &it));
        ui.end_row();
        for seat in Seat::all(setup.seats.len()) {
            row(ui, setup, seat, schema, seating, are_fixed);
            ui.end_row();
        }
    });
}

fn row(ui: &mut Ui, setup: &mut Setup, seat: Seat, schema: &Schema, seating: &Seating, is_fixed: bool) {
    let (before, count) = (setup.seats[seat.index()].clone(), setup.seats.len());
    let mut given = before.clone();
    let named = |thing: String| t!("of-seat", thing = thing, number = seat.0 + 1);
    ui.horizontal(|ui| {
        ui.label((seat.0 + 1).to_string());
        settings::colour(ui, &mut given.colour, &named(t!("colour-heading")));
    });
    let name = TextEdit::singleline(&mut given.name)
        .char_limit(limits::PLAYER_NAME_CHARS)
        .hint_text(t!("name-hint"));
    // The name gives way first in a narrow window.
    let width = egui::remap_clamp(ui.ctx().content_rect().width(), 960.0..=1200.0, 76.0..=190.0);
    ui.add_sized([width, 24.0], name.align(egui::Align2::LEFT_CENTER))
        .accessible_name(named(t!("name-heading")));
    let players = [Player::Person]
        .into_iter()
        .chain(seating.bots.iter().copied().map(Player::Bot))
        .chain([Player::Nobody])
        .filter(|player| !is_fixed || matches!(player, Player::Bot(_)));
    let list = ComboBox::from_id_salt(seat.0).width(110.0).selected_text(player_text(given.player));
    let options = |ui: &mut Ui| {
        players.for_each(|player| _ = ui.selectable_value(&mut given.player, player, player_text(player)))
    };
    ui.add_enabled_ui(!is_fixed || before.player != Player::Person, |ui| {
        list.show_ui(ui, options).response.accessible_name(named(t!("figure-player")))
    });
    if has_teams(setup, seating) {
        ui.add_enabled_ui(!is_fixed, |ui| {
            settings::team(ui, &mut given.team, count, &named(t!("team-heading")))
        });
    }
    for info in &schema.seat_settings {
        ui.add_enabled_ui(!is_fixed, |ui| {
            settings::edit(ui, info, &mut given.settings, &named(settings::label(info)))
        });
    }

    // Taking another seat's colour, or the last place at the keyboard, is a swap.
    setup.give_colour(seat, given.colour);
    let mut people: Vec<_> = setup.seats.iter_mut().filter(|other| other.player == Player::Person).collect();
    if given.player == Player::Person
        && before.player != Player::Person
        && people.len() >= seating.most_people
    {
        people[0].player = before.player;
    }
    setup.seats[seat.index()] = given;
}
