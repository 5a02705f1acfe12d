//! A guest's line to a lobby. It runs in the background, and mends itself when it breaks.

use std::{
    convert::Infallible,
    sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc},
    time::Duration,
};

use barchan_shared::{
    content::limits,
    net::{
        Farewell, Guest, RoomId,
        wire::{Hello, Knock, Request},
    },
};
use quinn::SendStream;
use tokio::{
    sync::Notify,
    task::JoinHandle,
    time::{Instant, sleep, timeout_at},
};

use super::{
    Address, GUESTS, Trouble, Waker,
    dial::Dialled,
    quic::{self, Reader},
};
use crate::store::{Contacts, Home, Identity};

const RETRY_INTERVAL: Duration = Duration::from_millis(500);
/// By then a lobby has noticed that a program which was killed has fallen silent.
const LONGEST_HAUNTING: Duration = Duration::from_secs(3);
/// How long leaving waits for the lobby to hear of it.
const LONGEST_GOODBYE: Duration = Duration::from_millis(600);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Errand {
    /// With `None`, the server's first room.
    Join(Option<RoomId>),
    /// A room of this name.
    Create(String),
}

/// Where to go, and as whom.
#[derive(Clone, Debug)]
pub struct Call {
    pub address: Address,
    pub errand: Errand,
    pub name: String,
    /// Empty for none.
    pub password: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Status {
    Calling,
    Connected,
    /// It has broken, and is tried again until it is dropped.
    Mending(Trouble),
    Ended(Trouble),
}

#[derive(Default)]
struct State {
    guest: Guest,
    trouble: Option<(Trouble, bool)>,
    heard_at: Duration,
    received_bytes: u64,
    sent_bytes: u64,
}

struct Shared {
    state: Mutex<State>,
    /// The guest may have something to send.
    nudge: Notify,
    began: Instant,
    wake: Waker,
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn with<T>(&self, work: impl FnOnce(&mut Guest) -> T) -> T {
        let guest = &mut self.lock().guest;
        let due_before = guest.due_at();
        let result = work(guest);
        if guest.due_at() != due_before {
            self.nudge.notify_one();
        }
        result
    }
}

/// Dropping it leaves the lobby.
pub struct Line {
    shared: Arc<Shared>,
    task: JoinHandle<()>,
    /// Closes when the task has ended.
    ended: Mutex<mpsc::Receiver<Infallible>>,
}

impl Line {
    pub fn open(home: Home, call: Call, wake: Waker) -> Self {
        let shared =
            Arc::new(Shared { state: Mutex::default(), nudge: Notify::new(), began: Instant::now(), wake });
        let (own, (running, ended)) = (Arc::clone(&shared), mpsc::channel());
        let task = GUESTS.spawn(async move {
            keep(&own, &home, call).await;
            drop(running);
        });
        Self { shared, task, ended: Mutex::new(ended) }
    }

    /// The line stands still meanwhile, so `work` must be quick.
    pub fn with<T>(&self, work: impl FnOnce(&mut Guest) -> T) -> T {
        self.shared.with(work)
    }

    pub fn send(&self, request: Request) {
        self.with(|guest| guest.send(request));
    }

    pub fn status(&self) -> Status {
        let state = self.shared.lock();
        match state.trouble.clone() {
            _ if state.guest.is_connected() && state.guest.own().is_some() => Status::Connected,
            Some((trouble, true)) => Status::Mending(trouble),
            Some((trouble, false)) => Status::Ended(trouble),
            None => Status::Calling,
        }
    }

    /// The time on its guest's clock.
    pub fn now(&self) -> Duration {
        self.shared.began.elapsed()
    }

    /// How long ago the lobby was last heard. It speaks at least each second.
    pub fn silence(&self) -> Duration {
        self.now().saturating_sub(self.shared.lock().heard_at)
    }

    /// The payload that has been received and sent so far, in bytes.
    pub fn traffic(&self) -> (u64, u64) {
        let state = self.shared.lock();
        (state.received_bytes, state.sent_bytes)
    }

    /// Ends the line as a crash would, with no word to the lobby.
    pub fn cut(self) {
        self.task.abort();
        self.with(Guest::disconnect);
    }
}

impl Drop for Line {
    fn drop(&mut self) {
        if self.with(|guest| guest.is_connected()) {
            self.send(Request::Leave);
            drop(self.ended.get_mut().map(|ended| ended.recv_timeout(LONGEST_GOODBYE)));
        }
        self.task.abort();
    }
}

async fn keep(shared: &Shared, home: &Home, mut call: Call) {
    loop {
        let Err(trouble) = visit(shared, home, &call).await;
        let (room, has_left) = shared.with(|guest| {
            guest.disconnect();
            (guest.room(), guest.has_left())
        });
        let may_be_own_ghost =
            trouble == Farewell::NameInUse.into() && shared.began.elapsed() < LONGEST_HAUNTING;
        if room.is_some() || !may_be_own_ghost {
            let is_mending = room.is_some() && trouble.is_passing() && !has_left;
            shared.lock().trouble = Some((trouble, is_mending));
            (shared.wake)();
            if !is_mending {
                return;
            }
            call.errand = Errand::Join(room);
        }
        sleep(RETRY_INTERVAL).await;
    }
}

async fn visit(shared: &Shared, home: &Home, call: &Call) -> Result<Infallible, Trouble> {
    let identity = Identity::of(home)?;
    let mut dialled = Dialled::reach(home, &call.address, call.address.resolve().await?).await?;
    let name = call.name.trim().to_owned();
    let knock = Knock { pass: identity.pass(dialled.key, &name), name, password: call.password.clone() };
    let hello = match &call.errand {
        Errand::Join(room) => Hello::Join(*room, knock),
        Errand::Create(name) => Hello::Create(name.clone(), knock),
    };
    // A player's own game has no lasting address: on a LAN, the next day it may be another's.
    if dialled.greet(&hello).await?.is_dedicated {
        Contacts::update(home, |contacts| contacts.known_keys.insert(call.address.clone(), dialled.key))?;
    }
    let ended = tokio::select! {
        ended = listen(shared, &mut dialled.reader) => ended,
        never = speak(shared, &mut dialled.writer) => match never {},
    };
    dialled.connection.close(0_u8.into(), &[]);
    ended
}

async fn listen(shared: &Shared, reader: &mut Reader) -> Result<Infallible, Trouble> {
    loop {
        let message = quic::read(reader, limits::FILE_BYTES as usize).await.map_err(|_| Trouble::Lost)?;
        {
            let mut state = shared.lock();
            state.received_bytes += (quic::HEAD_BYTES + message.len()) as u64;
            state.heard_at = shared.began.elapsed();
        }
        if let Some(farewell) = shared.with(|guest| guest.handle(&message, shared.began.elapsed()))? {
            return Err(farewell.into());
        }
        (shared.wake)();
    }
}

/// A failure to write is left for the reader to find, as a farewell may still be waiting there.
async fn speak(shared: &Shared, writer: &mut SendStream) -> Infallible {
    loop {
        let (message, due) = {
            let guest = &mut shared.lock().guest;
            (guest.poll(shared.began.elapsed()), guest.due_at())
        };
        match (message, due) {
            (Some(message), _) => {
                shared.lock().sent_bytes += (quic::HEAD_BYTES + message.len()) as u64;
                drop(quic::write(writer, &message).await);
            }
            (None, Some(due)) => drop(timeout_at(shared.began + due, shared.nudge.notified()).await),
            (None, None) => shared.nudge.notified().await,
        }
    }
}
