//! Turns Tiled's tile layers into one layer of terrain.

use std::{cmp::Reverse, collections::BTreeMap};

use barchan_shared::{
    content::{
        Name, Problem,
        map::{Letter, Map, TerrainName, check_size},
    },
    games::Game,
    math::{Cell, CellRect, Grid, Size},
};
use tiled::{ChunkData, LayerTileData, TileLayer, Tileset};

use super::{
    labels::Labels,
    mapping::{Resolver, Sort, Target},
    properties::{Fields, listed},
    shapes::Placed,
    tileset::LETTER,
};

/// A tileset's place in the map, and a tile's in that. Flips change only a tile's looks.
type TileKey = (usize, u32);

fn each_tile(placed: &Placed<'_>, mut visit: impl FnMut(Cell, TileKey)) {
    let corner = placed.corner();
    let mut visit = |cell: Cell, tile: Option<&LayerTileData>| {
        tile.into_iter()
            .for_each(|it| visit(cell.shifted(corner.x, corner.y), (it.tileset_index(), it.id())));
    };
    match placed.layer.as_tile_layer() {
        Some(TileLayer::Finite(layer)) => {
            let cells = Size::new(layer.width() as i32, layer.height() as i32).rect().cells();
            cells.for_each(|cell| visit(cell, layer.get_tile_data(cell.x, cell.y)));
        }
        Some(TileLayer::Infinite(layer)) => {
            let size = Size::new(ChunkData::WIDTH as i32, ChunkData::HEIGHT as i32);
            for ((x, y), chunk) in layer.chunk_data() {
                for cell in size.rect().cells() {
                    visit(cell.shifted(x * size.width, y * size.height), chunk.get_tile_data(cell.x, cell.y));
                }
            }
        }
        None => {}
    }
}

/// The cells that become our map. Of an infinite map, that is all that it holds.
pub fn bounds(
    map: &tiled::Map,
    layers: &[Placed<'_>],
    warnings: &mut Vec<Problem>,
) -> Result<CellRect, Problem> {
    let pictures = layers.iter().filter(|placed| placed.layer.as_image_layer().is_some());
    if let Some(names) = listed(pictures.map(|placed| format!("{:?}", placed.layer.name))) {
        warnings.push(Problem::warning("import_skipped", format!("image layers are left out: {names}")));
    }
    let mut used: Option<CellRect> = None;
    let mut include = |area: CellRect| used = Some(used.map_or(area, |used| used.union(area)));
    for placed in layers.iter().filter(|_| map.infinite()) {
        each_tile(placed, |cell, _| include(CellRect::around(cell, 0)));
        placed.objects().for_each(|(_, extent)| include(extent.cells()));
    }
    let Some(used) = used else { return Ok(check_size(map.width.into(), map.height.into())?.rect()) };
    let size = check_size(used.size().width.into(), used.size().height.into())?;
    let cause = format!(
        "the infinite map is cut to the {size} cells that it uses; Tiled's cell {} is now (0, 0)",
        used.min
    );
    warnings.push(Problem::warning("import_changed", cause));
    Ok(used)
}

/// The entry in the legend of the map that a tile was exported from.
fn legend_entry(tileset: &Tileset, id: u32) -> Option<TerrainName> {
    let tile = tileset.get_tile(id)?;
    let letter = Fields::of(&tile.properties).text(LETTER).ok()??.parse().ok().and_then(Letter::new)?;
    Some(TerrainName { name: Name::new(&tile.user_type), letter })
}

/// A map with the legend that the tilesets give, or else with every terrain of the game.
fn blank(
    source: &tiled::Map,
    size: Size,
    slices: i32,
    game: Game,
    resolver: &Resolver<'_>,
) -> Result<Map, Problem> {
    if slices < 1 || size.height % slices != 0 {
        let cause =
            format!("the map's {} rows cannot be cut into {slices} slices of one height", size.height);
        return Err(Problem::error("map_size", cause));
    }
    let entries =
        source.tilesets().iter().flat_map(|set| set.tiles().filter_map(|(id, _)| legend_entry(set, id)));
    let mut legend: Vec<TerrainName> = entries.collect();
    legend.sort_by_key(|entry| (entry.letter, entry.name.clone()));
    if legend.is_empty() {
        legend.extend(resolver.schema.terrains.iter().map(|info| info.terrain.clone()));
    }
    let mut map = Map::sliced(game.name(), Size::new(size.width, size.height / slices), slices, &legend[0])?;
    legend.iter().for_each(|entry| _ = map.define(entry));
    Ok(map)
}

/// On each cell, the topmost tile that has a terrain counts.
pub fn read(
    source: &tiled::Map,
    layers: &[Placed<'_>],
    bounds: CellRect,
    slices: i32,
    game: Game,
    resolver: &mut Resolver<'_>,
) -> Result<Map, Problem> {
    let mut map = blank(source, bounds.size(), slices, game, resolver)?;
    let mut counts: BTreeMap<TileKey, usize> = BTreeMap::new();
    layers.iter().for_each(|placed| each_tile(placed, |_, key| *counts.entry(key).or_default() += 1));

    let mut letters: BTreeMap<TileKey, Letter> = BTreeMap::new();
    // The commonest come first, since the first tile of a group is its picture.
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, count)| Reverse(count));
    for ((set, id), count) in counts {
        let tileset = &source.tilesets()[set];
        let (labels, entry) = (Labels::of_tile(tileset, id), legend_entry(tileset, id));
        let terrain = match resolver.target(Sort::Tile, &labels) {
            Some(Target::Nothing) => continue,
            Some(Target::Named(name)) => {
                let usual = || resolver.schema.terrain(&name).map(|info| info.terrain.clone());
                entry.filter(|entry| entry.name == name).or_else(usual)
            }
            None => entry,
        };
        match terrain.and_then(|terrain| map.define(&terrain)) {
            Some(letter) => _ = letters.insert((set, id), letter),
            None => resolver.note_unmapped(Sort::Tile, labels, count),
        }
    }

    let mut top = Grid::filled(bounds.size(), None);
    for placed in layers {
        each_tile(placed, |cell, key| {
            if let Some(&letter) = letters.get(&key).filter(|_| bounds.contains(cell)) {
                top[cell.shifted(-bounds.min.x, -bounds.min.y)] = Some(letter);
            }
        });
    }
    map.paint_letters(|cell| top[cell]);
    if top.values().contains(&None) {
        let bare = map.size().rect().cells().filter(|&cell| top[cell].is_none());
        map.paint(&resolver.schema.terrains[0].terrain, bare);
    }
    Ok(map)
}
