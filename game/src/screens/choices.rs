//! The set-up's settings for the whole match, and what the player's own choices mean.

use barchan_shared::{
    content::{Value, schema::Schema},
    sim::{SeatSetup, Setup},
};
use egui::{Image, Label, RichText, Ui, Vec2};

use crate::{
    Kit, text,
    ui::{settings, theme},
};

const EMBLEM: Vec2 = Vec2::splat(56.0);

pub fn of_match(ui: &mut Ui, setup: &mut Setup, schema: &Schema) {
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
