//! One frame of the field, layer by layer.

use barchan_shared::{
    games::tanks::{FINE, PickUp, Shell, Terrain},
    math::Cell,
    sim::Ticks,
};
use egui::{Color32, Painter, Rect, StrokeKind, Vec2, vec2};

use super::{
    Stage,
    effects::{Effects, Mark},
    pictures, place,
    poses::Pose,
    seconds, shapes,
};
use crate::{
    draw::{Batch, Camera, MapPos},
    ui::theme,
};

/// What is about to run out blinks for this long.
const WARNING_SECONDS: f32 = 2.5;
const BLINKS_PER_SECOND: f32 = 4.0;

#[derive(Clone, Copy)]
pub enum Layer {
    Ground,
    Brick,
    /// With the bases and pick-ups among them.
    Tanks,
    River,
    Shells,
    Metal,
    Explosions,
    Grass,
}

const ORDER: [Layer; 8] = {
    use Layer::*;
    [Ground, Brick, Tanks, River, Shells, Metal, Explosions, Grass]
};

pub struct Scene<'a> {
    pub stage: &'a Stage<'a>,
    pub camera: Camera,
    pub poses: &'a [Pose],
    pub effects: &'a Effects,
    pub now: f32,
}

impl Scene<'_> {
    pub fn draw(&self, painter: &Painter) {
        let field = self.camera.rect_of(self.stage.map.size().rect());
        painter.rect_stroke(field, 0, egui::Stroke::new(2.0, theme::BRASS), StrokeKind::Outside);
        let painter = &painter.with_clip_rect(field);
        for layer in ORDER {
            if self.stage.kit.options.now.plain_shapes {
                shapes::draw(layer, self, painter);
            } else {
                pictures::draw(layer, self, &mut Batch::new(painter, &self.stage.art.atlas));
            }
            if matches!(layer, Layer::Tanks) {
                self.health_bars(painter);
            }
        }
    }

    /// The cells of the field that are in view, or near enough to reach into it, and whose terrain `is_wanted`.
    pub fn cells(&self, is_wanted: impl Fn(Terrain) -> bool + Clone) -> impl Iterator<Item = Cell> + Clone {
        let field = &self.stage.state().field;
        let cells = self.camera.cells().grown(3).intersection(field.size().rect()).cells();
        cells.filter(move |&cell| is_wanted(field.at(cell)))
    }

    /// Each shell and where it is on this frame. The end of the match leaves none hanging in the air.
    pub fn shells(&self) -> impl Iterator<Item = (&Shell, MapPos)> {
        let (state, pace) = (self.stage.state(), self.stage.game().rules().shell.speed.0);
        let behind = (pace as f32 * (1.0 - self.stage.progress)) as i32;
        let flying = state.shells.iter().filter(|_| state.outcome.is_none());
        flying.map(move |shell| (shell, place(shell.at.moved(shell.heading, -behind))))
    }

    /// Each burst and its age. With explosions switched off, flashes and sparks remain.
    pub fn bursts(&self) -> impl Iterator<Item = (&Mark, f32)> {
        let is_shown = |mark: &&Mark| {
            self.stage.kit.options.now.explosions
                || !(mark.sprite.contains("blast") || mark.sprite.contains("shockwave"))
        };
        self.effects.bursts.iter().filter(is_shown).map(|mark| (mark, (self.now - mark.since).max(0.0)))
    }

    /// How strongly something with this much time left shows.
    pub fn opacity(&self, left: Ticks) -> f32 {
        let is_dimmed = seconds(left) < WARNING_SECONDS && (self.now * BLINKS_PER_SECOND).fract() < 0.4;
        if is_dimmed { 0.3 } else { 1.0 }
    }

    pub fn pickups(&self) -> impl Iterator<Item = (&PickUp, MapPos, f32)> {
        self.stage.state().pickups.iter().map(|it| (it, place(it.square().centre), self.opacity(it.left)))
    }

    /// Over each tank that is damaged.
    fn health_bars(&self, painter: &Painter) {
        for Pose { tank, at, .. } in self.poses {
            let share = tank.health as f32 / self.stage.game().rules()[tank.model].health as f32;
            if share < 1.0 {
                let half = tank.square().half as f32 / FINE as f32;
                let size = vec2(1.7 * half, 0.26) * self.camera.zoom;
                let bar = Rect::from_center_size(self.camera.to_screen(*at + Vec2::UP * (half - 0.1)), size);
                painter.rect_filled(bar.expand(1.0), 1, Color32::from_black_alpha(200));
                painter.rect_filled(bar.with_max_x(bar.left() + size.x * share), 0, health_colour(share));
            }
        }
    }
}

pub fn health_colour(share: f32) -> Color32 {
    match share {
        ..0.34 => theme::BAD,
        ..0.67 => theme::WARNING,
        _ => theme::GOOD,
    }
}
