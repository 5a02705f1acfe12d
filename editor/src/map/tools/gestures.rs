//! What pressing, dragging and letting go do with each tool.

use barchan::{draw::MapPos, t};
use barchan_shared::math::{Cell, CellRect};
use egui::Modifiers;

use super::Tool;
use crate::map::{
    Workspace,
    edits::{self, Area, area::spanning},
};

/// How newly picked cells or objects meet those that are selected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Combine {
    Replace,
    Add,
    Subtract,
}

impl From<Modifiers> for Combine {
    fn from(keys: Modifiers) -> Self {
        match (keys.command, keys.shift) {
            (true, _) => Self::Subtract,
            (false, true) => Self::Add,
            (false, false) => Self::Replace,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drag {
    Stroke,
    Figure,
    Move,
    Region,
    PickCells(Combine),
    PickObjects(Combine),
    /// With the right button.
    Capture,
}

/// A drag in progress.
#[derive(Clone, Copy, Debug)]
pub struct Gesture {
    pub drag: Drag,
    pub from: Cell,
    /// The cell that it last reached.
    pub to: Cell,
}

impl Gesture {
    pub fn rect(self) -> CellRect {
        spanning(self.from, self.to)
    }
}

impl Workspace {
    fn begin(&mut self, drag: Option<Drag>, cell: Cell) {
        self.tools.gesture = drag.map(|drag| Gesture { drag, from: cell, to: cell });
    }

    pub(in crate::map) fn press(&mut self, point: MapPos, keys: Modifiers) {
        self.settle();
        let (cell, combine) = (point.cell(), Combine::from(keys));
        let drag = match self.tools.tool {
            Tool::Select => Some(self.press_on_objects(cell, combine)),
            Tool::Marquee => Some(Drag::PickCells(combine)),
            Tool::Shape => Some(Drag::Figure),
            Tool::Region => {
                self.press_on_regions(point, keys);
                Some(Drag::Region)
            }
            Tool::Wand => {
                self.pick_cells(Area::stretch(self.document.map(), cell, self.bounds()), combine);
                None
            }
            Tool::Fill => {
                self.fill(cell);
                None
            }
            Tool::Seat => {
                self.place_seat(point);
                None
            }
            Tool::Place if !self.tools.kind.joins => {
                self.place(point);
                None
            }
            Tool::Place | Tool::Brush | Tool::Scatter | Tool::Erase => {
                self.stroke(self.line_start().unwrap_or(cell), cell);
                Some(Drag::Stroke)
            }
        };
        let paints = matches!(drag, Some(Drag::Stroke | Drag::Figure)) || self.tools.tool == Tool::Fill;
        if paints && !self.tools.area.is_empty() && !self.tools.area.contains(cell) {
            self.notice = Some(t!("outside-selection"));
        }
        self.begin(drag, cell);
    }

    pub(in crate::map) fn press_secondary(&mut self, point: MapPos) {
        if !self.cancel_gesture() {
            self.begin(Some(Drag::Capture), point.cell());
        }
    }

    pub(in crate::map) fn drag(&mut self, point: MapPos) {
        let cell = point.cell();
        let Some(gesture) = self.tools.gesture.filter(|gesture| gesture.to != cell) else { return };
        let (east, south) = (cell.x - gesture.to.x, cell.y - gesture.to.y);
        let reached = match gesture.drag {
            Drag::Stroke => self.stroke(gesture.to, cell),
            Drag::Region => self.drag_region(gesture.from, cell),
            // Where they have no room they wait, and catch up with the pointer when they have.
            Drag::Move if !self.change_selected(t!("step-move"), |it| it.at = it.at.shifted(east, south)) => {
                gesture.to
            }
            _ => cell,
        };
        self.tools.gesture = Some(Gesture { to: reached, ..gesture });
    }

    pub(in crate::map) fn release(&mut self) {
        let Some(gesture) = self.tools.gesture.take() else { return };
        let (area, is_click) = (Area::from(gesture.rect()).within(self.bounds()), gesture.from == gesture.to);
        match gesture.drag {
            Drag::Stroke => self.tools.strokes += 1,
            Drag::Move | Drag::Region => {}
            Drag::Figure => self.put_down(&self.figure(gesture)),
            Drag::PickCells(Combine::Replace) if is_click => self.tools.select_nothing(),
            Drag::PickCells(combine) => self.pick_cells(area, combine),
            Drag::PickObjects(_) if is_click => {}
            Drag::PickObjects(combine) => self.pick_objects(self.objects_touching(&area), combine),
            Drag::Capture if is_click => self.sample(gesture.to),
            Drag::Capture => self.capture(&area).into_iter().for_each(|stamp| self.tools.hold(stamp, false)),
        }
        self.document.history.commit();
    }

    /// Takes back the drag in progress, and says whether there was one.
    pub(in crate::map) fn cancel_gesture(&mut self) -> bool {
        self.tools.gesture.take().inspect(|_| _ = self.document.history.cancel()).is_some()
    }

    /// Takes up the object or the terrain under the pointer, to place or paint more of it.
    fn sample(&mut self, cell: Cell) {
        let map = self.document.map();
        let object = edits::object_at(map, &self.schema, &self.layers, cell)
            .filter(|_| !matches!(self.tools.tool, Tool::Brush | Tool::Fill));
        if !self.bounds().contains(cell) {
            return;
        }
        if let Some((object, kind)) = object.and_then(|it| Some((it, self.schema.kind(&it.kind)?))) {
            self.tools.owner = object.seat;
            self.tools.choose_kind(kind.clone());
        } else if let Some(info) = map.terrain_at(cell).and_then(|name| self.schema.terrain(name)) {
            self.tools.choose_terrain(info.terrain.clone());
        }
    }
}
