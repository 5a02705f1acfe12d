//! Where the selection is going, and where it will go after that.

use barchan_shared::{
    games::strategy::{SeatView, Target, Task, Unit, Ward},
    math::WorldPos,
};
use egui::{Color32, Painter, Pos2, Rect, Vec2};

use super::{
    super::{actions::Action, scene, selection},
    Control, Stage, in_points, marks,
};
use crate::{
    draw::{Batch, Camera, Ink, MapPos},
    ui::theme,
};

/// With more selected than this, only every so many get lines, which would otherwise hide the field.
const MOST_LINES: usize = 60;
/// A group's members stop within this many points of each other, and share their notes.
const NOTE_REACH: f32 = 150.0;
const NOTE_HEIGHT: f32 = 17.0;
const GUARDING: Color32 = Color32::from_rgb(110, 200, 255);

fn goal(seen: &SeatView<'_>, task: Task) -> Option<(WorldPos, Color32)> {
    let building = |id| seen.place_of(Target::Building(id));
    let unit = |id| seen.unit(id).map(|unit| selection::body(seen, unit));
    Some(match task {
        Task::Move(to) => (to.spot, theme::friendly()),
        Task::AttackMove(to) => (to.spot, theme::BAD),
        Task::Attack(Target::Unit(id)) => (unit(id)?, theme::BAD),
        Task::Attack(Target::Building(id)) | Task::Breach(id) => (building(id)?, theme::BAD),
        Task::Patrol(to) => (to.spot, GUARDING),
        Task::Defend(Ward::Place(place)) => (place, GUARDING),
        Task::Defend(Ward::Unit(id)) => (unit(id)?, GUARDING),
        Task::Harvest { field } => (field.centre(), theme::WARNING),
        Task::Work(id) | Task::Enter(id) | Task::Unload { refinery: Some(id), .. } => {
            (building(id)?, theme::WARNING)
        }
        Task::Ferry(id) => (unit(id)?, theme::WARNING),
        Task::Idle
        | Task::Hold
        | Task::Deploy
        | Task::SetStance(_)
        | Task::UseAbility
        | Task::Sally { .. }
        | Task::AwaitSpice
        | Task::Unload { .. } => return None,
    })
}

/// What a task without a goal is called. It happens wherever the unit has got to by then.
fn deed(unit: &Unit, task: Task) -> Option<Action> {
    match task {
        Task::Hold => Some(Action::Hold),
        Task::Deploy => Some(Action::Deploy),
        Task::SetStance(stance) => Some(Action::Stance(stance)),
        Task::UseAbility => Some(Action::Ability(unit.kind)),
        _ => None,
    }
}

/// The names of what will be done at one place in the queue.
pub struct Note {
    at: Pos2,
    deeds: Vec<String>,
}

fn note(notes: &mut Vec<Note>, at: Pos2, deed: String) {
    if !notes.iter().any(|it| it.at.distance(at) < NOTE_REACH && it.deeds.contains(&deed)) {
        match notes.iter_mut().find(|it| it.at.distance(at) < 2.0 * NOTE_HEIGHT) {
            Some(note) => note.deeds.push(deed),
            None => notes.push(Note { at, deeds: vec![deed] }),
        }
    }
}

pub fn annotate(painter: &Painter, notes: &[Note]) {
    for Note { at, deeds } in notes {
        for (deed, line) in deeds.iter().zip(1u8..) {
            marks::tag(
                painter,
                *at + Vec2::DOWN * (4.0 + NOTE_HEIGHT * f32::from(line)),
                deed,
                theme::WARNING,
            );
        }
    }
}

/// Lines to where the selected units are going and will go next, and to a building's rally point.
pub fn draw(batch: &mut Batch<'_>, stage: &Stage<'_>, camera: &Camera, control: &Control) -> Vec<Note> {
    let (seen, mut notes) = (stage.seen(), Vec::new());
    let leg = |batch: &mut Batch<'_>, from: Pos2, (to, colour): (WorldPos, Color32)| {
        let to = camera.to_screen(to);
        batch.line(from, to, 1.6, colour.gamma_multiply(0.7));
        batch.rect(Rect::from_center_size(to, Vec2::splat(7.0)), theme::NIGHT);
        batch.rect(Rect::from_center_size(to, Vec2::splat(5.0)), colour);
        to
    };
    let units: Vec<&Unit> = control.selection.own_units(&seen).collect();
    for unit in units.iter().step_by(units.len().div_ceil(MOST_LINES).max(1)) {
        let unit = &*control.pending.unit(&seen, unit);
        let tasks = std::iter::once(&unit.task).chain(unit.plan.iter().rev());
        let mut at = camera.to_screen(scene::shown_at(stage, unit));
        for (place, &task) in tasks.clone().enumerate() {
            if let Some(goal) = goal(&seen, task) {
                at = leg(batch, at, goal);
            } else if let Some(deed) = deed(unit, task).filter(|_| place > 0 || task == Task::Deploy) {
                batch.cel(batch.atlas.ring, at, 20.0, Ink::PLAIN.tinted(theme::WARNING));
                note(&mut notes, at, deed.name(&seen));
            }
        }
        // A patrol closes its round.
        if let Some(first) =
            tasks.copied().find(|task| matches!(task, Task::Patrol(_))).and_then(|it| goal(&seen, it))
        {
            leg(batch, at, first);
        }
    }
    if let Some((building, rally)) =
        control.selection.own_building(&seen).and_then(|it| Some((it, control.pending.building(it).rally?)))
    {
        leg(batch, camera.to_screen(building.door()), (rally, theme::friendly()));
    }
    notes
}

/// The line being dragged out: a ring for each unit that fits on it, and the way that they will face.
pub fn line(painter: &Painter, stage: &Stage<'_>, camera: &Camera, control: &Control, ends: [MapPos; 2]) {
    let (seen, [from, to]) = (stage.seen(), ends.map(|end| camera.to_screen(end)));
    let units = control.selection.own_units(&seen);
    let Some(radius) = units.clone().map(|unit| seen.rules[unit.kind].radius).max() else { return };
    let (radius, stroke) = (in_points(camera, radius), (2.0, theme::friendly()));
    let fitting = (from.distance(to) / (2.0 * radius + camera.zoom / 4.0)) as usize + 1;
    let places = fitting.min(units.clone().count()).max(2);
    painter.line_segment([from, to], stroke);
    for place in 0..places {
        let at = from.lerp(to, place as f32 / (places - 1) as f32);
        painter.circle(at, radius, theme::friendly().gamma_multiply(0.2), (1.0, theme::friendly()));
    }
    let (middle, across) = (from.lerp(to, 0.5), (to - from).normalized().rot90());
    let march = units.fold(Vec2::ZERO, |sum, unit| sum + (middle - camera.to_screen(unit.pos)));
    let facing = if across.dot(march) < 0.0 { -across } else { across };
    painter.arrow(middle + facing * radius, facing * 36.0, stroke);
}
