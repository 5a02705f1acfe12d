use super::*;
use crate::{content::map::mission::Deed, net::Room, sim::check_map};

fn play(rules: &Arc<Rules>, level: &str, bot: BotLevel, seed: u64) -> State {
    let map = Map::from_ron(level).unwrap();
    let setup = Setup::for_map(&map, &[Player::Bot(bot)], seed);
    let mut room = Room::<Starfighter>::open(Arc::clone(rules), &map, setup).unwrap();
    while room.outcome().is_none() {
        room.tick();
        assert!(room.runner().tick().0 < 600 * TICKS_PER_SECOND, "{} does not end", map.about.title);
    }
    room.runner().game().state().clone()
}

#[test]
fn the_levels_have_no_problems_save_to_the_same_bytes_and_each_has_its_own_backdrop_and_boss() {
    let (rules, mut seen) = (shipped_rules(), std::collections::BTreeSet::new());
    for text in LEVELS {
        let map = Map::from_ron(text).unwrap();
        assert_eq!(check_map::<Starfighter>(&rules, &map), []);
        assert_eq!(map.to_ron(), text);
        seen.extend(map.mission().script.iter().filter_map(|step| match &step.does {
            Deed::Backdrop(name) => Some(name.clone()),
            Deed::Place { kind, .. } => {
                rules.enemy_named(kind).filter(|&it| rules[it].is_boss).map(|_| kind.clone())
            }
            _ => None,
        }));
    }
    assert_eq!(seen.len(), 2 * LEVELS.len());
}

#[test]
fn the_hard_bot_clears_each_level_at_least_half_the_time_and_the_idle_one_never() {
    let rules = shipped_rules();
    for (number, level) in (1..).zip(LEVELS) {
        let wins = |bot| (1..=4).filter(|&seed| play(&rules, level, bot, seed).phase == Phase::Won).count();
        assert!(wins(BotLevel::Hard) >= 2 && wins(BotLevel::Idle) == 0, "level {number}");
    }
}

#[test]
fn each_level_costs_the_normal_bot_more_ships_than_the_one_before() {
    let rules = shipped_rules();
    let lost = LEVELS.map(|level| {
        (1..=20).map(|seed| play(&rules, level, BotLevel::Normal, seed).losses.len()).sum::<usize>()
    });
    assert!(lost.is_sorted_by(|one, next| one < next), "{lost:?}");
}

#[test]
fn a_rehearsal_shows_the_same_moment_however_it_gets_there() {
    for pilot in [Pilot::Ghost, Pilot::Bot] {
        let map = Map::from_ron(LEVELS[3]).unwrap();
        let [mut direct, mut wandering] =
            [(); 2].map(|()| Rehearsal::new(shipped_rules(), &map, pilot).unwrap());
        direct.go_to_scroll(150 * CELL);
        wandering.go_to(Tick(u32::MAX));
        assert_eq!(wandering.game().state().phase, Phase::Won);
        wandering.go_to_scroll(20 * CELL);
        wandering.go_to(direct.tick());
        assert_eq!(wandering.game().state(), direct.game().state());
        assert_eq!(direct.game().state().scroll() / CELL, 150);
    }
}

#[test]
fn a_range_brings_every_enemy_into_view_again_and_again() {
    let rules = shipped_rules();
    for kind in (0..rules.enemies.len() as u16).map(EnemyKind) {
        let mut range = Range::new(Arc::clone(&rules), Subject::Enemy(kind), 0, Pilot::Ghost);
        let mut is_shown = |_: &u32| {
            range.step();
            range.game().state().enemies.iter().any(|it| it.kind == kind && VIEW_BOUNDS.contains(it.body.at))
        };
        assert!(
            (0..1500).filter(&mut is_shown).skip_while(|&tick| tick < 1000).count() > 100,
            "{}",
            rules[kind].name
        );
    }
}
