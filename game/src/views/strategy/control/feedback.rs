//! Answers each of the player's actions at once, on the screen and with a sound.

use barchan_shared::{games::strategy::Order, math::WorldPos};
use egui::{Color32, Context};

use super::{super::receipts, Control, Stage};
use crate::{t, ui::theme};

const RING_SECONDS: f64 = 0.5;
const WORDS_SECONDS: f64 = 1.2;

/// A ring where an order points, or else a few words over those that it is for.
pub struct Marker {
    /// `None` for words about the command panel, which show beside it.
    pub at: Option<WorldPos>,
    pub words: Option<String>,
    pub colour: Color32,
    pub time: f64,
}

impl Control {
    /// The only way out for an order.
    pub(super) fn give(&mut self, stage: &mut Stage<'_>, order: Order) {
        let seen = stage.seen();
        let Some(seat) = stage.seat().filter(|_| !stage.is_watching()) else { return };
        let goal = receipts::goal(&seen, &order);
        let place = goal.or(self.selection.place(&seen));
        if self.pending.is_full() {
            return self.refuse(stage, t!("orders-too-many"));
        }
        stage.kit.audio.play("click");
        receipts::reply(&seen, &order).into_iter().for_each(|reply| stage.kit.audio.play(reply));
        let colour = if receipts::is_hostile(&seen, &order) { theme::BAD } else { theme::friendly() };
        self.mark(stage, place, goal.is_none().then(|| receipts::words(&seen, &order)), colour);
        self.pending.add(order.clone(), seen.now());
        stage.order(seat, order);
    }

    /// Says why something cannot be done.
    pub fn refuse(&mut self, stage: &mut Stage<'_>, why: String) {
        stage.kit.audio.play("deny");
        self.mark(stage, None, Some(why), theme::WARNING);
    }

    /// For what changes nothing in the match, such as a group or a bookmark.
    pub(super) fn confirm(&mut self, stage: &mut Stage<'_>, place: Option<WorldPos>, words: String) {
        stage.kit.audio.play("click");
        self.mark(stage, place, Some(words), theme::TEXT);
    }

    fn mark(&mut self, stage: &Stage<'_>, place: Option<WorldPos>, words: Option<String>, colour: Color32) {
        let time = stage.kit.ctx.input(|input| input.time);
        self.marker = Some(Marker { at: place, words, colour, time });
        // Some panels have been drawn already, and a paused match asks for no frames of its own.
        stage.kit.ctx.request_repaint();
    }

    /// The marker and the share of its time that is left. Frames keep coming while there is one.
    pub fn fresh_marker(&self, ctx: &Context) -> Option<(&Marker, f32)> {
        let marker = self.marker.as_ref()?;
        let seconds = if marker.words.is_some() { WORDS_SECONDS } else { RING_SECONDS };
        let left = 1.0 - (ctx.input(|input| input.time) - marker.time) / seconds;
        (left > 0.0).then_some((marker, left as f32)).inspect(|_| ctx.request_repaint())
    }
}
