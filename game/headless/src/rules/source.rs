//! A RON text together with where each value stands in it, so that a change rewrites only what differs and
//! keeps the author's comments and layout. The `ron` crate finds the values.

use std::{fmt, ops::Range};

use barchan_shared::content::{Problem, text};
use ron::value::RawValue;
use serde::{Deserializer, de};
use similar::{Algorithm, DiffTag, capture_diff_slices};

use super::{Datum, Part};

#[derive(Debug)]
pub struct Source {
    text: String,
    datum: Datum,
    place: Place,
}

/// In bytes of the text.
#[derive(Debug)]
struct Place {
    value: Range<usize>,
    /// Between its brackets.
    inside: Range<usize>,
    /// Each with where the comma or the bracket after it is.
    parts: Vec<(Place, usize)>,
}

/// The values between one pair of brackets, with their keys.
struct Parts<'a>(Vec<(Option<String>, &'a RawValue)>);

struct PartsVisitor {
    is_table: bool,
}

impl<'de> de::Visitor<'de> for PartsVisitor {
    type Value = Parts<'de>;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("values in brackets")
    }

    fn visit_unit<E>(self) -> Result<Parts<'de>, E> {
        Ok(Parts(Vec::new()))
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, mut values: A) -> Result<Parts<'de>, A::Error> {
        let parts = std::iter::from_fn(|| values.next_element().transpose()).map(|it| Ok((None, it?)));
        parts.collect::<Result<_, _>>().map(Parts)
    }

    fn visit_map<A: de::MapAccess<'de>>(self, mut entries: A) -> Result<Parts<'de>, A::Error> {
        let mut parts = Vec::new();
        while let Some(key) = match self.is_table {
            true => entries.next_key::<&RawValue>()?.map(|key| key.trim().get_ron().to_owned()),
            false => entries.next_key::<String>()?,
        } {
            parts.push((Some(key), entries.next_value()?));
        }
        Ok(Parts(parts))
    }
}

fn read(text: &str, raw: &RawValue) -> Result<(Datum, Place), ron::Error> {
    let span = |part: &str| {
        let start = part.as_ptr().addr() - text.as_ptr().addr();
        start..start + part.len()
    };
    let value = raw.trim().get_ron();
    let brackets = [['(', ')'], ['[', ']'], ['{', '}']].into_iter().find(|pair| value.ends_with(pair[1]));
    let Some((brackets, open)) = brackets.and_then(|pair| Some((pair, value.find(pair[0])?))) else {
        return Ok((Datum::word(value), Place { value: span(value), inside: 0..0, parts: Vec::new() }));
    };
    let visitor = PartsVisitor { is_table: brackets[0] == '{' };
    let Parts(parts) = ron::Deserializer::from_str(&value[open..])?.deserialize_any(visitor)?;
    let head = value[..open].trim().to_owned();
    if let ("Some", [(None, inner)]) = (head.as_str(), &parts[..]) {
        return read(text, inner).map(|(datum, place)| (datum, Place { value: span(value), ..place }));
    }
    let mut datum = Datum { head, brackets: Some(brackets), parts: Vec::new() };
    let mut place =
        Place { value: span(value), inside: span(&value[open + 1..value.len() - 1]), parts: Vec::new() };
    for (key, raw) in parts {
        let (value, inner) = read(text, raw)?;
        datum.parts.push(Part { key, value });
        // A raw value takes in the comments after it, but not all of the space.
        place.parts.push((inner, text.len() - text[span(raw.get_ron()).end..].trim_start().len()));
    }
    Ok((datum, place))
}

impl Source {
    /// # Errors
    /// When the text is not RON.
    pub fn parse(text: &str) -> Result<Self, Problem> {
        let raw: &RawValue = text::parse(text)?;
        let (datum, place) = read(text, raw).map_err(|error| Problem::error("syntax", error.to_string()))?;
        Ok(Self { text: text.to_owned(), datum, place })
    }

    pub const fn datum(&self) -> &Datum {
        &self.datum
    }

    /// The text of `new`.
    pub fn rewritten(&self, new: &Datum) -> String {
        let Range { start, end } = self.place.value;
        format!("{}{}{}", &self.text[..start], self.patch(&self.datum, &self.place, new), &self.text[end..])
    }

    fn patch(&self, old: &Datum, place: &Place, new: &Datum) -> String {
        let Place { value, inside, parts } = place;
        if old == new {
            return self.text[value.clone()].to_owned();
        }
        if old.brackets.is_none() || (&old.head, old.brackets) != (&new.head, new.brackets) {
            return new.to_string();
        }
        // What stands between a comma and the next value: space, comments and any key.
        let lead = |index: usize| {
            let start = index.checked_sub(1).map_or(inside.start, |before| parts[before].1 + 1);
            &self.text[start..parts[index].0.value.start]
        };
        let first_line = parts.first().and_then(|_| lead(0).rsplit_once('\n'));
        let indent = first_line.map(|(_, line)| &line[..line.len() - line.trim_start().len()]);
        let (has_last_comma, tail) = match parts.last() {
            Some(&(_, after)) if after < inside.end => (true, &self.text[after + 1..inside.end]),
            last => (false, &self.text[last.map_or(inside.start, |(it, _)| it.value.end)..inside.end]),
        };

        let (mut written, mut orphans) = (Vec::<String>::new(), String::new());
        for pair in pairs(&old.parts, &new.parts) {
            let (space, part) = match pair {
                (Some(gone), None) => {
                    let comments = lead(gone).rsplit_once('\n').filter(|(before, _)| before.contains('/'));
                    orphans.extend(comments.map(|(before, _)| before));
                    continue;
                }
                (Some(kept), Some(part)) => {
                    let (inner, after) = &parts[kept];
                    let value = self.patch(&old.parts[kept].value, inner, &part.value);
                    let before_comma =
                        if *after < inside.end { &self.text[inner.value.end..*after] } else { "" };
                    (lead(kept).to_owned(), value + before_comma)
                }
                (_, part) => (
                    indent.map(|it| format!("\n{it}")).unwrap_or_default(),
                    part.iter().map(|it| it.to_string()).collect(),
                ),
            };
            let space = match (space.contains('\n') || !orphans.is_empty(), written.is_empty()) {
                (true, _) => after_comments(std::mem::take(&mut orphans), &space),
                (false, true) => space.trim_start().to_owned(),
                (false, false) => format!(" {}", space.trim_start()),
            };
            written.push(space + &part);
        }
        let comma = if has_last_comma && !written.is_empty() { "," } else { "" };
        let (open, close) = (&self.text[value.start..inside.start], &self.text[inside.end..value.end]);
        format!("{open}{}{comma}{}{close}", written.join(","), after_comments(orphans, tail))
    }
}

/// A comment may run to the end of its line.
fn after_comments(comments: String, text: &str) -> String {
    let line_end = if comments.is_empty() || text.starts_with('\n') { "" } else { "\n" };
    comments + line_end + text
}

/// Each old part that goes, each new one that comes, and each pair in which one becomes the other.
fn pairs<'a>(old: &[Part], new: &'a [Part]) -> Vec<(Option<usize>, Option<&'a Part>)> {
    let identity = |part: &Part| match (&part.key, part.value.field("name")) {
        (Some(key), _) => key.clone(),
        (None, name) => name.unwrap_or(&part.value).to_string(),
    };
    let identities = |parts: &[Part]| parts.iter().map(identity).collect::<Vec<_>>();
    let mut pairs = Vec::new();
    for change in capture_diff_slices(Algorithm::Myers, &identities(old), &identities(new)) {
        let (tag, mut before, after) = change.as_tag_tuple();
        for part in &new[after] {
            let is_heir = tag == DiffTag::Equal || part.key.is_none();
            let heir_of = before.clone().next().filter(|&index| is_heir && old[index].key == part.key);
            before.start += usize::from(heir_of.is_some());
            pairs.push((heir_of, Some(part)));
        }
        pairs.extend(before.map(|gone| (Some(gone), None)));
    }
    pairs
}

/// `fresh` in place of `old`, or if that has comments, `old` with the values of `fresh`.
pub fn keeping_comments(old: &str, fresh: String) -> String {
    let has_comments = old.contains("//") || old.contains("/*");
    let patched = || Some(Source::parse(old).ok()?.rewritten(Source::parse(&fresh).ok()?.datum()));
    has_comments.then(patched).flatten().unwrap_or(fresh)
}
