//! Typing names: the field for any name, and the name of the selected objects.

use barchan::{t, ui::theme};
use barchan_shared::content::{Name, map::mission::Sort};
use egui::{TextEdit, Ui};

use crate::map::Workspace;

const LONGEST_NAME: usize = 60;

/// A field's text, where that is not the name that it was given.
pub struct Typed {
    pub name: Name,
    /// Whether the field has just been left.
    pub is_final: bool,
}

/// Shows a name, but keeps the text as it is typed for as long as it has the focus: on the way to a
/// good name, a text can be empty, end in a space, or be another's.
pub fn field(ui: &mut Ui, name: &str, label: &str, hint: &str) -> Option<Typed> {
    let id = ui.make_persistent_id(label);
    let typed =
        ui.data(|data| data.get_temp::<String>(id)).filter(|_| ui.memory(|it| it.had_focus_last_frame(id)));
    let mut text = typed.unwrap_or_else(|| name.to_owned());
    let is_refused = Name::new(&text).as_str() != name;
    let edit = TextEdit::singleline(&mut text).id(id).char_limit(LONGEST_NAME).hint_text(hint);
    let edit = edit.text_color_opt(is_refused.then_some(theme::WARNING)).desired_width(f32::INFINITY);
    let response = ui.add(edit).accessible_name(label);
    let typed = Typed { name: Name::new(&text), is_final: response.lost_focus() };
    ui.data_mut(|data| data.insert_temp(id, text));
    Some(typed).filter(|typed| (response.changed() || typed.is_final) && typed.name.as_str() != name)
}

impl Workspace {
    /// A row of the selected objects' form. Renaming all that have a name takes the triggers along.
    /// An empty name, or that of others whom they then join, waits until the field is left.
    pub(in crate::map) fn object_name_row(&mut self, ui: &mut Ui) {
        let (map, selected) = (self.document.map(), &self.tools.selected);
        let Some(first) = selected.first().filter(|_| self.schema.has_missions) else { return };
        let is_mixed = selected.iter().any(|object| object.name != first.name);
        let old = first.name.clone().filter(|_| !is_mixed);
        ui.label(t!("mission-name"));
        let hint = if is_mixed { t!("object-names-differ") } else { t!("object-name-hint") };
        let typed = field(ui, old.as_deref().unwrap_or_default(), &t!("object-name"), &hint);
        ui.end_row();

        let Some(Typed { name, is_final }) = typed else { return };
        let is_new = !name.is_empty() && !map.names(Sort::Object).contains(&name);
        let holders = map.objects().filter(|object| object.name == old).count();
        match old.filter(|_| is_new && holders == selected.len()) {
            Some(old) => {
                self.rename(Sort::Object, &old, &name);
                self.tools.selected.iter_mut().for_each(|object| object.name = Some(name.clone()));
            }
            None if is_new || is_final => {
                let name = Some(name).filter(|name| !name.is_empty());
                self.change_selected(t!("step-rename"), |object| object.name.clone_from(&name));
            }
            None => {}
        }
    }
}
