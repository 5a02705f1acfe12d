//! One frame of a sprite, coloured and scaled for drawing onto a picture.

use barchan_shared::math::{CELL, WorldPos};
use image::{RgbaImage, imageops};

use crate::store::LoadedSprite;

/// The longest side of a stamp in cells, whatever its sprite claims.
const LARGEST_CELLS: u32 = 16;

pub struct Stamp {
    pub picture: RgbaImage,
    anchor: (i64, i64),
    scale: i64,
}

impl Stamp {
    pub fn new(loaded: &LoadedSprite, frame: usize, rgb: [u8; 3], scale: u32) -> Self {
        let frame = &loaded.sprite.frames[frame];
        let ((_, _, width, height), picture) = (frame.rect, loaded.picture(frame, rgb, 1));
        let native = u32::from(loaded.sprite.pixels_per_cell);
        let side = |pixels: u16| (u32::from(pixels) * scale).div_ceil(native).clamp(1, LARGEST_CELLS * scale);
        let anchor = |pixels: i16| i64::from(pixels) * i64::from(scale) / i64::from(native);
        let is_blocky = loaded.sprite.pixel_art && scale > native;
        let filter = if is_blocky { imageops::FilterType::Nearest } else { imageops::FilterType::Triangle };
        Self {
            picture: imageops::resize(&picture, side(width), side(height), filter),
            anchor: (anchor(frame.anchor.0), anchor(frame.anchor.1)),
            scale: scale.into(),
        }
    }

    /// The pixel for its top left when it stands at `place`.
    pub fn corner(&self, place: WorldPos) -> (i64, i64) {
        let pixel = |along: i32| (i64::from(along) * self.scale).div_euclid(CELL.into());
        (pixel(place.x) - self.anchor.0, pixel(place.y) - self.anchor.1)
    }
}
