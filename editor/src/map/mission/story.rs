//! The forms for the briefing, and for what each seat may make.

use std::collections::{BTreeMap, BTreeSet};

use barchan::{
    t, text,
    ui::{theme, widgets},
};
use barchan_shared::content::{
    Name, limits,
    map::{Seat, mission::Supply},
    schema::Schema,
};
use egui::{CollapsingHeader, DragValue, TextEdit, Ui};

use super::form;
use crate::map::{Workspace, panels::palette::owner_text};

const USUAL_STOCK: u16 = 3;

impl Workspace {
    pub(super) fn briefing_form(&mut self, ui: &mut Ui) {
        let (map, before) = (self.document.map(), self.document.map().mission());
        let (mut briefing, mut people, mut ends_by_triggers) =
            (before.briefing.clone(), before.people.clone(), before.ends_by_triggers);
        let edit = TextEdit::multiline(&mut briefing)
            .char_limit(limits::BRIEFING_CHARS)
            .hint_text(t!("briefing-hint"));
        ui.add(edit.desired_rows(8).desired_width(f32::INFINITY)).accessible_name(t!("briefing-text"));
        ui.checkbox(&mut ends_by_triggers, t!("ends-by-triggers"))
            .on_hover_text(t!("ends-by-triggers.about"));
        ui.add_space(theme::GAP);
        widgets::caption(ui, &t!("played-by-people"));
        ui.horizontal_wrapped(|ui| {
            for seat in Seat::all(map.seats().len()) {
                let mut is_for_person = before.seats_for_people().any(|own| own == seat);
                if ui.checkbox(&mut is_for_person, owner_text(Some(seat))).changed() {
                    people = before
                        .seats_for_people()
                        .filter(|&own| own != seat)
                        .chain(is_for_person.then_some(seat))
                        .collect();
                }
            }
        });
        ui.weak(if map.is_mission() { t!("is-mission") } else { t!("is-skirmish") });
        if (&briefing, &people, ends_by_triggers)
            != (&before.briefing, &before.people, before.ends_by_triggers)
        {
            self.edit_mission(t!("step-briefing"), |mission| {
                (mission.briefing, mission.people, mission.ends_by_triggers) =
                    (briefing, people, ends_by_triggers);
            });
        }
    }

    pub(super) fn supply_form(&mut self, ui: &mut Ui) {
        let seats = self.document.map().seats();
        if seats.is_empty() {
            ui.weak(t!("supply-needs-seat"));
            return;
        }
        let mut seat = self.tools.owner.filter(|seat| seat.index() < seats.len()).unwrap_or(Seat(0));
        let is_for_all = form::row(ui, &t!("field-seat"), |ui| {
            form::list(ui, &t!("supply-seat"), Some(84.0), owner_text(Some(seat)), |ui| {
                for option in Seat::all(seats.len()) {
                    if ui.selectable_value(&mut seat, option, owner_text(Some(option))).clicked() {
                        self.tools.owner = Some(option);
                    }
                }
            });
            let differ = seats.iter().any(|other| other.supply != seats[0].supply);
            ui.add_enabled(differ, egui::Button::new(t!("supply-to-all")))
                .on_hover_text(t!("supply-to-all.about"))
                .clicked()
        });
        let mut supply = seats[seat.index()].supply.clone();
        let Supply { technology, stock } = &mut supply;
        ui.separator();
        technology_form(ui, technology, &self.schema);
        ui.separator();
        stock_form(ui, stock, &self.schema);
        if is_for_all || supply != seats[seat.index()].supply {
            let seats = self.document.history.edit(t!("step-supply")).seats_mut().iter_mut().enumerate();
            seats
                .filter(|(place, _)| is_for_all || *place == seat.index())
                .for_each(|(_, it)| it.supply = supply.clone());
        }
    }
}

fn technology_form(ui: &mut Ui, technology: &mut Option<BTreeSet<Name>>, schema: &Schema) {
    let (kinds, mut is_limited) =
        (|| schema.kinds.iter().filter(|kind| kind.is_ownable), technology.is_some());
    if ui
        .checkbox(&mut is_limited, t!("limit-technology"))
        .on_hover_text(t!("limit-technology.about"))
        .changed()
    {
        *technology = is_limited.then(|| kinds().map(|kind| kind.name.clone()).collect());
    }
    let Some(allowed) = technology else { return };
    let mut groups: BTreeMap<&Name, Vec<&Name>> = BTreeMap::new();
    kinds().for_each(|kind| groups.entry(&kind.group).or_default().push(&kind.name));
    for (group, members) in groups {
        let count = members.iter().filter(|&&kind| allowed.contains(kind)).count();
        let heading =
            t!("technology-group", group = text::name_of("group", group), count = count, all = members.len());
        CollapsingHeader::new(heading).id_salt(group.as_str()).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let all = ui.horizontal(|ui| {
                let buttons = [(t!("allow-all"), true), (t!("allow-none"), false)].into_iter();
                buttons.filter(|(text, _)| ui.small_button(text).clicked()).map(|(_, all)| all).last()
            });
            for kind in members {
                let mut is_allowed = all.inner.unwrap_or_else(|| allowed.contains(kind));
                ui.checkbox(&mut is_allowed, text::name_of("kind", kind));
                _ = if is_allowed { allowed.insert(kind.clone()) } else { allowed.remove(kind) };
            }
        });
    }
    // A file can list a kind that these rules lack, which no box above could take away.
    allowed.retain(|kind| {
        kinds().any(|it| it.name == *kind) || !ui.checkbox(&mut true, kind.as_str()).changed()
    });
}

fn stock_form(ui: &mut Ui, stock: &mut Option<BTreeMap<Name, u16>>, schema: &Schema) {
    let mut is_limited = stock.is_some();
    if ui.checkbox(&mut is_limited, t!("limit-stock")).on_hover_text(t!("limit-stock.about")).changed() {
        *stock = is_limited.then(BTreeMap::new);
    }
    let Some(stock) = stock else { return };
    stock.retain(|kind, count| {
        let name = text::name_of("kind", kind);
        let row = |ui: &mut Ui| {
            let is_removed =
                ui.button("×").accessible_name(t!("stock-remove", kind = name.as_str())).clicked();
            ui.add(DragValue::new(count).speed(0.1)).accessible_name(t!("stock-of", kind = name.as_str()));
            ui.label(&name);
            !is_removed
        };
        ui.horizontal(row).inner
    });
    form::list(ui, &t!("stock-add"), None, t!("stock-add"), |ui| {
        for kind in schema.kinds.iter().filter(|kind| kind.is_mobile && kind.is_ownable) {
            if !stock.contains_key(&kind.name)
                && ui.selectable_label(false, text::name_of("kind", &kind.name)).clicked()
            {
                stock.insert(kind.name.clone(), USUAL_STOCK);
            }
        }
    });
}
