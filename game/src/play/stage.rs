//! What a game's view is, and what it is given to work with.

use std::sync::Arc;

use barchan_shared::{
    content::map::{Map, Seat},
    math::Cell,
    net::{Client, Pace},
    sim::{BotLevel, Ruleset, Setup},
};
use egui::{Color32, Key, Ui};

use super::{Fixture, Offer, marks::ShownMark, menus};
use crate::{
    Kit,
    audio::USUAL_PLAYLIST,
    draw::Art,
    keys::{Control, Pads, common},
    memory::ColourOption,
    t, text,
    ui::{theme, widgets},
    views::Entry,
};

/// A longer gap between frames is a jump in time, whose sounds are not made up for.
const LONGEST_FRAME_SECONDS: f32 = 0.5;

/// Shows one game, and turns input into its orders. It only reads the simulation.
pub trait View: Sized + 'static {
    type Game: Ruleset;

    /// The bots that a person can play against.
    const BOTS: &'static [BotLevel] = <Self::Game as Ruleset>::BOTS;

    /// The colours of the view that the player can change.
    const COLOUR_OPTIONS: &'static [ColourOption] = &[];
    /// Its keys, in the order in which the options and the manual list them.
    const CONTROLS: &[&[Control]];
    /// How many people can play at one window.
    const MOST_PEOPLE: usize;
    /// Whether seats can be allied.
    const HAS_TEAMS: bool;
    /// Whether the result shows how each seat's figures grew.
    const HAS_GRAPHS: bool = false;

    /// The seat whose final score goes among the high scores, if such a match earns one.
    fn scoring_seat(_: &Setup) -> Option<Seat> {
        None
    }

    fn new(stage: &mut Stage<'_, Self::Game>) -> Self;

    /// Called after each tick, to turn its events into effects and sound.
    fn observe(&mut self, stage: &mut Stage<'_, Self::Game>);

    /// Called when a replay or a rejoined match has jumped in time, so that no event leads here from what was shown.
    /// A view keeps its camera, and nothing that it derived from the match.
    fn jump(&mut self, stage: &mut Stage<'_, Self::Game>) {
        *self = Self::new(stage);
    }

    /// Fills `ui`. A view that uses Escape consumes it; otherwise the key opens the menu.
    fn show(&mut self, ui: &mut Ui, stage: &mut Stage<'_, Self::Game>);

    /// The playlist that suits what is going on.
    fn mood(&self) -> &'static str {
        USUAL_PLAYLIST
    }

    /// What the manual says of the game's kinds.
    fn entries(_: &<Self::Game as Ruleset>::Rules) -> Vec<Entry> {
        Vec::new()
    }

    /// What the set-up screen offers with a map that has no faults. Called off the window's thread.
    fn offer(_: Arc<<Self::Game as Ruleset>::Rules>, _: &Map) -> Offer {
        Offer::default()
    }
}

pub struct Stage<'a, R: Ruleset> {
    pub client: &'a Client<R>,
    /// The map as it was when the match began.
    pub map: &'a Map,
    pub art: &'a Arc<Art>,
    pub kit: &'a mut Kit,
    /// How much of the last tick has been shown, from 0 to 1.
    pub progress: f32,
    /// The real time since the match ended, in which its last effects play out.
    pub(super) overtime: f32,
    /// False while a menu covers the match.
    pub takes_input: bool,
    /// A replay takes no orders, so its view offers none, though it may look from a seat.
    pub is_replay: bool,
    pub(super) orders: Vec<(Seat, R::Order)>,
    pub(super) wants_menu: bool,
    pub(super) marks: &'a [ShownMark],
    /// The place that the player has just marked.
    pub(super) marked: Option<Cell>,
}

impl<'a, R: Ruleset> Stage<'a, R> {
    pub(crate) fn new(
        client: &'a Client<R>,
        art: &'a Arc<Art>,
        kit: &'a mut Kit,
        fixture: &'a Fixture,
    ) -> Self {
        Self {
            client,
            map: &fixture.map,
            art,
            kit,
            progress: 0.0,
            overtime: 0.0,
            takes_input: false,
            is_replay: false,
            orders: Vec::new(),
            wants_menu: false,
            marks: &[],
            marked: None,
        }
    }

    /// The seats that take orders from this window.
    pub fn commanded_seats(&self) -> &'a [Seat] {
        if self.is_replay { &[] } else { self.client.seats() }
    }

    pub fn game(&self) -> &'a R {
        self.client.runner().game()
    }

    pub fn events(&self) -> &'a [R::Event] {
        self.client.runner().events()
    }

    pub fn setup(&self) -> &'a Setup {
        self.client.setup()
    }

    /// The game time on the screen, which moves smoothly between ticks.
    pub fn seconds(&self) -> f32 {
        (self.client.runner().tick().0 as f32 - 1.0 + self.progress).max(0.0) / R::TICKS_PER_SECOND as f32
            + self.overtime
    }

    /// Shows a view, and plays the sound cues that its sprites have passed since the time that it last showed.
    pub(super) fn present<V: View<Game = R>>(&mut self, ui: &mut Ui, view: &mut V, shown_seconds: &mut f32) {
        let (atlas, now) = (&self.art.atlas, self.seconds());
        atlas.listen();
        if self.takes_input {
            Pads::claim(ui.ctx());
        }
        view.show(ui, self);
        for (event, offset) in
            atlas.cued_within((now - std::mem::replace(shown_seconds, now)).min(LONGEST_FRAME_SECONDS))
        {
            self.kit.audio.play_at(event, offset);
        }
    }

    pub fn colour(&self, seat: Seat) -> Color32 {
        theme::team(self.setup().seats[seat.index()].colour)
    }

    pub fn order(&mut self, seat: Seat, order: R::Order) {
        self.orders.push((seat, order));
    }

    /// Whether a key went down for the match to use.
    pub fn pressed(&self, control: Control) -> bool {
        self.takes_input && control.pressed(&self.kit.ctx)
    }

    /// Whether Escape went down for the match to use. It is then used up.
    pub fn escaped(&self) -> bool {
        self.takes_input && widgets::pressed(&self.kit.ctx, Key::Escape)
    }

    /// Follows the keys for pause and speed.
    pub(super) fn steer_pace(&self, pace: &mut Pace) {
        pace.is_paused ^= self.pressed(common::PAUSE);
        let faster = i32::from(self.pressed(common::FASTER)) - i32::from(self.pressed(common::SLOWER));
        pace.speed_percent = menus::next_speed(pace.speed_percent, faster);
    }

    /// The button that opens the menu, with the time and any change of speed beside it.
    pub fn menu_and_clock(&mut self, ui: &mut Ui) {
        self.wants_menu |=
            ui.button(t!("menu")).on_hover_text(t!("key-hint", key = t!("key-escape"))).clicked();
        ui.label(text::clock(self.client.runner().tick().0 / R::TICKS_PER_SECOND));
        let percent = self.client.pace().speed_percent;
        if percent != 100 {
            ui.colored_label(theme::WARNING, t!("speed-percent", percent = percent));
        }
    }
}
