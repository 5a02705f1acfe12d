//! Checks a state from outside, before a match runs on it.

use std::collections::BTreeSet;

use super::{
    ModelId, Prize, Rules, Side, State, Tank,
    options::{MOST_AT_ONCE, MOST_ENEMIES, MOST_LIVES},
    route::LONGEST_ROUTE,
    rules::MOST_HEALTH,
    square::{FINE, block},
    state::{BASE_SIDE, MOST_SHELLS, MOST_SPAWNS, PICKUP_SIDE},
};
use crate::{
    content::{
        Problem, limits,
        map::{Map, Seat},
    },
    math::{Cell, Size},
};

fn fits(size: Size, corner: Cell, side: i32) -> bool {
    size.contains(corner) && size.contains(block(corner, side).end.shifted(-1, -1))
}

pub fn state(rules: &Rules, map: &Map, state: &State) -> Result<(), Problem> {
    let (size, State { options, crews, tanks, shells, bases, spawns, arrivals, pickups, .. }) =
        (map.size(), state);
    Problem::unless(state.field.size() == size, "the field is not the map's size")?;
    let is_few = options.enemies.len() <= rules.tanks.len()
        && options.prizes.len() <= Prize::ALL.len()
        && tanks.len() + arrivals.len() <= MOST_SPAWNS + limits::SEATS
        && shells.len() <= MOST_SHELLS
        && bases.len() <= limits::SEATS
        && spawns.len() <= MOST_SPAWNS
        && pickups.len() <= rules.pickups.most as usize;
    Problem::unless(is_few, "there are too many things on the field")?;
    let is_in_range = options.total.max(state.reserve) <= MOST_ENEMIES
        && options.at_once <= MOST_AT_ONCE
        && options.lives <= MOST_LIVES;
    Problem::unless(is_in_range, "a count of enemies or lives is out of range")?;

    let is_enemy = |model: ModelId| rules.for_enemies().any(|(id, _)| id == model);
    let mut enemies = options.enemies.iter().copied().chain(arrivals.iter().map(|it| it.model));
    Problem::unless(enemies.all(is_enemy), "there is no such enemy")?;
    let is_seated = !crews.is_empty()
        && crews.is_sorted_by(|one, next| one.seat < next.seat)
        && crews.iter().all(|crew| crew.seat.index() < map.seats().len() && crew.side != Side::Enemy);
    Problem::unless(is_seated, "the players do not fit the seats")?;
    for crew in crews {
        Problem::unless(rules.for_players().any(|(id, _)| id == crew.model), "a player has no such tank")?;
        Problem::unless(fits(size, crew.home, rules[crew.model].size.into()), "a start is off the field")?;
        let in_play = tanks.iter().filter(|tank| tank.seat == Some(crew.seat)).count();
        let adds_up = in_play + usize::from(crew.returns_in.is_some()) == usize::from(crew.lives > 0);
        Problem::unless(adds_up && crew.lives <= options.lives, "a player's tanks and lives do not add up")?;
    }

    let is_known = |seat: Option<Seat>| seat.is_none_or(|seat| state.crew(seat).is_some());
    let mut owners = shells.iter().map(|it| it.seat).chain(bases.iter().map(|it| it.seat));
    Problem::unless(owners.all(is_known), "a shell or base belongs to no player")?;
    let is_on_field = shells.iter().all(|shell| size.contains(shell.at.cell()))
        && bases.iter().all(|base| fits(size, base.cell, BASE_SIDE))
        && spawns.iter().chain(arrivals.iter().map(|it| &it.cell)).all(|&cell| size.contains(cell))
        && pickups.iter().all(|pickup| fits(size, pickup.cell, PICKUP_SIDE));
    Problem::unless(is_on_field, "something is off the field")?;
    let ids: BTreeSet<_> = tanks.iter().map(|tank| tank.id).collect();
    Problem::unless(ids.len() == tanks.len(), "two tanks have one id")?;
    tanks.iter().try_for_each(|it| tank(rules, state, it))?;
    state.outcome.iter().try_for_each(|outcome| outcome.check(map))
}

fn tank(rules: &Rules, state: &State, tank: &Tank) -> Result<(), Problem> {
    let is_manned = match tank.seat {
        Some(seat) => state.crew(seat).is_some_and(|crew| (crew.side, crew.model) == (tank.side, tank.model)),
        None => tank.side == Side::Enemy && rules.for_enemies().any(|(id, _)| id == tank.model),
    };
    Problem::unless(is_manned && rules[tank.model].size == tank.size, "a tank is of no such kind or side")?;
    let is_placed = fits(state.field.size(), tank.cell, tank.size.into())
        && tank.stride.is_none_or(|stride| (1..FINE).contains(&stride.done))
        && state.field.bears(tank.claim());
    Problem::unless(is_placed, "a tank is where none can drive")?;
    let is_in_range = (1..=MOST_HEALTH).contains(&tank.health) && tank.mind.route.len() <= LONGEST_ROUTE;
    Problem::unless(is_in_range, "a tank's health or route is out of range")
}
