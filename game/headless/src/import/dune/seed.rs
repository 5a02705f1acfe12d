//! Grows the 64×64 terrain of a Dune II scenario from its seed. Every draw and every oddity at the
//! edges has to be as in the original, or the scenario's buildings miss their rock.

use std::f64::consts::PI;

pub const SIDE: i32 = 64;
const CELLS: usize = (SIDE * SIDE) as usize;
/// The coarse list is 16 entries wide.
const SPLAT: [i32; 21] =
    [0, -1, 1, -16, 16, -17, 17, -15, 15, -2, 2, -32, 32, -4, 4, -64, 64, -30, 30, -34, 34];
const LAST_COARSE: i32 = 272;
/// Some seeds' draws run in a short circle, which may never give what is asked for.
const MOST_REDRAWS: usize = 1 << 16;
const FIELD_RADIUS: i32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Sand,
    Dunes,
    Spice,
    ThickSpice,
    Rock,
    Mountain,
    Bloom,
}

impl Ground {
    pub const ALL: [Self; 7] =
        [Self::Sand, Self::Dunes, Self::Spice, Self::ThickSpice, Self::Rock, Self::Mountain, Self::Bloom];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Sand => "sand",
            Self::Dunes => "dunes",
            Self::Spice => "spice",
            Self::ThickSpice => "thick_spice",
            Self::Rock => "rock",
            Self::Mountain => "mountain",
            Self::Bloom => "bloom",
        }
    }

    const fn is_stone(self) -> bool {
        matches!(self, Self::Rock | Self::Mountain)
    }
}

/// A 24-bit shift register.
struct Draws {
    low: u8,
    high: u16,
}

impl Draws {
    const fn new(seed: u32) -> Self {
        let [low, middle, top, _] = seed.to_le_bytes();
        Self { low, high: u16::from_be_bytes([middle, top]) }
    }

    fn masked(&mut self, mask: u8) -> i32 {
        let fed = !(self.low ^ self.low >> 2 ^ (self.high >> 15) as u8) & 1;
        self.high = self.high << 1 | u16::from(self.low >> 1 & 1);
        self.low = self.low >> 1 | fed << 7;
        i32::from((self.low ^ (self.high >> 8) as u8) & mask)
    }
}

/// The cells in reading order.
pub fn grow(seed: u32) -> Vec<Ground> {
    let mut draws = Draws::new(seed);
    let heights = blurred(&interpolated(&coarse(&mut draws)));
    let rock = draws.masked(15).clamp(8, 12);
    let dunes = match draws.masked(3) {
        0 => rock - 3,
        drawn => drawn - 1,
    };
    let ground_at = |&height: &i32| match height {
        _ if height > rock + 4 => Ground::Mountain,
        _ if height >= rock => Ground::Rock,
        _ if height <= dunes => Ground::Dunes,
        _ => Ground::Sand,
    };
    let mut ground: Vec<Ground> = heights.iter().map(ground_at).collect();
    (0..draws.masked(47)).for_each(|_| spice_patch(&mut ground, &mut draws));
    ground
}

/// Turns the plain sand round a cell to spice.
pub fn spice_field(ground: &mut [Ground], centre: usize) {
    let place = |index: usize| (index as i32 % SIDE, index as i32 / SIDE);
    for (index, cell) in ground.iter_mut().enumerate().filter(|(_, cell)| **cell == Ground::Sand) {
        let (east, south) = (place(index).0 - place(centre).0, place(index).1 - place(centre).1);
        if east * east + south * south <= FIELD_RADIUS * FIELD_RADIUS {
            *cell = if index == centre { Ground::ThickSpice } else { Ground::Spice };
        }
    }
}

fn coarse(draws: &mut Draws) -> Vec<i32> {
    let mut list: Vec<i32> = (0..LAST_COARSE).map(|_| draws.masked(15).min(10)).chain([0]).collect();
    for (count_mask, is_raising) in [(15, true), (3, false)] {
        for _ in 0..=draws.masked(count_mask) {
            let centre = draws.masked(u8::MAX);
            for offset in SPLAT {
                let entry = &mut list[(centre + offset).clamp(0, LAST_COARSE) as usize];
                *entry = if is_raising { (*entry + draws.masked(15)) % 16 } else { draws.masked(3) };
            }
        }
    }
    list
}

fn interpolated(coarse: &[i32]) -> Vec<i32> {
    let [nw, n, ne, w, c, e, sw, s, se] = std::array::from_fn(|at| (at as i32 % 3 * 2, at as i32 / 3 * 2));
    let rim = [
        (nw, ne),
        (ne, se),
        (nw, sw),
        (sw, se),
        (nw, w),
        (w, sw),
        (nw, n),
        (n, ne),
        (ne, e),
        (e, se),
        (sw, s),
        (s, se),
    ];
    let spokes = [n, nw, ne, w, e, sw, se, s].map(|end| (c, end));
    let blocks = || (0..16).flat_map(|row| (0..16).map(move |column| (column, row)));

    let mut heights = vec![0; CELLS];
    for ((column, row), &height) in blocks().zip(coarse) {
        heights[(4 * row * SIDE + 4 * column) as usize] = height;
    }
    for (column, row) in blocks() {
        let diagonal = if column % 2 == 0 { (ne, sw) } else { (nw, se) };
        for (one, other) in rim.into_iter().chain([diagonal]).chain(spokes) {
            let ends = [one, other].map(|(east, south)| (4 * column + east, 4 * row + south));
            let read = |(x, y): (i32, i32)| heights.get((y * SIDE + x % SIDE) as usize).copied().unwrap_or(0);
            let mean = (read(ends[0]) + read(ends[1]) + 1) / 2;
            let midway = ends.iter().map(|(x, y)| y * SIDE + x).sum::<i32>() / 2;
            heights.get_mut(midway as usize).into_iter().for_each(|height| *height = mean);
        }
    }
    heights
}

/// The offsets of a 3×3 area, in reading order.
fn around() -> impl Iterator<Item = (i32, i32)> {
    (-1..=1).flat_map(|south| (-1..=1).map(move |east| (east, south)))
}

fn blurred(heights: &[i32]) -> Vec<i32> {
    let blur = |index: i32| {
        let height = |(east, south)| {
            let (x, y) = (index % SIDE + east, index / SIDE + south);
            let is_inside = (0..SIDE).contains(&x) && (0..SIDE).contains(&y);
            heights[if is_inside { y * SIDE + x } else { index } as usize]
        };
        around().map(height).sum::<i32>() / 9
    };
    (0..CELLS as i32).map(blur).collect()
}

/// The original's table, which has four slips.
fn sine(turn_256ths: i32) -> i32 {
    match turn_256ths % 256 {
        38 => 101,
        44 => 111,
        172 => -111,
        192 => -126,
        angle => (127.0 * (PI * f64::from(angle) / 128.0).sin()) as i32,
    }
}

fn spice_patch(ground: &mut [Ground], draws: &mut Draws) {
    let mut centres = (0..MOST_REDRAWS).map(|_| draws.masked(63) * SIDE + draws.masked(63));
    let Some(centre) = centres.find(|&index| !ground[index as usize].is_stone()) else { return };
    for _ in 0..draws.masked(31) {
        let target = (0..MOST_REDRAWS).map(|_| stray(centre, draws)).find(|&index| index < CELLS as i32);
        target.into_iter().for_each(|target| drop_spice(ground, target));
    }
}

fn stray(centre: i32, draws: &mut Draws) -> i32 {
    let limit = draws.masked(63);
    if limit == 0 {
        return centre;
    }
    let mut reach = draws.masked(u8::MAX);
    while reach > limit {
        reach /= 2;
    }
    let angle = draws.masked(u8::MAX);
    let along = |cell: i32, sine: i32| 256 * cell + 128 + 16 * (sine * reach).div_euclid(128);
    let (x, y) = (along(centre % SIDE, sine(angle)), along(centre / SIDE, -sine(angle + 64)));
    let is_inside = [x, y].iter().all(|part| (0..=256 * SIDE).contains(part));
    if is_inside { (y / 256 * SIDE) | (x / 256) } else { centre }
}

fn drop_spice(ground: &mut [Ground], target: i32) {
    let at = target as usize;
    if !matches!(ground[at], Ground::Spice | Ground::ThickSpice) {
        ground[at] = if ground[at].is_stone() { ground[at] } else { Ground::Spice };
        return;
    }
    ground[at] = Ground::ThickSpice;
    let indexes = around().map(|(east, south)| (target % SIDE + east) | ((target / SIDE + south) * SIDE));
    for index in indexes.filter(|index| (0..CELLS as i32).contains(index)).map(|index| index as usize) {
        match ground[index] {
            Ground::Rock | Ground::Mountain => ground[at] = Ground::Spice,
            Ground::ThickSpice => {}
            _ => ground[index] = Ground::Spice,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seed_1498_grows_the_known_terrain() {
        let ground = grow(1498);
        let counts = Ground::ALL.map(|wanted| ground.iter().filter(|&&it| it == wanted).count());
        assert_eq!(counts, [1904, 358, 220, 60, 1514, 40, 0]);
    }

    #[test]
    fn every_seed_grows_a_whole_grid() {
        assert!((0..1 << 24).step_by(40_009).chain([u32::MAX]).all(|seed| grow(seed).len() == CELLS));
    }
}
