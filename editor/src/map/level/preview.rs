//! The panel over the strip: the level as it is played at the scrubber's moment, and the scrubber.

use barchan::{
    Kit,
    draw::{Art, Camera},
    t, text,
    ui::{theme, widgets},
};
use barchan_shared::{
    content::map::mission::Deed,
    games::starfighter::{Phase, Pilot, Starfighter, VIEW},
    sim::Ruleset,
};
use egui::{Align2, Color32, FontId, Painter, Panel, Rect, RichText, Slider, Ui, vec2};

use super::playback::Place;
use crate::{icons::Icon, map::Workspace, scene};

const LEAST_CONTROLS_WIDTH: f32 = 190.0;
const SCRUBBER_HEIGHT: f32 = 36.0;
/// Of the room that it shares with the strip.
const USUAL_SHARE: f32 = 0.44;

/// Any scene, caption or warning.
fn draw_story(painter: &Painter, view: Rect, game: &Starfighter, kit: &mut Kit) {
    let state = game.state();
    let scene = if let Phase::Scene { step, .. } = state.phase { Some(step) } else { None };
    let Some(step) = scene.or(state.notice.map(|(step, _)| step)) else { return };
    match &state.level.script[usize::from(step)].does {
        Deed::Scene { picture, text, .. } => {
            painter.rect_filled(view, 0, Color32::BLACK);
            if let Some(picture) = kit.picture(&format!("{picture}.jpg")) {
                widgets::cover(painter, view, &picture, Color32::WHITE);
            }
            scene::subtitle(painter, view, text, theme::TEXT);
        }
        Deed::Caption(text) => scene::subtitle(painter, view, text, theme::TEXT),
        Deed::Warning => scene::subtitle(painter, view, &t!("starfighter-warning"), theme::BAD),
        _ => {}
    }
}

impl Workspace {
    pub(in crate::map) fn preview_panel(&mut self, ui: &mut Ui, kit: &mut Kit, art: &Art) {
        self.level.playback.follow(ui.ctx(), &self.document, &self.content);
        let room = ui.available_height();
        let panel = Panel::top("level preview").frame(theme::bar()).resizable(true);
        panel.default_size(room * USUAL_SHARE).size_range(170.0..=(room - 160.0).max(170.0)).show(ui, |ui| {
            ui.take_available_space();
            let room = ui.available_size() - vec2(LEAST_CONTROLS_WIDTH, SCRUBBER_HEIGHT);
            let shape = vec2(VIEW.width as f32, VIEW.height as f32);
            ui.horizontal_top(|ui| {
                self.preview(ui, shape * (room / shape).min_elem().max(1.0), kit, art);
                ui.vertical(|ui| self.preview_controls(ui));
            });
            ui.horizontal(|ui| self.scrubber(ui));
        });
    }

    fn preview(&self, ui: &mut Ui, size: egui::Vec2, kit: &mut Kit, art: &Art) {
        let (response, painter) = widgets::canvas(ui, size, &t!("level-preview"));
        let (playback, view) = (&self.level.playback, response.rect);
        painter.rect_filled(view, 0, theme::NIGHT);
        if let Some(game) = playback.game() {
            let camera = Camera::fitting(VIEW.rect(), view);
            scene::draw(&painter, game, art, &camera, playback.seconds().0, self.level.shows_outlines);
            draw_story(&painter, view, game, kit);
            if game.state().halted_ticks > 0 {
                let font = FontId::proportional(12.0);
                widgets::badge(&painter, view, Align2::LEFT_TOP, &t!("level-halted"), font, theme::WARNING);
            }
        }
        if let Some(fault) = playback.fault() {
            painter.rect_filled(view, 0, theme::SCRIM);
            scene::subtitle(&painter, view, fault, theme::BAD);
        }
    }

    fn preview_controls(&mut self, ui: &mut Ui) {
        let playback = &mut self.level.playback;
        ui.spacing_mut().item_spacing.y = 4.0;
        ui.label(
            RichText::new(t!("level-column", column = playback.column())).size(17.0).color(theme::SPICE),
        );
        if let Some(game) = playback.game() {
            ui.label(scene::census(game));
        }
        let mut has_bot = playback.pilot == Pilot::Bot;
        ui.checkbox(&mut has_bot, t!("level-bot")).on_hover_text(t!("level-bot.about"));
        playback.pilot = if has_bot { Pilot::Bot } else { Pilot::Ghost };
        ui.checkbox(&mut self.level.shows_outlines, t!("level-outlines"));
        ui.weak(t!("level-play-hint"));
    }

    fn scrubber(&mut self, ui: &mut Ui) {
        let playback = &mut self.level.playback;
        let (icon, name) = if playback.is_playing {
            (Icon::PAUSE, t!("level-pause"))
        } else {
            (Icon::PLAY, t!("level-run"))
        };
        if icon.button(ui, &name, false).on_hover_text(&name).clicked() {
            playback.play_or_pause();
        }
        let (mut seconds, total) = playback.seconds();
        ui.spacing_mut().slider_width = (ui.available_width() - 96.0).max(40.0);
        let slider =
            Slider::new(&mut seconds, 0.0..=total).show_value(false).smart_aim(false).trailing_fill(true);
        let response = ui.add(slider).accessible_name(t!("level-scrubber"));
        if response.changed() {
            playback.go_to(Place::Seconds(seconds));
            (playback.is_playing, playback.is_sought) = (false, true);
            playback.follow(ui.ctx(), &self.document, &self.content);
        }
        ui.label(format!("{} / {}", text::clock(seconds as u32), text::clock(total as u32)));
    }
}
