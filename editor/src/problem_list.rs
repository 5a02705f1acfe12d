//! Problems as the lists of every workspace show them, and those of a project's content.

use barchan::{task::Derived, ui::theme};
use barchan_headless::{
    check::{self, Finding},
    project::Item,
    store::Content,
};
use barchan_shared::content::Problem;
use egui::{Context, CursorIcon, Label, RichText, Sense, Ui};

/// The most that are listed. The heading counts them all.
pub const MOST_SHOWN: usize = 100;

/// One problem after its `place`. True if it `leads` somewhere and is clicked.
pub fn line(ui: &mut Ui, place: &str, problem: &Problem, leads: bool) -> bool {
    let colour = if problem.is_error() { theme::BAD } else { theme::WARNING };
    let label = Label::new(RichText::new(format!("{place}{problem}")).size(13.0).color(colour)).wrap();
    let response = ui.add(label.sense(if leads { Sense::CLICK } else { Sense::hover() }));
    leads && response.on_hover_cursor(CursorIcon::PointingHand).clicked()
}

/// They are found in the background, again whenever the content changes.
#[derive(Default)]
pub struct ContentProblems(Derived<Content, Vec<Finding>>);

impl ContentProblems {
    pub fn refresh(&mut self, ctx: &Context, content: &Content) {
        if content.project().is_some() && !ctx.input(|input| input.pointer.any_down()) {
            self.0.get(ctx, content, |content| check::content_problems(&content));
        }
    }

    fn found(&self) -> &[Finding] {
        self.0.latest().map_or(&[], |(_, found)| found)
    }

    pub fn count(&self) -> usize {
        self.found().len()
    }

    pub fn is_clean(&self) -> bool {
        self.0.latest().is_some() && self.count() == 0
    }

    /// Gives the item of a problem that was clicked.
    pub fn show(&self, ui: &mut Ui) -> Option<Item> {
        let is_clicked = |Finding { item, fault }: &&Finding| {
            let number = fault.problem.text_pos.map(|pos| format!(":{}", pos.line)).unwrap_or_default();
            let place = format!("{}{number}: ", fault.file.file_name().unwrap_or_default().display());
            line(ui, &place, &fault.problem, item.is_some())
        };
        self.found().iter().take(MOST_SHOWN).filter(is_clicked).last()?.item.clone()
    }
}
