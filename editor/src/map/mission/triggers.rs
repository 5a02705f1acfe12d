//! The list of triggers, and the form for the one that is open.

use barchan::{
    t,
    ui::{theme, widgets},
};
use barchan_headless::check;
use barchan_shared::content::map::mission::{Condition, Repeat, Sort, Trigger};
use egui::{Align, Button, Layout, Panel, RichText, ScrollArea, Ui};

use super::{
    Section,
    actions::movers,
    form::{self, Form},
    names,
};
use crate::map::{Page, Workspace};

const ROW_HEIGHT: f32 = 20.0;
/// What the list leaves for its frame and the buttons below it.
const BUTTONS_HEIGHT: f32 = 52.0;

fn repeat_words(repeat: &Repeat) -> String {
    match repeat {
        Repeat::Once => t!("repeat-once"),
        Repeat::EachTime => t!("repeat-each-time"),
        Repeat::WhileTrue => t!("repeat-while-true"),
    }
}

/// A list of which one entry can be `chosen`. True if one was clicked.
pub fn chooser(
    ui: &mut Ui,
    count: usize,
    chosen: &mut Option<usize>,
    most_height: f32,
    text: impl Fn(usize) -> RichText,
) -> bool {
    let id = ui.make_persistent_id("chosen before");
    let has_moved = ui
        .data_mut(|data| std::mem::replace(data.get_temp_mut_or_default::<Option<usize>>(id), *chosen))
        != *chosen;
    let rows = |ui: &mut Ui| {
        let mut is_clicked = false;
        for place in 0..count {
            let response = ui.add(Button::selectable(*chosen == Some(place), text(place)).truncate());
            if has_moved && *chosen == Some(place) {
                response.scroll_to_me(None);
            }
            if response.clicked() {
                (*chosen, is_clicked) = (Some(place), true);
            }
        }
        is_clicked
    };
    let list = |ui: &mut Ui| {
        let spacing = ui.spacing_mut();
        (spacing.item_spacing.y, spacing.button_padding.y, spacing.interact_size.y) = (0.0, 1.0, ROW_HEIGHT);
        let scrolled = ScrollArea::vertical().max_height(most_height).auto_shrink([false, true]);
        scrolled.show(ui, |ui| ui.with_layout(Layout::top_down_justified(Align::Min), rows).inner).inner
    };
    theme::well().show(ui, list).inner
}

impl Workspace {
    pub(super) fn trigger_list(&mut self, ui: &mut Ui) {
        let triggers = &self.document.map().mission().triggers;
        let text = |place: usize| {
            let text = RichText::new(triggers[place].name.as_str());
            if triggers[place].starts_off { text.italics() } else { text }
        };
        if triggers.is_empty() {
            ui.weak(t!("triggers-hint"));
        } else {
            chooser(
                ui,
                triggers.len(),
                &mut self.mission.trigger,
                ui.available_height() - BUTTONS_HEIGHT,
                text,
            );
        }
        ui.horizontal(|ui| self.trigger_buttons(ui));
    }

    /// The open trigger has a panel of its own beside the list, since its form needs the whole height.
    pub(in crate::map) fn trigger_panel(&mut self, ui: &mut Ui) {
        let is_shown = self.page == Page::Mission && self.mission.section == Section::Triggers;
        let Some(place) = self.open_trigger().filter(|_| is_shown) else { return };
        Panel::right("trigger").frame(theme::bar()).default_size(290.0).size_range(250.0..=480.0).show(
            ui,
            |ui| {
                ui.horizontal(|ui| {
                    widgets::caption(ui, &t!("trigger-heading"));
                    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                        self.mission
                            .trigger
                            .take_if(|_| ui.button("×").accessible_name(t!("trigger-close")).clicked());
                    });
                });
                let scrolled = ScrollArea::vertical().auto_shrink(false);
                ui.push_id((self.id, place), |ui| scrolled.show(ui, |ui| self.trigger_form(ui, place)));
            },
        );
    }

    fn open_trigger(&self) -> Option<usize> {
        self.mission.trigger.filter(|&place| place < self.document.map().mission().triggers.len())
    }

    fn trigger_buttons(&mut self, ui: &mut Ui) {
        (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (3.0, 7.0);
        let (open, map) = (self.open_trigger(), self.document.map());
        let count = map.mission().triggers.len();
        let mut button = |text, name: String, is_enabled| {
            ui.add_enabled(is_enabled, Button::new(text)).accessible_name(name).clicked()
        };
        let added = button(t!("trigger-add"), t!("trigger-add.name"), true).then(|| {
            Trigger::new(map.fresh_name(Sort::Trigger, &t!("fresh-trigger")), Condition::Time(0), Vec::new())
        });
        let is_copied = button(t!("trigger-copy"), t!("trigger-copy.name"), open.is_some());
        let copy = open.filter(|_| is_copied).map(|place| {
            let original = &map.mission().triggers[place];
            let stem = original.name.trim_end_matches(|it: char| it.is_ascii_digit() || it == ' ');
            Trigger { name: map.fresh_name(Sort::Trigger, stem), ..original.clone() }
        });
        let is_removed = button(t!("remove"), t!("trigger-remove"), open.is_some());
        let order = |ui: &mut Ui| open.and_then(|place| Some((place, movers(ui, place, count)?)));
        let swapped = ui.with_layout(Layout::right_to_left(Align::Center), order).inner;

        if let Some(trigger) = added.or(copy) {
            let place = open.map_or(count, |place| place + 1);
            let added = self.edit_mission(t!("step-add-trigger"), |it| it.triggers.insert(place, trigger));
            self.mission.trigger = added.map(|()| place).or(open);
        } else if let Some(place) = open.filter(|_| is_removed) {
            self.edit_mission(t!("step-remove-trigger"), |it| it.triggers.remove(place));
            self.mission.trigger = Some(place.saturating_sub(1));
        } else if let Some((place, other)) = swapped {
            self.edit_mission(t!("step-trigger"), |it| it.triggers.swap(place, other));
            self.mission.trigger = Some(other);
        }
    }

    fn trigger_form(&mut self, ui: &mut Ui, place: usize) {
        let playlists =
            self.mission.playlists.get(self.content.clone(), |content| check::playlists(content, self.game));
        let map = self.document.map();
        let (before, mut form) =
            (&map.mission().triggers[place], Form { map, schema: &self.schema, playlists, renamed: None });
        let mut trigger = before.clone();
        ui.spacing_mut().item_spacing = egui::vec2(4.0, 3.0);

        let typed =
            form::row(ui, &t!("mission-name"), |ui| names::field(ui, &before.name, &t!("trigger-name"), ""));
        form.renamed = typed.map(|typed| (Sort::Trigger, before.name.clone(), typed.name));
        let (label, options) =
            (t!("field-repeat"), |_: &Repeat| vec![Repeat::Once, Repeat::EachTime, Repeat::WhileTrue]);
        form::row(ui, &label, |ui| {
            form::variant(ui, &label, None, &mut trigger.repeat, repeat_words, options)
        });
        ui.checkbox(&mut trigger.starts_off, t!("starts-off"));
        ui.add_space(theme::GAP / 2.0);
        widgets::caption(ui, &t!("trigger-when"));
        ui.push_id("when", |ui| theme::well().show(ui, |ui| form.condition(ui, &mut trigger.when, 1, false)));
        ui.add_space(theme::GAP / 2.0);
        widgets::caption(ui, &t!("trigger-then"));
        form.actions(ui, &mut trigger.then);

        let renamed = form.renamed;
        if trigger != *before {
            self.edit_mission(t!("step-trigger"), |mission| mission.triggers[place] = trigger);
        }
        renamed.into_iter().for_each(|(sort, from, to)| self.rename(sort, &from, &to));
    }
}
