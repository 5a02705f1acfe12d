//! Setting up a match: the map, who sits where, and the game's settings.

use std::{path::PathBuf, sync::Arc};

use barchan_headless::store::{FileProblem, HighScores, MapKey};
use barchan_shared::{
    content::map::Map,
    games::Game,
    sim::{Ruleset, Setup},
    with_ruleset,
};
use egui::{Align, CentralPanel, Key, Layout, Panel, ScrollArea, Sense, Ui, vec2};

use super::{
    choices,
    map_list::{MapList, MapSource},
    preview::Preview,
    recall,
    recipe_form::RecipeForm,
    seats, standard_maps,
};
use crate::{
    Kit,
    draw::Art,
    play::{self, Fixture, Offer, Origin},
    t,
    task::Task,
    text,
    ui::{scores, theme, widgets},
    views,
};

/// The most of the sheet's width that the list of maps takes, so that the seats fit a small window.
const LIST_SHARE: f32 = 0.27;

pub enum SetupChoice {
    Back,
    Start(Box<Fixture>),
}

/// A map that loaded and has no faults.
struct Chosen {
    map: Map,
    offer: Offer,
    setup: Setup,
    preview: Preview,
    key: MapKey,
}

pub struct SetupScreen {
    game: Game,
    list: MapList,
    source: Option<MapSource>,
    /// The controls of the random map, while that is the source.
    recipe: Option<RecipeForm>,
    /// `None` until the art is there to preview the map with.
    chosen: Option<Task<Result<Chosen, FileProblem>>>,
    /// `None` until they are shown, and again once a match may have changed them.
    scores: Option<Result<HighScores, FileProblem>>,
}

impl SetupScreen {
    pub fn new(kit: &mut Kit, game: Game) -> Self {
        let source = recall::map(kit, game);
        Self {
            game,
            list: MapList::new(kit, kit.content(), game, None),
            source,
            recipe: None,
            chosen: None,
            scores: None,
        }
    }

    /// # Errors
    /// When the map is for no game that we have.
    pub fn with_map(kit: &Kit, file: PathBuf, map: Map) -> Result<Self, FileProblem> {
        let game = Game::named(&map.game).map_err(FileProblem::of(&file))?;
        let source = Some(MapSource::File(file));
        Ok(Self {
            game,
            list: MapList::new(kit, kit.content(), game, source.clone()),
            source,
            recipe: None,
            chosen: None,
            scores: None,
        })
    }

    pub fn show(&mut self, ui: &mut Ui, kit: &mut Kit) -> Option<SetupChoice> {
        kit.memory.attend(ui.ctx());
        let art = kit.art(self.game);
        if let (None, Some(source), Some(Ok(art))) = (&self.chosen, &self.source, &art) {
            self.chosen = Some(choose(kit, self.game, source.clone(), Arc::clone(art)));
        }
        self.scores.get_or_insert_with(|| HighScores::load(&kit.home.scores(self.game.name())));
        let choice = super::sheet(ui, kit, |ui, kit| self.sheet(ui, kit, art));
        self.scores.take_if(|_| choice.is_some());
        choice
    }

    fn sheet(
        &mut self,
        ui: &mut Ui,
        kit: &mut Kit,
        art: Option<Result<Arc<Art>, FileProblem>>,
    ) -> Option<SetupChoice> {
        ui.label(widgets::title(text::name_of("setup", self.game.name()), 26.0));
        ui.add_space(theme::GAP);
        let choice = super::bare(Panel::bottom("actions"), egui::Margin { top: 12, ..Default::default() })
            .show(ui, |ui| self.actions(ui))
            .inner;
        let mut picked = None;
        super::bare(Panel::left("maps"), egui::Margin { right: 20, ..Default::default() })
            .exact_size((ui.available_width() * LIST_SHARE).min(300.0))
            .show(ui, |ui| {
                let adjusted = self.adjust_recipe(ui, kit);
                picked = self
                    .list
                    .show(ui, self.source.as_ref())
                    .or(adjusted)
                    .or_else(|| self.list.first().filter(|_| self.source.is_none()))
            });
        CentralPanel::no_frame().show(ui, |ui| match (art, self.chosen.as_mut().and_then(Task::get)) {
            (Some(Err(ref problem)), _) | (_, Some(&mut Err(ref problem))) => {
                ui.heading(t!("cannot-play"));
                ui.colored_label(theme::BAD, problem.to_string());
            }
            (Some(Ok(art)), Some(Ok(chosen))) => {
                let standard =
                    details(ui, kit, self.game, self.source.as_ref(), &art, chosen, self.scores.as_ref());
                picked = picked.take().or(standard);
            }
            _ if self.source.is_some() => _ = ui.spinner(),
            _ => {}
        });
        if let Some(picked) = picked {
            // With no source yet, the list has picked its first map, which is no choice of the player's.
            if self.source.is_some() {
                recall::note_map(kit, self.game, &picked);
            }
            (self.source, self.chosen) = (Some(picked), None);
            ui.ctx().request_repaint();
        }
        choice
    }

    /// Gives another random map once the player has let go of its controls.
    fn adjust_recipe(&mut self, ui: &mut Ui, kit: &Kit) -> Option<MapSource> {
        let Some(MapSource::Generated(recipe)) = &self.source else {
            self.recipe = None;
            return None;
        };
        if self.recipe.is_none() {
            self.recipe = RecipeForm::new(kit.content(), self.game);
            self.recipe.as_mut()?.recipe = recipe.clone();
        }
        let form = self.recipe.as_mut()?;
        super::bare(Panel::bottom("recipe"), egui::Margin { top: 12, ..Default::default() })
            .show(ui, |ui| form.show(ui));
        let is_settled = !ui.input(|input| input.pointer.any_down());
        (is_settled && form.recipe != *recipe).then(|| MapSource::Generated(form.recipe.clone()))
    }

    fn actions(&mut self, ui: &mut Ui) -> Option<SetupChoice> {
        let chosen = self.chosen.as_mut().and_then(Task::get).and_then(|chosen| chosen.as_ref().ok());
        let objection =
            chosen.and_then(|chosen| with_ruleset!(self.game, R => R::check_setup(&chosen.setup)).err());
        let takes_keys = !ui.ctx().any_popup_open() && ui.memory(|memory| memory.focused().is_none());
        let row = ui.horizontal(|ui| {
            let back = ui.add_sized([140.0, 38.0], egui::Button::new(t!("back"))).clicked()
                || (takes_keys && widgets::pressed(ui.ctx(), Key::Escape));
            let start = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let button = widgets::main_button(t!("start")).min_size(vec2(200.0, 38.0));
                let clicked = ui.add_enabled(chosen.is_some() && objection.is_none(), button).clicked();
                objection.iter().for_each(|problem| {
                    _ = ui.colored_label(theme::WARNING, text::known(&problem.to_string()))
                });
                clicked || (takes_keys && objection.is_none() && widgets::pressed(ui.ctx(), Key::Enter))
            });
            (back, start.inner)
        });
        match (row.inner, chosen) {
            ((true, _), _) => Some(SetupChoice::Back),
            ((_, true), Some(Chosen { map, setup, .. })) => {
                let setup = Setup { seed: play::fresh_seed(), ..setup.clone() };
                Some(SetupChoice::Start(Box::new(Fixture {
                    game: self.game,
                    map: map.clone(),
                    setup,
                    origin: Origin::Menu,
                })))
            }
            _ => None,
        }
    }
}

fn choose(kit: &mut Kit, game: Game, source: MapSource, art: Arc<Art>) -> Task<Result<Chosen, FileProblem>> {
    let (ctx, content) = (kit.ctx.clone(), kit.content().clone());
    let remembered = kit.memory.of(game).seats.clone();
    Task::spawn(&kit.ctx, move || {
        let (mut map, mut offer) = source.load_playable(&content, game)?;
        let mut setup = recall::setup(game, &mut map, &offer, &remembered);
        play::seat_one_window(&mut setup, views::seating(game).most_people);
        Ok(Chosen {
            key: MapKey::of(&map),
            setup,
            preview: Preview::of(&ctx, &art, &map, offer.picture.take()),
            offer,
            map,
        })
    })
}

/// Gives the standard map that the player picks by its figures.
fn details(
    ui: &mut Ui,
    kit: &mut Kit,
    game: Game,
    source: Option<&MapSource>,
    art: &Art,
    chosen: &mut Chosen,
    high_scores: Option<&Result<HighScores, FileProblem>>,
) -> Option<MapSource> {
    let Chosen { map, offer, setup, preview, key } = chosen;
    let (seats_before, mut picked) = (setup.seats.clone(), None);
    let side = (ui.available_height() * 0.55).min(ui.available_width() * 0.5);
    ui.horizontal_top(|ui| {
        let (room, _) = ui.allocate_exact_size(vec2(side, side), Sense::hover());
        ui.painter().rect_filled(room, 0, theme::WELL);
        preview.paint(ui, room, art, setup, kit.memory.of(game));
        ui.add_space(theme::GAP);
        ui.vertical(|ui| {
            ScrollArea::vertical().id_salt("about").max_height(side).show(ui, |ui| {
                ui.heading(text::known(&map.about.title));
                let credit = [&map.about.author, &map.about.licence].into_iter().filter(|it| !it.is_empty());
                ui.weak(credit.cloned().collect::<Vec<_>>().join(" · "));
                ui.label(text::known(&map.about.description));
                ui.add_space(theme::GAP);
                if !offer.has_fixed_settings {
                    choices::of_match(ui, setup, art);
                }
                picked = standard_maps::show(ui, &offer.standard_maps, source);
                kit.memory.edit_colours(ui, game, views::colour_options(game));
            });
        });
    });
    ui.add_space(theme::GAP);
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        seats::show(ui, setup, &art.schema, &views::seating(game), offer.has_fixed_seats);
        ui.add_space(theme::GAP);
        if let Some(first) = setup.people().next() {
            choices::of_person(ui, kit, &setup.seats[first.index()], &art.schema);
        }
        match high_scores.filter(|_| views::is_scored(game, setup)) {
            Some(Ok(all)) => scores::table(ui, all.table(key), None),
            Some(Err(problem)) => scores::trouble(ui, t!("scores-unreadable"), problem),
            None => {}
        }
    });
    recall::note_seats(kit, game, offer, &seats_before, &setup.seats);
    picked
}
