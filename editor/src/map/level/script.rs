//! The script's page: the list of steps, and the form for the one that is open.

use barchan::{
    t,
    ui::{theme, widgets},
};
use barchan_shared::content::map::mission::Step;
use egui::{Align, Button, Layout, Ui};

use super::{
    deeds::{Assets, Choices},
    fields,
    paths::Flier,
    playback::Place,
    words,
};
use crate::map::{
    Page, Workspace,
    mission::{chooser, form, movers},
};

/// While a step is open below it.
const LIST_HEIGHT: f32 = 124.0;

impl Workspace {
    pub(super) fn open_step(&self) -> Option<usize> {
        let count = self.document.map().mission().script.len();
        self.level.step.filter(|&index| self.page == Page::Script && index < count)
    }

    /// Opens a step, and takes the scrubber to it.
    pub(super) fn show_step(&mut self, index: usize) {
        let column = self.document.map().mission().script[index].at;
        self.tools.select_nothing();
        self.level.openings += 1;
        (self.page, self.level.step, self.level.playback.is_playing) = (Page::Script, Some(index), false);
        self.level.playback.go_to(Place::Step { index, column });
    }

    /// A step that changes its column goes after those that are there.
    pub(super) fn replace_step(&mut self, index: usize, step: Step) {
        let replaced = self.edit_mission(t!("step-script"), |mission| {
            let stays = mission.script.remove(index).at == step.at;
            let index = if stays { index } else { mission.script.partition_point(|it| it.at <= step.at) };
            mission.script.insert(index, step);
            index
        });
        self.level.step = replaced.or(self.level.step);
    }

    pub(super) fn remove_step(&mut self, index: usize) {
        let removed = self.edit_mission(t!("step-remove-step"), |mission| mission.script.remove(index));
        let name = removed.as_ref().and_then(Flier::of_step).and_then(|it| it.name);
        self.drop_unflown_paths(t!("step-remove-step"), name.as_slice());
        self.level.step = Some(index.saturating_sub(1));
    }

    fn add_step(&mut self, index: usize, step: Step) {
        if self.edit_mission(t!("step-add-step"), |mission| mission.script.insert(index, step)).is_some() {
            self.show_step(index);
        }
    }

    pub(in crate::map) fn script_page(&mut self, ui: &mut Ui) {
        let Some(plan) = self.plan() else { return };
        ui.spacing_mut().item_spacing = egui::vec2(4.0, 4.0);
        let (map, last_column) = (self.document.map().clone(), self.last_column());
        let assets = self.level.assets.get(self.content.clone(), Assets::of).clone();
        let (choices, script) = (Choices { map: &map, plan: &plan, assets: &assets }, &map.mission().script);
        let (column, mut added) = ((self.level.playback.column() as u16).min(last_column), None);
        form::list(ui, &t!("script-add"), None, t!("script-add-at", column = column), |ui| {
            for deed in choices.new_deeds(self.tools.selected.first()) {
                if ui.selectable_label(false, words::name(&deed)).on_hover_text(words::about(&deed)).clicked()
                {
                    added = Some(Step { at: column, does: deed });
                }
            }
        });
        let mut chosen = self.open_step();
        let height = if chosen.is_some() { LIST_HEIGHT } else { ui.available_height() - 4.0 * theme::GAP };
        let line =
            |index: usize| format!("{}   {}", script[index].at, words::summary(&script[index].does)).into();
        if script.is_empty() {
            ui.weak(t!("script-hint"));
        } else if chooser(ui, script.len(), &mut chosen, height, line) {
            chosen.into_iter().for_each(|index| self.show_step(index));
            self.level.playback.is_sought = true;
        }
        if let Some(step) = added {
            self.add_step(script.partition_point(|it| it.at <= column), step);
        } else if let Some(index) = self.open_step() {
            let mut step = script[index].clone();
            ui.push_id(self.level.openings, |ui| {
                theme::well().show(ui, |ui| {
                    ui.set_width(ui.available_width());
                    ui.label(widgets::title(words::name(&step.does), 15.0))
                        .on_hover_text(words::about(&step.does));
                    fields::whole(ui, &t!("field-column"), &mut step.at, 0..=last_column);
                    choices.form(ui, &mut step.does);
                });
            });
            if step != script[index] {
                self.replace_step(index, step);
            }
            ui.horizontal(|ui| self.step_buttons(ui));
            self.path_form(ui);
        }
        self.spare_paths(ui);
    }

    fn step_buttons(&mut self, ui: &mut Ui) {
        let (Some(index), script) = (self.open_step(), &self.document.map().mission().script) else { return };
        let mut button = |text, name: String| ui.add(Button::new(text)).accessible_name(name).clicked();
        let (is_copied, is_removed) =
            (button(t!("trigger-copy"), t!("script-copy")), button(t!("remove"), t!("script-remove")));
        let at = script[index].at;
        let (first, end) =
            (script.partition_point(|it| it.at < at), script.partition_point(|it| it.at <= at));
        let order =
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| movers(ui, index - first, end - first));
        if is_copied {
            self.add_step(index + 1, script[index].clone());
        } else if is_removed {
            self.remove_step(index);
        } else if let Some(other) = order.inner.map(|it| first + it) {
            self.edit_mission(t!("step-script"), |mission| mission.script.swap(index, other));
            self.level.step = Some(other);
        }
    }

    /// Offers to remove the paths that nothing flies, which the strip has nowhere to show.
    fn spare_paths(&mut self, ui: &mut Ui) {
        let (map, mission) = (self.document.map(), self.document.map().mission());
        let of_steps = mission.script.iter().filter_map(|step| Flier::of_step(step)?.name);
        let flown: Vec<_> = map.objects().filter_map(|it| it.name.clone()).chain(of_steps).collect();
        let spare: Vec<_> =
            mission.paths.iter().map(|it| it.name.clone()).filter(|it| !flown.contains(it)).collect();
        if !spare.is_empty() && ui.button(t!("paths-remove-spare", count = spare.len())).clicked() {
            self.drop_unflown_paths(t!("step-path"), &spare);
        }
    }
}
