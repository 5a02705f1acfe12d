//! What the next click would do: the cursor, a label beside it, a building's ghost, a power's reach.

use barchan_shared::{
    games::strategy::{BuildingKind, Command, Formation, Misplacement, PowerEffect, SeatView},
    math::{CellRect, Distance},
};
use egui::{Area, Color32, Frame, Id, Label, Margin, Order, Painter, Pos2, RichText, vec2};

use super::{
    super::{
        actions::{Action, Aim},
        control::Mode,
        meaning::{self, Errands},
        pending::Pending,
    },
    Control, Looks, Stage, in_points,
};
use crate::{
    draw::{Batch, Camera, Ink},
    t, text,
    ui::{cursors::Cursors, theme},
};

/// How wide the place is drawn where summoned units will stand.
const SUMMONING_REACH: Distance = Distance::cells(1);

pub fn area(painter: &Painter, middle: Pos2, radius: f32, colour: Color32) {
    painter.circle(middle, radius, colour.gamma_multiply(0.15), (1.5, colour));
}

/// Shows what the seat's power would cover, and gives the colour of that.
pub fn power_reach(painter: &Painter, seen: &SeatView<'_>, camera: &Camera, middle: Pos2) -> Color32 {
    let (reach, colour) = match seen.own().map(|(seat, _)| &seen.rules[seat.house].power.effect) {
        Some(PowerEffect::Strike(weapon)) => (seen.rules[weapon.id].splash, theme::BAD),
        _ => (SUMMONING_REACH, theme::friendly()),
    };
    area(painter, middle, in_points(camera, reach), colour);
    colour
}

pub fn draw(
    painter: &Painter,
    stage: &Stage<'_>,
    camera: &Camera,
    looks: &Looks,
    control: &Control,
    pointer: Pos2,
) {
    let (seen, point, selection) = (stage.seen(), camera.to_map(pointer).world(), &control.selection);
    let name_of = |action: Action| action.name(&seen);
    let describe = |errands: Errands| {
        let errand = errands.first()?;
        let colour = if meaning::is_hostile(&seen, errand.0) { theme::BAD } else { theme::friendly() };
        if matches!(errand.0, Command::Move(_)) && errand.1.len() > 1 && control.formation != Formation::Loose
        {
            return Some((
                t!("click-move-in", formation = name_of(Action::Formation(control.formation))),
                colour,
            ));
        }
        Some((text::name_of("click", meaning::name(&seen, errand.0, &errand.1)?), colour))
    };
    let label = match control.mode {
        Mode::Place(kind) => ghost(painter, stage, camera, looks, &control.pending, kind, pointer)
            .map(|fault| (fault, theme::WARNING)),
        Mode::Aim(Aim::Attack) => describe(meaning::attack(&seen, selection, point)),
        Mode::Aim(Aim::Defend) => describe(meaning::defend(&seen, selection, point)),
        Mode::Aim(Aim::Patrol) => Some((t!("click-patrol"), theme::friendly())),
        Mode::Aim(Aim::Power(_)) if !seen.has_explored(point.cell()) => {
            Some((t!("site-unexplored"), theme::WARNING))
        }
        Mode::Aim(aim @ Aim::Power(_)) => {
            Some((name_of(Action::Aim(aim)), power_reach(painter, &seen, camera, pointer)))
        }
        Mode::Select if selection.rallying_building(&seen).is_some() => {
            Some((t!("click-rally"), theme::FAINT_TEXT))
        }
        Mode::Select => describe(meaning::obvious(&seen, selection, point)).or_else(|| {
            let percent = meaning::capture_threshold(&seen, selection, point)?;
            Some((t!("click-too-sound", percent = percent), theme::WARNING))
        }),
    };
    let cursor = match control.mode {
        Mode::Place(_) => label.as_ref().map(|_| "deny"),
        Mode::Aim(Aim::Power(_)) if !seen.has_explored(point.cell()) => Some("deny"),
        Mode::Aim(Aim::Power(_)) => Some("power"),
        Mode::Aim(Aim::Attack) => Some("attack"),
        Mode::Aim(Aim::Defend) => Some("defend"),
        Mode::Aim(Aim::Patrol) => Some("patrol"),
        Mode::Select if selection.rallying_building(&seen).is_some() => Some("rally"),
        Mode::Select => meaning::obvious(&seen, selection, point).first().map(|(command, units)| {
            match meaning::name(&seen, *command, units) {
                Some("attack" | "attack_move" | "sabotage") => "attack",
                Some("harvest" | "unload") => "harvest",
                Some("repair" | "construct") => "repair",
                Some("garrison") => "enter",
                Some(own @ ("capture" | "deploy")) => own,
                _ => "move",
            }
        }),
    };
    cursor.into_iter().for_each(|name| Cursors::show(painter.ctx(), name));
    if let Some((words, colour)) = label {
        let place = Area::new(Id::unique("pointer label"))
            .order(Order::Tooltip)
            .fixed_pos(pointer + vec2(16.0, 18.0));
        let patch = Frame::new().fill(theme::NIGHT.gamma_multiply(0.85)).corner_radius(theme::ROUNDING);
        place.interactable(false).fade_in(false).show(painter.ctx(), |ui| {
            patch
                .inner_margin(Margin::symmetric(5, 2))
                .show(ui, |ui| ui.add(Label::new(RichText::new(words).size(13.0).color(colour)).extend()))
        });
    }
}

/// Gives the reason why the building cannot go there.
fn ghost(
    painter: &Painter,
    stage: &Stage<'_>,
    camera: &Camera,
    looks: &Looks,
    pending: &Pending,
    kind: BuildingKind,
    pointer: Pos2,
) -> Option<String> {
    let (seen, atlas) = (stage.seen(), &stage.art.atlas);
    let rules = &seen.rules[kind];
    let area = CellRect::new(camera.to_map(pointer).footprint_corner(rules.size), rules.size);
    let (fault, middle) = (pending.site_fault(&seen, area), camera.to_screen(area.centre()));
    let mut batch = Batch::new(painter, atlas);
    let ink = Ink::team(stage.seat().map_or(Color32::WHITE, |seat| stage.colour(seat))).faded(0.75);
    batch.cel(atlas.clip(looks.building(kind), "idle").cel(0, 0.0), middle, camera.zoom, ink);
    let has_unit_in_the_way = fault.is_some() && area.cells().all(|cell| seen.misplacement(cell).is_none());
    for cell in area.cells() {
        let colour = if has_unit_in_the_way || seen.misplacement(cell).is_some() {
            theme::BAD
        } else {
            theme::friendly()
        };
        batch.rect(camera.rect_of(CellRect::around(cell, 0)).shrink(1.0), colour.gamma_multiply(0.3));
    }
    drop(batch);
    if let Some(weapon) = &rules.weapon {
        painter.circle_stroke(
            middle,
            in_points(camera, seen.rules[weapon.id].range),
            (1.0, theme::TEXT.gamma_multiply(0.6)),
        );
    }
    match fault {
        Some(Misplacement::Unexplored) => Some(t!("site-unexplored")),
        Some(Misplacement::NotRock) => Some(t!("site-not-rock")),
        Some(Misplacement::Occupied) => Some(t!("site-occupied")),
        None => (!pending.can_afford(&seen, rules.cost)).then(|| t!("notice-no_credits")),
    }
}
