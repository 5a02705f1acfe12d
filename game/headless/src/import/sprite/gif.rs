//! Animated GIFs.

use std::io::Cursor;

use barchan_shared::content::Problem;
use image::{AnimationDecoder, ImageDecoder, codecs::gif::GifDecoder};

use super::{faulty, reel::Reel};
use crate::store::check_pixels;

pub fn read(bytes: &[u8]) -> Result<Reel, Problem> {
    let unusable = |error| faulty(format!("not a usable GIF: {error}"));
    let mut decoder = GifDecoder::new(Cursor::new(bytes)).map_err(unusable)?;
    let (width, height) = decoder.dimensions();
    check_pixels(width.into(), height.into())?;
    decoder.set_limits(image::Limits::default()).map_err(unusable)?;
    let mut reel = Reel::default();
    for frame in decoder.into_frames() {
        let frame = frame.map_err(unusable)?;
        let (numerator, denominator) = frame.delay().numer_denom_ms();
        reel.add(frame.into_buffer(), numerator / denominator)?;
    }
    Ok(reel)
}
