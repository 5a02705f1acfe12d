//! The inspector: the selected objects, the seats, and the map's own properties.

use barchan::{
    t,
    ui::{settings, theme, widgets},
};
use barchan_headless::depict;
use barchan_shared::content::{Settings, limits, map::Seat, schema::SettingInfo};
use egui::{Button, Grid, TextEdit, Ui};

use super::palette;
use crate::{
    command::Command,
    map::{Tool, Workspace},
};

pub fn row(ui: &mut Ui, name: &str, widget: impl FnOnce(&mut Ui)) {
    ui.label(name);
    ui.horizontal(widget);
    ui.end_row();
}

/// A row for each setting. `named` gives each widget's accessible name from its label.
fn setting_rows(
    ui: &mut Ui,
    declared: &[SettingInfo],
    given: &mut Settings,
    named: impl Fn(String) -> String,
) {
    let applying: Vec<_> = declared.iter().filter(|info| info.applies(declared, given)).collect();
    for info in applying {
        row(ui, &settings::label(info), |ui| {
            _ = settings::edit(ui, info, given, &named(settings::label(info)))
        });
    }
    let unknown =
        given.iter().map(|(name, _)| name).find(|&name| declared.iter().all(|info| info.name != *name));
    if let Some(name) = unknown.cloned() {
        row(ui, &name, |ui| {
            if ui.button(t!("remove")).clicked() {
                given.remove(&name);
            }
        });
    }
}

impl Workspace {
    pub(super) fn inspector(&mut self, ui: &mut Ui) {
        if !self.tools.selected.is_empty() {
            theme::well().show(ui, |ui| self.objects_form(ui));
        }
        let width = ui.available_width();
        self.seat_forms(ui);
        // An indented grid leaves the panel wider than it found it.
        ui.set_max_width(width);
        ui.separator();
        self.map_form(ui);
    }

    fn seat_forms(&mut self, ui: &mut Ui) {
        let count = self.document.map().seats().len();
        widgets::caption(ui, &t!("seats"));
        let mut removed = None;
        for seat in Seat::all(count) {
            let named = |thing: String| t!("of-seat", thing = thing, number = seat.0);
            let before = &self.document.map().seats()[seat.index()];
            let mut given = before.clone();
            ui.horizontal(|ui| {
                widgets::swatch(ui, theme::rgb(depict::seat_rgb(self.document.map(), Some(seat))));
                ui.selectable_value(&mut self.tools.owner, Some(seat), palette::owner_text(Some(seat)))
                    .accessible_name(t!("choose-seat", number = seat.0))
                    .on_hover_text(t!("choose-seat.about"));
                settings::team(ui, &mut given.team, count, &named(t!("team-heading")));
                let remove = ui.button("×").accessible_name(t!("remove-seat", number = seat.0));
                removed = remove.on_hover_text(t!("remove-seat.about")).clicked().then_some(seat).or(removed);
            });
            if self.tools.owner == Some(seat) {
                let form =
                    |ui: &mut Ui| setting_rows(ui, &self.schema.seat_settings, &mut given.settings, named);
                ui.indent(seat.0, |ui| Grid::new(("seat", seat.0)).num_columns(2).show(ui, form));
            }
            if given != *before {
                self.document.history.edit(t!("step-seat")).seats_mut()[seat.index()] = given;
            }
        }
        removed
            .into_iter()
            .for_each(|seat| self.document.history.edit(t!("step-remove-seat")).remove_seat(seat));
        let add = Button::new(t!("add-seat")).selected(self.tools.tool == Tool::Seat);
        if ui.add_enabled(count < limits::SEATS, add).clicked() {
            self.asked.push(Command::AddSeat);
        }
        if self.tools.tool == Tool::Seat {
            ui.colored_label(theme::WARNING, t!("add-seat.about"));
        }
    }

    fn map_form(&mut self, ui: &mut Ui) {
        let map = self.document.map();
        let (mut about, mut given) = (map.about.clone(), map.settings.clone());
        let heading = |ui: &mut Ui| {
            widgets::caption(ui, &t!("map-heading", size = map.slice_size().to_string()));
            ui.small_button(Command::Resize.label()).clicked()
        };
        self.asked.extend(ui.horizontal(heading).inner.then_some(Command::Resize));
        Grid::new("map").num_columns(2).show(ui, |ui| {
            let texts = [
                (t!("about-title"), &mut about.title),
                (t!("about-author"), &mut about.author),
                (t!("about-licence"), &mut about.licence),
            ];
            for (name, text) in texts {
                row(ui, &name, |ui| {
                    _ = ui.add(TextEdit::singleline(text).desired_width(f32::INFINITY)).accessible_name(&name)
                });
            }
            setting_rows(ui, &self.schema.map_settings, &mut given, |label| label);
        });
        let description = TextEdit::multiline(&mut about.description).hint_text(t!("about-description"));
        ui.add(description.desired_rows(2).desired_width(f32::INFINITY))
            .accessible_name(t!("about-description"));
        if (&about, &given) != (&map.about, &map.settings) {
            let map = self.document.history.edit(t!("step-properties"));
            (map.about, map.settings) = (about, given);
        }
    }
}
