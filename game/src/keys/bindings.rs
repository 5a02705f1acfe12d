//! Which keys each control has, and which of those get in each other's way.

use std::{
    collections::BTreeMap,
    sync::{Arc, LazyLock},
};

use barchan_headless::options::{Layout, Options};
use barchan_shared::{
    content::{Problem, did_you_mean},
    games::Game,
};
use egui::{Context, Id};

use super::{Chord, Control, common};
use crate::views;

/// The controls of every game, under `None`, and then each game's own.
pub fn groups() -> impl Iterator<Item = (Option<Game>, Vec<Control>)> {
    [(None, common::ALL.to_vec())]
        .into_iter()
        .chain(Game::ALL.map(|game| (Some(game), views::controls(game))))
}

fn every_control() -> impl Iterator<Item = Control> {
    groups().flat_map(|(_, controls)| controls)
}

fn usual_keys(control: Control, layout: Layout) -> Vec<Chord> {
    let parse = |name: &str| name.parse().expect("a test reads every layout");
    control.usual_keys[layout as usize].split_whitespace().map(parse).collect()
}

pub struct Bindings(BTreeMap<&'static str, Vec<Chord>>);

impl Bindings {
    /// It passes over what `check` refuses.
    pub fn new(options: &Options) -> Self {
        let keys = |control: Control| match options.keys.get(control.name) {
            Some(names) => names.iter().filter_map(|name| name.parse().ok()).collect(),
            None => usual_keys(control, options.layout),
        };
        Self(every_control().map(|control| (control.name, keys(control))).collect())
    }

    /// # Errors
    /// When the options name a control or a key that there is not.
    pub fn check(options: &Options) -> Result<(), Problem> {
        let known: Vec<&str> = every_control().map(|control| control.name).collect();
        let checked = options.keys.iter().try_for_each(|(name, keys)| {
            if !known.contains(&name.as_str()) {
                return Err(format!(
                    "there is no control {name:?}{}",
                    did_you_mean(name, known.iter().copied())
                ));
            }
            keys.iter().try_for_each(|key| key.parse::<Chord>().map(drop))
        });
        checked.map_err(|cause| Problem::error("bad_value", cause))
    }

    pub fn install(self, ctx: &Context) {
        ctx.data_mut(|data| data.insert_temp(Id::NULL, Arc::new(self)));
    }

    /// Those in use in a window.
    pub fn of(ctx: &Context) -> Arc<Self> {
        static USUAL: LazyLock<Arc<Bindings>> =
            LazyLock::new(|| Arc::new(Bindings::new(&Options::default())));
        ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or_else(|| Arc::clone(&USUAL))
    }

    pub fn keys(&self, control: Control) -> &[Chord] {
        self.0.get(control.name).map_or(&[], Vec::as_slice)
    }

    /// Gives a control these keys, in place of those that it has.
    pub fn bind(options: &mut Options, control: Control, keys: &[Chord]) {
        if keys == usual_keys(control, options.layout) {
            options.keys.remove(control.name);
        } else {
            options.keys.insert(control.name.to_owned(), keys.iter().map(Chord::to_string).collect());
        }
    }

    /// Each control with one of its keys, and another that would answer to that key in the same game.
    pub fn conflicts(&self) -> Vec<(Control, Chord, Control)> {
        let mut found = Vec::new();
        for game in Game::ALL {
            let controls = common::ALL.iter().copied().chain(views::controls(game));
            let bound: Vec<_> =
                controls.flat_map(|it| self.keys(it).iter().map(move |&key| (it, key))).collect();
            for (&(one, key), &(other, rival)) in
                bound.iter().flat_map(|it| std::iter::repeat(it).zip(&bound))
            {
                let is_loose = one.takes_modifiers || other.takes_modifiers;
                if (key == rival || (is_loose && key.key == rival.key))
                    && one != other
                    && one.moments.overlap(other.moments)
                    && !found.contains(&(one, key, other))
                {
                    found.push((one, key, other));
                }
            }
        }
        found
    }
}

#[cfg(test)]
mod tests {
    use barchan_headless::options::Choice;
    use egui::{Event, Key, Modifiers};

    use super::*;

    #[test]
    fn every_layout_gives_every_control_a_key_of_its_own() {
        for &layout in Layout::ALL {
            let bindings = Bindings::new(&Options { layout, ..Options::default() });
            assert_eq!(bindings.conflicts(), [], "{layout:?}");
            assert!(every_control().all(|control| !bindings.keys(control).is_empty()));
        }
        for control in every_control() {
            assert!(!control.title().starts_with("control-"), "{} has no message", control.name);
            assert!(
                every_control().all(|other| other == control || other.name != control.name),
                "{}",
                control.name
            );
        }
    }

    #[test]
    fn a_key_is_read_however_it_is_typed_and_written_back_the_same() {
        let read = |text: &str| text.parse::<Chord>().map(|chord| chord.to_string());
        assert_eq!(read(" alt + CTRL + pageup "), Ok("Ctrl+Alt+PageUp".into()));
        assert_eq!(read("Ctrl++"), Ok("Ctrl+Plus".into()));
        assert_eq!(read("pad2south"), Ok("Pad2South".into()));
        assert!(read("Escape").is_err() && read("Hyper+A").is_err());
        for &key in Key::ALL.iter().filter(|&&key| key != Key::Escape) {
            let chord = Chord { key, ctrl: true, alt: false };
            assert_eq!(chord.to_string().parse(), Ok(chord));
        }
    }

    #[test]
    fn a_key_counts_by_its_place_when_shift_or_the_layout_gives_it_another_sign() {
        let is_pressed = |name: &str, key, place, modifiers| {
            let event =
                Event::Key { key, physical_key: Some(place), pressed: true, repeat: false, modifiers };
            name.parse::<Chord>().unwrap().is_pressed_by(&event, false)
        };
        assert!(is_pressed("4", Key::Quote, Key::Num4, Modifiers::NONE));
        assert!(is_pressed("Semicolon", Key::Colon, Key::Semicolon, Modifiers::SHIFT));
        assert!(
            is_pressed("Z", Key::Z, Key::Y, Modifiers::SHIFT)
                && !is_pressed("Y", Key::Z, Key::Y, Modifiers::SHIFT)
        );
    }
}
