//! Finds the problems in a project's sprites, sounds, rules and options.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::{Mutex, PoisonError},
};

use barchan_shared::{
    content::{Problem, did_you_mean, sprite::Sprite},
    games::Game,
};
use rayon::prelude::*;

use crate::{
    ground::GroundPainter,
    options::{Choices, Presets},
    project::{self, Item, Reference},
    sound::Waveform,
    store::{Content, FileProblem, picture_path},
};

/// The longest side of a frame that every graphics card has room for.
const LARGEST_FRAME: u16 = 2040;
const MOST_REMEMBERED: usize = 50_000;

/// What came of decoding files, by their fingerprint, so that a check after an edit decodes only what changed.
static DECODED: Mutex<BTreeMap<u64, Option<FileProblem>>> = Mutex::new(BTreeMap::new());

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    /// `None` for a file that no editor shows.
    pub item: Option<Item>,
    pub fault: FileProblem,
}

fn decoded(
    content: &Content,
    paths: &[String],
    decode: impl FnOnce() -> Result<(), FileProblem>,
) -> Option<FileProblem> {
    let (key, known) =
        (content.fingerprint(paths), || DECODED.lock().unwrap_or_else(PoisonError::into_inner));
    if let Some(fault) = known().get(&key) {
        return fault.clone();
    }
    let (fault, mut known) = (decode().err(), known());
    if known.len() >= MOST_REMEMBERED {
        known.clear();
    }
    known.entry(key).or_insert(fault).clone()
}

fn sprite_faults(content: &Content, item: &Item) -> Vec<FileProblem> {
    let (name, path) = (item.sprite_name().unwrap_or_default(), item.file());
    let sprite = match content.parse(&path, Sprite::from_ron) {
        Ok(sprite) => sprite,
        Err(fault) => return vec![fault],
    };
    let paths: Vec<String> =
        sprite.pictures().map(|file| picture_path(&name, file)).chain([path.clone()]).collect();
    let is_own = paths.iter().any(|path| content.overlays(path));
    let unreadable = is_own.then(|| decoded(content, &paths, || content.stored_sprite(&name).map(drop)));
    let large = sprite.frames.iter().position(|it| it.rect.2.max(it.rect.3) > LARGEST_FRAME).map(|frame| {
        Problem::warning(
            "large_frame",
            format!("frame {frame} has a side of over {LARGEST_FRAME} pixels, and may not show"),
        )
    });
    let is_hidden = |&(index, it): &(usize, &_)| {
        !sprite.find_loop(&sprite.loops[index].name).is_some_and(|first| std::ptr::eq(first, it))
    };
    let twice = sprite.loops.iter().enumerate().find(is_hidden).map(|(_, it)| {
        Problem::warning(
            "duplicate_loop",
            format!("two loops are called {:?}; only the first is used", it.name),
        )
    });
    unreadable.flatten().into_iter().chain(large.into_iter().chain(twice).map(content.blame(&path))).collect()
}

/// Why an audio file, by its path under `assets/`, cannot be played.
pub(super) fn audio_fault(content: &Content, file: &str) -> Option<FileProblem> {
    let path = format!("assets/{file}");
    let decode = || Waveform::of(content.bytes(&path)?).map(drop).map_err(content.blame(&path));
    content.overlays(&path).then(|| decoded(content, std::slice::from_ref(&path), decode)).flatten()
}

fn reference_fault(
    content: &Content,
    known: &BTreeSet<Item>,
    Reference { from, to, .. }: &Reference,
) -> Option<FileProblem> {
    let (sort, name) = (to.named(""), from.name());
    let hint = || did_you_mean(to.name(), known.iter().filter(|it| it.named("") == sort).map(Item::name));
    let problem = match to {
        Item::Audio(file) if content.has(&to.file()) => return audio_fault(content, file),
        Item::Audio(_) => Problem::error("missing_file", format!("{name}: there is no {}", to.file())),
        _ if known.contains(to) => return None,
        Item::Sprite(..) => {
            Problem::warning("missing_sprite", format!("{name}: there is no {}{}", to.file(), hint()))
        }
        Item::Event(bank, event) if content.sound_bank(bank).is_ok() => Problem::warning(
            "dangling_reference",
            format!("{name}: there is no sound event {event:?}{}", hint()),
        ),
        _ => return None,
    };
    Some(content.blame(&from.file())(problem))
}

/// Every problem in what the content has besides maps. Built-in pictures and sounds are not decoded.
pub fn content_problems(content: &Content) -> Vec<Finding> {
    let known: BTreeSet<Item> = project::catalogue(content).into_iter().map(|(item, _)| item).collect();
    let of_item = |item: &Item| {
        let faults = match item {
            Item::Sprite(..) => sprite_faults(content, item),
            Item::Bank(name) => content.sound_bank(name).err().into_iter().collect(),
            Item::Rules(game) => content.schema(*game).err().into_iter().collect(),
            Item::Defaults => Choices::of_project(content).err().into_iter().collect(),
            Item::Presets(game) => match (Presets::of(content, *game), content.schema(*game)) {
                (Ok(presets), Ok(schema)) => {
                    presets.faults(&schema).map(content.blame(&item.file())).collect()
                }
                (presets, _) => presets.err().into_iter().collect(),
            },
            _ => Vec::new(),
        };
        faults
            .into_iter()
            .map(|fault| Finding { item: Some(culprit(&known, item, &fault)), fault })
            .collect::<Vec<_>>()
    };
    let mut found: Vec<Finding> = known.par_iter().flat_map_iter(of_item).collect();
    found.par_extend(project::references(content).into_par_iter().filter(|it| it.is_needed).filter_map(
        |it| reference_fault(content, &known, &it).map(|fault| Finding { item: Some(it.from), fault }),
    ));
    let textures: Vec<String> =
        content.list("assets/terrain").into_iter().filter(|it| content.overlays(it)).collect();
    let ground = (!textures.is_empty())
        .then(|| decoded(content, &textures, || GroundPainter::load(content).map(drop)));
    found.extend(ground.flatten().map(|fault| Finding { item: None, fault }));
    for path in content.list("assets/pictures").into_iter().filter(|it| content.overlays(it)) {
        let fault = decoded(content, std::slice::from_ref(&path), || content.picture(&path).map(drop));
        found.extend(fault.map(|fault| Finding { item: None, fault }));
    }
    found
}

/// The entry that a fault of the rules opens by naming, or else the item that it was found in.
fn culprit(known: &BTreeSet<Item>, item: &Item, fault: &FileProblem) -> Item {
    let name = fault.problem.message.split(':').next();
    let is_named = |game: &Game, it: &&Item| {
        matches!(it, Item::Entry(own, ..) if own == game) && Some(it.name()) == name
    };
    let entry = if let Item::Rules(game) = item { known.iter().find(|it| is_named(game, it)) } else { None };
    entry.unwrap_or(item).clone()
}
