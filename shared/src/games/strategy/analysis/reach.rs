//! Warnings of starts and spice that are cut off, and of starts with no room for a base.

use super::{Land, Mobility, ROOM_REACH, Start};
use crate::{
    content::{Problem, map::Object},
    math::Cell,
    routing::flood,
};

/// Enough for a headquarters, a power plant, a refinery and a factory, with a way between them.
const SMALLEST_BASE_CELLS: u32 = 24;

/// Ground that vehicles can drive over from end to end.
#[derive(Clone, Copy, PartialEq)]
struct Region {
    first_start: usize,
    has_spice: bool,
}

impl Land<'_> {
    pub fn warnings(&self) -> Vec<Problem> {
        let mut unreached = self.open_to(Mobility::Vehicle);
        let mut regions: Vec<Option<Region>> = vec![None; self.starts.len()];
        for (first_start, start) in self.starts.iter().enumerate() {
            let mut has_spice = false;
            flood::drain(&mut unreached, start.cell, |cell| has_spice |= self.yields_spice(cell));
            for (other, region) in self.starts.iter().zip(&mut regions) {
                if self.admits(Mobility::Vehicle, other.cell) && !unreached.contains(other.cell) {
                    region.get_or_insert(Region { first_start, has_spice });
                }
            }
        }

        let on_foot = self.open_to(Mobility::Foot);
        let mut problems = Vec::new();
        for (start, region) in self.starts.iter().zip(&regions) {
            let seat = start.seat;
            let mut warn = |code, cause| problems.push(Problem::warning(code, cause).at(start.cell));
            let apart =
                self.starts.iter().zip(&regions).filter(|(_, other)| region.is_none() || *other != region);
            let enemies = apart.filter(|(other, _)| !self.setup.are_allied(seat, other.seat));
            let enemies: Vec<String> = enemies.map(|(other, _)| other.seat.to_string()).collect();
            if !enemies.is_empty() {
                warn("cut_off", format!("no vehicle can drive from {seat} to {}", enemies.join(" or ")));
            }
            // A mission can give a seat forces and no base.
            if !region.is_some_and(|region| region.has_spice)
                && (!self.map.is_mission() || self.can_build(start))
            {
                warn("no_spice", format!("{seat} can reach no spice or bloom"));
            }
            let room = self.near(start, &on_foot, |cell| self.is_site(cell) || self.built_on.contains(cell));
            if room < SMALLEST_BASE_CELLS && self.can_build(start) {
                let cause = format!(
                    "{seat} has {room} cells to build on within a walk of {ROOM_REACH}; the smallest base takes \
                     {SMALLEST_BASE_CELLS}"
                );
                warn("no_room", cause);
            }
        }

        let is_stranded = |&cell: &Cell| unreached.contains(cell) && self.yields_spice(cell);
        let mut stranded = self.terrain.size().rect().cells().filter(is_stranded);
        if let Some(first) = stranded.next().filter(|_| !self.starts.is_empty()) {
            let cause =
                format!("no seat's harvesters can reach this spice (cells: {})", 1 + stranded.count());
            problems.push(Problem::warning("stranded_spice", cause).at(first));
        }
        problems
    }

    fn yields_spice(&self, cell: Cell) -> bool {
        let ground = self.ground(cell);
        ground.spice > 0 || ground.is_bloom
    }

    fn can_build(&self, start: &Start) -> bool {
        let rules = self.rules;
        let leads_to_buildings = |object: &Object| {
            let unit = rules.unit_named(&object.kind).map(|kind| &rules[kind]);
            let building = rules.building_named(&object.kind).map(|kind| &rules[kind]);
            unit.is_some_and(|unit| unit.builds() || unit.deploys_into().is_some())
                || building.is_some_and(|building| building.trains.iter().any(|it| rules[it.id].builds()))
        };
        self.map.objects().filter(|object| object.seat == Some(start.seat)).any(leads_to_buildings)
    }
}
