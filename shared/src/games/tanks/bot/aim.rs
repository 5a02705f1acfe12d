//! When a bot fires, and which way.

use super::{Scene, dodge::Threat};
use crate::{
    games::tanks::{FINE, Square, Tank},
    math::Heading,
};

/// No foe is trusted to keep its way for more ticks than this.
const LONGEST_LEAD: i32 = 20;

impl Scene<'_> {
    /// Where a foe should be by the time that a shell along `way` gets there.
    fn expected(&self, foe: &Tank, way: Heading) -> Square {
        let square = foe.square();
        let Some(stride) = foe.stride.filter(|_| self.skill.leads && !self.state.is_frozen(foe.side)) else {
            return square;
        };
        let (ahead, _) = self.tank.square().muzzle(way).centre.bearing(way, square.centre);
        let ticks = ((ahead - square.half) / self.game.rules.shell.speed.0).clamp(0, LONGEST_LEAD);
        square.moved(stride.way, ticks * self.game.pace(foe))
    }

    /// The way of the shortest clear shot.
    pub(super) fn aim(&self) -> Option<Heading> {
        let shots = Heading::ALL.into_iter().filter_map(|way| {
            let shell = self.tank.square().muzzle(way);
            let bases =
                self.state.bases.iter().filter(|base| base.is_standing && base.side != self.tank.side);
            let targets =
                self.foes().map(|foe| self.expected(foe, way)).chain(bases.map(|base| base.square()));
            let gap = targets.filter_map(|target| shell.gap_to(way, target)).min()?;
            (gap <= self.skill.range * FINE && self.state.field.cover(shell, way, gap) == Some(0))
                .then_some((gap, way))
        });
        shots.min_by_key(|&(gap, _)| gap).map(|(_, way)| way)
    }

    pub(super) fn aim_through_brick(&self) -> Option<Heading> {
        let shots =
            self.targets().into_iter().filter_map(|(_, target)| self.shot(self.tank.square(), target));
        shots.filter(|&(cover, _)| cover > 0).min_by_key(|&(cover, _)| cover).map(|(_, way)| way)
    }

    /// The way to shoot down a shell that would otherwise hit its base, or its tank unless that `is_safe`.
    pub(super) fn parry(&self, threats: &[Threat], is_safe: bool) -> Option<Heading> {
        let meets = |threat: &&Threat| {
            let mut bases = self.state.bases.iter().filter(|base| base.side == self.tank.side);
            let way = threat.way.opposite();
            (!is_safe || bases.any(|base| threat.reaches(base.square())))
                && self.tank.square().muzzle(way).gap_to(way, threat.shell).is_some()
                && threat.reaches(self.tank.square())
        };
        threats.iter().find(meets).map(|threat| threat.way.opposite())
    }
}
