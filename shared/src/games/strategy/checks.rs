//! What can be wrong with a strategy map whose names are all known.

use super::{Mobility, Rules, analysis::Land};
use crate::{
    content::{
        Problem,
        map::{Map, Object, Seat},
    },
    math::{BitGrid, CellRect},
    sim::{Player, Setup},
};

/// More units than this on one cell would take too long to spread out.
const MOST_ON_A_CELL: usize = 16;

fn point_at(problem: Problem, object: &Object) -> Problem {
    problem.at(object.at).in_text(object.kind.origin())
}

fn footprint(rules: &Rules, object: &Object) -> Option<CellRect> {
    rules.building_named(&object.kind).map(|kind| CellRect::new(object.at, rules[kind].size))
}

pub fn faults(rules: &Rules, map: &Map) -> Vec<Problem> {
    let mut problems = Vec::new();
    let mut built_on = BitGrid::empty(map.size());
    let mut is_empty = vec![true; map.seats().len()];
    let (mut last_cell, mut on_last_cell) = (None, 0);
    for object in map.objects() {
        if let Some(area) = footprint(rules, object) {
            if area.cells().any(|cell| built_on.contains(cell)) {
                let cause = format!("the {} overlaps another building", object.kind);
                problems.push(point_at(Problem::error("overlap", cause), object));
            }
            area.cells().for_each(|cell| built_on.set(cell, true));
        }
        on_last_cell = if last_cell.replace(object.at) == Some(object.at) { on_last_cell + 1 } else { 1 };
        if on_last_cell == MOST_ON_A_CELL + 1 {
            let cause = format!("more than {MOST_ON_A_CELL} objects share this cell");
            problems.push(point_at(Problem::error("crowded", cause), object));
        }
        if let Some(seat) = object.seat.filter(|_| object.kind != rules.worm.name) {
            is_empty[seat.index()] = false;
        }
    }
    // Without conquest, a seat can wait for triggers to give it something.
    let may_wait = map.mission().ends_by_triggers;
    for seat in Seat::all(is_empty.len()).filter(|seat| is_empty[seat.index()] && !may_wait) {
        problems.push(Problem::error("empty_seat", format!("{seat} has no unit or building to play with")));
    }
    problems
}

pub fn advice(rules: &Rules, map: &Map) -> Vec<Problem> {
    let land = Land::of(rules, map);
    let Land { terrain, built_on, .. } = &land;
    let is_ground = |mobility, cell| rules[terrain[cell]].speed_percent.of(mobility) > 0;
    let mut problems = Vec::new();

    let off_rock = map.objects().filter(|object| {
        let is_wall = rules.building_named(&object.kind).is_some_and(|kind| rules[kind].is_wall);
        let is_off = |area: CellRect| area.cells().any(|cell| !rules[terrain[cell]].is_buildable);
        !is_wall && footprint(rules, object).is_some_and(is_off)
    });
    problems.extend(summarise(
        "off_rock",
        off_rock,
        "stands where players cannot build, so it could not be rebuilt",
    ));
    let misplaced = map.objects().filter(|object| {
        let of_unit = rules.unit_named(&object.kind).map(|kind| rules[kind].mobility);
        let mobility = of_unit.or((object.kind == rules.worm.name).then_some(Mobility::Worm));
        mobility.is_some_and(|mobility| {
            mobility != Mobility::Air && (built_on.contains(object.at) || !is_ground(mobility, object.at))
        })
    });
    let effect =
        "stands where it cannot move; it starts on open ground nearby, or not at all if there is none";
    problems.extend(summarise("misplaced", misplaced, effect));

    let setup = Setup::for_map(map, &[Player::Person], 0);
    if !map.mission().ends_by_triggers && setup.taken_seats().all(|seat| setup.are_allied(Seat(0), seat)) {
        problems.push(Problem::warning(
            "no_enemies",
            "the map needs two seats that are not allied, or nobody can win",
        ));
    }
    problems.extend(land.warnings());
    problems
}

/// One warning at the first of `objects`, with the number of the rest.
fn summarise<'a>(
    code: &'static str,
    mut objects: impl Iterator<Item = &'a Object>,
    fault: &str,
) -> Option<Problem> {
    let first = objects.next()?;
    let others = match objects.count() {
        0 => String::new(),
        count => format!(" (and {count} more like it)"),
    };
    Some(point_at(Problem::warning(code, format!("the {} {fault}{others}", first.kind)), first))
}
