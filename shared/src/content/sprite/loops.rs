//! One loop of a sprite: what it shows when, and changes to its steps.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::content::{
    Name,
    text::{self, is_default},
};

/// The facings of a mirrored loop with one view, which shows for all of the eastern ones.
const SIDE_VIEW_FACINGS: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Play {
    Loop,
    /// Stays on the last frame.
    Once,
    /// There and back, showing each end once.
    PingPong,
    Reverse,
}

impl Play {
    pub const ALL: [Self; 4] = [Self::Loop, Self::Once, Self::PingPong, Self::Reverse];
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SpriteLoop {
    /// As its author spelt it. It is compared as a [`Name`].
    pub name: String,
    pub play: Play,
    /// How long each step is shown.
    pub durations_ms: Vec<u32>,
    /// For each facing, clockwise from north, the index of the frame at each step.
    pub views: Vec<Vec<usize>>,
    /// Whether the views run only from north to south, and their mirror images face west.
    #[serde(default, skip_serializing_if = "is_default")]
    pub mirrored: bool,
    /// The sound event that plays as a step begins.
    #[serde(default, skip_serializing_if = "is_default", deserialize_with = "text::unique_keys")]
    pub cues: BTreeMap<usize, Name>,
}

impl SpriteLoop {
    pub const USUAL_MS: u32 = 100;

    /// With one view, from the frame and the duration of each step.
    pub fn new(name: &str, play: Play, steps: impl IntoIterator<Item = (usize, u32)>) -> Self {
        let (view, durations_ms) = steps.into_iter().unzip();
        let name = name.trim().to_owned();
        Self { name, play, durations_ms, views: vec![view], mirrored: false, cues: BTreeMap::new() }
    }

    pub fn is_named(&self, name: &str) -> bool {
        Name::new(&self.name) == Name::new(name)
    }

    /// The steps of one round, in the order in which they show.
    pub fn round(&self) -> impl Iterator<Item = usize> + use<> {
        let (count, play) = (self.durations_ms.len(), self.play);
        let way_back = if play == Play::PingPong { count.saturating_sub(2) } else { 0 };
        (0..count + way_back).map(move |turn| match play {
            Play::Reverse => count - 1 - turn,
            _ if turn < count => turn,
            _ => 2 * (count - 1) - turn,
        })
    }

    pub fn length_ms(&self) -> u32 {
        self.round().map(|step| self.durations_ms[step]).fold(0, u32::saturating_add)
    }

    /// The steps of the current round that have begun by `elapsed_ms`, each with the time at which it did.
    fn begun(&self, elapsed_ms: u32) -> impl Iterator<Item = (usize, u32)> {
        let start = if self.play == Play::Once { 0 } else { elapsed_ms - elapsed_ms % self.length_ms() };
        let timed = self.round().scan(start, |next: &mut u32, step| {
            Some((step, std::mem::replace(next, next.saturating_add(self.durations_ms[step]))))
        });
        timed.take_while(move |&(_, begins)| begins <= elapsed_ms)
    }

    pub fn step_at(&self, elapsed_ms: u32) -> usize {
        self.begun(elapsed_ms).last().map_or(0, |(step, _)| step)
    }

    /// The latest step of the current round that has a cue, and when that began.
    pub fn latest_cue(&self, elapsed_ms: u32) -> Option<(usize, u32)> {
        self.begun(elapsed_ms).filter(|(step, _)| self.cues.contains_key(step)).last()
    }

    /// The frame that `view` shows `elapsed_ms` after the loop began. Views wrap round.
    pub fn frame_at(&self, view: usize, elapsed_ms: u32) -> usize {
        self.views[view % self.views.len()][self.step_at(elapsed_ms)]
    }

    /// Into how many directions it divides a turn.
    pub const fn facings(&self) -> usize {
        match self.views.len() {
            views if !self.mirrored => views,
            1 => SIDE_VIEW_FACINGS,
            views => 2 * (views - 1),
        }
    }

    /// The view that shows a facing, and whether it is flipped for that.
    pub fn view_for(&self, facing: usize) -> (usize, bool) {
        let (facings, last) = (self.facings(), self.views.len() - 1);
        match facing % facings {
            west if self.mirrored && west > facings / 2 => ((facings - west).min(last), true),
            facing => (facing.min(last), false),
        }
    }

    /// Makes its steps those of `order`, which may repeat and leave out steps. A cue goes with its step.
    pub fn arrange(&mut self, order: &[usize]) {
        self.durations_ms = order.iter().map(|&step| self.durations_ms[step]).collect();
        self.views.iter_mut().for_each(|view| *view = order.iter().map(|&step| view[step]).collect());
        let moved = |(step, cue)| Some((order.iter().position(|&it| it == step)?, cue));
        self.cues = std::mem::take(&mut self.cues).into_iter().filter_map(moved).collect();
    }

    pub(super) fn fault(&self, frame_count: usize) -> Option<String> {
        let steps = self.durations_ms.len();
        if steps == 0 || self.views.is_empty() {
            Some("needs at least one duration and one view".to_owned())
        } else if self.durations_ms.contains(&0) {
            Some("has a duration of 0 ms".to_owned())
        } else if let Some(view) = self.views.iter().position(|view| view.len() != steps) {
            Some(format!("has {steps} durations, but its view {view} has {} frames", self.views[view].len()))
        } else if let Some(step) = self.cues.keys().find(|&&step| step >= steps) {
            Some(format!("has a cue on step {step}, but there are {steps} steps, counted from 0"))
        } else {
            let missing = self.views.iter().flatten().find(|&&frame| frame >= frame_count)?;
            Some(format!("uses frame {missing}, but there are {frame_count} frames, counted from 0"))
        }
    }
}
