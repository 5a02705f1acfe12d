//! What a network match adds to the window: chat, marks, and word of who is missing.

mod banner;
pub mod people;

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use barchan_headless::net::Line;
use barchan_shared::{
    content::map::Seat,
    math::Cell,
    net::{Audience, Mark, wire::Request},
    sim::Setup,
};
use egui::{Align2, Area, Context, Frame, Id, Order, vec2};

pub use self::banner::show as banner;
use super::marks::{self, ShownMark};
use crate::{
    Kit,
    keys::common,
    ui::{
        chat::{self, Chat},
        theme,
    },
};

/// How long a line stays over the field while nobody is typing.
const LINE_LIFETIME: Duration = Duration::from_secs(12);
const CHAT_WIDTH: f32 = 440.0;

pub struct Company {
    pub line: Arc<Line>,
    chat: Chat,
    is_typing: bool,
    /// What was said before, in the lobby, shows only while typing.
    began: Duration,
    marks: Vec<ShownMark>,
}

impl Company {
    pub fn new(line: Arc<Line>) -> Self {
        Self { began: line.now(), chat: Chat::new(line.now()), line, is_typing: false, marks: Vec::new() }
    }

    pub const fn is_typing(&self) -> bool {
        self.is_typing
    }

    pub fn marks(&self) -> &[ShownMark] {
        &self.marks
    }

    /// Call before the view, which may have a use of its own for Enter.
    pub fn attend(&mut self, kit: &mut Kit, setup: &Setup, seat: Option<Seat>, takes_input: bool) {
        // Shift is read from the key's own event: by the end of a slow frame it may be up again.
        if let Some(held) =
            (takes_input && !self.is_typing).then(|| common::CHAT.taps(&kit.ctx).pop()).flatten()
        {
            // A key that is a letter must not also be the first of the line.
            kit.ctx.input_mut(|input| input.events.retain(|event| !matches!(event, egui::Event::Text(_))));
            let audience = if held.shift { Audience::Team } else { Audience::All };
            self.is_typing = true;
            self.chat.begin(audience);
        }
        self.marks.retain(|shown| shown.since.elapsed() < marks::LIFETIME);
        // One's own has been on the screen since it was made.
        let is_anothers = |mark: &Mark| mark.seat.index() < setup.seats.len() && Some(mark.seat) != seat;
        self.line
            .with(|guest| guest.take_marks())
            .into_iter()
            .filter(is_anothers)
            .for_each(|it| self.add(kit, it));
        if !self.marks.is_empty() {
            kit.ctx.request_repaint();
        }
    }

    pub fn mark(&mut self, kit: &mut Kit, seat: Seat, cell: Cell) {
        self.line.send(Request::Mark(cell));
        self.add(kit, Mark { seat, cell });
    }

    fn add(&mut self, kit: &mut Kit, mark: Mark) {
        kit.audio.play("mark");
        self.marks.push(ShownMark { mark, since: Instant::now() });
    }

    pub fn show_chat(&mut self, ctx: &Context, kit: &mut Kit) {
        let since = self.line.now().saturating_sub(LINE_LIFETIME).max(self.began);
        let (since, most) = if self.is_typing { (Duration::ZERO, 12) } else { (since, 6) };
        let lines = self.chat.lines(kit, &self.line, since);
        if lines.is_empty() && !self.is_typing {
            return;
        }
        let area = Area::new(Id::unique("chat")).order(Order::Middle).interactable(self.is_typing);
        area.anchor(Align2::LEFT_BOTTOM, vec2(12.0, -12.0)).show(ctx, |ui| {
            Frame::new().fill(theme::NIGHT.gamma_multiply(0.72)).corner_radius(4).inner_margin(8).show(
                ui,
                |ui| {
                    ui.set_max_width(CHAT_WIDTH);
                    ui.spacing_mut().item_spacing.y = 2.0;
                    lines[lines.len().saturating_sub(most)..]
                        .iter()
                        .for_each(|line| chat::show_line(ui, line));
                    if self.is_typing {
                        ui.add_space(4.0);
                        ui.set_min_width(CHAT_WIDTH);
                        self.is_typing = self.chat.field(ui, &self.line, false);
                    }
                },
            );
        });
        ctx.request_repaint_after(Duration::from_millis(500));
    }
}
