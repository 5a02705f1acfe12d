//! What a seat can ask for.

use serde::{Deserialize, Serialize};

use super::{BuildingId, BuildingKind, Mobility, Stance, Target, UnitId, UnitKind, UnitRules, Ward};
use crate::math::{Cell, WorldPos};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Order {
    /// Units that cannot carry out the command pass over it.
    Units {
        units: Vec<UnitId>,
        command: Command,
        when: When,
        formation: Formation,
    },
    Train {
        building: BuildingId,
        kind: UnitKind,
    },
    /// Takes the last unit of this kind off the queue.
    Untrain {
        building: BuildingId,
        kind: UnitKind,
    },
    Rally {
        building: BuildingId,
        at: WorldPos,
    },
    Sell {
        building: BuildingId,
    },
    Upgrade {
        building: BuildingId,
    },
    /// Sends out the lodger at this place in the garrison, or all of them.
    Evict {
        building: BuildingId,
        lodger: Option<u8>,
    },
    /// Uses a charged palace's power on an explored place.
    UsePower {
        building: BuildingId,
        at: WorldPos,
    },
}

/// How a group stands when it arrives. Except when loose, it faces the way that it came, has its
/// longest ranges at the back, and travels at the pace of its slowest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Formation {
    /// As it stands now, drawn together.
    #[default]
    Loose,
    Line,
    Column,
    Wedge,
    Box,
    /// With its front from the command's place to this one.
    Along(WorldPos),
}

impl Order {
    pub fn now(units: impl IntoIterator<Item = UnitId>, command: Command) -> Self {
        Self::Units {
            units: units.into_iter().collect(),
            command,
            when: When::Now,
            formation: Formation::Loose,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum When {
    Now,
    /// After all that the unit has been told so far.
    Queued,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Command {
    Move(WorldPos),
    AttackMove(WorldPos),
    Attack(Target),
    Stop,
    Hold,
    Harvest(Cell),
    Unload(BuildingId),
    /// Pays for a building and lays it out at once; the workers then construct it.
    Build {
        kind: BuildingKind,
        at: Cell,
    },
    Work(BuildingId),
    Deploy,
    Patrol(WorldPos),
    Defend(Ward),
    Scatter,
    /// Interrupts nothing. Queued, it waits for the tasks that come to an end, and for no others.
    SetStance(Stance),
    /// The same. A unit that is still recharging when its turn comes passes over it.
    UseAbility,
    /// Joins the garrison of a seat's own building, or captures or sabotages another's.
    Enter(BuildingId),
}

impl Command {
    /// Whether a unit of this kind can carry it out.
    pub const fn suits(&self, kind: &UnitRules) -> bool {
        match self {
            Self::Move(_)
            | Self::AttackMove(_)
            | Self::Stop
            | Self::Hold
            | Self::Patrol(_)
            | Self::Defend(_)
            | Self::Scatter => true,
            Self::UseAbility => kind.ability.is_some(),
            Self::Enter(_) => matches!(kind.mobility, Mobility::Foot),
            Self::Attack(_) | Self::SetStance(_) => kind.weapon.is_some(),
            Self::Harvest(_) | Self::Unload(_) => kind.harvests(),
            Self::Build { .. } | Self::Work(_) => kind.builds(),
            Self::Deploy => kind.deploys_into().is_some(),
        }
    }
}
