//! What a player sees of a mission, in any game: its briefing, objectives and messages.

use barchan_shared::{
    content::map::{Map, Seat, mission::Action},
    math::CellRect,
    net::Client,
    sim::{Attainment, Objective, Ruleset, Script, Tick},
};
use egui::{
    Align2, Area, Context, Frame, Id, Key, Label, Rect, RichText, ScrollArea, Sense, Stroke, Ui, Vec2, vec2,
};

use super::{Stage, View};
use crate::{
    audio::Audio,
    t, text,
    ui::{theme, widgets},
};

/// A message stays this long, and longer by the time that it takes to read.
const MESSAGE_SECONDS: f32 = 5.0;
const READ_CHARS_PER_SECOND: f32 = 15.0;
const MOST_MESSAGES: usize = 3;
const MESSAGE_WIDTH: f32 = 520.0;
/// Above the list of orders that wait, which lies along the field's foot.
const MESSAGE_LIFT: f32 = 48.0;
const OBJECTIVES_WIDTH: f32 = 240.0;
const MOST_OBJECTIVES: usize = 10;

/// The playlist for a match: the one that suits what its view shows, unless a trigger has chosen another.
pub fn playlist<'a, V: View>(client: &'a Client<V::Game>, view: &V, audio: &Audio) -> &'a str {
    let chosen = client.runner().game().script().and_then(Script::music);
    chosen.map_or_else(|| audio.playlist_or_usual(view.mood()), |name| name.as_str())
}

/// True once it has been read.
pub fn briefing(ctx: &Context, map: &Map) -> bool {
    let heading = if map.about.title.is_empty() { t!("briefing") } else { text::known(&map.about.title) };
    let (is_read, escaped) = widgets::dialog(ctx, &heading, 560.0, |ui| {
        let text = RichText::new(text::known(&map.mission().briefing)).size(16.0).line_height(Some(23.0));
        let room = ctx.content_rect().height() - 240.0;
        ScrollArea::vertical().max_height(room).min_scrolled_height(room).show(ui, |ui| ui.label(text));
        ui.add_space(2.0 * theme::GAP);
        let begin = widgets::main_button(t!("briefing-begin"));
        ui.vertical_centered(|ui| ui.add_sized([200.0, 36.0], begin).clicked()).inner
    });
    is_read || escaped || widgets::pressed(ctx, Key::Enter)
}

impl<'a, R: Ruleset> Stage<'a, R> {
    /// A spectator is told everything.
    fn is_told(&self, to: Option<Seat>) -> bool {
        let seats = self.client.seats();
        to.is_none_or(|seat| seats.is_empty() || seats.contains(&seat))
    }

    /// The actions of each trigger's last firing, with its tick. They come from the state, so a
    /// save or a jump in a replay shows what was on the screen.
    fn fired(&self) -> impl Iterator<Item = (Tick, &'a Action)> + use<'a, R> {
        let triggers = self.game().script().into_iter().flat_map(Script::triggers);
        let fired = triggers.filter_map(|(trigger, state)| Some((state.last_fired?, &trigger.then)));
        fired.flat_map(|(tick, actions)| actions.iter().map(move |action| (tick, action)))
    }

    /// Call after each tick. It sounds the mission's news, and gives any place that the camera is sent to.
    pub fn follow_mission(&mut self) -> Option<CellRect> {
        let (now, mission, mut place) = (self.client.runner().tick(), self.game().script()?.mission(), None);
        for (_, action) in self.fired().filter(|&(tick, _)| tick == now) {
            match action {
                Action::Camera { to, region } if self.is_told(*to) => place = mission.region(region),
                Action::Message { to, .. } | Action::Objective { to, .. } if self.is_told(*to) => {
                    self.kit.audio.play("news");
                }
                Action::ObjectiveDone(_) => self.kit.audio.play("objective_done"),
                Action::ObjectiveFailed(_) => self.kit.audio.play("objective_failed"),
                _ => {}
            }
        }
        place.map(|region| region.area)
    }

    /// Lays the objectives and the latest messages over `field`.
    pub fn show_mission(&self, field: Rect) {
        let Some(script) = self.game().script() else { return };
        let card = Frame::new()
            .fill(theme::NIGHT.gamma_multiply(0.85))
            .corner_radius(theme::ROUNDING)
            .inner_margin(10);
        let over = |name: &str, pivot, at| {
            Area::new(Id::unique(name)).interactable(false).pivot(pivot).fixed_pos(at)
        };

        let mut objectives: Vec<&Objective> =
            script.objectives().iter().filter(|it| self.is_told(it.seat)).collect();
        while objectives.len() > MOST_OBJECTIVES {
            objectives
                .remove(objectives.iter().position(|it| it.attainment != Attainment::Open).unwrap_or(0));
        }
        if !objectives.is_empty() {
            let corner = field.right_top() + vec2(-theme::GAP, theme::GAP);
            over("objectives", Align2::RIGHT_TOP, corner).show(&self.kit.ctx, |ui| {
                card.show(ui, |ui| {
                    ui.set_width(OBJECTIVES_WIDTH);
                    ui.spacing_mut().interact_size.y = 0.0;
                    widgets::caption(ui, &t!("objectives"));
                    objectives.into_iter().for_each(|it| _ = ui.horizontal_top(|ui| objective(ui, it)));
                });
            });
        }

        let fresh = |(tick, action): (Tick, &'a Action)| {
            let Action::Message { to, text } = action else { return None };
            let age = self.seconds() - tick.0 as f32 / R::TICKS_PER_SECOND as f32;
            let is_fresh = age < MESSAGE_SECONDS + text.len() as f32 / READ_CHARS_PER_SECOND;
            (is_fresh && self.is_told(*to) && !text.is_empty()).then_some((tick, text))
        };
        let mut messages: Vec<_> = self.fired().filter_map(fresh).collect();
        messages.sort_by_key(|&(tick, _)| tick);
        if !messages.is_empty() {
            let foot = field.center_bottom() - vec2(0.0, MESSAGE_LIFT);
            over("messages", Align2::CENTER_BOTTOM, foot).show(&self.kit.ctx, |ui| {
                for (_, text) in &messages[messages.len().saturating_sub(MOST_MESSAGES)..] {
                    card.stroke(theme::EDGE).show(ui, |ui| {
                        ui.set_width(MESSAGE_WIDTH.min(field.width() - 6.0 * theme::GAP));
                        ui.vertical_centered(|ui| ui.label(RichText::new(text::known(text)).size(16.0)));
                    });
                }
            });
        }
    }
}

/// A box that is empty, ticked or crossed, so that colour is not the only sign.
fn objective(ui: &mut Ui, objective: &Objective) {
    let (text, (rect, _)) =
        (text::known(&objective.text), ui.allocate_exact_size(vec2(12.0, 17.0), Sense::hover()));
    let at = |x, y| rect.center() + 5.0 * vec2(x, y);
    let (text, colour, strokes) = match objective.attainment {
        Attainment::Open => (text, theme::TEXT, vec![]),
        Attainment::Done => {
            let tick = vec![[at(-1.0, 0.0), at(-0.3, 0.8)], [at(-0.3, 0.8), at(1.0, -0.9)]];
            (t!("objective-done", text = text), theme::GOOD, tick)
        }
        Attainment::Failed => {
            let cross = vec![[at(-1.0, -1.0), at(1.0, 1.0)], [at(-1.0, 1.0), at(1.0, -1.0)]];
            (t!("objective-failed", text = text), theme::BAD, cross)
        }
    };
    if strokes.is_empty() {
        let square = Rect::from_center_size(rect.center(), Vec2::splat(10.0));
        ui.painter().rect_stroke(square, 1, Stroke::new(1.5, theme::SPICE), egui::StrokeKind::Middle);
    }
    strokes.into_iter().for_each(|ends| _ = ui.painter().line_segment(ends, Stroke::new(2.0, colour)));
    ui.add(Label::new(RichText::new(text).color(colour)).wrap());
}
