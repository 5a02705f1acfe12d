//! Aseprite's own files: the visible layers of each frame, flattened, and the tags.

use std::panic::catch_unwind;

use asefile::{AnimationDirection, AsepriteFile, AsepriteParseError};
use barchan_shared::content::Problem;
use image::RgbaImage;

use super::{
    aseprite_chunks::{Screened, screen},
    faulty,
    reel::{Direction, Reel, Tag},
    unsupported,
};

pub fn read(bytes: &[u8]) -> Result<Reel, Problem> {
    let screened = screen(bytes)?;
    // The library panics on some damaged files.
    catch_unwind(|| flatten(&screened)).unwrap_or_else(|_| Err(faulty("the Aseprite file is damaged")))
}

fn flatten(Screened { bytes, backward_tags }: &Screened) -> Result<Reel, Problem> {
    let file = AsepriteFile::read(&bytes[..]).map_err(|error| match error {
        AsepriteParseError::UnsupportedFeature(what) => {
            unsupported(&format!("this ({what})"), "export a sheet")
        }
        other => faulty(format!("the Aseprite file is damaged: {other}")),
    })?;
    let mut reel = Reel::default();
    for frame in (0..file.num_frames()).map(|index| file.frame(index)) {
        let picture =
            RgbaImage::from_raw(file.width() as u32, file.height() as u32, frame.image().into_raw());
        reel.add(picture.expect("a frame is as large as its file says"), frame.duration())?;
    }
    reel.tags.extend((0..file.num_tags()).map(|index| {
        let tag = file.tag(index);
        let direction = match tag.animation_direction() {
            AnimationDirection::Forward => Direction::Forward,
            AnimationDirection::Reverse => Direction::Reverse,
            AnimationDirection::PingPong if backward_tags.contains(&index) => Direction::PingPongReverse,
            AnimationDirection::PingPong => Direction::PingPong,
        };
        Tag {
            name: tag.name().to_owned(),
            frames: [tag.from_frame() as usize, tag.to_frame() as usize],
            direction,
            passes: tag.repeat().map_or(0, |passes| passes.get() as usize),
        }
    }));
    Ok(reel)
}
