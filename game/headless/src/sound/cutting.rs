//! Applies a cut to a sound as it is decoded. It never seeks, so every format is cut to the sample.

use std::ops::Range;

use barchan_shared::content::{Problem, sound::Cut};

use super::{Reader, Sample};

pub struct Cutting {
    reader: Reader,
    kept: Range<u64>,
    /// Within what is kept.
    repeated: Range<u64>,
    repeats_left: u8,
    /// The repeated section, as far as it has been read.
    section: Vec<Sample>,
    /// Read from the file, and not yet given out.
    waiting: Vec<Sample>,
    position: u64,
}

impl Cutting {
    pub fn new(reader: Reader, cut: Cut) -> Self {
        let span =
            |(from, to): (u32, u32)| [from, to].map(|ms| u64::from(ms) * u64::from(reader.rate) / 1000);
        let [start, end] = cut.trim_ms.map_or([0, u64::MAX], span);
        let [from, to] = cut.repeat.map_or([0; 2], |it| span(it.between_ms)).map(|it| it.clamp(start, end));
        Self {
            reader,
            kept: start..end,
            repeated: from..to,
            repeats_left: cut.repeat.map_or(0, |it| it.times.saturating_sub(1)),
            section: Vec::new(),
            waiting: Vec::new(),
            position: 0,
        }
    }

    pub const fn rate(&self) -> u32 {
        self.reader.rate
    }

    /// How many samples come of a file that has `whole`. Ask before reading.
    pub fn length(&self, whole: u64) -> u64 {
        let within = |span: &Range<u64>| span.end.min(whole) - span.start.min(whole);
        within(&self.kept) + within(&self.repeated) * u64::from(self.repeats_left)
    }

    /// The next samples, or `None` at the end.
    ///
    /// # Errors
    /// When the file is damaged here.
    pub fn read(&mut self) -> Result<Option<Vec<Sample>>, Problem> {
        loop {
            if self.position >= self.repeated.end && self.repeats_left > 0 {
                self.repeats_left -= 1;
                return Ok(Some(self.section.clone()));
            }
            if self.position >= self.kept.end {
                return Ok(None);
            }
            if self.waiting.is_empty() {
                match self.reader.read()? {
                    Some(samples) => self.waiting = samples,
                    None => self.position = u64::MAX,
                }
                continue;
            }
            let marks = [self.kept.start, self.repeated.start, self.repeated.end, self.kept.end];
            let to_mark = marks.into_iter().filter_map(|it| it.checked_sub(self.position + 1)).min();
            let count = to_mark.map_or(u64::MAX, |it| it + 1).min(self.waiting.len() as u64);
            let (start, piece): (u64, Vec<Sample>) =
                (self.position, self.waiting.drain(..count as usize).collect());
            self.position += count;
            if self.repeated.contains(&start) {
                self.section.extend(&piece);
            }
            if self.kept.contains(&start) {
                return Ok(Some(piece));
            }
        }
    }
}
