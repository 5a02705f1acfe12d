//! New items: imported, or copied from others.

use std::path::Path;

use barchan_shared::content::{
    Name, Problem,
    map::Letter,
    sprite::{Frame, Sprite},
};
use image::{Rgba, RgbaImage, imageops};

use super::{Item, edit_bank, namesakes, plain_name, put_sprite, removing::remove_sprite};
use crate::{
    rules::{Datum, RuleBook, Visit},
    sound,
    store::{Content, FileProblem, LoadedSprite, check_pixels, encode_png, picture_path, sprite_path},
};

/// How far a hue may be from the chosen one and still count, in sixths of the colour wheel.
const HUE_REACH: f32 = 0.35;
const LEAST_SATURATION: f32 = 0.2;

/// Stores a picture beside a sprite, and gives its name there: the wanted one, unless the project has
/// another picture of that name.
fn put_picture(content: &mut Content, sprite: &str, ending: &str, bytes: Vec<u8>) -> String {
    let stem = sprite.rsplit('/').next().unwrap_or_default();
    let mut names =
        std::iter::once(format!("{stem}.{ending}")).chain((2..).map(|it| format!("{stem}.{it}.{ending}")));
    let is_free = |name: &String| {
        let path = picture_path(sprite, name);
        !content.overlays(&path) || content.bytes(&path).is_ok_and(|it| *it == bytes)
    };
    let name = names.find(is_free).expect("there are more numbers than files");
    content.put(&picture_path(sprite, &name), bytes);
    name
}

/// Adds a sprite with its pictures, in place of any of that name.
///
/// # Errors
/// When it would not load again.
pub fn add_sprite(content: &mut Content, name: &str, loaded: &LoadedSprite) -> Result<(), FileProblem> {
    remove_sprite(content, name);
    let sheet = put_picture(content, name, "png", encode_png(&loaded.sheet));
    let team_mask =
        loaded.team_mask.as_ref().map(|mask| put_picture(content, name, "team.png", encode_png(mask)));
    put_sprite(content, name, &Sprite { sheet, team_mask, ..loaded.sprite.clone() })
}

/// Gives a sprite the frames and loops of `more`. Those take the place of any loops of their names.
///
/// # Errors
/// When the sprite does not load, or would be past the limits.
pub fn add_loops(content: &mut Content, name: &str, more: &LoadedSprite) -> Result<(), FileProblem> {
    let LoadedSprite { mut sprite, sheet, team_mask } = content.stored_sprite(name)?;
    let (top, first) = (sheet.height(), sprite.frames.len());
    let (width, height) = (sheet.width().max(more.sheet.width()), top + more.sheet.height());
    let too_high = || Problem::error("too_large", format!("a sheet's side is at most {} pixels", u16::MAX));
    let fits = check_pixels(width.into(), height.into())
        .and_then(|()| u16::try_from(height).map_err(|_| too_high()));
    fits.map_err(content.blame(&sprite_path(name)))?;
    let stacked = |upper: &RgbaImage, lower: Option<&RgbaImage>| {
        let mut both = RgbaImage::new(width, height);
        imageops::replace(&mut both, upper, 0, 0);
        lower.into_iter().for_each(|lower| imageops::replace(&mut both, lower, 0, top.into()));
        both
    };
    let lowered =
        |it: &Frame| Frame { rect: (it.rect.0, it.rect.1 + top as u16, it.rect.2, it.rect.3), ..it.clone() };
    sprite.frames.extend(more.sprite.frames.iter().map(lowered));
    for mut added in more.sprite.loops.iter().cloned() {
        added.views.iter_mut().flatten().for_each(|frame| *frame += first);
        match sprite.loops.iter_mut().find(|old| old.is_named(&added.name)) {
            Some(old) => *old = added,
            None => sprite.loops.push(added),
        }
    }
    let (sheet, team_mask) = (stacked(&sheet, Some(&more.sheet)), team_mask.map(|mask| stacked(&mask, None)));
    add_sprite(content, name, &LoadedSprite { sprite, sheet, team_mask })
}

/// Gives a sprite a team mask, or takes it away.
///
/// # Errors
/// When the sprite does not load, or a frame reaches outside the mask.
pub fn set_team_mask(content: &mut Content, name: &str, mask: Option<&RgbaImage>) -> Result<(), FileProblem> {
    let path = sprite_path(name);
    let mut sprite = content.parse(&path, Sprite::from_ron)?;
    mask.iter()
        .try_for_each(|it| sprite.check_picture("the mask", it.width(), it.height()))
        .map_err(content.blame(&path))?;
    let old = sprite.team_mask.take().map(|file| picture_path(name, &file));
    put_sprite(content, name, &sprite)?;
    super::removing::remove_unused_pictures(content, old);
    sprite.team_mask = mask.map(|mask| put_picture(content, name, "team.png", encode_png(mask)));
    put_sprite(content, name, &sprite)
}

/// From 0 to 6 round the colour wheel. `None` for what is too grey to have one.
fn hue(Rgba([red, green, blue, _]): Rgba<u8>) -> Option<f32> {
    let [red, green, blue] = [red, green, blue].map(f32::from);
    let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
    let (sector, lean) = match most {
        _ if most == red => (0.0, green - blue),
        _ if most == green => (2.0, blue - red),
        _ => (4.0, red - green),
    };
    (most - least > most * LEAST_SATURATION).then(|| (sector + lean / (most - least)).rem_euclid(6.0))
}

/// A sprite's team mask, with every shade of `colour` added. A grey takes in only itself.
pub fn mask_colour(loaded: &LoadedSprite, colour: Rgba<u8>) -> RgbaImage {
    let wanted = hue(colour);
    let is_alike = |pixel: Rgba<u8>| match (wanted, hue(pixel)) {
        (Some(wanted), Some(own)) => (3.0 - (own - wanted).abs()).abs() >= 3.0 - HUE_REACH,
        _ => pixel.0[..3] == colour.0[..3],
    };
    RgbaImage::from_fn(loaded.sheet.width(), loaded.sheet.height(), |x, y| {
        let pixel @ Rgba([red, green, blue, alpha]) = *loaded.sheet.get_pixel(x, y);
        let (old, shade) =
            (loaded.team_mask.as_ref().and_then(|it| it.get_pixel_checked(x, y)), red.max(green).max(blue));
        if alpha > 0 && is_alike(pixel) {
            Rgba([shade, shade, shade, alpha])
        } else {
            old.copied().unwrap_or(Rgba([0; 4]))
        }
    })
}

/// Copies the bytes of an audio file in beside a bank's others, and gives their path under `assets/`.
pub fn add_sound(content: &mut Content, bank: &str, file: &Path, bytes: Vec<u8>) -> String {
    let stem =
        plain_name(&file.file_stem().unwrap_or_default().to_string_lossy()).unwrap_or_else(|| "sound".into());
    let ending = file.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let ending = sound::EXTENSIONS.into_iter().find(|it| *it == ending).unwrap_or(sound::EXTENSIONS[0]);
    let mut item = Item::Audio(format!("sounds/{bank}/{stem}.{ending}"));
    if content.bytes(&item.file()).is_ok_and(|it| *it != bytes) {
        item = item.named(&item.free_name(content, &stem));
    }
    content.put(&item.file(), bytes);
    item.file()["assets/".len()..].to_owned()
}

/// Copies an item under another name. A kind is made wherever its original is, and gets a copy of that one's
/// sprite and sound unless it has its own already.
///
/// # Errors
/// When the name is taken, or the item does not load.
pub fn duplicate(content: &mut Content, item: &Item, name: &str) -> Result<Item, FileProblem> {
    let copy = item.named(name);
    if copy.exists(content) {
        return Err(item.refusal(content, format!("the name {name:?} is taken")));
    }
    match item {
        Item::Sprite(..) => {
            let (from, to) = (item.sprite_name().unwrap_or_default(), copy.sprite_name().unwrap_or_default());
            let mut sprite = content.parse(&item.file(), Sprite::from_ron)?;
            content.put(&copy.file(), content.bytes(&item.file())?);
            let masks = sprite.team_mask.iter_mut().map(|file| (file, "team."));
            for (file, mark) in masks.chain([(&mut sprite.sheet, "")]) {
                let bytes = content.bytes(&picture_path(&from, file))?.into_owned();
                *file = put_picture(
                    content,
                    &to,
                    &format!("{mark}{}", file.rsplit('.').next().unwrap_or_default()),
                    bytes,
                );
            }
            put_sprite(content, &to, &sprite)?;
        }
        Item::Event(bank, old) => {
            edit_bank(content, bank, |it| {
                it.events.extend(it.events.get(&**old).cloned().map(|it| (name.into(), it)))
            })?;
        }
        Item::Playlist(bank, old) => edit_bank(content, bank, |it| {
            it.playlists.extend(it.playlists.get(&**old).cloned().map(|it| (name.into(), it)));
        })?,
        Item::Audio(_) => content.put(&copy.file(), content.bytes(&item.file())?),
        Item::Entry(game, table, old) => {
            let mut book = RuleBook::open(content, *game)?;
            copy_entry(&mut book, table, &Name::new(old), name);
            book.store(content);
            for (from, to) in namesakes(item).iter().zip(namesakes(&copy)) {
                if from.exists(content) && !to.exists(content) {
                    duplicate(content, from, to.name())?;
                }
            }
            // Kinds share one set of names, whichever table they are in.
            content
                .schema(*game)
                .err()
                .filter(|it| it.problem.message.contains("defined twice"))
                .map_or(Ok(()), Err)?;
        }
        Item::Bank(_) | Item::Rules(_) | Item::Defaults | Item::Presets(_) | Item::Map(_) => {
            return Err(item.refusal(content, "this cannot be copied"));
        }
    }
    Ok(copy)
}

fn copy_entry(book: &mut RuleBook, table: &str, old: &Name, name: &str) {
    let Some((entries, index)) = book.find(table, old) else { return };
    let mut copy = entries[index].clone();
    copy.value.set("name", Some(Datum::quoted(name)));
    // A letter stands for its entry in a map, so no two may share one.
    for part in copy.value.parts.iter_mut().filter(|part| part.value.head.starts_with('\'')) {
        let is_free = |word: &Datum| entries.iter().all(|entry| entry.value.values().all(|it| it != word));
        let letters = name.chars().chain('a'..='z').chain('A'..='Z').chain('0'..='9');
        let mut words = letters
            .filter(|&it| it.is_ascii_alphanumeric() && Letter::new(it).is_some())
            .map(|it| Datum::word(format!("'{it}'")));
        part.value = words.find(is_free).unwrap_or_else(|| part.value.clone());
    }
    entries.push(copy);
    book.walk(|_, at, list| {
        let is_taker =
            matches!(at, Visit::Field(field) if field.takes_copies && field.shape.lists() == [table]);
        if is_taker && list.values().any(|it| it.read::<Name>().as_ref() == Some(old)) {
            list.parts.push(Datum::quoted(name).into());
        }
    });
}
