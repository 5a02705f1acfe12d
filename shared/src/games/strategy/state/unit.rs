//! A unit, and what it is doing.

use serde::{Deserialize, Serialize};

use super::{
    super::{AbilityEffect, Destination, UnitKind, UnitRules, When, roster::Member, trip::Trip},
    BuildingId, Label, Owner, Target, UnitId,
};
use crate::{
    math::{Angle, Cell, Offset, WorldPos},
    sim::{Tick, Ticks},
};

/// The most tasks that a unit has waiting.
const PLAN_LENGTH: usize = 64;

/// How a unit with no order to fight treats enemies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stance {
    /// Goes after them for as long as it sees them.
    Aggressive,
    /// Goes after them a little way, and comes back.
    #[default]
    Defensive,
    HoldFire,
}

/// What a unit defends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ward {
    Place(WorldPos),
    Unit(UnitId),
}

/// A unit that fights for another side for a while.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Charm {
    pub true_owner: Owner,
    pub until: Tick,
}

/// What a unit has learnt in combat.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Rank {
    pub level: u8,
    /// The cost of all that it has destroyed.
    pub kills: i32,
}

/// What a unit is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    /// Makes way for friends, and goes after enemies that come in sight.
    Idle,
    /// Fires at what is in range, and stays put.
    Hold,
    /// An idle unit that went after an enemy, and will come back.
    Sally {
        post: WorldPos,
    },
    Move(Destination),
    AttackMove(Destination),
    Attack(Target),
    /// Shoots away a building that closes every route, fighting what it meets on the way there.
    Breach(BuildingId),
    Harvest {
        field: Cell,
    },
    AwaitSpice,
    Unload {
        refinery: Option<BuildingId>,
        field: Cell,
    },
    /// Constructs or repairs.
    Work(BuildingId),
    Deploy,
    /// Fights its way there, and then goes to the back of the plan.
    Patrol(Destination),
    Defend(Ward),
    /// Joins a friendly garrison, or captures or sabotages an enemy's building.
    Enter(BuildingId),
    /// Fetches this harvester and carries it to the end of its trip.
    Ferry(UnitId),
    SetStance(Stance),
    UseAbility,
}

impl Task {
    /// These never end by themselves, so nothing could follow them.
    const fn is_endless(self) -> bool {
        matches!(self, Self::Idle | Self::Hold | Self::Sally { .. } | Self::AwaitSpice | Self::Defend(_))
    }
}

/// A weapon's live state, on a unit or a building.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Gun {
    pub aim: Angle,
    pub loaded_at: Tick,
    pub target: Option<Target>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Unit {
    pub id: UnitId,
    pub kind: UnitKind,
    pub owner: Owner,
    pub pos: WorldPos,
    /// How it moved on the last tick.
    pub step: Offset,
    pub heading: Angle,
    pub health: i32,
    pub gun: Gun,
    pub rank: Rank,
    pub stance: Stance,
    pub cargo: u16,
    /// When it last used its ability.
    pub ability_used_at: Option<Tick>,
    pub charm: Option<Charm>,
    /// For a carrier its load, and for a load its carrier.
    pub lift_partner: Option<UnitId>,
    /// Whether it dug, unloaded or built on the last tick.
    pub is_working: bool,
    /// Whether it may overlap another unit, though it has not moved.
    pub is_unsettled: bool,
    pub task: Task,
    pub trip: Option<Trip>,
    /// What it does next; the first is last.
    pub plan: Vec<Task>,
    pub label: Option<Label>,
}

impl Unit {
    pub const fn is_lifted(&self, kind: &UnitRules) -> bool {
        self.lift_partner.is_some() && !kind.flies()
    }

    pub const fn is_airborne(&self, kind: &UnitRules) -> bool {
        kind.flies() || self.lift_partner.is_some()
    }

    /// How long until it can use its ability; `None` if it has none.
    pub fn ability_wait(&self, kind: &UnitRules, now: Tick) -> Option<Ticks> {
        let recharge = kind.ability.as_ref()?.recharge_ticks;
        Some(self.ability_used_at.map_or(Ticks(0), |used| (used + recharge) - now))
    }

    /// Its ability, while that lasts.
    pub fn active_ability<'a>(&self, kind: &'a UnitRules, now: Tick) -> Option<&'a AbilityEffect> {
        let (used, effect) = (self.ability_used_at?, &kind.ability.as_ref()?.effect);
        let (AbilityEffect::Sprint { ticks, .. } | AbilityEffect::RapidFire { ticks, .. }) = effect else {
            return None;
        };
        (now < used + *ticks).then_some(effect)
    }

    /// Takes up `task`, or puts it at the end of the plan. It replaces a task that would never end.
    pub fn assign(&mut self, task: Task, when: When) {
        if when == When::Now || self.task.is_endless() {
            self.plan.clear();
            self.begin(task);
        } else if let Some(last) = self.plan.first_mut().filter(|last| last.is_endless()) {
            *last = task;
        } else if self.plan.len() < PLAN_LENGTH {
            self.plan.insert(0, task);
        }
        // A patrol of one point comes back to where it began: at the unit's last goal, or where it stands.
        let is_patrol = |task: &&Task| matches!(task, Task::Patrol(_));
        if is_patrol(&&task) && self.plan.iter().chain([&self.task]).filter(is_patrol).count() == 1 {
            let last_goal = self.plan.iter().chain([&self.task]).find_map(|task| match task {
                Task::Move(to) | Task::AttackMove(to) => Some(to.spot),
                _ => None,
            });
            self.plan.insert(0, Task::Patrol(last_goal.unwrap_or(self.pos).into()));
        }
    }

    /// Plans a task that replaces no other. False if it has nothing to wait for, and so is due at once.
    pub fn defer(&mut self, task: Task, when: When) -> bool {
        let waits = when == When::Queued && !self.task.is_endless();
        if waits && self.plan.len() < PLAN_LENGTH {
            self.plan.insert(self.plan.first().is_some_and(|last| last.is_endless()).into(), task);
        }
        waits
    }

    /// Takes up `task`, and goes back to the present one after it.
    pub fn interrupt(&mut self, task: Task) {
        self.plan.push(self.task);
        self.begin(task);
    }

    pub fn begin(&mut self, task: Task) {
        self.task = task;
        self.trip = None;
        self.gun.target = None;
    }

    pub fn finish_task(&mut self) {
        let next = self.plan.pop().unwrap_or(Task::Idle);
        self.begin(next);
    }
}

impl Member for Unit {
    fn id(&self) -> UnitId {
        self.id
    }
}
