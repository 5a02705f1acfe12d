use std::collections::BTreeSet;

use barchan_headless::store::Content;
use barchan_shared::{
    content::map::{MapSeat, Seat, mission::Region},
    games::Game,
    math::{Random, Size},
};

use super::{area::spanning, *};

struct Desk {
    map: Map,
    schema: Schema,
    symmetry: Symmetry,
}

impl Desk {
    fn new(side: i32, symmetry: Symmetry) -> Self {
        let schema = Content::built_in().schema(Game::Strategy).unwrap();
        let mut map = Map::new("strategy", Size::new(side, side), &schema.terrains[0].terrain).unwrap();
        map.add_seat(MapSeat::default()).unwrap();
        Self { map, schema, symmetry }
    }

    fn edit<T>(&mut self, change: impl FnOnce(&mut Pen<'_>) -> T) -> T {
        let (bounds, schema) = (self.map.size().rect(), &self.schema);
        let images = &self.symmetry.images(&self.map, schema, bounds);
        change(&mut Pen {
            map: &mut self.map,
            schema,
            bounds,
            layers: &Layers::default(),
            images,
            refusal: &mut None,
        })
    }

    fn paint(&mut self, terrain: &str, area: &Area) {
        self.edit(|pen| pen.paint(&pen.schema.terrain(terrain).unwrap().terrain, area));
    }

    /// The seat, place and facing of each object of a kind.
    fn all(&self, kind: &str) -> Vec<(u8, (i32, i32), u16)> {
        let objects = self.map.objects().filter(|it| it.kind.as_str() == kind);
        let mut all: Vec<_> =
            objects.map(|it| (it.seat.unwrap().0, it.at.into(), it.facing_degrees)).collect();
        all.sort();
        all
    }
}

fn own(kind: &str, x: i32, y: i32) -> Object {
    Object::new(kind, Cell::new(x, y), Some(Seat(0)))
}

#[test]
fn a_brush_is_as_wide_as_it_says_and_round() {
    let cells =
        |width| Brush { width, tip: Tip::Round }.swept(Cell::new(0, 0), Cell::new(0, 0)).cells().count();
    assert_eq!([1, 2, 3, 4, 5].map(cells), [1, 4, 9, 12, 21]);
}

#[test]
fn areas_combine_as_sets_of_cells_do() {
    let mut random = Random::new(1);
    let mut cell = || Cell::new(random.between(-6, 6), random.between(-6, 6));
    let cells = |area: &Area| area.cells().collect::<BTreeSet<Cell>>();
    for _ in 0..200 {
        let [one, other]: [Area; 2] = [(); 2].map(|()| (0..3).map(|_| spanning(cell(), cell())).collect());
        assert_eq!(cells(&one.union(&other)), &cells(&one) | &cells(&other));
        assert_eq!(cells(&one.minus(&other)), &cells(&one) - &cells(&other));
        assert_eq!(cells(&one.intersection(&other)), &cells(&one) & &cells(&other));
        let probe = cell();
        assert_eq!(one.contains(probe), cells(&one).contains(&probe));
    }
}

#[test]
fn a_fill_stops_at_a_diagonal_line() {
    let mut desk = Desk::new(12, Symmetry::Off);
    let line = Cell::new(0, 4).line_to(Cell::new(4, 0)).chain([Cell::new(1, 1)]);
    desk.paint("rock", &line.map(|cell| CellRect::around(cell, 0)).collect());
    let count = |seed| Area::stretch(&desk.map, seed, desk.map.size().rect()).cells().count();
    assert_eq!([Cell::new(0, 0), Cell::new(11, 11)].map(count), [9, 144 - 15]);
}

#[test]
fn four_fold_rotation_gives_each_seat_the_same_base_and_keeps_it_so() {
    let mut desk = Desk::new(32, Symmetry::QuarterTurns);
    let tank = Object { facing_degrees: 45, name: Some("hero".into()), ..own("tank", 9, 3) };
    desk.edit(|pen| pen.place(own("headquarters", 2, 5)));
    desk.edit(|pen| pen.place(tank.clone()));
    assert_eq!(
        desk.all("headquarters"),
        [(0, (2, 5), 0), (1, (25, 2), 0), (2, (28, 25), 0), (3, (5, 28), 0)]
    );
    assert_eq!(desk.all("tank"), [(0, (9, 3), 45), (1, (28, 9), 135), (2, (22, 28), 225), (3, (3, 22), 315)]);
    assert_eq!(desk.map.objects().filter(|it| it.name.is_some()).count(), 1);

    let moved = desk.edit(|pen| pen.change(&[tank], |it| it.at.x += 2)).unwrap();
    assert_eq!(
        desk.all("tank"),
        [(0, (11, 3), 45), (1, (28, 11), 135), (2, (20, 28), 225), (3, (3, 20), 315)]
    );
    desk.edit(|pen| pen.remove(&moved));
    assert_eq!(desk.all("tank"), []);
}

#[test]
fn oblong_buildings_that_a_quarter_turn_crowds_give_way_and_are_still_found() {
    let mut desk = Desk::new(32, Symmetry::QuarterTurns);
    let refineries = [own("refinery", 0, 4), own("refinery", 0, 6)];
    refineries.iter().for_each(|refinery| desk.edit(|pen| pen.place(refinery.clone())));
    assert_eq!(desk.all("refinery").iter().map(|it| it.0).collect::<Vec<_>>(), [0, 0, 1, 1, 2, 2, 3, 3]);
    let covered: Area = desk.map.objects().map(|it| desk.schema.footprint(it)).collect();
    assert_eq!(covered.within(desk.map.size().rect()).cells().count(), 8 * 6);
    desk.edit(|pen| pen.remove(&refineries));
    assert_eq!(desk.map.object_count(), 0);
}

#[test]
fn an_image_goes_to_the_seat_that_starts_there_and_an_object_on_the_axis_has_none() {
    let mut desk = Desk::new(33, Symmetry::QuarterTurns);
    desk.edit(|pen| pen.place(own("headquarters", 3, 3)));
    desk.symmetry = Symmetry::TopBottom;
    desk.edit(|pen| [own("tank", 8, 8), own("tank", 8, 16)].map(|tank| pen.place(tank)));
    assert_eq!(desk.all("tank"), [(0, (8, 8), 0), (0, (8, 16), 0), (3, (8, 24), 180)]);
}

#[test]
fn a_stamp_keeps_its_holes_through_its_file_and_a_name_only_while_that_is_free() {
    let mut desk = Desk::new(20, Symmetry::Off);
    let (disc, hero) =
        (Area::ellipse(Size::new(5, 5).rect()), Object { name: Some("hero".into()), ..own("tank", 2, 1) });
    desk.paint("rock", &disc);
    let stamp = Stamp::capture(&desk.map, &desk.schema, &disc, vec![hero]).unwrap();
    let text = stamp.to_map("strategy", &desk.schema).unwrap().to_ron();
    assert_eq!(Stamp::from_map(&Map::from_ron(&text).unwrap(), &desk.schema).unwrap(), stamp);

    desk.paint("spice", &Size::new(20, 20).rect().into());
    for x in [4, 14] {
        desk.edit(|pen| {
            pen.lay(&stamp, stamp.laid(Orientation::CLOCKWISE, Cell::new(x, 10)), &Area::default(), None)
        });
    }
    assert_eq!(desk.map.terrain_counts()["rock"], 2 * 21);
    assert_eq!(desk.all("tank"), [(0, (5, 10), 90), (0, (15, 10), 90)]);
    assert_eq!(desk.map.objects().map(|it| it.name.is_some()).collect::<Vec<_>>(), [true, false]);
}

#[test]
fn resizing_moves_regions_with_the_ground_and_tells_what_it_cuts_off() {
    let mut desk = Desk::new(20, Symmetry::Off);
    let region = |name: &str, at| Region { name: name.into(), area: CellRect::around(Cell::new(at, at), 1) };
    desk.map.edit_mission(|mission| mission.regions = vec![region("far", 2), region("near", 15)]).unwrap();
    desk.paint("rock", &region("", 15).area.into());
    desk.edit(|pen| [own("refinery", 9, 12), own("tank", 15, 15)].map(|object| pen.place(object)));
    let resizing = Resizing::anchored(desk.map.size(), Size::new(10, 10), Cell::new(2, 2), 1);
    let (map, losses) = resizing.apply(&desk.map, &desk.schema).unwrap();
    assert_eq!(
        losses,
        Losses { cells: 300, objects: vec![own("refinery", 9, 12)], regions: vec!["far".into()] }
    );
    assert_eq!(map.mission().regions, [region("near", 5)]);
    assert_eq!(map.objects().collect::<Vec<_>>(), [&own("tank", 5, 5)]);
    assert_eq!(Area::stretch(&map, Cell::new(5, 5), map.size().rect()), region("", 5).area.into());
}
