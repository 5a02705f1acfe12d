//! The one trait that makes something a game. Everything else is written against it.

use std::{fmt::Debug, sync::Arc};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{BotLevel, Bout, Generator, Measure, Overlay, Recipe, Script, Setup, TeamColour, Tick, Unlock};
use crate::{
    content::{
        Name, Problem, Settings,
        map::{Map, Seat, mission},
        schema::Schema,
    },
    math::Size,
};

/// A game. A value of the implementing type is one live match: its `State`, and whatever it derives
/// from that state to run faster.
///
/// Every method is deterministic, and none panics on any order.
pub trait Ruleset: Sized + Send + 'static {
    /// The name in maps, folders and commands.
    const NAME: &'static str;
    const TICKS_PER_SECOND: u32;
    /// The bots that it has, weakest first.
    const BOTS: &'static [BotLevel];
    /// The size of a new map, unless its designer picks another.
    const USUAL_SIZE: Size;
    /// The colours that the first seats start with, where the palette's order does not suit.
    const SEAT_COLOURS: &'static [TeamColour] = &[];

    /// Its fixed data, from `rules/NAME.ron`. The editor makes its tables and forms from the JSON schema, in
    /// which `names` gives the lists that a text refers to, and a list that `takes_copies` gains the copy of
    /// any entry that it names.
    type Rules: Send + Sync + JsonSchema;
    /// All that changes in a match. The checksum covers the whole of it.
    type State: Clone + Serialize + DeserializeOwned + Send;
    type Order: Clone + Debug + Serialize + DeserializeOwned + Send;
    /// Something that happened on a tick, for views to show and play.
    type Event: Send;
    /// A bot's memory, which is outside the checksum.
    type Bot: Clone + Serialize + DeserializeOwned + Send;

    /// # Errors
    /// When the text is faulty, or holds a number or reference that a match could not run with.
    fn read_rules(text: &str) -> Result<Self::Rules, Problem>;

    fn schema(rules: &Self::Rules) -> Schema;

    /// What a new map starts as.
    ///
    /// # Errors
    /// When this game has no maps of that size.
    fn blank_map(rules: &Self::Rules, size: Size) -> Result<Map, Problem> {
        let schema = Self::schema(rules);
        let mut map = Map::new(Self::NAME, size, &schema.terrains[0].terrain)?;
        schema.complete_legend(&mut map);
        Ok(map)
    }

    /// What its map generator can be asked for, if it has one.
    fn generator(_: &Self::Rules) -> Option<Generator> {
        None
    }

    /// A map that passes the checks with no warning, and is the same for the same recipe. Call it through
    /// [`Recipe::make`], which checks the settings.
    ///
    /// # Errors
    /// When this game has no generator, or no such maps of that size and number of seats.
    fn follow_recipe(_: &Self::Rules, _: &Recipe) -> Result<Map, Problem> {
        Err(Problem::error("no_generator", format!("{} has no map generator", Self::NAME)))
    }

    /// A generated map with the usual settings.
    ///
    /// # Errors
    /// As for [`Recipe::make`].
    fn generate(rules: &Self::Rules, size: Size, seats: usize, seed: u64) -> Result<Map, Problem> {
        Recipe { size, seats, seed, settings: Settings::default() }.make::<Self>(rules)
    }

    /// Ways to shade a map for its designer. The map may have faults.
    fn overlays(_: &Self::Rules, _: &Map) -> Vec<Overlay> {
        Vec::new()
    }

    /// The figures by which a designer compares the seats of a map. The map may have faults.
    fn fairness(_: &Self::Rules, _: &Map) -> Vec<Measure> {
        Vec::new()
    }

    /// What each kind needs before a player can have it.
    fn technology(_: &Self::Rules) -> Vec<Unlock> {
        Vec::new()
    }

    /// The kinds that [`Self::fight`] takes.
    fn fighters(_: &Self::Rules) -> Vec<Name> {
        Vec::new()
    }

    /// Sets forces of two kinds and of the same cost against each other. `None` if they cannot be fielded.
    fn fight(_: &Arc<Self::Rules>, _: [&Name; 2]) -> Option<Bout> {
        None
    }

    /// The game's own checks of a map that its schema accepts. Those that give errors must be
    /// quick, as they run before every match; `advice` holds the rest.
    fn faults(rules: &Self::Rules, map: &Map) -> Vec<Problem>;

    /// Warnings about a map that has no faults.
    fn advice(rules: &Self::Rules, map: &Map) -> Vec<Problem>;

    /// # Errors
    /// When this game cannot be played with these seats, such as a contest with only one side.
    fn check_setup(setup: &Setup) -> Result<(), Problem>;

    /// Begins a match on a map without faults, with a set-up that passed its check.
    fn start(rules: Arc<Self::Rules>, map: &Map, setup: &Setup) -> Self;

    /// Checks a state from outside, which claims to be of a match on `map`, a map without faults.
    ///
    /// # Errors
    /// When a range or reference in it is wrong, so that resuming, stepping or showing it could panic.
    fn check_state(rules: &Self::Rules, map: &Map, state: &Self::State) -> Result<(), Problem>;

    /// Checks the memory of `seat`'s bot from outside, against a state that passed its check.
    ///
    /// # Errors
    /// When it is another seat's, or thinking with it could panic.
    fn check_bot(
        rules: &Self::Rules,
        state: &Self::State,
        seat: Seat,
        bot: &Self::Bot,
    ) -> Result<(), Problem>;

    /// Continues from a state exactly as the match that produced it would. It trusts the state.
    fn resume(rules: Arc<Self::Rules>, state: Self::State) -> Self;

    fn state(&self) -> &Self::State;

    /// Carries out as much of an order as is the seat's to give and legal, and ignores the rest.
    fn obey(&mut self, seat: Seat, order: &Self::Order, events: &mut Vec<Self::Event>);

    /// Whether an order is fair only between people who share a window, such as taking back another's
    /// move. A network room refuses it.
    fn needs_consent(&self, _: Seat, _: &Self::Order) -> bool {
        false
    }

    fn surrender(&mut self, seat: Seat, events: &mut Vec<Self::Event>);

    /// Advances the match to tick `now`.
    fn step(&mut self, now: Tick, events: &mut Vec<Self::Event>);

    /// How the match ended, once it has.
    fn outcome(&self) -> Option<Outcome>;

    /// The mission that runs in the match, if one does.
    fn script(&self) -> Option<&Script> {
        None
    }

    fn standing(&self, seat: Seat) -> Standing;

    /// What a playtest reports of a seat besides its standing, by the names in the report.
    fn particulars(&self, _seat: Seat) -> Vec<(&'static str, Particular)> {
        Vec::new()
    }

    /// How many objects a step updates, which measures its work.
    fn live_objects(&self) -> usize;

    /// A bot for `seat`, at one of the levels in `BOTS`. It may study the map, as any player can.
    fn new_bot(&self, level: BotLevel, seat: Seat, seed: u64) -> Self::Bot;

    /// Gives a bot its turn. It sees only what its seat sees, and does a bounded amount of work.
    fn think(&self, bot: &mut Self::Bot, orders: &mut Vec<Self::Order>);
}

/// Every problem in a map: what its schema refuses, the game's faults, and then its advice.
pub fn check_map<R: Ruleset>(rules: &R::Rules, map: &Map) -> Vec<Problem> {
    let mut problems = faults::<R>(rules, map);
    if problems.is_empty() {
        problems = in_slices(R::advice(rules, map), map);
        problems.extend(mission::checks::advice(map));
    }
    problems
}

/// The problems that keep a map from being played.
pub(super) fn faults<R: Ruleset>(rules: &R::Rules, map: &Map) -> Vec<Problem> {
    let problems = R::schema(rules).check(map);
    in_slices(if problems.is_empty() { R::faults(rules, map) } else { problems }, map)
}

/// Gives places as the map's file does: within their slice, if it has several.
fn in_slices(mut problems: Vec<Problem>, map: &Map) -> Vec<Problem> {
    for problem in problems.iter_mut().filter(|_| map.slices() > 1) {
        (problem.cell, problem.slice) = problem.cell.map(|cell| map.unstacked(cell)).unzip();
    }
    problems
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum End {
    /// Some seats won.
    Victory,
    /// The game itself beat every seat.
    Defeat,
    Draw,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    pub end: End,
    pub winners: Vec<Seat>,
}

impl Outcome {
    /// # Errors
    /// When a winner is no seat of the map.
    pub fn check(&self, map: &Map) -> Result<(), Problem> {
        Problem::unless(
            self.winners.iter().all(|seat| seat.index() < map.seats().len()),
            "a winner has no seat",
        )
    }
}

/// How one seat is doing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub score: i64,
    pub is_out: bool,
    /// The game's own figures, by their names in reports.
    pub figures: Vec<(&'static str, i64)>,
}

/// A fact about a seat that is more than one figure.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Particular {
    Name(String),
    Counts(std::collections::BTreeMap<String, u32>),
}
