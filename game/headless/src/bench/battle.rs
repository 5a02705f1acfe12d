//! Two mixed armies that attack-move into each other, and one order to a large group.

use std::{sync::Arc, time::Duration};

use barchan_shared::{
    content::{
        Problem,
        map::{Map, MapSeat, Object, Seat},
    },
    games::strategy::{Command, Order, Rules, Strategy, Unit, UnitId},
    math::{Cell, CellRect, Random, Size},
    net::Room,
    sim::{Action, Player, Ruleset, Setup},
};

use super::{Figures, figures, millis, rounded, timed};

const LEAST_RANKS: i32 = 12;
const LONGEST_FRONT: i32 = 2000;
const NO_MANS_LAND: i32 = 16;
const MARGIN: i32 = 8;
/// The rows of the front that get one order together.
const COMPANY_ROWS: i32 = 32;
const CELLS_PER_CRAG: usize = 160;

/// A field strewn with crags, where two armies of every armed kind face each other along one front.
///
/// # Errors
/// When there are more units than a map can hold, or the rules have nothing to fight with.
pub fn armies(rules: &Rules, units: u32) -> Result<Map, Problem> {
    let each = units.div_ceil(2) as i32;
    let ranks = LEAST_RANKS.max((each + LONGEST_FRONT - 1) / LONGEST_FRONT);
    let rows = (each + ranks - 1) / ranks;
    let size = Size::new(2 * (ranks + MARGIN) + NO_MANS_LAND, rows + 2 * MARGIN);
    let mut random = Random::new(1);
    let mut map = craggy_field(rules, size, &mut random)?;
    let kinds: Vec<_> = rules.units.iter().filter(|kind| kind.weapon.is_some()).collect();
    for index in 0..units as i32 {
        let (seat, row, rank) = (Seat(index as u8 % 2), index / 2 % rows, index / 2 / rows);
        let from_edge = MARGIN + ranks - 1 - rank;
        let (x, facing_degrees) =
            if seat == Seat(0) { (from_edge, 90) } else { (size.width - 1 - from_edge, 270) };
        let kind = random.pick(&kinds).ok_or_else(|| Problem::error("bad_rules", "no unit has a weapon"))?;
        map.add_object(Object {
            facing_degrees,
            ..Object::new(kind.name.clone(), Cell::new(x, MARGIN + row), Some(seat))
        })?;
    }
    Ok(map)
}

fn craggy_field(rules: &Rules, size: Size, random: &mut Random) -> Result<Map, Problem> {
    let schema = Strategy::schema(rules);
    let mut map = Map::new(Strategy::NAME, size, &schema.terrains[0].terrain)?;
    for mountain in schema.terrain("mountain").into_iter().cycle().take(size.area() / CELLS_PER_CRAG) {
        let at = Cell::new(random.between(0, size.width - 1), random.between(0, size.height - 1));
        map.paint(
            &mountain.terrain,
            CellRect::new(at, Size::new(random.between(1, 3), random.between(1, 3))).cells(),
        );
    }
    map.add_seat(MapSeat::default())?;
    map.add_seat(MapSeat::default())?;
    Ok(map)
}

fn units(room: &Room<Strategy>) -> &[Unit] {
    &room.runner().game().state().units
}

fn ids(room: &Room<Strategy>, is_chosen: impl Fn(&Unit) -> bool) -> Vec<UnitId> {
    units(room).iter().filter(|unit| is_chosen(unit)).map(|unit| unit.id).collect()
}

fn timed_tick(room: &mut Room<Strategy>) -> Duration {
    timed(|| room.tick()).1
}

/// A room in which the two armies have just been told to attack-move into each other.
///
/// # Errors
/// When such a battle cannot be set up.
pub fn charge(rules: &Arc<Rules>, count: u32) -> Result<(Map, Room<Strategy>), Problem> {
    let map = armies(rules, count)?;
    let mut room =
        Room::<Strategy>::open(Arc::clone(rules), &map, Setup::for_map(&map, &[Player::Person], 1))?;
    let size = map.size();
    for (seat, goal_x) in [(Seat(0), size.width - MARGIN), (Seat(1), MARGIN)] {
        for top in (0..size.height).step_by(COMPANY_ROWS as usize) {
            let rows = top..(top + COMPANY_ROWS).min(size.height);
            let company =
                ids(&room, |unit| unit.owner.seat == Some(seat) && rows.contains(&unit.pos.cell().y));
            let goal = Cell::new(goal_x, (rows.start + rows.end) / 2).centre();
            room.act(seat, Action::Order(Order::now(company, Command::AttackMove(goal))));
        }
    }
    Ok((map, room))
}

/// # Errors
/// When such a battle cannot be set up.
pub fn battle(rules: &Arc<Rules>, count: u32, seconds: u32) -> Result<Figures, Problem> {
    let (_, mut room) = charge(rules, count)?;
    let (units_start, mut ticks) = (units(&room).len(), Vec::new());
    while room.outcome().is_none()
        && (ticks.len() as u32) < seconds.saturating_mul(Strategy::TICKS_PER_SECOND)
    {
        ticks.push(timed_tick(&mut room));
    }
    ticks.sort_unstable();
    let game_seconds = ticks.len() as f64 / f64::from(Strategy::TICKS_PER_SECOND);
    let percentile = |percent: usize| millis(ticks[(ticks.len() * percent).div_ceil(100) - 1]);
    Ok(figures! {
        "units_start": units_start,
        "units_end": units(&room).len(),
        "game_seconds": game_seconds,
        "game_seconds_per_cpu_second": rounded(game_seconds / ticks.iter().sum::<Duration>().as_secs_f64()),
        "tick_median_ms": percentile(50),
        "tick_p99_ms": percentile(99),
        "tick_max_ms": percentile(100),
    })
}

/// Times the whole tick on which a group is told to cross a large, craggy map.
///
/// # Errors
/// When such a group cannot be set up.
pub fn order(rules: &Arc<Rules>, count: u32) -> Result<Figures, Problem> {
    const SIDE: i32 = 512;
    const ORDERS: usize = 21;
    let mut random = Random::new(1);
    let mut map = craggy_field(rules, Size::new(SIDE, SIDE), &mut random)?;
    map.remove_seat(Seat(1));
    let block = CellRect::new(Cell::new(MARGIN, MARGIN), Size::new(count.isqrt() as i32, SIDE));
    for (cell, kind) in block.cells().zip(rules.units.iter().cycle()).take(count as usize) {
        map.add_object(Object::new(kind.name.clone(), cell, Some(Seat(0))))?;
    }
    let mut room =
        Room::<Strategy>::open(Arc::clone(rules), &map, Setup::for_map(&map, &[Player::Person], 1))?;
    let mut times = Vec::new();
    for _ in 0..ORDERS {
        let goal = Cell::new(random.between(SIDE / 2, SIDE - 1), random.between(SIDE / 2, SIDE - 1)).centre();
        room.act(Seat(0), Action::Order(Order::now(ids(&room, |_| true), Command::Move(goal))));
        times.push(timed_tick(&mut room));
    }
    times.sort_unstable();
    Ok(figures! {
        "units": units(&room).len(),
        "units_routed": units(&room).iter().filter(|unit| unit.trip.is_some()).count(),
        "tick_median_ms": millis(times[ORDERS / 2]),
        "tick_max_ms": millis(times[ORDERS - 1]),
    })
}
