use super::*;
use crate::sim::End;

#[test]
fn a_shot_travels_before_it_does_harm() {
    let mut story = Field::rock(20, 4).with(US, "launcher", [(1, 1)]).with(THEM, "silo", [(9, 1)]).start();
    let silo = story.building(THEM, "silo").unwrap().clone();
    story.command(US, "launcher", Command::Attack(Target::Building(silo.id)));
    story.within(3, |story| !story.state().shots.is_empty());
    let flight = story.within(3, |story| story.building(THEM, "silo").unwrap().health < silo.health);
    assert!(flight >= 15, "{flight}");
}

#[test]
fn equal_costs_of_counters_win() {
    for (winner, loser) in
        [("rocketeer", "tank"), ("rifleman", "rocketeer"), ("tank", "buggy"), ("scout", "rocketeer")]
    {
        let army = |kind, x| {
            let rules = rules();
            block(x..x + 3, 0..16)
                .into_iter()
                .take((2600 / rules[rules.unit_named(kind).unwrap()].cost) as usize)
        };
        let mut story =
            Field::rock(30, 16).with(US, winner, army(winner, 2)).with(THEM, loser, army(loser, 25)).start();
        story.command(US, winner, Command::AttackMove(at(26, 4)));
        story.command(THEM, loser, Command::AttackMove(at(3, 4)));
        story.within(120, |story| story.state().outcome.is_some());
        assert_eq!(story.state().outcome.as_ref().unwrap().winners, [US], "{winner} against {loser}");
    }
}

#[test]
fn splash_hurts_the_enemies_round_the_target_and_no_friend() {
    let field = Field::rock(20, 5).with(US, "launcher", [(2, 2)]).with(US, "worker", [(9, 3)]);
    let mut story = field.with(THEM, "base_crawler", [(9, 2), (9, 1), (13, 2)]).start();
    story.within(5, |story| story.events.iter().any(|event| matches!(event, Event::Impact { .. })));
    let hurt = |unit: &&Unit| unit.health < story.rules()[unit.kind].health;
    let mut hurt: Vec<Cell> = story.state().units.iter().filter(hurt).map(|unit| unit.pos.cell()).collect();
    hurt.sort();
    assert_eq!(hurt, [Cell::new(9, 1), Cell::new(9, 2)]);
}

#[test]
fn a_guard_goes_after_an_enemy_and_comes_back_but_one_that_holds_stays() {
    for (command, does_go) in [(Command::Stop, true), (Command::Hold, false)] {
        let field = Field::rock(30, 3).with(US, "tank", [(2, 1)]).with(THEM, "worker", [(28, 1)]).with(
            THEM,
            "silo",
            [(26, 0)],
        );
        let mut story = field.start();
        story.command(US, "tank", command);
        story.command(THEM, "worker", Command::Move(at(8, 1)));
        story.wait(30);
        assert_eq!(story.units(THEM, "worker").is_empty(), does_go);
        assert_eq!(story.units(US, "tank")[0].pos.cell(), Cell::new(2, 1));
    }
}

#[test]
fn attack_move_shoots_through_walls_that_close_every_route_even_unseen_or_its_own() {
    let field =
        Field::rock(60, 5).foggy().with(US, "tank", block(1..3, 1..4)).with(US, "wall", block(10..11, 0..5));
    let mut story = field.with(THEM, "wall", block(40..42, 0..5)).with(THEM, "silo", [(56, 1)]).start();
    story.command(US, "tank", Command::Move(at(57, 2)));
    story.within(15, Story::is_still);
    assert_eq!(story.state().buildings.len(), 16, "a plain move breaks nothing");
    story.command(US, "tank", Command::AttackMove(at(57, 2)));
    story.within(90, |story| story.state().outcome.is_some());
}

#[test]
fn a_rocket_turret_needs_power_and_a_gun_turret_does_not() {
    for (turret, plants, does_fire) in
        [("rocket_turret", 0, false), ("rocket_turret", 1, true), ("gun_turret", 0, true)]
    {
        let field = Field::rock(16, 6).with(US, turret, [(4, 3)]).with(
            US,
            "power_plant",
            [(0, 0)].into_iter().take(plants),
        );
        let mut story = field.with(THEM, "base_crawler", [(9, 3)]).start();
        story.wait(3);
        assert_eq!(
            story.events.iter().any(|event| matches!(event, Event::Fired { .. })),
            does_fire,
            "{turret}"
        );
    }
}

#[test]
fn a_seat_is_out_with_only_walls_and_soldiers_but_not_while_it_can_deploy() {
    let field = Field::rock(30, 8).with(US, "silo", [(0, 0)]).with(THEM, "silo", [(26, 0)]).with(
        THEM,
        "wall",
        [(20, 0)],
    );
    let mut story = field.with(THEM, "tank", [(28, 7)]).with(THEM, "base_crawler", [(24, 5)]).start();
    story.give(THEM, Order::Sell { building: story.building(THEM, "silo").unwrap().id });
    story.command(THEM, "base_crawler", Command::Deploy);
    assert!(story.units(THEM, "base_crawler").is_empty() && story.state().outcome.is_none());
    story.give(THEM, Order::Sell { building: story.building(THEM, "headquarters").unwrap().id });
    assert_eq!(story.state().outcome, Some(Outcome { end: End::Victory, winners: vec![US] }));
}

#[test]
fn allies_hold_their_fire_and_win_together_when_the_enemy_surrenders() {
    let mut field = Field::rock(40, 4).with(US, "tank", [(1, 1)]).with(THEM, "tank", [(3, 1)]);
    let enemy = field.0.add_seat(MapSeat::default()).unwrap();
    field.0.seats_mut()[..2].iter_mut().for_each(|seat| seat.team = Some(crate::content::map::Team(1)));
    let mut story = field.with(enemy, "worker", [(38, 1)]).foggy().start();
    story.command(US, "tank", Command::Attack(Target::Unit(story.units(THEM, "tank")[0].id)));
    story.wait(3);
    assert_eq!(story.events, []);
    assert!(story.seen(US).sees(Cell::new(10, 1)), "allies share their sight");
    story.act(&[(enemy, Action::Surrender)]);
    assert_eq!(story.state().outcome, Some(Outcome { end: End::Victory, winners: vec![US, THEM] }));
}

#[test]
fn a_seat_cannot_order_what_is_not_its_own() {
    let mut story = Field::rock(40, 4)
        .with(US, "silo", [(0, 0)])
        .with(US, "tank", [(4, 1)])
        .with(THEM, "silo", [(37, 0)])
        .start();
    story.give(THEM, Order::now([story.units(US, "tank")[0].id], Command::Move(at(20, 1))));
    story.give(THEM, Order::Sell { building: story.building(US, "silo").unwrap().id });
    assert!(story.is_still() && story.building(US, "silo").is_some());
}
