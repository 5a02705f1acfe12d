//! A lobby on the screen.

use std::time::Duration;

use barchan_headless::net::Status;
use barchan_shared::{
    games::Game,
    net::{PlanView, wire::Request},
};
use egui::{
    Align, Button, CentralPanel, Key, Label, Layout, Margin, Panel, ProgressBar, RichText, ScrollArea, Sense,
    Ui, vec2,
};

use super::{Gear, Lobby, seats};
use crate::{
    Kit,
    draw::Art,
    screens::{self, choices},
    t, text,
    ui::{
        chat,
        room::{self, Glimpse},
        theme, widgets,
    },
};

const PLAN_WIDTH: f32 = 300.0;
const PREVIEW_SIDE: f32 = 186.0;

impl Lobby {
    /// True once the player leaves.
    pub(super) fn show_screen(
        &mut self,
        ui: &mut Ui,
        kit: &mut Kit,
        glimpse: &Glimpse,
        art: Option<&Art>,
    ) -> bool {
        let ctx = kit.ctx.clone();
        if !self.has_been_in {
            screens::backdrop(ui, kit, egui::Color32::from_gray(150), |_, _| ());
            return waiting(
                &ctx,
                &t!("net-connecting"),
                &t!("net-calling", address = self.call.address.to_string()),
            );
        }
        let wants_out = screens::sheet(ui, kit, |ui, kit| self.sheet(ui, kit, glimpse, art));
        if let Some(problem) = self.picker.attend(kit, &self.line, glimpse, &self.own_content) {
            self.alert = Some(problem);
        }
        self.alert.take_if(|alert| widgets::alert(&ctx, &t!("cannot-play"), alert));
        if let Status::Mending(_) = self.line.status() {
            return waiting(&ctx, &t!("net-lost"), &t!("net-mending"));
        }
        let closes_on_others = self.hosting.is_some() && glimpse.view.members.len() > 1;
        self.is_asking_to_close |= wants_out && closes_on_others;
        if self.is_asking_to_close {
            let body = |ui: &mut Ui| ui.label(t!("net-close-about")).clicked();
            let answer = widgets::question(&ctx, &t!("are-you-sure"), 400.0, &t!("net-close-room"), body);
            self.is_asking_to_close = answer.is_none();
            return answer == Some(true);
        }
        wants_out
    }

    fn sheet(&mut self, ui: &mut Ui, kit: &mut Kit, glimpse: &Glimpse, art: Option<&Art>) -> bool {
        self.header(ui, glimpse);
        ui.add_space(theme::GAP);
        let footer = screens::bare(Panel::bottom("actions"), Margin { top: 12, ..Default::default() });
        let wants_out = footer.show(ui, |ui| self.actions(ui, glimpse, art.is_some())).inner;
        let side = screens::bare(Panel::left("plan"), Margin { right: 20, ..Default::default() });
        side.exact_size(PLAN_WIDTH + 20.0).show(ui, |ui| {
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| self.plan(ui, kit, glimpse, art));
        });
        let talk = screens::bare(Panel::bottom("talk"), Margin { top: 8, ..Default::default() });
        talk.exact_size((ui.available_height() * 0.34).max(120.0)).show(ui, |ui| {
            let field = screens::bare(Panel::bottom("say"), Margin { top: 6, ..Default::default() });
            field.show(ui, |ui| self.chat.field(ui, &self.line, true));
            theme::well().show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                let lines = self.chat.lines(kit, &self.line, Duration::ZERO);
                let log =
                    ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).stick_to_bottom(true);
                log.show(ui, |ui| lines.iter().for_each(|line| chat::show_line(ui, line)));
            });
        });
        CentralPanel::no_frame().show(ui, |ui| {
            ScrollArea::both().auto_shrink(false).show(ui, |ui| {
                let game = glimpse.view.plan.as_ref().and_then(|plan| Game::named(&plan.game).ok());
                let are_fixed = self.equipment().is_some_and(|equipment| equipment.map.is_mission());
                seats::show(ui, &self.line, glimpse, art.map(|art| &art.schema).zip(game), are_fixed);
                let own = glimpse.own.as_ref().and_then(|own| own.seat).zip(glimpse.view.plan.as_ref());
                if let Some(((seat, plan), art)) = own.zip(art) {
                    ui.add_space(theme::GAP);
                    choices::of_person(ui, kit, &plan.setup.seats[seat.index()], &art.schema);
                }
            });
        });
        wants_out
    }

    fn header(&self, ui: &mut Ui, glimpse: &Glimpse) {
        let (place, is_fine) = match &self.hosting {
            None => (t!("net-at", address = self.call.address.to_string()), true),
            Some(hosting) if hosting.addresses.is_empty() => {
                (t!("net-no-network", port = hosting.server.address().port().to_string()), false)
            }
            Some(hosting) => {
                let addresses: Vec<String> = hosting.addresses.iter().map(ToString::to_string).collect();
                (t!("net-reach-at", addresses = addresses.join(", ")), true)
            }
        };
        ui.horizontal(|ui| {
            ui.scope(|ui| {
                ui.set_max_width(ui.available_width() * 0.55);
                ui.add(Label::new(widgets::title(&glimpse.view.name, 26.0)).truncate());
            });
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if glimpse.view.has_password {
                    ui.weak(t!("net-locked"));
                }
                let place = RichText::new(place).color(if is_fine { theme::TEXT } else { theme::WARNING });
                ui.add(Label::new(place).selectable(true).truncate());
            });
        });
        let unannounced = self.hosting.iter().flat_map(|hosting| &hosting.unannounced);
        unannounced.for_each(|trouble| _ = ui.colored_label(theme::WARNING, text::sentence(trouble)));
    }

    fn plan(&mut self, ui: &mut Ui, kit: &mut Kit, glimpse: &Glimpse, art: Option<&Art>) {
        let mut has_settings = false;
        if let Some(plan) = &glimpse.view.plan {
            ui.horizontal_top(|ui| {
                let (room, _) = ui.allocate_exact_size(vec2(PREVIEW_SIDE, PREVIEW_SIDE), Sense::hover());
                ui.painter().rect_filled(room, 0, theme::WELL);
                let looks = self.gear.as_mut().and_then(|gear| gear.looks.as_mut()?.get());
                if let (Some((offer, preview)), Some(art), Ok(game)) = (looks, art, Game::named(&plan.game)) {
                    preview.paint(ui, room, art, &plan.setup, kit.memory.of(game));
                    has_settings = !offer.has_fixed_settings;
                }
                ui.vertical(|ui| self.about(ui, kit, glimpse, plan));
            });
        } else {
            ui.weak(t!("net-no-plan"));
        }
        if glimpse.is_host {
            ui.columns_const(|[left, right]| {
                let size = [left.available_width(), 30.0];
                if left.add_sized(size, Button::new(t!("net-choose-map"))).clicked() {
                    self.picker.choose_map(kit, glimpse, &self.own_content);
                }
                if right.add_sized(size, Button::new(t!("net-resume-save"))).clicked() {
                    self.picker.choose_save(kit);
                }
            });
        }
        if let Some((plan, art)) = glimpse.view.plan.as_ref().zip(art).filter(|_| has_settings) {
            let mut setup = plan.setup.clone();
            let can_change = glimpse.is_host && plan.saved_seconds.is_none();
            ui.add_enabled_ui(can_change, |ui| choices::of_match(ui, &mut setup, art));
            if setup.settings != plan.setup.settings {
                self.line.send(Request::SetSettings(setup.settings));
            }
        }
        ui.separator();
        room::options(ui, &self.line, glimpse);
    }

    fn about(&mut self, ui: &mut Ui, kit: &mut Kit, glimpse: &Glimpse, plan: &PlanView) {
        ui.label(RichText::new(text::known(&plan.title)).size(19.0));
        ui.weak(text::name_of("game", &plan.game));
        plan.saved_seconds
            .iter()
            .for_each(|&it| _ = ui.colored_label(theme::GOOD, t!("net-saved-at", time = text::clock(it))));
        let Some(Gear { equipment, .. }) = &mut self.gear else { return };
        match (equipment.get(), self.line.with(|guest| guest.progress())) {
            (Some(Err(trouble)), _) => _ = ui.colored_label(theme::BAD, text::sentence(trouble)),
            (Some(Ok(Some(equipment))), _) => {
                if let Some(Err(problem)) = kit.art(equipment.game) {
                    ui.colored_label(theme::BAD, problem.to_string());
                }
                if equipment.new_map_file.is_some()
                    && !glimpse.is_host
                    && ui.button(t!("net-keep-map")).clicked()
                {
                    self.alert = equipment.keep_map().err().map(|problem| problem.to_string());
                }
            }
            (_, Some((done, all))) => {
                _ = ui.add(ProgressBar::new(done as f32 / all.max(1) as f32).text(t!("net-receiving")))
            }
            _ => _ = ui.spinner(),
        }
    }

    /// True if the player wants to leave.
    fn actions(&mut self, ui: &mut Ui, glimpse: &Glimpse, is_equipped: bool) -> bool {
        let takes_keys = !ui.ctx().any_popup_open()
            && ui.memory(|it| it.focused().is_none() && it.top_modal_layer().is_none());
        let row = ui.horizontal(|ui| {
            let label = if self.hosting.is_some() { t!("net-close-room") } else { t!("net-leave") };
            let wants_out = ui.add_sized([140.0, 38.0], Button::new(label)).clicked()
                || (takes_keys && widgets::pressed(ui.ctx(), Key::Escape));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| self.go(ui, glimpse, is_equipped));
            wants_out
        });
        if takes_keys && widgets::pressed(ui.ctx(), Key::Enter) {
            self.chat.begin(barchan_shared::net::Audience::All);
        }
        row.inner
    }

    /// The host's button to start, or a player's to get ready, and what the start waits for.
    fn go(&self, ui: &mut Ui, Glimpse { view, own, is_host, .. }: &Glimpse, is_equipped: bool) {
        let Some(own) = own else { return };
        let unready: Vec<&str> = view.unready().map(|member| member.name.as_str()).collect();
        let size = vec2(200.0, 38.0);
        if *is_host {
            let can_start =
                is_equipped && unready.is_empty() && !view.is_changing && view.running().is_none();
            if ui.add_enabled(can_start, widgets::main_button(t!("start")).min_size(size)).clicked() {
                self.line.send(Request::Start);
            }
        } else if own.seat.is_some() {
            let button = if own.is_ready {
                Button::new(t!("net-not-ready"))
            } else {
                widgets::main_button(t!("net-ready"))
            };
            if ui.add_enabled(is_equipped, button.min_size(size)).clicked() {
                self.line.send(Request::Ready(!own.is_ready));
            }
        }
        let status = match view.open_seats().count() {
            _ if view.is_changing => t!("net-changing"),
            _ if !unready.is_empty() => t!("net-unready", names = unready.join(", ")),
            _ if !is_host => t!("net-host-starts"),
            0 => t!("net-all-ready"),
            open => t!("net-open-seats", count = open),
        };
        ui.add(Label::new(RichText::new(status).weak()).truncate());
    }
}

/// True if the player gives up.
fn waiting(ctx: &egui::Context, heading: &str, about: &str) -> bool {
    let (is_clicked, escaped) = widgets::dialog(ctx, heading, 420.0, |ui| {
        ui.horizontal(|ui| (ui.spinner(), ui.label(about)));
        ui.add_space(theme::GAP);
        ui.vertical_centered(|ui| ui.add_sized([140.0, 34.0], Button::new(t!("net-give-up"))).clicked()).inner
    });
    is_clicked || escaped
}
