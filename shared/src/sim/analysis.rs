//! What a game can tell a designer about a map, in terms that need no knowledge of the game.

use crate::math::BitGrid;

/// One way to shade a map, such as by where units can go.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Overlay {
    pub name: &'static str,
    /// No cell is in two of them.
    pub shades: Vec<Shade>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shade {
    pub name: &'static str,
    pub grade: Grade,
    pub cells: BitGrid,
}

/// How far cells allow what their overlay is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Open,
    Limited,
    Closed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantity {
    /// In tenths of a cell.
    Length,
    Count,
}

/// One column of the fairness table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Measure {
    pub name: &'static str,
    pub quantity: Quantity,
    /// `None` for a seat with no start, or with no way to what is measured.
    pub by_seat: Vec<Option<u32>>,
}

impl Measure {
    /// Seats count as equal up to this spread.
    pub const FAIR_PERCENT: u32 = 10;

    /// By how many percent the largest figure passes the smallest, rounded up. `None` when only some
    /// seats have any.
    pub fn spread_percent(&self) -> Option<u32> {
        let (least, most) = (*self.by_seat.iter().min()?, *self.by_seat.iter().max()?);
        if least == most {
            return Some(0);
        }
        let (least, most) = (u64::from(least.filter(|&least| least > 0)?), u64::from(most?));
        Some(((most - least) * 100).div_ceil(least).try_into().unwrap_or(u32::MAX))
    }

    pub fn is_fair(&self) -> bool {
        self.spread_percent().is_some_and(|spread| spread <= Self::FAIR_PERCENT)
    }

    /// One of its figures as people read it.
    pub fn text_of(&self, figure: u32) -> String {
        match self.quantity {
            Quantity::Length => format!("{}.{}", figure / 10, figure % 10),
            Quantity::Count => figure.to_string(),
        }
    }
}
