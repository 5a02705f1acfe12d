//! Audio files: decoding WAV, OGG, FLAC and MP3, cutting them, and their outlines for the eye.

mod cutting;
mod reader;
#[cfg(test)]
mod tests;
mod waveform;

pub use self::{cutting::Cutting, reader::Reader, waveform::Waveform};

pub const EXTENSIONS: [&str; 4] = ["wav", "ogg", "flac", "mp3"];

/// Left and right, from -1 to 1.
pub type Sample = [f32; 2];

/// A WAV file of 16-bit mono samples, from -1 to 1.
pub fn encode_wav(rate: u32, samples: impl IntoIterator<Item = f32>) -> Vec<u8> {
    let data: Vec<u8> = samples.into_iter().flat_map(|it| ((it * 32768.0) as i16).to_le_bytes()).collect();
    let (length, word) = (data.len() as u32, u32::to_le_bytes);
    let format = [word(16), [1, 0, 1, 0], word(rate), word(2 * rate), [2, 0, 16, 0]].concat();
    [b"RIFF", &word(36 + length)[..], b"WAVEfmt ", &format, b"data", &word(length), &data].concat()
}
