//! All that changes in a match. Each span of `Ticks` in it counts down to nothing.

use serde::{Deserialize, Serialize};

use super::{
    Field, Keys, ModelId, Options,
    route::Route,
    square::{Spot, Square, block},
};
use crate::{
    content::map::Seat,
    math::{Cell, CellRect, Heading, Random},
    sim::{Outcome, Ticks},
};

pub const BASE_SIDE: i32 = 2;
pub const PICKUP_SIDE: i32 = 2;
pub const MOST_SHELLS: usize = 2048;
pub const MOST_SPAWNS: usize = 256;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct State {
    pub options: Options,
    pub field: Field,
    /// One for each taken seat, in seat order.
    pub crews: Vec<Crew>,
    /// Oldest first.
    pub tanks: Vec<Tank>,
    pub shells: Vec<Shell>,
    pub bases: Vec<Base>,
    pub spawns: Vec<Cell>,
    pub arrivals: Vec<Arrival>,
    /// The enemies that are neither on the field nor arriving.
    pub reserve: u32,
    pub pickups: Vec<PickUp>,
    /// All but this side are frozen.
    pub freeze: Option<(Side, Ticks)>,
    /// Until anything moves.
    pub ready_in: Ticks,
    pub outcome: Option<Outcome>,
    /// Tanks and shells share one row of ids.
    pub(super) next_id: u32,
    pub(super) random: Random,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Side {
    Enemy,
    /// By the first of the seats that are allied.
    Of(Seat),
}

/// A taken seat.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Crew {
    pub seat: Seat,
    pub side: Side,
    pub model: ModelId,
    /// Its tanks start here, or as near as there is room.
    pub home: Cell,
    pub heading: Heading,
    /// The tank in play included.
    pub lives: u32,
    /// Set while it waits for a tank.
    pub returns_in: Option<Ticks>,
    pub score: u32,
    pub kills: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Tank {
    pub id: u32,
    pub model: ModelId,
    /// Its model's.
    pub size: u8,
    pub side: Side,
    /// `None` for an enemy.
    pub seat: Option<Seat>,
    /// The top left cell of the last whole place that it was on.
    pub cell: Cell,
    /// Its way on to the next, which it finishes before it takes another.
    pub stride: Option<Stride>,
    /// Where its gun points.
    pub heading: Heading,
    pub keys: Keys,
    pub health: u32,
    pub reload: Ticks,
    pub boosts: Boosts,
    /// For so long, it fires as soon as it is loaded.
    pub(super) trigger: Ticks,
    pub(super) mind: Mind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stride {
    pub way: Heading,
    /// More than nothing, and less than a cell.
    pub done: i32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Boosts {
    pub speed: Ticks,
    pub reload: Ticks,
    pub shield: Ticks,
}

/// What drives an enemy.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Mind {
    pub fire_in: Ticks,
    pub pick_in: Ticks,
    pub route: Route,
}

impl Tank {
    pub fn square(&self) -> Square {
        let at_rest = Square::at(self.cell, self.size.into());
        self.stride.map_or(at_rest, |stride| at_rest.moved(stride.way, stride.done))
    }

    /// Its top left cell once its stride is done.
    pub fn next_cell(&self) -> Cell {
        self.stride.map_or(self.cell, |stride| stride.way.ahead(self.cell, 1))
    }

    /// The cells that no other tank may enter.
    pub fn claim(&self) -> CellRect {
        block(self.cell, self.size.into()).union(block(self.next_cell(), self.size.into()))
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Shell {
    pub id: u32,
    pub side: Side,
    /// Who scores by it.
    pub seat: Option<Seat>,
    pub at: Spot,
    pub heading: Heading,
}

impl Shell {
    pub const fn square(&self) -> Square {
        Square::of_shell(self.at)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Base {
    pub cell: Cell,
    pub side: Side,
    /// The seat that falls with it. With `None`, all do.
    pub seat: Option<Seat>,
    pub is_standing: bool,
}

impl Base {
    pub const fn square(&self) -> Square {
        Square::at(self.cell, BASE_SIDE)
    }
}

/// An enemy that is about to appear. It waits for as long as a tank is in its way.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Arrival {
    pub cell: Cell,
    pub model: ModelId,
    pub due_in: Ticks,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PickUp {
    pub cell: Cell,
    pub prize: Prize,
    pub left: Ticks,
}

impl PickUp {
    pub const fn square(&self) -> Square {
        Square::at(self.cell, PICKUP_SIDE)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Prize {
    Speed,
    Freeze,
    Reload,
    Health,
    Bomb,
    Shield,
}

impl Prize {
    pub const ALL: [Self; 6] =
        [Self::Speed, Self::Freeze, Self::Reload, Self::Health, Self::Bomb, Self::Shield];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Speed => "speed",
            Self::Freeze => "freeze",
            Self::Reload => "reload",
            Self::Health => "health",
            Self::Bomb => "bomb",
            Self::Shield => "shield",
        }
    }
}

/// Takes a tick off a span, and says whether that leaves nothing.
pub(super) const fn count_down(span: &mut Ticks) -> bool {
    span.0 = span.0.saturating_sub(1);
    span.0 == 0
}

impl State {
    pub fn crew(&self, seat: Seat) -> Option<&Crew> {
        self.crews.iter().find(|crew| crew.seat == seat)
    }

    pub(super) fn crew_mut(&mut self, seat: Seat) -> Option<&mut Crew> {
        self.crews.iter_mut().find(|crew| crew.seat == seat)
    }

    pub fn tank_of(&self, seat: Seat) -> Option<&Tank> {
        self.tanks.iter().find(|tank| tank.seat == Some(seat))
    }

    pub fn enemies(&self) -> impl Iterator<Item = &Tank> + Clone {
        self.tanks.iter().filter(|tank| tank.side == Side::Enemy)
    }

    /// Those on the field, and those still to come.
    pub fn enemies_left(&self) -> u32 {
        (self.enemies().count() + self.arrivals.len()) as u32 + self.reserve
    }

    pub fn is_frozen(&self, side: Side) -> bool {
        self.freeze.is_some_and(|(spared, _)| spared != side)
    }

    /// Whether the terrain and the bases leave room for a tank.
    pub(super) fn has_room(&self, cells: CellRect) -> bool {
        self.field.bears(cells) && self.bases.iter().all(|base| !block(base.cell, BASE_SIDE).overlaps(cells))
    }

    /// Whether the tanks do too, leaving out the one with this id.
    pub(super) fn is_free(&self, cells: CellRect, but: Option<u32>) -> bool {
        self.has_room(cells)
            && self.tanks.iter().all(|tank| Some(tank.id) == but || !tank.claim().overlaps(cells))
    }

    pub(super) const fn fresh_id(&mut self) -> u32 {
        self.next_id = self.next_id.wrapping_add(1);
        self.next_id
    }
}
