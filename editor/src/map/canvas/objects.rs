//! Draws objects: as their sprites, or from afar as blocks of their owners' colours.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use barchan::{
    draw::{Art, Batch, Camera, Ink},
    ui::theme,
};
use barchan_headless::depict::{self, LEAST_SCALE_FOR_SPRITES, RESTING_LOOPS};
use barchan_shared::{
    content::{
        limits,
        map::{Map, Object, Seat},
        schema::{KindInfo, Schema},
    },
    math::{CellRect, Size},
};
use egui::{Color32, Painter, Vec2};

use crate::map::{Workspace, edits::Layer};

/// Further out than this, each object stands on a patch of its owner's colour so that it shows.
const LEAST_ZOOM_WITHOUT_PATCHES: f32 = 24.0;
/// How far outside the view an object can start and still show in it.
const REACH: i32 = 6;

/// What is needed of each kind and seat, looked up once for many objects.
pub struct Looks<'a> {
    /// `None` for a kind that is hidden.
    kinds: BTreeMap<&'a str, Option<&'a KindInfo>>,
    colours: Vec<Color32>,
    neutral: Color32,
}

impl<'a> Looks<'a> {
    pub fn new(map: &Map, schema: &'a Schema, hidden: &BTreeSet<Layer>) -> Self {
        let shown =
            |kind: &'a KindInfo| (!hidden.contains(&Layer::Group(kind.group.clone()))).then_some(kind);
        let colour = |seat| theme::rgb(depict::seat_rgb(map, seat));
        Self {
            kinds: schema.kinds.iter().map(|kind| (kind.name.as_str(), shown(kind))).collect(),
            colours: Seat::all(limits::SEATS).map(Some).map(colour).collect(),
            neutral: colour(None),
        }
    }

    /// An object's footprint and colour, unless it is hidden.
    pub fn block(&self, object: &Object) -> Option<(CellRect, Color32)> {
        let size =
            self.kinds.get(object.kind.as_str()).map_or(Some(Size::ONE), |kind| Some((*kind)?.footprint))?;
        let colour = object.seat.and_then(|seat| self.colours.get(seat.index())).unwrap_or(&self.neutral);
        Some((CellRect::new(object.at, size), *colour))
    }

    pub fn draw<'o>(
        &self,
        batch: &mut Batch<'_>,
        camera: &Camera,
        map: &Map,
        objects: impl IntoIterator<Item = &'o Object>,
        tint: Color32,
    ) {
        let (atlas, mut clips) = (batch.atlas, BTreeMap::new());
        let mut shown: Vec<_> = objects.into_iter().filter_map(|it| Some((it, self.block(it)?))).collect();
        shown.sort_by_key(|(_, (area, _))| area.min.y + area.end.y);
        for (object, (area, colour)) in shown {
            let (ink, middle) = (Ink::team(colour).tinted(tint), camera.to_screen(area.centre()));
            if camera.zoom < LEAST_ZOOM_WITHOUT_PATCHES {
                batch.rect(camera.rect_of(area).expand(0.5), colour * tint);
            }
            if camera.zoom < LEAST_SCALE_FOR_SPRITES as f32 {
                continue;
            }
            let Some(&Some(kind)) = self.kinds.get(object.kind.as_str()) else {
                batch.cel(atlas.clip(atlas.sprite(""), "idle").cel(0, 0.0), middle, camera.zoom, ink);
                continue;
            };
            let find = || RESTING_LOOPS.map(|name| atlas.find(atlas.sprite(&kind.sprite), name));
            for clip in clips.entry(&kind.name).or_insert_with(find).iter().flatten() {
                batch.cel(
                    clip.cel(depict::view_of(map, object, kind, clip.views()), 0.0),
                    middle,
                    camera.zoom,
                    ink,
                );
            }
        }
    }
}

/// The block of every object that shows, white if it is selected, kept until any of that changes.
#[derive(Default)]
pub struct Blocks {
    made_from: Option<(Arc<Map>, BTreeSet<Layer>)>,
    selected: Vec<Object>,
    list: Vec<(CellRect, Color32)>,
}

impl Blocks {
    fn follow(&mut self, map: &Arc<Map>, hidden: &BTreeSet<Layer>, selected: &[Object], looks: &Looks<'_>) {
        let is_same = |(old, was_hidden): &(Arc<Map>, _)| was_hidden == hidden && map.has_same_objects(old);
        if !self.made_from.as_ref().is_some_and(is_same) || self.selected != selected {
            self.selected = selected.to_vec();
            let selected = BTreeSet::from_iter(selected);
            let block = |object| {
                let (area, colour) = looks.block(object)?;
                Some((area, if selected.contains(object) { Color32::WHITE } else { colour }))
            };
            self.list = map.objects().filter_map(block).collect();
        }
        self.made_from = Some((Arc::clone(map), hidden.clone()));
    }
}

impl Workspace {
    pub(super) fn draw_objects(&mut self, painter: &Painter, camera: &Camera, art: &Art) {
        let (map, bounds) = (self.document.map(), self.bounds());
        let (looks, mut batch) =
            (Looks::new(map, &self.schema, &self.layers.hidden), Batch::new(painter, &art.atlas));
        for beside in [-1, 1].map(|offset| map.slice_area(self.slice + offset)) {
            // The slices on either side show through, so that rows across slices can be lined up.
            let through = Camera {
                centre: camera.centre + Vec2::DOWN * (beside.min.y - bounds.min.y) as f32,
                ..*camera
            };
            looks.draw(
                &mut batch,
                &through,
                map,
                map.objects_in(beside),
                Color32::WHITE.gamma_multiply(0.22),
            );
        }
        let seen = camera.cells().grown(REACH).intersection(bounds);
        if camera.zoom >= LEAST_SCALE_FOR_SPRITES as f32 {
            return looks.draw(&mut batch, camera, map, map.objects_in(seen), Color32::WHITE);
        }
        self.canvas.blocks.follow(&self.canvas.shown.1, &self.layers.hidden, &self.tools.selected, &looks);
        for &(area, colour) in self.canvas.blocks.list.iter().filter(|(area, _)| seen.contains(area.min)) {
            batch.rect(camera.rect_of(area).expand(if colour == Color32::WHITE { 1.0 } else { 0.5 }), colour);
        }
    }
}
