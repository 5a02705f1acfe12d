//! The next match: its map and rules as they come from the host, its settings, and who sits where.

use std::sync::Arc;

use super::{
    Lobby,
    hosted::{self, AnyBasis, AnyRoom},
    refusal,
};
use crate::{
    content::{Problem, Settings, Value, limits, map::Seat},
    games::Game,
    net::{
        Goods, PlanView, Ware,
        wire::{Piece, Proposal, Source},
    },
    sim::{Player, SeatSetup, Setup},
};

pub struct Plan {
    pub view: PlanView,
    pub basis: Arc<dyn AnyBasis>,
    /// The saved match that goes on at the start.
    pub saved: Option<Box<dyn AnyRoom>>,
}

impl Lobby {
    pub(super) fn propose(&mut self, proposal: Proposal) -> Result<(), Problem> {
        proposal.wares().try_for_each(Ware::check)?;
        proposal.wares().for_each(|ware| self.stock.want(ware));
        self.proposal = Some(proposal);
        self.tidy_stock();
        self.adopt_proposal()
    }

    pub(super) fn take_piece(&mut self, piece: Piece) -> Result<(), Problem> {
        self.stock.take(piece).inspect_err(|_| self.drop_proposal())?;
        self.adopt_proposal()
    }

    pub(super) fn drop_proposal(&mut self) {
        self.proposal = None;
        self.tidy_stock();
    }

    fn tidy_stock(&mut self) {
        let planned = self.plan.iter().flat_map(|plan| plan.view.wares());
        let kept: Vec<Ware> = planned.chain(self.proposal.iter().flat_map(Proposal::wares)).collect();
        self.stock.keep_only(|ware| kept.contains(&ware));
    }

    /// Once all its goods are here, the proposal becomes the plan, or is refused and leaves that as it was.
    fn adopt_proposal(&mut self) -> Result<(), Problem> {
        let goods = self.proposal.iter().flat_map(Proposal::wares).map(|ware| self.stock.get(ware).cloned());
        let Some(goods) = goods.collect::<Option<Vec<Goods>>>() else { return Ok(()) };
        let Some(Proposal { source, art }) = self.proposal.take() else { return Ok(()) };
        let adopted = match source {
            Source::Fresh { setup, .. } => {
                hosted::read_basis(&goods[0], &goods[1]).and_then(|basis| self.adopt(basis, setup, None, art))
            }
            Source::Saved(_) => self.adopt_save(&goods[0], art),
        };
        self.tidy_stock();
        adopted
    }

    pub(super) fn adopt_save(&mut self, save: &Goods, art: Option<Ware>) -> Result<(), Problem> {
        let (basis, room) = hosted::read_save(save)?;
        if room.outcome().is_some() {
            return Err(refusal("that match is over"));
        }
        self.adopt(basis, room.setup().clone(), Some(room), art)
    }

    fn adopt(
        &mut self,
        basis: Arc<dyn AnyBasis>,
        mut setup: Setup,
        saved: Option<Box<dyn AnyRoom>>,
        art: Option<Ware>,
    ) -> Result<(), Problem> {
        basis.check_choices(&setup)?;
        let (map, game) = (basis.map(), Game::named(&basis.map().game)?);
        let goods = [Goods::new(map.to_ron()), Goods::new(basis.rules_text())];
        goods.iter().try_for_each(|goods| goods.ware().check())?;
        let name_chars = if saved.is_some() { limits::PLAYER_NAME_CHARS } else { 0 };
        setup.seats.iter_mut().for_each(|seat| seat.name = seat.name.chars().take(name_chars).collect());
        let view = PlanView {
            game: map.game.clone(),
            title: map.about.title.chars().take(limits::ROOM_NAME_CHARS).collect(),
            map: goods[0].ware(),
            rules: goods[1].ware(),
            art,
            setup,
            saved_seconds: saved.as_ref().map(|room| room.tick().0 / game.ticks_per_second()),
        };
        goods.into_iter().for_each(|goods| self.stock.hold(goods));
        let before = self.plan.replace(Plan { view, basis, saved }).map(|plan| plan.view);
        let seats: Vec<_> = self.members.iter_mut().map(|member| member.seat.take()).collect();
        self.unready_all();
        self.fill_seats();
        for (at, seat) in seats.into_iter().enumerate() {
            if let Some((before, seat)) = before.as_ref().zip(seat) {
                self.carry_over(at, &before.setup.seats[seat.index()]);
            }
        }
        Ok(())
    }

    /// A player keeps their colour and house on a new map, as far as its game has them.
    fn carry_over(&mut self, at: usize, before: &SeatSetup) {
        if let (Some(seat), Some(plan)) = (self.members[at].seat, &self.plan) {
            let fresh = plan.view.setup.seats[seat.index()].clone();
            let choices = before.settings.iter().filter(|(_, value)| matches!(value, Value::Choice(_)));
            let settings = choices.chain(fresh.settings.iter());
            let settings = settings.map(|(name, value)| (name.clone(), value.clone())).collect();
            drop(self.set_seat(at, seat, SeatSetup { colour: before.colour, settings, ..fresh }));
        }
    }

    /// Nobody has agreed to what they have not seen.
    pub(super) fn unready_all(&mut self) {
        self.members.iter_mut().for_each(|member| member.is_ready = false);
    }

    pub(super) fn open_seats(&self) -> impl Iterator<Item = Seat> {
        let people = self.plan.iter().flat_map(|plan| plan.view.setup.people());
        people.filter(|&seat| self.members.iter().all(|member| member.seat != Some(seat)))
    }

    /// Seats those who wait for one. In a saved match, a seat goes first to whoever has its name.
    pub(super) fn fill_seats(&mut self) {
        let Some(plan) = self.plan.as_ref().filter(|_| !self.is_playing()) else { return };
        for is_by_name in [true, false] {
            for at in 0..self.members.len() {
                let member = &self.members[at];
                let suits =
                    |seat: &Seat| !is_by_name || plan.view.setup.seats[seat.index()].name == member.name;
                if member.wants_seat && member.seat.is_none() {
                    let seat = self.open_seats().find(suits);
                    self.members[at].seat = seat;
                }
            }
        }
    }

    pub(super) fn sit(&mut self, at: usize, seat: Option<Seat>) -> Result<(), Problem> {
        if seat.is_some_and(|seat| self.open_seats().all(|open| open != seat)) {
            return Err(refusal("that seat is not open"));
        }
        if seat.is_none() && at > 0 && !self.options.allows_spectators {
            return Err(refusal("the host allows no spectators"));
        }
        let member = &mut self.members[at];
        (member.seat, member.wants_seat) = (seat, seat.is_some());
        self.fill_seats();
        Ok(())
    }

    fn change_setup(
        &mut self,
        change: impl FnOnce(&mut Setup) -> Result<(), Problem>,
    ) -> Result<(), Problem> {
        let plan = self.plan.as_mut().ok_or_else(|| refusal("no map has been chosen"))?;
        if plan.saved.is_some() {
            return Err(refusal("a saved match goes on as it was set up"));
        }
        let mut setup = plan.view.setup.clone();
        change(&mut setup)?;
        plan.basis.check_choices(&setup)?;
        plan.view.setup = setup;
        Ok(())
    }

    pub(super) fn set_seat(&mut self, at: usize, seat: Seat, given: SeatSetup) -> Result<(), Problem> {
        let is_own = self.members[at].seat == Some(seat) && given.player == Player::Person;
        if at > 0 && !is_own {
            return Err(refusal("only the host can change another's seat"));
        }
        // A house is a player's to pick, and their credits are not.
        let figures = |settings: &Settings| -> Settings {
            let figures = settings.iter().filter(|(_, value)| !matches!(value, Value::Choice(_)));
            figures.map(|(name, value)| (name.clone(), value.clone())).collect()
        };
        let before = self.plan.as_ref().and_then(|plan| plan.view.setup.seats.get(seat.index()));
        let has_new_figures =
            before.is_some_and(|before| figures(&before.settings) != figures(&given.settings));
        if at > 0 && has_new_figures {
            return Err(refusal("only the host can change that"));
        }
        let is_for_person = given.player == Player::Person;
        self.change_setup(|setup| {
            setup.seats.get(seat.index()).ok_or_else(|| refusal("there is no such seat"))?;
            setup.give_colour(seat, given.colour);
            setup.seats[seat.index()] = SeatSetup { name: String::new(), ..given };
            Ok(())
        })?;
        if !is_own || has_new_figures {
            self.unready_all();
        }
        self.members
            .iter_mut()
            .for_each(|member| _ = member.seat.take_if(|own| *own == seat && !is_for_person));
        self.fill_seats();
        Ok(())
    }

    pub(super) fn set_settings(&mut self, settings: Settings) -> Result<(), Problem> {
        self.change_setup(|setup| {
            setup.settings = settings;
            Ok(())
        })?;
        self.unready_all();
        Ok(())
    }
}
