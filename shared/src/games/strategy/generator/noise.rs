//! Gradient noise in integers.

use crate::math::{Angle, CELL, Distance, Offset, Random};

/// About how far the noise strays from zero.
pub const SWING: i32 = 300;
const OCTAVES: i32 = 3;

pub struct Noise {
    gradients: [Offset; 256],
    salt: u32,
    /// Moves the lattice, at whose points the noise is zero, off the map's corner.
    shift: Offset,
    /// The usual distance between crests, in cells.
    wavelength: i32,
}

impl Noise {
    pub fn new(wavelength: i32, random: &mut Random) -> Self {
        let mut shift = || random.between(0, wavelength * CELL);
        Self {
            shift: Offset { x: shift(), y: shift() },
            gradients: std::array::from_fn(|step| Angle(step as u8).offset(Distance::cells(1))),
            salt: random.below(u32::MAX),
            wavelength,
        }
    }

    pub fn at(&self, place: Offset) -> i32 {
        let (x, y) = ((place.x + self.shift.x) / self.wavelength, (place.y + self.shift.y) / self.wavelength);
        (0..OCTAVES).map(|octave| self.octave(x << octave, y << octave, octave as u32) >> octave).sum()
    }

    fn octave(&self, x: i32, y: i32, octave: u32) -> i32 {
        let (column, row) = (x.div_euclid(CELL), y.div_euclid(CELL));
        let (across, down) = (x.rem_euclid(CELL), y.rem_euclid(CELL));
        let slope = |east: i32, south: i32| {
            let mut hash = ((column + east) as u32).wrapping_mul(0x9E37_79B1)
                ^ ((row + south) as u32).wrapping_mul(0x85EB_CA77)
                ^ self.salt.rotate_left(octave * 7);
            hash = (hash ^ hash >> 15).wrapping_mul(0x2C1B_3C6D);
            hash = (hash ^ hash >> 13).wrapping_mul(0x297A_2D39);
            let gradient = self.gradients[(hash >> 24) as usize];
            (gradient.x * (across - east * CELL) + gradient.y * (down - south * CELL)) / CELL
        };
        let blend = |from: i32, to: i32, part: i32| from + (to - from) * ease(part) / CELL;
        blend(blend(slope(0, 0), slope(1, 0), across), blend(slope(0, 1), slope(1, 1), across), down)
    }
}

/// The smooth step from 0 to `CELL`.
pub const fn ease(part: i32) -> i32 {
    part * part / CELL * (3 * CELL - 2 * part) / CELL
}
