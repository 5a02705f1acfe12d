//! Where each tank is shown: between two ticks, and for this window's own ahead of the match.

use std::collections::BTreeMap;

use barchan_shared::{
    games::tanks::{Foreseen, Tank},
    math::Heading,
};
use egui::Vec2;

use super::{Stage, place};
use crate::draw::MapPos;

/// How soon a wrong forecast is all but made good.
const MENDING_SECONDS: f32 = 0.08;
const TURNS_PER_SECOND: f32 = 4.0;

/// A tank on one frame.
pub struct Pose {
    /// For one of this window's, as it is about to be.
    pub tank: Tank,
    pub at: MapPos,
    /// Clockwise from north.
    pub turns: f32,
    /// How far it has driven in all, which rolls its treads.
    pub driven_cells: f32,
    /// The shots of its own that the match has yet to confirm, if it is this window's.
    pub foreseen_shots: Option<u32>,
}

struct Track {
    /// After the last two ticks.
    confirmed: [MapPos; 2],
    /// Where the last forecast ended, if there was one.
    foreseen: Option<MapPos>,
    /// From the forecast to what is shown.
    error: Vec2,
    shown: MapPos,
    turns: f32,
    driven_cells: f32,
}

pub fn turns_of(heading: Heading) -> f32 {
    f32::from(heading.degrees()) / 360.0
}

fn middle(tank: &Tank) -> MapPos {
    place(tank.square().centre)
}

fn foresee(stage: &Stage<'_>, tank: &Tank) -> Option<Foreseen> {
    let ticks = Some(stage.forecast(tank.seat?)).filter(|ticks| !ticks.is_empty())?;
    stage.game().foresee(tank.seat?, &ticks)
}

impl Track {
    fn new(tank: &Tank) -> Self {
        let (at, turns) = (middle(tank), turns_of(tank.heading));
        Self { confirmed: [at; 2], foreseen: None, error: Vec2::ZERO, shown: at, turns, driven_cells: 0.0 }
    }

    /// The ends of the tick that is on the screen.
    fn span(&self, foreseen: Option<&Foreseen>) -> [MapPos; 2] {
        foreseen.map_or(self.confirmed, |it| [middle(&it.before), middle(&it.after)])
    }
}

pub struct Poses(BTreeMap<u32, Track>);

impl Poses {
    pub fn new(stage: &Stage<'_>) -> Self {
        Self(stage.state().tanks.iter().map(|tank| (tank.id, Track::new(tank))).collect())
    }

    pub fn observe(&mut self, stage: &Stage<'_>) {
        let follow = |tank: &Tank| {
            let mut track = self.0.remove(&tank.id).unwrap_or_else(|| Track::new(tank));
            track.confirmed = [track.confirmed[1], middle(tank)];
            if let Some(expected) = track.foreseen {
                let foreseen = foresee(stage, tank);
                let [from, to] = track.span(foreseen.as_ref());
                (track.error, track.foreseen) = (track.error + (expected - from), foreseen.map(|_| to));
            }
            (tank.id, track)
        };
        self.0 = stage.state().tanks.iter().map(follow).collect();
    }

    pub fn advance(&mut self, stage: &Stage<'_>, frame_seconds: f32) -> Vec<Pose> {
        let pose = |tank: &Tank| {
            let (track, foreseen) =
                (self.0.entry(tank.id).or_insert_with(|| Track::new(tank)), foresee(stage, tank));
            let [from, to] = track.span(foreseen.as_ref());
            track.foreseen = foreseen.as_ref().map(|_| to);
            track.error *= (-frame_seconds / MENDING_SECONDS).exp();
            let at = from + (to - from) * stage.progress + track.error;
            track.driven_cells += (at - std::mem::replace(&mut track.shown, at)).length();

            let foreseen_shots = foreseen.as_ref().map(|it| it.shots);
            let tank = foreseen.map_or_else(|| tank.clone(), |it| it.after);
            let (left, most) = (
                (turns_of(tank.heading) - track.turns + 0.5).rem_euclid(1.0) - 0.5,
                TURNS_PER_SECOND * frame_seconds,
            );
            track.turns =
                if left.abs() <= most { turns_of(tank.heading) } else { track.turns + most.copysign(left) };
            Pose { tank, at, turns: track.turns, driven_cells: track.driven_cells, foreseen_shots }
        };
        stage.state().tanks.iter().map(pose).collect()
    }
}
