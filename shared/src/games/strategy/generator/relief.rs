//! Rock, mountains and dunes, with passes that leave no ground cut off.

use super::{
    DUNES, MOUNTAINS, ROCK, Soil,
    field::Field,
    homeland::Homeland,
    layout::Layout,
    noise::{Noise, SWING},
};
use crate::{
    content::Settings,
    math::{BitGrid, Cell, CellRect, Distance, Grid, Offset, Random, WorldPos},
    routing::flood,
};

/// A hollow in the mountains of fewer cells is filled, and a larger one gets a pass.
const SMALLEST_VALLEY: usize = 40;
/// A pass is open this far to either side of its line.
const PASS_RADIUS: i32 = 1;
/// Mountains shrink from a road over this many cells, so that a pass looks worn and not cut.
const ROADSIDE: i32 = 4;
/// Mountains are likelier this near the edge, where they frame the map and close no way.
const RIM: i32 = 6;
/// The land sinks this far round a start, which keeps stray rock from adding to one seat's building room.
const HOLLOW: i32 = 26;

pub fn raise(layout: &Layout, homeland: &Homeland, settings: &Settings, random: &mut Random) -> Grid<Soil> {
    let (symmetry, size) = (layout.symmetry, layout.symmetry.size);
    let wavelength = (size.width.min(size.height) / 4).clamp(16, 32);
    let height = heights(layout, homeland, &Noise::new(wavelength, random));
    // Ranges follow the lines along which a second noise is zero.
    let folds = Field::of_noise(symmetry, &Noise::new(wavelength * 2, random));
    let mut peaks = Field(Grid::from_fn(size, |cell| {
        let to_edge = cell.x.min(cell.y).min(size.width - 1 - cell.x).min(size.height - 1 - cell.y);
        height[cell] * 2 / 3 - 3 * folds[cell].abs() + (RIM - to_edge).max(0) * SWING / RIM
    }));
    let roads = roads(layout);
    roads.iter().step_by(4).for_each(|cell| peaks.swell(cell.centre(), ROADSIDE, -SWING));
    let shelves = Field(Grid::from_fn(size, |cell| height[cell] - folds[cell].abs() / 2));
    let ripples = Noise::new(wavelength, random);
    let drifts = Field::of(symmetry, |place| ripples.at(Offset { x: place.x + place.y / 2, y: place.y * 2 }));
    let drifts = Field(Grid::from_fn(size, |cell| drifts[cell] - (height[cell] + SWING / 2).abs() / 2));

    let mountains = MOUNTAINS.read(settings);
    let levels = [
        (&peaks, peaks.level(mountains), Soil::Mountain),
        (&shelves, shelves.level(ROCK.read(settings) + mountains / 2), Soil::Rock),
        (&drifts, drifts.level(DUNES.read(settings)), Soil::Dunes),
    ];
    let highest = |cell| levels.iter().find(|(field, level, _)| field[cell] > *level);
    let mut soil =
        smoothed(&Grid::from_fn(size, |cell| highest(cell).map_or(Soil::Sand, |&(.., soil)| soil)));
    symmetry.enforce(&mut soil);
    soil = with_foothills(&soil);

    roads.into_iter().for_each(|cell| cut_pass(&mut soil, layout, cell));
    for (place, settled) in homeland.cells() {
        layout.frames.iter().for_each(|frame| symmetry.set(&mut soil, frame.place(place).cell(), settled));
    }
    join_valleys(&mut soil, layout);
    soil
}

/// Low round the homelands and where spice is to be fought over, with high ground for outposts between.
fn heights(layout: &Layout, homeland: &Homeland, noise: &Noise) -> Field {
    let mut height = Field::of_noise(layout.symmetry, noise);
    let basin = (layout.spacing / 4).clamp(6, 14);
    for frame in &layout.frames {
        height.swell(frame.start, HOLLOW, -4 * SWING);
        height.swell(frame.place(homeland.field), layout.reach, -2 * SWING);
    }
    for &march in &layout.marches {
        height.swell(march, basin, -3 * SWING);
        let inland = (layout.middle() - march).capped(Distance::cells(basin + 2));
        height.swell(march + inland, basin, 2 * SWING);
    }
    height.swell(layout.middle(), basin, -3 * SWING);
    height
}

/// The cells of the ways that are always open: round the ring, and from there to the middle.
fn roads(layout: &Layout) -> Vec<Cell> {
    let mut legs: Vec<(WorldPos, WorldPos)> = Vec::new();
    for ((start, next), &march) in layout.starts().zip(layout.starts().cycle().skip(1)).zip(&layout.marches) {
        if layout.frames.len() == layout.symmetry.parts {
            legs.extend([(start, march), (march, next), (march, layout.middle())]);
        } else {
            // No symmetry makes a detour the same for all, so neighbours get the straight way.
            legs.extend([(start, next), (start, layout.middle())]);
        }
    }
    legs.into_iter().flat_map(|(from, to)| from.cell().line_to(to.cell())).collect()
}

fn cut_pass(soil: &mut Grid<Soil>, layout: &Layout, through: Cell) {
    for cell in CellRect::around(through, PASS_RADIUS).cells() {
        if soil.get(cell) == Some(&Soil::Mountain) {
            layout.symmetry.set(soil, cell, Soil::Rock);
        }
    }
}

fn around(soil: &Grid<Soil>, cell: Cell) -> impl Iterator<Item = Soil> {
    CellRect::around(cell, 1).cells().map(|near| soil[soil.size().clamp(near)])
}

/// Without specks and threads.
fn smoothed(soil: &Grid<Soil>) -> Grid<Soil> {
    Grid::from_fn(soil.size(), |cell| {
        let (mut mountain, mut stone, mut dunes) = (0, 0, 0);
        for near in around(soil, cell) {
            mountain += u8::from(near == Soil::Mountain);
            stone += u8::from(near.is_stone());
            dunes += u8::from(near == Soil::Dunes);
        }
        let votes = [(mountain, Soil::Mountain), (stone, Soil::Rock), (dunes, Soil::Dunes)];
        votes.into_iter().find(|&(count, _)| count > 4).map_or(Soil::Sand, |(_, soil)| soil)
    })
}

fn with_foothills(soil: &Grid<Soil>) -> Grid<Soil> {
    Grid::from_fn(soil.size(), |cell| {
        let is_at_foot = cell.sides().iter().any(|&side| soil.get(side) == Some(&Soil::Mountain));
        if is_at_foot && !soil[cell].is_stone() { Soil::Rock } else { soil[cell] }
    })
}

/// The open ground that no vehicle can drive to from the first start.
fn cut_off(soil: &Grid<Soil>, layout: &Layout) -> BitGrid {
    let mut open = BitGrid::from_fn(soil.size(), |cell| soil[cell] != Soil::Mountain);
    flood::drain(&mut open, layout.frames[0].start.cell(), |_| {});
    open
}

fn join_valleys(soil: &mut Grid<Soil>, layout: &Layout) {
    let apart = cut_off(soil, layout);
    let (mut unvisited, before) = (apart.clone(), soil.clone());
    for seed in soil.size().rect().cells().filter(|&cell| apart.contains(cell)) {
        let mut valley = Vec::new();
        flood::drain(&mut unvisited, seed, |cell| valley.push(cell));
        let middle = layout.middle().cell();
        let mouth = valley.iter().min_by_key(|cell| cell.distance_squared(middle));
        if let Some(mouth) = mouth.filter(|_| valley.len() >= SMALLEST_VALLEY) {
            let is_apart = |&cell: &Cell| apart.contains(cell) || before[cell] == Soil::Mountain;
            mouth.line_to(middle).take_while(is_apart).for_each(|cell| cut_pass(soil, layout, cell));
        }
    }
    let hollows = cut_off(soil, layout);
    soil.size()
        .rect()
        .cells()
        .filter(|&cell| hollows.contains(cell))
        .for_each(|cell| soil[cell] = Soil::Mountain);
}
