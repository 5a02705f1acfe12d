//! The tileset of an exported map: a tile for each terrain, and one for each kind in each owner's colour.

use barchan_shared::{
    content::{
        Name,
        map::{Letter, Map, Seat, TerrainName},
        schema::{KindInfo, Schema},
    },
    math::{Cell, CellRect, Size},
};
use image::{RgbaImage, imageops};
use rayon::prelude::*;

use super::{
    document::{Attributes, Document},
    objects::SEAT,
    properties::Property,
};
use crate::{
    depict::{self, Ground},
    store::{Content, FileProblem},
};

/// The property of a tile that gives its letter in the map's legend.
pub const LETTER: &str = "barchan.letter";
pub const TILE_PIXELS: u32 = 64;
const COLUMNS: u32 = 12;
/// A terrain's tile is cut from the middle of a patch of it that reaches this far.
const PATCH_REACH: i32 = 3;

pub struct Tileset<'a> {
    map: &'a Map,
    schema: &'a Schema,
    /// Those of the legend with their letters, and then the game's others.
    terrains: Vec<(Name, Option<Letter>)>,
}

impl<'a> Tileset<'a> {
    pub fn of(map: &'a Map, schema: &'a Schema) -> Self {
        let others = schema.terrains.iter().map(|info| &info.terrain.name);
        let others =
            others.filter(|&name| !map.legend().any(|it| it == name)).map(|name| (name.clone(), None));
        let terrains =
            map.legend_entries().map(|entry| (entry.name, Some(entry.letter))).chain(others).collect();
        Self { map, schema, terrains }
    }

    fn owners(&self) -> impl Iterator<Item = Option<Seat>> + use<> {
        [None].into_iter().chain(Seat::all(self.map.seats().len()).map(Some))
    }

    /// Each owner's tiles begin a row.
    fn kind_id(&self, kind: usize, owner: Option<Seat>) -> u32 {
        let whole_rows = |tiles: usize| (tiles as u32).next_multiple_of(COLUMNS);
        let earlier_owners = owner.map_or(0, |seat| u32::from(seat.0) + 1);
        whole_rows(self.terrains.len()) + earlier_owners * whole_rows(self.schema.kinds.len()) + kind as u32
    }

    fn count(&self) -> u32 {
        self.kind_id(0, Some(Seat(self.map.seats().len() as u8)))
    }

    /// Each letter of the legend, with the number by which layers know its tile.
    pub fn terrain_gids(&self) -> impl Iterator<Item = (Letter, u32)> {
        self.terrains.iter().zip(1..).filter_map(|(&(_, letter), gid)| Some((letter?, gid)))
    }

    pub fn kind_gid(&self, kind: &Name, owner: Option<Seat>) -> Option<u32> {
        Some(1 + self.kind_id(self.schema.kinds.iter().position(|info| info.name == *kind)?, owner))
    }

    /// Tiled 1.8 drops `class`, and later ones read `type` as the class.
    pub fn write(&self, document: &mut Document, picture_file: &str) {
        let (count, side) = (self.count(), &TILE_PIXELS);
        let attributes: Attributes<'_> = &[
            ("firstgid", &1),
            ("name", &self.map.game),
            ("tilewidth", side),
            ("tileheight", side),
            ("tilecount", &count),
            ("columns", &COLUMNS),
        ];
        document.element("tileset", attributes, |document| {
            let (width, height) = (COLUMNS * side, count / COLUMNS * side);
            document.leaf("image", &[("source", &picture_file), ("width", &width), ("height", &height)]);
            for (id, (name, letter)) in self.terrains.iter().enumerate() {
                let letter = letter.map(|letter| Property::text(LETTER, &letter.as_char().to_string()));
                document.holder("tile", &[("id", &id), ("type", name)], letter.as_slice());
            }
            for owner in self.owners() {
                for (kind, info) in self.schema.kinds.iter().enumerate() {
                    let seat = owner.map(|seat| Property::number(SEAT, seat.0));
                    document.holder(
                        "tile",
                        &[("id", &self.kind_id(kind, owner)), ("type", &info.name)],
                        seat.as_slice(),
                    );
                }
            }
        });
    }

    /// A kind is squeezed into its square tile, and Tiled stretches it back to the object's size.
    pub fn picture(&self, content: &Content) -> Result<RgbaImage, FileProblem> {
        let ground = Ground::load(content, &self.map.game, self.schema)?;
        let of_terrain = |(id, (name, _)): (usize, &(Name, _))| {
            let terrain = TerrainName { name: name.clone(), ..self.schema.terrains[0].terrain.clone() };
            let side = 2 * PATCH_REACH + 1;
            let patch =
                Map::new(self.map.game.clone(), Size::new(side, side), &terrain).expect("a patch is small");
            (
                id as u32,
                ground.paint(&patch, CellRect::around(Cell::new(PATCH_REACH, PATCH_REACH), 0), TILE_PIXELS),
            )
        };
        let of_kind = |(kind, info): (usize, &KindInfo)| {
            let loaded = content.sprite(&info.sprite)?;
            let tile =
                |owner| depict::portrait(&loaded, info, depict::seat_rgb(self.map, owner), TILE_PIXELS);
            Ok(self.owners().map(|owner| (self.kind_id(kind, owner), tile(owner))).collect())
        };
        let kinds: Vec<Vec<_>> =
            self.schema.kinds.par_iter().enumerate().map(of_kind).collect::<Result<_, FileProblem>>()?;
        let mut picture = RgbaImage::new(COLUMNS * TILE_PIXELS, self.count() / COLUMNS * TILE_PIXELS);
        for (id, tile) in self.terrains.iter().enumerate().map(of_terrain).chain(kinds.into_iter().flatten())
        {
            imageops::replace(
                &mut picture,
                &tile,
                (id % COLUMNS * TILE_PIXELS).into(),
                (id / COLUMNS * TILE_PIXELS).into(),
            );
        }
        Ok(picture)
    }
}
