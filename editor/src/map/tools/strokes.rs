//! The tools that put things down or take them away. Previews ask the same code what they would cover.

use barchan::{draw::MapPos, t, text};
use barchan_shared::{
    content::map::{MapSeat, Object, Seat},
    math::{Cell, CellRect, Random},
};

use super::{Erased, Figure, Gesture, Material, Tool};
use crate::map::{
    Workspace,
    edits::{self, Area, Brush, Refusal, area::spanning},
};

impl Workspace {
    /// Where a line to the pointer would start, while Shift is down.
    pub(in crate::map) fn line_start(&self) -> Option<Cell> {
        self.tools.stroke_end.filter(|&end| self.tools.is_shift_down && self.bounds().contains(end))
    }

    /// The part of `area` that tools may reach.
    fn masked(&self, area: Area) -> Area {
        let area = area.within(self.bounds());
        if self.tools.area.is_empty() { area } else { area.intersection(&self.tools.area) }
    }

    /// Objects go down in single file, however wide the brush is.
    fn nib(&self) -> Brush {
        let is_single = self.tools.tool != Tool::Scatter && self.tools.puts_down() == Some(Material::Objects);
        Brush { width: if is_single { 1 } else { self.tools.brush.width }, ..self.tools.brush }
    }

    /// The same for a cell throughout a stroke, so that going over it again does not thicken a scatter.
    fn luck(&self, cell: Cell) -> Random {
        Random::new(self.tools.strokes << 32 ^ (cell.y as u64) << 16 ^ cell.x as u64)
    }

    pub(in crate::map) fn swept(&self, from: Cell, to: Cell) -> Area {
        self.masked(self.nib().swept(from, to))
    }

    pub(in crate::map) fn scattered(&self, area: &Area) -> Area {
        let lucky = area.cells().filter(|&cell| self.luck(cell).below(100) < self.tools.density_percent);
        lucky.map(|cell| CellRect::around(cell, 0)).collect()
    }

    pub(in crate::map) fn stretch(&self, seed: Cell) -> Area {
        self.masked(Area::stretch(self.document.map(), seed, self.bounds()))
    }

    /// The shape that a drag spans. Shift makes it as high as it is wide, or a line level or diagonal.
    pub(in crate::map) fn figure(&self, Gesture { from, mut to, .. }: Gesture) -> Area {
        if self.tools.is_shift_down {
            let steps = from.steps_to(to);
            let along = |span: i32| match span {
                _ if self.tools.figure == Figure::Line && 2 * span.abs() < steps => 0,
                ..0 => -steps,
                0.. => steps,
            };
            to = from.shifted(along(to.x - from.x), along(to.y - from.y));
        }
        let shape = match self.tools.figure {
            Figure::Line => return self.swept(from, to),
            Figure::Rectangle => Area::from,
            Figure::Ellipse => Area::ellipse,
        };
        let rect = spanning(from, to);
        let hole = if self.tools.is_hollow { shape(rect.grown(-self.nib().width)) } else { Area::default() };
        self.masked(shape(rect).minus(&hole))
    }

    /// Where the held stamp goes on the way between two cells. One with objects goes edge to edge.
    pub(in crate::map) fn stamp_places(&self, from: Cell, to: Cell) -> Vec<Cell> {
        let Some(held) = self.tools.stamp() else { return Vec::new() };
        let (size, mut places) = (held.orientation.size(held.stamp.size), vec![from]);
        let is_spaced = !held.stamp.objects.is_empty() || size.area() > Brush::WIDEST.pow(2) as usize;
        for cell in from.line_to(to).skip(1) {
            let last = places[places.len() - 1];
            if !is_spaced || (cell.x - last.x).abs() >= size.width || (cell.y - last.y).abs() >= size.height {
                places.push(cell);
            }
        }
        // A way starts where the last one ended, which has had its stamp.
        places.split_off(usize::from(from != to))
    }

    /// Uses the tool on the way between two cells, and gives the last that it reached.
    pub(super) fn stroke(&mut self, from: Cell, to: Cell) -> Cell {
        let reached = if self.tools.stamp().is_some() {
            let places = self.stamp_places(from, to);
            self.edit(t!("step-stamp"), |pen, tools| {
                for (held, &place) in
                    tools.held.iter().flat_map(|held| places.iter().map(move |it| (held, it)))
                {
                    let laid = held.stamp.laid(held.orientation, place);
                    pen.lay(&held.stamp, laid, &tools.area, held.changes_owner.then_some(tools.owner));
                }
            });
            places.last().copied().unwrap_or(from)
        } else {
            let area = self.swept(from, to);
            match self.tools.tool {
                Tool::Erase => self.erase(t!("step-erase"), &area, self.tools.erased),
                Tool::Scatter => self.put_down(&self.scattered(&area)),
                _ => self.put_down(&area),
            }
            to
        };
        self.tools.stroke_end = Some(reached);
        reached
    }

    /// Terrain is erased to the game's plain ground.
    pub(super) fn erase(&mut self, label: String, area: &Area, erased: Erased) {
        self.edit(label, |pen, _| {
            if erased != Erased::Terrain {
                pen.remove_in(area);
            }
            if erased != Erased::Objects {
                pen.paint(&pen.schema.terrains[0].terrain, area);
            }
        });
    }

    /// Covers `area` with the chosen terrain, or with as many of the chosen object as have room.
    pub(super) fn put_down(&mut self, area: &Area) {
        if self.tools.puts_down() == Some(Material::Terrain) {
            let label = t!("step-paint", terrain = text::name_of("terrain", &self.tools.terrain.name));
            return self.edit(label, |pen, tools| pen.paint(&tools.terrain, area));
        }
        let turns = self.tools.tool == Tool::Scatter && self.tools.kind.is_mobile;
        let object = |cell: Cell| {
            let (object, mut luck) = (self.object_to_place(cell.centre().into())?, self.luck(cell));
            // The first number chose the cell, and so is always a low one.
            luck.below(100);
            Some(if turns { Object { facing_degrees: luck.below(8) as u16 * 45, ..object } } else { object })
        };
        let objects: Vec<Object> = area.cells().filter_map(object).collect();
        let label = t!("step-place", kind = text::name_of("kind", &self.tools.kind.name));
        self.edit(label, |pen, _| objects.into_iter().for_each(|object| pen.place(object)));
        // Strokes overlap themselves, so a taken cell is no news.
        self.refusal.take_if(|refusal| *refusal == Refusal::NoRoom);
    }

    pub(super) fn fill(&mut self, seed: Cell) {
        let (stretch, name) = (self.stretch(seed), text::name_of("terrain", &self.tools.terrain.name));
        self.edit(t!("step-fill", terrain = name), |pen, tools| pen.fill(&tools.terrain, &stretch, seed));
    }

    /// The object that a click at `point` would add.
    pub(in crate::map) fn object_to_place(&self, point: MapPos) -> Option<Object> {
        let (kind, seat) = if self.tools.tool == Tool::Seat {
            (
                self.schema.kind(self.schema.starters.first()?)?,
                Some(Seat(self.document.map().seats().len() as u8)),
            )
        } else {
            (&self.tools.kind, self.tools.owner)
        };
        let at = point.footprint_corner(kind.footprint);
        let object = Object::new(kind.name.clone(), at, seat.filter(|_| kind.is_ownable));
        Some(Object { facing_degrees: if kind.is_mobile { self.tools.facing_degrees } else { 0 }, ..object })
    }

    pub(in crate::map) fn has_room(&self, object: &Object) -> bool {
        edits::has_room(self.document.map(), &self.schema, self.bounds(), object)
    }

    pub(in crate::map) fn place(&mut self, point: MapPos) {
        if let Some(object) = self.object_to_place(point) {
            let label = t!("step-place", kind = text::name_of("kind", &object.kind));
            self.edit(label, |pen, _| pen.place(object));
        }
    }

    pub(super) fn place_seat(&mut self, point: MapPos) {
        let Some(starter) = self.object_to_place(point) else { return };
        if let Some(seat) = self.edit(t!("step-add-seat"), |pen, _| pen.add_seats(&starter)) {
            (self.tools.owner, self.tools.tool) = (Some(seat), Tool::Select);
        }
    }

    /// Adds a seat, or takes up the tool for that if the game's seats start with something.
    pub(in crate::map) fn add_seat(&mut self) {
        if !self.schema.starters.is_empty() {
            return self.tools.tool = Tool::Seat;
        }
        match self.document.history.edit(t!("step-add-seat")).add_seat(MapSeat::default()) {
            Ok(seat) => self.tools.owner = Some(seat),
            Err(problem) => self.problems.note(Some(problem)),
        }
    }
}
