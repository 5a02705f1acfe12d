//! How enemies drive and fire, at each of their three levels.

use super::{
    EnemyLevel, Side, Spot, Tank, Tanks,
    route::{Leg, Search, shot_at},
    square::{FINE, Square},
    state::count_down,
};
use crate::{math::Heading, sim::Ticks};

/// Stop, and the four ways.
const PLAIN_CHOICES: u32 = 5;
/// How soon an enemy plans again when its route has stopped fitting.
const RETHINK: Ticks = Ticks(5);

/// The way towards `to` along the axis with the smaller gap, which lines up a shot. Once lined up, it is the way
/// of that shot.
pub fn lining_up(from: Spot, to: Spot) -> Heading {
    let (east, south) = (to.x - from.x, to.y - from.y);
    let is_lined_up = east.abs().min(south.abs()) <= FINE / 2;
    match ((east.abs() < south.abs()) != is_lined_up, east > 0, south > 0) {
        (true, true, _) => Heading::East,
        (true, false, _) => Heading::West,
        (false, _, true) => Heading::South,
        (false, _, false) => Heading::North,
    }
}

impl Tanks {
    /// How often enemies try to fire, and how often they pick a way.
    pub(super) fn enemy_periods(&self) -> (Ticks, Ticks) {
        let (fire, pick) = match self.state.options.enemy_level {
            EnemyLevel::Easy => (self.rules.easy.fire_ms, self.rules.easy.pick_ms),
            EnemyLevel::Hard => (self.rules.hard.fire_ms, self.rules.hard.pick_ms),
            EnemyLevel::Cunning => (self.rules.cunning.fire_ms, self.rules.cunning.pick_ms),
        };
        (fire.ticks(), pick.ticks())
    }

    pub(super) fn steer_enemy(&mut self, tank: &mut Tank) {
        let (fire, pick) = self.enemy_periods();
        let is_due = |span: &mut Ticks, period| {
            let is_due = count_down(span);
            *span = if is_due { period } else { *span };
            is_due
        };
        let (may_fire, may_pick) =
            (is_due(&mut tank.mind.fire_in, fire), is_due(&mut tank.mind.pick_in, pick));
        let chase_odds = match self.state.options.enemy_level {
            EnemyLevel::Easy => self.rules.easy.chase_odds,
            EnemyLevel::Hard => self.rules.hard.chase_odds,
            EnemyLevel::Cunning => return self.hunt(tank, may_fire, may_pick),
        };
        if may_pick {
            tank.keys.drive = self.roll_way(tank.square().centre, chase_odds);
        }
        tank.keys.fire = may_fire;
    }

    pub(super) fn roll_way(&mut self, from: Spot, chase_odds: u32) -> Option<Heading> {
        match self.state.random.below(PLAIN_CHOICES + chase_odds) {
            0 => None,
            roll @ 1..PLAIN_CHOICES => Some(Heading::ALL[roll as usize - 1]),
            _ => nearest(from, self.players()).map(|player| lining_up(from, player.centre)),
        }
    }

    fn players(&self) -> impl Iterator<Item = Square> {
        self.state.tanks.iter().filter(|tank| tank.side != Side::Enemy).map(Tank::square)
    }

    /// Goes for the base, or with none for the nearest player, and shoots at any player that it passes.
    fn hunt(&self, tank: &mut Tank, may_fire: bool, may_pick: bool) {
        let (state, own, range) = (&self.state, tank.square(), self.rules.cunning.range as i32);
        let bases = state.bases.iter().filter(|base| base.is_standing).map(|base| base.square());
        let Some(quarry) = nearest(own.centre, bases).or_else(|| nearest(own.centre, self.players())) else {
            return;
        };
        let mut route = std::mem::take(&mut tank.mind.route);
        if may_pick {
            let shot = |cell| Some(shot_at(state, Square::at(cell, tank.size.into()), quarry, range)?.0);
            route = Search::for_tank(state, tank, None).route(shot, quarry.centre.cell());
        }
        let (drive, mut aim) = match route.follow(state, tank) {
            Leg::Drive(way) => (Some(way), None),
            Leg::Shoot(way) => (None, tank.stride.is_none().then_some(way)),
            Leg::Done => (None, shot_at(state, own, quarry, range).map(|(_, way)| way)),
            Leg::Lost => {
                tank.mind.pick_in = tank.mind.pick_in.min(RETHINK);
                (None, None)
            }
        };
        if may_fire && tank.reload <= Ticks(1) {
            let mut shots = self.players().filter_map(|player| shot_at(state, own, player, 2 * range));
            aim = shots.find(|&(cover, _)| cover == 0).map(|(_, way)| way).or(aim);
        }
        tank.mind.route = route;
        tank.heading = aim.unwrap_or(tank.heading);
        (tank.keys.drive, tank.keys.fire) = (drive.filter(|_| aim.is_none()), may_fire && aim.is_some());
    }
}

fn nearest(from: Spot, squares: impl Iterator<Item = Square>) -> Option<Square> {
    squares.min_by_key(|square| from.drive_to(square.centre))
}
