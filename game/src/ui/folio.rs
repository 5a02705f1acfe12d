//! The large dialog that the options, the manual and their like share, and its parts.

use barchan_shared::games::Game;
use egui::{Button, Context, Frame, Id, Margin, Panel, ScrollArea, Sense, Ui, UiBuilder, Vec2, vec2};

use super::{theme, widgets};
use crate::{t, text};

const LARGEST: Vec2 = vec2(880.0, 560.0);
/// What it needs of the window besides its body.
const SURROUND: Vec2 = vec2(80.0, 164.0);

/// It is headed by the message `name`, and has Back before its `footer`. False once it has been left.
pub fn show(ctx: &Context, name: &str, footer: impl FnOnce(&mut Ui), body: impl FnOnce(&mut Ui)) -> bool {
    let size = (ctx.content_rect().size() - SURROUND).min(LARGEST);
    let (is_back, escaped) = widgets::modal(ctx, Id::unique(name), &text::message(name, &[]), size.x, |ui| {
        let (room, _) = ui.allocate_exact_size(size, Sense::hover());
        body(&mut ui.new_child(UiBuilder::new().id_salt("body").max_rect(room)));
        ui.add_space(theme::GAP / 2.0);
        let row =
            ui.horizontal(|ui| (ui.add_sized([140.0, 34.0], Button::new(t!("back"))).clicked(), footer(ui)));
        row.inner.0
    });
    !is_back && !escaped
}

/// A tab for each game. Gives the one that is clicked.
pub fn game_tabs(ui: &mut Ui, games: impl IntoIterator<Item = Game>, shown: Game) -> Option<Game> {
    let tabs = ui.horizontal(|ui| {
        let tab = |game: Game| Button::new(text::name_of("game", game.name())).selected(game == shown);
        games.into_iter().filter(|&game| ui.add(tab(game).min_size(vec2(0.0, 30.0))).clicked()).last()
    });
    ui.add_space(theme::GAP / 2.0);
    tabs.inner
}

/// The list down its left.
pub fn side_list(ui: &mut Ui, width: f32, rows: impl FnOnce(&mut Ui)) {
    let panel = Panel::left("list").frame(Frame::new().inner_margin(Margin { right: 20, ..Margin::ZERO }));
    panel.resizable(false).show_separator_line(false).exact_size(width + 20.0).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        ScrollArea::vertical().auto_shrink(false).show(ui, rows);
    });
}
