//! A hash of everything that a value serialises, so no field can be left out by mistake.

use std::fmt;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Checksum(u64);

impl Checksum {
    /// The same on every platform, since postcard's encoding is.
    pub fn of(value: &impl Serialize) -> Self {
        let bytes = postcard::to_vec(value).expect("a state serialises with lengths known up front");
        Self(xxhash_rust::xxh3::xxh3_64(&bytes))
    }
}

impl fmt::Display for Checksum {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{:016x}", self.0)
    }
}
