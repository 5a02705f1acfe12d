//! The dialog that names a save, and what the player is told of the match's files.

use std::time::{Duration, Instant};

use barchan_headless::store::{FileProblem, Home, Shelf};
use barchan_shared::{net::Client, sim::Ruleset};
use egui::{Align2, Button, Color32, Context, TextEdit, Ui, vec2};

use super::{keeper::News, link::Link};
use crate::{
    t,
    ui::{theme, widgets},
};

const NAME_CHARS: usize = 40;
const NOTICE_TIME: Duration = Duration::from_secs(5);

struct Dialog {
    name: String,
    wants_focus: bool,
    is_writing: bool,
    problem: Option<FileProblem>,
}

struct Notice {
    text: String,
    colour: Color32,
    until: Instant,
}

#[derive(Default)]
pub struct Saving {
    dialog: Option<Dialog>,
    notice: Option<Notice>,
}

impl Saving {
    pub fn ask(&mut self, name: &str) {
        // What is cut is the start, since the end tells one save of a match from the next.
        let name = name.chars().skip(name.chars().count().saturating_sub(NAME_CHARS)).collect();
        self.dialog = Some(Dialog { name, wants_focus: true, is_writing: false, problem: None });
    }

    pub const fn is_asking(&self) -> bool {
        self.dialog.is_some()
    }

    pub fn show<R: Ruleset>(&mut self, ctx: &Context, home: &Home, link: &dyn Link<R>, client: &Client<R>) {
        while let Some(news) = link.news() {
            self.take(news);
        }
        if let Some(dialog) = &mut self.dialog {
            let (is_cancelled, escaped) = widgets::dialog(ctx, &t!("save-match-heading"), 420.0, |ui| {
                dialog.show::<R>(ui, home, |name| link.save(name, client))
            });
            self.dialog.take_if(|dialog| !dialog.is_writing && (is_cancelled || escaped));
        }
        self.notice.take_if(|notice| Instant::now() > notice.until);
        if let Some(Notice { text, colour, until }) = &self.notice {
            let area = egui::Area::new(egui::Id::unique("save notice")).order(egui::Order::Tooltip);
            area.anchor(Align2::CENTER_BOTTOM, vec2(0.0, -16.0)).interactable(false).show(ctx, |ui| {
                ui.set_max_width(640.0);
                theme::card().inner_margin(10).show(ui, |ui| ui.colored_label(*colour, text));
            });
            ctx.request_repaint_after(until.saturating_duration_since(Instant::now()));
        }
    }

    fn take(&mut self, news: News) {
        let (text, colour) = match news {
            News::Saved(Ok(())) => {
                let name = self.dialog.take().map(|dialog| dialog.name).unwrap_or_default();
                (t!("save-done", name = name.trim()), theme::GOOD)
            }
            News::Saved(Err(problem)) => {
                if let Some(dialog) = &mut self.dialog {
                    (dialog.is_writing, dialog.problem) = (false, Some(problem));
                }
                return;
            }
            News::NotAutosaved(problem) => {
                (t!("save-no-autosave", problem = problem.to_string()), theme::WARNING)
            }
            News::NotRecorded(problem) => {
                (t!("replay-not-recorded", problem = problem.to_string()), theme::WARNING)
            }
        };
        self.notice = Some(Notice { text, colour, until: Instant::now() + NOTICE_TIME });
    }
}

impl Dialog {
    /// True if the player has thought better of it.
    fn show<R: Ruleset>(&mut self, ui: &mut Ui, home: &Home, save: impl FnOnce(String)) -> bool {
        if self.is_writing {
            ui.disable();
            ui.ctx().request_repaint();
        }
        let field = TextEdit::singleline(&mut self.name).char_limit(NAME_CHARS).hint_text(t!("save-name"));
        let field = ui.add(field.desired_width(f32::INFINITY).margin(6)).accessible_name(t!("save-name"));
        widgets::focus_once(ui, &field, &self.name, &mut self.wants_focus);
        let is_entered = widgets::is_entered(ui, &field);
        self.problem.take_if(|_| field.changed());
        let name = self.name.trim();
        let is_taken = Shelf::Saves.file(home, R::NAME, name).exists();
        match &self.problem {
            Some(problem) => ui.colored_label(theme::BAD, problem.to_string()),
            None if is_taken => ui.colored_label(theme::WARNING, t!("save-taken")),
            None => ui.weak(t!("save-about")),
        };
        ui.add_space(theme::GAP);
        ui.columns_const(|[left, right]| {
            let size = vec2(left.available_width(), 34.0);
            let button = widgets::main_button(if is_taken { t!("save-replace") } else { t!("save-button") });
            let is_clicked =
                right.add_enabled_ui(!name.is_empty(), |ui| ui.add_sized(size, button)).inner.clicked();
            if (is_clicked || is_entered) && !name.is_empty() {
                save(name.to_owned());
                self.is_writing = true;
            }
            left.add_sized(size, Button::new(t!("back"))).clicked()
        })
    }
}
