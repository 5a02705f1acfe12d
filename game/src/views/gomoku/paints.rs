//! The colours of a match, and the sprites that cube and flat slice both draw with.

use barchan_headless::store::preferences::Preferences;
use barchan_shared::{content::map::Seat, games::gomoku::Occupant, sim::Setup};
use egui::Color32;

use super::lens::Seen;
use crate::{
    draw::{Atlas, Batch, Cel, Clip, Ink},
    memory::ColourOption,
    ui::theme,
};

pub const CUBE: ColourOption = ColourOption { name: "cube", usual: [84, 150, 255] };
pub const BACKGROUND: ColourOption = ColourOption { name: "background", usual: [10, 13, 30] };
/// For the cursor and its guides. No seat has it unless a player picks it.
pub const CURSOR: Color32 = theme::WARNING;

pub struct Paints {
    pub cube: Color32,
    pub background: Color32,
    seats: Vec<Color32>,
}

impl Paints {
    pub fn new(setup: &Setup, preferences: &Preferences) -> Self {
        Self {
            cube: CUBE.colour_in(preferences),
            background: BACKGROUND.colour_in(preferences),
            seats: setup.seats.iter().map(|seat| theme::team(seat.colour)).collect(),
        }
    }

    pub fn seat(&self, seat: Seat) -> Color32 {
        self.seats[seat.index()]
    }
}

pub struct Sprites<'a> {
    piece: Cel,
    shine: Cel,
    blocked: Cel,
    pub ring: Cel,
    pub glow: Cel,
    pub ripple: Clip<'a>,
}

impl<'a> Sprites<'a> {
    pub fn of(atlas: &'a Atlas) -> Self {
        let clip = |sprite, name| atlas.clip(atlas.sprite(sprite), name);
        let still = |sprite| clip(sprite, "idle").cel(0, 0.0);
        Self {
            piece: still("gomoku/piece"),
            shine: clip("gomoku/piece", "shine").cel(0, 0.0),
            blocked: still("gomoku/blocked"),
            ring: still("gomoku/ring"),
            glow: still("gomoku/glow"),
            ripple: clip("gomoku/ripple", "idle"),
        }
    }

    pub fn piece(&self, batch: &mut Batch<'_>, seen: Seen, colour: Color32, opacity: f32) {
        batch.cel(self.piece, seen.at, seen.scale, Ink::team(colour).faded(opacity));
        batch.cel(self.shine, seen.at, seen.scale, Ink::PLAIN.faded(opacity * opacity));
    }

    pub fn occupant(
        &self,
        batch: &mut Batch<'_>,
        seen: Seen,
        occupant: Occupant,
        paints: &Paints,
        opacity: f32,
    ) {
        match occupant {
            Occupant::Piece(seat) => self.piece(batch, seen, paints.seat(seat), opacity),
            Occupant::Blocked => batch.cel(self.blocked, seen.at, seen.scale, Ink::PLAIN.faded(opacity)),
            Occupant::Free => {}
        }
    }
}

/// Draws one of the white sprites in a colour, `size` times as large as it is baked.
pub fn light(batch: &mut Batch<'_>, cel: Cel, seen: Seen, size: f32, colour: Color32) {
    batch.cel(cel, seen.at, seen.scale * size, Ink::PLAIN.tinted(colour));
}
