//! The figures by which the seats of a map are compared.

use std::ops::ControlFlow;

use super::{Land, Mobility, Start};
use crate::{
    math::{BitGrid, Cell},
    routing::flood,
    sim::{Measure, Quantity},
};

pub struct Fairness {
    pub to_spice: Measure,
    pub to_enemy: Measure,
    pub building_room: Measure,
    /// The credits' worth of spice that is nearer to a seat than to any other.
    pub own_spice: Measure,
}

impl From<Fairness> for Vec<Measure> {
    fn from(fairness: Fairness) -> Self {
        vec![fairness.to_spice, fairness.to_enemy, fairness.building_room, fairness.own_spice]
    }
}

impl Land<'_> {
    pub fn fairness(&self) -> Fairness {
        let (by_vehicle, on_foot) = (self.open_to(Mobility::Vehicle), self.open_to(Mobility::Foot));
        let measure = |name, quantity, of: &dyn Fn(&Start) -> Option<u32>| {
            let mut by_seat = vec![None; self.map.seats().len()];
            self.starts.iter().for_each(|start| by_seat[start.seat.index()] = of(start));
            Measure { name, quantity, by_seat }
        };
        let shares = self.spice_shares(&by_vehicle);
        Fairness {
            to_spice: measure("to_spice", Quantity::Length, &|start| {
                shortest_walk(&by_vehicle, start, |cell| self.ground(cell).spice > 0)
            }),
            to_enemy: measure("to_enemy", Quantity::Length, &|start| {
                let mut goals = BitGrid::empty(by_vehicle.size());
                let areas =
                    self.enemies_of(start.seat).map(|enemy| enemy.area.intersection(goals.size().rect()));
                let cells: Vec<Cell> = areas.flat_map(|area| area.cells()).collect();
                cells.iter().for_each(|&cell| goals.set(cell, true));
                cells.first().and_then(|_| shortest_walk(&by_vehicle, start, |cell| goals.contains(cell)))
            }),
            building_room: measure("building_room", Quantity::Count, &|start| {
                Some(self.near(start, &on_foot, |cell| self.is_site(cell)))
            }),
            own_spice: measure("own_spice", Quantity::Count, &|start| Some(shares[start.seat.index()])),
        }
    }

    /// Seats that are equally near a cell share it.
    fn spice_shares(&self, open: &BitGrid) -> Vec<u32> {
        let mut shares = vec![0; self.map.seats().len()];
        let sources =
            self.starts.iter().flat_map(|start| start.area.cells().map(|cell| (cell, 1 << start.seat.0)));
        flood::walk(open, sources, |arrival| {
            let spice = u32::from(self.ground(arrival.cell).spice);
            if spice > 0 {
                let nearest =
                    shares.iter_mut().enumerate().filter(|(seat, _)| arrival.marks >> seat & 1 == 1);
                nearest.for_each(|(_, share)| *share += spice / arrival.marks.count_ones());
            }
            ControlFlow::Continue(())
        });
        shares
    }
}

fn shortest_walk(open: &BitGrid, from: &Start, is_goal: impl Fn(Cell) -> bool) -> Option<u32> {
    let mut length = None;
    flood::walk(open, from.area.cells().map(|cell| (cell, 0)), |arrival| {
        length = is_goal(arrival.cell).then_some(arrival.length);
        if length.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    length
}
