//! The panels round the canvas. The one on the right has pages, over the list of problems.

mod analysis;
pub mod inspector;
mod layers;
mod objects;
pub mod palette;
mod problems;
mod stamps;
mod status;
mod toolbar;

use barchan::{Kit, draw::Art, t};
use egui::{Button, CentralPanel, Frame, Panel, ScrollArea, Ui};

pub use self::{
    analysis::Analysis,
    objects::{Census, tally},
    problems::Problems,
    stamps::Stamps,
};
use super::Workspace;
use crate::command::Command;

/// A tab of the right panel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Page {
    Inspector,
    Mission,
    Layers,
    Stamps,
    History,
    Analysis,
}

impl Page {
    pub const ALL: &[Self] =
        &[Self::Inspector, Self::Mission, Self::Analysis, Self::Layers, Self::Stamps, Self::History];

    pub fn label(self) -> String {
        match self {
            Self::Inspector => t!("editor-page-inspector"),
            Self::Mission => t!("editor-page-mission"),
            Self::Layers => t!("editor-page-layers"),
            Self::Stamps => t!("editor-page-stamps"),
            Self::History => t!("editor-page-history"),
            Self::Analysis => t!("editor-page-analysis"),
        }
    }
}

impl Workspace {
    pub(super) fn side_panel(&mut self, ui: &mut Ui, kit: &Kit, art: &Art) {
        ui.horizontal_wrapped(|ui| {
            (ui.spacing_mut().item_spacing, ui.spacing_mut().button_padding.x) =
                (egui::Vec2::splat(2.0), 7.0);
            for &page in Page::ALL.iter().filter(|&&page| page != Page::Mission || self.schema.has_missions) {
                if ui.add(Button::selectable(self.page == page, page.label())).clicked() {
                    self.asked.push(Command::Show(page));
                }
            }
        });
        ui.separator();
        self.problems.refresh(kit, &self.document);
        let panel = Panel::bottom("problems").frame(Frame::new()).resizable(true).default_size(130.0);
        if let Some((cell, slice)) = panel.show(ui, |ui| self.problems.show(ui, &mut self.sought)).inner {
            self.go_to_slice(slice);
            self.canvas.look_at(self.document.map().stacked(cell, slice));
        }
        // Text fields remember what to undo, which must not pass from one map to another.
        let (id, scrolled) = ((self.id, self.page), ScrollArea::vertical().auto_shrink(false));
        let page = |ui: &mut Ui| match self.page {
            Page::Inspector => _ = scrolled.show(ui, |ui| self.inspector(ui)),
            Page::Mission => self.mission_page(ui, scrolled),
            Page::Layers => _ = scrolled.show(ui, |ui| self.layer_list(ui)),
            Page::Stamps => _ = scrolled.show(ui, |ui| self.stamp_list(ui, kit, art)),
            Page::History => self
                .document
                .history
                .show(ui, scrolled)
                .into_iter()
                .for_each(|it| self.document.history.go_to(it)),
            Page::Analysis => _ = scrolled.show(ui, |ui| self.analysis_page(ui)),
        };
        CentralPanel::no_frame().show(ui, |ui| ui.push_id(id, page));
    }
}
