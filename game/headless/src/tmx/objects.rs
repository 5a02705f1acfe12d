//! Turns Tiled's objects into objects and regions.

use std::collections::BTreeSet;

use barchan_shared::{
    content::{
        Name, Problem, limits,
        map::{Map, MapSeat, Object, Seat, mission::Region},
    },
    math::{Cell, CellRect, Size},
};

use super::{
    labels::Labels,
    mapping::{Resolver, Sort, Target},
    properties::{Fields, left_out, listed},
    shapes::{Extent, Placed},
};

/// The class of a rectangle that is a region.
pub const REGION: &str = "region";
pub const SEAT: &str = "seat";
pub const FACING: &str = "facing";
pub const HEALTH: &str = "health";
/// The kind of a point that has no class or name.
const POINT: &str = "point";

struct Reading<'a, 'r> {
    map: &'a mut Map,
    resolver: &'a mut Resolver<'r>,
    /// The cell of Tiled's that is our first.
    origin: Cell,
    /// Whether we exported the map. Its regions then stay as they are, even past the edge.
    is_ours: bool,
    objects: Vec<Object>,
    regions: Vec<Region>,
    /// By their ids.
    outside: Vec<u32>,
    surplus: Vec<u32>,
    unread: BTreeSet<Name>,
}

/// Gives the warnings.
pub fn read(
    layers: &[Placed<'_>],
    origin: Cell,
    is_ours: bool,
    map: &mut Map,
    resolver: &mut Resolver<'_>,
) -> Result<Vec<Problem>, Problem> {
    let (objects, regions, outside, surplus, unread) = Default::default();
    let mut reading = Reading { map, resolver, origin, is_ours, objects, regions, outside, surplus, unread };
    for (object, extent) in layers.iter().flat_map(Placed::objects) {
        let blame = |problem: Problem| Problem {
            message: format!("object {}: {}", object.id(), problem.message),
            ..problem
        };
        reading.take(&object, extent).map_err(blame)?;
    }
    let Reading { map, mut objects, regions, outside, surplus, unread, .. } = reading;
    objects.sort();
    objects.into_iter().try_for_each(|object| map.add_object(object))?;
    map.edit_mission(|mission| mission.regions.extend(regions))?;

    let skipped = |ids: Vec<u32>, cause: &str| {
        Some(Problem::warning(
            "import_skipped",
            format!("{cause} are left out; their ids are {}", listed(ids)?),
        ))
    };
    let past_limit = format!("shapes past the limit of {} regions", limits::REGIONS);
    let warnings =
        [skipped(outside, "objects off the map"), skipped(surplus, &past_limit), left_out("objects", unread)];
    Ok(warnings.into_iter().flatten().collect())
}

impl Reading<'_, '_> {
    fn take(&mut self, given: &tiled::Object<'_>, extent: Extent) -> Result<(), Problem> {
        if given.user_type.trim().eq_ignore_ascii_case(REGION) {
            self.add_region(given, extent);
            return Ok(());
        }
        let tile = given.get_tile().map(|tile| Labels::of_tile(tile.get_tileset(), tile.id()));
        let is_bare = tile.is_none() && given.user_type.trim().is_empty();
        let labels = match tile {
            _ if is_bare && extent.is_point() => Labels::default().led_by(POINT).led_by(&given.name),
            _ if is_bare => Labels::default().led_by(&given.name),
            tile => tile.unwrap_or_default().led_by(&given.user_type),
        };
        match (self.resolver.target(Sort::Object, &labels), labels.usual.clone()) {
            (Some(Target::Nothing), _) => Ok(()),
            (Some(Target::Named(kind)), _) => self.add_object(given, extent, kind),
            (None, Some(kind)) if !is_bare || extent.is_point() => {
                self.resolver.note_unmapped(Sort::Object, labels, 1);
                self.add_object(given, extent, kind)
            }
            (None, _) => {
                self.add_region(given, extent);
                Ok(())
            }
        }
    }

    fn area_of(&self, extent: Extent) -> CellRect {
        CellRect::new(extent.cells().min.shifted(-self.origin.x, -self.origin.y), extent.cells().size())
    }

    fn add_region(&mut self, given: &tiled::Object<'_>, extent: Extent) {
        let area = self.area_of(extent);
        let area = if self.is_ours { area } else { area.intersection(self.map.size().rect()) };
        let name = if given.name.trim().is_empty() {
            format!("{REGION} {}", given.id())
        } else {
            given.name.clone()
        };
        self.unread.extend(Fields::of(&given.properties).unread());
        if area.is_empty() {
            self.outside.push(given.id());
        } else if self.regions.len() == limits::REGIONS {
            self.surplus.push(given.id());
        } else {
            self.regions.push(Region { name: name.into(), area });
        }
    }

    fn add_object(&mut self, given: &tiled::Object<'_>, extent: Extent, kind: Name) -> Result<(), Problem> {
        if !self.area_of(extent).overlaps(self.map.size().rect()) {
            self.outside.push(given.id());
            return Ok(());
        }
        let info = self.resolver.schema.kind(&kind);
        let at = extent.place_for(info.map_or(Size::ONE, |info| info.footprint));
        let tile = given.get_tile().and_then(|tile| tile.get_tile());
        let mut fields = Fields::of(tile.iter().flat_map(|tile| &tile.properties).chain(&given.properties));

        let seat: Option<u8> = fields.number(SEAT)?;
        while seat.is_some_and(|seat| usize::from(seat) >= self.map.seats().len()) {
            self.map.add_seat(MapSeat::default())?;
        }
        let turn = if info.is_some_and(|info| info.is_mobile) { given.rotation.round() as i16 } else { 0 };
        let facing: i16 = fields.number(FACING)?.unwrap_or(0);
        self.objects.push(Object {
            at: self.map.size().clamp(at.shifted(-self.origin.x, -self.origin.y)),
            kind,
            seat: seat.map(Seat),
            facing_degrees: (i32::from(facing) + i32::from(turn)).rem_euclid(360) as u16,
            health_percent: fields.number(HEALTH)?.unwrap_or(100),
            settings: fields.settings("")?,
            name: Some(Name::new(&given.name)).filter(|name| !name.is_empty()),
        });
        self.unread.extend(fields.unread());
        Ok(())
    }
}
