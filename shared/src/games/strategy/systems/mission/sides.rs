//! Triggers that change what a seat sees, and whose side it is on.

use super::super::{
    super::{Reveal, Side, State, TICKS_PER_SECOND, derived::Change},
    Sim,
};
use crate::{content::map::Seat, math::CellRect, sim::Ticks};

/// With this many going on, the oldest ends to make room.
pub const MOST_REVEALS: usize = 64;

impl Sim<'_> {
    pub(super) fn reveal(&mut self, seat: Seat, area: CellRect, seconds: u32) {
        // Buildings are noticed only now and then, so a mere glimpse would miss some.
        let until = self.state.now + Ticks(seconds.max(1).saturating_mul(TICKS_PER_SECOND));
        if let Some(going) = self.state.reveals.iter_mut().find(|it| (it.seat, it.area) == (seat, area)) {
            going.until = going.until.max(until);
        } else if self.playing(seat).is_some() {
            if self.state.reveals.len() == MOST_REVEALS {
                let oldest = self.state.reveals.remove(0);
                self.derived.count_reveal(self.state, oldest, Change::Removed);
            }
            let reveal = Reveal { seat, area, until };
            self.state.reveals.push(reveal);
            self.derived.count_reveal(self.state, reveal, Change::Added);
        }
    }

    pub(super) fn end_reveals(&mut self) {
        let now = self.state.now;
        let ended: Vec<Reveal> = self.state.reveals.extract_if(.., |it| it.until <= now).collect();
        ended.into_iter().for_each(|it| self.derived.count_reveal(self.state, it, Change::Removed));
    }

    pub(super) fn change_side(&mut self, seat: Seat, with: Option<Seat>) {
        let Some(from) = self.playing(seat).map(|it| it.side) else { return };
        let seats = &self.state.seats;
        let members = |side: Side| seats.iter().filter(|it| it.side == side).count();
        // There are as many sides as seats, so one is free whenever two seats share.
        let free = || (0..seats.len() as u8).map(Side).find(|&side| members(side) == 0);
        let to = match with {
            Some(other) => seats.get(other.index()).map(|it| it.side),
            None => free().filter(|_| members(from) > 1),
        };
        let Some(to) = to.filter(|&to| to != from) else { return };
        self.pass_on_knowledge(from, to, with.is_none());

        self.count_all_of(seat, Change::Removed);
        let State { seats, units, buildings, ghosts, shots, .. } = &mut *self.state;
        seats[seat.index()].side = to;
        let of_units = units.iter_mut().flat_map(|unit| {
            std::iter::once(&mut unit.owner).chain(unit.charm.as_mut().map(|charm| &mut charm.true_owner))
        });
        let owners = of_units
            .chain(buildings.iter_mut().map(|it| &mut it.owner))
            .chain(ghosts.iter_mut().map(|it| &mut it.owner))
            .chain(shots.iter_mut().map(|it| &mut it.owner));
        owners.filter(|owner| owner.seat == Some(seat)).for_each(|owner| owner.side = to);
        self.count_all_of(seat, Change::Added);
    }

    /// A seat takes along what it has explored and remembers. A side that `is_vacant` forgets what
    /// its last members knew.
    fn pass_on_knowledge(&mut self, from: Side, to: Side, is_vacant: bool) {
        let State { explored, buildings, ghosts, .. } = &mut *self.state;
        let Some(known) = explored.get(from.index()).cloned() else { return };
        if is_vacant {
            explored[to.index()] = known;
        } else {
            explored[to.index()].add_all(&known);
        }
        let of_buildings = buildings.iter_mut().map(|it| &mut it.sightings);
        for sightings in of_buildings.chain(ghosts.iter_mut().map(|it| &mut it.sightings)) {
            sightings.note(to, sightings.by(to).filter(|_| !is_vacant).or(sightings.by(from)));
        }
    }

    fn count_all_of(&mut self, seat: Seat, change: Change) {
        let State { units, buildings, explored, reveals, .. } = &mut *self.state;
        for unit in units.iter().filter(|it| it.owner.seat == Some(seat)) {
            self.derived.count_unit(self.rules, explored, unit, change);
        }
        for building in buildings.iter().filter(|it| it.owner.seat == Some(seat)) {
            self.derived.count_building(self.rules, explored, building, change);
        }
        for reveal in reveals.clone().into_iter().filter(|it| it.seat == seat) {
            self.derived.count_reveal(self.state, reveal, change);
        }
    }
}
