//! Asks what the tiles and objects of a Tiled map become, where their names do not say.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use barchan::{
    draw::colour_image,
    t,
    task::Task,
    text,
    ui::{theme, widgets},
};
use barchan_headless::{
    depict,
    import::Imported,
    store::{Content, FileProblem},
    tmx::{self, Mapping, Sort, Source, Target, Unmapped},
};
use barchan_shared::{
    content::{Name, schema::Schema},
    games::Game,
};
use egui::{
    Align, Color32, ColorImage, ComboBox, Context, Label, Layout, ScrollArea, Sense, TextureHandle,
    TextureOptions, Ui, Vec2, vec2,
};

use super::Answer;

const PICTURE_SIDE: f32 = 280.0;
const THUMBNAIL_PIXELS: u32 = 32;
const ROW_HEIGHT: f32 = 36.0;

pub struct TiledImport {
    file: PathBuf,
    content: Content,
    source: Arc<Source>,
    game: Game,
    schema: Schema,
    /// What is open with no mapping at all, so that a row stays once it is settled.
    rows: Vec<Unmapped>,
    thumbnails: Task<Vec<Option<TextureHandle>>>,
    mapping: Mapping,
    /// The last to be finished, and the mapping that it shows.
    preview: Option<(Mapping, Result<TextureHandle, FileProblem>)>,
    previewing: Option<Task<(Mapping, Result<TextureHandle, FileProblem>)>>,
    objection: Option<FileProblem>,
}

impl TiledImport {
    pub const WIDTH: f32 = 760.0;

    /// `None` if the file is no Tiled map, or its import leaves nothing to ask about.
    pub fn if_needed(ctx: &Context, content: &Content, file: &Path, imported: &Imported) -> Option<Self> {
        imported.warnings.iter().find(|warning| tmx::is_unmapped(warning))?;
        let source = Arc::new(Source::read(file).ok()?);
        Self::new(ctx, content, file, source, Game::named(&imported.map.game).ok()?).ok()
    }

    fn new(
        ctx: &Context,
        content: &Content,
        file: &Path,
        source: Arc<Source>,
        game: Game,
    ) -> Result<Self, FileProblem> {
        let schema = content.schema(game)?;
        let rows = source.convert(game, &schema, &Mapping::default())?.unmapped;
        let (painter, pictured) = (ctx.clone(), rows.clone());
        let thumbnails = Task::spawn(ctx, move || {
            let texture =
                |picture| painter.load_texture("tile", colour_image(&picture), TextureOptions::LINEAR);
            tmx::thumbnails(&pictured, THUMBNAIL_PIXELS)
                .into_iter()
                .map(|picture| picture.map(texture))
                .collect()
        });
        let (file, content) = (file.to_owned(), content.clone());
        let (mapping, preview, previewing, objection) = Default::default();
        Ok(Self {
            file,
            content,
            source,
            game,
            schema,
            rows,
            thumbnails,
            mapping,
            preview,
            previewing,
            objection,
        })
    }

    pub fn show(&mut self, ui: &mut Ui) -> Option<Answer> {
        self.choose_game(ui);
        ui.horizontal_top(|ui| {
            self.picture(ui);
            theme::well().show(ui, |ui| ui.vertical(|ui| self.list(ui)));
        });
        self.objection.iter().for_each(|objection| _ = ui.colored_label(theme::BAD, objection.to_string()));
        let import = || match self.source.convert(self.game, &self.schema, &self.mapping) {
            Ok(conversion) => Some(Answer::Import(self.file.clone(), Box::new(conversion.imported))),
            Err(problem) => {
                self.objection = Some(problem);
                None
            }
        };
        super::buttons(ui, t!("import"), import, |_| None)
    }

    fn choose_game(&mut self, ui: &mut Ui) {
        let (mut game, name) = (self.game, |game: Game| text::name_of("game", game.name()));
        ui.horizontal(|ui| {
            let list = ComboBox::from_id_salt("game").width(PICTURE_SIDE).selected_text(name(game));
            let options = |ui: &mut Ui| {
                Game::ALL.into_iter().for_each(|it| _ = ui.selectable_value(&mut game, it, name(it)))
            };
            list.show_ui(ui, options).response.accessible_name(t!("game"));
            ui.label(if self.rows.is_empty() { t!("tiled-all-matched") } else { t!("tiled-question") });
        });
        if game != self.game {
            match Self::new(ui.ctx(), &self.content, &self.file, Arc::clone(&self.source), game) {
                Ok(fresh) => *self = fresh,
                Err(problem) => self.objection = Some(problem),
            }
        }
    }

    fn picture(&mut self, ui: &mut Ui) {
        if let Some(preview) = self.previewing.as_mut().and_then(Task::take) {
            (self.preview, self.previewing) = (Some(preview), None);
        }
        if self.previewing.is_none() && self.preview.as_ref().is_none_or(|(shown, _)| *shown != self.mapping)
        {
            let (ctx, source, game) = (ui.ctx().clone(), Arc::clone(&self.source), self.game);
            let (schema, mapping) = (self.schema.clone(), self.mapping.clone());
            self.previewing = Some(Task::spawn(ui.ctx(), move || {
                let picture = source.convert(game, &schema, &mapping).map(|it| sketch(&it.imported, &schema));
                (mapping, picture.map(|picture| ctx.load_texture("import", picture, TextureOptions::NEAREST)))
            }));
        }
        let (room, _) = ui.allocate_exact_size(Vec2::splat(PICTURE_SIDE), Sense::hover());
        ui.painter().rect_filled(room, 0, theme::WELL);
        if let Some((_, Ok(picture))) = &self.preview {
            let rect = widgets::fitted(room, picture.resolution_vec2());
            ui.painter().image(picture.id(), rect, widgets::WHOLE_TEXTURE, Color32::WHITE);
        }
    }

    fn list(&mut self, ui: &mut Ui) {
        let height = PICTURE_SIDE - theme::well().total_margin().sum().y;
        let list = ScrollArea::vertical().max_height(height).min_scrolled_height(height).auto_shrink(false);
        ui.spacing_mut().item_spacing.y = 2.0;
        list.show_rows(ui, ROW_HEIGHT, self.rows.len(), |ui, shown| {
            for index in shown {
                let size = vec2(ui.available_width() - theme::GAP, ROW_HEIGHT);
                ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
                    self.row(ui, index)
                });
            }
        });
    }

    fn row(&mut self, ui: &mut Ui, index: usize) {
        let Unmapped { sort, label, count, .. } = &self.rows[index];
        let (room, _) = ui.allocate_exact_size(Vec2::splat(THUMBNAIL_PIXELS as f32), Sense::hover());
        if let Some(thumbnail) = self.thumbnails.get().and_then(|all| all[index].as_ref()) {
            ui.painter().image(thumbnail.id(), room, widgets::WHOLE_TEXTURE, Color32::WHITE);
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let key = (*sort, label.clone());
            let mut target = self.mapping.0.get(&key).cloned();
            choose_target(ui, &self.schema, &key, &mut target);
            match target {
                Some(target) => self.mapping.0.insert(key, target),
                None => self.mapping.0.remove(&key),
            };
            ui.weak(match sort {
                Sort::Tile => t!("tiled-cells", count = *count),
                Sort::Object => t!("tiled-objects", count = *count),
            });
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(Label::new(label.as_str()).truncate())
            });
        });
    }
}

fn choose_target(ui: &mut Ui, schema: &Schema, key: &(Sort, Name), target: &mut Option<Target>) {
    let (sort, label) = key;
    let text = |target: &Option<Target>| match (sort, target) {
        (Sort::Tile, None) => t!("tiled-plain-ground"),
        (Sort::Object, None) => t!("tiled-keep"),
        (_, Some(Target::Nothing)) => t!("tiled-leave-out"),
        (Sort::Tile, Some(Target::Named(name))) => text::name_of("terrain", name),
        (Sort::Object, Some(Target::Named(name))) => text::name_of("kind", name),
    };
    let names: Vec<&Name> = match sort {
        Sort::Tile => schema.terrains.iter().map(|info| &info.terrain.name).collect(),
        Sort::Object => schema.kinds.iter().map(|info| &info.name).collect(),
    };
    let name = t!("tiled-target", label = label.as_str());
    let list = ComboBox::from_id_salt((*sort == Sort::Tile, &name))
        .width(160.0)
        .height(330.0)
        .selected_text(text(target));
    let options = |ui: &mut Ui| {
        let named = names.into_iter().map(|name| Some(Target::Named(name.clone())));
        for option in [None, Some(Target::Nothing)].into_iter().chain(named) {
            ui.selectable_value(target, option.clone(), text(&option));
        }
    };
    list.show_ui(ui, options).response.accessible_name(name);
}

/// A pixel for each cell.
fn sketch(Imported { map, .. }: &Imported, schema: &Schema) -> ColorImage {
    let mut colours =
        map.terrain_grid(|name| schema.terrain(name).map_or(theme::BAD, |info| theme::rgb(info.colour)));
    for object in map.objects() {
        let cells = schema.footprint(object).intersection(map.size().rect()).cells();
        cells.for_each(|cell| colours[cell] = theme::rgb(depict::seat_rgb(map, object.seat)));
    }
    ColorImage::new([map.size().width as usize, map.size().height as usize], colours.values().to_vec())
}
