//! Enemies that not everything can get at.

use super::*;

/// The desert, cut in two by a band too wide to fire across.
fn divided(terrain: &str) -> Field {
    desert().paint(terrain, block(34..48, 0..40))
}

/// The places that a kind has been sent to.
fn goals_of(trial: &Trial, kind: &str) -> Vec<Cell> {
    let ids: Vec<UnitId> = trial.story.units(US, kind).iter().map(|unit| unit.id).collect();
    let goals = trial.orders.iter().filter_map(|order| match order {
        Order::Units { units, command: Command::Move(to) | Command::AttackMove(to), .. } => {
            units.iter().any(|id| ids.contains(id)).then(|| to.cell())
        }
        _ => None,
    });
    goals.collect()
}

#[test]
fn each_level_sends_infantry_over_mountains_and_aircraft_over_a_chasm_and_keeps_its_vehicles_back() {
    for (level, terrain) in LEVELS.into_iter().flat_map(|it| [(it, "mountain"), (it, "chasm")]) {
        let field = divided(terrain).with(US, "tank", block(4..8, 20..22)).with(US, "scout", [(4, 24)]);
        let mut trial = Trial::of(level, field.start());
        trial.wins();
        for kind in ["tank", "scout"] {
            let goals = goals_of(&trial, kind);
            assert!(!goals.is_empty() && goals.iter().all(|it| it.x < 34), "{level}, {terrain}: {goals:?}");
        }
    }
}

#[test]
fn a_wave_passes_over_a_near_enemy_that_it_cannot_reach_for_a_far_one_that_it_can() {
    for level in LEVELS {
        let field = Field::rock(70, 40).foggy().paint("chasm", block(0..30, 16..40));
        let mut field = field.paint("rock", block(2..6, 34..38)).setting(setting::CREDITS, 0);
        field.0.add_seat(MapSeat::default()).unwrap();
        let field = field.with(THEM, "silo", [(3, 35)]).with(Seat(2), "silo", [(66, 36)]);
        let field = field.with(US, "silo", [(4, 4)]).with(US, "tank", block(8..11, 4..6));
        let mut trial = Trial::of(level, field.start());
        trial.within(12, |it| it.building(Seat(2), "silo").is_none());
        // With nothing left that they can get at, the tanks are left in peace.
        trial.within(2, |it| it.is_still() && it.state().units.iter().all(|unit| unit.pos.cell().x < 30));
        trial.play(30);
        trial.orders.clear();
        trial.play(60);
        assert_eq!(trial.orders, [], "{level}");
    }
}

#[test]
fn a_wave_fires_across_a_narrow_chasm() {
    for level in LEVELS {
        let field = Field::rock(40, 12).foggy().paint("chasm", block(34..36, 0..12));
        let field = field.with(US, "silo", [(2, 4)]).with(US, "tank", block(8..10, 4..6));
        Trial::of(level, field.with(THEM, "silo", [(36, 5)]).setting(setting::CREDITS, 0).start()).wins();
    }
}

#[test]
fn a_marching_bot_gives_no_fresh_order_to_those_who_are_squeezing_through_a_jam() {
    let field =
        Field::rock(80, 24).paint("chasm", block(30..34, 0..24)).paint("dunes", block(30..34, 12..13));
    let mut field = field.with(US, "silo", [(1, 1)]);
    for (x, y) in block(8..18, 7..18) {
        field = field.with(US, ["tank", "rocketeer", "scout", "juggernaut"][(x + y) as usize % 4], [(x, y)]);
    }
    let mut trial = Trial::of(BotLevel::Hard, field.with(THEM, "headquarters", [(76, 11)]).start());
    let mut passed_over = 0;
    for _ in 0..90 * TICKS_PER_SECOND {
        let units = trial.story.state().units.iter();
        let jammed = units.filter(|unit| unit.trip.as_ref().is_some_and(|trip| trip.is_jammed()));
        let jammed: Vec<UnitId> = jammed.map(|unit| unit.id).collect();
        trial.tick();
        for order in trial.orders.drain(..) {
            if let Order::Units { units, command: Command::AttackMove(_), .. } = order {
                assert!(jammed.iter().all(|id| !units.contains(id)));
                passed_over += jammed.len();
            }
        }
    }
    assert!(passed_over > 0, "the gap jams while the rest get fresh orders");
    assert!(trial.story.state().outcome.is_some());
}

#[test]
fn a_soldier_that_the_map_has_shut_in_among_its_own_buildings_gets_no_orders() {
    let field = Field::rock(50, 20).with(US, "silo", [(2, 0), (0, 2), (2, 2)]).with(US, "buggy", [(0, 0)]);
    let field = field.with(US, "tank", [(8, 8)]).with(THEM, "silo", [(46, 10)]);
    let mut trial = Trial::of(BotLevel::Hard, field.start());
    trial.wins();
    assert_eq!(goals_of(&trial, "buggy"), []);
}

#[test]
fn soldiers_gather_outside_a_base_that_is_built_solid() {
    let silos = block(0..7, 0..7).into_iter().map(|(x, y)| (2 * x, 2 * y));
    let field = Field::rock(60, 60).with(US, "silo", silos).with(THEM, "silo", [(56, 56)]);
    let mut trial = Trial::of(BotLevel::Normal, field.with(US, "tank", [(2, 24)]).start());
    trial.play(60);
    assert_eq!(goals_of(&trial, "tank"), [Cell::new(14, 14)]);
}
