//! Final Starfighter across a network.

use std::time::Duration;

use super::*;
use crate::games::starfighter::{Keys, Ship, Starfighter, setting};

const OWN: Seat = Seat(1);

/// A level for two, from a column.
fn level(start: i32) -> Basis<Starfighter> {
    let mut map =
        Map::from_ron(include_str!("../../../../maps/starfighter/level_02_the_deep_mine.ron")).unwrap();
    map.add_seat(Default::default()).unwrap();
    map.settings.set(setting::START, Value::Number(start));
    Basis::new(map, include_str!("../../../../assets/rules/starfighter.ron")).unwrap()
}

/// The second of two people presses a key, with 100 ms of delay each way.
fn pressing(keys: Keys) -> Party<Starfighter> {
    let mut party = Party::gather(level(0), 2, "", 1);
    party.weather.delay_ms = 100;
    party.start();
    party.pass(1);
    party.people[1].pilot.as_mut().unwrap().client.as_mut().unwrap().expect(OWN, &Action::Order(keys));
    party.act(1, &Action::Order(keys));
    party
}

fn ship(party: &Party<Starfighter>, who: usize) -> Ship {
    *party.client(who).runner().game().state().ship(OWN).unwrap()
}

#[test]
fn eight_guests_finish_a_level_through_delay_stalls_and_drops() {
    // At full speed nobody can dodge through such a delay, and the match is over in seconds.
    let returns = [270, 300].into_iter().zip(0..).map(|(start, seed)| {
        matches::play_through_a_storm(level(start), level(start).map.settings, 25, seed)
    });
    assert!(returns.sum::<usize>() > 3);
}

#[test]
fn a_silent_guests_keys_are_released_within_a_second() {
    let mut party = pressing(Keys::FIRE);
    party.pass(2);
    assert_eq!(ship(&party, 0).held, Keys::FIRE);
    party.people[1].stalled_until = party.now + Duration::from_secs(3);
    party.pass(1);
    assert_eq!(ship(&party, 0).held, Keys::NONE);
}

#[test]
fn the_own_ship_is_foreseen_to_move_at_once_and_never_back_while_the_match_has_yet_to() {
    let mut party = pressing(Keys::RIGHT);
    let foreseen = |party: &Party<Starfighter>| {
        let client = party.client(1);
        ship(party, 1).foreseen(client.runner().game().rules(), &client.forecast(OWN)).at.x
    };
    let (mut shown, start) = (foreseen(&party), ship(&party, 1).at.x);
    assert!(shown > start);
    for step in 0..200 {
        party.step();
        assert!(foreseen(&party) >= shown && (step >= 100 || ship(&party, 1).at.x == start));
        shown = foreseen(&party);
    }
    assert!((start + 1..shown).contains(&ship(&party, 1).at.x));
}
