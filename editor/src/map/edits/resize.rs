//! Gives a map another size.

use barchan_shared::{
    content::{
        Name, Problem,
        map::{Map, Object},
        schema::Schema,
    },
    math::{Cell, CellRect, Size},
};

use super::{area::shifted, stamp::terrain_named};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Resizing {
    /// The new map, in the cells of one slice of the old. It may reach beyond that.
    pub frame: CellRect,
    pub slices: i32,
}

/// What a resizing cuts off.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Losses {
    pub cells: usize,
    pub objects: Vec<Object>,
    pub regions: Vec<Name>,
}

impl Resizing {
    /// `anchor` counts from 0 to 2 across and down: the start, the middle and the end.
    pub const fn anchored(old: Size, new: Size, anchor: Cell, slices: i32) -> Self {
        let corner =
            Cell::new((old.width - new.width) * anchor.x / 2, (old.height - new.height) * anchor.y / 2);
        Self { frame: CellRect::new(corner, new), slices }
    }

    /// New ground is the game's plain ground. Objects that would not be whole on the map are cut off.
    ///
    /// # Errors
    /// When the size is past the limit.
    pub fn apply(self, old: &Map, schema: &Schema) -> Result<(Map, Losses), Problem> {
        let mut map =
            Map::sliced(old.game.clone(), self.frame.size(), self.slices, &schema.terrains[0].terrain)?;
        (map.about, map.settings) = (old.about.clone(), old.settings.clone());
        old.seats().iter().try_for_each(|seat| map.add_seat(seat.clone()).map(drop))?;
        let mut mission = old.mission().clone();
        let regions = mission.shift(-self.frame.min.x, -self.frame.min.y, map.size());
        map.set_mission(mission)?;

        let mut losses = Losses { cells: old.size().area(), objects: Vec::new(), regions };
        for slice in 0..old.slices() {
            let (from, to) = (old.slice_area(slice), map.slice_area(slice).intersection(map.size().rect()));
            let (east, south) =
                (-self.frame.min.x, map.slice_area(slice).min.y - from.min.y - self.frame.min.y);
            let kept = shifted(to, -east, -south).intersection(from);
            losses.cells -= kept.size().area();
            for (run, name) in old.terrain_runs(kept) {
                map.paint_areas(&terrain_named(name, schema), &[shifted(run, east, south)], to);
            }
            for object in old.objects_in(from) {
                let moved = Object { at: object.at.shifted(east, south), ..object.clone() };
                let footprint = schema.footprint(&moved);
                if footprint.intersection(to) == footprint {
                    map.add_object(moved)?;
                } else {
                    losses.objects.push(object.clone());
                }
            }
        }
        Ok((map, losses))
    }
}
