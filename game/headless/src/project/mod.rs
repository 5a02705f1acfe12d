//! A project's content as named items: listing them, finding their uses, and changing them so that
//! references hold. Every change is made to a [`Content`], in memory.

mod adding;
mod removing;
mod renaming;
#[cfg(test)]
mod tests;
mod uses;

use barchan_shared::{
    content::{Name, Problem, sound::SoundBank, sprite::Sprite},
    games::Game,
};

pub use self::{
    adding::{add_loops, add_sound, add_sprite, duplicate, mask_colour, set_team_mask},
    removing::remove,
    renaming::{Renaming, rename},
    uses::{Reference, banks_for, namesakes, references, term_of, uses},
};
use crate::{
    options,
    rules::{RuleBook, keeping_comments},
    sound,
    store::{Content, FileProblem, bank_path, has_ending, picture_path, rules_path, sprite_path},
};

/// The bank that every game has beside its own, and the folder of sprites likewise.
pub const COMMON_BANK: &str = "interface";
pub const EFFECTS: &str = "effects";
/// What the rules call the list of a game's sound events.
pub const EVENTS: &str = "events";
/// The shelf of the defaults and the presets.
const OPTIONS: &str = "options";
const LONGEST_NAME: usize = 48;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Item {
    /// Its folder under `assets/sprites/`, and its name there.
    Sprite(String, String),
    /// Its buses, or all of it if it does not load.
    Bank(String),
    /// Its bank and its name, as is a playlist.
    Event(String, String),
    Playlist(String, String),
    /// By its path under `assets/`.
    Audio(String),
    /// All but their tables, or all of them if they do not load.
    Rules(Game),
    /// Its game, its table and its name.
    Entry(Game, String, String),
    /// The options that the project gives its players until they choose their own.
    Defaults,
    Presets(Game),
    /// By its path in the content.
    Map(String),
}

/// How an item stands to the built-in content.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Origin {
    Own,
    Changed,
    BuiltIn,
}

impl Item {
    /// From a name such as `strategy/tank`.
    pub fn sprite(name: &str) -> Self {
        let (folder, name) = name.split_once('/').unwrap_or(("", name));
        Self::Sprite(folder.to_owned(), name.to_owned())
    }

    /// The name by which the content gives it, if it is a sprite.
    pub fn sprite_name(&self) -> Option<String> {
        let Self::Sprite(folder, name) = self else { return None };
        Some(if folder.is_empty() { name.clone() } else { format!("{folder}/{name}") })
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Sprite(_, name) | Self::Event(_, name) | Self::Playlist(_, name) => name,
            Self::Bank(name) | Self::Entry(.., name) => name,
            Self::Audio(path) | Self::Map(path) => path.rsplit('/').next().unwrap_or_default(),
            Self::Rules(game) | Self::Presets(game) => game.name(),
            Self::Defaults => OPTIONS,
        }
    }

    /// The game, the bank or the folder of sprites that it is listed under.
    pub fn shelf(&self) -> &str {
        match self {
            Self::Sprite(shelf, _) | Self::Bank(shelf) | Self::Event(shelf, _) | Self::Playlist(shelf, _) => {
                shelf
            }
            Self::Audio(path) | Self::Map(path) => path.rsplit('/').nth(1).unwrap_or_default(),
            Self::Rules(game) | Self::Entry(game, ..) => game.name(),
            Self::Defaults | Self::Presets(_) => OPTIONS,
        }
    }

    /// The path of the file that holds it.
    pub fn file(&self) -> String {
        match self {
            Self::Sprite(..) => sprite_path(&self.sprite_name().unwrap_or_default()),
            Self::Bank(bank) | Self::Event(bank, _) | Self::Playlist(bank, _) => bank_path(bank),
            Self::Audio(path) => format!("assets/{path}"),
            Self::Rules(game) | Self::Entry(game, ..) => rules_path(game.name()),
            Self::Defaults => options::PROJECT_FILE.to_owned(),
            Self::Presets(game) => options::presets_path(*game),
            Self::Map(path) => path.clone(),
        }
    }

    /// Whether it is a whole file whose name is not for the designer to choose.
    pub const fn is_fixed(&self) -> bool {
        matches!(self, Self::Bank(_) | Self::Rules(_) | Self::Defaults | Self::Presets(_))
    }

    /// The same sort of item, in the same place, under another name. A file keeps its ending.
    pub fn named(&self, name: &str) -> Self {
        let mut item = self.clone();
        match &mut item {
            Self::Sprite(_, own) | Self::Event(_, own) | Self::Playlist(_, own) | Self::Entry(.., own) => {
                name.clone_into(own);
            }
            Self::Audio(path) => {
                let (folder, ending) = (path.rsplit_once('/').unwrap_or_default().0, path.rsplit('.').next());
                *path = format!("{folder}/{name}.{}", ending.unwrap_or_default());
            }
            Self::Bank(_) | Self::Rules(_) | Self::Defaults | Self::Presets(_) | Self::Map(_) => {}
        }
        item
    }

    /// What it plays, by their paths under `assets/`.
    pub fn audio_files(&self, bank: &SoundBank) -> Vec<String> {
        match self {
            Self::Event(_, name) => bank
                .events
                .get(&**name)
                .into_iter()
                .flat_map(|it| &it.variants)
                .map(|it| it.file.clone())
                .collect(),
            Self::Playlist(_, name) => {
                bank.playlists.get(&**name).map(|it| it.tracks.clone()).unwrap_or_default()
            }
            Self::Audio(file) => vec![file.clone()],
            _ => Vec::new(),
        }
    }

    pub fn exists(&self, content: &Content) -> bool {
        match self {
            Self::Event(bank, name) => {
                content.sound_bank(bank).is_ok_and(|it| it.events.contains_key(&**name))
            }
            Self::Playlist(bank, name) => {
                content.sound_bank(bank).is_ok_and(|it| it.playlists.contains_key(&**name))
            }
            Self::Entry(game, table, name) => {
                RuleBook::open(content, *game).is_ok_and(|book| book.names(table).contains(&Name::new(name)))
            }
            Self::Defaults | Self::Presets(_) => true,
            _ => content.has(&self.file()),
        }
    }

    /// `name`, with a number after it if an item of this sort has it already.
    pub fn free_name(&self, content: &Content, name: &str) -> String {
        let mut names =
            std::iter::once(name.to_owned()).chain((2..).map(|number| format!("{name}_{number}")));
        names.find(|name| !self.named(name).exists(content)).expect("there are more numbers than items")
    }

    fn refusal(&self, content: &Content, cause: impl Into<String>) -> FileProblem {
        content.blame(&self.file())(Problem::error("refused", cause))
    }
}

/// What was typed, as a name that is fit for a file on any system. `None` if it has no word in it.
pub fn plain_name(typed: &str) -> Option<String> {
    let typed: String = typed.trim().to_lowercase().chars().take(LONGEST_NAME).collect();
    let words: Vec<&str> =
        typed.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    (!words.is_empty()).then(|| words.join("_"))
}

pub fn banks() -> impl Iterator<Item = &'static str> {
    Game::ALL.into_iter().map(Game::name).chain([COMMON_BANK])
}

/// Every item but the maps and the built-in audio files. A file that does not load is one item.
pub fn catalogue(content: &Content) -> Vec<(Item, Origin)> {
    fn origin<T: PartialEq>(own: T, usual: Option<T>) -> Origin {
        usual.map_or(Origin::Own, |usual| if usual == own { Origin::BuiltIn } else { Origin::Changed })
    }
    let built_in = Content::built_in();
    let whole = |item: Item| {
        let file = item.file();
        (item, origin(content.overlays(&file), built_in.has(&file).then_some(false)))
    };
    let mut items: Vec<_> = content.sprite_names().iter().map(|name| whole(Item::sprite(name))).collect();
    for item in [Item::Defaults].into_iter().chain(Game::ALL.map(Item::Presets)) {
        let origin = origin(content.overlays(&item.file()), Some(false));
        items.push((item, origin));
    }
    for name in banks() {
        let (Ok(bank), Ok(usual)) = (content.sound_bank(name), built_in.sound_bank(name)) else {
            items.push(whole(Item::Bank(name.to_owned())));
            continue;
        };
        items.push((Item::Bank(name.to_owned()), origin(&bank.buses, Some(&usual.buses))));
        let mut add = |item: Item, origin: Origin| {
            let is_cut =
                item.audio_files(&bank).iter().any(|file| bank.cuts.get(file) != usual.cuts.get(file));
            items.push((item, if is_cut { origin.min(Origin::Changed) } else { origin }));
        };
        for (key, it) in &bank.playlists {
            add(Item::Playlist(name.to_owned(), key.to_string()), origin(it, usual.playlists.get(key)));
        }
        for (key, it) in &bank.events {
            add(Item::Event(name.to_owned(), key.to_string()), origin(it, usual.events.get(key)));
        }
    }
    let audio = content
        .list("assets")
        .into_iter()
        .filter(|it| has_ending(it, &sound::EXTENSIONS) && content.overlays(it));
    items.extend(audio.filter_map(|path| Some(whole(Item::Audio(path.strip_prefix("assets/")?.to_owned())))));
    for game in Game::ALL {
        let (Ok(book), Ok(usual)) = (RuleBook::open(content, game), RuleBook::open(&built_in, game)) else {
            items.push(whole(Item::Rules(game)));
            continue;
        };
        items.push((Item::Rules(game), origin(&book.datum, Some(&usual.with_tables_of(&book)))));
        for table in book.tables() {
            let [own, usual] =
                [&book, &usual].map(|it| it.datum.at(&table.path).cloned().unwrap_or_default());
            for entry in own.values() {
                let item = Item::Entry(game, table.name().to_owned(), entry.name().to_string());
                items.push((item, origin(entry, usual.values().find(|it| it.name() == entry.name()))));
            }
        }
    }
    items
}

/// Changes a text file, keeping its comments.
///
/// # Errors
/// When `read` would refuse it.
pub fn put_text<T>(
    content: &mut Content,
    path: &str,
    text: String,
    read: fn(&str) -> Result<T, Problem>,
) -> Result<(), FileProblem> {
    let text = content.parse(path, |old| Ok(keeping_comments(old, text.clone()))).unwrap_or(text);
    read(&text).map_err(|problem| content.blame(path)(problem.in_text(None)))?;
    content.put(path, text);
    Ok(())
}

/// Changes a sprite. Any built-in pictures are copied with it, since a later release may redraw those.
///
/// # Errors
/// When it would not load again.
pub fn put_sprite(content: &mut Content, name: &str, sprite: &Sprite) -> Result<(), FileProblem> {
    put_text(content, &sprite_path(name), sprite.to_ron(), Sprite::from_ron)?;
    for path in sprite.pictures().map(|file| picture_path(name, file)) {
        if let Some(bytes) = (!content.overlays(&path)).then(|| content.bytes(&path).ok()).flatten() {
            content.put(&path, bytes);
        }
    }
    Ok(())
}

/// Changes a bank, if `change` does.
///
/// # Errors
/// When it does not load, or would not again.
pub fn edit_bank(
    content: &mut Content,
    name: &str,
    change: impl FnOnce(&mut SoundBank),
) -> Result<(), FileProblem> {
    let old = content.sound_bank(name)?;
    let mut bank = old.clone();
    change(&mut bank);
    if bank == old { Ok(()) } else { put_text(content, &bank_path(name), bank.to_ron(), SoundBank::from_ron) }
}
