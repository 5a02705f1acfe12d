//! How one tank answers its keys. The match and a view's forecast both run this.

use super::{
    Event, Keys, Shell, Stride, Tank, Tanks,
    square::{FINE, beyond, block},
    state::{MOST_SHELLS, count_down},
};
use crate::{
    content::map::Seat,
    math::{Cell, Heading},
    sim::Ticks,
};

/// A seat's tank as it should be once its orders have landed.
pub struct Foreseen {
    /// A tick before `after`.
    pub before: Tank,
    pub after: Tank,
    /// How often it fires on the way there.
    pub shots: u32,
}

impl Tanks {
    /// Runs one tank through `ticks`, each with its orders, while all else stands still. It changes nothing.
    pub fn foresee(&self, seat: Seat, ticks: &[Vec<Keys>]) -> Option<Foreseen> {
        let tank = self.state.tank_of(seat)?;
        let mut it = Foreseen { before: tank.clone(), after: tank.clone(), shots: 0 };
        for (ahead, orders) in (0..).zip(ticks) {
            it.before.clone_from(&it.after);
            orders.iter().for_each(|&keys| self.press(&mut it.after, keys));
            if ahead >= self.state.ready_in.0 {
                it.shots += u32::from(self.run(&mut it.after));
            }
        }
        Some(it)
    }

    pub(super) fn press(&self, tank: &mut Tank, keys: Keys) {
        if !self.state.is_frozen(tank.side) {
            tank.heading = keys.drive.unwrap_or(tank.heading);
            if keys.fire && !tank.keys.fire && self.state.ready_in == Ticks(0) {
                tank.trigger = self.rules.early_tap_ms.ticks();
            }
        }
        tank.keys = keys;
    }

    /// How far a tank goes in a tick.
    pub(super) fn pace(&self, tank: &Tank) -> i32 {
        let gain = if tank.boosts.speed > Ticks(0) { self.rules.pickups.speed_gain.0 } else { 0 };
        self.rules[tank.model].speed.0 + gain
    }

    pub(super) fn run_tanks(&mut self, events: &mut Vec<Event>) {
        for index in 0..self.state.tanks.len() {
            let mut tank = self.state.tanks[index].clone();
            if tank.seat.is_none() && !self.state.is_frozen(tank.side) {
                self.steer_enemy(&mut tank);
            }
            if self.run(&mut tank) && self.state.shells.len() < MOST_SHELLS {
                let Tank { side, seat, heading, .. } = tank;
                let (id, at) = (self.state.fresh_id(), tank.square().muzzle(heading).centre);
                self.state.shells.push(Shell { id, side, seat, at, heading });
                events.push(Event::Fired { tank: tank.id, seat, at });
            }
            self.state.tanks[index] = tank;
        }
    }

    /// One tick of a tank. True if it fires.
    fn run(&self, tank: &mut Tank) -> bool {
        let is_loaded = count_down(&mut tank.reload);
        let mut fires = false;
        if !self.state.is_frozen(tank.side) {
            self.drive(tank);
            fires = is_loaded && (tank.keys.fire || tank.trigger > Ticks(0));
        }
        if fires {
            let percent = if tank.boosts.reload > Ticks(0) { self.rules.pickups.reload_percent } else { 100 };
            tank.reload = Ticks((self.rules[tank.model].reload_ms.ticks().0 * percent).div_ceil(100));
            tank.trigger = Ticks(0);
        }
        let boosts = &mut tank.boosts;
        for span in [&mut tank.trigger, &mut boosts.speed, &mut boosts.reload, &mut boosts.shield] {
            count_down(span);
        }
        fires
    }

    /// A tank turns about at once, but finishes its stride before it stops or takes another way.
    pub(super) fn drive(&self, tank: &mut Tank) {
        tank.heading = tank.keys.drive.unwrap_or(tank.heading);
        if let Some(Stride { way, done }) =
            tank.stride.filter(|it| tank.keys.drive == Some(it.way.opposite()))
        {
            tank.cell = tank.next_cell();
            tank.stride = Some(Stride { way: way.opposite(), done: FINE - done });
        }
        let mut left = self.pace(tank);
        while left > 0
            && let Some(Stride { way, done }) = tank.stride.or_else(|| self.next_stride(tank))
        {
            let length = left.min(FINE - done);
            left -= length;
            tank.stride = Some(Stride { way, done: done + length });
            if done + length == FINE {
                (tank.cell, tank.stride) = (tank.next_cell(), None);
            }
        }
    }

    fn next_stride(&self, tank: &Tank) -> Option<Stride> {
        let wanted = tank.keys.drive?;
        let strip = |from: Cell, way| beyond(block(from, tank.size.into()), way, 1);
        let is_open = |from, way| self.state.is_free(strip(from, way), Some(tank.id));
        let leads_to_gap = |&(side, cells): &(Heading, i32)| {
            is_open(side.ahead(tank.cell, cells), wanted)
                && (0..cells).all(|gone| is_open(side.ahead(tank.cell, gone), side))
        };
        let way = if is_open(tank.cell, wanted) {
            wanted
        } else if self.state.field.bears(strip(tank.cell, wanted)) {
            // Sliding off a tank or a base would spoil the aim at it.
            return None;
        } else {
            let slides = 1..=self.rules.steering_help as i32;
            slides.flat_map(|cells| wanted.sides().map(|side| (side, cells))).find(leads_to_gap)?.0
        };
        Some(Stride { way, done: 0 })
    }
}
