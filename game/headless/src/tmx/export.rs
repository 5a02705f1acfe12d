//! Writes a map for Tiled, with the picture of its tileset beside it.

use std::{
    fmt::Display,
    io::Cursor,
    path::{Path, PathBuf},
};

use barchan_shared::{
    content::{
        Problem,
        map::{Map, Object},
        schema::Schema,
    },
    games::Game,
};

use super::{
    Source,
    document::{Attributes, Document},
    facts,
    objects::{FACING, HEALTH, REGION, SEAT},
    properties::Property,
    tileset::{TILE_PIXELS, Tileset},
};
use crate::store::{Content, FileProblem, write_atomically};

/// Writes `path`, and `NAME.tiles.png` beside it, whose path it gives.
///
/// # Errors
/// When the map's content cannot be read, a file cannot be written, or `path` holds something that does not
/// load as a Tiled map: that may be all that is left of someone's work.
pub fn export(map: &Map, content: &Content, path: &Path) -> Result<PathBuf, FileProblem> {
    let here = FileProblem::of(path);
    if path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0)
        && let Err(FileProblem { problem, .. }) = Source::read(path)
    {
        let cause = format!(
            "not overwritten, since it does not load; choose another name. As a Tiled map: {problem}"
        );
        return Err(here(Problem::error("not_overwritten", cause)));
    }
    let schema = content.schema(Game::named(&map.game).map_err(&here)?)?;
    let (tileset, picture_path) = (Tileset::of(map, &schema), path.with_extension("tiles.png"));
    let picture_name = picture_path.file_name().unwrap_or_default().to_string_lossy();
    let xml = write(map, &schema, &tileset, &picture_name).map_err(&here)?;
    let mut png = Cursor::new(Vec::new());
    let encoded = tileset.picture(content)?.write_to(&mut png, image::ImageFormat::Png);
    encoded
        .map_err(|error| here(Problem::error("unwritable", format!("cannot draw the tileset: {error}"))))?;
    write_atomically(&picture_path, png.get_ref())?;
    write_atomically(path, &xml)?;
    Ok(picture_path)
}

fn pixels(cells: i32) -> i32 {
    cells * TILE_PIXELS as i32
}

fn write(map: &Map, schema: &Schema, tileset: &Tileset<'_>, picture_name: &str) -> Result<Vec<u8>, Problem> {
    let (size, regions) = (map.size(), &map.mission().regions);
    let attributes: Attributes<'_> = &[
        ("version", &"1.8"),
        ("orientation", &"orthogonal"),
        ("renderorder", &"right-down"),
        ("width", &size.width),
        ("height", &size.height),
        ("tilewidth", &TILE_PIXELS),
        ("tileheight", &TILE_PIXELS),
        ("infinite", &0),
        ("nextlayerid", &4),
        ("nextobjectid", &(map.object_count() + regions.len() + 1)),
    ];
    let mut document = Document::new();
    document.element("map", attributes, |document| {
        document.properties(&facts::write(map));
        tileset.write(document, picture_name);
        let layer: Attributes<'_> =
            &[("id", &1), ("name", &"Terrain"), ("width", &size.width), ("height", &size.height)];
        document.element("layer", layer, |document| {
            document.element("data", &[("encoding", &"csv")], |document| document.text(&csv(map, tileset)));
        });
        document.element("objectgroup", &[("id", &2), ("name", &"Objects")], |document| {
            map.objects()
                .zip(1..)
                .for_each(|(object, id)| write_object(document, object, id, schema, tileset));
        });
        document.element(
            "objectgroup",
            &[("id", &3), ("name", &"Regions"), ("color", &"#40c0ff")],
            |document| {
                for (region, id) in regions.iter().zip(map.object_count() + 1..) {
                    let (at, size) = (region.area.min, region.area.size());
                    let [x, y, width, height] = [at.x, at.y, size.width, size.height].map(pixels);
                    let head: Attributes<'_> = &[("id", &id), ("name", &region.name), ("type", &REGION)];
                    let place: Attributes<'_> =
                        &[("x", &x), ("y", &y), ("width", &width), ("height", &height)];
                    document.leaf("object", &[head, place].concat());
                }
            },
        );
    });
    document.finish()
}

fn csv(map: &Map, tileset: &Tileset<'_>) -> String {
    let mut words = vec![String::new(); 128];
    tileset.terrain_gids().for_each(|(letter, gid)| words[letter.as_char() as usize] = format!("{gid},"));
    let mut text = String::with_capacity(2 * map.size().area());
    for row in map.letter_rows() {
        text.push('\n');
        text.extend(row.iter().map(|letter| words[letter.as_char() as usize].as_str()));
    }
    text.pop();
    text + "\n"
}

fn write_object(document: &mut Document, object: &Object, id: usize, schema: &Schema, tileset: &Tileset<'_>) {
    let Object { at, kind, seat, facing_degrees, health_percent, settings, name } = object;
    let (size, gid) = (schema.footprint(object).size(), tileset.kind_gid(kind, *seat));
    // A tile stands on its bottom left corner. A kind that the game lacks has no tile, and is a rectangle.
    let y = if gid.is_some() { at.y + size.height } else { at.y };
    let [x, y, width, height] = [at.x, y, size.width, size.height].map(pixels);
    let mut attributes: Vec<(&str, &dyn Display)> = vec![("id", &id)];
    attributes.extend(name.iter().map(|name| ("name", name as &dyn Display)));
    attributes.push(("type", kind));
    attributes.extend(gid.iter().map(|gid| ("gid", gid as &dyn Display)));
    attributes.extend([("x", &x as &dyn Display), ("y", &y), ("width", &width), ("height", &height)]);
    let figures = [
        seat.map(|seat| Property::number(SEAT, seat.0)),
        (*facing_degrees != 0).then(|| Property::number(FACING, *facing_degrees)),
        (*health_percent != 100).then(|| Property::number(HEALTH, *health_percent)),
    ];
    let properties: Vec<Property> =
        figures.into_iter().flatten().chain(Property::settings("", settings)).collect();
    document.holder("object", &attributes, &properties);
}
