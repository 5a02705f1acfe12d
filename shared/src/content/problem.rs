//! Something wrong in a map or other content: how bad it is, where it is, and its cause.

use std::fmt;

use serde::Serialize;

use crate::math::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Severity {
    /// The content can be used, though probably not as its author meant.
    Warning,
    /// The content cannot be used.
    Error,
}

impl fmt::Display for Severity {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Warning => "warning",
            Self::Error => "error",
        })
    }
}

/// A place in a text file. Both numbers count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct TextPos {
    pub line: u32,
    pub column: u32,
}

impl TextPos {
    pub const fn line(line: u32) -> Self {
        Self { line, column: 1 }
    }
}

/// One finding about one file. Whoever knows the file's name adds it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
pub struct Problem {
    pub severity: Severity,
    /// A stable name for the kind of problem, for scripts.
    pub code: &'static str,
    pub message: String,
    pub text_pos: Option<TextPos>,
    pub cell: Option<Cell>,
    /// The slice that `cell` is in, on a map that has several.
    pub slice: Option<i32>,
}

impl Problem {
    pub fn error(code: &'static str, message: impl Into<String>) -> Self {
        Self {
            severity: Severity::Error,
            code,
            message: message.into(),
            text_pos: None,
            cell: None,
            slice: None,
        }
    }

    pub fn warning(code: &'static str, message: impl Into<String>) -> Self {
        Self { severity: Severity::Warning, ..Self::error(code, message) }
    }

    /// One check of a match's state from outside.
    ///
    /// # Errors
    /// `fault`, unless the state `is_sound`.
    pub fn unless(is_sound: bool, fault: &str) -> Result<(), Self> {
        if is_sound {
            Ok(())
        } else {
            Err(Self::error("bad_state", format!("no match can be in this state: {fault}")))
        }
    }

    pub fn in_text(self, text_pos: impl Into<Option<TextPos>>) -> Self {
        Self { text_pos: text_pos.into(), ..self }
    }

    pub fn at(self, cell: impl Into<Option<Cell>>) -> Self {
        Self { cell: cell.into(), ..self }
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    /// The problem as compilers write one: `file:line:column: severity: cause`.
    pub fn located_in(&self, file: impl fmt::Display) -> String {
        let place = self.text_pos.map(|pos| format!(":{}:{}", pos.line, pos.column)).unwrap_or_default();
        format!("{file}{place}: {}: {self}", self.severity)
    }
}

/// The cause, with the map cell if there is one.
impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.cell, self.slice) {
            (Some(cell), Some(slice)) => write!(out, "at {cell} of slice {slice}: {}", self.message),
            (Some(cell), None) => write!(out, "at {cell}: {}", self.message),
            (None, _) => out.write_str(&self.message),
        }
    }
}
