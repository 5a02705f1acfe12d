//! A map generator's controls beside a picture of what they give, for dialogs.

use std::sync::Arc;

use barchan_headless::store::{Content, FileProblem};
use barchan_shared::{
    content::map::Map,
    games::Game,
    sim::{Recipe, Setup},
};
use egui::{Label, Rect, RichText, Sense, Spinner, Ui, Vec2};

use super::{map_list::MapSource, preview::Preview, recipe_form::RecipeForm};
use crate::{Kit, draw::Art, play, task::Task, text, ui::theme};

const PICTURE_SIDE: f32 = 300.0;

struct Made {
    map: Map,
    setup: Setup,
    preview: Preview,
}

pub struct RandomMap {
    game: Game,
    content: Content,
    pub(super) form: RecipeForm,
    /// The last to be finished, which shows until the next is.
    made: Option<(Recipe, Result<Made, FileProblem>)>,
    making: Option<Task<(Recipe, Result<Made, FileProblem>)>>,
}

impl RandomMap {
    /// The width of a dialog that holds it.
    pub const WIDTH: f32 = 660.0;

    /// `None` if the game has no generator.
    pub fn new(content: &Content, game: Game) -> Option<Self> {
        let form = RecipeForm::new(content, game)?;
        Some(Self { game, content: content.clone(), form, made: None, making: None })
    }

    pub const fn with_any_size(mut self) -> Self {
        self.form.is_size_free = true;
        self
    }

    /// The map that the controls now stand for, once it is made.
    pub fn map(&self) -> Option<&Map> {
        let (_, made) = self.made.as_ref().filter(|(recipe, _)| *recipe == self.form.recipe)?;
        made.as_ref().ok().map(|made| &made.map)
    }

    pub fn show(&mut self, ui: &mut Ui, kit: &mut Kit) {
        ui.horizontal_top(|ui| {
            let (room, _) = ui.allocate_exact_size(Vec2::splat(PICTURE_SIDE), Sense::hover());
            ui.add_space(theme::GAP);
            ui.vertical(|ui| self.form.show(ui));
            ui.painter().rect_filled(room, 0, theme::WELL);
            match kit.art(self.game) {
                Some(Ok(art)) => {
                    self.keep_up(kit, &art);
                    self.picture(ui, room, kit, &art);
                }
                Some(Err(problem)) => refusal(ui, room, problem.to_string()),
                None => spinner(ui, room),
            }
        });
    }

    /// Makes one map at a time, so that dragging a slider does not start one for each step.
    fn keep_up(&mut self, kit: &Kit, art: &Arc<Art>) {
        if let Some(made) = self.making.as_mut().and_then(Task::take) {
            (self.made, self.making) = (Some(made), None);
            kit.ctx.request_repaint();
        }
        let recipe = self.form.recipe.clone();
        if self.making.is_some() || self.made.as_ref().is_some_and(|(made, _)| *made == recipe) {
            return;
        }
        let (ctx, content, game, art) = (kit.ctx.clone(), self.content.clone(), self.game, Arc::clone(art));
        self.making = Some(Task::spawn(&kit.ctx, move || {
            let made =
                MapSource::Generated(recipe.clone()).load_playable(&content, game).map(|(map, offer)| Made {
                    setup: play::usual_setup(game, &map),
                    preview: Preview::of(&ctx, &art, &map, offer.picture),
                    map,
                });
            (recipe, made)
        }));
    }

    fn picture(&self, ui: &mut Ui, room: Rect, kit: &mut Kit, art: &Art) {
        match &self.made {
            Some((_, Ok(made))) => made.preview.paint(ui, room, art, &made.setup, kit.memory.of(self.game)),
            Some((_, Err(found))) => refusal(ui, room, text::sentence(&found.problem)),
            None => {}
        }
        if self.making.is_some() {
            spinner(ui, room);
        }
    }
}

fn refusal(ui: &mut Ui, room: Rect, cause: String) {
    ui.place(room.shrink(2.0 * theme::GAP), Label::new(RichText::new(cause).color(theme::WARNING)).wrap());
}

fn spinner(ui: &Ui, room: Rect) {
    Spinner::new().paint_at(ui, Rect::from_center_size(room.center(), Vec2::splat(28.0)));
}
