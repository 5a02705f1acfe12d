//! A bot in a player's seat. It presses the same keys as a person, and cannot see into the grass.

mod aim;
mod dodge;
mod plan;

use serde::{Deserialize, Serialize};

use super::{
    Keys, State, Tank, Tanks,
    route::{LONGEST_ROUTE, Leg, Route},
    state::count_down,
};
use crate::{
    content::{Problem, map::Seat},
    math::{Cell, Heading, Random},
    sim::{BotLevel, Ticks},
};

/// How soon a bot plans again when its route has stopped fitting.
const RETHINK: Ticks = Ticks(3);

/// What sets the levels apart.
struct Skill {
    plan_every: Ticks,
    /// How often it looks for a shot.
    look_every: Ticks,
    /// In cells.
    range: i32,
    /// Whether it aims at where a tank is going to be.
    leads: bool,
    /// The share of shells that it sees coming.
    notice_percent: u32,
    /// How many cells further it would drive for a pick-up than for a shot.
    greed: u32,
    /// How strongly it prefers the enemies that are near its base, in percent of their distance.
    duty_percent: u32,
}

impl Skill {
    const fn of(level: BotLevel) -> Option<Self> {
        let (plan, look, range, leads, notice_percent, greed, duty_percent) = match level {
            BotLevel::Idle => return None,
            BotLevel::Easy => (50, 32, 14, false, 0, 0, 0),
            BotLevel::Normal => (30, 20, 20, false, 30, 10, 50),
            BotLevel::Hard => (10, 1, 26, true, 100, 20, 200),
        };
        Some(Self {
            plan_every: Ticks(plan),
            look_every: Ticks(look),
            range,
            leads,
            notice_percent,
            greed,
            duty_percent,
        })
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Bot {
    level: BotLevel,
    seat: Seat,
    route: Route,
    plan_in: Ticks,
    look_in: Ticks,
    /// Where it goes to look while it has nothing to shoot at, and for how much longer.
    errand: Option<(Cell, Ticks)>,
    random: Random,
}

/// What a bot works from on one tick.
struct Scene<'a> {
    game: &'a Tanks,
    state: &'a State,
    tank: &'a Tank,
    skill: Skill,
}

impl Scene<'_> {
    fn foes(&self) -> impl Iterator<Item = &Tank> {
        self.state.tanks.iter().filter(|it| it.side != self.tank.side && !self.state.field.hides(it.square()))
    }
}

impl Bot {
    pub(super) fn new(level: BotLevel, seat: Seat, seed: u64) -> Self {
        let (route, plan_in, look_in, errand) = Default::default();
        Self { level, seat, route, plan_in, look_in, errand, random: Random::new(seed) }
    }

    pub(super) fn check(&self, state: &State, seat: Seat) -> Result<(), Problem> {
        Problem::unless(self.seat == seat, "a bot is in another's seat")?;
        let has_errand = self.errand.is_none_or(|(cell, _)| state.field.size().contains(cell));
        Problem::unless(has_errand && self.route.len() <= LONGEST_ROUTE, "a bot's plans are off the field")
    }

    pub(super) fn think(&mut self, game: &Tanks, orders: &mut Vec<Keys>) {
        let state = &game.state;
        let (Some(skill), Some(tank), Ticks(0)) =
            (Skill::of(self.level), state.tank_of(self.seat), state.ready_in)
        else {
            return;
        };
        let scene = Scene { game, state, tank, skill };
        let (wanted, blocked) = self.travel(&scene);
        let threats = scene.threats();
        let (drive, is_safe) = scene.dodge(&threats, wanted);
        let mut shot = None;
        if count_down(&mut self.look_in) && tank.reload <= Ticks(1) {
            self.look_in = scene.skill.look_every;
            // A shot costs a tick of driving, which a narrow escape cannot spare.
            if drive == wanted || !is_safe {
                shot = scene.parry(&threats, is_safe).or_else(|| scene.aim()).or(blocked);
            }
        }
        if let Some(way) = shot {
            let keeps_driving = drive.filter(|&drive| drive == way);
            orders
                .extend([Keys { drive: Some(way), fire: true }, Keys { drive: keeps_driving, fire: false }]);
        } else if tank.keys != (Keys { drive, fire: false }) {
            orders.push(Keys { drive, fire: false });
        }
    }

    /// The way that its route leads, or else the way in which brick is to be shot.
    fn travel(&mut self, scene: &Scene<'_>) -> (Option<Heading>, Option<Heading>) {
        self.errand.take_if(|(_, left)| count_down(left));
        if count_down(&mut self.plan_in) {
            self.plan_in = scene.skill.plan_every;
            self.route = self.plan(scene);
        }
        match self.route.follow(scene.state, scene.tank) {
            Leg::Drive(way) => (Some(way), None),
            Leg::Shoot(way) => (None, scene.tank.stride.is_none().then_some(way)),
            Leg::Done => (None, scene.aim_through_brick()),
            Leg::Lost => {
                self.plan_in = self.plan_in.min(RETHINK);
                (None, None)
            }
        }
    }
}
