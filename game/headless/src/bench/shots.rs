//! A storm of shots in Final Starfighter, among walls and round a ship that fires back.

use std::{sync::Arc, time::Duration};

use barchan_shared::{
    content::{
        Problem, Value,
        map::{
            Map, Object,
            mission::{Deed, Step, Until},
        },
    },
    games::starfighter::{Rules, Starfighter, TICKS_PER_SECOND, VIEW, setting},
    math::Cell,
    net::Room,
    sim::{BotLevel, Player, Ruleset, Setup},
};

use super::{Figures, figures, millis, timed};
use crate::store::{Content, FileProblem, rules_path};

const LEAST_SHOTS: usize = 20_000;
const WARM_UP_SECONDS: u32 = 20;
/// A third of the shots are turning under a behaviour of their own.
const STORM: &str = r#"(name: "storm", acts: [
    Ring(shot: "ember", aim: Step(7.0), speed: 3.0, count: 36),
    Ring(shot: "curler", aim: Step(3.0), speed: 2.5, count: 18),
    Wait(4),
]),"#;

/// The shipped rules with one more behaviour, and with ships and sentinels that outlast the benchmark.
fn rules() -> Result<Rules, FileProblem> {
    let with_storm =
        |text: &str| Rules::from_ron(&text.replacen("firings: [", &format!("firings: [{STORM}"), 1));
    let mut rules = Content::built_in().parse(&rules_path(Starfighter::NAME), with_storm)?;
    rules.ship.grace_ticks = u16::MAX;
    rules.enemies.iter_mut().for_each(|enemy| enemy.health = u16::MAX);
    Ok(rules)
}

fn arena(rules: &Rules) -> Result<Map, Problem> {
    let mut map = Starfighter::blank_map(rules, VIEW)?;
    for x in (0..VIEW.width).step_by(8) {
        for (kind, y) in [("ice_ceiling", 0), ("ice_fang", 2), ("ice_spire", 12), ("ice_floor", 16)] {
            map.add_object(Object::new(kind, Cell::new(x, y), None))?;
        }
    }
    for x in (14..28).step_by(2) {
        let mut gun = Object::new("sentinel", Cell::new(x, 8 + x / 2 % 2), None);
        gun.settings.set(setting::PATTERN, Value::Choice("ride".into()));
        gun.settings.set(setting::FIRING, Value::Choice("storm".into()));
        map.add_object(gun)?;
    }
    map.edit_mission(|mission| mission.script.push(Step { at: 0, does: Deed::Halt(Until::Clear) }))?;
    Ok(map)
}

/// Times whole ticks of a room, with its bot and its checksums, once there are 20,000 shots.
///
/// # Errors
/// When the built-in rules lack what the storm is made of.
pub fn shots(seconds: u32) -> Result<Figures, FileProblem> {
    let rules = Arc::new(rules()?);
    let open = |map: Map| {
        Room::open(Arc::clone(&rules), &map, Setup::for_map(&map, &[Player::Bot(BotLevel::Hard)], 1))
    };
    let mut room: Room<Starfighter> =
        arena(&rules).and_then(open).map_err(FileProblem::of(rules_path(Starfighter::NAME)))?;
    let live = |room: &Room<Starfighter>| room.runner().game().state().enemy_shots.len();
    while live(&room) < LEAST_SHOTS + LEAST_SHOTS / 20
        && room.runner().tick().0 < WARM_UP_SECONDS * TICKS_PER_SECOND
    {
        room.tick();
    }
    let measure = |_| (timed(|| room.tick()).1, live(&room));
    let (mut ticks, counts): (Vec<Duration>, Vec<usize>) =
        (0..seconds.min(600) * TICKS_PER_SECOND).map(measure).unzip();
    ticks.sort_unstable();
    let percentile = |percent: usize| millis(ticks[(ticks.len() * percent).div_ceil(100) - 1]);
    Ok(figures! {
        "shots_least": counts.iter().min(),
        "shots_mean": counts.iter().sum::<usize>() / counts.len(),
        "tick_median_ms": percentile(50),
        "tick_p99_ms": percentile(99),
        "tick_max_ms": percentile(100),
    })
}
