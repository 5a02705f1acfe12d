//! The sounds of some content, ready to start: short ones in memory, and long ones as streams.

use std::{collections::BTreeMap, convert::Infallible, f32::consts::TAU, time::Duration};

use barchan_headless::{
    sound::{Cutting, Reader, Sample, Waveform},
    store::{Content, FileProblem},
};
use barchan_shared::content::sound::Cut;
use kira::{
    Frame, Tween,
    sound::{
        static_sound::{StaticSoundData, StaticSoundHandle},
        streaming::{Decoder, StreamingSoundData, StreamingSoundHandle},
    },
    track::TrackHandle,
};

/// A sound that reaches further into its file than this is streamed.
const LONGEST_KEPT_SECONDS: u64 = 8;
const BEEP_RATE: u32 = 22_050;

pub enum Sound {
    Kept(StaticSoundData),
    Streamed(StreamingSoundData<Infallible>),
}

pub enum Handle {
    Kept(StaticSoundHandle),
    Streamed(StreamingSoundHandle<Infallible>),
}

/// How one sound is played.
#[derive(Clone, Copy)]
pub struct Manner {
    pub decibels: f32,
    pub pitch: f64,
    /// From -1, which is left, to 1.
    pub side: f32,
    pub fade_in: Duration,
}

impl Manner {
    pub const PLAIN: Self = Self { decibels: 0.0, pitch: 1.0, side: 0.0, fade_in: Duration::ZERO };
}

impl Sound {
    /// Stands for a file that is missing or faulty.
    pub fn beep() -> Self {
        let length = BEEP_RATE / 8;
        let level = |index: u32| {
            let swell = (index as f32 / length as f32 * TAU / 2.0).sin();
            Frame::from_mono(0.5 * swell * (index as f32 * 880.0 / BEEP_RATE as f32 * TAU).sin())
        };
        Self::Kept(kept(BEEP_RATE, (0..length).map(level).collect()))
    }

    pub fn duration(&self) -> Duration {
        match self {
            Self::Kept(sound) => sound.duration(),
            Self::Streamed(sound) => sound.duration(),
        }
    }

    /// `None` if the track has no room for it.
    pub fn start(
        self,
        track: &mut TrackHandle,
        Manner { decibels, pitch, side, fade_in }: Manner,
    ) -> Option<Handle> {
        // Decibels that rise quickly at first keep the sum of two tracks level.
        let fade = Tween { duration: fade_in, easing: kira::Easing::OutPowi(4), ..Tween::default() };
        let fade = (!fade_in.is_zero()).then_some(fade);
        match self {
            Self::Kept(sound) => {
                let sound = sound.volume(decibels).playback_rate(pitch).panning(side).fade_in_tween(fade);
                track.play(sound).ok().map(Handle::Kept)
            }
            Self::Streamed(sound) => {
                let sound = sound.volume(decibels).playback_rate(pitch).panning(side).fade_in_tween(fade);
                track.play(sound).ok().map(Handle::Streamed)
            }
        }
    }
}

impl Handle {
    pub fn fade_out(self, duration: Duration) {
        let fade = Tween { duration, easing: kira::Easing::InPowi(4), ..Tween::default() };
        match self {
            Self::Kept(mut handle) => handle.stop(fade),
            Self::Streamed(mut handle) => handle.stop(fade),
        }
    }
}

fn kept(sample_rate: u32, frames: Vec<Frame>) -> StaticSoundData {
    StaticSoundData { sample_rate, frames: frames.into(), settings: Default::default(), slice: None }
}

fn frames(samples: Vec<Sample>) -> Vec<Frame> {
    samples.into_iter().map(|[left, right]| Frame { left, right }).collect()
}

struct Stream {
    cutting: Cutting,
    length: usize,
}

impl Decoder for Stream {
    type Error = Infallible;

    fn sample_rate(&self) -> u32 {
        self.cutting.rate()
    }

    fn num_frames(&self) -> usize {
        self.length
    }

    /// A file that holds less than it states ends in silence.
    fn decode(&mut self) -> Result<Vec<Frame>, Infallible> {
        Ok(self.cutting.read().ok().flatten().map_or_else(|| vec![Frame::ZERO; 1024], frames))
    }

    /// It is only ever asked for its start.
    fn seek(&mut self, index: usize) -> Result<usize, Infallible> {
        Ok(index)
    }
}

#[derive(Default)]
pub struct Library {
    pub content: Content,
    pub cuts: BTreeMap<String, Cut>,
    /// `None` for a file that would not load.
    kept: BTreeMap<String, Option<StaticSoundData>>,
}

impl Library {
    pub fn new(content: Content, cuts: BTreeMap<String, Cut>) -> Self {
        Self { content, cuts, kept: BTreeMap::new() }
    }

    /// A file by its path under `assets/`, as it is cut. One that is faulty is reported once.
    pub fn sound(&mut self, file: &str) -> Option<Sound> {
        if let Some(known) = self.kept.get(file) {
            return known.clone().map(Sound::Kept);
        }
        let sound = self.load(file).inspect_err(|problem| tracing::warn!("{problem}")).ok();
        match &sound {
            Some(Sound::Streamed(_)) => {}
            Some(Sound::Kept(sound)) => drop(self.kept.insert(file.to_owned(), Some(sound.clone()))),
            None => drop(self.kept.insert(file.to_owned(), None)),
        }
        sound
    }

    fn load(&self, file: &str) -> Result<Sound, FileProblem> {
        let (path, cut) = (format!("assets/{file}"), self.cuts.get(file).copied().unwrap_or_default());
        let blame = self.content.blame(&path);
        let reader = Reader::open(self.content.bytes(&path)?).map_err(&blame)?;
        let counted = || Waveform::of(self.content.bytes(&path)?).map(|it| it.length).map_err(&blame);
        let (whole, rate) = (reader.stated_length.map_or_else(counted, Ok)?, u64::from(reader.rate));
        let mut cutting = Cutting::new(reader, cut);
        let (length, skipped) =
            (cutting.length(whole), cut.trim_ms.map_or(0, |it| u64::from(it.0) * rate / 1000));
        if length > 0 && skipped + length > LONGEST_KEPT_SECONDS * rate {
            return Ok(Sound::Streamed(StreamingSoundData::from_decoder(Stream {
                cutting,
                length: length as usize,
            })));
        }
        let mut all = Vec::new();
        while let Some(samples) = cutting.read().map_err(&blame)? {
            all.extend(frames(samples));
        }
        all.resize(all.len().max(1), Frame::ZERO);
        Ok(Sound::Kept(kept(cutting.rate(), all)))
    }
}
