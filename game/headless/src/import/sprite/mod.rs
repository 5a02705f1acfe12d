//! Turns pictures and animations in other programs' formats into sprites.

mod aseprite;
mod aseprite_chunks;
mod gif;
mod json_sheet;
mod numbered;
mod reel;
mod slicer;

use std::path::Path;

use barchan_shared::content::{Problem, limits};

pub use self::{
    numbered::numbered_with,
    slicer::{Rows, Slicer},
};
use crate::store::{FileProblem, LoadedSprite, decode_picture, has_ending, read_bytes, read_text};

/// The endings of the files that can be imported.
pub const EXTENSIONS: [&str; 7] = ["aseprite", "ase", "gif", "json", "png", "jpg", "jpeg"];
/// The endings of those that hold one picture, which may be a sheet.
pub const PICTURES: [&str; 3] = ["png", "jpg", "jpeg"];
/// The name of the loop of a file that names none.
const USUAL_LOOP: &str = "idle";

#[derive(Debug)]
pub struct ImportedSprite {
    pub loaded: LoadedSprite,
    /// All that was changed on the way.
    pub warnings: Vec<Problem>,
}

/// Imports a file, or a folder of numbered pictures. A picture is cut up by `slicer`; with none, it is one
/// frame of the numbered pictures beside it, or else a strip of squares or a single frame.
///
/// # Errors
/// When a file cannot be read, is past a limit, or uses a feature that we cannot read.
pub fn import_sprite(path: &Path, slicer: Option<Slicer>) -> Result<ImportedSprite, FileProblem> {
    let (here, series) = (FileProblem::of(path), numbered_with(path));
    let reel = if path.is_dir() || (slicer.is_none() && series.len() > 1) {
        numbered::read(&series)?
    } else if has_ending(path, &PICTURES) {
        let sheet = decode_picture(&read_bytes(path)?).map_err(&here)?;
        let slicer = slicer.unwrap_or_else(|| Slicer::guess(&sheet));
        return slicer
            .slice(sheet)
            .map(|loaded| ImportedSprite { loaded, warnings: Vec::new() })
            .map_err(here);
    } else if has_ending(path, &["json"]) {
        json_sheet::read(&read_text(path)?, path)?
    } else if has_ending(path, &["gif"]) {
        gif::read(&read_bytes(path)?).map_err(&here)?
    } else {
        aseprite::read(&read_bytes(path)?).map_err(&here)?
    };
    reel.pack().map_err(here)
}

fn faulty(cause: impl Into<String>) -> Problem {
    Problem::error("bad_sprite", cause)
}

fn unsupported(feature: &str, remedy: &str) -> Problem {
    Problem::error("unsupported", format!("cannot read {feature}; {remedy}"))
}

/// Refuses frames that are past the limits, together.
fn check_frames(count: usize, pixels: u64) -> Result<(), Problem> {
    if count > limits::SPRITE_FRAMES || pixels > limits::IMAGE_PIXELS {
        let (frames, pixels) = (limits::SPRITE_FRAMES, limits::IMAGE_PIXELS);
        let cause = format!("a sprite has at most {frames} frames, with {pixels} pixels in all");
        return Err(Problem::error("too_large", cause));
    }
    Ok(())
}

/// So that a small frame fills one cell, and a large one is as fine as the built-in sprites.
fn usual_scale(width: u16, height: u16) -> u16 {
    width.max(height).clamp(1, crate::depict::MOST_PIXELS_PER_CELL as u16)
}
