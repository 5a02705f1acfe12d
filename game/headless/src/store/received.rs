//! Content that passes between players. It is stored under its hash, and the names within it are only
//! ever keys in memory, so a sender chooses no file's name.

use std::{collections::BTreeMap, path::Path};

use barchan_shared::{
    content::{Problem, limits, sound::SoundBank, sprite::Sprite, text::FileKind},
    games::Game,
    net::{Goods, Ware, wire},
};
use serde_bytes::ByteBuf;

use super::{
    Content, FileProblem, Home,
    budget::Budget,
    bundle::is_content,
    content::rules_path,
    files::{self, has_ending, read_bytes, write_atomically},
};
use crate::sound;

const BUDGET: Budget = Budget { files: 200, bytes: 256 << 20 };
/// Of all of a project's pictures together, since a small file can unpack to a large one.
const MOST_PIXELS: u64 = 2 * limits::IMAGE_PIXELS;

/// By their paths in a project.
type Files = BTreeMap<String, ByteBuf>;

/// Whether a match of `game` may show or play this file.
pub(super) fn is_art(path: &str, game: Game) -> bool {
    let Some((stem, _)) = path.strip_prefix("assets/").and_then(|it| it.rsplit_once('.')) else {
        return false;
    };
    let is_barred = |part: &str| {
        ["source", "rules", ""].contains(&part)
            || part.starts_with('.')
            || Game::ALL.into_iter().any(|other| other != game && other.name() == part)
    };
    is_content(path) && !stem.split('/').any(is_barred)
}

/// The pictures and sounds for `game` in which the content differs from the built-in; `None` if none do.
///
/// # Errors
/// When one cannot be read, or they are too large to send.
pub fn pack_art(content: &Content, game: Game) -> Result<Option<Goods>, FileProblem> {
    let (mut files, mut size) = (Files::new(), Ware { bytes: 0, ..Goods::new([]).ware() });
    for path in content.list("assets").into_iter().filter(|path| is_art(path, game) && content.overlays(path))
    {
        let bytes = content.bytes(&path)?;
        if Content::built_in().bytes(&path).ok().as_ref() != Some(&bytes) {
            size.bytes += bytes.len() as u64;
            size.check().map_err(FileProblem::of(content.project().unwrap_or(Path::new("assets"))))?;
            files.insert(path, bytes.into_owned().into());
        }
    }
    Ok((!files.is_empty()).then(|| Goods::new(wire::encode(&files))))
}

/// The built-in content, overlaid by what a host has sent.
///
/// # Errors
/// When the art holds a file that is faulty, or is no art.
pub fn content(game: Game, rules: &Goods, art: Option<&Goods>) -> Result<Content, Problem> {
    let mut files: Files = art.map_or(Ok(Files::new()), |art| wire::decode(art.bytes()))?;
    let mut pixels = 0;
    for (path, bytes) in &files {
        let in_file =
            |problem: Problem| Problem::error(problem.code, problem.located_in(path.escape_debug()));
        pixels += check_art(game, path, bytes).map_err(in_file)?;
    }
    if pixels > MOST_PIXELS {
        return Err(Problem::error(
            "too_large",
            format!("its pictures have more than {MOST_PIXELS} pixels in all"),
        ));
    }
    if Content::built_in().rules_text(game).ok().as_deref() != Some(rules.text()?) {
        files.insert(rules_path(game.name()), rules.bytes().to_vec().into());
    }
    let changes = files.into_iter().map(|(path, bytes)| (path, Some(bytes.into_vec().into())));
    Ok(Content::built_in().with_changes(changes.collect()))
}

/// Gives the number of its pixels.
fn check_art(game: Game, path: &str, bytes: &[u8]) -> Result<u64, Problem> {
    let foreign = || Problem::error("wrong_kind", "this is no sprite, sound or picture");
    match path.rsplit('.').next().filter(|_| is_art(path, game)).ok_or_else(foreign)? {
        "ron" => {
            let text = files::decode(bytes)?;
            match FileKind::of(&text) {
                Some(FileKind::Sprite) => Sprite::from_ron(&text).map(|_| 0),
                Some(FileKind::SoundBank) => SoundBank::from_ron(&text).map(|_| 0),
                _ => Err(foreign()),
            }
        }
        _ if has_ending(path, &sound::EXTENSIONS) => sound::Reader::open(bytes.to_vec()).map(|_| 0),
        _ => files::count_pixels(bytes),
    }
}

/// What was received before, if it is still there and whole.
pub fn find(home: &Home, ware: Ware) -> Option<Goods> {
    let bytes = read_bytes(&home.received().join(ware.digest.to_string())).ok()?;
    Some(Goods::new(bytes)).filter(|goods| goods.ware() == ware)
}

/// It only spares the next download, so a failure is passed over.
pub fn keep(home: &Home, goods: &Goods) {
    drop(write_atomically(&home.received().join(goods.ware().digest.to_string()), goods.bytes()));
    BUDGET.trim(&home.received(), |_| true);
}
