//! The questions between the list of games and a lobby.

use barchan_headless::net::{Address, Call, Trouble};
use egui::{TextEdit, Ui};

use super::{NetworkScreen, hosting::HostDialog};
use crate::{
    Kit,
    screens::lobby::Lobby,
    t, text,
    ui::{theme, widgets},
};

pub enum Dialog {
    Host(Box<HostDialog>),
    /// For a call that was refused, and whether one had been given.
    Password {
        call: Call,
        was_wrong: bool,
        wants_focus: bool,
    },
    KeyChanged(Address),
    Trouble(String),
}

impl NetworkScreen {
    pub(super) fn show_dialog(&mut self, kit: &mut Kit) -> Option<Box<Lobby>> {
        let (ctx, name) = (kit.ctx.clone(), super::own_name(kit));
        let (answer, lobby) = match self.dialog.as_mut()? {
            Dialog::Host(dialog) => {
                let answer = widgets::question(&ctx, &dialog.heading(), 440.0, &t!("net-open-room"), |ui| {
                    dialog.show(ui)
                });
                let lobby = answer.filter(|&is_yes| is_yes).and_then(|_| dialog.open(kit, name));
                if let Some(port) = lobby.as_ref().and(dialog.port()) {
                    kit.options.now.port = barchan_headless::options::Within::nearest(port);
                }
                (answer.filter(|&is_yes| !is_yes || lobby.is_some()), lobby)
            }
            Dialog::Password { call, was_wrong, wants_focus } => {
                let body = |ui: &mut Ui| password(ui, &mut call.password, *was_wrong, wants_focus);
                let answer = widgets::question(&ctx, &t!("net-password"), 400.0, &t!("net-join"), body);
                (answer, answer.filter(|&is_yes| is_yes).map(|_| Lobby::visit(kit, call.clone())))
            }
            Dialog::KeyChanged(address) => {
                let (address, about) =
                    (address.clone(), text::sentence(Trouble::KeyChanged(address.clone())));
                let body = |ui: &mut Ui| ui.label(about).clicked();
                let answer =
                    widgets::question(&ctx, &t!("net-key-changed"), 520.0, &t!("net-forget-key"), body);
                if answer == Some(true) {
                    self.remember(kit, |contacts| _ = contacts.known_keys.remove(&address));
                    self.scout = None;
                }
                (answer, None)
            }
            Dialog::Trouble(cause) => {
                (widgets::alert(&ctx, &t!("multiplayer"), cause).then_some(false), None)
            }
        };
        self.dialog.take_if(|_| answer.is_some());
        lobby
    }
}

/// True if it has been entered.
fn password(ui: &mut Ui, password: &mut String, was_wrong: bool, wants_focus: &mut bool) -> bool {
    _ = if was_wrong {
        ui.colored_label(theme::BAD, t!("net-password-wrong"))
    } else {
        ui.label(t!("net-password-needed"))
    };
    let field = TextEdit::singleline(password).password(true).char_limit(super::PASSWORD_CHARS);
    let field = ui.add(field.desired_width(f32::INFINITY).margin(6)).accessible_name(t!("net-password"));
    widgets::focus_once(ui, &field, password, wants_focus);
    widgets::is_entered(ui, &field)
}
