//! The options of a running window: they take effect as they change, and are kept between runs.

pub(crate) mod display;
pub mod form;
mod keys;
mod screen;
mod survey;
mod updates;

use std::path::PathBuf;

use barchan_headless::{
    options::{Choices, Language, Options, PROJECT_FILE},
    store::{Content, FileProblem, Home, set_aside},
};
use egui::Context;

pub use self::screen::OptionsScreen;
use crate::{
    Kit,
    keys::Bindings,
    t, text,
    ui::{skin::Skin, theme, widgets},
};

/// The defaults that some content gives its players.
///
/// # Errors
/// When its file of them is faulty.
pub fn defaults_of(content: &Content) -> Result<Options, FileProblem> {
    let defaults = Options::default().with(&Choices::of_project(content)?);
    Bindings::check(&defaults).map(|()| defaults).map_err(content.blame(PROJECT_FILE))
}

/// What the player has chosen, and its file.
pub struct OwnOptions {
    /// Whatever is changed here takes effect on the next frame.
    pub now: Options,
    /// What `now` is measured against for saving. Its display is the last that the player confirmed.
    kept: Options,
    applied: Option<Options>,
    defaults: Options,
    choices: Choices,
    /// `None` once it has proved unwritable, so that the player is told only once.
    file: Option<PathBuf>,
    /// What the player has yet to be told.
    pub(crate) notice: Option<String>,
}

impl OwnOptions {
    pub fn load(home: &Home, content: &Content) -> Self {
        let (file, mut notice, mut is_writable) = (home.options(), None, true);
        let checked = |choices: Choices| {
            Bindings::check(&Options::default().with(&choices))
                .map(|()| choices)
                .map_err(FileProblem::of(&file))
        };
        let choices = Choices::load(&file).and_then(checked).unwrap_or_else(|problem| {
            tracing::warn!("{problem}");
            let (kept, problem) = (set_aside(&file), problem.to_string());
            is_writable = kept.is_some();
            notice = Some(match kept {
                Some(kept) => t!("options-set-aside", problem = problem, file = kept.display().to_string()),
                None => t!("options-not-saved", problem = problem),
            });
            Choices::default()
        });
        let (now, kept, defaults, file) =
            (Options::default(), Options::default(), Options::default(), is_writable.then_some(file));
        let mut own = Self { now, kept, applied: None, defaults, choices, file, notice };
        own.follow(content);
        own
    }

    /// Takes up the defaults of other content. The editor and `check` tell of a fault in those.
    pub(crate) fn follow(&mut self, content: &Content) {
        self.save();
        self.defaults =
            defaults_of(content).inspect_err(|problem| tracing::warn!("{problem}")).unwrap_or_default();
        self.kept = self.defaults.clone().with(&self.choices);
        let on_screen = std::mem::replace(&mut self.now, self.kept.clone());
        self.applied.iter().for_each(|_| self.now.take_display(&on_screen));
    }

    /// With the display that was last confirmed.
    fn confirmed(&self) -> Options {
        let mut options = self.now.clone();
        options.take_display(&self.kept);
        options
    }

    fn save(&mut self) {
        self.keep(self.confirmed());
    }

    /// Saves them all, a display that was on trial too.
    pub(crate) fn confirm(&mut self) {
        self.keep(self.now.clone());
    }

    fn keep(&mut self, options: Options) {
        if options == self.kept {
            return;
        }
        for (option, value) in options.changes_from(&self.kept) {
            tracing::info!("option {option} is now {value}");
        }
        let note = |choices: &mut Choices| choices.note([&self.kept, &options], &self.defaults);
        note(&mut self.choices);
        if let Some(Err(problem)) = self.file.as_ref().map(|file| Choices::update(file, note)) {
            tracing::warn!("{problem}");
            (self.file, self.notice) = (None, Some(t!("options-not-saved", problem = problem.to_string())));
        }
        self.kept = options;
    }
}

impl Drop for OwnOptions {
    fn drop(&mut self) {
        self.save();
    }
}

impl Kit {
    /// Brings sound, keys, language and window into line with the options.
    pub(crate) fn apply_options(&mut self) {
        let (ctx, OwnOptions { now, applied, .. }) = (&self.ctx, &mut self.options);
        // These belong to the thread, which a test shares between windows.
        text::speak(if now.language == Language::System { self.machine.language } else { now.language });
        theme::suit_colour_blindness(now.colour_blind);
        if applied.as_ref() != Some(now) {
            self.audio.obey(now);
            Bindings::new(now).install(ctx);
            Skin::set_detail(ctx, now.detail);
            self.display.apply(ctx, applied.as_ref(), now);
            *applied = Some(now.clone());
            ctx.request_repaint();
        }
    }

    /// Call at the start of every frame. It applies and saves the options, and shows what needs an answer.
    pub fn attend(&mut self) {
        let ctx: Context = self.ctx.clone();
        self.apply_options();
        self.audio.watch_output(&ctx);
        self.display.keep_pace(&ctx, &self.options.now, self.machine.grows);
        // In a match the arrows have other work, until a dialog covers it.
        if ctx.memory(|memory| memory.top_modal_layer().is_some()) {
            widgets::start_focus(&ctx);
        }
        // A drag or a word is one change.
        if !ctx.input(|input| input.pointer.any_down()) && !widgets::is_typing(&ctx) {
            self.options.save();
        }
        let is_on_trial = self.options.now != self.options.confirmed();
        match self.display.ask_to_keep(&ctx, is_on_trial) {
            Some(true) => {
                self.options.confirm();
                self.audio.play("confirm");
            }
            Some(false) => self.options.now = self.options.confirmed(),
            None => {}
        }
        self.options.notice.iter().for_each(|_| widgets::keep_on_top(&ctx, &t!("options-heading")));
        self.options.notice.take_if(|notice| widgets::alert(&ctx, &t!("options-heading"), notice));
    }
}
