//! Cuts a map string into its records.

use std::fmt::Display;

use crate::content::{Problem, TextPos, limits};

/// Of a record's text in a message.
const LONGEST_QUOTE: usize = 20;

pub struct Record {
    pub letter: char,
    pub numbers: Vec<i32>,
    /// Counted from 1.
    place: usize,
    text: String,
    pos: TextPos,
}

impl Record {
    pub fn error(&self, cause: impl Display) -> Problem {
        let text = self.text.escape_debug();
        Problem::error("bad_record", format!("record {}, \"{text}\": {cause}", self.place)).in_text(self.pos)
    }

    pub fn warning(&self, cause: impl Display) -> Problem {
        Problem::warning("import_changed", self.error(cause).message).in_text(self.pos)
    }

    fn read_numbers(mut self) -> Result<Self, Problem> {
        let (count, meaning) = match self.letter {
            'a' => (1, "the field's size"),
            'b' => (4, "a rectangle of brick"),
            'c' => (4, "a rectangle of metal"),
            'd' => (4, "a rectangle of grass"),
            'e' => (4, "a rectangle of river"),
            'f' => (2, "a spawn"),
            'g' => (1, "the number of enemies"),
            'h' => (1, "the number of enemies at once"),
            'i' => (1, "an enemy type"),
            'j' => (2, "a start"),
            'k' => (2, "a base"),
            _ => return Err(self.error("a record begins with a letter from a to k, or is the closing z")),
        };
        let digits = &self.text.as_bytes()[1..];
        if let Some(stray) = self.text.chars().skip(1).find(|sign| !sign.is_ascii_digit()) {
            return Err(self.error(format_args!("{stray:?} is no digit")));
        } else if digits.len() != 2 * count {
            let found = if digits.len() < 2 * count { digits.len().to_string() } else { "more".to_owned() };
            return Err(self.error(format_args!("{meaning} needs {} digits, but has {found}", 2 * count)));
        }
        self.numbers = digits.chunks(2).map(|it| i32::from(10 * (it[0] - b'0') + it[1] - b'0')).collect();
        Ok(self)
    }
}

/// All that counts in a text, in lower case, each with its place.
pub fn signs(text: &str) -> impl Iterator<Item = (char, TextPos)> {
    let placed = text.lines().zip(1..).flat_map(|(text, line)| {
        text.chars().zip(1..).map(move |(sign, column)| (sign.to_ascii_lowercase(), TextPos { line, column }))
    });
    placed.filter(|&(sign, _)| !sign.is_whitespace() && !matches!(sign, '\u{feff}' | '\u{200b}'))
}

/// The records before the closing `z`, and where anything after that begins.
pub fn split(text: &str) -> Result<(Vec<Record>, Option<TextPos>), Problem> {
    let (mut signs, mut records) = (signs(text).peekable(), Vec::<Record>::new());
    while let Some((letter, pos)) = signs.next() {
        if letter == 'z' {
            return Ok((records, signs.next().map(|(_, pos)| pos)));
        }
        let rest = std::iter::from_fn(|| signs.next_if(|(sign, _)| !sign.is_ascii_alphabetic()));
        let text = [letter].into_iter().chain(rest.map(|(sign, _)| sign)).take(LONGEST_QUOTE).collect();
        let record = Record { letter, numbers: Vec::new(), place: records.len() + 1, text, pos };
        if records.len() == limits::MAP_OBJECTS {
            return Err(record.error(format_args!("the limit is {} records", limits::MAP_OBJECTS)));
        }
        records.push(record.read_numbers()?);
    }
    Err(match records.last() {
        Some(last) => last.error("the string is cut off after this, with no closing z"),
        None => Problem::error("truncated", "the map string is empty"),
    })
}
