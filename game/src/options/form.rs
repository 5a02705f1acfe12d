//! The widgets for each page of options, which the game's screen and the editor's workspace share.

use barchan_headless::options::{
    Choice, FrameCap, Language, Options, Page, Resolution, Scale, Volume, Within,
};
use barchan_shared::content::limits;
use egui::{Align, Checkbox, ComboBox, DragValue, Label, Layout, Response, Slider, TextEdit, Ui, Vec2, vec2};

use super::keys::KeyForm;
use crate::{audio::Device, play::SPEEDS_PERCENT, t, text, ui::theme};

const ROW_HEIGHT: f32 = 34.0;
const MOST_LABEL_WIDTH: f32 = 240.0;
const FIELD_WIDTH: f32 = 300.0;
const LONGEST_ADDRESS: usize = 2000;
const RESOLUTIONS: [(u16, u16); 8] = [
    (1024, 768),
    (1280, 720),
    (1366, 768),
    (1600, 900),
    (1920, 1080),
    (1920, 1200),
    (2560, 1440),
    (3840, 2160),
];
const SCALES_PERCENT: [u16; 9] = [75, 90, 100, 110, 125, 150, 175, 200, 300];
const FRAME_CAPS: [u16; 6] = [30, 60, 90, 120, 144, 240];

/// What one machine has to choose from.
pub struct Hardware<'a> {
    pub outputs: &'a [Device],
    pub cards: &'a [String],
    /// Whether the window can close and open again now, as a change of card or of vertical sync needs.
    pub can_reopen: bool,
}

#[derive(Default)]
pub struct Form {
    keys: KeyForm,
}

/// A label, and what `add` gives beside it. The message `option-NAME` names both.
pub(super) fn row(ui: &mut Ui, name: &str, add: impl FnOnce(&mut Ui) -> Response) {
    let (label, width) = (text::name_of("option", name), (ui.available_width() * 0.4).min(MOST_LABEL_WIDTH));
    ui.horizontal(|ui| {
        ui.allocate_ui_with_layout(vec2(width, ROW_HEIGHT), Layout::left_to_right(Align::Center), |ui| {
            ui.set_min_size(vec2(width, ROW_HEIGHT));
            ui.add(Label::new(&label).wrap());
        });
        let field = (ui.available_width() - 2.0 * theme::GAP).min(FIELD_WIDTH);
        let spacing = ui.spacing_mut();
        (spacing.icon_width, spacing.icon_width_inner, spacing.interact_size.y) = (18.0, 11.0, 28.0);
        (spacing.combo_width, spacing.text_edit_width, spacing.slider_width) = (field, field, field - 60.0);
        add(ui).accessible_name(&label);
    });
    if let Some(about) = text::about("option", name) {
        ui.horizontal_top(|ui| {
            ui.spacing_mut().interact_size.y = 0.0;
            ui.add_space(width + theme::GAP);
            ui.add(Label::new(egui::RichText::new(about).size(12.5).weak()).wrap());
        });
    }
}

fn flag(ui: &mut Ui, name: &str, value: &mut bool) {
    row(ui, name, |ui| ui.add(Checkbox::without_text(value)));
}

fn percent<const LEAST: u16, const MOST: u16>(ui: &mut Ui, name: &str, value: &mut Within<LEAST, MOST>) {
    row(ui, name, |ui| {
        let mut number = value.get();
        let slider =
            ui.add(Slider::new(&mut number, Within::<LEAST, MOST>::RANGE).step_by(5.0).show_value(false));
        if slider.changed() {
            *value = Within::nearest(number);
        }
        ui.label(t!("percent", percent = value.get()));
        slider
    });
}

fn list<T: Clone + PartialEq>(
    ui: &mut Ui,
    name: &str,
    value: &mut T,
    offered: impl IntoIterator<Item = T>,
    label: impl Fn(&T) -> String,
) {
    row(ui, name, |ui| {
        let list = ComboBox::from_id_salt(name).truncate().selected_text(label(value));
        let options = |ui: &mut Ui| {
            for option in offered {
                if ui.selectable_label(*value == option, label(&option)).clicked() {
                    *value = option;
                    // A choice by the keyboard does not close the list by itself.
                    ui.close();
                }
            }
        };
        ui.allocate_ui(vec2(ui.spacing().combo_width, ui.spacing().interact_size.y), |ui| {
            list.show_ui(ui, options).response
        })
        .inner
    });
}

pub(super) fn choice<T: Choice>(ui: &mut Ui, name: &str, value: &mut T) {
    list(ui, name, value, T::ALL.iter().copied(), |it| text::name_of(name, it.name()));
}

fn line(ui: &mut Ui, name: &str, value: &mut String, most_chars: usize) {
    row(ui, name, |ui| ui.add(TextEdit::singleline(value).char_limit(most_chars).margin(5)));
}

impl Form {
    /// Without `hardware` it is a project's form, and leaves out what only a player can choose.
    pub fn show(&mut self, ui: &mut Ui, page: Page, options: &mut Options, hardware: Option<&Hardware<'_>>) {
        ui.spacing_mut().item_spacing.y = 3.0;
        match page {
            Page::Audio => audio(ui, options, hardware),
            Page::Video => {
                hardware.into_iter().for_each(|hardware| display(ui, options, hardware));
                let caps = FRAME_CAPS.map(|frames| FrameCap::PerSecond(Within::nearest(frames)));
                list(
                    ui,
                    "frame_cap",
                    &mut options.frame_cap,
                    caps.into_iter().chain([FrameCap::Unlimited]),
                    |it| match it {
                        FrameCap::Unlimited => t!("frame_cap-none"),
                        FrameCap::PerSecond(frames) => t!("frame_cap-frames", count = frames.get()),
                    },
                );
                choice(ui, "detail", &mut options.detail);
            }
            Page::Controls => self.keys.show(ui, options),
            Page::Game => {
                let speeds = SPEEDS_PERCENT.map(Within::nearest);
                list(ui, "speed", &mut options.speed_percent, speeds, |it| t!("percent", percent = it.get()));
                percent(ui, "scroll_speed", &mut options.scroll_percent);
                flag(ui, "edge_scrolling", &mut options.edge_scrolling);
                choice(ui, "health_bars", &mut options.health_bars);
                flag(ui, "colour_blind", &mut options.colour_blind);
            }
            Page::Network => network(ui, options, hardware.is_some()),
            Page::Language => {
                list(ui, "language", &mut options.language, Language::ALL.iter().copied(), |it| {
                    text::name_of("language", it.name())
                })
            }
            Page::Updates => {
                line(ui, "update_address", &mut options.update_address, LONGEST_ADDRESS);
                line(ui, "update_key", &mut options.update_key, LONGEST_ADDRESS);
            }
        }
    }
}

fn audio(ui: &mut Ui, options: &mut Options, hardware: Option<&Hardware<'_>>) {
    if let Some(Hardware { outputs, .. }) = hardware {
        let ids = [String::new()].into_iter().chain(outputs.iter().map(|device| device.id.clone()));
        list(ui, "audio_device", &mut options.audio_device, ids, |id| {
            match outputs.iter().find(|it| it.id == *id) {
                Some(device) => device.name.clone(),
                None if id.is_empty() => t!("audio_device-usual"),
                None => t!("device-missing", name = id),
            }
        });
    }
    let volumes: [(&str, &mut Volume); 5] = [
        ("master_volume", &mut options.master_volume),
        ("music_volume", &mut options.music_volume),
        ("effects_volume", &mut options.effects_volume),
        ("voice_volume", &mut options.voice_volume),
        ("interface_volume", &mut options.interface_volume),
    ];
    volumes.into_iter().for_each(|(name, volume)| percent(ui, name, volume));
    flag(ui, "sound_effects", &mut options.sound_effects);
}

fn display(ui: &mut Ui, options: &mut Options, hardware: &Hardware<'_>) {
    flag(ui, "full_screen", &mut options.full_screen);
    let monitor = ui
        .input(|input| input.viewport().monitor_size)
        .map_or(Vec2::INFINITY, |it| it * ui.pixels_per_point());
    let fits = |&(width, height): &(u16, u16)| {
        f32::from(width) < monitor.x + 1.0 && f32::from(height) < monitor.y + 1.0
    };
    let sizes = RESOLUTIONS
        .into_iter()
        .filter(fits)
        .map(|(x, y)| Resolution::Pixels(Within::nearest(x), Within::nearest(y)));
    ui.add_enabled_ui(!options.full_screen, |ui| {
        list(
            ui,
            "resolution",
            &mut options.resolution,
            [Resolution::AsLeft].into_iter().chain(sizes),
            |it| match it {
                Resolution::AsLeft => t!("resolution-as-left"),
                Resolution::Pixels(width, height) => format!("{} × {}", width.get(), height.get()),
            },
        );
    });
    let scales = SCALES_PERCENT.map(|percent| Scale::Percent(Within::nearest(percent)));
    list(
        ui,
        "interface_scale",
        &mut options.interface_scale,
        [Scale::Automatic].into_iter().chain(scales),
        |it| match it {
            Scale::Automatic => t!("interface_scale-automatic"),
            Scale::Percent(percent) => t!("percent", percent = percent.get()),
        },
    );
    ui.add_enabled_ui(hardware.can_reopen, |ui| {
        flag(ui, "vertical_sync", &mut options.vertical_sync);
        let cards = [String::new()].into_iter().chain(hardware.cards.iter().cloned());
        list(ui, "graphics_card", &mut options.graphics_card, cards, |name| {
            if name.is_empty() { t!("graphics_card-usual") } else { name.clone() }
        });
    });
}

fn network(ui: &mut Ui, options: &mut Options, is_personal: bool) {
    if is_personal {
        line(ui, "name", &mut options.name, limits::PLAYER_NAME_CHARS);
    }
    row(ui, "port", |ui| {
        let mut port = options.port.get();
        let field = ui.add(DragValue::new(&mut port).range(1..=u16::MAX).update_while_editing(false));
        options.port = Within::nearest(port);
        field
    });
    if is_personal {
        line(ui, "server_list", &mut options.server_list, LONGEST_ADDRESS);
    }
}
