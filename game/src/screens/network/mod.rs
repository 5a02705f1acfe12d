//! Finding a network game, or deciding to host one.

mod dialogs;
mod hosting;
mod internet;
mod list;

use std::sync::Arc;

use barchan_headless::{
    net::{Address, Call, Errand, Scout, Trouble, Waker},
    store::{Contacts, FileProblem, StoredMatch},
};
use barchan_shared::{content::limits, net::Farewell};
use egui::{Align, Button, CentralPanel, Context, Key, Layout, Panel, TextEdit, Ui, vec2};

use self::{
    dialogs::Dialog,
    hosting::HostDialog,
    internet::{Change, Fields},
    list::Pick,
};
use super::lobby::Lobby;
use crate::{
    Kit, t, text,
    ui::{theme, widgets},
};

const PASSWORD_CHARS: usize = 128;

pub fn waker(ctx: &Context) -> Waker {
    let ctx = ctx.clone();
    Arc::new(move || ctx.request_repaint())
}

/// The lobby numbers those who go by the usual one.
fn own_name(kit: &Kit) -> String {
    Some(kit.options.now.name.trim().to_owned())
        .filter(|name| !name.is_empty())
        .unwrap_or_else(|| t!("net-usual-name"))
}

fn call(kit: &Kit, address: Address, errand: Errand) -> Call {
    Call { address, errand, name: own_name(kit), password: String::new() }
}

pub enum NetworkChoice {
    Back,
    Enter(Box<Lobby>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tab {
    Lan,
    Internet,
}

pub struct NetworkScreen {
    /// As last saved.
    contacts: Contacts,
    tab: Tab,
    /// `None` whenever no list is on the screen.
    scout: Option<Result<Scout, Trouble>>,
    address: String,
    fields: Fields,
    dialog: Option<Dialog>,
}

impl NetworkScreen {
    pub fn new(kit: &Kit) -> Self {
        let loaded = Contacts::load(&kit.home);
        let dialog = loaded.as_ref().err().map(|problem| Dialog::Trouble(problem.to_string()));
        let contacts = loaded.unwrap_or_default();
        let fields = Fields::new(&kit.options.now.server_list);
        Self { contacts, tab: Tab::Lan, scout: None, address: String::new(), fields, dialog }
    }

    /// Tells why a visit has ended, and offers what may put it right.
    pub fn come_back(&mut self, kit: &Kit, ending: Option<(Call, Trouble)>) {
        let is_gone =
            matches!(&ending, Some((_, Trouble::Farewell(Farewell::NoSuchRoom | Farewell::Kicked))));
        let called = ending.as_ref().map(|(call, _)| call.errand.clone());
        self.remember(kit, |it| {
            _ = it.ticket.take_if(|it| is_gone && called == Some(Errand::Join(Some(it.room))))
        });
        self.dialog = ending.map(|(call, trouble)| match trouble {
            Trouble::Farewell(Farewell::NeedsPassword) => {
                Dialog::Password { call, was_wrong: false, wants_focus: true }
            }
            Trouble::Farewell(Farewell::WrongPassword) => {
                Dialog::Password { call, was_wrong: true, wants_focus: true }
            }
            Trouble::KeyChanged(address) => Dialog::KeyChanged(address),
            trouble => Dialog::Trouble(text::sentence(trouble)),
        });
    }

    /// Offers to host a match whose host has gone.
    pub fn offer_to_host(&mut self, kit: &Kit, save: Result<StoredMatch, FileProblem>) {
        self.dialog = Some(match save {
            Ok(save) => {
                Dialog::Host(HostDialog::new(&own_name(kit), kit.options.now.port.get(), None, Some(save)))
            }
            Err(problem) => Dialog::Trouble(problem.to_string()),
        });
    }

    fn remember(&mut self, kit: &Kit, change: impl FnOnce(&mut Contacts)) {
        match Contacts::update(&kit.home, change) {
            Ok(contacts) => self.contacts = contacts,
            Err(problem) => self.dialog = Some(Dialog::Trouble(problem.to_string())),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, kit: &mut Kit) -> Option<NetworkChoice> {
        let choice = super::sheet(ui, kit, |ui, kit| self.sheet(ui, kit));
        let choice = choice.or_else(|| self.show_dialog(kit).map(NetworkChoice::Enter));
        if choice.is_some() {
            self.scout = None;
        }
        choice
    }

    fn sheet(&mut self, ui: &mut Ui, kit: &mut Kit) -> Option<NetworkChoice> {
        ui.horizontal(|ui| {
            ui.label(widgets::title(t!("multiplayer"), 26.0));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let hint = t!("net-usual-name");
                let field = TextEdit::singleline(&mut kit.options.now.name)
                    .char_limit(limits::PLAYER_NAME_CHARS)
                    .hint_text(hint);
                ui.add(field.desired_width(220.0).margin(6)).accessible_name(t!("your-name"));
                ui.label(t!("your-name"));
            });
        });
        ui.add_space(theme::GAP);
        let footer = super::bare(Panel::bottom("actions"), egui::Margin { top: 12, ..Default::default() });
        let choice = footer.show(ui, |ui| self.actions(ui, kit)).inner;
        let call = CentralPanel::no_frame().show(ui, |ui| self.rejoin(ui, kit).or(self.lists(ui, kit))).inner;
        choice.or_else(|| Some(NetworkChoice::Enter(Lobby::visit(kit, call?))))
    }

    fn ask_to_host(&mut self, kit: &Kit, server: Option<Address>) {
        self.dialog =
            Some(Dialog::Host(HostDialog::new(&own_name(kit), kit.options.now.port.get(), server, None)));
    }

    fn rejoin(&mut self, ui: &mut Ui, kit: &Kit) -> Option<Call> {
        let ticket = self.contacts.ticket.clone()?;
        let row = |ui: &mut Ui| {
            let (room, name) = (ticket.room_name.as_str(), ticket.player_name.as_str());
            let is_back = ui.add_sized([140.0, 32.0], widgets::main_button(t!("net-rejoin"))).clicked();
            ui.label(t!("net-rejoin-about", room = room, name = name, address = ticket.address.to_string()));
            let forget =
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| ui.button(t!("net-forget")));
            (is_back, forget.inner.clicked())
        };
        let (is_back, is_forgotten) = theme::well().show(ui, |ui| ui.horizontal(row).inner).inner;
        ui.add_space(theme::GAP);
        if is_forgotten {
            self.remember(kit, |contacts| contacts.ticket = None);
        }
        is_back.then(|| Call {
            name: ticket.player_name,
            ..call(kit, ticket.address, Errand::Join(Some(ticket.room)))
        })
    }

    fn lists(&mut self, ui: &mut Ui, kit: &mut Kit) -> Option<Call> {
        ui.horizontal(|ui| {
            for (tab, label) in [(Tab::Lan, t!("net-lan")), (Tab::Internet, t!("net-internet"))] {
                if ui.add_sized([170.0, 32.0], Button::new(label).selected(self.tab == tab)).clicked()
                    && self.tab != tab
                {
                    (self.tab, self.scout) = (tab, None);
                }
            }
        });
        if self.tab == Tab::Internet {
            match self.fields.show(ui, &kit.options.now.server_list) {
                Some(Ok(change)) => {
                    match change {
                        Change::Favourite(address) => {
                            self.remember(kit, |it| _ = it.favourites.insert(address))
                        }
                        Change::List(url) => kit.options.now.server_list = url,
                    }
                    self.scout = None;
                }
                Some(Err(cause)) => self.dialog = Some(Dialog::Trouble(text::sentence(cause))),
                None => {}
            }
        }
        let scout = self.scout.get_or_insert_with(|| match self.tab {
            Tab::Lan => Scout::of_lan(kit.home.clone(), waker(&kit.ctx)),
            Tab::Internet => {
                let url = Some(kit.options.now.server_list.clone()).filter(|url| !url.trim().is_empty());
                let favourites = self.contacts.favourites.iter().cloned().collect();
                Ok(Scout::of_servers(kit.home.clone(), favourites, url, waker(&kit.ctx)))
            }
        });
        let empty = if self.tab == Tab::Lan { t!("net-lan-empty") } else { t!("net-internet-empty") };
        match list::show(ui, scout, &self.contacts, &empty)? {
            Pick::Join(address, room) => return Some(call(kit, address, Errand::Join(Some(room)))),
            Pick::Create(address) => self.ask_to_host(kit, Some(address)),
            Pick::Favour(address, true) => self.remember(kit, |it| _ = it.favourites.insert(address)),
            Pick::Favour(address, false) => {
                self.remember(kit, |it| _ = it.favourites.remove(&address));
                self.scout.take_if(|_| self.tab == Tab::Internet);
            }
            Pick::ReviewKey(address) => self.dialog = Some(Dialog::KeyChanged(address)),
        }
        None
    }

    fn actions(&mut self, ui: &mut Ui, kit: &mut Kit) -> Option<NetworkChoice> {
        let takes_keys = self.dialog.is_none() && !ui.ctx().any_popup_open();
        let row = ui.horizontal(|ui| {
            let is_back = ui.add_sized([140.0, 38.0], Button::new(t!("back"))).clicked()
                || (takes_keys && widgets::pressed(ui.ctx(), Key::Escape));
            let right = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if ui.add(widgets::main_button(t!("net-host")).min_size(vec2(200.0, 38.0))).clicked() {
                    self.ask_to_host(kit, None);
                }
                ui.add_space(24.0);
                let button = Button::new(t!("net-join-address")).min_size(vec2(0.0, 38.0));
                let is_clicked = ui.add_enabled(!self.address.trim().is_empty(), button).clicked();
                let field = TextEdit::singleline(&mut self.address).hint_text(t!("net-address-hint"));
                let field = ui.add(field.desired_width(220.0).margin(9)).accessible_name(t!("net-address"));
                is_clicked || widgets::is_entered(ui, &field)
            });
            (is_back, right.inner)
        });
        match (row.inner, self.address.parse()) {
            ((true, _), _) => Some(NetworkChoice::Back),
            ((_, true), Ok(address)) => {
                Some(NetworkChoice::Enter(Lobby::visit(kit, call(kit, address, Errand::Join(None)))))
            }
            ((_, true), Err(cause)) => {
                self.dialog = Some(Dialog::Trouble(text::sentence(cause)));
                None
            }
            _ => None,
        }
    }
}
