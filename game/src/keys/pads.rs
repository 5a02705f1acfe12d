//! Gamepads. Their buttons arrive as keys that keyboards do not have, so they are bound and read as keys are.

use std::{
    collections::BTreeMap,
    sync::mpsc::{self, Receiver, Sender},
    thread,
};

use egui::{Context, Event, Key, Modifiers, Plugin, RawInput, mutex::Mutex};
use gilrs::{Axis, Button, EventType, GamepadId, Gilrs};

const PADS: usize = 2;
/// How far a stick leans before it counts as a direction, and how far back it comes before it stops to.
const LEAN: f32 = 0.45;
const UPRIGHT: f32 = 0.35;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PadInput {
    Up,
    Right,
    Down,
    Left,
    South,
    East,
    West,
    North,
    Start,
}

impl PadInput {
    /// Start is not among them: it is always Escape.
    const BINDABLE: [Self; 8] =
        [Self::Up, Self::Right, Self::Down, Self::Left, Self::South, Self::East, Self::West, Self::North];

    pub fn name(self) -> String {
        format!("{self:?}")
    }

    const fn in_menus(self) -> Key {
        match self {
            Self::Up => Key::ArrowUp,
            Self::Right => Key::ArrowRight,
            Self::Down => Key::ArrowDown,
            Self::Left => Key::ArrowLeft,
            Self::South => Key::Enter,
            Self::West | Self::North => Key::Tab,
            Self::East | Self::Start => Key::Escape,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PadButton {
    /// From 0, in the order in which the pads were first used.
    pub pad: usize,
    pub input: PadInput,
}

fn stand_ins() -> impl Iterator<Item = (Key, PadButton)> {
    let buttons = (0..PADS).flat_map(|pad| PadInput::BINDABLE.map(|input| PadButton { pad, input }));
    Key::ALL.iter().copied().filter(|key| (Key::F20..=Key::F35).contains(key)).zip(buttons)
}

impl PadButton {
    pub(super) fn of_key(key: Key) -> Option<Self> {
        stand_ins().find(|&(own, _)| own == key).map(|(_, button)| button)
    }
}

/// Turns buttons into keys: their stand-ins while a match has claimed them, and else the keys that work a menu.
pub struct Pads {
    changes: Mutex<Receiver<(PadButton, bool)>>,
    /// With the key that each went down as, which is the one that must come up.
    held: BTreeMap<PadButton, Key>,
    is_claimed: bool,
}

impl Pads {
    /// Gives the way to tell a window that a button has gone down or up.
    pub fn install(ctx: &Context) -> Sender<(PadButton, bool)> {
        let (sender, changes) = mpsc::channel();
        ctx.add_plugin(Self { changes: Mutex::new(changes), held: BTreeMap::new(), is_claimed: false });
        sender
    }

    /// Follows the system's pads on a thread, which ends at the first input after the window has closed.
    pub fn listen(ctx: &Context) {
        let (sender, ctx) = (Self::install(ctx), ctx.clone());
        thread::spawn(move || {
            let Ok(mut gilrs) = Gilrs::new().inspect_err(|error| tracing::info!("no gamepads: {error}"))
            else {
                return;
            };
            let mut seats = [None; PADS];
            loop {
                let Some(gilrs::Event { id, event, .. }) = gilrs.next_event_blocking(None) else { continue };
                for change in changes(&mut seats, id, event) {
                    if sender.send(change).is_err() {
                        return;
                    }
                    ctx.request_repaint();
                }
            }
        });
    }

    /// Keeps the buttons from working the menus on the next frame.
    pub fn claim(ctx: &Context) {
        ctx.with_plugin(|pads: &mut Self| pads.is_claimed = true);
    }
}

fn changes(seats: &mut [Option<GamepadId>; PADS], id: GamepadId, event: EventType) -> Vec<(PadButton, bool)> {
    let stick = |less, more, lean: f32| {
        let way = |input, lean: f32| (!(UPRIGHT..=LEAN).contains(&lean)).then_some((input, lean > LEAN));
        way(less, -lean).into_iter().chain(way(more, lean)).collect()
    };
    let inputs: Vec<(PadInput, bool)> = match event {
        EventType::ButtonPressed(button, _) => input_of(button).map(|it| (it, true)).into_iter().collect(),
        EventType::ButtonReleased(button, _) => input_of(button).map(|it| (it, false)).into_iter().collect(),
        EventType::AxisChanged(Axis::LeftStickX, lean, _) => stick(PadInput::Left, PadInput::Right, lean),
        EventType::AxisChanged(Axis::LeftStickY, lean, _) => stick(PadInput::Down, PadInput::Up, lean),
        EventType::Disconnected => PadInput::BINDABLE.map(|input| (input, false)).into(),
        _ => Vec::new(),
    };
    let is_used = inputs.iter().any(|&(_, is_down)| is_down);
    let own = seats.iter().position(|&seat| seat == Some(id));
    let Some(pad) = own.or_else(|| seats.iter().position(|seat| is_used && seat.is_none())) else {
        return Vec::new();
    };
    seats[pad] = (event != EventType::Disconnected).then_some(id);
    inputs.into_iter().map(|(input, is_down)| (PadButton { pad, input }, is_down)).collect()
}

const fn input_of(button: Button) -> Option<PadInput> {
    Some(match button {
        Button::DPadUp => PadInput::Up,
        Button::DPadRight => PadInput::Right,
        Button::DPadDown => PadInput::Down,
        Button::DPadLeft => PadInput::Left,
        Button::South => PadInput::South,
        Button::East => PadInput::East,
        Button::West => PadInput::West,
        Button::North => PadInput::North,
        Button::Start => PadInput::Start,
        _ => return None,
    })
}

impl Plugin for Pads {
    fn debug_name(&self) -> &'static str {
        "gamepads"
    }

    fn input_hook(&mut self, _: &Context, input: &mut RawInput) {
        let is_claimed = std::mem::take(&mut self.is_claimed);
        for (button, pressed) in self.changes.lock().try_iter() {
            let stand_in = stand_ins().find(|&(_, own)| is_claimed && own == button).map(|(key, _)| key);
            // The system reports a pad to every window, whichever has the focus.
            let key = if !pressed {
                self.held.remove(&button)
            } else if input.focused && !self.held.contains_key(&button) {
                Some(*self.held.entry(button).or_insert(stand_in.unwrap_or(button.input.in_menus())))
            } else {
                None
            };
            let event = |key| Event::Key {
                key,
                physical_key: None,
                pressed,
                repeat: false,
                modifiers: Modifiers::NONE,
            };
            input.events.extend(key.map(event));
        }
    }
}
