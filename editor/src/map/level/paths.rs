//! Paths: who flies them, where they lie on the strip, and the form for the one in hand.

use barchan::{
    draw::MapPos,
    t, text,
    ui::{theme, widgets},
};
use barchan_headless::project::Item;
use barchan_shared::{
    content::{
        Name,
        map::{
            Map, Object, Term,
            mission::{Deed, Mission, Path, Sort, Step},
        },
    },
    games::starfighter::{Mirror, Thing, Track, VIEW, setting},
    math::{CELL, Decimal, Point},
};
use egui::{Ui, Vec2, vec2};

use super::{Plan, fields, playback::Place};
use crate::{
    command::Command,
    map::{Page, Tool, Workspace, mission::form},
    scene::cells,
};

const USUAL_SPEED: Decimal = Decimal::whole(8);
/// A step sends an object along a path from wherever it is, so the strip shows that path from here in the view.
const FOLLOWED_FROM: Point = Point::cells(VIEW.width * 3 / 4, VIEW.height / 2);

/// Something that flies a path, or could.
pub struct Flier {
    pub name: Option<Name>,
    /// Where on the strip its path starts.
    pub origin: MapPos,
    mirror: Mirror,
}

impl Flier {
    pub fn of_object(plan: &Plan, object: &Object) -> Option<Self> {
        let entry = plan.level.entry(&plan.rules, object)?;
        let origin = MapPos { x: entry.due as f32 / CELL as f32, y: 0.0 } + cells(entry.at);
        Some(Self { name: object.name.clone(), origin, mirror: entry.mirror })
    }

    pub fn of_step(step: &Step) -> Option<Self> {
        let (name, at) = match &step.does {
            Deed::Place { name, at, .. } => (name, *at),
            Deed::Follow { path, .. } => (path, FOLLOWED_FROM),
            _ => return None,
        };
        let origin = MapPos { x: step.at.into(), y: 0.0 } + cells(at.offset());
        Some(Self { name: Some(name.clone()), origin, mirror: Mirror::default() })
    }

    pub fn path<'a>(&self, map: &'a Map) -> Option<&'a Path> {
        map.mission().path(self.name.as_ref()?)
    }

    /// Turns a way on the strip into one on the path, or back.
    pub fn mirrored(&self, way: Vec2) -> Vec2 {
        let sign = |is_mirrored| if is_mirrored { -1.0 } else { 1.0 };
        way * vec2(sign(self.mirror.x), sign(self.mirror.y))
    }

    pub fn waypoints(&self, path: &Path) -> Vec<MapPos> {
        path.points.iter().map(|it| self.origin + self.mirrored(cells(it.offset()))).collect()
    }

    pub fn curve(&self, points: &[Point]) -> Vec<MapPos> {
        Track::from(points.to_vec()).corners().map(|it| self.origin + self.mirrored(cells(it))).collect()
    }
}

/// The name under which a step calls for a path.
fn path_of(deed: &Deed) -> Option<&Name> {
    if let Deed::Place { name, .. } | Deed::Follow { path: name, .. } = deed { Some(name) } else { None }
}

/// Whether a path or a step has this name already.
pub fn is_spoken_for(mission: &Mission, name: &Name) -> bool {
    let mut deeds = mission.script.iter().map(|step| &step.does);
    mission.path(name).is_some() || deeds.any(|it| path_of(it) == Some(name) || it.who() == Some(name))
}

/// Takes the path and the steps along when objects are renamed.
pub fn follow_renaming(mission: &mut Mission, from: &Name, to: &Name) {
    let rename = |name: &mut Name| {
        if name == from {
            *name = to.clone();
        }
    };
    mission.paths.iter_mut().for_each(|path| rename(&mut path.name));
    for deed in mission.script.iter_mut().map(|step| &mut step.does) {
        if deed.who().is_some() {
            deed.names_mut(Term::Kind).into_iter().take(1).for_each(rename);
        }
        if let Deed::Place { name, .. } | Deed::Follow { path: name, .. } = deed {
            rename(name);
        }
    }
}

/// `stem` and the lowest number that no object, path or step has.
pub fn fresh_name(map: &Map, stem: &str) -> Name {
    let (taken, mut names) = (map.names(Sort::Object), (1..).map(|it| Name::new(&format!("{stem} {it}"))));
    let is_free = |name: &Name| !taken.contains(name) && !is_spoken_for(map.mission(), name);
    names.find(is_free).expect("there are more numbers than names")
}

impl Workspace {
    /// The one selected object, or else the open step.
    pub(super) fn flier(&mut self) -> Option<Flier> {
        let plan = self.plan()?;
        match &self.tools.selected[..] {
            [] => Flier::of_step(&self.document.map().mission().script[self.open_step()?]),
            [object] => Flier::of_object(&plan, object),
            _ => None,
        }
    }

    /// The last waypoint to be touched, while its path is still in hand.
    pub(super) fn held_waypoint(&self) -> Option<(Name, usize)> {
        let ((name, index), mission) = (self.level.waypoint.clone()?, self.document.map().mission());
        let in_hand = match &self.tools.selected[..] {
            [] => path_of(&mission.script[self.open_step()?].does),
            [object] => object.name.as_ref(),
            _ => None,
        };
        (in_hand == Some(&name) && index < mission.path(&name)?.points.len()).then_some((name, index))
    }

    pub(super) fn edit_path(&mut self, name: &Name, change: impl FnOnce(&mut Path)) -> Option<()> {
        self.edit_mission(t!("step-path"), |mission| {
            mission.paths.iter_mut().find(|path| path.name == *name).map(change);
            mission.paths.retain(|path| !path.points.is_empty());
        })
    }

    /// Gives the flier any name and path that it lacks, and takes away a pattern that would overrule the path.
    pub(super) fn add_waypoint(&mut self, flier: &Flier, index: usize, point: Point) -> Option<Name> {
        let name = flier.name.clone().unwrap_or_else(|| fresh_name(self.document.map(), &t!("fresh-wave")));
        if flier.path(self.document.map()).is_some() {
            self.edit_path(&name, |path| path.points.insert(index, point))?;
        } else {
            let path = Path { name: name.clone(), speed: USUAL_SPEED, points: vec![point] };
            self.edit_mission(t!("step-path"), |mission| mission.paths.push(path))?;
        }
        self.change_selected(t!("step-path"), |object| {
            object.name = Some(name.clone());
            object.settings.remove(setting::PATTERN);
        });
        Some(name)
    }

    /// A path goes with its last waypoint.
    pub(super) fn remove_waypoint(&mut self, name: &Name, index: usize) {
        self.edit_path(name, |path| _ = path.points.remove(index));
        self.level.waypoint = Some((name.clone(), index.saturating_sub(1)));
    }

    /// Of the paths with these names.
    pub(super) fn drop_unflown_paths(&mut self, label: String, names: &[Name]) {
        let mut flown = self.document.map().names(Sort::Object);
        self.edit_mission(label, |mission| {
            flown.extend(mission.script.iter().filter_map(|step| path_of(&step.does)).cloned());
            mission.paths.retain(|path| flown.contains(&path.name) || !names.contains(&path.name));
        });
    }

    /// What the inspector has for one selected object, beyond its settings.
    pub(in crate::map) fn flight_form(&mut self, ui: &mut Ui) {
        let (Some(plan), [object]) = (self.plan(), &self.tools.selected[..]) else { return };
        let Some(entry) = plan.level.entry(&plan.rules, object) else { return };
        let table = match entry.thing {
            Thing::Enemy(_) => "enemies",
            Thing::Item(_) => "items",
            Thing::Wall(_) => "walls",
        };
        ui.horizontal_wrapped(|ui| {
            if ui.button(t!("level-watch")).on_hover_text(t!("level-watch.about")).clicked() {
                self.level.playback.go_to(Place::Scroll(entry.due.max(0)));
                self.level.playback.is_playing = true;
            }
            let about = t!("level-rules.about", kind = text::name_of("kind", &object.kind));
            if ui.button(t!("level-rules")).on_hover_text(about).clicked() {
                self.sought = Some(Item::Entry(self.game, table.to_owned(), object.kind.to_string()));
            }
        });
        self.path_form(ui);
    }

    pub(super) fn path_form(&mut self, ui: &mut Ui) {
        let Some(flier) = self.flier() else { return };
        ui.add_space(theme::GAP / 2.0);
        widgets::caption(ui, &t!("path-heading"));
        let Some(before) = flier.path(self.document.map()).cloned() else {
            if self.tools.tool == Tool::Path {
                ui.colored_label(theme::WARNING, t!("path-hint"));
            } else if ui.button(t!("path-draw")).clicked() {
                self.asked.push(Command::Use(Tool::Path));
            }
            return;
        };
        let mut path = before.clone();
        ui.push_id(before.name.as_str(), |ui| {
            form::row(ui, &t!("field-speed"), |ui| {
                fields::decimal(ui, &t!("path-speed"), &mut path.speed, 0..=fields::FASTEST);
                ui.weak(t!("cells-a-second"));
            });
            if let Some((_, index)) = self.held_waypoint() {
                ui.push_id(index, |ui| {
                    fields::point(ui, &t!("waypoint", number = index + 1), &mut path.points[index])
                });
            }
        });
        let is_overruled =
            |it: &Object| it.settings.choice(setting::PATTERN).is_some_and(|it| it.as_str() != setting::OWN);
        if self.page == Page::Inspector && self.tools.selected.iter().any(is_overruled) {
            ui.colored_label(theme::WARNING, t!("path-overruled"));
        }
        if ui.button(t!("path-remove")).clicked() {
            path.points.clear();
        }
        if path != before {
            self.edit_path(&before.name, |old| *old = path);
        }
    }
}
