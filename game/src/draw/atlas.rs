//! Packs sprites' frames onto a few large textures, so that a whole scene is a few meshes.

use std::{
    collections::BTreeMap,
    sync::{Mutex, PoisonError},
};

use barchan_headless::store::{Content, LoadedSprite};
use barchan_shared::content::{
    Name,
    sprite::{Point, Sprite, SpriteLoop},
};
use egui::{Context, Rect, TextureFilter, TextureHandle, TextureId, TextureOptions, Vec2, vec2};
use image::Rgba;
use rayon::prelude::*;

use super::packer::{Cutout, Cutouts, Packer};

const LARGEST_PAGE: usize = 4096;
/// What artists often call the loops that the games ask for.
const SYNONYMS: [(&str, &str); 5] =
    [("move", "walk"), ("move", "run"), ("fire", "attack"), ("fire", "shoot"), ("die", "death")];
/// Allows for rounding, when a step's age is compared with the length of a frame.
const CUE_SLACK_SECONDS: f32 = 0.001;

/// A part of a page, and where it goes, in cells from the anchor.
#[derive(Clone, Copy, Debug)]
pub struct Quad {
    pub(super) page: usize,
    pub uv: Rect,
    pub area: Rect,
}

/// One frame, ready to draw.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cel {
    pub body: Option<Quad>,
    /// Drawn over the body in the owner's colour.
    pub paint: Option<Quad>,
    pub(super) cue: Option<Cue>,
}

/// The latest sound cue that a loop has passed.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cue {
    /// Its place among the atlas's events.
    event: u32,
    age_seconds: f32,
}

struct Packed {
    sprite: Sprite,
    cels: Vec<Cel>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SpriteId(usize);

/// One loop of a sprite.
#[derive(Clone, Copy)]
pub struct Clip<'a> {
    timing: &'a SpriteLoop,
    packed: &'a Packed,
    events: &'a [Name],
}

impl Clip<'_> {
    pub const fn views(&self) -> usize {
        self.timing.views.len()
    }

    pub fn seconds(&self) -> f32 {
        self.timing.length_ms() as f32 / 1000.0
    }

    pub fn cel(&self, view: usize, seconds: f32) -> Cel {
        let elapsed_ms = (seconds * 1000.0) as u32;
        let cel = self.packed.cels[self.timing.frame_at(view, elapsed_ms)];
        if self.timing.cues.is_empty() {
            return cel;
        }
        let cue = self.timing.latest_cue(elapsed_ms).and_then(|(step, began_ms)| {
            let event = self.events.binary_search(&self.timing.cues[&step]).ok()? as u32;
            Some(Cue { event, age_seconds: seconds - began_ms as f32 / 1000.0 })
        });
        Cel { cue, ..cel }
    }

    /// The cel for a direction, given in turns clockwise from north.
    pub fn facing(&self, turns: f32, seconds: f32) -> Cel {
        self.cel(self.view_at(turns), seconds)
    }

    fn view_at(&self, turns: f32) -> usize {
        (turns.rem_euclid(1.0) * self.views() as f32).round() as usize % self.views()
    }

    /// In cells from the anchor, the muzzles of the first frame that has any in this direction.
    pub fn muzzles(&self, turns: f32) -> Vec<Vec2> {
        let Sprite { frames, pixels_per_cell, .. } = &self.packed.sprite;
        let place = |(x, y): Point| vec2(x.into(), y.into()) / f32::from(*pixels_per_cell);
        let shown = self.timing.views[self.view_at(turns)].iter().map(|&frame| &frames[frame]);
        let armed = shown.filter(|frame| !frame.muzzles.is_empty()).take(1);
        armed
            .flat_map(|frame| frame.muzzles.iter().map(|&muzzle| place(muzzle) - place(frame.anchor)))
            .collect()
    }
}

pub struct Atlas {
    pages: Vec<TextureHandle>,
    /// The first is the placeholder.
    sprites: Vec<Packed>,
    /// Those that the sprites cue, in order.
    events: Vec<Name>,
    /// The cues of the cels that are drawn while someone listens, in cells from the middle of the view.
    drawn_cues: Mutex<Option<Vec<(Cue, Vec2)>>>,
    names: BTreeMap<Name, SpriteId>,
    /// Plain white, for bars and lines.
    pub solid: Quad,
    /// A white ring one cell across.
    pub ring: Cel,
}

impl Atlas {
    /// Loads every sprite in these folders under `assets/sprites/`. A faulty one is reported on
    /// standard error, and shows as the placeholder.
    pub fn load(ctx: &Context, content: &Content, folders: &[&str]) -> Self {
        let is_wanted =
            |name: &String| name.split_once('/').is_some_and(|(folder, _)| folders.contains(&folder));
        let load = |name: String| {
            let loaded = content.sprite(&name).inspect_err(|problem| tracing::warn!("{problem}")).ok()?;
            Some((Name::new(&name), Cutouts::of(&loaded), loaded.sprite))
        };
        let mut loaded: Vec<(Name, Vec<Cutouts>, Sprite)> =
            content.sprite_names().into_par_iter().filter(is_wanted).filter_map(load).collect();
        // Sprites with many facings are the ones drawn by the thousand, so they share the first page.
        loaded.sort_by_key(|(_, frames, _)| std::cmp::Reverse(frames.len()));

        let mut packer =
            Packer { side: ctx.input(|input| input.max_texture_side).min(LARGEST_PAGE), pages: Vec::new() };
        let mut shape =
            |pixel: fn(f32) -> Rgba<u8>| packer.place(&Cutout::shape(pixel)).expect("a shape fits any page");
        let solid = shape(|_| Rgba([u8::MAX; 4]));
        let ring =
            shape(|radius| Rgba([255, 255, 255, (255.0 * (1.6 - (radius - 0.92).abs() * 32.0)) as u8]));
        let placeholder = LoadedSprite::placeholder();
        loaded.insert(0, (Name::new(""), Cutouts::of(&placeholder), placeholder.sprite));
        let (mut sprites, mut names) = (Vec::<Packed>::new(), BTreeMap::new());
        for (name, frames, mut sprite) in loaded {
            for (asked, given) in SYNONYMS {
                let alike = sprite.find_loop(given).filter(|_| sprite.find_loop(asked).is_none()).cloned();
                sprite.loops.extend(alike.map(|alike| SpriteLoop { name: asked.to_owned(), ..alike }));
            }
            let too_large = sprites.first().and_then(|placeholder| placeholder.cels[0].body);
            let cel = |Cutouts { body, paint }: &Cutouts| Cel {
                body: body.as_ref().and_then(|body| packer.place(body).or(too_large)),
                paint: paint.as_ref().and_then(|paint| packer.place(paint)),
                cue: None,
            };
            names.insert(name, SpriteId(sprites.len()));
            sprites.push(Packed { sprite, cels: frames.iter().map(cel).collect() });
        }
        let loops = sprites.iter().flat_map(|packed| &packed.sprite.loops);
        let mut events: Vec<Name> = loops.flat_map(|it| it.cues.values().cloned()).collect();
        events.sort();
        events.dedup();
        let options = TextureOptions::LINEAR.with_mipmap_mode(Some(TextureFilter::Nearest));
        Self {
            pages: packer
                .pages
                .into_iter()
                .map(|(_, page)| ctx.load_texture("atlas", page, options))
                .collect(),
            sprites,
            events,
            drawn_cues: Mutex::default(),
            names,
            solid: Quad { uv: Rect::from_center_size(solid.uv.center(), Vec2::ZERO), ..solid },
            ring: Cel { body: Some(ring), ..Cel::default() },
        }
    }

    /// The sprite at this path under `sprites/`, or the placeholder.
    pub fn sprite(&self, name: &str) -> SpriteId {
        self.names.get(name).copied().unwrap_or(SpriteId(0))
    }

    pub fn find(&self, sprite: SpriteId, name: &str) -> Option<Clip<'_>> {
        let packed = &self.sprites[sprite.0];
        let timing =
            packed.sprite.loops.iter().find(|timing| timing.name.trim().eq_ignore_ascii_case(name))?;
        Some(Clip { timing, packed, events: &self.events })
    }

    /// The loop of this name, or else "idle", or else the sprite's first.
    pub fn clip(&self, sprite: SpriteId, name: &str) -> Clip<'_> {
        let packed = &self.sprites[sprite.0];
        let first = Clip { timing: &packed.sprite.loops[0], packed, events: &self.events };
        self.find(sprite, name).or_else(|| self.find(sprite, "idle")).unwrap_or(first)
    }

    /// Starts noting the cues of all that is drawn.
    pub fn listen(&self) {
        *self.drawn_cues.lock().unwrap_or_else(PoisonError::into_inner) = Some(Vec::new());
    }

    pub(super) fn note(&self, cue: Cue, offset_cells: Vec2) {
        let mut noted = self.drawn_cues.lock().unwrap_or_else(PoisonError::into_inner);
        noted.iter_mut().for_each(|noted| noted.push((cue, offset_cells)));
    }

    /// Stops noting, and gives the events that were cued in the last `seconds`, with their places. A cel that
    /// is drawn at the very start of its loop, as a still picture is, has not passed its cue.
    pub fn cued_within(&self, seconds: f32) -> impl Iterator<Item = (&Name, Vec2)> {
        let noted = self.drawn_cues.lock().unwrap_or_else(PoisonError::into_inner).take();
        let is_fresh = move |age: f32| seconds > 0.0 && age > 0.0 && age <= seconds + CUE_SLACK_SECONDS;
        let fresh = noted.into_iter().flatten().filter(move |(cue, _)| is_fresh(cue.age_seconds));
        fresh.map(|(cue, offset)| (&self.events[cue.event as usize], offset))
    }

    pub(super) fn texture(&self, quad: &Quad) -> TextureId {
        self.pages[quad.page].id()
    }
}
