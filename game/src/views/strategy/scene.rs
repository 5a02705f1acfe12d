//! Draws what stands on the field, from north to south, between the last two ticks.

use barchan_headless::depict::joining_view;
use barchan_shared::{
    games::strategy::{Condition, KnownBuilding, SeatView, Shot, TICKS_PER_SECOND, Target, Unit},
    math::{Angle, CELL, Offset, WorldPos},
};
use egui::{Color32, Painter, Vec2, vec2};

use super::{
    Stage,
    effects::{Effects, Layer},
    looks::{CONVERTED, Looks, turns},
    selection::Selection,
};
use crate::{
    draw::{Batch, Camera, Ink, MapPos},
    ui::theme,
};

/// How far outside the view something can stand and still show in it.
const OVERHANG_CELLS: i32 = 4;
/// How far up the screen a gun is from the ground.
pub const GUN_HEIGHT: Vec2 = vec2(0.0, -0.2);
/// The height of an arcing shot, as a share of its range.
const ARC: f32 = 0.2;
/// How far up the screen an aircraft flies, and its load hangs, in cells.
pub const FLYING_HEIGHT: f32 = 1.1;
const HANGING_HEIGHT: f32 = 0.55;
/// Where a shadow falls for each cell of height. The sun stands in the north-west, as in the sprites.
const SHADOW_SLANT: Vec2 = vec2(0.25, 0.05);
const SHADOW: Color32 = Color32::from_black_alpha(80);
/// The tint of a unit while its ability lasts.
const GLOWING: Color32 = Color32::from_rgb(255, 200, 130);
/// A slower step than this is a nudge, which needs no walking.
const LEAST_WALK: i64 = 12 * 12;

pub fn in_cells(offset: Offset) -> Vec2 {
    vec2(offset.x as f32, offset.y as f32) / CELL as f32
}

/// Where something that took `step` to reach `pos` is on the screen.
fn between(pos: WorldPos, step: Offset, progress: f32) -> MapPos {
    MapPos::from(pos) + in_cells(step) * (progress - 1.0)
}

pub fn altitude(seen: &SeatView<'_>, unit: &Unit) -> f32 {
    match &seen.rules[unit.kind] {
        kind if kind.flies() => FLYING_HEIGHT,
        kind if unit.is_lifted(kind) => HANGING_HEIGHT,
        _ => 0.0,
    }
}

/// Where a unit is drawn on this frame.
pub fn shown_at(stage: &Stage<'_>, unit: &Unit) -> MapPos {
    between(unit.pos, unit.step, stage.progress) + Vec2::UP * altitude(&stage.seen(), unit)
}

pub fn altitude_of(seen: &SeatView<'_>, target: Target) -> f32 {
    let Target::Unit(id) = target else { return 0.0 };
    seen.unit(id).map_or(0.0, |unit| altitude(seen, unit))
}

/// Where a shot is at a time in ticks.
pub fn flight(seen: &SeatView<'_>, shot: &Shot, tick: f32) -> MapPos {
    let share = ((tick + 1.0 - shot.fired_at.0 as f32) / ((shot.lands_at - shot.fired_at).0 + 1) as f32)
        .clamp(0.0, 1.0);
    let way = in_cells(shot.to - shot.from);
    let height = if seen.rules[shot.weapon].look.arcs {
        way.length() * ARC * 4.0 * share * (1.0 - share)
    } else {
        0.0
    };
    let ends = (altitude_of(seen, shot.shooter), shot.target.map_or(0.0, |target| altitude_of(seen, target)));
    let height = height + egui::lerp(ends.0..=ends.1, share);
    MapPos::from(shot.from) + (way * share + GUN_HEIGHT * (1.0 - share / 2.0) - vec2(0.0, height))
}

enum Standing<'a> {
    Unit(&'a Unit),
    Building(KnownBuilding<'a>),
}

pub fn draw(
    painter: &Painter,
    stage: &Stage<'_>,
    camera: &Camera,
    looks: &Looks,
    effects: &Effects,
    selection: &Selection,
) {
    let (seen, near) = (stage.seen(), camera.cells().grown(OVERHANG_CELLS));
    let mut batch = Batch::new(painter, &stage.art.atlas);
    effects.draw(&mut batch, camera, stage.seconds(), Layer::Ground);

    let (mut aloft, grounded): (Vec<&Unit>, Vec<&Unit>) = seen
        .units()
        .filter(|unit| near.contains(unit.pos.cell()))
        .partition(|unit| unit.is_airborne(&seen.rules[unit.kind]));
    // A load comes first, and so hangs under its carrier.
    aloft.sort_unstable_by_key(|unit| (seen.rules[unit.kind].flies(), unit.pos.y, unit.id));
    let units = grounded.iter().map(|unit| (unit.pos, Standing::Unit(unit)));
    let buildings = seen
        .buildings()
        .filter(|it| near.overlaps(it.area))
        .map(|it| (it.area.centre(), Standing::Building(it)));
    let mut standing: Vec<_> = units.chain(buildings).collect();
    standing.sort_unstable_by_key(|(pos, _)| (pos.y, pos.x));

    let ring = |batch: &mut Batch<'_>, unit: &Unit| {
        let width = seen.rules[unit.kind].radius.0 as f32 / CELL as f32 * 2.0 + 0.3;
        let at = camera.to_screen(shown_at(stage, unit));
        if selection.contains(Target::Unit(unit.id)) {
            let ink = Ink::PLAIN.tinted(if seen.owns(unit.owner) { theme::friendly() } else { theme::TEXT });
            batch.cel(batch.atlas.ring, at, camera.zoom * width, ink);
        }
        if unit.charm.is_some() {
            let throb = 0.2 + 0.08 * (stage.seconds() * 6.0).sin();
            batch.cel(batch.atlas.ring, at, camera.zoom * (width + throb), Ink::PLAIN.tinted(CONVERTED));
        }
    };
    grounded.iter().for_each(|unit| ring(&mut batch, unit));
    for (_, thing) in &standing {
        match thing {
            Standing::Unit(unit) => draw_unit(&mut batch, stage, camera, looks, unit),
            Standing::Building(building) => draw_building(&mut batch, stage, camera, looks, building),
        }
    }
    for unit in &aloft {
        let at = between(unit.pos, unit.step, stage.progress) + SHADOW_SLANT * altitude(&seen, unit);
        let cel =
            batch.atlas.clip(looks.unit(unit.kind), "idle").facing(turns(unit.heading), stage.seconds());
        batch.cel(cel, camera.to_screen(at), camera.zoom * 0.9, Ink::PLAIN.tinted(SHADOW));
    }
    effects.draw(&mut batch, camera, stage.seconds(), Layer::Low);
    for unit in &aloft {
        ring(&mut batch, unit);
        draw_unit(&mut batch, stage, camera, looks, unit);
    }

    let tick = stage.seconds() * TICKS_PER_SECOND as f32;
    let flying = seen.shots().filter(|shot| tick <= shot.lands_at.0 as f32);
    for shot in flying.filter(|shot| near.contains(shot.from.cell()) || near.contains(shot.to.cell())) {
        let at = flight(&seen, shot, tick);
        let way = flight(&seen, shot, tick + 0.5) - flight(&seen, shot, tick - 0.5);
        let cel = batch.atlas.clip(looks.shot(shot.weapon).shot, "idle").cel(0, 0.0);
        batch.cel(
            cel,
            camera.to_screen(at),
            camera.zoom,
            Ink::PLAIN.turned(way.angle() / std::f32::consts::TAU + 0.25),
        );
    }
    effects.draw(&mut batch, camera, stage.seconds(), Layer::Air);
}

fn draw_unit(batch: &mut Batch<'_>, stage: &Stage<'_>, camera: &Camera, looks: &Looks, unit: &Unit) {
    let (atlas, rules, sprite) = (batch.atlas, stage.seen().rules, looks.unit(unit.kind));
    let kind = &rules[unit.kind];
    // Each unit has its own beat, so that a squad does not march in step.
    let beat = stage.seconds() + (unit.id.0 % 16) as f32 * 0.07;
    let firing = || {
        let fired_at = unit.gun.loaded_at.0.checked_sub(rules[kind.weapon.as_ref()?.id].reload_ticks.0)?;
        let since = stage.seconds() - (fired_at as f32 - 1.0) / TICKS_PER_SECOND as f32;
        atlas.find(sprite, "fire").filter(|clip| since < clip.seconds()).map(|clip| (clip, since))
    };
    let (clip, seconds) = match (unit.is_working, unit.step.length_squared() > LEAST_WALK) {
        (true, _) => (atlas.clip(sprite, "work"), beat),
        (false, is_moving) => {
            let firing = unit.gun.target.and_then(|_| firing());
            firing.unwrap_or_else(|| (atlas.clip(sprite, if is_moving { "move" } else { "idle" }), beat))
        }
    };
    let (at, ink) = (camera.to_screen(shown_at(stage, unit)), Ink::team(stage.owner_colour(unit.owner)));
    let ink = if unit.active_ability(kind, stage.seen().now()).is_some() { ink.tinted(GLOWING) } else { ink };
    batch.cel(clip.facing(turns(unit.heading), seconds), at, camera.zoom, ink);
    if let Some(turret) = kind.has_turret.then(|| atlas.find(sprite, "turret")).flatten() {
        batch.cel(turret.facing(turns(unit.gun.aim), beat), at, camera.zoom, ink);
    }
}

fn draw_building(
    batch: &mut Batch<'_>,
    stage: &Stage<'_>,
    camera: &Camera,
    looks: &Looks,
    building: &KnownBuilding<'_>,
) {
    let (atlas, seen, sprite) = (batch.atlas, stage.seen(), looks.building(building.kind));
    let kind = &seen.rules[building.kind];
    let (at, ink) = (camera.to_screen(building.area.centre()), Ink::team(stage.owner_colour(building.owner)));
    if building.condition == Condition::Unfinished {
        let left = building.live.map_or(0.5, |live| live.work_left as f32 / kind.build_ticks.0 as f32);
        let clip = atlas.clip(sprite, "build");
        return batch.cel(
            clip.cel(0, (1.0 - left) * clip.seconds()),
            at,
            camera.zoom,
            ink.faded(if left < 1.0 { 1.0 } else { 0.6 }),
        );
    }
    let is_joined = |side| {
        seen.building_at(side)
            .is_some_and(|it| it.kind == building.kind && it.condition != Condition::Unfinished)
    };
    let view = if kind.is_wall { joining_view(building.area.min, is_joined) } else { 0 };
    let seconds = building.live.map_or(0.0, |live| stage.seconds() + (live.id.0 % 16) as f32 * 0.13);
    let is_damaged = building.condition == Condition::Damaged;
    batch.cel(
        atlas.clip(sprite, if is_damaged { "damaged" } else { "idle" }).cel(view, seconds),
        at,
        camera.zoom,
        ink,
    );
    if let Some(turret) = atlas.find(sprite, "turret") {
        batch.cel(
            turret.facing(turns(building.live.map_or(Angle::SOUTH, |live| live.gun.aim)), 0.0),
            at,
            camera.zoom,
            ink,
        );
    }
    if is_damaged && !kind.is_wall {
        let flames = atlas.clip(looks.fire, "idle").cel(0, seconds);
        batch.cel(
            flames,
            at + vec2(0.2, -0.1) * camera.zoom * kind.size.width as f32,
            camera.zoom,
            Ink::PLAIN,
        );
    }
}
