//! Regions and triggers as RON: a line for each region, each trigger's head and each action.

use std::{
    collections::BTreeSet,
    fmt::{self, Write},
};

use ron::{extensions::Extensions, ser::PrettyConfig};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error as _};

use super::{Action, Condition, Mission, Region, Repeat, Trigger};
use crate::{
    content::{
        Name, Problem, limits,
        map::{Seat, read::Word},
        text::{self, Locator, limited_list},
    },
    math::{Cell, CellRect, Size},
};

#[derive(Deserialize)]
#[serde(rename = "Region", deny_unknown_fields)]
pub struct FileRegion<'a> {
    #[serde(borrow)]
    name: Word<'a>,
    at: (i16, i16),
    size: (u16, u16),
}

#[derive(Deserialize)]
#[serde(rename = "Trigger", deny_unknown_fields)]
pub struct FileTrigger<'a> {
    #[serde(borrow)]
    name: Word<'a>,
    #[serde(default)]
    repeat: Repeat,
    #[serde(default)]
    starts_off: bool,
    when: Condition,
    #[serde(deserialize_with = "actions")]
    then: Vec<Action>,
}

pub fn regions<'de: 'a, 'a, D: Deserializer<'de>>(from: D) -> Result<Vec<FileRegion<'a>>, D::Error> {
    limited_list(from, limits::REGIONS, "regions")
}

pub fn triggers<'de: 'a, 'a, D: Deserializer<'de>>(from: D) -> Result<Vec<FileTrigger<'a>>, D::Error> {
    limited_list(from, limits::TRIGGERS, "triggers")
}

fn actions<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Action>, D::Error> {
    limited_list(from, limits::ACTIONS, "actions")
}

/// A value as a map file writes it.
pub fn one_line(value: &impl Serialize) -> String {
    let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
    let layout = PrettyConfig::new().compact_structs(true).compact_arrays(true).compact_maps(true);
    options.to_string_pretty(value, layout).expect("a map's values nest within the limit")
}

impl Mission {
    pub(in crate::content::map) fn from_file(
        file: FileMission<'_>,
        locator: &Locator<'_>,
    ) -> Result<Self, Problem> {
        let FileMission { briefing, people, ends_by_triggers, regions, triggers } = file;
        let named = |word: Word<'_>| Name::new(&word.0).read_at(locator.find(&word.0));
        let region = |FileRegion { name, at: (x, y), size: (width, height) }| Region {
            name: named(name),
            area: CellRect::new(Cell::new(x.into(), y.into()), Size::new(width.into(), height.into())),
        };
        let trigger = |FileTrigger { name, repeat, starts_off, when, then }| Trigger {
            name: named(name),
            repeat,
            starts_off,
            when,
            then,
        };
        let mission = Self {
            briefing,
            people,
            ends_by_triggers,
            regions: regions.into_iter().map(region).collect(),
            triggers: triggers.into_iter().map(trigger).collect(),
        };
        mission.check_limits().map(|()| mission)
    }

    /// Writes those of its fields that are not empty.
    pub(in crate::content::map) fn write(&self, out: &mut String) -> fmt::Result {
        if !self.briefing.is_empty() {
            writeln!(out, "    briefing: {},", one_line(&self.briefing))?;
        }
        if !self.people.is_empty() {
            writeln!(out, "    people: {},", one_line(&self.people))?;
        }
        if self.ends_by_triggers {
            writeln!(out, "    ends_by_triggers: true,")?;
        }
        if !self.regions.is_empty() {
            writeln!(out, "    regions: [")?;
            for Region { name, area } in &self.regions {
                let (name, size) = (one_line(name), one_line(&area.size()));
                writeln!(out, "        (name: {name}, at: {}, size: {size}),", area.min)?;
            }
            writeln!(out, "    ],")?;
        }
        if !self.triggers.is_empty() {
            writeln!(out, "    triggers: [")?;
            self.triggers.iter().try_for_each(|trigger| write_trigger(out, trigger))?;
            writeln!(out, "    ],")?;
        }
        Ok(())
    }
}

fn write_trigger(out: &mut String, trigger: &Trigger) -> fmt::Result {
    write!(out, "        (name: {}", one_line(&trigger.name))?;
    if trigger.repeat != Repeat::Once {
        write!(out, ", repeat: {}", one_line(&trigger.repeat))?;
    }
    if trigger.starts_off {
        write!(out, ", starts_off: true")?;
    }
    writeln!(out, ", when: {}, then: [", one_line(&trigger.when))?;
    trigger.then.iter().try_for_each(|action| writeln!(out, "            {},", one_line(action)))?;
    writeln!(out, "        ]),")
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FileMission<'a> {
    #[serde(default)]
    pub briefing: String,
    #[serde(default)]
    pub people: BTreeSet<Seat>,
    #[serde(default)]
    pub ends_by_triggers: bool,
    #[serde(default, borrow, deserialize_with = "regions")]
    pub regions: Vec<FileRegion<'a>>,
    #[serde(default, deserialize_with = "triggers")]
    pub triggers: Vec<FileTrigger<'a>>,
}

impl Mission {
    /// The text that [`Self::from_ron`] reads.
    pub fn to_ron(&self) -> String {
        let mut fields = String::new();
        self.write(&mut fields).expect("writing to a string cannot fail");
        format!("(\n{fields})")
    }

    /// Reads a mission's fields, as a map has them, from between brackets of their own.
    ///
    /// # Errors
    /// The first fault, with its line and column.
    pub fn from_ron(text: &str) -> Result<Self, Problem> {
        Self::from_file(text::parse(text)?, &Locator::new(text))
    }
}

/// In a snapshot a mission is its text, so that one reader applies the limits: a binary format
/// would follow nested conditions to any depth.
impl Serialize for Mission {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.to_ron().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Mission {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_ron(&String::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}
