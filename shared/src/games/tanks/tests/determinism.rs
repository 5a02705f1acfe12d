use proptest::{collection::vec, prelude::*};

use super::*;
use crate::sim::{Action, Runner};

fn action() -> impl Strategy<Value = (Seat, Action<Keys>)> {
    (0..5_u8, 0..2000_usize, any::<bool>()).prop_map(|(seat, roll, fire)| {
        let keys = Keys { drive: Heading::ALL.get(roll % 5).copied(), fire };
        (Seat(seat), if roll == 0 { Action::Surrender } else { Action::Order(keys) })
    })
}

/// Rules under which a few hundred ticks reach pick-ups, arrivals and new lives.
fn hurried() -> Arc<Rules> {
    let mut rules = rules();
    (rules.ready_ms, rules.arrival_ms, rules.versus.return_ms) = (Millis(40), Millis(100), Millis(100));
    (rules.pickups.interval_ms, rules.pickups.freeze_ms, rules.shell.damage) = (Millis(100), Millis(400), 25);
    Arc::new(rules)
}

proptest! {
    #![proptest_config(crate::seeded_cases(48))]

    #[test]
    fn any_orders_play_alike_when_resumed_from_a_checked_snapshot_on_every_tick(
        seed: u64,
        level in 0..4_usize,
        ticks in vec(vec(action(), 0..2), 400),
    ) {
        let rules = hurried();
        let war = if level < 3 { "f0000 f2000 g20 h04 i11 i21" } else { "j0000 j2000 k0010" };
        let text = format!("a24 b05090905 c16100202 e18060402 d00140804 j0420 j1620 k1122 {war} z");
        let (mut map, _) = map_string::read(&rules, &text).unwrap();
        map.settings.set(ENEMY_LEVEL, Value::Choice(EnemyLevel::ALL[level % 3].name().into()));
        let setup = Setup::for_map(&map, &[Player::Person], seed);
        let start = || Runner::<Tanks>::start(Arc::clone(&rules), &map, &setup).unwrap();
        let (mut straight, mut resumed) = (start(), start());
        for actions in &ticks {
            let bytes = postcard::to_vec(&resumed.snapshot()).unwrap();
            resumed = Runner::resume(Arc::clone(&rules), postcard::from_bytes(&bytes).unwrap());
            prop_assert_eq!(Tanks::check_state(&rules, &map, resumed.game().state()), Ok(()));
            straight.step(actions);
            resumed.step(actions);
            prop_assert_eq!(straight.checksum(), resumed.checksum());
            prop_assert_eq!(straight.events(), resumed.events());

            let state = straight.game().state();
            prop_assert!(state.tanks.iter().all(|tank| state.is_free(tank.claim(), Some(tank.id))));
        }
    }
}

#[test]
fn a_state_that_no_match_could_reach_is_refused() {
    let map = field("j0505 k2020 c10100101");
    let far = Cell::new(i32::MAX, i32::MAX);
    let damages: [&dyn Fn(&mut State); 12] = [
        &|state| state.tanks[0].cell = far,
        &|state| state.tanks[0].cell = Cell::new(9, 9),
        &|state| state.tanks[0].size = 200,
        &|state| state.tanks[1].model = ModelId(200),
        &|state| state.tanks[0].stride = Some(Stride { way: East, done: i32::MIN }),
        &|state| state.tanks[0].health = u32::MAX,
        &|state| state.tanks[0].seat = Some(Seat(9)),
        &|state| state.crews[0].home = far,
        &|state| state.crews[0].returns_in = Some(Ticks(1)),
        &|state| state.bases[0].cell = far,
        &|state| state.spawns[0] = far,
        &|state| state.reserve = u32::MAX,
    ];
    for (index, damage) in damages.into_iter().enumerate() {
        let mut state = Story::start(rules(), &map, |_| ()).game.state;
        assert_eq!(Tanks::check_state(&rules(), &map, &state), Ok(()));
        damage(&mut state);
        assert!(Tanks::check_state(&rules(), &map, &state).is_err(), "damage {index}");
    }
}
