//! Widgets for whatever a game's schema declares, and for teams and colours.

use barchan_shared::{
    content::{
        Settings, Value,
        map::Team,
        schema::{Allowed, SettingInfo},
    },
    sim::TeamColour,
};
use egui::{Checkbox, ComboBox, DragValue, Response, Ui};

use super::{theme, widgets};
use crate::{t, text};

pub fn label(info: &SettingInfo) -> String {
    text::name_of("setting", &info.name)
}

/// Edits one setting, under the accessible `name`.
pub fn edit(ui: &mut Ui, info: &SettingInfo, settings: &mut Settings, name: &str) -> Response {
    let before = info.value_in(settings).clone();
    let mut value = before.clone();
    let response = match (&info.allowed, &mut value) {
        (Allowed::Flag, Value::Flag(flag)) => ui.add(Checkbox::without_text(flag)),
        (Allowed::Number(range), Value::Number(number)) => {
            let speed = (f64::from(*number) / 100.0).max(0.1);
            ui.add(DragValue::new(number).range(range.clone()).clamp_existing_to_range(false).speed(speed))
        }
        (Allowed::Choice(choices), Value::Choice(choice)) => {
            let list = ComboBox::from_id_salt(name).selected_text(text::name_of(&info.name, choice));
            let options = |ui: &mut Ui| {
                choices.iter().for_each(|it| {
                    let option = ui.selectable_value(choice, it.clone(), text::name_of(&info.name, it));
                    if let Some(about) = text::about(&info.name, it) {
                        option.on_hover_text(about);
                    }
                });
            };
            list.show_ui(ui, options).response
        }
        // A file gave it a value of another sort.
        _ => {
            let response = ui.button(t!("reset"));
            if response.clicked() {
                value = info.default.clone();
            }
            response
        }
    };
    if value != before {
        settings.set(info.name.clone(), value);
    }
    let response = response.accessible_name(name);
    match text::about("setting", &info.name) {
        Some(about) => response.on_hover_text(about),
        None => response,
    }
}

/// Picks a team, among as many as there are `seats`, or none.
pub fn team(ui: &mut Ui, team: &mut Option<Team>, seats: usize, name: &str) {
    let label = |team: Option<Team>| team.map_or_else(|| t!("no-team"), |team| t!("team", number = team.0));
    let options = |ui: &mut Ui, team: &mut Option<Team>| {
        for option in std::iter::once(None).chain((1..=seats as u8).map(|number| Some(Team(number)))) {
            ui.selectable_value(team, option, label(option));
        }
    };
    let list = ComboBox::from_id_salt(name).width(84.0).selected_text(label(*team));
    list.show_ui(ui, |ui| options(ui, team)).response.accessible_name(name);
}

/// Picks a colour from the palette.
pub fn colour(ui: &mut Ui, colour: &mut TeamColour, name: &str) {
    let patch = |ui: &mut Ui, colour: TeamColour, name: &str, is_chosen| {
        let response = widgets::tile(ui, egui::vec2(30.0, 24.0), name, is_chosen);
        ui.painter().rect_filled(response.rect.shrink(4.0), 2, theme::team(colour));
        response
    };
    egui::Popup::menu(&patch(ui, *colour, name, false)).show(|ui| {
        egui::Grid::new(name).min_col_width(0.0).show(ui, |ui| {
            for option in TeamColour::all() {
                if patch(ui, option, &t!("colour", number = option.0 + 1), option == *colour).clicked() {
                    *colour = option;
                }
                if option.0 % 4 == 3 {
                    ui.end_row();
                }
            }
        });
    });
}

/// Mixes a colour from red, green and blue. True if it changed.
pub fn any_colour(ui: &mut Ui, colour: &mut [u8; 3], name: &str) -> bool {
    let (before, patch) = (*colour, widgets::tile(ui, egui::vec2(30.0, 24.0), name, false));
    ui.painter().rect_filled(patch.rect.shrink(4.0), 2, theme::rgb(before));
    let popup = egui::Popup::from_toggle_button_response(&patch);
    popup.close_behavior(egui::PopupCloseBehavior::CloseOnClickOutside).show(|ui| {
        ui.spacing_mut().slider_width = 160.0;
        for (part, label) in colour.iter_mut().zip([t!("red"), t!("green"), t!("blue")]) {
            ui.add(egui::Slider::new(part, 0..=u8::MAX).text(label));
        }
    });
    *colour != before
}
