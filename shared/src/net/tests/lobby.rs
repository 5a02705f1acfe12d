//! Getting in, sitting down, talking, and passing maps on.

use super::{party::knock, *};
use crate::{
    content::{limits, map::Team},
    math::Cell,
    net::wire::{Proposal, Source},
    sim::TeamColour,
};

fn seats(party: &Party<Strategy>) -> Vec<(&str, Option<u8>)> {
    party.lobby.shown().members.iter().map(|it| (it.name.as_str(), it.seat.map(|seat| seat.0))).collect()
}

#[test]
fn each_reason_for_turning_someone_away_has_its_own_farewell() {
    let mut party = Party::gather(two_seats(), 2, "sesame", 1);
    party.ask(0, Request::SetOptions(Options { allows_spectators: false, ..Options::default() }));
    let mut turned_away = |name: &str, password| {
        let who = party.come(knock(name, password));
        party.people[who].farewell.clone().unwrap()
    };
    assert_eq!(turned_away("C", ""), Farewell::NeedsPassword);
    assert_eq!(turned_away("C", "Sesame"), Farewell::WrongPassword);
    assert_eq!(turned_away("C", "sesame"), Farewell::Full);
    assert_eq!(turned_away(" \n", "sesame"), Farewell::BadName);
    assert_eq!(turned_away(&"é".repeat(33), "sesame"), Farewell::BadName);
}

#[test]
fn players_change_their_own_seat_and_the_host_any() {
    let mut party = Party::gather(four_seats(), 3, "", 1);
    party.change_seat(1, Seat(1), |seat| {
        (seat.colour, seat.team) = (TeamColour(0), Some(Team(2)));
        seat.settings.set("house", Value::Choice("vesper".into()));
    });
    party.change_seat(1, Seat(2), |seat| seat.team = Some(Team(2)));
    party.change_seat(1, Seat(1), |seat| seat.settings.set("house", Value::Choice("nowhere".into())));
    assert!(
        matches!(party.refusals(1)[..], [host, house] if host.contains("host") && house.contains("nowhere"))
    );
    assert_eq!(party.people[1].guest.view(), party.lobby.shown());
    let given = &party.plan().setup.seats;
    assert_eq!((given[0].colour, given[1].colour, given[2].team), (TeamColour(1), TeamColour(0), None));

    party.ask(2, Request::Sit(Some(Seat(0))));
    party.change_seat(0, Seat(2), |seat| seat.player = Player::Bot(BotLevel::Hard));
    assert_eq!(seats(&party), [("A", Some(0)), ("B", Some(1)), ("C", Some(3))]);
    party.propose(&two_seats().map);
    assert_eq!(seats(&party), [("A", Some(0)), ("B", Some(1)), ("C", None)]);
    assert_eq!(party.plan().setup.seats[1].settings.choice("house").unwrap().as_str(), "vesper");
    party.ask(0, Request::Sit(None));
    assert_eq!(seats(&party), [("A", None), ("B", Some(1)), ("C", Some(0))]);
}

#[test]
fn players_cannot_give_themselves_more_than_the_host_did() {
    let mut party = Party::gather(two_seats(), 2, "", 1);
    party.change_seat(1, Seat(1), |seat| seat.settings.set("credits", Value::Number(99_999)));
    assert_eq!(party.refusals(1), ["only the host can change that"]);
    party.change_seat(0, Seat(1), |seat| seat.settings.set("credits", Value::Number(500)));
    assert_eq!(party.plan().setup.seats[1].settings.number("credits"), Some(500));
}

#[test]
fn the_start_waits_until_players_are_ready_for_what_is_set_now_and_bots_fill_open_seats() {
    let mut party = Party::gather(four_seats(), 2, "", 1);
    party.ask(1, Request::Ready(true));
    party.ask(0, Request::SetSettings([("fog".into(), Value::Flag(false))].into_iter().collect()));
    party.ask(0, Request::Start);
    party.ask(1, Request::Start);
    assert_eq!([party.refusals(0), party.refusals(1)], [["B is not ready"], ["only the host can do that"]]);
    party.start();
    let seats: Vec<_> =
        party.client(1).setup().seats.iter().map(|it| (it.name.as_str(), it.player)).collect();
    let bot = ("", Player::Bot(BotLevel::Normal));
    assert_eq!(seats, [("A", Player::Person), ("B", Player::Person), bot, bot]);
    party.ask(0, Request::Abandon);
    assert!(party.people[1].guest.view().play.is_none());
}

#[test]
fn the_kicked_stay_out_and_the_hosts_role_passes_on() {
    let mut party = Party::gather(four_seats(), 3, "", 1);
    party.start();
    party.ask(0, Request::Kick(party.people[1].id.unwrap()));
    let again = party.come(knock("B", ""));
    assert!([1, again].iter().all(|&who| party.people[who].farewell == Some(Farewell::Kicked)));
    assert_eq!(party.lobby.shown().running().unwrap().absent, [(Seat(1), Absence::Replaced)]);
    party.ask(0, Request::Leave);
    assert!(party.people[2].guest.is_host() && party.log.contains(&Notice::NewHost("C".to_owned())));
}

#[test]
fn team_chat_and_marks_reach_allies_alone_and_pings_are_round_trips() {
    let mut party = Party::gather(four_seats(), 5, "", 1);
    [0, 2].into_iter().for_each(|who| party.change_seat(who, Seat(who as u8), |it| it.team = Some(Team(1))));
    party.weather.delay_ms = 40;
    party.start();
    party.ask(0, Request::Say(Audience::Team, " go\neast ".to_owned()));
    party.ask(1, Request::Say(Audience::All, "hello".to_owned()));
    party.ask(1, Request::Say(Audience::All, "a".repeat(limits::CHAT_CHARS + 1)));
    party.ask(2, Request::Mark(Cell::new(5, 6)));
    for who in 0..5 {
        let (said, is_ally) = (
            party
                .heard(who)
                .filter_map(
                    |notice| if let Notice::Said { text, .. } = notice { Some(text.as_str()) } else { None },
                )
                .collect::<Vec<_>>(),
            who == 0 || who == 2,
        );
        assert_eq!(said, ["go east", "hello"][usize::from(!is_ally)..]);
        let mark = is_ally.then_some(Mark { seat: Seat(2), cell: Cell::new(5, 6) });
        assert_eq!(party.people[who].guest.take_marks(), mark.as_slice());
    }
    let ping = party.people[4].guest.ping(party.people[1].id.unwrap()).unwrap();
    assert!((80..90).contains(&ping.as_millis()), "{ping:?}");
}

#[test]
fn a_map_and_art_of_many_pieces_reach_a_guest_whole_across_a_broken_line() {
    let mut party = Party::gather(two_seats(), 2, "", 1);
    let art = Goods::new((0..3_000_000_u32).map(|at| (at % 251) as u8).collect::<Vec<_>>());
    let PlanView { map, rules, setup, .. } = party.plan().clone();
    let proposal = Proposal { source: Source::Fresh { map, rules, setup }, art: Some(art.ware()) };
    party.people[0].guest.propose(proposal, [art.clone()]);
    party.pass(1);
    party.weather.delay_ms = 50;
    assert!([map, art.ware()].into_iter().all(|ware| party.people[1].guest.fetch(ware).is_none()));
    party.pass(1);
    assert!(party.people[1].guest.progress().is_some_and(|(done, _)| done > 0));
    party.unplug(1);
    party.plug_in(1);
    party.pass(7);
    assert_eq!(party.people[1].guest.fetch(art.ware()).unwrap().bytes(), art.bytes());
    assert_eq!(party.people[1].guest.fetch(map).unwrap().text().unwrap(), party.basis.map.to_ron());
}

#[test]
fn a_faulty_or_oversized_proposal_is_refused_with_its_cause_and_the_plan_stays() {
    let mut party = Party::gather(two_seats(), 1, "", 1);
    let (before, cut) = (party.plan().clone(), Goods::new(&party.basis.map.to_ron()[..500]));
    let huge = Ware { bytes: limits::SHARED_BYTES + 1, ..cut.ware() };
    for map in [cut.ware(), huge] {
        let source = Source::Fresh { map, rules: before.rules, setup: before.setup.clone() };
        party.people[0].guest.propose(Proposal { source, art: None }, [cut.clone()]);
        party.pass(1);
    }
    assert!(
        matches!(party.refusals(0)[..], [cut, huge] if cut.contains("cut short") && huge.contains("64 MiB"))
    );
    assert_eq!((party.plan(), party.lobby.shown().is_changing), (&before, false));
}
