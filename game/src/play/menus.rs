//! The menu over a match.

use barchan_headless::net::Line;
use barchan_shared::{net::Pace, sim::Setup};
use egui::{Align2, Context, FontId, Ui, vec2};

use super::{Exit, Fixture, Origin, company::people};
use crate::{
    keys::{Moments, common},
    t,
    ui::{controls, theme, widgets},
};

pub const SPEEDS_PERCENT: [u16; 7] = [50, 75, 100, 150, 200, 400, 800];

/// The speed that is `steps` faster than `percent`.
pub fn next_speed(percent: u16, steps: i32) -> u16 {
    let place = SPEEDS_PERCENT.partition_point(|&speed| speed < percent) as i32 + steps;
    SPEEDS_PERCENT[place.clamp(0, SPEEDS_PERCENT.len() as i32 - 1) as usize]
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    Resume,
    Save,
    Surrender,
    /// Ends a network match for everyone.
    Abandon,
    Menu,
    Exit(Exit),
}

/// What the people at this window have to do with the match.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Attendance {
    Player,
    Spectator,
    Replay,
}

pub fn leave_text(fixture: &Fixture) -> String {
    match fixture.origin {
        Origin::Menu => t!("leave-match"),
        Origin::Editor => t!("back-to-editor"),
        Origin::Network { is_own: true } => t!("net-close-room"),
        Origin::Network { is_own: false } => t!("net-leave"),
    }
}

#[derive(Default)]
pub enum PauseMenu {
    #[default]
    Main,
    Controls,
    People,
    /// Asks before a choice that ends the match or leaves it.
    Confirm(Choice, String),
}

impl PauseMenu {
    pub fn show(
        &mut self,
        ctx: &Context,
        fixture: &Fixture,
        pace: &mut Pace,
        attendance: Attendance,
        company: Option<(&Line, &Setup)>,
    ) -> Option<Choice> {
        let (heading, width) = match self {
            Self::Main if company.is_some() => (t!("menu"), widgets::MENU_WIDTH),
            Self::People => (t!("net-people"), 480.0),
            Self::Main => (t!("paused"), widgets::MENU_WIDTH),
            Self::Controls => (t!("controls"), 640.0),
            Self::Confirm(..) => (t!("are-you-sure"), widgets::MENU_WIDTH),
        };
        // Its heading changes with the language, which can be chosen in a dialog over it.
        let id = egui::Id::unique(std::mem::discriminant(self));
        let was_main = matches!(self, Self::Main);
        let (choice, escaped) = widgets::modal(ctx, id, &heading, width, |ui| match self {
            Self::Main => self.main(ui, fixture, pace, attendance, company.map(|(line, _)| line)),
            Self::People => {
                company.into_iter().for_each(|(line, setup)| people::show(ui, line, setup));
                self.back_button(ui);
                None
            }
            Self::Controls => {
                controls(ui, fixture, attendance);
                self.back_button(ui);
                None
            }
            Self::Confirm(choice, text) => {
                ui.label(match (*choice, fixture.origin, attendance) {
                    (Choice::Surrender, ..) => t!("match-will-be-lost"),
                    (Choice::Abandon, ..) => t!("net-abandon-about"),
                    (_, Origin::Network { is_own: true }, _) => t!("net-close-match-about"),
                    (_, Origin::Network { .. }, Attendance::Player) => t!("net-leave-about"),
                    (_, Origin::Network { .. }, _) => t!("net-stop-watching"),
                    _ => t!("save-on-leaving"),
                });
                let choice = widgets::menu_button(ui, text.clone()).clicked().then_some(*choice);
                self.back_button(ui);
                choice
            }
        });
        if escaped {
            *self = Self::Main;
        }
        choice.or((escaped && was_main).then_some(Choice::Resume))
    }

    fn back_button(&mut self, ui: &mut Ui) {
        if ui.vertical_centered(|ui| widgets::menu_button(ui, t!("back")).clicked()).inner {
            *self = Self::Main;
        }
    }

    fn main(
        &mut self,
        ui: &mut Ui,
        fixture: &Fixture,
        pace: &mut Pace,
        attendance: Attendance,
        line: Option<&Line>,
    ) -> Option<Choice> {
        let mut chosen = widgets::menu_button(ui, t!("resume")).clicked().then_some(Choice::Resume);
        let mut is_host = false;
        if let Some(line) = line {
            let may_pause;
            (is_host, may_pause) = line.with(|guest| {
                (guest.is_host(), guest.own().is_some_and(|own| guest.view().may_pause(own.id)))
            });
            if may_pause {
                pace.is_paused ^= widgets::menu_button(
                    ui,
                    if pace.is_paused { t!("net-unpause") } else { t!("net-pause") },
                )
                .clicked();
            }
            if widgets::menu_button(ui, t!("net-people")).clicked() {
                *self = Self::People;
            }
            chosen = widgets::menu_button(ui, t!("save-button")).clicked().then_some(Choice::Save).or(chosen);
        } else {
            ui.horizontal(|ui| {
                speed_buttons(ui, pace, [40.0, 30.0], widgets::MENU_WIDTH - 2.0 * (40.0 + theme::GAP))
            });
        }
        let is_replay = attendance == Attendance::Replay;
        if fixture.origin == Origin::Menu && !is_replay {
            let files =
                [(t!("save-button"), Choice::Save), (t!("browser-open-save"), Choice::Exit(Exit::Load))];
            chosen = widgets::menu_row(ui, widgets::MENU_WIDTH, files).or(chosen);
        }
        chosen = widgets::menu_button(ui, t!("options"))
            .clicked()
            .then_some(Choice::Exit(Exit::Options))
            .or(chosen);
        match widgets::menu_row(
            ui,
            widgets::MENU_WIDTH,
            [(t!("controls"), None), (t!("manual"), Some(Exit::Manual))],
        ) {
            Some(None) => *self = Self::Controls,
            Some(Some(manual)) => chosen = Some(Choice::Exit(manual)),
            None => {}
        }
        if is_replay {
            let is_leaving = widgets::menu_button(ui, t!("replay-leave")).clicked();
            return is_leaving.then_some(Choice::Exit(Exit::Leave)).or(chosen);
        }
        let endings = [
            line.is_none().then(|| (Choice::Exit(Exit::Restart), t!("restart"))),
            (attendance == Attendance::Player).then(|| (Choice::Surrender, t!("surrender"))),
            is_host.then(|| (Choice::Abandon, t!("net-abandon"))),
            Some((Choice::Exit(Exit::Leave), leave_text(fixture))),
        ];
        for (choice, text) in endings.into_iter().flatten() {
            match (widgets::menu_button(ui, text.clone()).clicked(), fixture.origin) {
                (true, Origin::Editor) => chosen = Some(choice),
                (true, _) => *self = Self::Confirm(choice, text),
                (false, _) => {}
            }
        }
        chosen
    }
}

/// Slower, the speed, and faster.
pub fn speed_buttons(ui: &mut Ui, pace: &mut Pace, button: [f32; 2], text_width: f32) {
    let slower = ui.add_sized(button, egui::Button::new("−")).accessible_name(t!("slower")).clicked();
    ui.add_sized(
        [text_width, button[1]],
        egui::Label::new(t!("speed-percent", percent = pace.speed_percent)),
    );
    let faster = ui.add_sized(button, egui::Button::new("+")).accessible_name(t!("faster")).clicked();
    pace.speed_percent = next_speed(pace.speed_percent, i32::from(faster) - i32::from(slower));
}

fn controls(ui: &mut Ui, fixture: &Fixture, attendance: Attendance) {
    let moments = match (attendance, fixture.origin) {
        (Attendance::Replay, _) => Moments::REPLAY,
        (_, Origin::Network { .. }) => Moments::NETWORK,
        _ => Moments::SOLO,
    };
    let room = ui.ctx().content_rect().height() - 200.0;
    let scrolled = egui::ScrollArea::vertical().max_height(room).min_scrolled_height(room);
    scrolled.show(ui, |ui| controls::table(ui, fixture.game, moments));
    ui.add_space(theme::GAP);
}

pub fn paused_banner(ui: &Ui) {
    let painter = ui.ctx().layer_painter(egui::LayerId::new(egui::Order::Middle, egui::Id::unique("paused")));
    let at = ui.ctx().content_rect().center_top() + vec2(0.0, 80.0);
    let galley = painter.layout_no_wrap(
        t!("paused-hint", key = common::PAUSE.key(ui.ctx())),
        FontId::proportional(20.0),
        theme::TEXT,
    );
    let rect = Align2::CENTER_CENTER.anchor_size(at, galley.size());
    painter.rect_filled(rect.expand(10.0), theme::ROUNDING, theme::SCRIM);
    painter.galley(rect.min, galley, theme::TEXT);
}
