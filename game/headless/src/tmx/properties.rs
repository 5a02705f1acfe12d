//! Tiled's custom properties, which carry what a map of ours has and one of Tiled's has not.

use std::collections::BTreeMap;

use barchan_shared::content::{Name, Problem, Settings, Value, text};
use tiled::PropertyValue;

/// Opens the name of a setting's property.
const SETTING: &str = "setting.";
/// Ends the name of a text's property when it is written as in RON, since XML could not carry it as it is.
const ESCAPED: &str = ".escaped";

/// A property to be written.
pub struct Property {
    pub name: String,
    /// Tiled's name for its type.
    pub sort: &'static str,
    pub value: String,
}

impl Property {
    pub fn number(name: impl Into<String>, number: impl Into<i64>) -> Self {
        Self { name: name.into(), sort: "int", value: number.into().to_string() }
    }

    pub fn text(name: impl Into<String>, text: &str) -> Self {
        // Tiled drops a text of several lines that is all blank.
        let survives =
            text.chars().all(|it| it == '\n' || is_xml(it)) && (text.is_empty() || !text.trim().is_empty());
        let (suffix, value) = if survives { ("", text.to_owned()) } else { (ESCAPED, in_ron(&text)) };
        Self { name: name.into() + suffix, sort: "string", value }
    }

    pub fn settings(prefix: &str, settings: &Settings) -> impl Iterator<Item = Self> {
        settings.iter().map(move |(name, value)| {
            let name = format!("{prefix}{SETTING}{name}");
            match value {
                Value::Flag(flag) => Self { name, sort: "bool", value: flag.to_string() },
                Value::Number(number) => Self::number(name, *number),
                Value::Choice(choice) => Self { name, sort: "string", value: choice.to_string() },
            }
        })
    }
}

pub fn is_xml(letter: char) -> bool {
    !letter.is_control() && !matches!(letter, '\u{fffe}' | '\u{ffff}')
}

pub fn in_ron(value: &impl serde::Serialize) -> String {
    ron::to_string(value).expect("texts, and lists and tables of them, can be written")
}

/// The properties of one thing that are yet to be read. Their names have no letter case.
pub struct Fields<'a>(BTreeMap<Name, &'a PropertyValue>);

impl<'a> Fields<'a> {
    /// Of two with one name, the later counts.
    pub fn of(properties: impl IntoIterator<Item = (&'a String, &'a PropertyValue)>) -> Self {
        Self(properties.into_iter().map(|(name, value)| (Name::new(name), value)).collect())
    }

    pub fn text(&mut self, name: &str) -> Result<Option<String>, Problem> {
        if let Some(escaped) = self.ron(&format!("{name}{ESCAPED}"))? {
            return Ok(Some(escaped));
        }
        self.0.remove(name).map(|value| plain(value).ok_or_else(|| misfit(name, "a text"))).transpose()
    }

    /// Tiled makes a new property a text unless it is told otherwise, so a text of digits counts.
    pub fn number<T: std::str::FromStr>(&mut self, name: &str) -> Result<Option<T>, Problem> {
        let read = |value| {
            let text = plain(value).unwrap_or_default();
            text.trim()
                .parse()
                .map_err(|_| misfit(name, &format!("a whole number in its range, not {text:?}")))
        };
        self.0.remove(name).map(read).transpose()
    }

    pub fn ron<T: serde::de::DeserializeOwned>(&mut self, name: &str) -> Result<Option<T>, Problem> {
        let read = |value| text::parse(&plain(value).unwrap_or_default()).map_err(|it| within(name, &it));
        self.0.remove(name).map(read).transpose()
    }

    pub fn settings(&mut self, prefix: &str) -> Result<Settings, Problem> {
        let prefix = format!("{prefix}{SETTING}");
        let setting = |(name, value): (Name, &PropertyValue)| {
            let value = match value {
                PropertyValue::BoolValue(flag) => Value::Flag(*flag),
                PropertyValue::IntValue(number) => Value::Number(*number),
                PropertyValue::StringValue(choice) => Value::Choice(Name::new(choice)),
                _ => return Err(misfit(&name, "of the type bool, int or string")),
            };
            Ok((Name::new(&name[prefix.len()..]), value))
        };
        self.0.extract_if(.., |name, _| name.starts_with(&prefix)).map(setting).collect()
    }

    pub fn unread(self) -> impl Iterator<Item = Name> {
        self.0.into_keys()
    }
}

fn plain(value: &PropertyValue) -> Option<String> {
    match value {
        PropertyValue::StringValue(text) => Some(text.clone()),
        PropertyValue::IntValue(number) => Some(number.to_string()),
        PropertyValue::FloatValue(number) => Some(number.to_string()),
        _ => None,
    }
}

fn misfit(name: &str, wanted: &str) -> Problem {
    Problem::error("bad_value", format!("the property \"{name}\" must be {wanted}"))
}

/// A fault in a property's own text. Its line is not the file's, so it goes into the message.
pub fn within(name: &str, problem: &Problem) -> Problem {
    let line = problem.text_pos.map(|pos| format!(", line {}", pos.line)).unwrap_or_default();
    Problem::error(problem.code, format!("in the property \"{name}\"{line}: {}", problem.message))
}

/// The first few of `items`, and how many more there are.
pub fn listed(items: impl IntoIterator<Item = impl ToString>) -> Option<String> {
    const MOST: usize = 8;
    let mut items = items.into_iter();
    let first: Vec<String> = items.by_ref().take(MOST).map(|item| item.to_string()).collect();
    let rest = Some(items.count()).filter(|&count| count > 0).map(|count| format!(" and {count} more"));
    (!first.is_empty()).then(|| first.join(", ") + &rest.unwrap_or_default())
}

pub fn left_out(owner: &str, names: impl IntoIterator<Item = Name>) -> Option<Problem> {
    let names = listed(names.into_iter().map(|name| format!("{name:?}")))?;
    Some(Problem::warning("import_skipped", format!("properties of {owner} that mean nothing here: {names}")))
}
