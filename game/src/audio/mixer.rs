//! Plays the events of sound banks through kira: variants, voice limits, priority, distance and speech in turn.

use std::{
    collections::{BTreeMap, BTreeSet, VecDeque},
    sync::Arc,
    time::Duration,
};

use barchan_headless::store::Content;
use barchan_shared::{
    content::{
        Name,
        sound::{Bus, Falloff, Playlist, SoundBank, SoundEvent},
    },
    math::Random,
};
use egui::Vec2;
use kira::{
    AudioManager, AudioManagerSettings,
    backend::Backend,
    effect::compressor::CompressorBuilder,
    track::{TrackBuilder, TrackHandle},
};

use super::{
    desk::{Desk, Output, Strip},
    jukebox::{Jukebox, Programme, Wish},
    library::{Handle, Library, Manner, Sound},
};

/// Speech that has waited longer than this is no longer news.
const LONGEST_WAIT: Duration = Duration::from_millis(2500);
/// A sound this many cells to one side is as far that way as it gets.
const WIDEST_CELLS: f32 = 24.0;
/// Long enough that a sound which is cut off does not click.
const CUT_OFF: Duration = Duration::from_millis(15);
/// Of a track that the player chooses while the game has no playlist to take the level from.
const CHOSEN_TRACK_DB: i8 = -12;
/// Room for a bus's most voices, and as many that are fading out.
const TRACK_SOUNDS: usize = 512;

struct Voice {
    event: Name,
    priority: u8,
    ends: Duration,
    handle: Handle,
}

struct Lane {
    track: TrackHandle,
    voices: Vec<Voice>,
}

/// An event that is about to be heard.
struct Call {
    event: Name,
    priority: u8,
    asked: Duration,
    sound: Sound,
    manner: Manner,
}

pub struct Mixer {
    pub desk: Arc<Desk>,
    lanes: Vec<Lane>,
    random: Random,
    /// The banks in use, as one.
    bank: SoundBank,
    library: Library,
    /// When each event last started, and with which variant.
    latest: BTreeMap<Name, (Duration, usize)>,
    speech: VecDeque<Call>,
    jukebox: Option<Jukebox>,
    pub wish: Wish,
    pub tracks: Vec<String>,
}

/// How much is left of a sound that has gone this `share` of its reach.
fn nearness(falloff: Falloff, share: f32) -> f32 {
    match falloff {
        Falloff::Even => 1.0 - share,
        Falloff::Steep => (1.0 - share).powi(3),
        Falloff::Late => 1.0 - share.powi(3),
    }
}

impl Mixer {
    /// It plays for as long as the manager is kept.
    pub fn new<B: Backend>(
        mut settings: AudioManagerSettings<B>,
        seed: u64,
    ) -> Option<(Self, AudioManager<B>)> {
        // The banks leave room for the loudest battle; this lifts quiet play and holds that down.
        let leveller =
            CompressorBuilder::new().threshold(-14.0).ratio(8.0).attack_duration(Duration::from_millis(1));
        let (desk, main) = (Arc::<Desk>::default(), &mut settings.main_track_builder);
        main.add_effect(leveller.release_duration(Duration::from_millis(250)).makeup_gain(4.0));
        main.add_built_effect(Box::new(Output(Arc::clone(&desk))));
        let mut manager = AudioManager::new(settings).ok()?;
        let lanes = Bus::ALL.into_iter().map(|bus| {
            let track =
                TrackBuilder::new().sound_capacity(TRACK_SOUNDS).with_built_effect(Strip::new(&desk, bus));
            Some(Lane { track: manager.add_sub_track(track).ok()?, voices: Vec::new() })
        });
        let (lanes, random) = (lanes.collect::<Option<_>>()?, Random::new(seed));
        let (bank, library, latest, speech, jukebox, wish, tracks) = Default::default();
        Some((Self { desk, lanes, random, bank, library, latest, speech, jukebox, wish, tracks }, manager))
    }

    /// A later bank's entries stand in for an earlier one's, and the built-in bank for one that is faulty.
    /// Music plays on, unless it has changed.
    pub fn use_banks(&mut self, content: &Content, names: &[&str]) {
        self.bank = SoundBank::default();
        for name in names {
            let own = content.sound_bank(name).inspect_err(|problem| tracing::warn!("{problem}"));
            let bank = own.or_else(|_| Content::built_in().sound_bank(name)).unwrap_or_default();
            self.bank.events.extend(bank.events);
            self.bank.playlists.extend(bank.playlists);
            self.bank.cuts.extend(bank.cuts);
            self.bank.buses.extend(bank.buses);
        }
        for bus in Bus::ALL {
            self.desk.set(bus, *self.bank.buses.entry(bus).or_insert(bus.usual_mix()));
        }
        self.library = Library::new(content.clone(), self.bank.cuts.clone());
        let music = content
            .list("assets/music")
            .into_iter()
            .filter_map(|it| Some(it.strip_prefix("assets/")?.to_owned()));
        let listed = self.bank.playlists.values().flat_map(|list| list.tracks.clone());
        self.tracks = music.chain(listed).collect::<BTreeSet<_>>().into_iter().collect();
        if self.wish != Wish::None {
            return;
        }
        let is_stale = |it: &mut Jukebox| {
            self.bank
                .playlists
                .get(it.name.as_str())
                .is_none_or(|list| Programme::new(list, &self.library) != it.programme)
        };
        self.jukebox.take_if(is_stale).into_iter().for_each(Jukebox::stop);
    }

    pub fn play(&mut self, name: &str, offset_cells: Vec2) {
        let Some((name, event)) = self.bank.events.get_key_value(name) else { return };
        let (now, latest) = (self.desk.now(), self.latest.get(name).copied());
        let share = event.reach_cells.map_or(0.0, |reach| offset_cells.length() / f32::from(reach));
        let is_cooling =
            latest.is_some_and(|(start, _)| now < start + Duration::from_millis(event.cooldown_ms.into()));
        let voices = &mut self.lanes[event.bus as usize].voices;
        voices.retain(|voice| voice.ends > now);
        let own = voices.iter().map(|it| &it.event).chain(self.speech.iter().map(|it| &it.event));
        if share >= 1.0 || is_cooling || own.filter(|&it| it == name).count() >= event.voices.into() {
            return;
        }
        let Some(variant) = pick(event, latest.map(|(_, variant)| variant), &mut self.random) else { return };
        let decibels = self.random.between(event.volume_db.0.into(), event.volume_db.1.into()) as f32;
        let percent = self.random.between(event.pitch_percent.0.into(), event.pitch_percent.1.into());
        let manner = Manner {
            decibels: decibels + 20.0 * nearness(event.falloff, share).log10(),
            pitch: f64::from(percent) / 100.0,
            side: event.reach_cells.map_or(0.0, |_| (offset_cells.x / WIDEST_CELLS).clamp(-0.8, 0.8)),
            ..Manner::PLAIN
        };
        let sound = self.library.sound(&event.variants[variant].file).unwrap_or_else(Sound::beep);
        let (call, bus) =
            (Call { event: name.clone(), priority: event.priority, asked: now, sound, manner }, event.bus);
        self.latest.insert(name.clone(), (now, variant));
        if bus == Bus::Voice {
            self.speech
                .insert(self.speech.partition_point(|waiting| waiting.priority >= call.priority), call);
            self.speak();
        } else {
            self.start(bus, call);
        }
    }

    /// On a full bus, it takes the place of the oldest voice among those of the lowest priority, if that is
    /// below its own.
    fn start(&mut self, bus: Bus, Call { event, priority, sound, manner, .. }: Call) {
        let Lane { track, voices } = &mut self.lanes[bus as usize];
        if self.bank.buses.get(&bus).is_some_and(|mix| voices.len() >= mix.voices.into()) {
            let weakest = (0..voices.len()).min_by_key(|&index| voices[index].priority);
            let Some(weakest) = weakest.filter(|&index| voices[index].priority < priority) else { return };
            voices.remove(weakest).handle.fade_out(CUT_OFF);
        }
        let ends = self.desk.now() + sound.duration().div_f64(manner.pitch);
        voices.extend(sound.start(track, manner).map(|handle| Voice { event, priority, ends, handle }));
    }

    /// Starts the next line if nobody is speaking, and says when the one after it can.
    fn speak(&mut self) -> Option<Duration> {
        let now = self.desk.now();
        self.speech.retain(|call| now < call.asked + LONGEST_WAIT);
        let speaking = &mut self.lanes[Bus::Voice as usize].voices;
        speaking.retain(|voice| voice.ends > now);
        if speaking.is_empty() {
            let line = self.speech.pop_front()?;
            self.start(Bus::Voice, line);
        }
        self.speech.front().and(self.lanes[Bus::Voice as usize].voices.last()).map(|voice| voice.ends)
    }

    pub fn has_playlist(&self, name: &str) -> bool {
        self.bank.playlists.contains_key(name)
    }

    pub fn playing_track(&self) -> Option<&str> {
        self.jukebox.as_ref()?.track()
    }

    pub fn next_track(&mut self) {
        match std::mem::take(&mut self.wish) {
            Wish::Track(track) => {
                let after = self.tracks.iter().skip_while(|it| **it != track).nth(1).or(self.tracks.first());
                self.wish = after.cloned().map_or(Wish::None, Wish::Track);
            }
            Wish::None => self.jukebox.iter_mut().for_each(Jukebox::skip),
            Wish::Silence => {}
        }
    }

    /// Says how soon it needs to be called again.
    pub fn update(&mut self, playlist: Option<&str>) -> Option<Duration> {
        let (now, next_line) = (self.desk.now(), self.speak());
        if self
            .jukebox
            .as_ref()
            .is_some_and(|it| self.wish == Wish::Track(it.name.clone()) && it.has_played(now))
        {
            self.wish = Wish::None;
        }
        let usual = playlist.and_then(|name| Some((name, self.bank.playlists.get(name)?)));
        let chosen;
        let wanted = match &self.wish {
            Wish::None => usual,
            Wish::Silence => None,
            Wish::Track(track) => {
                let volume_db = usual.map_or(CHOSEN_TRACK_DB, |(_, list)| list.volume_db);
                chosen = Playlist { tracks: vec![track.clone()], volume_db, ..Playlist::default() };
                Some((track.as_str(), &chosen))
            }
        };
        let is_unwanted = |it: &mut Jukebox| wanted.is_none_or(|(name, _)| it.name != name);
        self.jukebox.take_if(is_unwanted).into_iter().for_each(Jukebox::stop);
        let next_track = wanted.and_then(|(name, list)| {
            let jukebox = self
                .jukebox
                .get_or_insert_with(|| Jukebox::new(name.to_owned(), Programme::new(list, &self.library)));
            jukebox.update(
                &mut self.library,
                &mut self.lanes[Bus::Music as usize].track,
                &mut self.random,
                now,
            )
        });
        next_line.into_iter().chain(next_track).min().map(|due| due.saturating_sub(now))
    }

    /// Plays a file by itself, and gives the time at which it starts and its length.
    pub fn audition(&mut self, file: &str, bus: Bus) -> (Duration, Duration) {
        self.hush();
        let (sound, asked) = (self.library.sound(file).unwrap_or_else(Sound::beep), self.desk.now());
        let length = sound.duration();
        self.start(bus, Call { event: Name::new(""), priority: 0, asked, sound, manner: Manner::PLAIN });
        (asked, length)
    }

    /// Ends every event.
    pub fn hush(&mut self) {
        self.speech.clear();
        self.lanes
            .iter_mut()
            .flat_map(|lane| lane.voices.drain(..))
            .for_each(|voice| voice.handle.fade_out(CUT_OFF));
    }
}

/// A variant by weight, and not the `last` unless the event may repeat or has no other.
fn pick(event: &SoundEvent, last: Option<usize>, random: &mut Random) -> Option<usize> {
    let weights = |barred: Option<usize>| {
        event
            .variants
            .iter()
            .enumerate()
            .map(move |(index, it)| if Some(index) == barred { 0 } else { it.weight.into() })
    };
    random.weighted(weights(last.filter(|_| !event.may_repeat))).or_else(|| random.weighted(weights(None)))
}
