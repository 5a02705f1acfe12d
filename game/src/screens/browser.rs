//! The list of the user's saves or replays, to open, keep or delete them.

use barchan_headless::store::{Entry, FileProblem, Home, Shelf, StoredMatch, Summary, local_date};
use barchan_shared::archive::Kind;
use egui::{Align, Button, Checkbox, Context, FontId, Label, Layout, RichText, Ui};
use egui_extras::{Column, TableBuilder, TableRow};

use crate::{
    Kit,
    play::{outcome_text, player_name},
    t,
    task::Task,
    text,
    ui::{theme, widgets},
};

const MOST_WIDTH: f32 = 1080.0;
const ROW_HEIGHT: f32 = 48.0;
/// What the dialog needs of the window's height, besides its list.
const SURROUND_HEIGHT: f32 = 220.0;

pub enum BrowserChoice {
    Back,
    Open(Box<StoredMatch>),
}

#[derive(Clone, Copy)]
enum Verb {
    Open,
    MoveTo(Shelf),
    Delete,
}

pub struct Browser {
    kind: Kind,
    entries: Task<Vec<Entry>>,
    opening: Option<Task<Result<StoredMatch, FileProblem>>>,
    /// The entry that is deleted if the player says so.
    doomed: Option<usize>,
    problem: Option<FileProblem>,
}

impl Browser {
    pub fn new(kit: &Kit, kind: Kind) -> Self {
        let home = kit.home.clone();
        let entries = Task::spawn(&kit.ctx, move || Entry::all(&home, kind).collect());
        Self { kind, entries, opening: None, doomed: None, problem: None }
    }

    pub fn show(&mut self, kit: &Kit) -> Option<BrowserChoice> {
        let (ctx, kind) = (&kit.ctx, self.kind);
        let width = (ctx.content_rect().width() - 100.0).min(MOST_WIDTH);
        let ((picked, is_done), escaped) = widgets::dialog(ctx, &words("heading", kind), width, |ui| {
            let height = (ctx.content_rect().height() - SURROUND_HEIGHT).min(10.0 * ROW_HEIGHT);
            let list = theme::well().show(ui, |ui| {
                ui.set_min_size(egui::vec2(ui.available_width(), height));
                ui.set_max_height(height);
                match self.entries.get() {
                    Some(entries) if entries.is_empty() => {
                        _ = ui.centered_and_justified(|ui| ui.weak(words("empty", kind)))
                    }
                    Some(entries) => return table(ui, kind, entries),
                    None => _ = ui.centered_and_justified(Ui::spinner),
                }
                None
            });
            ui.add_space(theme::GAP);
            let footer = ui.horizontal(|ui| {
                let is_done = ui.add_sized([140.0, 34.0], Button::new(t!("back"))).clicked();
                _ = if self.opening.is_some() { ui.spinner() } else { ui.weak(words("about", kind)) };
                is_done
            });
            (list.inner, footer.inner)
        });
        picked.into_iter().for_each(|(index, verb)| self.act(kit, index, verb));
        self.ask_to_delete(ctx);
        self.problem.take_if(|problem| widgets::alert(ctx, &t!("browser-trouble"), &problem.to_string()));
        let Some(opened) = self.opening.as_mut().and_then(Task::take) else {
            return (is_done || escaped).then_some(BrowserChoice::Back);
        };
        self.opening = None;
        ctx.request_repaint();
        opened.map(|stored| BrowserChoice::Open(Box::new(stored))).map_err(|it| self.problem = Some(it)).ok()
    }

    fn act(&mut self, kit: &Kit, index: usize, verb: Verb) {
        let Some(entry) = self.entries.get().and_then(|entries| entries.get_mut(index)) else { return };
        match verb {
            Verb::Open => {
                let file = entry.file.clone();
                self.opening = Some(Task::spawn(&kit.ctx, move || StoredMatch::open(&file)));
            }
            Verb::MoveTo(shelf) => self.problem = entry.move_to(&kit.home, shelf).err(),
            Verb::Delete => self.doomed = Some(index),
        }
    }

    fn ask_to_delete(&mut self, ctx: &Context) {
        let Some((index, entries)) = self.doomed.zip(self.entries.get()) else { return };
        let (heading, yes) = (words("question", self.kind), t!("browser-delete-for-good"));
        let answer = widgets::question(ctx, &heading, 400.0, &yes, |ui| {
            let entry = &entries[index];
            let date = entry.summary.as_ref().map(|summary| local_date(summary.label.unix_seconds));
            ui.vertical_centered(|ui| {
                ui.label(name(entry));
                date.into_iter().for_each(|date| _ = ui.weak(date));
            });
            false
        });
        if answer == Some(true) {
            self.problem = entries[index].delete().map(|()| drop(entries.remove(index))).err();
        }
        self.doomed.take_if(|_| answer.is_some());
    }
}

/// The newest save that opens, which is what "Continue" loads.
pub fn latest_save(home: &Home) -> Option<StoredMatch> {
    Entry::all(home, Kind::Save).find_map(|entry| StoredMatch::open(&entry.file).ok())
}

fn words(purpose: &str, kind: Kind) -> String {
    text::message(&format!("browser-{purpose}-{kind}"), &[])
}

fn name(entry: &Entry) -> String {
    match &entry.summary {
        Ok(Summary { label, .. }) if !label.name.is_empty() => label.name.clone(),
        Ok(Summary { label, .. }) if entry.shelf == Shelf::Autosaves => {
            t!("browser-autosave", map = text::known(&label.title))
        }
        Ok(Summary { label, .. }) if !label.title.is_empty() => text::known(&label.title),
        _ => entry.file.file_name().unwrap_or_default().to_string_lossy().into_owned(),
    }
}

fn table(ui: &mut Ui, kind: Kind, entries: &[Entry]) -> Option<(usize, Verb)> {
    let mut columns = vec![(t!("browser-date"), 120.0), (t!("browser-length"), 56.0)];
    if kind == Kind::Replay {
        columns.extend([(t!("browser-result"), 180.0), (t!("browser-keep"), 40.0)]);
    }
    let width_of = |text: String, size| {
        ui.painter().layout_no_wrap(text, FontId::proportional(size), theme::TEXT).size().x
    };
    // A caption's letters are spaced out.
    columns
        .iter_mut()
        .for_each(|(heading, width)| *width = width_of(heading.to_uppercase(), 14.0).max(*width));
    let buttons =
        [words("open", kind), t!("browser-delete")].map(|text| (width_of(text, 14.5) + 22.0).max(68.0));
    let table = TableBuilder::new(ui).id_salt(kind.name()).striped(true).auto_shrink(false);
    let table =
        table.cell_layout(Layout::left_to_right(Align::Center)).column(Column::remainder().clip(true));
    let table =
        columns.iter().fold(table, |table, (_, width)| table.column(Column::exact(*width).clip(true)));
    let table =
        table.column(Column::exact(buttons[0] + buttons[1] + 2.0 * theme::GAP)).header(22.0, |mut row| {
            let headings =
                [t!("browser-match")].into_iter().chain(columns.into_iter().map(|(heading, _)| heading));
            headings.for_each(|heading| _ = row.col(|ui| widgets::caption(ui, &heading)));
        });
    let mut picked = None;
    table.body(|body| {
        body.rows(ROW_HEIGHT, entries.len(), |mut cells| {
            let index = cells.index();
            picked = picked.or(row(&mut cells, kind, &entries[index]).map(|verb| (index, verb)));
        });
    });
    picked
}

/// The game, the map unless it is the entry's name, and who played.
fn particulars(Summary { game, label, .. }: &Summary) -> String {
    let players: Vec<_> = label.setup.taken_seats().map(|seat| player_name(&label.setup, seat)).collect();
    let map = (!label.name.is_empty()).then(|| text::known(&label.title));
    let parts = [Some(text::name_of("game", game.name())), map, Some(players.join(", "))];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

fn row(cells: &mut TableRow<'_, '_>, kind: Kind, entry: &Entry) -> Option<Verb> {
    let (name, summary, mut verb) = (name(entry), entry.summary.as_ref().ok(), None);
    cells.col(|ui| {
        let below = match &entry.summary {
            Ok(summary) => RichText::new(particulars(summary)).weak(),
            Err(fault) => RichText::new(fault.problem.to_string()).color(theme::BAD),
        };
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            ui.add_space(6.0);
            ui.add(Label::new(RichText::new(&name).size(16.0)).truncate());
            ui.add(Label::new(below.size(12.5)).truncate());
        });
    });
    let mut fact = |text: fn(&Summary) -> String| {
        cells.col(|ui| summary.into_iter().for_each(|it| _ = ui.add(Label::new(text(it)).truncate())));
    };
    fact(|it| local_date(it.label.unix_seconds));
    fact(|it| text::clock(it.length.0 / it.game.ticks_per_second()));
    let named = |action: String| t!("browser-action", action = action, name = &name);
    if kind == Kind::Replay {
        fact(|it| outcome_text(&it.label.setup, it.outcome.as_ref()));
        cells.col(|ui| {
            let mut is_kept = entry.shelf == Shelf::KeptReplays;
            if ui
                .add(Checkbox::without_text(&mut is_kept))
                .accessible_name(named(t!("browser-keep")))
                .changed()
            {
                verb = Some(Verb::MoveTo(if is_kept { Shelf::KeptReplays } else { Shelf::Replays }));
            }
        });
    }
    cells.col(|ui| {
        let open = widgets::main_button(words("open", kind)).min_size(egui::vec2(68.0, 28.0));
        if ui.add_enabled(summary.is_some(), open).accessible_name(named(words("open", kind))).clicked() {
            verb = Some(Verb::Open);
        }
        let delete = Button::new(t!("browser-delete")).min_size(egui::vec2(64.0, 28.0));
        if ui.add(delete).accessible_name(named(t!("browser-delete"))).clicked() {
            verb = Some(Verb::Delete);
        }
    });
    verb
}
