//! The commands that make a map and weigh it: `generate` and `fairness`.

use std::path::PathBuf;

use barchan_shared::{
    content::{
        Value,
        map::{Seat, check_size},
    },
    games::Game,
    math::Size,
    sim::{Measure, Quantity, Recipe, Ruleset},
    with_ruleset,
};
use clap::Args;
use serde_json::json;

use super::{CliError, Projects, Verdict, maps::write_map, print, print_json, warn_about};
use crate::{
    check,
    import::{self, Imported},
    store::FileProblem,
};

#[derive(Args)]
pub struct Generate {
    /// strategy, snake or gomoku
    #[arg(long)]
    game: String,
    /// In cells; for gomoku the cube's side, as in 10x10 [default: the game's usual size, or one that holds the
    /// seats]
    #[arg(long, value_name = "WxH", value_parser = size)]
    size: Option<Size>,
    /// How many can play
    #[arg(long, value_name = "N", default_value_t = 2)]
    seats: usize,
    /// The same seed gives the same map
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// The map to write
    #[arg(short, long, value_name = "MAP")]
    out: PathBuf,
    #[command(flatten)]
    desert: Desert,
}

#[derive(Args)]
#[command(next_help_heading = "Strategy")]
struct Desert {
    /// Rock outside the bases, from 0 to 50
    #[arg(long, value_name = "PERCENT")]
    rock: Option<i32>,
    /// From 0 to 25
    #[arg(long, value_name = "PERCENT")]
    mountains: Option<i32>,
    /// From 0 to 40
    #[arg(long, value_name = "PERCENT")]
    dunes: Option<i32>,
    /// From 0 to 30. Each base always has a field
    #[arg(long, value_name = "PERCENT")]
    spice: Option<i32>,
    /// For each seat, from 0 to 3
    #[arg(long, value_name = "N")]
    worms: Option<i32>,
}

fn size(text: &str) -> Result<Size, String> {
    let sides = text
        .split_once(['x', 'X', '×'])
        .and_then(|(width, height)| width.trim().parse().ok().zip(height.trim().parse().ok()));
    let (width, height) = sides.ok_or("write a size as 35x25")?;
    check_size(width, height).map_err(|problem| problem.to_string())
}

impl Generate {
    pub(super) fn run(self, projects: &Projects) -> Result<Verdict, CliError> {
        let Self { seats, seed, desert: Desert { rock, mountains, dunes, spice, worms }, .. } = self;
        let flags =
            [("rock", rock), ("mountains", mountains), ("dunes", dunes), ("spice", spice), ("worms", worms)];
        let given = flags.into_iter().filter_map(|(name, value)| Some((name.into(), Value::Number(value?))));
        let content = projects.content_for(&self.out);
        let map = with_ruleset!(Game::named(&self.game.into())?, R => {
            let rules = content.rules::<R>()?;
            let size = self.size.unwrap_or_else(|| Recipe::usual_size::<R>(&rules, seats));
            Recipe { size, seats, seed, settings: given.collect() }.make::<R>(&rules)?
        });
        write_map(&self.out, &map)
    }
}

#[derive(Args)]
pub struct Fairness {
    /// The map to measure
    map: PathBuf,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Fairness {
    pub(super) fn run(self, projects: &Projects) -> Result<Verdict, CliError> {
        let content = projects.content_for(&self.map);
        let Imported { map, warnings } = import::open_map(&self.map, &content)?;
        warn_about(&self.map, &warnings);
        let game = Game::named(&map.game).map_err(FileProblem::of(&self.map))?;
        warn_about(&self.map, &check::unknown_names(&map, &content)?);
        let measures = with_ruleset!(game, R => R::fairness(&*content.rules::<R>()?, &map));
        if measures.is_empty() {
            return Err(CliError::Call(format!("{} has no measures of fairness", map.game)));
        }
        if self.json {
            print_json(&measures.iter().map(as_json).collect::<serde_json::Map<_, _>>())?;
        } else {
            print(table(&measures, map.seats().len()))?;
        }
        Ok(Verdict::Fine)
    }
}

fn as_json(measure: &Measure) -> (String, serde_json::Value) {
    let figure = |figure: u32| match measure.quantity {
        Quantity::Length => json!(f64::from(figure) / 10.0),
        Quantity::Count => json!(figure),
    };
    let seats: Vec<_> = measure.by_seat.iter().map(|it| it.map(figure)).collect();
    (measure.name.to_owned(), json!({ "seats": seats, "spread_percent": measure.spread_percent() }))
}

fn table(measures: &[Measure], seats: usize) -> String {
    let row = |head: &str, cell: &dyn Fn(&Measure) -> Option<String>| {
        let cells = measures.iter().map(|measure| format!("{:>15}", cell(measure).as_deref().unwrap_or("-")));
        format!("{head:<8}{}\n", cells.collect::<String>())
    };
    let of_seat = |seat: Seat| row(&seat.to_string(), &|it| Some(it.text_of(it.by_seat[seat.index()]?)));
    let spreads = row("spread", &|it| Some(format!("{}%", it.spread_percent()?)));
    row("", &|it| Some(it.name.to_owned())) + &Seat::all(seats).map(of_seat).collect::<String>() + &spreads
}
