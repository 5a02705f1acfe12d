//! Which item refers to which.

use std::{collections::BTreeMap, sync::LazyLock};

use barchan_shared::{
    content::{
        Name,
        map::{Map, Term},
        schema::Allowed,
        sprite::Sprite,
    },
    games::Game,
};
use rayon::prelude::*;

use super::{COMMON_BANK, EFFECTS, EVENTS, Item, banks};
use crate::{
    rules::{RuleBook, Visit},
    store::{Content, sprite_path},
};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Reference {
    pub from: Item,
    pub to: Item,
    /// Whether `from` is faulty without it.
    pub is_needed: bool,
}

/// What the entries of each table are to a map. The built-in rules show that, whatever state a project's are in.
static TERMS: LazyLock<BTreeMap<(Game, String), Term>> = LazyLock::new(|| {
    let (usual, mut terms) = (Content::built_in(), BTreeMap::new());
    for game in Game::ALL {
        let (Ok(schema), Ok(book)) = (usual.schema(game), RuleBook::open(&usual, game)) else { continue };
        let is_choice = |name: &Name| {
            schema
                .seat_settings
                .iter()
                .any(|it| matches!(&it.allowed, Allowed::Choice(all) if all.contains(name)))
        };
        for table in book.tables() {
            let term = match book.names(table.name()) {
                names if names.iter().all(|name| schema.kind(name).is_some()) => Term::Kind,
                names if names.iter().all(|name| schema.terrain(name).is_some()) => Term::Terrain,
                names if names.iter().all(is_choice) => Term::Choice,
                _ => continue,
            };
            terms.insert((game, table.name().to_owned()), term);
        }
    }
    terms
});

pub fn term_of(game: Game, table: &str) -> Option<Term> {
    TERMS.get(&(game, table.to_owned())).copied()
}

/// The sprite and the sound that a game finds by an entry's name, whether they exist or not.
pub fn namesakes(entry: &Item) -> Vec<Item> {
    let Item::Entry(game, table, name) = entry else { return Vec::new() };
    let sprite = Item::Sprite(game.name().to_owned(), name.clone());
    match term_of(*game, table) {
        Some(Term::Kind) => vec![sprite, Item::Event(game.name().to_owned(), format!("select_{name}"))],
        Some(Term::Terrain) => vec![sprite],
        _ => Vec::new(),
    }
}

/// The banks whose events a sprite in this folder can cue.
pub fn banks_for(folder: &str) -> impl Iterator<Item = &'static str> {
    banks().filter(move |&bank| bank == folder || bank == COMMON_BANK || folder == EFFECTS)
}

/// Every reference in the rules, the sprites and the banks, also to items that do not exist.
pub fn references(content: &Content) -> Vec<Reference> {
    let loaded: Vec<_> = banks().filter_map(|name| Some((name, content.sound_bank(name).ok()?))).collect();
    let event = |shelf: &str, name: &Name| {
        let has_it =
            |bank: &&str| loaded.iter().any(|(other, it)| other == bank && it.events.contains_key(name));
        let bank = banks_for(shelf).find(has_it).or(banks_for(shelf).next());
        Item::Event(bank.unwrap_or_default().to_owned(), name.to_string())
    };
    let mut found = Vec::new();
    let mut add = |from: &Item, to, is_needed| found.push(Reference { from: from.clone(), to, is_needed });
    for (name, bank) in &loaded {
        for (key, it) in &bank.events {
            let from = Item::Event((*name).to_owned(), key.to_string());
            it.variants.iter().for_each(|variant| add(&from, Item::Audio(variant.file.clone()), true));
        }
        for (key, it) in &bank.playlists {
            let from = Item::Playlist((*name).to_owned(), key.to_string());
            it.tracks.iter().for_each(|track| add(&from, Item::Audio(track.clone()), true));
        }
    }
    // Built-in sprites have no cues.
    for name in content.sprite_names().into_iter().filter(|name| content.overlays(&sprite_path(name))) {
        let (from, sprite) = (Item::sprite(&name), content.parse(&sprite_path(&name), Sprite::from_ron));
        let cues = sprite.into_iter().flat_map(|it| it.loops).flat_map(|it| it.cues.into_values());
        cues.for_each(|cue| add(&from, event(from.shelf(), &cue), true));
    }
    for mut book in Game::ALL.into_iter().filter_map(|game| RuleBook::open(content, game).ok()) {
        let game = book.game;
        let entry = |table: &str, name: &Name| Item::Entry(game, table.to_owned(), name.to_string());
        for table in book.tables() {
            let term = term_of(game, table.name());
            for name in book.names(table.name()) {
                for (rank, to) in namesakes(&entry(table.name(), &name)).into_iter().enumerate() {
                    add(&entry(table.name(), &name), to, rank == 0 && term == Some(Term::Kind));
                }
            }
        }
        book.walk(|holder, at, datum| {
            let (Visit::Name(lists), Some(name)) = (at, datum.read::<Name>()) else { return };
            let from = holder.map_or(Item::Rules(game), |(table, name)| entry(table, name));
            for (rank, list) in lists.iter().enumerate() {
                let to = match list.as_str() {
                    EFFECTS => Item::Sprite(EFFECTS.to_owned(), name.to_string()),
                    EVENTS => event(game.name(), &name),
                    table => entry(table, &name),
                };
                add(&from, to, rank == 0);
            }
        });
    }
    found.sort();
    found.dedup();
    found
}

/// What an item is to a map, and the maps that could have it.
pub(super) fn maps_for(content: &Content, item: &Item) -> Option<(Term, Vec<(String, Map)>)> {
    let term = match item {
        Item::Entry(game, table, _) => term_of(*game, table)?,
        Item::Playlist(..) => Term::Playlist,
        _ => return None,
    };
    let games = Game::ALL.into_iter().filter(|game| [game.name(), COMMON_BANK].contains(&item.shelf()));
    let paths: Vec<String> = games.flat_map(|game| content.maps(game)).collect();
    Some((
        term,
        paths.into_par_iter().filter_map(|path| content.map(&path).ok().map(|map| (path, map))).collect(),
    ))
}

/// All that refers to an item, maps too.
pub fn uses(content: &Content, item: &Item) -> Vec<Item> {
    let mut users: Vec<Item> =
        references(content).into_iter().filter(|it| it.to == *item).map(|it| it.from).collect();
    users.dedup();
    if let Some((term, maps)) = maps_for(content, item) {
        let name = Name::new(item.name());
        let has_it = |map: &mut Map| match term {
            Term::Terrain => map.terrain_counts().get(&name).is_some_and(|&cells| cells > 0),
            _ => map.rename_term(term, &name, &Name::new("")),
        };
        users.extend(
            maps.into_iter().filter_map(|(path, mut map)| has_it(&mut map).then_some(Item::Map(path))),
        );
    }
    users
}
