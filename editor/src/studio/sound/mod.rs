//! The page for sounds: an event's or a playlist's files, the waveform of one, and the buses with their meters.

mod buses;
mod form;
mod waveform;

use std::sync::Arc;

use barchan::{
    Kit, t,
    ui::{theme, widgets},
};
use barchan_headless::{
    project::{self, Item},
    sound,
    store::{Content, FileProblem, has_ending},
};
use barchan_shared::content::sound::{Bus, SoundBank, Variant};
use egui::{Button, CentralPanel, Frame, Key, Panel, ScrollArea, Ui, vec2};

use self::{buses::Meters, waveform::WaveformView};
use super::{Bench, Memo, form as fields};
use crate::{app::Request, dialogs::Purpose, icons::Icon};

#[derive(Default)]
pub struct SoundPage {
    parsed: Memo<(Content, String), Result<Arc<SoundBank>, FileProblem>>,
    /// The file whose waveform shows, among the item's.
    file: usize,
    waveform: WaveformView,
    meters: Meters,
    /// From where an event is auditioned.
    distance_cells: u16,
    /// The one that is being auditioned.
    pub playlist: Option<Item>,
}

impl SoundPage {
    /// Lets `change` work on a copy of the item's bank, and makes a step of whatever it does to that.
    fn with_bank(
        &mut self,
        bench: &mut Bench,
        item: &Item,
        change: impl FnOnce(&mut Self, &mut Bench, &mut SoundBank),
    ) -> Result<(), FileProblem> {
        let name = project::banks().find(|&bank| bank == item.shelf()).unwrap_or(project::COMMON_BANK);
        let read = |(content, name): &(Content, String)| content.sound_bank(name).map(Arc::new);
        let old = self.parsed.get((bench.content().clone(), name.to_owned()), read).clone()?;
        let mut bank = SoundBank::clone(&old);
        change(self, bench, &mut bank);
        if bank != *old {
            bench.edit(t!("step-change", name = item.name()), |content| {
                project::edit_bank(content, name, |it| *it = bank)
            });
        }
        Ok(())
    }

    pub(super) fn show(&mut self, ui: &mut Ui, kit: &mut Kit, bench: &mut Bench, item: &Item) {
        let shown = self.with_bank(bench, item, |page, bench, bank| {
            let bare = |panel: Panel| panel.frame(Frame::new()).resizable(false).show_separator_line(false);
            if let Item::Bank(_) = item {
                return page.buses(ui, kit, bank, item);
            }
            bare(Panel::bottom("meters")).show(ui, |ui| page.meters.show_all(ui, kit));
            bare(Panel::top("files")).show(ui, |ui| page.file_list(ui, bench, bank, item));
            let files = item.audio_files(bank);
            page.file = page.file.min(files.len().saturating_sub(1));
            let Some(file) = files.get(page.file) else { return };
            let bus = bank
                .events
                .get(item.name())
                .filter(|_| matches!(item, Item::Event(..)))
                .map_or(Bus::Music, |it| it.bus);
            let old = bank.cuts.get(file).copied().unwrap_or_default();
            let mut cut = old;
            CentralPanel::no_frame().show(ui, |ui| page.waveform.show(ui, kit, file, bus, &mut cut));
            if cut != old {
                bank.cuts.insert(file.clone(), cut);
                bank.cuts.retain(|_, cut| *cut != Default::default());
            }
        });
        if let Err(fault) = shown {
            ui.centered_and_justified(|ui| ui.colored_label(theme::BAD, fault.to_string()));
        }
    }

    /// Plays an event as the game would, or starts or stops a playlist.
    fn audition_button(&mut self, ui: &mut Ui, kit: &mut Kit, item: &Item) {
        let is_playing = self.playlist.as_ref() == Some(item);
        let button = widgets::main_button(if is_playing { t!("stop") } else { t!("audition") });
        let response = ui.add_enabled(kit.audio.has_output(), button).on_hover_text(t!("audition.about"));
        let is_keyed =
            ui.memory(|it| it.top_modal_layer().is_none()) && widgets::pressed(ui.ctx(), Key::Space);
        if response.on_disabled_hover_text(t!("no-sound-card")).clicked() || is_keyed {
            match item {
                Item::Event(_, name) => kit.audio.play_at(name, vec2(0.0, self.distance_cells.into())),
                _ => self.playlist = (!is_playing).then(|| item.clone()),
            }
            self.meters.wake(ui.ctx());
        }
    }

    fn file_list(&mut self, ui: &mut Ui, bench: &mut Bench, bank: &mut SoundBank, item: &Item) {
        let (files, mut order, mut added) = (item.audio_files(bank), None, None);
        let mut variants = bank
            .events
            .get_mut(item.name())
            .filter(|_| matches!(item, Item::Event(..)))
            .map(|it| &mut it.variants);
        if matches!(item, Item::Audio(_)) {
            return;
        }
        ui.horizontal(|ui| {
            widgets::caption(ui, &if variants.is_some() { t!("variants") } else { t!("tracks") });
            if ui.button(t!("add-file")).on_hover_text(t!("add-file.about")).clicked() {
                bench.asked.push(Request::Pick(Purpose::Variant));
            }
            let known = || {
                let paths = bench.content().list("assets").into_iter();
                let audio = paths.filter(|path| has_ending(path, &sound::EXTENSIONS));
                audio.map(|path| path.strip_prefix("assets/").map(String::from)).collect()
            };
            added = fields::pick(ui, &t!("add-known-file"), &t!("add-known-file"), known).flatten();
        });
        let total: u32 = variants.iter().flat_map(|all| all.iter()).map(|it| u32::from(it.weight)).sum();
        ScrollArea::vertical().max_height(150.0).auto_shrink([false, true]).show(ui, |ui| {
            for (index, file) in files.iter().enumerate() {
                ui.horizontal(|ui| {
                    let button = Button::new(file).selected(index == self.file).truncate().right_text("");
                    if ui.add_sized([(ui.available_width() - 230.0).max(80.0), 26.0], button).clicked() {
                        self.file = index;
                    }
                    let others = || (0..files.len()).filter(move |&other| other != index);
                    if let Some(variant) = variants.as_mut().map(|all| &mut all[index]) {
                        ui.label(t!("weight"));
                        fields::number(
                            ui,
                            &mut variant.weight,
                            0..=1000,
                            "",
                            &t!("weight-of", number = index + 1),
                        );
                        ui.weak(format!("{}%", u32::from(variant.weight) * 100 / total.max(1)));
                    } else {
                        for (icon, name, to) in [
                            (Icon::UP, t!("move-up"), index.checked_sub(1)),
                            (Icon::DOWN, t!("move-down"), Some(index + 1)),
                        ] {
                            let to = to.filter(|&to| to < files.len());
                            if ui
                                .add_enabled_ui(to.is_some(), |ui| icon.button(ui, &name, false))
                                .inner
                                .clicked()
                            {
                                self.file = to.unwrap_or(index);
                                order.insert(others().collect::<Vec<_>>()).insert(self.file, index);
                            }
                        }
                    }
                    if (files.len() > 1 || variants.is_none()) && fields::remove_button(ui, file) {
                        order = Some(others().collect());
                    }
                });
            }
        });
        ui.add_space(theme::GAP);
        if let Some(variants) = variants {
            order
                .iter()
                .for_each(|order| *variants = order.iter().map(|&index| variants[index].clone()).collect());
            variants.extend(added.map(|file| Variant { file, weight: 1 }));
        } else if let Some(list) = bank.playlists.get_mut(item.name()) {
            order
                .iter()
                .for_each(|order| list.tracks = order.iter().map(|&index| files[index].clone()).collect());
            list.tracks.extend(added);
        }
    }
}
