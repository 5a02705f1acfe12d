//! A picture of the chosen map, with where each seat starts.

use barchan_headless::{depict, store::preferences::Preferences};
use barchan_shared::{
    content::map::{Map, Seat},
    math::{Cell, Size},
    sim::{Player, Setup},
};
use egui::{Align2, Color32, Context, FontId, Rect, Stroke, StrokeKind, TextureHandle, TextureOptions, Ui};

use crate::{
    draw::{Art, Camera, colour_image},
    play::Picture,
    ui::{theme, widgets},
};

const PIXELS: u32 = 640;

pub enum Preview {
    Flat(Flat),
    /// One that the game's view paints.
    Own(Picture),
}

impl Preview {
    /// This takes a while on a large map.
    pub fn of(ctx: &Context, art: &Art, map: &Map, own: Option<Picture>) -> Self {
        own.map_or_else(|| Self::Flat(Flat::of(ctx, art, map)), Self::Own)
    }

    pub fn paint(&self, ui: &Ui, room: Rect, art: &Art, setup: &Setup, preferences: &Preferences) {
        match self {
            Self::Flat(flat) => flat.paint(ui, room, setup),
            Self::Own(picture) => picture(&ui.painter_at(room), room, art, setup, preferences),
        }
    }
}

/// The map from above.
pub struct Flat {
    picture: Option<TextureHandle>,
    size: Size,
    starts: Vec<(Seat, Cell)>,
}

impl Flat {
    fn of(ctx: &Context, art: &Art, map: &Map) -> Self {
        let scale = depict::scale_to_fit(map.size(), PIXELS);
        let picture = depict::whole_ground(map, &art.ground, scale).ok().map(|mut picture| {
            let fixed = map
                .objects()
                .filter(|object| art.schema.kind(&object.kind).is_some_and(|kind| !kind.is_mobile));
            depict::mark_objects(&mut picture, map, &art.schema, fixed, scale);
            ctx.load_texture("preview", colour_image(&picture), TextureOptions::LINEAR)
        });
        let start =
            |seat| Some((seat, art.schema.start_of(map, seat).filter(|_| !art.schema.starters.is_empty())?));
        Self { picture, size: map.size(), starts: Seat::all(map.seats().len()).filter_map(start).collect() }
    }

    fn paint(&self, ui: &Ui, room: Rect, setup: &Setup) {
        let (painter, camera) = (ui.painter(), Camera::fitting(self.size.rect(), room));
        let rect = camera.rect_of(self.size.rect());
        if let Some(picture) = &self.picture {
            painter.image(picture.id(), rect, widgets::WHOLE_TEXTURE, Color32::WHITE);
        }
        painter.rect_stroke(rect, 0, theme::EDGE, StrokeKind::Outside);
        for &(seat, start) in &self.starts {
            let (at, given) = (camera.to_screen(start.centre()), &setup.seats[seat.index()]);
            let colour =
                if given.player == Player::Nobody { theme::FAINT_TEXT } else { theme::team(given.colour) };
            painter.circle(at, 11.0, theme::NIGHT, Stroke::new(3.0, colour));
            painter.text(at, Align2::CENTER_CENTER, seat.0 + 1, FontId::proportional(14.0), Color32::WHITE);
        }
    }
}
