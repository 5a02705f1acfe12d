//! Reading RON: the one parser set-up, format versions, size limits, and errors with their place.

use std::{borrow::Cow, collections::BTreeMap, fmt, marker::PhantomData};

use ron::{Error as RonError, extensions::Extensions};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Problem, TextPos, did_you_mean, limits};

/// Parses a whole RON file.
///
/// # Errors
/// The first fault in the text, with its line and column.
pub fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Problem> {
    let options = ron::Options::default()
        .with_default_extension(Extensions::IMPLICIT_SOME)
        .with_recursion_limit(limits::RON_NESTING);
    options.from_str(text).map_err(|error| explain(text, &error))
}

fn explain(text: &str, error: &ron::error::SpannedError) -> Problem {
    let is_marker = |line: &str| line.starts_with("<<<<<<<") || line.starts_with(">>>>>>>");
    if let Some(index) = text.lines().position(is_marker) {
        let cause = "a merge left its conflict markers here; keep one side and delete the markers";
        return Problem::error("merge_conflict", cause).in_text(TextPos::line(index as u32 + 1));
    }
    let place = |pos: ron::error::Position| TextPos { line: pos.line as u32, column: pos.col as u32 };
    let (start, end) = (place(error.span.start), place(error.span.end));
    let last_line = text.trim_end().lines().count() as u32;
    let last_column = text.trim_end().lines().next_back().map_or(0, |line| line.chars().count()) as u32 + 1;
    let problem = match &error.code {
        _ if text.trim().is_empty() => Problem::error("truncated", "the file is empty"),
        RonError::Message(cause) => Problem::error("bad_value", cause),
        RonError::TrailingCharacters => {
            Problem::error("syntax", "there is more text after the closing bracket")
        }
        _ if end.line >= last_line && !is_closed(text) => {
            let cause = "the file ends before its closing bracket; it may have been cut short";
            return Problem::error("truncated", cause)
                .in_text(TextPos { line: last_line, column: last_column });
        }
        RonError::NoSuchStructField { expected, found, .. } => {
            let hint = did_you_mean(&found.to_lowercase(), expected.iter().copied());
            let hint =
                if hint.is_empty() { format!("; the fields are {}", expected.join(", ")) } else { hint };
            Problem::error("unknown_field", format!("there is no field \"{found}\"{hint}"))
        }
        RonError::SuggestRawIdentifier(word) if word.starts_with(|it: char| it.is_ascii_digit()) => {
            Problem::error(
                "syntax",
                format!("{word} stands where a field's name should; a decimal takes a point, not a comma"),
            )
        }
        other => Problem::error("syntax", other.to_string()),
    };
    problem.in_text(start)
}

/// Points a problem whose message opens with `NAME:` at where the text first defines that name, as an
/// entry (`name: "NAME"`) or as a field.
pub fn point_at_entry(problem: Problem, text: &str) -> Problem {
    let name = problem.message.split(':').next().unwrap_or_default();
    let squeezed = || text.lines().map(|line| line.to_lowercase().replace(char::is_whitespace, ""));
    let entry = squeezed().position(|line| line.contains(&format!("name:\"{name}\"")));
    let line = entry.or_else(|| squeezed().position(|line| line.starts_with(&format!("{name}:"))));
    problem.in_text(line.map(|index| TextPos::line(index as u32 + 1)))
}

fn is_closed(text: &str) -> bool {
    text.trim_end().ends_with(')') && text.matches('(').count() <= text.matches(')').count()
}

/// A value on one line, with a space after each comma and colon.
pub fn inline(value: &impl Serialize) -> String {
    let style = ron::ser::PrettyConfig::new().depth_limit(0);
    let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
    options.to_string_pretty(value, style).expect("content is plain data")
}

/// A field of a file's outermost value, with one of `lines` on each line between its `brackets`.
pub(super) fn block(field: &str, brackets: [char; 2], lines: impl IntoIterator<Item = String>) -> String {
    let body: String = lines.into_iter().map(|line| format!("        {line},\n")).collect();
    format!("    {field}: {}\n{body}    {},\n", brackets[0], brackets[1])
}

/// For `skip_serializing_if`.
pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// What a RON file holds, going by the name that opens it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Map,
    Sprite,
    SoundBank,
    Rules,
    Options,
    Presets,
}

impl FileKind {
    pub fn of(text: &str) -> Option<Self> {
        let is_preamble = |line: &str| line.is_empty() || line.starts_with("//") || line.starts_with("#!");
        let first = text.lines().map(str::trim).find(|line| !is_preamble(line))?;
        match first.split('(').next()?.trim_end() {
            "Map" => Some(Self::Map),
            "Sprite" => Some(Self::Sprite),
            "SoundBank" => Some(Self::SoundBank),
            "Rules" => Some(Self::Rules),
            "Options" => Some(Self::Options),
            "Presets" => Some(Self::Presets),
            _ => None,
        }
    }
}

/// A file's `version` field. It refuses to load as anything but a version that we can read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Version<const CURRENT: u32>;

impl<const CURRENT: u32> Serialize for Version<CURRENT> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        CURRENT.serialize(serializer)
    }
}

impl<const CURRENT: u32> JsonSchema for Version<CURRENT> {
    fn schema_name() -> Cow<'static, str> {
        "Version".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({"readOnly": true})
    }
}

impl<'de, const CURRENT: u32> Deserialize<'de> for Version<CURRENT> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match u32::deserialize(deserializer)? {
            0 => Err(de::Error::custom("format versions start at 1")),
            version if version > CURRENT => Err(de::Error::custom(format!(
                "format version {version} comes from a newer Barchan; this one reads up to version {CURRENT}"
            ))),
            _ => Ok(Self),
        }
    }
}

/// Reads a list, and stops with an error as soon as it holds more than `most` `things`.
///
/// # Errors
/// When the list is too long or an entry is faulty.
pub fn limited_list<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    deserializer: D,
    most: usize,
    things: &'static str,
) -> Result<Vec<T>, D::Error> {
    struct Limited<T>(usize, &'static str, PhantomData<T>);

    impl<'de, T: Deserialize<'de>> de::Visitor<'de> for Limited<T> {
        type Value = Vec<T>;

        fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
            write!(out, "a list of {}", self.1)
        }

        fn visit_seq<A: de::SeqAccess<'de>>(self, mut entries: A) -> Result<Vec<T>, A::Error> {
            let Self(most, things, _) = self;
            let mut list = Vec::new();
            while let Some(entry) = entries.next_element()? {
                if list.len() == most {
                    return Err(de::Error::custom(format!("too many {things}: the limit is {most}")));
                }
                list.push(entry);
            }
            Ok(list)
        }
    }

    deserializer.deserialize_seq(Limited(most, things, PhantomData))
}

/// A table that refuses a key that it has already, where a plain one would silently keep the last.
pub struct UniqueKeys<K, V>(pub BTreeMap<K, V>);

impl<K, V> Default for UniqueKeys<K, V> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<'de, K: Deserialize<'de> + Ord + fmt::Debug, V: Deserialize<'de>> Deserialize<'de> for UniqueKeys<K, V> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de, K: Deserialize<'de> + Ord + fmt::Debug, V: Deserialize<'de>> de::Visitor<'de> for UniqueKeys<K, V> {
    type Value = Self;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("a table in braces")
    }

    fn visit_map<A: de::MapAccess<'de>>(mut self, mut entries: A) -> Result<Self, A::Error> {
        while let Some(key) = entries.next_key()? {
            if self.0.contains_key(&key) {
                return Err(de::Error::custom(format!("{key:?} is given twice")));
            }
            self.0.insert(key, entries.next_value()?);
        }
        Ok(self)
    }
}

/// Reads a table through [`UniqueKeys`].
///
/// # Errors
/// When a key is given twice or an entry is faulty.
pub fn unique_keys<'de, D: Deserializer<'de>, K: Deserialize<'de> + Ord + fmt::Debug, V: Deserialize<'de>>(
    deserializer: D,
) -> Result<BTreeMap<K, V>, D::Error> {
    UniqueKeys::deserialize(deserializer).map(|table| table.0)
}

/// Finds where slices of a text stand in it.
pub struct Locator<'a> {
    text: &'a str,
    line_starts: Vec<usize>,
}

impl<'a> Locator<'a> {
    pub fn new(text: &'a str) -> Self {
        let after_breaks = text.match_indices('\n').map(|(offset, _)| offset + 1);
        Self { text, line_starts: std::iter::once(0).chain(after_breaks).collect() }
    }

    /// Where `slice` starts, or `None` if it is not borrowed from the text. Columns count bytes.
    pub fn find(&self, slice: &str) -> Option<TextPos> {
        let offset = slice.as_ptr().addr().checked_sub(self.text.as_ptr().addr())?;
        (offset <= self.text.len()).then(|| {
            let line = self.line_starts.partition_point(|&start| start <= offset);
            TextPos { line: line as u32, column: (offset - self.line_starts[line - 1] + 1) as u32 }
        })
    }
}
