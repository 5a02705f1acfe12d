//! One lobby on its own thread, with a real clock.

use std::{
    collections::BTreeMap,
    panic::{self, AssertUnwindSafe},
    sync::{
        Arc,
        mpsc::{self, Receiver, Sender},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use barchan_shared::net::{
    Farewell, Lobby, MemberId, Notice, Output, RoomInfo,
    wire::{Knock, Parcel, Reply},
};
use tokio::sync::OwnedSemaphorePermit;

use super::{Hub, ServerKind, Tables, connection::Outbox, shelf};

/// However much is waiting, the clock gets its turn after this many.
const EVENTS_IN_A_ROW: usize = 256;

pub enum Event {
    Come(MemberId, Knock, Outbox),
    /// With its place in the connection's queue.
    Message(MemberId, Vec<u8>, OwnedSemaphorePermit),
    Lose(MemberId),
    Dismiss(MemberId, Farewell),
    Stop(Farewell),
    #[cfg(test)]
    Crash,
}

pub struct RoomHandle {
    pub inbox: Sender<Event>,
    pub info: RoomInfo,
    pub thread: JoinHandle<()>,
}

/// The lobby's clock starts now. `first` is handled before it can be found deserted.
pub fn open(hub: &Arc<Hub>, tables: &mut Tables, lobby: Lobby, first: Option<Event>) -> Sender<Event> {
    let (id, hub, (inbox, events)) = (lobby.id(), Arc::clone(hub), mpsc::channel());
    first.into_iter().for_each(|event| drop(inbox.send(event)));
    let thread = thread::spawn(move || {
        let _span = tracing::info_span!("room", %id).entered();
        let mut room = Running { hub, lobby, outboxes: BTreeMap::new(), info: RoomInfo::default() };
        let farewell = panic::catch_unwind(AssertUnwindSafe(|| room.run(&events))).unwrap_or_else(|_| {
            tracing::error!("crashed");
            Farewell::Crashed
        });
        room.hub.tables().rooms.remove(&id);
        let farewell = Parcel::from(Reply::Farewell(farewell));
        room.outboxes.values().for_each(|outbox| _ = outbox.send(farewell.clone()));
        tracing::info!("closed");
    });
    tables.rooms.insert(id, RoomHandle { inbox: inbox.clone(), info: RoomInfo::default(), thread });
    inbox
}

struct Running {
    hub: Arc<Hub>,
    lobby: Lobby,
    outboxes: BTreeMap<MemberId, Outbox>,
    /// As the server lists it.
    info: RoomInfo,
}

impl Running {
    /// Gives the farewell for those who are still here.
    fn run(&mut self, events: &Receiver<Event>) -> Farewell {
        let (clock, is_dedicated) = (Instant::now(), self.hub.kind == ServerKind::Dedicated);
        loop {
            let first = events.recv_timeout(self.lobby.due_at().saturating_sub(clock.elapsed())).ok();
            for event in first.into_iter().chain(events.try_iter().take(EVENTS_IN_A_ROW)) {
                let now = clock.elapsed();
                match event {
                    Event::Come(id, knock, outbox) => {
                        self.outboxes.insert(id, outbox);
                        self.lobby.admit(id, &knock, now);
                    }
                    Event::Message(id, message, _place) => self.lobby.handle(id, &message, now),
                    Event::Lose(id) => {
                        self.outboxes.remove(&id);
                        self.lobby.lose(id, now);
                    }
                    Event::Dismiss(id, farewell) => self.lobby.dismiss(id, farewell, now),
                    Event::Stop(farewell) => {
                        if is_dedicated {
                            shelf::put_away(&self.hub.home, &self.lobby);
                        }
                        return farewell;
                    }
                    #[cfg(test)]
                    Event::Crash => panic!("as the test asked"),
                }
            }
            let now = clock.elapsed();
            self.lobby.advance(now);
            self.deliver(now);
            if self.lobby.is_deserted(now) {
                if is_dedicated {
                    shelf::give_up(&self.hub.home, &self.lobby);
                }
                return Farewell::Closed;
            }
        }
    }

    fn deliver(&mut self, now: Duration) {
        while let Some(output) = self.lobby.poll() {
            match output {
                Output::Send(id, parcel) => {
                    if self.outboxes.get(&id).is_some_and(|outbox| !outbox.send(parcel)) {
                        // With a message missing, none after it may arrive.
                        self.outboxes.remove(&id);
                        self.lobby.dismiss(id, Farewell::TooSlow, now);
                    }
                }
                Output::Close(id) => drop(self.outboxes.remove(&id)),
                Output::Log(notice) => log(&notice),
                Output::Dismissed(name, farewell) => tracing::info!(?name, "let go: {farewell}"),
                Output::Listed(info) => {
                    if self.info.is_playing && !info.is_playing {
                        shelf::clear(&self.hub.home, self.lobby.id());
                    }
                    self.hub
                        .tables()
                        .rooms
                        .entry(self.lobby.id())
                        .and_modify(|room| room.info = info.clone());
                    self.info = info;
                }
            }
        }
    }
}

/// Names are quoted and escaped, so that none can pass for a line of the log.
fn log(notice: &Notice) {
    match notice {
        Notice::Ended { setup, outcome } => {
            let seats = outcome.winners.iter().map(|seat| (seat.0, &setup.seats[seat.index()].name));
            tracing::info!(end = ?outcome.end, winners = ?seats.collect::<Vec<_>>(), "the match has ended");
        }
        Notice::Healed(name, heal) => tracing::warn!(?name, "healed: {heal}"),
        other => tracing::info!("{other:?}"),
    }
}
