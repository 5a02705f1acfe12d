//! A lobby's chat: its lines as text, and the field to add one.

use std::time::Duration;

use barchan_headless::net::Line;
use barchan_shared::{
    content::limits,
    net::{Audience, Notice, wire::Request},
};
use egui::{Button, Color32, FontSelection, Key, Label, Modifiers, RichText, TextEdit, Ui, text::LayoutJob};

use super::{theme, widgets};
use crate::{Kit, play::outcome_text, t, text};

pub struct Chat {
    draft: String,
    audience: Audience,
    wants_focus: bool,
    /// Lines up to this time have had their sound.
    heard_until: Duration,
}

impl Chat {
    pub const fn new(now: Duration) -> Self {
        Self { draft: String::new(), audience: Audience::All, wants_focus: false, heard_until: now }
    }

    pub const fn begin(&mut self, audience: Audience) {
        (self.audience, self.wants_focus) = (audience, true);
    }

    /// Those that came after `since`. A new one is also heard.
    pub fn lines(&mut self, kit: &mut Kit, line: &Line, since: Duration) -> Vec<Notice> {
        let lines: Vec<_> =
            line.with(|guest| guest.lines().iter().filter(|(came, _)| *came >= since).cloned().collect());
        if let Some((came, notice)) = lines.last().filter(|(came, _)| *came > self.heard_until) {
            self.heard_until = *came;
            kit.audio.play(if matches!(notice, Notice::Refused { .. }) { "deny" } else { "chat" });
        }
        lines.into_iter().map(|(_, notice)| notice).collect()
    }

    /// False once the player has done typing. One that `stays_open` keeps the focus after each line.
    pub fn field(&mut self, ui: &mut Ui, line: &Line, stays_open: bool) -> bool {
        let row = ui.horizontal(|ui| {
            let (label, other) = match self.audience {
                Audience::All => (t!("chat-to-all"), Audience::Team),
                Audience::Team => (t!("chat-to-team"), Audience::All),
            };
            let switch = ui.add_sized([84.0, 26.0], Button::new(label)).on_hover_text(t!("chat-switch"));
            if switch.clicked() {
                self.begin(other);
            }
            let field = TextEdit::singleline(&mut self.draft)
                .char_limit(limits::CHAT_CHARS)
                .hint_text(t!("chat-hint"));
            (ui.add(field.desired_width(f32::INFINITY).margin(5)).accessible_name(t!("chat")), switch)
        });
        let (field, switch) = row.inner;
        let is_opening = self.wants_focus;
        widgets::focus_once(ui, &field, "", &mut self.wants_focus);
        let key = |key| field.lost_focus() && ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        if key(Key::Enter) {
            let text = std::mem::take(&mut self.draft);
            if !text.trim().is_empty() {
                line.send(Request::Say(self.audience, text));
            }
            self.wants_focus = stays_open;
            return stays_open;
        }
        !key(Key::Escape) && (is_opening || field.has_focus() || switch.contains_pointer())
    }
}

pub fn show_line(ui: &mut Ui, notice: &Notice) {
    let mut job = LayoutJob::default();
    let mut add = |text: String, colour: Color32| {
        RichText::new(text).color(colour).append_to(
            &mut job,
            ui.style(),
            FontSelection::Default,
            egui::Align::Min,
        );
    };
    let faint = theme::FAINT_TEXT;
    match notice {
        Notice::Said { name, colour, audience, text } => {
            // The darkest of the seats' colours would not show on the panel.
            let colour =
                colour.map_or(faint, |colour| theme::team(colour).lerp_to_gamma(Color32::WHITE, 0.3));
            let name = name.as_str();
            let is_for_all = *audience == Audience::All;
            add(
                if is_for_all { t!("chat-from", name = name) } else { t!("chat-from-team", name = name) },
                colour,
            );
            add(format!(" {text}"), theme::TEXT);
        }
        Notice::Joined(name) => add(t!("notice-joined", name = name.as_str()), faint),
        Notice::Left(name) => add(t!("notice-left", name = name.as_str()), faint),
        Notice::Dropped(name) => add(t!("notice-dropped", name = name.as_str()), theme::WARNING),
        Notice::Returned(name) => add(t!("notice-returned", name = name.as_str()), theme::GOOD),
        Notice::Kicked(name) => add(t!("notice-kicked", name = name.as_str()), theme::WARNING),
        Notice::NewHost(name) => add(t!("notice-host", name = name.as_str()), faint),
        Notice::Paused(name) => add(t!("notice-paused", name = name.as_str()), faint),
        Notice::Resumed(name) => add(t!("notice-resumed", name = name.as_str()), faint),
        Notice::Abandoned(name) => add(t!("notice-abandoned", name = name.as_str()), theme::WARNING),
        Notice::Started { title } => add(t!("notice-started", map = title.as_str()), faint),
        Notice::Ended { setup, outcome } => {
            add(t!("notice-ended", result = outcome_text(setup, Some(outcome))), theme::GOOD)
        }
        Notice::Healed(name, heal) => {
            add(t!("notice-healed", name = name.as_str(), report = heal.to_string()), theme::WARNING)
        }
        Notice::Refused { cause } => add(text::sentence(cause), theme::BAD),
    }
    ui.add(Label::new(job).wrap());
}
