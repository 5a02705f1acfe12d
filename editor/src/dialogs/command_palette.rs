//! Finds a command by some of the words of its name.

use barchan::{t, ui::widgets};
use egui::{Button, Key, Layout, Modifiers, ScrollArea, TextEdit, Ui};

use super::Answer;
use crate::command::Command;

const LIST_HEIGHT: f32 = 330.0;

pub struct CommandPalette {
    /// Those that can be run, with their names.
    commands: Vec<(Command, String)>,
    typed: String,
    /// Counts among those that match.
    chosen: usize,
    wants_focus: bool,
}

impl CommandPalette {
    pub fn new(commands: impl Iterator<Item = Command>) -> Self {
        let commands = commands.map(|command| (command, command.label())).collect();
        Self { commands, typed: String::new(), chosen: 0, wants_focus: true }
    }

    pub fn show(&mut self, ui: &mut Ui) -> Option<Answer> {
        let [up, down, enter] = [Key::ArrowUp, Key::ArrowDown, Key::Enter]
            .map(|key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key)));
        let field = TextEdit::singleline(&mut self.typed).hint_text(t!("commands-hint")).margin(6);
        let field = ui.add(field.desired_width(f32::INFINITY)).accessible_name(t!("commands-hint"));
        widgets::focus_once(ui, &field, "", &mut self.wants_focus);
        let typed = self.typed.to_lowercase();
        let is_match = |name: &str| typed.split_whitespace().all(|word| name.to_lowercase().contains(word));
        let mut found: Vec<_> = self.commands.iter().filter(|(_, name)| is_match(name)).collect();
        found.sort_by_key(|(_, name)| !name.to_lowercase().starts_with(typed.trim()));
        let chosen =
            if field.changed() { 0 } else { (self.chosen + usize::from(down)).saturating_sub(up.into()) };
        self.chosen = chosen.min(found.len().saturating_sub(1));

        let mut picked = found.get(self.chosen).filter(|_| enter).map(|&&(command, _)| command);
        let list = ScrollArea::vertical().max_height(LIST_HEIGHT).min_scrolled_height(LIST_HEIGHT);
        list.auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.with_layout(Layout::top_down_justified(egui::Align::Min), |ui| {
                for (index, (command, name)) in found.iter().enumerate() {
                    let button =
                        Button::selectable(index == self.chosen, name).shortcut_text(command.keys(ui.ctx()));
                    let response = ui.add(button).accessible_name(name);
                    if index == self.chosen && (up || down || field.changed()) {
                        response.scroll_to_me(None);
                    }
                    picked = picked.or(response.clicked().then_some(*command));
                }
                if found.is_empty() {
                    ui.weak(t!("commands-none"));
                }
            });
        });
        picked.map(Answer::Run)
    }
}
