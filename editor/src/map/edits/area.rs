//! A set of cells of any shape, and the shapes that tools make.

use barchan_shared::{
    content::map::Map,
    math::{Cell, CellRect, Size},
};

/// Cells as runs along rows, in reading order, no two of which touch. Its cost follows its outline.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Area(Vec<CellRect>);

const fn run(y: i32, from: i32, end: i32) -> CellRect {
    CellRect { min: Cell::new(from, y), end: Cell::new(end, y + 1) }
}

pub const fn shifted(rect: CellRect, east: i32, south: i32) -> CellRect {
    CellRect { min: rect.min.shifted(east, south), end: rect.end.shifted(east, south) }
}

/// The rectangle with these two cells in opposite corners.
pub fn spanning(one: Cell, other: Cell) -> CellRect {
    CellRect::around(one, 0).union(CellRect::around(other, 0))
}

impl FromIterator<CellRect> for Area {
    fn from_iter<I: IntoIterator<Item = CellRect>>(rects: I) -> Self {
        let mut runs = Vec::new();
        for rect in rects.into_iter().filter(|rect| !rect.is_empty()) {
            runs.extend((rect.min.y..rect.end.y).map(|y| run(y, rect.min.x, rect.end.x)));
        }
        runs.sort_by_key(|run| run.min);
        runs.dedup_by(|next, kept| {
            let touches = next.min.y == kept.min.y && next.min.x <= kept.end.x;
            if touches {
                kept.end.x = kept.end.x.max(next.end.x);
            }
            touches
        });
        Self(runs)
    }
}

impl From<CellRect> for Area {
    fn from(rect: CellRect) -> Self {
        Self::from_iter([rect])
    }
}

impl Area {
    /// The stretch of one terrain that holds `seed`.
    pub fn stretch(map: &Map, seed: Cell, bounds: CellRect) -> Self {
        Self(map.stretch_at(seed, bounds))
    }

    /// The ellipse that touches the four sides of `rect`.
    pub fn ellipse(rect: CellRect) -> Self {
        let Size { width, height } = rect.size();
        let row = |y: i32| {
            let down = f64::from(2 * (y - rect.min.y) + 1 - height) / f64::from(height);
            let inset = (f64::from(width) * (1.0 - (1.0 - down * down).sqrt()) / 2.0).round() as i32;
            let inset = inset.min((width - 1) / 2);
            run(y, rect.min.x + inset, rect.end.x - inset)
        };
        (rect.min.y..rect.end.y).filter(|_| width > 0).map(row).collect()
    }

    pub fn runs(&self) -> &[CellRect] {
        &self.0
    }

    /// The runs in the rows that `rect` spans.
    pub fn runs_beside(&self, rect: CellRect) -> &[CellRect] {
        let [from, end] = [rect.min.y, rect.end.y].map(|y| self.0.partition_point(|run| run.min.y < y));
        &self.0[from..end.max(from)]
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.0.iter().flat_map(|run| run.cells())
    }

    pub const fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn bounds(&self) -> Option<CellRect> {
        self.0.iter().copied().reduce(CellRect::union)
    }

    /// The runs from the one that holds `cell`, or else from the next after it.
    fn runs_from(&self, cell: Cell) -> &[CellRect] {
        &self.0[self.0.partition_point(|run| (run.min.y, run.end.x) <= (cell.y, cell.x))..]
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.runs_from(cell).first().is_some_and(|run| run.contains(cell))
    }

    pub fn shifted(&self, east: i32, south: i32) -> Self {
        Self(self.0.iter().map(|&run| shifted(run, east, south)).collect())
    }

    pub fn union(&self, other: &Self) -> Self {
        self.0.iter().chain(&other.0).copied().collect()
    }

    pub fn minus(&self, other: &Self) -> Self {
        let mut left = Vec::new();
        for &whole in &self.0 {
            let mut from = whole.min.x;
            for hole in other.runs_from(whole.min).iter().take_while(|hole| hole.overlaps(whole)) {
                left.push(run(whole.min.y, from, hole.min.x));
                from = hole.end.x;
            }
            left.push(run(whole.min.y, from, whole.end.x));
        }
        left.retain(|run| !run.is_empty());
        Self(left)
    }

    pub fn intersection(&self, other: &Self) -> Self {
        self.minus(&self.minus(other))
    }

    pub fn within(mut self, bounds: CellRect) -> Self {
        self.0.iter_mut().for_each(|run| *run = run.intersection(bounds));
        self.0.retain(|run| !run.is_empty());
        self
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tip {
    Round,
    Square,
}

#[derive(Clone, Copy, Debug)]
pub struct Brush {
    pub width: i32,
    pub tip: Tip,
}

impl Brush {
    pub const WIDEST: i32 = 64;

    /// What it covers on the straight way between two cells.
    pub fn swept(self, from: Cell, to: Cell) -> Area {
        let back = -(self.width - 1) / 2;
        let square = CellRect::new(Cell::new(back, back), Size::new(self.width, self.width));
        let dab = if self.tip == Tip::Round { Area::ellipse(square) } else { square.into() };
        from.line_to(to).flat_map(|cell| dab.0.iter().map(move |&run| shifted(run, cell.x, cell.y))).collect()
    }
}
