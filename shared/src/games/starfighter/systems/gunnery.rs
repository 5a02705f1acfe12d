//! Carries out firing behaviours, for enemies, shots and ships alike.

use super::{World, admit};
use crate::{
    content::map::Seat,
    games::starfighter::{
        Act, Aim, Bearing, Body, Course, Event, FIRING_DEPTH, Firing, Mirror, Rules, Shot, ShotKind,
        TOP_RANK, VIEW_BOUNDS,
        geometry::travel,
        rules::FASTEST,
        state::{Frame, Gunner, MOST_ENEMY_SHOTS, MOST_OWN_SHOTS, Speed},
    },
    math::{Decimal, Offset},
};

/// A behaviour with more acts than this between two waits goes on in the next tick.
const ACTS_PER_TICK: usize = 64;

/// What is firing.
#[derive(Clone, Copy)]
pub(super) struct Muzzle {
    pub at: Offset,
    pub heading: Bearing,
    pub mirror: Mirror,
    /// `None` on the enemies' side.
    pub owner: Option<Seat>,
    /// Whether its shots are left out, while its timing goes on.
    pub is_sealed: bool,
}

impl Gunner {
    pub fn new(firing: Firing, heading: Bearing) -> Self {
        Self {
            frames: [Frame { firing, ..Frame::default() }; FIRING_DEPTH],
            depth: 1,
            wait_ticks: 0,
            last: heading,
        }
    }

    /// Whether the coming tick would find nothing more to do.
    pub fn is_at_end(mut self, rules: &Rules) -> bool {
        self.wait_ticks <= 1 && self.next(rules).is_none()
    }

    /// The next act, or `None` at the end.
    fn next<'a>(&mut self, rules: &'a Rules) -> Option<&'a Act> {
        loop {
            let frame = &mut self.frames[usize::from(self.depth.checked_sub(1)?)];
            if let Some(act) = rules[frame.firing].acts.get(usize::from(frame.act)) {
                frame.act += 1;
                return Some(act);
            } else if frame.more_times > 0 {
                (frame.act, frame.more_times) = (0, frame.more_times - 1);
            } else {
                self.depth -= 1;
            }
        }
    }

    fn repeat(&mut self, firing: Firing, times: u8) {
        if let Some(frame) = self.frames.get_mut(usize::from(self.depth)) {
            *frame = Frame { firing, act: 0, more_times: times - 1 };
            self.depth += 1;
        }
    }
}

impl World<'_> {
    /// Carries out a behaviour as far as its first wait.
    pub(super) fn fire_once(&mut self, firing: Firing, muzzle: Muzzle) {
        self.run_gunner(&mut Gunner::new(firing, muzzle.heading), muzzle, None);
    }

    /// One tick of a behaviour, which is that of `shot` if there is one. False if it ends that shot.
    pub(super) fn run_gunner(
        &mut self,
        gunner: &mut Gunner,
        muzzle: Muzzle,
        mut shot: Option<&mut Shot>,
    ) -> bool {
        gunner.wait_ticks = gunner.wait_ticks.saturating_sub(1);
        for _ in 0..ACTS_PER_TICK {
            let Some(act) = (gunner.wait_ticks == 0).then(|| gunner.next(self.rules)).flatten() else {
                break;
            };
            match (act, shot.as_deref_mut()) {
                (&Act::Wait(ticks), _) => gunner.wait_ticks = self.hastened(ticks, muzzle),
                (&Act::WaitUpTo(ticks), _) => {
                    gunner.wait_ticks =
                        self.state.random.below(u32::from(self.hastened(ticks, muzzle)) + 1) as u16;
                }
                (Act::Repeat { times, firing }, _) => gunner.repeat(firing.id, *times),
                (Act::Fire { .. } | Act::Ring { .. }, _) => self.volley(act, gunner, muzzle),
                (Act::Launch { enemy, flipped, from }, _) if muzzle.owner.is_none() => {
                    let at = muzzle.at + muzzle.mirror.offset(from.unwrap_or_default().offset());
                    let mirror = Mirror { y: muzzle.mirror.y != *flipped, ..muzzle.mirror };
                    let course = Course::Pattern(self.rules[enemy.id].pattern.id);
                    self.add_enemy(enemy.id, Body::new(at, course, mirror, None), None);
                }
                (&Act::Turn { aim, ticks }, Some(shot)) => {
                    let steps = match aim {
                        Aim::Own(degrees) => muzzle.mirror.turn(Bearing::steps(degrees)),
                        _ => shot.heading.turn_to(self.aimed(aim, muzzle.at, gunner, muzzle)),
                    };
                    shot.turning = (steps / i32::from(ticks), ticks);
                }
                (&Act::Speed { to, ticks }, Some(shot)) => {
                    shot.gaining = ((self.quickened(to, muzzle).0 - shot.speed.0) / i32::from(ticks), ticks);
                }
                (Act::Vanish, Some(_)) => return false,
                _ => {}
            }
        }
        true
    }

    /// The share of `amount` that the rank gives to this side.
    fn by_rank(&self, amount: i32, muzzle: Muzzle) -> i32 {
        if muzzle.owner.is_some() { 0 } else { amount * i32::from(self.state.rank) / i32::from(TOP_RANK) }
    }

    fn hastened(&self, ticks: u16, muzzle: Muzzle) -> u16 {
        let percent = 100 - self.by_rank(self.rules.rank.haste_percent.into(), muzzle);
        (i32::from(ticks) * percent / 100).max(1) as u16
    }

    fn quickened(&self, speed: Decimal, muzzle: Muzzle) -> Speed {
        let percent = 100 + self.by_rank(self.rules.rank.speed_percent.into(), muzzle);
        Speed((speed.0 * percent / 100).min(Decimal::whole(FASTEST).0))
    }

    /// What a shot of this owner's would go for.
    pub(super) fn target(&self, from: Offset, owner: Option<Seat>) -> Option<Offset> {
        if owner.is_none() {
            return self.state.nearest_ship(from);
        }
        let open = self.state.enemies.iter().filter(|it| it.health > 0 && VIEW_BOUNDS.contains(it.body.at));
        let open = open.filter(|it| !self.state.is_immune(self.rules, it));
        open.map(|it| it.body.at).min_by_key(|&at| (at - from).length_squared())
    }

    fn aimed(&self, aim: Aim, from: Offset, gunner: &Gunner, muzzle: Muzzle) -> Bearing {
        let base = match aim {
            Aim::Aimed(_) => {
                self.target(from, muzzle.owner).map_or(muzzle.heading, |at| Bearing::of(at - from))
            }
            Aim::Absolute(_) => muzzle.mirror.bearing(Bearing(0)),
            Aim::Step(_) => gunner.last,
            Aim::Own(_) => muzzle.heading,
        };
        base.turned(muzzle.mirror.turn(Bearing::steps(aim.degrees())))
    }

    fn volley(&mut self, act: &Act, gunner: &mut Gunner, muzzle: Muzzle) {
        let (Act::Fire { shot, aim, speed, count, more, .. } | Act::Ring { shot, aim, speed, count, more }) =
            act
        else {
            return;
        };
        let count = i32::from(*count) + self.by_rank((*more).into(), muzzle);
        let (from, first, spread, scatter) = match *act {
            Act::Fire { from, spread, scatter, .. } => {
                let (from, spread) = (from.unwrap_or_default().offset(), Bearing::steps(spread));
                (from, -spread * (count - 1) / 2, spread, Bearing::steps(scatter))
            }
            _ => (Offset::ZERO, 0, Bearing::TURN / count, 0),
        };
        let at = muzzle.at + muzzle.mirror.offset(from);
        gunner.last = self.aimed(*aim, at, gunner, muzzle);
        if muzzle.is_sealed {
            return;
        }
        let speed = self.quickened(*speed, muzzle);
        for index in 0..count {
            let stray = if scatter > 0 { self.state.random.between(-scatter, scatter) } else { 0 };
            if !self.add_shot(shot.id, at, gunner.last.turned(first + index * spread + stray), speed, muzzle)
            {
                return;
            }
        }
        if muzzle.owner.is_none() {
            self.note_shot(Event::EnemyFired { shot: shot.id, at });
        }
    }

    fn add_shot(
        &mut self,
        kind: ShotKind,
        at: Offset,
        heading: Bearing,
        speed: Speed,
        muzzle: Muzzle,
    ) -> bool {
        let shot = Shot {
            kind,
            owner: muzzle.owner,
            at,
            velocity: heading.offset(travel(speed.decimal(), 1)),
            heading,
            age: 0,
            speed,
            turning: (0, 0),
            gaining: (0, 0),
            mirror: muzzle.mirror,
            pierced: (0, 0),
            gunner: self.rules[kind].firing.as_ref().map(|link| Gunner::new(link.id, heading)),
        };
        let size = if muzzle.owner.is_some() { MOST_OWN_SHOTS } else { MOST_ENEMY_SHOTS };
        admit(self.shots_mut(muzzle.owner.is_some()), size, shot)
    }
}
