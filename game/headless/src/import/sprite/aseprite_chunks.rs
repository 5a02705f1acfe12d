//! Goes through an Aseprite file before the library does. That one skips some features in silence, fails on
//! others that do not affect the picture, and believes any size. Offsets are those of the format's
//! specification, counted from the start of a chunk's data.

use std::{collections::BTreeSet, io::Read};

use barchan_shared::content::{Problem, limits};
use flate2::read::ZlibDecoder;

use super::{check_frames, faulty, unsupported};

const FILE_MAGIC: u16 = 0xA5E0;
const FILE_HEAD: usize = 128;
const FRAME_HEAD: usize = 16;
const CHUNK_HEAD: usize = 6;

const OLD_PALETTES: [u16; 2] = [0x0004, 0x0011];
const LAYER: u16 = 0x2004;
const CEL: u16 = 0x2005;
const TAGS: u16 = 0x2018;
const PALETTE: u16 = 0x2019;
const TILESET: u16 = 0x2023;
/// Precise bounds, colour profile, external files, mask, path, user data and slice.
const UNSEEN: [u16; 7] = [0x2006, 0x2007, 0x2008, 0x2016, 0x2017, 0x2020, 0x2022];

const LAYERS_HAVE_OPACITY: u32 = 1;
const GROUPS_ARE_BLENDED: u32 = 2;
const VISIBLE: u16 = 1;
const REFERENCE: u16 = 64;
const MOST_GROUP_DEPTH: u16 = 64;
/// Of all cels and tiles together.
const MOST_PIXELS: u64 = 4 * limits::IMAGE_PIXELS;
const EXPORT: &str = "export a sheet with JSON from Aseprite instead";

/// A file that the library reads rightly.
pub struct Screened {
    pub bytes: Vec<u8>,
    /// The tags that play ping-pong from their last frame, which it knows only from their first.
    pub backward_tags: BTreeSet<u32>,
}

fn cut_short() -> Problem {
    faulty("the Aseprite file is cut short")
}

fn part(bytes: &[u8], at: usize, length: usize) -> Result<&[u8], Problem> {
    bytes.get(at..).and_then(|rest| rest.get(..length)).ok_or_else(cut_short)
}

fn word(bytes: &[u8], at: usize) -> Result<u16, Problem> {
    part(bytes, at, 2).map(|it| u16::from_le_bytes([it[0], it[1]]))
}

fn dword(bytes: &[u8], at: usize) -> Result<u32, Problem> {
    Ok(u32::from(word(bytes, at)?) | u32::from(word(bytes, at + 2)?) << 16)
}

#[derive(Default)]
struct Screen {
    flags: u32,
    bytes_per_pixel: u64,
    pixels: u64,
    /// Whether each layer shows, and whether the latest at each depth does.
    shown: Vec<bool>,
    shown_at_depth: Vec<bool>,
    backward_tags: BTreeSet<u32>,
}

pub fn screen(file: &[u8]) -> Result<Screened, Problem> {
    if word(file, 4).ok() != Some(FILE_MAGIC) {
        return Err(faulty("this is no Aseprite file, GIF, PNG or JSON sheet"));
    }
    let mut bytes = part(file, 0, FILE_HEAD)?.to_vec();
    let (frames, width, height) = (word(file, 6)?, word(file, 8)?, word(file, 10)?);
    check_frames(frames.into(), u64::from(frames) * u64::from(width) * u64::from(height))?;
    if file[34] != file[35] && file[34] != 0 && file[35] != 0 {
        return Err(unsupported("pixels that are not square", "set the pixel ratio to 1:1"));
    }
    bytes[34..36].fill(1);
    let bytes_per_pixel = u64::from(word(file, 12)? / 8);
    let (mut screen, mut at) =
        (Screen { flags: dword(file, 14)?, bytes_per_pixel, ..Screen::default() }, FILE_HEAD);
    for index in 0..frames {
        let frame = part(file, at, dword(file, at)? as usize)?;
        at += frame.len();
        let count = match dword(frame, 12)? {
            0 => word(frame, 6)?.into(),
            count => count,
        };
        let (mut body, mut kept, mut next) = (Vec::new(), 0u32, FRAME_HEAD);
        for _ in 0..count {
            let mut chunk = part(frame, next, dword(frame, next)? as usize)?.to_vec();
            next += chunk.len();
            if screen.keeps(word(&chunk, 4)?, &mut chunk[CHUNK_HEAD..], index)? {
                body.append(&mut chunk);
                kept += 1;
            }
        }
        let length = ((FRAME_HEAD + body.len()) as u32).to_le_bytes();
        bytes
            .extend([&length[..], &frame[4..6], &[0; 2], &frame[8..12], &kept.to_le_bytes(), &body].concat());
    }
    Ok(Screened { bytes, backward_tags: screen.backward_tags })
}

impl Screen {
    /// Amends a chunk, and says whether the library needs it.
    fn keeps(&mut self, kind: u16, data: &mut [u8], frame: u16) -> Result<bool, Problem> {
        match kind {
            LAYER => self.layer(data).map(|()| true),
            CEL => self.cel(data),
            TILESET => self.tileset(data).map(|()| true),
            TAGS => self.tags(data).map(|()| true),
            _ if kind != PALETTE && !OLD_PALETTES.contains(&kind) => match UNSEEN.contains(&kind) {
                true => Ok(false),
                false => Err(unsupported(&format!("the chunk {kind:#06x} of a later Aseprite"), EXPORT)),
            },
            _ if self.bytes_per_pixel != 1 => Ok(false),
            _ if frame > 0 => Err(unsupported("a palette that changes between frames", EXPORT)),
            PALETTE if dword(data, 0)?.max(dword(data, 8)?) > u16::MAX.into() => {
                Err(faulty("its palette is damaged"))
            }
            _ => Ok(true),
        }
    }

    fn layer(&mut self, data: &mut [u8]) -> Result<(), Problem> {
        let (flags, is_group, depth) = (word(data, 0)?, word(data, 2)? == 1, word(data, 4)?);
        let (blend, [opacity, _]) = (word(data, 10)?, word(data, 12)?.to_le_bytes());
        if depth > MOST_GROUP_DEPTH || usize::from(depth) > self.shown_at_depth.len() {
            return Err(faulty(format!(
                "its groups are damaged, or nested more than {MOST_GROUP_DEPTH} deep"
            )));
        }
        self.shown_at_depth.truncate(depth.into());
        let is_shown = flags & (VISIBLE | REFERENCE) == VISIBLE && self.shown_at_depth.last() != Some(&false);
        if is_shown && self.flags & GROUPS_ARE_BLENDED != 0 {
            if is_group && (blend != 0 || opacity != u8::MAX) {
                return Err(unsupported("a group with its own opacity or blend mode", EXPORT));
            } else if depth > 0 && blend != 0 {
                return Err(unsupported("a blend mode in a group that is composed by itself", EXPORT));
            }
        }
        if self.flags & LAYERS_HAVE_OPACITY == 0 {
            data[12] = u8::MAX;
        }
        self.shown.push(is_shown);
        self.shown_at_depth.push(is_shown);
        Ok(())
    }

    fn cel(&mut self, data: &[u8]) -> Result<bool, Problem> {
        let is_shown = self.shown.get(usize::from(word(data, 0)?));
        if !*is_shown.ok_or_else(|| faulty("a cel is on a layer that the file lacks"))? {
            return Ok(false);
        }
        if word(data, 9)? != 0 {
            return Err(unsupported("a cel's z-index", EXPORT));
        }
        let area = || Ok::<_, Problem>(u64::from(word(data, 16)?) * u64::from(word(data, 18)?));
        match word(data, 7)? {
            0 => self.count(area()?)?,
            2 => drop(self.inflate(data, 20, area()?, self.bytes_per_pixel)?),
            3 if word(data, 20)? == 32 => {
                let (flips, tiles) = (!dword(data, 22)?, self.inflate(data, 48, area()?, 4)?);
                if tiles.as_chunks().0.iter().any(|&tile| u32::from_le_bytes(tile) & flips != 0) {
                    return Err(unsupported("flipped or turned tiles", EXPORT));
                }
            }
            _ => {}
        }
        Ok(true)
    }

    fn tileset(&mut self, data: &[u8]) -> Result<(), Problem> {
        let (flags, after_name) = (dword(data, 4)?, 34 + usize::from(word(data, 32)?));
        if flags & 2 == 0 {
            return Err(unsupported("a tileset in another file", EXPORT));
        }
        let pixels = u64::from(dword(data, 8)?) * u64::from(word(data, 12)?) * u64::from(word(data, 14)?);
        self.inflate(data, after_name + if flags & 1 == 0 { 4 } else { 12 }, pixels, self.bytes_per_pixel)
            .map(drop)
    }

    fn tags(&mut self, data: &mut [u8]) -> Result<(), Problem> {
        let mut at = 10;
        for index in 0..word(data, 0)? {
            let name_length = usize::from(word(data, at + 17)?);
            if data[at + 4] == 3 {
                data[at + 4] = 2;
                self.backward_tags.insert(index.into());
            }
            at += 19 + name_length;
        }
        Ok(())
    }

    fn count(&mut self, pixels: u64) -> Result<(), Problem> {
        self.pixels = self.pixels.saturating_add(pixels);
        if self.pixels > MOST_PIXELS {
            return Err(Problem::error(
                "too_large",
                format!("its layers have more than {MOST_PIXELS} pixels"),
            ));
        }
        Ok(())
    }

    /// What is packed from `at` on, if that is as long as stated.
    fn inflate(&mut self, data: &[u8], at: usize, pixels: u64, each: u64) -> Result<Vec<u8>, Problem> {
        self.count(pixels)?;
        let (mut bytes, length) = (Vec::new(), pixels * each.min(4));
        let read =
            ZlibDecoder::new(data.get(at..).ok_or_else(cut_short)?).take(length + 1).read_to_end(&mut bytes);
        let is_whole = read.is_ok_and(|read| read as u64 == length);
        is_whole.then_some(bytes).ok_or_else(|| faulty("the pixels in the Aseprite file are damaged"))
    }
}
