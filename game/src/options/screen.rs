//! The dialog of the player's own options.

use barchan_headless::options::{Choice, Page};
use egui::{Button, ScrollArea, Ui, vec2};

use super::{
    form::{Form, Hardware},
    survey::Survey,
    updates::Updates,
};
use crate::{
    Kit,
    audio::{Audio, Device},
    t,
    task::Task,
    text,
    ui::{folio, theme, widgets},
};

const TAB_WIDTH: f32 = 180.0;

pub struct OptionsScreen {
    page: Page,
    form: Form,
    can_reopen: bool,
    /// These two are looked for when their page shows, since that wakes drivers.
    outputs: Option<Task<Vec<Device>>>,
    cards: Option<Task<Vec<String>>>,
    survey: Option<Survey>,
    /// The frames a second that the last survey found.
    surveyed: Option<u32>,
    updates: Updates,
}

impl OptionsScreen {
    /// `can_reopen` says that nothing would be lost if the window closed and opened again.
    pub fn new(page: Page, can_reopen: bool) -> Self {
        let (form, outputs, cards, survey, surveyed, updates) = Default::default();
        Self { page, form, can_reopen, outputs, cards, survey, surveyed, updates }
    }

    /// Whether it has the window to itself, as it needs for timing frames.
    pub const fn is_timing(&self) -> bool {
        self.survey.is_some()
    }

    /// False once the player has left it.
    pub fn show(&mut self, kit: &mut Kit) -> bool {
        if let Some(survey) = &mut self.survey {
            if let Some(found) = survey.show(kit) {
                (self.survey, self.surveyed) = (None, found);
            }
            return true;
        }
        let (ctx, changed) = (kit.ctx.clone(), kit.options.choices.changed());
        let (page, mut is_reset) = (self.page, false);
        let footer = |ui: &mut Ui| {
            is_reset = ui.add(Button::new(t!("options-reset")).min_size(vec2(140.0, 34.0))).clicked();
            changed.into_iter().for_each(|date| _ = ui.weak(t!("options-changed", date = date)));
        };
        let stays = folio::show(&ctx, "options", footer, |ui| {
            folio::side_list(ui, TAB_WIDTH, |ui| {
                for &page in Page::ALL {
                    let button =
                        widgets::icon_button(kit, page.name(), text::name_of("options-page", page.name()));
                    if ui.add(button.selected(self.page == page).min_size(vec2(TAB_WIDTH, 40.0))).clicked() {
                        (self.page, self.form, self.outputs) = (page, Form::default(), None);
                    }
                }
            });
            let scrolled = ScrollArea::vertical().id_salt(self.page.name()).auto_shrink(false);
            scrolled.show(ui, |ui| {
                ui.set_width(ui.available_width() - 2.0 * theme::GAP);
                self.page(ui, kit);
            });
        });
        if is_reset {
            kit.options.now.reset(page, &kit.options.defaults);
        }
        if kit.options.applied.as_ref() != Some(&kit.options.now) {
            ctx.request_repaint();
        }
        stays
    }

    fn page(&mut self, ui: &mut Ui, kit: &mut Kit) {
        if self.page == Page::Audio {
            self.outputs.get_or_insert_with(|| Task::spawn(ui.ctx(), kit.audio.device_search()));
        } else if self.page == Page::Video && self.can_reopen {
            self.cards.get_or_insert_with(|| Task::spawn(ui.ctx(), kit.machine.find_cards));
        }
        let hardware = Hardware {
            outputs: self.outputs.as_mut().and_then(Task::get).map_or(&[], |found| found),
            cards: self.cards.as_mut().and_then(Task::get).map_or(&[], |found| found),
            can_reopen: self.can_reopen,
        };
        self.form.show(ui, self.page, &mut kit.options.now, Some(&hardware));
        ui.add_space(theme::GAP);
        match self.page {
            Page::Audio if kit.audio.has_output() => jukebox(ui, &mut kit.audio),
            Page::Audio => _ = ui.colored_label(theme::WARNING, t!("audio-none")),
            Page::Video => {
                ui.horizontal(|ui| {
                    if ui.add(Button::new(t!("detect")).min_size(vec2(140.0, 30.0))).clicked() {
                        self.survey = Some(Survey::start(kit));
                    }
                    let found = self.surveyed.map(|count| t!("detect-found", count = count));
                    ui.add(
                        egui::Label::new(
                            egui::RichText::new(found.unwrap_or_else(|| t!("detect.about"))).weak(),
                        )
                        .wrap(),
                    );
                });
            }
            Page::Updates => self.updates.show(ui, kit),
            _ => {}
        }
    }
}

fn jukebox(ui: &mut Ui, audio: &mut Audio) {
    let title = |track: &str| text::name_of("music", track.rsplit(['/', '.']).nth(1).unwrap_or(track));
    let playing = audio.playing_track().map(str::to_owned);
    widgets::caption(ui, &t!("jukebox"));
    theme::well().show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 5.0;
        ui.horizontal(|ui| {
            if ui.button(t!("jukebox-next")).clicked() {
                audio.next_track();
            }
            if ui.add_enabled(playing.is_some(), Button::new(t!("jukebox-stop"))).clicked() {
                audio.stop_music();
            }
            ui.weak(
                playing
                    .as_ref()
                    .map_or_else(|| t!("jukebox-silent"), |it| t!("jukebox-playing", title = title(it))),
            );
        });
        ui.horizontal_wrapped(|ui| {
            for track in audio.tracks().to_vec() {
                if ui.add(Button::new(title(&track)).selected(playing.as_ref() == Some(&track))).clicked() {
                    audio.choose_track(track);
                }
            }
        });
    });
}
