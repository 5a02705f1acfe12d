//! Turns a map and a set-up into the state at tick 0.

use std::collections::BTreeSet;

use super::{
    Bloom, Building, Ending, House, Labels, Licence, Mobility, Mood, Owner, Presence, Record, Rules,
    SeatState, Side, State, TICKS_PER_SECOND, Task, Terrain, Worm, roster::Roster, schema, setting,
    systems::Sim,
};
use crate::{
    content::map::{Map, Object, Seat, mission::Behaviour},
    math::{Angle, BitGrid, CELL, Grid, Offset, Random},
    sim::{Player, Script, Setup, Tick, Ticks},
};

pub fn terrain(rules: &Rules, map: &Map) -> Grid<Terrain> {
    map.terrain_grid(|name| rules.terrain_named(name).unwrap_or_default())
}

pub fn spice(rules: &Rules, terrain: &Grid<Terrain>) -> Grid<u8> {
    Grid::from_fn(terrain.size(), |cell| rules[terrain[cell]].spice)
}

/// `None` if the object's seat is not in the match.
fn owner(seats: &[SeatState], object: &Object) -> Option<Owner> {
    let Some(seat) = object.seat else { return Some(Owner::NEUTRAL) };
    let SeatState { side, presence, .. } = seats[seat.index()];
    (presence == Presence::Playing).then_some(Owner { seat: Some(seat), side })
}

fn health(object: &Object, full: i32) -> i32 {
    (full * i32::from(object.health_percent) / 100).max(1)
}

fn ending(setup: &Setup) -> Ending {
    let figure = |name, usual| setup.settings.number(name).unwrap_or(usual);
    let [_, score, quota, time] = setting::ENDINGS
        .map(|name| setup.settings.choice(setting::ENDING).is_some_and(|it| it.as_str() == name));
    if score {
        Ending::Score(figure(setting::WINNING_SCORE, schema::USUAL_WINNING_SCORE).into())
    } else if quota {
        Ending::Quota(figure(setting::SPICE_QUOTA, schema::USUAL_SPICE_QUOTA).into())
    } else if time {
        Ending::Time(Tick(figure(setting::MINUTES, schema::USUAL_MINUTES) as u32 * 60 * TICKS_PER_SECOND))
    } else {
        Ending::Conquest
    }
}

/// Everything that needs no knowledge of which ground is open.
pub fn ground_and_buildings(rules: &Rules, map: &Map, setup: &Setup) -> State {
    let schema = schema::of(rules);
    let all_seats = Seat::all(setup.seats.len());
    let mut random = Random::new(setup.seed);
    let seat_state = |seat: Seat| {
        let given = &setup.seats[seat.index()];
        let any_house = House(random.below(rules.houses.len() as u32) as u16);
        SeatState {
            side: Side(all_seats.clone().find(|&ally| setup.are_allied(ally, seat)).unwrap_or(seat).0),
            house: given
                .settings
                .choice(setting::HOUSE)
                .and_then(|name| rules.house_named(name))
                .unwrap_or(any_house),
            presence: if given.player == Player::Nobody { Presence::Absent } else { Presence::Playing },
            start: schema.start_of(map, seat).unwrap_or_default(),
            needs_base: false,
            unit_cap: given.settings.number(setting::UNIT_CAP).unwrap_or(rules.economy.unit_cap),
            funds: given.settings.number(setting::CREDITS).unwrap_or(rules.economy.credits).into(),
            stored: 0,
            record: Record { trained: vec![0; rules.units.len()], ..Record::default() },
            licence: Licence::of(rules, &map.seats()[seat.index()].supply),
            behaviour: Behaviour::Normal,
        }
    };
    let mut seats: Vec<SeatState> = all_seats.clone().map(seat_state).collect();

    let (mut buildings, mut labels) = (Roster::<Building>::default(), Labels::default());
    for object in map.objects() {
        if let Some((kind, owner)) = rules.building_named(&object.kind).zip(owner(&seats, object)) {
            let health = health(object, rules[kind].health);
            let is_indestructible = object.settings.flag(setting::INDESTRUCTIBLE) == Some(true);
            buildings.add(|id| Building {
                health,
                is_indestructible,
                label: labels.give(object.name.as_ref()),
                ..Building::new(id, rules, kind, owner, object.at)
            });
        }
    }

    // A footprint's centre lies between cells, and rounding it one way would favour one corner of the map.
    for seat in &mut seats {
        let base = buildings.iter().find(|it| it.area.contains(seat.start));
        seat.start = base.map_or(seat.start, |it| map.size().clamp(it.area.middle_cell(map.size())));
    }

    let terrain = terrain(rules, map);
    let bloom_cells = map.size().rect().cells().filter(|&cell| rules[terrain[cell]].is_bloom);
    let blooms = bloom_cells.map(|cell| Bloom::ripe(cell, Tick(0), rules, &mut random)).collect();
    let foggy_sides = if setup.settings.flag(setting::FOG).unwrap_or(true) { seats.len() } else { 0 };
    State {
        now: Tick(0),
        random,
        spice: spice(rules, &terrain),
        terrain,
        blooms,
        explored: vec![BitGrid::empty(map.size()); foggy_sides],
        seats,
        units: Roster::default(),
        buildings,
        ghosts: Vec::new(),
        worms: Vec::new(),
        shots: Vec::new(),
        ending: if map.mission().ends_by_triggers { Ending::Conquest } else { ending(setup) },
        outcome: None,
        script: Script::of(map).map(Box::new),
        labels,
        reveals: Vec::new(),
    }
}

/// Adds the map's units and worms, and the units that its buildings come with.
pub fn populate(sim: &mut Sim<'_>, map: &Map) {
    let rules = sim.rules;
    for object in map.objects() {
        if object.kind == rules.worm.name {
            if let Some(cell) = sim.derived.ways.nearest_open(Mobility::Worm, object.at.centre()) {
                let mood = Mood::Sated { until: Tick(0) + Ticks(rules.worm.rest_ticks.0 / 2) };
                sim.state.worms.push(Worm { pos: cell.centre(), step: Offset::ZERO, mood, trip: None });
            }
        } else if let Some((kind, owner)) =
            rules.unit_named(&object.kind).zip(owner(&sim.state.seats, object))
            && let Some(cell) = sim.derived.ways.nearest_open(rules[kind].mobility, object.at.centre())
        {
            // Off the exact middle, so that units on one cell have a way to part.
            let mut aside = || sim.state.random.between(-CELL / 16, CELL / 16);
            let pos = cell.centre() + Offset { x: aside(), y: aside() };
            let label = sim.state.labels.give(object.name.as_ref());
            let unit = sim.add_unit(kind, owner, pos, Angle::from_degrees(object.facing_degrees));
            (unit.health, unit.label) = (health(object, rules[kind].health), label);
            if object.settings.flag(setting::HOLDS) == Some(true) {
                unit.task = Task::Hold;
            }
        }
    }

    let owned: BTreeSet<_> = sim.state.units.iter().map(|unit| (unit.owner.seat, unit.kind)).collect();
    for slot in 0..sim.state.buildings.len() {
        let Building { kind, owner: Owner { seat, .. }, .. } = sim.state.buildings[slot];
        for gift in
            rules[kind].comes_with.iter().filter(|gift| seat.is_some() && !owned.contains(&(seat, gift.id)))
        {
            sim.roll_out(slot, gift.id);
        }
        sim.note_sightings(slot);
    }
    for (seat, estate) in sim.state.seats.iter_mut().zip(&sim.derived.estates) {
        seat.needs_base = estate.footholds > 0;
    }
}
