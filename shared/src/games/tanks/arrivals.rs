//! How tanks come onto the field: at the start, from the enemy's reserve, and after a lost life.

use super::{
    Arrival, Base, Boosts, Crew, Event, Field, Keys, Mode, ModelId, Options, Rules, Side, State, Tank, Tanks,
    options,
    route::Search,
    schema::{BASE, SPAWN, START},
    square::{Square, block},
    state::{BASE_SIDE, Mind, count_down},
};
use crate::{
    content::map::{Map, Object, Seat},
    math::{Cell, Heading, Random},
    sim::{Setup, Ticks},
};

/// How long a seat with no room for its tank waits before it tries again.
const RETRY: Ticks = Ticks(25);

pub fn objects<'a>(map: &'a Map, kind: &'a str) -> impl Iterator<Item = &'a Object> + Clone {
    map.objects().filter(move |object| object.kind.as_str() == kind)
}

/// A match with no tank on the field yet.
pub fn bare_state(rules: &Rules, map: &Map, setup: &Setup) -> State {
    let options = Options::of(rules, &setup.settings);
    let is_versus = options.mode == Mode::Versus;
    let side_of = |seat: Seat| {
        let mut allies = setup.taken_seats().filter(|&other| !is_versus || setup.are_allied(seat, other));
        Side::Of(allies.next().unwrap_or(seat))
    };
    let base = |object: &Object| {
        let seat = setup.taken_seats().find(|&seat| !is_versus || object.seat == Some(seat))?;
        Some(Base {
            cell: object.at,
            side: side_of(seat),
            seat: is_versus.then_some(seat),
            is_standing: true,
        })
    };
    let spawns = objects(map, SPAWN).filter(|_| !is_versus).map(|spawn| spawn.at);
    let mut state = State {
        field: Field::of(map),
        crews: Vec::new(),
        tanks: Vec::new(),
        shells: Vec::new(),
        bases: objects(map, BASE).filter_map(base).collect(),
        spawns: spawns.collect(),
        arrivals: Vec::new(),
        reserve: 0,
        pickups: Vec::new(),
        freeze: None,
        ready_in: rules.ready_ms.ticks(),
        outcome: None,
        next_id: 0,
        random: Random::new(setup.seed),
        options,
    };
    for seat in setup.taken_seats() {
        let given = &setup.seats[seat.index()];
        let model = options::tank_for(rules, &setup.settings, &given.settings);
        let (home, heading) = home_of(&state, map, seat, rules[model].size.into());
        let (side, lives, score) = (side_of(seat), state.options.lives, given.carried_score);
        state.crews.push(Crew {
            seat,
            side,
            model,
            home,
            heading,
            lives,
            returns_in: Some(Ticks(0)),
            score,
            kills: 0,
        });
    }
    state
}

/// A seat with no start of its own has the first, or the place that mirrors it beyond the base.
fn home_of(state: &State, map: &Map, seat: Seat, size: i32) -> (Cell, Heading) {
    let own = objects(map, START).find(|start| start.seat == Some(seat));
    let start = own.or_else(|| objects(map, START).next()).expect("a map without faults has a start");
    let mirrored = state.bases.first().filter(|_| own.is_none()).and_then(|base| {
        let cell = Cell::new(2 * base.cell.x + BASE_SIDE - size - start.at.x, start.at.y);
        state.has_room(block(cell, size)).then_some(cell)
    });
    (mirrored.unwrap_or(start.at), Heading::from_degrees(start.facing_degrees))
}

impl Tanks {
    pub(super) fn set_field(&mut self) {
        self.return_players(&mut Vec::new());
        for cell in self.state.spawns.clone() {
            if let Some(model) = self.enemy_for(cell) {
                self.state.arrivals.push(Arrival { cell, model, due_in: Ticks(0) });
            }
        }
        let placed = self.state.arrivals.len() as u32;
        self.state.reserve = if placed > 0 { self.state.options.total.saturating_sub(placed) } else { 0 };
        self.land_enemies(&mut Vec::new());
    }

    pub(super) fn bring_tanks(&mut self, events: &mut Vec<Event>) {
        self.return_players(events);
        self.land_enemies(events);
        let state = &mut self.state;
        if state.reserve > 0
            && state.enemies_left() - state.reserve < state.options.at_once
            && let Some(&cell) = state.random.pick(&state.spawns)
            && state.arrivals.iter().all(|other| other.cell != cell)
            && let Some(model) = self.enemy_for(cell)
            && self.state.is_free(block(cell, self.rules[model].size.into()), None)
        {
            self.state.reserve -= 1;
            self.state.arrivals.push(Arrival { cell, model, due_in: self.rules.arrival_ms.ticks() });
            events.push(Event::Arriving { at: Square::at(cell, self.rules[model].size.into()).centre });
        }
    }

    /// One of the map's types that the terrain has room for.
    fn enemy_for(&mut self, cell: Cell) -> Option<ModelId> {
        let mut fitting = self.state.options.enemies.clone();
        fitting.retain(|&model| self.state.has_room(block(cell, self.rules[model].size.into())));
        self.state.random.pick(&fitting).copied()
    }

    fn land_enemies(&mut self, events: &mut Vec<Event>) {
        for mut arrival in std::mem::take(&mut self.state.arrivals) {
            let Arrival { cell, model, .. } = arrival;
            if count_down(&mut arrival.due_in)
                && self.state.is_free(block(cell, self.rules[model].size.into()), None)
            {
                let (fire, pick) = self.enemy_periods();
                // Each has a beat of its own, so that they do not all turn and fire together.
                let mut phase = |period: Ticks| Ticks(self.state.random.below(period.0) + 1);
                let mind = Mind { fire_in: phase(fire), pick_in: phase(pick), ..Mind::default() };
                self.add_tank(model, None, cell, events).mind = mind;
            } else {
                self.state.arrivals.push(arrival);
            }
        }
    }

    fn return_players(&mut self, events: &mut Vec<Event>) {
        for index in 0..self.state.crews.len() {
            if !self.state.crews[index].returns_in.as_mut().is_some_and(count_down) {
                continue;
            }
            let crew = self.state.crews[index].clone();
            let size = self.rules[crew.model].size.into();
            let is_free = |cell| self.state.is_free(block(cell, size), None).then_some(0);
            let place = Search::over(&self.state, crew.home, size).nearest(is_free);
            self.state.crews[index].returns_in = place.is_none().then_some(RETRY);
            if let Some(cell) = place {
                let is_back = crew.lives < self.state.options.lives;
                let shield = if is_back { self.rules.versus.shield_ms.ticks() } else { Ticks(0) };
                self.add_tank(crew.model, Some(&crew), cell, events).boosts.shield = shield;
            }
        }
    }

    pub(super) fn add_tank(
        &mut self,
        model: ModelId,
        crew: Option<&Crew>,
        cell: Cell,
        events: &mut Vec<Event>,
    ) -> &mut Tank {
        let tank = Tank {
            id: self.state.fresh_id(),
            model,
            size: self.rules[model].size,
            side: crew.map_or(Side::Enemy, |crew| crew.side),
            seat: crew.map(|crew| crew.seat),
            cell,
            stride: None,
            heading: crew.map_or(Heading::South, |crew| crew.heading),
            keys: Keys::UP,
            health: self.rules[model].health,
            reload: Ticks(0),
            boosts: Boosts::default(),
            trigger: Ticks(0),
            mind: Mind::default(),
        };
        events.push(Event::Arrived { seat: tank.seat, at: tank.square().centre });
        self.state.tanks.push_mut(tank)
    }
}
