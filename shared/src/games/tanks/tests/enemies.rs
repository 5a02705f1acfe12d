use super::*;
use crate::games::tanks::enemies::lining_up;

fn at_level(level: EnemyLevel, records: &str) -> Story {
    Story::with(records, |setup| setup.settings.set(ENEMY_LEVEL, Value::Choice(level.name().into())))
}

fn wake(tank: &mut Tank) {
    (tank.mind.fire_in, tank.mind.pick_in) = (Ticks(1), Ticks(1));
}

/// Of stop, north, east, south and west, in ninths and to the nearest tenth of one, as an enemy picks them.
fn odds(level: EnemyLevel, period: u32) -> [u32; 5] {
    const PICKS: u32 = 18_000;
    // The enemy is walled in, far to the south and a little to the east of the player.
    let mut story = at_level(level, "j3005");
    wake(&mut story.game.state.tanks[1]);
    let mut counts = [0; 5];
    for _ in 0..PICKS {
        story.pass(1);
        let picked = story.state().tanks[1].keys.drive;
        story.pass(period - 1);
        assert_eq!(story.state().tanks[1].keys.drive, picked);
        counts[picked.map_or(0, |way| way as usize + 1)] += 1;
        story.events.clear();
    }
    counts.map(|count| (count * 90 + PICKS / 2) / PICKS)
}

#[test]
fn easy_enemies_pick_every_600_ms_among_five_equal_choices() {
    let odds = odds(EnemyLevel::Easy, 30);
    assert!(odds.iter().all(|tenths| tenths.abs_diff(18) <= 1), "{odds:?}");
}

#[test]
fn hard_enemies_pick_every_300_ms_and_four_times_in_nine_line_up_with_the_player() {
    let odds = odds(EnemyLevel::Hard, 15);
    assert!(odds.iter().zip([10, 10, 10, 10, 50]).all(|(tenths, due)| tenths.abs_diff(due) <= 1), "{odds:?}");
}

#[test]
fn lining_up_closes_the_smaller_gap_and_then_faces_the_player() {
    let spot = |x, y| Square::at(Cell::new(x, y), 3).centre;
    for (x, y, way) in
        [(12, 30, East), (30, 8, North), (8, 0, West), (0, 12, South), (10, 30, South), (0, 10, West)]
    {
        assert_eq!(lining_up(spot(10, 10), spot(x, y)), way, "towards ({x}, {y})");
    }
}

#[test]
fn an_enemy_fires_on_the_first_try_that_finds_its_gun_loaded() {
    for (level, name, period) in [
        (EnemyLevel::Easy, "enemy_11", 80),
        (EnemyLevel::Easy, "enemy_21", 40),
        (EnemyLevel::Hard, "enemy_11", 60),
        (EnemyLevel::Hard, "enemy_21", 40),
    ] {
        let mut story = at_level(level, "j0505");
        story.enemy(name, 20, 20).mind.fire_in = Ticks(1);
        story.pass(10 * period);
        assert_eq!(story.shots(), 10, "{level:?} {name}");
    }
}

#[test]
fn light_enemies_drive_six_cells_a_second_and_heavy_ones_three() {
    for (name, cells, size) in [("enemy_12", 6, 3), ("enemy_23", 3, 4)] {
        let mut story = Story::on("j0505");
        story.enemy(name, 10, 20).keys = drive(East);
        story.pass(50);
        assert_eq!(story.state().tanks[2].square(), Square::at(Cell::new(10 + cells, 20), size));
    }
}

#[test]
fn a_cunning_enemy_of_either_size_goes_round_metal_and_through_brick_to_the_base() {
    for name in ["enemy_11", "enemy_21"] {
        let mut story =
            at_level(EnemyLevel::Cunning, "j3700 c35000105 c35040501 c00102802 b00174005 b01320602 k0336");
        wake(story.enemy(name, 2, 2));
        story.pass(60 * 50);
        assert_eq!((story.end(), story.tank().health), (Some((End::Defeat, Vec::new())), 70), "{name}");
    }
}

#[test]
fn with_no_base_a_cunning_enemy_hunts_the_player() {
    let mut story = at_level(EnemyLevel::Cunning, "j0505 c00102802");
    wake(story.enemy("enemy_11", 2, 30));
    story.pass(30 * 50);
    assert!(story.game.standing(FIRST).is_out);
}

fn war(figures: &str) -> Story {
    let (map, _) =
        map_string::read(&rules(), &format!("a40 j0035 c00304001 f0000 f1000 f2000 {figures} z")).unwrap();
    Story::start(rules(), &map, |_| ())
}

#[test]
fn every_spawn_starts_with_an_enemy_and_more_come_up_to_the_number_at_once_until_all_are_used() {
    let mut story = war("g08 h02 i12 i21");
    let (mut alive, mut models) = (Vec::new(), Vec::new());
    while story.end().is_none() {
        alive.push(story.state().enemies().count());
        models.push(story.state().tanks[1].model);
        story.game.damage(1, 1000, Some(FIRST), story.tank().square().centre, &mut story.events);
        story.pass(400);
    }
    assert_eq!(alive, [3, 2, 2, 2, 2, 2, 2, 1]);
    assert!(models.iter().all(|it| [model("enemy_12"), model("enemy_21")].contains(it)), "{models:?}");
    assert_eq!(story.count(|event| matches!(event, Event::Arriving { .. })), 5);
    assert_eq!(war("g01 h01 i11").state().enemies_left(), 3);
}

#[test]
fn an_arrival_waits_for_a_tank_to_leave_its_spawn() {
    let mut story = Story::on("j0505");
    story.game.state.arrivals.push(Arrival {
        cell: Cell::new(6, 6),
        model: model("enemy_11"),
        due_in: Ticks(5),
    });
    story.pass(50);
    assert_eq!(story.state().enemies().count(), 1);
    story.hold(drive(North), 20);
    assert_eq!(story.state().enemies().count(), 2);
}
