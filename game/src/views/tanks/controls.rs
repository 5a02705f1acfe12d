//! Which keys drive which tank.

use barchan_shared::{content::map::Seat, games::tanks::Keys, math::Heading};
use egui::FocusDirection;

use super::Stage;
use crate::{
    keys::{self, Control, common::STEERING},
    t,
    ui::widgets,
};

const FIRE: [Control; 2] = [
    Control::by_layout("tank_fire_1", ["Period Pad1South", "Space Pad1South", "Semicolon Pad1South"]),
    Control::by_layout("tank_fire_2", ["Space Pad2South", "Period Pad2South", "Space Pad2South"]),
];
pub const ALL: &[&[Control]] = &[&STEERING[0], &[FIRE[0]], &STEERING[1], &[FIRE[1]]];
pub const MOST_PEOPLE: usize = FIRE.len();

/// The sets of controls that a seat has. A person alone at the keyboard has both.
fn sets(stage: &Stage<'_>, seat: Seat) -> Vec<usize> {
    let seats = stage.commanded_seats().iter().cycle().take(MOST_PEOPLE);
    seats.enumerate().filter(|&(_, &own)| own == seat).map(|(set, _)| set).collect()
}

/// A line for each set of keys that a seat has.
pub fn describe(stage: &Stage<'_>, seat: Seat) -> Vec<String> {
    let ctx = &stage.kit.ctx;
    let line = |set: usize| {
        t!("tanks-keys", drive = keys::name_of_four(ctx, STEERING[set]), fire = FIRE[set].key(ctx))
    };
    sets(stage, seat).into_iter().map(line).collect()
}

/// The steering controls that are down, by their places among all, the latest last.
#[derive(Default)]
pub struct Hands(Vec<usize>);

impl Hands {
    /// Gives an order whenever the keys differ from what the match is about to have. That also puts them right after
    /// a room has released them, or a save has been loaded.
    pub fn steer(&mut self, stage: &mut Stage<'_>) {
        let (ctx, controls) = (stage.kit.ctx.clone(), STEERING.as_flattened());
        // The arrow keys would take the focus to the menu's button, and the fire key would press that.
        if stage.takes_input && !widgets::is_typing(&ctx) {
            ctx.memory_mut(|memory| {
                memory.move_focus(FocusDirection::None);
                memory.focused().into_iter().for_each(|id| memory.surrender_focus(id));
            });
        }
        let is_down = |control: Control| stage.takes_input && control.is_down(&ctx);
        let held = (0..controls.len()).filter(|index| !self.0.contains(index)).collect::<Vec<_>>();
        for index in held.into_iter().chain(keys::taps_in_order(&ctx, controls)) {
            self.0.retain(|&other| other != index);
            self.0.push(index);
        }
        self.0.retain(|&index| is_down(controls[index]));
        let firing = FIRE.map(is_down);
        if stage.client.pace().is_paused {
            return;
        }
        for &seat in stage.commanded_seats() {
            let (sets, ways) = (sets(stage, seat), Heading::ALL.len());
            let latest = self.0.iter().rfind(|&index| sets.contains(&(index / ways)));
            let keys = Keys {
                drive: latest.map(|index| Heading::ALL[index % ways]),
                fire: sets.iter().any(|&set| firing[set]),
            };
            let ticks = stage.forecast(seat);
            let Some(tank) = stage.state().tank_of(seat).filter(|_| !ticks.is_empty()) else { continue };
            if keys != *ticks.iter().flatten().next_back().unwrap_or(&tank.keys) {
                stage.order(seat, keys);
            }
        }
    }
}
