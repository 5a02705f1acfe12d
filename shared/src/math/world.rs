//! Fixed-point places and lengths, in 1,024ths of a cell.

use std::ops::{Add, AddAssign, Neg, Sub};

use serde::{Deserialize, Serialize};

use super::Cell;

const CELL_BITS: u32 = 10;

/// The side of one cell in fixed-point units.
pub const CELL: i32 = 1 << CELL_BITS;

/// A length. Content files write it as a decimal number of cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Distance(pub i32);

impl Distance {
    pub const fn cells(cells: i32) -> Self {
        Self(cells * CELL)
    }

    pub const fn squared(self) -> i64 {
        self.0 as i64 * self.0 as i64
    }

    /// The whole cells that cover this length.
    pub const fn ceil_cells(self) -> i32 {
        (self.0 + CELL - 1) >> CELL_BITS
    }
}

impl Add for Distance {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

#[expect(clippy::disallowed_types, reason = "parsing, and scaling by a power of two, are exact everywhere")]
mod decimal {
    use std::borrow::Cow;

    use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

    use super::{CELL, Distance};

    const LONGEST_CELLS: f64 = 4096.0;

    impl JsonSchema for Distance {
        fn schema_name() -> Cow<'static, str> {
            "Distance".into()
        }

        fn json_schema(_: &mut SchemaGenerator) -> Schema {
            json_schema!({"type": "number", "minimum": 0, "maximum": LONGEST_CELLS, "description": "In cells."})
        }
    }

    impl Serialize for Distance {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            (f64::from(self.0) / f64::from(CELL)).serialize(serializer)
        }
    }

    impl<'de> Deserialize<'de> for Distance {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            let cells = f64::deserialize(deserializer)?;
            if !(0.0..=LONGEST_CELLS).contains(&cells) {
                return Err(D::Error::custom(format!("{cells} is not a length from 0 to {LONGEST_CELLS}")));
            }
            Ok(Self((cells * f64::from(CELL)).round() as i32))
        }
    }
}

/// A point on the map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct WorldPos {
    pub x: i32,
    pub y: i32,
}

impl WorldPos {
    pub const fn cell(self) -> Cell {
        Cell::new(self.x >> CELL_BITS, self.y >> CELL_BITS)
    }

    pub fn distance_squared(self, other: Self) -> i64 {
        (other - self).length_squared()
    }

    pub fn is_within(self, reach: Distance, other: Self) -> bool {
        self.distance_squared(other) <= reach.squared()
    }
}

/// The way from one point to another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Offset {
    pub x: i32,
    pub y: i32,
}

impl Offset {
    pub const ZERO: Self = Self { x: 0, y: 0 };

    pub const fn length_squared(self) -> i64 {
        self.dot(self)
    }

    /// The length, rounded down.
    #[expect(clippy::disallowed_types, reason = "IEEE 754 fixes every bit of a square root")]
    pub fn length(self) -> Distance {
        Distance((self.length_squared() as f64).sqrt() as i32)
    }

    pub const fn dot(self, other: Self) -> i64 {
        self.x as i64 * other.x as i64 + self.y as i64 * other.y as i64
    }

    /// A quarter turn clockwise.
    pub const fn turned_right(self) -> Self {
        Self { x: -self.y, y: self.x }
    }

    /// This offset times `numerator / denominator`, rounded towards zero.
    pub const fn scaled(self, numerator: i32, denominator: i32) -> Self {
        Self {
            x: (self.x as i64 * numerator as i64 / denominator as i64) as i32,
            y: (self.y as i64 * numerator as i64 / denominator as i64) as i32,
        }
    }

    /// This offset, shortened to `longest` if it is longer.
    pub fn capped(self, longest: Distance) -> Self {
        if self.length_squared() <= longest.squared() {
            self
        } else {
            self.scaled(longest.0, self.length().0)
        }
    }
}

impl Sub for WorldPos {
    type Output = Offset;
    fn sub(self, other: Self) -> Offset {
        Offset { x: self.x - other.x, y: self.y - other.y }
    }
}

impl Add<Offset> for WorldPos {
    type Output = Self;
    fn add(self, offset: Offset) -> Self {
        Self { x: self.x + offset.x, y: self.y + offset.y }
    }
}

impl Add for Offset {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for Offset {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

impl AddAssign for Offset {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Neg for Offset {
    type Output = Self;
    fn neg(self) -> Self {
        Self { x: -self.x, y: -self.y }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    proptest::proptest! {
        #![proptest_config(crate::seeded_cases(256))]
        #[test]
        fn a_length_is_the_whole_square_root(x in -4_200_000..4_200_000, y in -4_200_000..4_200_000) {
            let offset = Offset { x, y };
            assert_eq!(i64::from(offset.length().0), offset.length_squared().isqrt());
        }
    }
}
