//! Pulled cables, killed programs, vanished hosts and restarted servers.

use std::sync::Arc;

use super::{party::knock, *};
use crate::{
    archive::{Label, Save},
    net::wire::{Knock, Proposal, Source},
    sim::Ticks,
};

fn absent(party: &Party<Strategy>) -> &[(Seat, Absence)] {
    &party.lobby.shown().running().unwrap().absent
}

fn built(party: &Party<Strategy>, seat: Seat) -> i64 {
    let figures = party.client(0).runner().game().standing(seat).figures;
    figures.into_iter().find(|&(name, _)| name == "built").unwrap().1
}

#[test]
fn the_match_pauses_for_a_pulled_cable_and_goes_on_when_the_player_is_back() {
    let mut party = Party::gather(two_seats(), 2, "", 1);
    party.start();
    party.unplug(1);
    party.pass(7);
    let paused_at = party.tick(0);
    party.pass(30);
    assert_eq!((party.tick(0), absent(&party)), (paused_at, &[(Seat(1), Absence::Awaited)][..]));
    party.plug_in(1);
    party.pass(2);
    assert!(party.tick(1) - paused_at > Ticks(30) && absent(&party).is_empty());
    assert_eq!(party.client(1).seats(), [Seat(1)]);
}

#[test]
fn a_bot_stands_in_when_the_host_chose_that_or_the_player_left_and_gives_the_seat_back() {
    for has_left in [false, true] {
        let mut party = Party::gather(two_seats(), 2, "", 1);
        party.start();
        let options = Options { on_drop: OnDrop::Bot, ..Options::default() };
        party
            .ask(usize::from(has_left), if has_left { Request::Leave } else { Request::SetOptions(options) });
        party.unplug(1);
        party.pass(90);
        assert_eq!(absent(&party), [(Seat(1), Absence::Replaced)]);
        assert!(built(&party, Seat(1)) > built(&party, Seat(0)));
        party.plug_in(1);
        party.pass(120);
        let settled = built(&party, Seat(1));
        party.pass(120);
        assert_eq!((built(&party, Seat(1)), absent(&party)), (settled, &[][..]));
    }
}

#[test]
fn a_seat_opens_only_to_its_own_pass_also_after_a_restart_and_without_the_password() {
    let mut party = Party::gather(four_seats(), 3, "sesame", 1);
    party.start();
    (1..3).for_each(|who| party.unplug(who));
    party.pass(7);
    let impostor = party.come(Knock { pass: Digest::of("another"), ..knock("B", "sesame") });
    let restarted = party.come(knock("C", ""));
    assert_eq!((party.client(impostor).seats(), party.client(restarted).seats()), (&[][..], &[Seat(2)][..]));

    let twin = party.come(knock("C", ""));
    assert_eq!(party.people[twin].farewell, Some(Farewell::NameInUse));

    // This time the old connection has not yet timed out.
    party.unplug(restarted);
    party.pass(2);
    let again = party.come(knock("C", ""));
    assert_eq!(party.client(again).seats(), [Seat(2)]);
    assert_eq!(absent(&party), [(Seat(1), Absence::Awaited)]);
}

#[test]
fn spectators_join_a_running_match_only_if_the_host_allows() {
    let mut party = Party::gather(two_seats(), 2, "", 1);
    party.start();
    party.pass(10);
    let watcher = party.come(knock("C", ""));
    assert_eq!(party.client(watcher).runner().checksum(), party.client(0).runner().checksum());
    party.ask(0, Request::SetOptions(Options { allows_spectators: false, ..Options::default() }));
    let late = party.come(knock("D", ""));
    assert_eq!(party.people[late].farewell, Some(Farewell::InProgress));
}

#[test]
fn a_guest_hosts_again_from_their_own_save_and_players_find_their_seats_by_name() {
    let mut party = Party::gather(four_seats(), 3, "", 1);
    party.level = BotLevel::Normal;
    party.start();
    party.pass(60);
    let (client, basis) = (party.client(2), Arc::clone(&party.basis));
    let label = Label::new(&basis.map, client.setup(), 0);
    let (save, saved_at) =
        (Goods::new(Save::of_client(client, basis, label).encode().unwrap()), party.tick(2));

    party.lobby = Lobby::new(RoomId(2), "Again", "", 2, party.now);
    party.people.clear();
    ["C", "B"].into_iter().for_each(|name| _ = party.come(knock(name, "")));
    party.people[0].guest.propose(Proposal { source: Source::Saved(save.ware()), art: None }, [save]);
    party.pass(1);
    party.change_seat(0, Seat(3), |seat| seat.player = Player::Nobody);
    assert_eq!(party.refusals(0), ["a saved match goes on as it was set up"]);
    party.start();
    assert_eq!((party.client(0).seats(), party.client(1).seats()), (&[Seat(2)][..], &[Seat(1)][..]));
    assert!(party.tick(0) > saved_at && absent(&party) == [(Seat(0), Absence::Replaced)]);
    let late = party.come(knock("A", ""));
    party.pass(20);
    assert_eq!(
        (party.client(late).seats(), absent(&party), party.heals()),
        (&[Seat(0)][..], &[][..], vec![])
    );
}

#[test]
fn a_shelved_match_holds_no_secret_and_waits_for_its_players_when_it_is_restored() {
    let mut party = Party::gather(two_seats(), 2, "open sesame", 1);
    party.start();
    party.pass(10);
    let (shelved, checksum) = (party.lobby.shelve(0).unwrap().unwrap(), party.lobby.checksum());
    let roster = ron::to_string(&shelved.roster).unwrap();
    assert!(!roster.contains("sesame") && !roster.contains(&party.people[0].knock.pass.to_string()));

    (0..2).for_each(|who| party.unplug(who));
    party.lobby = Lobby::restore(shelved, 2, party.now).unwrap();
    party.pass(60);
    party.plug_in(1);
    party.pass(5);
    assert_eq!((Some(party.client(1).runner().checksum()), party.lobby.checksum()), (checksum, checksum));
    let (stranger, before) = (party.come(knock("C", "")), party.tick(1));
    assert_eq!(party.people[stranger].farewell, Some(Farewell::NeedsPassword));
    party.plug_in(0);
    party.pass(2);
    assert!(party.tick(0) > before && party.client(0).seats() == [Seat(0)]);
}

#[test]
fn an_empty_room_waits_ten_minutes_for_those_who_were_cut_off_and_not_at_all_for_those_who_left() {
    let mut party = Party::gather(two_seats(), 1, "", 1);
    party.start();
    party.unplug(0);
    party.pass(590);
    assert!(!party.lobby.is_deserted(party.now));
    assert!(party.lobby.is_deserted(party.now + std::time::Duration::from_secs(20)));
    party.plug_in(0);
    party.pass(1);
    party.ask(0, Request::Leave);
    assert!(party.lobby.is_deserted(party.now));
}

#[test]
fn a_host_who_was_cut_off_gets_the_role_back() {
    let mut party = Party::gather(two_seats(), 2, "", 1);
    party.unplug(0);
    party.pass(7);
    assert!(party.people[1].guest.is_host());
    party.plug_in(0);
    party.pass(1);
    assert!(party.people[0].guest.is_host() && !party.people[1].guest.is_host());
}
