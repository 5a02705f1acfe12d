//! Draws the snakes: shadows, beads from tail to head, and heads that look where they will turn.

use barchan_shared::games::snake::{Event, Heading, Mode, Order, Serpent};
use egui::Color32;

use super::{Stage, body::Body};
use crate::draw::{Batch, Camera, Ink};

const BEAD_SPACING_CELLS: f32 = 0.25;
const TIP_SCALE: f32 = 0.4;
const TAPER_CELLS: f32 = 3.0;
/// The share of a waiting turn that the head makes at once, so that a key shows before its step.
const GLANCE: f32 = 0.7;
const HEAD_EASE_SECONDS: f32 = 0.025;
const BULGE_SCALE: f32 = 0.3;
const BULGE_CELLS_PER_SECOND: f32 = 9.0;
const DYING_SECONDS: f32 = 0.7;
const DEAD_COLOUR: Color32 = Color32::from_gray(120);

/// What the view remembers of one snake.
struct Look {
    head_turns: f32,
    waiting_turns: usize,
    ate_at: Option<f32>,
    died_at: Option<f32>,
}

impl Look {
    fn of(snake: &Serpent) -> Self {
        // After a load or a seek, one that is dead has long been so.
        let died_at = (!snake.is_alive).then_some(0.0);
        Self { head_turns: turns(snake.heading), waiting_turns: 0, ate_at: None, died_at }
    }
}

/// In the order of the state's snakes.
pub struct Serpents(Vec<Look>);

fn turns(heading: Heading) -> f32 {
    f32::from(heading.degrees()) / 360.0
}

/// Goes `share` of the shorter way round.
fn turn_towards(from: f32, to: f32, share: f32) -> f32 {
    from + ((to - from + 0.5).rem_euclid(1.0) - 0.5) * share
}

impl Serpents {
    pub fn new(stage: &Stage<'_>) -> Self {
        Self(stage.state().snakes.iter().map(Look::of).collect())
    }

    pub fn observe(&mut self, stage: &mut Stage<'_>) {
        for (snake, look) in stage.state().snakes.iter().zip(&mut self.0) {
            let mut taken_turns = 0;
            for event in stage.events() {
                match *event {
                    Event::Began { .. } => *look = Look::of(snake),
                    Event::Turned { seat } if seat == snake.seat => taken_turns += 1,
                    Event::Ate { seat, .. } if seat == snake.seat => look.ate_at = Some(stage.seconds()),
                    _ => {}
                }
            }
            // A turn sounds when it is accepted, which can be most of a step before it is taken.
            if snake.turns.len() + taken_turns > look.waiting_turns && stage.is_own(snake.seat) {
                stage.kit.audio.play("turn");
            }
            look.waiting_turns = snake.turns.len();
            if !snake.is_alive {
                look.died_at.get_or_insert(stage.seconds());
            }
        }
    }

    pub fn draw(
        &mut self,
        batch: &mut Batch<'_>,
        stage: &Stage<'_>,
        camera: &Camera,
        now: f32,
        frame_seconds: f32,
    ) {
        let state = stage.state();
        for (snake, look) in state.snakes.iter().zip(&mut self.0) {
            let ahead = turns(snake.heading);
            let own = stage.client.awaited().filter(|&(seat, _)| seat == snake.seat);
            let mut sent = own.map(|(_, &Order::Turn(to))| to).filter(|&to| (turns(to) - ahead).abs() != 0.5);
            let next = snake.turns.front().copied().or_else(|| sent.next());
            let wanted = next.map_or(ahead, |next| turn_towards(ahead, turns(next), GLANCE));
            let eased = 1.0 - (-frame_seconds / HEAD_EASE_SECONDS).exp();
            look.head_turns = turn_towards(look.head_turns, wanted, eased);

            let dead = look.died_at.map_or(0.0, |since| ((now - since) / DYING_SECONDS).clamp(0.0, 1.0));
            // In versus the dead block nobody, so they must not seem to.
            let size = if state.mode == Mode::Versus { 1.0 - dead * dead } else { 1.0 };
            if size > 0.0 {
                let ink = Ink::team(stage.colour(snake.seat).lerp_to_gamma(DEAD_COLOUR, dead));
                draw_one(batch, camera, &Body::of(snake, stage, now), look, ink, size, now);
            }
        }
    }
}

fn draw_one(
    batch: &mut Batch<'_>,
    camera: &Camera,
    body: &Body<'_>,
    look: &Look,
    ink: Ink,
    size: f32,
    now: f32,
) {
    let atlas = batch.atlas;
    let (segment, head) = (atlas.sprite("snake/segment"), atlas.clip(atlas.sprite("snake/head"), "idle"));
    let (shadow, skin) = (atlas.clip(segment, "shadow").cel(0, 0.0), atlas.clip(segment, "idle"));
    let (length, seen, zoom) = (body.length(), camera.cells().grown(1), camera.zoom * size);
    let bulge_at = look.ate_at.map_or(f32::INFINITY, |since| (now - since) * BULGE_CELLS_PER_SECOND - 1.0);
    let bead = |behind: f32| {
        let taper = (TIP_SCALE + (length - behind) / TAPER_CELLS).min(1.0);
        let bulge = 1.0 + BULGE_SCALE * (1.0 - (behind - bulge_at).abs()).max(0.0);
        (camera.to_screen(body.at(behind)), body.turns_at(behind), zoom * taper * bulge)
    };
    let beads: Vec<_> = (0..=(length / BEAD_SPACING_CELLS).ceil() as usize)
        .rev()
        .map(|index| (index as f32 * BEAD_SPACING_CELLS).min(length))
        .filter(|&behind| seen.contains(body.on_grid(behind).cell()))
        .map(bead)
        .collect();
    beads.iter().for_each(|&(at, _, scale)| batch.cel(shadow, at, scale, Ink::PLAIN));
    beads.iter().for_each(|&(at, turns, scale)| batch.cel(skin.facing(turns, 0.0), at, scale, ink));
    let face = head.facing(look.head_turns, look.died_at.unwrap_or(now));
    batch.cel(face, camera.to_screen(body.head()), zoom * 1.1, ink);
}
