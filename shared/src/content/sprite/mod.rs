//! A sprite: frames on a sheet, arranged in named loops that each have one view for each facing.

mod loops;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use self::loops::{Play, SpriteLoop};
use super::{
    Problem, limits,
    text::{self, Version, is_default},
};

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sprite {
    pub version: Version<1>,
    /// The picture, relative to the sprite's own file.
    pub sheet: String,
    /// A picture laid out like the sheet, drawn over it and multiplied by the owner's colour.
    pub team_mask: Option<String>,
    pub pixels_per_cell: u16,
    /// Whether its pixels stay square when it is magnified.
    #[serde(default)]
    pub pixel_art: bool,
    #[serde(deserialize_with = "frame_list")]
    pub frames: Vec<Frame>,
    pub loops: Vec<SpriteLoop>,
}

fn frame_list<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Vec<Frame>, D::Error> {
    text::limited_list(deserializer, limits::SPRITE_FRAMES, "frames")
}

/// Pixels from a frame's top left.
pub type Point = (i16, i16);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Frame {
    /// Left, top, width and height on the sheet, in pixels.
    pub rect: (u16, u16, u16, u16),
    /// What stands on the object's place.
    pub anchor: Point,
    /// Where a flash shows when the object fires.
    #[serde(default, skip_serializing_if = "is_default")]
    pub muzzles: Vec<Point>,
    /// Whether its pixels are read from right to left, as in a mirrored view.
    #[serde(skip)]
    pub is_flipped: bool,
}

impl Frame {
    /// With its anchor in the middle.
    pub const fn new(rect: (u16, u16, u16, u16)) -> Self {
        let anchor = ((rect.2 / 2) as i16, (rect.3 / 2) as i16);
        Self { rect, anchor, muzzles: Vec::new(), is_flipped: false }
    }

    pub fn flipped(&self) -> Self {
        let across = |(x, y): Point| ((i32::from(self.rect.2) - i32::from(x)) as i16, y);
        Self {
            rect: self.rect,
            anchor: across(self.anchor),
            muzzles: self.muzzles.iter().copied().map(across).collect(),
            is_flipped: !self.is_flipped,
        }
    }
}

impl Sprite {
    /// # Errors
    /// When the text is faulty, or a loop could not be played.
    pub fn from_ron(text: &str) -> Result<Self, Problem> {
        let sprite: Self = text::parse(text)?;
        if sprite.pixels_per_cell == 0 || sprite.loops.is_empty() {
            return Err(Problem::error("bad_sprite", "a sprite needs a loop, and pixels_per_cell above 0"));
        }
        for sprite_loop in &sprite.loops {
            if let Some(fault) = sprite_loop.fault(sprite.frames.len()) {
                return Err(Problem::error("bad_sprite", format!("the loop {:?} {fault}", sprite_loop.name)));
            }
        }
        Ok(sprite)
    }

    /// With a line for each frame and each loop.
    pub fn to_ron(&self) -> String {
        let mask = self.team_mask.iter().map(|mask| format!("    team_mask: {},\n", text::inline(mask)));
        format!(
            "Sprite(\n    version: 1,\n    sheet: {},\n{}    pixels_per_cell: {},\n{}{}{})\n",
            text::inline(&self.sheet),
            mask.collect::<String>(),
            self.pixels_per_cell,
            if self.pixel_art { "    pixel_art: true,\n" } else { "" },
            text::block("frames", ['[', ']'], self.frames.iter().map(text::inline)),
            text::block("loops", ['[', ']'], self.loops.iter().map(text::inline)),
        )
    }

    /// The sheet, and the team mask if there is one.
    pub fn pictures(&self) -> impl Iterator<Item = &String> {
        std::iter::once(&self.sheet).chain(&self.team_mask)
    }

    pub fn find_loop(&self, name: &str) -> Option<&SpriteLoop> {
        self.loops.iter().find(|sprite_loop| sprite_loop.is_named(name))
    }

    /// `name`, with a number after it if a loop has it already.
    pub fn free_loop_name(&self, name: &str) -> String {
        let mut names =
            std::iter::once(name.to_owned()).chain((2..).map(|number| format!("{name}_{number}")));
        names.find(|name| self.find_loop(name).is_none()).expect("there are more numbers than loops")
    }

    /// The same, with a view of its own for each facing of a mirrored loop.
    pub fn unfolded(mut self) -> Self {
        let mut images = BTreeMap::new();
        for sprite_loop in self.loops.iter_mut().filter(|it| it.mirrored) {
            let mut image_of = |frame: usize| {
                *images.entry(frame).or_insert_with(|| {
                    self.frames.push(self.frames[frame].flipped());
                    self.frames.len() - 1
                })
            };
            let view = |facing| {
                let (view, is_flipped) = sprite_loop.view_for(facing);
                sprite_loop.views[view].iter().map(|&it| if is_flipped { image_of(it) } else { it }).collect()
            };
            (sprite_loop.views, sprite_loop.mirrored) =
                ((0..sprite_loop.facings()).map(view).collect(), false);
        }
        self
    }

    /// # Errors
    /// When a frame reaches past the edge of a picture of this size, or they overlap past all reason.
    pub fn check_picture(&self, file: &str, width: u32, height: u32) -> Result<(), Problem> {
        let pixels: u64 = self.frames.iter().map(|it| u64::from(it.rect.2) * u64::from(it.rect.3)).sum();
        if pixels > limits::IMAGE_PIXELS {
            let cause = format!("its frames have {pixels} pixels; the limit is {}", limits::IMAGE_PIXELS);
            return Err(Problem::error("too_large", cause));
        }
        let fits = |start: u16, length: u16, side: u32| u32::from(start) + u32::from(length) <= side;
        let is_outside =
            |Frame { rect, .. }: &Frame| !fits(rect.0, rect.2, width) || !fits(rect.1, rect.3, height);
        self.frames.iter().position(is_outside).map_or(Ok(()), |frame| {
            let cause = format!("frame {frame} reaches outside {file}, which is {width}×{height} pixels");
            Err(Problem::error("bad_sprite", cause))
        })
    }
}
