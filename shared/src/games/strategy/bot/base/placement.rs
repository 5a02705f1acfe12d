//! Where the bot puts a building.

use super::{
    super::{
        super::{BuildingKind, BuildingRules, Mobility, Unit},
        Intel, Survey,
    },
    spice,
};
use crate::math::{Cell, CellRect, Distance, Random, WorldPos};

/// How far from home the bot builds, and how far from an outpost's spice; these also bound the search.
const BASE_RADIUS: i32 = 22;
const OUTPOST_RADIUS: i32 = 7;
/// How far towards the enemy defences stand.
const FRONT: Distance = Distance::cells(8);
/// The same for a lookout.
const OUTLOOK: Distance = Distance::cells(14);
/// The cells that a wall leaves between itself and a cliff.
const WALL_CLEARANCE: i32 = 2;
/// Nothing is laid out this near an enemy.
const UNSAFE: Distance = Distance::cells(7);
/// The most places that get the dearer tests.
const MOST_TRIED: usize = 48;

pub fn is_defence(kind: &BuildingRules) -> bool {
    kind.weapon.is_some() || kind.garrison > 0
}

/// Whether all that it is good for is to see.
fn is_lookout(kind: &BuildingRules) -> bool {
    Distance::cells(kind.sight.into()) > FRONT
        && !is_defence(kind)
        && !kind.is_radar
        && kind.trains.is_empty()
}

pub fn is_safe(survey: &Survey<'_>, area: CellRect) -> bool {
    survey.danger(area.centre(), UNSAFE) == 0
}

fn is_ground(survey: &Survey<'_>, cell: Cell) -> bool {
    survey.view.terrain(cell).is_some_and(|it| it.speed_percent.of(Mobility::Vehicle) > 0)
}

/// Whether the cells round `area` that `is_way` takes form one unbroken arc, and are free of buildings.
fn has_way_round(survey: &Survey<'_>, area: CellRect, is_way: impl Fn(Cell) -> bool) -> bool {
    let next = area.ring().cycle().skip(1);
    let closed_arcs = area.ring().zip(next).filter(|&(cell, next)| is_way(cell) && !is_way(next)).count();
    closed_arcs <= 1 && area.ring().all(|cell| survey.view.is_open(cell) || !is_way(cell))
}

/// Whether a building here would leave every way open that was open before.
pub fn blocks_nothing(survey: &Survey<'_>, area: CellRect) -> bool {
    has_way_round(survey, area, |cell| is_ground(survey, cell))
}

/// The same for a wall, which may touch the seat's other walls. It keeps clear of cliffs, so as to
/// narrow no pass.
pub fn suits_wall(survey: &Survey<'_>, area: CellRect) -> bool {
    let view = survey.view;
    let is_wall =
        |cell| view.building_at(cell).is_some_and(|it| view.owns(it.owner) && view.rules[it.kind].is_wall);
    area.grown(WALL_CLEARANCE).cells().all(|cell| is_ground(survey, cell))
        && has_way_round(survey, area, |cell| !is_wall(cell))
        && view.site_fault(area).is_none()
}

/// The free place in `within` that `builder` can reach and that has the lowest `cost`.
fn best(
    survey: &Survey<'_>,
    intel: &Intel,
    (kind, builder): (BuildingKind, &Unit),
    within: CellRect,
    cost: impl Fn(WorldPos) -> i64,
) -> Option<Cell> {
    let view = survey.view;
    let area = |at| CellRect::new(at, view.rules[kind].size);
    let mobility = view.rules[builder.kind].mobility;
    let free = within.intersection(view.size().rect()).cells().filter(|&at| view.misplacement(at).is_none());
    // Only the true centre is the same from every side; the top left cell would favour one corner of the map.
    let rank = |centre: WorldPos| (cost(centre), view.size().remoteness(centre));
    let mut places: Vec<_> = free.map(|at| (rank(area(at).centre()), at)).collect();
    places.sort_unstable();
    let fitting = places.into_iter().map(|(_, at)| area(at)).filter(|&area| {
        area.cells().all(|cell| view.misplacement(cell).is_none())
            && view.terrain_joins(mobility, builder.pos.cell(), area.min)
            && !intel.is_covered(area.centre())
            && blocks_nothing(survey, area)
            && view.can_reach(builder, area)
    });
    let is_free = |&area: &CellRect| is_safe(survey, area) && view.site_fault(area).is_none();
    fitting.take(MOST_TRIED).find(is_free).map(|area| area.min)
}

/// A place in the base: refineries towards the spice, defences and lookouts towards the enemy, and the
/// rest close to home.
pub fn site(
    survey: &Survey<'_>,
    intel: &Intel,
    kind: BuildingKind,
    builder: &Unit,
    random: &mut Random,
) -> Option<Cell> {
    let (rules, home) = (&survey.view.rules[kind], survey.home);
    let wish = if rules.refines {
        spice::nearest_safe(survey, intel, home).unwrap_or(home)
    } else if is_defence(rules) || is_lookout(rules) {
        let ahead = if is_lookout(rules) { OUTLOOK } else { FRONT };
        (home.centre() + (survey.threat.centre() - home.centre()).capped(ahead)).cell()
    } else {
        home
    };
    let wish = wish.shifted(random.between(-2, 2), random.between(-2, 2));
    let cost = |at: WorldPos| 5 * at.distance_squared(wish.centre()) + at.distance_squared(home.centre());
    best(survey, intel, (kind, builder), CellRect::around(home, BASE_RADIUS), cost)
}

/// A place beside a distant field.
pub fn outpost(
    survey: &Survey<'_>,
    intel: &Intel,
    kind: BuildingKind,
    builder: &Unit,
    field: Cell,
) -> Option<Cell> {
    best(survey, intel, (kind, builder), CellRect::around(field, OUTPOST_RADIUS), |at| {
        at.distance_squared(field.centre())
    })
}
