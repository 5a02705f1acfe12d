//! What can be wrong with a level whose objects' names are all known.

use std::collections::BTreeSet;

use super::{
    Course, Level, MOST_SHIPS, Rules, Thing, VIEW, VIEW_BOUNDS,
    geometry::travel,
    rules::{check_point, check_speed, check_waypoints},
    state::MOST_WALLS,
    systems::CLEAR_CELLS,
};
use crate::{
    content::{
        Name, Problem, did_you_mean,
        link::Entry,
        map::{
            Map,
            mission::{Deed, Layer, Step, Until},
        },
    },
    math::{CELL, Cell, Decimal, Size},
};

/// In cells a second.
pub const FASTEST_SCROLL: i32 = 60;
const LONGEST_WAIT_SECONDS: i32 = 600;

/// # Errors
/// When no level can have this size.
pub fn size(size: Size) -> Result<(), Problem> {
    if size.height == VIEW.height && size.width >= VIEW.width {
        return Ok(());
    }
    let cause = format!("a level is {} cells high and at least {} long, not {size}", VIEW.height, VIEW.width);
    Err(Problem::error("map_size", cause))
}

fn known<'a>(
    entry: &Entry<'_>,
    sort: &str,
    name: &Name,
    all: impl Iterator<Item = &'a Name> + Clone,
) -> Result<(), Problem> {
    if all.clone().any(|it| it == name) {
        return Ok(());
    }
    let refusal =
        entry.refuse(format!("there is no {sort} {name:?}{}", did_you_mean(name, all.map(Name::as_str))));
    Err(Problem { code: "dangling_reference", ..refusal })
}

fn step_fault(rules: &Rules, level: &Level, step: &Step) -> Result<(), Problem> {
    let title = format!("the step at column {}", step.at);
    let entry = &Entry(&title);
    let (enemies, items) = (rules.enemies.iter().map(|it| &it.name), rules.items.iter().map(|it| &it.name));
    let kinds = enemies.chain(items).chain(rules.walls.iter().map(|it| &it.name));
    let within = |field: &str, value: Decimal, least: i32, most: i32| {
        let cause = || entry.refuse(format!("{field} is {value}, but must be from {least} to {most}"));
        (Decimal::whole(least)..=Decimal::whole(most)).contains(&value).then_some(()).ok_or_else(cause)
    };
    entry.number("its column", step.at, 0..=level.end / CELL)?;
    if let Some(who) = step.does.who().filter(|who| level.group(who).is_none()) {
        known(entry, "object or kind", who, kinds.clone().chain(level.groups.iter().take(1000)))?;
    }
    match &step.does {
        Deed::Scroll { layer: Layer::All | Layer::Walls, speed } => {
            within("speed", *speed, 0, FASTEST_SCROLL)
        }
        Deed::Scroll { speed, .. } => within("speed", *speed, -FASTEST_SCROLL, FASTEST_SCROLL),
        Deed::Place { kind, at, .. } => {
            known(entry, "kind", kind, kinds).and_then(|()| check_point(entry, "at", *at, 2 * VIEW.width))
        }
        Deed::Move { to, speed, .. } => {
            check_point(entry, "to", *to, 2 * VIEW.width).and_then(|()| check_speed(entry, *speed))
        }
        Deed::Pattern { pattern, .. } => {
            known(entry, "pattern", pattern, rules.patterns.iter().map(|it| &it.name))
        }
        Deed::Follow { path, .. } => known(entry, "path", path, level.paths.iter().map(|it| &it.name)),
        Deed::Firing { firing, .. } => {
            known(entry, "firing", firing, rules.firings.iter().map(|it| &it.name))
        }
        Deed::Health { percent, .. } | Deed::Halt(Until::Weakened { percent, .. }) => {
            entry.number("percent", *percent, 0..=100)
        }
        Deed::Halt(Until::Seconds(seconds)) | Deed::Scene { seconds, .. } => {
            within("seconds", *seconds, 0, LONGEST_WAIT_SECONDS)
        }
        _ => Ok(()),
    }
}

/// The column at which the walls would stand still for good.
fn stall(level: &Level) -> Option<u16> {
    let speed_after = |steps: &[Step]| {
        steps.iter().rev().find_map(|step| match step.does {
            Deed::Scroll { layer: Layer::All | Layer::Walls, speed } => Some(speed),
            _ => None,
        })
    };
    let columns = level.script.chunk_by(|one, next| one.at == next.at);
    let stops = columns.filter(|steps| speed_after(steps).is_some_and(|speed| travel(speed, 1) == 0));
    stops.map(|steps| steps[0].at).find(|&column| i32::from(column) * CELL < level.end)
}

/// The first column where more walls are about than their pool holds.
fn crowd(rules: &Rules, level: &Level) -> Option<i32> {
    let walls: Vec<_> = level.entries.iter().filter(|it| matches!(it.thing, Thing::Wall(_))).collect();
    let stay = VIEW_BOUNDS.max.x + 4 * CELL + 2 * walls.iter().map(|it| rules.reach(it.thing)).max()?;
    let crowded = walls.windows(MOST_WALLS + 1).find(|run| run[MOST_WALLS].due - run[0].due <= stay)?;
    Some((crowded[0].due + crowded[0].at.x) / CELL)
}

pub fn faults(rules: &Rules, map: &Map) -> Vec<Problem> {
    if let Err(problem) = size(map.size()) {
        return vec![problem];
    }
    let (level, mut problems) = (Level::of(rules, map), Vec::new());
    let column = |x: i32| map.size().clamp(Cell::new(x, 0));
    let recoded = |code, problem: Problem| {
        if problem.code == "bad_rules" { Problem { code, ..problem } } else { problem }
    };
    match map.seats().len() {
        0 => problems.push(Problem::error("no_seats", "a level needs at least one seat")),
        1..=MOST_SHIPS => {}
        _ => problems
            .push(Problem::error("too_many_seats", format!("a level is for up to {MOST_SHIPS} seats"))),
    }
    let mut names = BTreeSet::new();
    for path in &level.paths {
        let title = format!("the path {:?}", path.name);
        let entry = &Entry(&title);
        let is_new =
            names.insert(&path.name).then_some(()).ok_or_else(|| entry.refuse("it is defined twice"));
        let checked = is_new.and(check_speed(entry, path.speed)).and(check_waypoints(entry, &path.points));
        problems.extend(checked.err().map(|problem| recoded("bad_path", problem)));
    }
    for step in &level.script {
        let fault = step_fault(rules, &level, step).err();
        problems.extend(fault.map(|problem| recoded("bad_step", problem).at(column(step.at.into()))));
    }
    let cause = "the script stops the walls here and never starts them again; a halt holds them for a while";
    problems.extend(stall(&level).map(|at| Problem::error("scroll_stalls", cause).at(column(at.into()))));
    let cause = format!("more than {MOST_WALLS} walls are about at once from here");
    problems.extend(crowd(rules, &level).map(|at| Problem::error("too_many_walls", cause).at(column(at))));
    problems
}

pub fn advice(rules: &Rules, map: &Map) -> Vec<Problem> {
    let (level, mut problems) = (Level::of(rules, map), Vec::new());
    for object in map.objects() {
        let Some(entry) = level.entry(rules, object).filter(|it| !matches!(it.thing, Thing::Wall(_))) else {
            continue;
        };
        let is_early = if entry.is_in_line { object.at.x < CLEAR_CELLS } else { entry.due <= 0 };
        if is_early || entry.due > level.end {
            let end = if is_early { "start" } else { "end" };
            let cause = format!("this {} is too near the level's {end} ever to enter", object.kind);
            problems
                .push(Problem::warning("never_enters", cause).at(object.at).in_text(object.kind.origin()));
        }
    }
    for (index, path) in (0..).zip(&level.paths) {
        let names_it = |step: &Step| matches!(&step.does, Deed::Follow { path: name, .. } | Deed::Place { name, .. } if *name == path.name);
        if !level.entries.iter().any(|it| it.course == Course::Path(index))
            && !level.script.iter().any(names_it)
        {
            let cause = format!("nothing flies the path {:?}; give an object that name", path.name);
            problems.push(Problem::warning("unused_path", cause));
        }
    }
    for (index, step) in level.script.iter().enumerate() {
        let Some((who, group)) = step.does.who().and_then(|who| Some((who, level.group(who)?))) else {
            continue;
        };
        let mut entered = level.entries.iter().take_while(|it| it.due <= i32::from(step.at) * CELL);
        let places = |step: &Step| matches!(&step.does, Deed::Place { name, .. } if name == who);
        if !entered.any(|it| it.group == Some(group)) && !level.script[..index].iter().any(places) {
            let cause =
                format!("the step at column {} names {who:?}, which has not entered by then", step.at);
            problems.push(Problem::warning("early_step", cause).at(Cell::new(step.at.into(), 0)));
        }
    }
    problems
}
