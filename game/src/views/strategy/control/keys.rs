//! The keys that select and that move the camera: groups, bookmarks, alerts and idle hands.

use barchan_shared::{
    games::strategy::{Target, Task, Unit},
    math::WorldPos,
};
use egui::{Context, Modifiers};

use super::{
    super::controls::{self, BOOKMARKS, GROUPS},
    Control, Mode, Selection, Stage,
};
use crate::{
    draw::{Camera, MapPos},
    keys, t,
};

const DOUBLE_TAP_SECONDS: f64 = 0.4;

/// What the player has put on keys.
#[derive(Default)]
pub struct Memory {
    groups: [Selection; GROUPS.len()],
    last_recall: Option<(usize, f64)>,
    /// The camera's centre and zoom.
    bookmarks: [Option<(MapPos, f32)>; BOOKMARKS.len()],
}

impl Memory {
    /// The lowest group that holds something.
    pub fn group_of(&self, target: Target) -> Option<usize> {
        self.groups.iter().position(|group| group.contains(target))
    }
}

/// The places of those of `keys` that went down, each with its modifiers.
fn presses(ctx: &Context, keys: &[keys::Control]) -> Vec<(usize, Modifiers)> {
    keys.iter()
        .enumerate()
        .flat_map(|(place, key)| key.taps(ctx).into_iter().map(move |held| (place, held)))
        .collect()
}

impl Control {
    pub(super) fn take_keys(&mut self, stage: &mut Stage<'_>, camera: &mut Camera, alert: Option<WorldPos>) {
        let (seen, ctx) = (stage.seen(), stage.kit.ctx.clone());
        if (self.mode != Mode::Select || self.line_from.is_some()) && stage.escaped() {
            (self.mode, self.line_from) = (Mode::Select, None);
        }
        let mut look_at = alert.filter(|_| stage.pressed(controls::GO_TO_ALERT));
        if stage.pressed(controls::GO_HOME) {
            look_at = seen.own().map(|(seat, _)| seat.start.centre());
        }
        if stage.pressed(controls::NEXT_IDLE) {
            let is_idle = |unit: &&Unit| {
                let kind = &seen.rules[unit.kind];
                matches!(unit.task, Task::Idle | Task::AwaitSpice) && (kind.builds() || kind.harvests())
            };
            let after = self.selection.own_units(&seen).last().map(|unit| unit.id);
            if let Some(next) =
                seen.own_units().filter(is_idle).min_by_key(|unit| (Some(unit.id) <= after, unit.id))
            {
                self.choose(stage, Selection::of_units([next.id]));
                look_at = Some(next.pos);
            }
        }
        if stage.pressed(controls::SELECT_ARMY) {
            let army = seen.own_units().filter(|unit| seen.rules[unit.kind].weapon.is_some());
            self.choose(stage, Selection::of_units(army.map(|unit| unit.id)));
        }
        for (group, modifiers) in presses(&ctx, &GROUPS) {
            look_at = self.use_group(stage, group, modifiers).or(look_at);
        }
        camera.centre = look_at.map_or(camera.centre, MapPos::from);

        for (place, modifiers) in presses(&ctx, &BOOKMARKS) {
            let bookmark = &mut self.memory.bookmarks[place];
            // Some desktops keep Ctrl with these keys for themselves.
            if modifiers.command || modifiers.shift {
                *bookmark = Some((camera.centre, camera.zoom));
                let words = t!("bookmark-set", key = BOOKMARKS[place].key(&ctx));
                self.confirm(stage, Some(camera.centre.world()), words);
            } else if let Some(view) = *bookmark {
                (camera.centre, camera.zoom) = view;
            }
        }
    }

    /// Gives the place to look at, after a double tap.
    fn use_group(&mut self, stage: &mut Stage<'_>, number: usize, modifiers: Modifiers) -> Option<WorldPos> {
        let (seen, group) = (stage.seen(), &mut self.memory.groups[number]);
        group.prune(&seen);
        let place = self.selection.place(&seen).or(group.place(&seen));
        let words = match (modifiers.command, modifiers.shift) {
            (true, true) => {
                *group = Selection::default();
                t!("squad-dissolved", number = number)
            }
            (true, false) => {
                *group = self.selection.clone();
                t!("squad-set", number = number)
            }
            (false, true) => {
                group.add(&seen, &self.selection);
                t!("squad-set", number = number)
            }
            (false, false) if group.is_empty() => return None,
            (false, false) => {
                let (group, now) = (group.clone(), stage.kit.ctx.input(|input| input.time));
                self.choose(stage, group);
                let (last, at) = self.memory.last_recall.replace((number, now))?;
                return self
                    .selection
                    .place(&seen)
                    .filter(|_| last == number && now < at + DOUBLE_TAP_SECONDS);
            }
        };
        self.confirm(stage, place, words);
        None
    }
}
