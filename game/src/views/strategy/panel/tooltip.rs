//! What a button of the command panel says about itself.

use barchan_shared::games::strategy::{AbilityEffect, Armour, Link, SeatView, TICKS_PER_SECOND, Weapon};
use egui::{RichText, Ui};

use super::{super::info, Action, BATCH, Offer, controls, status::Status};
use crate::{t, text, ui::theme};

/// A weapon that does at least, or at most, this share of its damage is strong, or weak.
const STRONG_PERCENT: u8 = 90;
const WEAK_PERCENT: u8 = 40;

pub fn show(ui: &mut Ui, seen: &SeatView<'_>, (action, key): Offer, status: &Status) {
    let (rules, (sort, name)) = (seen.rules, action.message(seen));
    ui.set_max_width(ui.spacing().tooltip_width);
    ui.horizontal(|ui| {
        ui.label(RichText::new(&status.name).size(17.0).color(theme::SPICE));
        key.into_iter().for_each(|key| _ = ui.weak(key.hint(ui.ctx())));
    });
    if let Some((cost, ticks)) = status.price {
        ui.label(t!("cost-and-time", cost = cost, seconds = ticks.0.div_ceil(TICKS_PER_SECOND)));
    }
    text::about(sort, name).into_iter().for_each(|about| _ = ui.weak(about));
    match (action, action.building(seen)) {
        (Action::Build(kind), _) => {
            rules[kind].weapon.iter().for_each(|weapon| counters(ui, seen, weapon));
            if rules[kind].power != 0 {
                ui.label(t!("power-figure", power = format!("{:+}", rules[kind].power)));
            }
        }
        (Action::Train(_, kind), _) => {
            ui.label(info::armour_line(&rules[kind]));
            rules[kind].weapon.iter().for_each(|weapon| counters(ui, seen, weapon));
            if let Some(ability) = &rules[kind].ability {
                ui.label(t!("has-ability", ability = text::name_of("ability", &ability.name)));
            }
            ui.small(t!("train-hint", count = BATCH));
        }
        (Action::Upgrade(_), Some(building)) => {
            let unlocked = seen.offers(building).filter(|&kind| rules[kind].needs_upgrade);
            let names: Vec<String> = unlocked.map(|kind| text::name_of("kind", &rules[kind].name)).collect();
            ui.colored_label(theme::GOOD, t!("unlocks", things = names.join(", ")));
        }
        (Action::Sell(_), Some(building)) => {
            _ = ui.label(t!("sells-for", credits = building.sale_price(rules)))
        }
        (Action::Ability(kind), _) => {
            let lasts = rules[kind]
                .ability
                .as_ref()
                .filter(|it| !matches!(it.effect, AbilityEffect::SelfDestruct(_)));
            if let Some(ability) = lasts {
                ui.label(t!("recharges-in", seconds = ability.recharge_ticks.0.div_ceil(TICKS_PER_SECOND)));
            }
        }
        (Action::Formation(_), _) => {
            _ = ui.small(t!("formation-hint", key = controls::NEXT_FORMATION.key(ui.ctx())))
        }
        _ => {}
    }
    if let Some(seconds) = status.wait_seconds {
        ui.colored_label(theme::WARNING, t!("ready-in", time = text::clock(seconds)));
    }
    if status.room == Some(0) {
        ui.colored_label(theme::WARNING, t!("queue-full"));
    }
    if let Some(count) = status.stock.filter(|&count| count > 0) {
        ui.label(t!("in-stock", count = count));
    }
    if let Some(denial) = status.denial() {
        ui.colored_label(theme::BAD, denial);
    } else if !status.missing.is_empty() {
        ui.colored_label(theme::BAD, t!("needs", things = status.missing.join(", ")));
    }
}

fn counters(ui: &mut Ui, seen: &SeatView<'_>, weapon: &Link<Weapon>) {
    ui.label(info::weapon_line(seen.rules, weapon));
    let against = |fits: fn(Armour, u8) -> bool| {
        let armours =
            [Armour::Infantry, Armour::Light, Armour::Heavy, Armour::Building, Armour::Air].into_iter();
        let armours =
            armours.filter(|&armour| fits(armour, seen.rules[weapon.id].percent_against.of(armour)));
        let names: Vec<String> =
            armours.map(|armour| text::name_of("targets", info::armour_name(armour))).collect();
        (!names.is_empty()).then(|| names.join(", "))
    };
    if let Some(strong) = against(|_, percent| percent >= STRONG_PERCENT) {
        ui.colored_label(theme::GOOD, t!("strong-against", things = strong));
    }
    // Few weapons reach aircraft at all, so even a middling one is worth a mention.
    if let Some(air) = against(|armour, percent| {
        armour == Armour::Air && (WEAK_PERCENT + 1..STRONG_PERCENT).contains(&percent)
    }) {
        ui.label(t!("also-hits", things = air));
    }
    if let Some(weak) = against(|_, percent| (1..=WEAK_PERCENT).contains(&percent)) {
        ui.colored_label(theme::WARNING, t!("weak-against", things = weak));
    }
    if let Some(immune) = against(|_, percent| percent == 0) {
        ui.colored_label(theme::WARNING, t!("cannot-hit", things = immune));
    }
}
