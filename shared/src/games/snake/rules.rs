//! The numbers of the game, and the ranges that a match can run with.

use std::ops::RangeInclusive;

use schemars::JsonSchema;
use serde::Deserialize;

use crate::{
    content::{
        Problem, limits,
        text::{self, Version},
    },
    sim::Ticks,
};

pub const TICKS_PER_SECOND: u32 = 200;
const TICK_MS: u32 = 1000 / TICKS_PER_SECOND;
const LONGEST_MS: u32 = 10_000;

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    pub version: Version<1>,
    pub start_length: u32,
    /// Free cells straight ahead of a snake that starts at random.
    pub room_ahead: u32,
    /// How many turns can wait for their step.
    pub kept_turns: u32,
    /// A target scores this, times the level.
    pub target_score: u32,
    pub countdown: Countdown,
    pub classic: Classic,
    pub versus: Versus,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Countdown {
    pub from: u32,
    pub count_ms: Millis,
}

/// The game for one seat.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Classic {
    pub lives: u32,
    pub levels: u32,
    /// The length at which a level is done.
    pub goal_length: u32,
    pub first_step_ms: Millis,
    /// How much shorter a step is on each later level.
    pub step_less_ms: Millis,
    pub obstacles_per_level: u32,
    /// The rest after a crash or a finished level.
    pub pause_ms: Millis,
}

/// The game for several seats.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Versus {
    pub most_seats: u32,
    pub step_ms: Millis,
    pub snakes_per_target: u32,
    /// The step from which the outermost ring of cells is closed.
    pub closing_step: u32,
    /// The steps from the closing of one ring to that of the next.
    pub closing_interval: u32,
}

/// A time in milliseconds that is a whole number of ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct Millis(pub u32);

impl Millis {
    pub const fn ticks(self) -> Ticks {
        Ticks(self.0 / TICK_MS)
    }
}

impl Classic {
    /// How long a step takes on a level, counted from 1.
    pub fn step_time(&self, level: u32) -> Millis {
        let less = self.step_less_ms.0.saturating_mul(level.saturating_sub(1));
        Millis(self.first_step_ms.0.saturating_sub(less))
    }
}

impl Versus {
    /// How many rings of cells are closed to a snake that takes step number `step`.
    pub fn rings_closed(&self, step: u32) -> u32 {
        step.checked_sub(self.closing_step).map_or(0, |since| since / self.closing_interval + 1)
    }
}

fn number(field: &str, value: u32, range: RangeInclusive<u32>) -> Result<(), Problem> {
    if range.contains(&value) {
        return Ok(());
    }
    let cause = format!("{field} is {value}, but must be from {} to {}", range.start(), range.end());
    Err(Problem::error("bad_rules", cause))
}

fn time(field: &str, Millis(value): Millis, least: u32) -> Result<(), Problem> {
    number(field, value, least..=LONGEST_MS)?;
    if value.is_multiple_of(TICK_MS) {
        return Ok(());
    }
    Err(Problem::error("bad_rules", format!("{field} is {value}, but must be a multiple of {TICK_MS}")))
}

impl Rules {
    /// # Errors
    /// The first fault in the text, or number out of range.
    pub fn from_ron(text: &str) -> Result<Self, Problem> {
        let rules: Self = text::parse(text)?;
        let Self { countdown, classic, versus, .. } = &rules;
        number("start_length", rules.start_length, 2..=16)?;
        number("room_ahead", rules.room_ahead, 1..=16)?;
        number("kept_turns", rules.kept_turns, 1..=8)?;
        number("target_score", rules.target_score, 0..=100_000)?;
        number("countdown.from", countdown.from, 0..=9)?;
        time("countdown.count_ms", countdown.count_ms, TICK_MS)?;
        number("classic.lives", classic.lives, 1..=99)?;
        number("classic.levels", classic.levels, 1..=99)?;
        number("classic.goal_length", classic.goal_length, rules.start_length + 1..=10_000)?;
        time("classic.first_step_ms", classic.first_step_ms, TICK_MS)?;
        time("classic.step_less_ms", classic.step_less_ms, 0)?;
        time(
            "the last level's step, after classic.step_less_ms,",
            classic.step_time(classic.levels),
            TICK_MS,
        )?;
        number("classic.obstacles_per_level", classic.obstacles_per_level, 0..=100)?;
        time("classic.pause_ms", classic.pause_ms, TICK_MS)?;
        number("versus.most_seats", versus.most_seats, 2..=limits::SEATS as u32)?;
        time("versus.step_ms", versus.step_ms, TICK_MS)?;
        number("versus.snakes_per_target", versus.snakes_per_target, 1..=limits::SEATS as u32)?;
        number("versus.closing_step", versus.closing_step, 1..=100_000)?;
        number("versus.closing_interval", versus.closing_interval, 1..=1000)?;
        Ok(rules)
    }
}
