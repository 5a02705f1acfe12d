//! What happened on a tick, for views to show and play.

use super::{BuildingKind, Owner, Target, UnitKind, Weapon};
use crate::{
    content::map::Seat,
    math::{Angle, CellRect, WorldPos},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Fired {
        weapon: Weapon,
        shooter: Target,
        from: WorldPos,
        aim: Angle,
    },
    Impact {
        weapon: Weapon,
        at: WorldPos,
    },
    UnitGone {
        kind: UnitKind,
        owner: Owner,
        at: WorldPos,
        heading: Angle,
        fate: Fate,
    },
    BuildingGone {
        kind: BuildingKind,
        owner: Owner,
        area: CellRect,
        fate: Fate,
    },
    Founded {
        area: CellRect,
    },
    /// The spice or the blooms here look different.
    GroundChanged(CellRect),
    BloomBurst {
        at: WorldPos,
    },
    WormStrike {
        at: WorldPos,
    },
    /// Something that is only seen and heard.
    Flourish {
        flourish: Flourish,
        at: WorldPos,
    },
    /// Something that one seat should be told.
    Notice {
        seat: Seat,
        notice: Notice,
        at: WorldPos,
    },
    SeatOut(Seat),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Destroyed,
    Swallowed,
    Deployed,
    Sold,
    /// It went into a building.
    Entered,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flourish {
    Promoted,
    Healed,
    Captured,
    Converted,
    Lifted,
    AbilityUsed,
    Summoned,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Notice {
    BuildingReady,
    UnitReady,
    Unloaded,
    LowPower,
    NoCredits,
    StorageFull,
    BaseAttacked,
    HarvesterAttacked,
    Worm,
    NoSpice,
    UnitCap,
    CannotBuild,
    Upgraded,
    PowerReady,
    /// An enemy's palace has fired.
    StrikeComing,
    Captured,
    BuildingLost,
}
