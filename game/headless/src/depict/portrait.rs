//! A kind of object by itself, for the palettes of other programs.

use barchan_shared::{content::schema::KindInfo, math::Angle};
use image::{RgbaImage, imageops};

use super::{RESTING_LOOPS, stamp::Stamp};
use crate::store::LoadedSprite;

/// What lies within its footprint when it is at rest, squeezed into a square of `side` pixels.
pub fn portrait(loaded: &LoadedSprite, kind: &KindInfo, rgb: [u8; 3], side: u32) -> RgbaImage {
    let (width, height) = (kind.footprint.width as u32, kind.footprint.height as u32);
    let scale = side.div_ceil(width.min(height));
    let mut picture = RgbaImage::new(width * scale, height * scale);
    for sprite_loop in RESTING_LOOPS.iter().filter_map(|name| loaded.sprite.find_loop(name)) {
        let view = if kind.joins { 0 } else { Angle::SOUTH.sector(sprite_loop.views.len()) };
        let stamp = Stamp::new(loaded, sprite_loop.frame_at(view, 0), rgb, scale);
        let (x, y) = stamp.corner(kind.footprint.rect().centre());
        imageops::overlay(&mut picture, &stamp.picture, x, y);
    }
    imageops::resize(&picture, side, side, imageops::FilterType::Triangle)
}
