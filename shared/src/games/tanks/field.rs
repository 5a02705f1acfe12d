//! The terrain of a match, with its brick laid in pieces.

use serde::{Deserialize, Serialize};

use super::{
    schema::{BRICK, GRASS, METAL, RIVER},
    square::{FINE, Square, beyond, block},
};
use crate::{
    content::map::Map,
    math::{Cell, CellRect, Grid, Heading, Size},
};

/// The side of a whole piece of brick.
pub const PIECE: i32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub enum Terrain {
    Ground,
    Grass,
    River,
    Metal,
    /// With the half of its piece that the cell is in, each way.
    Brick {
        is_east: bool,
        is_south: bool,
    },
}

impl From<Terrain> for u8 {
    fn from(terrain: Terrain) -> Self {
        match terrain {
            Terrain::Ground => 0,
            Terrain::Grass => 1,
            Terrain::River => 2,
            Terrain::Metal => 3,
            Terrain::Brick { is_east, is_south } => 4 + Self::from(is_east) + 2 * Self::from(is_south),
        }
    }
}

impl TryFrom<u8> for Terrain {
    type Error = &'static str;
    fn try_from(code: u8) -> Result<Self, Self::Error> {
        match code {
            0..4 => Ok([Self::Ground, Self::Grass, Self::River, Self::Metal][usize::from(code)]),
            4..8 => Ok(Self::Brick { is_east: code & 1 != 0, is_south: code & 2 != 0 }),
            _ => Err("there is no such terrain"),
        }
    }
}

impl Terrain {
    pub const fn is_brick(self) -> bool {
        matches!(self, Self::Brick { .. })
    }

    pub const fn bears_tanks(self) -> bool {
        matches!(self, Self::Ground | Self::Grass)
    }

    pub const fn stops_shells(self) -> bool {
        matches!(self, Self::Metal | Self::Brick { .. })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Field(Grid<Terrain>);

impl Field {
    /// Pieces are laid in reading order, so each wall's start at its own top left corner, odd or even.
    pub fn of(map: &Map) -> Self {
        let drawn = map.terrain_grid(|name| match name.as_str() {
            BRICK => None,
            METAL => Some(Terrain::Metal),
            RIVER => Some(Terrain::River),
            GRASS => Some(Terrain::Grass),
            _ => Some(Terrain::Ground),
        });
        let mut grid = Grid::from_fn(map.size(), |cell| drawn[cell].unwrap_or(Terrain::Ground));
        let is_unlaid = |grid: &Grid<Terrain>, cell| drawn.get(cell) == Some(&None) && !grid[cell].is_brick();
        for corner in map.size().rect().cells() {
            if is_unlaid(&grid, corner) {
                for cell in block(corner, PIECE).cells() {
                    if is_unlaid(&grid, cell) {
                        grid[cell] =
                            Terrain::Brick { is_east: cell.x > corner.x, is_south: cell.y > corner.y };
                    }
                }
            }
        }
        Self(grid)
    }

    pub const fn size(&self) -> Size {
        self.0.size()
    }

    /// All that is off the field acts as metal.
    pub fn at(&self, cell: Cell) -> Terrain {
        self.0.get(cell).copied().unwrap_or(Terrain::Metal)
    }

    /// The top left cell of the piece of brick that `cell` is in.
    pub fn piece_at(&self, cell: Cell) -> Option<Cell> {
        let Terrain::Brick { is_east, is_south } = self.at(cell) else { return None };
        Some(cell.shifted(-i32::from(is_east), -i32::from(is_south)))
    }

    pub(super) fn break_piece(&mut self, corner: Cell) {
        for cell in block(corner, PIECE).cells() {
            if self.piece_at(cell) == Some(corner) {
                self.0[cell] = Terrain::Ground;
            }
        }
    }

    pub fn bears(&self, cells: CellRect) -> bool {
        cells.cells().all(|cell| self.at(cell).bears_tanks())
    }

    /// Whether grass covers all of it.
    pub fn hides(&self, square: Square) -> bool {
        square.cells().cells().all(|cell| self.at(cell) == Terrain::Grass)
    }

    /// How many rows of brick lie in a shell's way over `length`; `None` if metal does.
    pub(super) fn cover(&self, shell: Square, way: Heading, length: i32) -> Option<u32> {
        let cells = shell.cells();
        (1..=length / FINE).try_fold(0, |rows, steps| {
            let mut has_brick = false;
            for cell in beyond(cells, way, steps).cells() {
                match self.at(cell) {
                    Terrain::Metal => return None,
                    terrain => has_brick |= terrain.is_brick(),
                }
            }
            Some(rows + u32::from(has_brick))
        })
    }

    /// How many cells a shell can fly, up to `most`.
    pub(super) fn flight(&self, shell: Square, way: Heading, most: i32) -> i32 {
        let stops =
            |&steps: &i32| beyond(shell.cells(), way, steps).cells().any(|it| self.at(it).stops_shells());
        (1..=most).find(stops).unwrap_or(most)
    }
}
