//! The host's choice of a game and map, or of a save, and its way to the lobby.

use barchan_headless::{
    net::{Line, Offering},
    store::{Content, FileProblem, StoredMatch},
};
use barchan_shared::{archive::Kind, games::Game, sim::Player};
use egui::{Button, Ui};

use crate::{
    Kit,
    screens::{
        Browser, BrowserChoice, RandomMap,
        map_list::{MapList, MapSource},
        recall,
    },
    t,
    task::Task,
    text,
    ui::{room::Glimpse, theme, widgets},
};

enum Dialog {
    Maps(Game, MapList),
    Random(Game, Box<RandomMap>),
    Saves(Box<Browser>),
}

#[derive(Default)]
pub struct Picker {
    dialog: Option<Dialog>,
    /// The map that was picked last.
    source: Option<MapSource>,
    offering: Option<Task<Result<Offering, FileProblem>>>,
    /// Whether it has done so, by itself or by the host's choice.
    has_offered: bool,
}

impl Picker {
    pub fn choose_map(&mut self, kit: &Kit, glimpse: &Glimpse, content: &Content) {
        let game =
            glimpse.view.plan.as_ref().and_then(|plan| Game::named(&plan.game).ok()).unwrap_or(Game::ALL[0]);
        self.dialog = Some(Dialog::Maps(game, MapList::new(kit, content, game, None)));
    }

    pub fn choose_save(&mut self, kit: &Kit) {
        self.dialog = Some(Dialog::Saves(Box::new(Browser::new(kit, Kind::Save))));
    }

    pub fn offer_save(&mut self, kit: &Kit, content: &Content, save: StoredMatch) {
        let content = content.clone();
        (self.dialog, self.source, self.has_offered) = (None, None, true);
        self.offering = Some(Task::spawn(&kit.ctx, move || Offering::saved(&content, &save)));
    }

    fn offer_map(&mut self, kit: &Kit, content: &Content, game: Game, source: MapSource) {
        let content = content.clone();
        (self.dialog, self.source, self.has_offered) = (None, Some(source.clone()), true);
        self.offering = Some(Task::spawn(&kit.ctx, move || {
            let (mut map, offer) = source.load_playable(&content, game)?;
            let mut setup = recall::setup(game, &mut map, &offer, &[]);
            // Every seat is open, unless the map is made for certain players.
            let bots = setup.seats.iter_mut().filter(|seat| matches!(seat.player, Player::Bot(_)));
            bots.filter(|_| offer.players.is_empty()).for_each(|seat| seat.player = Player::Person);
            Offering::fresh(&content, game, &map, setup)
        }));
    }

    /// Shows its dialog and proposes what was chosen. Gives the reason if that cannot be played.
    pub fn attend(
        &mut self,
        kit: &mut Kit,
        line: &Line,
        glimpse: &Glimpse,
        content: &Content,
    ) -> Option<String> {
        if !glimpse.is_host {
            self.dialog = None;
            return None;
        }
        if glimpse.view.plan.is_none() && !self.has_offered {
            let game = Game::ALL[0];
            let first = recall::map(kit, game).or_else(|| content.maps(game).next().map(MapSource::Content));
            first.into_iter().for_each(|source| self.offer_map(kit, content, game, source));
        }
        match &mut self.dialog {
            Some(Dialog::Saves(browser)) => match browser.show(kit) {
                Some(BrowserChoice::Open(save)) => self.offer_save(kit, content, *save),
                Some(BrowserChoice::Back) => self.dialog = None,
                None => {}
            },
            Some(Dialog::Random(game, random)) => {
                let (ctx, game) = (kit.ctx.clone(), *game);
                let body = |ui: &mut Ui| {
                    random.show(ui, kit);
                    false
                };
                match widgets::question(&ctx, &t!("random-map"), RandomMap::WIDTH, &t!("random-use"), body) {
                    Some(true) => {
                        let source = MapSource::Generated(random.form.recipe.clone());
                        self.offer_map(kit, content, game, source);
                    }
                    Some(false) => {
                        self.dialog = Some(Dialog::Maps(game, MapList::new(kit, content, game, None)))
                    }
                    None => {}
                }
            }
            Some(Dialog::Maps(game, list)) => {
                let body = |ui: &mut Ui| maps(ui, kit, content, game, list, self.source.as_ref());
                match (widgets::dialog(&kit.ctx, &t!("net-choose-map"), 560.0, body), *game) {
                    (((Some(MapSource::Generated(recipe)), _), _), game) => {
                        self.dialog = RandomMap::new(content, game).map(|mut random| {
                            random.form.recipe = recipe;
                            Dialog::Random(game, Box::new(random))
                        });
                    }
                    (((Some(source), _), _), game) => self.offer_map(kit, content, game, source),
                    (((_, true), _) | (_, true), _) => self.dialog = None,
                    _ => {}
                }
            }
            None => {}
        }
        let offering = self.offering.as_mut()?.take()?;
        self.offering = None;
        offering.map(|offering| offering.propose(line)).err().map(|problem| problem.to_string())
    }
}

/// Gives the map that is picked, and whether the host has thought better of it.
fn maps(
    ui: &mut Ui,
    kit: &Kit,
    content: &Content,
    game: &mut Game,
    list: &mut MapList,
    chosen: Option<&MapSource>,
) -> (Option<MapSource>, bool) {
    ui.horizontal_wrapped(|ui| {
        for other in Game::ALL {
            let tab = Button::new(text::name_of("game", other.name()))
                .selected(other == *game)
                .min_size([110.0, 30.0].into());
            if ui.add(tab).clicked() && other != *game {
                (*game, *list) = (other, MapList::new(kit, content, other, None));
            }
        }
    });
    let size = egui::vec2(ui.available_width(), (ui.ctx().content_rect().height() - 260.0).min(420.0));
    let picked = ui.allocate_ui(size, |ui| {
        ui.set_min_size(size);
        list.show(ui, chosen)
    });
    ui.add_space(theme::GAP);
    (picked.inner, ui.add_sized([140.0, 34.0], Button::new(t!("back"))).clicked())
}
