//! A pilot that presses keys as a person would. It looks now and then, tries a few moves against where
//! things are heading, and takes the safest that brings it nearer to an item or a target.

mod lanes;
mod survey;

use serde::{Deserialize, Serialize};

use self::{lanes::Lanes, survey::Threat};
use super::{Keys, Phase, Ship, Starfighter, Status};
use crate::{
    content::map::Seat,
    math::{CELL, Offset, Random},
    sim::BotLevel,
};

/// A move is judged in strides of this many ticks.
const STRIDE_TICKS: i32 = 3;
const MOST_STRIDES: usize = 12;
/// For how many strides a move holds its keys before the ship rests.
const LENGTHS: [usize; 3] = [1, 3, 8];
/// Costs are in units of distance from the goal.
const HIT_COST: i32 = 12 * CELL;
const MARGIN: i32 = CELL * 3 / 4;

struct Skill {
    /// Between two looks.
    look_ticks: u8,
    strides: usize,
    /// It has not noticed a shot that is younger than this.
    reaction_ticks: u16,
    /// The odds that a look misses any one shot or enemy.
    lapse_percent: u32,
    /// The odds that it thinks of a bomb when no move is safe.
    bomb_percent: u32,
    taps: bool,
}

const fn skill(level: BotLevel) -> Option<Skill> {
    let (look_ticks, strides, reaction_ticks, lapse_percent, bomb_percent, taps) = match level {
        BotLevel::Idle => return None,
        BotLevel::Easy => (12, 7, 24, 40, 0, false),
        BotLevel::Normal => (7, 9, 14, 16, 25, false),
        BotLevel::Hard => (3, MOST_STRIDES, 4, 0, 100, true),
    };
    Some(Skill { look_ticks, strides, reaction_ticks, lapse_percent, bomb_percent, taps })
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Bot {
    level: BotLevel,
    seat: Seat,
    random: Random,
    /// Until it looks again.
    wait_ticks: u8,
    /// The move that it is making, and the ticks that are left of it.
    way: (Keys, u8),
}

/// What the bot knows when it picks a move.
struct Outlook<'a> {
    game: &'a Starfighter,
    ship: &'a Ship,
    strides: usize,
    threats: Vec<Threat>,
    lanes: Lanes,
    goal: Offset,
}

impl Outlook<'_> {
    /// The cost of holding `keys` for `length` strides, and the first stride on which the ship would be hit.
    fn judge(&self, keys: Keys, length: usize) -> (i32, usize) {
        let stride = self.ship.velocity(self.game.rules(), keys).scaled(STRIDE_TICKS, 1);
        let place =
            |strides: usize| Ship::kept_in_view(self.ship.at + stride.scaled(strides.min(length) as i32, 1));
        let places: [Offset; MOST_STRIDES + 1] = std::array::from_fn(place);
        let (mut cost, mut first_hit) = (0, usize::MAX);
        for threat in &self.threats {
            let (mut before, mut worst) = (threat.at - places[0], 0);
            for (index, &place) in (1..=self.strides).zip(&places[1..]) {
                let after = threat.at + threat.velocity.scaled(STRIDE_TICKS * index as i32, 1) - place;
                let apart = |one: i32, other: i32| one.min(other).max(-one.max(other));
                let gap =
                    (apart(before.x, after.x) - threat.half.x).max(apart(before.y, after.y) - threat.half.y);
                let urgency = (MOST_STRIDES + 2 - index) as i32;
                if gap < 0 {
                    // Going less deep is better, so that it finds its way out of what it is already in.
                    worst += (HIT_COST - 4 * gap) * urgency / 4;
                    first_hit = first_hit.min(index);
                } else if gap < MARGIN {
                    worst = worst.max((MARGIN - gap) * urgency / 2);
                }
                before = after;
            }
            cost += worst;
        }
        let astray = |strides: usize| {
            let (place, off) = (places[strides], places[strides] - self.goal);
            off.x.abs() / 2 + off.y.abs() + self.lanes.cost(place, STRIDE_TICKS * strides as i32)
        };
        (cost + (astray(2) + astray(self.strides)) / 2, first_hit)
    }
}

impl Bot {
    pub fn new(level: BotLevel, seat: Seat, seed: u64) -> Self {
        Self { level, seat, random: Random::new(seed), wait_ticks: 0, way: (Keys::NONE, 0) }
    }

    pub const fn seat(&self) -> Seat {
        self.seat
    }

    /// The keys to hold, if they are not those that its ship has.
    pub(super) fn think(&mut self, game: &Starfighter) -> Option<Keys> {
        let (skill, ship) = (skill(self.level)?, game.state.ship(self.seat)?);
        let mut keys = Keys::NONE;
        if ship.status == Status::Flying && game.state.phase == Phase::Flying {
            let is_looking = self.wait_ticks == 0;
            let is_trapped = is_looking && self.look(game, ship, &skill);
            // Letting go of fire for a tick makes a tap of the next.
            let is_lifting = skill.taps && self.wait_ticks == 1 && self.random.below(2) == 0;
            let wanted = [
                (self.way.1 > 0, self.way.0),
                (!is_lifting, Keys::FIRE),
                (is_trapped && self.random.below(100) < skill.bomb_percent, Keys::BOMB),
            ];
            keys =
                wanted.into_iter().filter(|(is_wanted, _)| *is_wanted).fold(keys, |all, (_, key)| all | key);
            (self.wait_ticks, self.way.1) = (self.wait_ticks.saturating_sub(1), self.way.1.saturating_sub(1));
        }
        (keys != ship.held).then_some(keys)
    }

    /// Picks a move. True if even that is about to be hit.
    fn look(&mut self, game: &Starfighter, ship: &Ship, skill: &Skill) -> bool {
        let outlook = Outlook {
            game,
            ship,
            strides: skill.strides,
            threats: survey::threats(game, ship, skill, &mut self.random),
            lanes: Lanes::of(game),
            goal: survey::goal(game, ship),
        };
        let vertical = [Keys::NONE, Keys::UP, Keys::DOWN];
        let ways =
            [Keys::NONE, Keys::LEFT, Keys::RIGHT].into_iter().flat_map(|it| vertical.map(|other| it | other));
        let moves = ways.skip(1).flat_map(|way| LENGTHS.map(|length| (way, length)));
        let judged = [(Keys::NONE, 0)].into_iter().chain(moves).map(|(way, length)| {
            let (cost, first_hit) = outlook.judge(way, length);
            // A little reluctance keeps it from trembling round its goal.
            (cost + if way == Keys::NONE { 0 } else { CELL / 5 }, first_hit, way, length)
        });
        let (_, first_hit, way, length) = judged.min_by_key(|it| it.0).expect("resting is always a move");
        (self.wait_ticks, self.way) = (skill.look_ticks, (way, (length as i32 * STRIDE_TICKS) as u8));
        first_hit <= 2 && ship.shield_ticks == 0
    }
}
