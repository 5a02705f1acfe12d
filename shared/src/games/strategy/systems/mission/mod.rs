//! The strategy game as the host of a mission's triggers.

mod facts;
mod forces;
mod sides;

pub use self::sides::MOST_REVEALS;
use super::{
    super::{Owner, Presence, SeatState, Side, schema::MOST_CREDITS},
    Sim,
};
use crate::{
    content::{
        Name,
        map::{
            Seat,
            mission::{Action, Change, Mission},
        },
    },
    math::CellRect,
    sim::{End, Host, Outcome},
};

impl Sim<'_> {
    pub(super) fn run_script(&mut self) {
        if let Some(mut script) = self.state.script.take() {
            self.end_reveals();
            script.run(self);
            self.state.script = Some(script);
        }
    }

    /// The part of a region that is on the map, if any is.
    fn area_of(&self, region: &Name, mission: &Mission) -> Option<CellRect> {
        let area = mission.region(region)?.area.intersection(self.state.terrain.size().rect());
        (!area.is_empty()).then_some(area)
    }

    /// A seat that is empty or out gets nothing from a trigger.
    fn playing(&mut self, seat: Seat) -> Option<&mut SeatState> {
        self.state.seats.get_mut(seat.index()).filter(|it| it.presence == Presence::Playing)
    }

    fn owner_for(&mut self, seat: Option<Seat>) -> Option<Owner> {
        seat.map_or(Some(Owner::NEUTRAL), |it| Some(Owner { seat, side: self.playing(it)?.side }))
    }

    fn change_credits(&mut self, seat: Seat, change: Change) {
        let Some(purse) = self.playing(seat) else { return };
        let wanted = change.applied_to(purse.credits()).clamp(0, purse.credits().max(MOST_CREDITS.into()));
        purse.stored = purse.stored.min(wanted);
        purse.funds = wanted - purse.stored;
    }

    /// Ends the match, unless an earlier action has, with the side of `seat` as winner or loser.
    fn decide(&mut self, seat: Seat, has_won: bool) {
        let seats = &self.state.seats;
        let Some(own) = seats.get(seat.index()).filter(|it| it.presence != Presence::Absent) else { return };
        let is_alive =
            |side: Side| seats.iter().any(|it| it.side == side && it.presence == Presence::Playing);
        let wins = |other: &Seat| {
            let SeatState { side, presence, .. } = seats[other.index()];
            presence != Presence::Absent && (side == own.side) == has_won && is_alive(side)
        };
        let winners: Vec<Seat> = Seat::all(seats.len()).filter(wins).collect();
        let end = if winners.is_empty() { End::Defeat } else { End::Victory };
        self.state.outcome.get_or_insert(Outcome { end, winners });
    }
}

impl Host for Sim<'_> {
    fn perform(&mut self, action: &Action, mission: &Mission) {
        match action {
            Action::Reinforce { seat, kind, count, region, name } => {
                if let Some((owner, area)) = self.owner_for(*seat).zip(self.area_of(region, mission)) {
                    (0..*count).for_each(|_| self.reinforce(kind, owner, area, name.as_ref()));
                }
            }
            Action::Order { who, errand } => self.send_on(errand, who, mission),
            Action::Reveal { seat, region, seconds } => {
                self.area_of(region, mission).into_iter().for_each(|area| self.reveal(*seat, area, *seconds));
            }
            Action::ChangeOwner { what, seat } => {
                self.owner_for(*seat).into_iter().for_each(|owner| self.change_owner(what, owner, mission));
            }
            Action::Credits { seat, change } => self.change_credits(*seat, *change),
            Action::Alliance { seat, with } => self.change_side(*seat, *with),
            Action::Bot { seat, behaviour } => {
                self.playing(*seat).into_iter().for_each(|seat| seat.behaviour = *behaviour);
            }
            Action::Win(seat) => self.decide(*seat, true),
            Action::Lose(seat) => self.decide(*seat, false),
            Action::Message { .. }
            | Action::Objective { .. }
            | Action::ObjectiveDone(_)
            | Action::ObjectiveFailed(_)
            | Action::Counter { .. }
            | Action::SwitchOn(_)
            | Action::SwitchOff(_)
            | Action::Music(_)
            | Action::Camera { .. } => {}
        }
    }

    fn live_objects(&self) -> usize {
        self.state.units.len() + self.state.buildings.len()
    }

    fn is_over(&self) -> bool {
        self.state.outcome.is_some()
    }
}
