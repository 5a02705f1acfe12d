use proptest::{collection::vec, prelude::*};

use super::*;
use crate::sim::Snapshot;

/// A shipped level for two, from `start`.
fn fixture(level: usize, start: i32, seed: u64) -> (Map, Setup) {
    let mut map = Map::from_ron(LEVELS[level]).unwrap();
    map.add_seat(MapSeat::default()).unwrap();
    let mut setup = Setup::for_map(&map, &[Player::Person], seed);
    setup.settings.set(setting::START, Value::Number(start));
    (map, setup)
}

fn action() -> impl Strategy<Value = (Seat, Action<Keys>)> {
    (0..3_u8, 0..2000_u32).prop_map(|(seat, roll)| {
        (Seat(seat), if roll == 0 { Action::Surrender } else { Action::Order(Keys(roll as u8)) })
    })
}

proptest! {
    #![proptest_config(crate::seeded_cases(12))]

    #[test]
    fn any_orders_play_alike_when_resumed_from_a_snapshot(
        seed: u64,
        (level, start) in (0..LEVELS.len(), 0..450),
        turns in vec((vec(action(), 0..3), 1..20), 80),
    ) {
        let (rules, (map, setup)) = (shipped_rules(), fixture(level, start, seed));
        let begin = || Runner::<Starfighter>::start(Arc::clone(&rules), &map, &setup).unwrap();
        let (mut straight, mut resumed) = (begin(), begin());
        for (actions, ticks) in &turns {
            let snapshot: Snapshot<State> = postcard::from_bytes(&postcard::to_vec(&resumed.snapshot()).unwrap()).unwrap();
            prop_assert_eq!(Starfighter::check_state(&rules, &map, &snapshot.state), Ok(()));
            resumed = Runner::resume(Arc::clone(&rules), snapshot);
            for tick in 0..*ticks {
                let actions = if tick == 0 { actions.as_slice() } else { &[] };
                straight.step(actions);
                resumed.step(actions);
                prop_assert_eq!(straight.events(), resumed.events());
            }
            prop_assert_eq!(straight.checksum(), resumed.checksum());
        }
    }
}

/// Calls `spoil` with each number in a tree, but those of the level, which is compared as a whole.
fn each_number(value: &mut ciborium::Value, spoil: &mut dyn FnMut(&mut ciborium::Value)) {
    match value {
        ciborium::Value::Integer(_) => spoil(value),
        ciborium::Value::Array(list) => list.iter_mut().take(3).for_each(|it| each_number(it, spoil)),
        ciborium::Value::Map(fields) => {
            let fields = fields.iter_mut().filter(|(name, _)| name.as_text() != Some("level"));
            fields.for_each(|(_, it)| each_number(it, spoil));
        }
        _ => {}
    }
}

#[test]
fn a_state_with_any_number_at_an_extreme_is_refused_or_plays_on() {
    let (rules, mut map) = (
        Arc::new(
            Rules::from_ron(&rules_with(
                r#"Fire(shot: "clever", aim: Aimed(0.0), speed: 1.0), Wait(4)"#,
                "Turn(aim: Aimed(0.0), ticks: 50), Speed(to: 9.0, ticks: 50), Wait(50)",
            ))
            .unwrap(),
        ),
        level(
            r#"objects: [(kind: "boss", at: (20, 9)), (kind: "block", at: (25, 0), settings: {"pattern": "corner"}),
            (kind: "life", at: (30, 2), settings: {"pattern": "hold"}), (kind: "gnat", at: (31, 2), settings: {"count": 9})],
        script: [(at: 0, does: Caption("")), (at: 0, does: Firing(who: "boss", firing: "trial")), (at: 4, does: Halt(Clear))]"#,
        ),
    );
    map.add_seat(MapSeat::default()).unwrap();
    let mut flight = Flight::start(Arc::clone(&rules), &map);
    let sound = ciborium::Value::serialized(flight.hold(Keys::FIRE).run(8).crash(1).run(4).state()).unwrap();
    let (mut numbers, mut refused, mut played) = (0, 0, 0);
    each_number(&mut sound.clone(), &mut |_| numbers += 1);
    let extremes =
        [0, 255, 65_535, -500_000, 500_000, i32::MIN.into(), i32::MAX.into(), u32::MAX.into(), i64::MAX];
    for (target, extreme) in (0..numbers).flat_map(|target| extremes.map(|it| (target, it))) {
        let (mut tree, mut seen) = (sound.clone(), 0..);
        each_number(&mut tree, &mut |it| _ = (seen.next() == Some(target)).then(|| *it = extreme.into()));
        let Ok(state) = tree.deserialized::<State>() else { continue };
        if Starfighter::check_state(&rules, &map, &state).is_err() {
            refused += 1;
            continue;
        }
        let (mut game, mut bot) =
            (Starfighter::resume(Arc::clone(&rules), state), Bot::new(BotLevel::Hard, Seat(0), 1));
        let mut events = Vec::new();
        for _ in 0..12 {
            bot.think(&game);
            game.step(Tick(0), &mut events);
        }
        game.particulars(Seat(1));
        played += 1;
    }
    assert!(refused > 100 && played > 100, "{refused} and {played}");
    assert!(Starfighter::check_state(&rules, &level(""), flight.state()).is_err());
}

#[test]
fn no_tick_of_a_level_allocates() {
    let (map, setup) = fixture(4, 0, 1);
    let mut runner = Runner::<Starfighter>::start(shipped_rules(), &map, &setup).unwrap();
    let mut bots = [Bot::new(BotLevel::Hard, Seat(0), 1), Bot::new(BotLevel::Easy, Seat(1), 1)];
    // The first tick sets aside the runner's list of events.
    runner.step(&[]);
    while runner.game().outcome().is_none() {
        let think = |bot: &mut Bot| Some((bot.seat(), Action::Order(bot.think(runner.game())?)));
        let actions: Vec<_> = bots.iter_mut().filter_map(think).collect();
        assert_eq!(
            allocation_counter::measure(|| runner.step(&actions)).count_total,
            0,
            "{:?}",
            runner.tick()
        );
    }
    assert!(runner.tick().0 > 3000 && !runner.game().state().losses.is_empty());
}
