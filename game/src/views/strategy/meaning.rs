//! What a click on the field means for the selected units.

use barchan_shared::{
    games::strategy::{
        Armour, Command, Condition, Job, SeatView, Target, Task, Unit, UnitId, UnitRules, Ward,
    },
    math::WorldPos,
};

use super::{
    pending::Pending,
    selection::{self, Selection},
};

/// Commands, each with the units that get it. The first is what the click is mainly for.
pub type Errands = Vec<(Command, Vec<UnitId>)>;

fn can_obey(seen: &SeatView<'_>, unit: &Unit, command: Command) -> bool {
    let kind = &seen.rules[unit.kind];
    let can_hit = |armour| kind.weapon.as_ref().is_some_and(|weapon| seen.rules[weapon.id].can_hit(armour));
    match command {
        Command::Attack(Target::Unit(id)) => {
            seen.unit(id).is_some_and(|it| can_hit(seen.rules[it.kind].armour))
        }
        Command::Attack(Target::Building(id)) => {
            can_hit(Armour::Building)
                && !seen.building(id).and_then(|it| it.live).is_some_and(|it| it.is_indestructible)
        }
        Command::Enter(id) => {
            command.suits(kind) && seen.building(id).is_some_and(|it| seen.can_enter(unit, &it))
        }
        Command::Defend(Ward::Unit(id)) => id != unit.id,
        _ => command.suits(kind),
    }
}

/// Gives each selected unit the first of `commands` that it can obey.
fn share_out(
    seen: &SeatView<'_>,
    selection: &Selection,
    commands: impl IntoIterator<Item = Command>,
) -> Errands {
    let mut errands: Errands = commands.into_iter().map(|command| (command, Vec::new())).collect();
    for unit in selection.own_units(seen) {
        if let Some((_, units)) = errands.iter_mut().find(|(command, _)| can_obey(seen, unit, *command)) {
            units.push(unit.id);
        }
    }
    errands.retain(|(_, units)| !units.is_empty());
    errands
}

/// Whether it sends units against an enemy.
pub fn is_hostile(seen: &SeatView<'_>, command: Command) -> bool {
    match command {
        Command::Attack(_) | Command::AttackMove(_) => true,
        Command::Enter(id) => seen.building(id).is_some_and(|it| !seen.owns(it.owner)),
        _ => false,
    }
}

/// What a right click at `point` does.
pub fn obvious(seen: &SeatView<'_>, selection: &Selection, point: WorldPos) -> Errands {
    let has_spice = seen.has_explored(point.cell()) && seen.spice(point.cell()) > 0;
    let harvest = has_spice.then_some(Command::Harvest(point.cell()));
    let meanings = match selection::pick(seen, point) {
        Some(target @ Target::Unit(id)) => match seen.unit(id) {
            Some(unit) if !seen.is_friendly(unit.owner) => vec![Some(Command::Attack(target))],
            _ => vec![(*selection == Selection::of(Some(target))).then_some(Command::Deploy), harvest],
        },
        Some(target @ Target::Building(id)) => match seen.building(id) {
            Some(it) if seen.owns(it.owner) => {
                let (kind, is_finished) = (&seen.rules[it.kind], it.condition != Condition::Unfinished);
                let needs_work = !is_finished || it.live.is_some_and(|live| live.health < kind.health);
                vec![
                    needs_work.then_some(Command::Work(id)),
                    (kind.refines && is_finished).then_some(Command::Unload(id)),
                    Some(Command::Enter(id)),
                ]
            }
            Some(it) if !seen.is_friendly(it.owner) => {
                vec![Some(Command::Enter(id)), Some(Command::Attack(target))]
            }
            _ => Vec::new(),
        },
        None => vec![harvest],
    };
    let mut errands =
        share_out(seen, selection, meanings.into_iter().flatten().chain([Command::Move(point)]));
    // The rest come along, unless that would walk the unarmed into a fight.
    if errands.first().is_some_and(|&(command, _)| is_hostile(seen, command)) {
        errands.retain(|&(command, _)| is_hostile(seen, command));
    }
    errands
}

/// What an aimed attack at `point` does: it takes an enemy or a wall there, and else fights its way there.
pub fn attack(seen: &SeatView<'_>, selection: &Selection, point: WorldPos) -> Errands {
    let is_fair_game = |target: &Target| match *target {
        Target::Unit(id) => seen.unit(id).is_some_and(|it| !seen.is_friendly(it.owner)),
        Target::Building(id) => {
            seen.building(id).is_some_and(|it| !seen.is_friendly(it.owner) || seen.rules[it.kind].is_wall)
        }
    };
    let target = selection::pick(seen, point).filter(is_fair_game);
    let mut errands = share_out(
        seen,
        selection,
        target.map(Command::Attack).into_iter().chain([Command::AttackMove(point)]),
    );
    errands.truncate(1);
    errands
}

/// What an aimed defence at `point` does: it takes a friendly unit there, and else the place.
pub fn defend(seen: &SeatView<'_>, selection: &Selection, point: WorldPos) -> Errands {
    let ward = match selection::pick(seen, point) {
        Some(Target::Unit(id)) if seen.unit(id).is_some_and(|it| seen.is_friendly(it.owner)) => {
            Ward::Unit(id)
        }
        _ => Ward::Place(point),
    };
    share_out(seen, selection, [Command::Defend(ward)])
}

/// The name of the message that says what an errand is.
pub fn name(seen: &SeatView<'_>, command: Command, units: &[UnitId]) -> Option<&'static str> {
    let job = units.first().and_then(|&id| seen.unit(id)).and_then(|unit| seen.rules[unit.kind].job.as_ref());
    Some(match command {
        Command::Attack(_) => "attack",
        Command::AttackMove(_) => "attack_move",
        Command::Harvest(_) => "harvest",
        Command::Unload(_) => "unload",
        Command::Work(id) if seen.building(id)?.condition == Condition::Unfinished => "construct",
        Command::Work(_) => "repair",
        Command::Deploy => "deploy",
        Command::Defend(Ward::Unit(_)) => "defend_unit",
        Command::Defend(Ward::Place(_)) => "defend_place",
        Command::Enter(_) if !is_hostile(seen, command) => "garrison",
        Command::Enter(_) if matches!(job, Some(Job::Capture { .. })) => "capture",
        Command::Enter(_) => "sabotage",
        _ => return None,
    })
}

/// The health, in percent, down to which the building at `point` must be shot before a selected unit can
/// capture it.
pub fn capture_threshold(seen: &SeatView<'_>, selection: &Selection, point: WorldPos) -> Option<u8> {
    let building = seen.building_at(point.cell()).filter(|it| !seen.is_friendly(it.owner))?;
    building.live.filter(|it| it.is_finished() && !it.is_indestructible && !seen.rules[it.kind].is_wall)?;
    selection.own_units(seen).find_map(|unit| match seen.rules[unit.kind].job {
        Some(Job::Capture { below_percent }) if !seen.can_enter(unit, &building) => Some(below_percent),
        _ => None,
    })
}

/// Who would put up a building at `site`: the selected workers, or else the nearest that is free.
/// One that was not selected finishes what it is doing first.
pub fn builders(
    seen: &SeatView<'_>,
    selection: &Selection,
    pending: &Pending,
    site: WorldPos,
) -> Vec<UnitId> {
    let selected = selection.those(seen, UnitRules::builds);
    if !selected.is_empty() {
        return selected;
    }
    let workers =
        seen.own_units().filter(|unit| seen.rules[unit.kind].builds()).map(|unit| pending.unit(seen, unit));
    let load = |task: Task, planned: usize| usize::from(task != Task::Idle) + planned;
    let best = workers.min_by_key(|unit| (load(unit.task, unit.plan.len()), unit.pos.distance_squared(site)));
    best.map(|unit| unit.id).into_iter().collect()
}
