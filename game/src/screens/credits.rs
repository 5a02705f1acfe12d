//! Who and what made the game.

use egui::{Image, ScrollArea, Ui};

use crate::{
    Kit, t, text,
    ui::{folio, theme, widgets},
};

const PARTS: [&str; 5] = ["made", "voices", "instruments", "translations", "libraries"];

/// False once the player has left it.
pub fn credits(kit: &mut Kit) -> bool {
    let logo = kit.picture("theme/logo.png");
    let roll = |ui: &mut Ui| {
        logo.into_iter()
            .for_each(|logo| _ = ui.add(Image::new(&logo).max_width(360.0).alt_text(t!("title-large"))));
        for part in PARTS {
            ui.add_space(theme::GAP);
            ui.label(widgets::title(text::name_of("credits", part), 16.0));
            ui.label(text::about("credits", part).unwrap_or_default());
        }
    };
    let version = |ui: &mut Ui| _ = ui.weak(t!("version", version = env!("CARGO_PKG_VERSION")));
    folio::show(&kit.ctx, "credits", version, |ui| {
        ScrollArea::vertical()
            .auto_shrink(false)
            .content_margin(egui::vec2(64.0, 0.0))
            .show(ui, |ui| ui.vertical_centered(roll));
    })
}
