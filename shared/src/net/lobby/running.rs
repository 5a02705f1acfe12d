//! A lobby's match from its start to its end: orders come in, and openings and turns go out.

use std::time::Duration;

use super::{
    Lobby,
    members::LONGEST_LOAD,
    play::{Holder, Play},
    refusal,
};
use crate::{
    content::{Problem, map::Seat},
    net::{MatchId, Notice, wire::Reply},
    sim::{BotLevel, Player},
};

/// Who takes the seats that are still open at the start.
const FILLER: Player = Player::Bot(BotLevel::Normal);

impl Lobby {
    pub(super) fn running(&self) -> Option<&Play> {
        self.play.as_ref().filter(|play| play.is_running())
    }

    pub(super) fn is_playing(&self) -> bool {
        self.running().is_some()
    }

    pub(super) fn playing_seat(&self, at: usize) -> Result<Seat, Problem> {
        self.running().and(self.members[at].seat).ok_or_else(|| refusal("you play no seat"))
    }

    pub(super) fn start(&mut self, now: Duration) -> Result<(), Problem> {
        let view = self.view();
        if let Some(unready) = view.unready().next() {
            return Err(refusal(&format!("{} is not ready", unready.name)));
        }
        let plan = self.plan.as_mut().filter(|_| !view.is_changing);
        let plan = plan.ok_or_else(|| refusal("no map has been chosen"))?;
        let mut draw =
            || u64::from(self.random.below(u32::MAX)) << 32 | u64::from(self.random.below(u32::MAX));
        let mut room = match plan.saved.take() {
            Some(room) => room,
            None => {
                let mut setup = plan.view.setup.clone();
                view.open_seats().for_each(|seat| setup.seats[seat.index()].player = FILLER);
                setup.seed = draw();
                plan.basis.clone().open(setup)?
            }
        };
        for (seat, given) in Seat::all(plan.view.setup.seats.len()).zip(&plan.view.setup.seats) {
            room.rename(seat, view.sitter(seat).map_or(&given.name, |member| &member.name));
        }
        for member in &mut self.members {
            (member.is_fed, member.wants_opening, member.loading_until) =
                (false, false, Some(now + LONGEST_LOAD));
        }
        let holder = |seat| {
            let sitter = self.members.iter().find(|member| member.seat == Some(seat));
            Holder::new(seat, sitter.map(|member| member.pass))
        };
        let (holders, title) = (room.setup().people().map(holder).collect(), plan.view.title.clone());
        self.play = Some(Play::new(MatchId(draw()), room, holders));
        self.announce(Notice::Started { title });
        Ok(())
    }

    pub(super) fn abandon(&mut self) {
        if self.play.take_if(|play| play.is_running()).is_some() {
            self.members.iter_mut().for_each(|member| (member.is_fed, member.wants_opening) = (false, false));
            self.announce(Notice::Abandoned(self.members[0].name.clone()));
            self.gather_again();
        }
    }

    /// The same map comes next, from its start.
    fn gather_again(&mut self) {
        if let Some(plan) = &mut self.plan {
            plan.view.saved_seconds = None;
            plan.view.setup.seats.iter_mut().for_each(|seat| seat.name.clear());
        }
        self.unready_all();
        self.fill_seats();
    }

    /// A match that has given way to another is passed over, and the view tells of that.
    pub(super) fn follow(&mut self, at: usize, wanted: MatchId) {
        self.members[at].wants_opening |= self.play.as_ref().is_some_and(|play| play.id == wanted);
    }

    pub(super) fn act(&mut self, at: usize, action: &[u8], now: Duration) -> Result<(), Problem> {
        // It was on its way when the match ended.
        if !self.is_playing() {
            return Ok(());
        }
        let seat = self.playing_seat(at)?;
        if !self.members[at].order_bytes.spend(action.len() as u32, now) {
            return Err(refusal("too many large orders; wait a moment"));
        }
        self.play.iter_mut().try_for_each(|play| play.room.act(seat, action))
    }

    pub(super) fn pause(&mut self, at: usize, is_paused: bool, now: Duration) -> Result<(), Problem> {
        if !self.view().may_pause(self.members[at].id) {
            return Err(refusal("the host has not let you pause"));
        }
        if self.running().is_some_and(|play| play.paused_by.is_some() != is_paused) {
            self.spend_word(at, now)?;
            let name = self.members[at].name.clone();
            self.play.iter_mut().for_each(|play| play.paused_by = is_paused.then(|| name.clone()));
            self.announce(if is_paused { Notice::Paused(name) } else { Notice::Resumed(name) });
        }
        Ok(())
    }

    pub(super) fn run_match(&mut self, now: Duration) {
        let Some(mut play) = self.play.take() else { return };
        if play.is_running() && play.settle(&self.members, self.options, now) {
            self.touch(now);
        }
        for at in 0..self.members.len() {
            let member = &mut self.members[at];
            if member.wants_opening && member.openings.spend(1, now) {
                (member.wants_opening, member.is_fed) = (false, true);
                let (id, seat) = (member.id, play.seat_of(member.pass));
                self.send(id, Reply::Seated(seat));
                self.send(id, play.opening());
                play.room
                    .outcome()
                    .into_iter()
                    .for_each(|outcome| self.send(id, Reply::Ended(outcome.clone())));
            }
        }
        let turn = play.advance(now);
        let ending = play.room.outcome().map(|outcome| (play.room.setup().clone(), outcome.clone()));
        self.play = Some(play);
        let Some(turn) = turn else { return };
        self.send_to(Reply::Turn(turn), |member| member.is_fed);
        if let Some((setup, outcome)) = ending {
            self.send_to(Reply::Ended(outcome.clone()), |member| member.is_fed);
            self.announce(Notice::Ended { setup, outcome });
            self.gather_again();
            self.touch(now);
        }
    }
}
