//! The high scores of every map that has any.

use barchan_headless::store::{FileProblem, HighScores, Home};
use barchan_shared::games::Game;
use egui::{Button, Ui, vec2};

use crate::{
    Kit, t, text,
    ui::{folio, scores, theme, widgets},
};

const LIST_WIDTH: f32 = 240.0;

pub struct ScoreBoard {
    /// Each game that has scores, or a file of them that will not load.
    games: Vec<(Game, Result<HighScores, FileProblem>)>,
    game: usize,
    map: usize,
}

impl ScoreBoard {
    pub fn new(home: &Home) -> Self {
        let games = Game::ALL.map(|game| (game, HighScores::load(&home.scores(game.name())))).into_iter();
        let games = games.filter(|(_, scores)| !scores.as_ref().is_ok_and(|it| it.maps().next().is_none()));
        Self { games: games.collect(), game: 0, map: 0 }
    }

    /// False once the player has left it.
    pub fn show(&mut self, kit: &Kit) -> bool {
        folio::show(&kit.ctx, "high-scores", |_| (), |ui| self.body(ui))
    }

    fn body(&mut self, ui: &mut Ui) {
        let games = || self.games.iter().map(|&(game, _)| game);
        let Some(shown) = games().nth(self.game) else {
            ui.centered_and_justified(|ui| ui.weak(t!("scores-none")));
            return;
        };
        if let Some(place) =
            folio::game_tabs(ui, games(), shown).and_then(|it| games().position(|own| own == it))
        {
            (self.game, self.map) = (place, 0);
        }
        let all = match &self.games[self.game].1 {
            Ok(all) => all,
            Err(problem) => return scores::trouble(ui, t!("scores-unreadable"), problem),
        };
        folio::side_list(ui, LIST_WIDTH, |ui| {
            for (place, map) in all.maps().enumerate() {
                let button = Button::new(text::known(map.title())).truncate().selected(place == self.map);
                if ui.add_sized(vec2(LIST_WIDTH - 2.0 * theme::GAP, 32.0), button).clicked() {
                    self.map = place;
                }
            }
        });
        if let Some(map) = all.maps().nth(self.map) {
            ui.label(widgets::title(text::known(map.title()), 20.0));
            scores::table(ui, all.table(map), None);
        }
    }
}
