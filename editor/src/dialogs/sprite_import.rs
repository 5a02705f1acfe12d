//! Shows what a file would become as a sprite, with a grid to cut a sheet by, and asks where it goes.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use barchan::{
    draw::colour_image,
    t,
    task::Derived,
    text,
    ui::{theme, widgets},
};
use barchan_headless::{
    import::sprite::{ImportedSprite, PICTURES, Rows, Slicer, import_sprite, numbered_with},
    project::{EFFECTS, Item, namesakes, plain_name},
    store::{Content, FileProblem, has_ending},
};
use barchan_shared::{content::sprite::Frame, games::Game};
use egui::{Color32, Context, Rect, StrokeKind, TextEdit, TextureHandle, TextureOptions, Ui, vec2};

use super::Answer;
use crate::studio::{SpriteArrival, checkerboard, form};

const LARGEST_PREVIEW: u32 = 768;
const MOST_OUTLINES: usize = 4096;
const PREVIEW: egui::Vec2 = vec2(360.0, 300.0);

type Reading = Result<(Arc<ImportedSprite>, TextureHandle), FileProblem>;

pub struct SpriteImport {
    file: PathBuf,
    content: Content,
    folder: String,
    name: String,
    /// For the one loop of a file that names none.
    loop_name: String,
    /// How many numbered pictures it is one of.
    series: usize,
    /// `None` while it is taken as the importer thinks best.
    slicer: Option<Slicer>,
    joins: bool,
    reading: Derived<Option<Slicer>, Reading>,
}

fn read(ctx: &Context, file: &Path, slicer: Option<Slicer>) -> Reading {
    let imported = import_sprite(file, slicer)?;
    let (width, height) = imported.loaded.sheet.dimensions();
    let whole = Frame::new((0, 0, width.min(u16::MAX.into()) as u16, height.min(u16::MAX.into()) as u16));
    let picture = imported.loaded.picture(&whole, [u8::MAX; 3], width.max(height).div_ceil(LARGEST_PREVIEW));
    let options = TextureOptions { magnification: egui::TextureFilter::Nearest, ..TextureOptions::LINEAR };
    Ok((Arc::new(imported), ctx.load_texture("sheet", colour_image(&picture), options)))
}

fn rows_text(rows: Rows) -> String {
    match rows {
        Rows::Steps => t!("rows-steps"),
        Rows::Views => t!("rows-views"),
        Rows::Loops => t!("rows-loops"),
        Rows::Turn => t!("rows-turn"),
    }
}

impl SpriteImport {
    pub const WIDTH: f32 = 720.0;

    /// It goes beside the `chosen` item, and under that one's name if it is an entry with no sprite.
    pub fn new(file: PathBuf, content: &Content, chosen: &Item) -> Self {
        let (series, stem) =
            (numbered_with(&file).len(), file.file_stem().unwrap_or_default().to_string_lossy().into_owned());
        let stem = if series > 1 { stem.trim_end_matches(|it: char| it.is_ascii_digit()) } else { &stem };
        let lacking = namesakes(chosen).into_iter().next().filter(|it| !it.exists(content));
        let name = lacking
            .map(|it| it.name().to_owned())
            .or_else(|| plain_name(stem))
            .unwrap_or_else(|| "sprite".into());
        let folder = Self::folders()
            .into_iter()
            .find(|&it| it == chosen.shelf())
            .unwrap_or(Game::ALL[0].name())
            .to_owned();
        let (content, loop_name, reading) = (content.clone(), "idle".to_owned(), Derived::default());
        Self { file, content, folder, name, loop_name, series, slicer: None, joins: true, reading }
    }

    fn folders() -> Vec<&'static str> {
        Game::ALL.map(Game::name).into_iter().chain([EFFECTS]).collect()
    }

    pub fn show(&mut self, ui: &mut Ui) -> Option<Answer> {
        let (ctx, file, asked) = (ui.ctx().clone(), self.file.clone(), self.slicer);
        let reading = self.reading.get(ui.ctx(), &self.slicer, move |slicer| read(&ctx, &file, slicer));
        let (is_current, reading) = (reading.is_some_and(|(_, it)| it), reading.map(|(it, _)| it.clone()));
        let imported = reading.as_ref().and_then(|it| it.as_ref().ok());
        let item = plain_name(&self.name).map(|name| Item::Sprite(self.folder.clone(), name));
        let is_taken = item.as_ref().is_some_and(|item| item.exists(&self.content));
        ui.horizontal_top(|ui| {
            preview(ui, imported);
            ui.vertical(|ui| self.form(ui, imported.map(|(it, _)| &**it), is_taken));
        });
        match &reading {
            None => _ = ui.label(t!("loading")),
            Some(Err(fault)) => _ = ui.colored_label(theme::BAD, fault.to_string()),
            Some(Ok((imported, _))) => {
                let sprite = &imported.loaded.sprite;
                let names: Vec<&str> = sprite.loops.iter().take(12).map(|it| it.name.as_str()).collect();
                ui.label(t!(
                    "import-facts",
                    frames = sprite.frames.len(),
                    loops = sprite.loops.len(),
                    names = names.join(", ")
                ));
                imported
                    .warnings
                    .iter()
                    .for_each(|it| _ = ui.colored_label(theme::WARNING, text::sentence(it)));
            }
        }
        let ready = item.zip(imported).filter(|_| is_current && self.slicer == asked);
        let is_ready = ready.is_some();
        let accept = || {
            let (item, mut loaded) = ready.map(|(item, (imported, _))| (item, imported.loaded.clone()))?;
            if let ([only], Some(name)) = (&mut loaded.sprite.loops[..], plain_name(&self.loop_name))
                && only.is_named("idle")
            {
                only.name = name;
            }
            Some(Answer::Sprite(Box::new(SpriteArrival { item, loaded, joins: self.joins && is_taken })))
        };
        super::buttons_if(ui, is_ready, t!("import"), accept, |_| None)
    }

    fn form(&mut self, ui: &mut Ui, imported: Option<&ImportedSprite>, is_taken: bool) {
        let line = |ui: &mut Ui, text: &mut String, name: &str| {
            _ = ui.add(TextEdit::singleline(text).desired_width(200.0)).accessible_name(name)
        };
        form::field(ui, "sprite-name", |ui, name| line(ui, &mut self.name, name));
        form::field(ui, "folder", |ui, name| {
            let mut folder = self.folder.as_str();
            form::choice(ui, &mut folder, &Self::folders(), |it| text::name_of("shelf", it), name);
            self.folder = folder.to_owned();
        });
        if imported.is_some_and(|it| matches!(&it.loaded.sprite.loops[..], [only] if only.is_named("idle"))) {
            form::field(ui, "loop-name", |ui, name| line(ui, &mut self.loop_name, name));
        }
        if is_taken {
            ui.colored_label(theme::WARNING, t!("sprite-exists"));
            ui.radio_value(&mut self.joins, true, t!("sprite-joins"));
            ui.radio_value(&mut self.joins, false, t!("sprite-replaces"));
        }
        if !has_ending(&self.file, &PICTURES) {
            return;
        }
        let first =
            imported.map(|it| it.loaded.sprite.frames[0].rect).map(|(.., width, height)| [width, height]);
        let usual = Slicer { frame: first.unwrap_or([32; 2]), ..Slicer::default() };
        if self.series > 1
            && ui.checkbox(&mut self.slicer.is_none(), t!("take-series", count = self.series)).changed()
        {
            self.slicer = self.slicer.xor(Some(usual));
        }
        if self.series > 1 && self.slicer.is_none() {
            return;
        }
        widgets::caption(ui, &t!("grid"));
        let mut slicer = self.slicer.unwrap_or(usual);
        for (field, pair, least) in [
            ("frame-size", &mut slicer.frame, 1),
            ("margin", &mut slicer.margin, 0),
            ("gap", &mut slicer.gap, 0),
        ] {
            form::field(ui, field, |ui, name| {
                for (pixels, axis) in pair.iter_mut().zip(["x", "y"]) {
                    form::number(ui, pixels, least..=u16::MAX, "", &format!("{name} {axis}"));
                }
            });
        }
        form::field(ui, "rows", |ui, name| {
            form::choice(
                ui,
                &mut slicer.rows,
                &[Rows::Steps, Rows::Views, Rows::Loops, Rows::Turn],
                rows_text,
                name,
            )
        });
        if self.slicer.is_some() || slicer != usual {
            self.slicer = Some(slicer);
        }
    }
}

fn preview(ui: &mut Ui, imported: Option<&(Arc<ImportedSprite>, TextureHandle)>) {
    let (response, painter) = widgets::canvas(ui, PREVIEW, &t!("preview"));
    painter.rect_filled(response.rect, theme::ROUNDING, theme::WELL);
    let Some((imported, texture)) = imported else { return };
    let size = vec2(imported.loaded.sheet.width() as f32, imported.loaded.sheet.height() as f32);
    let place = widgets::fitted(response.rect.shrink(4.0), size);
    checkerboard(&painter, place);
    painter.image(texture.id(), place, widgets::WHOLE_TEXTURE, Color32::WHITE);
    for (x, y, width, height) in
        imported.loaded.sprite.frames.iter().take(MOST_OUTLINES).map(|frame| frame.rect)
    {
        let scaled = |x: u16, y: u16| vec2(x.into(), y.into()) * place.size() / size;
        let outline = Rect::from_min_size(place.min + scaled(x, y), scaled(width, height));
        painter.rect_stroke(outline, 0, (1.0, theme::SPICE.gamma_multiply(0.7)), StrokeKind::Middle);
    }
}
