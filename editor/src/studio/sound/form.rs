//! The forms for an event and for a playlist.

use barchan::{Kit, t, ui::widgets};
use barchan_headless::project::Item;
use barchan_shared::content::sound::{Bus, Falloff, Playlist, SoundEvent};
use egui::Ui;

use super::{SoundPage, buses::bus_text};
use crate::studio::{Bench, commands::USUAL_REACH_CELLS, form};

fn falloff_text(falloff: Falloff) -> String {
    match falloff {
        Falloff::Even => t!("falloff-even"),
        Falloff::Steep => t!("falloff-steep"),
        Falloff::Late => t!("falloff-late"),
    }
}

impl SoundPage {
    pub(in crate::studio) fn form(&mut self, ui: &mut Ui, kit: &mut Kit, bench: &mut Bench, item: &Item) {
        // The page says why, if the bank does not load.
        _ = self.with_bank(bench, item, |page, _, bank| match item {
            Item::Event(_, name) => {
                page.audition_button(ui, kit, item);
                bank.events.get_mut(&**name).into_iter().for_each(|event| page.event_form(ui, event));
            }
            Item::Playlist(_, name) => {
                page.audition_button(ui, kit, item);
                bank.playlists.get_mut(&**name).into_iter().for_each(|list| playlist_form(ui, list));
            }
            Item::Bank(_) => _ = ui.weak(t!("item-mix.about")),
            _ => {}
        });
    }

    fn event_form(&mut self, ui: &mut Ui, event: &mut SoundEvent) {
        form::field(ui, "bus", |ui, name| form::choice(ui, &mut event.bus, &Bus::ALL, bus_text, name));
        form::field(ui, "volume", |ui, name| form::span(ui, &mut event.volume_db, -60..=12, " dB", name));
        form::field(ui, "pitch", |ui, name| form::span(ui, &mut event.pitch_percent, 25..=400, "%", name));
        form::field(ui, "voices", |ui, name| form::number(ui, &mut event.voices, 1..=64, "", name));
        form::field(ui, "priority", |ui, name| form::number(ui, &mut event.priority, 0..=u8::MAX, "", name));
        form::field(ui, "cooldown", |ui, name| {
            form::number(ui, &mut event.cooldown_ms, 0..=600_000, " ms", name)
        });
        form::field(ui, "may-repeat", |ui, name| {
            ui.checkbox(&mut event.may_repeat, "").accessible_name(name)
        });
        widgets::caption(ui, &t!("distance"));
        form::field(ui, "has-place", |ui, name| {
            if ui.checkbox(&mut event.reach_cells.is_some(), "").accessible_name(name).changed() {
                event.reach_cells = event.reach_cells.xor(Some(USUAL_REACH_CELLS));
            }
        });
        let (Some(reach), cells) = (&mut event.reach_cells, format!(" {}", t!("cells"))) else { return };
        form::field(ui, "reach", |ui, name| form::number(ui, reach, 1..=4096, &cells, name));
        let curves = [Falloff::Even, Falloff::Steep, Falloff::Late];
        form::field(ui, "falloff", |ui, name| {
            form::choice(ui, &mut event.falloff, &curves, falloff_text, name)
        });
        self.distance_cells = self.distance_cells.min(*reach);
        form::field(ui, "heard-from", |ui, name| {
            form::number(ui, &mut self.distance_cells, 0..=*reach, &cells, name)
        });
    }
}

fn playlist_form(ui: &mut Ui, list: &mut Playlist) {
    form::field(ui, "volume", |ui, name| form::number(ui, &mut list.volume_db, -60..=12, " dB", name));
    form::field(ui, "shuffle", |ui, name| ui.checkbox(&mut list.shuffle, "").accessible_name(name));
    form::field(ui, "crossfade", |ui, name| {
        form::number(ui, &mut list.crossfade_ms, 0..=60_000, " ms", name)
    });
}
