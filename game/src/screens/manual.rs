//! The manual: each game's kinds, from its rules, and its keys, from the options.

use barchan_shared::{content::schema::KindInfo, games::Game, sim::TeamColour};
use egui::{Align2, Button, Grid, Label, Rect, RichText, ScrollArea, Sense, Ui, Vec2, vec2};

use crate::{
    Kit,
    draw::{Art, Batch, Ink},
    keys::Moments,
    t, text,
    ui::{controls, folio, theme, widgets},
    views::{self, Entry},
};

const LIST_WIDTH: f32 = 220.0;
const ROW: Vec2 = vec2(LIST_WIDTH - 2.0 * theme::GAP, 36.0);
const PORTRAIT: f32 = 132.0;

pub struct Manual {
    game: Game,
    /// The place in `entries` of the one that shows. `None` for how to play.
    chosen: Option<usize>,
    /// `None` until the game's page first shows.
    entries: Option<Vec<Entry>>,
}

fn portrait(ui: &Ui, art: &Art, kind: &KindInfo, room: Rect) {
    let ink = Ink::team(theme::team(TeamColour(0)));
    Batch::new(ui.painter(), &art.atlas).icon(art.atlas.sprite(&kind.sprite), room, ink);
}

impl Manual {
    pub const fn new(game: Game) -> Self {
        Self { game, chosen: None, entries: None }
    }

    /// False once the player has left it.
    pub fn show(&mut self, kit: &mut Kit) -> bool {
        folio::show(&kit.ctx.clone(), "manual", |_| (), |ui| self.body(ui, kit))
    }

    fn body(&mut self, ui: &mut Ui, kit: &mut Kit) {
        if let Some(game) = folio::game_tabs(ui, Game::ALL, self.game) {
            *self = Self::new(game);
        }
        let Some(Ok(art)) = kit.art(self.game) else {
            ui.spinner();
            return;
        };
        let entries = self.entries.get_or_insert_with(|| views::entries(kit.content(), self.game));
        let mut pages: Vec<_> =
            entries.iter().filter_map(|entry| Some((art.schema.kind(&entry.kind)?, entry))).collect();
        let groups: Vec<_> = pages.iter().map(|(kind, _)| &kind.group).collect();
        pages.sort_by_key(|(kind, _)| groups.iter().position(|&group| *group == kind.group));
        folio::side_list(ui, LIST_WIDTH, |ui| {
            if ui.add_sized(ROW, Button::new(t!("manual-playing")).selected(self.chosen.is_none())).clicked()
            {
                self.chosen = None;
            }
            let mut group = None;
            for (place, &(kind, _)) in pages.iter().enumerate() {
                if group.replace(&kind.group) != Some(&kind.group) {
                    ui.add_space(theme::GAP / 2.0);
                    widgets::caption(ui, &text::name_of("group", &kind.group));
                }
                let name = text::name_of("kind", &kind.name);
                let row = widgets::tile(ui, ROW, &name, self.chosen == Some(place));
                let (picture, words) =
                    row.rect.shrink(4.0).split_left_right_at_x(row.rect.left() + ROW.y + 8.0);
                portrait(ui, &art, kind, picture);
                widgets::fit_text(
                    ui.painter(),
                    words.shrink2(vec2(4.0, 0.0)),
                    Align2::LEFT_CENTER,
                    &name,
                    14.5,
                    theme::TEXT,
                );
                self.chosen = row.clicked().then_some(place).or(self.chosen);
            }
        });
        ScrollArea::vertical().id_salt((self.game, self.chosen)).auto_shrink(false).show(ui, |ui| match self
            .chosen
            .and_then(|place| pages.get(place))
        {
            Some((kind, entry)) => page(ui, &art, kind, entry),
            None => {
                ui.set_width(ui.available_width() - theme::GAP);
                ui.label(text::message(&format!("game-{}.goal", self.game.name()), &[]));
                ui.add_space(theme::GAP);
                controls::table(ui, self.game, Moments::ALWAYS);
            }
        });
    }
}

fn page(ui: &mut Ui, art: &Art, kind: &KindInfo, entry: &Entry) {
    ui.horizontal_top(|ui| {
        theme::well().show(ui, |ui| {
            let (room, _) = ui.allocate_exact_size(Vec2::splat(PORTRAIT), Sense::hover());
            portrait(ui, art, kind, room);
        });
        ui.vertical(|ui| {
            ui.label(widgets::title(text::name_of("kind", &kind.name), 22.0));
            text::about("kind", &kind.name)
                .into_iter()
                .for_each(|about| _ = ui.add(Label::new(about).wrap()));
        });
    });
    ui.add_space(theme::GAP);
    let grid =
        Grid::new("facts").num_columns(2).striped(true).min_col_width(PORTRAIT + 12.0).min_row_height(22.0);
    grid.show(ui, |ui| {
        for (name, value) in &entry.facts {
            ui.add(Label::new(RichText::new(name).weak()).extend());
            ui.add(Label::new(value).wrap());
            ui.end_row();
        }
    });
}
