//! Sandworms: they wander under the sand, make for the loudest thing on it, and swallow it.

use super::{
    super::{
        Event, Fate, Mobility, Mood, Notice, Sides, TICKS_PER_SECOND, Task, Unit, UnitId,
        derived::{Entry, Plan},
        trip::Leg,
    },
    Sim,
    motion::slide,
};
use crate::{
    math::{CELL, Cell, CellRect, Distance, Offset, WorldPos},
    routing::Obstacles,
    sim::Ticks,
};

const LISTEN: Ticks = Ticks(TICKS_PER_SECOND);
const WANDER: Ticks = Ticks(6 * TICKS_PER_SECOND);
const SULK: Ticks = Ticks(45 * TICKS_PER_SECOND);
/// How near a worm must be for a harvester to flee it.
const FELT_WITHIN: Distance = Distance::cells(7);
const FARTHEST_REFUGE: i32 = 20;
const WANDER_CELLS: i32 = 12;

impl Sim<'_> {
    pub(super) fn run_worms(&mut self) {
        for index in 0..self.state.worms.len() {
            let (now, phase) = (self.state.now, index as u32);
            let worm = &mut self.state.worms[index];
            worm.step = Offset::ZERO;
            match worm.mood {
                Mood::Striking { bites_at } if bites_at <= now => self.bite(index),
                Mood::Striking { .. } => continue,
                Mood::Sated { until } if until <= now => worm.mood = Mood::Hungry,
                Mood::Hungry | Mood::Hunting(_) if now.is_due(LISTEN, phase) => self.listen(index),
                Mood::Hunting(prey) => self.strike_if_close(index, prey),
                Mood::Hungry | Mood::Sated { .. } => {}
            }
            let worm = &self.state.worms[index];
            if worm.trip.is_none()
                && matches!(worm.mood, Mood::Hungry | Mood::Sated { .. })
                && now.is_due(WANDER, phase)
            {
                let pos = worm.pos;
                let mut stray = || self.state.random.between(-WANDER_CELLS, WANDER_CELLS);
                let goal = pos.cell().shifted(stray(), stray());
                if self.worm_can_reach(pos, goal.centre()) {
                    self.send_worm(index, goal.centre());
                }
            }
            self.burrow(index);
        }
    }

    fn worm_can_reach(&self, from: WorldPos, to: WorldPos) -> bool {
        self.derived.ways.router(Mobility::Worm).connects(from.cell(), to.cell(), Obstacles::Avoid)
    }

    fn send_worm(&mut self, index: usize, to: WorldPos) {
        let worm = &mut self.state.worms[index];
        if let Plan::Go(trip) =
            self.scratch.planner.plan(&self.derived.ways, Mobility::Worm, worm.pos, to.into(), None)
        {
            worm.trip = Some(trip);
        }
    }

    fn burrow(&mut self, index: usize) {
        let (worm, router) = (&mut self.state.worms[index], self.derived.ways.router(Mobility::Worm));
        let pace = self.rules.worm.speed.per_tick();
        let pace = if let Mood::Hunting(_) = worm.mood { pace } else { Distance(pace.0 / 2) };
        match worm.trip.as_mut().map(|trip| trip.follow(worm.pos, pace, router, self.state.now, index as u32))
        {
            Some(Leg::Towards(point)) => {
                let from = worm.pos;
                worm.pos = slide(router, from, (point - from).capped(pace));
                worm.step = worm.pos - from;
            }
            _ => worm.trip = None,
        }
    }

    /// Picks the unit on its sand that is loudest for its distance. It keeps to prey that stops.
    fn listen(&mut self, index: usize) {
        let (pos, mood) = (self.state.worms[index].pos, self.state.worms[index].mood);
        let mut loudest: Option<(i64, &Unit)> = None;
        self.derived.unit_targets.within(
            pos,
            self.rules.worm.senses,
            Sides::ALL,
            |slot, &Entry { pos: place, .. }, squared| {
                let unit = &self.state.units[slot];
                let noise = i64::from(self.rules[unit.kind].noise);
                let is_heard = noise > 0
                    && !unit.is_airborne(&self.rules[unit.kind])
                    && (unit.is_working || unit.step != Offset::ZERO || mood == Mood::Hunting(unit.id));
                if is_heard
                    && loudest.is_none_or(|(best, _)| squared / noise < best)
                    && self.worm_can_reach(pos, place)
                {
                    loudest = Some((squared / noise, unit));
                }
            },
        );
        let Some((_, &Unit { id, owner, pos: prey, .. })) = loudest else {
            // A worm that has lost its prey sulks, which lets a harvester get back to work.
            let until = self.state.now + SULK;
            self.state.worms[index].mood = if mood == Mood::Hungry { mood } else { Mood::Sated { until } };
            return;
        };
        self.state.worms[index].mood = Mood::Hunting(id);
        self.send_worm(index, prey);
        if pos.is_within(FELT_WITHIN, prey) {
            self.flee(id);
        }
        if self.derived.sight.sees(owner.side, pos.cell()) {
            self.tell(owner, Notice::Worm, pos);
        }
    }

    /// Sends a harvester at its work to the nearest ground that worms cannot enter.
    fn flee(&mut self, prey: UnitId) {
        let is_at_work = |unit: &&mut Unit| matches!(unit.task, Task::Harvest { .. });
        let Some(unit) = self.state.units.find_mut(prey).filter(is_at_work) else { return };
        let (from, ways) = (unit.pos.cell(), &self.derived.ways);
        let is_refuge = |cell: &Cell| {
            !ways.router(Mobility::Worm).is_open(*cell)
                && ways.router(self.rules[unit.kind].mobility).connects(from, *cell, Obstacles::Avoid)
        };
        let nearest_in = |ring| {
            let refuges = CellRect::around(from, ring).ring().filter(is_refuge);
            refuges.min_by_key(|it| {
                (it.distance_squared(from), self.state.terrain.size().remoteness(it.centre()))
            })
        };
        if let Some(refuge) = (0..FARTHEST_REFUGE).find_map(nearest_in) {
            unit.interrupt(Task::Move(refuge.centre().into()));
        }
    }

    /// Whether a unit stands on safe ground with a worm hunting close by. Any prey counts:
    /// two harvesters that took turns on the sand would keep it there for good.
    pub(super) fn is_sheltering(&self, unit: &Unit) -> bool {
        self.state.worms.iter().any(|worm| {
            matches!(worm.mood, Mood::Hunting(_))
                && worm.pos.is_within(FELT_WITHIN, unit.pos)
                && !self.worm_can_reach(worm.pos, unit.pos)
        })
    }

    fn strike_if_close(&mut self, index: usize, prey: UnitId) {
        let worm = &mut self.state.worms[index];
        let is_close =
            |unit: &Unit| unit.pos.is_within(Distance(self.rules.worm.bite.0 - CELL / 3), worm.pos);
        if self.state.units.find(prey).is_some_and(is_close) {
            worm.mood = Mood::Striking { bites_at: self.state.now + self.rules.worm.strike_ticks };
            worm.trip = None;
            self.events.push(Event::WormStrike { at: worm.pos });
        }
    }

    fn bite(&mut self, index: usize) {
        let (pos, bite) = (self.state.worms[index].pos, self.rules.worm.bite);
        let (sand, mut caught) = (self.derived.ways.router(Mobility::Worm), Vec::new());
        self.derived.crowd.within(pos, bite, Sides::ALL, |slot, &Entry { pos: place, .. }, _| {
            let unit = &self.state.units[slot];
            if sand.is_open(place.cell()) && unit.health > 0 && !unit.is_airborne(&self.rules[unit.kind]) {
                caught.push(slot);
            }
        });
        let rest = if caught.is_empty() { Ticks(3 * TICKS_PER_SECOND) } else { self.rules.worm.rest_ticks };
        caught.into_iter().for_each(|slot| self.doom_unit(slot, Fate::Swallowed));
        self.state.worms[index].mood = Mood::Sated { until: self.state.now + rest };
    }
}
