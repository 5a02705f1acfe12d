//! Turns events into sound, sparkles, crashes and rising points.

use barchan_shared::{games::snake::Event, math::Cell};
use egui::{Painter, Vec2, vec2};

use super::{Stage, field::TARGET_SCALE, messages};
use crate::{
    draw::{Batch, Camera, Ink, MapPos},
    t,
    ui::theme,
};

const LIFE_SECONDS: f32 = 1.2;
/// How far into its step a head reaches the target that it eats.
const BITE_SHARE: f32 = 0.5;
const BURST_SCALE: f32 = 1.8;
const SHAKE_SECONDS: f32 = 0.3;
const SHAKE_CELLS: f32 = 0.2;

enum Kind {
    /// The points are shown only to those who earned them.
    Meal {
        points: Option<i64>,
    },
    Crash {
        is_own: bool,
    },
}

struct Effect {
    kind: Kind,
    at: MapPos,
    starts_at: f32,
}

#[derive(Default)]
pub struct Effects {
    live: Vec<Effect>,
    went_at: Option<f32>,
}

impl Effects {
    /// When the last countdown ended, unless another has begun.
    pub const fn went_at(&self) -> Option<f32> {
        self.went_at
    }

    pub fn observe(&mut self, stage: &mut Stage<'_>) {
        for event in stage.events() {
            if let Some(sound) = self.take(event, stage) {
                stage.kit.audio.play(sound);
            }
        }
    }

    /// Gives the event's sound. Those of victory and defeat come with the result screen.
    fn take(&mut self, event: &Event, stage: &Stage<'_>) -> Option<&'static str> {
        let (now, middle) = (stage.seconds(), |cell: Cell| MapPos::from(cell.centre()));
        self.live.retain(|effect| now < effect.starts_at + LIFE_SECONDS);
        match *event {
            Event::Began { .. } => {
                self.went_at = None;
                None
            }
            Event::Count(_) => Some("count"),
            Event::Closed { .. } => Some("close"),
            Event::Surrendered { .. } => Some("seat_out"),
            Event::Go => {
                self.went_at = Some(now);
                Some("go")
            }
            Event::Ate { seat, at, points } => {
                let kind = Kind::Meal { points: stage.is_own(seat).then_some(points) };
                self.live.push(Effect {
                    kind,
                    at: middle(at),
                    starts_at: now + stage.step_seconds() * BITE_SHARE,
                });
                Some("eat")
            }
            Event::Crashed { seat, at, .. } => {
                let head = middle(stage.state().snake(seat)?.head());
                let kind = Kind::Crash { is_own: stage.is_own(seat) };
                self.live.push(Effect { kind, at: head + (middle(at) - head) / 2.0, starts_at: now });
                Some("crash")
            }
            Event::Cleared { .. } => Some("level"),
            Event::Turned { .. } | Event::Ended(_) => None,
        }
    }

    /// How far a crash of one's own has knocked the camera.
    pub fn shake_cells(&self, now: f32) -> Vec2 {
        let crash = self.live.iter().rfind(|effect| matches!(effect.kind, Kind::Crash { is_own: true }));
        crash.map_or(Vec2::ZERO, |crash| {
            let age = now - crash.starts_at;
            vec2((age * 90.0).sin(), (age * 70.0).sin()) * SHAKE_CELLS * (1.0 - age / SHAKE_SECONDS).max(0.0)
        })
    }

    /// The model drops a target as the step towards it begins; this shows it until the head is there.
    pub fn draw_meals(&self, batch: &mut Batch<'_>, stage: &Stage<'_>, camera: &Camera, now: f32) {
        let target = stage.art.atlas.clip(stage.art.atlas.sprite("snake/target"), "idle").cel(0, now);
        for meal in self.live.iter().filter(|it| matches!(it.kind, Kind::Meal { .. }) && now < it.starts_at) {
            batch.cel(target, camera.to_screen(meal.at), camera.zoom * TARGET_SCALE, Ink::PLAIN);
        }
    }

    pub fn draw(&self, painter: &Painter, stage: &Stage<'_>, camera: &Camera, now: f32) {
        let atlas = &stage.art.atlas;
        for effect in self.live.iter().filter(|effect| now >= effect.starts_at) {
            let (age, at) = (now - effect.starts_at, camera.to_screen(effect.at));
            let sprite = match effect.kind {
                Kind::Meal { .. } => "snake/sparkle",
                Kind::Crash { .. } => "snake/crash",
            };
            let burst = atlas.clip(atlas.sprite(sprite), "idle");
            if age < burst.seconds() {
                Batch::new(painter, atlas).cel(burst.cel(0, age), at, camera.zoom * BURST_SCALE, Ink::PLAIN);
            }
            if let Kind::Meal { points: Some(points) } = effect.kind {
                let mut fading = painter.clone();
                fading.multiply_opacity((2.0 * (1.0 - age / LIFE_SECONDS)).clamp(0.0, 1.0));
                let risen = at - vec2(0.0, camera.zoom * (0.8 + age));
                messages::outlined(
                    &fading,
                    risen,
                    &t!("snake-points", points = points),
                    20.0,
                    theme::WARNING,
                );
            }
        }
    }
}
