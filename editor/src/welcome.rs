//! What the editor shows before a map is open.

use barchan::{
    Kit, t,
    ui::{theme, widgets},
};
use egui::{CentralPanel, Color32, Frame, Ui};

use crate::{app::Request, command::Command, recent::Recent};

const MOST_RECENT: usize = 5;

pub fn show(ui: &mut Ui, kit: &mut Kit, recent: &Recent) -> Option<Request> {
    let panel = CentralPanel::default().frame(Frame::new().fill(theme::NIGHT)).show(ui, |ui| {
        if let Some(picture) = kit.picture("menu.jpg") {
            widgets::cover(ui.painter(), ui.max_rect(), &picture, Color32::from_gray(80));
        }
        let column = ui.vertical_centered(|ui| {
            ui.add_space(ui.available_height() * 0.08);
            ui.label(widgets::title(t!("barchan-editor"), 40.0));
            ui.add_space(24.0);
            let commands =
                [Command::New, Command::Open, Command::Import, Command::NewProject, Command::OpenProject];
            let clicked: Vec<_> =
                commands.into_iter().filter(|it| widgets::menu_button(ui, it.label()).clicked()).collect();
            ui.add_space(12.0);
            ui.label(t!("welcome-hint"));
            ui.add_space(12.0);
            if !recent.files().is_empty() {
                widgets::caption(ui, &t!("recent-files"));
            }
            let file = recent.list(ui, MOST_RECENT);
            clicked.first().copied().map(Request::Run).or(file.map(Request::Open))
        });
        column.inner
    });
    panel.inner
}
