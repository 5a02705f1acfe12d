//! Makes arenas from a seed. Walls and starts are mirrored, so every start sees the same arena.

use super::{Heading, Rules, START, Snake, Start, checks, schema};
use crate::{
    content::{
        Problem,
        map::{Map, MapSeat, Object},
    },
    math::{BitGrid, Cell, CellRect, Random, Size},
    sim::{Generator, Ruleset, SizeOffer, check_map},
};

/// The floor kept round each block of wall. With any at all, no block makes a dead end.
const CLEARANCE: i32 = 2;
const CELLS_PER_ATTEMPT: usize = 12;
const LONGEST_BLOCK: i32 = 6;

/// One symmetry of an arena.
#[derive(Clone, Copy)]
struct Mirror {
    east_west: bool,
    north_south: bool,
    diagonal: bool,
}

impl Mirror {
    /// Opposite corners come in pairs, so two seats lie farthest apart. The last four need a square.
    fn nth(index: usize) -> Self {
        let (east_west, north_south) =
            [(false, false), (true, true), (true, false), (false, true)][index % 4];
        Self { east_west, north_south, diagonal: index >= 4 }
    }

    fn cell(self, field: CellRect, cell: Cell) -> Cell {
        let (x, y) = (cell.x - field.min.x, cell.y - field.min.y);
        let (x, y) = if self.diagonal { (y, x) } else { (x, y) };
        Cell::new(
            if self.east_west { field.end.x - 1 - x } else { field.min.x + x },
            if self.north_south { field.end.y - 1 - y } else { field.min.y + y },
        )
    }

    fn rect(self, field: CellRect, rect: CellRect) -> CellRect {
        let corner = |cell| CellRect::around(self.cell(field, cell), 0);
        corner(rect.min).union(corner(rect.end.shifted(-1, -1)))
    }

    /// The image of a start that faces east.
    fn start(self, field: CellRect, head: Cell) -> Start {
        let (heading, is_flipped) =
            if self.diagonal { (Heading::South, self.north_south) } else { (Heading::East, self.east_west) };
        Start { head: self.cell(field, head), heading: if is_flipped { heading.opposite() } else { heading } }
    }
}

pub fn offer() -> Generator {
    let size = |(width, height, most_seats)| SizeOffer { size: Size::new(width, height), most_seats };
    Generator {
        sizes: [(25, 19, 2), (35, 25, 4), (47, 35, 4), (61, 45, 8)].map(size).into(),
        fewest_seats: 1,
        settings: Vec::new(),
    }
}

/// An arena of `size`, border included, that passes the checks with no warning. Only a square has
/// eight symmetries, so for more than four seats the floor is the largest square that fits.
///
/// # Errors
/// When the size is past the limit or too small for the seats, or there cannot be so many seats.
pub fn generate(rules: &Rules, size: Size, seats: usize, seed: u64) -> Result<Map, Problem> {
    checks::seat_count(rules, seats)?;
    if seats > 8 {
        return Err(Problem::error("too_many_seats", "symmetry can be fair to at most 8 seats"));
    }
    let mut map = Map::new(Snake::NAME, size, &schema::wall())?;
    let too_small = |cause: &str| {
        Problem::error(
            "too_small",
            format!("{size} is too small for a Snake arena with {seats} seat(s): {cause}"),
        )
    };
    let mirrors: Vec<Mirror> = (0..if seats > 4 { 8 } else { 4 }).map(Mirror::nth).collect();
    let mut field = size.rect().grown(-1);
    let side = field.size().width.min(field.size().height);
    if seats > 4 {
        field = CellRect::new(
            Cell::new((size.width - side) / 2, (size.height - side) / 2),
            Size::new(side, side),
        );
    }
    map.paint(&schema::floor(), field.cells());

    let head = field.min.shifted(side / 8 + rules.start_length as i32, side / 8);
    if !field.contains(head) {
        return Err(too_small("no snake fits inside the border"));
    }
    for mirror in &mirrors[..seats] {
        let (seat, start) = (map.add_seat(MapSeat::default())?, mirror.start(field, head));
        let marker = Object::new(START, start.head, Some(seat));
        map.add_object(Object { facing_degrees: start.heading.degrees(), ..marker })?;
    }
    let lanes = mirrors.iter().flat_map(|mirror| mirror.start(field, head).lane(rules));
    let blocks = scatter_blocks(&mut Random::new(seed), size, field, &mirrors, lanes);
    map.paint(&schema::wall(), blocks.into_iter().flat_map(CellRect::cells));

    map.about.title = format!("Garden {seed}");
    map.about.description = format!("A mirrored arena of {size}, generated from seed {seed}.");
    check_map::<Snake>(rules, &map).first().map_or(Ok(map), |problem| Err(too_small(&problem.message)))
}

/// Blocks of wall that keep their distance from the border, the `lanes` and each other.
fn scatter_blocks(
    random: &mut Random,
    size: Size,
    field: CellRect,
    mirrors: &[Mirror],
    lanes: impl Iterator<Item = Cell>,
) -> Vec<CellRect> {
    let mut free = BitGrid::from_fn(size, |cell| field.contains(cell));
    lanes.filter(|&cell| field.contains(cell)).for_each(|cell| free.set(cell, false));
    let mut blocks = Vec::new();
    for _ in 0..field.size().area() / CELLS_PER_ATTEMPT / mirrors.len() {
        let (long, short) = (random.between(2, LONGEST_BLOCK), 1 + i32::from(random.below(4) == 0));
        let shape = if random.below(2) == 0 { Size::new(long, short) } else { Size::new(short, long) };
        let (x, y) = (random.between(field.min.x, field.end.x), random.between(field.min.y, field.end.y));
        let block = CellRect::new(Cell::new(x, y), shape);
        let images = mirrors.iter().map(|mirror| mirror.rect(field, block));
        // The free cells are symmetrical, so what holds for the block holds for its images.
        if block.grown(CLEARANCE).cells().all(|cell| free.contains(cell))
            && images.clone().all(|image| image == block || !image.overlaps(block.grown(CLEARANCE)))
        {
            images.clone().flat_map(CellRect::cells).for_each(|cell| free.set(cell, false));
            blocks.extend(images);
        }
    }
    blocks
}
