//! One key with its modifiers, or one button of a gamepad.

use std::{fmt, str::FromStr};

use egui::{Event, Key, Modifiers};

use super::pads::PadButton;
use crate::{t, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chord {
    pub key: Key,
    /// Command on a Mac.
    pub ctrl: bool,
    pub alt: bool,
}

fn is_digit(key: Key) -> bool {
    (Key::Num0..=Key::Num9).contains(&key)
}

/// The key that an event counts as by its place on the keyboard. Shift turns digits and signs into other signs,
/// and some layouts need it for digits. egui itself goes by the place of a key whose letter is not Latin.
fn by_place(key: Key, place: Option<Key>, held: Modifiers) -> Option<Key> {
    place.filter(|&place| is_digit(place) || (held.shift && !(Key::A..=Key::Z).contains(&key)))
}

impl Chord {
    /// What a player means by pressing this, when asked for a key.
    pub fn of(event: &Event) -> Option<Self> {
        let &Event::Key { key, physical_key, modifiers, pressed: true, repeat: false } = event else {
            return None;
        };
        let key = physical_key.filter(|&place| is_digit(place)).unwrap_or(key);
        let is_modifier = (Key::ShiftLeft..=Key::SuperRight).contains(&key);
        (!is_modifier).then_some(Self { key, ctrl: modifiers.command, alt: modifiers.alt })
    }

    /// Shift never matters, and with `takes_modifiers` Ctrl does not either.
    pub(super) fn is_pressed_by(self, event: &Event, takes_modifiers: bool) -> bool {
        let &Event::Key { key, physical_key, modifiers, pressed: true, .. } = event else { return false };
        (key == self.key || by_place(key, physical_key, modifiers) == Some(self.key))
            && (takes_modifiers || (modifiers.command, modifiers.alt) == (self.ctrl, self.alt))
    }

    /// As the player reads it.
    pub fn label(self) -> String {
        let key = match PadButton::of_key(self.key) {
            Some(PadButton { pad, input }) => {
                t!("pad-button", pad = pad + 1, button = text::name_of("pad", &input.name().to_lowercase()))
            }
            None if (Key::Colon..=Key::Quote).contains(&self.key)
                && self.key.symbol_or_name().chars().count() == 1 =>
            {
                self.key.symbol_or_name().to_owned()
            }
            None => text::find(&format!("key-{}", self.key.name().to_lowercase()), &[])
                .unwrap_or_else(|| self.key.name().to_owned()),
        };
        let held = [self.ctrl.then(|| t!("key-ctrl")), self.alt.then(|| t!("key-alt"))];
        held.into_iter().flatten().chain([key]).collect::<Vec<_>>().join("+")
    }
}

/// As a file has it.
impl fmt::Display for Chord {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (ctrl, alt) = (if self.ctrl { "Ctrl+" } else { "" }, if self.alt { "Alt+" } else { "" });
        match PadButton::of_key(self.key) {
            Some(PadButton { pad, input }) => write!(out, "{ctrl}{alt}Pad{}{}", pad + 1, input.name()),
            None => write!(out, "{ctrl}{alt}{}", self.key.name()),
        }
    }
}

impl FromStr for Chord {
    type Err = String;
    fn from_str(typed: &str) -> Result<Self, String> {
        let text: String = typed.split_whitespace().collect::<String>().to_lowercase();
        let (ctrl, alt) = (text.contains("ctrl+"), text.contains("alt+"));
        let name = text.replace("ctrl+", "").replace("alt+", "");
        let is_named =
            |&key: &Key| Self { key, ctrl: false, alt: false }.to_string().eq_ignore_ascii_case(&name);
        let key = Key::ALL.iter().copied().find(is_named).or_else(|| Key::from_name(&name));
        let key = key
            .filter(|&key| key != Key::Escape)
            .ok_or_else(|| format!("{typed:?} is no key that can be bound"))?;
        Ok(Self { key, ctrl, alt })
    }
}
