//! The ground as textures: square tiles, painted in the background at the scale nearest the zoom.

use std::{collections::BTreeMap, sync::mpsc};

use barchan_headless::{depict::MOST_PIXELS_PER_CELL, ground::REACH};
use barchan_shared::math::{Cell, CellRect, Size};
use egui::{Color32, ColorImage, Painter, Rect, TextureHandle, TextureOptions, pos2};
use image::RgbaImage;

use super::{Camera, colour_image};

const TILE_PIXELS: u32 = 256;
const MOST_IN_FLIGHT: usize = 12;
/// Past this many tiles, those that are not on the screen are dropped.
const MOST_KEPT: usize = 512;
/// How far a tile is stretched before the next finer scale is used.
const MOST_STRETCH: f32 = 1.3;

/// Paints one tile, on any thread.
pub type TileJob = Box<dyn FnOnce() -> RgbaImage + Send>;

/// A scale, and a tile's place in the grid of that scale.
type Key = (u32, Cell);

#[derive(Default)]
struct Tile {
    texture: Option<TextureHandle>,
    /// Whether its latest painting began after the last change under it.
    is_current: bool,
    is_in_flight: bool,
    last_shown: u64,
}

pub struct GroundTiles {
    /// The most pixels to a cell that it paints.
    pub most_scale: u32,
    tiles: BTreeMap<Key, Tile>,
    sender: mpsc::Sender<(Key, ColorImage)>,
    painted: mpsc::Receiver<(Key, ColorImage)>,
    in_flight: usize,
    frame: u64,
}

impl Default for GroundTiles {
    fn default() -> Self {
        let (sender, painted) = mpsc::channel();
        Self { most_scale: u32::MAX, tiles: BTreeMap::new(), sender, painted, in_flight: 0, frame: 0 }
    }
}

const fn side(scale: u32) -> i32 {
    (TILE_PIXELS / scale) as i32
}

fn area_of((scale, tile): Key) -> CellRect {
    CellRect::new(Cell::new(tile.x * side(scale), tile.y * side(scale)), Size::new(side(scale), side(scale)))
}

fn keys_over(area: CellRect, scale: u32) -> impl Iterator<Item = Key> {
    let tile = |cell: Cell| Cell::new(cell.x.div_euclid(side(scale)), cell.y.div_euclid(side(scale)));
    let tiles = CellRect { min: tile(area.min), end: tile(area.end.shifted(-1, -1)).shifted(1, 1) };
    tiles.cells().filter(move |_| !area.is_empty()).map(move |tile| (scale, tile))
}

/// From the finest to the coarsest.
fn scales() -> impl Iterator<Item = u32> {
    (0..=MOST_PIXELS_PER_CELL.ilog2()).rev().map(|power| 1 << power)
}

impl GroundTiles {
    /// Has the tiles that show `changed` painted again. Until then they show as they were.
    pub fn invalidate(&mut self, changed: CellRect) {
        for (&key, tile) in &mut self.tiles {
            tile.is_current &= !area_of(key).overlaps(changed.grown(REACH));
        }
    }

    /// Draws the part of `bounds` that the camera sees. `job_for` gives the work of painting an area
    /// at a scale; a tile that is not ready shows as a coarser one.
    pub fn draw(
        &mut self,
        painter: &Painter,
        camera: &Camera,
        bounds: CellRect,
        job_for: &dyn Fn(CellRect, u32) -> TileJob,
    ) {
        self.frame += 1;
        for (key, picture) in self.painted.try_iter() {
            self.in_flight -= 1;
            let tile = self.tiles.entry(key).or_default();
            (tile.texture, tile.is_in_flight) =
                (Some(painter.ctx().load_texture("ground", picture, TextureOptions::LINEAR)), false);
        }
        let wanted = camera.zoom * painter.pixels_per_point() / MOST_STRETCH;
        let scale = (wanted.ceil() as u32).next_power_of_two().min(MOST_PIXELS_PER_CELL.min(self.most_scale));
        let seen = camera.cells().intersection(bounds);
        // A coarse layer comes first and reaches further, so that scrolling never uncovers a hole.
        let coarse = keys_over(seen.grown(side(scale)).intersection(bounds), (scale / 8).max(1));
        for key in coarse.chain(keys_over(seen, scale)) {
            self.request(painter, key, job_for);
        }
        for key in keys_over(seen, scale) {
            let shown = area_of(key).intersection(bounds);
            let candidates =
                scales().filter(|&other| other <= scale).flat_map(|other| keys_over(shown, other));
            let ready =
                candidates.into_iter().find_map(|key| Some((key, self.tiles.get(&key)?.texture.as_ref()?)));
            if let Some((source, texture)) = ready {
                let (corner, cells) = (area_of(source).min, side(source.0) as f32);
                let uv = |cell: Cell| pos2((cell.x - corner.x) as f32, (cell.y - corner.y) as f32) / cells;
                painter.image(
                    texture.id(),
                    camera.rect_of(shown),
                    Rect::from_min_max(uv(shown.min), uv(shown.end)),
                    Color32::WHITE,
                );
            }
        }
        if self.tiles.len() > MOST_KEPT {
            self.tiles.retain(|_, tile| tile.is_in_flight || tile.last_shown == self.frame);
        }
    }

    fn request(&mut self, painter: &Painter, key: Key, job_for: &dyn Fn(CellRect, u32) -> TileJob) {
        let tile = self.tiles.entry(key).or_default();
        tile.last_shown = self.frame;
        if tile.is_current || tile.is_in_flight || self.in_flight == MOST_IN_FLIGHT {
            return;
        }
        (tile.is_current, tile.is_in_flight) = (true, true);
        self.in_flight += 1;
        let (job, sender, ctx) = (job_for(area_of(key), key.0), self.sender.clone(), painter.ctx().clone());
        rayon::spawn(move || {
            if sender.send((key, colour_image(&job()))).is_ok() {
                ctx.request_repaint();
            }
        });
    }
}
