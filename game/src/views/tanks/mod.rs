//! The view of Tank War.

mod controls;
mod effects;
mod messages;
mod panel;
mod pictures;
mod poses;
mod scene;
mod shapes;

use std::sync::Arc;

use barchan_shared::{
    content::map::{Map, Seat},
    games::tanks::{FINE, Mode, Rules, Spot, State, TICKS_PER_SECOND, Tanks, options},
    sim::{Player, Ruleset, Setup, Ticks},
};
use egui::{CentralPanel, Color32, Frame, Panel, Rect, Ui, pos2};

use self::{controls::Hands, effects::Effects, poses::Poses, scene::Scene};
use crate::{
    draw::{Framing, MapPos},
    keys::Control,
    play::{self, Offer, View},
    t,
    ui::{theme, widgets},
};

const PANEL_WIDTH: f32 = 264.0;
const FRAMING: Framing = Framing { least_zoom: 7.0, following_zoom: 14.0, sight_cells: 20.0, last: None };
/// Every cell in view is drawn on every frame, so the camera draws back no further than this.
const FARTHEST_ZOOM: f32 = 4.0;

type Stage<'a> = play::Stage<'a, Tanks>;

impl<'a> Stage<'a> {
    fn state(&self) -> &'a State {
        self.game().state()
    }

    fn is_own(&self, seat: Option<Seat>) -> bool {
        seat.is_some_and(|seat| self.client.seats().contains(&seat))
    }

    /// That of a seat's things, and otherwise `other`.
    fn colour_or(&self, seat: Option<Seat>, other: Color32) -> Color32 {
        seat.map_or(other, |seat| self.colour(seat))
    }
}

fn place(spot: Spot) -> MapPos {
    MapPos { x: spot.x as f32 / FINE as f32, y: spot.y as f32 / FINE as f32 }
}

fn seconds(span: Ticks) -> f32 {
    span.0 as f32 / TICKS_PER_SECOND as f32
}

pub struct TanksView {
    hands: Hands,
    poses: Poses,
    effects: Effects,
    framing: Framing,
}

impl View for TanksView {
    type Game = Tanks;

    const CONTROLS: &[&[Control]] = controls::ALL;
    const MOST_PEOPLE: usize = controls::MOST_PEOPLE;
    const HAS_TEAMS: bool = true;

    fn scoring_seat(setup: &Setup) -> Option<Seat> {
        let has_bot = setup.seats.iter().any(|seat| matches!(seat.player, Player::Bot(_)));
        setup.people().next().filter(|_| options::keeps_high_scores(&setup.settings) && !has_bot)
    }

    fn new(stage: &mut Stage<'_>) -> Self {
        Self {
            hands: Hands::default(),
            poses: Poses::new(stage),
            effects: Effects::default(),
            framing: FRAMING,
        }
    }

    fn observe(&mut self, stage: &mut Stage<'_>) {
        self.poses.observe(stage);
        self.effects.observe(stage);
    }

    fn show(&mut self, ui: &mut Ui, stage: &mut Stage<'_>) {
        self.hands.steer(stage);
        let frame_seconds = ui.input(|input| input.stable_dt).min(0.1);
        let poses = self.poses.advance(stage, frame_seconds);
        self.effects.follow(stage, &poses);
        let side = Panel::right("tanks panel").frame(theme::bar().inner_margin(12)).resizable(false);
        side.exact_size(PANEL_WIDTH).show(ui, |ui| panel::show(ui, stage));
        CentralPanel::default().frame(Frame::new().fill(theme::NIGHT)).show(ui, |ui| {
            let (response, painter) = widgets::canvas(ui, ui.available_size(), &t!("tanks-field"));
            let spot = |pose: &poses::Pose| Rect::from_pos(pos2(pose.at.x, pose.at.y));
            let own = poses.iter().filter(|pose| stage.is_own(pose.tank.seat)).map(spot).reduce(Rect::union);
            let followed = own.or_else(|| poses.iter().find(|pose| pose.tank.seat.is_some()).map(spot));
            let mut camera =
                self.framing.camera(stage.map.size().rect(), response.rect, followed, frame_seconds);
            camera.zoom = camera.zoom.max(FARTHEST_ZOOM);
            self.effects.listen_at(camera.centre);
            camera.centre = camera.centre + self.effects.shake_cells(stage);
            let scene = Scene { stage, camera, poses: &poses, effects: &self.effects, now: stage.seconds() };
            scene.draw(&painter);
            messages::draw(&painter, &scene);
            stage.take_mark(&response, &camera);
            stage.draw_marks(ui, &painter, &camera, 44.0);
        });
    }

    /// Any level can be played by two.
    fn offer(rules: Arc<Rules>, map: &Map) -> Offer {
        let is_for_one = Mode::of(&map.settings) == Mode::CoOp && map.seats().len() == 1;
        let hidden_settings = options::map_settings(&rules).collect();
        Offer {
            spare_seats: is_for_one.into(),
            hidden_settings,
            under_presets: map.settings.clone(),
            ..Offer::default()
        }
    }
}
