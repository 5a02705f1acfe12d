//! What can be wrong with a mission, in any game.

use std::collections::{BTreeMap, BTreeSet};

use super::{Action, Condition, Filter, Mention, Mission, Sort, Trigger};
use crate::content::{
    Name, Problem, did_you_mean,
    map::{Map, Seat},
    schema::Schema,
};

/// The sorts of names that a map has to give itself.
const OWN_SORTS: [Sort; 5] = [Sort::Region, Sort::Object, Sort::Counter, Sort::Trigger, Sort::Objective];

impl Schema {
    /// What a filter's `kind` can be: all units, then the groups, then each kind.
    pub fn filter_kinds(&self) -> Vec<Name> {
        let ownable = || self.kinds.iter().filter(|kind| kind.is_ownable);
        let groups: BTreeSet<&Name> = ownable().map(|kind| &kind.group).collect();
        let named = groups.into_iter().chain(ownable().map(|kind| &kind.name)).cloned();
        std::iter::once(Filter::UNITS.into()).chain(named).collect()
    }
}

/// What keeps a mission from running as it is written.
pub fn faults(map: &Map, schema: &Schema) -> Vec<Problem> {
    let mission = map.mission();
    if !schema.has_missions {
        let has_supply = map.seats().iter().any(|seat| seat.supply != super::Supply::default());
        let is_scripted = !mission.triggers.is_empty() || mission.ends_by_triggers || has_supply;
        let cause = format!("{} has no triggers, technology or stock", map.game);
        return is_scripted.then(|| Problem::error("no_missions", cause)).into_iter().collect();
    }
    let mut problems = Vec::new();
    problems.extend(duplicates(Sort::Region, mission.regions.iter().map(|region| &region.name)));
    problems.extend(duplicates(Sort::Trigger, mission.triggers.iter().map(|trigger| &trigger.name)));
    for region in mission.regions.iter().filter(|region| !region.area.overlaps(map.size().rect())) {
        let cause = format!("the region {:?} is outside the {} map", region.name, map.size());
        let problem = Problem::error("region_off_map", cause).in_text(region.name.origin());
        problems.push(problem.at(map.size().clamp(region.area.min)));
    }
    for seat in mission.people.iter().filter(|seat| seat.index() >= map.seats().len()) {
        problems
            .push(Problem::error("unknown_seat", format!("the mission is for {seat}, which the map lacks")));
    }
    if !mission.triggers.is_empty() {
        let mut known: BTreeMap<_, _> = OWN_SORTS.map(|sort| (sort, map.names(sort))).into();
        known.insert(Sort::Kind, schema.filter_kinds().into_iter().collect());
        mission.triggers.iter().for_each(|trigger| problems.extend(dangling(trigger, &known, map, schema)));
    }
    for (seat, given) in Seat::all(map.seats().len()).zip(map.seats()) {
        let technology = given.supply.technology.iter().flatten().map(|kind| (kind, false));
        let stock = given.supply.stock.iter().flatten().map(|(kind, _)| (kind, true));
        for (name, must_move) in technology.chain(stock) {
            let kinds =
                || schema.kinds.iter().filter(|kind| kind.is_ownable && (kind.is_mobile || !must_move));
            if kinds().all(|kind| kind.name != *name) {
                let (list, thing) = if must_move { ("stock", "unit") } else { ("technology", "kind") };
                let hint = did_you_mean(name, kinds().map(|kind| kind.name.as_str()));
                let cause =
                    format!("the {list} of {seat} lists {name:?}, but there is no such {thing}{hint}");
                problems.push(Problem::error("unknown_kind", cause).in_text(name.origin()));
            }
        }
    }
    problems
}

fn duplicates<'a>(sort: Sort, names: impl Iterator<Item = &'a Name>) -> impl Iterator<Item = Problem> {
    let mut seen = BTreeSet::new();
    names.filter(move |name| !seen.insert(*name)).map(move |name| {
        let cause = format!("more than one {} is called {name:?}", sort.name());
        Problem::error("duplicate_name", cause).in_text(name.origin())
    })
}

fn dangling(
    trigger: &Trigger,
    known: &BTreeMap<Sort, BTreeSet<Name>>,
    map: &Map,
    schema: &Schema,
) -> Vec<Problem> {
    let mut causes = BTreeSet::new();
    trigger.visit(|mention| match mention {
        Mention::Uses(sort, name) if name.is_empty() => {
            causes.insert(format!("has no {} chosen", sort.name()));
        }
        Mention::Uses(sort, name) => {
            if let Some(known) = known.get(&sort).filter(|known| !known.contains(name)) {
                let hint = did_you_mean(name, known.iter().map(Name::as_str));
                let lack = match sort {
                    Sort::Counter => "no trigger sets",
                    Sort::Objective => "no trigger adds",
                    _ => "does not exist",
                };
                causes.insert(format!("names the {} {name:?}, which {lack}{hint}", sort.name()));
            }
        }
        Mention::Seat(&mut Seat::REMOVED) => drop(causes.insert("names a seat that was removed".to_owned())),
        Mention::Seat(seat) if seat.index() >= map.seats().len() => {
            causes
                .insert(format!("names {seat}, but the map has {} seats, counted from 0", map.seats().len()));
        }
        Mention::Seat(_) | Mention::Gives(..) => {}
    });
    for action in &trigger.then {
        if let Action::Reinforce { kind, .. } = action
            && !schema.kind(kind).is_some_and(|kind| kind.is_mobile)
        {
            let units = schema.kinds.iter().filter(|it| it.is_mobile).map(|it| it.name.as_str());
            causes.insert(format!("brings {kind:?}, which is no kind of unit{}", did_you_mean(kind, units)));
        }
    }
    let problem = |cause| {
        Problem::error("dangling_reference", format!("the trigger {:?} {cause}", trigger.name))
            .in_text(trigger.name.origin())
    };
    causes.into_iter().map(problem).collect()
}

/// Warnings about a mission that has no faults.
pub fn advice(map: &Map) -> Vec<Problem> {
    let (mission, mut problems) = (map.mission(), Vec::new());
    for region in mission.regions.iter().filter(|it| it.area.intersection(map.size().rect()) != it.area) {
        let cause = format!("the region {:?} reaches over the edge of the map", region.name);
        let problem = Problem::warning("region_off_map", cause).in_text(region.name.origin());
        problems.push(problem.at(map.size().clamp(region.area.min)));
    }
    // Objects of one owner share a name on purpose, as a group.
    let mut owners = BTreeMap::<&Name, BTreeSet<_>>::new();
    for (name, object) in map.objects().filter_map(|object| Some((object.name.as_ref()?, object))) {
        let owners = owners.entry(name).or_default();
        if owners.insert(object.seat) && owners.len() == 2 {
            let cause = format!(
                "objects of different owners are called {name:?}, so triggers take them as one group"
            );
            problems.push(Problem::warning("duplicate_name", cause).at(object.at).in_text(name.origin()));
        }
    }
    let can_fire = can_fire(mission);
    for (trigger, _) in mission.triggers.iter().zip(&can_fire).filter(|(_, can_fire)| !**can_fire) {
        let cause = format!(
            "the trigger {:?} can never fire: nothing switches it on, or makes its condition true",
            trigger.name
        );
        problems.push(Problem::warning("dead_trigger", cause).in_text(trigger.name.origin()));
    }
    let live =
        || mission.triggers.iter().zip(&can_fire).filter(|(_, can)| **can).flat_map(|(it, _)| &it.then);
    let team = |seat: Seat| map.seats().get(seat.index()).and_then(|it| it.team);
    let is_ours = |seat: Seat| {
        mission.seats_for_people().any(|own| own == seat || (team(own).is_some() && team(own) == team(seat)))
    };
    let may_win = |action: &Action| match *action {
        Action::Win(seat) => is_ours(seat) || live().any(|it| matches!(it, Action::Alliance { .. })),
        Action::Lose(seat) => !is_ours(seat),
        _ => false,
    };
    if mission.ends_by_triggers && !live().any(Action::ends_the_match) {
        let cause = "the mission cannot end: only triggers end it, and none that can fire wins or loses";
        problems.push(Problem::warning("endless_mission", cause));
    } else if mission.ends_by_triggers && !live().any(may_win) {
        problems.push(Problem::warning("unwinnable_mission", "no trigger that can fire lets the player win"));
    }
    problems
}

/// For each trigger, false if it is sure never to fire.
fn can_fire(mission: &Mission) -> Vec<bool> {
    let mut can_fire = vec![false; mission.triggers.len()];
    let (mut switched_on, mut counters) = (BTreeSet::new(), BTreeSet::new());
    loop {
        let before = (switched_on.len(), counters.len());
        for (trigger, can_fire) in mission.triggers.iter().zip(&mut can_fire).filter(|(_, can)| !**can) {
            let is_on = !trigger.starts_off || switched_on.contains(&trigger.name);
            *can_fire = is_on && may_be(true, &trigger.when, &counters);
            for action in trigger.then.iter().filter(|_| *can_fire) {
                match action {
                    Action::SwitchOn(name) => drop(switched_on.insert(name)),
                    Action::Counter { name, .. } => drop(counters.insert(name)),
                    _ => {}
                }
            }
        }
        if before == (switched_on.len(), counters.len()) {
            return can_fire;
        }
    }
}

/// Whether a condition could come out as `wanted`, while only the `changed` counters can leave 0.
fn may_be(wanted: bool, condition: &Condition, changed: &BTreeSet<&Name>) -> bool {
    let part_may = |part| may_be(wanted, part, changed);
    match (condition, wanted) {
        (Condition::Counter { name, value }, _) => changed.contains(name) || value.holds_for(0) == wanted,
        (Condition::And(parts), true) | (Condition::Or(parts), false) => parts.iter().all(part_may),
        (Condition::And(parts), false) | (Condition::Or(parts), true) => parts.iter().any(part_may),
        (Condition::Not(part), _) => may_be(!wanted, part, changed),
        _ => true,
    }
}
