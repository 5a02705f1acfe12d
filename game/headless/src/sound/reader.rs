//! Decodes an audio file to stereo, a packet at a time.

use std::{
    io::{Cursor, ErrorKind},
    panic::{AssertUnwindSafe, catch_unwind},
};

use barchan_shared::content::{Problem, limits};
use symphonia::core::{
    audio::{Channels, Position},
    codecs::audio::AudioDecoder,
    errors::Error,
    formats::{FormatReader, TrackType},
    io::MediaSourceStream,
};

use super::Sample;

const RATES: std::ops::RangeInclusive<u32> = 1000..=768_000;
/// What each side gets of a channel that is in neither front corner.
const SIDE_SHARE: f32 = std::f32::consts::FRAC_1_SQRT_2;

pub struct Reader {
    format: Box<dyn FormatReader>,
    decoder: Box<dyn AudioDecoder>,
    track: u32,
    /// Samples in a second.
    pub rate: u32,
    /// The length in samples that the file states, if it does. A damaged one holds less.
    pub stated_length: Option<u64>,
    /// For each of the file's channels, how much of it goes left and right.
    shares: Vec<Sample>,
    interleaved: Vec<f32>,
    position: u64,
}

fn unusable(cause: impl std::fmt::Display) -> Problem {
    Problem::error("bad_sound", format!("not a usable sound: {cause}"))
}

fn explain(error: Error) -> Problem {
    match error {
        Error::Unsupported(what) if what.contains("probe") => {
            unusable("it is not WAV, OGG Vorbis, FLAC or MP3")
        }
        Error::Unsupported(what) => unusable(format!("cannot read this feature: {what}")),
        Error::IoError(_) => unusable("the file is cut short"),
        other => unusable(other),
    }
}

/// The decoders panic on some damaged files.
fn guarded<T>(work: impl FnOnce() -> Result<T, Problem>) -> Result<T, Problem> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| Err(unusable("the file is damaged")))
}

fn check_length(samples: u64) -> Result<(), Problem> {
    if samples > limits::SOUND_SAMPLES {
        let cause = format!("the sound is past the limit of {} samples", limits::SOUND_SAMPLES);
        return Err(Problem::error("too_large", cause));
    }
    Ok(())
}

fn shares(channels: &Channels) -> Vec<Sample> {
    let share = |position: Position| match position {
        Position::FRONT_LEFT => [1.0, 0.0],
        Position::FRONT_RIGHT => [0.0, 1.0],
        Position::REAR_LEFT | Position::SIDE_LEFT | Position::FRONT_LEFT_CENTER => [SIDE_SHARE, 0.0],
        Position::REAR_RIGHT | Position::SIDE_RIGHT | Position::FRONT_RIGHT_CENTER => [0.0, SIDE_SHARE],
        _ => [SIDE_SHARE; 2],
    };
    let shares: Vec<Sample> = match (channels, channels.count()) {
        (_, 2) => vec![[1.0, 0.0], [0.0, 1.0]],
        (Channels::Positioned(positions), 3..) => positions.iter().map(share).collect(),
        (_, count) => vec![[1.0; 2]; count],
    };
    let loudest =
        [0, 1].map(|side| shares.iter().map(|it| it[side]).sum::<f32>()).into_iter().fold(1.0, f32::max);
    shares.into_iter().map(|share| share.map(|it| it / loudest)).collect()
}

impl Reader {
    /// Reads only the file's head.
    ///
    /// # Errors
    /// When it is no sound that we can read, or is past the limit on length.
    pub fn open(bytes: impl AsRef<[u8]> + Send + Sync + 'static) -> Result<Self, Problem> {
        guarded(|| {
            let stream = MediaSourceStream::new(Box::new(Cursor::new(bytes)), Default::default());
            let probe = symphonia::default::get_probe();
            let format = probe.probe(&Default::default(), stream, Default::default(), Default::default());
            let format = format.map_err(explain)?;
            let track = format.default_track(TrackType::Audio).ok_or_else(|| unusable("it has no audio"))?;
            let facts = track.codec_params.as_ref().and_then(|it| it.audio());
            let facts = facts.ok_or_else(|| unusable("its codec is unknown"))?;
            let decoder = symphonia::default::get_codecs().make_audio_decoder(facts, &Default::default());
            let rate = facts.sample_rate.filter(|rate| RATES.contains(rate));
            let shares = facts.channels.as_ref().map(shares).filter(|it| !it.is_empty());
            track.num_frames.map_or(Ok(()), check_length)?;
            Ok(Self {
                decoder: decoder.map_err(explain)?,
                track: track.id,
                rate: rate.ok_or_else(|| unusable("its sample rate is outside 1 to 768 kHz"))?,
                stated_length: track.num_frames,
                shares: shares.ok_or_else(|| unusable("it has no channels"))?,
                interleaved: Vec::new(),
                position: 0,
                format,
            })
        })
    }

    pub const fn channels(&self) -> usize {
        self.shares.len()
    }

    /// The next samples, or `None` at the end.
    ///
    /// # Errors
    /// When the file is damaged here, or ends well before it says that it does.
    pub fn read(&mut self) -> Result<Option<Vec<Sample>>, Problem> {
        if !guarded(|| self.decode_packet())? {
            // An MP3 with no header states only an estimate.
            let stated = self.stated_length.unwrap_or(0);
            return match self.position {
                0 => Err(unusable("it is empty")),
                length if length < stated - stated / 4 => Err(unusable("the file is cut short")),
                _ => Ok(None),
            };
        }
        let mix = |channels: &[f32]| {
            let parts = channels.iter().zip(&self.shares).filter(|(level, _)| level.is_finite());
            parts.fold([0.0; 2], |sum, (level, share)| [sum[0] + level * share[0], sum[1] + level * share[1]])
        };
        let samples: Vec<Sample> = self.interleaved.chunks_exact(self.shares.len()).map(mix).collect();
        self.position += samples.len() as u64;
        check_length(self.position).map(|()| Some(samples))
    }

    /// Says whether there was one.
    fn decode_packet(&mut self) -> Result<bool, Problem> {
        loop {
            let packet = match self.format.next_packet() {
                Ok(Some(packet)) if packet.track_id == self.track => packet,
                Ok(Some(_)) => continue,
                Ok(None) => return Ok(false),
                Err(Error::IoError(error)) if error.kind() == ErrorKind::UnexpectedEof => return Ok(false),
                Err(Error::ResetRequired) => return Err(unusable("it is a chain of several streams")),
                Err(error) => return Err(explain(error)),
            };
            self.decoder.decode(&packet).map_err(explain)?.copy_to_vec_interleaved(&mut self.interleaved);
            return Ok(true);
        }
    }
}
