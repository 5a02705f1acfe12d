//! A match at one tick, with all that its room needs to go on.

use std::sync::Arc;

use super::{
    Archive, Basis, Kind, Label,
    chunk::{self, Part},
};
use crate::{
    content::{Problem, map::Map},
    net::{Client, Minds, Room},
    sim::{Player, Ruleset, Snapshot, check_actions},
};

pub struct Save<R: Ruleset> {
    pub label: Label,
    pub basis: Arc<Basis<R>>,
    pub(super) snapshot: Snapshot<R::State>,
    pub(super) minds: Minds<R>,
}

impl<R: Ruleset> Save<R> {
    /// Only copies, so that the slow `encode` can run on another thread.
    pub fn of(room: &Room<R>, basis: Arc<Basis<R>>, label: Label) -> Self {
        Self { label, basis, snapshot: room.runner().snapshot(), minds: room.minds() }
    }

    /// The same from a guest's end, which knows nothing of what the bots had in mind.
    pub fn of_client(client: &Client<R>, basis: Arc<Basis<R>>, label: Label) -> Self {
        Self { label, basis, snapshot: client.runner().snapshot(), minds: Minds::BLANK }
    }

    /// # Errors
    /// When it is too large to be read again.
    pub fn encode(&self) -> Result<Vec<u8>, Problem> {
        let (mut bytes, heads) = self.basis.opening(Kind::Save, &self.label, &self.snapshot)?;
        let last = chunk::append(&mut bytes, Part::Minds, self.snapshot.tick, &self.minds)?;
        let unpacked = heads.iter().chain([&last]).map(|head| u64::from(head.unpacked_bytes)).sum::<u64>();
        chunk::check_size(unpacked.max(bytes.len() as u64))?;
        Ok(bytes)
    }

    /// `map` is the archive's own.
    ///
    /// # Errors
    /// When it is damaged, is no save of this game, or holds something that no match could run with.
    pub fn read(archive: &Archive, map: Map) -> Result<Self, Problem> {
        let (basis, label) = (Basis::<R>::read(archive, Kind::Save, map)?, archive.label().clone());
        let snapshot = basis.snapshot(archive, archive.chunks.first(Part::Snapshot))?;
        let minds: Minds<R> = archive.chunks.read(archive.chunks.first(Part::Minds))?;
        let setup = &label.setup;
        let bots =
            setup.taken_seats().filter(|seat| matches!(setup.seats[seat.index()].player, Player::Bot(_)));
        let are_all_there = bots.eq(minds.bots.iter().map(|(seat, _)| *seat));
        Problem::unless(are_all_there || minds.bots.is_empty(), "its bots are not the set-up's")?;
        minds
            .bots
            .iter()
            .try_for_each(|(seat, bot)| R::check_bot(&basis.rules, &snapshot.state, *seat, bot))?;
        check_actions(setup, &minds.pending)?;
        Ok(Self { label, basis: Arc::new(basis), snapshot, minds })
    }

    /// A room that goes on exactly as the saved one would have.
    pub fn into_room(self) -> Room<R> {
        Room::resume(Arc::clone(&self.basis.rules), self.label.setup, self.snapshot, self.minds)
    }
}
