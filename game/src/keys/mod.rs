//! What the games' keys do. A view declares its controls, and the options say which keys each has.

mod bindings;
mod chord;
pub mod common;
mod pads;

use egui::{Context, Event, Key, Modifiers};

pub use self::{
    bindings::{Bindings, groups},
    chord::Chord,
    pads::{PadButton, PadInput, Pads},
};
use crate::{t, text, ui::widgets};

/// The situations in which a control is listened for, as bits. Two controls can share a key if they have none
/// in common. A game gives the bits of a byte its own meanings, such as the pages of a panel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moments {
    own: u8,
    sessions: u8,
}

impl Moments {
    pub const ALWAYS: Self = Self { own: u8::MAX, sessions: u8::MAX };
    pub const SOLO: Self = Self { sessions: 1, ..Self::ALWAYS };
    pub const NETWORK: Self = Self { sessions: 2, ..Self::ALWAYS };
    pub const REPLAY: Self = Self { sessions: 4, ..Self::ALWAYS };

    pub const fn own(bits: u8) -> Self {
        Self { own: bits, ..Self::ALWAYS }
    }

    pub const fn overlap(self, other: Self) -> bool {
        self.own & other.own != 0 && self.sessions & other.sessions != 0
    }
}

/// Something that a key can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Control {
    /// In files. Its message is `control-NAME`, and a number after an underscore is that message's `$number`.
    pub name: &'static str,
    /// For each layout, with spaces between.
    usual_keys: [&'static str; 3],
    pub moments: Moments,
    takes_modifiers: bool,
}

impl Control {
    /// With the same keys in every layout.
    pub const fn new(name: &'static str, keys: &'static str) -> Self {
        Self::by_layout(name, [keys; 3])
    }

    /// With its keys in the standard, the WASD and the left-handed layout.
    pub const fn by_layout(name: &'static str, usual_keys: [&'static str; 3]) -> Self {
        Self { name, usual_keys, moments: Moments::ALWAYS, takes_modifiers: false }
    }

    pub const fn during(self, moments: Moments) -> Self {
        Self { moments, ..self }
    }

    /// For a control to which Ctrl gives another meaning.
    pub const fn with_modifiers(self) -> Self {
        Self { takes_modifiers: true, ..self }
    }

    /// Its name without any number, and that.
    pub fn family(self) -> (&'static str, Option<u8>) {
        let numbered =
            self.name.rsplit_once('_').and_then(|(stem, number)| Some((stem, number.parse().ok()?)));
        numbered.map_or((self.name, None), |(stem, number)| (stem, Some(number)))
    }

    /// What it does.
    pub fn title(self) -> String {
        let (stem, number) = self.family();
        text::message(&format!("control-{stem}"), &[("number", number.unwrap_or(0).into())])
    }

    /// Its first key, as the player reads it.
    pub fn key(self, ctx: &Context) -> String {
        Bindings::of(ctx).keys(self).first().map_or_else(|| t!("key-none"), |chord| chord.label())
    }

    pub fn hint(self, ctx: &Context) -> String {
        t!("key-hint", key = self.key(ctx))
    }

    fn is_in(self, bindings: &Bindings, event: &Event) -> bool {
        bindings.keys(self).iter().any(|chord| chord.is_pressed_by(event, self.takes_modifiers))
    }

    /// Uses up this frame's presses of its keys, and gives the modifiers of each with whether it is a repeat.
    fn take(self, ctx: &Context) -> Vec<(Modifiers, bool)> {
        if widgets::is_typing(ctx) {
            return Vec::new();
        }
        let (bindings, mut taken) = (Bindings::of(ctx), Vec::new());
        ctx.input_mut(|input| {
            for event in input.events.extract_if(.., |event| self.is_in(&bindings, event)) {
                if let Event::Key { modifiers, repeat, .. } = event {
                    taken.push((modifiers, repeat));
                }
            }
        });
        taken
    }

    /// How often it went down or repeated, outside any text field. Those presses are used up.
    pub fn count(self, ctx: &Context) -> i32 {
        self.take(ctx).len() as i32
    }

    pub fn pressed(self, ctx: &Context) -> bool {
        self.count(ctx) > 0
    }

    /// As `count` without the repeats, and with the modifiers that each press had.
    pub fn taps(self, ctx: &Context) -> Vec<Modifiers> {
        self.take(ctx).into_iter().filter(|&(_, is_repeat)| !is_repeat).map(|(held, _)| held).collect()
    }

    /// Whether it is held, or was tapped within this frame.
    pub fn is_down(self, ctx: &Context) -> bool {
        let bindings = Bindings::of(ctx);
        !widgets::is_typing(ctx)
            && ctx.input(|input| {
                let is_held = |it: &Chord| input.key_down(it.key) && input.modifiers.command == it.ctrl;
                bindings.keys(self).iter().any(is_held)
                    || input.events.iter().any(|it| self.is_in(&bindings, it))
            })
    }
}

/// From -1 to 1, by which of two controls is down.
pub fn axis(ctx: &Context, less: Control, more: Control) -> f32 {
    f32::from(more.is_down(ctx)) - f32::from(less.is_down(ctx))
}

/// A short name for the keys of up, right, down and left.
pub fn name_of_four(ctx: &Context, [up, right, down, left]: [Control; 4]) -> String {
    let (bindings, controls) = (Bindings::of(ctx), [up, left, down, right]);
    let arrows = [Key::ArrowUp, Key::ArrowLeft, Key::ArrowDown, Key::ArrowRight].map(Some);
    let names = controls.map(|control| control.key(ctx));
    if controls.map(|control| bindings.keys(control).first().map(|chord| chord.key)) == arrows {
        t!("key-arrows")
    } else {
        names.join(if names.iter().all(|name| name.chars().count() == 1) { "" } else { " " })
    }
}

/// The places in `controls` of those that were tapped on this frame, in the order of the taps.
pub fn taps_in_order(ctx: &Context, controls: &[Control]) -> Vec<usize> {
    let (bindings, is_typing) = (Bindings::of(ctx), widgets::is_typing(ctx));
    ctx.input(|input| {
        let taps =
            input.events.iter().filter(|it| !is_typing && matches!(it, Event::Key { repeat: false, .. }));
        taps.filter_map(|event| controls.iter().position(|control| control.is_in(&bindings, event))).collect()
    })
}
