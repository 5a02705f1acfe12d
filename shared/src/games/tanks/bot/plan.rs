//! Where a bot drives: to a shot at the most pressing foe, or to a pick-up.

use super::{Bot, Scene};
use crate::{
    games::tanks::{
        FINE, Square,
        route::{Route, Search, shot_at},
    },
    math::{Cell, CellRect, Heading},
    sim::Ticks,
};

const MOST_TARGETS: usize = 6;
/// The brick within so many cells of its own base is left standing.
const RAMPART: i32 = 4;
/// With a foe this many cells from its base, it goes less far out of its way for a pick-up.
const ALARM: i32 = 45;
/// What a rival's base costs more than its tank, in cells of driving.
const BASE_RELUCTANCE: u32 = 16;
/// The furthest that an errand leads along each axis.
const ERRAND_CELLS: i32 = 30;
const ERRAND_TIME: Ticks = Ticks(150);
/// In one plan in so many, a bot that stands idle goes on an errand, so that no stand-off lasts.
const RESTLESSNESS: u32 = 40;

impl Scene<'_> {
    fn own_base(&self) -> Option<Square> {
        let own = self.state.bases.iter().filter(|base| base.is_standing && base.side == self.tank.side);
        own.map(|base| base.square()).min_by_key(|base| base.centre.drive_to(self.tank.square().centre))
    }

    pub(super) fn rampart(&self) -> Option<CellRect> {
        self.own_base().map(|base| base.cells().grown(RAMPART))
    }

    /// What it would shoot at, each with a cost that is lower for the more pressing.
    pub(super) fn targets(&self) -> Vec<(u32, Square)> {
        let (from, base) = (self.tank.square().centre, self.own_base());
        let cost = |it: Square| {
            base.map_or(0, |base| {
                (base.centre.drive_to(it.centre) / FINE) as u32 * self.skill.duty_percent / 100
            })
        };
        let mut targets: Vec<_> = self.foes().map(|foe| (cost(foe.square()), foe.square())).collect();
        let least = targets.iter().map(|&(cost, _)| cost).min().unwrap_or(0);
        targets.iter_mut().for_each(|(cost, _)| *cost -= least);
        let bases = self.state.bases.iter().filter(|base| base.is_standing && base.side != self.tank.side);
        targets.extend(bases.map(|base| (BASE_RELUCTANCE, base.square())));
        targets.sort_by_key(|&(cost, it)| cost + (from.drive_to(it.centre) / FINE) as u32);
        targets.truncate(MOST_TARGETS);
        targets
    }

    /// As [`shot_at`], but never through its own base's brick.
    pub(super) fn shot(&self, from: Square, target: Square) -> Option<(u32, Heading)> {
        let (cost, way) = shot_at(self.state, from, target, self.skill.range)?;
        let lane = || {
            from.muzzle(way)
                .cells()
                .union(from.muzzle(way).moved(way, from.centre.bearing(way, target.centre).0).cells())
        };
        (cost == 0 || self.rampart().is_none_or(|rampart| !rampart.overlaps(lane()))).then_some((cost, way))
    }
}

impl Bot {
    pub(super) fn plan(&mut self, scene: &Scene<'_>) -> Route {
        let (Scene { state, tank, skill, .. }, targets) = (scene, scene.targets());
        let is_restless =
            tank.stride.is_none() && tank.reload == Ticks(0) && self.random.below(RESTLESSNESS) == 0;
        if self.errand.is_none() && (targets.is_empty() || is_restless) {
            let mut stray = || self.random.between(-ERRAND_CELLS, ERRAND_CELLS);
            let cell = state.field.size().clamp(tank.cell.shifted(stray(), stray()));
            self.errand =
                Some((cell, if targets.is_empty() { ERRAND_TIME } else { Ticks(ERRAND_TIME.0 / 4) }));
        }
        let is_pressing =
            |base: Square| scene.foes().any(|foe| foe.square().centre.drive_to(base.centre) < ALARM * FINE);
        let greed = if scene.own_base().is_some_and(is_pressing) { skill.greed / 4 } else { skill.greed };
        let goal = |cell: Cell| {
            let square = Square::at(cell, tank.size.into());
            let is_prized = greed > 0
                && state
                    .pickups
                    .iter()
                    .any(|it| it.square().overlaps(square) && !state.field.hides(it.square()));
            if is_prized {
                return Some(0);
            } else if let Some((errand, _)) = self.errand {
                return (cell.steps_to(errand) <= 4).then_some(greed);
            }
            let shots = targets.iter().filter_map(|&(cost, target)| {
                let (cover, way) = scene.shot(square, target)?;
                let (ahead, aside) = square.centre.bearing(way, target.centre);
                // A shot from near by, and at the middle, is harder to slip away from.
                Some(cost + cover + (ahead / (3 * FINE) + 2 * aside / FINE) as u32)
            });
            shots.min().map(|cost| cost + greed)
        };
        let toward = self.errand.map(|(cell, _)| cell).or(targets.first().map(|(_, it)| it.centre.cell()));
        Search::for_tank(state, tank, scene.rampart()).route(goal, toward.unwrap_or(tank.cell))
    }
}
