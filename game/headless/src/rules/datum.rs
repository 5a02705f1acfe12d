//! A RON value with no type: enough to show, change and write any game's rules.

use std::fmt;

use barchan_shared::content::{Name, text};

/// A word such as `4.5`, `"tank"` or `Heavy`, or values in brackets with any name before them.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Datum {
    /// The word as it is written, or the name.
    pub head: String,
    pub brackets: Option<[char; 2]>,
    pub parts: Vec<Part>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Part {
    /// A field's name, or a table's key as it is written.
    pub key: Option<String>,
    pub value: Datum,
}

impl From<Datum> for Part {
    fn from(value: Datum) -> Self {
        Self { key: None, value }
    }
}

impl Datum {
    pub fn word(word: impl ToString) -> Self {
        Self { head: word.to_string(), ..Self::default() }
    }

    pub fn quoted(text: &str) -> Self {
        Self::word(text::inline(&text))
    }

    pub fn within(brackets: [char; 2], parts: impl IntoIterator<Item = impl Into<Part>>) -> Self {
        Self {
            head: String::new(),
            brackets: Some(brackets),
            parts: parts.into_iter().map(Into::into).collect(),
        }
    }

    /// What a word stands for, if it is a `T`.
    pub fn read<T: serde::de::DeserializeOwned>(&self) -> Option<T> {
        ron::from_str(&self.head).ok()
    }

    /// The name of an entry of a list.
    pub fn name(&self) -> Name {
        self.field("name").and_then(Self::read).unwrap_or_else(|| Name::new(""))
    }

    /// `None` too if it is given as that.
    pub fn field(&self, name: &str) -> Option<&Self> {
        self.parts.iter().find(|part| part.is_field(name)).map(|part| &part.value)
    }

    pub fn field_mut(&mut self, name: &str) -> Option<&mut Self> {
        self.parts.iter_mut().find(|part| part.is_field(name)).map(|part| &mut part.value)
    }

    /// Gives a field a value, or leaves it out.
    pub fn set(&mut self, name: &str, value: Option<Self>) {
        match (self.parts.iter().position(|part| part.key.as_deref() == Some(name)), value) {
            (Some(index), Some(value)) => self.parts[index].value = value,
            (Some(index), None) => drop(self.parts.remove(index)),
            (None, Some(value)) => self.parts.push(Part { key: Some(name.to_owned()), value }),
            (None, None) => {}
        }
    }

    /// The field of a field, and so on.
    pub fn at(&self, path: &[String]) -> Option<&Self> {
        path.iter().try_fold(self, |datum, name| datum.field(name))
    }

    pub fn at_mut(&mut self, path: &[String]) -> Option<&mut Self> {
        path.iter().try_fold(self, |datum, name| datum.field_mut(name))
    }

    pub fn values(&self) -> impl Iterator<Item = &Self> {
        self.parts.iter().map(|part| &part.value)
    }
}

impl Part {
    fn is_field(&self, name: &str) -> bool {
        self.key.as_deref() == Some(name) && self.value.head != "None"
    }
}

impl fmt::Display for Part {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.key.iter().try_for_each(|key| write!(out, "{key}: "))?;
        self.value.fmt(out)
    }
}

/// On one line.
impl fmt::Display for Datum {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some([open, close]) = self.brackets else { return out.write_str(&self.head) };
        let parts: Vec<String> = self.parts.iter().map(Part::to_string).collect();
        write!(out, "{}{open}{}{close}", self.head, parts.join(", "))
    }
}
