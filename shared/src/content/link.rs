//! References by name between the entries of a game's rules, and the checks of one entry.

use std::{borrow::Cow, collections::BTreeSet, ops::RangeInclusive};

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::Deserialize;

use super::{Name, Problem, did_you_mean};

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
pub(crate) struct Entry<'a>(pub &'a str);

impl Entry<'_> {
    pub fn refuse(&self, cause: impl std::fmt::Display) -> Problem {
        Problem::error("bad_rules", format!("{}: {cause}", self.0))
    }

    pub fn number(
        &self,
        field: &str,
        value: impl Into<i64>,
        range: RangeInclusive<i32>,
    ) -> Result<(), Problem> {
        let value = value.into();
        if i32::try_from(value).is_ok_and(|value| range.contains(&value)) {
            return Ok(());
        }
        Err(self.refuse(format!("{field} is {value}, but must be from {} to {}", range.start(), range.end())))
    }

    pub fn resolve<'a, Id: 'a>(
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

pub(crate) fn check_names<'a>(
    list: &str,
    names: impl Iterator<Item = &'a Name>,
    most: usize,
) -> Result<(), Problem> {
    let mut seen = BTreeSet::new();
    for name in names {
        if !seen.insert(name) {
            return Err(Entry(name).refuse(format!("{name:?} is defined twice among the {list}")));
        }
    }
    Entry(list).number("the number of entries", seen.len() as i64, 1..=most as i32)
}
