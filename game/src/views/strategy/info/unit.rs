//! The figures of one selected unit.

use barchan_shared::games::strategy::{Job, Rules, TICKS_PER_SECOND, Task, Unit};
use egui::{RichText, Ui};

use super::{super::looks::CONVERTED, Looks, Stage, armour_line, heading, weapon_line};
use crate::{t, ui::theme};

fn rank_line(rules: &Rules, unit: &Unit) -> String {
    let (level, kills) = (unit.rank.level, unit.rank.kills);
    match rules.levels.kills_percent.get(usize::from(level)) {
        Some(&percent) => {
            let next = i64::from(rules[unit.kind].cost) * i64::from(percent) / 100;
            t!("rank-rising", level = level, kills = kills, next = next)
        }
        None => t!("rank-highest", level = level, kills = kills),
    }
}

pub fn show(ui: &mut Ui, stage: &Stage<'_>, looks: &Looks, unit: &Unit) {
    let seen = stage.seen();
    let kind = &seen.rules[unit.kind];
    heading(ui, stage, (looks.unit(unit.kind), &kind.name), unit.owner, Some((unit.health, kind.health)));
    let weapon = kind.weapon.iter().map(|weapon| weapon_line(seen.rules, weapon));
    ui.small(weapon.chain([armour_line(kind)]).collect::<Vec<_>>().join(" · "));
    match kind.job {
        Some(Job::Harvest { capacity, .. }) if seen.owns(unit.owner) => {
            ui.small(t!("cargo-of", cargo = unit.cargo, capacity = capacity));
        }
        _ if kind.weapon.is_some() => _ = ui.small(rank_line(seen.rules, unit)),
        _ => {}
    }
    if let Some(charm) = unit.charm {
        let seconds = (charm.until - seen.now()).0.div_ceil(TICKS_PER_SECOND);
        ui.label(RichText::new(t!("state-converted", seconds = seconds)).small().color(CONVERTED));
        return;
    }
    if !seen.owns(unit.owner) {
        return;
    }
    let task = match unit.task {
        _ if unit.is_lifted(kind) => t!("task-lifted"),
        _ if unit.gun.target.is_some() => t!("task-fighting"),
        Task::Idle if kind.weapon.is_none() => t!("task-unemployed"),
        Task::Deploy => t!("task-deploying"),
        Task::Idle | Task::SetStance(_) | Task::UseAbility => t!("task-idle"),
        Task::Hold => t!("task-holding"),
        Task::Move(_) | Task::Sally { .. } => t!("task-moving"),
        Task::AttackMove(_) | Task::Attack(_) | Task::Breach(_) => t!("task-attacking"),
        Task::Harvest { .. } => t!("task-harvesting"),
        Task::AwaitSpice => t!("task-no-spice"),
        Task::Unload { refinery: None, .. } => t!("task-no-refinery"),
        Task::Unload { .. } => t!("task-unloading"),
        Task::Patrol(_) => t!("task-patrolling"),
        Task::Defend(_) => t!("task-defending"),
        Task::Enter(_) => t!("task-entering"),
        Task::Ferry(_) => t!("task-ferrying"),
        Task::Work(_) => t!("task-working"),
    };
    ui.label(RichText::new(task).small().color(theme::WARNING));
}
