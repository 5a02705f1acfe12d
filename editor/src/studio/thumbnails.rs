//! Small pictures of items, which are made in the background for those that show.

use std::{collections::BTreeMap, sync::mpsc};

use barchan::{
    draw::colour_image,
    ui::{theme, widgets},
};
use barchan_headless::{
    project::{self, Item},
    sound::Waveform,
    store::{Content, LoadedSprite, picture_path},
};
use barchan_shared::{content::sprite::Sprite, math::Angle, sim::TeamColour};
use egui::{Color32, Rect, TextureHandle, TextureOptions, Ui};
use image::{RgbaImage, imageops};

const SIDE: u32 = 64;
/// So that scrolling past a long list does not queue work that nobody will see.
const MOST_IN_FLIGHT: usize = 3;

#[derive(Default)]
struct Thumbnail {
    texture: Option<TextureHandle>,
    /// The fingerprint of the files that it shows.
    source: Option<u64>,
    is_current: bool,
}

/// A picture, or `None` for the same as before.
type Painting = (Item, Option<(u64, Option<RgbaImage>)>);

pub struct Thumbnails {
    content: Content,
    all: BTreeMap<Item, Thumbnail>,
    in_flight: usize,
    sender: mpsc::Sender<Painting>,
    painted: mpsc::Receiver<Painting>,
}

impl Default for Thumbnails {
    fn default() -> Self {
        let (sender, painted) = mpsc::channel();
        Self { content: Content::default(), all: BTreeMap::new(), in_flight: 0, sender, painted }
    }
}

impl Thumbnails {
    /// Draws an item's picture in `room`, once it has one.
    pub fn draw(&mut self, ui: &Ui, content: &Content, item: &Item, room: Rect) {
        for (item, news) in self.painted.try_iter() {
            self.in_flight -= 1;
            if let Some(((source, picture), known)) = news.zip(self.all.get_mut(&item)) {
                let texture =
                    |it| ui.ctx().load_texture("thumbnail", colour_image(&it), TextureOptions::LINEAR);
                (known.source, known.texture) = (Some(source), picture.map(texture));
            }
        }
        if self.content != *content && !ui.input(|input| input.pointer.any_down()) {
            self.content = content.clone();
            self.all.values_mut().for_each(|thumbnail| thumbnail.is_current = false);
        }
        let subject = project::namesakes(item).into_iter().next().unwrap_or_else(|| item.clone());
        if !ui.is_rect_visible(room)
            || !matches!(subject, Item::Sprite(..) | Item::Event(..) | Item::Playlist(..) | Item::Audio(_))
        {
            return;
        }
        let known = self.all.entry(subject.clone()).or_default();
        if !known.is_current && self.in_flight < MOST_IN_FLIGHT {
            (known.is_current, self.in_flight) = (true, self.in_flight + 1);
            let (ctx, content, sender, before) =
                (ui.ctx().clone(), self.content.clone(), self.sender.clone(), known.source);
            rayon::spawn(move || {
                let files = files_of(&content, &subject);
                let source = content.fingerprint(&files);
                let news = (Some(source) != before).then(|| (source, paint(&content, &subject, &files)));
                _ = sender.send((subject, news));
                ctx.request_repaint();
            });
        }
        if let Some(texture) = &known.texture {
            ui.painter().image(
                texture.id(),
                widgets::fitted(room, texture.resolution_vec2()),
                widgets::WHOLE_TEXTURE,
                Color32::WHITE,
            );
        }
    }
}

fn files_of(content: &Content, item: &Item) -> Vec<String> {
    match item {
        Item::Event(bank, _) | Item::Playlist(bank, _) => {
            let files = item.audio_files(&content.sound_bank(bank).unwrap_or_default());
            files.iter().take(1).map(|file| format!("assets/{file}")).collect()
        }
        _ => {
            let sprite = item
                .sprite_name()
                .and_then(|name| Some((name, content.parse(&item.file(), Sprite::from_ron).ok()?)));
            let pictures =
                sprite.iter().flat_map(|(name, it)| it.pictures().map(|file| picture_path(name, file)));
            pictures.chain([item.file()]).collect()
        }
    }
}

fn paint(content: &Content, item: &Item, files: &[String]) -> Option<RgbaImage> {
    let file = files.last()?;
    let picture = match item.sprite_name() {
        Some(_) if !content.has(file) => return None,
        Some(name) => content.stored_sprite(&name).ok().map(|loaded| portrait(&loaded)),
        None => content.bytes(file).ok().and_then(|bytes| Waveform::of(bytes).ok()).map(|it| outline(&it)),
    };
    Some(picture.unwrap_or_else(|| portrait(&LoadedSprite::placeholder())))
}

fn portrait(loaded: &LoadedSprite) -> RgbaImage {
    let sprite = &loaded.sprite;
    let shown = sprite.find_loop("icon").or(sprite.find_loop("idle")).unwrap_or(&sprite.loops[0]);
    let steps = &shown.views[shown.view_for(Angle::SOUTH.sector(shown.facings())).0];
    let frame = &sprite.frames[steps[steps.len() / 3]];
    let longest = u32::from(frame.rect.2.max(frame.rect.3)).max(1);
    let picture = loaded.picture(frame, TeamColour(0).rgb(), longest.div_ceil(4 * SIDE));
    let side = |pixels: u16| (u32::from(pixels) * SIDE / longest).max(1);
    let filter = if longest < SIDE && sprite.pixel_art { imageops::Nearest } else { imageops::Triangle };
    imageops::resize(&picture, side(frame.rect.2), side(frame.rect.3), filter)
}

fn outline(waveform: &Waveform) -> RgbaImage {
    let (column_seconds, peak) = (waveform.seconds() / f64::from(SIDE), waveform.peak().max(0.01));
    let columns: Vec<_> = (0..SIDE)
        .map(f64::from)
        .map(|x| waveform.levels(x * column_seconds..(x + 1.0) * column_seconds))
        .collect();
    RgbaImage::from_fn(SIDE, SIDE, |x, y| {
        let ([low, high], level) = (columns[x as usize], (1.0 - 2.0 * y as f32 / SIDE as f32) * peak * 1.2);
        let [red, green, blue, _] = theme::SPICE.to_array();
        [red, green, blue, if (low..=high).contains(&level) { u8::MAX } else { 0 }].into()
    })
}
