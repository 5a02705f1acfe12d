//! The form for a new map.

use std::path::Path;

use barchan::{Kit, RandomMap, t, text, ui::theme};
use barchan_headless::store::Content;
use barchan_shared::{content::limits, games::Game, math::Size, sim::Ruleset, with_ruleset};
use egui::{ComboBox, DragValue, Grid, TextEdit, Ui};

use super::Answer;

pub struct NewMap {
    game: Game,
    title: String,
    size: Size,
    /// The content's map to copy, in place of a blank one.
    original: Option<String>,
    /// The generator, if the map is to come from that.
    random: Option<Box<RandomMap>>,
    objection: Option<String>,
}

fn usual_size(game: Game) -> Size {
    with_ruleset!(game, R => R::USUAL_SIZE)
}

impl Default for NewMap {
    fn default() -> Self {
        Self {
            game: Game::ALL[0],
            title: t!("untitled"),
            size: usual_size(Game::ALL[0]),
            original: None,
            random: None,
            objection: None,
        }
    }
}

impl NewMap {
    pub const fn width(&self) -> f32 {
        if self.random.is_some() { RandomMap::WIDTH } else { 400.0 }
    }

    pub fn show(&mut self, ui: &mut Ui, kit: &mut Kit) -> Option<Answer> {
        let content = &kit.content().clone();
        Grid::new("new map").num_columns(2).show(ui, |ui| {
            ui.label(t!("game"));
            let name = |game: Game| text::name_of("game", game.name());
            let list = ComboBox::from_id_salt("game").width(260.0).selected_text(name(self.game));
            let options = |ui: &mut Ui| {
                for game in Game::ALL {
                    if ui.selectable_value(&mut self.game, game, name(game)).changed() {
                        *self = Self {
                            game,
                            size: usual_size(game),
                            title: self.title.clone(),
                            ..Self::default()
                        };
                    }
                }
            };
            list.show_ui(ui, options).response.accessible_name(t!("game"));
            ui.end_row();
            ui.label(t!("start-from"));
            let name = |path: &Option<String>| {
                let stem = path.as_ref().and_then(|path| Path::new(path).file_stem()?.to_str());
                stem.map_or_else(|| t!("blank-map"), |stem| text::name_of("map", stem))
            };
            let list = ComboBox::from_id_salt("original")
                .width(260.0)
                .selected_text(if self.random.is_some() { t!("random-map") } else { name(&self.original) });
            let options = |ui: &mut Ui| {
                for path in [None].into_iter().chain(content.maps(self.game).map(Some)) {
                    if ui
                        .selectable_label(self.random.is_none() && self.original == path, name(&path))
                        .clicked()
                    {
                        (self.original, self.random) = (path.clone(), None);
                    }
                    if path.is_none()
                        && ui.selectable_label(self.random.is_some(), t!("random-map")).clicked()
                    {
                        self.random =
                            RandomMap::new(content, self.game).map(|it| Box::new(it.with_any_size()));
                    }
                }
            };
            list.show_ui(ui, options).response.accessible_name(t!("start-from"));
            ui.end_row();
            ui.label(t!("about-title"));
            ui.add(TextEdit::singleline(&mut self.title).desired_width(260.0))
                .accessible_name(t!("about-title"));
            ui.end_row();
            let sides = [(t!("width"), &mut self.size.width), (t!("height"), &mut self.size.height)];
            for (name, side) in sides.into_iter().filter(|_| self.random.is_none()) {
                ui.label(&name);
                ui.add_enabled(self.original.is_none(), DragValue::new(side).range(1..=limits::MAP_SIDE))
                    .accessible_name(name);
                ui.end_row();
            }
        });
        if let Some(random) = &mut self.random {
            ui.add_space(theme::GAP);
            random.show(ui, kit);
            let map = random.map();
            let create = || {
                let mut map = map?.clone();
                if self.title != t!("untitled") {
                    self.title.trim().clone_into(&mut map.about.title);
                }
                Some(Answer::Create(Box::new(map)))
            };
            return super::buttons_if(ui, map.is_some(), t!("create"), create, |_| None);
        }
        self.objection.iter().for_each(|objection| _ = ui.colored_label(theme::BAD, objection));
        let create = || self.create(content).map_err(|objection| self.objection = Some(objection)).ok();
        super::buttons(ui, t!("create"), create, |_| None)
    }

    fn create(&self, content: &Content) -> Result<Answer, String> {
        let mut map = match &self.original {
            Some(path) => content.map(path).map_err(|problem| problem.to_string())?,
            None => with_ruleset!(self.game, R => {
                        let rules = content.rules::<R>().map_err(|problem| problem.to_string())?;
                        R::blank_map(&rules, self.size).map_err(|problem| problem.to_string())?
            }),
        };
        self.title.trim().clone_into(&mut map.about.title);
        Ok(Answer::Create(Box::new(map)))
    }
}
