//! The fixed data: which boards there are, and how well each bot plays.

use std::ops::RangeInclusive;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Gomoku;
use crate::{
    content::{
        Problem,
        text::{self, Version},
    },
    sim::{BotLevel, Ruleset, Ticks},
};

pub(super) const LINES: RangeInclusive<u8> = 4..=9;
const SCALES: RangeInclusive<u8> = 1..=3;
pub(super) const LONGEST_SIDE: u8 = *LINES.end() * *SCALES.end();
/// The longest forced win that a search looks for, in the winner's moves.
pub(super) const LONGEST_WIN: u8 = 12;

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    pub version: Version<1>,
    /// The choices of d1. The first is the default.
    pub lines: Vec<u8>,
    /// The choices of d2.
    pub scales: Vec<u8>,
    /// The d2 at which a bridge wins too.
    pub bridge_scale: u8,
    pub bots: Bots,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Bots {
    /// Even an obvious move takes this long, so that people can follow.
    pub least_ticks: Ticks,
    pub most_ticks: Ticks,
    pub easy: Skill,
    pub normal: Skill,
    pub hard: Skill,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Skill {
    /// The most that chance adds to a cell's worth.
    pub noise_percent: u32,
    /// What spoiling a rival's prospects is worth, beside furthering its own. Halved for a round's last player.
    pub caution_percent: u32,
    /// The longest forced win of its own that it looks for.
    pub attack_moves: u8,
    /// The longest forced win of its rival's that it looks for.
    pub defence_moves: u8,
    /// About one unit for each stretch or cell that the search looks at.
    pub work_per_tick: u32,
}

/// A cube's size, and how one wins in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shape {
    pub side: u8,
    /// How many pieces in a row win: d1.
    pub line: u8,
    pub has_bridges: bool,
}

impl Bots {
    /// `None` for the bot that never moves.
    pub const fn skill(&self, level: BotLevel) -> Option<&Skill> {
        match level {
            BotLevel::Idle => None,
            BotLevel::Easy => Some(&self.easy),
            BotLevel::Normal => Some(&self.normal),
            BotLevel::Hard => Some(&self.hard),
        }
    }
}

impl Rules {
    /// # Errors
    /// When the text is faulty or a number is out of range.
    pub fn from_ron(text: &str) -> Result<Self, Problem> {
        let rules: Self = text::parse(text)?;
        for (field, choices, range) in [("lines", &rules.lines, LINES), ("scales", &rules.scales, SCALES)] {
            within(&format!("the number of {field}"), choices.len(), 1..=range.len())?;
            choices
                .iter()
                .try_for_each(|&choice| within(&format!("one of the {field}"), choice, range.clone()))?;
        }
        within("bridge_scale", rules.bridge_scale, SCALES)?;
        let Bots { least_ticks, most_ticks, easy, normal, hard } = &rules.bots;
        within("most_ticks", most_ticks.0, 1..=10 * Gomoku::TICKS_PER_SECOND)?;
        within("least_ticks", least_ticks.0, 1..=most_ticks.0)?;
        for (name, skill) in [("easy", easy), ("normal", normal), ("hard", hard)] {
            within(&format!("{name}: noise_percent"), skill.noise_percent, 0..=1000)?;
            within(&format!("{name}: caution_percent"), skill.caution_percent, 0..=1000)?;
            within(&format!("{name}: attack_moves"), skill.attack_moves, 0..=LONGEST_WIN)?;
            within(&format!("{name}: defence_moves"), skill.defence_moves, 0..=LONGEST_WIN)?;
            within(&format!("{name}: work_per_tick"), skill.work_per_tick, 1..=5_000_000)?;
        }
        Ok(rules)
    }

    /// Every board that these rules allow, by line and then by scale.
    pub fn shapes(&self) -> impl Iterator<Item = Shape> {
        self.lines
            .iter()
            .flat_map(move |&line| self.scales.iter().filter_map(move |&scale| self.shape(line, scale)))
    }

    /// The board with this d1 and d2, if these rules allow it.
    pub fn shape(&self, line: u8, scale: u8) -> Option<Shape> {
        let is_allowed = self.lines.contains(&line) && self.scales.contains(&scale);
        is_allowed.then(|| Shape { side: line * scale, line, has_bridges: scale == self.bridge_scale })
    }
}

fn within<T: PartialOrd + std::fmt::Display>(
    field: &str,
    value: T,
    range: RangeInclusive<T>,
) -> Result<(), Problem> {
    if range.contains(&value) {
        return Ok(());
    }
    let cause = format!("{field} is {value}, but must be from {} to {}", range.start(), range.end());
    Err(Problem::error("bad_rules", cause))
}
