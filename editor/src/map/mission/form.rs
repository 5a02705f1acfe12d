//! The fields from which the forms of conditions and actions are made.

use std::{mem::discriminant, ops::RangeInclusive};

use barchan::{t, text, ui::theme};
use barchan_shared::content::{
    Name, limits,
    map::{
        Map, Seat,
        mission::{Change, Comparison, Filter, Sort},
    },
    schema::Schema,
};
use egui::{
    Align, ComboBox, DragValue, Label, Layout, RichText, TextEdit, Ui, WidgetText, emath::Numeric, vec2,
};

use super::names;
use crate::map::panels::palette::owner_text;

const LABEL_WIDTH: f32 = 66.0;
const VERB_WIDTH: f32 = 92.0;

/// What the pickers offer.
pub struct Form<'a> {
    pub map: &'a Map,
    pub schema: &'a Schema,
    pub playlists: &'a [Name],
    /// A name that a field asks to change throughout the map.
    pub renamed: Option<(Sort, Name, Name)>,
}

pub fn row<T>(ui: &mut Ui, label: &str, widgets: impl FnOnce(&mut Ui) -> T) -> T {
    let both = |ui: &mut Ui| {
        ui.allocate_ui_with_layout(vec2(LABEL_WIDTH, 24.0), Layout::left_to_right(Align::Center), |ui| {
            ui.set_width(LABEL_WIDTH);
            ui.add(Label::new(RichText::new(label).weak()).truncate());
        });
        widgets(ui)
    };
    ui.horizontal(both).inner
}

/// A list that takes the rest of the row, or else `width`.
pub fn list(
    ui: &mut Ui,
    label: &str,
    width: Option<f32>,
    shown: impl Into<WidgetText>,
    options: impl FnOnce(&mut Ui),
) {
    let width = width.unwrap_or_else(|| ui.available_width());
    let list = ComboBox::from_id_salt(label).width(width).truncate().selected_text(shown);
    ui.allocate_ui(vec2(width, 24.0), |ui| list.show_ui(ui, options).response.accessible_name(label));
}

/// Picks among the variants of an enum, which `options` gives an example of each of.
pub fn variant<T>(
    ui: &mut Ui,
    label: &str,
    width: Option<f32>,
    value: &mut T,
    words: fn(&T) -> String,
    options: impl FnOnce(&T) -> Vec<T>,
) {
    list(ui, label, width, words(value), |ui| {
        for option in options(value) {
            let is_chosen = discriminant(&option) == discriminant(value);
            if ui.selectable_label(is_chosen, words(&option)).clicked() && !is_chosen {
                *value = option;
            }
        }
    });
}

pub fn number<N: Numeric>(ui: &mut Ui, label: &str, value: &mut N, range: RangeInclusive<N>) {
    row(ui, label, |ui| ui.add(DragValue::new(value).range(range).speed(0.2)).accessible_name(label));
}

pub fn seconds(ui: &mut Ui, seconds: &mut u32) {
    row(ui, &t!("field-seconds"), |ui| {
        ui.add(DragValue::new(seconds)).accessible_name(t!("field-seconds"));
        ui.weak(text::clock(*seconds));
    });
}

pub fn words(ui: &mut Ui, text: &mut String) {
    let edit = TextEdit::multiline(text).char_limit(limits::MESSAGE_CHARS).hint_text(t!("field-text"));
    ui.add(edit.desired_rows(1).desired_width(f32::INFINITY)).accessible_name(t!("field-text"));
}

pub fn comparison(ui: &mut Ui, label: &str, comparison: &mut Comparison) {
    use Comparison::{AtLeast, AtMost, Exactly};
    let words = |it: &Comparison| match it {
        AtLeast(_) => t!("at-least"),
        AtMost(_) => t!("at-most"),
        Exactly(_) => t!("exactly"),
    };
    let options =
        |&(AtLeast(it) | AtMost(it) | Exactly(it)): &Comparison| vec![AtLeast(it), AtMost(it), Exactly(it)];
    row(ui, label, |ui| {
        variant(ui, &t!("field-comparison"), Some(VERB_WIDTH), comparison, words, options);
        let (AtLeast(figure) | AtMost(figure) | Exactly(figure)) = comparison;
        ui.add(DragValue::new(figure)).accessible_name(label);
    });
}

pub fn change(ui: &mut Ui, change: &mut Change) {
    use Change::{Add, Set};
    let words = |it: &Change| if matches!(it, Set(_)) { t!("change-set") } else { t!("change-add") };
    row(ui, &t!("field-change"), |ui| {
        variant(ui, &t!("field-change"), Some(VERB_WIDTH), change, words, |&(Set(it) | Add(it))| {
            vec![Add(it), Set(it)]
        });
        let (Set(figure) | Add(figure)) = change;
        ui.add(DragValue::new(figure)).accessible_name(t!("field-amount"));
    });
}

impl Form<'_> {
    fn known(&self, sort: Sort) -> Vec<Name> {
        match sort {
            Sort::Kind => self.schema.filter_kinds(),
            Sort::Playlist => self.playlists.to_vec(),
            _ => self.map.names(sort).into_iter().collect(),
        }
    }

    /// What a new condition or action starts with: an empty name, if there is none yet.
    pub fn first(&self, sort: Sort) -> Name {
        self.known(sort).into_iter().next().unwrap_or_else(|| "".into())
    }

    pub fn fresh(&self, sort: Sort) -> Name {
        self.map.fresh_name(sort, &text::name_of("fresh", sort.name()))
    }

    fn shown(&self, sort: Sort, name: &Name) -> RichText {
        match sort {
            _ if name.is_empty() => RichText::new(t!("choose")).color(theme::WARNING),
            Sort::Kind if self.schema.kind(name).is_some() => text::name_of("kind", name).into(),
            Sort::Kind => text::name_of("group", name).into(),
            _ => name.as_str().into(),
        }
    }

    /// `none` is the word for no name, where that is allowed.
    fn picker(
        &self,
        ui: &mut Ui,
        label: &str,
        sort: Sort,
        name: &mut Option<Name>,
        none: Option<String>,
        can_add: bool,
    ) {
        let shown =
            name.as_ref().map_or_else(|| none.clone().unwrap_or_default().into(), |it| self.shown(sort, it));
        let options = |ui: &mut Ui| {
            none.into_iter().for_each(|none| _ = ui.selectable_value(name, None, none));
            let known = self.known(sort);
            if known.is_empty() && !can_add {
                ui.weak(text::name_of("none-yet", sort.name()));
            }
            known
                .into_iter()
                .for_each(|it| _ = ui.selectable_value(name, Some(it.clone()), self.shown(sort, &it)));
            if can_add && ui.button(t!("new-name")).clicked() {
                *name = Some(self.fresh(sort));
            }
        };
        row(ui, label, |ui| list(ui, label, None, shown, options));
    }

    pub fn name(&self, ui: &mut Ui, sort: Sort, name: &mut Name) {
        let mut chosen = Some(name.clone());
        self.picker(ui, &text::name_of("field", sort.name()), sort, &mut chosen, None, false);
        chosen.into_iter().for_each(|chosen| *name = chosen);
    }

    /// A name that the action brings into being, so it can be a new one, and is renamed here.
    pub fn given_name(&mut self, ui: &mut Ui, sort: Sort, name: &mut Option<Name>, none: Option<String>) {
        self.picker(ui, &text::name_of("field", sort.name()), sort, name, none, true);
        let Some(name) = name else { return };
        let typed = row(ui, &t!("field-rename"), |ui| {
            names::field(ui, name, &text::name_of("rename", sort.name()), "")
        });
        if let Some(typed) = typed {
            self.renamed = Some((sort, name.clone(), typed.name));
        }
    }

    pub fn unit_kind(&self, ui: &mut Ui, kind: &mut Name) {
        let (label, shown) = (t!("field-kind"), self.shown(Sort::Kind, kind));
        let options = |ui: &mut Ui| {
            for info in self.schema.kinds.iter().filter(|info| info.is_mobile) {
                ui.selectable_value(kind, info.name.clone(), text::name_of("kind", &info.name));
            }
        };
        row(ui, &label, |ui| list(ui, &label, None, shown, options));
    }

    /// `none` is the word for no seat, where that is allowed.
    pub fn any_seat(&self, ui: &mut Ui, label: &str, seat: &mut Option<Seat>, none: Option<String>) {
        let count = self.map.seats().len();
        let shown = match *seat {
            None => none.clone().unwrap_or_default().into(),
            Some(seat) if seat.index() >= count => RichText::new(t!("choose")).color(theme::WARNING),
            seat => owner_text(seat).into(),
        };
        let options = |ui: &mut Ui| {
            none.into_iter().for_each(|none| _ = ui.selectable_value(seat, None, none));
            Seat::all(count).map(Some).for_each(|it| _ = ui.selectable_value(seat, it, owner_text(it)));
        };
        row(ui, label, |ui| list(ui, label, None, shown, options));
    }

    pub fn seat(&self, ui: &mut Ui, seat: &mut Seat) {
        let mut chosen = Some(*seat);
        self.any_seat(ui, &t!("field-seat"), &mut chosen, None);
        *seat = chosen.unwrap_or(*seat);
    }

    fn owners(&self, ui: &mut Ui, filter: &mut Filter) {
        let count = self.map.seats().len();
        let words = |(seat, is_neutral): (Option<Seat>, bool)| match seat {
            Some(seat) if seat.index() >= count => RichText::new(t!("choose")).color(theme::WARNING),
            None if !is_neutral => t!("anyone").into(),
            _ => owner_text(seat).into(),
        };
        let (label, mut chosen) = (t!("field-owned-by"), (filter.seat, filter.neutral));
        let options =
            [(None, false), (None, true)].into_iter().chain(Seat::all(count).map(|it| (Some(it), false)));
        row(ui, &label, |ui| {
            list(ui, &label, None, words(chosen), |ui| {
                options.for_each(|it| _ = ui.selectable_value(&mut chosen, it, words(it)))
            });
        });
        (filter.seat, filter.neutral) = chosen;
    }

    pub fn filter(&self, ui: &mut Ui, filter: &mut Filter, has_region: bool) {
        ui.push_id("filter", |ui| {
            self.owners(ui, filter);
            self.picker(ui, &t!("field-kind"), Sort::Kind, &mut filter.kind, Some(t!("any-kind")), false);
            self.picker(ui, &t!("field-object"), Sort::Object, &mut filter.name, Some(t!("any-name")), false);
            if has_region {
                self.picker(
                    ui,
                    &t!("field-within"),
                    Sort::Region,
                    &mut filter.region,
                    Some(t!("anywhere")),
                    false,
                );
            }
        });
    }
}
