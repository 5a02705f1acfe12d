//! The top of the window: menus, tabs and warnings. Also files that are dropped on it.

use barchan::{
    t,
    ui::{theme, widgets},
};
use egui::{Align, Align2, Button, FontId, Id, LayerId, Layout, MenuBar, Order, Panel, ScrollArea, Ui};

use super::{Editor, Request};
use crate::{command::Command, recent};

/// Opens each file that is dropped, and says so while one is held over the window.
pub fn dropped_files(ui: &Ui) -> Vec<Request> {
    if ui.input(|input| !input.raw.hovered_files.is_empty()) {
        let painter = ui.ctx().layer_painter(LayerId::new(Order::Foreground, Id::unique("drop")));
        let window = ui.ctx().content_rect();
        painter.rect_filled(window, 0, theme::SCRIM);
        painter.text(
            window.center(),
            Align2::CENTER_CENTER,
            t!("drop-hint"),
            FontId::proportional(28.0),
            theme::SPICE,
        );
    }
    ui.input(|input| {
        input.raw.dropped_files.iter().map(|file| Request::Open(file.path().to_owned())).collect()
    })
}

impl Editor {
    pub(super) fn menu_bar(&self, ui: &mut Ui) -> Vec<Request> {
        let mut requests = Vec::new();
        MenuBar::new().ui(ui, |ui| {
            (ui.spacing_mut().button_padding.x, ui.spacing_mut().item_spacing.x) = (theme::GAP, 2.0);
            for (name, groups) in Command::menus() {
                ui.menu_button(name, |ui| self.menu(ui, &groups, &mut requests));
            }
            ui.add(egui::Separator::default().spacing(14.0));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                requests.extend(self.offer(ui, Command::Play, widgets::main_button(Command::Play.label())));
                ui.add_space(theme::GAP);
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ScrollArea::horizontal().show(ui, |ui| self.tab_row(ui, &mut requests));
                });
            });
        });
        requests
    }

    fn offer(&self, ui: &mut Ui, command: Command, button: Button<'_>) -> Option<Request> {
        let response = ui.add_enabled(self.is_enabled(command), button.shortcut_text(command.keys(ui.ctx())));
        response.accessible_name(command.label()).clicked().then_some(Request::Run(command))
    }

    fn menu(&self, ui: &mut Ui, groups: &[Vec<Command>], requests: &mut Vec<Request>) {
        ui.spacing_mut().item_spacing.y = 2.0;
        for (index, group) in groups.iter().enumerate() {
            if index > 0 {
                ui.separator();
            }
            for &command in group {
                let text = self.tab().map_or_else(|| command.label(), |tab| tab.describe(command));
                let is_on = self.tab().is_some_and(|tab| tab.is_on(command));
                requests.extend(self.offer(ui, command, Button::new(text).selected(is_on)));
                if command == Command::Open && !self.recent.files().is_empty() {
                    let list = |ui: &mut Ui| {
                        requests.extend(self.recent.list(ui, recent::MOST_KEPT).map(Request::Open))
                    };
                    ui.menu_button(t!("recent-files"), list).response.accessible_name(t!("recent-files"));
                }
            }
        }
    }

    fn tab_row(&self, ui: &mut Ui, requests: &mut Vec<Request>) {
        ui.spacing_mut().item_spacing.x = 0.0;
        for (index, document) in self.tabs.iter().enumerate() {
            let tab = ui.add(Button::selectable(index == self.active, document.caption()));
            let tab = match document.file() {
                Some(file) => tab.on_hover_text(file.display().to_string()),
                None => tab,
            };
            let name = t!("close-tab", name = document.name());
            let closes =
                ui.button("×").accessible_name(&name).on_hover_text(&name).clicked() || tab.middle_clicked();
            requests.extend((tab.clicked() || closes).then_some(Request::ShowTab(index)));
            requests.extend(closes.then_some(Request::Run(Command::Close)));
            ui.add_space(theme::GAP);
        }
    }

    pub(super) fn recovery_warning(&mut self, ui: &mut Ui) {
        // The bar would move the map under a stroke.
        if !ui.input(|input| input.pointer.any_down()) {
            self.recovery.take_reports();
        }
        if let Some(trouble) = self.recovery.trouble() {
            let text = t!("recovery-failed", cause = trouble.to_string());
            let bar = Panel::top("recovery").frame(theme::bar().fill(theme::RAISED)).resizable(false);
            bar.show(ui, |ui| ui.colored_label(theme::WARNING, text));
        }
    }
}
