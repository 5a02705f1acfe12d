//! The game's own pointers, which the system draws so that they never lag.

use std::collections::BTreeMap;

use barchan_headless::store::Content;
use egui::{Context, CursorIcon, CustomCursorImage, FullOutput, Plugin};
use image::imageops::{self, FilterType};

const SIDE_POINTS: f32 = 32.0;
/// The pictures that point with their corner, and how far in from it their tip is. The rest aim with their middle.
const POINTING: [&str; 2] = ["arrow", "hand"];
const TIP_SHARE: f32 = 1.0 / 16.0;

pub struct Cursors {
    content: Content,
    /// By name and side in pixels.
    loaded: BTreeMap<(&'static str, u16), Option<CustomCursorImage>>,
    asked: Option<&'static str>,
}

impl Cursors {
    pub fn install(ctx: &Context, content: &Content) {
        ctx.add_plugin(Self { content: content.clone(), loaded: BTreeMap::new(), asked: None });
    }

    /// Shows one of `assets/pictures/cursors/` for this frame. A window without them shows a cross.
    pub fn show(ctx: &Context, name: &'static str) {
        ctx.set_cursor_icon(CursorIcon::Crosshair);
        ctx.with_plugin(|cursors: &mut Self| cursors.asked = Some(name));
    }
}

fn load(content: &Content, name: &str, side: u16) -> Option<CustomCursorImage> {
    let picture = content.picture(&format!("assets/pictures/cursors/{name}.png"));
    let picture = picture.inspect_err(|problem| tracing::warn!("{problem}")).ok()?;
    let rgba = imageops::resize(&picture, side.into(), side.into(), FilterType::Triangle).into_raw().into();
    let hotspot = (f32::from(side) * if POINTING.contains(&name) { TIP_SHARE } else { 0.5 }) as u16;
    Some(CustomCursorImage { rgba, size: [side; 2], hotspot: [hotspot; 2] })
}

impl Plugin for Cursors {
    fn debug_name(&self) -> &'static str {
        "cursors"
    }

    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        let usual = match output.platform_output.cursor_icon {
            CursorIcon::Default => Some(POINTING[0]),
            CursorIcon::PointingHand => Some(POINTING[1]),
            _ => None,
        };
        let side = (SIDE_POINTS * output.pixels_per_point.clamp(1.0, 4.0)) as u16;
        output.platform_output.cursor_image = self.asked.take().or(usual).and_then(|name| {
            self.loaded.entry((name, side)).or_insert_with(|| load(&self.content, name, side)).clone()
        });
    }
}
