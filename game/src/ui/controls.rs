//! The table of a game's controls, with the keys that they have now.

use barchan_shared::games::Game;
use egui::{Grid, Label, RichText, Ui};

use super::theme;
use crate::{
    keys::{Bindings, Control, Moments, common},
    t, text, views,
};

const INPUT_SHARE: f32 = 0.36;

/// The message `controls-GAME` has a line for each use of the mouse: the input, a bar, and what it does.
/// Numbered controls share a row if their message has the attribute `all`.
pub fn table(ui: &mut Ui, game: Game, moments: Moments) {
    let (bindings, lines) = (Bindings::of(ui.ctx()), text::find(&format!("controls-{}", game.name()), &[]));
    let mouse = lines.iter().flat_map(|lines| lines.lines()).filter_map(|line| line.split_once('|'));
    let mut rows: Vec<_> =
        mouse.map(|(input, effect)| (input.trim().to_owned(), effect.trim().to_owned())).collect();
    let mut controls = [views::controls(game), common::ALL.to_vec()].concat();
    controls.retain(|control| control.moments.overlap(moments));
    for family in controls.chunk_by(|one, next| one.family().0 == next.family().0) {
        let keys = |control: &Control| {
            bindings.keys(*control).iter().map(|key| key.label()).collect::<Vec<_>>().join(", ")
        };
        match text::find(&format!("control-{}.all", family[0].family().0), &[]) {
            Some(all) => rows.push((family.iter().map(keys).collect::<Vec<_>>().join(" "), all)),
            None => rows.extend(family.iter().map(|control| (keys(control), control.title()))),
        }
    }
    rows.push((t!("key-escape"), t!("control-escape")));
    let width = ui.available_width() - 4.0 * theme::GAP;
    Grid::new("controls").striped(true).spacing([2.0 * theme::GAP, 3.0]).min_row_height(18.0).show(
        ui,
        |ui| {
            for (input, effect) in rows {
                for (words, share) in [
                    (RichText::new(input).color(theme::SPICE), INPUT_SHARE),
                    (effect.into(), 1.0 - INPUT_SHARE),
                ] {
                    ui.vertical(|ui| {
                        ui.set_width(width * share);
                        ui.add(Label::new(words).wrap());
                    });
                }
                ui.end_row();
            }
        },
    );
}
