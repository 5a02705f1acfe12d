use proptest::{prop_assert_eq, proptest};

use super::*;
use crate::math::Random;

pub(super) fn busy_field() -> Field {
    let ground =
        Field::rock(36, 24).foggy().paint("sand", block(12..24, 0..24)).paint("spice", block(14..20, 3..9));
    let mut field = ground.paint("mountain", block(17..19, 12..18)).paint("bloom", [(21, 11)]).with(
        None,
        "sandworm",
        [(15, 20)],
    );
    for (seat, x) in [(US, 1), (THEM, 26)] {
        for (kind, y) in [
            ("headquarters", 1),
            ("power_plant", 4),
            ("refinery", 7),
            ("barracks", 11),
            ("heavy_factory", 15),
            ("gun_turret", 19),
        ] {
            field = field.with(seat, kind, [(x, y)]);
        }
        field = field.with(seat, "palace", [(x, 21)]).with(seat, "bunker", [(x + 4, 21)]).with(
            seat,
            "reactor",
            [(x + 7, 21)],
        );
        for (kind, cell) in rules().units.iter().cycle().zip(block(x + 5..x + 8, 2..19)) {
            field = field.with(seat, &kind.name, [cell]);
        }
    }
    field
}

/// Any order at all: for things that do not exist, or are the enemy's, and far off the map.
pub(super) fn wild_order(random: &mut Random) -> Order {
    let far = [i32::MIN, -1, i32::MAX];
    let mut along =
        |most: i32| if random.below(8) == 0 { *random.pick(&far).unwrap() } else { random.between(0, most) };
    let (point, cell) = (WorldPos { x: along(37_000), y: along(25_000) }, Cell::new(along(36), along(24)));
    let other_point = WorldPos { x: along(37_000), y: along(25_000) };
    let (building, unit) = (BuildingId::new(random.below(24)), UnitId::new(random.below(120)));
    let kind = random.below(28) as u16;
    let commands = [
        Command::Move(point),
        Command::AttackMove(point),
        Command::Attack(Target::Unit(unit)),
        Command::Attack(Target::Building(building)),
        Command::Stop,
        Command::Hold,
        Command::Harvest(cell),
        Command::Unload(building),
        Command::Build { kind: BuildingKind(kind), at: cell },
        Command::Work(building),
        Command::Deploy,
        Command::Patrol(point),
        Command::Defend(Ward::Place(point)),
        Command::Defend(Ward::Unit(unit)),
        Command::Scatter,
        Command::SetStance(*random.pick(&[Stance::Aggressive, Stance::Defensive, Stance::HoldFire]).unwrap()),
        Command::UseAbility,
        Command::Enter(building),
    ];
    match random.below(60) {
        0 => Order::Sell { building },
        1..8 => Order::Train { building, kind: UnitKind(kind) },
        8..10 => Order::Untrain { building, kind: UnitKind(kind) },
        10..13 => Order::Rally { building, at: point },
        13 => Order::Upgrade { building },
        14 => Order::Evict { building, lodger: (kind < 8).then_some(kind as u8) },
        15..18 => Order::UsePower { building, at: point },
        _ => Order::Units {
            units: (0..random.below(50)).map(|_| UnitId::new(random.below(120))).collect(),
            command: *random.pick(&commands).unwrap(),
            when: *random.pick(&[When::Now, When::Queued]).unwrap(),
            formation: *random
                .pick(&[
                    Formation::Loose,
                    Formation::Line,
                    Formation::Column,
                    Formation::Wedge,
                    Formation::Box,
                    Formation::Along(other_point),
                ])
                .unwrap(),
        },
    }
}

proptest! {
    #![proptest_config(crate::seeded_cases(24))]

    /// The second runner is rebuilt from its stored state again and again, which shows that nothing
    /// derived has a say in the result.
    #[test]
    fn wild_orders_cause_no_panic_and_a_reloaded_match_keeps_every_checksum(seed: u64) {
        let mut rules = Rules::from_ron(RULES).unwrap();
        rules.houses.iter_mut().for_each(|house| house.power.charge_ticks = crate::sim::Ticks(200));
        let (rules, mut random) = (Arc::new(rules), Random::new(seed));
        let map = busy_field().0;
        let start = || busy_field().start_with(Arc::clone(&rules), seed);
        let (mut straight, mut reloaded) = (start(), start().runner);
        for _ in 0..1500 {
            let count = random.below(8) / 6;
            let actions: Vec<_> = (0..count).map(|_| (Seat(random.below(3) as u8), Action::Order(wild_order(&mut random)))).collect();
            straight.act(&actions);
            reloaded.step(&actions);
            prop_assert_eq!(straight.runner.checksum(), reloaded.checksum());
            if random.below(40) == 0 {
                let stored = postcard::to_vec(&reloaded.snapshot()).unwrap();
                prop_assert_eq!(Strategy::check_state(&rules, &map, straight.state()), Ok(()));
                reloaded = Runner::resume(Arc::clone(&rules), postcard::from_bytes(&stored).unwrap());
            }
        }
    }
}

#[test]
fn a_damaged_state_is_refused_or_runs_without_a_panic() {
    let (mut story, map, rules, mut random) = (busy_field().start(), busy_field().0, rules(), Random::new(1));
    for _ in 0..200 {
        story.give(Seat(random.below(2) as u8), wild_order(&mut random));
    }
    let stored = postcard::to_vec(&story.runner.snapshot()).unwrap();
    let (mut refused, mut ran) = (0, 0);
    for _ in 0..1500 {
        let mut bytes = stored.clone();
        bytes[random.below(stored.len() as u32) as usize] = random.below(256) as u8;
        let snapshot = postcard::from_bytes::<crate::sim::Snapshot<State>>(&bytes).ok();
        let Some(snapshot) = snapshot.filter(|it| Strategy::check_state(&rules, &map, &it.state).is_ok())
        else {
            refused += 1;
            continue;
        };
        let mut runner = Runner::<Strategy>::resume(Arc::clone(&rules), snapshot);
        (0..20).for_each(|_| runner.step(&[(US, Action::Order(wild_order(&mut random)))]));
        ran += 1;
    }
    assert!(refused > 100 && ran > 100, "{refused} refused and {ran} ran");
}
