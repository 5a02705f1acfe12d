use super::*;
use crate::net::Room;

fn play(text: &str, levels: &[BotLevel], seed: u64) -> Option<Outcome> {
    let (map, players) = (Map::from_ron(text).unwrap(), levels.iter().map(|&level| Player::Bot(level)));
    let setup = Setup::for_map(&map, &players.collect::<Vec<_>>(), seed);
    let mut room = Room::<Tanks>::open(Arc::new(rules()), &map, setup).unwrap();
    (0..5 * 60 * TICKS_PER_SECOND).for_each(|_| room.tick());
    room.outcome().cloned()
}

fn wins(text: &str, levels: &[BotLevel], seeds: u64) -> usize {
    (1..=seeds).filter_map(|seed| play(text, levels, seed)).filter(|it| it.winners.contains(&FIRST)).count()
}

#[test]
fn the_hard_bot_clears_each_level_in_half_of_the_seeds_and_the_idle_bot_none() {
    for (text, number) in LEVELS.into_iter().zip(1..) {
        assert!(wins(text, &[BotLevel::Hard], 4) >= 2, "level {number}");
        assert_eq!(wins(text, &[BotLevel::Idle], 1), 0, "level {number}");
    }
}

#[test]
fn in_versus_the_hard_bot_beats_the_easy_one() {
    for text in ARENAS {
        assert!(wins(text, &[BotLevel::Hard, BotLevel::Easy], 3) >= 2);
    }
}

impl Story {
    fn leave_to(&mut self, level: BotLevel, ticks: u32) {
        let (mut bot, mut orders) = (self.game.new_bot(level, FIRST, 1), Vec::new());
        for _ in 0..ticks {
            self.game.think(&mut bot, &mut orders);
            orders.drain(..).for_each(|keys| self.press(FIRST, keys));
            self.pass(1);
        }
    }
}

#[test]
fn a_bot_shoots_what_it_sees_but_not_what_the_grass_hides() {
    for (grass, shots) in [("", 1), ("d14040505", 0)] {
        let mut story = Story::on(&format!("j0505 {grass}"));
        story.enemy("enemy_11", 15, 5);
        story.leave_to(BotLevel::Hard, 5);
        assert_eq!(story.shots(), shots);
    }
}

#[test]
fn the_hard_bot_steps_out_of_a_shells_way() {
    let mut story = Story::on("j0020 c03000118 c03250115");
    story.enemy_shell(20, 22, West);
    story.game.state.tanks[0].reload = Ticks(100);
    story.leave_to(BotLevel::Hard, 50);
    assert_eq!(story.tank().health, 70);
}
