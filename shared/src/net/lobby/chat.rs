//! What members say and point out to each other.

use std::time::Duration;

use super::{Lobby, Output, refusal};
use crate::{
    content::{Problem, limits, map::Seat},
    math::Cell,
    net::{Audience, Heal, Notice, notice::one_line, wire::Reply},
    sim::Setup,
};

impl Lobby {
    pub(super) fn spend_word(&mut self, at: usize, now: Duration) -> Result<(), Problem> {
        self.members[at].words.spend(1, now).then_some(()).ok_or_else(|| refusal("too fast; wait a moment"))
    }

    fn setup(&self) -> Option<&Setup> {
        self.running().map(|play| play.room.setup()).or(self.plan.as_ref().map(|plan| &plan.view.setup))
    }

    fn send_to_team(&mut self, own: Option<Seat>, reply: Reply) {
        let setup = self.setup().cloned();
        self.send_to(reply, |member| match (own, member.seat, &setup) {
            (Some(own), Some(other), Some(setup)) => setup.are_allied(own, other),
            (own, other, _) => own == other,
        });
    }

    pub(super) fn say(
        &mut self,
        at: usize,
        audience: Audience,
        text: &str,
        now: Duration,
    ) -> Result<(), Problem> {
        let misfit = || refusal(&format!("a line needs 1 to {} characters", limits::CHAT_CHARS));
        let text = one_line(text, limits::CHAT_CHARS).ok_or_else(misfit)?;
        self.spend_word(at, now)?;
        let (name, seat) = (self.members[at].name.clone(), self.members[at].seat);
        let colour = seat.zip(self.setup()).map(|(seat, setup)| setup.seats[seat.index()].colour);
        let reply = Reply::Notice(Notice::Said { name, colour, audience, text });
        match audience {
            Audience::All => self.send_to(reply, |_| true),
            Audience::Team => self.send_to_team(seat, reply),
        }
        Ok(())
    }

    pub(super) fn mark(&mut self, at: usize, cell: Cell, now: Duration) -> Result<(), Problem> {
        let seat = self.playing_seat(at)?;
        if !self.plan.as_ref().is_some_and(|plan| plan.basis.map().size().rect().contains(cell)) {
            return Err(refusal("that place is not on the map"));
        }
        self.spend_word(at, now)?;
        self.send_to_team(Some(seat), Reply::Mark(seat, cell));
        Ok(())
    }

    /// A heal is the business of its member, the host and the log.
    pub(super) fn report(&mut self, at: usize, heal: Heal, now: Duration) -> Result<(), Problem> {
        self.spend_word(at, now)?;
        let field = one_line(&heal.field, limits::CHAT_CHARS).unwrap_or_default();
        let notice = Notice::Healed(self.members[at].name.clone(), Heal { field, ..heal });
        let concerned = [self.members[0].id, self.members[at].id];
        self.send_to(Reply::Notice(notice.clone()), |member| concerned.contains(&member.id));
        self.outbox.push_back(Output::Log(notice));
        Ok(())
    }
}
