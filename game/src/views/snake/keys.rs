//! Which keys steer which snake.

use barchan_shared::{
    content::map::Seat,
    games::snake::{Heading, Order},
};

use super::Stage;
use crate::keys::{self, common::STEERING};

pub const MOST_PEOPLE: usize = STEERING.len();

/// What the keys of a seat at this window are called.
pub fn name(stage: &Stage<'_>, seat: Seat) -> Option<String> {
    let place = stage.commanded_seats().iter().position(|&own| own == seat)?;
    Some(keys::name_of_four(&stage.kit.ctx, *STEERING.get(place)?))
}

/// What the keys of a person who is alone are called.
pub fn all_names(stage: &Stage<'_>) -> String {
    STEERING.map(|set| keys::name_of_four(&stage.kit.ctx, set)).join(" / ")
}

pub fn steer(stage: &mut Stage<'_>) {
    if !stage.takes_input || stage.client.pace().is_paused {
        return;
    }
    // Two turns in one frame have an order. A person alone at the keyboard has both sets of keys.
    for place in keys::taps_in_order(&stage.kit.ctx, STEERING.as_flattened()) {
        let (set, heading) = (place / Heading::ALL.len(), Heading::ALL[place % Heading::ALL.len()]);
        if let Some(&seat) = stage.commanded_seats().iter().cycle().nth(set) {
            stage.order(seat, Order::Turn(heading));
        }
    }
}
