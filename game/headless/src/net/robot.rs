//! A bot on a real line, which does in a lobby what a player would: it gets ready, and plays.

use std::{sync::Arc, time::Duration};

use barchan_shared::{
    archive::Basis,
    net::{Guest, Pilot, wire::Request},
    sim::{BotLevel, Ruleset},
};

use super::{Line, Status, Trouble};

/// It says a thing again if this long after it has had no effect.
const REPEAT_INTERVAL: Duration = Duration::from_millis(500);

pub struct Robot<R: Ruleset> {
    pub line: Arc<Line>,
    basis: Arc<Basis<R>>,
    level: BotLevel,
    /// As the host, it starts the match once this many sit and are ready.
    players: Option<usize>,
    pilot: Option<Pilot<R>>,
    quiet_until: Duration,
}

impl<R: Ruleset> Robot<R> {
    /// `basis` is that of the lobby's plan.
    pub const fn new(line: Arc<Line>, basis: Arc<Basis<R>>, level: BotLevel, players: Option<usize>) -> Self {
        Self { line, basis, level, players, pilot: None, quiet_until: Duration::ZERO }
    }

    /// Call every few milliseconds. It follows one match, to its end.
    ///
    /// # Errors
    /// When the line has ended for good, or the room has sent something that no match can hold.
    pub fn advance(&mut self) -> Result<(), Trouble> {
        let (line, now) = (Arc::clone(&self.line), self.line.now());
        line.with(|guest| match (&mut self.pilot, guest.view().running().map(|play| play.id)) {
            (Some(pilot), _) => pilot.advance(guest, now),
            (None, Some(id)) => self
                .pilot
                .insert(Pilot::new(guest, id, Arc::clone(&self.basis), self.level))
                .advance(guest, now),
            (None, None) => {
                self.gather(guest, now);
                Ok(())
            }
        })?;
        // The line may have ended with the match, whose last turns are still to be played.
        let client = self.pilot.as_ref().and_then(Pilot::client);
        let has_more = client.is_some_and(|client| client.due_at().is_some() || client.outcome().is_some());
        match line.status() {
            Status::Ended(trouble) if !has_more => Err(trouble),
            _ => Ok(()),
        }
    }

    fn gather(&mut self, guest: &mut Guest, now: Duration) {
        let (view, Some(own)) = (guest.view(), guest.own()) else { return };
        let sitting = view.members.iter().flat_map(|member| member.seat).count();
        let are_ready =
            self.players.is_some_and(|players| sitting >= players) && view.unready().next().is_none();
        let request = if !own.is_ready {
            Some(Request::Ready(true))
        } else {
            (guest.is_host() && are_ready).then_some(Request::Start)
        };
        if let Some(request) = request.filter(|_| now >= self.quiet_until) {
            self.quiet_until = now + REPEAT_INTERVAL;
            guest.send(request);
        }
    }

    /// `None` until the match has begun.
    pub const fn pilot(&self) -> Option<&Pilot<R>> {
        self.pilot.as_ref()
    }
}
