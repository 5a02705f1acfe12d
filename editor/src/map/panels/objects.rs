//! The form for the selected objects. A field changes that one thing in all those that have it.

use std::collections::{BTreeMap, BTreeSet};

use barchan::{
    t, text,
    ui::{settings, theme},
};
use barchan_shared::{
    content::{
        Name,
        map::Object,
        schema::{KindInfo, SettingInfo},
    },
    math::Cell,
};
use egui::{DragValue, Grid, RichText, Ui};

use super::{inspector::row, palette};
use crate::map::Workspace;

const MOST_KINDS_NAMED: usize = 8;

fn counts(objects: &[Object]) -> BTreeMap<Name, usize> {
    let mut counts = BTreeMap::new();
    objects.iter().for_each(|object| *counts.entry(object.kind.clone()).or_default() += 1);
    counts
}

fn tally_of(counts: &BTreeMap<Name, usize>) -> String {
    let named =
        counts.iter().map(|(kind, &count)| t!("tally", count = count, kind = text::name_of("kind", kind)));
    let more = (counts.len() > MOST_KINDS_NAMED).then(|| "…".to_owned());
    named.take(MOST_KINDS_NAMED).chain(more).collect::<Vec<_>>().join(", ")
}

/// How many there are of each kind, in words.
pub fn tally(objects: &[Object]) -> String {
    tally_of(&counts(objects))
}

/// What the form needs of a selection, which may be too large to go through on every frame.
#[derive(Default)]
pub struct Census {
    of: Vec<Object>,
    counts: BTreeMap<Name, usize>,
    /// The first of each set of objects that differ only in place and name.
    samples: Vec<Object>,
}

impl Census {
    fn follow(&mut self, selected: &[Object]) {
        if self.of != selected {
            let mut seen = BTreeSet::new();
            let is_new =
                |it: &&Object| seen.insert(Object { at: Cell::default(), name: None, ..(*it).clone() });
            let samples = selected.iter().filter(is_new).cloned().collect();
            *self = Self { of: selected.to_vec(), counts: counts(selected), samples };
        }
    }
}

/// Of the kinds in a selection, those that have some field.
struct Having {
    kinds: BTreeSet<Name>,
}

impl Workspace {
    pub(super) fn objects_form(&mut self, ui: &mut Ui) {
        self.census.follow(&self.tools.selected);
        let (selected, counts) = (&self.tools.selected, &self.census.counts);
        ui.set_width(ui.available_width());
        let heading = match &selected[..] {
            [only] => text::name_of("kind", &only.kind),
            _ => t!("objects-selected", count = selected.len()),
        };
        ui.label(RichText::new(heading).size(17.0).color(theme::SPICE));
        if selected.len() > 1 {
            ui.weak(tally_of(counts));
        }
        let having = |has: fn(Option<&KindInfo>) -> bool| Having {
            kinds: counts.keys().filter(|it| has(self.schema.kind(it))).cloned().collect(),
        };
        let owned = having(|kind| kind.is_none_or(|kind| kind.is_ownable));
        let mobile = having(|kind| kind.is_none_or(|kind| kind.is_mobile));
        let fixed = having(|kind| kind.is_some_and(|kind| !kind.is_mobile));
        Grid::new("object").num_columns(2).show(ui, |ui| {
            self.object_name_row(ui);
            let (map, name) = (self.document.map().clone(), t!("owner"));
            self.field(
                ui,
                &name,
                &owned,
                |it| it.seat,
                |it, seat| it.seat = *seat,
                |ui, seat| {
                    palette::owner_list(ui, seat, &map, &name);
                },
            );
            let name = t!("health");
            self.field(
                ui,
                &name,
                &owned,
                |it| it.health_percent,
                |it, health| it.health_percent = *health,
                |ui, health| {
                    ui.add(DragValue::new(health).range(1..=100).suffix("%")).accessible_name(&name);
                },
            );
            let name = t!("facing");
            self.field(
                ui,
                &name,
                &mobile,
                |it| it.facing_degrees,
                |it, facing| it.facing_degrees = *facing,
                |ui, facing| {
                    ui.add(DragValue::new(facing).range(0..=359).suffix("°")).accessible_name(&name);
                },
            );
            for (declared, having) in [
                (self.schema.object_settings.clone(), &mobile),
                (self.schema.fixture_settings.clone(), &fixed),
            ] {
                declared.iter().for_each(|info| self.setting_field(ui, info, having));
            }
            self.unknown_setting(ui);
        });
    }

    /// Shows the first object's value. If others differ, a button beside it gives that value to all.
    fn field<T: Clone + PartialEq>(
        &mut self,
        ui: &mut Ui,
        name: &str,
        having: &Having,
        get: impl Fn(&Object) -> T,
        set: impl Fn(&mut Object, &T),
        widget: impl FnOnce(&mut Ui, &mut T),
    ) {
        let mut values = self.census.samples.iter().filter(|it| having.kinds.contains(&it.kind)).map(get);
        let Some(first) = values.next() else { return };
        let (is_mixed, mut value, mut is_levelled) =
            (values.any(|other| other != first), first.clone(), false);
        row(ui, name, |ui| {
            // A number that is still being typed must not pass to the next object that is clicked.
            let subject = (self.tools.selected.first().map(|object| object.at), self.tools.selected.len());
            ui.push_id(subject, |ui| widget(ui, &mut value));
            is_levelled = is_mixed
                && (ui.small_button("≠").accessible_name(t!("mixed", field = name)))
                    .on_hover_text(t!("mixed.about"))
                    .clicked();
        });
        if value != first || is_levelled {
            self.change_selected(t!("step-object"), |object| {
                if having.kinds.contains(&object.kind) {
                    set(object, &value);
                }
            });
        }
    }

    fn setting_field(&mut self, ui: &mut Ui, info: &SettingInfo, having: &Having) {
        let name = settings::label(info);
        let get = |object: &Object| info.value_in(&object.settings).clone();
        self.field(
            ui,
            &name,
            having,
            get,
            |it, value| it.settings.set(info.name.clone(), value.clone()),
            |ui, value| {
                let mut given = [(info.name.clone(), value.clone())].into_iter().collect();
                settings::edit(ui, info, &mut given, &name);
                *value = info.value_in(&given).clone();
            },
        );
    }

    /// Offers to remove a setting that the game does not have.
    fn unknown_setting(&mut self, ui: &mut Ui) {
        let unknown = self.census.samples.iter().find_map(|object| {
            let mut names = object.settings.iter().map(|(name, _)| name);
            names.find(|&name| self.schema.settings_of(object).iter().all(|info| info.name != *name)).cloned()
        });
        if let Some(name) = unknown {
            row(ui, &name, |ui| {
                if ui.button(t!("remove")).clicked() {
                    self.change_selected(t!("step-object"), |object| object.settings.remove(&name));
                }
            });
        }
    }
}
