//! The editor's window: tabs, commands and dialogs, and playing a map without leaving.

mod bars;
mod files;

use std::{path::PathBuf, time::Duration};

use barchan::{
    Kit,
    play::Match,
    t,
    ui::{theme, widgets},
    window::Opened,
};
use barchan_shared::content::map::Map;
use egui::{Context, Event, Panel, Ui, ViewportCommand};

use self::files::Closing;
use crate::{
    command::Command,
    dialogs::{Answer, CommandPalette, Dialog, NewMap, Purpose},
    map::{Document, Workspace},
    recent::Recent,
    recovery::{DocumentId, Orphan, Recovery},
    welcome,
};

/// How long F5 waits for the recovery files. On a slower disk they are finished as the match starts.
const PATIENCE_BEFORE_PLAY: Duration = Duration::from_millis(200);

/// What a click on a menu, a tab or the welcome page asks for.
pub enum Request {
    Run(Command),
    Open(PathBuf),
    ShowTab(usize),
}

pub struct Editor {
    kit: Kit,
    tabs: Vec<Workspace>,
    /// The index of the tab that shows, if there are any.
    active: usize,
    last_id: DocumentId,
    recent: Recent,
    recovery: Recovery,
    /// Those that are being offered.
    orphans: Vec<Orphan>,
    playing: Option<Match>,
    dialog: Option<Dialog>,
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
            recent: Recent::load(&kit.home),
            recovery: Recovery::start(&kit.ctx, kit.home.recovery()),
            orphans: Vec::new(),
            playing: None,
            dialog: None,
            alert: None,
            closing: None,
            has_quit: false,
            title: String::new(),
            kit,
        };
        opened.into_iter().for_each(|opened| _ = editor.adopt(opened));
        editor.offer_recovery();
        editor
    }

    /// The map being edited.
    pub fn map(&self) -> Option<&Map> {
        self.workspace().map(|workspace| workspace.document.map())
    }

    /// The match that F5 started.
    pub const fn playing(&self) -> Option<&Match> {
        self.playing.as_ref()
    }

    fn workspace(&self) -> Option<&Workspace> {
        self.tabs.get(self.active)
    }

    fn show_tab(&mut self, index: usize) {
        self.tabs.get_mut(self.active).into_iter().for_each(Workspace::settle);
        self.active = index.min(self.tabs.len().saturating_sub(1));
        if let Some(workspace) = self.tabs.get(self.active) {
            self.kit.use_content(workspace.content.clone());
        }
    }

    fn is_enabled(&self, command: Command) -> bool {
        match command {
            Command::New | Command::Open | Command::Import | Command::Quit | Command::Palette => true,
            Command::NextTab | Command::PreviousTab => self.tabs.len() > 1,
            _ => self.workspace().is_some_and(|workspace| workspace.can_run(command)),
        }
    }

    fn run(&mut self, command: Command) {
        if !self.is_enabled(command) {
            return;
        }
        self.kit.ctx.request_repaint();
        let count = self.tabs.len();
        match (command, self.tabs.get_mut(self.active)) {
            (Command::New, _) => self.dialog = Some(Dialog::New(NewMap::default())),
            (Command::Open, _) => self.pick_file(Purpose::Open, self.kit.home.all_maps()),
            (Command::Import, _) => {
                self.pick_file(Purpose::Import, std::env::current_dir().unwrap_or_default())
            }
            (Command::Quit, _) => self.close(Closing::Window),
            (Command::Palette, _) => {
                let commands = Command::all().filter(|&other| other != command && self.is_enabled(other));
                self.dialog = Some(Dialog::Commands(CommandPalette::new(commands)));
            }
            (_, None) => {}
            (Command::Close, _) => self.close(Closing::Tab),
            (Command::Save, _) => self.save(),
            (Command::SaveAs, _) => self.save_as(),
            (Command::Export, _) => self.pick_export(),
            (Command::NextTab, _) => self.show_tab((self.active + 1) % count),
            (Command::PreviousTab, _) => self.show_tab((self.active + count - 1) % count),
            (Command::Resize | Command::Crop, Some(workspace)) => {
                self.dialog = Some(Dialog::Resize(Box::new(workspace.resize_form(command == Command::Crop))));
            }
            (Command::Play, Some(workspace)) => {
                let fixture = workspace.fixture();
                self.keep_work();
                self.recovery.flush(PATIENCE_BEFORE_PLAY);
                self.playing = Some(Match::start(&mut self.kit, fixture));
            }
            (_, Some(workspace)) => workspace.run(&self.kit.ctx, command),
        }
    }

    fn keep_work(&mut self) {
        self.tabs.iter().for_each(|workspace| self.recovery.follow(workspace.id, &workspace.document));
    }

    fn show_dialog(&mut self) {
        let Some(answer) = self.dialog.as_mut().and_then(|dialog| dialog.show(&mut self.kit)) else { return };
        self.kit.ctx.request_repaint();
        // A dialog stays if what it asked for fails, for another try.
        let dialog = self.dialog.take();
        let mut is_done = true;
        match answer {
            Answer::Cancel => (self.closing, self.orphans) = Default::default(),
            Answer::Save => self.save(),
            Answer::SaveElsewhere => self.save_as(),
            Answer::SaveTo(file) => is_done = self.save_to(&file),
            Answer::ExportTo(file) => is_done = self.export_to(&file),
            Answer::Import(file, imported) => is_done = self.add_opened(file, *imported),
            Answer::Discard => self.go_on_closing(),
            Answer::Open(file) => is_done = self.open(file),
            Answer::Create(map) => {
                is_done =
                    self.add_tab(Document::fresh(*map), self.kit.content().clone(), Vec::new(), "".as_ref());
            }
            Answer::Recover => self.recover(),
            Answer::DiscardRecovered => self.orphans.drain(..).for_each(Orphan::discard),
            Answer::Resize(resizing) => {
                self.tabs.get_mut(self.active).into_iter().for_each(|it| it.resize(resizing))
            }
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
                self.playing = None;
                // The question must be seen, even if the window was closed from a task bar.
                let commands =
                    [ViewportCommand::CancelClose, ViewportCommand::Minimized(false), ViewportCommand::Focus];
                commands.into_iter().for_each(|command| ctx.send_viewport_cmd(command));
            }
        }
        let name = t!("barchan-editor");
        let title = self.workspace().map_or(name.clone(), |it| format!("{} · {name}", it.document.caption()));
        if title != self.title {
            ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }

    const fn takes_input(&self) -> bool {
        self.dialog.is_none() && self.alert.is_none() && self.playing.is_none()
    }

    fn take_keys(&mut self, ui: &Ui) {
        for command in Command::pressed(ui.ctx()) {
            if self.takes_input() {
                self.run(command);
            }
        }
        let pasted = |event: &Event| if let Event::Paste(text) = event { Some(text.clone()) } else { None };
        if let Some(text) = ui.input(|input| input.events.iter().find_map(pasted))
            && let Some(workspace) = self.tabs.get_mut(self.active).filter(|_| !widgets::is_typing(ui.ctx()))
        {
            workspace.paste(&text);
        }
    }

    /// Shows one frame.
    pub fn show(&mut self, ui: &mut Ui) {
        if let Some(playing) = &mut self.playing {
            let keys = Command::Play.shortcut();
            let is_recalled = keys.is_some_and(|keys| ui.input_mut(|input| input.consume_shortcut(&keys)));
            if !playing.show(ui, &mut self.kit) || is_recalled {
                self.playing = None;
                ui.ctx().request_repaint();
            }
            return;
        }
        self.kit.audio.keep_playing(ui.ctx(), None);

        if self.takes_input() {
            self.take_keys(ui);
        }
        let takes_input = self.takes_input();
        let mut requests =
            Panel::top("menus").frame(theme::bar()).resizable(false).show(ui, |ui| self.menu_bar(ui)).inner;
        self.recovery_warning(ui);
        match self.tabs.get_mut(self.active) {
            Some(workspace) => {
                requests.extend(workspace.show(ui, &mut self.kit, takes_input).into_iter().map(Request::Run))
            }
            None => requests.extend(welcome::show(ui, &mut self.kit, &self.recent)),
        }
        if takes_input {
            requests.extend(bars::dropped_files(ui));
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
