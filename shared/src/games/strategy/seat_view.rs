//! A match as one seat knows it. Bots and the screen both look through this.

use std::collections::BTreeSet;

use super::{
    Bloom, Building, BuildingId, BuildingKind, Condition, Ending, Estate, HouseRules, Job, Mobility, Owner,
    Presence, Rules, SeatState, Shot, Side, Sightings, State, Target, TerrainRules, Unit, UnitId, UnitKind,
    Upgrade, Worm, derived::Derived,
};
use crate::{
    content::map::Seat,
    math::{Cell, CellRect, Size, WorldPos},
    routing::Obstacles,
    sim::Tick,
};

#[derive(Clone, Copy)]
pub struct SeatView<'a> {
    pub rules: &'a Rules,
    state: &'a State,
    derived: &'a Derived,
    seat: Option<Seat>,
    /// The side whose sight applies. Neutral sees everything.
    eyes: Side,
}

/// A building as it was last seen.
#[derive(Clone, Copy)]
pub struct KnownBuilding<'a> {
    pub id: BuildingId,
    pub kind: BuildingKind,
    pub owner: Owner,
    pub area: CellRect,
    pub condition: Condition,
    /// The building itself, while it is in sight.
    pub live: Option<&'a Building>,
}

/// Why a building cannot stand on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misplacement {
    Unexplored,
    NotRock,
    Occupied,
}

impl<'a> SeatView<'a> {
    pub(super) fn new(rules: &'a Rules, state: &'a State, derived: &'a Derived, seat: Option<Seat>) -> Self {
        // One who is out must not become their allies' spy.
        let is_in =
            |side: &Side| state.seats.iter().any(|it| it.side == *side && it.presence == Presence::Playing);
        let side = seat.map(|seat| state.seats[seat.index()].side).filter(is_in);
        Self { rules, state, derived, seat, eyes: side.unwrap_or(Side::NEUTRAL) }
    }

    pub const fn now(&self) -> Tick {
        self.state.now
    }

    pub const fn size(&self) -> Size {
        self.state.terrain.size()
    }

    /// The seat's own figures; `None` for a spectator.
    pub fn own(&self) -> Option<(&'a SeatState, &'a Estate)> {
        self.seat.map(|seat| (&self.state.seats[seat.index()], &self.derived.estates[seat.index()]))
    }

    pub fn can_afford(&self, cost: i32) -> bool {
        self.own().is_some_and(|(seat, _)| seat.credits() >= cost.into())
    }

    pub const fn ending(&self) -> Ending {
        self.state.ending
    }

    /// A seat's house, which is no secret.
    pub fn house_of(&self, seat: Seat) -> &'a HouseRules {
        &self.rules[self.state.seats[seat.index()].house]
    }

    /// What one of the seat's buildings sells, if the map has stocked it.
    fn stock_of(&self, building: &Building) -> Option<&'a [(UnitKind, u16)]> {
        self.own()?.0.licence.stock.as_deref().filter(|_| self.rules[building.kind].is_starport)
    }

    /// The kinds that one of the seat's buildings has for the seat's house, unlocked or not.
    pub fn offers(&self, building: &Building) -> impl Iterator<Item = UnitKind> + Clone + use<'a> {
        let (rules, house, stock) =
            (self.rules, self.own().map(|(seat, _)| seat.house), self.stock_of(building));
        rules[building.kind]
            .trains
            .iter()
            .map(|link| link.id)
            .filter(move |&kind| stock.is_none() && house.is_some_and(|it| rules[kind].belongs_to(it)))
            .chain(stock.into_iter().flatten().map(|&(kind, _)| kind))
    }

    /// How many more of a kind the seat can order from a stocked building; `None` from any other.
    pub fn stock_left(&self, building: &Building, kind: UnitKind) -> Option<usize> {
        let stocked = self.stock_of(building)?.iter().find(|(stocked, _)| *stocked == kind);
        let starports = self.own_buildings().filter(|it| self.rules[it.kind].is_starport);
        let on_order = starports.flat_map(|it| &it.queue).filter(|&&queued| queued == kind).count();
        Some(stocked.map_or(0, |&(_, count)| usize::from(count).saturating_sub(on_order)))
    }

    /// Whether the map lets the seat train a kind.
    pub fn may_train(&self, kind: UnitKind) -> bool {
        self.own().is_some_and(|(seat, _)| seat.licence.allows_unit(kind))
    }

    /// Whether the map lets the seat build a kind.
    pub fn may_build(&self, kind: BuildingKind) -> bool {
        self.own().is_some_and(|(seat, _)| seat.licence.allows_building(kind))
    }

    /// Whether one of the seat's buildings can take an order for a kind, credits aside. What is in
    /// stock needs nothing else.
    pub fn can_train(&self, building: &Building, kind: UnitKind) -> bool {
        let is_unlocked = || {
            self.may_train(kind)
                && (building.upgrade == Upgrade::Done || !self.rules[kind].needs_upgrade)
                && self.own().is_some_and(|(_, estate)| estate.meets(&self.rules[kind].needs))
        };
        building.is_finished()
            && self.offers(building).any(|offered| offered == kind)
            && self.stock_left(building, kind).map_or_else(is_unlocked, |left| left > 0)
    }

    /// How far one of the seat's palaces is charged, in percent; `None` for any other building.
    pub fn charge_percent(&self, building: &Building) -> Option<u8> {
        let full = self.house_of(building.owner.seat?).power.charge_ticks.0;
        (self.rules[building.kind].is_palace && building.is_finished())
            .then(|| (building.charge.min(full) * 100 / full) as u8)
    }

    /// Whether one of the seat's units has any business inside a building, as it looks to the seat.
    pub fn can_enter(&self, unit: &Unit, building: &KnownBuilding<'_>) -> bool {
        let (kind, of_building) = (&self.rules[unit.kind], &self.rules[building.kind]);
        if self.owns(building.owner) {
            let has_room =
                |it: &Building| it.is_finished() && it.garrison.len() < of_building.garrison.into();
            return kind.mobility == Mobility::Foot && building.live.is_some_and(has_room);
        }
        let is_open = |it: &Building| match kind.job {
            Some(Job::Capture { below_percent }) => {
                it.is_finished() && it.health * 100 <= of_building.health * i32::from(below_percent)
            }
            _ => true,
        };
        kind.infiltrates()
            && !self.is_friendly(building.owner)
            && !of_building.is_wall
            && building.live.is_none_or(|it| !it.is_indestructible && is_open(it))
    }

    pub fn owns(&self, owner: Owner) -> bool {
        self.seat.is_some() && owner.seat == self.seat
    }

    pub fn is_friendly(&self, owner: Owner) -> bool {
        self.own().is_some_and(|(seat, _)| seat.side == owner.side)
    }

    /// Where the enemies that are still playing began.
    pub fn enemy_starts(&self) -> impl Iterator<Item = Cell> + use<'a> {
        let side = self.eyes;
        let enemies =
            self.state.seats.iter().filter(move |it| it.side != side && it.presence == Presence::Playing);
        enemies.map(|seat| seat.start)
    }

    #[inline]
    pub fn sees(&self, cell: Cell) -> bool {
        self.derived.sight.sees(self.eyes, cell)
    }

    #[inline]
    pub fn has_explored(&self, cell: Cell) -> bool {
        self.state.explored.get(self.eyes.index()).is_none_or(|explored| explored.contains(cell))
    }

    /// The terrain is no secret: the map shows it before the match.
    pub fn terrain(&self, cell: Cell) -> Option<&'a TerrainRules> {
        self.state.terrain.get(cell).map(|&terrain| &self.rules[terrain])
    }

    /// The spice on a cell: as it is where explored, and as the map had it elsewhere.
    pub fn spice(&self, cell: Cell) -> u8 {
        let at_start = self.terrain(cell).map(|terrain| terrain.spice);
        at_start.map_or(0, |at_start| if self.has_explored(cell) { self.state.spice[cell] } else { at_start })
    }

    pub fn has_ripe_bloom(&self, cell: Cell) -> bool {
        let blooms = &self.state.blooms;
        blooms
            .binary_search_by_key(&cell, |bloom: &Bloom| bloom.cell)
            .is_ok_and(|index| blooms[index].is_ripe)
    }

    /// The nearest explored spice that a vehicle could drive to from `from`, buildings aside.
    pub fn nearest_spice(&self, from: Cell) -> Option<Cell> {
        let wanted = |cell| self.has_explored(cell) && self.terrain_joins(Mobility::Vehicle, from, cell);
        self.derived.fields.nearest(&self.state.spice, from, wanted)
    }

    /// Whether the terrain alone leaves a way between two cells.
    pub fn terrain_joins(&self, mobility: Mobility, from: Cell, to: Cell) -> bool {
        self.derived.ways.router(mobility).connects(from, to, Obstacles::Ignore)
    }

    /// The cell nearest to `to` that the terrain alone joins to `from`.
    pub fn nearest_ground(&self, mobility: Mobility, from: Cell, to: Cell) -> Cell {
        self.derived.ways.router(mobility).nearest_reachable(from, to, Obstacles::Ignore)
    }

    /// Whether an explored cell is free to drive over.
    pub fn is_open(&self, cell: Cell) -> bool {
        self.has_explored(cell) && self.derived.ways.router(Mobility::Vehicle).is_open(cell)
    }

    /// Whether one of the seat's units has a way to stand beside `area`.
    pub fn can_reach(&self, unit: &Unit, area: CellRect) -> bool {
        self.derived.ways.doorstep(self.rules[unit.kind].mobility, area, unit.pos.cell(), unit.pos).is_some()
    }

    /// Whether a unit on this cell would be shut into a small yard by friendly buildings that are not walls.
    pub fn is_penned(&self, mobility: Mobility, from: Cell) -> bool {
        const WIDEST_PEN: i32 = 8;
        let ways = &self.derived.ways;
        // This only spares the flood: a way past all buildings is also a way past the friendly ones.
        let mut far =
            Cell::default().sides().into_iter().map(|it| from.shifted(it.x * WIDEST_PEN, it.y * WIDEST_PEN));
        if mobility == Mobility::Air
            || far.any(|to| ways.router(mobility).connects(from, to, Obstacles::Avoid))
        {
            return false;
        }
        let is_fence = |cell| {
            let building = ways.occupant(cell).and_then(|id| self.state.buildings.find(id));
            building.is_some_and(|it| self.is_friendly(it.owner) && !self.rules[it.kind].is_wall)
        };
        let (mut met, mut open, mut is_fenced) = (BTreeSet::from([from]), vec![from], false);
        while let Some(cell) = open.pop() {
            if cell.steps_to(from) >= WIDEST_PEN {
                return false;
            }
            for side in cell.sides().into_iter().filter(|&it| met.insert(it)) {
                if is_fence(side) {
                    is_fenced = true;
                } else if self.terrain(side).is_some_and(|it| it.speed_percent.of(mobility) > 0) {
                    open.push(side);
                }
            }
        }
        is_fenced
    }

    fn shows(&self, unit: &Unit) -> bool {
        unit.owner.side == self.eyes || self.sees(unit.pos.cell())
    }

    /// Every unit in sight.
    pub fn units(&self) -> impl Iterator<Item = &'a Unit> + use<'a> {
        let view = *self;
        self.state.units.iter().filter(move |unit| view.shows(unit))
    }

    pub fn own_units(&self) -> impl Iterator<Item = &'a Unit> + use<'a> {
        let view = *self;
        self.state.units.iter().filter(move |unit| view.owns(unit.owner))
    }

    pub fn unit(&self, id: UnitId) -> Option<&'a Unit> {
        self.state.units.find(id).filter(|unit| self.shows(unit))
    }

    pub fn own_buildings(&self) -> impl Iterator<Item = &'a Building> + use<'a> {
        let view = *self;
        self.state.buildings.iter().filter(move |building| view.owns(building.owner))
    }

    fn recall(&self, sightings: &Sightings) -> Option<Condition> {
        sightings.by(self.eyes)
    }

    fn know(&self, building: &'a Building) -> Option<KnownBuilding<'a>> {
        let Building { id, kind, owner, area, .. } = *building;
        let live =
            (owner.side == self.eyes || self.derived.sight.sees_any(self.eyes, area)).then_some(building);
        let condition =
            live.map(|it| it.condition(self.rules[kind].health)).or(self.recall(&building.sightings))?;
        Some(KnownBuilding { id, kind, owner, area, condition, live })
    }

    /// Buildings that are gone, but were there when last seen.
    fn ghosts(&self) -> impl Iterator<Item = KnownBuilding<'a>> + use<'a> {
        let view = *self;
        self.state.ghosts.iter().filter_map(move |ghost| {
            let condition = view.recall(&ghost.sightings)?;
            Some(KnownBuilding {
                id: ghost.id,
                kind: ghost.kind,
                owner: ghost.owner,
                area: ghost.area,
                condition,
                live: None,
            })
        })
    }

    /// Every building in sight or remembered, whether or not it still stands.
    pub fn buildings(&self) -> impl Iterator<Item = KnownBuilding<'a>> + use<'a> {
        let view = *self;
        self.state.buildings.iter().filter_map(move |building| view.know(building)).chain(self.ghosts())
    }

    /// Those of them that are neither friendly nor walls.
    pub fn enemy_buildings(&self) -> impl Iterator<Item = KnownBuilding<'a>> + use<'a> {
        let view = *self;
        let is_wanted =
            move |kind: BuildingKind, owner| !view.rules[kind].is_wall && !view.is_friendly(owner);
        let standing = self.state.buildings.iter().filter(move |it| is_wanted(it.kind, it.owner));
        standing
            .filter_map(move |it| view.know(it))
            .chain(self.ghosts().filter(move |it| is_wanted(it.kind, it.owner)))
    }

    pub fn building(&self, id: BuildingId) -> Option<KnownBuilding<'a>> {
        self.state
            .buildings
            .find(id)
            .and_then(|it| self.know(it))
            .or_else(|| self.ghosts().find(|it| it.id == id))
    }

    pub fn building_at(&self, cell: Cell) -> Option<KnownBuilding<'a>> {
        let standing = self.derived.ways.occupant(cell).and_then(|id| self.building(id));
        standing.or_else(|| self.ghosts().find(|ghost| ghost.area.contains(cell)))
    }

    /// Where a target is, as far as the seat knows.
    pub fn place_of(&self, target: Target) -> Option<WorldPos> {
        match target {
            Target::Unit(id) => self.unit(id).map(|unit| unit.pos),
            Target::Building(id) => self.building(id).map(|building| building.area.centre()),
        }
    }

    pub fn worms(&self) -> impl Iterator<Item = &'a Worm> + use<'a> {
        let view = *self;
        self.state.worms.iter().filter(move |worm| view.sees(worm.pos.cell()))
    }

    /// Shots that start or end in sight.
    pub fn shots(&self) -> impl Iterator<Item = &'a Shot> + use<'a> {
        let view = *self;
        self.state.shots.iter().filter(move |shot| view.sees(shot.from.cell()) || view.sees(shot.to.cell()))
    }

    /// Why no building can stand on `cell`, units aside.
    pub fn misplacement(&self, cell: Cell) -> Option<Misplacement> {
        if !self.has_explored(cell) {
            Some(Misplacement::Unexplored)
        } else if !self.terrain(cell).is_some_and(|terrain| terrain.is_buildable) {
            Some(Misplacement::NotRock)
        } else {
            self.derived.ways.occupant(cell).map(|_| Misplacement::Occupied)
        }
    }

    /// Why a building cannot cover `area`. The seat's own units make way; any other in sight blocks it.
    pub fn site_fault(&self, area: CellRect) -> Option<Misplacement> {
        let is_in_the_way = |unit: &Unit| {
            area.contains(unit.pos.cell())
                && !self.is_friendly(unit.owner)
                && !unit.is_airborne(&self.rules[unit.kind])
        };
        let of_ground = area.cells().find_map(|cell| self.misplacement(cell));
        of_ground.or_else(|| self.units().any(is_in_the_way).then_some(Misplacement::Occupied))
    }

    /// Where a unit's building would stand if it deployed now: any free place that covers its cell.
    pub fn deployment(&self, unit: &Unit) -> Option<CellRect> {
        let size = self.rules[self.rules[unit.kind].deploys_into()?].size;
        let corners = CellRect::new(unit.pos.cell().shifted(1 - size.width, 1 - size.height), size);
        let free =
            corners.cells().map(|at| CellRect::new(at, size)).filter(|&area| self.site_fault(area).is_none());
        free.min_by_key(|area| area.centre().distance_squared(unit.pos))
    }
}
