//! The map on the screen, drawn as the game draws it.

mod input;
mod marks;
mod minimap;
mod objects;
mod preview;

use std::sync::Arc;

use barchan::{
    draw::{Art, Batch, Camera, GroundTiles, MapPos, TileJob},
    t,
    ui::{theme, widgets},
};
use barchan_headless::depict::MOST_PIXELS_PER_CELL;
use barchan_shared::{
    content::map::Map,
    math::{Cell, CellRect},
};
use egui::{Color32, Painter, StrokeKind, Ui};

pub use self::{input::Carried, minimap::sketch};
use self::{minimap::Minimap, objects::Blocks};
use super::{Workspace, edits::Layer};
use crate::history::Revision;

/// The zoom at which a problem is shown, unless the view is closer already.
const INSPECTING_ZOOM: f32 = 32.0;
const CLOSEST_ZOOM: f32 = 128.0;
const LEAST_ZOOM_FOR_GRID: f32 = 4.0;

pub struct Canvas {
    pub shows_grid: bool,
    pub shows_minimap: bool,
    pub hovered: Option<Cell>,
    /// `None` while the view is of the whole map, in whatever room there is.
    camera: Option<Camera>,
    /// That of the last frame.
    shown_by: Option<Camera>,
    ground: GroundTiles,
    /// The map that the ground's tiles show.
    shown: (Option<Revision>, Arc<Map>),
    blocks: Blocks,
    minimap: Minimap,
    /// The cell that a problem pointed to.
    pointed_at: Option<Cell>,
}

impl Canvas {
    pub fn new(map: &Map) -> Self {
        Self {
            shows_grid: false,
            shows_minimap: true,
            hovered: None,
            camera: None,
            shown_by: None,
            ground: GroundTiles::default(),
            shown: (None, Arc::new(map.clone())),
            blocks: Blocks::default(),
            minimap: Minimap::default(),
            pointed_at: None,
        }
    }

    /// For when the look of things has changed.
    pub fn repaint(&mut self) {
        self.ground.invalidate(self.shown.1.size().rect());
        (self.blocks, self.minimap) = Default::default();
    }

    pub const fn fit(&mut self) {
        self.camera = None;
    }

    /// Moves the view this many rows down the map's grid.
    pub fn shift(&mut self, rows: i32) {
        self.camera.iter_mut().for_each(|camera| camera.centre.y += rows as f32);
    }

    pub fn zoom_by(&mut self, factor: f32) {
        let camera = self.camera.or(self.shown_by);
        self.camera =
            camera.map(|camera| Camera { zoom: (camera.zoom * factor).min(CLOSEST_ZOOM), ..camera });
    }

    pub fn look_at(&mut self, cell: Cell) {
        self.pointed_at = Some(cell);
        let closer =
            |it: Camera| Camera { centre: cell.centre().into(), zoom: it.zoom.max(INSPECTING_ZOOM), ..it };
        self.camera = self.shown_by.map(closer);
    }

    pub fn zoom_text(&self) -> String {
        let percent = |camera: Camera| (camera.zoom * 100.0 / MOST_PIXELS_PER_CELL as f32).round();
        t!("zoom-percent", percent = self.shown_by.map_or(100.0, percent))
    }

    /// Has the tiles painted again where the map differs from what they show.
    fn follow(&mut self, revision: Revision, map: &Map) {
        let (shown_revision, shown) = &self.shown;
        if *shown_revision == Some(revision) {
            return;
        }
        if map.size() != shown.size() {
            self.ground = GroundTiles::default();
        } else if !map.legend().eq(shown.legend()) {
            self.ground.invalidate(map.size().rect());
        } else {
            let rows: Vec<CellRect> = map.terrain_changes(shown).collect();
            let bands = rows.chunk_by(|above, below| above.end.y == below.min.y);
            let bands = bands.filter_map(|band| band.iter().copied().reduce(CellRect::union));
            bands.for_each(|band| self.ground.invalidate(band));
        }
        self.shown = (Some(revision), Arc::new(map.clone()));
    }

    fn draw_ground(&mut self, painter: &Painter, camera: &Camera, bounds: CellRect, art: &Arc<Art>) {
        let job = |area, scale| -> TileJob {
            let (art, map) = (Arc::clone(art), Arc::clone(&self.shown.1));
            Box::new(move || art.ground.paint(&map, area, scale))
        };
        self.ground.draw(painter, camera, bounds, &job);
    }
}

impl Workspace {
    pub(super) fn canvas(&mut self, ui: &mut Ui, art: &Arc<Art>, takes_input: bool) {
        let (response, painter) = widgets::canvas(ui, ui.available_size(), &t!("map-canvas"));
        let (bounds, whole) = (self.bounds(), Camera::fitting(self.bounds(), response.rect.shrink(16.0)));
        let before = Camera { viewport: response.rect, ..self.canvas.camera.unwrap_or(whole) };
        let (mut camera, farthest_zoom) = (before, whole.zoom / 2.0);
        camera.zoom = camera.zoom.max(farthest_zoom);
        let pointer = takes_input.then(|| self.take_input(&response, &mut camera, farthest_zoom)).flatten();
        if camera != before || self.canvas.camera.is_some() {
            camera.confine(bounds, response.rect.size() * 0.6);
            self.canvas.camera = Some(camera);
        }
        self.canvas.shown_by = Some(camera);
        self.canvas.hovered = pointer.map(MapPos::cell).filter(|&cell| bounds.contains(cell));

        self.canvas.follow(self.document.history.revision(), self.document.map());
        if self.layers.hidden.contains(&Layer::Terrain) {
            painter.rect_filled(camera.rect_of(bounds), 0, theme::RAISED);
        } else {
            self.canvas.draw_ground(&painter, &camera, bounds, art);
        }
        painter.rect_stroke(camera.rect_of(bounds), 0, theme::EDGE, StrokeKind::Outside);
        if self.canvas.shows_grid && camera.zoom >= LEAST_ZOOM_FOR_GRID {
            draw_grid(&mut Batch::new(&painter, &art.atlas), &camera, bounds);
        }
        self.draw_objects(&painter, &camera, art);
        self.draw_overlays(&painter, &camera, art);
        self.draw_preview(&painter, &camera, art, pointer);
        self.minimap(ui, &camera, art);
    }

    /// All that lies over the map and under the tool's preview, from the bottom.
    fn draw_overlays(&mut self, painter: &Painter, camera: &Camera, art: &Art) {
        self.draw_analysis(painter, camera);
        self.draw_axes(painter, camera);
        self.draw_mission(painter, camera);
        self.draw_selection(painter, camera, art);
        if let Some(cell) = self.canvas.pointed_at {
            let rect = camera.rect_of(CellRect::around(cell, 0));
            painter.rect_stroke(rect, theme::ROUNDING, (2.0, theme::BAD), StrokeKind::Outside);
        }
    }
}

fn draw_grid(batch: &mut Batch<'_>, camera: &Camera, bounds: CellRect) {
    let seen = camera.cells().intersection(bounds);
    let columns = (seen.min.x..seen.end.x).map(|x| (Cell::new(x, seen.min.y), Cell::new(x, seen.end.y)));
    for (from, to) in
        columns.chain((seen.min.y..seen.end.y).map(|y| (Cell::new(seen.min.x, y), Cell::new(seen.end.x, y))))
    {
        let [from, to] = [from, to].map(|cell| camera.to_screen(MapPos::corner(cell)));
        batch.line(from, to, 1.0, Color32::from_black_alpha(70));
    }
}
