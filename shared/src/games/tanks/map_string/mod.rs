//! The classic map format: one string of records, each a letter and two-digit numbers.

mod read;
mod records;
mod write;

pub use self::{read::read, write::write};
use super::{BRICK, GRASS, METAL, RIVER};

/// The letter of each terrain's rectangles. Where they overlap, the later here wins, as it blocks more.
const RECTANGLES: [(char, &str); 4] = [('d', GRASS), ('e', RIVER), ('b', BRICK), ('c', METAL)];

/// Whether a text looks like a map string, damaged or not: it opens with a record's letter and its digits.
pub fn recognises(text: &str) -> bool {
    let mut signs = records::signs(text).map(|(sign, _)| sign);
    signs.next().is_some_and(|sign| matches!(sign, 'a'..='k'))
        && signs.take(2).filter(char::is_ascii_digit).count() == 2
}
