//! The form that rebinds keys and shows their conflicts.

use barchan_headless::options::Options;
use barchan_shared::games::Game;
use egui::{Align, Button, Event, FocusDirection, Key, Label, Layout, RichText, Ui, vec2};

use super::form;
use crate::{
    keys::{self, Bindings, Chord, Control, Pads},
    t, text,
    ui::{theme, widgets},
};

const MOST_KEYS: usize = 3;
const KEY_SIZE: egui::Vec2 = vec2(64.0, 24.0);

type Conflict = (Control, Chord, Control);

#[derive(Default)]
pub struct KeyForm {
    /// `None` for the controls that all games have.
    group: Option<Game>,
    /// The control that the next key is for, and which of its keys that replaces.
    awaited: Option<(Control, usize)>,
}

impl KeyForm {
    pub fn show(&mut self, ui: &mut Ui, options: &mut Options) {
        self.take_key(ui, options);
        let layout = options.layout;
        form::choice(ui, "layout", &mut options.layout);
        if options.layout != layout {
            options.keys.clear();
        }
        let bindings = Bindings::new(options);
        let conflicts = bindings.conflicts();
        ui.add_space(theme::GAP);
        ui.horizontal_wrapped(|ui| {
            for (group, controls) in keys::groups() {
                let name = group.map_or_else(|| t!("keys-common"), |it| text::name_of("game", it.name()));
                let is_faulty = conflicts.iter().any(|(control, ..)| controls.contains(control));
                let label = RichText::new(name).color(if is_faulty { theme::WARNING } else { theme::TEXT });
                if ui.add(Button::new(label).selected(self.group == group)).clicked() {
                    (self.group, self.awaited) = (group, None);
                }
            }
        });
        ui.add_space(theme::GAP / 2.0);
        if conflicts.is_empty() {
            ui.weak(t!("keys-about"));
        } else {
            ui.colored_label(theme::WARNING, t!("keys-conflicts", count = conflicts.len() / 2));
        }
        for (_, controls) in keys::groups().filter(|(group, _)| *group == self.group).collect::<Vec<_>>() {
            for control in controls {
                theme::well().inner_margin(vec2(8.0, 2.0)).show(ui, |ui| {
                    self.row(ui, options, control, bindings.keys(control), &conflicts);
                });
            }
        }
    }

    fn take_key(&mut self, ui: &Ui, options: &mut Options) {
        let Some((control, place)) = self.awaited else { return };
        widgets::claim_keys(ui.ctx());
        Pads::claim(ui.ctx());
        ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        let is_key = |event: &mut Event| matches!(event, Event::Key { .. });
        let pressed: Vec<Event> = ui.input_mut(|input| input.events.extract_if(.., is_key).collect());
        let Some(chord) = pressed.iter().find_map(Chord::of) else { return };
        self.awaited = None;
        let mut keys = Bindings::new(options).keys(control).to_vec();
        if chord.key != Key::Escape && !keys.contains(&chord) {
            keys.splice(place.min(keys.len())..(place + 1).min(keys.len()), [chord]);
            Bindings::bind(options, control, &keys);
        }
    }

    fn row(
        &mut self,
        ui: &mut Ui,
        options: &mut Options,
        control: Control,
        keys: &[Chord],
        conflicts: &[Conflict],
    ) {
        let (title, own) = (control.title(), || conflicts.iter().filter(move |(own, ..)| *own == control));
        let awaited = self.awaited.filter(|&(own, _)| own == control).map(|(_, place)| place);
        ui.horizontal(|ui| {
            let width = ui.available_width() * 0.42;
            ui.allocate_ui_with_layout(vec2(width, KEY_SIZE.y), Layout::left_to_right(Align::Center), |ui| {
                ui.set_min_width(width);
                ui.add(Label::new(&title).wrap());
            });
            for place in 0..MOST_KEYS.min(keys.len() + 1) {
                let key = keys.get(place);
                let (label, name) = match key {
                    Some(key) => (key.label(), t!("key-of", control = &title, key = key.label())),
                    None => (t!("key-another"), t!("key-add", control = &title)),
                };
                let label = if awaited == Some(place) { t!("key-press") } else { label };
                let is_faulty = own().any(|(_, chord, _)| Some(chord) == key);
                let label = RichText::new(label).color(if is_faulty { theme::WARNING } else { theme::TEXT });
                let button = Button::new(label).selected(awaited == Some(place)).min_size(KEY_SIZE);
                if ui.add(button).accessible_name(name).clicked() {
                    self.awaited = (awaited != Some(place)).then_some((control, place));
                    widgets::claim_keys(ui.ctx());
                }
                if key.is_some() && keys.len() == place + 1 && awaited.is_none() {
                    let name = t!("key-remove", control = &title);
                    if ui
                        .add(Button::new("×").frame(false))
                        .accessible_name(&name)
                        .on_hover_text(name)
                        .clicked()
                    {
                        Bindings::bind(options, control, &keys[..place]);
                    }
                }
            }
            ui.allocate_space(vec2(ui.available_width(), 0.0));
        });
        for (_, key, other) in own() {
            let words = t!("key-conflict", key = key.label(), control = other.title());
            ui.label(RichText::new(words).size(12.5).color(theme::WARNING));
        }
    }
}
