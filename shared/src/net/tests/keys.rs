//! Keys that are held across a network.

use std::time::Duration;

use super::*;
use crate::{
    games::tanks::{Keys, Tank},
    math::Heading,
};

const HELD: Keys = Keys { drive: Some(Heading::East), fire: false };
const OWN: Seat = Seat(1);

/// The second of two people presses a key, with 100 ms of delay each way.
fn pressing(on_drop: OnDrop) -> Party<Tanks> {
    let mut party = Party::gather(tank_level(), 2, "", 1);
    party.ask(0, Request::SetOptions(Options { on_drop, ..Options::default() }));
    party.weather.delay_ms = 100;
    party.start();
    party.pass(2);
    party.people[1].pilot.as_mut().unwrap().client.as_mut().unwrap().expect(OWN, &Action::Order(HELD));
    party.act(1, &Action::Order(HELD));
    party
}

/// As the other person sees it.
fn tank(party: &Party<Tanks>) -> &Tank {
    party.client(0).runner().game().state().tank_of(OWN).unwrap()
}

#[test]
fn a_key_stays_down_while_its_guest_is_heard_and_is_released_within_a_second_of_silence() {
    let mut party = pressing(OnDrop::Bot);
    party.pass(3);
    assert_eq!(tank(&party).keys, HELD);
    party.people[1].stalled_until = party.now + Duration::from_secs(3);
    party.pass(1);
    assert_eq!((tank(&party).keys, party.lobby.shown().members.len()), (Keys::UP, 2));
}

#[test]
fn the_key_of_a_guest_who_dropped_is_up_when_the_match_goes_on() {
    let mut party = pressing(OnDrop::Pause);
    party.pass(1);
    let id = party.people[1].id.unwrap();
    party.unplug(1);
    party.lobby.lose(id, party.now);
    party.pass(2);
    assert_eq!(tank(&party).keys, HELD, "the match waits for them");
    party.plug_in(1);
    party.pass(2);
    assert_eq!(tank(&party).keys, Keys::UP);
}

#[test]
fn a_forecast_moves_the_own_tank_at_once_and_never_back_while_the_match_has_yet_to() {
    let mut party = pressing(OnDrop::Bot);
    let places = |party: &Party<Tanks>| {
        let (client, game) = (party.client(1), party.client(1).runner().game());
        let foreseen = game.foresee(OWN, &client.forecast(OWN)).unwrap().after;
        (foreseen.square().centre.x, game.state().tank_of(OWN).unwrap().square().centre.x)
    };
    let (mut shown, start) = places(&party);
    assert!(shown > start);
    for step in 0..200 {
        party.step();
        let (now, confirmed) = places(&party);
        assert!(now >= shown && (step >= 100 || confirmed == start));
        shown = now;
    }
    assert!((start + 1..shown).contains(&places(&party).1));
}
