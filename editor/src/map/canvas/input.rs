//! Turns the pointer's work on the canvas into gestures and movements of the view.

use barchan::{
    draw::{Camera, MapPos},
    ui::widgets,
};
use egui::{CursorIcon, Event, Key, PointerButton, Response, Vec2};

use crate::map::{Tool, Workspace, tools::Drag};

/// The chosen kind of object, while it is dragged from the palette.
pub struct Carried;

impl Workspace {
    /// Gives the place that a tool would work on.
    pub(super) fn take_input(
        &mut self,
        response: &Response,
        camera: &mut Camera,
        farthest_zoom: f32,
    ) -> Option<MapPos> {
        let ctx = &response.ctx;
        if !ctx.any_popup_open() && widgets::pressed(ctx, Key::Escape) {
            self.escape();
        }
        if response.hovered() {
            // As in Tiled the wheel scrolls, and zooms only with Ctrl. The camera would zoom with either.
            camera.drag(ctx.input_mut(|input| std::mem::take(&mut input.smooth_scroll_delta)));
        }
        let axis =
            |less, more| ctx.input(|input| f32::from(input.key_down(more)) - f32::from(input.key_down(less)));
        let arrows = Vec2::new(axis(Key::ArrowLeft, Key::ArrowRight), axis(Key::ArrowUp, Key::ArrowDown));
        camera.steer(response, if widgets::is_typing(ctx) { Vec2::ZERO } else { arrows }, farthest_zoom);
        if !self.tools.is_dragging()
            && !widgets::is_typing(ctx)
            && ctx.input(|input| input.key_down(Key::Space))
        {
            if response.dragged_by(PointerButton::Primary) {
                camera.drag(response.drag_delta());
            }
            ctx.set_cursor_icon(CursorIcon::Grab);
            return None;
        }
        self.take_pointer(response, camera);
        let is_over = response.hovered() || response.dnd_hover_payload::<Carried>().is_some();
        let point = ctx.pointer_latest_pos().map(|pos| camera.to_map(response.rect.clamp(pos)))?;
        // The view can move under a pointer that stays where it is.
        self.drag(point);
        if response.dnd_release_payload::<Carried>().is_some() {
            self.settle();
            self.place(point);
        }
        is_over.then_some(point)
    }

    /// Gives up one thing: the drag, or else the stamp, or else the selection, or else the tool.
    fn escape(&mut self) {
        if self.cancel_gesture() {
        } else if self.tools.stamp().is_some() {
            self.tools.held = None;
        } else if self.tools.has_selection() {
            self.tools.select_nothing();
        } else {
            self.tools.tool = Tool::Select;
        }
    }

    fn take_pointer(&mut self, response: &Response, camera: &Camera) {
        let owns_pointer = response.is_pointer_button_down_on()
            || response.clicked()
            || response.drag_stopped()
            || response.hovered();
        // Going through the events themselves keeps every point of a quick stroke.
        for event in response.ctx.input(|input| input.events.clone()) {
            match event {
                Event::PointerButton { pos, button, pressed, modifiers } => {
                    self.tools.is_shift_down = modifiers.shift;
                    let is_capturing = self.tools.gesture.is_some_and(|it| it.drag == Drag::Capture);
                    let is_press = pressed && owns_pointer && response.rect.contains(pos);
                    self.canvas.pointed_at.take_if(|_| is_press);
                    match button {
                        PointerButton::Primary if is_press => self.press(camera.to_map(pos), modifiers),
                        PointerButton::Secondary if is_press => self.press_secondary(camera.to_map(pos)),
                        PointerButton::Primary if !pressed && !is_capturing => self.release(),
                        PointerButton::Secondary if !pressed && is_capturing => self.release(),
                        _ => {}
                    }
                }
                Event::PointerMoved(pos) => self.drag(camera.to_map(response.rect.clamp(pos))),
                _ => {}
            }
        }
        self.tools.is_shift_down = response.ctx.input(|input| input.modifiers.shift);
    }
}
