//! The effects of what goes on all the time: wakes, trails, smoke, sparks, dust and tracks.

use barchan_headless::options::Detail;
use barchan_shared::{
    games::strategy::{Condition, Mobility, Mood},
    math::{CELL, CellRect, Distance, Offset},
    sim::Ticks,
};
use egui::{Vec2, vec2};

use super::{
    super::{looks::turns, scene},
    Effect, Effects, Looks, Stage, effect,
};
use crate::draw::{Camera, Ink, MapPos};

const TRACK_SECONDS: f32 = 7.0;
/// Below this zoom, dust and tracks are too small to see.
const LEAST_ZOOM_FOR_DUST: f32 = 20.0;

impl Effects {
    /// Adds what comes of things going on in view, and not of any event.
    pub(super) fn stir(&mut self, stage: &mut Stage<'_>, looks: &Looks, camera: &Camera, near: CellRect) {
        let seen = stage.seen();
        let (now, detail) = (seen.now(), stage.kit.options.now.detail);
        for (worm, phase) in seen.worms().zip(0..).filter(|(worm, _)| near.contains(worm.pos.cell())) {
            if worm.step != Offset::ZERO && now.is_due(Ticks(4), phase) {
                self.tracks.add(
                    effect(stage, looks.wake, worm.pos).scaled(if let Mood::Hunting(_) = worm.mood {
                        1.3
                    } else {
                        0.9
                    }),
                );
            }
        }
        for shot in
            seen.shots().filter(|shot| near.contains(shot.to.cell()) || near.contains(shot.from.cell()))
        {
            if let Some(trail) = looks.shot(shot.weapon).trail.filter(|_| detail > Detail::Low) {
                self.air.add(effect(stage, trail, scene::flight(&seen, shot, now.0 as f32 - 1.0)));
            }
        }
        for building in
            seen.buildings().filter(|it| it.condition == Condition::Damaged && near.overlaps(it.area))
        {
            if detail > Detail::Low
                && building.live.is_some()
                && !seen.rules[building.kind].is_wall
                && now.is_due(Ticks(12), building.id.0)
            {
                self.low.add(effect(
                    stage,
                    looks.smoke,
                    MapPos::from(building.area.centre()) + vec2(0.3, -0.4),
                ));
            }
        }
        if camera.zoom < LEAST_ZOOM_FOR_DUST {
            return;
        }
        for unit in
            seen.units().filter(|unit| now.is_due(Ticks(4), unit.id.0) && near.contains(unit.pos.cell()))
        {
            let kind = &seen.rules[unit.kind];
            let ahead = |cells: f32| {
                MapPos::from(unit.pos) + scene::in_cells(unit.heading.offset(Distance::cells(1))) * cells
            };
            let is_on_sand = seen
                .terrain(unit.pos.cell())
                .is_some_and(|terrain| terrain.speed_percent.of(Mobility::Worm) > 0);
            let is_due = now.is_due(Ticks(8), unit.id.0);
            if unit.is_working && kind.builds() && is_due {
                self.low.add(effect(stage, looks.sparks, ahead(0.5) + Vec2::UP * 0.15));
                stage.kit.audio.play_at("construct", ahead(0.0) - camera.centre);
            } else if unit.is_working && kind.harvests() && is_due {
                self.low.add(effect(stage, looks.spice_dust, ahead(-0.6)));
            } else if detail == Detail::High
                && kind.mobility == Mobility::Vehicle
                && !unit.is_lifted(kind)
                && is_on_sand
                && unit.step.length() > Distance(CELL / 32)
            {
                let marks = Effect {
                    ink: Ink::PLAIN.turned(turns(unit.heading)),
                    ..effect(stage, looks.tracks, ahead(-0.2))
                };
                self.tracks.add(marks.lasting(TRACK_SECONDS));
                if is_due {
                    self.low.add(effect(stage, looks.dust, ahead(-0.6)));
                }
            }
        }
    }
}
