//! Makes boards: the empty standard ones, and seeded ones with blocked cells.

use std::collections::BTreeSet;

use super::{Gomoku, Rules, Shape, Spot, checks, schema, setting};
use crate::{
    content::{
        Problem, Value,
        map::{Map, MapSeat},
    },
    math::{Random, Size},
    sim::{Generator, Ruleset, SizeOffer},
};

/// About this share of a generated board is blocked.
const BLOCKED_PERCENT: usize = 6;

/// An empty board.
///
/// # Errors
/// When `seats` is not 2 or 3.
pub fn standard_board(shape: Shape, seats: usize) -> Result<Map, Problem> {
    checks::check_seats(seats)?;
    let Shape { side, line, has_bridges } = shape;
    let mut map =
        Map::sliced(Gomoku::NAME, Size::new(side.into(), side.into()), side.into(), &schema::free())?;
    map.about.title = format!("Cube of {side}");
    let bridge = if has_bridges { ", or a bridge from face to face" } else { "" };
    map.about.description = format!("An empty board. Win with {line} in a row{bridge}.");
    map.settings.set(setting::LINE, Value::Number(line.into()));
    (0..seats).try_for_each(|_| map.add_seat(MapSeat::default()).map(drop))?;
    Ok(map)
}

/// The shape whose side is `size`, twice.
///
/// # Errors
/// When no board has that side.
pub fn shape_of(rules: &Rules, size: Size) -> Result<Shape, Problem> {
    let fits = |shape: &Shape| size == Size::new(shape.side.into(), shape.side.into());
    rules.shapes().find(fits).ok_or_else(|| {
        let sides = checks::listed(rules.shapes().map(|shape| shape.side));
        Problem::error(
            "bad_side",
            format!("a board cannot be {size}: give the cube's side twice, which is {sides}"),
        )
    })
}

pub fn offer(rules: &Rules) -> Generator {
    let sides: BTreeSet<i32> = rules.shapes().map(|shape| shape.side.into()).collect();
    let size = |side| SizeOffer { size: Size::new(side, side), most_seats: 3 };
    Generator { sizes: sides.into_iter().map(size).collect(), fewest_seats: 2, settings: Vec::new() }
}

/// A board whose blocked cells are the same in a mirror along each axis. `size` is its side, twice.
///
/// # Errors
/// When no board has that side, or `seats` is not 2 or 3.
pub fn generate(rules: &Rules, size: Size, seats: usize, seed: u64) -> Result<Map, Problem> {
    let shape = shape_of(rules, size)?;
    let mut map = standard_board(shape, seats)?;
    map.about.title = format!("Cube of {}, seed {seed}", shape.side);
    map.about.description = format!("A generated board with blocked cells, for {} in a row.", shape.line);

    let (last, middle) = (shape.side - 1, (shape.side - 1) / 2);
    // The three rows through the middle stay free, so that there is always room for a line.
    let is_on_middle_row =
        |spot: &Spot| [spot.x, spot.y, spot.z].iter().filter(|&&it| it == middle).count() > 1;
    let corner = Shape { side: middle + 1, ..shape };
    let mut spots: Vec<Spot> = corner.spots().filter(|spot| !is_on_middle_row(spot)).collect();
    let mut random = Random::new(seed);
    for _ in 0..(corner.volume() * BLOCKED_PERCENT).div_ceil(100) {
        let Spot { x, y, z } = spots.swap_remove(random.below(spots.len() as u32) as usize);
        let mirrored = |place: u8, flips: u8| if flips & 1 == 1 { last - place } else { place };
        let image =
            |flips: u8| Spot::new(mirrored(x, flips), mirrored(y, flips >> 1), mirrored(z, flips >> 2));
        let cells: Vec<_> = (0..8).map(|flips| image(flips).cell(&map)).collect();
        map.paint(&schema::blocked(), cells);
    }
    Ok(map)
}
