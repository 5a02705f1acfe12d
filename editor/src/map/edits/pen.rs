//! The one way in which tools change a map: it keeps to the open layers, and repeats each edit in
//! every image of the symmetry.

use std::collections::BTreeSet;

use barchan_shared::{
    content::{
        Problem,
        map::{Map, MapSeat, Object, Seat, TerrainName, mission::Sort},
        schema::Schema,
    },
    math::{Cell, CellRect},
};

use super::{
    Area, Image, Layer, Layers, Orientation, Stamp, Transform, has_room, objects_touching,
    stamp::terrain_named,
};

/// How many cells an object may give way when a quarter turn puts it on its neighbour, as happens
/// because footprints do not turn.
const MOST_GIVEN_WAY: i32 = 2;

/// Why some of an edit was not made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    Closed(Layer),
    NoRoom,
    Limit(Problem),
}

pub struct Pen<'a> {
    pub map: &'a mut Map,
    pub schema: &'a Schema,
    pub bounds: CellRect,
    pub layers: &'a Layers,
    pub images: &'a [Image],
    pub refusal: &'a mut Option<Refusal>,
}

impl Pen<'_> {
    fn may_touch(&mut self, layer: Option<Layer>) -> bool {
        let Some(closed) = layer.filter(|layer| !self.layers.is_open(layer)) else { return true };
        *self.refusal = Some(Refusal::Closed(closed));
        false
    }

    fn paint_in(&mut self, terrain: &TerrainName, runs: &[CellRect], images: &[&Image]) {
        if self.may_touch(Some(Layer::Terrain)) {
            for image in images {
                let runs: Vec<CellRect> = runs.iter().map(|&run| image.transform.rect(run)).collect();
                self.map.paint_areas(terrain, &runs, self.bounds);
            }
            self.map.paint_areas(terrain, runs, self.bounds);
        }
    }

    pub fn paint(&mut self, terrain: &TerrainName, area: &Area) {
        self.paint_in(terrain, area.runs(), &self.images.iter().collect::<Vec<_>>());
    }

    /// Paints the `stretch` around `seed`. One that reaches round to an image of its seed is its own image.
    pub fn fill(&mut self, terrain: &TerrainName, stretch: &Area, seed: Cell) {
        let images = self.images.iter().filter(|image| !stretch.contains(image.transform.cell(seed)));
        self.paint_in(terrain, stretch.runs(), &images.collect::<Vec<_>>());
    }

    /// Adds an object, and its seat if the map lacks that.
    fn add(&mut self, object: Object) {
        let seats = self.map.seats().len()..object.seat.map_or(0, |seat| seat.index() + 1);
        let added = seats.into_iter().try_for_each(|_| self.map.add_seat(MapSeat::default()).map(drop));
        if let Err(problem) = added.and_then(|()| self.map.add_object(object)) {
            *self.refusal = Some(Refusal::Limit(problem));
        }
    }

    /// The object at the nearest place that has room, unless one like it is there already.
    fn given_way(&self, object: &Object) -> Option<Object> {
        let area = self.schema.footprint(object);
        let is_there = self.map.objects_in(CellRect::around(object.at, 0)).any(|it| it.kind == object.kind);
        let stays = is_there || !area.overlaps(self.bounds) || self.schema.kind(&object.kind)?.joins;
        let places = CellRect::around(object.at, if stays { 0 } else { MOST_GIVEN_WAY }).cells();
        let moved = places.map(|at| Object { at, ..object.clone() });
        moved
            .filter(|moved| has_room(self.map, self.schema, self.bounds, moved))
            .min_by_key(|moved| moved.at.distance_squared(object.at))
    }

    /// Adds those that have room, and gives them. They may touch each other, as they did where they
    /// came from, unless a quarter turn brought that about.
    fn add_group(&mut self, objects: Vec<Object>, is_turned: bool) -> Vec<Object> {
        let wanted = objects.len();
        let (mut added, crowded): (Vec<_>, Vec<_>) = objects
            .into_iter()
            .partition(|it| !is_turned && has_room(self.map, self.schema, self.bounds, it));
        added.iter().for_each(|object| self.add(object.clone()));
        for object in crowded.iter().filter(|_| is_turned) {
            let has_room = has_room(self.map, self.schema, self.bounds, object);
            if let Some(object) = if has_room { Some(object.clone()) } else { self.given_way(object) } {
                self.add(object.clone());
                added.push(object);
            }
        }
        if added.len() < wanted {
            self.refusal.get_or_insert(Refusal::NoRoom);
        }
        added
    }

    fn place_group(&mut self, mut objects: Vec<Object>, is_turned: bool) {
        objects.retain(|object| self.may_touch(Layer::of_kind(&object.kind, self.schema)));
        if objects.iter().any(|object| object.name.is_some()) {
            // A copy that shared a name would join the original's group in every trigger. What was cut
            // finds its name free, and so keeps its triggers.
            let taken = self.map.names(Sort::Object);
            objects.iter_mut().for_each(|object| _ = object.name.take_if(|name| taken.contains(name)));
        }
        let added = self.add_group(objects, is_turned);
        for image in self.images {
            // An object on an axis is its own image.
            let copies = added.iter().map(|it| (it.at, image.object(it, self.schema)));
            let copies = copies.filter(|(at, copy)| *at != copy.at).map(|(_, copy)| copy).collect();
            self.add_group(copies, image.transform.orientation.swaps);
        }
    }

    pub fn place(&mut self, object: Object) {
        self.place_group(vec![object], false);
    }

    /// Adds a seat for `starter`, and one for each image of it that has room. Gives the first.
    pub fn add_seats(&mut self, starter: &Object) -> Option<Seat> {
        let first = Seat(self.map.seats().len() as u8);
        if !self.may_touch(Layer::of_kind(&starter.kind, self.schema)) {
            return None;
        }
        let copies: Vec<Object> =
            self.images.iter().map(|it| it.transform.object(starter, self.schema)).collect();
        for copy in [starter.clone()].into_iter().chain(copies) {
            self.add_group(vec![Object { seat: Some(Seat(self.map.seats().len() as u8)), ..copy }], false);
            if self.map.seats().len() == first.index() {
                return None;
            }
        }
        Some(first)
    }

    /// Lays a stamp down, with its terrain kept to any `mask` and its objects given to any `new_owner`.
    pub fn lay(&mut self, stamp: &Stamp, laid: Transform, mask: &Area, new_owner: Option<Option<Seat>>) {
        let ground = stamp.ground.iter().map(|(name, runs)| {
            let area: Area = runs.iter().map(|&run| laid.rect(run)).collect();
            (terrain_named(name, self.schema), if mask.is_empty() { area } else { area.intersection(mask) })
        });
        for (terrain, area) in ground.collect::<Vec<_>>() {
            self.paint(&terrain, &area);
        }
        let objects = stamp.objects.iter().map(|object| Object {
            seat: object.seat.and(new_owner.unwrap_or(object.seat)),
            ..laid.object(object, self.schema)
        });
        let objects = objects.filter(|object| mask.is_empty() || mask.contains(object.at)).collect();
        self.place_group(objects, laid.orientation.swaps);
    }

    /// Makes each image of `area` like it, and gives each of `objects` the images that it lacks.
    pub fn repeat(&mut self, area: &Area, objects: &[Object]) {
        let source = self.map.clone();
        for image in self.images {
            let target: Area = area.runs().iter().map(|&run| image.transform.rect(run)).collect();
            let in_the_way = objects_touching(self.map, self.schema, self.layers, &target);
            in_the_way
                .iter()
                .filter(|it| objects.binary_search(it).is_err())
                .for_each(|it| _ = self.map.remove_object(it));
        }
        if self.layers.is_open(&Layer::Terrain) {
            let unmoved =
                Transform { from: self.bounds, to: self.bounds.min, orientation: Orientation::UPRIGHT };
            // The area itself comes last, since it may overlap its images.
            for transform in self.images.iter().map(|image| image.transform).chain([unmoved]) {
                for (run, name) in area.runs().iter().flat_map(|&run| source.terrain_runs(run)) {
                    self.map.paint_areas(
                        &terrain_named(name, self.schema),
                        &[transform.rect(run)],
                        self.bounds,
                    );
                }
            }
        }
        for image in self.images {
            let lone = objects.iter().filter(|object| self.twin(object, image).is_none());
            let copies = lone.map(|object| image.object(object, self.schema)).collect();
            self.add_group(copies, image.transform.orientation.swaps);
        }
    }

    /// The object that stands where an image of this one would.
    fn twin(&self, object: &Object, image: &Image) -> Option<Object> {
        let wanted = image.object(object, self.schema);
        let gives_way = image.transform.orientation.swaps && !self.schema.kind(&object.kind)?.joins;
        let near =
            self.map.objects_in(CellRect::around(wanted.at, if gives_way { MOST_GIVEN_WAY + 1 } else { 0 }));
        near.filter(|it| it.kind == wanted.kind && (it.at == wanted.at || it.seat == wanted.seat))
            .min_by_key(|it| it.at.distance_squared(wanted.at))
            .cloned()
    }

    pub fn remove(&mut self, objects: &[Object]) {
        let images = objects.iter().flat_map(|object| self.images.iter().map(move |image| (object, image)));
        let twins: Vec<Object> = images.filter_map(|(object, image)| self.twin(object, image)).collect();
        objects.iter().chain(&twins).for_each(|object| _ = self.map.remove_object(object));
    }

    pub fn remove_in(&mut self, area: &Area) {
        self.remove(&objects_touching(self.map, self.schema, self.layers, area));
    }

    /// Changes objects and their twins, all or none, and gives what the objects have become.
    pub fn change(&mut self, objects: &[Object], change: impl Fn(&mut Object)) -> Option<Vec<Object>> {
        let changed = |old: &Object| {
            let mut new = old.clone();
            change(&mut new);
            (old.clone(), new)
        };
        let own: Vec<(Object, Object)> = objects.iter().map(changed).collect();
        let (mut taken, mut twins) = (objects.iter().cloned().collect::<BTreeSet<_>>(), Vec::new());
        for ((old, new), image) in own.iter().flat_map(|pair| self.images.iter().map(move |it| (pair, it))) {
            if let Some(twin) = self.twin(old, image).filter(|twin| taken.insert(twin.clone())) {
                twins.push((twin.clone(), followed(twin, old, new, image, self.map.seats().len())));
            }
        }
        let mut map = self.map.clone();
        own.iter().chain(&twins).for_each(|(old, _)| _ = map.remove_object(old));
        let fits = |map: &Map, (old, new): &(Object, Object)| {
            old.at == new.at || has_room(map, self.schema, self.bounds, new)
        };
        own.iter().all(|pair| fits(&map, pair)).then_some(())?;
        own.iter().try_for_each(|(_, new)| map.add_object(new.clone())).ok()?;
        for pair in &twins {
            fits(&map, pair).then(|| map.add_object(pair.1.clone()).ok())??;
        }
        *self.map = map;
        let mut changed: Vec<Object> = own.into_iter().map(|(_, new)| new).collect();
        changed.sort();
        Some(changed)
    }
}

/// A twin after the change from `old` to `new`. It keeps whatever that left alone.
fn followed(mut twin: Object, old: &Object, new: &Object, image: &Image, seats: usize) -> Object {
    let orientation = image.transform.orientation;
    let (east, south) = orientation.step((new.at.x - old.at.x, new.at.y - old.at.y));
    twin.at = twin.at.shifted(east, south);
    if new.seat != old.seat && image.owner(new.seat).is_none_or(|seat| seat.index() < seats) {
        twin.seat = image.owner(new.seat);
    }
    if new.facing_degrees != old.facing_degrees {
        twin.facing_degrees = orientation.facing(new.facing_degrees);
    }
    if new.health_percent != old.health_percent {
        twin.health_percent = new.health_percent;
    }
    if new.settings != old.settings {
        twin.settings = new.settings.clone();
    }
    twin
}
