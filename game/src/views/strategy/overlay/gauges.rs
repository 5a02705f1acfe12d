//! The small signs on units and buildings: health, progress, levels, garrisons and group numbers.

use barchan_headless::options::HealthBars;
use barchan_shared::games::strategy::{Building, Target, Unit};
use egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Vec2, vec2};

use super::{
    super::{info, scene},
    Control, Stage, in_points,
};
use crate::{
    draw::{Batch, Camera},
    ui::{theme, widgets},
};

/// Below this zoom, or with more selected than this, small signs would hide what they mark.
const LEAST_ZOOM_FOR_SIGNS: f32 = 20.0;
const MOST_NUMBERS: usize = 100;

pub fn health_colour(share: f32) -> Color32 {
    match share {
        ..0.25 => theme::BAD,
        ..0.5 => theme::WARNING,
        _ => theme::friendly(),
    }
}

/// Whether what is not selected has a bar.
fn shows_health(stage: &Stage<'_>, is_damaged: bool) -> bool {
    stage.kit.options.now.health_bars >= if is_damaged { HealthBars::Damaged } else { HealthBars::Always }
}

fn bar(batch: &mut Batch<'_>, middle: Pos2, width: f32, share: f32, colour: Color32) {
    let rect = Rect::from_center_size(middle, vec2(width, 3.0));
    batch.rect(rect.expand(1.0), theme::NIGHT.gamma_multiply(0.8));
    batch.rect(rect.with_max_x(rect.left() + width * share.clamp(0.0, 1.0)), colour);
}

/// One for each level, stacked downwards from `top`.
fn chevrons(batch: &mut Batch<'_>, top: Pos2, level: u8) {
    for (width, colour) in [(4.0, theme::NIGHT), (2.0, theme::WARNING)] {
        for tip in (0..level).map(|place| top + vec2(0.0, 4.5 * f32::from(place))) {
            batch.line(tip, tip + vec2(-5.0, 4.0), width, colour);
            batch.line(tip, tip + vec2(5.0, 4.0), width, colour);
        }
    }
}

/// The middle of a unit's health bar, and half of its width.
fn bar_place(stage: &Stage<'_>, camera: &Camera, unit: &Unit) -> (Pos2, f32) {
    let radius = in_points(camera, stage.seen().rules[unit.kind].radius);
    let middle = camera.to_screen(scene::shown_at(stage, unit)) + Vec2::UP * (camera.zoom + radius) / 2.0;
    (middle, (camera.zoom * 0.15 + radius * 1.5) / 2.0)
}

pub fn draw(batch: &mut Batch<'_>, stage: &Stage<'_>, camera: &Camera, control: &Control) {
    let (seen, near) = (stage.seen(), camera.cells().grown(2));
    for unit in seen.units().filter(|unit| near.contains(unit.pos.cell())) {
        let (kind, (middle, half)) = (&seen.rules[unit.kind], bar_place(stage, camera, unit));
        let is_selected = control.selection.contains(Target::Unit(unit.id));
        if is_selected || shows_health(stage, unit.health < kind.health) {
            let share = unit.health as f32 / kind.health as f32;
            bar(batch, middle, 2.0 * half, share, health_colour(share));
        }
        if let Some((ability, wait)) = kind.ability.as_ref().zip(unit.ability_wait(kind, seen.now()))
            && is_selected
            && wait.0 > 0
            && seen.owns(unit.owner)
        {
            let share = 1.0 - wait.0 as f32 / ability.recharge_ticks.0 as f32;
            bar(batch, middle + vec2(0.0, 5.0), 2.0 * half, share, theme::SPICE);
        }
        if camera.zoom >= LEAST_ZOOM_FOR_SIGNS {
            chevrons(batch, middle + vec2(half + 7.0, -2.0), unit.rank.level);
        }
    }
    for building in seen.buildings().filter(|it| near.overlaps(it.area)).filter_map(|it| it.live) {
        of_building(batch, stage, camera, control, &control.pending.building(building));
    }
}

fn of_building(
    batch: &mut Batch<'_>,
    stage: &Stage<'_>,
    camera: &Camera,
    control: &Control,
    building: &Building,
) {
    let seen = stage.seen();
    let (kind, rect) = (&seen.rules[building.kind], camera.rect_of(building.area));
    let (width, share) = (rect.width() * 0.8, building.health as f32 / kind.health as f32);
    if !building.is_finished() {
        let done = 1.0 - building.work_left as f32 / kind.build_ticks.0 as f32;
        return bar(batch, rect.center_top(), width, done, theme::SPICE);
    }
    if (shows_health(stage, share < 1.0) && (share < 1.0 || !kind.is_wall))
        || control.selection.contains(Target::Building(building.id))
    {
        bar(batch, rect.center_top(), width, share, health_colour(share));
    }
    if camera.zoom >= LEAST_ZOOM_FOR_SIGNS {
        chevrons(batch, rect.right_top() + vec2(-10.0, 8.0), building.level());
    }
    // What goes on inside is for its own side, and for those who only watch.
    if !seen.is_friendly(building.owner) && seen.own().is_some() {
        return;
    }
    let percent = building.training_percent(seen.rules).or(seen.charge_percent(building));
    if let Some(share) = info::upgrade_share(seen.rules, building) {
        bar(batch, rect.center_bottom(), width, share, theme::WARNING);
    } else if let Some(percent) = percent {
        bar(batch, rect.center_bottom(), width, f32::from(percent) / 100.0, theme::SPICE);
    }
    let step = (width / f32::from(kind.garrison.max(1))).min(11.0);
    for place in 0..kind.garrison {
        let aside = (f32::from(place) - f32::from(kind.garrison - 1) / 2.0) * step;
        let pip = Rect::from_center_size(rect.center_bottom() + vec2(aside, -step), Vec2::splat(step * 0.6));
        let lodger = building.garrison.get(usize::from(place));
        batch.rect(pip.expand(1.0), theme::NIGHT);
        batch.rect(
            pip,
            lodger.map_or(theme::BRASS, |it| {
                health_colour(it.health as f32 / seen.rules[it.kind].health as f32)
            }),
        );
    }
}

pub fn group_numbers(painter: &Painter, stage: &Stage<'_>, camera: &Camera, control: &Control) {
    let seen = stage.seen();
    for unit in
        control.selection.own_units(&seen).take(MOST_NUMBERS).filter(|_| camera.zoom >= LEAST_ZOOM_FOR_SIGNS)
    {
        if let Some(number) = control.memory.group_of(Target::Unit(unit.id)) {
            let (middle, half) = bar_place(stage, camera, unit);
            let room = Rect::from_center_size(middle - vec2(half + 7.0, 0.0), Vec2::splat(16.0));
            widgets::badge(
                painter,
                room,
                Align2::CENTER_CENTER,
                &number.to_string(),
                FontId::proportional(10.5),
                theme::TEXT,
            );
        }
    }
}
