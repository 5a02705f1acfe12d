//! Signed numbers that content writes with up to three decimals, and gets back exactly.

use std::{borrow::Cow, fmt};

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{CELL, Offset};

const LARGEST: i32 = 4096;

/// In thousandths.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Decimal(pub i32);

/// Cells to the right, and cells down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Point(pub Decimal, pub Decimal);

impl Decimal {
    pub const fn whole(number: i32) -> Self {
        Self(number * 1000)
    }

    /// This many cells, in fixed-point units.
    pub const fn units(self) -> i32 {
        (self.0 as i64 * CELL as i64 / 1000) as i32
    }
}

impl Point {
    pub const fn cells(x: i32, y: i32) -> Self {
        Self(Decimal::whole(x), Decimal::whole(y))
    }

    pub const fn offset(self) -> Offset {
        Offset { x: self.0.units(), y: self.1.units() }
    }
}

impl JsonSchema for Decimal {
    fn schema_name() -> Cow<'static, str> {
        "Decimal".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({"type": "number", "minimum": -LARGEST, "maximum": LARGEST})
    }
}

#[expect(clippy::disallowed_types, reason = "IEEE 754 fixes every bit of parsing, a product and a quotient")]
mod text {
    use super::*;

    impl fmt::Display for Decimal {
        fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
            (f64::from(self.0) / 1000.0).fmt(out)
        }
    }

    impl Serialize for Decimal {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            (f64::from(self.0) / 1000.0).serialize(serializer)
        }
    }

    impl<'de> Deserialize<'de> for Decimal {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            let number = f64::deserialize(deserializer)?;
            if number.abs() <= f64::from(LARGEST) {
                return Ok(Self((number * 1000.0).round() as i32));
            }
            Err(D::Error::custom(format!("{number} is not a number from -{LARGEST} to {LARGEST}")))
        }
    }
}
