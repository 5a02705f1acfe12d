//! What a window draws, as far as the colours of its pictures go.

use std::{cell::RefCell, collections::HashMap, rc::Rc, sync::Arc};

use egui::{Color32, ColorImage, FullOutput, ImageData, Shape, TextureId, TexturesDelta};
use egui_kittest::TestRenderer;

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
                    (middle.x * texture.width() as f32) as usize,
                    (middle.y * texture.height() as f32) as usize,
                )]
            })
        });
        middles.filter(|&middle| middle == colour).count()
    }
}
