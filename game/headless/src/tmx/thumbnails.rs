//! Small pictures of unmapped tiles, by which a person knows them.

use std::{collections::BTreeMap, path::Path};

use image::{RgbaImage, imageops};

use super::{TilePicture, Unmapped};
use crate::store::{decode_picture, read_bytes};

/// Nobody maps more tiles than this by eye.
const MOST: usize = 2048;

/// A square for each, unless it has no picture that can be read.
pub fn thumbnails(unmapped: &[Unmapped], side: u32) -> Vec<Option<RgbaImage>> {
    let mut by_file: BTreeMap<&Path, Vec<(usize, &TilePicture)>> = BTreeMap::new();
    for (index, picture) in
        unmapped.iter().take(MOST).enumerate().filter_map(|(index, it)| Some((index, it.picture.as_ref()?)))
    {
        by_file.entry(&picture.file).or_default().push((index, picture));
    }
    let mut all = vec![None; unmapped.len()];
    for (file, tiles) in by_file.into_iter().filter(|(file, _)| file.is_file()) {
        let Some(sheet) = read_bytes(file).ok().and_then(|bytes| decode_picture(&bytes).ok()) else {
            continue;
        };
        for (index, &TilePicture { corner: [x, y], size: [width, height], .. }) in tiles {
            let tile = imageops::crop_imm(&sheet, x, y, width, height).to_image();
            all[index] = (!tile.is_empty())
                .then(|| imageops::resize(&tile, side, side, imageops::FilterType::Triangle));
        }
    }
    all
}
