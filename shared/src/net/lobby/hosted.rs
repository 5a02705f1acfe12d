//! A match of any game, as a lobby sees it: bytes go in and bytes come out.

use std::{io::Cursor, sync::Arc, time::Duration};

use serde_bytes::ByteBuf;

use super::refusal;
use crate::{
    archive::{Archive, Basis, Label, Save},
    content::{
        Problem,
        map::{Map, Seat},
    },
    games::Game,
    net::{
        Goods, MatchId, Pace, Room, packing,
        wire::{Opening, Parcel, Reply},
    },
    sim::{Action, Outcome, Ruleset, Runner, Setup, Tick},
    with_ruleset,
};

/// A map and rules that have passed their checks.
pub trait AnyBasis: Send + Sync {
    fn map(&self) -> &Map;
    fn rules_text(&self) -> &str;
    /// Whether each choice is one that the game offers, though together they may make no match yet.
    fn check_choices(&self, setup: &Setup) -> Result<(), Problem>;
    fn open(self: Arc<Self>, setup: Setup) -> Result<Box<dyn AnyRoom>, Problem>;
}

pub trait AnyRoom: Send {
    fn act(&mut self, seat: Seat, action: &[u8]) -> Result<(), Problem>;
    fn set_pace(&mut self, pace: Pace);
    fn stand_in(&mut self, seat: Seat, is_needed: bool);
    fn due_at(&self) -> Option<Duration>;
    /// Runs a tick if one is due, and gives its turn.
    fn advance(&mut self, now: Duration) -> Option<ByteBuf>;
    fn tick(&self) -> Tick;
    fn setup(&self) -> &Setup;
    fn rename(&mut self, seat: Seat, name: &str);
    fn outcome(&self) -> Option<&Outcome>;
    fn is_out(&self, seat: Seat) -> bool;
    /// Only copies the state.
    fn opening(&self, id: MatchId) -> Parcel;
    fn save(&self, name: &str, unix_seconds: i64) -> Result<Vec<u8>, Problem>;
    #[cfg(test)]
    fn checksum(&self) -> crate::sim::Checksum;
}

pub fn read_basis(map: &Goods, rules: &Goods) -> Result<Arc<dyn AnyBasis>, Problem> {
    let map = Map::from_ron(map.text()?)?;
    with_ruleset!(Game::named(&map.game)?, R => {
        let basis = Basis::<R>::new(map, rules.text()?)?;
        Runner::<R>::check_map(&basis.rules, &basis.map)?;
        Ok(Arc::new(basis))
    })
}

type Loaded = (Arc<dyn AnyBasis>, Box<dyn AnyRoom>);

pub fn read_save(save: &Goods) -> Result<Loaded, Problem> {
    let archive = Archive::open(Cursor::new(Arc::clone(save.bytes())))?;
    with_ruleset!(archive.game(), R => {
        let save = Save::<R>::read(&archive, archive.map()?)?;
        let basis = Arc::clone(&save.basis);
        Ok((basis.clone(), Box::new(Hosted { basis, room: save.into_room() })))
    })
}

impl<R: Ruleset> AnyBasis for Basis<R> {
    fn map(&self) -> &Map {
        &self.map
    }

    fn rules_text(&self) -> &str {
        Self::rules_text(self)
    }

    fn check_choices(&self, setup: &Setup) -> Result<(), Problem> {
        Runner::<R>::check_choices(&self.rules, &self.map, setup)
    }

    fn open(self: Arc<Self>, setup: Setup) -> Result<Box<dyn AnyRoom>, Problem> {
        let room = Room::<R>::open(Arc::clone(&self.rules), &self.map, setup)?;
        Ok(Box::new(Hosted { basis: self, room }))
    }
}

struct Hosted<R: Ruleset> {
    basis: Arc<Basis<R>>,
    room: Room<R>,
}

impl<R: Ruleset> AnyRoom for Hosted<R> {
    fn act(&mut self, seat: Seat, action: &[u8]) -> Result<(), Problem> {
        let action = packing::unpack(action)?;
        if matches!(&action, Action::Order(order) if self.room.runner().game().needs_consent(seat, order)) {
            return Err(refusal("that would take back another player's move"));
        }
        self.room.act(seat, action);
        Ok(())
    }

    fn set_pace(&mut self, pace: Pace) {
        self.room.set_pace(pace);
    }

    fn stand_in(&mut self, seat: Seat, is_needed: bool) {
        self.room.stand_in(seat, is_needed);
    }

    fn due_at(&self) -> Option<Duration> {
        self.room.due_at()
    }

    fn advance(&mut self, now: Duration) -> Option<ByteBuf> {
        self.room.advance(now).then(|| packing::pack_turn(self.room.last_turn()))
    }

    fn tick(&self) -> Tick {
        self.room.runner().tick()
    }

    fn setup(&self) -> &Setup {
        self.room.setup()
    }

    fn rename(&mut self, seat: Seat, name: &str) {
        self.room.rename(seat, name);
    }

    fn outcome(&self) -> Option<&Outcome> {
        self.room.outcome()
    }

    fn is_out(&self, seat: Seat) -> bool {
        self.room.runner().game().standing(seat).is_out
    }

    fn opening(&self, id: MatchId) -> Parcel {
        let (setup, snapshot) = (self.room.setup().clone(), self.room.runner().snapshot());
        Parcel::deferred(move || {
            let state = packing::pack_state(&snapshot.state);
            Reply::Opening(Box::new(Opening { id, setup, tick: snapshot.tick, state }))
        })
    }

    fn save(&self, name: &str, unix_seconds: i64) -> Result<Vec<u8>, Problem> {
        let label = Label::new(&self.basis.map, self.room.setup(), unix_seconds);
        let label = Label { name: name.to_owned(), own_seats: Some(Vec::new()), ..label };
        Save::of(&self.room, Arc::clone(&self.basis), label).encode()
    }

    #[cfg(test)]
    fn checksum(&self) -> crate::sim::Checksum {
        self.room.runner().checksum()
    }
}
