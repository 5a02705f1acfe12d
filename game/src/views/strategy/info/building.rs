//! The figures of the selected building.

use barchan_shared::games::strategy::{Building, KnownBuilding, Rules, Upgrade};
use egui::{RichText, Ui};

use super::{super::pending::Pending, Looks, Stage, heading, weapon_line};
use crate::{t, text, ui::theme};

/// How far a running upgrade is, from 0 to 1.
pub fn upgrade_share(rules: &Rules, building: &Building) -> Option<f32> {
    let Upgrade::Running(hundredths) = building.upgrade else { return None };
    Some(hundredths as f32 / 100.0 / rules[building.kind].upgrade.as_ref()?.ticks.0 as f32)
}

pub fn show(ui: &mut Ui, stage: &Stage<'_>, looks: &Looks, building: &KnownBuilding<'_>, pending: &Pending) {
    let seen = stage.seen();
    let kind = &seen.rules[building.kind];
    heading(
        ui,
        stage,
        (looks.building(building.kind), &kind.name),
        building.owner,
        building.live.map(|it| (it.health, kind.health)),
    );
    let power = (kind.power != 0).then(|| t!("power-figure", power = format!("{:+}", kind.power)));
    let level = building.live.filter(|_| kind.upgrade.is_some()).map(|it| t!("level", level = it.level()));
    let armour = building.live.filter(|it| it.is_indestructible).map(|_| t!("setting-indestructible"));
    let figures: Vec<String> = kind
        .weapon
        .iter()
        .map(|weapon| weapon_line(seen.rules, weapon))
        .chain(power)
        .chain(level)
        .chain(armour)
        .collect();
    if !figures.is_empty() {
        ui.small(figures.join(" · "));
    }
    let Some(live) = building.live.filter(|_| seen.owns(building.owner)) else { return };
    let is_stalled = !live.queue.is_empty() && live.progress.is_none();
    let live = &*pending.building(live);
    if kind.garrison > 0 {
        ui.small(t!("garrison-of", count = live.garrison.len(), room = kind.garrison));
    }
    let state = match (live.queue.front(), upgrade_share(seen.rules, live), seen.charge_percent(live)) {
        _ if !live.is_finished() => {
            t!("state-unfinished", percent = 100 - live.work_left * 100 / kind.build_ticks.0)
        }
        (_, Some(share), _) => t!("state-upgrading", percent = (share * 100.0) as u8),
        (None, _, Some(percent)) => t!("state-charge", percent = percent),
        _ if kind.garrison > 0 && live.garrison.is_empty() => t!("state-garrison-hint"),
        (Some(_), ..) if is_stalled => t!("state-waiting"),
        (Some(&next), ..) => t!(
            "state-training",
            kind = text::name_of("kind", &seen.rules[next].name),
            count = live.queue.len()
        ),
        _ if kind.trains.is_empty() => return,
        _ => t!("state-rally-hint"),
    };
    ui.label(RichText::new(state).small().color(theme::WARNING));
}
