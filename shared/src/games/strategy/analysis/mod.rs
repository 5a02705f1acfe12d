//! The lie of a strategy map's land: where each seat can go, build and harvest.
//!
//! Buildings can be shot away, so only the terrain closes a way.

mod fairness;
mod reach;

use std::ops::ControlFlow;

pub use self::fairness::Fairness;
use super::{Mobility, Rules, Terrain, TerrainRules, schema, start};
use crate::{
    content::map::{Map, Seat},
    math::{BitGrid, Cell, CellRect, Grid, Size},
    routing::flood,
    sim::{Grade, Overlay, Player, Setup, Shade},
};

/// Ground within a walk of this many cells from a start is its building room.
const ROOM_REACH: u32 = 16;
/// A gap that this does not fit holds nothing but walls and turrets.
const SMALLEST_SITE: Size = Size::new(2, 2);

pub struct Land<'a> {
    rules: &'a Rules,
    map: &'a Map,
    pub terrain: Grid<Terrain>,
    pub built_on: BitGrid,
    setup: Setup,
    /// Of the seats that have anything on the map.
    starts: Vec<Start>,
}

#[derive(Clone, Copy)]
struct Start {
    seat: Seat,
    cell: Cell,
    /// Walks are measured from the whole of the starting building, so that its mirror image measures the same.
    area: CellRect,
}

impl<'a> Land<'a> {
    /// The map may have faults.
    pub fn of(rules: &'a Rules, map: &'a Map) -> Self {
        let schema = schema::of(rules);
        let sites = map.objects().filter_map(|object| {
            let size = rules[rules.building_named(&object.kind)?].size;
            Some(CellRect::new(object.at, size).intersection(map.size().rect()))
        });
        let mut built_on = BitGrid::empty(map.size());
        sites.flat_map(CellRect::cells).for_each(|cell| built_on.set(cell, true));
        let start = |seat| {
            let cell = schema.start_of(map, seat)?;
            let here = CellRect::around(cell, 0);
            let own = schema.objects_touching(map, here).find(|object| object.seat == Some(seat));
            Some(Start { seat, cell, area: own.map_or(here, |object| schema.footprint(object)) })
        };
        Self {
            rules,
            map,
            terrain: start::terrain(rules, map),
            built_on,
            setup: Setup::for_map(map, &[Player::Person], 0),
            starts: Seat::all(map.seats().len()).filter_map(start).collect(),
        }
    }

    fn ground(&self, cell: Cell) -> &TerrainRules {
        &self.rules[self.terrain[cell]]
    }

    fn cells_where(&self, is_member: impl Fn(Cell) -> bool) -> BitGrid {
        BitGrid::from_fn(self.terrain.size(), is_member)
    }

    fn admits(&self, mobility: Mobility, cell: Cell) -> bool {
        self.ground(cell).speed_percent.of(mobility) > 0
    }

    fn open_to(&self, mobility: Mobility) -> BitGrid {
        self.cells_where(|cell| self.admits(mobility, cell))
    }

    fn enemies_of(&self, seat: Seat) -> impl Iterator<Item = &Start> {
        self.starts.iter().filter(move |other| !self.setup.are_allied(seat, other.seat))
    }

    fn is_free(&self, cell: Cell) -> bool {
        self.terrain.size().contains(cell) && self.ground(cell).is_buildable && !self.built_on.contains(cell)
    }

    fn is_site(&self, cell: Cell) -> bool {
        let corners =
            CellRect::new(cell.shifted(1 - SMALLEST_SITE.width, 1 - SMALLEST_SITE.height), SMALLEST_SITE);
        let fits = |corner| CellRect::new(corner, SMALLEST_SITE).cells().all(|cell| self.is_free(cell));
        self.is_free(cell) && corners.cells().any(fits)
    }

    /// How many cells that `count` a worker finds near a start.
    fn near(&self, start: &Start, on_foot: &BitGrid, count: impl Fn(Cell) -> bool) -> u32 {
        let mut cells = 0;
        flood::walk(on_foot, start.area.cells().map(|cell| (cell, 0)), |arrival| {
            if arrival.length > ROOM_REACH * flood::STEP {
                return ControlFlow::Break(());
            }
            cells += u32::from(count(arrival.cell));
            ControlFlow::Continue(())
        });
        cells
    }

    pub fn overlays(&self) -> Vec<Overlay> {
        let shade = |name, grade, is_member: &dyn Fn(Cell) -> bool| Shade {
            name,
            grade,
            cells: self.cells_where(is_member),
        };
        let passes = |mobility, cell| self.admits(mobility, cell) && !self.built_on.contains(cell);
        let (drives, walks) = (|cell| passes(Mobility::Vehicle, cell), |cell| passes(Mobility::Foot, cell));
        let passable = vec![
            shade("vehicles", Grade::Open, &drives),
            shade("infantry", Grade::Limited, &|cell| walks(cell) && !drives(cell)),
            shade("aircraft", Grade::Closed, &|cell| !walks(cell) && !drives(cell)),
        ];
        let buildable = vec![
            shade("buildings", Grade::Open, &|cell| self.is_site(cell)),
            shade("turrets", Grade::Limited, &|cell| self.is_free(cell) && !self.is_site(cell)),
            shade("taken", Grade::Closed, &|cell| self.built_on.contains(cell)),
        ];
        vec![Overlay { name: "passable", shades: passable }, Overlay { name: "buildable", shades: buildable }]
    }
}
