//! How the game answers an order that was just given: its words, its sound and its place.

use barchan_shared::{
    games::strategy::{Command, Order, SeatView, Target, Ward},
    math::{CellRect, WorldPos},
    sim::Ticks,
};
use egui::{Align2, Area, Frame, Id, Label, Margin, Rect, RichText, vec2};

use super::{
    Stage,
    actions::{Action, Aim},
    meaning,
    pending::Pending,
};
use crate::{
    t, text,
    ui::{theme, widgets},
};

/// The list leaves out an ordinary wait, for which it would only flicker.
const NOTICEABLE_DELAY: Ticks = Ticks(20);
const MOST_LINES: usize = 5;

pub fn words(seen: &SeatView<'_>, order: &Order) -> String {
    let kind_of = |id| seen.building(id).map(|it| text::name_of("kind", &seen.rules[it.kind].name));
    match *order {
        Order::Units { ref units, command, .. } => {
            let action = match command {
                Command::Build { kind, .. } => {
                    return t!("order-build", kind = Action::Build(kind).name(seen));
                }
                Command::Stop => Some(Action::Stop),
                Command::Hold => Some(Action::Hold),
                Command::Scatter => Some(Action::Scatter),
                Command::Patrol(_) => Some(Action::Aim(Aim::Patrol)),
                Command::SetStance(stance) => Some(Action::Stance(stance)),
                Command::UseAbility => {
                    units.iter().find_map(|&id| seen.unit(id)).map(|unit| Action::Ability(unit.kind))
                }
                _ => None,
            };
            let click = || Some(text::name_of("click", meaning::name(seen, command, units)?));
            action.map(|action| action.name(seen)).or_else(click).unwrap_or_else(|| t!("order-move"))
        }
        Order::Train { building, kind } => t!("order-train", kind = Action::Train(building, kind).name(seen)),
        Order::Untrain { building, kind } => {
            t!("order-untrain", kind = Action::Train(building, kind).name(seen))
        }
        Order::Rally { .. } => t!("click-rally"),
        Order::Sell { building } => t!("order-sell", kind = kind_of(building).unwrap_or_default()),
        Order::Upgrade { building } => t!("order-upgrade", kind = kind_of(building).unwrap_or_default()),
        Order::Evict { lodger: None, .. } => t!("action-evict"),
        Order::Evict { .. } => t!("order-evict"),
        Order::UsePower { building, .. } => Action::Aim(Aim::Power(building)).name(seen),
    }
}

pub fn is_hostile(seen: &SeatView<'_>, order: &Order) -> bool {
    match *order {
        Order::Units { command, .. } => meaning::is_hostile(seen, command),
        _ => matches!(order, Order::UsePower { .. }),
    }
}

/// A voice waits a while before it speaks again, so every order also has a click.
pub fn reply(seen: &SeatView<'_>, order: &Order) -> Option<&'static str> {
    match order {
        _ if is_hostile(seen, order) => Some("reply_attack"),
        Order::Units { command, .. } => Some(match command {
            Command::Build { .. } | Command::Work(_) | Command::Deploy => "reply_build",
            Command::SetStance(_) | Command::UseAbility => "reply_select",
            _ => "reply_move",
        }),
        _ => None,
    }
}

/// Where an order points, if anywhere.
pub fn goal(seen: &SeatView<'_>, order: &Order) -> Option<WorldPos> {
    match *order {
        Order::Rally { at, .. } | Order::UsePower { at, .. } => Some(at),
        Order::Units { command, .. } => match command {
            Command::Move(at)
            | Command::AttackMove(at)
            | Command::Patrol(at)
            | Command::Defend(Ward::Place(at)) => Some(at),
            Command::Harvest(cell) => Some(cell.centre()),
            Command::Build { kind, at } => Some(CellRect::new(at, seen.rules[kind].size).centre()),
            Command::Attack(target) => seen.place_of(target),
            Command::Defend(Ward::Unit(id)) => seen.place_of(Target::Unit(id)),
            Command::Unload(id) | Command::Work(id) | Command::Enter(id) => {
                seen.place_of(Target::Building(id))
            }
            Command::Stop
            | Command::Hold
            | Command::Deploy
            | Command::Scatter
            | Command::SetStance(_)
            | Command::UseAbility => None,
        },
        Order::Train { .. }
        | Order::Untrain { .. }
        | Order::Sell { .. }
        | Order::Upgrade { .. }
        | Order::Evict { .. } => None,
    }
}

/// Lists the orders that wait for the end of a pause, or for a slow line, in a corner of the field.
pub fn list(field: Rect, stage: &Stage<'_>, pending: &Pending) {
    let seen = stage.seen();
    if !stage.client.pace().is_paused && pending.delay(seen.now()) < NOTICEABLE_DELAY {
        return;
    }
    let all: Vec<String> = pending.orders().map(|order| words(&seen, order)).collect();
    let runs: Vec<&[String]> = all.chunk_by(|one, next| one == next).collect();
    if runs.is_empty() {
        return;
    }
    let place = Area::new(Id::unique("waiting orders"))
        .pivot(Align2::LEFT_BOTTOM)
        .fixed_pos(field.left_bottom() + vec2(theme::GAP, -theme::GAP));
    let patch = Frame::new().fill(theme::NIGHT.gamma_multiply(0.85)).corner_radius(theme::ROUNDING);
    place.interactable(false).fade_in(false).show(&stage.kit.ctx, |ui| {
        patch.inner_margin(Margin::symmetric(8, 6)).show(ui, |ui| {
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
            ui.spacing_mut().item_spacing.y = 2.0;
            widgets::caption(ui, &t!("orders-waiting", count = all.len()));
            for run in &runs[runs.len().saturating_sub(MOST_LINES)..] {
                let line = match run {
                    [only] => only.clone(),
                    _ => t!("order-times", order = run[0].as_str(), count = run.len()),
                };
                ui.add(Label::new(RichText::new(line).size(13.0)).selectable(false));
            }
        });
    });
}
