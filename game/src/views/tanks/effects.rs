//! Turns events into sound, explosions, marks on the ground and rising words.

use std::collections::{BTreeMap, VecDeque};

use barchan_shared::{
    games::tanks::{Event, PIECE, Prize, Square},
    sim::Tick,
};
use egui::{Color32, Vec2, vec2};

use super::{
    Stage, place,
    poses::{Pose, turns_of},
};
use crate::{draw::MapPos, t, text, ui::theme};

/// Longer than any burst or word lasts.
const LIFE_SECONDS: f32 = 2.0;
pub const TREAD_SECONDS: f32 = 5.0;
const TREAD_SPACING_CELLS: f32 = 1.0;
const MOST_SCARS: usize = 600;
const SHAKE_SECONDS: f32 = 0.4;
/// A foreseen shot that the match has not confirmed within this time never will be.
const SHOT_PATIENCE_SECONDS: f32 = 0.6;

/// A sprite that is left at a place, or plays there once.
pub struct Mark {
    pub sprite: &'static str,
    pub at: MapPos,
    pub scale: f32,
    pub turns: f32,
    pub since: f32,
}

pub struct Words {
    pub text: String,
    pub colour: Color32,
    pub at: MapPos,
    pub since: f32,
}

/// What is remembered of one tank.
#[derive(Default)]
struct Trace {
    tread_cells: f32,
    hit_at: Option<f32>,
    /// When each shot that is still unconfirmed was shown.
    early_shots: VecDeque<f32>,
    has_new_shot: bool,
}

#[derive(Default)]
pub struct Effects {
    pub bursts: Vec<Mark>,
    /// Rubble and craters, which stay.
    pub scars: VecDeque<Mark>,
    pub treads: VecDeque<Mark>,
    pub words: Vec<Words>,
    pub went_at: Option<f32>,
    traces: BTreeMap<u32, Trace>,
    /// When the camera was last knocked, and by how many cells.
    shake: (f32, f32),
    ear: MapPos,
}

impl Effects {
    pub const fn listen_at(&mut self, ear: MapPos) {
        self.ear = ear;
    }

    pub fn hit_at(&self, tank: u32) -> Option<f32> {
        self.traces.get(&tank)?.hit_at
    }

    pub fn shake_cells(&self, stage: &Stage<'_>) -> Vec2 {
        let (age, cells) = (stage.seconds() - self.shake.0, self.shake.1);
        let strength =
            if stage.kit.options.now.explosions { (1.0 - age / SHAKE_SECONDS).clamp(0.0, 1.0) } else { 0.0 };
        vec2((age * 90.0).sin(), (age * 70.0).sin()) * cells * strength
    }

    pub fn observe(&mut self, stage: &mut Stage<'_>) {
        let now = stage.seconds();
        self.bursts.retain(|it| now < it.since + LIFE_SECONDS);
        self.words.retain(|it| now < it.since + LIFE_SECONDS);
        self.treads.retain(|it| now < it.since + TREAD_SECONDS);
        self.scars.drain(..self.scars.len().saturating_sub(MOST_SCARS));
        self.traces.retain(|&id, _| stage.state().tanks.iter().any(|tank| tank.id == id));
        if stage.client.runner().tick() == Tick(1) {
            stage.kit.audio.play("level_start");
        }
        for event in stage.events() {
            if let Some((sound, at)) = self.take(event, stage) {
                stage.kit.audio.play_at(&sound, at - self.ear);
            }
        }
    }

    /// Shows the shots and tread marks of the tanks as they are on this frame. An own shot flashes as soon as it
    /// is foreseen, and not again when it is confirmed.
    pub fn follow(&mut self, stage: &mut Stage<'_>, poses: &[Pose]) {
        let now = stage.seconds();
        for Pose { tank, at, driven_cells, foreseen_shots, .. } in poses {
            let (trace, size, turns) =
                (self.traces.entry(tank.id).or_default(), f32::from(tank.size), turns_of(tank.heading));
            let unconfirmed = foreseen_shots.unwrap_or(0) as usize;
            trace.early_shots.pop_front_if(|shown| unconfirmed == 0 && now > *shown + SHOT_PATIENCE_SECONDS);
            let is_early = unconfirmed > trace.early_shots.len();
            trace.early_shots.extend(is_early.then_some(now));
            if std::mem::take(&mut trace.has_new_shot) || is_early {
                let muzzle = *at + Vec2::angled((turns - 0.25) * std::f32::consts::TAU) * size / 2.0;
                self.bursts.push(Mark {
                    sprite: "effects/muzzle",
                    at: muzzle,
                    scale: 1.3 * size,
                    turns,
                    since: now,
                });
                stage
                    .kit
                    .audio
                    .play_at(if tank.seat.is_some() { "player_fire" } else { "enemy_fire" }, *at - self.ear);
            }
            if let Some(stride) =
                tank.stride.filter(|_| *driven_cells >= trace.tread_cells + TREAD_SPACING_CELLS)
            {
                trace.tread_cells = driven_cells - driven_cells % TREAD_SPACING_CELLS;
                let turns = turns_of(stride.way);
                self.treads.push_back(Mark {
                    sprite: "effects/tracks",
                    at: *at,
                    scale: 1.15 * size,
                    turns,
                    since: now,
                });
            }
        }
    }

    /// Gives the event's sound and its place. Those of victory and defeat come with the result screen.
    fn take(&mut self, event: &Event, stage: &Stage<'_>) -> Option<(String, MapPos)> {
        let since = stage.seconds();
        let mark = |sprite, at, scale| Mark { sprite, at, scale, turns: 0.0, since };
        let (sound, at, bursts): (&str, MapPos, &[(&str, f32)]) = match *event {
            Event::Go => {
                self.went_at = Some(since);
                ("confirm", self.ear, &[])
            }
            Event::Fired { tank, .. } => {
                let trace = self.traces.entry(tank).or_default();
                trace.has_new_shot |= trace.early_shots.pop_front().is_none();
                return None;
            }
            Event::BrickBroke { piece } => {
                let at = place(Square::at(piece, PIECE).centre);
                self.scars.push_back(mark("tanks/rubble", at, 1.0));
                ("hit_brick", at, &[("effects/dust", 3.5), ("effects/blast_small", 2.2)])
            }
            Event::Stopped { at, is_at_edge: true } => {
                self.bursts.push(mark("effects/hit", place(at), 4.0));
                return None;
            }
            Event::Stopped { at, .. } => {
                ("hit_metal", place(at), &[("effects/sparks", 3.0), ("effects/hit", 4.0)])
            }
            Event::Cancelled { at } => {
                ("shells_cancel", place(at), &[("effects/sparks", 3.5), ("effects/flak", 2.5)])
            }
            Event::Deflected { at } => ("shield_hit", place(at), &[("effects/sparks", 3.0)]),
            Event::Hit { tank, seat, at } => {
                self.traces.entry(tank).or_default().hit_at = Some(since);
                self.shake = if stage.is_own(seat) { (since, 0.2) } else { self.shake };
                ("tank_hit", place(at), &[("effects/blast_small", 2.6), ("effects/sparks", 3.0)])
            }
            Event::Destroyed { model, seat, at, by, points } => {
                let (at, size) = (place(at), stage.game().rules()[model].size);
                self.scars.push_back(mark("effects/crater", at, f32::from(size) * 1.1));
                self.shake = if stage.is_own(seat) { (since, 0.5) } else { self.shake };
                if points > 0 {
                    let (text, colour) =
                        (t!("tanks-points", points = points), stage.colour_or(by, theme::TEXT));
                    self.words.push(Words {
                        text,
                        colour: colour.lerp_to_gamma(Color32::WHITE, 0.5),
                        at,
                        since,
                    });
                }
                if seat.is_none() && size < 4 {
                    ("explosion_small", at, &[("effects/blast_medium", 3.6)])
                } else {
                    ("explosion_large", at, &[("effects/shockwave", 2.5), ("effects/blast_large", 3.2)])
                }
            }
            Event::BaseFell { at } => {
                self.shake = (since, 0.8);
                ("base_destroyed", place(at), &[("effects/shockwave", 5.0), ("effects/blast_huge", 3.0)])
            }
            Event::Arriving { at } => ("enemy_arrives", place(at), &[]),
            Event::Arrived { seat: None, .. } | Event::Ended(_) => return None,
            Event::Arrived { at, .. } => ("pickup_shield", place(at), &[("tanks/arrival", 1.0)]),
            Event::Offered { at, .. } => ("pickup_appears", place(at), &[("tanks/arrival", 0.8)]),
            Event::Expired { at } => ("back", place(at), &[("effects/dust", 3.0)]),
            Event::Thawed => ("deny", self.ear, &[]),
            Event::PickedUp { prize, at, .. } => {
                let (text, at) = (text::name_of("prize", prize.name()), place(at));
                self.words.push(Words { text, colour: prize_colour(prize), at, since });
                self.bursts.push(mark(
                    "effects/shockwave",
                    at,
                    if prize == Prize::Bomb { 12.0 } else { 2.0 },
                ));
                return Some((format!("pickup_{}", prize.name()), at));
            }
        };
        self.bursts.extend(bursts.iter().map(|&(sprite, scale)| mark(sprite, at, scale)));
        Some((sound.to_owned(), at))
    }
}

pub const fn prize_colour(prize: Prize) -> Color32 {
    match prize {
        Prize::Speed => theme::WARNING,
        Prize::Freeze => Color32::from_rgb(150, 220, 255),
        Prize::Reload => theme::SPICE,
        Prize::Health => theme::GOOD,
        Prize::Bomb => theme::BAD,
        Prize::Shield => Color32::from_rgb(196, 150, 255),
    }
}
