//! Asks for an item's new name, or that of its copy.

use barchan::{
    t,
    ui::{theme, widgets},
};
use barchan_headless::project::plain_name;
use egui::{TextEdit, Ui};

use super::Answer;
use crate::studio::Naming;

pub struct NameForm {
    naming: Naming,
    pub heading: String,
    typed: String,
    wants_focus: bool,
    /// Why the last name would not do.
    pub objection: Option<String>,
}

impl NameForm {
    pub fn new(naming: Naming, old: &str, suggested: String) -> Self {
        let heading = match naming {
            Naming::Rename => t!("rename-heading", name = old),
            Naming::Duplicate => t!("duplicate-heading", name = old),
        };
        Self { naming, heading, typed: suggested, wants_focus: true, objection: None }
    }

    pub fn show(&mut self, ui: &mut Ui) -> Option<Answer> {
        let field = TextEdit::singleline(&mut self.typed).desired_width(f32::INFINITY).margin(6);
        let field = ui.add(field).accessible_name(t!("item-name"));
        widgets::focus_once(ui, &field, &self.typed, &mut self.wants_focus);
        self.objection.take_if(|_| field.changed());
        let name = plain_name(&self.typed);
        match (&self.objection, &name, self.naming) {
            (Some(objection), ..) => ui.colored_label(theme::BAD, objection),
            (_, Some(name), _) if *name != self.typed => ui.weak(t!("name-becomes", name = name)),
            (.., Naming::Rename) => ui.weak(t!("rename-hint")),
            (.., Naming::Duplicate) => ui.weak(t!("duplicate-hint")),
        };
        let verb = if self.naming == Naming::Rename { t!("rename") } else { t!("duplicate") };
        let accept = || {
            self.wants_focus = true;
            name.clone().map(|name| Answer::Name(self.naming, name))
        };
        super::buttons_if(ui, name.is_some(), verb, accept, |_| None)
    }
}
