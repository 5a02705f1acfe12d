//! Words that stay legible over any backdrop.

use egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Role, Sense, Ui, Vec2, WidgetInfo};

#[derive(Clone, Copy)]
pub struct Lettering {
    pub size: f32,
    pub colour: Color32,
}

impl Lettering {
    pub fn paint(self, painter: &Painter, at: Pos2, align: Align2, text: &str) -> Rect {
        let font = FontId::proportional(self.size.round().max(1.0));
        let shadow = Color32::from_black_alpha(self.colour.a());
        painter.text(at + Vec2::splat((self.size / 16.0).max(1.0)), align, text, font.clone(), shadow);
        painter.text(at, align, text, font, self.colour)
    }
}

/// Gives screen readers the words for something that is painted.
pub fn describe(ui: &Ui, rect: Rect, key: impl std::hash::Hash + std::fmt::Debug, words: &str) {
    let response = ui.interact(rect, ui.scope_id().with(key), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, words));
}
