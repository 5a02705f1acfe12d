//! Checks a state from outside, before a match runs on it.

use super::{
    Building, Destination, Owner, Rank, Rules, Side, State, Task, Unit, UnitKind, Upgrade, Ward,
    systems::MOST_REVEALS, trip::Trip,
};
use crate::{
    content::{Problem, limits, map::Map},
    math::{BitGrid, CELL, Cell, CellRect, Offset, WorldPos},
    sim::Script,
};

/// No real match comes near this, and sums of such figures cannot overflow.
const LARGEST_TOTAL: i64 = 1 << 48;

struct Judge<'a> {
    rules: &'a Rules,
    state: &'a State,
}

pub fn state(rules: &Rules, map: &Map, state: &State) -> Result<(), Problem> {
    let explored = state.explored.iter().map(BitGrid::size);
    let mut sizes = explored.chain([state.terrain.size(), state.spice.size()]);
    Problem::unless(sizes.all(|size| size == map.size()), "the ground is not the map's size")?;
    let seats = state.seats.len();
    Problem::unless(
        seats == map.seats().len() && [0, seats].contains(&state.explored.len()),
        "the seats are not the map's",
    )?;
    let is_known = |terrain: &super::Terrain| usize::from(terrain.0) < rules.terrains.len();
    Problem::unless(state.terrain.values().iter().all(is_known), "the ground has an unknown terrain")?;
    let count = state.units.len().max(state.buildings.len()).max(state.worms.len());
    Problem::unless(count <= 2 * limits::MAP_OBJECTS, "there are too many objects")?;

    let judge = Judge { rules, state };
    Problem::unless(judge.seats_are_sound(), "a seat has figures out of range")?;
    Problem::unless(
        state.units.iter().all(|unit| judge.is_sound_unit(unit)),
        "a unit has figures out of range",
    )?;
    Problem::unless(judge.buildings_are_sound(), "a building has figures out of range, or overlaps another")?;
    Problem::unless(judge.the_rest_is_sound(), "a shot, worm or bloom has figures out of range")?;
    Problem::unless(judge.reveals_are_sound(), "revealed ground is off the map, or no seat's")?;
    Script::check(state.script.as_deref(), map)?;
    state.outcome.iter().try_for_each(|outcome| outcome.check(map))
}

fn is_step(step: Offset) -> bool {
    [step.x, step.y].iter().all(|along| (-CELL..=CELL).contains(along))
}

impl Judge<'_> {
    fn is_cell(&self, cell: Cell) -> bool {
        self.state.terrain.size().contains(cell)
    }

    fn is_place(&self, pos: WorldPos) -> bool {
        self.is_cell(pos.cell())
    }

    fn is_owner(&self, owner: Owner) -> bool {
        owner.seat.map_or(Some(Side::NEUTRAL), |seat| self.state.seats.get(seat.index()).map(|it| it.side))
            == Some(owner.side)
    }

    fn is_trip(&self, trip: Option<&Trip>) -> bool {
        trip.is_none_or(|trip| trip.is_sound(|point| self.is_place(point)))
    }

    fn seats_are_sound(&self) -> bool {
        self.state.seats.iter().all(|seat| {
            let record = &seat.record;
            let totals = [
                seat.funds,
                seat.stored,
                record.harvested,
                record.built,
                record.lost,
                record.destroyed,
                record.destroyed_credits,
            ];
            totals.iter().all(|total| (0..LARGEST_TOTAL).contains(total))
                && seat.side.index() < self.state.seats.len()
                && usize::from(seat.house.0) < self.rules.houses.len()
                && self.is_cell(seat.start)
                && seat.licence.stock.iter().flatten().all(|&(kind, _)| self.is_unit_kind(kind))
                && record.trained.len() == self.rules.units.len()
                && record.trained.iter().all(|&count| count < u32::MAX / 2)
        })
    }

    fn is_unit_kind(&self, kind: UnitKind) -> bool {
        usize::from(kind.0) < self.rules.units.len()
    }

    fn reveals_are_sound(&self) -> bool {
        let State { reveals, seats, terrain, .. } = self.state;
        reveals.len() <= MOST_REVEALS
            && reveals.iter().all(|it| {
                it.seat.index() < seats.len()
                    && !it.area.is_empty()
                    && it.area.intersection(terrain.size().rect()) == it.area
            })
    }

    /// What a unit and a lodger have in common.
    fn is_alive(&self, kind: UnitKind, health: i32, rank: Rank) -> bool {
        self.rules.units.get(usize::from(kind.0)).is_some_and(|kind| (1..=kind.health).contains(&health))
            && usize::from(rank.level) <= self.rules.levels.kills_percent.len()
    }

    fn is_task(&self, task: Task) -> bool {
        match task {
            Task::Move(Destination { hub, spot, .. })
            | Task::AttackMove(Destination { hub, spot, .. })
            | Task::Patrol(Destination { hub, spot, .. }) => self.is_cell(hub) && self.is_place(spot),
            Task::Sally { post } | Task::Defend(Ward::Place(post)) => self.is_place(post),
            Task::Harvest { field } | Task::Unload { field, .. } => self.is_cell(field),
            // An id that leads nowhere is an everyday thing.
            Task::Idle
            | Task::Hold
            | Task::AwaitSpice
            | Task::Deploy
            | Task::SetStance(_)
            | Task::UseAbility
            | Task::Attack(_)
            | Task::Breach(_)
            | Task::Work(_)
            | Task::Defend(Ward::Unit(_))
            | Task::Enter(_)
            | Task::Ferry(_) => true,
        }
    }

    fn is_sound_unit(&self, unit: &Unit) -> bool {
        self.is_alive(unit.kind, unit.health, unit.rank)
            && self.is_owner(unit.owner)
            && unit.charm.is_none_or(|charm| self.is_owner(charm.true_owner))
            && self.is_place(unit.pos)
            && is_step(unit.step)
            && self.is_trip(unit.trip.as_ref())
            && unit.plan.iter().chain([&unit.task]).all(|&task| self.is_task(task))
    }

    fn is_footprint(&self, kind: super::BuildingKind, area: CellRect) -> bool {
        let size = self.rules.buildings.get(usize::from(kind.0)).map(|kind| kind.size);
        self.is_cell(area.min)
            && size.is_some_and(|size| area == CellRect::new(area.min, size))
            && self.is_cell(area.end.shifted(-1, -1))
    }

    fn is_sound_building(&self, building: &Building) -> bool {
        if !self.is_footprint(building.kind, building.area) {
            return false;
        }
        let kind = &self.rules[building.kind];
        let spent = if let Upgrade::Running(spent) = building.upgrade { Some(spent) } else { None };
        self.is_owner(building.owner)
            && (1..=kind.health).contains(&building.health)
            && building.work_left <= kind.build_ticks.0
            && building.rally.is_none_or(|rally| self.is_place(rally))
            && building.queue.iter().all(|&queued| {
                kind.trains.iter().any(|link| link.id == queued)
                    || (kind.is_starport && self.is_unit_kind(queued))
            })
            && building.progress.into_iter().chain(spent).all(|spent| spent < u32::MAX / 2)
            && building.garrison.len() <= kind.garrison.into()
            && building.garrison.iter().all(|lodger| self.is_alive(lodger.kind, lodger.health, lodger.rank))
    }

    fn buildings_are_sound(&self) -> bool {
        let mut built_on = BitGrid::empty(self.state.terrain.size());
        let mut claim = |cell| {
            let is_free = !built_on.contains(cell);
            built_on.set(cell, true);
            is_free
        };
        self.state
            .buildings
            .iter()
            .all(|building| self.is_sound_building(building) && building.area.cells().all(&mut claim))
            && self
                .state
                .ghosts
                .iter()
                .all(|ghost| self.is_footprint(ghost.kind, ghost.area) && self.is_owner(ghost.owner))
    }

    fn the_rest_is_sound(&self) -> bool {
        let State { shots, worms, blooms, .. } = self.state;
        shots.iter().all(|shot| {
            usize::from(shot.weapon.0) < self.rules.weapons.len()
                && usize::from(shot.level) <= self.rules.levels.kills_percent.len()
                && self.is_owner(shot.owner)
                && self.is_place(shot.from)
                && self.is_place(shot.to)
        }) && worms
            .iter()
            .all(|worm| self.is_place(worm.pos) && is_step(worm.step) && self.is_trip(worm.trip.as_ref()))
            && blooms.iter().all(|bloom| self.is_cell(bloom.cell))
    }
}
