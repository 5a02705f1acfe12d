//! What the match's events leave to see and hear: threats, ripples and sounds.

use barchan_shared::{
    content::map::Seat,
    games::gomoku::{Event, Move, Occupant, Spot, State},
};

use super::Stage;

/// Longer than any ripple lasts.
const RIPPLE_SECONDS: f64 = 2.0;

/// A cell that would complete a seat's line.
struct Threat {
    seat: Seat,
    gap: Spot,
    /// It holds for as long as this many moves stand.
    moves: usize,
}

#[derive(Default)]
pub struct Marks {
    threats: Vec<Threat>,
    /// The latest moves, and when they were made.
    landings: Vec<(Move, f64)>,
}

impl Marks {
    pub fn observe(&mut self, stage: &mut Stage<'_>) {
        let (now, moves) = (stage.now(), stage.state().moves.len());
        self.landings.retain(|&(_, since)| now - since < RIPPLE_SECONDS);
        for &event in stage.events() {
            let sound = match event {
                Event::Placed(made) => {
                    self.landings.push((made, now));
                    "place"
                }
                Event::Threatened { seat, gap } => {
                    self.threats.push(Threat { seat, gap, moves });
                    "threat"
                }
                // The result has its own sound.
                Event::Achieved(_) if stage.state().outcome.is_none() => "threat",
                Event::TakenBack(_) => {
                    self.threats.retain(|threat| threat.moves <= moves);
                    "undo"
                }
                Event::Surrendered(_) => "seat_out",
                Event::Achieved(_) => continue,
            };
            stage.kit.audio.play(sound);
        }
    }

    /// The moves that would complete a line, as far as events have told of them.
    pub fn threats(&self, state: &State) -> impl Iterator<Item = Move> {
        let stands = |threat: &&Threat| {
            state.outcome.is_none()
                && state.board.at(threat.gap) == Occupant::Free
                && state.presence(threat.seat).is_playing()
                && !state.has_achieved(threat.seat)
        };
        self.threats.iter().filter(stands).map(|threat| Move { seat: threat.seat, spot: threat.gap })
    }

    /// The latest moves, each with its age in seconds.
    pub fn landings(&self, now: f64) -> impl Iterator<Item = (Move, f32)> {
        self.landings.iter().map(move |&(made, since)| (made, (now - since) as f32))
    }
}
