//! The workspace for a project's content: its sprites, sounds, rules and options, on one history.

mod browser;
mod commands;
mod files;
pub mod form;
mod inspector;
mod options;
mod rules;
mod sound;
mod sprite;
mod thumbnails;

use std::sync::Arc;

use barchan::{
    Kit, t,
    task::{Derived, Task},
    text,
    ui::{theme, widgets},
};
use barchan_headless::{
    project::{self, Item, Origin},
    store::{Content, FileProblem},
};
use barchan_shared::games::Game;
use egui::{CentralPanel, Frame, Label, Panel, RichText, Ui};

pub use self::{
    commands::{Naming, SpriteArrival},
    sprite::checkerboard,
};
use self::{
    files::Files, options::OptionsPage, rules::RulesPage, sound::SoundPage, sprite::SpritePage,
    thumbnails::Thumbnails,
};
use crate::{
    app::Request, history::History, memo::Memo, problem_list::ContentProblems, recovery::DocumentId,
};

/// One of the sorts of content.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Desk {
    Sprites,
    Sounds,
    Rules,
    Options,
}

impl Desk {
    pub const ALL: [Self; 4] = [Self::Sprites, Self::Sounds, Self::Rules, Self::Options];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Sprites => "sprites",
            Self::Sounds => "sounds",
            Self::Rules => "rules",
            Self::Options => "options",
        }
    }

    pub fn label(self) -> String {
        text::name_of("desk", self.name())
    }

    const fn of(item: &Item) -> Option<Self> {
        match item {
            Item::Sprite(..) => Some(Self::Sprites),
            Item::Bank(_) | Item::Event(..) | Item::Playlist(..) | Item::Audio(_) => Some(Self::Sounds),
            Item::Rules(_) | Item::Entry(..) => Some(Self::Rules),
            Item::Defaults | Item::Presets(_) => Some(Self::Options),
            Item::Map(_) => None,
        }
    }
}

/// What a job in the background leaves to be done. It gives what to tell the designer.
type Finish = Box<dyn FnOnce(&mut Studio) -> Result<String, FileProblem> + Send>;

/// What the pages work with.
struct Bench {
    files: Files,
    /// Every item, in the browser's order. It lags a moment behind the content.
    items: Arc<[(Item, Origin)]>,
    thumbnails: Thumbnails,
    /// Shows in the status bar until the next action.
    notice: Option<String>,
    /// What its buttons have asked for in this frame.
    asked: Vec<Request>,
}

impl Bench {
    const fn content(&self) -> &Content {
        self.files.content()
    }

    /// Changes the content, or says why not.
    fn edit<T>(
        &mut self,
        label: String,
        change: impl FnOnce(&mut Content) -> Result<T, FileProblem>,
    ) -> Option<T> {
        let result = self.files.edit(label, change);
        self.notice = result.as_ref().err().map(|fault| text::sentence(&fault.problem));
        result.ok()
    }

    /// The names of the items that pass, in order.
    fn names(&self, passes: impl Fn(&Item) -> bool) -> Vec<String> {
        self.items.iter().filter(|(item, _)| passes(item)).map(|(item, _)| item.name().to_owned()).collect()
    }

    /// The events that the sprites in a folder, or a game's rules, can name.
    fn events(&self, shelf: &str) -> Vec<String> {
        self.names(
            |item| matches!(item, Item::Event(bank, _) if project::banks_for(shelf).any(|it| it == bank)),
        )
    }

    fn origin(&self, item: &Item) -> Option<Origin> {
        self.items.iter().find(|(listed, _)| listed == item).map(|&(_, origin)| origin)
    }
}

pub struct Studio {
    pub id: DocumentId,
    bench: Bench,
    desk: Desk,
    /// At each desk.
    chosen: [Item; Desk::ALL.len()],
    /// In the last frame.
    shown: Option<Item>,
    search: String,
    /// Whether the browser has yet to scroll to the chosen item.
    is_seeking: bool,
    catalogue: Derived<Content, Arc<[(Item, Origin)]>>,
    users: Derived<(Content, Item), Vec<Item>>,
    problems: ContentProblems,
    shows_history: bool,
    sprite: SpritePage,
    sound: SoundPage,
    rules: RulesPage,
    options: OptionsPage,
    /// Each with the heading for its failure.
    jobs: Vec<(String, Task<Result<Finish, FileProblem>>)>,
}

/// The game whose ground and sounds go with a folder of sprites or a bank.
fn game_of(shelf: &str) -> Game {
    Game::named(&shelf.into()).unwrap_or(Game::ALL[0])
}

impl Studio {
    /// `None` if the content is no project's.
    pub fn new(id: DocumentId, content: &Content) -> Option<Self> {
        let (game, (items, thumbnails, notice, asked)) = (Game::ALL[0], Default::default());
        Some(Self {
            id,
            bench: Bench { files: Files::new(content)?, items, thumbnails, notice, asked },
            desk: Desk::Sprites,
            chosen: [
                Item::Sprite(game.name().into(), "tank".into()),
                Item::Event(game.name().into(), "cannon".into()),
                Item::Entry(game, "units".into(), "tank".into()),
                Item::Defaults,
            ],
            shown: None,
            search: String::new(),
            is_seeking: true,
            catalogue: Derived::default(),
            users: Derived::default(),
            problems: ContentProblems::default(),
            shows_history: false,
            sprite: SpritePage::default(),
            sound: SoundPage::default(),
            rules: RulesPage::default(),
            options: OptionsPage::default(),
            jobs: Vec::new(),
        })
    }

    pub const fn files(&self) -> &Files {
        &self.bench.files
    }

    pub const fn files_mut(&mut self) -> &mut Files {
        &mut self.bench.files
    }

    pub const fn chosen(&self) -> &Item {
        &self.chosen[self.desk as usize]
    }

    /// Shows an item, at its desk.
    pub fn choose(&mut self, item: Item) {
        let Some(desk) = Desk::of(&item) else { return };
        self.rules.follow(&item);
        (self.desk, self.chosen[desk as usize], self.is_seeking) = (desk, item, true);
    }

    /// Ends what was going on, so that the next edit is a step of its own.
    pub fn settle(&mut self) {
        self.bench.files.travel(History::commit);
        self.bench.notice = None;
    }

    /// Gives what its buttons ask for.
    pub fn show(&mut self, ui: &mut Ui, kit: &mut Kit) -> Vec<Request> {
        self.finish_jobs();
        kit.use_content(self.bench.content().clone());
        kit.audio.use_banks(self.bench.content(), Some(game_of(self.chosen().shelf())));
        let listed =
            self.catalogue.get(ui.ctx(), self.bench.content(), |content| browser::in_order(&content));
        let is_listed = listed.is_some_and(|(_, is_current)| is_current);
        listed.into_iter().for_each(|(items, _)| self.bench.items = Arc::clone(items));
        if is_listed
            && self.bench.origin(self.chosen()).is_none()
            && !self.chosen().exists(self.bench.content())
        {
            self.choose_neighbour();
        }
        // An audition ends when its button to stop it goes out of sight.
        if self.shown.replace(self.chosen().clone()).as_ref() != Some(self.chosen()) {
            kit.audio.hush();
            self.sound.playlist = None;
        }
        self.conflict_bar(ui);
        Panel::bottom("status").frame(theme::bar()).resizable(false).show(ui, |ui| self.status(ui));
        let browser = Panel::left("browser").frame(theme::bar()).resizable(false).exact_size(browser::WIDTH);
        browser.show(ui, |ui| self.browser(ui, is_listed));
        let inspector =
            Panel::right("item").frame(theme::bar()).default_size(320.0).size_range(300.0..=560.0);
        inspector.show(ui, |ui| self.inspector(ui, kit));
        let (item, bench) = (self.chosen[self.desk as usize].clone(), &mut self.bench);
        CentralPanel::default().frame(Frame::new().fill(theme::NIGHT).inner_margin(8)).show(ui, |ui| {
            match self.desk {
                Desk::Sprites => self.sprite.show(ui, kit, bench, &item),
                Desk::Sounds => self.sound.show(ui, kit, bench, &item),
                Desk::Rules => self.rules.show(ui, bench, &item),
                Desk::Options => self.options.show(ui, bench, &item),
            }
        });
        // A drag, or typing in one field, is one step.
        if !ui.input(|input| input.pointer.any_down()) && !widgets::is_typing(ui.ctx()) {
            self.bench.files.travel(History::commit);
        }
        if self.bench.content() != kit.content() {
            ui.ctx().request_repaint();
        }
        std::mem::take(&mut self.bench.asked)
    }

    /// The playlist that is being auditioned.
    pub fn playlist(&self) -> Option<&str> {
        self.sound.playlist.as_ref().map(Item::name)
    }

    /// For when the chosen item has gone.
    fn choose_neighbour(&mut self) {
        let (gone, items) = (self.chosen(), || self.bench.items.iter().map(|(item, _)| item));
        let alike = items().find(|item| item.named("") == gone.named(""));
        if let Some(item) = alike.or_else(|| items().find(|item| Desk::of(item) == Some(self.desk))) {
            self.choose(item.clone());
        }
    }

    fn conflict_bar(&mut self, ui: &mut Ui) {
        let paths: Vec<String> = self.files().conflicts().iter().cloned().collect();
        if paths.is_empty() {
            return;
        }
        let bar = Panel::top("changed on disk").frame(theme::bar().fill(theme::RAISED)).resizable(false);
        bar.show(ui, |ui| {
            ui.horizontal_wrapped(|ui| {
                ui.colored_label(theme::WARNING, t!("project-conflict", files = paths.join(", ")));
                let takes_theirs = ui.button(t!("reload")).on_hover_text(t!("reload.about")).clicked();
                if ui.button(t!("keep-mine")).clicked() || takes_theirs {
                    self.bench.files.resolve(takes_theirs);
                }
            });
        });
    }

    fn status(&self, ui: &mut Ui) {
        let hint = match self.desk {
            Desk::Sprites => self.sprite.hint(),
            Desk::Sounds => t!("desk-sounds.about"),
            Desk::Rules => self.rules.hint(),
            Desk::Options => t!("desk-options.about"),
        };
        let message = match &self.bench.notice {
            Some(notice) => RichText::new(notice).color(theme::WARNING),
            None => RichText::new(hint).color(theme::FAINT_TEXT),
        };
        ui.horizontal(|ui| {
            if !self.jobs.is_empty() {
                ui.spinner();
            }
            ui.add(Label::new(message.size(13.5)).truncate());
        });
    }
}
