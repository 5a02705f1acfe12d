//! Joins a guest to a client of one game: checks what the room sends, and heals a client that strays.

use std::sync::Arc;

use super::{
    Client, Guest, Heal, MatchId,
    difference::first_difference,
    feed::Item,
    packing,
    wire::{Opening, Request, senseless},
};
use crate::{
    archive::Basis,
    content::{Problem, map::Seat},
    sim::{Action, Ruleset, Runner, Snapshot, Ticks},
};

/// The client has been replaced by one that goes on from a snapshot.
pub struct Jump<R: Ruleset> {
    pub before: Client<R>,
    /// Why, if it had strayed. Otherwise turns were missed.
    pub heal: Option<Heal>,
}

pub struct Follower<R: Ruleset> {
    id: MatchId,
    basis: Arc<Basis<R>>,
    /// Whether the room has yet to hear that the last opening is in use.
    is_unannounced: bool,
}

impl<R: Ruleset> Follower<R> {
    pub fn new(guest: &mut Guest, id: MatchId, basis: Arc<Basis<R>>) -> Self {
        guest.follow(id);
        Self { id, basis, is_unannounced: true }
    }

    /// Call until it gives the work of making the first client. That is slow on a large map, and needs
    /// no guest.
    pub fn arrival(&self, guest: &mut Guest) -> Option<impl FnOnce() -> Result<Client<R>, Problem> + use<R>> {
        let Item::Opening(seat, opening) = guest.next_item(self.id)? else { return None };
        let basis = Arc::clone(&self.basis);
        Some(move || client_from(&basis, seat, *opening))
    }

    /// Hands the client what has come, up to a second's worth or a jump. Call on every frame.
    ///
    /// # Errors
    /// When the room has sent something that no match can hold.
    pub fn deliver(&mut self, guest: &mut Guest, client: &mut Client<R>) -> Result<Option<Jump<R>>, Problem> {
        if std::mem::take(&mut self.is_unannounced) {
            guest.send(Request::Loaded);
        }
        if let Some(play) = guest.view().play.as_ref().filter(|play| play.id == self.id) {
            client.set_pace(play.pace);
        }
        if client.diverged_at().is_some() {
            guest.ask_for_healing(self.id);
        }
        while client.last_queued_tick() - client.runner().tick() < Ticks(R::TICKS_PER_SECOND) {
            match guest.next_item(self.id) {
                Some(Item::Turn(bytes)) => {
                    let tick = client.last_queued_tick() + Ticks(1);
                    client.queue(packing::unpack_turn(&bytes, tick, client.setup())?);
                }
                Some(Item::Ended(outcome)) => {
                    outcome.check(&self.basis.map)?;
                    client.end(outcome);
                }
                Some(Item::Opening(seat, opening)) => {
                    return self.jump(guest, client, seat, *opening).map(Some);
                }
                None => break,
            }
        }
        Ok(None)
    }

    fn jump(
        &mut self,
        guest: &mut Guest,
        client: &mut Client<R>,
        seat: Option<Seat>,
        opening: Opening,
    ) -> Result<Jump<R>, Problem> {
        let mut before = std::mem::replace(client, client_from(&self.basis, seat, opening)?);
        before.catch_up();
        client.set_pace(before.pace());
        let compared = client.runner().tick();
        let heal = before.diverged_at().map(|noticed| {
            let field = if before.runner().tick() == compared {
                first_difference(before.runner().game().state(), client.runner().game().state())
                    .unwrap_or_else(|| "none, as the states had come together again".to_owned())
            } else {
                "not to be found, as the connection broke in between".to_owned()
            };
            Heal { noticed, compared, field }
        });
        heal.iter().for_each(|heal| guest.send(Request::Healed(heal.clone())));
        self.is_unannounced = true;
        Ok(Jump { before, heal })
    }

    /// Sends an action for the client's seat, if it has one.
    pub fn act(&self, guest: &mut Guest, client: &mut Client<R>, action: &Action<R::Order>) {
        if let Some(&seat) = client.seats().first().filter(|_| guest.is_connected()) {
            client.expect(seat, action);
            guest.send(Request::Act(packing::pack(action)));
        }
    }

    pub const fn id(&self) -> MatchId {
        self.id
    }
}

/// The only way by which a state comes off the network.
fn client_from<R: Ruleset>(
    basis: &Basis<R>,
    seat: Option<Seat>,
    Opening { setup, tick, state, .. }: Opening,
) -> Result<Client<R>, Problem> {
    Runner::<R>::check(&basis.rules, &basis.map, &setup)?;
    if seat.is_some_and(|seat| setup.people().all(|other| other != seat)) {
        return Err(senseless());
    }
    let state = packing::unpack_state(&state)?;
    R::check_state(&basis.rules, &basis.map, &state)?;
    Ok(Client::new(Arc::clone(&basis.rules), setup, seat.into_iter().collect(), Snapshot { tick, state }))
}
