use super::*;
use crate::content::map::Team;

impl Story {
    fn kill(&mut self, seat: Option<Seat>) {
        let index = self.state().tanks.iter().position(|tank| tank.seat == seat).unwrap();
        self.game.damage(index, 1000, None, Square::at(Cell::new(0, 0), 1).centre, &mut self.events);
        self.pass(1);
    }
}

#[test]
fn a_level_is_won_by_all_once_no_enemy_is_left_and_lost_with_the_last_player() {
    for (last, end) in
        [(None, (End::Victory, vec![FIRST, SECOND])), (Some(SECOND), (End::Defeat, Vec::new()))]
    {
        let mut story = Story::on("j0505 j1505");
        story.kill(Some(FIRST));
        story.pass(500);
        assert!(story.end().is_none() && story.state().tank_of(FIRST).is_none());
        story.kill(last);
        assert_eq!(story.end(), Some(end));
    }
}

#[test]
fn the_base_falls_to_one_hit() {
    let mut story = Story::on("j0505 k2020");
    story.enemy_shell(21, 10, South);
    story.pass(30);
    assert_eq!(story.end(), Some((End::Defeat, Vec::new())));
}

#[test]
fn a_score_goes_on_from_the_level_before() {
    let mut story = Story::with("j0505", |setup| setup.seats[0].carried_score = 1000);
    story.enemy("enemy_11", 15, 5);
    story.shoot(FIRST, East);
    assert_eq!(story.game.standing(FIRST).score, 1055);
}

#[test]
fn a_partner_with_no_start_begins_across_the_base_or_else_beside_the_first() {
    for (records, place) in [("j1030 k1930", (27, 30)), ("j0000 c03000140", (0, 3))] {
        let mut map = field(records);
        map.add_seat(MapSeat::default()).unwrap();
        let story = Story::start(rules(), &map, |_| ());
        assert_eq!(story.state().tank_of(SECOND).unwrap().cell, place.into());
    }
}

#[test]
fn in_versus_a_tank_returns_shielded_until_its_lives_are_used() {
    let mut story = Story::with("versus j0505 j1505", |setup| setup.settings.set(LIVES, Value::Number(2)));
    (0..7).for_each(|_| story.shoot(FIRST, East));
    assert_eq!((story.state().tank_of(SECOND).is_none(), story.game.standing(FIRST).score), (true, 100));
    story.pass(30);
    story.shoot(FIRST, East);
    assert_eq!((story.state().tank_of(SECOND).unwrap().health, story.end()), (70, None));
    (0..7).for_each(|_| story.shoot(FIRST, East));
    assert_eq!(story.end(), Some((End::Victory, vec![FIRST])));
}

#[test]
fn in_versus_a_seat_falls_with_its_base_and_a_team_wins_together() {
    let mut story = Story::with("versus j0505 j1505 j0530 k0000 k1000 k2505", |setup| {
        setup.seats[..2].iter_mut().for_each(|seat| seat.team = Some(Team(1)));
    });
    story.shoot(FIRST, East);
    assert_eq!(story.end(), Some((End::Victory, vec![FIRST, SECOND])));
    assert_eq!(story.state().tank_of(SECOND).unwrap().health, 70);
}

#[test]
fn versus_needs_two_sides_and_is_drawn_if_the_last_two_go_together() {
    let map = field("versus j0505 j1505");
    let alone = Setup::for_map(&map, &[Player::Person, Player::Nobody], 1);
    assert_eq!(Tanks::check_setup(&alone).unwrap_err().code, "no_enemies");
    let mut story = Story::on("versus j0505 j1505");
    [FIRST, SECOND].into_iter().for_each(|seat| story.game.surrender(seat, &mut story.events));
    story.pass(1);
    assert_eq!(story.end(), Some((End::Draw, Vec::new())));
}
