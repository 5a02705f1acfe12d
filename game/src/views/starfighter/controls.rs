//! Which keys fly which ship.

use barchan_shared::games::starfighter::Keys;
use egui::Context;

use super::Stage;
use crate::{
    keys::{self, Control, common::STEERING},
    t,
};

pub const MOST_PEOPLE: usize = STEERING.len();

/// Fire and bomb, for each of two people at one keyboard.
pub const TRIGGERS: [[Control; 2]; MOST_PEOPLE] = [
    [Control::new("shoot_1", "Space Pad1South"), Control::new("bomb_1", "B Pad1East")],
    [
        Control::by_layout("shoot_2", ["F Pad2South", "Period Pad2South", "F Pad2South"]),
        Control::by_layout("bomb_2", ["G Pad2East", "Comma Pad2East", "G Pad2East"]),
    ],
];
const MEANINGS: [Keys; 6] = [Keys::UP, Keys::RIGHT, Keys::DOWN, Keys::LEFT, Keys::FIRE, Keys::BOMB];

/// In the order of `MEANINGS`.
fn of_person(person: usize) -> impl Iterator<Item = Control> {
    STEERING[person].into_iter().chain(TRIGGERS[person])
}

pub fn fire_key(ctx: &Context) -> String {
    TRIGGERS[0][0].key(ctx)
}

/// One person's keys, in words.
pub fn summary(ctx: &Context, person: usize) -> String {
    let [fire, bomb] = TRIGGERS[person].map(|it| it.key(ctx));
    t!("starfighter-keys", fly = keys::name_of_four(ctx, STEERING[person]), fire = fire, bomb = bomb)
}

/// The keys of one person that are down, and those that went down in this frame.
fn read(ctx: &Context, person: usize) -> (Keys, Keys) {
    let add = |(down, tapped): (Keys, Keys), (control, key): (Control, Keys)| {
        let down = if control.is_down(ctx) { down | key } else { down };
        (down, if control.taps(ctx).is_empty() { tapped } else { tapped | key })
    };
    of_person(person).zip(MEANINGS).fold((Keys::NONE, Keys::NONE), add)
}

/// Tells the room of each change in the keys. A person alone at the keyboard has both sets.
pub fn steer(stage: &mut Stage<'_>) {
    let (seats, ctx) = (stage.commanded_seats(), stage.kit.ctx.clone());
    let is_listening = stage.takes_input && !stage.client.pace().is_paused;
    for (place, &seat) in seats.iter().enumerate() {
        let forecast = stage.forecast(seat);
        let Some(ship) = stage.state().ship(seat).filter(|_| !forecast.is_empty()) else { continue };
        let people = (0..MOST_PEOPLE).filter(|person| is_listening && person % seats.len() == place);
        let (down, tapped) = people
            .map(|person| read(&ctx, person))
            .fold((Keys::NONE, Keys::NONE), |all, own| (all.0 | own.0, all.1 | own.1));
        let mut foreseen = forecast.into_iter().flatten().last().unwrap_or(ship.held);
        // A key that came up and went down again within the frame is a tap like any other.
        for keys in [foreseen.without(tapped), down] {
            if std::mem::replace(&mut foreseen, keys) != keys {
                stage.order(seat, keys);
            }
        }
    }
}
