//! Where Final Starfighter's enemies, firings, patterns and walls are made: each with a live preview, its
//! outline, and its lists.

mod outline;
mod range;

use barchan::{
    Kit, t,
    ui::{theme, widgets},
};
use barchan_headless::{
    project::Item,
    rules::{Datum, Part, RuleBook},
};
use barchan_shared::{
    content::Name,
    games::{Game, starfighter::VIEW},
};
use egui::{ScrollArea, Ui, vec2};

use self::{outline::OutlineEditor, range::Preview};
use super::{
    sequence::entry_of,
    values::{Values, label},
};
use crate::{app::Request, studio::Bench};

const ENEMIES: &str = "enemies";
pub const FIRINGS: &str = "firings";
const PATTERNS: &str = "patterns";
const WALLS: &str = "walls";
const CONTROLS_HEIGHT: f32 = 36.0;

#[derive(Default)]
pub struct Workshop {
    preview: Preview,
    outline: OutlineEditor,
}

/// Whether it has anything to show of an item.
pub fn takes(item: &Item) -> bool {
    matches!(item, Item::Entry(Game::Starfighter, table, _) if [ENEMIES, FIRINGS, PATTERNS, WALLS].contains(&table.as_str()))
}

fn entry<'a>(book: &'a mut RuleBook, table: &str, name: &Name) -> Option<&'a mut Datum> {
    book.find(table, name).map(|(entries, index)| &mut entries[index].value)
}

/// Gives a new act values that show at once. `shot` is one for enemies.
fn prime(act: &mut Datum, shot: Option<&Name>) {
    let aimed = Datum { head: "Aimed".into(), ..Datum::within(['(', ')'], [Datum::word(0)]) };
    let usual =
        [("aim", aimed), ("speed", Datum::word(7)), ("to", Datum::word(10)), ("count", Datum::word(12))];
    let rest = [("times", Datum::word(3)), ("ticks", Datum::word(30))];
    for (field, value) in usual.into_iter().chain(rest).chain(shot.map(|it| ("shot", Datum::quoted(it)))) {
        act.field_mut(field).into_iter().for_each(|it| it.clone_from(&value));
    }
    act.parts.iter_mut().filter(|it| it.key.is_none()).for_each(|ticks| ticks.value = Datum::word(45));
}

/// The lists of an entry, each under its heading.
fn lists(ui: &mut Ui, bench: &Bench, book: &mut RuleBook, table: &str, name: &Name) {
    let shots = book.datum.field("shots").into_iter().flat_map(Datum::values);
    let shot = shots.filter(|it| it.field("damage").is_none()).map(Datum::name).next();
    let values = Values::new(bench, book.game);
    let Some((shape, record)) = book.table(table).map(|it| it.entry).zip(entry(book, table, name)) else {
        return;
    };
    for (field, shape) in shape.fields().iter().filter_map(|it| Some((it, entry_of(&it.shape)?))) {
        if table != FIRINGS {
            ui.add_space(theme::GAP);
            widgets::caption(ui, &label(field));
        }
        values.sequence_field(ui, field, shape, record, &label(field), &|act| prime(act, shot.as_ref()));
    }
}

/// How the names of an enemy's own firings begin.
fn own_stem(enemy: &Name) -> String {
    format!("{enemy}_fire_")
}

/// Gives an enemy a firing that nothing else has: a copy of the one that it had, or an empty one.
fn give_own_firing(book: &mut RuleBook, enemy: &Name, old: Option<&Name>) {
    let taken: Vec<Name> = book.tables().iter().flat_map(|table| book.names(table.name())).collect();
    let mut names = (1..).map(|number| Name::new(&format!("{}{number}", own_stem(enemy))));
    let name =
        Datum::quoted(&names.find(|it| !taken.contains(it)).expect("there are more numbers than names"));
    let acts = old.and_then(|old| entry(book, FIRINGS, old)?.field("acts").cloned());
    let mut firing = Datum::within(['(', ')'], Vec::<Part>::new());
    firing.set("name", Some(name.clone()));
    firing.set("acts", acts.or_else(|| Some(Datum::within(['[', ']'], Vec::<Part>::new()))));
    book.datum.field_mut(FIRINGS).into_iter().for_each(|list| list.parts.push(firing.clone().into()));
    entry(book, ENEMIES, enemy).into_iter().for_each(|it| it.set("firing", Some(name.clone())));
}

fn firing_of_enemy(ui: &mut Ui, bench: &mut Bench, book: &mut RuleBook, enemy: &Name) {
    let firing: Option<Name> = entry(book, ENEMIES, enemy).and_then(|it| it.field("firing")?.read());
    ui.horizontal(|ui| {
        widgets::caption(ui, &t!("field-firing"));
        if let Some(firing) = &firing
            && ui.link(firing.as_str()).on_hover_text(t!("workshop-firing-link")).clicked()
        {
            bench.asked.push(Request::Show(Item::Entry(book.game, FIRINGS.to_owned(), firing.to_string())));
        }
        let label = if firing.is_some() { t!("workshop-copy-firing") } else { t!("workshop-new-firing") };
        let is_own = firing.as_ref().is_some_and(|it| it.starts_with(&own_stem(enemy)));
        if !is_own && ui.button(label).on_hover_text(t!("workshop-new-firing.about")).clicked() {
            give_own_firing(book, enemy, firing.as_ref());
        }
    });
    firing
        .into_iter()
        .for_each(|firing| _ = ui.push_id(firing.as_str(), |ui| lists(ui, bench, book, FIRINGS, &firing)));
}

impl Workshop {
    pub fn show(&mut self, ui: &mut Ui, kit: &mut Kit, bench: &mut Bench, book: &mut RuleBook, item: &Item) {
        let Item::Entry(game, table, name) = item else { return };
        let (art, name, table) =
            (kit.latest_art(*game).and_then(Result::ok), Name::new(name), table.as_str());
        let (room, shape) = (ui.available_size(), VIEW.width as f32 / VIEW.height as f32);
        let height = match table {
            ENEMIES => (room.y * 0.42).min((room.x - theme::GAP) / (shape + 1.1)),
            FIRINGS => (room.y * 0.45).min(room.x / shape),
            _ => (room.y - CONTROLS_HEIGHT).min(room.x / shape),
        };
        ui.horizontal_top(|ui| {
            if table != WALLS {
                let size = vec2(height * shape, height);
                ui.vertical(|ui| self.preview.show(ui, size, art.as_deref(), bench.content(), item));
            }
            if let Some(record) = entry(book, table, &name).filter(|_| [ENEMIES, WALLS].contains(&table)) {
                let size = vec2(ui.available_width().max(1.0), height);
                ui.vertical(|ui| self.outline.show(ui, size, art.as_deref(), bench, record));
            }
        });
        ScrollArea::vertical().id_salt(item).auto_shrink(false).show(ui, |ui| {
            if table == ENEMIES {
                firing_of_enemy(ui, bench, book, &name);
            }
            lists(ui, bench, book, table, &name);
        });
    }
}
