//! Who is out, and when the match is over.

use super::{
    super::{Ending, Event, Fate, Owner, Presence, SeatState, Side, Target},
    Sim,
};
use crate::{
    content::map::Seat,
    sim::{End, Outcome},
};

impl Sim<'_> {
    /// Takes a seat out of the match. All that it owns is destroyed, or turns neutral if it cannot be.
    pub fn put_out(&mut self, seat: Seat) {
        let Some(state) =
            self.state.seats.get_mut(seat.index()).filter(|it| it.presence == Presence::Playing)
        else {
            return;
        };
        state.presence = Presence::Out;
        for slot in 0..self.state.buildings.len() {
            match &self.state.buildings[slot] {
                building if building.owner.seat != Some(seat) => {}
                building if building.is_indestructible => self.take_over(slot, Owner::NEUTRAL),
                _ => self.alter_building(slot, |building| building.garrison.clear()),
            }
        }
        let units =
            self.state.units.iter().filter(|it| it.owner.seat == Some(seat)).map(|it| Target::Unit(it.id));
        let buildings = self.state.buildings.iter().filter(|it| it.owner.seat == Some(seat));
        let all = units.chain(buildings.map(|it| Target::Building(it.id)));
        self.scratch.doomed.extend(all.map(|target| (target, Fate::Destroyed)));
        self.events.push(Event::SeatOut(seat));
    }

    pub(super) fn judge(&mut self) {
        let script = self.state.script.as_deref();
        if script.is_some() && self.state.outcome.is_some() {
            return;
        }
        let has_conquest = script.is_none_or(|script| !script.mission().ends_by_triggers);
        for seat in Seat::all(self.state.seats.len()).filter(|_| has_conquest) {
            let estate = &self.derived.estates[seat.index()];
            if estate.footholds == 0 && (self.state.seats[seat.index()].needs_base || estate.units == 0) {
                self.put_out(seat);
            }
        }
        self.reap();

        self.state.outcome = self.outcome();
    }

    fn outcome(&self) -> Option<Outcome> {
        let present = || self.state.seats.iter().filter(|seat| seat.presence != Presence::Absent);
        let playing = || present().filter(|seat| seat.presence == Presence::Playing);
        let has_enemies = |seat: &SeatState| present().any(|other| other.side != seat.side);
        let Some(first) = playing().next() else {
            let end = if present().any(has_enemies) { End::Draw } else { End::Defeat };
            return Some(Outcome { end, winners: Vec::new() });
        };
        let total = |seat: &SeatState| {
            let figure = |ally: &SeatState| match self.state.ending {
                Ending::Quota(_) => ally.record.harvested,
                _ => ally.record.score(),
            };
            present().filter(|ally| ally.side == seat.side).map(figure).sum::<i64>()
        };
        let best = || playing().map(total).max().unwrap_or(0);
        let is_over = match self.state.ending {
            // With one side only, the match is a sandbox, which conquest cannot end.
            _ if playing().all(|other| other.side == first.side) && has_enemies(first) => true,
            Ending::Conquest => false,
            Ending::Score(goal) | Ending::Quota(goal) => best() >= goal,
            Ending::Time(limit) => self.state.now >= limit,
        };
        is_over.then(|| {
            let leaders: Vec<Side> =
                playing().filter(|seat| total(seat) == best()).map(|seat| seat.side).collect();
            let has_won =
                |seat: &SeatState| seat.presence != Presence::Absent && leaders.contains(&seat.side);
            let winners =
                Seat::all(self.state.seats.len()).filter(|seat| has_won(&self.state.seats[seat.index()]));
            let end = if leaders.iter().all(|&side| side == leaders[0]) { End::Victory } else { End::Draw };
            Outcome { end, winners: winners.collect() }
        })
    }
}
