//! What every seat starts with: a shelf of rock, a field of spice beside it, and a few units.
//!
//! It is only ever mirrored or turned by quarters, so its distances are the same for all, cell for cell.

use super::{
    Soil,
    layout::Frame,
    noise::{Noise, SWING},
};
use crate::{
    content::{
        map::{Object, Seat},
        schema::Schema,
    },
    math::{Angle, CELL, Cell, CellRect, Distance, Offset, Random, WorldPos},
};

/// Each kind, with its cell inward and aside from the start.
const UNITS: [(&str, i32, i32); 6] = [
    ("worker", 2, -2),
    ("worker", -2, 2),
    ("rifleman", 4, 0),
    ("rifleman", 0, 4),
    ("tank", 2, 2),
    ("scout", 4, 3),
];

/// A smaller shelf has no room to spare for mountains at its back.
const LEAST_REACH_WITH_CRAGS: i32 = 9;

const fn field_radius(reach: i32) -> i32 {
    (reach + 1) / 2
}

/// With starts this far apart, nobody is nearer to a neighbour's field than to their own.
pub const fn least_spacing(reach: i32) -> i32 {
    2 * (reach + field_radius(reach)) + 1
}

/// A map this narrow still holds the whole of a homeland, wherever on the ring it lies.
pub const fn least_side(reach: i32) -> i32 {
    3 * reach + 3
}

pub struct Homeland {
    reach: i32,
    /// The middle of the field, from the start.
    pub field: Offset,
    outline: Noise,
}

impl Homeland {
    pub fn new(reach: i32, random: &mut Random) -> Self {
        let bearing = Angle::from_degrees(random.between(90, 120) as u16);
        let field = bearing.offset(Distance::cells(reach + field_radius(reach)));
        Self { reach, field, outline: Noise::new(reach, random) }
    }

    /// The cells that it settles, as places in a seat's frame.
    pub fn cells(&self) -> impl Iterator<Item = (Offset, Soil)> {
        let square = CellRect::around(Cell::new(0, 0), least_spacing(self.reach));
        let places = square.cells().map(|cell| cell.centre() - WorldPos::default());
        places.filter_map(|place| Some((place, self.soil_at(place)?)))
    }

    /// The king's moves from the four cells round the start to its field.
    pub fn moves_to_spice(&self) -> i32 {
        let field = self.cells().filter(|(_, soil)| soil.is_spice());
        field.map(|(place, _)| place.x.abs().max(place.y.abs()) / CELL).min().unwrap_or(0)
    }

    fn soil_at(&self, place: Offset) -> Option<Soil> {
        let waver = |place| self.outline.at(place).clamp(-SWING, SWING);
        let ragged = |cells: i32, place| cells * CELL * (83 + waver(place) * 17 / SWING) / 100;
        // The shelf's edge wavers by direction alone, which gives it capes and bays but no islands.
        let from_start = place.length().0;
        let shelf = ragged(self.reach, place.scaled(self.reach * CELL, from_start.max(1)));
        // The rock reaches out towards the field, so that a refinery can stand near it.
        let is_spur = (place - self.field.scaled(1, 3)).length().0 < self.reach * CELL * 2 / 5;
        if from_start <= shelf || is_spur {
            let is_behind = place.x + place.y / 2 < -self.reach * CELL * 3 / 5;
            let is_crag = self.reach >= LEAST_REACH_WITH_CRAGS && is_behind && from_start > shelf - 3 * CELL;
            return Some(if is_crag { Soil::Mountain } else { Soil::Rock });
        }
        let beside = place - self.field;
        let from_field = Offset { y: beside.y * 3 / 4, ..beside }.length().0;
        let field = ragged(field_radius(self.reach), place + place);
        if from_field > field || from_start < (self.reach + 1) * CELL {
            let is_on_the_way = (place - self.field.scaled(2, 3)).length().0 <= field;
            (is_on_the_way || from_field <= field + CELL).then_some(Soil::Sand)
        } else if (0..CELL).contains(&beside.x) && (CELL..2 * CELL).contains(&beside.y) {
            Some(Soil::Bloom)
        } else {
            let is_thick = from_field < field * (SWING + waver(-place)) / SWING / 3 + field / 4;
            Some(if is_thick { Soil::ThickSpice } else { Soil::Spice })
        }
    }
}

/// A seat's starting building, and those of the usual units that the rules have.
pub fn forces(schema: &Schema, frame: &Frame, middle: WorldPos, seat: Seat) -> impl Iterator<Item = Object> {
    let base = schema.starters.first().and_then(|name| schema.kind(name)).map(|kind| {
        let at = frame.start.cell().shifted(-kind.footprint.width / 2, -kind.footprint.height / 2);
        Object::new(kind.name.clone(), at, Some(seat))
    });
    let facing_degrees = Angle::of(middle - frame.start).sector(8) as u16 * 45;
    let units =
        UNITS.into_iter().filter(|(kind, ..)| schema.kind(kind).is_some()).map(move |(kind, x, y)| {
            let at = frame.place(Cell::new(x, y).centre() - WorldPos::default()).cell();
            Object { facing_degrees, ..Object::new(kind, at, Some(seat)) }
        });
    base.into_iter().chain(units)
}
