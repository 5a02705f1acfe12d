//! One guest's connection: its greeting, and then its messages to and from a room.

use std::{
    io,
    net::SocketAddr,
    sync::{Arc, mpsc::Sender},
    time::Duration,
};

use barchan_shared::{
    content::limits,
    net::{
        Farewell, Lobby, MemberId, RoomId,
        wire::{self, Hello, Listing, Parcel, Reply, VERSION},
    },
};
use quinn::{Incoming, SendStream};
use tokio::{
    io::BufReader,
    sync::{
        OwnedSemaphorePermit, Semaphore,
        mpsc::{self, UnboundedReceiver, UnboundedSender},
        oneshot,
    },
    time::{sleep, timeout},
};

use super::{
    Hub, ServerKind,
    room::{self, Event},
};
use crate::{
    net::quic::{self, Reader},
    store::random_number,
};

const LONGEST_GREETING: Duration = Duration::from_secs(10);
const LONGEST_HELLO: usize = 4 << 10;
/// How long a guest has to read its farewell.
const LONGEST_GOODBYE: Duration = Duration::from_secs(2);
/// The most that waits in either direction between a connection and its room.
const QUEUE_BYTES: usize = 4 << 20;
/// What a message in a queue weighs besides its bytes.
const MESSAGE_WEIGHT: usize = 128;

fn weight(bytes: usize) -> u32 {
    (bytes + MESSAGE_WEIGHT).min(QUEUE_BYTES / 4) as u32
}

/// The room's end of a connection, which never makes it wait. Dropping it ends the connection.
pub struct Outbox {
    parcels: UnboundedSender<(Parcel, OwnedSemaphorePermit)>,
    space: Arc<Semaphore>,
    _is_open: oneshot::Sender<()>,
}

impl Outbox {
    /// False if too much is waiting already.
    pub fn send(&self, parcel: Parcel) -> bool {
        let bytes = match &parcel {
            Parcel::Ready(bytes) => bytes.len(),
            Parcel::Deferred(_) => QUEUE_BYTES,
        };
        let permit = Arc::clone(&self.space).try_acquire_many_owned(weight(bytes));
        permit.map(|permit| drop(self.parcels.send((parcel, permit)))).is_ok()
    }
}

pub async fn serve(hub: &Arc<Hub>, incoming: Incoming, id: MemberId) -> Option<()> {
    let connection = timeout(LONGEST_GREETING, incoming).await.ok()?.ok()?;
    let (mut writer, reader) = timeout(LONGEST_GREETING, connection.accept_bi()).await.ok()?.ok()?;
    let (mut reader, peer) = (BufReader::new(reader), connection.remote_address());
    let (parcels, mut waiting) = mpsc::unbounded_channel();
    let (is_open, closed) = oneshot::channel();
    let outbox = Outbox { parcels, space: Arc::new(Semaphore::new(QUEUE_BYTES)), _is_open: is_open };
    let greeting = timeout(LONGEST_GREETING, greet(hub, &mut writer, &mut reader, peer, id, outbox)).await;
    match greeting.unwrap_or(Err(Farewell::Silent)) {
        Ok(Some(room)) => {
            tokio::select! {
                _ = speak(&mut writer, &mut waiting) => {}
                () = listen(&mut reader, &room, id) => {}
                // A guest who reads nothing would keep the writer waiting for ever.
                () = async { drop(closed.await); sleep(LONGEST_GOODBYE).await } => {}
            }
            drop(room.send(Event::Lose(id)));
        }
        Ok(None) => {}
        Err(farewell) => {
            tracing::info!(%peer, "turned away: {farewell}");
            let parcel = Parcel::from(Reply::Farewell(farewell));
            drop(timeout(LONGEST_GOODBYE, quic::write(&mut writer, parcel.bytes())).await);
        }
    }
    // Closing first could discard what the guest has not yet read.
    drop(writer.finish());
    drop(timeout(LONGEST_GOODBYE, connection.closed()).await);
    Some(())
}

/// Gives the room to which the guest has been sent, if they wanted more than the list.
async fn greet(
    hub: &Arc<Hub>,
    writer: &mut SendStream,
    reader: &mut Reader,
    peer: SocketAddr,
    id: MemberId,
    outbox: Outbox,
) -> Result<Option<Sender<Event>>, Farewell> {
    let senseless = |_| Farewell::Senseless;
    quic::write(writer, VERSION.as_bytes()).await.map_err(senseless)?;
    let version = quic::read(reader, quic::LONGEST_VERSION).await.map_err(senseless)?;
    if version != VERSION.as_bytes() {
        tracing::info!(%peer, "turned away: it runs \"{}\"", version.escape_ascii());
        return Ok(None);
    }
    let hello = wire::decode(&quic::read(reader, LONGEST_HELLO).await.map_err(senseless)?);
    let hello: Hello = hello.map_err(|_| Farewell::Senseless)?;
    let is_dedicated = hub.kind == ServerKind::Dedicated;
    let mut listing = Listing { name: hub.config.name.clone(), is_dedicated, rooms: Vec::new() };
    if matches!(hello, Hello::List) {
        listing.rooms = hub.tables().rooms.iter().map(|(id, room)| (*id, room.info.clone())).collect();
    }
    quic::write(writer, Parcel::from(Reply::Listing(listing)).bytes()).await.map_err(senseless)?;

    let tables = &mut *hub.tables();
    match hello {
        Hello::List => Ok(None),
        _ if tables.is_stopping => Err(if is_dedicated { Farewell::ShutDown } else { Farewell::Closed }),
        Hello::Join(wanted, knock) => {
            let mut rooms = tables.rooms.iter().filter(|(id, _)| wanted.is_none_or(|wanted| wanted == **id));
            let (room_id, room) = rooms.next().ok_or(Farewell::NoSuchRoom)?;
            tracing::info!(%peer, room = %room_id, name = ?knock.name, "knocks");
            room.inbox.send(Event::Come(id, knock, outbox)).map_err(|_| Farewell::NoSuchRoom)?;
            Ok(Some(room.inbox.clone()))
        }
        Hello::Create(name, knock) => {
            let most_rooms =
                if is_dedicated { hub.config.most_rooms } else { peer.ip().is_loopback().into() };
            if tables.rooms.len() >= most_rooms {
                return Err(Farewell::NoMoreRooms);
            }
            let mut ids = std::iter::repeat_with(|| RoomId(random_number() as u32));
            let room_id = ids.find(|id| !tables.rooms.contains_key(id)).ok_or(Farewell::NoMoreRooms)?;
            tracing::info!(%peer, room = %room_id, name = ?knock.name, "opens a room");
            let lobby = Lobby::new(room_id, &name, &knock.password, random_number(), Duration::ZERO);
            Ok(Some(room::open(hub, tables, lobby, Some(Event::Come(id, knock, outbox)))))
        }
    }
}

async fn speak(
    writer: &mut SendStream,
    waiting: &mut UnboundedReceiver<(Parcel, OwnedSemaphorePermit)>,
) -> io::Result<()> {
    while let Some((parcel, _permit)) = waiting.recv().await {
        if let Parcel::Deferred(_) = parcel {
            let parcel = parcel.clone();
            tokio::task::spawn_blocking(move || parcel.bytes().len()).await?;
        }
        quic::write(writer, parcel.bytes()).await?;
    }
    Ok(())
}

/// Returns when the guest has gone. While their room is behind, they are not read.
async fn listen(reader: &mut Reader, room: &Sender<Event>, id: MemberId) {
    let space = Arc::new(Semaphore::new(QUEUE_BYTES));
    loop {
        match quic::read(reader, limits::MESSAGE_BYTES).await {
            Ok(message) => {
                let Ok(permit) = Arc::clone(&space).acquire_many_owned(weight(message.len())).await else {
                    return;
                };
                drop(room.send(Event::Message(id, message, permit)));
            }
            Err(error) if error.kind() == io::ErrorKind::FileTooLarge => {
                drop(room.send(Event::Dismiss(id, Farewell::Oversized)));
                return std::future::pending().await;
            }
            Err(_) => return,
        }
    }
}
