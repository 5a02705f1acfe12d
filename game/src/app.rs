//! The game's window: which screen is showing, and how they lead to each other.

use std::path::{Path, PathBuf};

use barchan_headless::{
    import::Imported,
    options::{Options, Page},
    store::{Content, StoredMatch, bundle, has_ending, is_stored_match},
};
use barchan_shared::{games::Game, sim::Tick};
use egui::{Ui, ViewportCommand};

use crate::{
    Kit,
    options::OptionsScreen,
    play::{self, Match},
    screens::{
        self, Aftermath, Browser, Departure, Lobby, MainMenu, MainMenuChoice, Manual, NetworkChoice,
        NetworkScreen, Overlay, Projects, ScoreBoard, SetupChoice, SetupScreen,
    },
    t,
    task::Task,
    ui::{cursors::Cursors, widgets},
    window::{Argument, Opened},
};

/// The file that the game is started with.
pub enum Launch {
    Map(PathBuf, Imported),
    Stored(StoredMatch),
    Bundle(PathBuf),
}

impl Argument for Launch {
    fn open(file: &Path, content: &Content) -> Opened<Self> {
        if is_stored_match(file) {
            return StoredMatch::open(file).map(Self::Stored);
        } else if has_ending(file, &[bundle::EXTENSION]) {
            return bundle::Bundle::read(file).map(|_| Self::Bundle(file.to_owned()));
        }
        Argument::open(file, content).map(|(file, imported)| Self::Map(file, imported))
    }
}

pub struct App {
    kit: Kit,
    /// Stays behind a match, so that leaving that comes back to the same set-up.
    setup: Option<SetupScreen>,
    playing: Option<Match>,
    /// Stays behind a lobby, which has its own match.
    network: Option<NetworkScreen>,
    lobby: Option<Box<Lobby>>,
    menu: MainMenu,
    overlay: Option<Overlay>,
    opened_with: Options,
    /// The save to continue. `None` when the saves may have changed since it was looked for.
    latest: Option<Task<Option<StoredMatch>>>,
    /// Why the file from the command line would not open.
    refusal: Option<String>,
}

impl App {
    pub fn new(mut kit: Kit, opened: Option<Opened<Launch>>) -> Self {
        if let Some(content) = screens::remembered_project(&kit.home)
            && kit.content().project().is_none()
            && !matches!(opened, Some(Ok(Launch::Map(..))))
        {
            kit.use_project(content);
        }
        kit.machine.grows = true;
        Cursors::install(&kit.ctx, kit.content());
        let overlay = if kit.machine.is_reopened {
            Some(Overlay::Options(Box::new(OptionsScreen::new(Page::Video, true))))
        } else {
            Aftermath::find(&kit).map(Box::new).map(Overlay::Aftermath)
        };
        let (setup, playing, network, lobby, menu, latest, refusal) = Default::default();
        let opened_with = kit.options.now.clone();
        let mut app =
            Self { kit, setup, playing, network, lobby, menu, overlay, opened_with, latest, refusal };
        let launched = opened.map(|opened| app.launch(opened?));
        app.refusal = launched.and_then(Result::err).map(|problem| problem.to_string());
        app
    }

    fn launch(&mut self, launch: Launch) -> Opened<()> {
        match launch {
            Launch::Map(file, imported) => {
                self.setup = Some(SetupScreen::with_map(&self.kit, file, imported.map)?)
            }
            Launch::Stored(stored) => self.playing = Some(Match::open(&mut self.kit, stored)),
            Launch::Bundle(file) => self.install(file),
        }
        Ok(())
    }

    fn install(&mut self, file: PathBuf) {
        let mut projects = Box::new(Projects::new(&self.kit));
        projects.take(&self.kit, file);
        self.overlay = Some(Overlay::Projects(projects));
    }

    pub const fn kit(&self) -> &Kit {
        &self.kit
    }

    /// The tick of the battle behind the main menu.
    pub fn backdrop_tick(&self) -> Option<Tick> {
        Some(self.menu.battle.client()?.runner().tick())
    }

    /// The match in progress.
    pub fn playing(&self) -> Option<&Match> {
        self.playing.as_ref().or_else(|| self.lobby.as_ref()?.playing())
    }

    fn show_lobby(&mut self, ui: &mut Ui) -> Option<()> {
        let departure = self.lobby.as_mut()?.show(ui, &mut self.kit)?;
        (self.lobby, self.latest) = (None, None);
        ui.ctx().request_repaint();
        let (network, kit) = (self.network.as_mut()?, &self.kit);
        match departure {
            Departure::Left => network.come_back(kit, None),
            Departure::Failed(ending) => network.come_back(kit, Some(*ending)),
            Departure::HostAgain(game, seed) => {
                network.come_back(kit, None);
                network.offer_to_host(
                    kit,
                    StoredMatch::open(&play::autosave_file(&kit.home, game.name(), seed)),
                );
            }
        }
        Some(())
    }

    fn show_menus(&mut self, ui: &mut Ui) {
        let kit = &mut self.kit;
        kit.audio.use_banks(&kit.content().clone(), None);
        kit.audio.keep_playing(ui.ctx(), Some("menu"));
        widgets::start_focus(ui.ctx());
        if let Some(setup) = &mut self.setup {
            let Some(choice) = setup.show(ui, kit) else { return };
            match choice {
                SetupChoice::Back => self.setup = None,
                SetupChoice::Start(fixture) => self.playing = Some(Match::start(kit, *fixture)),
            }
        } else if let Some(network) = &mut self.network {
            let Some(choice) = network.show(ui, kit) else { return };
            match choice {
                NetworkChoice::Back => self.network = None,
                NetworkChoice::Enter(lobby) => self.lobby = Some(lobby),
            }
        } else {
            return self.show_main_menu(ui);
        }
        kit.audio.play("click");
        ui.ctx().request_repaint();
    }

    fn show_main_menu(&mut self, ui: &mut Ui) {
        if let Some(dropped) =
            ui.input(|input| input.raw.dropped_files.first().map(|it| it.path().to_owned()))
        {
            self.install(dropped);
        }
        let (home, kit) = (self.kit.home.clone(), &mut self.kit);
        kit.reopen_unless(&self.opened_with);
        let latest =
            self.latest.get_or_insert_with(|| Task::spawn(&kit.ctx, move || screens::latest_save(&home)));
        let latest = latest.get().and_then(|latest| latest.as_ref());
        let is_hidden = self.overlay.as_ref().is_some_and(Overlay::hides_all);
        let choice =
            (!is_hidden).then(|| self.menu.show(ui, kit, latest.map(|save| &*save.archive))).flatten();
        let Some(choice) = choice else { return self.show_overlay() };
        match choice {
            MainMenuChoice::Play(game) => self.setup = Some(SetupScreen::new(kit, game)),
            MainMenuChoice::Multiplayer => self.network = Some(NetworkScreen::new(kit)),
            MainMenuChoice::Continue => self.playing = latest.map(|save| Match::open(kit, save.clone())),
            MainMenuChoice::Browse(kind) => {
                self.overlay = Some(Overlay::Browser(Box::new(Browser::new(kit, kind))))
            }
            MainMenuChoice::HighScores => self.overlay = Some(Overlay::Scores(ScoreBoard::new(&kit.home))),
            MainMenuChoice::Options => {
                self.overlay = Some(Overlay::Options(Box::new(OptionsScreen::new(Page::Audio, true))));
            }
            MainMenuChoice::Manual => self.overlay = Some(Overlay::Manual(Manual::new(Game::ALL[0]))),
            MainMenuChoice::Projects => self.overlay = Some(Overlay::Projects(Box::new(Projects::new(kit)))),
            MainMenuChoice::Credits => self.overlay = Some(Overlay::Credits),
            MainMenuChoice::Quit => ui.ctx().send_viewport_cmd(ViewportCommand::Close),
        }
        ui.ctx().request_repaint();
    }

    fn show_overlay(&mut self) {
        let was_open = self.overlay.is_some();
        match Overlay::show(&mut self.overlay, &mut self.kit) {
            Some(Ok(stored)) => self.playing = Some(Match::open(&mut self.kit, stored)),
            Some(Err(problem)) => self.refusal = Some(problem.to_string()),
            None if was_open && self.overlay.is_none() => self.latest = None,
            None => return,
        }
        self.kit.ctx.request_repaint();
    }
}

impl eframe::App for App {
    /// What lies beyond a map.
    fn clear_color(&self, _: &egui::Visuals) -> [f32; 4] {
        egui::Color32::BLACK.to_normalized_gamma_f32()
    }

    /// It has no panels to restore, and a list should open at its top.
    fn persist_egui_memory(&self) -> bool {
        false
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.kit.attend();
        self.refusal.take_if(|refusal| widgets::alert(ui.ctx(), &t!("cannot-open-file"), refusal));
        if self.lobby.is_some() {
            self.show_lobby(ui);
        } else if self.playing.is_none() {
            self.show_menus(ui);
        } else if self.playing.take_if(|playing| !playing.show(ui, &mut self.kit)).is_some() {
            self.latest = None;
            ui.ctx().request_repaint();
        }
    }
}
