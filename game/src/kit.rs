//! What every screen works with: content, the user's folders, options, sound, and the art that has loaded.

use std::{collections::BTreeMap, path::Path, sync::Arc};

use barchan_headless::store::{Content, FileProblem, Home};
use barchan_shared::games::Game;
use egui::{Context, TextureHandle, TextureOptions};

use crate::{
    audio::Audio,
    draw::{Art, colour_image},
    memory::Memory,
    options::{OwnOptions, display::Display},
    task::Derived,
    ui::{skin::Skin, theme},
    window::Machine,
};

pub struct Kit {
    pub ctx: Context,
    pub home: Home,
    pub audio: Audio,
    pub options: OwnOptions,
    pub machine: Machine,
    /// Whether the command line named the project, so that opening a file does not change it.
    pub is_project_fixed: bool,
    pub(crate) memory: Memory,
    pub(crate) display: Display,
    content: Content,
    art: BTreeMap<Game, Derived<Content, Result<Arc<Art>, FileProblem>>>,
    pictures: BTreeMap<String, Option<TextureHandle>>,
}

impl Kit {
    /// For a window on no machine in particular.
    pub fn new(ctx: &Context, content: Content, home: Home, audio: Audio) -> Self {
        Self::on(Machine::default(), OwnOptions::load(&home, &content), ctx, content, home, audio)
    }

    pub fn on(
        machine: Machine,
        options: OwnOptions,
        ctx: &Context,
        content: Content,
        home: Home,
        audio: Audio,
    ) -> Self {
        theme::install(ctx);
        Skin::install(ctx, &content);
        let (ctx, memory) = (ctx.clone(), Memory::new(home.clone()));
        let (is_project_fixed, display, art, pictures) = Default::default();
        let mut kit = Self {
            ctx,
            home,
            audio,
            options,
            machine,
            is_project_fixed,
            memory,
            display,
            content,
            art,
            pictures,
        };
        kit.apply_options();
        kit.audio.use_banks(&kit.content, None);
        kit
    }

    /// Changes to a project that the player has chosen, with its default options.
    pub(crate) fn use_project(&mut self, content: Content) {
        self.options.follow(&content);
        self.use_content(content);
    }

    pub const fn content(&self) -> &Content {
        &self.content
    }

    /// The content that goes with a file.
    pub fn content_for(&self, file: &Path) -> Content {
        if self.is_project_fixed { self.content.clone() } else { Content::around(file) }
    }

    /// Changes to other content. Art loads afresh where it differs.
    pub fn use_content(&mut self, content: Content) {
        if content != self.content {
            self.content = content;
            self.pictures.clear();
        }
    }

    fn load_art(&mut self, game: Game) -> Option<(Result<Arc<Art>, FileProblem>, bool)> {
        let (ctx, art) = (self.ctx.clone(), self.art.entry(game).or_default());
        let earlier = art.latest().and_then(|(_, art)| art.as_ref().ok().cloned());
        let load = move |content| Art::load(&ctx, &content, game, earlier);
        art.get(&self.ctx, &self.content, load).map(|(art, is_current)| (art.clone(), is_current))
    }

    /// A game's art, or `None` while it loads in the background. The first call starts that.
    pub fn art(&mut self, game: Game) -> Option<Result<Arc<Art>, FileProblem>> {
        self.load_art(game).and_then(|(art, is_current)| is_current.then_some(art))
    }

    /// The same, but while a change to the project loads, its art from before that.
    pub fn latest_art(&mut self, game: Game) -> Option<Result<Arc<Art>, FileProblem>> {
        let (art, _) = self.load_art(game)?;
        (self.art[&game].latest()?.0.project() == self.content.project()).then_some(art)
    }

    /// The picture that stands for one of a setting's choices, if there is one: `SETTING_CHOICE.png`.
    pub fn emblem(&mut self, setting: &str, choice: &str) -> Option<TextureHandle> {
        let file = format!("{setting}_{choice}.png");
        if !self.pictures.contains_key(&file)
            && !self.content.list("assets/pictures").contains(&format!("assets/pictures/{file}"))
        {
            self.pictures.insert(file.clone(), None);
        }
        self.picture(&file)
    }

    /// One of `assets/pictures/icons/`.
    pub fn icon(&mut self, name: &str) -> Option<TextureHandle> {
        self.picture(&format!("icons/{name}.png"))
    }

    /// A picture from `assets/pictures/`, or `None` if it cannot be read.
    pub fn picture(&mut self, file: &str) -> Option<TextureHandle> {
        let load = || {
            let picture = self.content.picture(&format!("assets/pictures/{file}"));
            let picture = picture.inspect_err(|problem| tracing::warn!("{problem}")).ok()?;
            let options = TextureOptions::LINEAR.with_mipmap_mode(Some(egui::TextureFilter::Linear));
            Some(self.ctx.load_texture(file, colour_image(&picture), options))
        };
        self.pictures.entry(file.to_owned()).or_insert_with(load).clone()
    }
}
