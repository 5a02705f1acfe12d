//! One value, or one bit, for each cell of a map.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::{Cell, Size};

/// A value for each cell. Indexing a cell outside the grid is a bug; `get` allows it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "UncheckedGrid<T>")]
pub struct Grid<T> {
    size: Size,
    values: Vec<T>,
}

#[derive(Deserialize)]
struct UncheckedGrid<T> {
    size: Size,
    values: Vec<T>,
}

const MISFIT: &str = "a grid's size does not match its values";

/// `None` for a size whose cells `slot` could not number.
fn checked_area(size: Size) -> Option<usize> {
    size.width
        .checked_mul(size.height)
        .filter(|_| size.width >= 0 && size.height >= 0)
        .map(|area| area as usize)
}

impl<T> TryFrom<UncheckedGrid<T>> for Grid<T> {
    type Error = &'static str;
    fn try_from(UncheckedGrid { size, values }: UncheckedGrid<T>) -> Result<Self, Self::Error> {
        (checked_area(size) == Some(values.len())).then_some(Self { size, values }).ok_or(MISFIT)
    }
}

impl<T> Grid<T> {
    pub fn filled(size: Size, value: T) -> Self
    where
        T: Clone,
    {
        Self { size, values: vec![value; size.area()] }
    }

    pub fn from_fn(size: Size, mut value_at: impl FnMut(Cell) -> T) -> Self {
        let mut values = Vec::with_capacity(size.area());
        size.rect().cells().for_each(|cell| values.push(value_at(cell)));
        Self { size, values }
    }

    pub const fn size(&self) -> Size {
        self.size
    }

    pub fn get(&self, cell: Cell) -> Option<&T> {
        self.size.contains(cell).then(|| &self[cell])
    }

    /// Every value, row by row.
    pub fn values(&self) -> &[T] {
        &self.values
    }

    pub fn row(&self, y: i32) -> &[T] {
        &self.values[slot(self.size, Cell::new(0, y))..][..self.size.width as usize]
    }

    pub fn row_mut(&mut self, y: i32) -> &mut [T] {
        &mut self.values[slot(self.size, Cell::new(0, y))..][..self.size.width as usize]
    }
}

fn slot(size: Size, cell: Cell) -> usize {
    debug_assert!(size.contains(cell), "{cell} is outside {size}");
    cell.y.wrapping_mul(size.width).wrapping_add(cell.x) as usize
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;
    fn index(&self, cell: Cell) -> &T {
        &self.values[slot(self.size, cell)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.values[slot(self.size, cell)]
    }
}

/// A set of cells. Cells outside the grid are never in it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "UncheckedBitGrid")]
pub struct BitGrid {
    size: Size,
    #[serde(with = "serde_bytes")]
    bits: Vec<u8>,
}

#[derive(Deserialize)]
struct UncheckedBitGrid {
    size: Size,
    #[serde(with = "serde_bytes")]
    bits: Vec<u8>,
}

impl TryFrom<UncheckedBitGrid> for BitGrid {
    type Error = &'static str;
    fn try_from(UncheckedBitGrid { size, bits }: UncheckedBitGrid) -> Result<Self, Self::Error> {
        let fits = checked_area(size).is_some_and(|area| area.div_ceil(8) == bits.len());
        fits.then_some(Self { size, bits }).ok_or(MISFIT)
    }
}

impl BitGrid {
    pub fn empty(size: Size) -> Self {
        Self { size, bits: vec![0; size.area().div_ceil(8)] }
    }

    pub fn from_fn(size: Size, mut is_member: impl FnMut(Cell) -> bool) -> Self {
        let mut grid = Self::empty(size);
        size.rect().cells().filter(|&cell| is_member(cell)).for_each(|cell| grid.set(cell, true));
        grid
    }

    pub const fn size(&self) -> Size {
        self.size
    }

    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.size.contains(cell) && {
            let slot = slot(self.size, cell);
            self.bits[slot / 8] >> (slot % 8) & 1 == 1
        }
    }

    /// Adds every cell of a set of the same size.
    pub fn add_all(&mut self, other: &Self) {
        self.bits.iter_mut().zip(&other.bits).for_each(|(own, other)| *own |= other);
    }

    /// Adds or removes a cell, which must be inside the grid.
    #[inline]
    pub fn set(&mut self, cell: Cell, is_member: bool) {
        let slot = slot(self.size, cell);
        let byte = &mut self.bits[slot / 8];
        *byte = *byte & !(1 << (slot % 8)) | u8::from(is_member) << (slot % 8);
    }
}
