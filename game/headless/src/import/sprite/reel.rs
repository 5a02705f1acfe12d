//! Timed pictures with named ranges, which is what every animation format comes down to.

use barchan_shared::content::{
    Problem, limits,
    sprite::{Frame, Play, SpriteLoop},
};
use image::{RgbaImage, imageops};

use super::{ImportedSprite, USUAL_LOOP, check_frames, faulty, usual_scale};
use crate::store::{LoadedSprite, check_pixels};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    #[default]
    Forward,
    Reverse,
    PingPong,
    #[serde(rename = "pingpong_reverse")]
    PingPongReverse,
}

pub struct Tag {
    pub name: String,
    /// The first frame and the last.
    pub frames: [usize; 2],
    pub direction: Direction,
    /// How many times it runs through its frames; 0 for ever.
    pub passes: usize,
}

#[derive(Default)]
pub struct Reel {
    /// Each with its duration in milliseconds.
    frames: Vec<(RgbaImage, u32)>,
    pixels: u64,
    pub tags: Vec<Tag>,
}

impl Tag {
    /// How it plays, and the frame at each step.
    fn steps(&self) -> (Play, Vec<usize>) {
        let (forward, back): (Vec<usize>, Vec<usize>) =
            ((self.frames[0]..=self.frames[1]).collect(), (self.frames[0]..=self.frames[1]).rev().collect());
        let (there, then) = match (self.direction, self.passes) {
            (Direction::Forward, 0) => return (Play::Loop, forward),
            (Direction::Reverse, 0) => return (Play::Reverse, forward),
            (Direction::PingPong, 0) => return (Play::PingPong, forward),
            (Direction::PingPongReverse, 0) => return (Play::PingPong, back),
            (Direction::Forward, _) => (&forward, [&forward[..]; 2]),
            (Direction::Reverse, _) => (&back, [&back[..]; 2]),
            (Direction::PingPong, _) => (&forward, [&back[1..], &forward[1..]]),
            (Direction::PingPongReverse, _) => (&back, [&forward[1..], &back[1..]]),
        };
        let later = then.into_iter().cycle().take(self.passes - 1).flatten();
        (Play::Once, there.iter().chain(later).copied().collect())
    }
}

impl Reel {
    /// # Errors
    /// When that takes it past the limits.
    pub fn add(&mut self, picture: RgbaImage, duration_ms: u32) -> Result<(), Problem> {
        self.pixels += u64::from(picture.width()) * u64::from(picture.height());
        self.frames.push((picture, duration_ms));
        check_frames(self.frames.len(), self.pixels)
    }

    /// Lays the frames out on a sheet, in rows.
    pub fn pack(mut self) -> Result<ImportedSprite, Problem> {
        let sizes = self.frames.iter().map(|(picture, _)| picture.dimensions());
        let (width, height) = sizes.fold((0, 0), |most, size| (most.0.max(size.0), most.1.max(size.1)));
        if width == 0 || height == 0 {
            return Err(faulty("there is no frame in it"));
        }
        let count = self.frames.len() as u32;
        let across =
            ((u64::from(count) * u64::from(height) / u64::from(width)).isqrt() as u32).clamp(1, count);
        let (wide, high) =
            (u64::from(across) * u64::from(width), u64::from(count.div_ceil(across)) * u64::from(height));
        check_pixels(wide, high)?;
        if wide.max(high) > u16::MAX.into() {
            return Err(Problem::error(
                "too_large",
                format!("a sheet's side is at most {} pixels", u16::MAX),
            ));
        }
        let (mut sheet, mut frames) = (RgbaImage::new(wide as u32, high as u32), Vec::new());
        for (index, (picture, _)) in (0..).zip(&self.frames) {
            let (x, y) = (index % across * width, index / across * height);
            imageops::replace(&mut sheet, picture, x.into(), y.into());
            frames.push(Frame::new([x, y, picture.width(), picture.height()].map(|it| it as u16).into()));
        }
        let untimed =
            self.frames.iter_mut().filter(|(_, ms)| *ms == 0).map(|(_, ms)| *ms = SpriteLoop::USUAL_MS);
        let warning = (untimed.count() > 0 && count > 1).then(|| {
            Problem::warning(
                "no_duration",
                format!("frames with no duration get {} ms", SpriteLoop::USUAL_MS),
            )
        });
        let mut loaded =
            LoadedSprite::new(sheet, usual_scale(width as u16, height as u16), frames, Vec::new());
        if self.tags.is_empty() {
            let (name, frames) = (USUAL_LOOP.to_owned(), [0, self.frames.len() - 1]);
            self.tags.push(Tag { name, frames, direction: Direction::Forward, passes: 0 });
        }
        let mut steps_left = limits::SPRITE_FRAMES * 4;
        for tag in &self.tags {
            let [first, last] = tag.frames;
            if first > last || last >= self.frames.len() {
                let name = &tag.name;
                return Err(faulty(format!(
                    "the tag {name:?} runs from frame {first} to {last}, of {count}"
                )));
            }
            let left = steps_left.checked_sub((last + 1 - first).saturating_mul(tag.passes.max(1)));
            steps_left = left.ok_or_else(|| Problem::error("too_large", "its tags have too many steps"))?;
            let ((play, steps), name) = (tag.steps(), loaded.sprite.free_loop_name(tag.name.trim()));
            loaded.sprite.loops.push(SpriteLoop::new(
                &name,
                play,
                steps.into_iter().map(|it| (it, self.frames[it].1)),
            ));
        }
        Ok(ImportedSprite { loaded, warnings: warning.into_iter().collect() })
    }
}
