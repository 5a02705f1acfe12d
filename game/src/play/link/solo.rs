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
    archive::Label,
    content::map::Seat,
    net::{Client, Pace, Room},
    sim::{Action, Outcome, Ruleset, Turn},
};

use super::Link;
use crate::{
    play::{
        Fixture,
        keeper::{Keeper, News},
    },
    t,
};

enum Request<R: Ruleset> {
    Act(Seat, Action<R::Order>),
    SetPace(Pace),
    Step,
    HandToBots(bool),
    Save(String),
    Close,
}

/// A turn, and the result if it was the last.
type Played<R> = (Turn<<R as Ruleset>::Order>, Option<Outcome>);

/// Dropping it closes the room, and waits for its files.
pub struct Solo<R: Ruleset> {
    to_room: Sender<Request<R>>,
    from_room: Receiver<Played<R>>,
    news: Receiver<News>,
    thread: Option<JoinHandle<()>>,
    chosen_pace: Pace,
    sent_pace: Option<Pace>,
}

impl<R: Ruleset> Solo<R> {
    /// Opens a room, afresh or from a save. This takes a while on a large map. The room's clock starts
    /// with the first frame, and a match from a save waits for the player to find their bearings.
    pub fn open(
        content: &Content,
        home: Home,
        fixture: &Fixture,
        saved: Option<&StoredMatch>,
    ) -> Result<(Self, Client<R>), String> {
        let (basis, label, mut room) = if let Some(saved) = saved {
            let save = saved.save::<R>().map_err(|problem| problem.to_string())?;
            (Arc::clone(&save.basis), save.label.clone(), save.into_room())
        } else {
            let basis = content.basis::<R>(fixture.map.clone()).map_err(|problem| problem.to_string())?;
            let room = Room::open(Arc::clone(&basis.rules), &fixture.map, fixture.setup.clone());
            (basis, Label::new(&fixture.map, &fixture.setup, 0), room.map_err(|problem| problem.to_string())?)
        };
        let seats = label.seats_to_play();
        label.setup.people().for_each(|seat| room.stand_in(seat, !seats.contains(&seat)));
        let client =
            Client::new(Arc::clone(&basis.rules), label.setup.clone(), seats, room.runner().snapshot());
        let ((to_room, inbox), (outbox, from_room)) = (mpsc::channel(), mpsc::channel());
        let (tell, news) = mpsc::channel();
        let mut keeper = Keeper::start(home, basis, &label, fixture.origin, &room, tell);
        let thread = thread::spawn(move || {
            serve(&mut room, &mut keeper, &inbox, &outbox);
            keeper.close(&room);
        });
        let chosen_pace = Pace { is_paused: saved.is_some(), ..Pace::NORMAL };
        Ok((Self { to_room, from_room, news, thread: Some(thread), chosen_pace, sent_pace: None }, client))
    }

    /// A room that has gone shows in `deliver`.
    fn send(&self, request: Request<R>) {
        drop(self.to_room.send(request));
    }

    fn stop(&mut self) {
        self.send(Request::Close);
        drop(self.thread.take().map(JoinHandle::join));
        super::print_troubles(self.news.try_iter());
    }
}

impl<R: Ruleset> Link<R> for Solo<R> {
    fn deliver(&mut self, client: &mut Client<R>) -> Result<bool, String> {
        if let Some(tick) = client.diverged_at() {
            return Err(t!("diverged", tick = tick.0));
        }
        self.sent_pace.into_iter().for_each(|pace| client.set_pace(pace));
        loop {
            match self.from_room.try_recv() {
                Ok((turn, outcome)) => {
                    client.queue(turn);
                    outcome.into_iter().for_each(|outcome| client.end(outcome));
                }
                Err(TryRecvError::Empty) => return Ok(false),
                Err(TryRecvError::Disconnected) => return Err(t!("room-closed")),
            }
        }
    }

    fn act(&mut self, client: &mut Client<R>, seat: Seat, action: Action<R::Order>) {
        if client.seats().contains(&seat) {
            self.chosen_pace.is_paused &= !matches!(action, Action::Surrender);
            client.expect(seat, &action);
            self.send(Request::Act(seat, action));
        }
    }

    fn chosen_pace(&self) -> Pace {
        self.chosen_pace
    }

    fn steer(&mut self, pace: Pace, is_menu_open: bool) {
        self.chosen_pace = pace;
        let pace = Pace { is_paused: pace.is_paused || is_menu_open, ..pace };
        if self.sent_pace.replace(pace) != Some(pace) {
            self.send(Request::SetPace(pace));
        }
    }

    fn step(&self) {
        self.send(Request::Step);
    }

    fn hand_to_bots(&self, are_wanted: bool) {
        self.send(Request::HandToBots(are_wanted));
    }

    fn save(&self, name: String, _: &Client<R>) {
        self.send(Request::Save(name));
    }

    fn news(&self) -> Option<News> {
        self.news.try_recv().ok()
    }

    fn close(&mut self, _: &Client<R>) {
        self.stop();
    }
}

impl<R: Ruleset> Drop for Solo<R> {
    fn drop(&mut self) {
        self.stop();
    }
}

fn serve<R: Ruleset>(
    room: &mut Room<R>,
    keeper: &mut Keeper<R>,
    inbox: &Receiver<Request<R>>,
    outbox: &Sender<Played<R>>,
) {
    let clock = Instant::now();
    room.set_pace(Pace { is_paused: true, ..Pace::NORMAL });
    loop {
        let request = match room.due_at() {
            Some(due) => inbox.recv_timeout(due.saturating_sub(clock.elapsed())),
            None => inbox.recv().map_err(RecvTimeoutError::from),
        };
        let is_stepping = matches!(request, Ok(Request::Step)) && room.outcome().is_none();
        match request {
            Ok(Request::Act(seat, action)) => room.act(seat, action),
            Ok(Request::SetPace(pace)) => {
                room.set_pace(pace);
                keeper.note_pace(pace);
            }
            Ok(Request::Step) => room.tick(),
            Ok(Request::HandToBots(are_wanted)) => {
                Seat::all(room.setup().seats.len()).for_each(|seat| room.stand_in(seat, are_wanted));
            }
            Ok(Request::Save(name)) => keeper.save(name, room),
            Err(RecvTimeoutError::Timeout) => {}
            Ok(Request::Close) | Err(RecvTimeoutError::Disconnected) => return,
        }
        if is_stepping || room.advance(clock.elapsed()) {
            drop(outbox.send((room.last_turn().clone(), room.outcome().cloned())));
            keeper.note_turn(room.last_turn().clone(), room);
        }
    }
}
