//! Carries a set-up from one map to the next, and from one run to the next.

use barchan_headless::store::preferences::{MapChoice, SeatChoice};
use barchan_shared::{
    content::map::{Map, MapSeat, Seat},
    games::Game,
    sim::{Player, Ruleset, SeatSetup, Setup},
    with_ruleset,
};

use super::map_list::MapSource;
use crate::{
    Kit,
    play::{self, Offer},
    views,
};

/// The map that was picked last, if it is still there.
pub fn map(kit: &mut Kit, game: Game) -> Option<MapSource> {
    match kit.memory.of(game).map.clone()? {
        MapChoice::Shipped(path) => {
            kit.content().maps(game).find(|listed| *listed == path).map(MapSource::Content)
        }
        MapChoice::Own(path) => {
            Some(kit.home.maps(game.name()).join(path)).filter(|file| file.is_file()).map(MapSource::File)
        }
    }
}

/// A file from anywhere else is passed over, since the next run's list would not have it.
pub fn note_map(kit: &mut Kit, game: Game, source: &MapSource) {
    let choice = match source {
        MapSource::Content(path) => Some(MapChoice::Shipped(path.clone())),
        MapSource::Generated(_) => None,
        MapSource::File(file) => {
            let within = file.strip_prefix(kit.home.maps(game.name())).ok();
            within.and_then(|path| path.to_str()).map(|path| MapChoice::Own(path.to_owned()))
        }
    };
    if choice.is_some() {
        kit.memory.of(game).map = choice;
    }
}

/// As much of the `remembered` set-up as suits the map, which gains the spare seats on offer.
pub fn setup(game: Game, map: &mut Map, offer: &Offer, remembered: &[SeatChoice]) -> Setup {
    let own_seats = map.seats().len();
    // A map that is at the limit on seats goes without spare ones.
    (0..offer.spare_seats).for_each(|_| drop(map.add_seat(MapSeat::default())));
    let mut setup = play::usual_setup(game, map);
    setup.seats[own_seats..].iter_mut().for_each(|seat| seat.player = Player::Nobody);
    setup.seats.iter_mut().zip(&offer.players).for_each(|(seat, &player)| seat.player = player);

    let mut recalled = setup.clone();
    for (seat, choice) in recalled.seats.iter_mut().zip(remembered) {
        seat.player = choice.player.unwrap_or(seat.player);
    }
    if offer.players.is_empty() && can_play(game, &recalled, remembered) {
        setup = recalled;
    }
    // Backwards, so that of two seats that ask for one colour the first gets it.
    for (index, choice) in remembered.iter().enumerate().take(setup.seats.len()).rev() {
        setup.give_colour(Seat(index as u8), choice.colour);
        // A person's name does not pass to a bot that the map puts in their place.
        let seat = &mut setup.seats[index];
        if choice.player.is_none_or(|player| (player == Player::Person) == (seat.player == Player::Person)) {
            seat.name.clone_from(&choice.name);
        }
    }
    setup
}

/// Players who were chosen for a map with other seats may not make a match here, or leave the person out.
fn can_play(game: Game, setup: &Setup, remembered: &[SeatChoice]) -> bool {
    let seating = views::seating(game);
    let people = setup.seats.iter().filter(|seat| seat.player == Player::Person).count();
    let least_people = usize::from(remembered.iter().any(|choice| choice.player == Some(Player::Person)));
    let is_unknown =
        |seat: &SeatSetup| matches!(seat.player, Player::Bot(bot) if !seating.bots.contains(&bot));
    (least_people..=seating.most_people).contains(&people)
        && !setup.seats.iter().any(is_unknown)
        && with_ruleset!(game, R => R::check_setup(setup)).is_ok()
}

/// Remembers the seats if the player has changed any. Those that this map lacks stay as they were.
pub fn note_seats(kit: &mut Kit, game: Game, offer: &Offer, before: &[SeatSetup], now: &[SeatSetup]) {
    if before == now {
        return;
    }
    let remembered = &mut kit.memory.of(game).seats;
    for (index, (before, now)) in before.iter().zip(now).enumerate() {
        if index == remembered.len() {
            remembered.push(SeatChoice { name: String::new(), player: None, colour: now.colour });
        }
        let choice = &mut remembered[index];
        choice.colour = now.colour;
        if offer.players.is_empty() {
            choice.player = Some(now.player);
        }
        if offer.players.is_empty() || now.name != before.name {
            choice.name.clone_from(&now.name);
        }
    }
}
