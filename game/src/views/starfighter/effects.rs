//! Turns events into explosions, floating words, flashes and sound.

use std::f32::consts::TAU;

use barchan_shared::{
    content::map::mission::Deed,
    games::starfighter::{EnemyKind, Event, Gift, ItemKind, VIEW},
    math::Offset,
};
use egui::{Align2, Color32, Painter, Vec2, vec2};

use super::{
    Stage,
    lettering::Lettering,
    scene::{Scene, cells, noise},
};
use crate::{
    draw::{Batch, Ink, SpriteId},
    t, text,
    ui::theme,
};

const MOST_BURSTS: usize = 400;
const WORD_SECONDS: f32 = 1.0;
const WAVE_SECONDS: f32 = 0.7;
const FADE_SECONDS: f32 = 0.6;
const SHAKE_SECONDS: f32 = 0.5;
/// Smaller prizes show only in the score.
const LEAST_POINTS_SHOWN: u32 = 500;
/// Smoke is left behind at this many cells a second.
const SLIPSTREAM: Vec2 = vec2(-1.5, 0.0);

struct Burst {
    sprite: SpriteId,
    at: Vec2,
    size: f32,
    /// It may lie in the future.
    began: f32,
    ink: Ink,
}

struct Word {
    text: String,
    at: Vec2,
    colour: Color32,
    began: f32,
}

/// A ring that grows to `reach` cells.
struct Wave {
    at: Vec2,
    reach: f32,
    colour: Color32,
    began: f32,
}

#[derive(Default)]
pub struct Effects {
    bursts: Vec<Burst>,
    words: Vec<Word>,
    waves: Vec<Wave>,
    /// When the view was last covered by a colour that has been fading since.
    veil: Option<(f32, Color32)>,
    /// When it was last shaken, and by how many cells.
    shake: (f32, f32),
    /// The time of the tick that is being observed.
    now: f32,
    count: u32,
}

impl Effects {
    pub fn observe(&mut self, stage: &mut Stage<'_>) {
        self.now = stage.seconds();
        let rules = stage.game().rules();
        for &event in stage.events() {
            match event {
                Event::Fired { weapon, at, .. } => play(stage, &rules[weapon].sound, at),
                Event::EnemyFired { shot, at } => {
                    rules[shot].sound.iter().for_each(|sound| play(stage, sound, at))
                }
                Event::Hit { at } => {
                    self.burst(stage, "hit", cells(at), 1.3, 0.0);
                    play(stage, "hit", at);
                }
                Event::Deflected { at } => self.ring(at, 0.9, Color32::from_rgb(150, 190, 255)),
                Event::Absorbed { at } => {
                    self.ring(at, 1.2, theme::WARNING);
                    play(stage, "shield_hit", at);
                }
                Event::Destroyed { kind, at, points } => self.destroy(stage, kind, at, points),
                Event::Enraged { at } => {
                    self.ring(at, 14.0, theme::BAD);
                    play(stage, "enemy_heavy", at);
                }
                Event::Collected { seat, item, at } => {
                    self.ring(at, 3.0, stage.colour(seat));
                    self.say(item_words(stage, item), cells(at), theme::GOOD);
                    play(stage, &rules[item].sound, at);
                }
                Event::Bombed { at, .. } => {
                    [70.0, 44.0, 22.0].into_iter().for_each(|reach| self.ring(at, reach, Color32::WHITE));
                    (self.veil, self.shake) =
                        (Some((self.now, Color32::from_white_alpha(110))), (self.now, 0.25));
                    play(stage, "bomb", at);
                }
                Event::ShieldDown { .. } => stage.kit.audio.play("shield_hit"),
                Event::Lost { seat, at } => {
                    self.burst(stage, "blast_large", cells(at), 1.2, 0.0);
                    self.burst(stage, "sparks", cells(at), 2.5, 0.0);
                    self.ring(at, 9.0, stage.colour(seat));
                    self.shake = (self.now, 0.35);
                    play(stage, "ship_lost", at);
                }
                Event::Returned { seat } => {
                    let ship = stage.state().ship(seat);
                    ship.into_iter().for_each(|ship| self.ring(ship.at, 6.0, stage.colour(seat)));
                    stage.kit.audio.play("shield_up");
                }
                Event::Rewound => {
                    *self = Self { veil: Some((self.now, Color32::BLACK)), now: self.now, ..Self::default() }
                }
                Event::Step(step) => self.follow_script(stage, step),
                Event::Cleared => stage.kit.audio.play("level_clear"),
            }
        }
    }

    fn follow_script(&mut self, stage: &mut Stage<'_>, step: u16) {
        match stage.deed(step) {
            Deed::Sound(event) => stage.kit.audio.play(event),
            Deed::StopSound(event) => stage.kit.audio.stop(event),
            Deed::Warning => stage.kit.audio.play("boss_warning"),
            Deed::Backdrop(_) => self.veil = Some((self.now, Color32::BLACK)),
            Deed::Checkpoint => {
                self.say(t!("starfighter-checkpoint"), vec2(VIEW.width as f32 / 2.0, 3.2), theme::GOOD);
                stage.kit.audio.play("checkpoint");
            }
            _ => {}
        }
    }

    /// Brings the view up from black.
    pub const fn fade_in(&mut self, now: f32) {
        self.veil = Some((now, Color32::BLACK));
    }

    fn destroy(&mut self, stage: &mut Stage<'_>, kind: EnemyKind, at: Offset, points: u32) {
        let rules = &stage.game().rules()[kind];
        let (place, extent) = (cells(at), cells(rules.outline.bounds().max - rules.outline.bounds().min));
        self.burst(stage, &rules.death_effect, place, 1.5, 0.0);
        self.burst(stage, "sparks", place, 1.0 + extent.min_elem() / 2.0, 0.0);
        play(stage, &rules.death_sound, at);
        if points >= LEAST_POINTS_SHOWN {
            self.say(points.to_string(), place, theme::WARNING);
        }
        // A large wreck goes up piece by piece.
        let pieces = (extent.x * extent.y / 1.5).min(24.0) as u32;
        for piece in 1..pieces {
            let spot =
                vec2(noise(self.count + 2 * piece), noise(self.count + 2 * piece + 1)) - Vec2::splat(0.5);
            self.burst(stage, "blast_medium", place + spot * extent, 1.7, piece as f32 * 0.07);
        }
        if rules.is_boss {
            [60.0, 30.0].into_iter().for_each(|reach| self.ring(at, reach, theme::WARNING));
            (self.veil, self.shake) = (Some((self.now, Color32::from_white_alpha(170))), (self.now, 0.6));
        }
    }

    fn burst(&mut self, stage: &Stage<'_>, effect: &str, at: Vec2, size: f32, delay: f32) {
        self.count += 1;
        let (sprite, ink) =
            (stage.art.atlas.sprite(&format!("effects/{effect}")), Ink::PLAIN.turned(noise(self.count)));
        if self.bursts.len() < MOST_BURSTS {
            self.bursts.push(Burst { sprite, at, size, began: self.now + delay, ink });
        }
    }

    fn ring(&mut self, at: Offset, reach: f32, colour: Color32) {
        if self.waves.len() < MOST_BURSTS {
            self.waves.push(Wave { at: cells(at), reach, colour, began: self.now });
        }
    }

    fn say(&mut self, text: String, at: Vec2, colour: Color32) {
        self.words.push(Word { text, at, colour, began: self.now });
    }

    pub fn shake_cells(&self, now: f32) -> Vec2 {
        let (age, size) = (now - self.shake.0, self.shake.1);
        vec2((age * 11.0 * TAU).sin(), (age * 14.0 * TAU).sin())
            * size
            * (1.0 - age / SHAKE_SECONDS).clamp(0.0, 1.0)
    }

    pub fn draw(&mut self, painter: &Painter, scene: &Scene<'_>) {
        let (now, zoom, atlas) = (scene.seconds, scene.camera.zoom, scene.atlas);
        let mut batch = Batch::new(painter, atlas);
        self.bursts.retain(|burst| {
            let (clip, age) = (atlas.clip(burst.sprite, "idle"), now - burst.began);
            if (0.0..clip.seconds()).contains(&age) {
                // Smoke thins early, so that it hides nothing for long.
                let ink = burst.ink.faded(2.0 - 2.0 * age / clip.seconds());
                batch.cel(
                    clip.cel(0, age),
                    scene.to_screen(burst.at + SLIPSTREAM * age),
                    zoom * burst.size,
                    ink,
                );
            }
            age < clip.seconds()
        });
        drop(batch);
        self.waves.retain(|wave| {
            let share =
                ((now - wave.began) / (WAVE_SECONDS * (0.3 + wave.reach / 20.0).min(1.0))).clamp(0.0, 1.0);
            let radius = wave.reach / 2.0 * (1.0 - (1.0 - share).powi(2));
            let stroke = (zoom * (0.05 + radius * 0.025), wave.colour.gamma_multiply(0.8 * (1.0 - share)));
            painter.circle_stroke(scene.to_screen(wave.at), radius * zoom, stroke);
            share < 1.0
        });
        self.words.retain(|word| {
            let share = ((now - word.began) / WORD_SECONDS).clamp(0.0, 1.0);
            let lettering = Lettering {
                size: zoom * 0.5,
                colour: word.colour.gamma_multiply((3.0 - 3.0 * share).min(1.0)),
            };
            let at = vec2(word.at.x.clamp(2.0, VIEW.width as f32 - 2.0), word.at.y - 0.6 - share * 0.9);
            lettering.paint(painter, scene.to_screen(at), Align2::CENTER_CENTER, &word.text);
            share < 1.0
        });
        if let Some((began, colour)) = self.veil {
            let left = (1.0 - (now - began) / FADE_SECONDS).clamp(0.0, 1.0);
            painter.rect_filled(painter.clip_rect(), 0, colour.gamma_multiply(left));
        }
    }
}

fn play(stage: &mut Stage<'_>, event: &str, at: Offset) {
    stage.kit.audio.play_at(event, vec2(cells(at).x - VIEW.width as f32 / 2.0, 0.0));
}

fn item_words(stage: &Stage<'_>, item: ItemKind) -> String {
    match &stage.game().rules()[item].gift {
        Gift::Weapon(weapon) => text::name_of("weapon", &weapon.name),
        _ => text::name_of("kind", &stage.game().rules()[item].name),
    }
}
