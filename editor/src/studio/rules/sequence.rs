//! A list whose entries have fields of their own, with a line for each entry.

use barchan::{t, text, ui::theme};
use barchan_headless::rules::{Datum, Field, Shape};
use egui::{Grid, RichText, ScrollArea, Ui, vec2};

use super::values::{Values, label};
use crate::{map::movers, studio::form};

/// The shape of its entries, if it is such a list.
pub fn entry_of(shape: &Shape) -> Option<&Shape> {
    let Shape::List(entry) = shape else { return None };
    let has_fields = match &**entry {
        Shape::Record(_) => shape.entry().is_none(),
        Shape::Choice(variants) => variants.iter().any(|(_, value)| value.is_some()),
        _ => false,
    };
    has_fields.then_some(entry)
}

/// What a value holds: its own shape, or that of its variant.
fn inner<'a>(shape: &'a Shape, datum: &Datum) -> Option<&'a Shape> {
    let Shape::Choice(variants) = shape else { return Some(shape) };
    variants.iter().find(|(name, _)| *name == datum.head)?.1.as_ref()
}

fn small(text: String) -> RichText {
    RichText::new(text).size(11.5).color(theme::FAINT_TEXT)
}

impl Values<'_> {
    /// Such a list as a record's field. `prime` can give a new entry better values to start from.
    pub fn sequence_field(
        &self,
        ui: &mut Ui,
        field: &Field,
        entry: &Shape,
        record: &mut Datum,
        name: &str,
        prime: &dyn Fn(&mut Datum),
    ) {
        let before = record.field(&field.name).cloned().unwrap_or_else(|| self.blank(&field.shape));
        let mut list = before.clone();
        self.sequence(ui, entry, &mut list, name, prime);
        if list != before {
            record.set(&field.name, Some(list));
        }
    }

    fn sequence(&self, ui: &mut Ui, entry: &Shape, list: &mut Datum, name: &str, prime: &dyn Fn(&mut Datum)) {
        let (count, mut swapped, mut removed) = (list.parts.len(), None, None);
        ScrollArea::horizontal().id_salt(name).show(ui, |ui| {
            let spacing = ui.spacing_mut();
            (spacing.item_spacing, spacing.button_padding.x, spacing.interact_size.x) =
                (vec2(3.0, 3.0), 5.0, 32.0);
            for (index, part) in list.parts.iter_mut().enumerate() {
                let name = format!("{name} {}", index + 1);
                theme::well().inner_margin(4).show(ui, |ui| {
                    ui.set_min_width(ui.available_width());
                    Grid::new((&name, &part.value.head))
                        .min_col_width(0.0)
                        .min_row_height(0.0)
                        .spacing([6.0, 0.0])
                        .show(ui, |ui| {
                            self.line(ui, entry, &mut part.value, &name, |ui| {
                                removed = form::remove_button(ui, &name).then_some(index).or(removed);
                                swapped = movers(ui, index, count).map(|other| (index, other)).or(swapped);
                            });
                        });
                });
            }
        });
        swapped.into_iter().for_each(|(one, other)| list.parts.swap(one, other));
        removed.into_iter().for_each(|index| _ = list.parts.remove(index));
        let button = t!("add-to", name = name);
        let added = if let Shape::Choice(variants) = entry {
            let picked = form::pick(ui, &t!("add"), &button, || {
                variants.iter().map(|it| Some(it.0.clone())).collect()
            });
            let variant = variants
                .iter()
                .find(|it| picked.as_ref().is_some_and(|picked| picked.as_ref() == Some(&it.0)));
            variant.map(|it| self.blank(&Shape::Choice(vec![it.clone()])))
        } else {
            ui.button(t!("add")).accessible_name(button).clicked().then(|| self.blank(entry))
        };
        if let Some(mut added) = added {
            prime(&mut added);
            list.parts.push(added.into());
        }
    }

    /// Two rows of a grid: the labels, and the fields.
    fn line(&self, ui: &mut Ui, shape: &Shape, datum: &mut Datum, name: &str, buttons: impl FnOnce(&mut Ui)) {
        let held = inner(shape, datum);
        let fields = held.map_or(&[][..], Shape::fields);
        let plain = held.filter(|_| fields.is_empty());
        ui.label(RichText::new(&datum.head).size(13.0).color(theme::SPICE));
        for field in fields {
            let response = ui.label(small(label(field)));
            if !field.about.is_empty() {
                response.on_hover_text(&field.about);
            }
        }
        plain
            .and_then(|_| text::find(&format!("value-of-{}", datum.head), &[]))
            .map(|it| ui.label(small(it)));
        ui.end_row();
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 1.0;
            buttons(ui);
        });
        for field in fields {
            let name = format!("{name}: {}", label(field));
            ui.horizontal(|ui| {
                self.field(ui, field, datum, &name);
                if let (Shape::Choice(_), Some(value)) = (&field.shape, datum.field_mut(&field.name))
                    && let Some(shape) = inner(&field.shape, value)
                {
                    let name = format!("{name}: {}", value.head);
                    value.parts.iter_mut().for_each(|it| self.value(ui, shape, &mut it.value, &name));
                }
            });
        }
        if let Some(shape) = plain {
            let name = format!("{name}: {}", datum.head);
            datum.parts.iter_mut().for_each(|it| self.value(ui, shape, &mut it.value, &name));
        }
        ui.end_row();
    }
}
