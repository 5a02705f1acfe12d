//! What a user remembers of the network: their servers, and the room that they were last in.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs::{self, File},
};

use barchan_shared::{
    content::text::{self, Version},
    net::{Digest, RoomId},
};
use serde::{Deserialize, Serialize};

use super::{FileProblem, Home, read_text, to_ron, write_atomically};
use crate::net::Address;

/// What it takes to come back to a seat, together with the user's key.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ticket {
    pub address: Address,
    pub room: RoomId,
    pub room_name: String,
    pub player_name: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Contacts {
    version: Version<1>,
    pub favourites: BTreeSet<Address>,
    /// Those of dedicated servers, from the first visit.
    pub known_keys: BTreeMap<Address, Digest>,
    /// Set while a match in which they have a seat may still be running.
    pub ticket: Option<Ticket>,
}

impl Contacts {
    /// # Errors
    /// When the file is there, and cannot be read, is faulty, or comes from a newer version.
    pub fn load(home: &Home) -> Result<Self, FileProblem> {
        let file = home.contacts();
        if file.exists() {
            text::parse(&read_text(&file)?).map_err(FileProblem::of(&file))
        } else {
            Ok(Self::default())
        }
    }

    /// Reads the file afresh, since another window may have changed it, and gives what it now holds.
    ///
    /// # Errors
    /// When it does not load, or cannot be written. It is then as it was.
    pub fn update<T>(home: &Home, change: impl FnOnce(&mut Self) -> T) -> Result<Self, FileProblem> {
        // A line notes a key while its window notes a favourite, and neither change may undo the other.
        let guard = home.contacts().with_extension("lock");
        let turn = guard.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| File::create(&guard));
        let _turn = turn
            .and_then(|file| file.lock().map(|()| file))
            .map_err(|error| FileProblem::unwritable(&guard, &error))?;
        let before = Self::load(home)?;
        let mut after = before.clone();
        change(&mut after);
        if after != before {
            write_atomically(&home.contacts(), to_ron("Contacts", &after, usize::MAX).as_bytes())?;
        }
        Ok(after)
    }
}
