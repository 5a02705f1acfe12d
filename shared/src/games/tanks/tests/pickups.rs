use super::*;

impl Story {
    fn take(&mut self, prize: Prize) {
        self.game.state.pickups.push(PickUp { cell: self.tank().cell, prize, left: Ticks(10) });
        self.pass(1);
        assert!(self.state().pickups.is_empty());
    }
}

#[test]
fn speed_adds_six_cells_a_second_for_ten_seconds() {
    let mut story = Story::in_tank("heavy", "j0005");
    story.take(Prize::Speed);
    story.pass(9 * 50);
    story.hold(drive(East), 100);
    assert_eq!(story.place(), (12 + 6, 5));
}

#[test]
fn a_freeze_stops_enemies_for_eight_seconds() {
    let mut story = Story::on("j0505");
    story.take(Prize::Freeze);
    let enemy = story.enemy("enemy_11", 10, 20);
    (enemy.keys, enemy.mind.fire_in) = (drive(East), Ticks(1));
    story.hold(drive(East), 400);
    assert_eq!((story.state().tanks[2].stride, story.shots(), story.place()), (None, 0, (37, 5)));
    story.pass(1);
    assert!(
        story.state().tanks[2].stride.is_some()
            && story.shots() == 1
            && story.events.contains(&Event::Thawed)
    );
}

#[test]
fn a_faster_reload_lasts_fifteen_seconds() {
    let mut story = Story::in_tank("fast", "j0505");
    story.take(Prize::Reload);
    story.hold(FIRE, 750);
    assert_eq!(story.shots(), 42);
    story.pass(700);
    assert_eq!(story.shots(), 42 + 20);
}

#[test]
fn health_adds_ten() {
    let mut story = Story::on("j0505");
    story.take(Prize::Health);
    assert_eq!(story.tank().health, 80);
}

#[test]
fn a_bomb_takes_the_four_nearest_enemies_and_scores_them() {
    let mut story = Story::on("j0505");
    [30, 10, 25, 15, 20].into_iter().for_each(|x| _ = story.enemy("enemy_21", x, 10));
    story.take(Prize::Bomb);
    let left: Vec<_> = story.state().enemies().map(|tank| tank.cell.x).collect();
    assert_eq!((left, story.game.standing(FIRST).score), (vec![37, 30], 4 * 105));
}

#[test]
fn a_shield_holds_for_ten_seconds() {
    let mut story = Story::on("j0505");
    story.take(Prize::Shield);
    story.pass(490);
    for health in [70, 60] {
        story.enemy_shell(6, 9, North);
        story.pass(10);
        assert_eq!(story.tank().health, health);
    }
}

#[test]
fn in_versus_a_freeze_is_short_and_a_bomb_only_damages() {
    let mut story = Story::on("versus j0505 j2020");
    story.take(Prize::Bomb);
    story.take(Prize::Freeze);
    story.press(SECOND, drive(East));
    story.pass(120 + 50);
    let rival = story.state().tank_of(SECOND).unwrap();
    assert_eq!((rival.health, rival.cell), (50, Cell::new(29, 20)));
}

#[test]
fn at_most_three_lie_within_reach_for_fifteen_seconds_and_only_those_switched_on() {
    let mut rules = rules();
    (rules.pickups.interval_ms, rules.pickups.chance_percent) = (Millis(1000), 100);
    let mut story = Story::start(rules, &field("j0505 e20000140"), |setup| {
        ["pickup_bomb", "pickup_speed"]
            .into_iter()
            .for_each(|flag| setup.settings.set(flag, Value::Flag(false)));
    });
    let (mut offers, mut ends, mut prizes, mut most) = (Vec::new(), Vec::new(), Vec::new(), 0);
    for tick in 0..10_000 {
        story.pass(1);
        most = most.max(story.state().pickups.len());
        for event in story.events.drain(..) {
            match event {
                Event::Offered { prize, at } => {
                    assert!(at.cell().x < 20, "it is beyond the river");
                    offers.push(tick + 750);
                    prizes.push(prize.name());
                }
                Event::Expired { .. } => ends.push(tick),
                _ => {}
            }
        }
    }
    prizes.sort_unstable();
    prizes.dedup();
    assert_eq!((most, prizes), (3, vec!["freeze", "health", "reload", "shield"]));
    assert!(ends.len() > 30 && offers.starts_with(&ends));
}
