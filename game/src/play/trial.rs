//! A designer's controls over a match that the editor started: pause, step, speed, whose view it is,
//! bots in every seat, and how the triggers stand.

use barchan_shared::{
    content::map::Seat,
    net::{Client, Pace},
    sim::{Ruleset, Script, Tick, Ticks},
};
use egui::{Align, Button, ComboBox, Label, Layout, Panel, RichText, ScrollArea, Ui};

use super::{link::Link, menus, player_name};
use crate::{
    t, text,
    ui::{theme, widgets},
};

const HEIGHT: f32 = 26.0;
const LIST_WIDTH: f32 = 220.0;
/// A trigger stands out for this long after it fires.
const FRESH_SECONDS: u32 = 3;

pub struct Trial {
    /// The seats that the designer began with.
    own_seats: Vec<Seat>,
    has_bots: bool,
    shows_triggers: bool,
    /// The tick that the steps asked for lead to.
    stepping_to: Tick,
}

impl Trial {
    pub fn new<R: Ruleset>(client: &Client<R>) -> Self {
        Self {
            own_seats: client.seats().to_vec(),
            has_bots: false,
            shows_triggers: true,
            stepping_to: Tick(0),
        }
    }

    /// Whether a step is on its way, which the window has to stay awake for.
    pub fn is_stepping<R: Ruleset>(&self, client: &Client<R>) -> bool {
        client.runner().tick() < self.stepping_to && client.outcome().is_none()
    }

    /// True if the client now looks from other seats.
    pub fn show<R: Ruleset>(
        &mut self,
        ui: &mut Ui,
        client: &mut Client<R>,
        link: &dyn Link<R>,
        pace: &mut Pace,
    ) -> bool {
        let mut seats = client.seats().to_vec();
        Panel::bottom("trial").frame(theme::bar()).resizable(false).show(ui, |ui| {
            ui.horizontal(|ui| {
                ui.add_enabled_ui(client.outcome().is_none(), |ui| self.transport(ui, client, link, pace));
                ui.separator();
                self.seat_picker(ui, client, &mut seats);
                if ui.checkbox(&mut self.has_bots, t!("trial-bots")).changed() {
                    link.hand_to_bots(self.has_bots);
                }
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    if client.runner().game().script().is_some() {
                        ui.toggle_value(&mut self.shows_triggers, t!("triggers"));
                    }
                    ui.weak(t!("trial-tick", tick = client.runner().tick().0));
                });
            });
        });
        if let Some(script) = client.runner().game().script().filter(|_| self.shows_triggers) {
            Panel::left("triggers").frame(theme::bar()).resizable(false).exact_size(LIST_WIDTH).show(
                ui,
                |ui| {
                    let now = client.runner().tick();
                    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| list::<R>(ui, script, now));
                },
            );
        }
        let has_moved = seats != client.seats();
        client.take_seats(seats);
        has_moved
    }

    fn transport<R: Ruleset>(
        &mut self,
        ui: &mut Ui,
        client: &Client<R>,
        link: &dyn Link<R>,
        pace: &mut Pace,
    ) {
        let text = if pace.is_paused { t!("trial-run") } else { t!("trial-pause") };
        pace.is_paused ^= ui.add_sized([72.0, HEIGHT], Button::new(text)).clicked();
        if ui
            .add_sized([60.0, HEIGHT], Button::new(t!("trial-step")))
            .on_hover_text(t!("trial-step-about"))
            .clicked()
        {
            pace.is_paused = true;
            self.stepping_to = self.stepping_to.max(client.last_queued_tick()) + Ticks(1);
            link.step();
        }
        ui.separator();
        menus::speed_buttons(ui, pace, [28.0, HEIGHT], 92.0);
    }

    fn seat_picker<R: Ruleset>(&self, ui: &mut Ui, client: &Client<R>, chosen: &mut Vec<Seat>) {
        let name = |seats: &[Seat]| {
            let names: Vec<String> = seats.iter().map(|&seat| player_name(client.setup(), seat)).collect();
            if names.is_empty() { t!("replay-all-seats") } else { names.join(", ") }
        };
        let together = (self.own_seats.len() > 1).then(|| self.own_seats.clone());
        let options =
            together.into_iter().chain(client.setup().taken_seats().map(|seat| vec![seat])).chain([vec![]]);
        ui.weak(t!("replay-view"));
        let picker = ComboBox::from_id_salt("trial seat").width(168.0).truncate().selected_text(name(chosen));
        let picker = picker.show_ui(ui, |ui| {
            options.for_each(|seats| _ = ui.selectable_value(chosen, seats.clone(), name(&seats)));
        });
        picker.response.accessible_name(t!("replay-view"));
    }
}

/// What has fired, latest first; then what has not; then the counters.
fn list<R: Ruleset>(ui: &mut Ui, script: &Script, now: Tick) {
    ui.spacing_mut().interact_size.y = 16.0;
    let row = |ui: &mut Ui, name: &str, note: String, colour| {
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.label(RichText::new(note).small().color(colour));
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.add(Label::new(RichText::new(name).color(colour)).truncate());
                });
            });
        });
    };
    let mut fired: Vec<_> =
        script.triggers().filter_map(|(it, state)| Some((state.last_fired?, it, state))).collect();
    fired.sort_by_key(|&(tick, ..)| std::cmp::Reverse(tick));
    widgets::caption(ui, &t!("trial-fired"));
    for (tick, trigger, state) in fired {
        let is_fresh = now - tick < Ticks(FRESH_SECONDS * R::TICKS_PER_SECOND);
        let note =
            t!("trial-fired-at", count = state.firings, time = text::clock(tick.0 / R::TICKS_PER_SECOND));
        row(ui, &trigger.name, note, if is_fresh { theme::SPICE } else { theme::TEXT });
    }
    ui.add_space(theme::GAP);
    widgets::caption(ui, &t!("trial-not-fired"));
    for (trigger, state) in script.triggers().filter(|(_, state)| state.last_fired.is_none()) {
        let note = if state.is_on { t!("trial-waiting") } else { t!("trial-off") };
        row(ui, &trigger.name, note, theme::FAINT_TEXT);
    }
    if !script.counters().is_empty() {
        ui.add_space(theme::GAP);
        widgets::caption(ui, &t!("trial-counters"));
        script.counters().iter().for_each(|(name, value)| row(ui, name, value.to_string(), theme::TEXT));
    }
}
