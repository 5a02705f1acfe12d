//! Reads the rules: resolves their references.

use std::{borrow::Cow, collections::BTreeSet};

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::Deserialize;

use super::{
    AbilityEffect, AbilityRules, BuildingKind, House, Job, Opening, PowerEffect, Rules, Style, UnitKind,
    Weapon,
};
use crate::content::{Name, Problem, did_you_mean, text};

const MOST_ENTRIES: usize = 1000;
const MOST_TERRAINS: usize = 64;

/// A reference by name, with the entry that it leads to.
#[derive(Debug, Deserialize)]
#[serde(transparent, bound = "Id: Default")]
pub struct Link<Id> {
    pub name: Name,
    #[serde(skip)]
    pub id: Id,
}

/// The id of an entry of one of the rules' lists.
pub trait Listed {
    /// The name of the field that holds the list.
    const LIST: &'static str;
}

impl<Id: Listed> JsonSchema for Link<Id> {
    fn schema_name() -> Cow<'static, str> {
        Id::LIST.into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({"type": "string", "names": [Id::LIST]})
    }
}

/// The checks of one entry, whose name opens each message.
pub(super) struct Entry<'a>(pub &'a str);

impl Entry<'_> {
    pub(super) fn refuse(&self, cause: impl std::fmt::Display) -> Problem {
        Problem::error("bad_rules", format!("{}: {cause}", self.0))
    }

    fn resolve<'a, Id: 'a>(
        &self,
        links: impl IntoIterator<Item = &'a mut Link<Id>>,
        names: &[Name],
        id: fn(u16) -> Id,
    ) -> Result<(), Problem> {
        links.into_iter().try_for_each(|link| {
            let hint = || did_you_mean(&link.name, names.iter().map(Name::as_str));
            let missing =
                || self.refuse(format!("nothing of the right sort is called {:?}{}", link.name, hint()));
            link.id = id(names.iter().position(|name| *name == link.name).ok_or_else(missing)? as u16);
            Ok(())
        })
    }
}

fn check_names<'a>(list: &str, names: impl Iterator<Item = &'a Name>, most: usize) -> Result<(), Problem> {
    let mut seen = BTreeSet::new();
    for name in names {
        if !seen.insert(name) {
            return Err(Entry(name).refuse(format!("{name:?} is defined twice among the {list}")));
        }
    }
    Entry(list).number("the number of entries", seen.len() as i64, 1..=most as i32)
}

impl Rules {
    /// # Errors
    /// The first fault in the text, reference that leads nowhere, or number out of range.
    pub fn from_ron(text: &str) -> Result<Self, Problem> {
        let mut rules: Self = text::parse(text)?;
        let checked =
            rules.link().and_then(|()| rules.check_ranges()).and_then(|()| rules.check_technology());
        checked.map(|()| rules).map_err(|problem| text::point_at_entry(problem, text))
    }

    fn link(&mut self) -> Result<(), Problem> {
        let weapons: Vec<Name> = self.weapons.iter().map(|weapon| weapon.name.clone()).collect();
        let units: Vec<Name> = self.units.iter().map(|unit| unit.name.clone()).collect();
        let buildings: Vec<Name> = self.buildings.iter().map(|building| building.name.clone()).collect();
        check_names("terrains", self.terrains.iter().map(|terrain| &terrain.name), MOST_TERRAINS)?;
        let houses: Vec<Name> = self.houses.iter().map(|house| house.name.clone()).collect();
        check_names("houses", houses.iter(), MOST_ENTRIES)?;
        check_names("weapons", weapons.iter(), MOST_ENTRIES)?;
        check_names(
            "units and buildings",
            units.iter().chain(&buildings).chain([&self.worm.name]),
            MOST_ENTRIES,
        )?;

        for house in &mut self.houses {
            match &mut house.power.effect {
                PowerEffect::Strike(weapon) => Entry(&house.name).resolve([weapon], &weapons, Weapon)?,
                PowerEffect::Summon(kinds) => Entry(&house.name).resolve(kinds, &units, UnitKind)?,
            }
        }
        for unit in &mut self.units {
            let entry = Entry(&unit.name);
            entry.resolve(&mut unit.weapon, &weapons, Weapon)?;
            entry.resolve(&mut unit.needs, &buildings, BuildingKind)?;
            entry.resolve(&mut unit.houses, &houses, House)?;
            match &mut unit.job {
                Some(Job::Deploy { into }) => entry.resolve([into], &buildings, BuildingKind)?,
                Some(Job::Sabotage { weapon }) => entry.resolve([weapon], &weapons, Weapon)?,
                _ => {}
            }
            if let Some(AbilityRules { effect: AbilityEffect::SelfDestruct(weapon), .. }) = &mut unit.ability
            {
                entry.resolve([weapon], &weapons, Weapon)?;
            }
        }
        for building in &mut self.buildings {
            let entry = Entry(&building.name);
            entry.resolve(&mut building.weapon, &weapons, Weapon)?;
            entry.resolve(&mut building.needs, &buildings, BuildingKind)?;
            entry.resolve(building.trains.iter_mut().chain(&mut building.comes_with), &units, UnitKind)?;
        }

        let bot = &mut self.bot;
        let styles: Vec<Name> = bot.styles.iter().map(|style| style.name.clone()).collect();
        let openings: Vec<Name> = bot.openings.iter().map(|opening| opening.name.clone()).collect();
        check_names("styles", styles.iter(), MOST_ENTRIES)?;
        check_names("openings", openings.iter(), MOST_ENTRIES)?;
        for style in &mut bot.styles {
            Entry(&style.name).resolve(&mut style.openings, &openings, Opening)?;
            Entry(&style.name).resolve(&mut style.buildings, &buildings, BuildingKind)?;
        }
        for opening in &mut bot.openings {
            let entry = Entry(&opening.name);
            entry.resolve(&mut opening.houses, &houses, House)?;
            entry.resolve(&mut opening.buildings, &buildings, BuildingKind)?;
            entry.resolve(opening.favours.iter_mut().map(|(kind, _)| kind), &units, UnitKind)?;
        }
        Entry("bot").resolve([&mut bot.easy, &mut bot.normal, &mut bot.hard], &styles, Style)?;
        Entry("bot").resolve(bot.army.iter_mut().map(|(kind, _)| kind), &units, UnitKind)
    }
}
