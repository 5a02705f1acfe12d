//! A piece of a map, to lay down elsewhere. On the clipboard and on disk it is a small map.

use std::collections::BTreeMap;

use barchan_shared::{
    content::{
        Name, Problem,
        map::{Letter, Map, MapSeat, Object, TerrainName},
        schema::Schema,
    },
    math::{Cell, CellRect, Size},
};

use super::{Area, Orientation, Transform, area::shifted};

/// Stands for the cells that a stamp leaves as they are.
fn hole() -> TerrainName {
    TerrainName { name: "unchanged".into(), letter: const { Letter::new('?').expect("it is visible") } }
}

/// The terrain of this name, even if the schema lacks it: a map keeps what it does not know.
pub fn terrain_named(name: &Name, schema: &Schema) -> TerrainName {
    schema.terrain(name).map_or_else(|| TerrainName { name: name.clone(), ..hole() }, |it| it.terrain.clone())
}

/// Its places count from its own top left corner.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stamp {
    pub size: Size,
    pub ground: BTreeMap<Name, Vec<CellRect>>,
    pub objects: Vec<Object>,
}

impl Stamp {
    /// The terrain of `area` together with `objects`, or `None` if that is nothing.
    pub fn capture(map: &Map, schema: &Schema, area: &Area, mut objects: Vec<Object>) -> Option<Self> {
        let bounds =
            objects.iter().map(|it| schema.footprint(it)).chain(area.bounds()).reduce(CellRect::union)?;
        let (east, south) = (-bounds.min.x, -bounds.min.y);
        let mut ground: BTreeMap<Name, Vec<CellRect>> = BTreeMap::new();
        for (run, name) in area.runs().iter().flat_map(|&run| map.terrain_runs(run)) {
            ground.entry(name.clone()).or_default().push(shifted(run, east, south));
        }
        objects.iter_mut().for_each(|object| object.at = object.at.shifted(east, south));
        Some(Self { size: bounds.size(), ground, objects })
    }

    pub fn from_map(map: &Map, schema: &Schema) -> Option<Self> {
        let mut stamp =
            Self::capture(map, schema, &map.size().rect().into(), map.objects().cloned().collect())?;
        stamp.ground.remove(&hole().name);
        Some(stamp)
    }

    /// # Errors
    /// When objects that reach over a map's edge make it larger than a map can be.
    pub fn to_map(&self, game: &str, schema: &Schema) -> Result<Map, Problem> {
        let mut map = Map::new(game, self.size, &hole())?;
        for (name, runs) in &self.ground {
            map.paint_areas(&terrain_named(name, schema), runs, self.size.rect());
        }
        let seats =
            self.objects.iter().filter_map(|object| object.seat).max().map_or(0, |last| last.index() + 1);
        (0..seats).try_for_each(|_| map.add_seat(MapSeat::default()).map(drop))?;
        self.objects.iter().try_for_each(|object| map.add_object(object.clone()))?;
        Ok(map)
    }

    /// What lays it down with its middle on `centre`.
    pub fn laid(&self, orientation: Orientation, centre: Cell) -> Transform {
        let size = orientation.size(self.size);
        let to = centre.shifted(-(size.width - 1) / 2, -(size.height - 1) / 2);
        Transform { from: self.size.rect(), to, orientation }
    }
}
