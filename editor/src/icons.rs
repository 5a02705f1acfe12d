//! The editor's icons, drawn from lines on a grid of 20 by 20 so that they are sharp at any scale.

use barchan::ui::{theme, widgets};
use egui::{Color32, Painter, Pos2, Rect, Response, Shape, Stroke, Ui, Vec2, vec2};

use self::Mark::{Dashes, Disc, Line, Outline, Ring, Solid};

const GRID: f32 = 20.0;
const BUTTON: Vec2 = vec2(30.0, 28.0);

type Points = &'static [(i8, i8)];

#[derive(Clone, Copy, Debug)]
pub enum Mark {
    Line(Points),
    Dashes(Points),
    Outline(Points),
    /// It must be convex.
    Solid(Points),
    /// A centre and a radius.
    Ring(i8, i8, f32),
    Disc(i8, i8, f32),
}

#[derive(Clone, Copy, Debug)]
pub struct Icon(pub &'static [Mark]);

const SQUARE: Points = &[(3, 3), (17, 3), (17, 17), (3, 17)];
const UPRIGHT_AXIS: Mark = Dashes(&[(10, 1), (10, 19)]);
const LEVEL_AXIS: Mark = Dashes(&[(1, 10), (19, 10)]);
const EYE: Mark = Outline(&[(1, 10), (5, 6), (10, 4), (15, 6), (19, 10), (15, 14), (10, 16), (5, 14)]);
const LOCK: Points = &[(4, 9), (16, 9), (16, 18), (4, 18)];
const NORTH_SAIL: Mark = Solid(&[(10, 10), (10, 1), (16, 4)]);
const SOUTH_SAIL: Mark = Solid(&[(10, 10), (10, 19), (4, 16)]);

impl Icon {
    pub const POINTER: Self = Self(&[
        Solid(&[(5, 2), (16, 12), (9, 12)]),
        Solid(&[(5, 2), (10, 12), (5, 16)]),
        Line(&[(9, 11), (12, 18)]),
    ]);
    pub const HOUSE: Self = Self(&[
        Line(&[(1, 10), (10, 2), (19, 10)]),
        Line(&[(4, 8), (4, 18), (16, 18), (16, 8)]),
        Solid(&[(8, 12), (12, 12), (12, 18), (8, 18)]),
    ]);
    pub const BRUSH: Self = Self(&[
        Outline(&[(17, 1), (19, 3), (11, 12), (8, 9)]),
        Solid(&[(6, 11), (9, 14), (7, 18), (1, 19), (3, 13)]),
    ]);
    pub const BUCKET: Self = Self(&[
        Outline(&[(8, 3), (15, 10), (8, 17), (1, 10)]),
        Solid(&[(1, 10), (15, 10), (8, 17)]),
        Line(&[(8, 3), (6, 1)]),
        Disc(17, 16, 2.2),
        Solid(&[(17, 11), (19, 16), (15, 16)]),
    ]);
    pub const SHAPES: Self = Self(&[Outline(&[(2, 2), (13, 2), (13, 13), (2, 13)]), Disc(13, 13, 6.0)]);
    pub const SCATTER: Self = Self(&[
        Disc(4, 5, 1.8),
        Disc(11, 3, 1.4),
        Disc(17, 7, 1.8),
        Disc(10, 10, 2.2),
        Disc(3, 13, 1.4),
        Disc(8, 17, 1.8),
        Disc(16, 15, 1.5),
    ]);
    pub const ERASER: Self = Self(&[
        Outline(&[(12, 2), (19, 9), (10, 18), (6, 18), (1, 13)]),
        Solid(&[(12, 2), (19, 9), (14, 14), (7, 7)]),
        Line(&[(10, 18), (18, 18)]),
    ]);
    pub const MARQUEE: Self = Self(&[Dashes(&[(2, 3), (18, 3), (18, 17), (2, 17), (2, 3)])]);
    pub const WAND: Self = Self(&[
        Solid(&[(1, 17), (10, 8), (12, 10), (3, 19)]),
        Line(&[(14, 1), (14, 4)]),
        Line(&[(16, 6), (19, 6)]),
        Line(&[(16, 4), (18, 2)]),
        Line(&[(16, 9), (18, 11)]),
        Line(&[(11, 4), (9, 2)]),
        Disc(14, 6, 1.3),
    ]);
    pub const REGION: Self = Self(&[
        Dashes(&[(9, 8), (18, 8), (18, 18), (2, 18), (2, 8), (5, 8)]),
        Line(&[(7, 14), (7, 1)]),
        Solid(&[(7, 1), (15, 4), (7, 7)]),
    ]);
    pub const UP: Self = Self(&[Line(&[(5, 13), (10, 7), (15, 13)])]);
    pub const DOWN: Self = Self(&[Line(&[(5, 7), (10, 13), (15, 7)])]);
    pub const PLAY: Self = Self(&[Solid(&[(5, 3), (17, 10), (5, 17)])]);
    pub const SOUND: Self = Self(&[
        Solid(&[(2, 7), (7, 7), (7, 13), (2, 13)]),
        Solid(&[(5, 10), (12, 2), (12, 18)]),
        Line(&[(15, 6), (17, 10), (15, 14)]),
    ]);
    pub const PAUSE: Self =
        Self(&[Solid(&[(4, 4), (8, 4), (8, 16), (4, 16)]), Solid(&[(12, 4), (16, 4), (16, 16), (12, 16)])]);
    pub const DISC: Self = Self(&[Disc(10, 10, 7.0)]);
    pub const BLOCK: Self = Self(&[Solid(SQUARE)]);
    pub const RECTANGLE: Self = Self(&[Outline(SQUARE)]);
    pub const ELLIPSE: Self = Self(&[Ring(10, 10, 7.5)]);
    pub const LINE: Self = Self(&[Line(&[(3, 17), (17, 3)])]);
    pub const NONE: Self = Self(&[Ring(10, 10, 7.0), Line(&[(5, 15), (15, 5)])]);
    pub const LEFT_RIGHT: Self =
        Self(&[UPRIGHT_AXIS, Solid(&[(7, 4), (7, 16), (1, 16)]), Outline(&[(13, 4), (19, 16), (13, 16)])]);
    pub const TOP_BOTTOM: Self =
        Self(&[LEVEL_AXIS, Solid(&[(4, 7), (16, 1), (16, 7)]), Outline(&[(4, 13), (16, 13), (16, 19)])]);
    pub const BOTH_MIRRORS: Self = Self(&[
        UPRIGHT_AXIS,
        LEVEL_AXIS,
        Disc(4, 4, 2.8),
        Ring(16, 4, 2.2),
        Ring(4, 16, 2.2),
        Ring(16, 16, 2.2),
    ]);
    pub const HALF_TURN: Self = Self(&[NORTH_SAIL, SOUTH_SAIL]);
    pub const QUARTER_TURNS: Self = Self(&[
        NORTH_SAIL,
        SOUTH_SAIL,
        Solid(&[(10, 10), (19, 10), (16, 16)]),
        Solid(&[(10, 10), (1, 10), (4, 4)]),
    ]);
    pub const TURN: Self = Self(&[
        Line(&[(16, 14), (13, 17), (8, 17), (4, 14), (3, 9), (6, 5), (10, 3), (14, 5)]),
        Solid(&[(17, 2), (18, 9), (11, 8)]),
    ]);
    pub const GRID: Self = Self(&[
        Line(&[(7, 2), (7, 18)]),
        Line(&[(13, 2), (13, 18)]),
        Line(&[(2, 7), (18, 7)]),
        Line(&[(2, 13), (18, 13)]),
    ]);
    pub const UNDO: Self = Self(&[
        Line(&[(6, 7), (13, 7), (16, 9), (17, 12), (16, 15), (13, 17), (7, 17)]),
        Solid(&[(1, 7), (7, 2), (7, 12)]),
    ]);
    pub const REDO: Self = Self(&[
        Line(&[(14, 7), (7, 7), (4, 9), (3, 12), (4, 15), (7, 17), (13, 17)]),
        Solid(&[(19, 7), (13, 12), (13, 2)]),
    ]);
    pub const SHOWN: Self = Self(&[EYE, Disc(10, 10, 3.0)]);
    pub const HIDDEN: Self = Self(&[EYE, Line(&[(3, 18), (17, 2)])]);
    pub const LOCKED: Self = Self(&[Solid(LOCK), Line(&[(6, 9), (6, 5), (8, 2), (12, 2), (14, 5), (14, 9)])]);
    pub const UNLOCKED: Self = Self(&[Outline(LOCK), Line(&[(6, 9), (6, 4), (8, 1), (12, 1), (14, 4)])]);

    pub fn paint(self, painter: &Painter, room: Rect, colour: Color32) {
        let (scale, stroke) = (room.width() / GRID, Stroke::new(1.5, colour));
        let place = |&(x, y): &(i8, i8)| room.min + vec2(x.into(), y.into()) * scale;
        let placed = |points: Points| points.iter().map(place).collect::<Vec<Pos2>>();
        painter.extend(self.0.iter().map(|mark| match *mark {
            Line(points) => Shape::line(placed(points), stroke),
            Dashes(points) => Shape::Vec(Shape::dashed_line(&placed(points), stroke, 3.0, 2.0)),
            Outline(points) => Shape::closed_line(placed(points), stroke),
            Solid(points) => Shape::convex_polygon(placed(points), colour, Stroke::NONE),
            Ring(x, y, radius) => Shape::circle_stroke(place(&(x, y)), radius * scale, stroke),
            Disc(x, y, radius) => Shape::circle_filled(place(&(x, y)), radius * scale, colour),
        }));
    }

    /// A button with this face. `name` is for screen readers; the caller adds any tooltip.
    pub fn button(self, ui: &mut Ui, name: &str, is_chosen: bool) -> Response {
        let response = widgets::tile(ui, BUTTON, name, is_chosen);
        let room = Rect::from_center_size(response.rect.center(), Vec2::splat(GRID - 2.0));
        self.paint(ui.painter(), room, if is_chosen { Color32::WHITE } else { theme::TEXT });
        response
    }
}
