//! The sheets that Aseprite exports: a picture, and JSON that lists its frames by name or in an array.

use std::path::{Path, PathBuf};

use barchan_shared::content::{Problem, TextPos};
use image::{RgbaImage, imageops};
use serde::Deserialize;
use serde_json::Value;

use super::{
    check_frames, faulty,
    reel::{Direction, Reel, Tag},
    unsupported,
};
use crate::store::{FileProblem, decode_picture, read_bytes};

#[derive(Deserialize)]
struct Sheet {
    frames: Value,
    #[serde(default)]
    meta: Meta,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Meta {
    image: Option<String>,
    frame_tags: Vec<SheetTag>,
    layers: Vec<Layer>,
}

#[derive(Deserialize)]
struct Layer {
    name: String,
}

#[derive(Deserialize)]
struct SheetTag {
    name: String,
    from: usize,
    to: usize,
    #[serde(default)]
    direction: Direction,
    /// A number, which Aseprite writes in quotes.
    #[serde(default)]
    repeat: Value,
}

#[derive(Clone, Copy, Deserialize)]
struct Area {
    #[serde(default)]
    x: u16,
    #[serde(default)]
    y: u16,
    w: u16,
    h: u16,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct SheetFrame {
    #[serde(default)]
    filename: String,
    frame: Area,
    #[serde(default)]
    rotated: bool,
    sprite_source_size: Option<Area>,
    source_size: Option<Area>,
    #[serde(default)]
    duration: u32,
}

fn explain(error: serde_json::Error) -> Problem {
    let place = (error.line() > 0)
        .then(|| TextPos { line: error.line() as u32, column: error.column().max(1) as u32 });
    faulty(format!("not one of Aseprite's sheets: {error}")).in_text(place)
}

/// Only a picture beside the JSON or under it is read. The name may be a path on its author's machine.
fn picture_file(json: &Path, named: Option<&str>) -> PathBuf {
    let Some(named) = named.map(|it| it.replace('\\', "/")) else { return json.with_extension("png") };
    let is_below =
        !named.starts_with('/') && !named.contains(':') && named.split('/').all(|part| part != "..");
    let below = Some(json.with_file_name(&named)).filter(|file| is_below && file.is_file());
    below.unwrap_or_else(|| json.with_file_name(named.rsplit('/').next().unwrap_or_default()))
}

pub fn read(text: &str, file: &Path) -> Result<Reel, FileProblem> {
    let Sheet { frames, meta } =
        serde_json::from_str(text).map_err(explain).map_err(FileProblem::of(file))?;
    let picture = picture_file(file, meta.image.as_deref());
    let sheet = decode_picture(&read_bytes(&picture)?).map_err(FileProblem::of(picture))?;
    cut(&sheet, frames, meta).map_err(FileProblem::of(file))
}

/// A tool that rewrites JSON may sort its keys, so names that differ only in a number go by that.
fn in_order(mut frames: Vec<(String, Value)>) -> Vec<(String, Value)> {
    let numbering = |name: &str| {
        let end = name.rfind(|it: char| it.is_ascii_digit()).map_or(0, |last| last + 1);
        let start = name[..end].trim_end_matches(|it: char| it.is_ascii_digit());
        ([start, &name[end..]].map(str::to_owned), name[start.len()..end].parse::<u64>().ok())
    };
    if frames.array_windows().all(|[one, next]| numbering(&one.0).0 == numbering(&next.0).0) {
        frames.sort_by_cached_key(|(name, _)| numbering(name).1);
    }
    frames
}

fn cut(sheet: &RgbaImage, frames: Value, meta: Meta) -> Result<Reel, Problem> {
    let named = |(filename, frame)| serde_json::from_value(frame).map(|it| SheetFrame { filename, ..it });
    let frames: Result<Vec<SheetFrame>, _> = match frames {
        Value::Object(frames) => in_order(frames.into_iter().collect()).into_iter().map(named).collect(),
        other => serde_json::from_value(other),
    };
    let (frames, mut reel) = (frames.map_err(explain)?, Reel::default());
    let has_own_frames =
        |layer: &&Layer| frames.iter().any(|it| it.filename.contains(&format!("({})", layer.name)));
    if meta.layers.iter().filter(has_own_frames).count() > 1 {
        return Err(unsupported("a sheet with split layers", "export it without Split Layers"));
    }
    for (index, it) in frames.into_iter().enumerate() {
        if it.rotated {
            return Err(unsupported("rotated frames", "pack the sheet without rotation"));
        }
        let [x, y, width, height] = [it.frame.x, it.frame.y, it.frame.w, it.frame.h].map(u32::from);
        if x + width > sheet.width() || y + height > sheet.height() {
            let (wide, high) = sheet.dimensions();
            return Err(faulty(format!(
                "frame {index} reaches outside the picture, which is {wide}×{high} pixels"
            )));
        }
        let whole = it.source_size.unwrap_or(it.frame);
        check_frames(1, u64::from(whole.w) * u64::from(whole.h))?;
        let mut picture = RgbaImage::new(whole.w.into(), whole.h.into());
        // Inner padding makes a frame larger than what it was cut from, by as much on each side.
        let place = it.sprite_source_size.unwrap_or(Area { x: 0, y: 0, ..whole });
        let start = |at: u16, stated: u16, real: u32| {
            i64::from(at) - (i64::from(real) - i64::from(stated)).max(0) / 2
        };
        let part = imageops::crop_imm(sheet, x, y, width, height);
        imageops::replace(
            &mut picture,
            &*part,
            start(place.x, place.w, width),
            start(place.y, place.h, height),
        );
        reel.add(picture, it.duration)?;
    }
    reel.tags.extend(meta.frame_tags.into_iter().map(|tag| Tag {
        passes: tag.repeat.to_string().trim_matches('"').parse().unwrap_or(0),
        name: tag.name,
        frames: [tag.from, tag.to],
        direction: tag.direction,
    }));
    Ok(reel)
}
