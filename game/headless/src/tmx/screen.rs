//! Looks through each file before the `tiled` crate gets it.
//!
//! The crate sets aside whatever a file's figures ask for, unpacks without limit, recurses as deep as the
//! file nests, and panics on a layer with too few tiles.

use std::{
    io::{self, Read},
    path::Path,
};

use barchan_shared::content::{Problem, TextPos, limits, map::check_size};
use base64::{Engine, prelude::BASE64_STANDARD};
use quick_xml::{
    Reader,
    events::{BytesStart, Event},
};

use crate::store::{FileProblem, read_text};

/// In all layers together: four of the largest, which the crate holds in 256 MiB.
const MOST_CELLS: i64 = 4 * (limits::MAP_SIDE as i64).pow(2);
/// In all tilesets together.
const MOST_TILES: i64 = 1 << 18;
/// Layers, properties and the like, in all files together.
const MOST_ELEMENTS: i64 = 16 * limits::MAP_OBJECTS as i64;
const MOST_OBJECTS: i64 = (limits::MAP_OBJECTS + limits::REGIONS) as i64;
/// Each may take the crate one level deeper into files that use files.
const MOST_TEMPLATE_USERS: i64 = 32;
/// For a chunk's place and a tile's size, so that sums of them cannot overflow.
const LARGEST_FIGURE: i64 = 1 << 24;
/// The crate keeps an infinite layer in squares of this side.
const CHUNK_SIDE: i64 = 16;

/// What the files of one map have asked for so far.
#[derive(Default)]
pub struct Screen {
    files: usize,
    bytes: i64,
    cells: i64,
    tiles: i64,
    elements: i64,
    objects: i64,
    /// Each gets its own copy of its template.
    templated_objects: i64,
    template_users: i64,
    /// The number of the last file that was counted as one.
    last_user: usize,
    is_infinite: bool,
    /// Of the layer or chunk being read.
    expected_cells: i64,
    encoding: String,
    compression: String,
    margin: i64,
}

fn spend(total: &mut i64, amount: i64, most: i64, things: &str) -> Result<(), Problem> {
    *total = total.saturating_add(amount);
    let refusal = || Problem::error("too_large", format!("too many {things}: the limit is {most}"));
    (*total <= most).then_some(()).ok_or_else(refusal)
}

fn word(element: &BytesStart<'_>, name: &str) -> String {
    let found = element.attributes().flatten().find(|it| it.key.local_name().as_ref() == name);
    found.map(|it| it.value.into_owned()).unwrap_or_default()
}

/// Zero if it is not given.
fn figure(element: &BytesStart<'_>, name: &str, least: i64) -> Result<i64, Problem> {
    let text = word(element, name);
    let figure = if text.is_empty() { Some(0) } else { text.parse().ok() };
    figure.filter(|it| (least..=LARGEST_FIGURE).contains(it)).ok_or_else(|| {
        let cause = format!("{name}=\"{text}\" must be a whole number from {least} to {LARGEST_FIGURE}");
        Problem::error("bad_value", cause)
    })
}

impl Screen {
    /// The text of the map, and then of each tileset and template that it uses.
    pub fn admit(&mut self, path: &Path) -> Result<Vec<u8>, FileProblem> {
        self.files += 1;
        if self.files > 1 && !path.is_file() {
            let cause = "the map uses this tileset or template, but there is no such file";
            return Err(FileProblem::of(path)(Problem::error("missing_file", cause)));
        }
        let text = read_text(path)?;
        let mut reader = Reader::from_str(&text);
        let mut offset = 0;
        self.scan(&text, &mut reader, &mut offset).map_err(|problem| {
            let line = text.as_bytes().iter().take(offset as usize).filter(|&&byte| byte == b'\n').count();
            FileProblem::of(path)(problem.in_text(TextPos::line(line as u32 + 1)))
        })?;
        Ok(text.into_bytes())
    }

    /// `offset` is left at the element that is at fault.
    fn scan(&mut self, text: &str, reader: &mut Reader<&[u8]>, offset: &mut u64) -> Result<(), Problem> {
        let bad_xml = |error| Problem::error("syntax", format!("this is not whole XML: {error}"));
        let (mut parents, mut has_root): (Vec<String>, _) = (Vec::new(), false);
        spend(&mut self.bytes, text.len() as i64, limits::FILE_BYTES as i64, "bytes in its files")?;
        loop {
            *offset = reader.buffer_position();
            let (element, is_open) = match reader.read_event().map_err(bad_xml)? {
                Event::Start(element) => (element, true),
                Event::Empty(element) => (element, false),
                Event::End(_) => {
                    parents.pop();
                    continue;
                }
                Event::Eof if !has_root => {
                    let cause = "this is not Tiled's XML; in Tiled, save it as .tmx, .tsx or .tx";
                    return Err(Problem::error("syntax", cause));
                }
                Event::Eof if parents.is_empty() => return Ok(()),
                Event::Eof => {
                    return Err(Problem::error("truncated", "the file ends before its closing tag"));
                }
                _ => continue,
            };
            let name = element.local_name().as_ref().to_owned();
            if !std::mem::replace(&mut has_root, true) {
                self.root(&name, &element, text.len())?;
            }
            spend(&mut self.elements, 1, MOST_ELEMENTS, "XML elements")?;
            if self.holds_tiles(parents.last().map_or("", String::as_str), &name, &element)? {
                let span = if is_open { reader.read_to_end(element.name()).map_err(bad_xml)? } else { 0..0 };
                self.count_tiles(text.get(span.start as usize..span.end as usize).unwrap_or_default())?;
            } else if is_open {
                parents.push(name);
                spend(&mut 0, parents.len() as i64, limits::RON_NESTING as i64, "levels of nesting")?;
            }
        }
    }

    fn root(&mut self, name: &str, element: &BytesStart<'_>, bytes: usize) -> Result<(), Problem> {
        if self.files > 1 {
            let copies = if name == "template" { self.templated_objects * bytes as i64 } else { 0 };
            return spend(&mut 0, copies, limits::FILE_BYTES as i64, "bytes in copies of this template");
        } else if name != "map" {
            let cause = format!("this is no Tiled map: it holds a <{name}>");
            return Err(Problem::error("not_a_map", cause));
        }
        let orientation = word(element, "orientation");
        if orientation != "orthogonal" {
            let orientation = orientation.replace("staggered", "staggered isometric");
            let cause =
                format!("the map's orientation is \"{orientation}\"; only orthogonal maps can be imported");
            return Err(Problem::error("orientation", cause));
        }
        figure(element, "tilewidth", 1).and(figure(element, "tileheight", 1))?;
        self.is_infinite = word(element, "infinite") == "1";
        if !self.is_infinite {
            let side = |name| word(element, name).parse().or_else(|_| figure(element, name, 0));
            check_size(side("width")?, side("height")?)?;
        }
        Ok(())
    }

    /// Takes note of what an element asks for, and says whether its text is a layer's tiles.
    fn holds_tiles(&mut self, parent: &str, name: &str, element: &BytesStart<'_>) -> Result<bool, Problem> {
        match (parent, name) {
            (_, "tileset") => {
                spend(
                    &mut self.tiles,
                    figure(element, "tilecount", 0)?,
                    MOST_TILES,
                    "tiles in its tilesets",
                )?;
                ["tilewidth", "tileheight", "spacing"]
                    .iter()
                    .try_for_each(|it| figure(element, it, 0).map(drop))?;
                self.margin = figure(element, "margin", 0)?;
            }
            ("tileset", "image") => _ = figure(element, "width", self.margin)?,
            (_, "object") => {
                spend(&mut self.objects, 1, MOST_OBJECTS, "objects")?;
                let is_templated = !word(element, "template").is_empty();
                self.templated_objects += i64::from(is_templated);
                if is_templated && std::mem::replace(&mut self.last_user, self.files) != self.files {
                    let things = "files that use templates (do two use each other?)";
                    spend(&mut self.template_users, 1, MOST_TEMPLATE_USERS, things)?;
                }
            }
            (_, "layer") if !self.is_infinite => {
                self.expected_cells = figure(element, "width", 0)? * figure(element, "height", 0)?;
                spend(&mut self.cells, self.expected_cells, MOST_CELLS, "cells in its layers")?;
            }
            ("layer", "data") => {
                (self.encoding, self.compression) = (word(element, "encoding"), word(element, "compression"));
                if self.encoding.is_empty() {
                    let cause = "the tiles are in Tiled's old XML format. Open the map in Tiled, set Map > Map \
                                 Properties > Tile Layer Format to CSV, and save it";
                    return Err(Problem::error("old_encoding", cause));
                }
                return Ok(!self.is_infinite);
            }
            ("data", "chunk") => {
                let (width, height) = (figure(element, "width", 0)?, figure(element, "height", 0)?);
                let kept = |place, side| {
                    let within = figure(element, place, -LARGEST_FIGURE)?.rem_euclid(CHUNK_SIDE);
                    Ok::<_, Problem>((within + side + CHUNK_SIDE - 1) / CHUNK_SIDE * CHUNK_SIDE)
                };
                spend(
                    &mut self.cells,
                    kept("x", width)? * kept("y", height)?,
                    MOST_CELLS,
                    "cells in its layers",
                )?;
                self.expected_cells = width * height;
                return Ok(true);
            }
            _ => {}
        }
        Ok(false)
    }

    fn count_tiles(&self, text: &str) -> Result<(), Problem> {
        let damaged = |cause: String| Problem::error("bad_layer", format!("the layer's tiles {cause}"));
        let found = match self.encoding.as_str() {
            _ if text.contains(['<', '&']) => return Err(damaged("have markup among them".to_owned())),
            "csv" => {
                text.bytes().filter(|&byte| byte == b',').count() as i64 + i64::from(!text.trim().is_empty())
            }
            "base64" => {
                let packed = BASE64_STANDARD.decode(text.trim()).map_err(io::Error::other);
                let bytes = packed.and_then(|packed| self.unpacked_bytes(&packed));
                bytes.map_err(|error| damaged(format!("cannot be unpacked: {error}")))? as i64 / 4
            }
            other => return Err(damaged(format!("are in the unknown encoding \"{other}\""))),
        };
        match found.cmp(&self.expected_cells) {
            std::cmp::Ordering::Equal => Ok(()),
            std::cmp::Ordering::Less => {
                Err(damaged(format!("fill {found} of its {} cells", self.expected_cells)))
            }
            std::cmp::Ordering::Greater => {
                Err(damaged(format!("are more than its {} cells", self.expected_cells)))
            }
        }
    }

    /// Stops one tile past what is expected.
    fn unpacked_bytes(&self, packed: &[u8]) -> io::Result<u64> {
        let unpacked: Box<dyn Read> = match self.compression.as_str() {
            "" => Box::new(packed),
            "zlib" => Box::new(flate2::bufread::ZlibDecoder::new(packed)),
            "gzip" => Box::new(flate2::bufread::GzDecoder::new(packed)),
            "zstd" => Box::new(zstd::stream::read::Decoder::with_buffer(packed)?),
            other => return Err(io::Error::other(format!("there is no compression \"{other}\""))),
        };
        io::copy(&mut unpacked.take(4 * (self.expected_cells as u64 + 1)), &mut io::sink())
    }
}
