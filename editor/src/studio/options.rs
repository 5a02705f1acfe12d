//! The desk for what a project gives its players: default options, and presets of match settings.

use barchan::{
    options::{self, form::Form},
    t, text,
    ui::{settings, theme, widgets},
};
use barchan_headless::{
    options::{Choice, Choices, Options, PROJECT_FILE, Page, Presets, presets_path},
    project::{self, Item},
    store::Content,
};
use barchan_shared::{
    content::{Name, Settings, schema::Schema},
    games::Game,
};
use egui::{Button, ScrollArea, TextEdit, Ui};

use super::{Bench, form};
use crate::memo::Memo;

const LONGEST_NAME: usize = 40;

pub struct OptionsPage {
    page: Page,
    form: Form,
    new_name: String,
    schema: Memo<(Content, Game), Option<Schema>>,
}

impl Default for OptionsPage {
    fn default() -> Self {
        Self { page: Page::Audio, form: Form::default(), new_name: String::new(), schema: Memo::default() }
    }
}

impl OptionsPage {
    pub(super) fn show(&mut self, ui: &mut Ui, bench: &mut Bench, item: &Item) {
        theme::bar().inner_margin(16).show(ui, |ui| {
            ui.set_min_size(ui.available_size());
            let shown = match *item {
                Item::Presets(game) => {
                    Presets::of(bench.content(), game).map(|it| self.presets(ui, bench, game, &it))
                }
                _ => {
                    options::defaults_of(bench.content()).map(|defaults| self.defaults(ui, bench, &defaults))
                }
            };
            shown.err().into_iter().for_each(|problem| _ = ui.colored_label(theme::BAD, problem.to_string()));
        });
    }

    fn defaults(&mut self, ui: &mut Ui, bench: &mut Bench, before: &Options) {
        ui.horizontal_wrapped(|ui| {
            for &page in Page::ALL.iter().filter(|&&page| page != Page::Updates) {
                if ui
                    .add(Button::new(text::name_of("options-page", page.name())).selected(self.page == page))
                    .clicked()
                {
                    (self.page, self.form) = (page, Form::default());
                }
            }
        });
        ui.add_space(theme::GAP);
        let (mut after, mut choices) =
            (before.clone(), Choices::of_project(bench.content()).unwrap_or_default());
        ScrollArea::vertical().id_salt(self.page.name()).auto_shrink(false).show(ui, |ui| {
            ui.set_width(ui.available_width() - 2.0 * theme::GAP);
            self.form.show(ui, self.page, &mut after, None);
            ui.add_space(theme::GAP);
            ui.horizontal_wrapped(|ui| {
                if ui.button(t!("options-reset")).clicked() {
                    after.reset(self.page, &Options::default());
                }
                choices
                    .changed()
                    .into_iter()
                    .for_each(|date| _ = ui.weak(t!("options-changed", date = date)));
            });
        });
        if after != *before {
            choices.note([before, &after], &Options::default());
            bench.edit(t!("step-defaults"), |it| {
                project::put_text(it, PROJECT_FILE, choices.to_ron(), Choices::from_ron)
            });
        }
    }

    fn presets(&mut self, ui: &mut Ui, bench: &mut Bench, game: Game, before: &Presets) {
        let content = bench.content().clone();
        let schema = self.schema.get((content, game), |(content, _)| content.schema(game).ok());
        let Some(schema) = schema.as_ref().filter(|schema| !schema.map_settings.is_empty()) else {
            ui.weak(t!("presets-impossible"));
            return;
        };
        let mut after = before.clone();
        ui.horizontal(|ui| {
            let field = TextEdit::singleline(&mut self.new_name)
                .char_limit(LONGEST_NAME)
                .hint_text(t!("preset-name"));
            let field = ui.add(field.desired_width(220.0).margin(5)).accessible_name(t!("preset-name"));
            let name =
                Some(self.new_name.trim()).filter(|&it| !it.is_empty() && !before.presets.contains_key(it));
            let is_asked = ui.add_enabled(name.is_some(), Button::new(t!("preset-add"))).clicked()
                || widgets::is_entered(ui, &field);
            if let Some(name) = name.filter(|_| is_asked) {
                after.presets.insert(name.into(), Settings::default());
                self.new_name.clear();
            }
        });
        ui.add_space(theme::GAP);
        ScrollArea::vertical().id_salt(game).auto_shrink(false).show(ui, |ui| {
            ui.set_width(ui.available_width() - 2.0 * theme::GAP);
            after.presets.retain(|name, settings| {
                theme::well().show(ui, |ui| preset(ui, schema, name, settings)).inner
            });
        });
        if after != *before {
            bench.edit(t!("step-presets"), |it| {
                project::put_text(it, &presets_path(game), after.to_ron(), Presets::from_ron)
            });
        }
    }
}

/// False if it is to be removed.
fn preset(ui: &mut Ui, schema: &Schema, name: &Name, chosen: &mut Settings) -> bool {
    let title = text::name_of("preset", name);
    ui.set_width(ui.available_width());
    let heading = ui.horizontal(|ui| {
        ui.label(widgets::title(&title, 16.0));
        form::remove_button(ui, &title)
    });
    for info in &schema.map_settings {
        if info.applies(&schema.map_settings, chosen) {
            ui.horizontal(|ui| {
                settings::edit(
                    ui,
                    info,
                    chosen,
                    &t!("preset-setting", setting = settings::label(info), preset = &title),
                );
                ui.label(settings::label(info));
            });
        }
    }
    !heading.inner
}
