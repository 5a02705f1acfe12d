//! "Detect": shows a large battle at each level of detail in turn, until one runs smoothly.

use std::ops::ControlFlow;

use barchan_headless::options::Detail;
use egui::{Align2, Area, FontId, Id, Key, Order};

use crate::{
    Kit, t,
    ui::{theme, widgets},
    views::{Showcase, Subject},
};

const UNITS: u32 = 600;
/// The ground is still being painted in the first of these, so its frames do not count.
const SETTLING_SECONDS: f32 = 1.0;
const TIMED_SECONDS: f32 = 1.5;

pub struct Survey {
    battle: Showcase,
    before: Detail,
    /// At the level on trial, in seconds.
    frames: Vec<f32>,
    elapsed: f32,
}

/// Whether a level runs well enough, or else the next to try.
fn judge(detail: Detail, frames_per_second: u32) -> ControlFlow<(), Detail> {
    match (detail, frames_per_second) {
        (Detail::High, ..50) => ControlFlow::Continue(Detail::Medium),
        (Detail::Medium, ..30) => ControlFlow::Continue(Detail::Low),
        _ => ControlFlow::Break(()),
    }
}

impl Survey {
    pub fn start(kit: &mut Kit) -> Self {
        let before = std::mem::replace(&mut kit.options.now.detail, Detail::High);
        Self { battle: Showcase::new(Subject::Armies(UNITS)), before, frames: Vec::new(), elapsed: 0.0 }
    }

    /// Once it is over, gives the frames a second at the level that it has chosen, or nothing if it was stopped.
    pub fn show(&mut self, kit: &mut Kit) -> Option<Option<u32>> {
        let (ctx, window) = (kit.ctx.clone(), kit.ctx.content_rect());
        let area = Area::new(Id::unique("survey")).order(Order::Tooltip).fixed_pos(window.min).fade_in(false);
        let is_shown = area.show(&ctx, |ui| {
            let (_, painter) = widgets::canvas(ui, window.size(), &t!("detect-running"));
            let is_shown = self.battle.show(&painter, kit, window.center()) > 0.0;
            let (words, font) = (t!("detect-running"), FontId::proportional(22.0));
            widgets::badge(&painter, window.shrink(24.0), Align2::CENTER_TOP, &words, font, theme::TEXT);
            is_shown
        });
        ctx.request_repaint();
        kit.display.is_timed = true;
        if widgets::pressed(&ctx, Key::Escape) || self.battle.has_failed() {
            kit.options.now.detail = self.before;
            return Some(None);
        }
        let frame = ctx.input(|input| input.unstable_dt);
        self.elapsed += if is_shown.inner { frame } else { 0.0 };
        self.frames.extend((self.elapsed > SETTLING_SECONDS).then_some(frame));
        if self.elapsed < SETTLING_SECONDS + TIMED_SECONDS {
            return None;
        }
        self.frames.sort_by(f32::total_cmp);
        let (detail, rate) =
            (kit.options.now.detail, self.frames[self.frames.len() / 2].recip().round() as u32);
        tracing::info!("detail {detail:?} runs at {rate} frames a second");
        let ControlFlow::Continue(next) = judge(detail, rate) else { return Some(Some(rate)) };
        (kit.options.now.detail, self.frames, self.elapsed) = (next, Vec::new(), 0.0);
        None
    }
}
