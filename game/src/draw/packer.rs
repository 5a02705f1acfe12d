//! Cuts frames out of their sheets, and finds room for them on the pages of an atlas.

use barchan_headless::{
    depict::{MOST_PIXELS_PER_CELL, cut_out},
    store::LoadedSprite,
};
use barchan_shared::content::sprite::Frame;
use egui::{Color32, ColorImage, Rect, Vec2, pos2, vec2};
use etagere::AtlasAllocator;
use image::{Rgba, RgbaImage};

use super::{atlas::Quad, colour_image};

/// Clear pixels round each frame, so that its smaller mipmaps take in nothing of a neighbour.
const PADDING: u32 = 2;
const SHAPE_PIXELS: u32 = 64;
/// Pixel art is magnified, so that smoothing does not blur it, while a sprite stays within this many pixels.
const MOST_MAGNIFIED_PIXELS: u64 = 4 << 20;

/// A frame's pixels without the clear ones round them.
pub struct Cutout {
    size: [u32; 2],
    picture: ColorImage,
    area: Rect,
}

pub struct Cutouts {
    pub body: Option<Cutout>,
    pub paint: Option<Cutout>,
}

impl Cutouts {
    pub fn of(loaded: &LoadedSprite) -> Vec<Self> {
        let sprite = &loaded.sprite;
        let pixels: u64 = sprite.frames.iter().map(|it| u64::from(it.rect.2) * u64::from(it.rect.3)).sum();
        let wanted =
            if sprite.pixel_art { MOST_PIXELS_PER_CELL.div_ceil(sprite.pixels_per_cell.into()) } else { 1 };
        let (scale, zoom) = (
            f32::from(sprite.pixels_per_cell),
            wanted.min((MOST_MAGNIFIED_PIXELS / pixels.max(1)).isqrt().max(1) as u32),
        );
        let both = |frame| Self {
            body: Cutout::of(&loaded.sheet, frame, scale, zoom),
            paint: loaded.team_mask.as_ref().and_then(|mask| Cutout::of(mask, frame, scale, zoom)),
        };
        loaded.sprite.frames.iter().map(both).collect()
    }
}

impl Cutout {
    /// `None` if the frame is all clear.
    fn of(sheet: &RgbaImage, frame: &Frame, pixels_per_cell: f32, zoom: u32) -> Option<Self> {
        let (picture, [x, y]) = cut_out(sheet, frame, zoom)?;
        let size = [picture.width(), picture.height()];
        let area =
            Rect::from_min_size(pos2(x as f32, y as f32), vec2(size[0] as f32, size[1] as f32) / zoom as f32);
        Some(Self { size, picture: colour_image(&picture), area: area / pixels_per_cell })
    }

    /// A picture one cell across, from the distance to its middle: 1 at its sides.
    pub fn shape(pixel: fn(f32) -> Rgba<u8>) -> Self {
        let along = |step: u32| (step as f32 + 0.5) / SHAPE_PIXELS as f32 * 2.0 - 1.0;
        let picture = RgbaImage::from_fn(SHAPE_PIXELS, SHAPE_PIXELS, |x, y| pixel(along(x).hypot(along(y))));
        Self {
            size: [SHAPE_PIXELS; 2],
            picture: colour_image(&picture),
            area: Rect::from_center_size(pos2(0.0, 0.0), Vec2::splat(1.0)),
        }
    }
}

pub struct Packer {
    pub side: usize,
    pub pages: Vec<(AtlasAllocator, ColorImage)>,
}

impl Packer {
    /// `None` if the cutout is larger than a page.
    pub fn place(&mut self, cutout: &Cutout) -> Option<Quad> {
        let (side, [width, height]) = (self.side, cutout.size);
        let padded = etagere::size2((width + 2 * PADDING) as i32, (height + 2 * PADDING) as i32);
        let allocate =
            |(page, (space, _)): (usize, &mut (AtlasAllocator, _))| Some((page, space.allocate(padded)?));
        let (page, allocation) = self.pages.iter_mut().enumerate().find_map(allocate).or_else(|| {
            let mut space = AtlasAllocator::new(etagere::size2(side as i32, side as i32));
            let allocation = space.allocate(padded)?;
            self.pages.push((space, ColorImage::filled([side; 2], Color32::TRANSPARENT)));
            Some((self.pages.len() - 1, allocation))
        })?;
        let [left, top] =
            allocation.rectangle.min.to_array().map(|corner| corner as usize + PADDING as usize);
        let rows = self.pages[page].1.pixels_mut().chunks_mut(side).skip(top);
        for (row, pixels) in rows.zip(cutout.picture.pixels().chunks(width as usize)) {
            row[left..left + pixels.len()].copy_from_slice(pixels);
        }
        let uv = Rect::from_min_size(pos2(left as f32, top as f32), vec2(width as f32, height as f32))
            / side as f32;
        Some(Quad { page, uv, area: cutout.area })
    }
}
