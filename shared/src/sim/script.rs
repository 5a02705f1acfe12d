//! Runs a mission's triggers in any game. A game supplies the facts, and does what touches its objects.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Tick, Ticks};
use crate::content::{
    Name, Problem, limits,
    map::{
        Map, Seat,
        mission::{Action, Condition, Filter, Mission, Repeat, Trigger},
    },
};

/// How often the triggers are tried.
const ROUNDS_PER_SECOND: u32 = 4;
/// Past either, the rest of a round waits for the next tick.
const FIRINGS_PER_TICK: usize = 32;
const OBJECT_VISITS_PER_TICK: usize = 500_000;

/// What conditions ask of a match.
pub trait Facts {
    const TICKS_PER_SECOND: u32;

    fn now(&self) -> Tick;

    /// How many objects match `filter`, whose region is one of `mission`'s.
    fn count(&self, filter: &Filter, mission: &Mission) -> usize;

    /// Whether anything has had this name.
    fn has_known(&self, name: &Name) -> bool;

    fn credits(&self, seat: Seat) -> i64;

    fn earned(&self, seat: Seat) -> i64;
}

/// A match that triggers can change.
pub trait Host: Facts {
    /// Carries out an action on objects, seats or the result, and passes over the others.
    fn perform(&mut self, action: &Action, mission: &Mission);

    /// How many objects one `count` visits.
    fn live_objects(&self) -> usize;

    fn is_over(&self) -> bool;
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct TriggerState {
    pub is_on: bool,
    pub firings: u32,
    pub last_fired: Option<Tick>,
    /// When it was switched on or last fired.
    since: Tick,
    /// Whether its condition held when it was last tried.
    was_true: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Attainment {
    Open,
    Done,
    Failed,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Objective {
    pub name: Name,
    /// Whose it is; `None` for everyone's.
    pub seat: Option<Seat>,
    pub text: String,
    pub attainment: Attainment,
}

/// A mission, and how far it has come. It is part of a match's state.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Script {
    mission: Mission,
    progress: Progress,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Progress {
    /// One for each of the mission's.
    triggers: Vec<TriggerState>,
    counters: BTreeMap<Name, i32>,
    objectives: Vec<Objective>,
    music: Option<Name>,
    /// The trigger at which an unfinished round goes on.
    resume_at: Option<usize>,
}

impl Condition {
    /// `since` is when its wait began.
    pub fn holds<F: Facts>(
        &self,
        facts: &F,
        mission: &Mission,
        counters: &BTreeMap<Name, i32>,
        since: Tick,
    ) -> bool {
        let has_passed = |from: Tick, seconds: u32| {
            facts.now() - from >= Ticks(seconds.saturating_mul(F::TICKS_PER_SECOND))
        };
        let holds = |part: &Self| part.holds(facts, mission, counters, since);
        match self {
            Self::Time(seconds) => has_passed(Tick(0), *seconds),
            Self::Waited(seconds) => has_passed(since, *seconds),
            Self::Enters { who, region } => {
                facts.count(&Filter { region: Some(region.clone()), ..who.clone() }, mission) > 0
            }
            Self::Destroyed(name) => {
                facts.has_known(name) && facts.count(&Filter::named(name.clone()), mission) == 0
            }
            Self::Owns { what, count } => count.holds_for(facts.count(what, mission) as i64),
            Self::Credits { seat, amount } => amount.holds_for(facts.credits(*seat)),
            Self::Earned { seat, amount } => amount.holds_for(facts.earned(*seat)),
            Self::Counter { name, value } => value.holds_for(counters.get(name).copied().unwrap_or(0).into()),
            Self::And(parts) => parts.iter().all(holds),
            Self::Or(parts) => parts.iter().any(holds),
            Self::Not(part) => !holds(part),
        }
    }
}

impl Script {
    /// `None` if the map has nothing to run.
    pub fn of(map: &Map) -> Option<Self> {
        let mission = map.mission();
        let state =
            |trigger: &Trigger| TriggerState { is_on: !trigger.starts_off, ..TriggerState::default() };
        let progress =
            Progress { triggers: mission.triggers.iter().map(state).collect(), ..Progress::default() };
        (!mission.triggers.is_empty() || mission.ends_by_triggers)
            .then(|| Self { mission: mission.clone(), progress })
    }

    /// Checks a script from outside, which claims to be that of `map`.
    ///
    /// # Errors
    /// When it is another mission's, or no run of this one could have led to it.
    pub fn check(script: Option<&Self>, map: &Map) -> Result<(), Problem> {
        let fresh = Self::of(map);
        let is_same = script.map(Self::mission) == fresh.as_ref().map(Self::mission);
        Problem::unless(is_same, "the triggers are not the map's")?;
        let Some(Self { mission, progress }) = script else { return Ok(()) };
        let actions = mission.triggers.iter().map(|trigger| trigger.then.len()).sum();
        let is_sound = progress.triggers.len() == mission.triggers.len()
            && progress.objectives.len().max(progress.counters.len()) <= actions
            && progress.objectives.iter().all(|it| it.text.chars().count() <= limits::MESSAGE_CHARS);
        Problem::unless(is_sound, "the mission's progress does not fit its triggers")
    }

    pub const fn mission(&self) -> &Mission {
        &self.mission
    }

    pub fn triggers(&self) -> impl Iterator<Item = (&Trigger, &TriggerState)> {
        self.mission.triggers.iter().zip(&self.progress.triggers)
    }

    /// Those that have been set.
    pub const fn counters(&self) -> &BTreeMap<Name, i32> {
        &self.progress.counters
    }

    /// In the order in which they were added.
    pub fn objectives(&self) -> &[Objective] {
        &self.progress.objectives
    }

    /// The playlist that a trigger has asked for.
    pub const fn music(&self) -> Option<&Name> {
        self.progress.music.as_ref()
    }

    /// Call once on each tick. A round tries each trigger once, in order, so no loop of triggers can
    /// keep it from ending.
    pub fn run<H: Host>(&mut self, host: &mut H) {
        let Self { mission, progress } = self;
        let now = host.now();
        let is_due = now == Tick(1) || now.is_due(Ticks((H::TICKS_PER_SECOND / ROUNDS_PER_SECOND).max(1)), 0);
        let Some(first) = progress.resume_at.take().or(is_due.then_some(0)) else { return };
        let (mut firings, mut visits) = (0, 0);
        for (index, trigger) in mission.triggers.iter().enumerate().skip(first) {
            if firings == FIRINGS_PER_TICK || visits > OBJECT_VISITS_PER_TICK || host.is_over() {
                progress.resume_at = Some(index);
                return;
            }
            let state = &mut progress.triggers[index];
            if !state.is_on {
                continue;
            }
            visits += trigger.when.size() * host.live_objects();
            let is_true = trigger.when.holds(host, mission, &progress.counters, state.since);
            let was_true = std::mem::replace(&mut state.was_true, is_true);
            if is_true && !(was_true && trigger.repeat == Repeat::EachTime) {
                state.is_on = trigger.repeat != Repeat::Once;
                (state.firings, state.last_fired, state.since) =
                    (state.firings.saturating_add(1), Some(now), now);
                for action in &trigger.then {
                    progress.perform(action, mission, now);
                    host.perform(action, mission);
                }
                firings += 1;
                visits += trigger.then.len() * host.live_objects();
            }
        }
    }
}

impl Progress {
    fn perform(&mut self, action: &Action, mission: &Mission, now: Tick) {
        match action {
            Action::Objective { name, to, text } => {
                let added = Objective {
                    name: name.clone(),
                    seat: *to,
                    text: text.clone(),
                    attainment: Attainment::Open,
                };
                match self.objectives.iter_mut().find(|it| it.name == *name) {
                    Some(earlier) => *earlier = added,
                    None => self.objectives.push(added),
                }
            }
            Action::ObjectiveDone(name) => self.settle(name, Attainment::Done),
            Action::ObjectiveFailed(name) => self.settle(name, Attainment::Failed),
            Action::Counter { name, change } => {
                let value = self.counters.entry(name.clone()).or_default();
                *value = change.applied_to((*value).into()).clamp(i32::MIN.into(), i32::MAX.into()) as i32;
            }
            Action::SwitchOn(name) | Action::SwitchOff(name) => {
                let is_on = matches!(action, Action::SwitchOn(_));
                let index = mission.triggers.iter().position(|it| it.name == *name);
                if let Some(state) =
                    index.map(|index| &mut self.triggers[index]).filter(|it| it.is_on != is_on)
                {
                    *state = TriggerState { is_on, since: now, was_true: false, ..*state };
                }
            }
            Action::Music(playlist) => self.music = Some(playlist.clone()),
            _ => {}
        }
    }

    fn settle(&mut self, name: &Name, attainment: Attainment) {
        self.objectives.iter_mut().filter(|it| it.name == *name).for_each(|it| it.attainment = attainment);
    }
}
