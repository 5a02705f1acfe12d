//! The technology tree, and fights at equal cost that are played out by the simulation itself.

use std::{ops::RangeInclusive, sync::Arc};

use super::{BuildingKind, Command, Link, Order, Rules, Strategy, Unit, UnitKind, setting};
use crate::{
    content::{
        Name, Value,
        map::{Map, MapSeat, Object, Seat},
    },
    math::{Cell, Size},
    sim::{Action, Bout, Player, Ruleset, Runner, Setup, Unlock},
};

/// How many of the dearer kind take part.
const FORCE: RangeInclusive<u32> = 4..=8;
const LARGEST_FORCE: u32 = 120;
const FIELD: Size = Size::new(64, 32);
const FRONT_ROWS: u32 = 8;
const NO_MANS_LAND: i32 = 14;
const LONGEST_SECONDS: u32 = 120;
/// How often units with nothing to do are sent after the enemy.
const URGING_SECONDS: u32 = 3;

pub fn technology(rules: &Rules) -> Vec<Unlock> {
    let names = |links: &[Link<BuildingKind>]| links.iter().map(|link| link.name.clone()).collect();
    let buildings = rules.buildings.iter().map(|building| Unlock {
        kind: building.name.clone(),
        needs: names(&building.needs),
        makers: Vec::new(),
    });
    let units = rules.unit_kinds().map(|kind| {
        let makers = rules.buildings.iter().filter(|it| it.trains.iter().any(|link| link.id == kind));
        Unlock {
            kind: rules[kind].name.clone(),
            needs: names(&rules[kind].needs),
            makers: makers.map(|building| building.name.clone()).collect(),
        }
    });
    buildings.chain(units).collect()
}

pub fn fighters(rules: &Rules) -> Vec<Name> {
    rules.units.iter().filter(|unit| unit.weapon.is_some()).map(|unit| unit.name.clone()).collect()
}

/// The numbers of two kinds whose costs come closest to each other.
fn equal_counts(costs: [u32; 2]) -> [u32; 2] {
    let (cheap, dear) = (costs[0].min(costs[1]), costs[0].max(costs[1]));
    let with = |few: u32| (few, ((few * dear + cheap / 2) / cheap).min(LARGEST_FORCE));
    let gap = |&(few, many): &(u32, u32)| (few * dear).abs_diff(many * cheap) / few;
    let (few, many) = FORCE.map(with).min_by_key(gap).unwrap_or_default();
    if costs[0] < costs[1] { [many, few] } else { [few, many] }
}

/// The mean of two fights, with the sides swapped.
pub fn fight(rules: &Arc<Rules>, names: [&Name; 2]) -> Option<Bout> {
    let kinds = [rules.unit_named(names[0])?, rules.unit_named(names[1])?];
    let counts = equal_counts(kinds.map(|kind| rules[kind].cost.max(1) as u32));
    let there = play(rules, [(kinds[0], counts[0]), (kinds[1], counts[1])])?;
    let back = play(rules, [(kinds[1], counts[1]), (kinds[0], counts[0])])?;
    Some(Bout { counts, left_percent: [there[0].midpoint(back[1]), there[1].midpoint(back[0])] })
}

fn field(rules: &Rules, forces: [(UnitKind, u32); 2]) -> Option<Map> {
    let mut map = Strategy::blank_map(rules, FIELD).ok()?;
    map.settings.set(setting::FOG, Value::Flag(false));
    for ((kind, count), forward) in forces.into_iter().zip([1, -1]) {
        let seat = map.add_seat(MapSeat::default()).ok()?;
        let top = (FIELD.height - count.min(FRONT_ROWS) as i32) / 2;
        for place in 0..count {
            let x = FIELD.width / 2 - forward * (NO_MANS_LAND / 2 + (place / FRONT_ROWS) as i32);
            let at = Cell::new(x, top + (place % FRONT_ROWS) as i32);
            let facing_degrees = if forward > 0 { 90 } else { 270 };
            map.add_object(Object {
                facing_degrees,
                ..Object::new(rules[kind].name.clone(), at, Some(seat))
            })
            .ok()?;
        }
    }
    Some(map)
}

/// The percentage of its health that each force has left. A converted unit counts for its true owner.
fn play(rules: &Arc<Rules>, forces: [(UnitKind, u32); 2]) -> Option<[u32; 2]> {
    let map = field(rules, forces)?;
    let setup = Setup::for_map(&map, &[Player::Person], 1);
    let mut runner = Runner::<Strategy>::start(Arc::clone(rules), &map, &setup).ok()?;
    for tick in 0..LONGEST_SECONDS * Strategy::TICKS_PER_SECOND {
        if runner.game().outcome().is_some() {
            break;
        }
        let units = &runner.game().state().units;
        let urge = |seat: Seat| {
            let (own, others): (Vec<&Unit>, Vec<&Unit>) =
                units.iter().partition(|unit| unit.owner.seat == Some(seat));
            let idle: Vec<_> =
                own.iter().filter(|unit| unit.gun.target.is_none()).map(|unit| unit.id).collect();
            let goal = others.get(others.len().min(FRONT_ROWS as usize) / 2)?.pos;
            Some((seat, Action::Order(Order::now(idle, Command::AttackMove(goal)))))
        };
        let is_due = tick.is_multiple_of(URGING_SECONDS * Strategy::TICKS_PER_SECOND);
        let orders: Vec<_> = Seat::all(2).filter(|_| is_due).filter_map(urge).collect();
        runner.step(&orders);
    }
    Some([Seat(0), Seat(1)].map(|seat| {
        let (kind, count) = forces[seat.index()];
        let is_own = |unit: &&Unit| unit.charm.map_or(unit.owner, |it| it.true_owner).seat == Some(seat);
        let units = runner.game().state().units.iter().filter(is_own);
        let health: u64 = units.map(|unit| unit.health.max(0) as u64).sum();
        (health * 100).div_ceil(u64::from(count) * rules[kind].health as u64) as u32
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    const RULES: &str = include_str!("../../../../assets/rules/strategy.ron");

    fn bout(text: &str, first: &str, second: &str) -> Bout {
        fight(&Arc::new(Rules::from_ron(text).unwrap()), [&first.into(), &second.into()]).unwrap()
    }

    #[test]
    fn forces_cost_the_same_as_nearly_as_whole_numbers_allow() {
        assert_eq!(equal_counts([100, 450]), [18, 4]);
        assert_eq!(equal_counts([350, 300]), [6, 7]);
    }

    #[test]
    fn a_counter_wins_and_the_result_follows_the_rules() {
        let against_aircraft = bout(RULES, "flak_truck", "gunship");
        assert!(against_aircraft.margin() > 30, "{against_aircraft:?}");
        assert_eq!(bout(RULES, "gunship", "flak_truck"), against_aircraft.reversed());
        assert_eq!(bout(RULES, "tank", "gunship").margin(), -100);
        let blunted = RULES.replace("air: 130", "air: 1");
        assert!(bout(&blunted, "flak_truck", "gunship").margin() < -30);
    }
}
