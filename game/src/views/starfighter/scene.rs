//! Draws a state of a match, under any camera. The game and the editor share it.

use std::f32::consts::TAU;

use barchan_shared::{
    content::map::{Seat, mission::Deed},
    games::starfighter::{
        Bearing, Body, Enemy, Phase, Ship, Shot, Starfighter, Status, TICKS_PER_SECOND, VIEW,
    },
    math::{CELL, Offset},
    sim::{Ruleset, TeamColour},
};
use egui::{Color32, Painter, Pos2, Rect, Vec2, vec2};

use crate::{
    draw::{Atlas, Batch, Camera, Cel, Clip, Ink, MapPos, SpriteId},
    ui::theme,
};

const SPACE: Color32 = Color32::from_rgb(6, 7, 18);
/// With no alpha, a premultiplied tint adds its light to what is there.
const FLASH: Ink = Ink::PLAIN.tinted(Color32::from_rgba_premultiplied(235, 225, 205, 0));
const GUARDED: Ink = Ink::PLAIN.tinted(Color32::from_rgb(176, 188, 224));
/// Dim, so that nobody takes it for a wall.
const SCENERY: Ink = Ink::PLAIN.tinted(Color32::from_rgb(178, 182, 200));
/// A backdrop's copies are this much larger than their spacing, which hides their soft edges.
const OVERLAP: f32 = 1.001;
const NOZZLE: Vec2 = vec2(-0.85, 0.0);
/// A shield blinks for this long before it fails.
const FAILING_TICKS: u16 = 60;
const STREAKS: u32 = 36;

pub fn cells(offset: Offset) -> Vec2 {
    vec2(offset.x as f32, offset.y as f32) / CELL as f32
}

/// A number from 0 to 1 that seems random, and is always the same.
pub fn noise(seed: u32) -> f32 {
    let mixed = seed.wrapping_mul(0x9e37_79b9);
    ((mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 8) as f32 / (1 << 24) as f32
}

fn turns(bearing: Bearing) -> f32 {
    f32::from(bearing.0) / Bearing::TURN as f32
}

fn reversed(mut cel: Cel) -> Cel {
    for quad in cel.body.iter_mut().chain(&mut cel.paint) {
        (quad.area.min.x, quad.area.max.x) = (-quad.area.min.x, -quad.area.max.x);
    }
    cel
}

/// How a ship is shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    /// In cells of the view.
    pub at: Vec2,
    /// In cells a tick.
    pub velocity: Vec2,
    pub colour: Color32,
}

/// A match at one instant.
pub struct Scene<'a> {
    pub game: &'a Starfighter,
    pub atlas: &'a Atlas,
    pub camera: &'a Camera,
    /// Where the view's top left corner is, in the camera's cells.
    pub corner: MapPos,
    /// How much of the last tick to show, from 0 to 1.
    pub progress: f32,
    /// The time for sprites' loops.
    pub seconds: f32,
}

impl<'a> Scene<'a> {
    /// At the end of the last tick, for a camera whose cells are the view's.
    pub const fn new(game: &'a Starfighter, atlas: &'a Atlas, camera: &'a Camera, seconds: f32) -> Self {
        Self { game, atlas, camera, corner: MapPos { x: 0.0, y: 0.0 }, progress: 1.0, seconds }
    }

    /// The same, for a camera whose cells are the map's.
    pub fn on_map(self) -> Self {
        Self { corner: MapPos { x: self.scrolled(2), y: 0.0 }, ..self }
    }

    /// Draws everything, with each ship where the simulation has it. The backdrop fills the view; other things
    /// may reach beyond it, unless the painter clips them.
    pub fn draw(&self, painter: &Painter) {
        self.draw_below_shots(painter, |ship| self.pose(ship));
        self.draw_enemy_shots(painter);
    }

    pub(super) fn draw_below_shots(&self, painter: &Painter, pose: impl Fn(&Ship) -> Pose) {
        let (state, rules) = (self.game.state(), self.game.rules());
        self.backdrop(&painter.with_clip_rect(self.view()));
        let batch = &mut Batch::new(painter, self.atlas);
        self.shots(batch, &state.own_shots);
        state.enemies.iter().for_each(|enemy| self.enemy(batch, enemy));
        let mut walls: Vec<_> = state.walls.iter().collect();
        walls.sort_by_key(|wall| wall.kind);
        for wall in walls {
            let cel = self.clip(&wall.body, &rules[wall.kind].name, "idle").cel(0, self.seconds);
            batch.cel(cel, self.place(&wall.body), self.camera.zoom, Ink::PLAIN);
        }
        for item in &state.items {
            let (at, beat) = (self.place(&item.body), (self.seconds * 1.2).fract());
            let halo = Ink::PLAIN.tinted(theme::WARNING).faded(0.7 * (1.0 - beat));
            batch.cel(self.atlas.ring, at, self.camera.zoom * (1.1 + 0.9 * beat), halo);
            let cel = self.clip(&item.body, &rules[item.kind].name, "idle").cel(0, self.seconds);
            batch.cel(cel, at, self.camera.zoom * 1.15, Ink::PLAIN);
        }
        let flying = state.ships.iter().filter(|ship| ship.status == Status::Flying);
        flying.for_each(|ship| self.ship(batch, ship, pose(ship)));
    }

    /// These go over everything, so that nothing hides what kills.
    pub(super) fn draw_enemy_shots(&self, painter: &Painter) {
        self.shots(&mut Batch::new(painter, self.atlas), &self.game.state().enemy_shots);
    }

    /// Where the view is on the screen.
    pub fn view(&self) -> Rect {
        Rect::from_min_max(
            self.to_screen(Vec2::ZERO),
            self.to_screen(vec2(VIEW.width as f32, VIEW.height as f32)),
        )
    }

    /// From cells of the view.
    pub fn to_screen(&self, cells: Vec2) -> Pos2 {
        self.camera.to_screen(self.corner + cells)
    }

    /// A ship as the simulation has it, in its seat's usual colour.
    pub fn pose(&self, ship: &Ship) -> Pose {
        let colour = |seat: Seat| theme::team(TeamColour::of(seat));
        Pose { at: self.between(ship.at, ship.moved), velocity: cells(ship.moved), colour: colour(ship.seat) }
    }

    fn between(&self, at: Offset, moved: Offset) -> Vec2 {
        cells(at) - cells(moved) * self.unshown()
    }

    /// The last move stays in the state while nothing moves.
    fn unshown(&self) -> f32 {
        let is_moving = matches!(self.game.state().phase, Phase::Flying | Phase::Leaving { .. });
        if is_moving { 1.0 - self.progress } else { 0.0 }
    }

    fn place(&self, body: &Body) -> Pos2 {
        self.to_screen(self.between(body.at, body.moved))
    }

    /// How many cells a layer has scrolled.
    fn scrolled(&self, layer: usize) -> f32 {
        let layer = self.game.state().layers[layer];
        (layer.offset as f32 - layer.moved as f32 * self.unshown()) / CELL as f32
    }

    fn sprite(&self, name: &str) -> SpriteId {
        self.atlas.sprite(&format!("{}/{name}", Starfighter::NAME))
    }

    fn deed(&self, step: Option<u16>) -> Option<&Deed> {
        step.map(|step| &self.game.state().level.script[usize::from(step)].does)
    }

    fn clip(&self, body: &Body, kind: &str, usual_loop: &str) -> Clip<'a> {
        match self.deed(body.look) {
            Some(Deed::Sprite { sprite, sprite_loop, .. }) => {
                self.atlas.clip(self.sprite(sprite), sprite_loop)
            }
            _ => self.atlas.clip(self.sprite(kind), usual_loop),
        }
    }

    fn backdrop(&self, painter: &Painter) {
        let batch = &mut Batch::new(painter, self.atlas);
        batch.rect(self.view(), SPACE);
        let tile = |batch: &mut Batch<'_>, layer: usize, suffix: &str, ink: Ink| {
            let Some(Deed::Backdrop(name)) = self.deed(self.game.state().backdrop) else { return };
            let sprite = self.sprite(&format!("{name}_{suffix}"));
            let cel = self.atlas.clip(sprite, "idle").cel(0, self.seconds);
            let width = self.atlas.frame_cells(sprite).x.max(1.0);
            let first = width / 2.0 - self.scrolled(layer).rem_euclid(width);
            for index in 0..=(VIEW.width as f32 / width).ceil() as u8 {
                let at = vec2(first + f32::from(index) * width, VIEW.height as f32 / 2.0);
                batch.cel(cel, self.to_screen(at), self.camera.zoom * OVERLAP, ink);
            }
        };
        tile(batch, 0, "far", Ink::PLAIN);
        self.dust(batch);
        tile(batch, 1, "near", SCENERY);
    }

    /// Motes that pass with the near layer, and stretch as it speeds up.
    fn dust(&self, batch: &mut Batch<'_>) {
        let (span, speed) = (VIEW.width as f32 + 4.0, self.game.state().layers[1].moved as f32 / CELL as f32);
        for mote in 0..STREAKS {
            let depth = 1.0 + 3.0 * noise(3 * mote);
            let x = (noise(3 * mote + 1) * span - self.scrolled(1) * depth).rem_euclid(span) - 3.0;
            let head = vec2(x, noise(3 * mote + 2) * VIEW.height as f32);
            let tail = head + vec2(0.05 + (speed * depth).powi(2) * 24.0, 0.0);
            let colour = Color32::from_rgb(190, 210, 255).gamma_multiply(0.08 * depth);
            batch.line(self.to_screen(head), self.to_screen(tail), self.camera.zoom * 0.04, colour);
        }
    }

    fn enemy(&self, batch: &mut Batch<'_>, enemy: &Enemy) {
        let (state, rules, body) = (self.game.state(), &self.game.rules()[enemy.kind], &enemy.body);
        let has = |name: &&str| self.atlas.find(self.sprite(&rules.name), name).is_some();
        let ship = state.nearest_ship(body.at);
        let special = [(!enemy.is_above(45), "damaged"), (ship.is_some(), "aim")];
        let special = special.into_iter().filter(|(is_due, _)| *is_due).map(|(_, name)| name).find(has);
        let clip = self.clip(body, &rules.name, special.or(rules.sprite_loop.as_deref()).unwrap_or("idle"));
        let aim = ship.map_or(Bearing::WEST, |ship| Bearing::of(body.faced(ship - body.at)));
        let cel = clip.facing(turns(aim), self.seconds + noise(enemy.id));
        let (cel, at) = (if body.mirror.x { reversed(cel) } else { cel }, self.place(body));
        let ink = if state.is_guarded(self.game.rules(), enemy) { GUARDED } else { Ink::PLAIN };
        batch.cel(cel, at, self.camera.zoom, ink);
        // Something large is under fire for long, and must not strobe.
        let strength = if enemy.full_health > 100 { 0.45 } else { 1.6 } * f32::from(enemy.flash_ticks) / 4.0;
        for layer in [strength, strength - 1.0].into_iter().filter(|&it| it > 0.0) {
            batch.cel(cel, at, self.camera.zoom, FLASH.faded(layer));
        }
    }

    fn shots(&self, batch: &mut Batch<'_>, shots: &[Shot]) {
        let kinds = &self.game.rules().shots;
        let mut clips: Vec<Option<Clip<'_>>> = vec![None; kinds.len()];
        for shot in shots {
            let kind = usize::from(shot.kind.0);
            let clip =
                clips[kind].get_or_insert_with(|| self.atlas.clip(self.sprite(&kinds[kind].sprite), "idle"));
            let at = self.between(shot.at, if shot.age == 0 { Offset::ZERO } else { shot.velocity });
            let ink = Ink::PLAIN.turned(turns(shot.heading) - 0.25);
            let seconds = f32::from(shot.age) / TICKS_PER_SECOND as f32;
            batch.cel(clip.cel(0, seconds), self.to_screen(at), self.camera.zoom, ink);
        }
    }

    fn ship(&self, batch: &mut Batch<'_>, ship: &Ship, Pose { at, velocity, colour }: Pose) {
        let cel = |sprite, name| self.atlas.clip(self.sprite(sprite), name).cel(0, self.seconds);
        let flame = cel("flame", if velocity.x > 0.0 { "boost" } else { "idle" });
        let size = if velocity.x < 0.0 { 0.6 } else { 1.0 };
        batch.cel(flame, self.to_screen(at + NOZZLE), self.camera.zoom * size, Ink::PLAIN);
        let bank =
            [(velocity.y < 0.0, "up"), (velocity.y > 0.0, "down")].into_iter().find(|(is_so, _)| *is_so);
        let hull = cel("karl", bank.map_or("idle", |(_, name)| name));
        batch.cel(hull, self.to_screen(at), self.camera.zoom, Ink::team(colour));
        if ship.shield_ticks > 0 {
            let blink = 0.55 + 0.45 * (self.seconds * 3.0 * TAU).sin();
            let ink = Ink::PLAIN.faded(if ship.shield_ticks < FAILING_TICKS { blink } else { 1.0 });
            batch.cel(cel("shield", "idle"), self.to_screen(at), self.camera.zoom, ink);
        }
    }
}
