//! The controls of a game's map generator.

use barchan_headless::store::Content;
use barchan_shared::{
    content::{Settings, Value, limits, schema::Allowed},
    games::Game,
    sim::{Generator, Recipe, Ruleset},
    with_ruleset,
};
use egui::{ComboBox, DragValue, Grid, Slider, Ui};

use crate::{play, t, text, ui::settings};

/// Few enough digits to pass on to a friend.
const SEEDS: u64 = 1_000_000;
const USUAL_SEATS: usize = 2;
/// What a row takes besides its slider.
const LABEL_AND_FIGURE_WIDTH: f32 = 150.0;

pub struct RecipeForm {
    generator: Generator,
    pub recipe: Recipe,
    /// Whether any size can be typed, besides those on offer.
    pub is_size_free: bool,
}

impl RecipeForm {
    /// With a fresh seed. `None` if the game has no generator, or rules that cannot be read.
    pub fn new(content: &Content, game: Game) -> Option<Self> {
        let (generator, size) = with_ruleset!(game, R => {
            let rules = content.rules::<R>().ok()?;
            (R::generator(&rules)?, Recipe::usual_size::<R>(&rules, USUAL_SEATS))
        });
        let recipe = Recipe {
            size,
            seats: USUAL_SEATS,
            seed: play::fresh_seed() % SEEDS,
            settings: Settings::default(),
        };
        Some(Self { generator, recipe, is_size_free: false })
    }

    pub fn show(&mut self, ui: &mut Ui) {
        ui.spacing_mut().slider_width = (ui.available_width() - LABEL_AND_FIGURE_WIDTH).max(40.0);
        Grid::new("recipe").num_columns(2).spacing([10.0, 5.0]).show(ui, |ui| {
            self.seats_and_size(ui);
            self.settings(ui);
            ui.label(t!("random-seed")).on_hover_text(t!("random-seed.about"));
            ui.horizontal(|ui| {
                ui.add(DragValue::new(&mut self.recipe.seed).speed(0.1)).accessible_name(t!("random-seed"));
                if ui.button(t!("random-another")).clicked() {
                    self.recipe.seed = play::fresh_seed() % SEEDS;
                }
            });
            ui.end_row();
        });
    }

    fn seats_and_size(&mut self, ui: &mut Ui) {
        let Self { generator, recipe: Recipe { size, seats, .. }, .. } = self;
        ui.label(t!("random-seats"));
        let slider = Slider::new(seats, generator.fewest_seats..=generator.most_seats());
        if ui.add(slider).accessible_name(t!("random-seats")).changed() {
            *size = generator
                .sizes_for(*seats)
                .next()
                .filter(|least| least.area() > size.area())
                .unwrap_or(*size);
        }
        ui.end_row();
        ui.label(t!("random-size"));
        ui.horizontal(|ui| {
            let list = ComboBox::from_id_salt("size").width(90.0).selected_text(size.to_string());
            let options = |ui: &mut Ui| {
                generator.sizes_for(*seats).for_each(|it| _ = ui.selectable_value(size, it, it.to_string()));
            };
            list.show_ui(ui, options).response.accessible_name(t!("random-size"));
            if self.is_size_free {
                for (name, side) in [(t!("width"), &mut size.width), (t!("height"), &mut size.height)] {
                    let field = DragValue::new(side).range(1..=limits::MAP_SIDE).update_while_editing(false);
                    ui.add(field).accessible_name(&name).on_hover_text(name);
                }
            }
        });
        ui.end_row();
    }

    fn settings(&mut self, ui: &mut Ui) {
        let given = &mut self.recipe.settings;
        for info in &self.generator.settings {
            let label = text::name_of("generator", &info.name);
            let about = text::about("generator", &info.name);
            about.iter().fold(ui.label(&label), |label, about| label.on_hover_text(about));
            if let (Allowed::Number(range), &Value::Number(mut number)) =
                (&info.allowed, info.value_in(given))
            {
                let unit = text::find(&format!("generator-{}.unit", info.name), &[]).unwrap_or_default();
                if ui
                    .add(Slider::new(&mut number, range.clone()).suffix(unit))
                    .accessible_name(&label)
                    .changed()
                {
                    given.set(info.name.clone(), Value::Number(number));
                }
            } else {
                settings::edit(ui, info, given, &label);
            }
            ui.end_row();
        }
    }
}
