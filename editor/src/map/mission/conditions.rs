//! The form for a condition, and for those inside it.

use barchan::{t, ui::theme};
use barchan_shared::content::{
    limits,
    map::{
        Seat,
        mission::{Comparison, Condition, Filter, Sort},
    },
};
use egui::{Align, Frame, Layout, Margin, Ui};

use super::form::{self, Form};

const INDENT: i8 = 9;

fn words(condition: &Condition) -> String {
    match condition {
        Condition::Time(_) => t!("condition-time"),
        Condition::Waited(_) => t!("condition-waited"),
        Condition::Enters { .. } => t!("condition-enters"),
        Condition::Destroyed(_) => t!("condition-destroyed"),
        Condition::Owns { .. } => t!("condition-owns"),
        Condition::Credits { .. } => t!("condition-credits"),
        Condition::Earned { .. } => t!("condition-earned"),
        Condition::Counter { .. } => t!("condition-counter"),
        Condition::And(_) => t!("condition-and"),
        Condition::Or(_) => t!("condition-or"),
        Condition::Not(_) => t!("condition-not"),
    }
}

impl Form<'_> {
    /// One of each sort. Those that hold others take in the `present` one, so that nothing is lost.
    fn conditions(&self, present: &Condition, can_nest: bool) -> Vec<Condition> {
        let (seat, one) =
            (self.map.mission().seats_for_people().next().unwrap_or(Seat(0)), Comparison::AtLeast(1));
        let mut all = vec![
            Condition::Time(0),
            Condition::Waited(60),
            Condition::Enters { who: Filter::of(seat), region: self.first(Sort::Region) },
            Condition::Destroyed(self.first(Sort::Object)),
            Condition::Owns { what: Filter::of(seat), count: one },
            Condition::Credits { seat, amount: Comparison::AtLeast(5000) },
            Condition::Earned { seat, amount: Comparison::AtLeast(5000) },
            Condition::Counter { name: self.first(Sort::Counter), value: one },
        ];
        let parts = if present.parts().is_empty() { std::slice::from_ref(present) } else { present.parts() };
        if can_nest {
            all.extend([
                Condition::And(parts.into()),
                Condition::Or(parts.into()),
                Condition::Not(present.clone().into()),
            ]);
        }
        all
    }

    /// True if it `is_removable` and its button was pressed.
    pub fn condition(
        &mut self,
        ui: &mut Ui,
        condition: &mut Condition,
        depth: usize,
        is_removable: bool,
    ) -> bool {
        let heading = |ui: &mut Ui| {
            let is_removed = is_removable && ui.button("×").accessible_name(t!("remove-condition")).clicked();
            let options = |present: &Condition| self.conditions(present, depth < limits::CONDITION_DEPTH);
            form::variant(ui, &t!("field-condition"), None, condition, words, options);
            is_removed
        };
        let is_removed =
            ui.horizontal(|ui| ui.with_layout(Layout::right_to_left(Align::Center), heading).inner).inner;
        match condition {
            Condition::Time(seconds) | Condition::Waited(seconds) => form::seconds(ui, seconds),
            Condition::Enters { who, region } => {
                self.name(ui, Sort::Region, region);
                self.filter(ui, who, false);
            }
            Condition::Destroyed(name) => self.name(ui, Sort::Object, name),
            Condition::Owns { what, count } => {
                self.filter(ui, what, true);
                form::comparison(ui, &t!("field-count"), count);
            }
            Condition::Credits { seat, amount } | Condition::Earned { seat, amount } => {
                self.seat(ui, seat);
                form::comparison(ui, &t!("field-amount"), amount);
            }
            Condition::Counter { name, value } => {
                self.name(ui, Sort::Counter, name);
                form::comparison(ui, &t!("field-value"), value);
            }
            Condition::And(parts) | Condition::Or(parts) => nested(ui, |ui| {
                let (mut place, are_several) = (0, parts.len() > 1);
                parts.retain_mut(|part| {
                    place += 1;
                    !ui.push_id(place, |ui| self.condition(ui, part, depth + 1, are_several)).inner
                });
                parts.extend(ui.button(t!("add-condition")).clicked().then_some(Condition::Time(0)));
            }),
            Condition::Not(part) => {
                nested(ui, |ui| ui.push_id(0, |ui| self.condition(ui, part, depth + 1, false)));
                if ui.small_button(t!("undeny")).clicked() {
                    *condition = (**part).clone();
                }
            }
        }
        is_removed
    }
}

fn nested<T>(ui: &mut Ui, parts: impl FnOnce(&mut Ui) -> T) -> T {
    let shown = Frame::new().inner_margin(Margin { left: INDENT, ..Margin::ZERO }).show(ui, parts);
    let rect = shown.response.rect;
    ui.painter().vline(rect.left() + 2.0, rect.y_range(), theme::EDGE);
    shown.inner
}
