//! The `bench` command.

use std::path::{Path, PathBuf};

use barchan_shared::{content::limits, games::strategy::Strategy};
use clap::{Args, value_parser};

use super::{CliError, Verdict, print, print_json};
use crate::{
    bench::{self, Figures},
    import::{self, moving_ai},
    store::{Content, FileProblem, read_text, save_map},
};

const SELF_CONTAINED: [&str; 4] = ["battle", "order", "match", "map"];
const NETWORK: &str = "traffic, rejoin, rooms";
const FOUR_SEAT_MAP: &str = "maps/strategy/the_dry_sea.ron";
const EIGHT_SEAT_MAP: &str = "maps/strategy/the_wheel.ron";
const MATCH_MAP: &str = "maps/strategy/red_crater.ron";

#[derive(Args)]
pub struct Bench {
    /// battle, order, match, map, traffic, rejoin, rooms, or paths MAP SCEN [default: the first four]
    #[arg(value_name = "NAME")]
    words: Vec<String>,
    /// The units in `battle` [default: 1264], `order` [default: 1000] or `rejoin` [default: 2000]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(2..=limits::MAP_OBJECTS as i64))]
    units: Option<u32>,
    /// The game-seconds of `battle`, `traffic` and `rooms`
    #[arg(long, value_name = "S", default_value_t = 20, value_parser = value_parser!(u32).range(1..))]
    seconds: u32,
    /// Keep the map of `map` in this file, to measure other programs on
    #[arg(long, value_name = "MAP")]
    out: Option<PathBuf>,
    /// Print one object, or for several benchmarks a list of them
    #[arg(long)]
    json: bool,
}

impl Bench {
    pub(super) fn run(self, content: &Content) -> Result<Verdict, CliError> {
        let rules = content.rules::<Strategy>()?;
        let words: Vec<&str> = self.words.iter().map(String::as_str).collect();
        let mut words = if words.is_empty() { &SELF_CONTAINED[..] } else { &words[..] };
        let mut results: Vec<Figures> = Vec::new();
        while let [name, rest @ ..] = words {
            words = rest;
            let mut figures = match (*name, rest) {
                ("battle", _) => bench::battle(&rules, self.units.unwrap_or(1264), self.seconds)?,
                ("order", _) => bench::order(&rules, self.units.unwrap_or(1000))?,
                ("match", _) => bench::bot_matches(&rules, &content.map(MATCH_MAP)?)?,
                ("map", _) => {
                    let map = bench::large_map(&rules)?;
                    self.out.iter().try_for_each(|file| save_map(file, &map))?;
                    bench::map_file(&map)?
                }
                ("traffic", _) => bench::traffic(content, content.map(EIGHT_SEAT_MAP)?, self.seconds)?,
                ("rejoin", _) => bench::rejoin(content, self.units)?,
                ("rooms", _) => bench::rooms(content, content.map(FOUR_SEAT_MAP)?, self.seconds)?,
                ("paths", [map, queries, rest @ ..]) => {
                    words = rest;
                    let (map, file) = (import::open_map(Path::new(map), content)?.map, Path::new(queries));
                    let queries = moving_ai::read_queries(&read_text(file)?, map.size());
                    queries
                        .and_then(|queries| bench::paths(&rules, &map, &queries))
                        .map_err(FileProblem::of(file))?
                }
                ("paths", _) => return Err(CliError::Call("paths needs a map and a .scen file".to_owned())),
                _ => {
                    let known = SELF_CONTAINED.join(", ");
                    return Err(CliError::Call(format!(
                        "there is no benchmark {name:?}; there are {known}, {NETWORK} and paths"
                    )));
                }
            };
            if !self.json {
                print(format_args!("{name}\n"))?;
                figures
                    .iter()
                    .try_for_each(|(figure, value)| print(format_args!("  {figure:<30}{value}\n")))?;
            }
            figures.insert("name".to_owned(), (*name).into());
            results.push(figures);
        }
        match &results[..] {
            _ if !self.json => {}
            [only] => print_json(only)?,
            several => print_json(&several)?,
        }
        Ok(Verdict::Fine)
    }
}
