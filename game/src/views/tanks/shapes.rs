//! The field drawn with plain shapes, for those who want no pictures.

use std::f32::consts::TAU;

use barchan_shared::{
    games::tanks::{BRICK, GRASS, GROUND, METAL, Prize, RIVER, Side, Square, Terrain},
    math::{Cell, CellRect},
    sim::Ticks,
};
use egui::{Align2, Color32, FontId, Painter, Rect, Stroke, StrokeKind, Vec2, vec2};

use super::{
    effects::prize_colour,
    place,
    poses::Pose,
    scene::{Layer, Scene},
};
use crate::{
    draw::{Batch, MapPos},
    text,
    ui::theme,
};

const LIGHT_ENEMY: Color32 = Color32::from_rgb(214, 206, 190);
const HEAVY_ENEMY: Color32 = Color32::from_rgb(176, 120, 196);
const BLAST: Color32 = Color32::from_rgb(255, 170, 40);
const BLAST_SECONDS: f32 = 0.3;
/// Between two pieces of brick.
const JOINT_CELLS: f32 = 0.1;

pub fn draw(layer: Layer, scene: &Scene<'_>, painter: &Painter) {
    let (camera, field) = (&scene.camera, &scene.stage.state().field);
    let colour =
        |name| scene.stage.art.schema.terrain(name).map_or(theme::PLACEHOLDER, |it| theme::rgb(it.colour));
    let fill = |name, is_wanted: fn(Terrain) -> bool| {
        let (mut batch, colour) = (Batch::new(painter, &scene.stage.art.atlas), colour(name));
        for cell in scene.cells(is_wanted) {
            let joint = |next: Cell| {
                f32::from(field.at(cell).is_brick() && field.piece_at(next) != field.piece_at(cell))
            };
            let mut rect = camera.rect_of(CellRect::around(cell, 0));
            rect.max -=
                vec2(joint(cell.shifted(1, 0)), joint(cell.shifted(0, 1))) * JOINT_CELLS * camera.zoom;
            batch.rect(rect, colour);
        }
    };
    match layer {
        Layer::Ground => _ = painter.rect_filled(camera.rect_of(field.size().rect()), 0, colour(GROUND)),
        Layer::Brick => fill(BRICK, Terrain::is_brick),
        Layer::Tanks => {
            fixtures(scene, painter);
            scene.poses.iter().for_each(|pose| tank(scene, painter, pose));
        }
        Layer::River => fill(RIVER, |it| it == Terrain::River),
        Layer::Shells => {
            for (shell, at) in scene.shells() {
                let colour = if shell.side == Side::Enemy { theme::BAD } else { Color32::WHITE };
                painter.circle_filled(camera.to_screen(at), 0.45 * camera.zoom, colour);
            }
        }
        Layer::Metal => fill(METAL, |it| it == Terrain::Metal),
        Layer::Explosions => {
            for (mark, age) in scene.bursts().filter(|&(_, age)| age < BLAST_SECONDS) {
                let reach = if mark.sprite.contains("blast") { mark.scale * 0.8 } else { 0.7 };
                let (share, at) = (age / BLAST_SECONDS, camera.to_screen(mark.at));
                painter.circle_stroke(
                    at,
                    reach * (0.3 + 0.7 * share) * camera.zoom,
                    (0.5 * (1.0 - share) * camera.zoom, BLAST),
                );
            }
        }
        Layer::Grass => fill(GRASS, |it| it == Terrain::Grass),
    }
}

fn square(scene: &Scene<'_>, at: MapPos, cells: f32) -> Rect {
    Rect::from_center_size(scene.camera.to_screen(at), Vec2::splat(cells * scene.camera.zoom))
}

fn fixtures(scene: &Scene<'_>, painter: &Painter) {
    let (stage, zoom) = (scene.stage, scene.camera.zoom);
    for base in &stage.state().bases {
        let rect = scene.camera.rect_of(base.square().cells());
        painter.rect_filled(
            rect,
            0,
            if base.is_standing { stage.colour_or(base.seat, theme::WARNING) } else { theme::NIGHT },
        );
        painter.circle_stroke(rect.center(), 0.55 * zoom, (0.25 * zoom, theme::WELL));
    }
    for (pickup, at, opacity) in scene.pickups() {
        let (at, name) = (scene.camera.to_screen(at), text::name_of("prize", pickup.prize.name()));
        painter.circle_filled(at, 1.25 * zoom, prize_colour(pickup.prize).gamma_multiply(opacity));
        let letters: String = name.chars().take(2).collect();
        painter.text(
            at,
            Align2::CENTER_CENTER,
            letters,
            FontId::proportional((1.4 * zoom).round()),
            theme::NIGHT,
        );
    }
    for arrival in &stage.state().arrivals {
        let cells = Square::at(arrival.cell, stage.game().rules()[arrival.model].size.into());
        let rect = square(scene, place(cells.centre), 2.5 + 0.5 * (scene.now * 3.0 * TAU).sin());
        painter.rect_stroke(rect, 0, (2.0, theme::BAD), StrokeKind::Inside);
    }
}

fn tank(scene: &Scene<'_>, painter: &Painter, Pose { tank, at, turns, .. }: &Pose) {
    let (size, zoom) = (f32::from(tank.size), scene.camera.zoom);
    let colour = match scene.stage.state().is_frozen(tank.side) {
        true => prize_colour(Prize::Freeze),
        false => scene.stage.colour_or(tank.seat, if tank.size < 4 { LIGHT_ENEMY } else { HEAVY_ENEMY }),
    };
    let hull = square(scene, *at, size - 0.3);
    painter.rect_filled(hull, 0.3 * zoom, colour);
    let muzzle = hull.center() + Vec2::angled((turns - 0.25) * TAU) * size / 2.0 * zoom;
    painter.line_segment([hull.center(), muzzle], Stroke::new(0.5 * zoom, theme::NIGHT));
    painter.circle_filled(hull.center(), 0.24 * size * zoom, theme::NIGHT);
    if tank.boosts.shield > Ticks(0) {
        let colour = prize_colour(Prize::Shield).gamma_multiply(scene.opacity(tank.boosts.shield));
        painter.circle_stroke(hull.center(), 0.75 * size * zoom, (2.0, colour));
    }
}
