//! The game's window: which screen is showing, and how they lead to each other.

use std::path::{Path, PathBuf};

use barchan_headless::{
    import::Imported,
    store::{Content, StoredMatch, bundle, has_ending, is_stored_match},
};
use barchan_shared::{archive::Kind, games::Game};
use egui::{Ui, ViewportCommand};

use crate::{
    Kit,
    play::{self, Match},
    screens::{
        self, Browser, BrowserChoice, Departure, Lobby, MainMenuChoice, NetworkChoice, NetworkScreen,
        Projects, SetupChoice, SetupScreen,
    },
    t,
    task::Task,
    ui::widgets,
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
    browser: Option<Browser>,
    projects: Option<Projects>,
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
            kit.audio.use_banks(&content, None);
            kit.use_content(content);
        }
        let (setup, playing, network, lobby, browser, projects, latest, refusal) = Default::default();
        let mut app = Self { kit, setup, playing, network, lobby, browser, projects, latest, refusal };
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
            Launch::Bundle(file) => self.projects.insert(Projects::new(&self.kit)).take(&self.kit, file),
        }
        Ok(())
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
                network.offer_to_host(StoredMatch::open(&play::autosave_file(&kit.home, game.name(), seed)));
            }
        }
        Some(())
    }

    fn show_menus(&mut self, ui: &mut Ui) {
        let kit = &mut self.kit;
        kit.audio.keep_playing(ui.ctx(), Some("menu"));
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
            // The flagship's art loads while the player reads the menu.
            kit.art(Game::Strategy);
            let home = kit.home.clone();
            let latest =
                self.latest.get_or_insert_with(|| Task::spawn(&kit.ctx, move || screens::latest_save(&home)));
            let latest = latest.get().and_then(|latest| latest.as_ref());
            let choice = screens::main_menu(ui, kit, latest.map(|save| &*save.archive));
            if let Some(dropped) =
                ui.input(|input| input.raw.dropped_files.first().map(|it| it.path().to_owned()))
            {
                self.projects.get_or_insert_with(|| Projects::new(kit)).take(kit, dropped);
            }
            self.projects.take_if(|projects| !projects.show(kit));
            let Some(choice) = choice else { return self.show_browser() };
            match choice {
                MainMenuChoice::Play(game) => self.setup = Some(SetupScreen::new(kit, game)),
                MainMenuChoice::Multiplayer => self.network = Some(NetworkScreen::new(kit)),
                MainMenuChoice::Continue => self.playing = latest.map(|save| Match::open(kit, save.clone())),
                MainMenuChoice::Browse(kind) => self.browser = Some(Browser::new(kit, kind)),
                MainMenuChoice::Projects => self.projects = Some(Projects::new(kit)),
                MainMenuChoice::Quit => ui.ctx().send_viewport_cmd(ViewportCommand::Close),
            }
        }
        kit.audio.play("click");
        ui.ctx().request_repaint();
    }

    /// The list of replays stays open behind one, so that leaving that comes back to it.
    fn show_browser(&mut self) {
        match self.browser.as_mut().and_then(|browser| browser.show(&self.kit)) {
            Some(BrowserChoice::Back) => (self.browser, self.latest) = (None, None),
            Some(BrowserChoice::Open(stored)) => {
                self.browser.take_if(|_| stored.archive.kind() == Kind::Save);
                self.playing = Some(Match::open(&mut self.kit, *stored));
            }
            None => return,
        }
        self.kit.ctx.request_repaint();
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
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
