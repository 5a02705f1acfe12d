//! Turns keys, and the pointer on the cube, into moves of the aim and into orders.

use barchan_shared::games::gomoku::{Axis, Order};
use egui::{Context, Event, FocusDirection, MouseWheelUnit, PointerButton, Response, Vec2, vec2};

use super::{Stage, aim::Aim, controls};
use crate::keys::{Control, axis};

const KEY_RADIANS_PER_SECOND: f32 = 1.8;
const DRAG_RADIANS_PER_POINT: f32 = 0.008;
/// The zoom grows by e to this in a second.
const KEY_ZOOM_RATE: f32 = 1.5;
const WHEEL_ZOOM_PER_POINT: f32 = 0.002;
/// How far a touchpad scrolls to make one notch of a wheel.
const POINTS_PER_NOTCH: f32 = 40.0;

pub fn keys(ctx: &Context, stage: &mut Stage<'_>, aim: &mut Aim) {
    if !stage.takes_input || egui::Popup::is_any_open(ctx) {
        return;
    }
    if stage.pressed(controls::UNDO) {
        stage.give(stage.undoer(), Order::Undo);
    }
    if stage.pressed(controls::MOVE_NOW) {
        stage.give(stage.hurrier(), Order::MoveNow);
    }
    cursor_keys(ctx, stage, aim);
    view_keys(ctx, stage, aim);

    // A key that is held down must not play the next turn too, and a button that has the focus comes first.
    if ctx.memory(|memory| memory.focused().is_none()) && !controls::PLACE.taps(ctx).is_empty() {
        match aim.target() {
            Some(spot) => stage.place(spot),
            None => aim.go_to(aim.cursor()),
        }
    }
}

fn cursor_keys(ctx: &Context, stage: &Stage<'_>, aim: &mut Aim) {
    let ([up, right, down, left], count) = (controls::CURSOR, |control: Control| control.count(ctx));
    let arrows = [(left, right), (up, down)];
    for (heading, (back, on)) in aim.lens.headings(aim.slice().0).into_iter().zip(arrows) {
        let steps = count(on) - count(back);
        if steps != 0 {
            aim.step(heading, steps);
            // The arrows would otherwise also walk the focus from button to button.
            ctx.memory_mut(|memory| {
                memory.move_focus(FocusDirection::None);
                memory.focused().into_iter().for_each(|id| memory.surrender_focus(id));
            });
        }
    }
    aim.step_slice(count(controls::NEXT_SLICE) - count(controls::PREVIOUS_SLICE));
    for (axis, key) in Axis::ALL.into_iter().zip(controls::AXES) {
        if stage.pressed(key) {
            aim.set_axis(axis);
        }
    }
    let moves = &stage.state().moves;
    let (last, here) = (moves.len().checked_sub(1), moves.iter().position(|it| it.spot == aim.cursor()));
    let steps = count(controls::LATER_MOVE) - count(controls::EARLIER_MOVE);
    let stepped = here.map(|here| here.saturating_add_signed(steps as isize)).or(last).filter(|_| steps != 0);
    if let Some(made) =
        last.filter(|_| stage.pressed(controls::LAST_MOVE)).or(stepped).and_then(|index| moves.get(index))
    {
        aim.go_to(made.spot);
    }
}

fn view_keys(ctx: &Context, stage: &Stage<'_>, aim: &mut Aim) {
    let held = |back, on| axis(ctx, back, on) * ctx.input(|input| input.stable_dt.min(0.1));
    let [up, right, down, left] = controls::TURN;
    let turn = vec2(held(right, left), held(up, down));
    if turn != Vec2::ZERO {
        aim.turn(turn * KEY_RADIANS_PER_SECOND);
    }
    aim.zoom_by((held(controls::ZOOM_OUT, controls::ZOOM_IN) * KEY_ZOOM_RATE).exp());
    if stage.pressed(controls::RESET_VIEW) {
        aim.reset_view();
    }
}

/// Steps through the slices, one for each notch of the wheel over a canvas.
pub fn wheel_slices(response: &Response, aim: &mut Aim) {
    let notches = |event: &Event| match *event {
        Event::MouseWheel { unit: MouseWheelUnit::Point, delta, .. } => {
            (delta.x + delta.y) / POINTS_PER_NOTCH
        }
        Event::MouseWheel { delta, .. } => delta.x + delta.y,
        _ => 0.0,
    };
    let turned: f32 = response.ctx.input(|input| input.events.iter().map(notches).sum());
    aim.step_slice(response.ctx.data_mut(|data| {
        let unspent = data.get_temp_mut_or_default::<f32>(response.id);
        let total = *unspent + turned;
        *unspent = total.fract();
        total as i32
    }));
}

pub fn on_cube(response: &Response, stage: &mut Stage<'_>, aim: &mut Aim) {
    let drag = response.drag_delta();
    if response.dragged_by(PointerButton::Primary) {
        aim.turn(vec2(-drag.x, drag.y) * DRAG_RADIANS_PER_POINT);
    } else {
        aim.lens.pan_by(drag);
    }
    let pointer = response.hover_pos().or(response.interact_pointer_pos());
    let pointer =
        pointer.filter(|_| stage.takes_input && !response.ctx.input(|it| it.pointer.is_decidedly_dragging()));
    if let Some(at) = pointer {
        let (wheel, pinch, is_shifted) = response
            .ctx
            .input(|input| (input.smooth_scroll_delta().y, input.zoom_delta(), input.modifiers.shift));
        if is_shifted {
            wheel_slices(response, aim);
        } else {
            aim.lens.zoom_by(pinch * (wheel * WHEEL_ZOOM_PER_POINT).exp(), at);
        }
    }
    let under = pointer.and_then(|at| aim.lens.pick(at, aim.slice().0, aim.cursor()));
    aim.point(response, under);
    if let Some(spot) = under.filter(|_| response.clicked()) {
        stage.place(spot);
    }
    if let Some(at) = pointer.filter(|_| response.secondary_clicked()) {
        let cells_away = |spot| aim.lens.see(spot).at.distance(at) / aim.lens.see(spot).scale;
        let near =
            stage.state().board.occupied().map(|(spot, _)| spot).filter(|&spot| cells_away(spot) < 0.5);
        if let Some(spot) = near.min_by(|&one, &other| cells_away(one).total_cmp(&cells_away(other))) {
            aim.go_to(spot);
        }
    }
}
