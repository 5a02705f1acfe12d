//! Gives the orders that clicks and buttons stand for.

use barchan_shared::{
    games::strategy::{
        BuildingId, BuildingKind, Command, Formation, Order, UnitId, UnitKind, UnitRules, When,
    },
    math::{Cell, CellRect, WorldPos},
};
use egui::Response;

use super::{
    super::{
        actions::{self, Action, Aim},
        meaning::{self, Errands},
    },
    Control, Mode, Stage, released, when,
};
use crate::t;

impl Control {
    fn send(&mut self, stage: &mut Stage<'_>, units: Vec<UnitId>, command: Command, when: When) {
        if !units.is_empty() {
            let formation = if units.len() > 1 { self.formation } else { Formation::Loose };
            self.give(stage, Order::Units { units, command, when, formation });
        }
    }

    fn send_selection(&mut self, stage: &mut Stage<'_>, command: Command) {
        let units = self.selection.those(&stage.seen(), |kind| command.suits(kind));
        self.send(stage, units, command, when(stage));
    }

    /// The main errand goes last, so that the marker is its own.
    fn send_errands(&mut self, stage: &mut Stage<'_>, errands: Errands) {
        errands.into_iter().rev().for_each(|(command, units)| self.send(stage, units, command, when(stage)));
    }

    pub(super) fn command_at(&mut self, stage: &mut Stage<'_>, point: WorldPos) {
        let seen = stage.seen();
        if let Some(building) = self.selection.rallying_building(&seen) {
            self.give(stage, Order::Rally { building: building.id, at: point });
        } else {
            self.send_errands(stage, meaning::obvious(&seen, &self.selection, point));
        }
    }

    pub(super) fn line_up(&mut self, stage: &mut Stage<'_>, from: WorldPos, to: WorldPos) {
        let units = self.selection.those(&stage.seen(), |_| true);
        self.give(
            stage,
            Order::Units {
                units,
                command: Command::Move(from),
                when: when(stage),
                formation: Formation::Along(to),
            },
        );
    }

    pub(super) fn aim_at(&mut self, stage: &mut Stage<'_>, aim: Aim, point: WorldPos) {
        let seen = stage.seen();
        let errands = match aim {
            Aim::Attack => meaning::attack(&seen, &self.selection, point),
            Aim::Patrol => vec![(Command::Patrol(point), self.selection.those(&seen, |_| true))],
            Aim::Defend => meaning::defend(&seen, &self.selection, point),
            Aim::Power(building)
                if seen.size().rect().contains(point.cell()) && seen.has_explored(point.cell()) =>
            {
                self.mode = Mode::Select;
                return self.give(stage, Order::UsePower { building, at: point });
            }
            Aim::Power(_) => return stage.kit.audio.play("deny"),
        };
        self.send_errands(stage, errands);
        if when(stage) == When::Now {
            self.mode = Mode::Select;
        }
    }

    /// Orders a building, and says whether the ground and the seat's credits allow it.
    pub(super) fn place(&mut self, stage: &mut Stage<'_>, kind: BuildingKind, at: Cell, when: When) -> bool {
        let seen = stage.seen();
        let area = CellRect::new(at, seen.rules[kind].size);
        let is_free = self.pending.site_fault(&seen, area).is_none()
            && self.pending.can_afford(&seen, seen.rules[kind].cost);
        if is_free {
            let is_chosen = !self.selection.those(&seen, UnitRules::builds).is_empty();
            let builders = meaning::builders(&seen, &self.selection, &self.pending, area.centre());
            self.send(
                stage,
                builders,
                Command::Build { kind, at },
                if is_chosen { when } else { When::Queued },
            );
        } else {
            stage.kit.audio.play("deny");
        }
        is_free
    }

    pub(super) fn drag_wall(
        &mut self,
        stage: &mut Stage<'_>,
        field: &Response,
        kind: BuildingKind,
        cell: Cell,
    ) {
        let is_down =
            field.is_pointer_button_down_on() && field.ctx.input(|input| input.pointer.primary_down());
        let last = std::mem::replace(&mut self.last_wall, is_down.then_some(cell));
        if is_down || released(field) {
            for cell in last.unwrap_or(cell).line_to(cell).skip(last.is_some().into()) {
                self.place(stage, kind, cell, When::Queued);
            }
        }
    }

    fn arm(&mut self, stage: &mut Stage<'_>, mode: Mode) {
        stage.kit.audio.play("click");
        self.mode = mode;
    }

    pub fn untrain(&mut self, stage: &mut Stage<'_>, building: BuildingId, kind: UnitKind, count: usize) {
        if count == 0 {
            self.refuse(stage, t!("queue-has-none"));
        }
        (0..count).for_each(|_| self.give(stage, Order::Untrain { building, kind }));
    }

    /// Carries out a button of the command panel, `count` times where that means anything.
    pub fn act(&mut self, stage: &mut Stage<'_>, action: Action, count: usize) {
        let seen = stage.seen();
        match action {
            Action::Build(kind) => self.arm(stage, Mode::Place(kind)),
            Action::Aim(aim) => self.arm(stage, Mode::Aim(aim)),
            Action::Train(building, kind) => {
                (0..count).for_each(|_| self.give(stage, Order::Train { building, kind }))
            }
            Action::Upgrade(building) => self.give(stage, Order::Upgrade { building }),
            Action::Sell(building) => self.give(stage, Order::Sell { building }),
            Action::Evict(building, place, _) => {
                self.give(stage, Order::Evict { building, lodger: Some(place) })
            }
            Action::EvictAll(building) => self.give(stage, Order::Evict { building, lodger: None }),
            Action::Stop => self.send_selection(stage, Command::Stop),
            Action::Hold => self.send_selection(stage, Command::Hold),
            Action::Scatter => self.send_selection(stage, Command::Scatter),
            Action::Deploy => self.send_selection(stage, Command::Deploy),
            Action::Stance(stance) => self.send_selection(stage, Command::SetStance(stance)),
            Action::Formation(formation) => {
                self.formation = formation;
                self.confirm(stage, self.selection.place(&seen), action.name(&seen));
            }
            Action::Ability(of) => {
                let units = self.selection.those(&seen, |kind| actions::share_ability(kind, &seen.rules[of]));
                self.send(stage, units, Command::UseAbility, when(stage));
            }
            Action::Harvest => {
                if let Some(place) = self.selection.place(&seen) {
                    self.send_selection(stage, Command::Harvest(place.cell()));
                }
            }
        }
    }
}
