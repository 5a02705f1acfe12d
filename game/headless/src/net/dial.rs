//! Reaches a server, and makes sure that it is the right one before telling it anything.

use std::net::SocketAddr;

use barchan_shared::net::{
    Digest,
    wire::{self, Hello, Listing, Reply, VERSION},
};
use quinn::{Connection, ConnectionError, SendStream};
use tokio::{io::BufReader, task::JoinSet};

use super::{
    Address, Trouble,
    quic::{self, Reader},
};
use crate::store::{Contacts, Home};

/// Of those that one name stands for.
const MOST_ADDRESSES: usize = 8;
const LONGEST_LISTING: usize = 1 << 20;

pub struct Dialled {
    pub connection: Connection,
    pub key: Digest,
    pub writer: SendStream,
    pub reader: Reader,
}

impl Dialled {
    /// Calls all of `candidates` at once, and takes the first that answers.
    pub async fn reach(home: &Home, address: &Address, candidates: Vec<SocketAddr>) -> Result<Self, Trouble> {
        let mut calls: JoinSet<_> =
            candidates.into_iter().take(MOST_ADDRESSES).map(|it| Self::call(address.clone(), it)).collect();
        let mut outcome = Err(Trouble::NoAnswer(address.clone()));
        while outcome.is_err()
            && let Some(Ok(next)) = calls.join_next().await
        {
            outcome = next;
        }
        let (dialled, contacts) = (outcome?, Contacts::load(home)?);
        match contacts.known_keys.get(address) {
            Some(known) if *known != dialled.key => Err(Trouble::KeyChanged(address.clone())),
            _ => Ok(dialled),
        }
    }

    async fn call(address: Address, socket: SocketAddr) -> Result<Self, Trouble> {
        let (endpoint, no_answer) = (quic::caller(socket)?, Trouble::NoAnswer(address.clone()));
        let connecting = endpoint.connect(socket, quic::PROTOCOL).map_err(|_| no_answer.clone())?;
        let connection = connecting.await.map_err(|error| match error {
            ConnectionError::ConnectionClosed(close)
                if close.error_code == quinn::TransportErrorCode::CONNECTION_REFUSED =>
            {
                Trouble::Busy(address)
            }
            _ => no_answer,
        })?;
        let key = quic::key_of(&connection).ok_or(Trouble::Lost)?;
        let (writer, reader) = connection.open_bi().await.map_err(|_| Trouble::Lost)?;
        Ok(Self { connection, key, writer, reader: BufReader::new(reader) })
    }

    pub async fn greet(&mut self, hello: &Hello) -> Result<Listing, Trouble> {
        quic::write(&mut self.writer, VERSION.as_bytes()).await.map_err(|_| Trouble::Lost)?;
        quic::write(&mut self.writer, &wire::encode(hello)).await.map_err(|_| Trouble::Lost)?;
        let version = quic::read(&mut self.reader, quic::LONGEST_VERSION).await.map_err(|_| Trouble::Lost)?;
        if version != VERSION.as_bytes() {
            return Err(Trouble::OtherVersion(version.escape_ascii().to_string()));
        }
        match Reply::decode(&quic::read(&mut self.reader, LONGEST_LISTING).await.map_err(|_| Trouble::Lost)?)?
        {
            Reply::Listing(listing) => Ok(listing),
            Reply::Farewell(farewell) => Err(farewell.into()),
            _ => Err(Trouble::Lost),
        }
    }
}
