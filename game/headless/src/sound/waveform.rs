//! The outline of a sound, which can be shown while the rest is still being decoded.

use std::ops::Range;

use barchan_shared::content::Problem;

use super::{Reader, Sample};

/// When it has this many stretches, they are joined in pairs.
const MOST_STRETCHES: usize = 1 << 16;
/// Full scale, within the rounding of 8-bit samples.
const FULL_SCALE: f32 = 127.0 / 128.0;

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
        let mut reader = Reader::open(bytes)?;
        let mut waveform = Self::new(&reader);
        while let Some(samples) = reader.read()? {
            waveform.add(&samples);
        }
        Ok(waveform)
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
