use super::*;

#[test]
fn a_shell_flies_23_4_cells_in_a_second_over_river_and_through_grass() {
    let mut story = Story::on("j0005 e08000440 d14000440");
    story.press(FIRST, Keys { drive: Some(East), fire: true });
    story.hold(Keys::UP, 50);
    let flown = story.state().shells[0].at.x - story.tank().square().muzzle(East).centre.x;
    assert_eq!((flown * 100 + FINE / 2) / FINE, 2340);
}

#[test]
fn a_shell_breaks_one_piece_which_is_laid_from_its_walls_corner_even_or_odd() {
    for (wall, left) in [
        ("b10040204", [(10, 4), (11, 4), (10, 5), (11, 5)]),
        ("b11050204", [(11, 7), (12, 7), (11, 8), (12, 8)]),
    ] {
        let mut story = Story::on(&format!("j0505 {wall}"));
        story.shoot(FIRST, East);
        assert_eq!(story.bricks(), left);
        assert_eq!(story.count(|event| matches!(event, Event::Stopped { .. })), 0);
    }
}

#[test]
fn the_fastest_shell_stops_at_one_cell_of_metal_wherever_it_is() {
    for x in 10..30 {
        let mut story = Story::on(&format!("j0505 c{x}000140 b32000240"));
        Arc::get_mut(&mut story.game.rules).unwrap().shell.speed = crate::math::Distance::cells(48);
        story.shoot(FIRST, East);
        assert_eq!(story.count(|event| matches!(event, Event::Stopped { is_at_edge: false, .. })), 1);
        assert_eq!((story.bricks().len(), story.state().field.at(Cell::new(x, 6))), (80, Terrain::Metal));
    }
}

#[test]
fn a_hit_takes_ten_health_and_a_kill_scores_five_times_the_type() {
    let mut story = Story::on("j0505");
    story.enemy("enemy_13", 15, 5);
    story.enemy("enemy_22", 25, 5);
    story.enemy_shell(6, 20, North);
    let mut scores = Vec::new();
    for _ in 0..4 {
        story.shoot(FIRST, East);
        scores.push(story.game.standing(FIRST).score);
    }
    assert_eq!((scores, story.tank().health), (vec![65, 65, 65, 175], 60));
}

#[test]
fn opposing_shells_cancel_at_any_distance_but_not_a_lane_apart() {
    for (x, y, health) in (20..30).map(|x| (x, 6, 70)).chain([(20, 7, 60)]) {
        let mut story = Story::on("j0505");
        story.enemy_shell(x, y, West);
        story.shoot(FIRST, East);
        let cancelled = story.count(|event| matches!(event, Event::Cancelled { .. }));
        assert_eq!((story.tank().health, cancelled), (health, usize::from(y == 6)));
    }
}

#[test]
fn shells_pass_through_the_tanks_shells_and_base_of_their_own_side() {
    let mut story = Story::on("j0505 j2505 k1505");
    story.enemy("enemy_11", 5, 20);
    story.enemy_shell(20, 21, West);
    story.press(SECOND, Keys { drive: Some(West), fire: true });
    story.press(SECOND, Keys::UP);
    story.shoot(FIRST, East);
    assert_eq!(story.count(|event| matches!(event, Event::Stopped { is_at_edge: true, .. })), 3);
    assert_eq!(story.events.len(), 5, "two shots and three ends at the edge: {:?}", story.events);
}
