//! The ground of a scenario that has a `Seed`, and how its positions are counted.

use barchan_shared::{
    content::{Problem, map::Map, schema::Schema},
    games::strategy::Strategy,
    math::{Cell, CellRect, Size},
    sim::Ruleset,
};

use super::{
    super::{
        ini::{Entry, Section},
        notes::Notes,
        refusal, terrain,
    },
    seed::{self, Ground, SIDE},
    skip_rest,
};

/// For each `MapScale`, the margin on the top and left, and the side of what is kept.
const CROPS: [(i32, i32); 3] = [(1, 62), (16, 32), (11, 21)];

/// How a file numbers its cells.
#[derive(Clone, Copy)]
pub enum Positions {
    /// Along the map's own rows.
    Rows(Size),
    /// Along the rows of the whole grown grid, of which the map is this part.
    Cropped(CellRect),
}

impl Positions {
    /// `None` unless `text` is a position on the map.
    pub fn cell(self, text: &str) -> Option<Cell> {
        let position = text.trim().parse::<i32>().ok().filter(|&position| position >= 0)?;
        let (cell, area) = match self {
            Self::Rows(size) => (Cell::new(position % size.width, position / size.width), size.rect()),
            Self::Cropped(area) => (Cell::new(position % SIDE, position / SIDE % SIDE), area),
        };
        area.contains(cell).then(|| cell.shifted(-area.min.x, -area.min.y))
    }
}

pub fn read_ground(
    seed: &Entry<'_>,
    mut section: Section<'_>,
    scale: Option<Entry<'_>>,
    schema: &Schema,
    notes: &mut Notes,
) -> Result<(Map, Positions), Problem> {
    let not_a_seed =
        |_| refusal("bad_value", seed.line, format!("Seed is {:?}, not a whole number", seed.value));
    let mut ground = seed::grow(seed.value.parse::<i64>().map_err(not_a_seed)? as u32);
    let scale = scale
        .ok_or_else(|| refusal("map_size", seed.line, "a map with a Seed needs a MapScale in [BASIC]"))?;
    let unknown = || refusal("map_size", scale.line, format!("MapScale is {:?}, not 0, 1 or 2", scale.value));
    let &(margin, side) = scale.value.parse().ok().and_then(|it: usize| CROPS.get(it)).ok_or_else(unknown)?;

    for key in ["bloom", "special", "field"] {
        let Some(Entry { line, value, .. }) = section.take(key) else { continue };
        for text in value.split(',').map(str::trim).filter(|text| !text.is_empty()) {
            match text.parse::<usize>().map(|position| position % ground.len()) {
                Ok(index) if key == "field" => seed::spice_field(&mut ground, index),
                Ok(index) => ground[index] = Ground::Bloom,
                Err(_) => notes.skipped(line, format!("{text:?} is skipped, since it is not a position")),
            }
        }
    }
    skip_rest(&section, notes);

    let area = CellRect::new(Cell::new(margin, margin), Size::new(side, side));
    let mut map = Map::new(Strategy::NAME, area.size(), terrain(schema, Ground::Sand.name())?)?;
    for wanted in Ground::ALL {
        let cells = area.cells().filter(|cell| ground[(cell.y * SIDE + cell.x) as usize] == wanted);
        map.paint(terrain(schema, wanted.name())?, cells.map(|cell| cell.shifted(-margin, -margin)));
    }
    Ok((map, Positions::Cropped(area)))
}
