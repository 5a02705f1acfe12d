//! Plays a replay's orders through a client, from any tick.

use std::{collections::VecDeque, sync::Arc};

use super::{Archive, Basis, Kind, Tail, chunk::Part, reader::Chunk};
use crate::{
    content::{
        Problem,
        map::{Map, Seat},
    },
    net::{Client, Pace},
    sim::{Checksum, Ruleset, Snapshot, Tick, Ticks, Turn, check_actions},
};

/// A replay of one game, which any number of playbacks can share.
pub struct Replay<R: Ruleset> {
    archive: Arc<Archive>,
    basis: Basis<R>,
}

/// What re-simulating a whole replay found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verified {
    /// How many checksums and snapshots were compared.
    pub checks: u32,
    /// The first tick on which one differed.
    pub diverged_at: Option<Tick>,
    /// Of the last state.
    pub checksum: Checksum,
}

impl<R: Ruleset> Replay<R> {
    /// `map` is the archive's own.
    ///
    /// # Errors
    /// When it is no replay of this game, or its map or rules cannot be used.
    pub fn read(archive: Arc<Archive>, map: Map) -> Result<Arc<Self>, Problem> {
        Ok(Arc::new(Self { basis: Basis::read(&archive, Kind::Replay, map)?, archive }))
    }

    pub fn archive(&self) -> &Archive {
        &self.archive
    }

    /// A playback at `tick`, or at the nearest tick that the replay has. It starts from the snapshot before.
    ///
    /// # Errors
    /// When a chunk on the way is damaged.
    pub fn seek(self: &Arc<Self>, tick: Tick) -> Result<Playback<R>, Problem> {
        let (list, tick) = (&self.archive.chunks.list, tick.max(self.archive.first_tick()));
        let start = list.iter().rposition(|it| it.head.part == Part::Snapshot && it.head.tick <= tick);
        let start = start.expect("every replay opens with a snapshot");
        let mut playback = Playback {
            client: self.client(self.basis.snapshot(&self.archive, list[start])?, Vec::new(), Pace::NORMAL),
            replay: Arc::clone(self),
            next_chunk: start + 1,
            turns: VecDeque::new(),
            read_until: list[start].head.tick,
            is_strict: false,
            checks: 0,
            diverged_at: None,
        };
        while playback.tick() < tick && playback.step()? != Step::Ended {}
        Ok(playback)
    }

    /// Simulates all of it, and compares every checksum and snapshot.
    ///
    /// # Errors
    /// When any of it is damaged.
    pub fn verify(self: &Arc<Self>) -> Result<Verified, Problem> {
        let mut playback = Playback { is_strict: true, ..self.seek(self.archive.first_tick())? };
        while playback.step()? != Step::Ended {}
        let Playback { checks, diverged_at, client, .. } = playback;
        Ok(Verified { checks, diverged_at, checksum: client.runner().checksum() })
    }

    fn client(&self, snapshot: Snapshot<R::State>, seats: Vec<Seat>, pace: Pace) -> Client<R> {
        let setup = self.archive.label().setup.clone();
        let mut client = Client::new(Arc::clone(&self.basis.rules), setup, seats, snapshot);
        client.set_pace(pace);
        client
    }

    /// The turns of a chunk, which must all come after `from`.
    fn turns(&self, chunk: Chunk, from: Tick) -> Result<VecDeque<Turn<R::Order>>, Problem> {
        let (turns, until): (VecDeque<Turn<R::Order>>, _) =
            (self.archive.chunks.read(chunk)?, chunk.head.tick);
        Problem::unless(until - from <= Ticks(R::TICKS_PER_SECOND), "a chunk spans more than a second")?;
        let mut last = from;
        for turn in &turns {
            Problem::unless(last < turn.tick && turn.tick <= until, "its turns are out of order")?;
            check_actions(&self.archive.label().setup, &turn.actions)?;
            last = turn.tick;
        }
        Ok(turns)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// One tick was played.
    Played,
    /// The simulation had strayed from the recording, and a snapshot has taken its place.
    PickedUp,
    Ended,
}

/// A place in a replay.
pub struct Playback<R: Ruleset> {
    replay: Arc<Replay<R>>,
    client: Client<R>,
    next_chunk: usize,
    /// The turns up to `read_until` that are not empty.
    turns: VecDeque<Turn<R::Order>>,
    read_until: Tick,
    /// Whether it reads snapshots also while the checksums agree.
    is_strict: bool,
    checks: u32,
    diverged_at: Option<Tick>,
}

impl<R: Ruleset> Playback<R> {
    /// # Errors
    /// When the next chunk is damaged. The playback stays where it is.
    pub fn step(&mut self) -> Result<Step, Problem> {
        while self.tick() == self.read_until {
            let Some(&chunk) = self.replay.archive.chunks.list.get(self.next_chunk) else {
                return self.end();
            };
            let mut has_jumped = false;
            match chunk.head.part {
                Part::Turns => self.turns = self.replay.turns(chunk, self.read_until)?,
                Part::Snapshot if self.is_strict || self.diverged_at.is_some() => {
                    has_jumped = self.pick_up(chunk)?
                }
                _ => {}
            }
            (self.next_chunk, self.read_until) = (self.next_chunk + 1, chunk.head.tick);
            if has_jumped {
                return Ok(Step::PickedUp);
            }
        }
        let tick = self.tick() + Ticks(1);
        let turn = self.turns.pop_front_if(|turn| turn.tick == tick);
        let turn = turn.unwrap_or(Turn { tick, actions: Vec::new(), checksum: None });
        self.checks += u32::from(turn.checksum.is_some());
        self.client.play(&turn);
        self.diverged_at = self.diverged_at.or(self.client.diverged_at());
        Ok(Step::Played)
    }

    /// Changes to a snapshot if that differs from the simulation, and says whether it did.
    fn pick_up(&mut self, chunk: Chunk) -> Result<bool, Problem> {
        let snapshot = self.replay.basis.snapshot(&self.replay.archive, chunk)?;
        let differs = snapshot.checksum() != self.client.runner().checksum();
        self.checks += 1;
        if differs {
            self.diverged_at.get_or_insert(snapshot.tick);
            self.client = self.replay.client(snapshot, self.client.seats().to_vec(), self.client.pace());
        }
        Ok(differs)
    }

    fn end(&mut self) -> Result<Step, Problem> {
        match self.replay.archive.tail() {
            Tail::Damaged(fault) => return Err(fault.clone()),
            Tail::Whole(Some(outcome)) => self.client.end(outcome.clone()),
            Tail::Whole(None) | Tail::Cut => {}
        }
        Ok(Step::Ended)
    }

    /// Sets whose view the client gives, all for `None`, and the pace that it reports.
    pub fn present(&mut self, seat: Option<Seat>, pace: Pace) {
        self.client.look_from(seat);
        self.client.set_pace(pace);
    }

    pub const fn client(&self) -> &Client<R> {
        &self.client
    }

    pub const fn replay(&self) -> &Arc<Replay<R>> {
        &self.replay
    }

    pub const fn tick(&self) -> Tick {
        self.client.runner().tick()
    }

    /// The first tick since its start on which the simulation differed from the recording.
    pub const fn diverged_at(&self) -> Option<Tick> {
        self.diverged_at
    }
}
