//! The names by which content refers to other content.

use std::{borrow::Borrow, cmp::Ordering, fmt, ops::Deref, sync::Arc};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::TextPos;

/// A name without regard to letter case or surrounding spaces.
///
/// It remembers where it was read, so that a later check can point there. That place takes no part
/// in comparisons and is never saved.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(from = "String", into = "String")]
#[schemars(description = "")]
pub struct Name {
    text: Arc<str>,
    origin: Option<TextPos>,
}

impl Name {
    pub fn new(text: &str) -> Self {
        Self { text: text.trim().to_lowercase().into(), origin: None }
    }

    pub fn read_at(self, origin: Option<TextPos>) -> Self {
        Self { origin, ..self }
    }

    pub const fn origin(&self) -> Option<TextPos> {
        self.origin
    }

    pub fn as_str(&self) -> &str {
        &self.text
    }
}

/// The end of a message about a misspelt name: the likeliest of `known`, or nothing.
pub fn did_you_mean<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    const MOST_EDITS: usize = 2;
    known
        .into_iter()
        .filter(|name| name.len().abs_diff(typed.len()) <= MOST_EDITS)
        .map(|name| (strsim::osa_distance(typed, name), name))
        .filter(|&(edits, _)| edits <= MOST_EDITS)
        .min()
        .map(|(_, name)| format!("; did you mean \"{name}\"?"))
        .unwrap_or_default()
}

impl Deref for Name {
    type Target = str;
    fn deref(&self) -> &str {
        &self.text
    }
}

impl Borrow<str> for Name {
    fn borrow(&self) -> &str {
        &self.text
    }
}

impl From<&str> for Name {
    fn from(text: &str) -> Self {
        Self::new(text)
    }
}

impl From<String> for Name {
    fn from(text: String) -> Self {
        Self::new(&text)
    }
}

impl From<Name> for String {
    fn from(name: Name) -> Self {
        name.text.to_string()
    }
}

impl PartialEq for Name {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl Eq for Name {}

impl PartialOrd for Name {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Name {
    fn cmp(&self, other: &Self) -> Ordering {
        self.text.cmp(&other.text)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.text, out)
    }
}

impl fmt::Debug for Name {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&self.text, out)
    }
}
