//! The one secret of a user's folder: a key that their server signs with, and that their passes come from.

use barchan_shared::{content::Problem, net::Digest};
use ring::{
    rand::{self, SystemRandom},
    signature::Ed25519KeyPair,
};

use super::{FileProblem, Home, files, read_bytes};

/// A number that nobody can guess.
pub fn random_number() -> u64 {
    u64::from_le_bytes(rand::generate(&SystemRandom::new()).expect("the system has random numbers").expose())
}

/// An Ed25519 key, as PKCS #8.
pub struct Identity(Vec<u8>);

impl Identity {
    /// Makes it on first use.
    ///
    /// # Errors
    /// When its file cannot be read or made, or holds something else.
    pub fn of(home: &Home) -> Result<Self, FileProblem> {
        let file = home.identity();
        if !file.exists() {
            let key =
                Ed25519KeyPair::generate_pkcs8(&SystemRandom::new()).expect("the system has random numbers");
            // Of two programs that start at once, both must end up with the first one's key.
            let made = files::private_draft(&file, key.as_ref())?.persist_noclobber(&file);
            made.map(drop).or_else(|it| {
                if file.exists() { Ok(()) } else { Err(FileProblem::unwritable(&file, &it.error)) }
            })?;
        }
        let key = read_bytes(&file)?;
        let cause = "this is no key; delete it to get a new one, which servers and guests will not know";
        Ed25519KeyPair::from_pkcs8(&key)
            .map_err(|_| FileProblem::of(&file)(Problem::error("bad_key", cause)))?;
        Ok(Self(key))
    }

    pub fn key(&self) -> &[u8] {
        &self.0
    }

    /// It differs for each server, so that none can pose as this player at another, and for each name,
    /// so that two windows on one machine are two players.
    pub fn pass(&self, server: Digest, name: &str) -> Digest {
        Digest::of(&self.0).with(server.to_string()).with(name)
    }
}
