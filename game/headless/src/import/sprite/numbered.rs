//! Pictures whose names differ only in the number at their end.

use std::path::{Path, PathBuf};

use barchan_shared::content::sprite::SpriteLoop;

use super::{PICTURES, reel::Reel};
use crate::store::{FileProblem, decode_picture, has_ending, read_bytes};

/// What comes before the number, and the number.
fn numbering(file: &Path) -> Option<(String, u64)> {
    let stem = file.file_stem()?.to_str().filter(|_| has_ending(file, &PICTURES))?;
    let start = stem.trim_end_matches(|letter: char| letter.is_ascii_digit());
    Some((start.to_lowercase(), stem[start.len()..].parse().ok()?))
}

/// In order, the pictures that are numbered like this one, or all that are numbered in this folder.
pub fn numbered_with(path: &Path) -> Vec<PathBuf> {
    let own = numbering(path).map(|(start, _)| start);
    let folder = if path.is_dir() { path.to_owned() } else { path.with_file_name(".") };
    let files = std::fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let numbered = files.filter_map(|file| Some((numbering(&file)?, file)));
    let mut series: Vec<_> =
        numbered.filter(|((start, _), _)| path.is_dir() || own.as_ref() == Some(start)).collect();
    series.sort();
    series.into_iter().map(|(_, file)| file).collect()
}

/// Where there are several series, each is a loop of its name.
pub fn read(files: &[PathBuf]) -> Result<Reel, FileProblem> {
    let mut reel = Reel::default();
    for (index, file) in files.iter().enumerate() {
        let added = decode_picture(&read_bytes(file)?).and_then(|it| reel.add(it, SpriteLoop::USUAL_MS));
        added.map_err(FileProblem::of(file))?;
        let name = numbering(file).unwrap_or_default().0.trim_matches([' ', '_', '-', '.']).to_owned();
        match reel.tags.last_mut().filter(|tag| tag.name == name) {
            Some(tag) => tag.frames[1] = index,
            None => reel.tags.push(super::reel::Tag {
                name,
                frames: [index; 2],
                direction: Default::default(),
                passes: 0,
            }),
        }
    }
    if reel.tags.len() == 1 {
        reel.tags.clear();
    }
    Ok(reel)
}
