//! The list of problems, which the game's checks renew in the background after each edit.

use std::path::{Path, PathBuf};

use barchan::{
    Kit, t,
    task::Task,
    ui::{theme, widgets},
};
use barchan_headless::check;
use barchan_shared::{content::Problem, math::Cell};
use egui::{Label, RichText, ScrollArea, Sense, Ui};

use crate::{history::Revision, map::Document};

/// The most that are listed. The heading counts them all.
const MOST_SHOWN: usize = 100;

pub struct Problems {
    /// What the import reported and what the map has refused since, until they are dismissed.
    notes: Vec<Problem>,
    /// The file that lines and columns refer to.
    source: PathBuf,
    found: Vec<Problem>,
    checked: Option<Revision>,
    checking: Option<Task<Vec<Problem>>>,
}

impl Problems {
    pub fn new(notes: Vec<Problem>, source: &Path) -> Self {
        let source = source.file_name().unwrap_or_default().into();
        Self { notes, source, found: Vec::new(), checked: None, checking: None }
    }

    pub fn note(&mut self, refusal: Option<Problem>) {
        self.notes.extend(refusal.filter(|new| self.notes.iter().all(|old| old.message != new.message)));
    }

    pub fn refresh(&mut self, kit: &Kit, document: &Document) {
        if let Some(found) = self.checking.as_mut().and_then(Task::take) {
            (self.found, self.checking) = (found, None);
        }
        let revision = Some(document.history.revision());
        if self.checking.is_none()
            && self.checked != revision
            && !kit.ctx.input(|input| input.pointer.any_down())
        {
            let (map, content) = (document.map().clone(), kit.content().clone());
            let check =
                move || check::map_problems(&map, &content).unwrap_or_else(|fatal| vec![fatal.problem]);
            (self.checked, self.checking) = (revision, Some(Task::spawn(&kit.ctx, check)));
        }
    }

    /// Gives the cell and slice of a problem that was clicked.
    pub fn show(&mut self, ui: &mut Ui) -> Option<(Cell, i32)> {
        ui.add_space(theme::GAP);
        widgets::caption(ui, &t!("problems", count = self.found.len()));
        let mut clicked = None;
        let mut list = |ui: &mut Ui, problems: &[Problem]| {
            for problem in problems.iter().take(MOST_SHOWN) {
                let place = problem.text_pos.map(|pos| format!("{}:{}: ", self.source.display(), pos.line));
                let colour = if problem.is_error() { theme::BAD } else { theme::WARNING };
                let text =
                    RichText::new(format!("{}{problem}", place.unwrap_or_default())).size(13.0).color(colour);
                let label = Label::new(text).wrap().sense(if problem.cell.is_some() {
                    Sense::CLICK
                } else {
                    Sense::hover()
                });
                if problem.cell.is_some() {
                    let response = ui.add(label).on_hover_cursor(egui::CursorIcon::PointingHand);
                    clicked = problem
                        .cell
                        .filter(|_| response.clicked())
                        .map(|cell| (cell, problem.slice.unwrap_or(0)))
                        .or(clicked);
                } else {
                    ui.add(label);
                }
            }
        };
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            if self.found.is_empty() && self.checking.is_none() {
                ui.colored_label(theme::GOOD, t!("no-problems"));
            }
            list(ui, &self.found);
            if !self.notes.is_empty() {
                let heading = |ui: &mut Ui| {
                    widgets::caption(ui, &t!("notes", count = self.notes.len()));
                    ui.small_button(t!("dismiss")).clicked()
                };
                if ui.horizontal(heading).inner {
                    self.notes.clear();
                }
                list(ui, &self.notes);
            }
        });
        clicked
    }
}
