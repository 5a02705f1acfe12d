//! The page of a network match's menu that lists who is there.

use barchan_headless::net::Line;
use barchan_shared::{net::Absence, sim::Setup};
use egui::{Grid, ScrollArea, Ui};

use crate::{
    play::player_name,
    t,
    ui::{
        room::{self, Glimpse},
        theme, widgets,
    },
};

pub fn show(ui: &mut Ui, line: &Line, setup: &Setup) {
    let glimpse = Glimpse::of(line);
    let absent = glimpse.view.running().map_or(&[][..], |play| &play.absent);
    let list = |ui: &mut Ui| {
        for seat in setup.people() {
            let sitter = glimpse.view.sitter(seat);
            ui.horizontal(|ui| {
                widgets::swatch(ui, theme::team(setup.seats[seat.index()].colour));
                match sitter {
                    Some(member) => room::name(ui, &glimpse, member),
                    None => _ = ui.weak(player_name(setup, seat)),
                }
            });
            match (sitter, absent.contains(&(seat, Absence::Replaced))) {
                (Some(member), _) => room::ping_and_kick(ui, line, &glimpse, member),
                (None, true) => _ = ui.colored_label(theme::WARNING, t!("net-replaced")),
                (None, false) => _ = ui.colored_label(theme::WARNING, t!("net-away")),
            }
            ui.end_row();
        }
        for member in glimpse.view.members.iter().filter(|member| member.seat.is_none()) {
            ui.horizontal(|ui| (ui.weak(t!("net-watches")), room::name(ui, &glimpse, member)));
            room::ping_and_kick(ui, line, &glimpse, member);
            ui.end_row();
        }
    };
    theme::well().show(ui, |ui| {
        let rows = ScrollArea::vertical()
            .auto_shrink([false, true])
            .max_height(ui.ctx().content_rect().height() - 400.0);
        rows.show(ui, |ui| Grid::new("people").min_col_width(200.0).show(ui, list));
    });
    ui.add_space(theme::GAP);
    room::options(ui, line, &glimpse);
    ui.add_space(theme::GAP);
}
