//! Whole matches, in good weather and bad.

use std::{sync::Arc, time::Duration};

use super::*;
use crate::{
    content::{Settings, map::MapSeat},
    games::strategy::{Command, Order},
    sim::Ticks,
};

const STORM: Weather = Weather { delay_ms: 250, jitter_ms: 100, mishap_seconds: Some(60) };

/// Eight guests, of whom those without a seat watch. Gives how often one was let back in.
fn play_through_a_storm<R: Ruleset>(
    basis: Basis<R>,
    settings: Settings,
    speed_percent: u16,
    seed: u64,
) -> usize {
    let mut party = Party::gather(basis, 8, "", seed);
    let on_drop = [OnDrop::Bot, OnDrop::Pause][seed as usize % 2];
    party.ask(0, Request::SetOptions(Options { on_drop, speed_percent, ..Options::default() }));
    party.ask(0, Request::SetSettings(settings));
    (party.level, party.audit) = (BotLevel::Normal, Some(Default::default()));
    party.start();
    party.weather = STORM;
    while !party.people.iter().all(|person| person.pilot.as_ref().is_some_and(|it| it.finished().is_some())) {
        party.pass(1);
        assert!(party.now < Duration::from_secs(3600), "{} with seed {seed} does not end", R::NAME);
    }
    assert_eq!(party.heals(), [] as [&Heal; 0], "{} with seed {seed}", R::NAME);
    let Some(Notice::Ended { outcome, .. }) = party.log.iter().find(|it| matches!(it, Notice::Ended { .. }))
    else {
        panic!("the room declares the result");
    };
    for who in 0..8 {
        let (client, seat) = (party.client(who), Seat::all(party.basis.map.seats().len()).nth(who));
        assert_eq!(Some(client.runner().checksum()), party.lobby.checksum());
        assert_eq!((client.outcome(), client.seats()), (Some(outcome), seat.as_slice()));
    }
    let comparisons = party.audit.unwrap().comparisons;
    assert!(comparisons >= 100, "only {comparisons} checksums were compared");
    party.log.iter().filter(|notice| matches!(notice, Notice::Returned(_))).count()
}

#[test]
fn eight_guests_finish_a_strategy_match_through_delay_stalls_and_drops() {
    let settings = [("ending".into(), Value::Choice("time".into())), ("minutes".into(), Value::Number(5))];
    let wheel = || strategy(include_str!("../../../../maps/strategy/the_wheel.ron"));
    let returns =
        (0..2).map(|seed| play_through_a_storm(wheel(), settings.iter().cloned().collect(), 100, seed));
    assert!(returns.sum::<usize>() > 20);
}

#[test]
fn eight_guests_finish_a_snake_match_through_delay_stalls_and_drops() {
    // At full speed nobody can steer through such a delay, and the match is over in seconds.
    let returns = (0..6).map(|seed| play_through_a_storm(snake_arena(8), Settings::default(), 25, seed));
    assert!(returns.sum::<usize>() > 5);
}

#[test]
fn three_guests_and_five_spectators_finish_gomoku_through_delay_stalls_and_drops() {
    let returns = (0..4).map(|seed| {
        let mut basis = cube();
        basis.map.add_seat(MapSeat::default()).unwrap();
        let settings = basis.map.settings.clone();
        play_through_a_storm(basis, settings, 100, seed)
    });
    assert!(returns.sum::<usize>() > 5);
}

fn hold_order(party: &Party<Strategy>) -> Action<Order> {
    let units = party.client(0).runner().game().state().units.iter();
    Action::Order(Order::now(units.map(|unit| unit.id), Command::Hold))
}

#[test]
fn on_a_lan_an_order_is_awaited_at_once_and_lands_within_two_ticks_even_after_a_stall() {
    let mut party = Party::gather(two_seats(), 2, "", 1);
    party.weather = Weather { delay_ms: 1, jitter_ms: 2, mishap_seconds: None };
    party.start();
    party.people[1].stalled_until = party.now + Duration::from_secs(2);
    party.pass(4);
    for phase in 0..50 {
        (0..phase).for_each(|_| party.step());
        let (given, order, person) = (party.tick(1), hold_order(&party), &mut party.people[1]);
        let client = person.pilot.as_mut().unwrap().client.as_mut().unwrap();
        client.expect(Seat(1), &order);
        party.act(1, &order);
        assert_eq!(party.client(1).awaited().count(), 1);
        while party.client(1).awaited().count() > 0 {
            party.step();
        }
        assert!(party.tick(1) - given <= Ticks(2), "{:?} after {given:?}", party.tick(1));
    }
}

#[test]
fn a_client_that_strays_is_healed_and_the_report_names_the_tick_and_the_field() {
    let mut party = Party::gather(two_seats(), 2, "", 1);
    party.weather.delay_ms = 100;
    party.start();
    party.pass(1);
    let (client, mut snapshot) = (party.client(1), party.client(1).runner().snapshot());
    snapshot.state.spice[crate::math::Cell::new(0, 0)] += 7;
    let mut strayed =
        Client::new(Arc::clone(&party.basis.rules), client.setup().clone(), vec![Seat(1)], snapshot);
    assert_eq!(client.last_queued_tick(), client.runner().tick());
    strayed.set_pace(client.pace());
    party.people[1].pilot.as_mut().unwrap().client = Some(strayed);

    party.pass(20);
    let [heal] = party.heals()[..] else { panic!("{:?}", party.heals()) };
    assert_eq!((heal.noticed.0, heal.field.as_str()), (100, "spice.values[0]: 7 here, 0 in the room"));
    assert!(party.log.contains(&Notice::Healed("B".to_owned(), heal.clone())));
    party.ask(0, Request::Pause(true));
    assert_eq!(Some(party.client(1).runner().checksum()), party.lobby.checksum());
}

#[test]
fn the_room_does_not_wait_for_a_guest_who_stops_reading_and_they_go_on_from_a_snapshot() {
    let mut party = Party::gather(two_seats(), 2, "", 1);
    party.start();
    let (before, pilot) = (party.tick(0), party.people[1].pilot.take());
    party.people[1].is_idle = true;
    party.pass(60);
    assert_eq!(party.tick(0) - before, Ticks(60 * 20));
    (party.people[1].pilot, party.people[1].is_idle) = (pilot, false);
    party.pass(1);
    assert_eq!(party.client(1).runner().checksum(), party.client(0).runner().checksum());
}

#[test]
fn everyone_is_back_in_the_lobby_after_the_end_and_can_play_again() {
    let mut party = Party::gather(two_seats(), 3, "", 1);
    for (loser, winner) in [(0, Seat(1)), (1, Seat(0))] {
        party.start();
        party.act(2, &Action::Surrender);
        party.act(loser, &Action::Surrender);
        party.pass(2);
        assert!((0..3).all(|who| party.client(who).outcome().is_some_and(|it| it.winners == [winner])));
        let view = party.people[2].guest.view();
        assert!(view.running().is_none() && view.members.len() == 3 && view.unready().count() == 1);
    }
    assert_eq!(party.refusals(2), ["you play no seat"; 2]);
}

#[test]
fn the_host_sets_the_speed_and_who_may_pause() {
    let mut party = Party::gather(two_seats(), 3, "", 1);
    party.start();
    let ticks_in_a_second = |party: &mut Party<Strategy>, who, request| {
        party.ask(who, request);
        let before = party.tick(2);
        party.pass(1);
        (party.tick(2) - before).0
    };
    let strict = Options { speed_percent: 200, pausers: Pausers::Host, ..Options::default() };
    assert_eq!(ticks_in_a_second(&mut party, 1, Request::SetOptions(strict)), 20);
    assert_eq!(ticks_in_a_second(&mut party, 2, Request::Pause(true)), 20);
    assert_eq!(ticks_in_a_second(&mut party, 1, Request::Pause(true)), 0);
    assert_eq!(ticks_in_a_second(&mut party, 0, Request::SetOptions(strict)), 0);
    assert_eq!(ticks_in_a_second(&mut party, 1, Request::Pause(false)), 0);
    assert_eq!(ticks_in_a_second(&mut party, 0, Request::Pause(false)), 40);
}

#[test]
fn a_player_takes_back_their_own_move_and_never_anothers() {
    use crate::games::gomoku::{Order, Spot};
    let mut party = Party::gather(cube(), 2, "", 1);
    party.start();
    let place = |x| Order::Place(Spot { x, y: 0, z: 0 });
    for (who, order, moves) in [(0, place(0), 1), (1, place(1), 2), (0, Order::Undo, 2), (1, Order::Undo, 1)]
    {
        party.act(who, &Action::Order(order));
        party.pass(1);
        assert_eq!(party.client(0).runner().game().state().moves.len(), moves);
    }
    assert_eq!(party.refusals(0), ["that would take back another player's move"]);
}

#[test]
fn a_defeated_player_sees_no_more_than_their_allies_until_those_are_out_too() {
    let mut party = Party::gather(four_seats(), 2, "", 1);
    (0..2).for_each(|who| {
        party.change_seat(0, Seat(who), |seat| seat.team = Some(crate::content::map::Team(1)))
    });
    party.start();
    for (who, sees_all) in [(0, false), (1, true)] {
        party.act(who, &Action::Surrender);
        party.pass(1);
        let game = party.client(0).runner().game();
        assert_eq!(game.seen_by(Some(Seat(0))).units().count() == game.state().units.len(), sees_all);
    }
}
