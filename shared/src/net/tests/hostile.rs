//! Guests who send anything at all, and servers that do.

use std::time::Duration;

use proptest::{collection::vec, prelude::*};

use super::{party::knock, *};
use crate::{
    content::limits,
    math::{Cell, Random},
    net::wire::{Proposal, Reply, Source},
    sim::{Tick, Ticks},
};

#[test]
fn a_senseless_message_is_answered_and_oversized_flooding_and_silent_guests_are_dropped() {
    let mut party = Party::gather(four_seats(), 4, "", 1);
    party.ask(0, Request::SetOptions(Options { on_drop: OnDrop::Bot, ..Options::default() }));
    party.start();
    let (before, now, ids) = (party.tick(0), party.now, [0, 1, 2].map(|who| party.people[who].id.unwrap()));
    party.lobby.handle(ids[0], b"\xffnonsense", now);
    party.lobby.handle(ids[1], &vec![0; limits::MESSAGE_BYTES + 1], now);
    (0..2000).for_each(|_| party.lobby.handle(ids[2], &wire::encode(&Request::Alive), now));
    party.people[3].stalled_until = now + Duration::from_secs(8);
    party.pass(8);
    let farewells: Vec<_> = party.people.iter().map(|person| person.farewell.clone()).collect();
    assert_eq!(
        farewells,
        [None, Some(Farewell::Oversized), Some(Farewell::Flooding), Some(Farewell::Silent)]
    );
    assert_eq!((party.refusals(0), party.tick(0) - before), (vec!["a message made no sense"], Ticks(8 * 20)));
}

#[test]
fn an_honest_guest_who_clicks_madly_through_a_stall_is_not_taken_for_a_flood() {
    let mut party = Party::gather(two_seats(), 2, "", 1);
    party.people[1].stalled_until = party.now + Duration::from_secs(4);
    for _ in 0..10_000 {
        party.people[1].guest.send(Request::Ready(true));
        party.step();
    }
    assert_eq!((&party.people[1].farewell, party.lobby.shown().members.len()), (&None, 2));
}

/// Any request, with values that are now right and now wrong.
fn wild_request(party: &Party<Snake>, random: &mut Random) -> Request {
    let (view, mut small) = (party.lobby.shown(), || random.below(6) as u8);
    let (plan, text) = (party.plan(), "é\n".repeat(usize::from(small()) * 60));
    let ware = |at: u8| [plan.map, plan.rules, Ware { bytes: at.into(), ..plan.map }][usize::from(at) % 3];
    let mut given = plan.setup.seats[usize::from(small()) % 4].clone();
    given.player = [Player::Person, Player::Nobody, Player::Bot(BotLevel::Easy)][usize::from(small()) % 3];
    given.team = Some(crate::content::map::Team(small() * 51));
    given.colour = crate::sim::TeamColour(small() * 51);
    let fresh =
        Source::Fresh { map: ware(small() / 4), rules: ware(small() / 4 + 1), setup: plan.setup.clone() };
    let requests = [
        Request::Leave,
        Request::Pong,
        Request::Say(Audience::Team, text.clone()),
        Request::Mark(Cell::new(i32::from(small()) - 1, i32::MAX >> (small() * 6))),
        Request::Sit(Some(Seat(small())).filter(|seat| seat.0 < 5)),
        Request::SetSeat(Seat(small()), given),
        Request::Propose(Box::new(Proposal { source: fresh, art: None })),
        Request::Propose(Box::new(Proposal { source: Source::Saved(ware(small())), art: None })),
        Request::SetSettings([(text.as_str().into(), Value::Number(-1))].into_iter().collect()),
        Request::SetOptions(Options { speed_percent: u16::from(small()) * 200, ..Options::default() }),
        Request::Kick(MemberId(small().into())),
        Request::Abandon,
        Request::Follow(view.play.as_ref().map_or(MatchId(0), |play| play.id)),
        Request::Loaded,
        Request::Act((0..small()).map(|_| small()).collect::<Vec<_>>().into()),
        Request::Pause(small() == 0),
        Request::Healed(Heal { noticed: Tick(u32::MAX), compared: Tick(0), field: text }),
    ];
    match random.below(4) {
        0 => [Request::Start, Request::Ready(true)][random.below(2) as usize].clone(),
        _ => random.pick(&requests).unwrap().clone(),
    }
}

fn damaged(mut bytes: Vec<u8>, random: &mut Random) -> Vec<u8> {
    let at = random.below(bytes.len() as u32) as usize;
    match random.below(6) {
        0 => bytes.truncate(at),
        1 if !bytes.is_empty() => bytes[at] = random.below(256) as u8,
        _ => {}
    }
    bytes
}

proptest! {
    #![proptest_config(crate::seeded_cases(24))]

    #[test]
    fn a_lobby_takes_any_bytes_and_requests_in_any_order_and_stays_small(
        seed: u64,
        noise in vec(vec(any::<u8>(), 0..40), 50),
    ) {
        let (mut party, mut random) = (Party::gather(snake_arena(4), 3, "", seed), Random::new(seed));
        let mut has_played = false;
        for round in 0..4000 {
            let id = MemberId(100 + round);
            let members: Vec<MemberId> = party.lobby.shown().members.iter().map(|member| member.id).collect();
            let sender = random.pick(&members).copied().unwrap_or(id);
            let request = wire::encode(&wild_request(&party, &mut random));
            match random.below(40) {
                0 => party.lobby.admit(id, &knock(&random.below(8).to_string(), ""), party.now),
                1 => party.lobby.lose(sender, party.now),
                2..6 => party.lobby.handle(sender, random.pick(&noise).unwrap(), party.now),
                _ => party.lobby.handle(sender, &damaged(request, &mut random), party.now),
            }
            party.step();
            has_played |= party.lobby.shown().running().is_some();
            prop_assert!(party.lobby.shown().check().is_ok() && party.lobby.held_bytes() < 100_000);
        }
        prop_assert!(has_played);
    }

    #[test]
    fn a_guest_takes_damaged_replies_in_any_order_without_a_panic(seed: u64) {
        let (mut party, mut random) = (Party::gather(snake_arena(4), 1, "", seed), Random::new(seed));
        party.level = BotLevel::Easy;
        party.start();
        let (id, eavesdropper) = (party.lobby.shown().running().unwrap().id, MemberId(99));
        party.lobby.lose(party.people[0].id.unwrap(), party.now);
        party.lobby.admit(eavesdropper, &knock("A", ""), party.now);
        party.lobby.handle(eavesdropper, &wire::encode(&Request::Follow(id)), party.now);
        party.lobby.handle(eavesdropper, &wire::encode(&Request::Loaded), party.now);
        (1..100).for_each(|beat| party.lobby.advance(party.now + Duration::from_millis(beat * 40)));
        let mut replies = vec![wire::encode(&Reply::Seated(Some(Seat(200))))];
        while let Some(output) = party.lobby.poll() {
            if let Output::Send(_, parcel) = output {
                replies.push(parcel.bytes().to_vec());
            }
        }
        replies.dedup();
        let mut guest = Guest::default();
        let mut pilot = Pilot::new(&mut guest, id, party.basis.clone(), BotLevel::Easy);
        let mut openings = 0;
        for beat in 0..3000 {
            let now = Duration::from_millis(beat * 5);
            drop(guest.handle(&damaged(random.pick(&replies).unwrap().clone(), &mut random), now));
            if pilot.advance(&mut guest, now).is_err() || beat % 100 == 0 {
                openings += u32::from(pilot.client().is_some());
                pilot = Pilot::new(&mut guest, id, party.basis.clone(), BotLevel::Easy);
            }
        }
        prop_assert!(openings > 0);
    }
}
