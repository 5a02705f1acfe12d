//! What can be wrong with a Tank War map whose names are all known.

use std::collections::BTreeSet;

use super::{
    Field, Mode, Options, Rules, Terrain,
    arrivals::objects,
    schema::{BASE, SPAWN, START, schema},
    square::block,
    state::{BASE_SIDE, MOST_SPAWNS},
};
use crate::{
    content::{
        Problem, limits,
        map::{Map, Object, Seat},
    },
    math::{BitGrid, Cell},
};

fn point_at(problem: Problem, marker: &Object) -> Problem {
    problem.at(marker.at).in_text(marker.kind.origin())
}

fn fault(code: &'static str, cause: impl Into<String>, marker: &Object) -> Problem {
    point_at(Problem::error(code, cause), marker)
}

/// What the map as a whole lacks, or has too much of.
fn count_faults(map: &Map, options: &Options) -> Vec<Problem> {
    let (count, is_versus) = (|kind| objects(map, kind).count(), options.mode == Mode::Versus);
    let too_many = format!("a map can have {MOST_SPAWNS} spawns, {0} starts and {0} bases", limits::SEATS);
    let checks = [
        (count(START) == 0, "no_seats", "the map needs a seat with a start"),
        (is_versus && map.seats().len() < 2, "no_enemies", "versus needs two seats"),
        (!is_versus && count(SPAWN) == 0, "no_spawns", "co-op needs a spawn, where enemies arrive"),
        (!is_versus && options.enemies.is_empty(), "no_enemies", "every type of enemy is switched off"),
        (
            count(SPAWN) > MOST_SPAWNS || count(BASE).max(count(START)) > limits::SEATS,
            "too_many_objects",
            &too_many,
        ),
    ];
    checks.into_iter().filter(|check| check.0).map(|(_, code, cause)| Problem::error(code, cause)).collect()
}

/// Whether an enemy of this side has room at a spawn.
fn fits(field: &Field, map: &Map, spawn: &Object, side: u8) -> bool {
    let cells = block(spawn.at, side.into());
    field.bears(cells) && objects(map, BASE).all(|base| !block(base.at, BASE_SIDE).overlaps(cells))
}

pub fn faults(rules: &Rules, map: &Map) -> Vec<Problem> {
    let options = Options::of(rules, &map.settings);
    let mut problems = count_faults(map, &options);
    if !problems.is_empty() {
        return problems;
    }
    let (field, schema, is_versus) = (Field::of(map), schema(rules), options.mode == Mode::Versus);
    let mut started = BTreeSet::new();
    for (index, marker) in map.objects().enumerate() {
        let (kind, cells) = (marker.kind.as_str(), schema.footprint(marker));
        let has_room = || options.enemies.iter().any(|&it| fits(&field, map, marker, rules[it].size));
        let covered = map.objects().take(index).find(|other| schema.footprint(other).overlaps(cells));
        problems.extend(match (kind, marker.seat, covered) {
            (START, None, _) => Some(fault("unowned_start", "this start belongs to no seat", marker)),
            (START, Some(seat), _) if !started.insert(seat) => {
                Some(fault("second_start", format!("{seat} already has a start"), marker))
            }
            (BASE, None, _) if is_versus => {
                Some(fault("unowned_base", "in versus a base needs a seat", marker))
            }
            _ if !field.bears(cells) => {
                Some(fault("blocked", format!("this {kind} is on brick, metal or river"), marker))
            }
            (.., Some(other)) => {
                Some(fault("overlap", format!("this {kind} overlaps a {}", other.kind), marker))
            }
            (SPAWN, ..) if !is_versus && !has_room() => {
                Some(fault("blocked", "none of the map's enemies has room at this spawn", marker))
            }
            _ => None,
        });
    }
    let unstarted = Seat::all(map.seats().len()).filter(|seat| is_versus && !started.contains(seat));
    problems
        .extend(unstarted.map(|seat| Problem::error("no_start", format!("in versus {seat} needs a start"))));
    problems
}

/// The cells that a shell could come to from `from`, in any number of turns, once all brick is gone.
fn open_to(field: &Field, from: Cell) -> BitGrid {
    let (mut reached, mut open) = (BitGrid::empty(field.size()), vec![from]);
    reached.set(from, true);
    while let Some(cell) = open.pop() {
        for side in cell.sides() {
            if field.at(side) != Terrain::Metal && !reached.contains(side) {
                reached.set(side, true);
                open.push(side);
            }
        }
    }
    reached
}

pub fn advice(rules: &Rules, map: &Map) -> Vec<Problem> {
    let (options, field) = (Options::of(rules, &map.settings), Field::of(map));
    let Some(reached) = objects(map, START).next().map(|start| open_to(&field, start.at)) else {
        return Vec::new();
    };
    let walled_in =
        map.objects().filter(|marker| marker.kind.as_str() != BASE && !reached.contains(marker.at));
    let warn = |marker: &Object| {
        let cause =
            format!("metal cuts this {} off from the first start, so the match may never end", marker.kind);
        point_at(Problem::warning("walled_in", cause), marker)
    };
    let mut problems: Vec<_> = walled_in.map(warn).collect();
    let spawns = objects(map, SPAWN);
    if options.mode == Mode::Versus {
        let unused =
            |spawn| point_at(Problem::warning("unused_spawn", "versus has no enemies to arrive here"), spawn);
        problems.extend(spawns.map(unused));
        return problems;
    }
    let count = spawns.clone().count();
    if count > options.total as usize {
        let cause =
            format!("each of the {count} spawns gets an enemy, though the total is {}", options.total);
        problems.push(Problem::warning("few_enemies", cause));
    }
    for model in options.enemies.iter().map(|&id| &rules[id]) {
        if !spawns.clone().any(|spawn| fits(&field, map, spawn, model.size)) {
            let cause = format!("no spawn has room for {:?}, which is {} cells wide", model.name, model.size);
            problems.push(Problem::warning("no_room", cause));
        }
    }
    problems
}
