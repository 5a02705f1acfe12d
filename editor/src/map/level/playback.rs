//! The scrubber's place in a level, and the real simulation there. All simulating is done in the background.

use std::sync::{Arc, Mutex, PoisonError};

use barchan::{task::Derived, text};
use barchan_headless::store::Content;
use barchan_shared::{
    content::map::Map,
    games::starfighter::{Phase, Pilot, Rehearsal, Rules, Starfighter, TICKS_PER_SECOND},
    math::CELL,
    sim::{Ruleset, Tick},
};
use egui::Context;

use crate::{history::Revision, map::Document};

/// Where the scrubber is, in the terms in which it was put there, so that it stays there through edits.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    /// In fixed-point units.
    Scroll(i32),
    Step {
        index: usize,
        column: u16,
    },
    Seconds(f32),
}

/// How far a level has come on one tick.
struct Progress {
    scroll: i32,
    step: usize,
    is_scene: bool,
}

/// A level that has been run to its end.
struct Run {
    rules: Arc<Rules>,
    rehearsal: Mutex<Rehearsal>,
    /// After each tick, from the first. It is never empty.
    progress: Vec<Progress>,
}

impl Run {
    fn of(map: &Map, content: &Content, pilot: Pilot) -> Result<Self, String> {
        let rules = content.rules::<Starfighter>().map_err(|fault| fault.to_string())?;
        let mut rehearsal =
            Rehearsal::new(Arc::clone(&rules), map, pilot).map_err(|fault| text::sentence(&fault.message))?;
        let mut progress = Vec::new();
        while rehearsal.step() || progress.is_empty() {
            let state = rehearsal.game().state();
            let scene = if let Phase::Scene { step, .. } = state.phase { Some(step) } else { None };
            let step = scene.unwrap_or(state.step).into();
            progress.push(Progress { scroll: state.scroll(), step, is_scene: scene.is_some() });
        }
        Ok(Self { rules, rehearsal: rehearsal.into(), progress })
    }

    fn index_of(&self, place: Place) -> usize {
        let (mut all, last) = (self.progress.iter(), self.progress.len() - 1);
        let index = match place {
            Place::Scroll(scroll) => all.position(|it| it.scroll >= scroll && !it.is_scene),
            Place::Step { index, column } => {
                all.position(|it| it.step >= index && it.scroll >= i32::from(column) * CELL)
            }
            Place::Seconds(seconds) => Some((seconds * TICKS_PER_SECOND as f32) as usize),
        };
        index.map_or(last, |index| index.min(last))
    }

    fn game_at(&self, index: usize) -> Starfighter {
        let mut rehearsal = self.rehearsal.lock().unwrap_or_else(PoisonError::into_inner);
        rehearsal.go_to(Tick(index as u32 + 1));
        Starfighter::resume(Arc::clone(&self.rules), rehearsal.game().state().clone())
    }
}

type Source = (Revision, Content, Pilot);

pub struct Playback {
    pub pilot: Pilot,
    pub is_playing: bool,
    /// Whether the strip has yet to bring the scrubber's place into view.
    pub is_sought: bool,
    place: Place,
    /// The place as a scroll, and as a time.
    scroll: i32,
    seconds: f32,
    total_seconds: f32,
    run: Derived<Source, Result<Arc<Run>, String>>,
    game: Derived<(Source, usize), Starfighter>,
}

impl Default for Playback {
    fn default() -> Self {
        let (is_playing, is_sought, scroll, seconds, total_seconds, run, game) = Default::default();
        let (pilot, place) = (Pilot::Ghost, Place::Scroll(0));
        Self { pilot, is_playing, is_sought, place, scroll, seconds, total_seconds, run, game }
    }
}

impl Playback {
    /// In cells.
    pub fn scroll(&self) -> f32 {
        self.scroll as f32 / CELL as f32
    }

    pub const fn column(&self) -> i32 {
        self.scroll / CELL
    }

    /// The time at the scrubber, and the level's length.
    pub const fn seconds(&self) -> (f32, f32) {
        (self.seconds, self.total_seconds)
    }

    /// The latest picture. It lags a moment behind the scrubber and the edits.
    pub fn game(&self) -> Option<&Starfighter> {
        self.game.latest().map(|(_, game)| game)
    }

    /// Why the level cannot run.
    pub fn fault(&self) -> Option<&String> {
        self.run.latest()?.1.as_ref().err()
    }

    pub const fn go_to(&mut self, place: Place) {
        self.place = place;
        match place {
            Place::Scroll(scroll) => self.scroll = scroll,
            Place::Step { column, .. } => self.scroll = column as i32 * CELL,
            Place::Seconds(seconds) => self.seconds = seconds,
        }
    }

    /// At the end, playing starts again.
    pub fn play_or_pause(&mut self) {
        self.is_playing ^= true;
        if self.is_playing && self.seconds >= self.total_seconds {
            self.go_to(Place::Seconds(0.0));
        }
    }

    /// Catches up with the clock, the map and the content.
    pub fn follow(&mut self, ctx: &Context, document: &Document, content: &Content) {
        let (source, map) =
            ((document.history.revision(), content.clone(), self.pilot), document.map().clone());
        self.run.get(ctx, &source, move |(_, content, pilot)| Run::of(&map, &content, pilot).map(Arc::new));
        let Some((source, Ok(run))) = self.run.latest() else { return };
        let seconds_at = |index: usize| index as f32 / TICKS_PER_SECOND as f32;
        let exact = |place| if let Place::Seconds(it) = place { it } else { seconds_at(run.index_of(place)) };
        self.total_seconds = seconds_at(run.progress.len());
        self.seconds = exact(self.place).min(self.total_seconds);
        if self.is_playing {
            self.seconds =
                (self.seconds + ctx.input(|input| input.stable_dt.min(0.1))).min(self.total_seconds);
            (self.place, self.is_sought) = (Place::Seconds(self.seconds), true);
            self.is_playing = self.seconds < self.total_seconds;
            ctx.request_repaint();
        }
        let (index, run) = (run.index_of(self.place), Arc::clone(run));
        let reached = run.progress[index].scroll;
        self.scroll = match self.place {
            Place::Scroll(scroll) => scroll.min(reached),
            Place::Step { column, .. } => reached.min(i32::from(column) * CELL),
            Place::Seconds(_) => reached,
        };
        self.game.get(ctx, &(source.clone(), index), move |(_, index)| run.game_at(index));
    }
}
