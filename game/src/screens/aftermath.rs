//! What the player is offered after a crash: the match that was lost, and a report of the fault.

use std::path::PathBuf;

use barchan_headless::store::{Crash, FileProblem};
use egui::{Button, Label, RichText, Ui};

use crate::{
    Kit, t,
    task::Task,
    ui::{theme, widgets},
};

pub enum AftermathChoice {
    Dismiss,
    Resume(PathBuf),
}

pub struct Aftermath {
    crash: Crash,
    autosave: Option<PathBuf>,
    report: Option<Task<Result<PathBuf, FileProblem>>>,
}

impl Aftermath {
    /// `None` unless an earlier run crashed.
    pub fn find(kit: &Kit) -> Option<Self> {
        let crash = Crash::find(&kit.home)?;
        tracing::info!("an earlier run did not end");
        Some(Self { autosave: crash.autosave(), crash, report: None })
    }

    pub fn show(&mut self, kit: &Kit) -> Option<AftermathChoice> {
        let (choice, escaped) = widgets::dialog(&kit.ctx, &t!("crash-heading"), 560.0, |ui| {
            ui.label(t!("crash-about"));
            ui.add_space(theme::GAP);
            self.offer_report(ui);
            ui.add_space(theme::GAP);
            ui.columns_const(|[left, right]| {
                let size = [left.available_width(), 34.0];
                let dismissed = left.add_sized(size, Button::new(t!("crash-dismiss"))).clicked();
                let resume =
                    |_: &PathBuf| right.add_sized(size, widgets::main_button(t!("crash-resume"))).clicked();
                let resumed = self.autosave.clone().filter(resume).map(AftermathChoice::Resume);
                resumed.or(dismissed.then_some(AftermathChoice::Dismiss))
            })
        });
        choice.or(escaped.then_some(AftermathChoice::Dismiss)).inspect(|_| self.crash.dismiss())
    }

    fn offer_report(&mut self, ui: &mut Ui) {
        match self.report.as_mut().map(Task::get) {
            None => {
                if ui.button(t!("crash-report")).clicked() {
                    let crash = self.crash.clone();
                    self.report = Some(Task::spawn(ui.ctx(), move || crash.write_report(crate::NAME)));
                }
            }
            Some(None) => _ = ui.spinner(),
            Some(Some(Err(problem))) => _ = ui.colored_label(theme::BAD, problem.to_string()),
            Some(Some(Ok(file))) => {
                let path = file.display().to_string();
                ui.label(t!("crash-report-written"));
                ui.add(Label::new(RichText::new(&path).color(theme::SPICE)).selectable(true));
                if ui.button(t!("crash-copy-path")).clicked() {
                    ui.copy_text(path);
                }
            }
        }
    }
}
