//! Where the spice is, block by block, so that a search passes quickly over bare ground.

use super::Change;
use crate::math::{Cell, CellRect, Grid, Size};

const BLOCK: i32 = 8;
/// The farthest that a search looks, in blocks.
const REACH: i32 = 24;

/// How many cells of each block hold spice.
pub struct Fields(Grid<i8>);

const fn block_of(cell: Cell) -> Cell {
    Cell::new(cell.x / BLOCK, cell.y / BLOCK)
}

fn cells_of(block: Cell, map: Size) -> impl Iterator<Item = Cell> {
    CellRect::new(Cell::new(block.x * BLOCK, block.y * BLOCK), Size::new(BLOCK, BLOCK))
        .intersection(map.rect())
        .cells()
}

impl Fields {
    pub fn new(spice: &Grid<u8>) -> Self {
        let map = spice.size();
        let blocks = Size::new((map.width + BLOCK - 1) / BLOCK, (map.height + BLOCK - 1) / BLOCK);
        Self(Grid::from_fn(blocks, |block| {
            cells_of(block, map).filter(|&cell| spice[cell] > 0).count() as i8
        }))
    }

    /// Call when a cell gets its first spice or loses its last.
    pub fn count(&mut self, cell: Cell, change: Change) {
        self.0[block_of(cell)] += change as i8;
    }

    /// The cell with spice that is nearest to `from`, among those that are `wanted`.
    pub fn nearest(&self, spice: &Grid<u8>, from: Cell, wanted: impl Fn(Cell) -> bool) -> Option<Cell> {
        let home = block_of(from);
        let blocks = self.0.size();
        let rings =
            (0..REACH.min(blocks.width.max(blocks.height))).map(|ring| CellRect::around(home, ring).ring());
        let mut best: Option<(i32, i64, Cell)> = None;
        let search = |block: Cell, best: &mut Option<(i32, i64, Cell)>| {
            if self.0.get(block).is_some_and(|&count| count > 0) {
                for cell in cells_of(block, spice.size()).filter(|&cell| spice[cell] > 0) {
                    let found = (from.distance_squared(cell), spice.size().remoteness(cell.centre()), cell);
                    if best.is_none_or(|best| found < best) && wanted(cell) {
                        *best = Some(found);
                    }
                }
            }
        };
        search(home, &mut best);
        for (ring, gap) in rings.zip(0..) {
            if best.is_some_and(|(squared, ..)| squared <= (gap * BLOCK).pow(2)) {
                break;
            }
            ring.for_each(|block| search(block, &mut best));
        }
        best.map(|(.., cell)| cell)
    }
}
