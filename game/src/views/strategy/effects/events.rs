//! How each event looks and sounds.

use barchan_shared::{
    games::strategy::{Armour, Event, Fate, Flourish, Mobility, Target, UnitKind, Weapon},
    math::{Angle, CELL, Distance, WorldPos},
};
use egui::Vec2;

use super::{
    super::{
        looks::turns,
        scene::{self, FLYING_HEIGHT, GUN_HEIGHT},
    },
    Effect, Effects, Looks, REMAINS_SECONDS, Stage, effect, flourishes,
};
use crate::draw::{Ink, MapPos};

const FALL_SECONDS: f32 = 0.9;

/// How high a shot struck. The event gives only the place on the ground, so this looks for an aircraft there.
fn impact_height(stage: &Stage<'_>, weapon: Weapon, at: WorldPos) -> f32 {
    let seen = stage.seen();
    let is_there =
        |kind: UnitKind, pos: WorldPos| seen.rules[kind].flies() && pos.is_within(Distance(CELL / 2), at);
    let is_downed = |event: &Event| matches!(*event, Event::UnitGone { kind, at, .. } if is_there(kind, at));
    let is_aloft = seen.rules[weapon].can_hit(Armour::Air)
        && (seen.units().any(|unit| is_there(unit.kind, unit.pos)) || stage.events().iter().any(is_downed));
    if is_aloft { FLYING_HEIGHT } else { 0.0 }
}

/// In cells from a shooter's place, the muzzles that its sprite marks.
fn muzzles(stage: &Stage<'_>, looks: &Looks, shooter: Target, aim: Angle) -> Vec<Vec2> {
    let sprite = match shooter {
        Target::Unit(id) => stage.seen().unit(id).map(|unit| looks.unit(unit.kind)),
        Target::Building(id) => stage.seen().building(id).map(|building| looks.building(building.kind)),
    };
    let clips =
        ["turret", "fire", "idle"].into_iter().filter_map(|name| Some(stage.art.atlas.clip(sprite?, name)));
    clips.map(|clip| clip.muzzles(turns(aim))).find(|muzzles| !muzzles.is_empty()).unwrap_or_default()
}

impl Effects {
    pub(super) fn show(&mut self, stage: &Stage<'_>, looks: &Looks, event: &Event, is_near: bool) {
        let seen = stage.seen();
        let crater = |at: WorldPos| {
            Effect { facing: (at.x % 4) as f32 / 4.0, ..effect(stage, looks.crater, at) }
                .lasting(REMAINS_SECONDS)
        };
        match *event {
            Event::Fired { shooter, from, aim, .. } if is_near => {
                let is_on_foot =
                    |id| seen.unit(id).is_some_and(|unit| seen.rules[unit.kind].mobility == Mobility::Foot);
                let mut muzzles = muzzles(stage, looks, shooter, aim);
                // Infantry have their flash in their own loop.
                if muzzles.is_empty() && !matches!(shooter, Target::Unit(id) if is_on_foot(id)) {
                    muzzles.push(scene::in_cells(aim.offset(Distance(CELL / 2))) + GUN_HEIGHT);
                }
                for muzzle in muzzles {
                    let at = MapPos::from(from) + muzzle + Vec2::UP * scene::altitude_of(&seen, shooter);
                    self.air.add(Effect {
                        ink: Ink::PLAIN.turned(turns(aim)),
                        ..effect(stage, looks.muzzle, at)
                    });
                }
            }
            Event::Impact { weapon, at } if is_near => {
                let height = impact_height(stage, weapon, at);
                let list = if height > 0.0 { &mut self.air } else { &mut self.low };
                list.add(effect(stage, looks.shot(weapon).impact, MapPos::from(at) + Vec2::UP * height));
                if seen.rules[weapon].splash >= Distance::cells(1)
                    && seen.rules[weapon].can_hit(Armour::Building)
                {
                    self.remains
                        .add(crater(at).scaled(0.6 * seen.rules[weapon].splash.0 as f32 / CELL as f32));
                }
            }
            Event::UnitGone { kind, owner, at, heading, fate } => {
                let body = Effect {
                    facing: turns(heading),
                    ink: Ink::team(stage.owner_colour(owner)),
                    ..effect(stage, looks.unit(kind), at)
                };
                match (fate, seen.rules[kind].mobility) {
                    (Fate::Destroyed, Mobility::Foot) => {
                        self.remains.add(Effect { clip: "die", ..body }.lasting(REMAINS_SECONDS / 4.0))
                    }
                    (Fate::Destroyed, mobility) => {
                        let fall = if mobility == Mobility::Air { FALL_SECONDS } else { 0.0 };
                        if mobility == Mobility::Air {
                            self.air.add(Effect { falls_from: Some(FLYING_HEIGHT), ..body }.lasting(fall));
                            self.air.add(effect(
                                stage,
                                looks.smoke,
                                MapPos::from(at) + Vec2::UP * FLYING_HEIGHT,
                            ));
                        }
                        self.remains.add(crater(at).delayed(fall));
                        self.remains.add(
                            Effect { clip: "wreck", ..body }.lasting(REMAINS_SECONDS / 2.0).delayed(fall),
                        );
                        self.low.add(effect(stage, looks.blast_medium, at).delayed(fall));
                        (1..4).for_each(|puff| {
                            self.low.add(effect(stage, looks.smoke, at).delayed(fall + puff as f32 * 0.6))
                        });
                    }
                    (Fate::Swallowed | Fate::Deployed | Fate::Sold | Fate::Entered, _) => {}
                }
            }
            Event::BuildingGone { kind, owner, area, fate: Fate::Destroyed } => {
                let ruin = Effect {
                    clip: "wreck",
                    ink: Ink::team(stage.owner_colour(owner)),
                    ..effect(stage, looks.building(kind), area.centre())
                };
                self.remains.add(ruin.lasting(REMAINS_SECONDS));
                for (cell, order) in area.cells().zip([0.0, 0.3, 0.15, 0.45, 0.2, 0.6].into_iter().cycle()) {
                    self.low.add(effect(stage, looks.blast_medium, cell.centre()).delayed(order));
                    self.low.add(
                        effect(stage, looks.smoke, cell.centre()).scaled(1.5).delayed(0.8 + order * 3.0),
                    );
                }
                if area.size().area() > 1 {
                    self.low.add(effect(stage, looks.blast_large, area.centre()).delayed(0.1));
                }
            }
            Event::BuildingGone { area, .. } | Event::Founded { area } => {
                area.cells()
                    .for_each(|cell| self.low.add(effect(stage, looks.dust, cell.centre()).scaled(2.0)));
            }
            Event::Flourish { flourish: Flourish::Healed, at } => self.low.add(effect(stage, looks.heal, at)),
            Event::Flourish { flourish, at } => {
                self.pulses.add(flourish, at, stage.seconds());
                if matches!(flourish, Flourish::Lifted | Flourish::Summoned) {
                    self.low.add(effect(stage, looks.dust, at).scaled(if flourish == Flourish::Lifted {
                        2.5
                    } else {
                        5.0
                    }));
                }
            }
            Event::BloomBurst { at } => self.low.add(effect(stage, looks.bloom_burst, at)),
            Event::WormStrike { at } => {
                self.low.add(Effect { clip: "strike", ..effect(stage, looks.worm, at) })
            }
            _ => {}
        }
    }
}

/// Where an event happens and any sound that it makes, if it is one that shows on the field.
pub fn heard<'a>(stage: &Stage<'a>, event: &Event) -> Option<(WorldPos, Option<&'a str>)> {
    let rules = stage.seen().rules;
    let (at, sound): (WorldPos, &str) = match *event {
        Event::Fired { weapon, from, .. } => (from, &rules[weapon].look.sound),
        Event::Impact { weapon, at } => (at, &rules[weapon].look.impact),
        Event::UnitGone { at, fate: Fate::Deployed, .. } => (at, "deploy"),
        Event::UnitGone { at, fate: Fate::Entered, .. } => (at, "garrison"),
        Event::UnitGone { kind, at, .. } if rules[kind].mobility == Mobility::Foot => (at, "infantry_down"),
        Event::UnitGone { at, .. } => (at, "blast_medium"),
        Event::BuildingGone { area, fate: Fate::Sold, .. } => (area.centre(), "sell"),
        Event::BuildingGone { area, .. } => (area.centre(), "blast_large"),
        Event::Founded { area } => (area.centre(), "place"),
        Event::BloomBurst { at } => (at, "bloom_burst"),
        Event::WormStrike { at } => (at, "worm_strike"),
        Event::Flourish { flourish, at } => return Some((at, flourishes::sound(flourish))),
        Event::GroundChanged(_) | Event::Notice { .. } | Event::SeatOut(_) => return None,
    };
    Some((at, Some(sound)))
}
