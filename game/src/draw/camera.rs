//! Which part of a map is on the screen, and the input that moves it.

use std::ops::{Add, Sub};

use barchan_shared::math::{CELL, Cell, CellRect, Size, WorldPos};
use egui::{PointerButton, Pos2, Rect, Response, Vec2, vec2};

const CLOSEST_ZOOM: f32 = 128.0;
const SCROLL_POINTS_PER_SECOND: f32 = 1100.0;
const ZOOM_PER_WHEEL_POINT: f32 = 0.004;

/// A place on the map, in cells.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct MapPos {
    pub x: f32,
    pub y: f32,
}

impl MapPos {
    pub fn cell(self) -> Cell {
        Cell::new(self.x.floor() as i32, self.y.floor() as i32)
    }

    pub fn world(self) -> WorldPos {
        WorldPos { x: (self.x * CELL as f32) as i32, y: (self.y * CELL as f32) as i32 }
    }

    /// The top left corner of a cell.
    pub const fn corner(cell: Cell) -> Self {
        Self { x: cell.x as f32, y: cell.y as f32 }
    }

    /// The top left cell of a footprint that has its middle as near to here as it can.
    pub fn footprint_corner(self, size: Size) -> Cell {
        (self + (Vec2::splat(1.0) - extent(size)) / 2.0).cell()
    }
}

impl From<WorldPos> for MapPos {
    fn from(pos: WorldPos) -> Self {
        Self { x: pos.x as f32 / CELL as f32, y: pos.y as f32 / CELL as f32 }
    }
}

impl Add<Vec2> for MapPos {
    type Output = Self;
    fn add(self, cells: Vec2) -> Self {
        Self { x: self.x + cells.x, y: self.y + cells.y }
    }
}

impl Sub for MapPos {
    type Output = Vec2;
    fn sub(self, other: Self) -> Vec2 {
        vec2(self.x - other.x, self.y - other.y)
    }
}

const fn extent(size: Size) -> Vec2 {
    vec2(size.width as f32, size.height as f32)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    pub centre: MapPos,
    /// Points to a cell.
    pub zoom: f32,
    /// Where on the screen the map is shown.
    pub viewport: Rect,
}

impl Camera {
    /// Shows the whole of `area`, as large as fits.
    pub fn fitting(area: CellRect, viewport: Rect) -> Self {
        let zoom = (viewport.size() / extent(area.size())).min_elem().clamp(f32::EPSILON, CLOSEST_ZOOM);
        Self { centre: area.centre().into(), zoom, viewport }
    }

    #[inline]
    pub fn to_screen(&self, pos: impl Into<MapPos>) -> Pos2 {
        self.viewport.center() + (pos.into() - self.centre) * self.zoom
    }

    pub fn to_map(&self, pos: Pos2) -> MapPos {
        self.centre + (pos - self.viewport.center()) / self.zoom
    }

    pub fn rect_of(&self, area: CellRect) -> Rect {
        Rect::from_min_max(self.to_screen(MapPos::corner(area.min)), self.to_screen(MapPos::corner(area.end)))
    }

    /// The cells that the viewport touches, on the map or off it.
    pub fn cells(&self) -> CellRect {
        CellRect {
            min: self.to_map(self.viewport.min).cell(),
            end: self.to_map(self.viewport.max).cell().shifted(1, 1),
        }
    }

    /// Scrolls along `heading`, where 1 is the usual speed, and by the middle button, and zooms at the pointer.
    pub fn steer(&mut self, response: &Response, heading: Vec2, farthest_zoom: f32) {
        let ctx = &response.ctx;
        let (seconds, wheel) = ctx.input(|input| {
            let wheel = (input.smooth_scroll_delta().y * ZOOM_PER_WHEEL_POINT).exp() * input.zoom_delta();
            (input.stable_dt.min(0.1), wheel)
        });
        if heading != Vec2::ZERO {
            self.centre = self.centre + heading * SCROLL_POINTS_PER_SECOND * seconds / self.zoom;
            ctx.request_repaint();
        }
        if response.dragged_by(PointerButton::Middle) {
            self.drag(response.drag_delta());
        }
        if let Some(pointer) = response.hover_pos().filter(|_| wheel != 1.0) {
            let held = self.to_map(pointer);
            self.zoom = (self.zoom * wheel).clamp(farthest_zoom.min(self.zoom), CLOSEST_ZOOM);
            self.centre = self.centre + (held - self.to_map(pointer));
        }
    }

    /// Moves the map along with a pointer that moved by `points`.
    pub fn drag(&mut self, points: Vec2) {
        self.centre = self.centre + -points / self.zoom;
    }

    /// Keeps the view from leaving `area` by more than `margin` points; centres on an area that fits.
    pub fn confine(&mut self, area: CellRect, margin: Vec2) {
        let slack =
            (extent(area.size()) / 2.0 + (margin - self.viewport.size() / 2.0) / self.zoom).max(Vec2::ZERO);
        let middle = MapPos::from(area.centre());
        self.centre = middle + (self.centre - middle).clamp(-slack, slack);
    }
}
