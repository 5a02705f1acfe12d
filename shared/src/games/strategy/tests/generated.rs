use pathfinding::prelude::bfs;

use super::*;
use crate::{
    content::{Settings, schema::Allowed},
    math::Random,
    sim::{Recipe, check_map},
};

/// King's moves from a seat's headquarters to spice, by a search that shares nothing with the game's.
fn moves_to_spice(map: &Map, seat: Seat) -> usize {
    let base = map.objects().find(|it| it.seat == Some(seat) && it.kind.as_str() == "headquarters").unwrap();
    let is = |cell, text| map.terrain_at(cell).is_some_and(|name| name.contains(text));
    let moves = |cell: &Cell| {
        let around = crate::math::CellRect::around(*cell, 0).ring();
        around.filter(|&to| map.size().contains(to) && !is(to, "mountain")).collect::<Vec<_>>()
    };
    let corners = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(x, y)| base.at.shifted(x, y));
    corners.iter().map(|from| bfs(from, moves, |&cell| is(cell, "spice")).unwrap().len() - 1).min().unwrap()
}

#[test]
fn two_hundred_maps_pass_the_checks_with_spice_equally_far_from_all() {
    let (rules, mut random) = (rules(), Random::new(6));
    let dials = Strategy::generator(&rules).unwrap().settings;
    let mut made = 0;
    while made < 200 {
        let (seats, width) = (2 + made % 15, random.between(24, 170));
        let size = Size::new(width, if made % 2 == 0 { width } else { random.between(24, 170) });
        let turned = dials.iter().filter(|_| made % 3 == 0).map(|dial| {
            let Allowed::Number(range) = &dial.allowed else { unreachable!() };
            (dial.name.clone(), Value::Number(random.between(*range.start(), *range.end())))
        });
        let recipe = Recipe { size, seats, seed: made as u64, settings: turned.collect() };
        let map = match recipe.make::<Strategy>(&rules) {
            Err(refusal) if refusal.code == "too_small" => continue,
            made => made.unwrap_or_else(|problem| panic!("{recipe:?}: {problem}")),
        };
        assert_eq!((map.size(), map.seats().len()), (size, seats));
        assert_eq!(check_map::<Strategy>(&rules, &map), [], "{recipe:?}");
        let moves: Vec<usize> = Seat::all(seats).map(|seat| moves_to_spice(&map, seat)).collect();
        let (least, most) = (moves.iter().min().unwrap(), moves.iter().max().unwrap());
        assert!(most * 100 <= least * 110, "{recipe:?}: {moves:?}");
        assert!(Strategy::fairness(&rules, &map)[0].is_fair(), "{recipe:?}");
        made += 1;
    }
}

#[test]
fn every_offered_size_holds_its_seats_fairly_in_every_measure() {
    let rules = rules();
    let generator = Strategy::generator(&rules).unwrap();
    for seats in 2..=generator.most_seats() {
        let map = Strategy::generate(&rules, generator.sizes_for(seats).next().unwrap(), seats, 1).unwrap();
        let measures = Strategy::fairness(&rules, &map);
        assert!(measures.iter().all(|measure| measure.is_fair()), "{seats} seats: {measures:?}");
    }
}

#[test]
fn the_seed_and_each_setting_change_the_map_and_nothing_else_does() {
    let make = |seed, settings: &[(&str, i32)]| {
        let settings: Settings =
            settings.iter().map(|&(name, it)| (name.into(), Value::Number(it))).collect();
        Recipe { size: Size::new(80, 64), seats: 3, seed, settings }.make::<Strategy>(&rules()).unwrap()
    };
    assert_eq!(make(1, &[]), make(1, &[]));
    assert_ne!(make(1, &[]).terrain_counts(), make(2, &[]).terrain_counts());
    for (setting, terrain) in
        [("rock", "rock"), ("mountains", "mountain"), ("dunes", "dunes"), ("spice", "spice")]
    {
        let cells =
            |percent| make(1, &[(setting, percent)]).terrain_counts().get(terrain).copied().unwrap_or(0);
        assert!(cells(25) > cells(0) + 200, "{setting}");
    }
    let worms = |each| make(1, &[("worms", each)]).objects().filter(|it| it.seat.is_none()).count();
    assert_eq!((worms(0), worms(2)), (0, 6));
}

#[test]
fn a_size_that_is_refused_comes_with_one_that_works() {
    for seats in 2..=16 {
        let refusal = Strategy::generate(&rules(), Size::new(20, 300), seats, 1).unwrap_err();
        let side =
            refusal.message.split("them is ").nth(1).unwrap().split('×').next().unwrap().parse().unwrap();
        assert_eq!(Strategy::generate(&rules(), Size::new(side, side), seats, 1).err(), None);
    }
    assert_eq!(Strategy::generate(&rules(), Size::new(64, 64), 1, 1).unwrap_err().code, "seat_count");
}
