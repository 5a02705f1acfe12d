//! The outline of a sound, which can be shown while the rest is still being decoded.

use std::{
    collections::VecDeque,
    ops::Range,
    sync::{Mutex, PoisonError},
};

use barchan_shared::content::Problem;
use xxhash_rust::xxh3::xxh3_128;

use super::{Reader, Sample};

/// When it has this many stretches, they are joined in pairs.
const MOST_STRETCHES: usize = 1 << 16;
/// Full scale, within the rounding of 8-bit samples.
const FULL_SCALE: f32 = 127.0 / 128.0;

const MOST_REMEMBERED: usize = 8;

/// The latest, by the hash of their files. An import, its thumbnails, its check and its page all ask for one.
static DECODED: Mutex<VecDeque<(u128, Waveform)>> = Mutex::new(VecDeque::new());

#[derive(Clone, Debug)]
pub struct Waveform {
    pub rate: u32,
    pub channels: usize,
    /// In samples, so far.
    pub length: u64,
    /// The lowest and the highest level in each stretch of samples.
    stretches: Vec<[f32; 2]>,
    stretch: u64,
}

const fn joined([low, high]: [f32; 2], other: [f32; 2]) -> [f32; 2] {
    [low.min(other[0]), high.max(other[1])]
}

impl Waveform {
    /// That of none of the sound yet.
    pub const fn new(reader: &Reader) -> Self {
        Self { rate: reader.rate, channels: reader.channels(), length: 0, stretches: Vec::new(), stretch: 1 }
    }

    /// Decodes a whole file.
    ///
    /// # Errors
    /// When any part of it cannot be played.
    pub fn of(bytes: impl AsRef<[u8]> + Send + Sync + 'static) -> Result<Self, Problem> {
        let hash = xxh3_128(bytes.as_ref());
        if let Some(waveform) = Self::by_hash(hash) {
            return Ok(waveform);
        }
        let mut reader = Reader::open(bytes)?;
        let mut waveform = Self::new(&reader);
        while let Some(samples) = reader.read()? {
            waveform.add(&samples);
        }
        let mut decoded = DECODED.lock().unwrap_or_else(PoisonError::into_inner);
        decoded.push_front((hash, waveform.clone()));
        decoded.truncate(MOST_REMEMBERED);
        Ok(waveform)
    }

    /// That of a file which has lately been decoded whole.
    pub fn remembered(bytes: &[u8]) -> Option<Self> {
        Self::by_hash(xxh3_128(bytes))
    }

    fn by_hash(hash: u128) -> Option<Self> {
        let decoded = DECODED.lock().unwrap_or_else(PoisonError::into_inner);
        decoded.iter().find(|(known, _)| *known == hash).map(|(_, waveform)| waveform.clone())
    }

    pub fn add(&mut self, mut samples: &[Sample]) {
        while !samples.is_empty() {
            let begun = self.length % self.stretch;
            if begun == 0 && self.stretches.len() == MOST_STRETCHES {
                self.stretches = self.stretches.chunks(2).map(|pair| joined(pair[0], pair[1])).collect();
                self.stretch *= 2;
            }
            let (now, later) = samples.split_at(samples.len().min((self.stretch - begun) as usize));
            let so_far = self.stretches.pop_if(|_| begun > 0).unwrap_or_default();
            self.stretches
                .push(now.as_flattened().iter().fold(so_far, |span, &level| joined(span, [level; 2])));
            (self.length, samples) = (self.length + now.len() as u64, later);
        }
    }

    pub fn seconds(&self) -> f64 {
        self.length as f64 / f64::from(self.rate)
    }

    /// The lowest and the highest level in these seconds.
    pub fn levels(&self, seconds: Range<f64>) -> [f32; 2] {
        let index = |seconds: f64| (seconds * f64::from(self.rate) / self.stretch as f64) as usize;
        let (from, to) = (index(seconds.start), index(seconds.end));
        self.stretches.iter().skip(from).take(to.saturating_sub(from).max(1)).copied().fold([0.0; 2], joined)
    }

    /// The furthest that it gets from silence.
    pub fn peak(&self) -> f32 {
        self.stretches.as_flattened().iter().fold(0.0, |peak, level| level.abs().max(peak))
    }

    pub fn is_clipped(level: f32) -> bool {
        level.abs() >= FULL_SCALE
    }
}
