//! Finds an outline in a sprite's picture.

use super::Outline;
use crate::math::{BitGrid, Cell, Decimal, Point, Size};

/// Glows and shadows are fainter than this.
const LEAST_ALPHA: u8 = 128;

/// The opacity of one frame of a sprite.
pub struct Mask<'a> {
    /// Row by row.
    pub alpha: &'a [u8],
    pub size: Size,
    /// In pixels from the top left.
    pub anchor: Cell,
    pub pixels_per_cell: u16,
}

impl Mask<'_> {
    fn is_solid(&self, pixel: Cell) -> bool {
        let alpha = || self.alpha.get(pixel.y as usize * self.size.width as usize + pixel.x as usize);
        self.size.contains(pixel) && alpha().is_some_and(|&alpha| alpha >= LEAST_ALPHA)
    }

    /// The first pixel, in reading order, of the largest solid patch.
    fn largest_patch(&self) -> Option<Cell> {
        let (mut seen, mut best, mut open) = (BitGrid::empty(self.size), None, Vec::new());
        for first in self.size.rect().cells() {
            let mut pixels = 0;
            open.push(first);
            while let Some(pixel) = open.pop() {
                if self.is_solid(pixel) && !seen.contains(pixel) {
                    seen.set(pixel, true);
                    pixels += 1;
                    open.extend(pixel.sides());
                }
            }
            best = best.max((pixels > 0).then_some((pixels, first)));
        }
        best.map(|(_, first)| first)
    }

    /// The corners of the patch's border, clockwise from the top left of its `first` pixel.
    fn border(&self, first: Cell) -> Vec<Cell> {
        let (mut at, mut way, mut corners) = (first, (1, 0), vec![first]);
        loop {
            at = at.shifted(way.0, way.1);
            if at == first {
                return corners;
            }
            let (left, right) = ((way.1, -way.0), (-way.1, way.0));
            let is_ahead = |side: (i32, i32)| {
                self.is_solid(at.shifted((way.0 + side.0 - 1) / 2, (way.1 + side.1 - 1) / 2))
            };
            way = match (is_ahead(left), is_ahead(right)) {
                (_, false) => right,
                (true, true) => left,
                (false, true) => continue,
            };
            corners.push(at);
        }
    }
}

/// The square of the distance from `point` to a segment, in 256ths.
fn straying(point: Cell, from: Cell, to: Cell) -> i128 {
    let apart = |one: Cell, other: Cell| (i128::from(one.x - other.x), i128::from(one.y - other.y));
    let (along, off, past) = (apart(to, from), apart(point, from), apart(point, to));
    let square = |(x, y): (i128, i128)| x * x + y * y;
    match along.0 * off.0 + along.1 * off.1 {
        ..=0 => 256 * square(off),
        share if share >= square(along) => 256 * square(past),
        _ => 256 * (along.0 * off.1 - along.1 * off.0).pow(2) / square(along),
    }
}

/// The outline of a mask's largest solid patch, in cells from its anchor, with from 3 to `most_corners`
/// corners. It stops early once it is within a pixel everywhere, and is empty if nothing is solid.
pub fn trace_outline(mask: &Mask<'_>, most_corners: usize) -> Vec<Point> {
    let Some(border) = mask.largest_patch().map(|first| mask.border(first)) else { return Vec::new() };
    let leftmost = (0..border.len()).min_by_key(|&index| border[index].x).unwrap_or(0);
    let corner = |index: usize| border[(leftmost + index) % border.len()];
    let mut kept = vec![0, border.len()];
    while kept.len() <= most_corners.clamp(3, Outline::MOST_CORNERS) {
        let strays = kept.array_windows().flat_map(|&[from, to]| {
            (from + 1..to).map(move |index| (straying(corner(index), corner(from), corner(to)), index))
        });
        match strays.max() {
            Some((distance, index)) if distance > 256 || kept.len() <= 3 => {
                kept.insert(kept.partition_point(|&other| other < index), index);
            }
            _ => break,
        }
    }
    let hundredths = |pixels: i32| Decimal(pixels * 100 / i32::from(mask.pixels_per_cell.max(1)) * 10);
    let point = |Cell { x, y }| Point(hundredths(x - mask.anchor.x), hundredths(y - mask.anchor.y));
    kept[..kept.len() - 1].iter().map(|&index| point(corner(index))).collect()
}
