//! Taking the project's own items out, and putting changed ones back as they are built in.

use barchan_shared::content::{Name, sprite::Sprite};

use super::{Item, edit_bank, references, uses};
use crate::{
    rules::{RuleBook, Visit},
    store::{Content, FileProblem, picture_path, sprite_path},
};

fn pictures_of(content: &Content, sprite: &str) -> Vec<String> {
    let loaded = content.parse(&sprite_path(sprite), Sprite::from_ron);
    loaded.iter().flat_map(Sprite::pictures).map(|file| picture_path(sprite, file)).collect()
}

/// Removes those of the project's pictures that none of its own sprites shows.
pub(super) fn remove_unused_pictures(content: &mut Content, paths: impl IntoIterator<Item = String>) {
    let own = content.sprite_names().into_iter().filter(|name| content.overlays(&sprite_path(name)));
    let shown: Vec<String> = own.flat_map(|name| pictures_of(content, &name)).collect();
    for path in paths {
        if !shown.contains(&path) && content.overlays(&path) {
            content.remove(&path);
        }
    }
}

pub(super) fn remove_sprite(content: &mut Content, name: &str) {
    if content.overlays(&sprite_path(name)) {
        let pictures = pictures_of(content, name);
        content.remove(&sprite_path(name));
        remove_unused_pictures(content, pictures);
    }
}

/// Takes out what the project has of an item. If it is built in, it is then as it is there.
///
/// # Errors
/// When it would be gone while something needs it, or its file does not load.
pub fn remove(content: &mut Content, item: &Item) -> Result<(), FileProblem> {
    let usual = Content::built_in();
    if let (Item::Event(name, _) | Item::Playlist(name, _), Ok(original)) =
        (item, usual.sound_bank(item.shelf()))
    {
        let files = item.audio_files(&original);
        edit_bank(content, name, |bank| bank.cuts.retain(|file, _| !files.contains(file)))?;
    }
    take_out(content, item, &usual)?;
    if item.exists(&usual) {
        return Ok(());
    }
    // A kind with no sprite is listed as a problem, and its designer may be about to import another.
    let needs = references(content).into_iter().filter(|it| it.to == *item && it.is_needed);
    let needs = needs.map(|it| it.from).filter(|from| !super::namesakes(from).contains(item));
    let maps = uses(content, item).into_iter().filter(|user| matches!(user, Item::Map(_)));
    let users: Vec<String> = needs.chain(maps).map(|user| user.name().to_owned()).collect();
    if users.is_empty() {
        Ok(())
    } else {
        Err(item.refusal(content, format!("it is used by {}", users.join(", "))))
    }
}

pub(super) fn take_out(content: &mut Content, item: &Item, usual: &Content) -> Result<(), FileProblem> {
    match item {
        Item::Sprite(..) => remove_sprite(content, &item.sprite_name().unwrap_or_default()),
        Item::Event(bank, name) => {
            let original = usual.sound_bank(bank)?.events.remove_entry(&**name);
            edit_bank(content, bank, |bank| {
                bank.events.remove(&**name);
                bank.events.extend(original);
            })?;
        }
        Item::Playlist(bank, name) => {
            let original = usual.sound_bank(bank)?.playlists.remove_entry(&**name);
            edit_bank(content, bank, |bank| {
                bank.playlists.remove(&**name);
                bank.playlists.extend(original);
            })?;
        }
        Item::Entry(game, table, name) => {
            let (mut book, name) = (RuleBook::open(content, *game)?, Name::new(name));
            let original =
                RuleBook::open(usual, *game)?.find(table, &name).map(|(all, index)| all[index].clone());
            if let Some((entries, index)) = book.find(table, &name) {
                entries.splice(index..=index, original.clone());
            }
            book.walk(|_, at, list| {
                if original.is_none() && matches!(at, Visit::Field(it) if it.takes_copies && it.shape.lists() == [table.as_str()]) {
                    list.parts.retain(|part| part.value.read::<Name>().as_ref() != Some(&name));
                }
            });
            book.store(content);
        }
        Item::Bank(name) if content.sound_bank(name).is_ok() => {
            let buses = usual.sound_bank(name)?.buses;
            edit_bank(content, name, |bank| bank.buses = buses)?;
        }
        Item::Rules(game) if let Ok(mut book) = RuleBook::open(content, *game) => {
            book.datum = RuleBook::open(usual, *game)?.with_tables_of(&book);
            book.store(content);
        }
        Item::Audio(_)
        | Item::Bank(_)
        | Item::Rules(_)
        | Item::Defaults
        | Item::Presets(_)
        | Item::Map(_) => content.remove(&item.file()),
    }
    // A copy that no longer differs would hold the project back from a later release's changes.
    if content.overlays(&item.file()) && content.bytes(&item.file()).ok() == usual.bytes(&item.file()).ok() {
        content.remove(&item.file());
    }
    Ok(())
}
