//! A room in memory, on a thread of its own so that no bot holds up a frame.

use std::{
    sync::{
        Arc,
        mpsc::{self, Receiver, RecvTimeoutError, Sender, TryRecvError},
    },
    thread::{self, JoinHandle},
    time::Instant,
};

use barchan_headless::store::{Content, Home, StoredMatch};
use barchan_shared::{
    net::{Client, ClientId, Room, ToClient, ToRoom},
    sim::Ruleset,
};

use super::{
    Fixture,
    keeper::{Keeper, News},
};

enum Request<R: Ruleset> {
    Tell(ToRoom<R>),
    Save(String),
    Close,
}

/// The two ends of the line to a room. Dropping it closes the room, and waits for its files.
pub struct Link<R: Ruleset> {
    to_room: Sender<Request<R>>,
    from_room: Receiver<ToClient<R>>,
    news: Receiver<News>,
    thread: Option<JoinHandle<()>>,
}

/// The room has stopped before its match was over.
pub struct Closed;

impl<R: Ruleset> Link<R> {
    /// Opens a room, afresh or from a save, and joins it in every seat that is for a person. This takes
    /// a while on a large map. The room's clock starts with the first message that it gets.
    pub fn open(
        content: &Content,
        home: Home,
        fixture: &Fixture,
        saved: Option<&StoredMatch>,
    ) -> Result<(Self, Client<R>), String> {
        let (basis, was_slowed, mut room) = if let Some(saved) = saved {
            let save = saved.save::<R>().map_err(|problem| problem.to_string())?;
            (Arc::clone(&save.basis), save.label.was_slowed, save.into_room())
        } else {
            let basis = content.basis::<R>(fixture.map.clone()).map_err(|problem| problem.to_string())?;
            let room = Room::open(Arc::clone(&basis.rules), &fixture.map, fixture.setup.clone());
            (basis, false, room.map_err(|problem| problem.to_string())?)
        };
        let (id, welcome) = room.join(usize::MAX);
        let client = Client::new(Arc::clone(&basis.rules), welcome);
        let ((to_room, inbox), (outbox, from_room)) = (mpsc::channel(), mpsc::channel());
        let (tell, news) = mpsc::channel();
        let mut keeper = Keeper::start(home, basis, was_slowed, fixture.origin, &room, tell);
        let thread = thread::spawn(move || {
            serve(&mut room, id, &mut keeper, &inbox, &outbox);
            keeper.close(&room);
        });
        Ok((Self { to_room, from_room, news, thread: Some(thread) }, client))
    }

    /// A room that has gone shows in `deliver`.
    pub fn send(&self, message: ToRoom<R>) {
        drop(self.to_room.send(Request::Tell(message)));
    }

    /// The answer comes as news.
    pub fn save(&self, name: String) {
        drop(self.to_room.send(Request::Save(name)));
    }

    pub fn news(&self) -> Option<News> {
        self.news.try_recv().ok()
    }

    /// Hands the client all that has arrived.
    pub fn deliver(&self, client: &mut Client<R>) -> Result<(), Closed> {
        loop {
            match self.from_room.try_recv() {
                Ok(message) => client.handle(message),
                Err(TryRecvError::Empty) => return Ok(()),
                Err(TryRecvError::Disconnected) => return Err(Closed),
            }
        }
    }
}

impl<R: Ruleset> Drop for Link<R> {
    fn drop(&mut self) {
        drop(self.to_room.send(Request::Close));
        drop(self.thread.take().map(JoinHandle::join));
        // The window may be gone by now.
        for news in self.news.try_iter() {
            if let News::Saved(Err(problem)) | News::NotAutosaved(problem) | News::NotRecorded(problem) = news
            {
                eprintln!("{problem}");
            }
        }
    }
}

fn serve<R: Ruleset>(
    room: &mut Room<R>,
    client: ClientId,
    keeper: &mut Keeper<R>,
    inbox: &Receiver<Request<R>>,
    outbox: &Sender<ToClient<R>>,
) {
    let (clock, mut wake_at) = (Instant::now(), None);
    loop {
        let request = match wake_at {
            Some(due) => inbox.recv_timeout((clock + due).saturating_duration_since(Instant::now())),
            None => inbox.recv().map_err(RecvTimeoutError::from),
        };
        match request {
            Ok(Request::Tell(message)) => room.handle(client, message),
            Ok(Request::Save(name)) => keeper.save(name, room),
            Err(RecvTimeoutError::Timeout) => {}
            Ok(Request::Close) | Err(RecvTimeoutError::Disconnected) => return,
        }
        wake_at = room.advance(clock.elapsed());
        let mut played = None;
        while let Some((_, message)) = room.poll() {
            match &message {
                ToClient::Turn(turn) => played = Some(turn.clone()),
                ToClient::Pace(pace) => keeper.note_pace(*pace),
                ToClient::Ended(_) => {}
            }
            drop(outbox.send(message));
        }
        played.into_iter().for_each(|turn| keeper.note_turn(turn, room));
    }
}
