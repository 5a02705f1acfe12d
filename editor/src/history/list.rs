//! The list of steps. A click goes back or on to one.

use barchan::{t, text, ui::theme};
use egui::{Align, Button, Layout, RichText, ScrollArea, Ui};

use super::History;

impl<T: Clone + PartialEq> History<T> {
    /// Gives the position that is clicked.
    pub fn show(&self, ui: &mut Ui, scrolled: ScrollArea) -> Option<usize> {
        let (history, mut clicked) = (self, None);
        ui.spacing_mut().item_spacing.y = 0.0;
        let row_height = ui.spacing().interact_size.y;
        scrolled.stick_to_bottom(true).show_rows(ui, row_height, history.labels().len(), |ui, rows| {
            ui.with_layout(Layout::top_down_justified(Align::Min), |ui| {
                for (index, label) in history.labels().enumerate().skip(rows.start).take(rows.len()) {
                    let name = if index == 0 { t!("history-start") } else { text::sentence(label) };
                    let colour = if index > history.position() { theme::FAINT_TEXT } else { theme::TEXT };
                    let name = RichText::new(name.trim_end_matches('.')).color(colour);
                    if ui.add(Button::selectable(index == history.position(), name).truncate()).clicked() {
                        clicked = Some(index);
                    }
                }
            });
        });
        clicked
    }
}
