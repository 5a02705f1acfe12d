//! A table of entries, which is sorted by any column and edited in its cells.

use barchan::{t, text, ui::theme};
use barchan_headless::{
    project::Item,
    rules::{Datum, Field, Presence, RuleBook, Shape},
};
use egui::{Align, Button, Layout, Rect, RichText, ScrollArea, Sense, Ui, Vec2, vec2};
use egui_extras::{Column, TableBuilder};

use super::values::{Values, is_simple, label, value_of};
use crate::{app::Request, icons::Icon, studio::Bench};

const ROW_HEIGHT: f32 = 30.0;

/// A field of an entry, or of a record in it.
struct Heading {
    within: Vec<String>,
    field: &'static Field,
    label: String,
}

fn headings(shape: &'static Shape, within: &[String]) -> Vec<Heading> {
    let of_field = |field: &'static Field| match &field.shape {
        Shape::Record(_) if field.presence == Presence::Required => {
            headings(&field.shape, &[within, std::slice::from_ref(&field.name)].concat())
        }
        shape if is_simple(shape) && (field.name != "name" || within.is_empty()) => {
            vec![Heading { within: within.to_vec(), field, label: label(field) }]
        }
        _ => Vec::new(),
    };
    shape.fields().iter().flat_map(of_field).collect()
}

impl Heading {
    /// Numbers by their size, and anything else by its letters.
    fn key(&self, entry: &Datum) -> (f64, String) {
        let value = entry.at(&self.within).and_then(|record| value_of(self.field, record));
        (
            value.and_then(Datum::read).unwrap_or(f64::MIN),
            value.map(|it| it.head.to_lowercase()).unwrap_or_default(),
        )
    }

    fn width(&self) -> f32 {
        let least = match self.field.shape {
            _ if self.field.name == "name" => 160.0,
            Shape::Text(_) => 140.0,
            Shape::Choice(_) => 100.0,
            _ if self.field.presence == Presence::Optional => 96.0,
            _ => 56.0,
        };
        (self.label.chars().count() as f32 * 7.0 + 26.0).max(least)
    }
}

#[derive(Default)]
pub struct Sorting {
    table: String,
    /// A column, and whether it runs downwards. With none, entries are in the file's order.
    by: Option<(usize, bool)>,
    order: Vec<usize>,
    /// Whether the table has yet to scroll to the chosen entry.
    pub is_seeking: bool,
}

impl Sorting {
    fn sort(&mut self, list: &Datum, headings: &[Heading]) {
        self.order = (0..list.parts.len()).collect();
        if let Some((column, is_falling)) = self.by {
            let keys: Vec<_> = list.values().map(|entry| headings[column].key(entry)).collect();
            self.order.sort_by(|&a, &b| {
                let order = keys[a].0.total_cmp(&keys[b].0).then_with(|| keys[a].1.cmp(&keys[b].1));
                if is_falling { order.reverse() } else { order }
            });
        }
    }

    pub fn show(&mut self, ui: &mut Ui, bench: &mut Bench, book: &mut RuleBook, name: &str, chosen: &Item) {
        let (game, Some(table)) = (book.game, book.table(name)) else { return };
        let (headings, Some(list)) = (headings(table.entry, &[]), book.datum.at_mut(&table.path)) else {
            return;
        };
        if std::mem::replace(&mut self.table, name.to_owned()) != name {
            (self.by, self.order) = Default::default();
        }
        // A row stays under the pointer while one of its values is dragged.
        if self.order.len() != list.parts.len() || !ui.input(|input| input.pointer.any_down()) {
            self.sort(list, &headings);
        }
        let is_chosen = |entry: &Datum| entry.name().as_str() == chosen.name();
        let sought = self.order.iter().position(|&index| is_chosen(&list.parts[index].value));
        ScrollArea::horizontal().id_salt(name).auto_shrink(false).show(ui, |ui| {
            let builder =
                TableBuilder::new(ui).id_salt(name).striped(true).sense(Sense::CLICK).auto_shrink(false);
            let mut builder = headings
                .iter()
                .fold(builder, |it, heading| it.column(Column::exact(heading.width()).clip(true)));
            if let Some(row) = sought.filter(|_| std::mem::take(&mut self.is_seeking)) {
                builder = builder.scroll_to_row(row, None);
            }
            let header =
                builder.cell_layout(Layout::left_to_right(Align::Center)).header(ROW_HEIGHT, |mut row| {
                    headings
                        .iter()
                        .enumerate()
                        .for_each(|(column, heading)| _ = row.col(|ui| self.heading(ui, column, heading)));
                });
            header.body(|body| {
                body.rows(ROW_HEIGHT, self.order.len(), |mut row| {
                    let entry = &mut list.parts[self.order[row.index()]].value;
                    let item = chosen.named(&entry.name());
                    row.set_selected(item == *chosen);
                    row.col(|ui| {
                        let (room, _) = ui.allocate_exact_size(Vec2::splat(ROW_HEIGHT - 4.0), Sense::hover());
                        bench.thumbnails.draw(ui, bench.files.content(), &item, room);
                        ui.label(item.name());
                    });
                    for heading in headings.iter().skip(1) {
                        let cell = t!(
                            "cell-of",
                            entry = item.name(),
                            field = heading
                                .within
                                .iter()
                                .chain([&heading.field.name])
                                .cloned()
                                .collect::<Vec<_>>()
                                .join(" ")
                        );
                        row.col(|ui| {
                            if let Some(record) =
                                entry.at_mut(&heading.within).filter(|_| ui.is_rect_visible(ui.max_rect()))
                            {
                                Values::new(bench, game).field(ui, heading.field, record, &cell);
                            }
                        });
                    }
                    bench.asked.extend(row.response().clicked().then_some(Request::Show(item)));
                });
            });
        });
    }

    /// Clicks go from rising to falling, and then back to the file's order.
    fn heading(&mut self, ui: &mut Ui, column: usize, heading: &Heading) {
        let direction = self.by.filter(|&(by, _)| by == column).map(|(_, is_falling)| is_falling);
        let words = RichText::new(&heading.label).size(13.0);
        let words = words.color(if direction.is_some() { theme::SPICE } else { theme::FAINT_TEXT });
        let name = t!(
            "sort-by",
            name = heading
                .within
                .iter()
                .map(|it| text::name_of("rule", it))
                .chain([heading.label.clone()])
                .collect::<Vec<_>>()
                .join(": ")
        );
        let response = ui.add(Button::new(words).frame(false)).accessible_name(&name);
        if let Some(is_falling) = direction {
            let room =
                Rect::from_center_size(response.rect.right_center() + vec2(8.0, 0.0), Vec2::splat(14.0));
            if is_falling { Icon::DOWN } else { Icon::UP }.paint(ui.painter(), room, theme::SPICE);
        }
        if response.on_hover_text(format!("{name}\n{}", heading.field.about).trim()).clicked() {
            self.by = (direction != Some(true)).then_some((column, direction.is_some()));
            ui.ctx().request_repaint();
        }
    }
}
