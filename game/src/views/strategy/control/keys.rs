//! The keys that select and that move the camera: groups, bookmarks, alerts and idle hands.

use barchan_shared::{
    games::strategy::{Target, Task, Unit},
    math::WorldPos,
};
use egui::{Context, Event, Key, Modifiers};

use super::{Control, Mode, Selection, Stage};
use crate::{
    draw::{Camera, MapPos},
    t,
    ui::widgets,
};

const DOUBLE_TAP_SECONDS: f64 = 0.4;
const GROUP_KEYS: [Key; 10] = {
    use Key::{Num0, Num1, Num2, Num3, Num4, Num5, Num6, Num7, Num8, Num9};
    [Num0, Num1, Num2, Num3, Num4, Num5, Num6, Num7, Num8, Num9]
};
const BOOKMARK_KEYS: [Key; 4] = [Key::F1, Key::F2, Key::F3, Key::F4];

/// What the player has put on keys.
#[derive(Default)]
pub struct Memory {
    groups: [Selection; GROUP_KEYS.len()],
    last_recall: Option<(usize, f64)>,
    /// The camera's centre and zoom.
    bookmarks: [Option<(MapPos, f32)>; BOOKMARK_KEYS.len()],
}

impl Memory {
    /// The lowest group that holds something.
    pub fn group_of(&self, target: Target) -> Option<usize> {
        self.groups.iter().position(|group| group.contains(target))
    }
}

/// Which of `keys` went down. They go by their place on the keyboard, since Shift turns a digit into a sign.
fn presses(ctx: &Context, keys: &[Key]) -> Vec<(usize, Modifiers)> {
    let press = |event: &Event| match *event {
        Event::Key { key, physical_key, pressed: true, repeat: false, modifiers } => {
            Some((keys.iter().position(|&it| it == physical_key.unwrap_or(key))?, modifiers))
        }
        _ => None,
    };
    if widgets::is_typing(ctx) {
        Vec::new()
    } else {
        ctx.input(|input| input.events.iter().filter_map(press).collect())
    }
}

impl Control {
    pub(super) fn take_keys(&mut self, stage: &mut Stage<'_>, camera: &mut Camera, alert: Option<WorldPos>) {
        let (seen, ctx) = (stage.seen(), stage.kit.ctx.clone());
        if (self.mode != Mode::Select || self.line_from.is_some()) && stage.pressed(Key::Escape) {
            (self.mode, self.line_from) = (Mode::Select, None);
        }
        let mut look_at = alert.filter(|_| stage.pressed(Key::Space));
        if stage.pressed(Key::Home) {
            look_at = seen.own().map(|(seat, _)| seat.start.centre());
        }
        if stage.pressed(Key::Period) {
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
        if ctx.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::A)) {
            let army = seen.own_units().filter(|unit| seen.rules[unit.kind].weapon.is_some());
            self.choose(stage, Selection::of_units(army.map(|unit| unit.id)));
        }
        for (group, modifiers) in presses(&ctx, &GROUP_KEYS) {
            look_at = self.use_group(stage, group, modifiers).or(look_at);
        }
        camera.centre = look_at.map_or(camera.centre, MapPos::from);

        for (place, modifiers) in presses(&ctx, &BOOKMARK_KEYS) {
            let bookmark = &mut self.memory.bookmarks[place];
            // Some desktops keep Ctrl with these keys for themselves.
            if modifiers.command || modifiers.shift {
                *bookmark = Some((camera.centre, camera.zoom));
                let words = t!("bookmark-set", key = BOOKMARK_KEYS[place].name());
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
