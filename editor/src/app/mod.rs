//! The editor's window: tabs, commands and dialogs, and playing a map without leaving.

mod bars;
mod files;
mod projects;
mod tab;

use std::{collections::BTreeMap, path::PathBuf, time::Duration};

use barchan::{
    Kit,
    options::OptionsScreen,
    play::Match,
    t,
    ui::{theme, widgets},
    window::Opened,
};
use barchan_headless::{options::Page, project::Item, store::Content};
use barchan_shared::content::map::Map;
use egui::{Context, Event, Panel, Ui, ViewportCommand};

use self::{files::Closing, projects::Followed, tab::Tab};
use crate::{
    command::Command,
    dialogs::{Answer, CommandPalette, Dialog, NewMap, Purpose},
    map::{Document, Workspace},
    recent::Recent,
    recovery::{DocumentId, Orphan, Recovery},
    studio::Naming,
    welcome,
};

/// How long F5 waits for the recovery files. On a slower disk they are finished as the match starts.
const PATIENCE_BEFORE_PLAY: Duration = Duration::from_millis(200);

/// What a menu, a tab, a workspace or the welcome page asks for.
pub enum Request {
    Run(Command),
    Open(PathBuf),
    ShowTab(usize),
    Show(Item),
    Pick(Purpose),
    /// With a heading and a message.
    Alert(String, String),
}

pub struct Editor {
    kit: Kit,
    tabs: Vec<Tab>,
    /// The index of the tab that shows, if there are any.
    active: usize,
    last_id: DocumentId,
    /// The map that showed last.
    last_map: DocumentId,
    /// By their folders.
    projects: BTreeMap<PathBuf, Followed>,
    /// Where the last sprite or sound came from.
    import_folder: Option<PathBuf>,
    recent: Recent,
    recovery: Recovery,
    /// Those that are being offered.
    orphans: Vec<Orphan>,
    /// With the text of the rules that it started with.
    playing: Option<(Match, Option<String>)>,
    dialog: Option<Dialog>,
    preferences: Option<OptionsScreen>,
    /// A heading and a message, over any dialog.
    alert: Option<(String, String)>,
    /// What waits until the active tab's changes are safe or given up.
    closing: Option<Closing>,
    has_quit: bool,
    title: String,
}

impl Editor {
    pub fn new(kit: Kit, opened: Option<Opened>) -> Self {
        let mut editor = Self {
            tabs: Vec::new(),
            active: 0,
            last_id: DocumentId::default(),
            last_map: DocumentId::default(),
            projects: BTreeMap::new(),
            import_folder: None,
            recent: Recent::load(&kit.home),
            recovery: Recovery::start(&kit.ctx, kit.home.recovery()),
            orphans: Vec::new(),
            playing: None,
            dialog: None,
            preferences: None,
            alert: None,
            closing: None,
            has_quit: false,
            title: String::new(),
            kit,
        };
        match opened {
            Some(opened) => _ = editor.adopt(opened),
            None => _ = editor.show_project(&editor.kit.content().clone()),
        }
        editor.offer_recovery();
        editor
    }

    /// The map being edited.
    pub fn map(&self) -> Option<&Map> {
        self.workspace().map(|workspace| workspace.document.map())
    }

    /// The match that F5 started.
    pub fn playing(&self) -> Option<&Match> {
        self.playing.as_ref().map(|(playing, _)| playing)
    }

    /// That of the tab that shows, with any unsaved changes.
    pub const fn content(&self) -> &Content {
        self.kit.content()
    }

    fn tab(&self) -> Option<&Tab> {
        self.tabs.get(self.active)
    }

    fn workspace(&self) -> Option<&Workspace> {
        self.tab()?.map()
    }

    fn workspace_mut(&mut self) -> Option<&mut Workspace> {
        self.tabs.get_mut(self.active)?.map_mut()
    }

    fn show_tab(&mut self, index: usize) {
        self.tabs.get_mut(self.active).into_iter().for_each(Tab::settle);
        self.kit.audio.hush();
        self.active = index.min(self.tabs.len().saturating_sub(1));
        self.last_map = self.workspace().map_or(self.last_map, |workspace| workspace.id);
        let content = self
            .tab()
            .map_or_else(|| self.kit.content().with_changes(BTreeMap::new()), |tab| tab.content().clone());
        self.kit.use_content(content);
    }

    fn is_enabled(&self, command: Command) -> bool {
        use Command::*;
        match command {
            New | Open | Import | Quit | Preferences | Palette | NewProject | OpenProject | Visit(_)
            | ImportContent => true,
            NextTab | PreviousTab => self.tabs.len() > 1,
            Play => self.map_to_play().is_some(),
            _ => self.tab().is_some_and(|tab| tab.can_run(command)),
        }
    }

    fn play(&mut self) {
        let workspace = self.map_to_play().and_then(|index| self.tabs[index].map_mut());
        let Some(fixture) = workspace.map(Workspace::fixture) else { return };
        self.keep_work();
        self.recovery.flush(PATIENCE_BEFORE_PLAY);
        self.kit.audio.hush();
        let rules = self.kit.content().rules_text(fixture.game).ok();
        self.playing = Some((Match::start(&mut self.kit, fixture), rules));
    }

    fn run(&mut self, command: Command) {
        if !self.is_enabled(command) {
            return;
        }
        self.kit.ctx.request_repaint();
        let count = self.tabs.len();
        match (command, self.tabs.get_mut(self.active)) {
            (Command::New, _) => self.dialog = Some(Dialog::New(NewMap::default())),
            (Command::Open, _) => self.pick_file(Purpose::Open),
            (Command::Import, Some(Tab::Project(_))) => self.pick_file(Purpose::Content),
            (Command::Import, _) => self.pick_file(Purpose::Import),
            (Command::NewProject, _) => self.pick_new_project(),
            (Command::OpenProject, _) => self.pick_file(Purpose::OpenProject),
            (Command::Visit(_), _) => self.visit_project().into_iter().for_each(|studio| studio.run(command)),
            (Command::ImportContent, _) => {
                if self.visit_project().is_some() {
                    self.pick_file(Purpose::Content);
                }
            }
            (Command::Preferences, _) => self.preferences = Some(OptionsScreen::new(Page::Language, false)),
            (Command::Quit, _) => self.close(Closing::Window),
            (Command::Palette, _) => {
                let commands = Command::all().filter(|&other| other != command && self.is_enabled(other));
                self.dialog = Some(Dialog::Commands(CommandPalette::new(commands)));
            }
            (_, None) => {}
            (Command::Close, _) => self.close(Closing::Tab),
            (Command::Save, _) => self.save(),
            (Command::SaveAs, _) => self.save_as(),
            (Command::Export, _) => self.pick_export(Purpose::Export),
            (Command::ExportGif, _) => self.pick_export(Purpose::Gif),
            (Command::ExportBundle, _) => self.pick_export(Purpose::Bundle),
            (Command::Rename, _) => self.ask_name(Naming::Rename),
            (Command::Duplicate, _) => self.ask_name(Naming::Duplicate),
            (Command::NextTab, _) => self.show_tab((self.active + 1) % count),
            (Command::PreviousTab, _) => self.show_tab((self.active + count - 1) % count),
            (Command::Resize | Command::Crop, Some(Tab::Map(workspace))) => {
                self.dialog = Some(Dialog::Resize(Box::new(workspace.resize_form(command == Command::Crop))));
            }
            (Command::Play, _) => self.play(),
            (_, Some(Tab::Map(workspace))) => workspace.run(&self.kit.ctx, command),
            (_, Some(Tab::Project(studio))) => studio.run(command),
        }
    }

    fn keep_work(&mut self) {
        for tab in &self.tabs {
            self.recovery.follow(tab.id(), tab.has_unsaved_work().then(|| tab.revision()), || tab.snapshot());
        }
    }

    fn show_dialog(&mut self) {
        let Some(answer) = self.dialog.as_mut().and_then(|dialog| dialog.show(&mut self.kit)) else { return };
        self.kit.ctx.request_repaint();
        // A dialog stays if what it asked for fails, for another try.
        let (mut dialog, ctx) = (self.dialog.take(), self.kit.ctx.clone());
        let mut is_done = true;
        match answer {
            Answer::Cancel => (self.closing, self.orphans) = Default::default(),
            Answer::Save => self.save(),
            Answer::SaveElsewhere => self.save_as(),
            Answer::Picked(purpose, file) => is_done = self.use_file(purpose, file),
            Answer::Sprite(arrival) => self
                .studio()
                .zip(Some(*arrival))
                .into_iter()
                .for_each(|(it, arrival)| it.import_sprite(&ctx, arrival)),
            Answer::Name(naming, name) => {
                if let Some((studio, Dialog::Name(form))) = self.studio().zip(dialog.as_mut()) {
                    form.objection = studio.apply_name(naming, &name).err();
                    is_done = form.objection.is_none();
                }
            }
            Answer::Import(file, imported) => is_done = self.add_opened(file, *imported),
            Answer::Discard => self.go_on_closing(),
            Answer::Create(map) => {
                is_done =
                    self.add_tab(Document::fresh(*map), self.kit.content().clone(), Vec::new(), "".as_ref());
            }
            Answer::Recover => self.recover(),
            Answer::DiscardRecovered => self.orphans.drain(..).for_each(Orphan::discard),
            Answer::Resize(resizing) => self.workspace_mut().into_iter().for_each(|it| it.resize(resizing)),
            Answer::Run(command) => self.run(command),
        }
        if !is_done {
            self.dialog = dialog;
        }
    }

    fn follow_window(&mut self, ctx: &Context) {
        if ctx.input(|input| input.viewport().close_requested()) && !self.has_quit {
            self.close(Closing::Window);
            if !self.has_quit {
                (self.playing, self.preferences) = (None, None);
                // The question must be seen, even if the window was closed from a task bar.
                let commands =
                    [ViewportCommand::CancelClose, ViewportCommand::Minimized(false), ViewportCommand::Focus];
                commands.into_iter().for_each(|command| ctx.send_viewport_cmd(command));
            }
        }
        let name = t!("barchan-editor");
        let title = self.tab().map_or(name.clone(), |tab| format!("{} · {name}", tab.caption()));
        if title != self.title {
            ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }

    const fn takes_input(&self) -> bool {
        self.dialog.is_none() && self.alert.is_none() && self.playing.is_none() && self.preferences.is_none()
    }

    fn take_keys(&mut self, ui: &Ui) {
        for command in Command::pressed(ui.ctx()) {
            if self.takes_input() {
                self.run(command);
            }
        }
        let pasted = |event: &Event| if let Event::Paste(text) = event { Some(text.clone()) } else { None };
        if let Some(text) = ui.input(|input| input.events.iter().find_map(pasted))
            && let Some(workspace) = self.workspace_mut().filter(|_| !widgets::is_typing(ui.ctx()))
        {
            workspace.paste(&text);
        }
    }

    /// Shows one frame.
    pub fn show(&mut self, ui: &mut Ui) {
        self.kit.attend();
        self.follow_projects();
        if let Some((playing, _)) = &mut self.playing {
            let keys = Command::Play.shortcut();
            let is_recalled = keys.is_some_and(|keys| ui.input_mut(|input| input.consume_shortcut(&keys)));
            if !playing.show(ui, &mut self.kit) || is_recalled {
                self.playing = None;
                ui.ctx().request_repaint();
            }
            return;
        }
        if self.takes_input() {
            self.take_keys(ui);
        }
        let takes_input = self.takes_input();
        let mut requests =
            Panel::top("menus").frame(theme::bar()).resizable(false).show(ui, |ui| self.menu_bar(ui)).inner;
        self.recovery_warning(ui);
        match self.tabs.get_mut(self.active) {
            Some(Tab::Map(workspace)) => requests.extend(workspace.show(ui, &mut self.kit, takes_input)),
            Some(Tab::Project(studio)) => requests.extend(studio.show(ui, &mut self.kit)),
            None => requests.extend(welcome::show(ui, &mut self.kit, &self.recent)),
        }
        let playlist = self.tabs.get_mut(self.active).and_then(|tab| tab.studio_mut()?.playlist());
        self.kit.audio.keep_playing(ui.ctx(), playlist);
        if takes_input {
            requests.extend(bars::dropped_files(ui));
        } else if self.preferences.is_some() {
            self.preferences.take_if(|screen| !screen.show(&mut self.kit));
        } else if self.alert.is_none() {
            self.show_dialog();
        } else {
            self.alert.take_if(|(heading, message)| widgets::alert(ui.ctx(), heading, message));
        }

        if !requests.is_empty() || takes_input != self.takes_input() {
            ui.ctx().request_repaint();
        }
        for request in requests {
            match request {
                Request::Run(command) => self.run(command),
                Request::Open(file) => _ = self.open(file),
                Request::ShowTab(index) => self.show_tab(index),
                Request::Show(item) => self.show_item(item),
                Request::Pick(purpose) => self.pick_file(purpose),
                Request::Alert(heading, message) => self.alert = Some((heading, message)),
            }
        }
        self.keep_work();
    }
}

impl eframe::App for Editor {
    /// This runs for a hidden window too, which has no frames and can still be closed.
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        self.follow_window(ctx);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }
}
