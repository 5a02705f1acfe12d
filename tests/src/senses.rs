//! What a window draws, as far as the colours of its pictures go, and what it plays.

use std::{
    cell::RefCell,
    collections::{BTreeMap, HashMap},
    rc::Rc,
    sync::{Arc, Mutex},
    time::Duration,
};

use barchan::audio::{Device, Opening, Outputs, Tape};
use egui::{Color32, ColorImage, FullOutput, ImageData, Rect, Shape, TextureId, TexturesDelta};
use egui_kittest::TestRenderer;

/// Sound cards that can be listened to and pulled out. The first that is left is the usual one.
pub struct Speakers(Mutex<BTreeMap<String, Tape>>);

impl Speakers {
    pub fn new(names: &[&str]) -> Arc<Self> {
        Arc::new(Self(Mutex::new(names.iter().map(|&name| (name.to_owned(), Tape::default())).collect())))
    }

    pub fn unplug(&self, name: &str) {
        self.0.lock().unwrap().remove(name);
    }

    /// Plays on for a time, and gives the highest sample.
    pub fn peak(&self, name: &str, time: Duration) -> f32 {
        self.0.lock().unwrap()[name]
            .record(time)
            .as_flattened()
            .iter()
            .fold(0.0, |peak, it| it.abs().max(peak))
    }
}

impl Outputs for Speakers {
    fn list(&self) -> Vec<Device> {
        self.0.lock().unwrap().keys().map(|name| Device { id: name.clone(), name: name.clone() }).collect()
    }

    fn open(&self, id: &str) -> Option<Opening> {
        let tapes = self.0.lock().unwrap();
        Opening::onto(if id.is_empty() { tapes.values().next() } else { tapes.get(id) }?)
    }
}

/// The colour of each corner of a frame's meshes.
pub fn corners(output: &FullOutput) -> impl Iterator<Item = Color32> {
    let meshes = output
        .shapes
        .iter()
        .filter_map(|it| if let Shape::Mesh(mesh) = &it.shape { Some(mesh) } else { None });
    meshes.flat_map(|mesh| mesh.vertices.iter().map(|vertex| vertex.color))
}

fn flatten<'a>(shape: &'a Shape, clip: Rect, into: &mut Vec<(&'a Shape, Rect)>) {
    match shape {
        Shape::Vec(shapes) => shapes.iter().for_each(|shape| flatten(shape, clip, into)),
        _ => into.push((shape, clip)),
    }
}

/// The texts of a frame that are cut short, cut off at a side, or written over another.
pub fn spoilt_texts(output: &FullOutput, window: Rect) -> Vec<String> {
    let (mut shapes, mut faults) = (Vec::new(), Vec::new());
    output.shapes.iter().for_each(|it| flatten(&it.shape, it.clip_rect.intersect(window), &mut shapes));
    let inked = |place: usize| {
        let (Shape::Text(text), clip) = shapes[place] else { return None };
        let ink = text.galley.mesh_bounds.translate(text.pos.to_vec2()).shrink(2.0);
        (ink.is_positive() && clip.intersects(ink)).then_some((place, &text.galley, ink, clip))
    };
    let texts: Vec<_> = (0..shapes.len()).filter_map(inked).collect();
    for &(place, galley, ink, clip) in &texts {
        if galley.elided || ink.left() < clip.left() || ink.right() > clip.right() {
            faults.push(format!("{:?} is cut", galley.text()));
        }
        for &(later, other, other_ink, other_clip) in texts.iter().filter(|it| it.0 > place) {
            let shared = ink.intersect(clip).intersect(other_ink).intersect(other_clip);
            let covers = |(shape, _): &(&Shape, Rect)| {
                !matches!(shape, Shape::Text(_)) && shape.visual_bounding_rect().intersects(shared)
            };
            if shared.is_positive()
                && !shapes[place..later].iter().any(covers)
                && galley.text() != other.text()
            {
                faults.push(format!("{:?} is under {:?}", galley.text(), other.text()));
            }
        }
    }
    faults
}

/// Keeps the textures that a window loads.
#[derive(Clone, Default)]
pub struct Eye(Rc<RefCell<HashMap<TextureId, Arc<ColorImage>>>>);

impl TestRenderer for Eye {
    fn handle_delta(&mut self, delta: &mut TexturesDelta) {
        let mut textures = self.0.borrow_mut();
        for (id, changes) in delta.set.drain() {
            for ImageData::Color(picture) in changes.into_iter().filter(|it| it.is_whole()).map(|it| it.image)
            {
                textures.insert(id, picture);
            }
        }
        delta.free.drain().for_each(|id| drop(textures.remove(&id)));
    }
}

impl Eye {
    /// How many of a frame's textured quads have this colour in their middle.
    pub fn count(&self, output: &FullOutput, colour: Color32) -> usize {
        let textures = self.0.borrow();
        let meshes = output
            .shapes
            .iter()
            .filter_map(|it| if let Shape::Mesh(mesh) = &it.shape { Some(mesh) } else { None });
        let textured = meshes.filter_map(|mesh| Some((mesh, textures.get(&mesh.texture_id)?)));
        let middles = textured.flat_map(|(mesh, texture)| {
            mesh.vertices.as_chunks::<4>().0.iter().map(|quad| {
                let middle = quad[0].uv.lerp(quad[3].uv, 0.5);
                texture[(
                    (middle.x.fract() * texture.width() as f32) as usize,
                    (middle.y.fract() * texture.height() as f32) as usize,
                )]
            })
        });
        middles.filter(|&middle| middle == colour).count()
    }
}
