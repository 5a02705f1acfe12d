//! The page for a game's rules. It knows a game only through the shape of its rules.

mod match_ups;
mod table;
mod technology;
mod values;

use barchan::{
    t, text,
    ui::{theme, widgets},
};
use barchan_headless::{
    project::{self, Item},
    rules::RuleBook,
    store::{Content, FileProblem},
};
use barchan_shared::{
    content::Name,
    games::Game,
    sim::{Ruleset, Unlock},
    with_ruleset,
};
use egui::{Button, ScrollArea, Ui};

use self::{match_ups::MatchUps, table::Sorting, values::Values};
use super::{Bench, Memo, browser, form, game_of};
use crate::{app::Request, command::Command};

/// What shows in place of the chosen item's table.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Chart {
    Technology,
    MatchUps,
}

/// What a game tells of its rules, if they have no fault.
struct Insight {
    technology: Vec<Unlock>,
    has_fighters: bool,
}

#[derive(Default)]
pub struct RulesPage {
    parsed: Memo<(Content, Game), Result<RuleBook, FileProblem>>,
    insight: Memo<(Content, Game), Result<Insight, FileProblem>>,
    chart: Option<Chart>,
    sorting: Sorting,
    match_ups: MatchUps,
}

/// The entry of a kind, in whichever table.
fn entry_of(bench: &Bench, game: Game, kind: &Name) -> Item {
    let is_it = |item: &&Item| {
        matches!(item, Item::Entry(own, _, name) if *own == game && name == kind.as_str())
            && project::namesakes(item).len() > 1
    };
    bench.items.iter().map(|(item, _)| item).find(is_it).cloned().unwrap_or(Item::Rules(game))
}

impl RulesPage {
    pub fn hint(&self) -> String {
        match self.chart {
            None => t!("desk-rules.about"),
            Some(Chart::Technology) => t!("technology.about"),
            Some(Chart::MatchUps) => t!("match-ups.about"),
        }
    }

    /// A chart stays while kinds are picked from it.
    pub fn follow(&mut self, item: &Item) {
        self.chart = self.chart.filter(|_| project::namesakes(item).len() > 1);
        self.sorting.is_seeking = true;
    }

    /// Lets `change` work on a copy of the rules, and makes a step of whatever it does to that.
    fn with_book(
        &mut self,
        bench: &mut Bench,
        item: &Item,
        change: impl FnOnce(&mut Self, &mut Bench, &mut RuleBook),
    ) -> Result<(), FileProblem> {
        let key = (bench.content().clone(), game_of(item.shelf()));
        let mut book = self.parsed.get(key, |(content, game)| RuleBook::open(content, *game)).clone()?;
        change(self, bench, &mut book);
        if book.is_changed() {
            bench.edit(t!("step-change-rules"), |content| {
                book.store(content);
                Ok(())
            });
        }
        Ok(())
    }

    pub(super) fn show(&mut self, ui: &mut Ui, bench: &mut Bench, item: &Item) {
        let shown = self.with_book(bench, item, |page, bench, book| {
            ui.horizontal_wrapped(|ui| page.tabs(ui, bench, book, item));
            ui.separator();
            match (page.chart, page.insight(bench, book.game), item) {
                (Some(_), Err(fault), _) => _ = ui.colored_label(theme::BAD, fault.to_string()),
                (Some(Chart::Technology), Ok(insight), _) => {
                    technology::show(ui, bench, book.game, &insight.technology, item)
                }
                (Some(Chart::MatchUps), ..) => page.match_ups.show(ui, bench, book.game),
                (None, _, Item::Entry(_, table, _)) => page.sorting.show(ui, bench, book, table, item),
                (None, ..) => {
                    let (values, shape) = (Values::new(bench, book.game), book.shape());
                    ScrollArea::vertical()
                        .auto_shrink(false)
                        .show(ui, |ui| values.record(ui, shape, &mut book.datum, ""));
                }
            }
        });
        if let Err(fault) = shown {
            ui.centered_and_justified(|ui| ui.colored_label(theme::BAD, fault.to_string()));
        }
    }

    fn insight(&mut self, bench: &Bench, game: Game) -> &Result<Insight, FileProblem> {
        self.insight.get((bench.content().clone(), game), |(content, _)| {
            with_ruleset!(game, R => content.rules::<R>().map(|rules| Insight { technology: R::technology(&rules), has_fighters: !R::fighters(&rules).is_empty() }))
        })
    }

    fn tabs(&mut self, ui: &mut Ui, bench: &mut Bench, book: &RuleBook, item: &Item) {
        (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (1.0, 4.0);
        ui.style_mut().override_font_id = Some(egui::FontId::proportional(13.5));
        let first = |table: &str| {
            Some(Item::Entry(book.game, table.to_owned(), book.names(table).first()?.to_string()))
        };
        let tables = book
            .tables()
            .into_iter()
            .filter_map(|it| Some((text::name_of("table", it.name()), first(it.name())?)));
        for (label, first) in tables.chain([(t!("item-general"), Item::Rules(book.game))]) {
            let is_here = first.named("") == item.named("");
            if ui.add(Button::selectable(is_here && self.chart.is_none(), label)).clicked() {
                self.chart = None;
                bench.asked.extend((!is_here).then_some(Request::Show(first)));
            }
        }
        let offered = self
            .insight(bench, book.game)
            .as_ref()
            .map_or([true; 2], |it| [!it.technology.is_empty(), it.has_fighters]);
        let charts = [(Chart::Technology, t!("technology")), (Chart::MatchUps, t!("match-ups"))];
        for ((chart, label), _) in charts.into_iter().zip(offered).filter(|(_, is_offered)| *is_offered) {
            ui.selectable_value(&mut self.chart, Some(chart), label);
        }
    }

    pub(super) fn form(&mut self, ui: &mut Ui, bench: &mut Bench, item: &Item) {
        let Item::Entry(game, table, name) = item else { return drop(ui.weak(t!("item-general.about"))) };
        for namesake in project::namesakes(item) {
            let is_sprite = matches!(namesake, Item::Sprite(..));
            form::field(ui, if is_sprite { "own-sprite" } else { "own-sound" }, |ui, _| {
                if bench.origin(&namesake).is_some() {
                    let name = t!(
                        "item-of-sort",
                        name = namesake.name(),
                        sort = browser::sort(&namesake).to_lowercase()
                    );
                    bench.asked.extend(
                        ui.link(namesake.name())
                            .accessible_name(name)
                            .clicked()
                            .then_some(Request::Show(namesake)),
                    );
                } else if is_sprite && ui.button(t!("import-for-it")).clicked() {
                    bench.asked.push(Request::Run(Command::ImportContent));
                } else if !is_sprite {
                    ui.weak(t!("none")).on_hover_text(t!("own-sound-missing", name = namesake.name()));
                }
            });
        }
        widgets::caption(ui, &t!("desk-rules"));
        // The page says why, if the rules do not load.
        _ = self.with_book(bench, item, |_, bench, book| {
            if let Some((table, (entries, index))) = book.table(table).zip(book.find(table, &Name::new(name)))
            {
                Values::new(bench, *game).record(ui, table.entry, &mut entries[index].value, "");
            }
        });
    }
}
