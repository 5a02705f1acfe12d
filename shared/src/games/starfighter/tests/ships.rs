use super::*;

fn shots_fired(flight: &Flight) -> usize {
    flight.count(|event| matches!(event, Event::Fired { .. }))
}

#[test]
fn a_ship_flies_while_a_key_is_held_however_often_it_repeats() {
    let (mut once, mut repeated) = (Flight::over(""), Flight::over(""));
    once.hold(Keys::RIGHT).run(8).hold(Keys::NONE).run(8);
    (0..8).for_each(|_| _ = repeated.hold(Keys::RIGHT).hold(Keys::RIGHT).run(1));
    assert_eq!((once.ship().at, repeated.ship().at), (cells(7, 9), cells(7, 9)));
}

#[test]
fn a_ship_is_no_faster_at_a_slant_and_stops_at_the_edges() {
    let mut flight = Flight::over("");
    let moved = flight.hold(Keys::UP | Keys::LEFT).run(1).ship().moved;
    assert!((moved.length().0 - CELL / 4).abs() <= 1);
    assert_eq!(flight.run(100).ship().at, Offset { x: CELL, y: CELL / 2 });
}

#[test]
fn a_tap_between_two_ticks_moves_and_fires() {
    let mut flight = Flight::over("");
    flight.tap(Keys::DOWN | Keys::FIRE).run(5);
    assert_eq!((flight.ship().at.y - 9 * CELL, shots_fired(&flight)), (CELL / 4, 1));
}

#[test]
fn held_fire_waits_for_the_delay_and_taps_do_not() {
    let (mut held, mut tapped) = (Flight::over(""), Flight::over(""));
    assert_eq!(shots_fired(held.hold(Keys::FIRE).run(10)), 1);
    assert_eq!(shots_fired(held.run(1)), 2);
    (0..3).for_each(|_| _ = tapped.tap(Keys::FIRE).run(1));
    assert_eq!(shots_fired(&tapped), 3);
}

#[test]
fn a_ship_cannot_fire_with_its_most_shots_in_view() {
    let mut flight = Flight::over("");
    (0..10).for_each(|_| _ = flight.tap(Keys::FIRE).run(1));
    assert_eq!(shots_fired(&flight), 4);
    assert_eq!(shots_fired(flight.run(30).tap(Keys::FIRE).run(1)), 5);
}

#[test]
fn a_wall_an_enemy_or_one_shot_destroys_a_ship_unless_its_shield_is_up() {
    for (kind, shield_ticks) in ["block", "dummy", "boss"].into_iter().flat_map(|it| [(it, 0), (it, 500)]) {
        let mut flight = Flight::over("");
        flight.game.state.ships[0].shield_ticks = shield_ticks;
        if kind == "boss" {
            flight.put(kind, cells(15, 9), "still").game.state.enemies.remove(1);
        } else {
            flight.put(kind, cells(15, 9), "left");
        }
        let causes: Vec<Cause> = flight.run(45).state().losses.iter().map(|loss| loss.cause).collect();
        let cause = match flight.game.rules().thing_named(kind).unwrap() {
            Thing::Wall(kind) => Cause::Wall(kind),
            Thing::Enemy(EnemyKind(0)) => Cause::Enemy(EnemyKind(0)),
            _ => Cause::Shot(ShotKind(0)),
        };
        assert_eq!(causes, if shield_ticks == 0 { vec![cause] } else { vec![] }, "{kind}");
    }
}

#[test]
fn each_item_gives_its_gift_up_to_the_most() {
    let mut flight = Flight::over("");
    for item in ["gun_pod", "speed", "bomb", "life"].repeat(5) {
        flight.put(item, cells(5, 9), "still").run(1);
    }
    let Ship { power, gear, bombs, lives, score, .. } = *flight.ship();
    assert_eq!((power, gear, bombs, lives, score), (1, 1, 4, 4, 100));
    assert_eq!(flight.tap(Keys::FIRE | Keys::UP).run(1).state().own_shots.len(), 2);
    assert_eq!(flight.ship().moved.y, -CELL / 2);
    let ship = *flight.put("rail_pod", cells(5, 9), "still").run(1).ship();
    assert_eq!((ship.weapon, ship.power), (Weapon(1), 0));
}

#[test]
fn a_shield_runs_out_in_ticks_of_play_and_so_waits_through_a_scene() {
    let mut flight = Flight::over(r#"script: [(at: 1, does: Scene(picture: "p", text: "", seconds: 2))]"#);
    flight.put("shield", cells(5, 9), "still").run(100);
    assert_eq!(flight.ship().shield_ticks, 27);
    assert_eq!(flight.run(60).count(|event| matches!(event, Event::ShieldDown { .. })), 1);
}

#[test]
fn a_bomb_harms_all_in_view_takes_their_shots_and_is_used_up() {
    let mut flight = Flight::over("");
    flight.put("boss", cells(25, 9), "still").game.state.enemies.remove(1);
    flight.put("dummy", cells(20, 2), "still").put("dummy", cells(34, 2), "still").run(5);
    assert_eq!(flight.state().enemy_shots.len(), 1);
    flight.tap(Keys::BOMB).run(1);
    assert_eq!((flight.healths(), flight.state().enemy_shots.len()), (vec![5, 1, 3], 0));
    assert_eq!((flight.ship().bombs, flight.ship().shield_ticks), (0, 20));
    assert_eq!(flight.tap(Keys::BOMB).run(1).healths(), [5, 1, 3]);
}

#[test]
fn a_lone_ship_goes_back_to_the_checkpoint_with_less_power_until_its_lives_are_gone() {
    let mut flight =
        Flight::over(r#"objects: [(kind: "gnat", at: (50, 2))], script: [(at: 10, does: Checkpoint)]"#);
    flight.put("gun_pod", cells(5, 9), "still").run(100).crash(0).run(10);
    assert_eq!((flight.state().scroll(), flight.state().enemies.len()), (10 * CELL, 0));
    assert_eq!((flight.ship().status, flight.ship().lives, flight.ship().power), (Status::Flying, 2, 0));
    assert_eq!(flight.run(40).state().enemies.len(), 1);
    assert_eq!(flight.crash(0).run(10).crash(0).run(9).game.outcome(), None);
    assert_eq!(flight.run(1).game.outcome().unwrap().end, End::Defeat);
}

#[test]
fn going_back_does_not_give_an_extra_life_again() {
    let mut flight = Flight::over(r#"objects: [(kind: "life", at: (40, 9)), (kind: "speed", at: (41, 9))]"#);
    assert_eq!((flight.run(160).ship().lives, flight.ship().gear), (4, 1));
    assert_eq!((flight.crash(0).run(170).ship().lives, flight.ship().gear), (3, 1));
}

#[test]
fn a_ship_enters_clear_of_walls() {
    let mut flight = Flight::over(r#"objects: [(kind: "block", at: (4, 8)), (kind: "block", at: (8, 10))]"#);
    assert_eq!(flight.run(60).ship().lives, 3);
}

#[test]
fn in_co_op_a_ship_rejoins_its_partner_and_only_a_double_loss_goes_back() {
    let mut flight = Flight::in_pairs("");
    flight.run(40).crash(0).run(10);
    assert_eq!((flight.state().flying().count(), flight.state().scroll()), (2, 50 * CELL / 4));
    flight.crash(0).run(5).crash(1).run(10);
    assert_eq!((flight.state().flying().count(), flight.state().scroll()), (2, 0));
    flight.crash(0).run(1000);
    assert!(flight.game.standing(Seat(0)).is_out);
    assert_eq!(flight.game.outcome().unwrap().winners, [Seat(0), Seat(1)]);
}

#[test]
fn a_seat_flies_only_its_own_ship_and_does_not_win_after_giving_up() {
    let mut flight = Flight::in_pairs("");
    flight.game.obey(Seat(7), &Keys::UP, &mut Vec::new());
    assert_eq!(flight.hold(Keys::RIGHT).run(4).state().ships[1].at, cells(5, 11));
    flight.game.surrender(Seat(0), &mut Vec::new());
    assert_eq!(flight.run(1000).game.outcome().unwrap().winners, [Seat(1)]);
}

#[test]
fn held_keys_are_what_a_room_releases() {
    let mut flight = Flight::over("");
    assert_eq!(flight.game.release(Seat(0)), None);
    assert_eq!(flight.hold(Keys::UP).game.release(Seat(0)), Some(Keys::NONE));
}

#[test]
fn a_report_says_where_ships_were_lost_and_to_what() {
    let mut flight = Flight::over(r#"objects: [(kind: "block", at: (60, 8))]"#);
    let counts = |name: &str| Particular::Counts([(name.to_owned(), 3)].into());
    let particulars = flight.run(1000).game.particulars(Seat(0));
    assert_eq!(particulars, [("lost_at_columns", counts("0050-0059")), ("lost_to", counts("block"))]);
}
