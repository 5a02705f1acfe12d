//! Flips and quarter turns, and the images that a map's symmetry makes of each edit.

use barchan_shared::{
    content::{
        limits,
        map::{Map, Object, Seat},
        schema::Schema,
    },
    math::{Cell, CellRect, Size},
};

use super::area::shifted;

/// One of the eight ways to lay a rectangle down: first the swap of its axes, then the flips.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Orientation {
    pub swaps: bool,
    flips_x: bool,
    flips_y: bool,
}

impl Orientation {
    pub const UPRIGHT: Self = Self { swaps: false, flips_x: false, flips_y: false };
    pub const FLIPPED_X: Self = Self { flips_x: true, ..Self::UPRIGHT };
    pub const FLIPPED_Y: Self = Self { flips_y: true, ..Self::UPRIGHT };
    pub const CLOCKWISE: Self = Self { swaps: true, ..Self::FLIPPED_X };
    pub const HALF_TURN: Self = Self::FLIPPED_X.then(Self::FLIPPED_Y);
    pub const ANTICLOCKWISE: Self = Self::HALF_TURN.then(Self::CLOCKWISE);

    pub const fn then(self, next: Self) -> Self {
        let (x, y) = if next.swaps { (self.flips_y, self.flips_x) } else { (self.flips_x, self.flips_y) };
        Self { swaps: self.swaps ^ next.swaps, flips_x: x ^ next.flips_x, flips_y: y ^ next.flips_y }
    }

    pub const fn size(self, size: Size) -> Size {
        if self.swaps { Size::new(size.height, size.width) } else { size }
    }

    /// A step east and south.
    pub const fn step(self, (east, south): (i32, i32)) -> (i32, i32) {
        let (east, south) = if self.swaps { (south, east) } else { (east, south) };
        (if self.flips_x { -east } else { east }, if self.flips_y { -south } else { south })
    }

    pub const fn facing(self, degrees: u16) -> u16 {
        let degrees = if self.swaps { 270 - degrees as i32 } else { degrees as i32 };
        let degrees = if self.flips_x { -degrees } else { degrees };
        (if self.flips_y { 180 - degrees } else { degrees }).rem_euclid(360) as u16
    }
}

/// Takes what is in one rectangle to another place, in some orientation.
#[derive(Clone, Copy, Debug)]
pub struct Transform {
    pub from: CellRect,
    /// The top left corner of where it goes.
    pub to: Cell,
    pub orientation: Orientation,
}

impl Transform {
    pub fn target(self) -> CellRect {
        CellRect::new(self.to, self.orientation.size(self.from.size()))
    }

    pub fn rect(self, rect: CellRect) -> CellRect {
        let Orientation { swaps, flips_x, flips_y } = self.orientation;
        let (room, size) = (self.target().size(), self.orientation.size(rect.size()));
        let Cell { x, y } = shifted(rect, -self.from.min.x, -self.from.min.y).min;
        let (x, y) = if swaps { (y, x) } else { (x, y) };
        let x = if flips_x { room.width - x - size.width } else { x };
        let y = if flips_y { room.height - y - size.height } else { y };
        CellRect::new(self.to.shifted(x, y), size)
    }

    pub fn cell(self, cell: Cell) -> Cell {
        self.rect(CellRect::around(cell, 0)).min
    }

    /// Footprints do not turn, so an oblong one keeps its middle as nearly as it can. Half a cell is
    /// rounded inwards, which treats every side alike and keeps it off the edge.
    pub fn object(self, object: &Object, schema: &Schema) -> Object {
        let (footprint, target) = (schema.footprint(object), self.target());
        let (size, image) = (footprint.size(), self.rect(footprint));
        let start = |doubled_middle: i32, length: i32, doubled_centre: i32| {
            (doubled_middle - length + i32::from(doubled_middle < doubled_centre)).div_euclid(2)
        };
        let at = Cell::new(
            start(image.min.x + image.end.x, size.width, target.min.x + target.end.x),
            start(image.min.y + image.end.y, size.height, target.min.y + target.end.y),
        );
        let turns = schema.kind(&object.kind).is_some_and(|kind| kind.is_mobile);
        let orientation = if turns { self.orientation } else { Orientation::UPRIGHT };
        Object { at, facing_degrees: orientation.facing(object.facing_degrees), ..object.clone() }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Symmetry {
    #[default]
    Off,
    LeftRight,
    TopBottom,
    BothMirrors,
    HalfTurn,
    QuarterTurns,
}

impl Symmetry {
    pub const ALL: [Self; 6] =
        [Self::Off, Self::LeftRight, Self::TopBottom, Self::BothMirrors, Self::HalfTurn, Self::QuarterTurns];

    const fn orientations(self) -> &'static [Orientation] {
        match self {
            Self::Off => &[],
            Self::LeftRight => &[Orientation::FLIPPED_X],
            Self::TopBottom => &[Orientation::FLIPPED_Y],
            Self::BothMirrors => &[Orientation::FLIPPED_X, Orientation::FLIPPED_Y, Orientation::HALF_TURN],
            Self::HalfTurn => &[Orientation::HALF_TURN],
            Self::QuarterTurns => {
                &[Orientation::CLOCKWISE, Orientation::HALF_TURN, Orientation::ANTICLOCKWISE]
            }
        }
    }

    pub fn suits(self, size: Size) -> bool {
        self != Self::QuarterTurns || size.width == size.height
    }

    /// The images that it makes within `bounds`. What a seat owns goes to the seat that starts at the
    /// image of its start. Failing that, seats pair off in order, in twos or fours.
    pub fn images(self, map: &Map, schema: &Schema, bounds: CellRect) -> Vec<Image> {
        let count = self.orientations().len() as u8 + 1;
        let seats = Seat::all(map.seats().len());
        let starts: Vec<(Seat, Cell)> = (seats.filter(|_| count > 1 && !schema.starters.is_empty()))
            .filter_map(|seat| Some((seat, schema.start_of(map, seat)?)))
            .collect();
        let near = (bounds.size().width.max(bounds.size().height) / 8).max(4);
        let image = |(&orientation, nth): (&Orientation, u8)| {
            let transform = Transform { from: bounds, to: bounds.min, orientation };
            let by_place = |seat: Seat| {
                let goal = transform.cell(starts.iter().find(|start| start.0 == seat)?.1);
                let nearest = starts.iter().min_by_key(|start| start.1.distance_squared(goal))?;
                (nearest.1.steps_to(goal) <= near).then_some(nearest.0)
            };
            let in_order = |Seat(seat)| match self {
                Self::QuarterTurns => Seat(seat / count * count + (seat + nth) % count),
                _ => Seat(seat ^ nth),
            };
            let heirs = Seat::all(limits::SEATS)
                .map(|seat| by_place(seat).unwrap_or_else(|| in_order(seat)))
                .collect();
            Image { transform, heirs }
        };
        self.orientations().iter().zip(1..).map(image).collect()
    }
}

/// One of the copies that symmetry makes.
#[derive(Clone, Debug)]
pub struct Image {
    pub transform: Transform,
    /// For each seat, the one that owns the images of its objects. Either may have yet to be added.
    heirs: Vec<Seat>,
}

impl Image {
    pub fn owner(&self, owner: Option<Seat>) -> Option<Seat> {
        owner.map(|seat| self.heirs.get(seat.index()).copied().unwrap_or(seat))
    }

    pub fn object(&self, object: &Object, schema: &Schema) -> Object {
        Object { seat: self.owner(object.seat), name: None, ..self.transform.object(object, schema) }
    }
}
