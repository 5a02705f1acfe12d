use proptest::{collection::vec, prelude::*};

use super::*;
use crate::sim::{Action, Runner};

fn action() -> impl Strategy<Value = (Seat, Action<Order>)> {
    (0..10_u8, 0..200_usize).prop_map(|(seat, roll)| {
        (
            Seat(seat),
            if roll == 0 { Action::Surrender } else { Action::Order(Order::Turn(Heading::ALL[roll % 4])) },
        )
    })
}

/// Rules under which a few hundred ticks reach new lives, new levels and the closing border.
fn hurried() -> Arc<Rules> {
    let mut rules = rules();
    let Rules { countdown, classic, versus, .. } = &mut rules;
    (countdown.count_ms, classic.pause_ms, classic.step_less_ms) = (Millis(5), Millis(10), Millis(0));
    (classic.first_step_ms, classic.goal_length, classic.lives) = (Millis(10), 4, 20);
    (versus.step_ms, versus.closing_step, versus.closing_interval) = (Millis(10), 4, 3);
    Arc::new(rules)
}

proptest! {
    #![proptest_config(crate::seeded_cases(64))]

    #[test]
    fn any_orders_play_alike_when_resumed_from_a_snapshot_on_every_tick(
        seed: u64,
        seats in prop_oneof![Just(1), 2..=8],
        ticks in vec(vec(action(), 0..6), 300),
    ) {
        let (rules, mut map) = (hurried(), arena(&["............"; 10]));
        (0..seats).for_each(|_| assert!(map.add_seat(MapSeat::default()).is_ok()));
        let setup = Setup::for_map(&map, &[Player::Person], seed);
        let start = || Runner::<Snake>::start(Arc::clone(&rules), &map, &setup).unwrap();
        let (mut straight, mut resumed) = (start(), start());
        for actions in &ticks {
            let bytes = postcard::to_vec(&resumed.snapshot()).unwrap();
            resumed = Runner::resume(Arc::clone(&rules), postcard::from_bytes(&bytes).unwrap());
            straight.step(actions);
            resumed.step(actions);
            prop_assert_eq!(straight.checksum(), resumed.checksum());
            prop_assert_eq!(straight.events(), resumed.events());

            let game = straight.game();
            prop_assert_eq!(&game.vacant, &placing::vacant_cells(&game.state));
            prop_assert!(game.state.targets.iter().all(|&target| game.vacant.contains(target)));
        }
    }
}
