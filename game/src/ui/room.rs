//! Widgets for a network room's people and options, in its lobby and in its match's menu.

use std::time::Duration;

use barchan_headless::net::Line;
use barchan_shared::net::{LobbyView, MemberId, MemberView, OnDrop, Pausers, wire::Request};
use egui::{Button, Checkbox, ComboBox, Grid, Label, RichText, Ui};

use super::theme;
use crate::{play::SPEEDS_PERCENT, t};

/// A lobby as it stands on one frame, copied so that drawing does not hold up its line.
pub struct Glimpse {
    pub view: LobbyView,
    pub own: Option<MemberView>,
    pub is_host: bool,
    pings: Vec<(MemberId, Duration)>,
}

impl Glimpse {
    pub fn of(line: &Line) -> Self {
        line.with(|guest| Self {
            pings: guest.view().members.iter().filter_map(|it| Some((it.id, guest.ping(it.id)?))).collect(),
            view: guest.view().clone(),
            own: guest.own().cloned(),
            is_host: guest.is_host(),
        })
    }

    pub fn is_own(&self, member: &MemberView) -> bool {
        self.own.as_ref().is_some_and(|own| own.id == member.id)
    }
}

pub fn name(ui: &mut Ui, glimpse: &Glimpse, member: &MemberView) {
    let colour = if glimpse.is_own(member) { theme::SPICE } else { theme::TEXT };
    if glimpse.view.is_host(member.id) {
        ui.label(RichText::new(t!("net-host-badge")).small().color(theme::FAINT_TEXT));
    }
    ui.add(Label::new(RichText::new(&member.name).color(colour)).truncate());
}

pub fn ping(ui: &mut Ui, ping: Duration) {
    let colour = match ping.as_millis() {
        ..80 => theme::GOOD,
        80..200 => theme::WARNING,
        _ => theme::BAD,
    };
    ui.colored_label(colour, t!("net-ping", millis = ping.as_millis() as u64));
}

pub fn ping_and_kick(ui: &mut Ui, line: &Line, glimpse: &Glimpse, member: &MemberView) {
    ui.horizontal(|ui| {
        glimpse.pings.iter().filter(|(id, _)| *id == member.id).for_each(|&(_, time)| ping(ui, time));
        if glimpse.is_host && !glimpse.is_own(member) {
            let about = t!("net-kick-name", name = member.name.as_str());
            if ui
                .add(Button::new(t!("net-kick")).small())
                .on_hover_text(t!("net-kick-about"))
                .accessible_name(about)
                .clicked()
            {
                line.send(Request::Kick(member.id));
            }
        }
    });
}

fn choice<T: Copy + PartialEq>(ui: &mut Ui, label: String, value: &mut T, options: &[(T, String)]) {
    ui.label(&label);
    let current = options.iter().find(|(option, _)| option == value).map(|(_, text)| text.clone());
    let list = ComboBox::from_id_salt(&label).width(150.0).selected_text(current.unwrap_or_default());
    let entries =
        |ui: &mut Ui| options.iter().for_each(|(option, text)| _ = ui.selectable_value(value, *option, text));
    list.show_ui(ui, entries).response.accessible_name(label);
    ui.end_row();
}

/// Guests see them, and the host changes them.
pub fn options(ui: &mut Ui, line: &Line, glimpse: &Glimpse) {
    let mut options = glimpse.view.options;
    let mut speeds: Vec<u16> = SPEEDS_PERCENT.into_iter().chain([options.speed_percent]).collect();
    speeds.sort_unstable();
    speeds.dedup();
    let speeds: Vec<_> = speeds.into_iter().map(|it| (it, t!("net-percent", percent = it))).collect();
    let rows = |ui: &mut Ui| {
        choice(ui, t!("net-speed"), &mut options.speed_percent, &speeds);
        let pausers =
            [(Pausers::Players, t!("net-pausers-players")), (Pausers::Host, t!("net-pausers-host"))];
        choice(ui, t!("net-pausers"), &mut options.pausers, &pausers);
        let on_drop = [(OnDrop::Pause, t!("net-on-drop-pause")), (OnDrop::Bot, t!("net-on-drop-bot"))];
        choice(ui, t!("net-on-drop"), &mut options.on_drop, &on_drop);
        ui.label(t!("net-spectators"));
        ui.add(Checkbox::without_text(&mut options.allows_spectators)).accessible_name(t!("net-spectators"));
        ui.end_row();
    };
    ui.add_enabled_ui(glimpse.is_host, |ui| Grid::new("room options").show(ui, rows));
    if options != glimpse.view.options {
        line.send(Request::SetOptions(options));
    }
}
