//! Plays a playlist: in order or shuffled, with each track fading into the next.

use std::time::Duration;

use barchan_shared::{
    content::sound::{Cut, Playlist},
    math::Random,
};
use kira::track::TrackHandle;

use super::library::{Handle, Library, Manner};

const FAREWELL: Duration = Duration::from_millis(900);
/// So that a playlist of tiny tracks does not keep the window busy.
const SHORTEST_TURN: Duration = Duration::from_millis(50);

/// What the player has asked of the music.
#[derive(Clone, Default, PartialEq, Eq)]
pub enum Wish {
    /// The game chooses.
    #[default]
    None,
    Track(String),
    Silence,
}

/// All that decides how a playlist sounds.
#[derive(PartialEq, Eq)]
pub struct Programme {
    list: Playlist,
    cuts: Vec<Option<Cut>>,
    files: u64,
}

impl Programme {
    pub fn new(list: &Playlist, library: &Library) -> Self {
        let files = library.content.fingerprint(list.tracks.iter().map(|track| format!("assets/{track}")));
        Self {
            list: list.clone(),
            cuts: list.tracks.iter().map(|it| library.cuts.get(it).copied()).collect(),
            files,
        }
    }
}

pub struct Jukebox {
    pub name: String,
    pub programme: Programme,
    /// The tracks that are left of this round, from the last.
    round: Vec<usize>,
    /// The track that is playing, and how long it will overlap the next.
    playing: Option<(usize, Handle, Duration)>,
    /// When the next starts. `None` if no track would play.
    due: Option<Duration>,
}

impl Jukebox {
    pub const fn new(name: String, programme: Programme) -> Self {
        Self { name, programme, round: Vec::new(), playing: None, due: Some(Duration::ZERO) }
    }

    pub fn stop(self) {
        self.playing.into_iter().for_each(|(_, handle, _)| handle.fade_out(FAREWELL));
    }

    pub fn track(&self) -> Option<&str> {
        self.playing.as_ref().map(|&(track, ..)| self.programme.list.tracks[track].as_str())
    }

    /// Whether it has nothing more to play of the track that it started with.
    pub fn has_played(&self, now: Duration) -> bool {
        self.due.is_none_or(|due| self.playing.is_some() && due <= now)
    }

    pub fn skip(&mut self) {
        self.playing.iter_mut().for_each(|(.., overlap)| *overlap = FAREWELL);
        self.due = Some(Duration::ZERO);
    }

    /// A shuffled round has each track once, and does not open with the one that closed the last.
    fn next_track(&mut self, random: &mut Random) -> Option<usize> {
        let Playlist { tracks, shuffle, .. } = &self.programme.list;
        if self.round.is_empty() {
            self.round = (0..tracks.len()).rev().collect();
        }
        let last = self.playing.as_ref().map(|&(track, ..)| track);
        let chances = self.round.iter().map(|&track| u32::from(Some(track) != last));
        let picked = shuffle.then(|| random.weighted(chances)).flatten();
        picked.map(|index| self.round.remove(index)).or_else(|| self.round.pop())
    }

    /// Starts a track if one is due, and says when the next is. A faulty track is passed over.
    pub fn update(
        &mut self,
        library: &mut Library,
        bus: &mut TrackHandle,
        random: &mut Random,
        now: Duration,
    ) -> Option<Duration> {
        if self.due? > now {
            return self.due;
        }
        self.due = None;
        let (track, sound) = (0..2 * self.programme.list.tracks.len()).find_map(|_| {
            let track = self.next_track(random)?;
            Some((track, library.sound(&self.programme.list.tracks[track])?))
        })?;
        let (list, length) = (&self.programme.list, sound.duration());
        let overlap = Duration::from_millis(list.crossfade_ms.into()).min(length / 2);
        let fade_in = self.playing.take().map_or(Duration::ZERO, |(_, handle, overlap)| {
            if !overlap.is_zero() {
                handle.fade_out(overlap);
            }
            overlap
        });
        let manner =
            Manner { decibels: list.volume_db.into(), fade_in: fade_in.min(overlap), ..Manner::PLAIN };
        self.playing = sound.start(bus, manner).map(|handle| (track, handle, overlap));
        self.due = Some(now + (length - overlap).max(SHORTEST_TURN));
        self.due
    }
}
