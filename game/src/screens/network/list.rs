//! The list of servers and their rooms.

use barchan_headless::{
    net::{Address, Answer, Scout, Sighting, Trouble},
    store::Contacts,
};
use barchan_shared::net::{RoomId, RoomInfo};
use egui::{Align, Button, Label, Layout, RichText, ScrollArea, Ui, vec2};

use crate::{
    t, text,
    ui::{room, theme, widgets},
};

const ROW_HEIGHT: f32 = 44.0;

pub enum Pick {
    Join(Address, RoomId),
    Create(Address),
    Favour(Address, bool),
    ReviewKey(Address),
}

pub fn show(ui: &mut Ui, scout: &Result<Scout, Trouble>, contacts: &Contacts, empty: &str) -> Option<Pick> {
    let (sightings, trouble) = match scout {
        Ok(scout) => (scout.sightings(), scout.list_trouble()),
        Err(trouble) => (Vec::new(), Some(trouble.clone())),
    };
    trouble.iter().for_each(|trouble| _ = ui.colored_label(theme::WARNING, text::sentence(trouble)));
    let list = theme::well().inner_margin(10).show(ui, |ui| {
        ui.set_min_size(ui.available_size());
        if sightings.is_empty() {
            ui.add_space(ui.available_height() * 0.22);
            ui.horizontal(|ui| {
                ui.add_space((ui.available_width() - 560.0) / 2.0);
                ui.allocate_ui(vec2(560.0, 0.0), |ui| {
                    ui.add(Label::new(RichText::new(empty).weak().size(16.0)).wrap())
                });
            });
        }
        let servers = |ui: &mut Ui| sightings.iter().filter_map(|it| server(ui, it, contacts)).last();
        ScrollArea::vertical().show(ui, servers).inner
    });
    list.inner
}

/// A row that has `buttons` at its right end, and `about` in the rest.
fn row<T>(ui: &mut Ui, about: impl FnOnce(&mut Ui), buttons: impl FnOnce(&mut Ui) -> T) -> T {
    let layout = Layout::right_to_left(Align::Center);
    let row = ui.allocate_ui_with_layout(vec2(ui.available_width(), ROW_HEIGHT), layout, |ui| {
        ui.spacing_mut().item_spacing.x = 16.0;
        let picked = buttons(ui);
        ui.with_layout(Layout::top_down(Align::Min), |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
            about(ui);
        });
        picked
    });
    row.inner
}

fn server(ui: &mut Ui, Sighting { address, answer }: &Sighting, contacts: &Contacts) -> Option<Pick> {
    let answered = answer.as_ref().and_then(|answer| answer.as_ref().ok());
    let (is_favourite, mut pick) = (contacts.favourites.contains(address), None);
    // A player's own game is its one room.
    if is_favourite || answered.is_none_or(|answer| answer.listing.is_dedicated) {
        let about = |ui: &mut Ui| {
            let name = answered.map_or_else(|| address.to_string(), |answer| answer.listing.name.clone());
            ui.label(RichText::new(name).size(17.0).color(theme::SPICE));
            match answer {
                None => ui.weak(t!("net-asking")),
                Some(Err(trouble)) => ui.colored_label(theme::WARNING, text::sentence(trouble)),
                Some(Ok(answer)) => ui.weak(t!(
                    "net-server",
                    address = address.to_string(),
                    rooms = answer.listing.rooms.len()
                )),
            };
        };
        pick = row(ui, about, |ui| server_buttons(ui, address, answer.as_ref(), is_favourite));
    }
    for (answer, (id, info)) in
        answered.iter().flat_map(|it| it.listing.rooms.iter().map(move |room| (it, room)))
    {
        let is_ours = contacts.ticket.as_ref().is_some_and(|ticket| ticket.room == *id);
        let frame = egui::Frame::new()
            .fill(theme::PANEL)
            .corner_radius(theme::ROUNDING)
            .inner_margin(egui::Margin::symmetric(10, 3));
        if frame.show(ui, |ui| room(ui, address, answer, info, is_ours)).inner {
            pick = Some(Pick::Join(address.clone(), *id));
        }
    }
    ui.add_space(theme::GAP);
    pick
}

fn server_buttons(
    ui: &mut Ui,
    address: &Address,
    answer: Option<&Result<Answer, Trouble>>,
    is_favourite: bool,
) -> Option<Pick> {
    let button = |ui: &mut Ui, label: String| ui.add_sized([130.0, 30.0], Button::new(label)).clicked();
    let mut pick = match answer {
        Some(Ok(answer)) if answer.listing.is_dedicated => {
            button(ui, t!("net-new-room")).then(|| Pick::Create(address.clone()))
        }
        Some(Err(Trouble::KeyChanged(_))) => {
            button(ui, t!("net-review-key")).then(|| Pick::ReviewKey(address.clone()))
        }
        _ => None,
    };
    if ui.checkbox(&mut { is_favourite }, t!("net-favourite")).clicked() {
        pick = Some(Pick::Favour(address.clone(), !is_favourite));
    }
    answer.into_iter().flatten().for_each(|answer| room::ping(ui, answer.ping));
    pick
}

/// True if it is to be joined. The button is never disabled, since a seat there may be this player's.
fn room(ui: &mut Ui, address: &Address, answer: &Answer, info: &RoomInfo, is_ours: bool) -> bool {
    let about = |ui: &mut Ui| {
        ui.label(RichText::new(&info.name).size(17.0));
        let game =
            (!info.game.is_empty()).then(|| format!("{} · {}", text::name_of("game", &info.game), info.map));
        let place = (!answer.listing.is_dedicated).then(|| address.to_string());
        ui.weak(game.into_iter().chain(place).collect::<Vec<_>>().join(" · "));
    };
    row(ui, about, |ui| {
        let has_seat = info.players < info.seats || info.seats == 0;
        let label =
            if is_ours || has_seat || !info.allows_spectators { t!("net-join") } else { t!("net-watch") };
        let name = t!("net-join-room", room = info.name.as_str());
        let is_picked =
            ui.add_sized([120.0, 30.0], widgets::main_button(label)).accessible_name(name).clicked();
        if !answer.listing.is_dedicated {
            room::ping(ui, answer.ping);
        }
        ui.label(t!("net-players", players = info.players, seats = info.seats));
        _ = if info.is_playing {
            ui.colored_label(theme::WARNING, t!("net-playing"))
        } else {
            ui.weak(t!("net-gathering"))
        };
        if info.has_password {
            ui.weak(t!("net-locked"));
        }
        is_picked
    })
}
