//! The view of Final Starfighter.

mod controls;
mod effects;
mod foresight;
mod hud;
mod lettering;
mod manual;
mod offer;
mod scene;
mod story;

use std::sync::Arc;

use barchan_shared::{
    content::map::{Map, Seat, mission::Deed},
    games::starfighter::{MOST_SHIPS, Phase, Rules, Starfighter, State, Status, VIEW, setting},
    net::Client,
    sim::{Player, Ruleset, Setup},
};
use egui::{Align, CentralPanel, Color32, Frame, Layout, Painter, Rect, Ui, UiBuilder, Vec2, vec2};

pub use self::scene::Scene;
use self::{effects::Effects, foresight::Foresight, hud::Hud, lettering::describe, scene::Pose};
use crate::{
    audio::{Audio, USUAL_PLAYLIST},
    draw::Camera,
    keys::{Control, common::STEERING},
    play::{self, Offer, View, player_name},
    t,
    ui::{theme, widgets},
    views::Entry,
};

const LONGEST_FRAME_SECONDS: f32 = 0.1;

type Stage<'a> = play::Stage<'a, Starfighter>;

impl<'a> Stage<'a> {
    fn state(&self) -> &'a State {
        self.game().state()
    }

    fn deed(&self, step: u16) -> &'a Deed {
        &self.state().level.script[usize::from(step)].does
    }
}

#[derive(Default)]
pub(crate) struct StarfighterView {
    effects: Effects,
    hud: Hud,
    foresights: [Foresight; MOST_SHIPS],
    /// The game time at which this window first showed the ships in flight.
    launched_at: Option<f32>,
    was_in_scene: bool,
}

impl View for StarfighterView {
    type Game = Starfighter;

    const MOST_PEOPLE: usize = controls::MOST_PEOPLE;
    const CONTROLS: &[&[Control]] =
        &[&STEERING[0], &controls::TRIGGERS[0], &STEERING[1], &controls::TRIGGERS[1]];
    const HAS_TEAMS: bool = false;

    fn scoring_seat(setup: &Setup) -> Option<Seat> {
        let is_whole = setup.settings.number(setting::START).is_none_or(|column| column == 0);
        let are_people = setup.taken_seats().all(|seat| setup.seats[seat.index()].player == Player::Person);
        setup.taken_seats().next().filter(|_| is_whole && are_people)
    }

    fn playlist<'a>(&self, client: &'a Client<Starfighter>, _: &Audio) -> Option<&'a str> {
        let state = client.runner().game().state();
        match state.music.map(|step| &state.level.script[usize::from(step)].does) {
            None => Some(USUAL_PLAYLIST),
            Some(Deed::Music(name)) => Some(name),
            Some(_) => None,
        }
    }

    fn entries(rules: &Rules) -> Vec<Entry> {
        manual::entries(rules)
    }

    fn offer(rules: Arc<Rules>, map: &Map) -> Offer {
        offer::offer(&rules, map)
    }

    fn new(_: &mut Stage<'_>) -> Self {
        Self::default()
    }

    fn observe(&mut self, stage: &mut Stage<'_>) {
        self.effects.observe(stage);
    }

    fn show(&mut self, ui: &mut Ui, stage: &mut Stage<'_>) {
        controls::steer(stage);
        CentralPanel::default().frame(Frame::new().fill(Color32::BLACK)).show(ui, |ui| {
            let (response, painter) = widgets::canvas(ui, ui.available_size(), &t!("starfighter-field"));
            let view = widgets::fitted(response.rect, vec2(VIEW.width as f32, VIEW.height as f32));
            let camera =
                Camera { zoom: view.width() / VIEW.width as f32, ..Camera::fitting(VIEW.rect(), view) };
            let painter = painter.with_clip_rect(view);
            let is_in_scene = story::cut_scene(ui, &painter, view, stage);
            if std::mem::replace(&mut self.was_in_scene, is_in_scene) && !is_in_scene {
                self.effects.fade_in(stage.seconds());
            }
            if !is_in_scene {
                self.fly(ui, &painter, &camera, stage);
                stage.take_mark(&response, &camera);
                stage.draw_marks(ui, &painter, &camera, 44.0);
            }
            let corner = Rect::from_min_max(view.max - vec2(260.0, 34.0), view.max - Vec2::splat(6.0));
            let builder = UiBuilder::new().max_rect(corner).layout(Layout::right_to_left(Align::Center));
            ui.scope_builder(builder, |ui| {
                ui.multiply_opacity(if ui.rect_contains_pointer(corner) { 1.0 } else { 0.7 });
                ui.visuals_mut().override_text_color = Some(theme::TEXT);
                stage.menu_and_clock(ui);
            });
        });
    }
}

impl StarfighterView {
    fn fly(&mut self, ui: &Ui, painter: &Painter, camera: &Camera, stage: &Stage<'_>) {
        let (now, pace, state) = (stage.seconds(), stage.client.pace(), stage.state());
        let rate = if pace.is_paused { 0.0 } else { pace.speed_percent as f32 / 100.0 };
        let frame_seconds = ui.input(|input| input.stable_dt).min(LONGEST_FRAME_SECONDS) * rate;
        let steady =
            Scene { progress: stage.progress, ..Scene::new(stage.game(), &stage.art.atlas, camera, now) };
        let scene = Scene { corner: steady.corner + self.effects.shake_cells(now), ..steady };

        let mut poses = Vec::new();
        for (ship, foresight) in state.ships.iter().zip(&mut self.foresights) {
            let mut pose = Pose { colour: stage.colour(ship.seat), ..scene.pose(ship) };
            if ship.status == Status::Flying {
                (pose.at, pose.velocity) =
                    foresight.advance(stage, ship, frame_seconds).unwrap_or((pose.at, pose.velocity));
                let rect = Rect::from_center_size(steady.to_screen(pose.at), vec2(1.8, 0.9) * camera.zoom);
                let words = t!("starfighter-ship-of", name = player_name(stage.setup(), ship.seat));
                describe(ui, rect, ("hull", ship.seat), &words);
            } else {
                *foresight = Foresight::default();
            }
            poses.push(pose);
        }
        scene.draw_below_shots(painter, |ship| poses[usize::from(ship.seat != state.ships[0].seat)]);
        self.effects.draw(painter, &scene);
        self.hud.show(ui, painter, stage, &steady, frame_seconds);
        // A first frame comes before the first tick, and so before any opening scene.
        let is_launched = state.phase == Phase::Flying && stage.client.runner().tick().0 > 0;
        let flown = if is_launched { now - *self.launched_at.get_or_insert(now) } else { 0.0 };
        story::notices(ui, painter, camera.viewport, stage, flown);
        scene.draw_enemy_shots(painter);
    }
}
