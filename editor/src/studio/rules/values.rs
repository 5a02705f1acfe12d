//! Widgets for a value of any shape, for forms and for the cells of tables.

use barchan::{
    t, text,
    ui::{theme, widgets},
};
use barchan_headless::{
    project::{EFFECTS, EVENTS, Item},
    rules::{Datum, Field, Presence, Shape},
};
use barchan_shared::{content::Name, games::Game};
use egui::{TextEdit, Ui};

use crate::{
    map::name_field,
    studio::{Bench, form},
};

pub struct Values<'a> {
    bench: &'a Bench,
    game: Game,
}

pub fn label(field: &Field) -> String {
    text::name_of("rule", &field.name)
}

/// Whether it is one word or number, and so fits a table's cell.
pub fn is_simple(shape: &Shape) -> bool {
    match shape {
        Shape::Choice(variants) => variants.iter().all(|(_, value)| value.is_none()),
        Shape::Flag | Shape::Whole(_) | Shape::Decimal(_) | Shape::Letter | Shape::Text(_) => true,
        Shape::Fixed | Shape::List(_) | Shape::Tuple(_) | Shape::Record(_) => false,
    }
}

/// What a record has for a field, or would have if that is left out.
pub fn value_of<'a>(field: &'a Field, record: &'a Datum) -> Option<&'a Datum> {
    record.field(&field.name).or(if let Presence::Usually(usual) = &field.presence {
        Some(usual)
    } else {
        None
    })
}

impl<'a> Values<'a> {
    pub const fn new(bench: &'a Bench, game: Game) -> Self {
        Self { bench, game }
    }

    fn names(&self, list: &str) -> Vec<String> {
        match list {
            EVENTS => self.bench.events(self.game.name()),
            EFFECTS => self.bench.names(|item| matches!(item, Item::Sprite(folder, _) if folder == EFFECTS)),
            _ => self.bench.names(
                |item| matches!(item, Item::Entry(game, table, _) if *game == self.game && table == list),
            ),
        }
    }

    fn blank(&self, shape: &Shape) -> Datum {
        shape.blank(&|list| self.names(list).into_iter().next())
    }

    /// A row for each field. `within` names the record, unless it is the whole of a form.
    pub fn record(&self, ui: &mut Ui, shape: &Shape, record: &mut Datum, within: &str) {
        let is_shown = |field: &&Field| {
            field.shape != Shape::Fixed
                && field.shape.entry().is_none()
                && (field.name != "name" || !within.is_empty())
        };
        for field in shape.fields().iter().filter(is_shown) {
            let name = if within.is_empty() { label(field) } else { format!("{within}: {}", label(field)) };
            if matches!(field.shape, Shape::Record(_)) && field.presence == Presence::Required {
                ui.add_space(theme::GAP / 2.0);
                widgets::caption(ui, &label(field));
            } else {
                form::row(ui, &label(field), &field.about, |ui| self.field(ui, field, record, &name));
            }
            let Some(value) = record.field_mut(&field.name) else { continue };
            match &field.shape {
                Shape::Record(_) => _ = ui.indent(&name, |ui| self.record(ui, &field.shape, value, &name)),
                Shape::Choice(variants) => {
                    match variants.iter().find(|(variant, _)| *variant == value.head) {
                        Some((_, Some(inner @ Shape::Record(_)))) => {
                            _ = ui.indent(&name, |ui| self.record(ui, inner, value, &name))
                        }
                        Some((variant, Some(inner))) => {
                            let name = format!("{name}: {variant}");
                            form::row(ui, "", "", |ui| {
                                value
                                    .parts
                                    .iter_mut()
                                    .for_each(|it| self.value(ui, inner, &mut it.value, &name))
                            });
                        }
                        _ => {}
                    }
                }
                _ => {}
            }
        }
    }

    /// What stands beside a field's label. A field that is given its usual value is left out of the file.
    pub fn field(&self, ui: &mut Ui, field: &Field, record: &mut Datum, name: &str) {
        let (old, is_optional) = (value_of(field, record).cloned(), field.presence == Presence::Optional);
        let mut value = old.clone();
        if let Some(picked) = self.pick(ui, &field.shape, value.as_ref(), is_optional, name) {
            value = picked.unwrap_or(value);
        } else {
            let switch = t!("has-field", name = name);
            if (is_optional || value.is_none())
                && ui.checkbox(&mut value.is_some(), "").accessible_name(switch).changed()
            {
                value = value.xor(Some(self.blank(&field.shape)));
            }
            value.iter_mut().for_each(|value| self.value(ui, &field.shape, value, name));
        }
        if value != old {
            record.set(&field.name, value.filter(|value| field.presence != Presence::Usually(value.clone())));
        }
    }

    /// Shows a list, if the shape is one of a few names. It then gives any new value, which may be none.
    fn pick(
        &self,
        ui: &mut Ui,
        shape: &Shape,
        value: Option<&Datum>,
        is_optional: bool,
        name: &str,
    ) -> Option<Option<Option<Datum>>> {
        let none = is_optional.then_some(None).into_iter();
        let current = value
            .map_or_else(|| t!("none"), |it| it.read::<Name>().map_or_else(|| it.head.clone(), String::from));
        match shape {
            Shape::Text(lists) if !lists.is_empty() => {
                let all = || none.chain(self.names(&lists[0]).into_iter().map(Some)).collect();
                Some(form::pick(ui, &current, name, all).map(|picked| picked.as_deref().map(Datum::quoted)))
            }
            Shape::Choice(variants) => {
                let all = || none.chain(variants.iter().map(|(variant, _)| Some(variant.clone()))).collect();
                let picked =
                    form::pick(ui, &current, name, all).filter(|picked| picked.as_ref() != Some(&current));
                let variant = |picked: String| {
                    variants.iter().filter(|(variant, _)| *variant == picked).cloned().collect()
                };
                Some(picked.map(|picked| picked.map(|picked| self.blank(&Shape::Choice(variant(picked))))))
            }
            _ => None,
        }
    }

    fn value(&self, ui: &mut Ui, shape: &Shape, datum: &mut Datum, name: &str) {
        fn word<T: PartialEq + Clone + ToString>(
            old: Option<T>,
            zero: T,
            edit: impl FnOnce(&mut T),
        ) -> Option<Datum> {
            let old = old.unwrap_or(zero);
            let mut new = old.clone();
            edit(&mut new);
            (new != old).then(|| Datum::word(new))
        }
        let changed = match shape {
            Shape::Flag => word(datum.read(), false, |it| _ = ui.checkbox(it, "").accessible_name(name)),
            Shape::Whole(range) => {
                word(datum.read(), 0, |it| _ = form::number(ui, it, range.clone(), "", name))
            }
            Shape::Decimal(range) => {
                word(datum.read(), 0.0, |it| _ = form::number(ui, it, range.clone(), "", name))
            }
            Shape::Letter => {
                let old = datum.read::<char>().unwrap_or(' ');
                let mut typed = old.to_string();
                ui.add(TextEdit::singleline(&mut typed).desired_width(24.0)).accessible_name(name);
                typed.chars().find(|&letter| letter != old).map(|letter| Datum::word(format!("{letter:?}")))
            }
            Shape::Text(lists) if lists.is_empty() => {
                let typed = name_field(ui, &datum.read::<Name>().unwrap_or_else(|| Name::new("")), name, "");
                typed.filter(|it| !it.name.is_empty()).map(|it| Datum::quoted(&it.name))
            }
            Shape::Text(_) | Shape::Choice(_) => {
                self.pick(ui, shape, Some(datum), false, name).flatten().flatten()
            }
            Shape::Tuple(shapes) => {
                for (number, (shape, part)) in (1..).zip(shapes.iter().zip(&mut datum.parts)) {
                    self.value(ui, shape, &mut part.value, &format!("{name} {number}"));
                }
                None
            }
            Shape::List(entry) => return self.list(ui, entry, datum, name),
            Shape::Record(_) | Shape::Fixed => None,
        };
        changed.into_iter().for_each(|changed| *datum = changed);
    }

    fn list(&self, ui: &mut Ui, entry: &Shape, list: &mut Datum, name: &str) {
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            let mut number = 0;
            list.parts.retain_mut(|part| {
                number += 1;
                let name = format!("{name} {number}");
                let row = ui.horizontal(|ui| {
                    self.value(ui, entry, &mut part.value, &name);
                    !form::remove_button(ui, &name)
                });
                row.inner
            });
            if ui.button(t!("add")).accessible_name(t!("add-to", name = name)).clicked() {
                list.parts.push(self.blank(entry).into());
            }
        });
    }
}
