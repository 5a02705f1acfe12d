//! The mix of the buses, and the meters of what is playing.

use barchan::{
    Kit, t,
    ui::{theme, widgets},
};
use barchan_headless::project::Item;
use barchan_shared::content::sound::{Bus, Ducking, SoundBank};
use egui::{Button, Color32, Context, RichText, Ui};

use super::SoundPage;
use crate::studio::form;

const FLOOR_DB: f32 = -60.0;
const LOUD_DB: f32 = -6.0;
const FALL_DB_PER_SECOND: f32 = 40.0;
/// How long the meters keep moving after the last sound.
const WAKEFUL_SECONDS: f64 = 2.0;
const USUAL_DUCKING_DB: u8 = 6;

pub fn bus_text(bus: Bus) -> String {
    match bus {
        Bus::Music => t!("bus-music"),
        Bus::Effects => t!("bus-effects"),
        Bus::Voice => t!("bus-voice"),
        Bus::Interface => t!("bus-interface"),
    }
}

#[derive(Clone, Copy, Default)]
struct Meter {
    /// In decibels above the floor.
    height: f32,
    has_clipped: bool,
}

#[derive(Default)]
pub struct Meters {
    /// Each bus's, and then the output's.
    all: [Meter; Bus::ALL.len() + 1],
    awake_until: f64,
}

impl Meters {
    pub fn wake(&mut self, ctx: &Context) {
        self.awake_until = ctx.input(|input| input.time) + WAKEFUL_SECONDS;
    }

    pub fn show_all(&mut self, ui: &mut Ui, kit: &Kit) {
        let (peaks, (now, seconds)) =
            (kit.audio.take_peaks(), ui.input(|input| (input.time, input.stable_dt)));
        for (meter, peak) in self.all.iter_mut().zip(peaks.buses.into_iter().chain([peaks.output])) {
            meter.height =
                (meter.height - FALL_DB_PER_SECOND * seconds).max(20.0 * peak.log10() - FLOOR_DB).max(0.0);
            meter.has_clipped |= peak >= 1.0;
        }
        if self.all.iter().any(|meter| meter.height > 0.0) || kit.audio.audition_time().is_some() {
            self.wake(ui.ctx());
        }
        if now < self.awake_until {
            ui.ctx().request_repaint();
        }
        ui.add_space(theme::GAP);
        ui.columns_const(|columns: &mut [Ui; 5]| {
            let names = Bus::ALL.map(bus_text).into_iter().chain([t!("bus-output")]);
            columns
                .iter_mut()
                .zip(names)
                .zip(&mut self.all)
                .for_each(|((ui, name), meter)| meter.show(ui, &name));
        });
        if !kit.audio.has_output() {
            ui.weak(t!("no-sound-card"));
        }
    }
}

impl Meter {
    fn show(&mut self, ui: &mut Ui, name: &str) {
        ui.horizontal(|ui| {
            ui.label(RichText::new(name).size(12.5));
            let lamp = Button::new(RichText::new(t!("clipped")).size(11.0).color(Color32::WHITE))
                .small()
                .fill(theme::BAD);
            if self.has_clipped {
                let about = t!("clipped.about", name = name);
                self.has_clipped = !ui.add(lamp).accessible_name(&about).on_hover_text(&about).clicked();
            }
        });
        let colour = match self.height + FLOOR_DB {
            0.0.. => theme::BAD,
            LOUD_DB.. => theme::WARNING,
            _ => theme::GOOD,
        };
        theme::well()
            .inner_margin(3)
            .show(ui, |ui| widgets::gauge(ui, ui.available_width(), self.height / -FLOOR_DB, colour));
    }
}

impl SoundPage {
    /// Plays something that is on a bus, to hear it against the others.
    fn sample_button(&mut self, ui: &mut Ui, kit: &mut Kit, bank: &SoundBank, item: &Item, bus: Bus) {
        let event = bank.events.iter().find(|(_, event)| event.bus == bus).map(|(name, _)| name);
        let Some(name) = bank.playlists.keys().next().filter(|_| bus == Bus::Music).or(event) else { return };
        let is_playing = bus == Bus::Music && self.playlist.is_some();
        let button = Button::new(t!("bus-sample", name = name.as_str())).small().selected(is_playing);
        if ui.add_enabled(kit.audio.has_output(), button).clicked() {
            match Some(name) == event {
                true => kit.audio.play(name),
                false => {
                    self.playlist =
                        (!is_playing).then(|| Item::Playlist(item.shelf().to_owned(), name.to_string()))
                }
            }
            self.meters.wake(ui.ctx());
        }
    }

    pub(super) fn buses(&mut self, ui: &mut Ui, kit: &mut Kit, bank: &mut SoundBank, item: &Item) {
        for bus in Bus::ALL {
            let (old, own) = (bank.buses.get(&bus).copied().unwrap_or(bus.usual_mix()), bus_text(bus));
            let (mut mix, named) = (old, |name: &str| format!("{own}: {name}"));
            ui.horizontal(|ui| {
                widgets::caption(ui, &own);
                self.sample_button(ui, kit, bank, item, bus);
            });
            form::field(ui, "volume", |ui, name| {
                let slider =
                    egui::Slider::new(&mut mix.volume_db, -60..=12).clamping(egui::SliderClamping::Edits);
                ui.spacing_mut().slider_width = 220.0;
                ui.add(slider.suffix(" dB")).accessible_name(named(name))
            });
            form::field(ui, "bus-voices", |ui, name| {
                form::number(ui, &mut mix.voices, 1..=u8::MAX, "", &named(name))
            });
            form::field(ui, "ducking", |ui, name| {
                let others: Vec<_> = [None]
                    .into_iter()
                    .chain(Bus::ALL.into_iter().filter(|&it| it != bus).map(Some))
                    .collect();
                let mut under = mix.ducking.map(|it| it.under);
                form::choice(
                    ui,
                    &mut under,
                    &others,
                    |it| it.map_or_else(|| t!("none"), bus_text),
                    &named(name),
                );
                mix.ducking = under
                    .map(|under| Ducking { under, db: mix.ducking.map_or(USUAL_DUCKING_DB, |it| it.db) });
                if let Some(ducking) = &mut mix.ducking {
                    ui.label(t!("ducking-by"));
                    form::number(ui, &mut ducking.db, 1..=60, " dB", &named(&t!("ducking-by")));
                }
            });
            ui.add_space(theme::GAP);
            if mix != old {
                bank.buses.insert(bus, mix);
            }
        }
        self.meters.show_all(ui, kit);
    }
}
