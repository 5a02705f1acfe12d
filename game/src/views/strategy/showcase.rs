//! A battle with nobody at the controls, which plays behind the main menu and times the machine.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use barchan_headless::{bench, store::Content};
use barchan_shared::{
    content::Value,
    games::{
        Game,
        strategy::{Rules, Strategy, TICKS_PER_SECOND, setting},
    },
    net::{Client, Room},
    sim::{BotLevel, Player, Ruleset, Setup},
};
use egui::{Painter, Pos2, Vec2};

use super::{Stage, StrategyView};
use crate::{
    Kit,
    draw::{Art, MapPos},
    play::{self, Fixture, Origin, View},
    task::Task,
    ui::theme,
};

const MAP: &str = "maps/strategy/red_crater.ron";
/// So that there are armies soon.
const CREDITS: i32 = 40_000;
const ZOOM: f32 = 56.0;
/// A fight is worth showing once this many units near one another have a target, and until fewer than a third do.
const LEAST_FIGHTERS: usize = 12;
const FIGHT_CELLS: f32 = 9.0;
const LULL_SECONDS: f32 = 3.0;
const LONGEST_SEARCH_SECONDS: u32 = 20 * 60;
const FADE_SECONDS: f32 = 0.5;
/// The share of the way to the fight that the camera goes in a second.
const PAN_RATE: f32 = 0.35;
/// After a longer gap between frames, the battle goes on from where it was.
const LONGEST_FRAME: Duration = Duration::from_millis(250);

#[derive(Clone, Copy)]
pub enum Subject {
    /// A match between hard bots, of which only the fights are shown.
    Bots,
    /// This many units that charge at each other.
    Armies(u32),
}

struct Reel {
    rules: Arc<Rules>,
    fixture: Fixture,
    room: Room<Strategy>,
}

fn fighters(game: &Strategy) -> impl Iterator<Item = MapPos> {
    game.state().units.iter().filter(|unit| unit.gun.target.is_some()).map(|unit| unit.pos.into())
}

/// How many fight near a place, and their middle.
fn fight_near(game: &Strategy, place: MapPos) -> (usize, MapPos) {
    let offsets = fighters(game).map(|at| at - place).filter(|offset| offset.length() < FIGHT_CELLS);
    let (count, sum) = offsets.fold((0, Vec2::ZERO), |(count, sum), offset| (count + 1, sum + offset));
    (count, place + sum / count.max(1) as f32)
}

impl Reel {
    fn open(content: &Content, subject: Subject) -> Option<Self> {
        let rules = content.rules::<Strategy>().ok()?;
        let (map, room) = match subject {
            Subject::Armies(units) => bench::charge(&rules, units).ok()?,
            Subject::Bots => {
                let map = content.map(MAP).ok()?;
                let mut setup = Setup::for_map(&map, &[Player::Bot(BotLevel::Hard)], play::fresh_seed());
                setup
                    .seats
                    .iter_mut()
                    .for_each(|it| it.settings.set(setting::CREDITS, Value::Number(CREDITS)));
                let room = Room::open(Arc::clone(&rules), &map, setup).ok()?;
                (map, room)
            }
        };
        let fixture =
            Fixture { game: Game::Strategy, map, setup: room.setup().clone(), origin: Origin::Menu };
        Some(Self { rules, fixture, room })
    }

    /// Plays on to the next fight, and gives its place. `None` if the match has no more.
    fn next_fight(mut self) -> Option<(Box<Self>, MapPos)> {
        for _ in 0..LONGEST_SEARCH_SECONDS {
            (0..TICKS_PER_SECOND).for_each(|_| self.room.tick());
            let game = self.room.runner().game();
            let largest = fighters(game).map(|at| fight_near(game, at)).max_by_key(|&(count, _)| count);
            if self.room.outcome().is_some() {
                return None;
            } else if let Some((LEAST_FIGHTERS.., place)) = largest {
                return Some((Box::new(self), place));
            }
        }
        None
    }
}

struct Scene {
    reel: Box<Reel>,
    client: Client<Strategy>,
    art: Arc<Art>,
    view: StrategyView,
    focus: MapPos,
    /// The time that it has been shown for, and when that was last counted.
    clock: (Duration, Instant),
    quiet_seconds: f32,
}

enum Phase {
    Unstarted,
    Seeking(Task<Option<(Box<Reel>, MapPos)>>),
    Showing(Box<Scene>),
    Failed,
}

pub struct Showcase {
    subject: Subject,
    phase: Phase,
    has_begun: bool,
}

impl Showcase {
    pub const fn new(subject: Subject) -> Self {
        Self { subject, phase: Phase::Unstarted, has_begun: false }
    }

    /// Whether the content in use has no such battle.
    pub const fn has_failed(&self) -> bool {
        matches!(self.phase, Phase::Failed)
    }

    /// The match on the screen.
    pub fn client(&self) -> Option<&Client<Strategy>> {
        if let Phase::Showing(scene) = &self.phase { Some(&scene.client) } else { None }
    }

    /// Whether it has shown anything yet. Between two fights it shows black.
    pub const fn has_begun(&self) -> bool {
        self.has_begun && !self.has_failed()
    }

    fn seek(&mut self, kit: &Kit, reel: Option<Box<Reel>>) {
        let (content, subject) = (kit.content().clone(), self.subject);
        let fresh = move || Reel::open(&content, subject)?.next_fight();
        let work = move || reel.and_then(|reel| reel.next_fight()).or_else(fresh);
        self.phase = Phase::Seeking(Task::spawn(&kit.ctx, work));
    }

    /// Fills the painter, with the fight around `middle`. Gives how far that has faded in, from 0 to 1.
    pub fn show(&mut self, painter: &Painter, kit: &mut Kit, middle: Pos2) -> f32 {
        // It makes no sound, whichever banks are in use.
        let audio = std::mem::take(&mut kit.audio);
        self.advance(kit);
        let shown =
            if let Phase::Showing(scene) = &mut self.phase { scene.show(painter, kit, middle) } else { 0.0 };
        kit.audio = audio;
        if self.has_begun() && shown < 1.0 {
            painter.rect_filled(painter.clip_rect(), 0, theme::NIGHT.gamma_multiply(1.0 - shown));
        }
        shown
    }

    fn advance(&mut self, kit: &mut Kit) {
        match (std::mem::replace(&mut self.phase, Phase::Failed), kit.art(Game::Strategy)) {
            (Phase::Unstarted, Some(Ok(_))) => self.seek(kit, None),
            (Phase::Showing(scene), _) if scene.quiet_seconds > LULL_SECONDS + FADE_SECONDS => {
                self.seek(kit, Some(scene.reel));
            }
            (Phase::Seeking(mut task), Some(Ok(art))) => match task.take() {
                Some(Some((reel, focus))) => {
                    (self.phase, self.has_begun) = (Phase::Showing(Scene::new(reel, focus, art, kit)), true);
                }
                Some(None) => {}
                None => self.phase = Phase::Seeking(task),
            },
            (_, Some(Err(_))) => {}
            (phase, _) => self.phase = phase,
        }
    }
}

impl Scene {
    fn new(reel: Box<Reel>, focus: MapPos, art: Arc<Art>, kit: &mut Kit) -> Box<Self> {
        let Reel { rules, fixture, room } = &*reel;
        let client =
            Client::new(Arc::clone(rules), fixture.setup.clone(), Vec::new(), room.runner().snapshot());
        let mut view = StrategyView::new(&mut Stage::new(&client, &art, kit, fixture));
        view.camera.zoom = ZOOM;
        Box::new(Self {
            reel,
            client,
            art,
            view,
            focus,
            clock: (Duration::ZERO, Instant::now()),
            quiet_seconds: 0.0,
        })
    }

    fn show(&mut self, painter: &Painter, kit: &mut Kit, middle: Pos2) -> f32 {
        let Reel { fixture, room, .. } = &mut *self.reel;
        let frame = self.clock.1.elapsed().min(LONGEST_FRAME);
        let now = self.clock.0 + frame;
        self.clock = (now, Instant::now());
        loop {
            if room.outcome().is_none() && self.client.last_queued_tick() == self.client.runner().tick() {
                room.tick();
                self.client.queue(room.last_turn().clone());
            }
            if self.client.step(now).is_none() {
                break;
            }
            self.view.observe(&mut Stage::new(&self.client, &self.art, kit, fixture));
        }
        let ((count, fight), seconds) =
            (fight_near(self.client.runner().game(), self.focus), frame.as_secs_f32());
        let is_quiet =
            count < LEAST_FIGHTERS / 3 || room.outcome().is_some() || self.quiet_seconds > LULL_SECONDS;
        self.quiet_seconds = if is_quiet { self.quiet_seconds + seconds } else { 0.0 };
        self.focus = self.focus + (fight - self.focus) * PAN_RATE * seconds;

        let camera = &mut self.view.camera;
        camera.viewport = painter.clip_rect();
        camera.centre = self.focus + (camera.viewport.center() - middle) / ZOOM;
        camera.confine(fixture.map.size().rect(), Vec2::ZERO);
        let (left, length) = self.client.step_time(now);
        let mut stage = Stage::new(&self.client, &self.art, kit, fixture);
        stage.progress = 1.0 - left.div_duration_f32(length);
        self.view.draw_field(painter, &stage);
        (now.as_secs_f32().min(LULL_SECONDS + FADE_SECONDS - self.quiet_seconds) / FADE_SECONDS)
            .clamp(0.0, 1.0)
    }
}
