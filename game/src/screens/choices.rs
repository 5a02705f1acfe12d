//! The set-up's settings for the whole match, and what the player's own choices mean.

use barchan_shared::{
    content::{Settings, Value, schema::Schema},
    sim::{SeatSetup, Setup},
};
use egui::{ComboBox, Image, Label, RichText, Ui, Vec2};

use crate::{
    Kit,
    draw::Art,
    t, text,
    ui::{settings, theme},
};

const EMBLEM: Vec2 = Vec2::splat(56.0);

/// It shows the name of the preset that the settings amount to, if there is one.
fn preset(ui: &mut Ui, chosen: &mut Settings, Art { schema, presets, .. }: &Art) {
    let is_in_use = |own: &Settings, chosen: &Settings| {
        let mut applying = schema.map_settings.iter().filter(|info| info.applies(&schema.map_settings, own));
        applying.all(|info| info.value_in(own) == info.value_in(chosen))
    };
    let current = presets.usable(schema).find(|(_, own)| is_in_use(own, chosen)).map(|(name, _)| name);
    let label = current.map_or_else(|| t!("preset-custom"), |name| text::name_of("preset", name));
    let list = ComboBox::from_id_salt("preset").selected_text(label).show_ui(ui, |ui| {
        for (name, own) in presets.usable(schema) {
            if ui.selectable_label(current == Some(name), text::name_of("preset", name)).clicked() {
                chosen.clone_from(own);
            }
        }
    });
    list.response.accessible_name(t!("preset"));
    ui.label(t!("preset"));
}

pub fn of_match(ui: &mut Ui, setup: &mut Setup, art: &Art) {
    let schema = &art.schema;
    if art.presets.usable(schema).next().is_some() {
        ui.horizontal(|ui| preset(ui, &mut setup.settings, art));
    }
    for info in &schema.map_settings {
        if info.applies(&schema.map_settings, &setup.settings) {
            ui.horizontal(|ui| {
                settings::edit(ui, info, &mut setup.settings, &settings::label(info));
                ui.label(settings::label(info));
            });
        }
    }
}

/// The emblem and description of each choice of a person's seat, such as its house.
pub fn of_person(ui: &mut Ui, kit: &mut Kit, seat: &SeatSetup, schema: &Schema) {
    for info in &schema.seat_settings {
        let Value::Choice(choice) = info.value_in(&seat.settings) else { continue };
        let Some(about) = text::about(&info.name, choice) else { continue };
        ui.horizontal_top(|ui| {
            if let Some(emblem) = kit.emblem(&info.name, choice) {
                ui.add(Image::new(&emblem).fit_to_exact_size(EMBLEM));
            }
            ui.vertical(|ui| {
                ui.label(RichText::new(text::name_of(&info.name, choice)).size(17.0).color(theme::SPICE));
                ui.add(Label::new(RichText::new(about).weak()).wrap());
            });
        });
    }
}
