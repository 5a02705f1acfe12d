//! The changes that tools make to a map, with no window involved.

pub mod area;
mod layers;
mod pen;
mod resize;
mod stamp;
mod symmetry;
#[cfg(test)]
mod tests;

use barchan_shared::{
    content::{
        map::{Map, Object},
        schema::Schema,
    },
    math::{Cell, CellRect},
};

pub use self::{
    area::{Area, Brush, Tip},
    layers::{Layer, Layers},
    pen::{Pen, Refusal},
    resize::{Losses, Resizing},
    stamp::Stamp,
    symmetry::{Image, Orientation, Symmetry, Transform},
};

/// Whether `object` would lie within `bounds` and touch no other.
pub fn has_room(map: &Map, schema: &Schema, bounds: CellRect, object: &Object) -> bool {
    let area = schema.footprint(object);
    area.intersection(bounds) == area && schema.objects_touching(map, area).next().is_none()
}

/// The objects in open layers that touch `area`, in order.
pub fn objects_touching(map: &Map, schema: &Schema, layers: &Layers, area: &Area) -> Vec<Object> {
    let near = area.bounds().into_iter().flat_map(|bounds| schema.objects_touching(map, bounds));
    near.filter(|object| schema.footprint(object).cells().any(|cell| area.contains(cell)))
        .filter(|object| layers.is_kind_open(&object.kind, schema))
        .cloned()
        .collect()
}

/// The object in an open layer that is on top at a cell: something that moves, before what it stands on.
pub fn object_at<'a>(map: &'a Map, schema: &Schema, layers: &Layers, cell: Cell) -> Option<&'a Object> {
    let is_mobile = |object: &&Object| schema.kind(&object.kind).is_none_or(|kind| kind.is_mobile);
    let here = schema.objects_touching(map, CellRect::around(cell, 0));
    here.filter(|object| layers.is_kind_open(&object.kind, schema)).max_by_key(is_mobile)
}
