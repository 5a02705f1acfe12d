//! The bar along the bottom: how the tool is used or why it refused, and what is under the pointer.

use barchan::{t, text, ui::theme};
use egui::{Align, Label, Layout, RichText, Ui};

use crate::map::{
    Workspace,
    edits::{self, Layers, Refusal},
};

impl Workspace {
    pub(in crate::map) fn status(&self, ui: &mut Ui) {
        let refusal = self.refusal.as_ref().map(|refusal| match refusal {
            Refusal::Closed(layer) => t!("layer-closed", layer = layer.label()),
            Refusal::NoRoom => t!("no-room"),
            Refusal::Limit(problem) => text::sentence(&problem.message),
        });
        let message = match refusal.or_else(|| self.notice.clone()) {
            Some(warning) => RichText::new(warning).color(theme::WARNING),
            None => RichText::new(self.tools.hint()).color(theme::FAINT_TEXT),
        };
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.label(self.canvas.zoom_text());
                let selection =
                    self.tools.area.bounds().map(|it| t!("cells-selected", size = it.size().to_string()));
                for text in [self.under_pointer(), selection].into_iter().flatten() {
                    ui.separator();
                    ui.label(text);
                }
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.add(Label::new(message.size(13.5)).truncate())
                });
            });
        });
    }

    fn under_pointer(&self) -> Option<String> {
        let (map, cell) = (self.document.map(), self.canvas.hovered?);
        let object = edits::object_at(map, &self.schema, &Layers::default(), cell);
        let parts = [map.unstacked(cell).0.to_string(), text::name_of("terrain", map.terrain_at(cell)?)];
        let parts: Vec<String> =
            parts.into_iter().chain(object.map(|it| text::name_of("kind", &it.kind))).collect();
        Some(parts.join(" · "))
    }
}
