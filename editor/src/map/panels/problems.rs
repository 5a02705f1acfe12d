//! The list of problems, which the game's checks renew in the background after each edit.

use std::path::{Path, PathBuf};

use barchan::{
    Kit, t,
    task::Task,
    ui::{theme, widgets},
};
use barchan_headless::{check, project::Item, store::Content};
use barchan_shared::{content::Problem, math::Cell};
use egui::{ScrollArea, Ui};

use crate::{
    history::Revision,
    map::Document,
    problem_list::{self, ContentProblems, MOST_SHOWN},
};

pub struct Problems {
    /// What the import reported and what the map has refused since, until they are dismissed.
    notes: Vec<Problem>,
    /// The file that lines and columns refer to.
    source: PathBuf,
    found: Vec<Problem>,
    of_content: ContentProblems,
    checked: Option<(Revision, Content)>,
    checking: Option<Task<Vec<Problem>>>,
}

impl Problems {
    pub fn new(notes: Vec<Problem>, source: &Path) -> Self {
        let source = source.file_name().unwrap_or_default().into();
        Self {
            notes,
            source,
            found: Vec::new(),
            of_content: ContentProblems::default(),
            checked: None,
            checking: None,
        }
    }

    pub fn note(&mut self, refusal: Option<Problem>) {
        self.notes.extend(refusal.filter(|new| self.notes.iter().all(|old| old.message != new.message)));
    }

    pub fn refresh(&mut self, kit: &Kit, document: &Document) {
        if let Some(found) = self.checking.as_mut().and_then(Task::take) {
            (self.found, self.checking) = (found, None);
        }
        self.of_content.refresh(&kit.ctx, kit.content());
        let revision = Some((document.history.revision(), kit.content().clone()));
        if self.checking.is_none()
            && self.checked != revision
            && !kit.ctx.input(|input| input.pointer.any_down())
        {
            let (map, content) = (document.map().clone(), kit.content().clone());
            let check = move || check::map_problems(&map, &content).unwrap_or_default();
            (self.checked, self.checking) = (revision, Some(Task::spawn(&kit.ctx, check)));
        }
    }

    /// Gives the cell and slice of a problem that was clicked. One of the content's makes its item `sought`.
    pub fn show(&mut self, ui: &mut Ui, sought: &mut Option<Item>) -> Option<(Cell, i32)> {
        ui.add_space(theme::GAP);
        widgets::caption(ui, &t!("problems", count = self.found.len() + self.of_content.count()));
        let mut clicked = None;
        let mut list = |ui: &mut Ui, problems: &[Problem]| {
            for problem in problems.iter().take(MOST_SHOWN) {
                let place = problem.text_pos.map(|pos| format!("{}:{}: ", self.source.display(), pos.line));
                if problem_list::line(ui, &place.unwrap_or_default(), problem, problem.cell.is_some()) {
                    clicked = problem.cell.map(|cell| (cell, problem.slice.unwrap_or(0)));
                }
            }
        };
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            if self.found.is_empty() && self.of_content.count() == 0 && self.checking.is_none() {
                ui.colored_label(theme::GOOD, t!("no-problems"));
            }
            list(ui, &self.found);
            *sought = self.of_content.show(ui);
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
