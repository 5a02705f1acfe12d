//! The field drawn with sprites.

use barchan_headless::depict::{joining_view, variant};
use barchan_shared::{
    games::tanks::{PIECE, Prize, Side, Square, Terrain},
    math::Cell,
    sim::Ticks,
};
use egui::{Color32, Vec2};

use super::{
    effects::{Mark, TREAD_SECONDS, prize_colour},
    place,
    poses::{Pose, turns_of},
    scene::{Layer, Scene},
    seconds,
};
use crate::{
    draw::{Batch, Cel, Clip, Ink, MapPos},
    ui::theme,
};

/// One cell in so many has a patch of sand or gravel.
const PATCH_RARITY: usize = 37;
/// Tiles of ground are drawn this much too large, so that their soft edges leave no grid of lines.
const OVERLAP: f32 = 1.25;
/// Metal and water repeat after so many cells.
const PATTERN_CELLS: i32 = 6;
/// How far a tank drives while its treads go through their loop.
const TREAD_LOOP_CELLS: f32 = 0.9;
const FLINCH_SECONDS: f32 = 0.2;
const ENEMY_SHELL: Color32 = Color32::from_rgb(255, 110, 80);
/// The side of the tank that the shield's sprite is made for.
const SHIELDED_SIDE: f32 = 3.0;

struct Brush<'a, 'b> {
    scene: &'a Scene<'a>,
    batch: &'a mut Batch<'b>,
}

pub fn draw(layer: Layer, scene: &Scene<'_>, batch: &mut Batch<'_>) {
    let mut brush = Brush { scene, batch };
    match layer {
        Layer::Ground => brush.ground(),
        Layer::Brick => brush.brick(),
        Layer::Tanks => {
            brush.fixtures();
            scene.poses.iter().for_each(|pose| brush.tank(pose));
        }
        Layer::River => brush.surface(Terrain::River, "tanks/river"),
        Layer::Shells => brush.shells(),
        Layer::Metal => brush.surface(Terrain::Metal, "tanks/metal"),
        Layer::Explosions => brush.explosions(),
        Layer::Grass => {
            brush.tiles("tanks/grass", "shadow", |it| it == Terrain::Grass);
            brush.tiles("tanks/grass", "idle", |it| it == Terrain::Grass);
        }
    }
}

impl<'b> Brush<'_, 'b> {
    fn clip(&self, sprite: &str, name: &str) -> Clip<'b> {
        self.batch.atlas.clip(self.batch.atlas.sprite(sprite), name)
    }

    fn put(&mut self, cel: Cel, at: impl Into<MapPos>, scale: f32, ink: Ink) {
        self.batch.cel(cel, self.scene.camera.to_screen(at), self.scene.camera.zoom * scale, ink);
    }

    /// One of a loop's looks, always the same for one place.
    fn put_variant(&mut self, clip: Clip<'_>, at: MapPos, scale: f32, ink: Ink) {
        self.put(clip.cel(variant(at.cell(), clip.views()), self.scene.now), at, scale, ink);
    }

    fn tiles(&mut self, sprite: &str, name: &str, is_wanted: fn(Terrain) -> bool) {
        let clip = self.clip(sprite, name);
        self.scene
            .cells(is_wanted)
            .for_each(|cell| self.put_variant(clip, cell.centre().into(), 1.0, Ink::PLAIN));
    }

    fn ground(&mut self) {
        let (scene, state) = (self.scene, self.scene.stage.state());
        let earth = self.clip("tanks/ground", "idle");
        scene
            .cells(|_| true)
            .for_each(|cell| self.put_variant(earth, cell.centre().into(), OVERLAP, Ink::PLAIN));
        let patch = self.clip("tanks/patch", "idle");
        for cell in
            scene.cells(|_| true).filter(|cell| variant(Cell::new(cell.y, -cell.x), PATCH_RARITY) == 0)
        {
            self.put_variant(patch, cell.centre().into(), 1.0, Ink::PLAIN);
        }
        let schema = &scene.stage.art.schema;
        let pads = scene.stage.map.objects().filter(|it| state.spawns.contains(&it.at));
        for (pad, kind) in pads.filter_map(|it| Some((it, schema.kind(&it.kind)?))) {
            self.put_variant(
                self.clip(&kind.sprite, "idle"),
                schema.footprint(pad).centre().into(),
                1.0,
                Ink::PLAIN,
            );
        }
        let treads =
            scene.effects.treads.iter().map(|it| (it, 0.8 * (1.0 - (scene.now - it.since) / TREAD_SECONDS)));
        for (mark, opacity) in scene.effects.scars.iter().map(|it| (it, 0.85)).chain(treads) {
            let &Mark { sprite, at, scale, turns, .. } = mark;
            self.put_variant(self.clip(sprite, "idle"), at, scale, Ink::PLAIN.turned(turns).faded(opacity));
        }
        self.tiles("tanks/metal", "shadow", |it| it == Terrain::Metal);
    }

    /// A piece that its wall cuts short is drawn cell by cell.
    fn brick(&mut self) {
        let field = &self.scene.stage.state().field;
        let is_whole =
            |corner| Square::at(corner, PIECE).cells().cells().all(|it| field.piece_at(it) == Some(corner));
        let cells = self.scene.cells(Terrain::is_brick);
        for name in ["shadow", "piece"] {
            let clip = self.clip("tanks/brick", name);
            for corner in cells.clone().filter(|&cell| is_whole(cell)) {
                self.put_variant(clip, place(Square::at(corner, PIECE).centre), 1.0, Ink::PLAIN);
            }
        }
        let single = self.clip("tanks/brick", "idle");
        for cell in cells.filter(|&cell| !field.piece_at(cell).is_some_and(is_whole)) {
            self.put_variant(single, cell.centre().into(), 1.0, Ink::PLAIN);
        }
    }

    /// A terrain with a large pattern and an edge, or plain joining tiles if its sprite has only those.
    fn surface(&mut self, terrain: Terrain, sprite: &str) {
        let (field, now) = (&self.scene.stage.state().field, self.scene.now);
        let (fill, edge) =
            (self.batch.atlas.find(self.batch.atlas.sprite(sprite), "fill"), self.clip(sprite, "edge"));
        for cell in self.scene.cells(move |it| it == terrain) {
            if let Some(fill) = fill {
                let view = (cell.y % PATTERN_CELLS * PATTERN_CELLS + cell.x % PATTERN_CELLS) as usize;
                self.put(fill.cel(view % fill.views(), now), cell.centre(), 1.0, Ink::PLAIN);
            }
            let view = joining_view(cell, |side| field.at(field.size().clamp(side)) == terrain);
            self.put(edge.cel(view % edge.views(), now), cell.centre(), 1.0, Ink::PLAIN);
        }
    }

    fn fixtures(&mut self) {
        let Scene { stage, now, .. } = *self.scene;
        for base in &stage.state().bases {
            let clip = self.clip("tanks/base", if base.is_standing { "idle" } else { "wreck" });
            self.put_variant(
                clip,
                place(base.square().centre),
                1.0,
                Ink::team(stage.colour_or(base.seat, theme::WARNING)),
            );
        }
        for (pickup, at, opacity) in self.scene.pickups() {
            let glow = Ink::PLAIN.tinted(prize_colour(pickup.prize)).faded(opacity * (1.0 - now.fract()));
            self.put(self.batch.atlas.ring, at, 2.5 + 2.5 * now.fract(), glow);
            let badge = self.clip(&format!("tanks/pickup_{}", pickup.prize.name()), "idle");
            self.put_variant(badge, at, 1.1, Ink::PLAIN.faded(opacity));
        }
        let (flash, rules) = (self.clip("tanks/arrival", "idle"), stage.game().rules());
        for arrival in &stage.state().arrivals {
            let share = (1.0 - seconds(arrival.due_in) / seconds(rules.arrival_ms.ticks())).clamp(0.0, 0.9);
            let at = place(Square::at(arrival.cell, rules[arrival.model].size.into()).centre);
            self.put(flash.cel(0, share * flash.seconds()), at, 1.0, Ink::PLAIN);
        }
    }

    fn tank(&mut self, pose: &Pose) {
        let (Scene { stage, now, effects, .. }, tank) = (self.scene, &pose.tank);
        let clip = self.clip(&format!("tanks/{}", stage.game().rules()[tank.model].name), "move");
        let flinch = effects.hit_at(tank.id).map_or(0.0, |since| 1.0 - (now - since) / FLINCH_SECONDS);
        let is_iced = stage
            .state()
            .freeze
            .is_some_and(|(spared, left)| spared != tank.side && self.scene.opacity(left) == 1.0);
        let tint = if is_iced { prize_colour(Prize::Freeze) } else { Color32::WHITE };
        // The nearest view is lit from the right side, and is turned the rest of the way.
        let views = clip.views() as f32;
        let ink = Ink::team(stage.colour_or(tank.seat, Color32::GRAY))
            .tinted(tint.lerp_to_gamma(Color32::RED, flinch.clamp(0.0, 0.8)))
            .turned(pose.turns - (pose.turns * views).round() / views);
        self.put(
            clip.facing(pose.turns, pose.driven_cells / TREAD_LOOP_CELLS * clip.seconds()),
            pose.at,
            1.0,
            ink,
        );

        let bubble = self.clip("tanks/shield", "idle").cel(0, if is_iced { 0.0 } else { *now });
        let scale = f32::from(tank.size) / SHIELDED_SIDE;
        if tank.boosts.shield > Ticks(0) {
            self.put(bubble, pose.at, scale, Ink::PLAIN.faded(self.scene.opacity(tank.boosts.shield)));
        } else if is_iced {
            let ice = egui::Rect::from_center_size(
                self.scene.camera.to_screen(pose.at),
                Vec2::splat(f32::from(tank.size) * self.scene.camera.zoom),
            );
            self.batch.rect(ice, prize_colour(Prize::Freeze).gamma_multiply(0.3));
        }
    }

    fn shells(&mut self) {
        let (scene, clip) = (self.scene, self.clip("tanks/shell", "idle"));
        for (shell, at) in scene.shells() {
            let turns = turns_of(shell.heading);
            let colour = if shell.side == Side::Enemy {
                ENEMY_SHELL
            } else {
                scene.stage.colour_or(shell.seat, Color32::WHITE).lerp_to_gamma(Color32::WHITE, 0.4)
            };
            let ahead = Vec2::angled((turns - 0.25) * std::f32::consts::TAU);
            for (length, opacity) in [(2.6, 0.14), (1.7, 0.2), (0.9, 0.3)] {
                let ends = [at + ahead * -length, at].map(|end| scene.camera.to_screen(end));
                self.batch.line(ends[0], ends[1], 0.45 * scene.camera.zoom, colour.gamma_multiply(opacity));
            }
            let tint = if shell.side == Side::Enemy { colour } else { Color32::WHITE };
            self.put(clip.cel(0, scene.now), at + ahead * 0.4, 1.35, Ink::PLAIN.turned(turns).tinted(tint));
        }
    }

    fn explosions(&mut self) {
        let scene = self.scene;
        for base in scene.stage.state().bases.iter().filter(|base| !base.is_standing) {
            self.put_variant(self.clip("effects/fire", "idle"), place(base.square().centre), 2.5, Ink::PLAIN);
        }
        for (mark, age) in scene.bursts() {
            let clip = self.clip(mark.sprite, "idle");
            if age < clip.seconds() {
                self.put(clip.cel(0, age), mark.at, mark.scale, Ink::PLAIN.turned(mark.turns));
            }
        }
    }
}
