//! What can be dragged in a level besides its objects: waypoints, steps, and the places that steps name.

use barchan::{draw::MapPos, t};
use barchan_shared::{
    content::{
        Name,
        map::mission::{Deed, Step},
    },
    games::starfighter::VIEW,
    math::Point,
};
use egui::Vec2;

use super::paths::Flier;
use crate::{
    map::{
        Tool, Workspace, edits,
        tools::{Drag, Gesture},
    },
    scene::{self, cells},
};

/// How near the pointer must be to a handle, in points.
const REACH: f32 = 9.0;
/// A quarter of a cell, in thousandths.
const GRAIN: i32 = 250;

#[derive(Clone)]
enum Held {
    Waypoint {
        path: Name,
        index: usize,
        was: Point,
    },
    Target {
        step: usize,
        was: Point,
    },
    /// By its place in the script before the drag.
    Step(usize),
}

#[derive(Clone)]
pub struct Grip {
    held: Held,
    from: MapPos,
    /// How far it has been taken.
    moved: Point,
}

/// Within the range that the checks allow.
fn sum(one: Point, other: Point) -> Point {
    let most = Vec2::splat(2.0 * VIEW.width as f32);
    scene::point((cells(one.offset()) + cells(other.offset())).clamp(-most, most), 10)
}

/// The place in the view that a step names.
pub const fn target(deed: &mut Deed) -> Option<&mut Point> {
    if let Deed::Place { at: point, .. } | Deed::Move { to: point, .. } = deed { Some(point) } else { None }
}

pub fn target_on_strip(step: &Step) -> Option<MapPos> {
    Some(MapPos { x: step.at.into(), y: 0.0 } + cells(target(&mut step.does.clone())?.offset()))
}

impl Workspace {
    fn is_near(&self, one: MapPos, other: MapPos) -> bool {
        (one - other).length() * self.canvas.zoom() <= REACH
    }

    fn grip(&mut self, held: Held, from: MapPos) {
        if let Held::Waypoint { path, index, .. } = &held {
            self.level.waypoint = Some((path.clone(), *index));
        }
        self.level.grip = Some(Grip { held, from, moved: Point::default() });
        self.tools.gesture = Some(Gesture { drag: Drag::Handle, from: from.cell(), to: from.cell() });
    }

    pub(super) fn grip_step(&mut self, index: usize, from: MapPos) {
        self.grip(Held::Step(index), from);
    }

    fn waypoint_at(&mut self, point: MapPos) -> Option<Held> {
        let flier = self.flier()?;
        let path = flier.path(self.document.map())?;
        let index = flier.waypoints(path).into_iter().rposition(|it| self.is_near(it, point))?;
        Some(Held::Waypoint { path: path.name.clone(), index, was: path.points[index] })
    }

    fn target_at(&self, point: MapPos) -> Option<Held> {
        let index = self.open_step()?;
        let mut step = self.document.map().mission().script[index].clone();
        target_on_strip(&step).filter(|&it| self.is_near(it, point))?;
        Some(Held::Target { step: index, was: *target(&mut step.does)? })
    }

    /// Says whether the press was on a handle, or the path tool's.
    pub(in crate::map) fn press_on_handles(&mut self, point: MapPos) -> bool {
        self.level.waypoint = None;
        if !self.is_level() || !matches!(self.tools.tool, Tool::Select | Tool::Path) {
            return false;
        }
        if let Some(held) = self.waypoint_at(point).or_else(|| self.target_at(point)) {
            self.grip(held, point);
            return true;
        }
        if self.tools.tool == Tool::Path {
            self.press_with_path_tool(point);
        }
        self.tools.tool == Tool::Path
    }

    /// Walls can fly paths too, but while there is a flier in hand, a press on a wall draws over it.
    fn press_with_path_tool(&mut self, point: MapPos) {
        let flier = self.flier();
        let object = edits::object_at(self.document.map(), &self.schema, &self.layers, point.cell());
        let is_mobile = |kind| self.schema.kind(kind).is_some_and(|it| it.is_mobile);
        match (object.filter(|it| flier.is_none() || is_mobile(&it.kind)).cloned(), flier) {
            (Some(object), _) => {
                self.tools.select_nothing();
                self.tools.selected.push(object);
            }
            (None, Some(flier)) => {
                let was = sum(scene::point(flier.mirrored(point - flier.origin), GRAIN), Point::default());
                let index = self.place_in_path(&flier, point);
                if let Some(path) = self.add_waypoint(&flier, index, was) {
                    self.grip(Held::Waypoint { path, index, was }, point);
                }
            }
            (None, None) => self.notice = Some(t!("path-needs-flier")),
        }
    }

    /// A new waypoint goes between two others if it is on the curve there, and otherwise at the end.
    fn place_in_path(&self, flier: &Flier, point: MapPos) -> usize {
        let Some(path) = flier.path(self.document.map()) else { return 0 };
        let (curve, waypoints) = (flier.curve(&path.points), flier.waypoints(path));
        let is_on = |&[from, to]: &[MapPos; 2]| {
            let along = to - from;
            self.is_near(
                from + along * ((point - from).dot(along) / along.length_sq()).clamp(0.0, 1.0),
                point,
            )
        };
        let passed = |piece: usize| curve[1..=piece].iter().filter(|it| waypoints.contains(it)).count();
        let piece = curve.array_windows().position(is_on);
        piece.map_or(waypoints.len(), passed).min(waypoints.len())
    }

    /// Says whether there was a waypoint to remove.
    pub(in crate::map) fn remove_waypoint_at(&mut self, point: MapPos) -> bool {
        let held = self.is_level().then(|| self.waypoint_at(point)).flatten();
        let Some(Held::Waypoint { path, index, .. }) = held else { return false };
        self.settle();
        self.remove_waypoint(&path, index);
        true
    }

    pub(in crate::map) fn drag_handle(&mut self, point: MapPos) {
        let Some(Grip { held, from, moved: before }) = self.level.grip.clone() else { return };
        let moved = match held {
            Held::Waypoint { .. } => {
                scene::point(self.flier().map_or(Vec2::ZERO, |it| it.mirrored(point - from)), GRAIN)
            }
            Held::Target { .. } => scene::point(point - from, GRAIN),
            Held::Step(_) => Point::cells((point - from).x.round() as i32, 0),
        };
        if moved == before {
            return;
        }
        self.level.grip = Some(Grip { held: held.clone(), from, moved });
        match held {
            Held::Waypoint { path, index, was } => {
                self.edit_path(&path, |path| {
                    path.points.get_mut(index).into_iter().for_each(|it| *it = sum(was, moved))
                });
            }
            Held::Target { step, was } => {
                self.edit_mission(t!("step-script"), |mission| {
                    let point = mission.script.get_mut(step).and_then(|it| target(&mut it.does));
                    point.into_iter().for_each(|it| *it = sum(was, moved));
                });
            }
            Held::Step(index) => {
                // Starting afresh each time keeps the order within the columns that it passes.
                self.document.history.cancel();
                let Some(mut step) = self.document.map().mission().script.get(index).cloned() else { return };
                step.at = (i32::from(step.at) + moved.0.0 / 1000).clamp(0, self.last_column().into()) as u16;
                self.replace_step(index, step);
            }
        }
    }
}
