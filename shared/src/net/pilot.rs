//! A bot that plays a match from a guest's end, as a person would: for tests, benchmarks and scripts.

use std::{sync::Arc, time::Duration};

use super::{Client, Follower, Guest, Heal, MatchId};
use crate::{
    archive::Basis,
    content::Problem,
    sim::{Action, BotLevel, Ruleset},
};

pub struct Pilot<R: Ruleset> {
    follower: Follower<R>,
    pub(super) client: Option<Client<R>>,
    level: BotLevel,
    bot: Option<R::Bot>,
    heals: Vec<Heal>,
    checks: u32,
}

impl<R: Ruleset> Pilot<R> {
    pub fn new(guest: &mut Guest, id: MatchId, basis: Arc<Basis<R>>, level: BotLevel) -> Self {
        let follower = Follower::new(guest, id, basis);
        Self { follower, client: None, level, bot: None, heals: Vec::new(), checks: 0 }
    }

    /// Plays what is due at `now`.
    ///
    /// # Errors
    /// When the room has sent something that no match can hold.
    pub fn advance(&mut self, guest: &mut Guest, now: Duration) -> Result<(), Problem> {
        if self.client.is_none() {
            self.client = self.follower.arrival(guest).map(|make| make()).transpose()?;
        }
        let Some(client) = &mut self.client else { return Ok(()) };
        while let Some(jump) = self.follower.deliver(guest, client)? {
            self.heals.extend(jump.heal);
            self.bot = None;
        }
        let mut orders = Vec::new();
        while let Some(turn) = client.step(now) {
            self.checks += u32::from(turn.checksum.is_some());
            // A bot takes its orders to land at once, and would give them again while they are on their way.
            if let (&[seat], None) = (client.seats(), client.awaited().next().map(drop)) {
                let game = client.runner().game();
                let seed = client.setup().seed ^ u64::from(seat.0);
                game.think(self.bot.get_or_insert_with(|| game.new_bot(self.level, seat, seed)), &mut orders);
            }
            orders.drain(..).for_each(|order| self.follower.act(guest, client, &Action::Order(order)));
        }
        Ok(())
    }

    pub const fn id(&self) -> MatchId {
        self.follower.id()
    }

    /// `None` until the first snapshot has come.
    pub const fn client(&self) -> Option<&Client<R>> {
        self.client.as_ref()
    }

    /// The client, once it has played the whole match and agrees with the room.
    pub fn finished(&self) -> Option<&Client<R>> {
        self.client().filter(|client| client.outcome().is_some() && client.diverged_at().is_none())
    }

    pub fn heals(&self) -> &[Heal] {
        &self.heals
    }

    /// How many checksums it has compared.
    pub const fn checks(&self) -> u32 {
        self.checks
    }
}
