//! Draws the cube from back to front: what lies behind the slice, the slice, and what lies before it.

use barchan_shared::{
    content::map::Seat,
    games::gomoku::{Achievement, Axis, Board, Move, Occupant, Spot},
};
use egui::{Color32, Painter, Stroke};

use super::{
    Stage,
    aim::Aim,
    lens::{Lens, Seen},
    marks::Marks,
    paints::{Paints, Sprites, light},
};
use crate::draw::{Atlas, Batch};

/// The size of a piece off the slice, beside one on it.
const OFF_SLICE_SIZE: f32 = 0.62;
/// Where cells are small a piece off the slice shrinks no further than to this many points.
const LEAST_PIECE_SCALE: f32 = 12.0;
/// How many cells from the target the pieces before it begin to fade away.
const CLEARING_CELLS: f32 = 1.8;
const LANDING_SECONDS: f32 = 0.15;
/// Rings and ripples are never drawn for a smaller cell, so that they show on the largest board.
const LEAST_MARK_SCALE: f32 = 18.0;

pub struct Scene<'a> {
    pub atlas: &'a Atlas,
    pub sprites: Sprites<'a>,
    pub paints: &'a Paints,
    pub lens: &'a Lens,
    pub board: &'a Board,
    /// With none, every piece shows in full.
    pub slice: Option<(Axis, u8)>,
    pub target: Option<Spot>,
    /// Whose piece the target would get.
    pub mover: Option<Seat>,
    pub last_moves: Vec<Move>,
    pub threats: Vec<Move>,
    pub achievements: &'a [Achievement],
    landings: Vec<(Move, f32)>,
    /// Swings between 0 and 1.
    pub pulse: f32,
}

impl<'a> Scene<'a> {
    pub fn of_board(atlas: &'a Atlas, paints: &'a Paints, lens: &'a Lens, board: &'a Board) -> Self {
        let (slice, target, mover, last_moves, threats, achievements, landings, pulse) = Default::default();
        let sprites = Sprites::of(atlas);
        Self {
            atlas,
            sprites,
            paints,
            lens,
            board,
            slice,
            target,
            mover,
            last_moves,
            threats,
            achievements,
            landings,
            pulse,
        }
    }

    pub fn of_match(stage: &Stage<'a>, aim: &'a Aim, marks: &Marks, paints: &'a Paints) -> Self {
        let state = stage.state();
        let awaited = stage.awaited_move();
        let last_move = |seat| {
            awaited
                .filter(|made| made.seat == seat)
                .or_else(|| Some(Move { seat, spot: state.last_move(seat)? }))
        };
        let is_winning = |spot: &Spot| state.achievements.iter().any(|it| it.spots.contains(spot));
        Self {
            slice: Some(aim.slice()),
            target: aim.target().filter(|spot| !is_winning(spot)),
            mover: stage.mover(),
            last_moves: Seat::all(state.seats.len()).filter_map(last_move).collect(),
            threats: marks.threats(state).collect(),
            achievements: &state.achievements,
            landings: marks.landings(stage.now()).collect(),
            pulse: 0.5 + 0.5 * (stage.now() * 4.0).sin() as f32,
            ..Self::of_board(&stage.art.atlas, paints, &aim.lens, &state.board)
        }
    }

    pub fn is_on_slice(&self, spot: Spot) -> bool {
        self.slice.is_none_or(|(axis, place)| spot.along(axis) == place)
    }

    /// Whether the slice lies between a cell and the eye.
    fn is_behind(&self, spot: Spot) -> bool {
        self.slice.is_some_and(|(axis, place)| {
            let beyond = |other: f32| other - f32::from(place);
            beyond(spot.along(axis).into()) * beyond(self.lens.eye().along(axis)) < 0.0
        })
    }

    pub fn is_winning(&self, spot: Spot) -> bool {
        self.achievements.iter().any(|achievement| achievement.spots.contains(&spot))
    }

    pub fn draw(&self, painter: &Painter) {
        let mut things: Vec<_> =
            self.board.occupied().map(|(spot, it)| (spot, it, self.lens.see(spot))).collect();
        things.sort_by(|one, other| one.2.scale.total_cmp(&other.2.scale));
        let layer = |is_in: &dyn Fn(Spot) -> bool| {
            let mut batch = Batch::new(painter, self.atlas);
            for &(spot, occupant, seen) in things.iter().filter(|thing| is_in(thing.0)) {
                self.thing(&mut batch, spot, occupant, seen);
            }
        };
        self.sky(painter);
        self.far_walls(painter);
        self.depth_guide(painter, true);
        // A last move stays before the slice, whose tint would hide whose it is.
        let is_veiled = |spot| self.is_behind(spot) && self.last_moves.iter().all(|made| made.spot != spot);
        layer(&|spot| is_veiled(spot) && !self.is_winning(spot));
        self.slice.into_iter().for_each(|slice| self.lit_slice(painter, slice));
        self.slice_guides(painter);
        layer(&|spot| self.is_behind(spot) && !is_veiled(spot) && !self.is_winning(spot));
        layer(&|spot| self.is_on_slice(spot) && !self.is_winning(spot));
        self.depth_guide(painter, false);
        layer(&|spot| !self.is_behind(spot) && !self.is_on_slice(spot) && !self.is_winning(spot));
        self.near_edges(painter);
        for achievement in self.achievements {
            self.beam(painter, achievement.spots.iter().map(|&spot| self.lens.see(spot)));
        }
        layer(&|spot| self.is_winning(spot));
        self.highlights(painter, |spot| Some(self.lens.see(spot)), LEAST_MARK_SCALE);
        self.coordinates(painter);
    }

    fn thing(&self, batch: &mut Batch<'_>, spot: Spot, occupant: Occupant, seen: Seen) {
        let (size, opacity) = self.prominence(spot, occupant, seen);
        let age = self.landings.iter().rfind(|(made, _)| made.spot == spot).map_or(1.0, |&(_, age)| age);
        let size = size * (1.0 + 0.6 * (1.0 - age / LANDING_SECONDS).max(0.0));
        if let Occupant::Piece(seat) = occupant
            && self.is_on_slice(spot)
        {
            light(batch, self.sprites.glow, seen, 1.1, self.paints.seat(seat).gamma_multiply(0.55));
        }
        self.sprites.occupant(
            batch,
            Seen { scale: seen.scale * size, ..seen },
            occupant,
            self.paints,
            opacity,
        );
    }

    /// How large and how opaque something is drawn.
    fn prominence(&self, spot: Spot, occupant: Occupant, seen: Seen) -> (f32, f32) {
        let Some((axis, _)) = self.slice else { return (0.8, 1.0) };
        if self.is_on_slice(spot) || self.is_winning(spot) {
            return (1.0, 1.0);
        }
        // The row through the slice is the one that the slice cannot show.
        let is_in_row = self.target.is_some_and(|target| target.with(axis, spot.along(axis)) == spot);
        let small = (LEAST_PIECE_SCALE / seen.scale).clamp(OFF_SLICE_SIZE, 0.8);
        let (size, opacity) = match occupant {
            _ if is_in_row || self.last_moves.iter().any(|made| made.spot == spot) => (0.8, 1.0),
            Occupant::Blocked => (OFF_SLICE_SIZE * 0.8, 0.4),
            _ if self.is_behind(spot) => (small, 0.9),
            _ => (small, 0.55),
        };
        let cells_away = |target| self.lens.see(target).at.distance(seen.at) / seen.scale;
        let clearing = self.target.filter(|_| !is_in_row).map_or(1.0, |it| cells_away(it) / CLEARING_CELLS);
        (size, opacity * clearing.clamp(0.3, 1.0))
    }

    /// The light that runs through a winning line or chain.
    pub fn beam(&self, painter: &Painter, cells: impl Iterator<Item = Seen> + Clone) {
        let colour = Color32::from_rgb(255, 226, 150);
        let mut batch = Batch::new(painter, self.atlas);
        for seen in cells.clone() {
            light(&mut batch, self.sprites.glow, seen, 1.05 + 0.15 * self.pulse, colour);
        }
        for (from, to) in cells.clone().zip(cells.skip(1)) {
            painter.line_segment([from.at, to.at], Stroke::new(from.scale * 0.2, Color32::WHITE));
        }
    }

    /// Last moves, threats, ripples and the ghost piece, for the cells that `see` has a place for.
    pub fn highlights(&self, painter: &Painter, see: impl Fn(Spot) -> Option<Seen>, least_scale: f32) {
        let (sprites, mut batch) = (&self.sprites, Batch::new(painter, self.atlas));
        let mark = |spot| {
            let size = if self.is_on_slice(spot) || self.is_winning(spot) { 1.0 } else { 0.8 };
            see(spot).map(|seen| Seen { scale: (seen.scale * size).max(least_scale), ..seen })
        };
        for seen in self.last_moves.iter().filter_map(|made| mark(made.spot)) {
            // Twice, since once is faint where the ring is thinner than a pixel.
            [1.0, 1.06]
                .into_iter()
                .for_each(|size| light(&mut batch, sprites.ring, seen, size, Color32::WHITE));
        }
        for (seat, seen) in self.threats.iter().filter_map(|made| Some((made.seat, mark(made.spot)?))) {
            let colour = self.paints.seat(seat);
            light(&mut batch, sprites.glow, seen, 0.5, colour);
            for size in [0.6, 0.66, 0.72] {
                light(&mut batch, sprites.ring, seen, size + 0.25 * self.pulse, colour);
            }
        }
        for &(made, age) in self.landings.iter().filter(|&&(_, age)| age < sprites.ripple.seconds()) {
            let colour = self.paints.seat(made.seat).lerp_to_gamma(Color32::WHITE, 0.4);
            mark(made.spot)
                .into_iter()
                .for_each(|it| light(&mut batch, sprites.ripple.cel(0, age), it, 1.3, colour));
        }
        let free_target = self.target.filter(|&spot| self.board.at(spot) == Occupant::Free);
        if let (Some(seat), Some(seen)) = (self.mover, free_target.and_then(&see)) {
            sprites.piece(
                &mut batch,
                Seen { scale: seen.scale * 0.75, ..seen },
                self.paints.seat(seat),
                0.5 + 0.2 * self.pulse,
            );
        }
    }
}
