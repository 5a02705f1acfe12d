//! The maps that a player can pick from: built in, the project's, and their own.

use std::path::PathBuf;

use barchan_headless::{
    check, import,
    store::{Content, FileProblem, Home},
};
use barchan_shared::{
    content::{Problem, map::Map},
    games::Game,
    sim::Recipe,
    with_ruleset,
};
use egui::{Align2, FontId, ScrollArea, TextEdit, Ui, vec2};
use rayon::prelude::*;

use super::recipe_form::RecipeForm;
use crate::{
    Kit,
    play::Offer,
    t,
    task::Task,
    ui::{theme, widgets},
    views,
};

const ROW_HEIGHT: f32 = 48.0;

/// Where a map is. Only the chosen one is kept in memory.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MapSource {
    Content(String),
    File(PathBuf),
    Generated(Recipe),
}

impl MapSource {
    pub fn path(&self) -> PathBuf {
        match self {
            Self::Content(path) => path.into(),
            Self::File(path) => path.clone(),
            Self::Generated(_) => t!("random-map").into(),
        }
    }

    pub const fn is_generated(&self) -> bool {
        matches!(self, Self::Generated(_))
    }

    /// The map, with its file's name for a title if it has none.
    pub fn load(&self, content: &Content, game: Game) -> Result<Map, FileProblem> {
        let mut map = match self {
            Self::Content(path) => content.map(path),
            Self::File(path) => import::open_map(path, content).map(|opened| opened.map),
            Self::Generated(recipe) => with_ruleset!(game, R => recipe.make::<R>(&*content.rules::<R>()?))
                .map_err(FileProblem::of(self.path())),
        }?;
        if Game::named(&map.game).map_err(FileProblem::of(self.path()))? != game {
            let problem = Problem::error("wrong_game", format!("this map is for {}", map.game))
                .in_text(map.game.origin());
            return Err(FileProblem::of(self.path())(problem));
        }
        if map.about.title.trim().is_empty() {
            map.about.title = self.file_name();
        }
        Ok(map)
    }

    /// The map, unless it has a fault, and what its game offers with it.
    pub fn load_playable(&self, content: &Content, game: Game) -> Result<(Map, Offer), FileProblem> {
        let map = self.load(content, game)?;
        if let Some(fault) = check::map_problems(&map, content)?.into_iter().find(Problem::is_error) {
            return Err(FileProblem::of(self.path())(fault));
        }
        views::offer(content, game, &map).map(|offer| (map, offer))
    }

    fn file_name(&self) -> String {
        self.path().file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }
}

struct Entry {
    source: MapSource,
    title: String,
    /// What the search looks in, in lower case.
    words: String,
    /// Size and seats; `None` for a map that does not load.
    shape: Option<(String, usize)>,
    is_mission: bool,
}

pub struct MapList {
    entries: Task<Vec<Entry>>,
    search: String,
}

impl MapList {
    /// Reads the maps in the background. `extra` is listed first.
    pub fn new(kit: &Kit, content: &Content, game: Game, extra: Option<MapSource>) -> Self {
        let (content, home) = (content.clone(), kit.home.clone());
        Self {
            entries: Task::spawn(&kit.ctx, move || scan(&content, &home, game, extra)),
            search: String::new(),
        }
    }

    /// `None` until they have been read.
    pub fn first(&mut self) -> Option<MapSource> {
        self.entries.get()?.iter().map(|entry| &entry.source).find(|source| !source.is_generated()).cloned()
    }

    /// Gives the map that the player picks.
    pub fn show(&mut self, ui: &mut Ui, chosen: Option<&MapSource>) -> Option<MapSource> {
        let field = TextEdit::singleline(&mut self.search)
            .hint_text(t!("search-maps"))
            .desired_width(f32::INFINITY)
            .margin(6);
        ui.add(field).accessible_name(t!("search-maps"));
        let Some(entries) = self.entries.get() else {
            ui.spinner();
            return None;
        };
        let search = self.search.to_lowercase();
        let found: Vec<&Entry> = entries
            .iter()
            .filter(|it| search.split_whitespace().all(|word| it.words.contains(word)))
            .collect();
        if found.is_empty() {
            ui.weak(t!("no-map-found"));
        }
        let mut picked = None;
        ScrollArea::vertical().auto_shrink(false).show_rows(ui, ROW_HEIGHT, found.len(), |ui, rows| {
            for &entry in &found[rows] {
                // The row for random maps stands for whichever of them is chosen.
                let source = chosen
                    .filter(|it| it.is_generated() && entry.source.is_generated())
                    .unwrap_or(&entry.source);
                if row(ui, entry, chosen == Some(source)) {
                    picked = Some(source);
                }
            }
        });
        picked.cloned()
    }
}

fn row(ui: &mut Ui, entry: &Entry, is_chosen: bool) -> bool {
    let response = widgets::tile(ui, vec2(ui.available_width(), ROW_HEIGHT), &entry.title, is_chosen);
    let inside = response.rect.shrink2(vec2(12.0, 7.0));
    let painter = ui.painter().with_clip_rect(inside.intersect(ui.clip_rect()));
    painter.text(inside.left_top(), Align2::LEFT_TOP, &entry.title, FontId::proportional(15.5), theme::TEXT);
    let (detail, colour) = match &entry.shape {
        Some((size, _)) if entry.is_mission => (t!("mission-shape", size = size.as_str()), theme::SPICE),
        Some((size, seats)) => {
            (t!("map-shape", seats = *seats, size = size.as_str()), theme::TEXT.gamma_multiply(0.7))
        }
        None if entry.source.is_generated() => (t!("random-map-detail"), theme::SPICE),
        None => (t!("map-damaged"), theme::BAD),
    };
    painter.text(inside.left_bottom(), Align2::LEFT_BOTTOM, detail, FontId::proportional(12.0), colour);
    if let MapSource::File(_) = entry.source {
        painter.text(
            inside.right_bottom(),
            Align2::RIGHT_BOTTOM,
            t!("map-yours"),
            FontId::proportional(12.0),
            theme::WARNING,
        );
    }
    response.clicked()
}

fn size_text(map: &Map) -> String {
    match map.slices() {
        1 => map.size().to_string(),
        slices => format!("{}×{slices}", map.slice_size()),
    }
}

fn scan(content: &Content, home: &Home, game: Game, extra: Option<MapSource>) -> Vec<Entry> {
    let own =
        check::files_under(&[home.maps(game.name())]).unwrap_or_default().into_iter().map(MapSource::File);
    let others =
        content.maps(game).map(MapSource::Content).chain(own).filter(|source| Some(source) != extra.as_ref());
    let sources: Vec<MapSource> = extra.clone().into_iter().chain(others).collect();
    let language = crate::text::language();
    let entry = |source: MapSource| {
        crate::text::speak(language);
        let map = source.load(content, game).ok();
        let title = map.as_ref().map_or_else(
            || source.file_name(),
            |map| crate::text::known(&map.about.title).replace('\n', " "),
        );
        let about = map
            .as_ref()
            .map(|map| format!("{} {} {}", map.about.author, map.about.description, size_text(map)));
        let words = format!("{title} {} {}", source.file_name(), about.unwrap_or_default())
            .to_lowercase()
            .replace('×', "x");
        let is_mission = map.as_ref().is_some_and(Map::is_mission);
        Entry { is_mission, shape: map.map(|map| (size_text(&map), map.seats().len())), source, title, words }
    };
    let mut entries: Vec<Entry> = sources.into_par_iter().map(entry).collect();
    let rank = |it: &Entry| {
        (
            Some(&it.source) != extra.as_ref(),
            it.shape.is_none(),
            it.is_mission,
            it.shape.as_ref().map(|&(_, seats)| seats),
            it.source.file_name(),
        )
    };
    entries.sort_by_cached_key(rank);
    if let Some(form) = RecipeForm::new(content, game) {
        let (source, title) = (MapSource::Generated(form.recipe), t!("random-map"));
        entries
            .insert(0, Entry { source, words: title.to_lowercase(), title, shape: None, is_mission: false });
    }
    entries
}
