//! A lobby's seats, and those who watch.

use barchan_headless::net::Line;
use barchan_shared::{
    content::{
        map::Seat,
        schema::{Allowed, Schema},
    },
    games::Game,
    net::{MemberView, PlanView, wire::Request},
    sim::{Player, SeatSetup},
};
use egui::{Button, ComboBox, Grid, RichText, Ui, vec2};

use crate::{
    screens::seats::{has_teams, player_text},
    t,
    ui::{
        room::{self, Glimpse},
        settings, theme, widgets,
    },
    views::{self, Seating},
};

const PLAYER_WIDTH: f32 = 168.0;

/// Until the `game` has loaded, it shows only who is there.
pub fn show(ui: &mut Ui, line: &Line, glimpse: &Glimpse, game: Option<(&Schema, Game)>, are_fixed: bool) {
    let table = glimpse.view.plan.as_ref().zip(game);
    if let Some((plan, (schema, game))) = table {
        let table = Table { line, glimpse, plan, schema, seating: views::seating(game), are_fixed };
        Grid::new("seats").min_col_width(0.0).spacing([10.0, 5.0]).show(ui, |ui| table.show(ui));
        ui.add_space(theme::GAP);
    }
    let others: Vec<&MemberView> =
        glimpse.view.members.iter().filter(|it| it.seat.is_none() || table.is_none()).collect();
    let may_watch = glimpse.is_host || glimpse.view.options.allows_spectators;
    ui.horizontal_wrapped(|ui| {
        if table.is_some() && !others.is_empty() {
            widgets::caption(ui, &t!("net-watching"));
        }
        for member in others {
            room::name(ui, glimpse, member);
            room::ping_and_kick(ui, line, glimpse, member);
        }
        if glimpse.own.as_ref().is_some_and(|own| own.seat.is_some() && may_watch)
            && ui.button(t!("net-stand-up")).clicked()
        {
            line.send(Request::Sit(None));
        }
    });
}

struct Table<'a> {
    line: &'a Line,
    glimpse: &'a Glimpse,
    plan: &'a PlanView,
    schema: &'a Schema,
    seating: Seating,
    /// In a mission, only colours and who plays can be changed.
    are_fixed: bool,
}

impl Table<'_> {
    fn show(&self, ui: &mut Ui) {
        let team = has_teams(&self.plan.setup, &self.seating).then(|| t!("team-heading"));
        let headings = [t!("seat-heading"), t!("figure-player")].into_iter().chain(team);
        headings
            .chain(self.schema.seat_settings.iter().map(settings::label))
            .for_each(|it| widgets::caption(ui, &it));
        ui.end_row();
        for (seat, before) in Seat::all(self.plan.setup.seats.len()).zip(&self.plan.setup.seats) {
            let mut given = before.clone();
            self.row(ui, seat, &mut given);
            ui.end_row();
            if given != *before {
                self.line.send(Request::SetSeat(seat, given));
            }
        }
    }

    fn row(&self, ui: &mut Ui, seat: Seat, given: &mut SeatSetup) {
        let (sitter, is_fresh) = (self.glimpse.view.sitter(seat), self.plan.saved_seconds.is_none());
        let is_hosts = is_fresh && self.glimpse.is_host;
        let is_mine =
            is_hosts || (is_fresh && sitter.is_some_and(|it| self.glimpse.is_own(it) && !it.is_ready));
        let named = |thing: String| t!("of-seat", thing = thing, number = seat.0 + 1);
        ui.horizontal(|ui| {
            ui.label((seat.0 + 1).to_string());
            if is_mine {
                settings::colour(ui, &mut given.colour, &named(t!("colour-heading")));
            } else {
                let (patch, _) = ui.allocate_exact_size(vec2(30.0, 24.0), egui::Sense::hover());
                ui.painter().rect_filled(patch.shrink(4.0), 2, theme::team(given.colour));
            }
        });
        ui.horizontal(|ui| {
            ui.set_width(PLAYER_WIDTH);
            match sitter {
                Some(member) => room::name(ui, self.glimpse, member),
                None if is_hosts => {
                    self.pick_player(ui, seat, &mut given.player, &named(t!("figure-player")))
                }
                None if given.name.is_empty() => _ = ui.weak(vacancy_text(given.player)),
                None => {
                    _ = ui.add(
                        egui::Label::new(RichText::new(t!("net-seat-of", name = given.name.as_str())).weak())
                            .truncate(),
                    )
                }
            }
        });
        if has_teams(&self.plan.setup, &self.seating) {
            let count = self.plan.setup.seats.len();
            ui.add_enabled_ui(is_mine && !self.are_fixed, |ui| {
                settings::team(ui, &mut given.team, count, &named(t!("team-heading")))
            });
        }
        for info in &self.schema.seat_settings {
            let can_change = if matches!(info.allowed, Allowed::Choice(_)) { is_mine } else { is_hosts };
            ui.add_enabled_ui(can_change && !self.are_fixed, |ui| {
                settings::edit(ui, info, &mut given.settings, &named(settings::label(info)))
            });
        }
        ui.horizontal(|ui| match sitter {
            Some(member) => {
                if member.is_ready && !self.glimpse.view.is_host(member.id) {
                    ui.label(RichText::new(t!("net-is-ready")).small().color(theme::GOOD));
                }
                room::ping_and_kick(ui, self.line, self.glimpse, member);
            }
            None if given.player == Player::Person => {
                let button = ui.add(Button::new(t!("net-sit")).small());
                if button.accessible_name(t!("net-sit-in", number = seat.0 + 1)).clicked() {
                    self.line.send(Request::Sit(Some(seat)));
                }
            }
            None => {}
        });
    }

    fn pick_player(&self, ui: &mut Ui, seat: Seat, player: &mut Player, name: &str) {
        let players = [Player::Person].into_iter().chain(self.seating.bots.iter().copied().map(Player::Bot));
        let list = ComboBox::from_id_salt(seat.0).width(PLAYER_WIDTH).selected_text(vacancy_text(*player));
        let entries = |ui: &mut Ui| {
            players
                .chain((!self.are_fixed).then_some(Player::Nobody))
                .for_each(|it| _ = ui.selectable_value(player, it, vacancy_text(it)))
        };
        list.show_ui(ui, entries).response.accessible_name(name);
    }
}

fn vacancy_text(player: Player) -> String {
    if player == Player::Person { t!("net-open-seat") } else { player_text(player) }
}
