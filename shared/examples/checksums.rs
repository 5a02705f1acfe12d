//! Has bots play maps, and prints each match's last checksum. `make determinism` compares a debug and a release
//! build of this, which needs far less compiling than one of `barchan-cli`.
//!
//! Arguments: the folder of the rules, and then the maps.
#![expect(clippy::disallowed_methods, reason = "it is a program round the model, and reads its own files")]

use std::{error::Error, fs, sync::Arc};

use barchan_shared::{
    content::map::Map,
    games::Game,
    net::Room,
    sim::{BotLevel, Player, Ruleset, Setup},
    with_ruleset,
};

const SEEDS: [u64; 2] = [1, 2];
const SECONDS: u32 = 8 * 60;

fn play<R: Ruleset>(rules_folder: &str, name: &str, map: &Map) -> Result<(), Box<dyn Error>> {
    let rules = Arc::new(R::read_rules(&fs::read_to_string(format!("{rules_folder}/{}.ron", R::NAME))?)?);
    for seed in SEEDS {
        let setup = Setup::for_map(map, &[Player::Bot(BotLevel::Normal)], seed);
        let mut room = Room::<R>::open(Arc::clone(&rules), map, setup)?;
        while room.outcome().is_none() && room.runner().tick().0 < SECONDS * R::TICKS_PER_SECOND {
            room.tick();
        }
        println!("{name} {seed} {} {}", room.runner().tick().0, room.runner().checksum());
    }
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let rules_folder = arguments.next().ok_or("give the folder of the rules, and then the maps")?;
    arguments.try_for_each(|name| {
        let map = Map::from_ron(&fs::read_to_string(&name)?)?;
        with_ruleset!(Game::named(&map.game)?, R => play::<R>(&rules_folder, &name, &map))
    })
}
