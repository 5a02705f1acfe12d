//! Hides and locks layers.

use std::collections::BTreeSet;

use barchan::t;
use egui::Ui;

use crate::{
    icons::Icon,
    map::{Workspace, edits::Layer},
};

/// A button that puts a layer in a set or takes it out. Its icon and name say which.
fn switch(ui: &mut Ui, set: &mut BTreeSet<Layer>, layer: &Layer, [off, on]: [(Icon, String); 2]) -> bool {
    let (icon, name) = if set.contains(layer) { on } else { off };
    let is_clicked = icon.button(ui, &name, set.contains(layer)).on_hover_text(&name).clicked();
    if is_clicked && !set.remove(layer) {
        set.insert(layer.clone());
    }
    is_clicked
}

impl Workspace {
    pub(super) fn layer_list(&mut self, ui: &mut Ui) {
        for layer in Layer::all(&self.schema) {
            let name = layer.label();
            let sight = [
                (Icon::SHOWN, t!("layer-hide", layer = name.as_str())),
                (Icon::HIDDEN, t!("layer-show", layer = name.as_str())),
            ];
            let lock = [
                (Icon::UNLOCKED, t!("layer-lock", layer = name.as_str())),
                (Icon::LOCKED, t!("layer-unlock", layer = name.as_str())),
            ];
            ui.horizontal(|ui| {
                if switch(ui, &mut self.layers.hidden, &layer, sight)
                    | switch(ui, &mut self.layers.locked, &layer, lock)
                {
                    self.tools.selected.retain(|object| self.layers.is_kind_open(&object.kind, &self.schema));
                    self.refusal = None;
                }
                ui.label(name);
            });
        }
        ui.weak(t!("layers-hint"));
    }
}
