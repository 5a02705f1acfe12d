//! Files that are held in memory, in place of those in a project's folder.

use std::{collections::BTreeMap, fmt, ops::Deref, sync::Arc};

use xxhash_rust::xxh3::xxh3_128;

/// By their paths in a project. `None` stands for a file that is taken out of it.
pub type Changes = BTreeMap<String, Option<Blob>>;

/// A file's bytes, which cost nothing to clone or compare.
#[derive(Clone)]
pub struct Blob {
    hash: u128,
    bytes: Arc<[u8]>,
}

impl Blob {
    pub const fn hash(&self) -> u128 {
        self.hash
    }
}

impl<T: Into<Vec<u8>>> From<T> for Blob {
    fn from(bytes: T) -> Self {
        let bytes = bytes.into();
        Self { hash: xxh3_128(&bytes), bytes: bytes.into() }
    }
}

impl Deref for Blob {
    type Target = [u8];
    fn deref(&self) -> &[u8] {
        &self.bytes
    }
}

impl PartialEq for Blob {
    fn eq(&self, other: &Self) -> bool {
        self.hash == other.hash
    }
}

impl Eq for Blob {}

impl fmt::Debug for Blob {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} bytes #{:x}", self.bytes.len(), self.hash as u32)
    }
}
