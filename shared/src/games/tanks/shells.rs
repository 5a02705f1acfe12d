//! Shells in flight, and what they do to all that they meet.

use super::{Event, Mode, Shell, Side, Spot, Tanks};
use crate::{content::map::Seat, sim::Ticks};

impl Tanks {
    pub(super) fn fly_shells(&mut self, events: &mut Vec<Event>) {
        let mut shells = std::mem::take(&mut self.state.shells);
        for shell in &mut shells {
            shell.at = shell.at.moved(shell.heading, self.rules.shell.speed.0);
        }
        cancel_opposing(&mut shells, events);
        shells.retain(|shell| {
            !(self.hit_tank(shell, events) || self.hit_base(shell, events) || self.hit_wall(shell, events))
        });
        self.state.shells = shells;
    }

    fn hit_tank(&mut self, shell: &Shell, events: &mut Vec<Event>) -> bool {
        let mut tanks = self.state.tanks.iter();
        let struck = tanks.position(|tank| tank.side != shell.side && tank.square().overlaps(shell.square()));
        struck
            .inspect(|&index| self.damage(index, self.rules.shell.damage, shell.seat, shell.at, events))
            .is_some()
    }

    fn hit_base(&mut self, shell: &Shell, events: &mut Vec<Event>) -> bool {
        let mut bases =
            self.state.bases.iter_mut().filter(|base| base.is_standing && base.side != shell.side);
        let Some(base) = bases.find(|base| base.square().overlaps(shell.square())) else { return false };
        base.is_standing = false;
        events.push(Event::BaseFell { at: base.square().centre });
        if let Some(seat) = base.seat {
            self.knock_out(seat, shell.seat, events);
        }
        true
    }

    fn hit_wall(&mut self, shell: &Shell, events: &mut Vec<Event>) -> bool {
        let (field, cells) = (&mut self.state.field, shell.square().cells().cells());
        if let Some(piece) = cells.clone().find_map(|cell| field.piece_at(cell)) {
            field.break_piece(piece);
            events.push(Event::BrickBroke { piece });
        } else if let Some(cell) = cells.clone().find(|&cell| field.at(cell).stops_shells()) {
            events.push(Event::Stopped { at: shell.at, is_at_edge: !field.size().contains(cell) });
        } else {
            return false;
        }
        true
    }

    pub(super) fn damage(
        &mut self,
        index: usize,
        amount: u32,
        by: Option<Seat>,
        at: Spot,
        events: &mut Vec<Event>,
    ) {
        let tank = &mut self.state.tanks[index];
        if tank.boosts.shield > Ticks(0) {
            events.push(Event::Deflected { at });
        } else if tank.health > amount {
            tank.health -= amount;
            events.push(Event::Hit { tank: tank.id, seat: tank.seat, at });
        } else {
            self.destroy(index, by, events);
        }
    }

    fn destroy(&mut self, index: usize, by: Option<Seat>, events: &mut Vec<Event>) {
        let (tank, rules) = (self.state.tanks.remove(index), &self.rules);
        let points = match (rules[tank.model].enemy_type, self.state.options.mode) {
            (Some(number), _) => number * rules.score_per_type,
            (None, Mode::Versus) if by.is_some() => rules.versus.kill_score,
            (None, _) => 0,
        };
        if let Some(crew) = by.and_then(|seat| self.state.crew_mut(seat)) {
            (crew.score, crew.kills) = (crew.score.saturating_add(points), crew.kills.saturating_add(1));
        }
        if let Some(crew) = tank.seat.and_then(|seat| self.state.crew_mut(seat)) {
            crew.lives = crew.lives.saturating_sub(1);
            crew.returns_in = (crew.lives > 0).then(|| rules.versus.return_ms.ticks());
        }
        events.push(Event::Destroyed {
            model: tank.model,
            seat: tank.seat,
            at: tank.square().centre,
            by,
            points,
        });
    }

    /// Takes a seat's tank and all its lives.
    pub(super) fn knock_out(&mut self, seat: Seat, by: Option<Seat>, events: &mut Vec<Event>) {
        if let Some(index) = self.state.tanks.iter().position(|tank| tank.seat == Some(seat)) {
            self.destroy(index, by, events);
        }
        if let Some(crew) = self.state.crew_mut(seat) {
            (crew.lives, crew.returns_in) = (0, None);
        }
    }
}

/// Every pair holds a player's shell, and those are few.
fn cancel_opposing(shells: &mut Vec<Shell>, events: &mut Vec<Event>) {
    let mut index = 0;
    while let Some(own) = shells.get(index) {
        let meets = |other: &Shell| other.side != own.side && other.square().overlaps(own.square());
        let Some(met) = (own.side != Side::Enemy).then(|| shells.iter().position(meets)).flatten() else {
            index += 1;
            continue;
        };
        let (one, other) = (shells.remove(index.max(met)).at, shells.remove(index.min(met)).at);
        events.push(Event::Cancelled { at: Spot { x: one.x.midpoint(other.x), y: one.y.midpoint(other.y) } });
        index -= usize::from(met < index);
    }
}
