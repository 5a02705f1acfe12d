//! A sprite's pictures, which load in the background, and textures of the frames that show. A sheet can be
//! larger than any texture.

use std::{collections::BTreeMap, sync::Arc};

use barchan::{
    draw::colour_image,
    task::Derived,
    ui::{theme, widgets},
};
use barchan_headless::{
    project::Item,
    store::{Content, FileProblem, LoadedSprite, picture_path},
};
use barchan_shared::content::sprite::{Frame, Sprite};
use egui::{Color32, Context, Painter, Pos2, Rect, TextureFilter, TextureHandle, TextureOptions, vec2};

use crate::studio::Memo;

const LARGEST_TEXTURE: u32 = 1024;
const MOST_KEPT_PIXELS: usize = 32 << 20;

/// What the pictures are loaded from. Only a change of their own files loads them again.
#[derive(Clone)]
struct Source {
    content: Content,
    name: String,
    fingerprint: u64,
}

impl PartialEq for Source {
    fn eq(&self, other: &Self) -> bool {
        (&self.name, self.fingerprint) == (&other.name, other.fingerprint)
    }
}

type Sheets = Result<Arc<LoadedSprite>, FileProblem>;
/// A part of the sheet, and how many of its pixels go to one of the texture's.
type Key = ((u16, u16, u16, u16), u32);

#[derive(Default)]
pub struct Pictures {
    fingerprint: Memo<(Content, Item), u64>,
    loading: Derived<Source, Sheets>,
    /// `None` while they load.
    pub sheets: Option<Sheets>,
    rgb: [u8; 3],
    is_pixel_art: bool,
    /// For the fingerprint, the colour and the filter that they were made with.
    textures: Memo<(u64, [u8; 3], bool), BTreeMap<Key, TextureHandle>>,
}

impl Pictures {
    pub fn follow(&mut self, ctx: &Context, content: &Content, item: &Item, sprite: &Sprite, rgb: [u8; 3]) {
        let name = item.sprite_name().unwrap_or_default();
        // A sprite that does not fit its pictures can be mended in its own file.
        let own_file = self.sheets.as_ref().is_some_and(Result::is_err).then(|| item.file());
        let files = sprite.pictures().map(|file| picture_path(&name, file)).chain(own_file);
        let fingerprint =
            *self.fingerprint.get((content.clone(), item.clone()), |_| content.fingerprint(files));
        let source = Source { content: content.clone(), name, fingerprint };
        self.loading.get(ctx, &source, |it| it.content.stored_sprite(&it.name).map(Arc::new));
        self.sheets =
            self.loading.latest().filter(|(known, _)| known.name == source.name).map(|(_, it)| it.clone());
        (self.rgb, self.is_pixel_art) = (rgb, sprite.pixel_art);
    }

    /// Draws a frame with its anchor `at`, `zoom` points to a pixel.
    pub fn draw(&mut self, painter: &Painter, frame: &Frame, at: Pos2, zoom: f32, tint: Color32) {
        let corner = at - vec2(frame.anchor.0.into(), frame.anchor.1.into()) * zoom;
        let place = Rect::from_min_size(corner, vec2(frame.rect.2.into(), frame.rect.3.into()) * zoom);
        let (loaded, fingerprint) = match (&self.sheets, self.loading.latest()) {
            (Some(Ok(loaded)), Some((source, _))) if place.is_positive() => (loaded, source.fingerprint),
            (Some(Err(_)), _) => {
                painter.circle_filled(place.center(), place.size().min_elem() * 0.4, theme::PLACEHOLDER);
                return;
            }
            _ => return,
        };
        let textures = self.textures.get((fingerprint, self.rgb, self.is_pixel_art), |_| BTreeMap::new());
        let finest = u32::from(frame.rect.2.max(frame.rect.3)).div_ceil(LARGEST_TEXTURE);
        let stride = finest.max((0.5 / zoom / painter.pixels_per_point()) as u32).next_power_of_two();
        if !textures.contains_key(&(frame.rect, stride))
            && textures
                .values()
                .map(|it| it.resolution_vec2())
                .map(|it| (it.x * it.y) as usize)
                .sum::<usize>()
                > MOST_KEPT_PIXELS
        {
            textures.clear();
        }
        let texture = textures.entry((frame.rect, stride)).or_insert_with(|| {
            let magnification =
                if self.is_pixel_art { TextureFilter::Nearest } else { TextureFilter::Linear };
            let picture = colour_image(&loaded.picture(&Frame::new(frame.rect), self.rgb, stride));
            painter.ctx().load_texture(
                "frame",
                picture,
                TextureOptions { magnification, ..TextureOptions::LINEAR },
            )
        });
        let mut uv = widgets::WHOLE_TEXTURE;
        if frame.is_flipped {
            std::mem::swap(&mut uv.min.x, &mut uv.max.x);
        }
        painter.image(texture.id(), place, uv, tint);
    }

    /// Draws a frame as large as fits in `room`.
    pub fn draw_in(&mut self, painter: &Painter, frame: &Frame, room: Rect) {
        let zoom = (room.size() / vec2(frame.rect.2.max(1).into(), frame.rect.3.max(1).into())).min_elem();
        self.draw(painter, &Frame::new(frame.rect), room.center(), zoom, Color32::WHITE);
    }
}
