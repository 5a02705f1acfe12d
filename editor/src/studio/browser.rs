//! The left panel: the desks, and a list of the items at one.

use std::sync::Arc;

use barchan::{
    t, text,
    ui::{theme, widgets},
};
use barchan_headless::{
    project::{self, Item, Origin},
    store::Content,
};
use egui::{Align2, Button, ComboBox, FontId, Rect, ScrollArea, TextEdit, Ui, Vec2, vec2};

use super::{Desk, Studio};
use crate::{app::Request, command::Command};

pub const WIDTH: f32 = 244.0;
const ROW_HEIGHT: f32 = 42.0;
const ROW_GAP: f32 = 3.0;

/// Whole files first, then what the project has made or changed.
pub fn in_order(content: &Content) -> Arc<[(Item, Origin)]> {
    let mut items = project::catalogue(content);
    let rank = |item: &Item| {
        if matches!(item, Item::Entry(..)) && project::namesakes(item).len() < 2 { 1 } else { 0 }
    };
    items.sort_by_cached_key(|(item, origin)| (!item.is_fixed(), *origin != Origin::Own, rank(item)));
    items.into()
}

pub fn title(item: &Item) -> String {
    match item {
        Item::Bank(_) => t!("item-mix"),
        Item::Rules(_) => t!("item-general"),
        Item::Defaults => t!("item-defaults"),
        Item::Presets(game) => text::name_of("game", game.name()),
        _ => item.name().to_owned(),
    }
}

/// What sort of item it is.
pub fn sort(item: &Item) -> String {
    match item {
        Item::Sprite(..) => t!("item-sprite"),
        Item::Bank(_) => t!("item-bank"),
        Item::Event(..) => t!("item-event"),
        Item::Playlist(..) => t!("item-playlist"),
        Item::Audio(_) => t!("item-audio"),
        Item::Rules(_) => t!("desk-rules"),
        Item::Entry(_, table, _) => text::name_of("entry", table),
        Item::Defaults => t!("desk-options"),
        Item::Presets(_) => t!("item-presets"),
        Item::Map(_) => t!("item-map"),
    }
}

pub fn origin_text(origin: Origin) -> String {
    match origin {
        Origin::Own => t!("origin-own"),
        Origin::Changed => t!("origin-changed"),
        Origin::BuiltIn => t!("origin-built-in"),
    }
}

impl Studio {
    /// The list `is_current` once it has caught up with the content.
    pub(super) fn browser(&mut self, ui: &mut Ui, is_current: bool) {
        ui.columns_const(|columns: &mut [Ui; 2]| {
            for (place, desk) in Desk::ALL.into_iter().enumerate() {
                let ui = &mut columns[place % 2];
                let button = Button::new(desk.label()).selected(self.desk == desk);
                let tab = ui.add_sized([ui.available_width(), 28.0], button);
                if tab.on_hover_text(Command::Visit(desk).keys(ui.ctx())).clicked() {
                    self.run(Command::Visit(desk));
                }
            }
        });
        let (items, desk) = (Arc::clone(&self.bench.items), Some(self.desk));
        let at_desk = || items.iter().filter(move |(item, _)| Desk::of(item) == desk);
        ui.horizontal(|ui| {
            let mut firsts: Vec<&Item> = Vec::new();
            for (item, _) in at_desk() {
                if firsts.iter().all(|first| first.shelf() != item.shelf()) {
                    firsts.push(item);
                }
            }
            let shelf = self.chosen().shelf().to_owned();
            let list =
                ComboBox::from_id_salt("shelf").width(100.0).selected_text(text::name_of("shelf", &shelf));
            let options = |ui: &mut Ui| {
                for first in firsts {
                    if ui
                        .selectable_label(first.shelf() == shelf, text::name_of("shelf", first.shelf()))
                        .clicked()
                    {
                        self.choose(first.clone());
                    }
                }
            };
            list.show_ui(ui, options).response.accessible_name(t!("shelf"));
            if matches!(self.desk, Desk::Sprites | Desk::Sounds)
                && ui.button(t!("command-import")).on_hover_text(t!("import-content-hint")).clicked()
            {
                self.bench.asked.push(Request::Run(Command::ImportContent));
            }
        });
        let field = TextEdit::singleline(&mut self.search)
            .hint_text(t!("search"))
            .desired_width(f32::INFINITY)
            .margin(5);
        self.is_seeking |= ui.add(field).accessible_name(t!("search")).changed();

        let (words, chosen) = (self.search.to_lowercase(), self.chosen().clone());
        let passes = |(item, origin): &&(Item, Origin)| {
            if words.trim().is_empty() {
                return item.shelf() == chosen.shelf();
            }
            let known = [item.name(), item.shelf(), &title(item), &sort(item), &origin_text(*origin)]
                .join(" ")
                .to_lowercase();
            words.split_whitespace().all(|word| known.contains(word))
        };
        let rows: Vec<_> = at_desk().filter(passes).collect();
        if rows.is_empty() && is_current {
            ui.weak(t!("nothing-found"));
        }
        ui.spacing_mut().item_spacing.y = ROW_GAP;
        let (top, is_seeking) = (ui.cursor().top(), self.is_seeking && is_current);
        self.is_seeking &= !is_current;
        ScrollArea::vertical().id_salt(self.desk as usize).auto_shrink(false).show_rows(
            ui,
            ROW_HEIGHT,
            rows.len(),
            |ui, shown| {
                if is_seeking {
                    let place =
                        rows.iter().position(|(item, _)| *item == chosen && words.is_empty()).unwrap_or(0);
                    let y = ui.cursor().top() + (place as f32 - shown.start as f32) * (ROW_HEIGHT + ROW_GAP);
                    let row = Rect::from_min_size([ui.cursor().left(), y].into(), vec2(1.0, ROW_HEIGHT));
                    let is_in_view = y >= top && row.bottom() <= ui.clip_rect().bottom();
                    ui.scroll_to_rect_animation(
                        row,
                        (!is_in_view).then_some(egui::Align::Center),
                        egui::style::ScrollAnimation::none(),
                    );
                }
                for (item, origin) in &rows[shown] {
                    self.row(ui, item, *origin, item.shelf() != chosen.shelf());
                }
            },
        );
    }

    fn row(&mut self, ui: &mut Ui, item: &Item, origin: Origin, names_shelf: bool) {
        let response =
            widgets::tile(ui, vec2(ui.available_width(), ROW_HEIGHT), &title(item), item == self.chosen());
        let inside = response.rect.shrink(4.0);
        let picture = Rect::from_min_size(inside.min, Vec2::splat(inside.height()));
        self.bench.thumbnails.draw(ui, self.bench.files.content(), item, picture);
        let (painter, words) = (ui.painter_at(inside), inside.with_min_x(picture.right() + theme::GAP));
        painter.text(
            words.left_top(),
            Align2::LEFT_TOP,
            title(item),
            FontId::proportional(14.5),
            theme::TEXT,
        );
        let detail = if names_shelf {
            format!("{} · {}", sort(item), text::name_of("shelf", item.shelf()))
        } else {
            sort(item)
        };
        let small = FontId::proportional(11.5);
        painter.text(words.left_bottom(), Align2::LEFT_BOTTOM, detail, small.clone(), theme::FAINT_TEXT);
        if origin != Origin::BuiltIn {
            painter.text(
                words.right_bottom(),
                Align2::RIGHT_BOTTOM,
                origin_text(origin),
                small,
                theme::WARNING,
            );
        }
        if response.clicked() {
            self.settle();
            self.choose(item.clone());
            self.is_seeking = false;
        }
    }
}
