//! A running match put away while its server is down, and taken out again.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{
    Lobby,
    play::{Holder, Play},
    refusal,
};
use crate::{
    content::{Problem, text::Version},
    net::{Digest, Goods, MatchId, Options, RoomId},
};

/// What a save does not hold: the room, and who may come back to which seat. Its secrets are hashed.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Roster {
    version: Version<1>,
    pub id: RoomId,
    name: String,
    password: Option<Digest>,
    options: Options,
    play: MatchId,
    holders: Vec<Holder>,
}

pub struct Shelved {
    pub roster: Roster,
    /// An ordinary save.
    pub save: Goods,
    pub art: Option<Goods>,
}

impl Lobby {
    /// `None` unless a match is running.
    pub fn shelve(&self, unix_seconds: i64) -> Option<Result<Shelved, Problem>> {
        let play = self.running()?;
        let roster = Roster {
            version: Version,
            id: self.id,
            name: self.name.clone(),
            password: self.password,
            options: self.options,
            play: play.id,
            holders: play.holders.clone(),
        };
        let art = self.plan.as_ref().and_then(|plan| self.stock.get(plan.view.art?)).cloned();
        Some(play.room.save(&self.name, unix_seconds).map(|save| Shelved {
            roster,
            save: Goods::new(save),
            art,
        }))
    }

    /// The match waits for its players, as if they had all been cut off.
    ///
    /// # Errors
    /// When the save is damaged, or the roster is not its own.
    pub fn restore(
        Shelved { roster, save, art }: Shelved,
        seed: u64,
        now: Duration,
    ) -> Result<Self, Problem> {
        let Roster { id, name, password, options, play, holders, .. } = roster;
        let mut lobby = Self { password, options, ..Self::new(id, &name, "", seed, now) };
        lobby.adopt_save(&save, art.as_ref().map(Goods::ware))?;
        art.into_iter().for_each(|art| lobby.stock.hold(art));
        let room = lobby.plan.as_mut().and_then(|plan| plan.saved.take());
        let room = room.filter(|room| room.setup().people().eq(holders.iter().map(|holder| holder.seat)));
        let room = room.ok_or_else(|| refusal("the roster's seats are not the save's"))?;
        lobby.play = Some(Play::new(play, room, holders));
        Ok(lobby)
    }
}
