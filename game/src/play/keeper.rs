//! Keeps a match on the disk: its replay, its autosave, and the saves that the player asks for.

use std::{
    fs,
    path::PathBuf,
    sync::{
        Arc,
        mpsc::{self, Receiver, Sender},
    },
    thread::{self, JoinHandle},
};

use barchan_headless::store::{
    FileProblem, Home, Recording, Shelf, local_date, unix_seconds_now, write_save,
};
use barchan_shared::{
    archive::{Basis, Label, Save},
    net::{Client, Pace, Room},
    sim::{Ruleset, Runner, Tick, Ticks, Turn},
};

use super::Origin;

const AUTOSAVE_SECONDS: u32 = 60;

/// What has come of writing, for the player to be told.
pub enum News {
    Saved(Result<(), FileProblem>),
    NotAutosaved(FileProblem),
    NotRecorded(FileProblem),
}

enum Job<R: Ruleset> {
    Save(Box<Save<R>>),
    Autosave(Box<Save<R>>),
    DiscardAutosave,
}

/// Where a match is kept from: its room, or a guest's client when that is on another machine.
pub trait Vantage<R: Ruleset> {
    fn runner(&self) -> &Runner<R>;
    fn copy(&self, basis: Arc<Basis<R>>, label: Label) -> Save<R>;
}

impl<R: Ruleset> Vantage<R> for Room<R> {
    fn runner(&self) -> &Runner<R> {
        self.runner()
    }

    fn copy(&self, basis: Arc<Basis<R>>, label: Label) -> Save<R> {
        Save::of(self, basis, label)
    }
}

impl<R: Ruleset> Vantage<R> for Client<R> {
    fn runner(&self) -> &Runner<R> {
        self.runner()
    }

    fn copy(&self, basis: Arc<Basis<R>>, label: Label) -> Save<R> {
        Save::of_client(self, basis, label)
    }
}

/// It lives on the thread that runs the match, where it only copies. Encoding and writing have threads of their own.
pub struct Keeper<R: Ruleset> {
    home: Home,
    basis: Arc<Basis<R>>,
    label: Label,
    origin: Origin,
    first_tick: Tick,
    recording: Option<Recording<R>>,
    jobs: Sender<Job<R>>,
    writer: JoinHandle<()>,
    news: Sender<News>,
}

impl<R: Ruleset> Keeper<R> {
    /// `before` is the label of the match so far.
    pub fn start(
        home: Home,
        basis: Arc<Basis<R>>,
        before: &Label,
        origin: Origin,
        room: &impl Vantage<R>,
        news: Sender<News>,
    ) -> Self {
        let label = Label {
            was_slowed: before.was_slowed,
            own_seats: before.own_seats.clone(),
            ..Label::new(&basis.map, &before.setup, unix_seconds_now())
        };
        let ((jobs, inbox), own_home, own_news, seed) =
            (mpsc::channel(), home.clone(), news.clone(), label.setup.seed);
        let writer = thread::spawn(move || write(&own_home, seed, &inbox, &own_news));
        let first_tick = room.runner().tick();
        let mut keeper = Self { home, basis, label, origin, first_tick, recording: None, jobs, writer, news };
        keeper.begin_recording(room);
        keeper
    }

    fn begin_recording(&mut self, room: &impl Vantage<R>) {
        let label = Label { unix_seconds: unix_seconds_now(), ..self.label.clone() };
        let name = format!("{} {:08x}", local_date(label.unix_seconds), super::fresh_seed() as u32);
        let file = Shelf::Replays.file(&self.home, R::NAME, &name);
        self.recording = Some(Recording::start(file, Arc::clone(&self.basis), label, room.runner()));
    }

    /// A replay has no gaps, so the one so far ends where its turns do, and another begins.
    pub fn note_jump(&mut self, room: &impl Vantage<R>) {
        self.recording = None;
        if room.runner().game().outcome().is_none() {
            self.begin_recording(room);
        }
        self.autosave(room);
    }

    pub fn note_pace(&mut self, pace: Pace) {
        self.label.was_slowed |= pace.is_slow();
    }

    /// Takes each turn, with the room that has just played it.
    pub fn note_turn(&mut self, turn: Turn<R::Order>, room: &impl Vantage<R>) {
        let is_recording =
            self.recording.as_ref().is_some_and(|recording| recording.add(turn, room.runner()));
        if room.runner().game().outcome().is_some() || !is_recording {
            self.end_recording(room);
        }
        if room.runner().game().outcome().is_some()
            || room.runner().tick().is_due(Ticks(AUTOSAVE_SECONDS * R::TICKS_PER_SECOND), 0)
        {
            self.autosave(room);
        }
    }

    pub fn save(&self, name: String, room: &impl Vantage<R>) {
        drop(self.jobs.send(Job::Save(self.copy(name, room))));
    }

    /// Returns once all is on the disk. A match in which nothing was played leaves nothing.
    pub fn close(mut self, room: &impl Vantage<R>) {
        if room.runner().tick() > self.first_tick {
            self.autosave(room);
        }
        self.end_recording(room);
        drop(self.jobs);
        drop(self.writer.join());
    }

    fn copy(&self, name: String, room: &impl Vantage<R>) -> Box<Save<R>> {
        let label = Label { name, unix_seconds: unix_seconds_now(), ..self.label.clone() };
        Box::new(room.copy(Arc::clone(&self.basis), label))
    }

    /// A match that is over for its people has nothing to continue.
    pub fn autosave(&self, room: &impl Vantage<R>) {
        // In a network match, any guest's save must do for all.
        let mut people = self.label.setup.people();
        let are_out =
            people.clone().count() > 0 && people.all(|seat| room.runner().game().standing(seat).is_out);
        let job = match self.origin {
            Origin::Editor => return,
            _ if are_out || room.runner().game().outcome().is_some() => Job::DiscardAutosave,
            _ => Job::Autosave(self.copy(String::new(), room)),
        };
        drop(self.jobs.send(job));
    }

    fn end_recording(&mut self, room: &impl Vantage<R>) {
        match self.recording.take().map(|recording| recording.finish(room.runner())) {
            Some(Ok(file)) if room.runner().tick() == self.first_tick => drop(fs::remove_file(file)),
            Some(Ok(_)) => Shelf::Replays.rotate(&self.home),
            Some(Err(problem)) => drop(self.news.send(News::NotRecorded(problem))),
            None => {}
        }
    }
}

/// A match has one autosave, which its seed names, however often it is loaded.
pub fn autosave_file(home: &Home, game: &str, seed: u64) -> PathBuf {
    Shelf::Autosaves.file(home, game, &format!("{seed:016x}"))
}

fn write<R: Ruleset>(home: &Home, seed: u64, inbox: &Receiver<Job<R>>, news: &Sender<News>) {
    let autosave = autosave_file(home, R::NAME, seed);
    for job in inbox {
        match job {
            Job::Save(save) => {
                drop(news.send(News::Saved(write_save(
                    &Shelf::Saves.file(home, R::NAME, &save.label.name),
                    &save,
                ))));
            }
            Job::Autosave(save) => match write_save(&autosave, &save) {
                Ok(()) => Shelf::Autosaves.rotate(home),
                Err(problem) => drop(news.send(News::NotAutosaved(problem))),
            },
            Job::DiscardAutosave => drop(fs::remove_file(&autosave)),
        }
    }
}
