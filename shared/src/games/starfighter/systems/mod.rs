//! One tick: the level, walls, enemies, enemy shots, own shots, items and ships, in that order.

mod combat;
mod enemies;
mod entering;
mod gunnery;
mod motion;
mod script;
mod ships;
mod shots;

pub use self::{entering::CLEAR_CELLS, script::SKIPPABLE_AFTER_TICKS};
use super::{Event, Level, Phase, Rules, State, Track};

/// Past this many in a tick, the events that come with each shot are left out.
const MOST_SHOT_EVENTS: usize = 256;
/// Those, and the most that all the other objects and steps can give.
const MOST_EVENTS: usize = 8192;

/// A match, borrowed for a tick.
pub(super) struct World<'a> {
    pub rules: &'a Rules,
    pub level: &'a Level,
    /// One for each of the level's paths.
    pub tracks: &'a [Track],
    pub state: &'a mut State,
    pub events: &'a mut Vec<Event>,
    /// Whether ships cannot be lost, as in a preview.
    pub is_harmless: bool,
}

/// Adds to a pool, unless it is full.
fn admit<T>(pool: &mut Vec<T>, size: usize, thing: T) -> bool {
    let has_room = pool.len() < size;
    pool.extend(has_room.then_some(thing));
    has_room
}

impl World<'_> {
    pub fn step(&mut self) {
        self.events.reserve(MOST_EVENTS.saturating_sub(self.events.len()));
        match self.state.phase {
            Phase::Won | Phase::Lost => {}
            Phase::Scene { step, age } => self.play_scene(step, age),
            Phase::Flying | Phase::Leaving { .. } => {
                self.step_level();
                self.step_walls();
                self.step_enemies();
                self.step_shots();
                self.step_items();
                self.step_ships();
                self.state.enemies.retain(|enemy| enemy.health > 0);
            }
        }
    }

    fn note_shot(&mut self, event: Event) {
        admit(self.events, MOST_SHOT_EVENTS, event);
    }
}
