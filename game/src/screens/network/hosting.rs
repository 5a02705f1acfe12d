//! What is asked before a room opens, on this machine or on a server.

use std::net::{Ipv4Addr, SocketAddr};

use barchan_headless::{
    net::{Address, Call, Config, Errand, Server, ServerKind, Trouble},
    store::StoredMatch,
};
use barchan_shared::content::limits;
use egui::{DragValue, Grid, TextEdit, Ui};

use crate::{
    Kit,
    screens::lobby::Lobby,
    t, text,
    ui::{theme, widgets},
};

pub struct HostDialog {
    room: String,
    password: String,
    port: u16,
    /// `None` for this machine.
    server: Option<Address>,
    save: Option<StoredMatch>,
    trouble: Option<Trouble>,
}

impl HostDialog {
    pub fn new(player: &str, port: u16, server: Option<Address>, save: Option<StoredMatch>) -> Box<Self> {
        Box::new(Self {
            room: t!("net-usual-room", name = player),
            password: String::new(),
            port,
            server,
            save,
            trouble: None,
        })
    }

    pub fn heading(&self) -> String {
        if self.server.is_some() { t!("net-new-room") } else { t!("net-host") }
    }

    /// The one on this machine.
    pub fn port(&self) -> Option<u16> {
        self.server.is_none().then_some(self.port)
    }

    /// True if Enter was pressed in a field.
    pub fn show(&mut self, ui: &mut Ui) -> bool {
        let rows = |ui: &mut Ui| {
            let room = TextEdit::singleline(&mut self.room).char_limit(limits::ROOM_NAME_CHARS);
            let password = TextEdit::singleline(&mut self.password).char_limit(super::PASSWORD_CHARS);
            let fields = [
                (t!("net-room-name"), room),
                (t!("net-password"), password.password(true).hint_text(t!("name-hint"))),
            ];
            let entered = fields.map(|(label, field)| {
                ui.label(&label);
                let field = ui.add_sized([320.0, 30.0], field.margin(6)).accessible_name(label);
                ui.end_row();
                widgets::is_entered(ui, &field)
            });
            if self.server.is_none() {
                ui.label(t!("net-port"));
                ui.add(DragValue::new(&mut self.port).range(1024..=u16::MAX).speed(0.1))
                    .accessible_name(t!("net-port"));
                ui.end_row();
            }
            entered.contains(&true)
        };
        let is_entered = Grid::new("hosting").spacing([16.0, 8.0]).show(ui, rows).inner;
        ui.add_space(theme::GAP);
        match (&self.trouble, &self.server) {
            (Some(trouble), _) => ui.colored_label(theme::BAD, text::sentence(trouble)),
            (None, Some(server)) => ui.weak(t!("net-new-room-about", address = server.to_string())),
            (None, None) => ui.weak(t!("net-host-about")),
        };
        is_entered
    }

    /// With `None` it shows why not.
    pub fn open(&mut self, kit: &Kit, name: String) -> Option<Box<Lobby>> {
        let call = |address| Call {
            address,
            errand: Errand::Create(self.room.clone()),
            name,
            password: self.password.clone(),
        };
        if let Some(server) = &self.server {
            return Some(Lobby::visit(kit, call(server.clone())));
        }
        let mut config = Config::listening_on((Ipv4Addr::UNSPECIFIED, self.port).into());
        config.name.clone_from(&self.room);
        let call = call(SocketAddr::from((Ipv4Addr::LOCALHOST, self.port)).into());
        let server = Server::start(kit.home.clone(), config, ServerKind::Personal);
        let server = server.map_err(|trouble| self.trouble = Some(trouble)).ok()?;
        Some(Lobby::host(kit, call, server, self.save.take()))
    }
}
