//! The words round the cube: whose turn it is, how the players stand, and how to play.

use barchan_shared::{
    content::map::Seat,
    games::gomoku::{Fortune, Presence, Way},
    sim::End,
};
use egui::{
    Align, Button, Color32, Frame, Label, Layout, Rect, RichText, Sense, Stroke, Ui, UiBuilder, Vec2,
};

use super::{
    Stage,
    aim::Aim,
    controls, guides,
    lens::Seen,
    marks::Marks,
    paints::{CURSOR, Sprites},
    panel::sign_button,
};
use crate::{draw::Batch, play, t, ui::theme};

const CARD_WIDTH: f32 = 168.0;
const ZOOM_STEP: f32 = 1.3;

pub fn bar(ui: &mut Ui, stage: &mut Stage<'_>, aim: &mut Aim) {
    ui.horizontal(|ui| {
        stage.menu_and_clock(ui);
        ui.add_space(theme::GAP * 2.0);
        let state = stage.state();
        state.turn.into_iter().for_each(|seat| piece(ui, stage, seat, 24.0));
        ui.label(RichText::new(headline(stage)).size(18.0));
        if let Some(count) = state.moves_left().filter(|_| state.outcome.is_none()) {
            ui.label(RichText::new(t!("gomoku-moves-left", count = count)).size(18.0).color(theme::SPICE));
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if ui.button(t!("gomoku-reset-view")).on_hover_text(controls::RESET_VIEW.hint(ui.ctx())).clicked()
            {
                aim.reset_view();
            }
            let zooms = [
                ("+", t!("gomoku-zoom-in"), controls::ZOOM_IN, ZOOM_STEP),
                ("−", t!("gomoku-zoom-out"), controls::ZOOM_OUT, ZOOM_STEP.recip()),
            ];
            for (sign, name, key, factor) in zooms {
                if sign_button(ui, Button::new(sign), &name, key).clicked() {
                    aim.zoom_by(factor);
                }
            }
            ui.weak(t!("gomoku-zoom"));
            ui.add_space(theme::GAP * 2.0);
            aim.target().into_iter().for_each(|spot| _ = ui.colored_label(CURSOR, guides::spot_name(spot)));
        });
    });
}

fn headline(stage: &Stage<'_>) -> String {
    let state = stage.state();
    let (name, is_you) =
        (|seat| play::player_name(stage.setup(), seat), |seat| stage.commanded_seats() == [seat]);
    let winner = state.players().find(|&seat| state.fortune(seat) == Some(Fortune::Won));
    match (state.turn, winner) {
        (Some(seat), _) if state.presence(seat) == Presence::Bot => {
            t!("gomoku-is-thinking", name = name(seat))
        }
        (Some(seat), _) if is_you(seat) => t!("gomoku-your-move"),
        (Some(seat), _) => t!("gomoku-to-move", name = name(seat)),
        (None, Some(seat)) if is_you(seat) => t!("gomoku-you-win"),
        (None, Some(seat)) => t!("gomoku-wins", name = name(seat)),
        _ if state.outcome.as_ref().is_some_and(|outcome| outcome.end == End::Defeat) => {
            t!("gomoku-out-of-moves")
        }
        _ => t!("verdict-draw"),
    }
}

fn piece(ui: &mut Ui, stage: &Stage<'_>, seat: Seat, size: f32) {
    let (atlas, (rect, _)) = (&stage.art.atlas, ui.allocate_exact_size(Vec2::splat(size), Sense::hover()));
    let seen = Seen { at: rect.center(), scale: size };
    Sprites::of(atlas).piece(&mut Batch::new(ui.painter(), atlas), seen, stage.colour(seat), 1.0);
}

/// A patch that keeps words readable on any background.
fn patch() -> Frame {
    Frame::new().fill(theme::NIGHT.gamma_multiply(0.75)).corner_radius(6).inner_margin(7)
}

/// The players and the goal in the cube's top corner, and a hint in the bottom one.
pub fn overlay(ui: &mut Ui, viewport: Rect, stage: &Stage<'_>, marks: &Marks) {
    let (state, room) = (stage.state(), viewport.shrink(10.0));
    let mut column = |layout| ui.new_child(UiBuilder::new().max_rect(room).layout(layout));
    let note = |ui: &mut Ui, text: String, colour| {
        let galley = ui.painter().layout(text, egui::FontId::proportional(12.5), colour, CARD_WIDTH);
        patch().show(ui, |ui| ui.label(galley));
    };
    let top = &mut column(Layout::top_down(Align::Min));
    stage.setup().taken_seats().for_each(|seat| card(top, stage, marks, seat));
    let shape = state.board.shape();
    let (goal, colour) = match shape.has_bridges {
        _ if state.outcome.is_none() && !state.achievements.is_empty() => {
            (t!("gomoku-last-round"), theme::WARNING)
        }
        true => (t!("gomoku-goal-bridge", line = shape.line), theme::FAINT_TEXT),
        false => (t!("gomoku-goal", line = shape.line), theme::FAINT_TEXT),
    };
    note(top, goal, colour);
    if !stage.is_replay {
        note(
            &mut column(Layout::bottom_up(Align::Min)),
            t!(
                "gomoku-hint",
                place = controls::PLACE.key(&stage.kit.ctx),
                previous = controls::PREVIOUS_SLICE.key(&stage.kit.ctx),
                next = controls::NEXT_SLICE.key(&stage.kit.ctx)
            ),
            theme::FAINT_TEXT,
        );
    }
}

fn card(ui: &mut Ui, stage: &Stage<'_>, marks: &Marks, seat: Seat) {
    let edge = if stage.state().turn == Some(seat) { stage.colour(seat) } else { theme::RAISED };
    patch().stroke(Stroke::new(1.5, edge)).show(ui, |ui| {
        ui.set_width(CARD_WIDTH);
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.horizontal(|ui| {
            piece(ui, stage, seat, 32.0);
            ui.vertical(|ui| {
                let (standing, colour) = standing(stage, marks, seat);
                ui.add(Label::new(play::player_name(stage.setup(), seat)).truncate());
                ui.label(RichText::new(standing).size(12.0).color(colour));
            });
        });
    });
}

fn standing(stage: &Stage<'_>, marks: &Marks, seat: Seat) -> (String, Color32) {
    let state = stage.state();
    let way = state.achievements.iter().find(|it| it.seat == seat).map(|it| it.way);
    match (way, state.last_move(seat)) {
        (Some(Way::Line), _) => (t!("gomoku-has-line"), theme::GOOD),
        (Some(Way::Bridge), _) => (t!("gomoku-has-bridge"), theme::GOOD),
        _ if state.presence(seat) == Presence::Surrendered => (t!("gomoku-surrendered"), theme::BAD),
        _ if marks.threats(state).any(|threat| threat.seat == seat) => {
            (t!("gomoku-threatens"), theme::WARNING)
        }
        (None, Some(spot)) => (guides::spot_name(spot), theme::FAINT_TEXT),
        (None, None) => (t!("gomoku-not-moved"), theme::FAINT_TEXT),
    }
}
