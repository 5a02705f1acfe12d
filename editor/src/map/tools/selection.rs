//! Selecting cells and objects, and what is then done with them: change, turn, delete, copy and paste.

use std::collections::BTreeSet;

use barchan::{t, text};
use barchan_shared::{
    content::map::{Map, Object},
    math::Cell,
};

use super::{Drag, Erased, Tool, gestures::Combine};
use crate::map::{
    Workspace,
    edits::{self, Area, Layer, Orientation, Refusal, Stamp},
};

/// An object turns by half of what a stamp does, since it can face along a diagonal.
const TURN_DEGREES: u16 = 45;

impl Workspace {
    pub(super) fn objects_touching(&self, area: &Area) -> Vec<Object> {
        edits::objects_touching(self.document.map(), &self.schema, &self.layers, area)
    }

    pub(super) fn press_on_objects(&mut self, cell: Cell, combine: Combine) -> Drag {
        let object = edits::object_at(self.document.map(), &self.schema, &self.layers, cell);
        let object = object.filter(|_| self.bounds().contains(cell)).cloned();
        let is_selected = object.as_ref().is_some_and(|object| self.tools.selected.contains(object));
        let moves = object.is_some() && combine == Combine::Replace;
        match combine {
            Combine::Replace if is_selected => {}
            Combine::Replace => self.pick_objects(object.into_iter().collect(), combine),
            _ if is_selected => self.pick_objects(object.into_iter().collect(), Combine::Subtract),
            _ => self.pick_objects(object.into_iter().collect(), Combine::Add),
        }
        if moves { Drag::Move } else { Drag::PickObjects(combine) }
    }

    /// `objects` must be in order.
    pub(super) fn pick_objects(&mut self, objects: Vec<Object>, combine: Combine) {
        let selected = &mut self.tools.selected;
        selected.retain(|old| combine != Combine::Replace && objects.binary_search(old).is_err());
        if combine != Combine::Subtract {
            selected.extend(objects);
            selected.sort();
        }
        self.tools.area = Area::default();
    }

    pub(super) fn pick_cells(&mut self, area: Area, combine: Combine) {
        self.tools.selected.clear();
        self.tools.area = match combine {
            Combine::Replace => area,
            Combine::Add => self.tools.area.union(&area),
            Combine::Subtract => self.tools.area.minus(&area),
        };
    }

    /// All objects with the tool that selects those, and otherwise all cells.
    pub(in crate::map) fn select_all(&mut self) {
        let all = Area::from(self.bounds());
        if self.tools.tool == Tool::Select {
            self.pick_objects(self.objects_touching(&all), Combine::Replace);
        } else {
            self.pick_cells(all, Combine::Replace);
        }
    }

    /// Every object with the kind and owner of one that is selected.
    pub(in crate::map) fn select_alike(&mut self) {
        let sorts: BTreeSet<_> = self.tools.selected.iter().map(|it| (&it.kind, it.seat)).collect();
        let all = self.document.map().objects_in(self.bounds());
        self.tools.selected = all.filter(|it| sorts.contains(&(&it.kind, it.seat))).cloned().collect();
    }

    /// Changes each selected object, and says whether the map took that.
    pub(in crate::map) fn change_selected(&mut self, label: String, change: impl Fn(&mut Object)) -> bool {
        let changed = self.edit(label, |pen, tools| pen.change(&tools.selected, change));
        changed.map(|changed| self.tools.selected = changed).is_some()
    }

    pub(in crate::map) fn delete_selected(&mut self, label: String) {
        self.edit(label.clone(), |pen, tools| pen.remove(&tools.selected));
        self.tools.selected.clear();
        let erased = if self.layers.is_open(&Layer::Terrain) { Erased::Both } else { Erased::Objects };
        self.erase(label, &self.tools.area.clone(), erased);
    }

    /// Makes what was drawn without symmetry symmetrical.
    pub(in crate::map) fn repeat_selected(&mut self) {
        let objects = [self.tools.selected.clone(), self.objects_touching(&self.tools.area)].concat();
        self.edit(t!("step-repeat"), |pen, tools| pen.repeat(&tools.area, &objects));
    }

    /// Flips or turns the stamp, or else the selected objects, or else the next object to be placed.
    pub(in crate::map) fn reorient(&mut self, by: Orientation) {
        let facing = |degrees: u16| match by {
            Orientation::CLOCKWISE => (degrees + TURN_DEGREES) % 360,
            Orientation::ANTICLOCKWISE => (degrees + 360 - TURN_DEGREES) % 360,
            _ => by.facing(degrees),
        };
        if let Some(held) = self.tools.held.as_mut().filter(|_| self.tools.tool == Tool::Brush) {
            held.orientation = held.orientation.then(by);
        } else if self.tools.tool == Tool::Select && !self.tools.selected.is_empty() {
            let mobile = self.schema.kinds.iter().filter(|kind| kind.is_mobile);
            let mobile: Vec<_> = mobile.map(|kind| kind.name.clone()).collect();
            self.change_selected(t!("step-turn"), |object| {
                if mobile.contains(&object.kind) {
                    object.facing_degrees = facing(object.facing_degrees);
                }
            });
        } else {
            self.tools.facing_degrees = facing(self.tools.facing_degrees);
        }
    }

    /// What the open layers have in `area`.
    pub(super) fn capture(&self, area: &Area) -> Option<Stamp> {
        let ground = if self.layers.is_open(&Layer::Terrain) { area } else { &Area::default() };
        Stamp::capture(self.document.map(), &self.schema, ground, self.objects_touching(area))
    }

    pub(in crate::map) fn selection_as_stamp(&self) -> Option<Stamp> {
        let objects = self.tools.selected.clone();
        Stamp::capture(self.document.map(), &self.schema, &Area::default(), objects)
            .or_else(|| self.capture(&self.tools.area))
    }

    /// Puts the selection on the system's clipboard, and says whether it did.
    pub(in crate::map) fn copy(&mut self, ctx: &egui::Context) -> bool {
        let Some(stamp) = self.selection_as_stamp() else { return false };
        let map = stamp.to_map(self.game.name(), &self.schema);
        let map = map.map_err(|problem| self.refusal = Some(Refusal::Limit(problem)));
        map.map(|map| ctx.copy_text(map.to_ron())).is_ok()
    }

    /// Takes the clipboard's text onto the brush, for a click to lay down.
    pub fn paste(&mut self, text: &str) {
        self.settle();
        match Map::from_ron(text) {
            Ok(map) => self.take_up(&map, false),
            Err(_) => self.notice = Some(t!("paste-no-map")),
        }
    }

    pub(in crate::map) fn take_up(&mut self, map: &Map, changes_owner: bool) {
        if map.game != self.document.map().game {
            self.notice = Some(t!("paste-other-game", game = text::name_of("game", &map.game)));
        } else if let Some(stamp) = Stamp::from_map(map, &self.schema) {
            self.tools.hold(stamp, changes_owner);
        }
    }
}
