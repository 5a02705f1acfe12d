//! Gives an item another name, and all that refers to it that name too.

use barchan_shared::{
    content::{
        Name,
        map::{Map, Term},
        sprite::Sprite,
    },
    games::Game,
};

use super::{
    COMMON_BANK, EFFECTS, EVENTS, Item, banks, duplicate, edit_bank, namesakes, put_sprite, references,
    removing::take_out, uses::maps_for,
};
use crate::{
    ground::Patch,
    rules::{Datum, RuleBook, Visit},
    store::{Content, FileProblem},
};

/// What a change of name means to a map.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Renaming {
    shelf: String,
    term: Term,
    names: [Name; 2],
}

impl Renaming {
    /// Says whether the map had the name.
    pub fn apply(&self, map: &mut Map) -> bool {
        [map.game.as_str(), COMMON_BANK].contains(&self.shelf.as_str())
            && map.rename_term(self.term, &self.names[0], &self.names[1])
    }

    pub fn reversed(&self) -> Self {
        Self { names: [self.names[1].clone(), self.names[0].clone()], ..self.clone() }
    }
}

/// Gives the item as it now is, and what maps outside the content need. The sprite or the sound that goes
/// by an entry's name is renamed with that.
///
/// # Errors
/// When the name is taken, or the old one is one that the game itself asks for.
pub fn rename(
    content: &mut Content,
    item: &Item,
    name: &str,
) -> Result<(Item, Option<Renaming>), FileProblem> {
    let (new, users) = (item.named(name), references(content));
    let users: Vec<_> = users.into_iter().filter(|it| it.to == *item).collect();
    if new == *item {
        return Ok((new, None));
    } else if new.exists(content) {
        return Err(item.refusal(content, format!("the name {name:?} is taken")));
    }
    match (item, users.iter().find(|it| namesakes(&it.from).contains(item) || !it.is_needed)) {
        (Item::Sprite(..), Some(owner)) => {
            return rename(content, &owner.from, name).map(|(_, it)| (new, it));
        }
        (_, Some(owner)) => {
            let owner = owner.from.name();
            return Err(item
                .refusal(content, format!("it is found by a name that {owner} gives it; change that one")));
        }
        (Item::Entry(game, table, old), _) => rename_entry(content, item, *game, table, old, name)?,
        _ if item.exists(&Content::built_in()) => {
            return Err(item.refusal(content, "the game asks for this by its name; duplicate it instead"));
        }
        _ => relocate(content, item, name)?,
    }
    let names = [item.name(), name].map(Name::new);
    let Some((term, maps)) = maps_for(content, item) else { return Ok((new, None)) };
    let renaming = Renaming { shelf: item.shelf().to_owned(), term, names };
    for (path, mut map) in maps {
        if renaming.apply(&mut map) {
            content.put(&path, map.to_ron());
        }
    }
    Ok((new, Some(renaming)))
}

fn rename_entry(
    content: &mut Content,
    item: &Item,
    game: Game,
    table: &str,
    old: &str,
    new: &str,
) -> Result<(), FileProblem> {
    let is_painted = Patch::named(old) != Patch::default()
        || content.schema(game).is_ok_and(|it| *it.terrains[0].terrain.name == *old);
    if super::term_of(game, table) == Some(Term::Terrain) && is_painted {
        return Err(item.refusal(content, "the ground is painted by this name; duplicate it instead"));
    }
    let mut book = RuleBook::open(content, game)?;
    if let Some((entries, index)) = book.find(table, &Name::new(old)) {
        entries[index].value.set("name", Some(Datum::quoted(new)));
    }
    rename_in_rules(&mut book, table, old, new);
    book.store(content);
    content
        .schema(game)
        .err()
        .filter(|it| it.problem.message.contains("defined twice"))
        .map_or(Ok(()), Err)?;
    for (from, to) in namesakes(item).iter().zip(namesakes(&item.named(new))) {
        if from.exists(content) {
            relocate(content, from, to.name())?;
        }
    }
    // The emblem of a choice, such as a house.
    let emblem = |name: &str| format!("assets/pictures/{}_{name}.png", table.trim_end_matches('s'));
    if let Ok(bytes) = content.bytes(&emblem(old)) {
        content.put(&emblem(new), bytes);
    }
    Ok(())
}

/// Gives the other lists that those references are to as well.
fn rename_in_rules(book: &mut RuleBook, list: &str, old: &str, new: &str) -> Vec<String> {
    let mut others = Vec::new();
    book.walk(|_, at, datum| {
        if let Visit::Name([first, rest @ ..]) = at
            && first == list
            && datum.read::<Name>() == Some(Name::new(old))
        {
            *datum = Datum::quoted(new);
            others.extend_from_slice(rest);
        }
    });
    others
}

/// Moves a sprite or a sound to another name, with the references to it. A built-in one also stays.
fn relocate(content: &mut Content, item: &Item, name: &str) -> Result<(), FileProblem> {
    let users: Vec<Item> =
        references(content).into_iter().filter(|it| it.to == *item).map(|it| it.from).collect();
    let new = duplicate(content, item, name)?;
    take_out(content, item, &Content::built_in())?;
    if let (Item::Audio(old), Item::Audio(new)) = (item, &new) {
        return banks().try_for_each(|bank| {
            edit_bank(content, bank, |bank| {
                let variants =
                    bank.events.values_mut().flat_map(|it| &mut it.variants).map(|it| &mut it.file);
                let files = variants.chain(bank.playlists.values_mut().flat_map(|it| &mut it.tracks));
                files.filter(|file| *file == old).for_each(|file| file.clone_from(new));
                let cut = bank.cuts.remove(old);
                bank.cuts.extend(cut.map(|cut| (new.clone(), cut)));
            })
        });
    }
    for user in &users {
        match (user, item) {
            (Item::Sprite(..), _) => {
                let mut sprite = content.parse(&user.file(), Sprite::from_ron)?;
                let cues = sprite.loops.iter_mut().flat_map(|it| it.cues.values_mut());
                cues.filter(|cue| cue.as_str() == item.name()).for_each(|cue| *cue = Name::new(name));
                put_sprite(content, &user.sprite_name().unwrap_or_default(), &sprite)?;
            }
            (Item::Entry(game, ..) | Item::Rules(game), _)
                if item.shelf() == EFFECTS || matches!(item, Item::Event(..)) =>
            {
                let (mut book, list) =
                    (RuleBook::open(content, *game)?, if item.shelf() == EFFECTS { EFFECTS } else { EVENTS });
                let has_sound = !rename_in_rules(&mut book, list, item.name(), name).is_empty();
                book.store(content);
                let sound = Item::Event(game.name().to_owned(), item.name().to_owned());
                if has_sound && sound.exists(content) {
                    relocate(content, &sound, name)?;
                }
            }
            _ => {}
        }
    }
    Ok(())
}
