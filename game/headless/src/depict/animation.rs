//! One view of a loop as an animated GIF.

use barchan_shared::content::{
    Problem,
    sprite::{Play, SpriteLoop},
};
use image::{
    Delay, RgbaImage,
    codecs::gif::{GifEncoder, Repeat},
    imageops,
};

use crate::store::{LoadedSprite, check_pixels};

/// How coarsely a frame with more than 256 colours is sampled for its palette, from 1 to 30.
const PALETTE_SPEED: i32 = 10;

/// The anchor stays in one place. A GIF counts in hundredths of a second, and has no half-clear pixels.
///
/// # Errors
/// When the frames lie too far apart for one picture.
pub fn animated_gif(
    loaded: &LoadedSprite,
    shown: &SpriteLoop,
    view: usize,
    rgb: [u8; 3],
) -> Result<Vec<u8>, Problem> {
    let frames: Vec<_> = shown.views[view].iter().map(|&index| &loaded.sprite.frames[index]).collect();
    let reaches = frames.iter().map(|it| {
        let (x, y) = (i64::from(it.anchor.0), i64::from(it.anchor.1));
        [x, y, i64::from(it.rect.2) - x, i64::from(it.rect.3) - y]
    });
    let furthest = |most: [i64; 4], next: [i64; 4]| std::array::from_fn(|side| most[side].max(next[side]));
    let [left, top, right, bottom] = reaches.reduce(furthest).unwrap_or_default();
    let (width, height) = ((left + right).max(1) as u32, (top + bottom).max(1) as u32);
    check_pixels(width.into(), height.into())?;
    let mut gif = Vec::new();
    let mut encoder = GifEncoder::new_with_speed(&mut gif, PALETTE_SPEED);
    let steps = shown.round().map(|step| {
        let (frame, mut picture) = (frames[step], RgbaImage::new(width, height));
        let corner = (left - i64::from(frame.anchor.0), top - i64::from(frame.anchor.1));
        imageops::replace(&mut picture, &loaded.picture(frame, rgb, 1), corner.0, corner.1);
        picture.pixels_mut().filter(|pixel| pixel[3] < 128).for_each(|pixel| pixel.0 = [0; 4]);
        let hundredths = (shown.durations_ms[step].saturating_add(5) / 10).clamp(1, u16::MAX.into());
        image::Frame::from_parts(picture, 0, 0, Delay::from_numer_denom_ms(hundredths * 10, 1))
    });
    let repeat = if shown.play == Play::Once { Ok(()) } else { encoder.set_repeat(Repeat::Infinite) };
    let written = repeat.and_then(|()| encoder.encode_frames(steps));
    drop(encoder);
    written
        .map(|()| gif)
        .map_err(|error| Problem::error("bad_picture", format!("cannot make a GIF: {error}")))
}
