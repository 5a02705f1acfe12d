//! A sprite together with its pictures.

use std::path::Path;

use barchan_shared::content::{
    Problem,
    sprite::{Frame, Play, Sprite, SpriteLoop},
};
use image::{Pixel, Rgba, RgbaImage};

use super::{Content, FileProblem, decode_picture, read_bytes, read_text, sprite_path};

const PLACEHOLDER_PIXELS: u16 = 64;
const CLEAR: Rgba<u8> = Rgba([0; 4]);

/// Every frame lies within the pictures.
#[derive(Clone, Debug)]
pub struct LoadedSprite {
    pub sprite: Sprite,
    pub sheet: RgbaImage,
    pub team_mask: Option<RgbaImage>,
}

/// The path in the content of a picture that the sprite of this name has.
pub fn picture_path(sprite: &str, file: &str) -> String {
    let own = sprite_path(sprite);
    format!("{}/{file}", own.rsplit_once('/').unwrap_or_default().0)
}

impl LoadedSprite {
    /// With no team mask. Its pictures get their names when it is stored.
    pub fn new(sheet: RgbaImage, pixels_per_cell: u16, frames: Vec<Frame>, loops: Vec<SpriteLoop>) -> Self {
        let sprite = Sprite {
            version: Default::default(),
            sheet: String::new(),
            team_mask: None,
            pixels_per_cell,
            pixel_art: pixels_per_cell < PLACEHOLDER_PIXELS,
            frames,
            loops,
        };
        Self { sprite, sheet, team_mask: None }
    }

    /// One that is in no project, with the pictures beside it.
    ///
    /// # Errors
    /// When it or one of its pictures cannot be read, or they do not fit each other.
    pub fn open(file: &Path) -> Result<Self, FileProblem> {
        let sprite = Sprite::from_ron(&read_text(file)?).map_err(FileProblem::of(file))?;
        Self::with_pictures(sprite, FileProblem::of(file), |name| {
            let beside = file.with_file_name(name);
            decode_picture(&read_bytes(&beside)?).map_err(FileProblem::of(beside))
        })
    }

    fn with_pictures(
        sprite: Sprite,
        blame: impl Fn(Problem) -> FileProblem,
        read: impl Fn(&str) -> Result<RgbaImage, FileProblem>,
    ) -> Result<Self, FileProblem> {
        let picture = |file: &str| {
            let picture = read(file)?;
            sprite.check_picture(file, picture.width(), picture.height()).map(|()| picture).map_err(&blame)
        };
        let (sheet, team_mask) =
            (picture(&sprite.sheet)?, sprite.team_mask.as_deref().map(picture).transpose()?);
        Ok(Self { sprite, sheet, team_mask })
    }

    /// With a view of its own for every facing.
    pub fn unfolded(self) -> Self {
        Self { sprite: self.sprite.unfolded(), ..self }
    }

    /// A pink disc, which stands for a sprite that is missing or faulty.
    pub fn placeholder() -> Self {
        let side = PLACEHOLDER_PIXELS;
        let along = |pixel: u32| (pixel as f32 + 0.5) / f32::from(side) - 0.5;
        let sheet = RgbaImage::from_fn(side.into(), side.into(), |x, y| {
            if along(x).hypot(along(y)) < 0.4 { Rgba([255, 0, 200, 255]) } else { CLEAR }
        });
        let still = SpriteLoop::new("idle", Play::Loop, [(0, SpriteLoop::USUAL_MS)]);
        Self::new(sheet, side, vec![Frame::new((0, 0, side, side))], vec![still])
    }

    /// A frame in its owner's colour, with one pixel for every `stride` of the sheet's.
    pub fn picture(&self, frame: &Frame, rgb: [u8; 3], stride: u32) -> RgbaImage {
        let [left, top, width, height] = <[u16; 4]>::from(frame.rect).map(u32::from);
        RgbaImage::from_fn(width.div_ceil(stride), height.div_ceil(stride), |x, y| {
            let x = left + if frame.is_flipped { width - 1 - x * stride } else { x * stride };
            let read = |sheet: &RgbaImage| sheet.get_pixel_checked(x, top + y * stride).copied();
            let mut pixel = read(&self.sheet).unwrap_or(CLEAR);
            if let Some(mut paint) = self.team_mask.as_ref().and_then(read).filter(|paint| paint[3] > 0) {
                for (shade, tint) in paint.0.iter_mut().zip(rgb) {
                    *shade = (u16::from(*shade) * u16::from(tint) / 255) as u8;
                }
                pixel.blend(&paint);
            }
            pixel
        })
    }
}

impl Content {
    /// The sprite `assets/sprites/NAME.ron` as it is drawn, with a view for every facing.
    ///
    /// # Errors
    /// When it or one of its pictures cannot be read, or they do not fit each other.
    pub fn sprite(&self, name: &str) -> Result<LoadedSprite, FileProblem> {
        self.stored_sprite(name).map(LoadedSprite::unfolded)
    }

    /// The same, as its file has it.
    ///
    /// # Errors
    /// As for [`Self::sprite`].
    pub fn stored_sprite(&self, name: &str) -> Result<LoadedSprite, FileProblem> {
        let path = sprite_path(name);
        let sprite = self.parse(&path, Sprite::from_ron)?;
        LoadedSprite::with_pictures(sprite, self.blame(&path), |file| self.picture(&picture_path(name, file)))
    }

    /// The name of every sprite, such as `strategy/tank`.
    pub fn sprite_names(&self) -> Vec<String> {
        let name =
            |file: String| Some(file.strip_prefix("assets/sprites/")?.strip_suffix(".ron")?.to_owned());
        self.list("assets/sprites").into_iter().filter_map(name).collect()
    }
}
