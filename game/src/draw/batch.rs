//! Gathers cels into as few meshes as their order allows.

use std::f32::consts::TAU;

use egui::{Color32, Mesh, Painter, Pos2, Rect, emath::Rot2, epaint::Vertex};

use super::atlas::{Atlas, Cel, Quad, SpriteId};

/// How a cel is drawn.
#[derive(Clone, Copy, Debug)]
pub struct Ink {
    /// For the parts in the owner's colour.
    pub team: Color32,
    /// Multiplies the whole.
    pub tint: Color32,
    /// Clockwise, about the anchor.
    pub turns: f32,
}

impl Ink {
    pub const PLAIN: Self = Self { team: Color32::WHITE, tint: Color32::WHITE, turns: 0.0 };

    pub const fn team(team: Color32) -> Self {
        Self { team, ..Self::PLAIN }
    }

    pub const fn tinted(self, tint: Color32) -> Self {
        Self { tint, ..self }
    }

    pub const fn turned(self, turns: f32) -> Self {
        Self { turns, ..self }
    }

    pub fn faded(self, opacity: f32) -> Self {
        self.tinted(self.tint.gamma_multiply(opacity.clamp(0.0, 1.0)))
    }
}

/// What is added reaches the painter when the batch is dropped.
pub struct Batch<'a> {
    pub atlas: &'a Atlas,
    painter: &'a Painter,
    mesh: Mesh,
}

impl<'a> Batch<'a> {
    pub fn new(painter: &'a Painter, atlas: &'a Atlas) -> Self {
        Self { atlas, painter, mesh: Mesh::default() }
    }

    /// Draws a cel with its anchor `at`, `scale` points to a cell.
    #[inline]
    pub fn cel(&mut self, cel: Cel, at: Pos2, scale: f32, ink: Ink) {
        let turn = if ink.turns == 0.0 { Rot2::IDENTITY } else { Rot2::from_angle(ink.turns * TAU) };
        let mut add = |quad: &Quad, colour| {
            self.quad(quad, corners(quad.area).map(|it| at + turn * it.to_vec2() * scale), colour)
        };
        cel.body.iter().for_each(|body| add(body, ink.tint));
        cel.paint.iter().for_each(|paint| add(paint, ink.team * ink.tint));
        if let Some(cue) = cel.cue {
            self.atlas.note(cue, (at - self.painter.clip_rect().center()) / scale);
        }
    }

    /// Draws a sprite's portrait as large as fits in `room`.
    pub fn icon(&mut self, sprite: SpriteId, room: Rect, ink: Ink) {
        let cel = self.atlas.clip(sprite, "icon").cel(0, 0.0);
        if let Some(Quad { area, .. }) = cel.body {
            let scale = (room.size() / area.size()).min_elem();
            self.cel(cel, room.center() - area.center().to_vec2() * scale, scale, ink);
        }
    }

    #[inline]
    pub fn rect(&mut self, rect: Rect, colour: Color32) {
        self.quad(&{ self.atlas.solid }, corners(rect), colour);
    }

    /// A line with hard edges, which costs far less than one of the painter's.
    pub fn line(&mut self, from: Pos2, to: Pos2, width: f32, colour: Color32) {
        let side = (to - from).normalized().rot90() * width / 2.0;
        self.quad(&{ self.atlas.solid }, [from - side, from + side, to - side, to + side], colour);
    }

    #[inline]
    fn quad(&mut self, quad: &Quad, places: [Pos2; 4], color: Color32) {
        let texture = self.atlas.texture(quad);
        if texture != self.mesh.texture_id {
            self.flush();
            self.mesh.texture_id = texture;
        }
        let first = self.mesh.vertices.len() as u32;
        self.mesh.indices.extend([0, 1, 2, 2, 1, 3].map(|corner| first + corner));
        self.mesh.vertices.extend(places.into_iter().zip(corners(quad.uv)).map(|(pos, uv)| Vertex {
            pos,
            uv,
            color,
        }));
    }

    fn flush(&mut self) {
        if !self.mesh.is_empty() {
            self.painter.add(std::mem::take(&mut self.mesh));
        }
    }
}

impl Drop for Batch<'_> {
    fn drop(&mut self) {
        self.flush();
    }
}

fn corners(rect: Rect) -> [Pos2; 4] {
    [rect.left_top(), rect.right_top(), rect.left_bottom(), rect.right_bottom()]
}
