//! Lobbies behind a socket. One thread carries the connections, and each room has a thread of its own,
//! so that a slow or crashing room holds up no other.

mod config;
mod connection;
mod room;
mod shelf;

use std::{
    collections::BTreeMap,
    net::{IpAddr, SocketAddr},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use barchan_shared::net::{Digest, Farewell, MemberId, RoomId};
use quinn::Endpoint;
use tokio::runtime::Runtime;

pub use self::config::Config;
use self::room::{Event, RoomHandle};
use super::{Trouble, announcer::Daemon, one_thread, quic};
use crate::store::{Home, Identity};

/// How long a server that stops waits for its farewells to arrive.
const LONGEST_GOODBYE: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ServerKind {
    /// Anyone can make a room, and running matches outlast a restart.
    Dedicated,
    /// A player's own game: one room, which only this machine can make.
    Personal,
}

#[derive(Default)]
struct Tables {
    rooms: BTreeMap<RoomId, RoomHandle>,
    connections: BTreeMap<IpAddr, usize>,
    is_stopping: bool,
}

/// What the connections and rooms share.
struct Hub {
    config: Config,
    kind: ServerKind,
    home: Home,
    tables: Mutex<Tables>,
}

impl Hub {
    fn tables(&self) -> MutexGuard<'_, Tables> {
        self.tables.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Dropping it says farewell to everyone, and a dedicated one saves its running matches.
pub struct Server {
    hub: Arc<Hub>,
    endpoint: Endpoint,
    address: SocketAddr,
    key: Digest,
    announcer: Option<Daemon>,
    runtime: Runtime,
}

impl Server {
    /// # Errors
    /// When its port is taken, or its key cannot be read or made.
    pub fn start(home: Home, config: Config, kind: ServerKind) -> Result<Self, Trouble> {
        let (identity, runtime) = (Identity::of(&home)?, one_thread("server"));
        let (endpoint, key) = runtime.block_on(async { quic::listen(config.listen, &identity) })?;
        let address = endpoint.local_addr().map_err(|error| Trouble::of_socket(config.listen, &error))?;
        let hub = Arc::new(Hub { config, kind, home, tables: Mutex::default() });
        if kind == ServerKind::Dedicated {
            for lobby in shelf::restore_all(&hub.home) {
                room::open(&hub, &mut hub.tables(), lobby, None);
            }
        }
        runtime.spawn(accept(Arc::clone(&hub), endpoint.clone()));
        Ok(Self { hub, endpoint, address, key, announcer: None, runtime })
    }

    /// Makes it appear in the lists on the local network.
    ///
    /// # Errors
    /// When mDNS cannot be started.
    pub fn announce(&mut self) -> Result<(), Trouble> {
        self.announcer = Some(Daemon::announcing(self.address)?);
        Ok(())
    }

    pub const fn address(&self) -> SocketAddr {
        self.address
    }

    /// The hash of its public key, by which guests know it again.
    pub const fn key(&self) -> Digest {
        self.key
    }

    /// Makes a room's thread panic.
    #[cfg(test)]
    pub(super) fn crash(&self, room: RoomId) {
        drop(self.hub.tables().rooms[&room].inbox.send(Event::Crash));
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.announcer = None;
        self.hub.tables().is_stopping = true;
        let rooms = std::mem::take(&mut self.hub.tables().rooms);
        let farewell =
            if self.hub.kind == ServerKind::Dedicated { Farewell::ShutDown } else { Farewell::Closed };
        rooms.values().for_each(|room| drop(room.inbox.send(Event::Stop(farewell.clone()))));
        rooms.into_values().for_each(|room| drop(room.thread.join()));
        self.runtime.block_on(async {
            let are_gone = async {
                while !self.hub.tables().connections.is_empty() {
                    tokio::time::sleep(LONGEST_GOODBYE / 100).await;
                }
            };
            drop(tokio::time::timeout(LONGEST_GOODBYE, are_gone).await);
        });
        self.endpoint.close(0_u8.into(), &[]);
    }
}

/// A connection's share of its address's limit.
struct Slot(Arc<Hub>, IpAddr);

impl Slot {
    fn take(hub: &Arc<Hub>, peer: IpAddr) -> Option<Self> {
        let Config { most_rooms, connections_per_address, .. } = hub.config;
        let connections = &mut hub.tables().connections;
        // Beyond those in rooms, some are only looking at the list.
        let most = (most_rooms + 4) * barchan_shared::content::limits::MEMBERS;
        let is_free = connections.get(&peer).is_none_or(|&own| own < connections_per_address)
            && connections.values().sum::<usize>() < most;
        is_free.then(|| {
            *connections.entry(peer).or_default() += 1;
            Self(Arc::clone(hub), peer)
        })
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        let connections = &mut self.0.tables().connections;
        connections.entry(self.1).and_modify(|count| *count -= 1);
        connections.retain(|_, count| *count > 0);
    }
}

async fn accept(hub: Arc<Hub>, endpoint: Endpoint) {
    for number in 1.. {
        let Some(incoming) = endpoint.accept().await else { return };
        // A forged address must not use up the slots of its owner.
        if !incoming.remote_address_validated() {
            drop(incoming.retry());
        } else if let Some(slot) = Slot::take(&hub, incoming.remote_address().ip()) {
            tokio::spawn(async move {
                connection::serve(&slot.0, incoming, MemberId(number)).await.map(|()| drop(slot))
            });
        } else {
            incoming.refuse();
        }
    }
}
