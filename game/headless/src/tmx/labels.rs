//! The names by which a mapping knows a tile or an object.

use std::path::PathBuf;

use barchan_shared::content::Name;
use tiled::Tileset;

/// Where a tile is drawn, in pixels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TilePicture {
    pub file: PathBuf,
    pub corner: [u32; 2],
    pub size: [u32; 2],
}

/// All that a mapping can call a tile or an object.
#[derive(Default)]
pub struct Labels {
    /// The most particular first.
    pub all: Vec<Name>,
    /// The one under which it is listed as unmapped.
    pub usual: Option<Name>,
    pub picture: Option<TilePicture>,
}

impl Labels {
    pub fn of_tile(tileset: &Tileset, id: u32) -> Self {
        let class = tileset.get_tile(id).map(|tile| tile.user_type.clone());
        let mut groups: Vec<Name> = class.into_iter().map(Name::from).collect();
        for set in &tileset.wang_sets {
            let Some(tile) = set.wang_tiles.get(&id) else { continue };
            let parts = tile.wang_id.0;
            let commonest = parts
                .iter()
                .filter(|&&it| it > 0)
                .max_by_key(|&&it| (parts.iter().filter(|&&other| other == it).count(), it));
            if let Some(colour) = commonest.and_then(|&it| set.wang_colors.get(usize::from(it) - 1)) {
                groups.extend([&colour.name, &colour.user_type, &set.name].map(|it| Name::new(it)));
            }
        }
        groups.retain(|name| !name.is_empty());
        let own = Name::new(&format!("{}:{id}", tileset.name));
        Self {
            usual: Some(groups.first().unwrap_or(&own).clone()),
            all: [own].into_iter().chain(groups).chain([Name::new(&tileset.name)]).collect(),
            picture: picture(tileset, id),
        }
    }

    /// Puts an object's own class or name before all else.
    pub fn led_by(mut self, label: &str) -> Self {
        if !label.trim().is_empty() {
            self.all.insert(0, Name::new(label));
            self.usual = Some(Name::new(label));
        }
        self
    }
}

fn picture(tileset: &Tileset, id: u32) -> Option<TilePicture> {
    if let Some(own) = tileset.get_tile(id).and_then(|tile| tile.image.clone()) {
        return Some(TilePicture {
            file: own.source,
            corner: [0, 0],
            size: [own.width as u32, own.height as u32],
        });
    }
    let size = [tileset.tile_width, tileset.tile_height];
    let along =
        |place: u32, side: u32| place.saturating_mul(side + tileset.spacing).saturating_add(tileset.margin);
    let corner = [along(id.checked_rem(tileset.columns)?, size[0]), along(id / tileset.columns, size[1])];
    Some(TilePicture { file: tileset.image.as_ref()?.source.clone(), corner, size })
}
