//! Regions: the tool that drags them out, moves and resizes them; their list; and how they are drawn.

use barchan::{
    draw::{Camera, MapPos},
    t,
    ui::{theme, widgets},
};
use barchan_shared::{
    content::map::mission::{Region, Sort},
    math::{Cell, CellRect, Size},
};
use egui::{
    Align2, Button, Color32, DragValue, FontId, Modifiers, Painter, Rect, StrokeKind, Ui, Vec2, vec2,
};

use super::{Section, form, names, triggers::chooser};
use crate::{
    command::Command,
    map::{Page, Tool, Workspace, edits::area::spanning},
};

const INK: Color32 = Color32::from_rgb(120, 214, 255);
const LIST_HEIGHT: f32 = 150.0;
const HANDLE: Vec2 = Vec2::splat(7.0);
const LEAST_ZOOM_FOR_OBJECT_NAMES: f32 = 8.0;

/// What a drag does to the region at `place` in the list.
#[derive(Clone, Copy)]
pub struct Grip {
    place: usize,
    hold: Hold,
}

#[derive(Clone, Copy)]
enum Hold {
    New,
    /// With the area that it had.
    Whole(CellRect),
    /// The same, and whether its west, north, east and south edges follow.
    Edges(CellRect, [bool; 4]),
}

/// The edges of `area` that `point` is near enough to pull, if any are.
fn edges_at(area: CellRect, point: MapPos) -> Option<[bool; 4]> {
    let along = |at: f32, min: i32, end: i32| {
        let (min, end) = (min as f32, end as f32);
        let reach = ((end - min) / 4.0).min(1.0);
        (min - reach..=end + reach).contains(&at).then_some([at < min + reach, at > end - reach])
    };
    let ([west, east], [north, south]) =
        along(point.x, area.min.x, area.end.x).zip(along(point.y, area.min.y, area.end.y))?;
    Some([west, north, east, south]).filter(|edges| edges.contains(&true))
}

impl Hold {
    /// The area after a drag between two cells. It keeps within `bounds`, and to one cell at least.
    fn area(self, from: Cell, to: Cell, bounds: Size) -> CellRect {
        let (east, south) = (to.x - from.x, to.y - from.y);
        match self {
            Self::New => spanning(bounds.clamp(from), bounds.clamp(to)),
            Self::Whole(area) => {
                let size = area.size();
                let room = Size::new(
                    (bounds.width - size.width + 1).max(1),
                    (bounds.height - size.height + 1).max(1),
                );
                CellRect::new(room.clamp(area.min.shifted(east, south)), size)
            }
            Self::Edges(area, edges) => {
                let [west, north, east, south] =
                    [(edges[0], east), (edges[1], south), (edges[2], east), (edges[3], south)]
                        .map(|(follows, by)| if follows { by } else { 0 });
                spanning(
                    bounds.clamp(area.min.shifted(west, north)),
                    bounds.clamp(area.end.shifted(east - 1, south - 1)),
                )
            }
        }
    }
}

impl Workspace {
    fn regions(&self) -> &[Region] {
        &self.document.map().mission().regions
    }

    fn open_region(&self) -> Option<usize> {
        self.mission.region.filter(|&place| place < self.regions().len())
    }

    /// Whether the Delete key means a region.
    pub(in crate::map) fn holds_region(&self) -> bool {
        self.tools.tool == Tool::Region && self.open_region().is_some()
    }

    pub(in crate::map) fn remove_region(&mut self) {
        if let Some(place) = self.open_region() {
            self.edit_mission(t!("step-remove-region"), |mission| mission.regions.remove(place));
            self.mission.region = None;
        }
    }

    /// Takes the chosen region by an edge, or else the smallest under the pointer. With Shift, or on
    /// open ground, a drag makes a new one.
    pub(in crate::map) fn press_on_regions(&mut self, point: MapPos, keys: Modifiers) {
        let regions = self.regions();
        let by_edge = self.open_region().and_then(|place| {
            Some(Grip {
                place,
                hold: Hold::Edges(regions[place].area, edges_at(regions[place].area, point)?),
            })
        });
        let under = regions.iter().enumerate().filter(|(_, region)| region.area.contains(point.cell()));
        let smallest = under.min_by_key(|(_, region)| region.area.size().area());
        let taken =
            by_edge.or(smallest.map(|(place, region)| Grip { place, hold: Hold::Whole(region.area) }));
        let grip = taken.filter(|_| !keys.shift).unwrap_or(Grip { place: regions.len(), hold: Hold::New });
        self.tools.select_nothing();
        (self.mission.region, self.mission.grip) = (Some(grip.place), Some(grip));
        (self.page, self.mission.section) = (Page::Mission, Section::Regions);
    }

    pub(in crate::map) fn drag_region(&mut self, from: Cell, to: Cell) -> Cell {
        let Some(Grip { place, hold }) = self.mission.grip else { return to };
        let map = self.document.map();
        let (area, name) =
            (hold.area(from, to, map.size()), map.fresh_name(Sort::Region, &t!("fresh-region")));
        let label = if matches!(hold, Hold::New) { t!("step-add-region") } else { t!("step-region") };
        self.edit_mission(label, |mission| match mission.regions.get_mut(place) {
            Some(region) => region.area = area,
            None => mission.regions.push(Region { name, area }),
        });
        to
    }

    pub(super) fn region_list(&mut self, ui: &mut Ui) {
        let draw = Button::new(t!("region-draw")).selected(self.tools.tool == Tool::Region);
        self.asked.extend(ui.add(draw).clicked().then_some(Command::Use(Tool::Region)));
        let regions = &self.document.map().mission().regions;
        if regions.is_empty() {
            ui.weak(t!("regions-hint"));
            return;
        }
        chooser(ui, regions.len(), &mut self.mission.region, LIST_HEIGHT, |place| {
            regions[place].name.as_str().into()
        });
        if let Some(place) = self.open_region() {
            ui.push_id(place, |ui| self.region_form(ui, place));
        }
    }

    fn region_form(&mut self, ui: &mut Ui, place: usize) {
        let (Region { name, area }, bounds) = (self.regions()[place].clone(), self.document.map().size());
        let typed = form::row(ui, &t!("mission-name"), |ui| names::field(ui, &name, &t!("region-name"), ""));
        let (mut at, mut size) = (area.min, area.size());
        let figure = |ui: &mut Ui, value: &mut i32, range, name: String| {
            ui.add(DragValue::new(value).range(range).clamp_existing_to_range(false).speed(0.1))
                .accessible_name(name);
        };
        form::row(ui, &t!("region-corner"), |ui| {
            figure(ui, &mut at.x, 0..=bounds.width - 1, t!("region-x"));
            figure(ui, &mut at.y, 0..=bounds.height - 1, t!("region-y"));
        });
        form::row(ui, &t!("region-size"), |ui| {
            figure(ui, &mut size.width, 1..=bounds.width, t!("region-width"));
            figure(ui, &mut size.height, 1..=bounds.height, t!("region-height"));
        });
        if CellRect::new(at, size) != area {
            self.edit_mission(t!("step-region"), |mission| {
                mission.regions[place].area = CellRect::new(at, size)
            });
        }
        typed.into_iter().for_each(|typed| self.rename(Sort::Region, &name, &typed.name));
        ui.horizontal(|ui| {
            if ui.button(t!("region-show")).clicked() {
                self.canvas.look_at(bounds.clamp(area.centre().cell()));
            }
            if ui.button(t!("remove")).accessible_name(t!("region-remove")).clicked() {
                self.remove_region();
            }
        });
    }

    /// Regions and objects' names. They recede while other work goes on.
    pub(in crate::map) fn draw_mission(&self, painter: &Painter, camera: &Camera) {
        let is_at_work = self.tools.tool == Tool::Region || self.page == Page::Mission;
        let tag = |corner, align, text: &str, colour| {
            let room = Align2::anchor_size(align, corner, vec2(400.0, 20.0));
            widgets::badge(painter, room, align, text, FontId::proportional(12.5), colour);
        };
        for (place, Region { name, area }) in self.regions().iter().enumerate() {
            let (rect, is_chosen) = (camera.rect_of(*area), is_at_work && self.mission.region == Some(place));
            let colour = if is_chosen {
                Color32::WHITE
            } else {
                INK.gamma_multiply(if is_at_work { 1.0 } else { 0.7 })
            };
            let fill = INK.gamma_multiply(if is_at_work { 0.16 } else { 0.05 });
            painter.rect_stroke(rect, 0, (1.0, theme::SCRIM), StrokeKind::Outside);
            painter.rect(rect, 0, fill, (1.5, colour), StrokeKind::Inside);
            tag(rect.left_top(), Align2::LEFT_TOP, name, colour);
            if is_chosen && self.tools.tool == Tool::Region {
                for corner in [rect.left_top(), rect.right_top(), rect.left_bottom(), rect.right_bottom()] {
                    let handle = Rect::from_center_size(corner, HANDLE);
                    painter.rect(handle, 0, colour, (1.0, theme::NIGHT), StrokeKind::Outside);
                }
            }
        }
        if camera.zoom >= LEAST_ZOOM_FOR_OBJECT_NAMES {
            for object in self.document.map().objects_in(camera.cells()) {
                let foot = || camera.rect_of(self.schema.footprint(object)).center_bottom();
                object.name.iter().for_each(|name| tag(foot(), Align2::CENTER_TOP, name, theme::WARNING));
            }
        }
    }
}
