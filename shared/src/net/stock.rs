//! Maps, rules, art and saves on their way between machines. They are known by their hash alone, and
//! the receiver asks for each piece, so nobody is sent more than they want.

use std::{fmt, sync::Arc, time::Duration};

use serde::{Deserialize, Serialize};
use sha2::{Digest as _, Sha256};

use super::allowance::Allowance;
use crate::content::{Problem, limits};

const PIECE_BYTES: usize = 128 << 10;
/// Half of the messages that a client may send.
const PIECES_PER_SECOND: u32 = limits::MESSAGES_PER_SECOND / 2;

/// A SHA-256 hash. It is written as 64 hexadecimal digits.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Digest([u8; 32]);

impl Digest {
    pub fn of(bytes: impl AsRef<[u8]>) -> Self {
        Self(Sha256::digest(bytes).into())
    }

    /// A hash that needs this one and `more` to make, and gives neither away.
    pub fn with(self, more: impl AsRef<[u8]>) -> Self {
        Self(Sha256::new().chain_update(self.0).chain_update(more).finalize().into())
    }
}

impl fmt::Display for Digest {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|byte| write!(out, "{byte:02x}"))
    }
}

impl fmt::Debug for Digest {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

impl From<Digest> for String {
    fn from(digest: Digest) -> Self {
        digest.to_string()
    }
}

impl TryFrom<String> for Digest {
    type Error = &'static str;
    fn try_from(text: String) -> Result<Self, Self::Error> {
        let digits: Option<Vec<u32>> = text.trim().chars().map(|digit| digit.to_digit(16)).collect();
        let digits = digits.filter(|digits| digits.len() == 64).ok_or("a key has 64 hexadecimal digits")?;
        Ok(Self(std::array::from_fn(|at| (digits[2 * at] << 4 | digits[2 * at + 1]) as u8)))
    }
}

/// What some goods are known by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ware {
    pub digest: Digest,
    pub bytes: u64,
}

impl Ware {
    /// # Errors
    /// When it is past the limit on what is sent.
    pub fn check(self) -> Result<(), Problem> {
        if self.bytes <= limits::SHARED_BYTES {
            return Ok(());
        }
        let (size, limit) = (self.bytes.div_ceil(1 << 20), limits::SHARED_BYTES >> 20);
        let cause = format!("{size} MiB is too much to send to other players; the limit is {limit} MiB");
        Err(Problem::error("too_large", cause))
    }
}

/// Bytes together with their hash.
#[derive(Clone)]
pub struct Goods {
    ware: Ware,
    bytes: Arc<[u8]>,
}

impl Goods {
    pub fn new(bytes: impl Into<Vec<u8>>) -> Self {
        let bytes: Vec<u8> = bytes.into();
        Self { ware: Ware { digest: Digest::of(&bytes), bytes: bytes.len() as u64 }, bytes: bytes.into() }
    }

    pub const fn ware(&self) -> Ware {
        self.ware
    }

    pub const fn bytes(&self) -> &Arc<[u8]> {
        &self.bytes
    }

    /// # Errors
    /// When they are not UTF-8.
    pub fn text(&self) -> Result<&str, Problem> {
        str::from_utf8(&self.bytes).map_err(|_| Problem::error("encoding", "what was sent is not text"))
    }
}

/// Asks for a piece, or says which one this is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fetch {
    digest: Digest,
    offset: u64,
}

impl Fetch {
    pub(super) fn is_of(self, ware: Ware) -> bool {
        self.digest == ware.digest
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Piece(Fetch, #[serde(with = "serde_bytes")] Vec<u8>);

/// What one end holds, and what it is fetching from the other.
pub(super) struct Stock {
    held: Vec<Goods>,
    wanted: Vec<Ware>,
    /// The start of the first that is wanted.
    fetched: Vec<u8>,
    is_asked: bool,
    allowance: Allowance,
}

impl Stock {
    pub fn new() -> Self {
        let allowance = Allowance::new(PIECES_PER_SECOND, PIECES_PER_SECOND / 4);
        Self { held: Vec::new(), wanted: Vec::new(), fetched: Vec::new(), is_asked: false, allowance }
    }

    pub fn get(&self, ware: Ware) -> Option<&Goods> {
        self.held.iter().find(|goods| goods.ware == ware)
    }

    pub fn hold(&mut self, goods: Goods) {
        if self.get(goods.ware).is_none() {
            self.held.push(goods);
        }
    }

    pub fn want(&mut self, ware: Ware) {
        if self.get(ware).is_none() && !self.wanted.contains(&ware) {
            self.wanted.push(ware);
        }
    }

    /// Forgets all else, whether it is held or wanted.
    pub fn keep_only(&mut self, is_kept: impl Fn(Ware) -> bool) {
        if self.wanted.first().is_some_and(|&first| !is_kept(first)) {
            (self.fetched, self.is_asked) = (Vec::new(), false);
        }
        self.held.retain(|goods| is_kept(goods.ware));
        self.wanted.retain(|&ware| is_kept(ware));
    }

    #[cfg(test)]
    pub fn held_bytes(&self) -> usize {
        self.held.iter().map(|goods| goods.bytes.len()).sum::<usize>()
            + self.fetched.len()
            + self.wanted.len()
    }

    /// For a new connection, which will not answer what the last was asked.
    pub const fn ask_again(&mut self) {
        self.is_asked = false;
    }

    /// How many bytes have come of how many that are wanted.
    pub fn progress(&self) -> Option<(u64, u64)> {
        (!self.wanted.is_empty())
            .then(|| (self.fetched.len() as u64, self.wanted.iter().map(|ware| ware.bytes).sum()))
    }

    fn needed(&self) -> Option<Fetch> {
        self.wanted.first().map(|ware| Fetch { digest: ware.digest, offset: self.fetched.len() as u64 })
    }

    pub fn due_at(&self) -> Option<Duration> {
        self.needed().filter(|_| !self.is_asked).map(|_| self.allowance.free_at())
    }

    /// The piece to ask for now, if any.
    pub fn next_fetch(&mut self, now: Duration) -> Option<Fetch> {
        let fetch = self.needed().filter(|_| !self.is_asked && self.allowance.spend(1, now))?;
        self.is_asked = true;
        Some(fetch)
    }

    pub fn piece(&self, fetch: Fetch) -> Option<Piece> {
        let goods = self.held.iter().find(|goods| fetch.is_of(goods.ware))?;
        let rest = goods.bytes.get(usize::try_from(fetch.offset).ok()?..)?;
        Some(Piece(fetch, rest[..rest.len().min(PIECE_BYTES)].to_vec()))
    }

    /// Passes over a piece that is no longer wanted.
    ///
    /// # Errors
    /// When the piece, or the whole that it completes, is not what was announced. That is then given up.
    pub fn take(&mut self, Piece(fetch, bytes): Piece) -> Result<(), Problem> {
        if self.needed() != Some(fetch) {
            return Ok(());
        }
        let (ware, is_full) = (self.wanted[0], bytes.len() == PIECE_BYTES);
        self.is_asked = false;
        self.fetched.extend(bytes);
        if is_full && (self.fetched.len() as u64) < ware.bytes {
            return Ok(());
        }
        let goods = Goods::new(std::mem::take(&mut self.fetched));
        self.wanted.remove(0);
        if goods.ware != ware {
            return Err(Problem::error("bad_transfer", "what was sent does not match its hash"));
        }
        self.hold(goods);
        Ok(())
    }
}
