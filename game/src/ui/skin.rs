//! Dresses the theme's flat shapes in rendered metal. It knows them by their colours, so that every panel and
//! button has the look, egui's own too, with nothing to do where it is made.

use barchan_headless::{options::Detail, store::Content};
use egui::{
    Color32, Context, FullOutput, Mesh, Plugin, Rect, Shape, TextureHandle, TextureOptions, Vec2,
    epaint::RectShape, pos2, vec2,
};

use super::theme;
use crate::draw::colour_image;

/// The pictures have this many pixels to a point.
const DENSITY: f32 = 2.0;
const FRAME_CORNER: f32 = 24.0;
const BUTTON_CORNER: f32 = 12.0;
/// A smaller shape is a tick box, a handle or a slider's track.
const LEAST_BUTTON: f32 = 20.0;

pub struct Skin {
    plate: TextureHandle,
    frame: TextureHandle,
    rail: TextureHandle,
    /// By the fill that each stands in for.
    buttons: [(Color32, TextureHandle); 4],
    has_plates: bool,
}

impl Skin {
    /// Without all of its pictures, the shapes stay flat.
    pub fn install(ctx: &Context, content: &Content) -> Option<()> {
        let load = |name: &str| {
            let picture = content.picture(&format!("assets/pictures/theme/{name}.png"));
            let picture = picture.inspect_err(|problem| tracing::warn!("{problem}")).ok()?;
            let repeats = matches!(name, "plate" | "rail");
            let options = if repeats { TextureOptions::LINEAR_REPEAT } else { TextureOptions::LINEAR };
            Some(ctx.load_texture(name, colour_image(&picture), options))
        };
        let buttons = [
            (theme::RAISED, load("button")?),
            (theme::RAISED_HOVER, load("button_hover")?),
            (theme::EMBER, load("button_main")?),
            (theme::PRESSED, load("button_down")?),
        ];
        ctx.add_plugin(Self {
            plate: load("plate")?,
            frame: load("frame")?,
            rail: load("rail")?,
            buttons,
            has_plates: true,
        });
        Some(())
    }

    pub fn set_detail(ctx: &Context, detail: Detail) {
        ctx.with_plugin(|skin: &mut Self| skin.has_plates = detail > Detail::Low);
    }

    fn dress(&self, shape: &mut Shape) {
        match shape {
            Shape::Vec(shapes) => shapes.iter_mut().for_each(|shape| self.dress(shape)),
            Shape::Rect(flat) => self.dressed(flat).into_iter().for_each(|dressed| *shape = dressed),
            _ => {}
        }
    }

    fn dressed(&self, flat: &RectShape) -> Option<Shape> {
        let rect = flat.rect;
        if flat.fill == theme::CARD {
            let frame = nine_slices(&self.frame, rect.expand(3.0), FRAME_CORNER, false);
            return Some(Shape::Vec(vec![self.plate(rect.shrink(1.0)), frame.into()]));
        } else if flat.fill == theme::PANEL && flat.stroke.is_empty() {
            return Some(self.plate(rect));
        } else if flat.fill == theme::RAIL {
            return Some(self.rail(rect).into());
        }
        let (_, picture) = self.buttons.iter().find(|(fill, _)| *fill == flat.fill)?;
        let corner = BUTTON_CORNER.min(rect.size().min_elem() * 0.3);
        let is_button = !flat.stroke.is_empty() && rect.size().min_elem() >= LEAST_BUTTON;
        // The bright edge of what has the focus or the pointer stays.
        let edge = (flat.stroke.color == theme::FOCUS)
            .then(|| RectShape { fill: Color32::TRANSPARENT, ..flat.clone() });
        let parts =
            || [nine_slices(picture, rect, corner, true).into()].into_iter().chain(edge.map(Shape::Rect));
        is_button.then(|| Shape::Vec(parts().collect()))
    }

    fn plate(&self, rect: Rect) -> Shape {
        if !self.has_plates {
            return Shape::rect_filled(rect, 0, theme::PANEL);
        }
        Shape::image(self.plate.id(), rect, rect / self.plate.resolution_vec2().x, Color32::WHITE)
    }

    fn rail(&self, rect: Rect) -> Mesh {
        let (mut mesh, size) = (Mesh::with_texture(self.rail.id()), self.rail.resolution_vec2());
        let repeats = rect.size().max_elem() / rect.size().min_elem() * size.y / size.x;
        let is_upright = rect.height() > rect.width();
        let extent = if is_upright { vec2(1.0, repeats) } else { vec2(repeats, 1.0) };
        mesh.add_rect_with_uv(rect, Rect::from_min_size(pos2(0.0, 0.0), extent), Color32::WHITE);
        mesh.vertices.iter_mut().filter(|_| is_upright).for_each(|it| it.uv = pos2(it.uv.y, it.uv.x));
        mesh
    }
}

/// Stretches a picture between corners that are `corner` points wide.
fn nine_slices(picture: &TextureHandle, rect: Rect, corner: f32, is_button: bool) -> Mesh {
    let own_corner = Vec2::splat(if is_button { BUTTON_CORNER } else { FRAME_CORNER });
    let (share, mut mesh) =
        (own_corner * DENSITY / picture.resolution_vec2(), Mesh::with_texture(picture.id()));
    let cuts = |low: f32, high: f32, inset: f32| [low, low + inset, high - inset, high];
    let places = (cuts(rect.left(), rect.right(), corner), cuts(rect.top(), rect.bottom(), corner));
    let uvs = (cuts(0.0, 1.0, share.x), cuts(0.0, 1.0, share.y));
    for (x, y) in (0..9).map(|slice| (slice % 3, slice / 3)).filter(|&slice| is_button || slice != (1, 1)) {
        let slice =
            |(xs, ys): ([f32; 4], [f32; 4])| Rect::from_x_y_ranges(xs[x]..=xs[x + 1], ys[y]..=ys[y + 1]);
        mesh.add_rect_with_uv(slice(places), slice(uvs), Color32::WHITE);
    }
    mesh
}

impl Plugin for Skin {
    fn debug_name(&self) -> &'static str {
        "skin"
    }

    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        output.shapes.iter_mut().for_each(|clipped| self.dress(&mut clipped.shape));
    }
}
