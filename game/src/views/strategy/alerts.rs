//! What the announcer says, as speech, as lines on the screen, and as rings on the minimap.

use std::collections::{BTreeMap, VecDeque};

use barchan_shared::{
    games::strategy::{Event, Notice, TICKS_PER_SECOND},
    math::WorldPos,
};
use egui::{Align2, Color32, FontId, Painter, vec2};

use super::Stage;
use crate::{play::player_name, t, text, ui::theme};

const SHOWN_SECONDS: f32 = 5.0;
/// The heat at which a battle begins, and the most that it reaches.
const BATTLE_HEAT: (f32, f32) = (25.0, 60.0);
const CALM_HEAT: f32 = 2.0;
const HEAT_HALF_LIFE_SECONDS: f32 = 6.0;
const MOST_LINES: usize = 5;

struct Line {
    text: String,
    colour: Color32,
    at: f32,
    /// Where the danger is, for a line that tells of one.
    danger: Option<WorldPos>,
}

#[derive(Default)]
pub struct Alerts {
    lines: VecDeque<Line>,
    last_told: BTreeMap<Notice, f32>,
    latest_place: Option<WorldPos>,
    /// Grows by one with each shot in sight, and dies away.
    heat: f32,
    is_in_battle: bool,
}

/// The name of a notice's message and speech, its colour, and the least seconds between two of them.
const fn manner(notice: Notice) -> Option<(&'static str, Color32, f32)> {
    Some(match notice {
        Notice::BuildingReady => ("building_ready", theme::GOOD, 1.0),
        Notice::UnitReady => ("unit_ready", theme::TEXT, 4.0),
        Notice::LowPower => ("low_power", theme::WARNING, 10.0),
        Notice::NoCredits => ("no_credits", theme::WARNING, 3.0),
        Notice::StorageFull => ("storage_full", theme::WARNING, 30.0),
        Notice::NoSpice => ("no_spice", theme::WARNING, 30.0),
        Notice::UnitCap => ("unit_cap", theme::WARNING, 30.0),
        Notice::CannotBuild => ("cannot_build", theme::WARNING, 1.0),
        Notice::BaseAttacked => ("base_attacked", theme::BAD, 20.0),
        Notice::HarvesterAttacked => ("harvester_attacked", theme::BAD, 20.0),
        Notice::Worm => ("worm", theme::BAD, 25.0),
        Notice::Upgraded => ("upgraded", theme::GOOD, 1.0),
        Notice::PowerReady => ("power_ready", theme::GOOD, 1.0),
        Notice::StrikeComing => ("missile", theme::BAD, 1.0),
        Notice::Captured => ("captured", theme::GOOD, 1.0),
        Notice::BuildingLost => ("building_lost", theme::BAD, 1.0),
        Notice::Unloaded => return None,
    })
}

impl Alerts {
    pub const fn is_in_battle(&self) -> bool {
        self.is_in_battle
    }

    fn feel_heat(&mut self, stage: &Stage<'_>) {
        let seen = stage.seen();
        let shots = seen.shots().filter(|shot| shot.fired_at == seen.now()).count();
        let cooling = 0.5_f32.powf((HEAT_HALF_LIFE_SECONDS * TICKS_PER_SECOND as f32).recip());
        self.heat = (self.heat * cooling + shots as f32).min(BATTLE_HEAT.1);
        self.is_in_battle = self.heat >= if self.is_in_battle { CALM_HEAT } else { BATTLE_HEAT.0 };
    }

    pub fn observe(&mut self, stage: &mut Stage<'_>) {
        self.feel_heat(stage);
        let now = stage.seconds();
        for event in stage.events() {
            match *event {
                Event::Notice { seat, notice, at } if Some(seat) == stage.seat() => {
                    self.tell(stage, notice, at)
                }
                Event::SeatOut(seat) if Some(seat) != stage.seat() => {
                    stage.kit.audio.play("seat_out");
                    let text = t!("seat-out", player = player_name(stage.setup(), seat));
                    self.lines.push_back(Line { text, colour: theme::TEXT, at: now, danger: None });
                }
                _ => {}
            }
        }
        while self.lines.len() > MOST_LINES
            || self.lines.front().is_some_and(|line| now > line.at + SHOWN_SECONDS)
        {
            self.lines.pop_front();
        }
    }

    fn tell(&mut self, stage: &mut Stage<'_>, notice: Notice, place: WorldPos) {
        let now = stage.seconds();
        let Some((name, colour, pause)) = manner(notice) else { return stage.kit.audio.play("unload") };
        if self.last_told.get(&notice).is_none_or(|&last| now >= last + pause) {
            self.last_told.insert(notice, now);
            stage.kit.audio.play(&format!("say_{name}"));
            if notice == Notice::Upgraded {
                stage.kit.audio.play("upgrade");
            }
            let danger = (colour == theme::BAD).then_some(place);
            self.latest_place = danger.or(self.latest_place);
            self.lines.push_back(Line { text: text::name_of("notice", name), colour, at: now, danger });
        }
    }

    /// Where the last danger was.
    pub const fn latest_place(&self) -> Option<WorldPos> {
        self.latest_place
    }

    /// The places of fresh dangers, with their age in seconds.
    pub fn pings(&self, now: f32) -> impl Iterator<Item = (WorldPos, f32)> {
        self.lines.iter().filter_map(move |line| Some((line.danger?, now - line.at)))
    }

    pub fn draw(&self, painter: &Painter, now: f32) {
        let mut corner = painter.clip_rect().left_top() + vec2(16.0, 14.0);
        for line in &self.lines {
            let opacity = (line.at + SHOWN_SECONDS - now).clamp(0.0, 1.0);
            let galley = painter.layout_no_wrap(
                line.text.clone(),
                FontId::proportional(16.0),
                line.colour.gamma_multiply(opacity),
            );
            let rect = Align2::LEFT_TOP.anchor_size(corner, galley.size());
            painter.rect_filled(
                rect.expand2(vec2(8.0, 3.0)),
                theme::ROUNDING,
                theme::NIGHT.gamma_multiply(0.8 * opacity),
            );
            painter.galley(rect.min, galley, line.colour);
            corner.y += rect.height() + 9.0;
        }
    }
}
