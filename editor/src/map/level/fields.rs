//! The fields from which the forms of steps and paths are made.

use std::ops::RangeInclusive;

use barchan::{t, text, ui::theme};
use barchan_shared::{
    content::Name,
    games::starfighter::VIEW,
    math::{Decimal, Point},
};
use egui::{RichText, Ui, emath::Numeric};

use crate::{
    map::{mission::form, name_field},
    studio::form::number,
};

/// In cells a second.
pub const FASTEST: i32 = 60;
const LONGEST_SECONDS: i32 = 600;

pub fn whole<T: Numeric>(ui: &mut Ui, label: &str, value: &mut T, range: RangeInclusive<T>) {
    form::row(ui, label, |ui| number(ui, value, range, "", label));
}

pub fn decimal(ui: &mut Ui, name: &str, value: &mut Decimal, range: RangeInclusive<i32>) {
    let mut shown = f64::from(value.0) / 1000.0;
    if number(ui, &mut shown, f64::from(*range.start())..=f64::from(*range.end()), "", name).changed() {
        *value = Decimal((shown * 1000.0).round() as i32);
    }
}

pub fn point(ui: &mut Ui, label: &str, Point(x, y): &mut Point) {
    form::row(ui, label, |ui| {
        for (value, name) in [(x, t!("point-across", name = label)), (y, t!("point-down", name = label))] {
            decimal(ui, &name, value, -2 * VIEW.width..=2 * VIEW.width);
        }
    });
}

pub fn speed(ui: &mut Ui, speed: &mut Decimal, least: i32) {
    form::row(ui, &t!("field-speed"), |ui| {
        decimal(ui, &t!("field-speed"), speed, least..=FASTEST);
        ui.weak(t!("cells-a-second"));
    });
}

pub fn seconds(ui: &mut Ui, seconds: &mut Decimal) {
    form::row(ui, &t!("field-seconds"), |ui| decimal(ui, &t!("field-seconds"), seconds, 0..=LONGEST_SECONDS));
}

/// Its label is the message `field-SORT`. A name that is not among `all` shows as a warning.
pub fn pick(ui: &mut Ui, sort: &str, name: &mut Name, all: &[Name]) {
    let label = text::name_of("field", sort);
    let words = |name: &Name| if sort == "kind" { text::name_of(sort, name) } else { name.to_string() };
    let shown = RichText::new(if name.is_empty() { t!("choose") } else { words(name) });
    let shown = if all.contains(name) { shown } else { shown.color(theme::WARNING) };
    let options =
        |ui: &mut Ui| all.iter().for_each(|it| _ = ui.selectable_value(name, it.clone(), words(it)));
    form::row(ui, &label, |ui| form::list(ui, &label, None, shown, options));
}

pub fn typed(ui: &mut Ui, label: &str, name: &mut Name) {
    let typed = form::row(ui, label, |ui| name_field(ui, name, label, ""));
    typed.filter(|it| !it.name.is_empty()).into_iter().for_each(|it| *name = it.name);
}
