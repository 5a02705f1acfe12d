//! Paints a map's terrain in the way that its game's content provides for.

use std::collections::BTreeMap;

use barchan_shared::{
    content::{Name, map::Map, schema::Schema},
    math::{Cell, CellRect, Random},
};
use image::{RgbaImage, imageops};

use super::{joining_view, stamp::Stamp};
use crate::{
    ground::{GroundPainter, Patch},
    store::{Content, FileProblem, LoadedSprite, sprite_path},
};

/// A tile with this many views is one that joins its neighbours.
pub const JOINING_VIEWS: usize = 16;

/// A desert that is blended and lit as one surface, or else a floor of tiles. Over that lie the tiles of
/// each terrain that has a sprite of its name.
pub struct Ground {
    desert: Option<GroundPainter>,
    base: Name,
    tiles: BTreeMap<Name, LoadedSprite>,
}

impl Ground {
    /// A faulty tile gets the placeholder, and a faulty texture the built-in one.
    ///
    /// # Errors
    /// When the built-in pictures cannot be read.
    pub fn load(content: &Content, game: &str, schema: &Schema) -> Result<Self, FileProblem> {
        let (base, sprite) =
            (schema.terrains[0].terrain.name.clone(), |name: &Name| format!("{game}/{name}"));
        let terrains = schema.terrains.iter().map(|info| &info.terrain.name);
        let tiles = terrains.filter(|name| content.has(&sprite_path(&sprite(name)))).map(|name| {
            (name.clone(), content.sprite(&sprite(name)).unwrap_or_else(|_| LoadedSprite::placeholder()))
        });
        let desert = || GroundPainter::load(content).or_else(|_| GroundPainter::load(&Content::built_in()));
        let has_floor = Content::built_in().has(&sprite_path(&sprite(&base)));
        Ok(Self { desert: (!has_floor).then(desert).transpose()?, tiles: tiles.collect(), base })
    }

    /// An opaque picture of `area`, at a scale that is a power of two up to 64. A cell affects the
    /// picture no further away than [`crate::ground::REACH`].
    pub fn paint(&self, map: &Map, area: CellRect, scale: u32) -> RgbaImage {
        let patch_at = map.terrain_lookup(|name| Patch::named(name));
        self.paint_cells(|cell| patch_at(map.size().clamp(cell)), |cell| map.terrain_at(cell), area, scale)
    }

    /// The same, for ground that is no map's.
    pub fn paint_cells<'a>(
        &self,
        patch_at: impl Fn(Cell) -> Patch,
        terrain_at: impl Fn(Cell) -> Option<&'a Name>,
        area: CellRect,
        scale: u32,
    ) -> RgbaImage {
        let (width, height) = (area.size().width as u32 * scale, area.size().height as u32 * scale);
        let mut picture = match &self.desert {
            Some(painter) => painter.paint(patch_at, area, scale),
            None => RgbaImage::from_pixel(width, height, [0, 0, 0, u8::MAX].into()),
        };
        if self.tiles.is_empty() {
            return picture;
        }
        let mut stamps = BTreeMap::new();
        let is_floor = |name: &Name| self.desert.is_none() && *name == self.base;
        let floor = area.cells().map(|cell| (cell, &self.base)).filter(|(_, name)| is_floor(name));
        let above = area.grown(1).cells().filter_map(|cell| Some((cell, terrain_at(cell)?)));
        for (cell, name) in floor.chain(above.filter(|(_, name)| !is_floor(name))) {
            let Some((name, loaded)) = self.tiles.get_key_value(name) else { continue };
            let tiles = &loaded.sprite.loops[0];
            let view = match tiles.views.len() {
                JOINING_VIEWS if !is_floor(name) => joining_view(cell, |side| terrain_at(side) == Some(name)),
                variants => variant(cell, variants),
            };
            let frame = tiles.frame_at(view, 0);
            let stamp =
                stamps.entry((name, frame)).or_insert_with(|| Stamp::new(loaded, frame, [u8::MAX; 3], scale));
            let (x, y) = stamp.corner(cell.shifted(-area.min.x, -area.min.y).centre());
            imageops::overlay(&mut picture, &stamp.picture, x, y);
        }
        picture
    }
}

/// Which of `count` looks a cell has. It seems random, and is always the same.
pub fn variant(cell: Cell, count: usize) -> usize {
    Random::new((cell.y as u64) << 32 | cell.x as u32 as u64).below(count as u32) as usize
}
