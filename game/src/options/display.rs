//! The window's size, scale and pace, and taking back a change to those that nobody confirms.

use std::{
    thread,
    time::{Duration, Instant},
};

use barchan_headless::options::{FrameCap, Options, Resolution, Scale};
use egui::{Button, Context, Vec2, ViewportCommand, vec2};

use crate::{
    t,
    ui::{theme, widgets},
};

pub const USUAL_SIZE: Vec2 = vec2(1280.0, 720.0);
/// The screens are laid out for no less, so no scale may leave less.
pub const LEAST_SIZE: Vec2 = vec2(960.0, 600.0);
const TRIAL_SECONDS: f64 = 15.0;
/// How much of a larger window goes to a larger interface. The rest shows more of the field.
const GROWTH: f32 = 0.75;

#[derive(Default)]
pub struct Display {
    /// In pixels, from before a resolution was chosen.
    own_size: Option<Vec2>,
    trial_ends: Option<f64>,
    next_frame: Option<Instant>,
    /// Whether this frame is being timed, and so must not wait.
    pub is_timed: bool,
}

fn zoom(scale: Scale, window: Vec2, grows: bool) -> f32 {
    let wanted = match scale {
        Scale::Percent(percent) => percent.share(),
        Scale::Automatic if grows => 1.0 + ((window / USUAL_SIZE).min_elem() - 1.0).max(0.0) * GROWTH,
        Scale::Automatic => 1.0,
    };
    // In steps, since each new scale draws all the letters again.
    (wanted.min((window / LEAST_SIZE).min_elem().max(1.0)) * 20.0 + 0.01).floor() / 20.0
}

impl Display {
    pub fn apply(&mut self, ctx: &Context, before: Option<&Options>, now: &Options) {
        if before.is_none_or(|before| before.full_screen != now.full_screen) {
            ctx.send_viewport_cmd(ViewportCommand::Fullscreen(now.full_screen));
        }
        if before.is_none_or(|before| before.resolution != now.resolution) {
            let pixels = match now.resolution {
                Resolution::AsLeft => self.own_size.take(),
                Resolution::Pixels(width, height) => {
                    self.own_size =
                        self.own_size.or(before.map(|_| ctx.viewport_rect().size() * ctx.pixels_per_point()));
                    Some(vec2(width.get().into(), height.get().into()))
                }
            };
            if let Some(pixels) = pixels {
                ctx.send_viewport_cmd(ViewportCommand::Maximized(false));
                ctx.send_viewport_cmd(ViewportCommand::InnerSize(pixels / ctx.pixels_per_point()));
            }
        }
    }

    /// Follows the window's size with the scale, and waits out the rest of a frame that came too soon.
    pub fn keep_pace(&mut self, ctx: &Context, options: &Options, grows: bool) {
        let window = ctx.viewport_rect().size() * ctx.zoom_factor();
        ctx.set_zoom_factor(zoom(options.interface_scale, window, grows));
        let is_timed = std::mem::take(&mut self.is_timed);
        if let (FrameCap::PerSecond(frames), false) = (options.frame_cap, is_timed) {
            let now = Instant::now();
            let due = self.next_frame.map_or(now, |due| due.max(now));
            thread::sleep(due - now);
            self.next_frame = Some(due + Duration::from_secs(1) / u32::from(frames.get()));
        }
    }

    /// Gives the answer once there is one. None in time is a no.
    pub fn ask_to_keep(&mut self, ctx: &Context, is_on_trial: bool) -> Option<bool> {
        let now = ctx.input(|input| input.time);
        self.trial_ends = is_on_trial.then(|| self.trial_ends.unwrap_or(now + TRIAL_SECONDS));
        let left = self.trial_ends? - now;
        widgets::keep_on_top(ctx, &t!("display-keep-heading"));
        let (answer, escaped) = widgets::dialog(ctx, &t!("display-keep-heading"), 440.0, |ui| {
            ui.vertical_centered(|ui| ui.label(t!("display-reverts", seconds = left.ceil().max(0.0))));
            ui.add_space(theme::GAP);
            ui.columns_const(|[first, second]| {
                let size = [first.available_width(), 34.0];
                let is_no = first.add_sized(size, Button::new(t!("display-revert"))).clicked();
                let is_yes = second.add_sized(size, widgets::main_button(t!("display-keep"))).clicked();
                (is_yes || is_no).then_some(is_yes)
            })
        });
        ctx.request_repaint_after_secs(0.2);
        answer.or((escaped || left <= 0.0).then_some(false))
    }
}
