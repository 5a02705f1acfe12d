//! The side panel: the slice and its flat view, Undo and "Move now", the moves, and the colours.

use barchan_shared::games::{
    Game,
    gomoku::{Axis, Order},
};
use egui::{Align, Align2, Button, FontId, Frame, Layout, Panel, Response, ScrollArea, Slider, Ui, vec2};

use super::{
    GomokuView, Stage,
    aim::Aim,
    controls, flat, guides,
    marks::Marks,
    paints::{CURSOR, Paints},
};
use crate::{
    keys::Control,
    play::{self, View},
    t,
    ui::{theme, widgets},
};

const BUTTON_WIDTH: f32 = 30.0;
const MOVE_HEIGHT: f32 = 22.0;
/// What the flat view leaves for the rest of the panel, in a low window.
const BELOW_FLAT: f32 = 230.0;

pub fn show(ui: &mut Ui, stage: &mut Stage<'_>, aim: &mut Aim, marks: &Marks, paints: &Paints) {
    slice_controls(ui, stage.state().board.shape().side, aim);
    let size =
        vec2(ui.available_width(), ui.available_width().min(ui.available_height() - BELOW_FLAT).max(100.0));
    flat::show(ui, size, stage, aim, marks, paints);
    orders(ui, stage);
    let foot = Frame::new().inner_margin(egui::Margin { top: 6, ..Default::default() });
    Panel::bottom("colours").frame(foot).resizable(false).show_separator_line(false).show(ui, |ui| {
        stage.kit.memory.edit_colours(ui, Game::Gomoku, GomokuView::COLOUR_OPTIONS);
    });
    widgets::caption(ui, &t!("gomoku-moves"));
    theme::well().show(ui, |ui| moves(ui, stage, aim));
}

/// A small button that shows a sign, and tells its name and key when hovered.
pub fn sign_button(ui: &mut Ui, button: Button<'_>, name: &str, key: Control) -> Response {
    let response = ui.add(button.min_size(vec2(BUTTON_WIDTH, 0.0))).accessible_name(name);
    response.on_hover_text(format!("{name}\n{}", key.hint(ui.ctx())))
}

fn slice_controls(ui: &mut Ui, side: u8, aim: &mut Aim) {
    let (axis, place) = aim.slice();
    ui.horizontal(|ui| {
        ui.label(widgets::title(t!("gomoku-slice", slice = guides::coordinate(axis, place)), 18.0));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            for (option, key) in Axis::ALL.into_iter().zip(controls::AXES).rev() {
                let button = Button::new(guides::axis_name(option)).selected(option == axis);
                if sign_button(ui, button, &t!("gomoku-slice-across", axis = guides::axis_name(option)), key)
                    .clicked()
                {
                    aim.set_axis(option);
                }
            }
        });
    });
    ui.horizontal(|ui| {
        let step = |ui: &mut Ui, sign, name: String, key, can| {
            i32::from(
                ui.add_enabled_ui(can, |ui| sign_button(ui, Button::new(sign), &name, key)).inner.clicked(),
            )
        };
        let back = step(ui, "−", t!("gomoku-previous-slice"), controls::PREVIOUS_SLICE, place > 0);
        ui.spacing_mut().slider_width = ui.available_width() - BUTTON_WIDTH - theme::GAP;
        let mut number = i32::from(place) + 1;
        let slider = Slider::new(&mut number, 1..=side.into()).show_value(false).smart_aim(false);
        if ui.add(slider).accessible_name(t!("gomoku-slice-number")).changed() {
            aim.set_slice(number - 1);
        }
        aim.step_slice(step(ui, "+", t!("gomoku-next-slice"), controls::NEXT_SLICE, place + 1 < side) - back);
    });
}

fn orders(ui: &mut Ui, stage: &mut Stage<'_>) {
    let orders = [
        (t!("gomoku-undo"), controls::UNDO, stage.undoer(), Order::Undo),
        (t!("gomoku-move-now"), controls::MOVE_NOW, stage.hurrier(), Order::MoveNow),
    ];
    let size = vec2((ui.available_width() - theme::GAP) / 2.0, 30.0);
    ui.horizontal(|ui| {
        for (text, key, seat, order) in orders {
            let button = ui.add_enabled_ui(seat.is_some(), |ui| ui.add_sized(size, Button::new(text))).inner;
            if button.on_hover_text(key.hint(ui.ctx())).clicked() {
                stage.give(seat, order);
            }
        }
    });
}

fn moves(ui: &mut Ui, stage: &Stage<'_>, aim: &mut Aim) {
    let moves = &stage.state().moves;
    ui.spacing_mut().item_spacing.y = 2.0;
    let list = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).stick_to_bottom(true);
    list.show_rows(ui, MOVE_HEIGHT, moves.len(), |ui, rows| {
        if moves.is_empty() {
            ui.weak(t!("gomoku-no-moves"));
        }
        for (index, made) in rows.clone().zip(&moves[rows]) {
            let (cell, is_aimed) = (guides::spot_name(made.spot), aim.target() == Some(made.spot));
            let name = t!("gomoku-move", number = index + 1, cell = cell.as_str());
            let response = widgets::tile(ui, vec2(ui.available_width(), MOVE_HEIGHT), &name, is_aimed);
            let (left, font) = (response.rect.left_center(), FontId::proportional(13.0));
            let painter = ui.painter_at(response.rect.shrink2(vec2(4.0, 0.0)));
            let write = |x, anchor, text: String, colour| {
                painter.text(left + vec2(x, 0.0), anchor, text, font.clone(), colour)
            };
            let (axis, place) = aim.slice();
            let colour = if made.spot.along(axis) == place { CURSOR } else { theme::TEXT };
            write(34.0, Align2::RIGHT_CENTER, (index + 1).to_string(), theme::FAINT_TEXT);
            painter.circle_filled(left + vec2(46.0, 0.0), 5.5, stage.colour(made.seat));
            write(58.0, Align2::LEFT_CENTER, cell, colour);
            write(170.0, Align2::LEFT_CENTER, play::player_name(stage.setup(), made.seat), theme::FAINT_TEXT);
            if response.clicked() {
                aim.go_to(made.spot);
            }
        }
    });
}
