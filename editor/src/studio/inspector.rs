//! The right panel: the chosen item's name, its form and its uses, or the history, over the list of problems.

use barchan::{
    Kit, t,
    ui::{theme, widgets},
};
use barchan_headless::project::{self, Item, Origin};
use egui::{Button, CentralPanel, Frame, Label, Panel, RichText, ScrollArea, Ui};

use super::{Desk, Studio, browser};
use crate::{app::Request, command::Command};

const PROBLEMS_HEIGHT: f32 = 96.0;

impl Studio {
    pub(super) fn inspector(&mut self, ui: &mut Ui, kit: &mut Kit) {
        ui.horizontal(|ui| {
            ui.selectable_value(&mut self.shows_history, false, t!("editor-page-inspector"));
            ui.selectable_value(&mut self.shows_history, true, t!("editor-page-history"));
        });
        ui.separator();
        self.problems.refresh(ui.ctx(), self.bench.files.content());
        Panel::bottom("content problems").frame(Frame::new()).resizable(false).show(ui, |ui| {
            ui.add_space(theme::GAP / 2.0);
            ui.horizontal(|ui| {
                widgets::caption(ui, &t!("problems", count = self.problems.count()));
                if self.problems.is_clean() {
                    ui.colored_label(theme::GOOD, t!("no-problems"));
                }
            });
            if self.problems.count() > 0 {
                let list =
                    ScrollArea::vertical().max_height(PROBLEMS_HEIGHT).min_scrolled_height(PROBLEMS_HEIGHT);
                list.auto_shrink(false)
                    .show(ui, |ui| self.bench.asked.extend(self.problems.show(ui).map(Request::Show)));
            }
        });
        let (item, scrolled) = (self.chosen().clone(), ScrollArea::vertical().auto_shrink(false));
        CentralPanel::no_frame().show(ui, |ui| {
            if self.shows_history {
                let clicked = self.files().history().show(ui, scrolled);
                return self
                    .bench
                    .files
                    .travel(|history| clicked.into_iter().for_each(|it| history.go_to(it)));
            }
            self.heading(ui, &item);
            // Text fields remember what to undo, which must not pass from one item to another.
            scrolled.id_salt((self.id, self.desk as usize)).show(ui, |ui| {
                ui.set_width(ui.available_width() - theme::GAP);
                ui.push_id(&item, |ui| match self.desk {
                    Desk::Sprites => self.sprite.form(ui, &mut self.bench, &item),
                    Desk::Sounds => self.sound.form(ui, kit, &mut self.bench, &item),
                    Desk::Rules => self.rules.form(ui, &mut self.bench, &item),
                    Desk::Options if item == Item::Defaults => _ = ui.weak(t!("item-defaults.about")),
                    Desk::Options => _ = ui.weak(t!("item-presets.about")),
                });
                self.uses(ui, &item);
            });
        });
        if let Some(colour) = self.sprite.picked_colour.take() {
            let name = item.sprite_name().unwrap_or_default();
            self.edit_slowly(ui.ctx(), t!("step-team-mask"), item, move |content| {
                let mask = project::mask_colour(&content.stored_sprite(&name)?, colour);
                project::set_team_mask(content, &name, Some(&mask))
            });
        }
    }

    fn heading(&mut self, ui: &mut Ui, item: &Item) {
        let origin = self.bench.origin(item).unwrap_or(Origin::BuiltIn);
        ui.add(Label::new(RichText::new(browser::title(item)).size(19.0).color(theme::SPICE)).truncate());
        let about = if origin == Origin::BuiltIn { t!("origin-built-in.about") } else { item.file() };
        ui.weak(format!("{} · {}", browser::sort(item), browser::origin_text(origin))).on_hover_text(about);
        ui.horizontal_wrapped(|ui| {
            let removal = if origin == Origin::Own { t!("command-delete") } else { t!("revert") };
            let labels = [Command::Duplicate.label(), Command::Rename.label(), removal];
            for (command, label) in
                [Command::Duplicate, Command::Rename, Command::Delete].into_iter().zip(labels)
            {
                if ui
                    .add_enabled(self.can_run(command), Button::new(label))
                    .on_hover_text(command.keys(ui.ctx()))
                    .clicked()
                {
                    self.bench.asked.push(Request::Run(command));
                }
            }
        });
        ui.separator();
    }

    fn uses(&mut self, ui: &mut Ui, item: &Item) {
        if item.is_fixed() {
            return;
        }
        ui.add_space(theme::GAP);
        widgets::caption(ui, &t!("used-by"));
        self.users.get(ui.ctx(), &(self.bench.content().clone(), item.clone()), |(content, item)| {
            project::uses(&content, &item)
        });
        let Some((_, users)) = self.users.latest().filter(|((_, known), _)| known == item) else { return };
        ui.horizontal_wrapped(|ui| {
            for user in users {
                let name = t!("item-of-sort", name = browser::title(user), sort = browser::sort(user));
                if ui.link(name).clicked() {
                    self.bench.asked.push(Request::Show(user.clone()));
                }
            }
        });
        if users.is_empty() {
            ui.weak(match (item, self.bench.origin(item)) {
                (Item::Sprite(..), Some(Origin::Own)) => t!("unused-sprite"),
                (Item::Event(..), Some(Origin::Own)) => t!("unused-event"),
                (Item::Entry(..), _) | (_, Some(Origin::Own)) => t!("unused"),
                _ => t!("used-by-game"),
            });
        }
    }
}
