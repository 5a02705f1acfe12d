//! Where Tiled's layers and objects lie, in cells.

use barchan_shared::math::{Cell, CellRect, Size};
use tiled::{Layer, LayerType, Object, ObjectAlignment, ObjectShape};

/// Far past any map, and near enough that cells there can be added up.
const FARTHEST_CELLS: f64 = 1e8;
/// A shape that crosses a cell's edge by less than this share of a cell has not entered that cell.
const SLACK: f64 = 0.01;

/// A layer that is no group, with its offset and those of the groups round it, in pixels.
pub struct Placed<'map> {
    pub layer: Layer<'map>,
    offset: [f64; 2],
}

/// From the bottom. Hidden layers count: a designer hides one to work on another.
pub fn layers(map: &tiled::Map) -> Vec<Placed<'_>> {
    fn gather<'map>(layer: Layer<'map>, [x, y]: [f64; 2], all: &mut Vec<Placed<'map>>) {
        let offset = [x + f64::from(layer.offset_x), y + f64::from(layer.offset_y)];
        match layer.layer_type() {
            LayerType::Group(group) => group.layers().for_each(|layer| gather(layer, offset, all)),
            _ => all.push(Placed { layer, offset }),
        }
    }
    let mut all = Vec::new();
    map.layers().for_each(|layer| gather(layer, [0.0; 2], &mut all));
    all
}

fn cell([x, y]: [f64; 2]) -> Cell {
    let whole = |cells: f64| cells.clamp(-FARTHEST_CELLS, FARTHEST_CELLS) as i32;
    Cell::new(whole(x), whole(y))
}

impl<'map> Placed<'map> {
    fn in_cells(&self, [x, y]: [f64; 2]) -> [f64; 2] {
        let map = self.layer.map();
        [(x + self.offset[0]) / f64::from(map.tile_width), (y + self.offset[1]) / f64::from(map.tile_height)]
    }

    /// Where its first tile lies.
    pub fn corner(&self) -> Cell {
        cell(self.in_cells([0.0; 2]).map(f64::round))
    }

    pub fn objects(&self) -> impl Iterator<Item = (Object<'map>, Extent)> {
        let objects = self.layer.as_object_layer().into_iter().flat_map(|layer| layer.objects());
        objects.map(|object| (object, self.extent(&object)))
    }

    fn extent(&self, object: &Object<'_>) -> Extent {
        let (sin, cos) = f64::from(object.rotation).to_radians().sin_cos();
        let mut extent = Extent { min: [f64::INFINITY; 2], max: [f64::NEG_INFINITY; 2] };
        for (x, y) in outline(object).into_iter().map(|(x, y)| (f64::from(x), f64::from(y))) {
            let point = self
                .in_cells([f64::from(object.x) + x * cos - y * sin, f64::from(object.y) + x * sin + y * cos]);
            extent.min = [0, 1].map(|axis| extent.min[axis].min(point[axis]));
            extent.max = [0, 1].map(|axis| extent.max[axis].max(point[axis]));
        }
        extent
    }
}

/// In pixels from the object's own place, before it is turned.
fn outline(object: &Object<'_>) -> Vec<(f32, f32)> {
    let (mut width, mut height) = match &object.shape {
        ObjectShape::Rect { width, height }
        | ObjectShape::Ellipse { width, height }
        | ObjectShape::Capsule { width, height }
        | ObjectShape::Text { width, height, .. } => (*width, *height),
        ObjectShape::Polyline { points } | ObjectShape::Polygon { points } => return points.clone(),
        ObjectShape::Point(..) => (0.0, 0.0),
    };
    // A shape hangs from its top left corner, but a tile stands on its bottom left unless its tileset says.
    let mut anchor = (0.0, 0.0);
    if let Some(tileset) = object.get_tile().map(|tile| tile.get_tileset()) {
        if width == 0.0 || height == 0.0 {
            (width, height) = (tileset.tile_width as f32, tileset.tile_height as f32);
        }
        anchor = match tileset.object_alignment {
            ObjectAlignment::TopLeft => (0.0, 0.0),
            ObjectAlignment::Top => (0.5, 0.0),
            ObjectAlignment::TopRight => (1.0, 0.0),
            ObjectAlignment::Left => (0.0, 0.5),
            ObjectAlignment::Center => (0.5, 0.5),
            ObjectAlignment::Right => (1.0, 0.5),
            ObjectAlignment::BottomLeft | ObjectAlignment::Unspecified => (0.0, 1.0),
            ObjectAlignment::Bottom => (0.5, 1.0),
            ObjectAlignment::BottomRight => (1.0, 1.0),
        };
    }
    let corners = [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)];
    corners.map(|(x, y)| ((x - anchor.0) * width, (y - anchor.1) * height)).into()
}

/// The box round an object, in cells and parts of cells.
#[derive(Clone, Copy)]
pub struct Extent {
    min: [f64; 2],
    max: [f64; 2],
}

impl Extent {
    pub fn is_point(self) -> bool {
        self.min == self.max
    }

    /// The cells that it touches; at least one.
    pub fn cells(self) -> CellRect {
        let min = cell(self.min.map(|it| (it + SLACK).floor()));
        CellRect::around(min, 0).union(CellRect { min, end: cell(self.max.map(|it| (it - SLACK).ceil())) })
    }

    /// The top left cell of the footprint that is centred most nearly on it. A point marks that cell itself.
    pub fn place_for(self, footprint: Size) -> Cell {
        if self.is_point() {
            return self.cells().min;
        }
        let sides = [footprint.width, footprint.height].map(f64::from);
        cell([0, 1].map(|axis| ((self.min[axis] + self.max[axis] - sides[axis] - 1.0) / 2.0 - SLACK).ceil()))
    }
}
