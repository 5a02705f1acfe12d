//! How a bot keeps out of the way of shells.

use super::Scene;
use crate::{
    games::tanks::{FINE, Shell, Square},
    math::{Heading, Random},
    sim::Ticks,
};

/// How many ticks ahead it tries each way.
const HORIZON: i32 = 30;
/// In cells. A shell that passes wider than this is no danger within the horizon.
const WIDEST: i32 = 9;
const FURTHEST: i32 = 24;
const MOST_THREATS: usize = 12;

pub struct Threat {
    pub shell: Square,
    pub way: Heading,
    /// How far it can still fly.
    length: i32,
}

impl Threat {
    pub fn reaches(&self, target: Square) -> bool {
        self.shell.gap_to(self.way, target).is_some_and(|gap| gap <= self.length)
    }
}

impl Scene<'_> {
    /// The hostile shells that it has noticed. Whether it does is settled once for each.
    pub(super) fn threats(&self) -> Vec<Threat> {
        let is_threat = |shell: &&Shell| {
            let (ahead, aside) = shell.at.bearing(shell.heading, self.tank.square().centre);
            shell.side != self.tank.side
                && (-2 * FINE..FURTHEST * FINE).contains(&ahead)
                && aside < WIDEST * FINE
                && !self.state.field.hides(shell.square())
                && Random::new(shell.id.into()).below(100) < self.skill.notice_percent
        };
        let threat = |shell: &Shell| Threat {
            shell: shell.square(),
            way: shell.heading,
            length: self.state.field.flight(shell.square(), shell.heading, FURTHEST) * FINE,
        };
        self.state.shells.iter().filter(is_threat).take(MOST_THREATS).map(threat).collect()
    }

    /// For how many ticks it would go unhit if it held one key.
    fn survival(&self, threats: &[Threat], drive: Option<Heading>) -> i32 {
        let mut tank = self.tank.clone();
        tank.keys.drive = drive;
        let is_hit = |&tick: &i32| {
            self.game.drive(&mut tank);
            let flown = (tick + 1) * self.game.rules.shell.speed.0;
            threats
                .iter()
                .any(|it| flown <= it.length && it.shell.moved(it.way, flown).overlaps(tank.square()))
        };
        (0..HORIZON).find(is_hit).unwrap_or(HORIZON)
    }

    /// The `wanted` way if that is safe and otherwise the safest, and whether that one is.
    pub(super) fn dodge(&self, threats: &[Threat], wanted: Option<Heading>) -> (Option<Heading>, bool) {
        if threats.is_empty() || self.tank.boosts.shield > Ticks(HORIZON as u32) {
            return (wanted, true);
        }
        let mut best = (wanted, 0);
        for drive in [wanted, None, self.tank.keys.drive].into_iter().chain(Heading::ALL.map(Some)) {
            let ticks = self.survival(threats, drive);
            if ticks == HORIZON {
                return (drive, true);
            } else if ticks > best.1 {
                best = (drive, ticks);
            }
        }
        (best.0, false)
    }
}
