//! The spice beyond the homelands, shared out evenly, and the worms that guard it.

use std::ops::ControlFlow;

use super::{
    Soil,
    field::{Field, level_passed_by},
    layout::Layout,
    noise::{Noise, SWING},
};
use crate::{
    math::{BitGrid, Cell, CellRect, Grid, Random, WorldPos},
    routing::flood,
};

/// Wild spice keeps this far beyond a homeland's rock, so that a seat's own field is always its nearest.
const CLEARANCE: i32 = 6;
const WAVELENGTH: i32 = 18;
const THICK_PERCENT: usize = 30;
/// However much is asked for, spice covers no more than this of the sand that could take it.
const FULLEST_PERCENT: usize = 60;
/// How far from its place a bloom or a worm is moved to find sand.
const FARTHEST_NUDGE: i32 = 12;

/// The land that is nearer to one seat than to any other.
#[derive(Clone, Default)]
struct Territory {
    /// Of the cells that could take spice.
    scores: Vec<i32>,
    spice_cells: usize,
}

pub fn scatter(soil: &mut Grid<Soil>, layout: &Layout, percent: i32, random: &mut Random) {
    let (size, richness) = (soil.size(), richness(layout, random));
    let can_take = BitGrid::from_fn(size, |cell| {
        matches!(soil[cell], Soil::Sand | Soil::Dunes)
            && !cell.sides().iter().any(|&side| soil.get(side).is_some_and(|soil| soil.is_stone()))
            && !layout.is_near_a_start(cell, layout.reach + CLEARANCE)
    });
    let nearest = nearest_seats(soil, layout);
    let mut territories = vec![Territory::default(); layout.frames.len()];
    for cell in size.rect().cells().filter(|&cell| nearest[cell].is_power_of_two()) {
        let territory = &mut territories[nearest[cell].ilog2() as usize];
        territory.spice_cells += usize::from(soil[cell].is_spice());
        territory.scores.extend(can_take.contains(cell).then_some(richness[cell]));
    }

    let wanted = size.area() * percent as usize / 100 / territories.len();
    let fullest = territories.iter().map(|it| it.spice_cells + it.scores.len() * FULLEST_PERCENT / 100);
    let share = fullest.fold(wanted, usize::min);
    let levels = |territory: &mut Territory| {
        let cells = share.saturating_sub(territory.spice_cells);
        [cells, cells * THICK_PERCENT / 100].map(|count| level_passed_by(count, &mut territory.scores))
    };
    let levels: Vec<[i32; 2]> = territories.iter_mut().map(levels).collect();
    for cell in size.rect().cells().filter(|&cell| can_take.contains(cell)) {
        let own = levels.iter().enumerate().filter(|(seat, _)| nearest[cell] >> seat & 1 == 1);
        match own.map(|(_, levels)| levels).max() {
            Some(&[_, thick]) if richness[cell] > thick => soil[cell] = Soil::ThickSpice,
            Some(&[thin, _]) if richness[cell] > thin => soil[cell] = Soil::Spice,
            _ => {}
        }
    }

    let is_bare = |cell| can_take.contains(cell) && soil[cell] == Soil::Sand;
    let blooms: Vec<Cell> = own_marches(layout).filter_map(|march| nearest_cell(march, is_bare)).collect();
    blooms.into_iter().for_each(|cell| layout.symmetry.set(soil, cell, Soil::Bloom));
}

/// Removes the spice that is under so many king's moves from a start. On a crowded map, the edge of a
/// neighbour's field can be.
pub fn keep_clear(soil: &mut Grid<Soil>, layout: &Layout, moves: i32) {
    for corner in layout.starts().map(WorldPos::cell) {
        for cell in (CellRect { min: corner, end: corner }).grown(moves).cells() {
            if soil.get(cell).is_some_and(|soil| soil.is_spice()) {
                soil[cell] = Soil::Sand;
            }
        }
    }
}

/// Highest where seats meet, so that the best fields are fought over.
fn richness(layout: &Layout, random: &mut Random) -> Field {
    let mut richness = Field::of_noise(layout.symmetry, &Noise::new(WAVELENGTH, random));
    let radius = (layout.spacing / 4).clamp(6, 14);
    layout.marches.iter().for_each(|&march| richness.swell(march, radius, 2 * SWING));
    richness.swell(layout.middle(), radius + 2, 3 * SWING);
    layout.starts().for_each(|start| richness.swell(start, 2 * layout.reach + CLEARANCE, -4 * SWING));
    layout.symmetry.enforce(&mut richness.0);
    richness
}

/// For each cell, a bit for every seat that no other is nearer than.
fn nearest_seats(soil: &Grid<Soil>, layout: &Layout) -> Grid<u16> {
    let open = BitGrid::from_fn(soil.size(), |cell| soil[cell] != Soil::Mountain);
    let sources = layout.starts().enumerate().flat_map(|(seat, start)| {
        let round_start = CellRect { min: start.cell().shifted(-1, -1), end: start.cell().shifted(1, 1) };
        round_start.cells().map(move |cell| (cell, 1 << seat))
    });
    let mut nearest = Grid::filled(soil.size(), 0);
    flood::walk(&open, sources, |arrival| {
        nearest[arrival.cell] = arrival.marks;
        ControlFlow::Continue(())
    });
    nearest
}

/// Those of one part of the symmetry.
fn own_marches(layout: &Layout) -> impl Iterator<Item = WorldPos> {
    layout.marches.iter().copied().take(layout.marches.len() / layout.symmetry.parts)
}

fn nearest_cell(to: WorldPos, suits: impl Fn(Cell) -> bool) -> Option<Cell> {
    let near = CellRect::around(to.cell(), FARTHEST_NUDGE).cells().filter(|&cell| suits(cell));
    near.min_by_key(|cell| cell.centre().distance_squared(to))
}

/// Where worms start: on the way from each march to the middle, wherever there is sand clear of the homelands.
pub fn lairs(soil: &Grid<Soil>, layout: &Layout, for_each_seat: i32) -> Vec<Cell> {
    let suits = |cell| {
        soil.get(cell).is_some_and(|soil| !soil.is_stone()) && !layout.is_near_a_start(cell, layout.reach + 3)
    };
    let places = own_marches(layout).flat_map(|march| {
        (1..=for_each_seat).map(move |worm| march + (layout.middle() - march).scaled(worm, for_each_seat + 2))
    });
    places
        .filter_map(|place| nearest_cell(place, suits))
        .flat_map(|cell| layout.symmetry.cells(cell))
        .collect()
}
