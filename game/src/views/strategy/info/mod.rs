//! The info panel: the figures of one selected thing, or the kinds in a group.

mod building;
mod unit;

use std::collections::BTreeMap;

use barchan_shared::{
    games::strategy::{
        Armour, BuildingRules, Link, Owner, Rules, SeatView, Unit, UnitKind, UnitRules, Weapon,
    },
    math::CELL,
};
use egui::{Align2, FontId, Label, RichText, Sense, Ui, Vec2, vec2};

pub use self::building::upgrade_share;
use super::{Stage, control::Control, looks::Looks, overlay::health_colour, selection::Selection};
use crate::{
    draw::{Batch, Ink, SpriteId},
    play::player_name,
    t, text,
    ui::{theme, widgets},
};

const HEIGHT: f32 = 114.0;
const PORTRAIT: Vec2 = vec2(76.0, 60.0);
const GROUP_TILE: Vec2 = vec2(45.0, 42.0);
const MOST_GROUP_TILES: usize = 10;

pub fn show(ui: &mut Ui, stage: &Stage<'_>, looks: &Looks, control: &mut Control) {
    let (seen, Control { selection, pending, .. }) = (stage.seen(), control);
    // A watcher needs no advice, and the room goes to the seats' figures.
    if selection.is_empty() && stage.is_watching() {
        return;
    }
    theme::well().show(ui, |ui| {
        ui.set_min_size(vec2(ui.available_width(), HEIGHT));
        ui.spacing_mut().item_spacing = vec2(4.0, 3.0);
        ui.spacing_mut().interact_size.y = 14.0;
        let units: Vec<&Unit> = selection.units(&seen).collect();
        match (&units[..], selection.building().and_then(|id| seen.building(id))) {
            ([unit], _) => unit::show(ui, stage, looks, &pending.unit(&seen, unit)),
            ([], Some(building)) => building::show(ui, stage, looks, &building, pending),
            ([], None) => _ = ui.weak(advice(ui.ctx(), &seen)),
            (units, _) => of_group(ui, stage, looks, units, selection),
        }
    });
}

/// What to do next, for a player who has selected nothing.
fn advice(ctx: &egui::Context, seen: &SeatView<'_>) -> String {
    let has = |passes: fn(&Rules, &BuildingRules) -> bool| {
        seen.own_buildings().any(|it| passes(seen.rules, &seen.rules[it.kind]))
    };
    if seen.own_buildings().next().is_none()
        && seen.own_units().any(|unit| seen.rules[unit.kind].deploys_into().is_some())
    {
        t!("advice-deploy", key = super::controls::DEPLOY.key(ctx))
    } else if !has(|_, kind| kind.refines) {
        t!("advice-refinery")
    } else if !has(|rules, kind| kind.trains.iter().any(|unit| rules[unit.id].weapon.is_some())) {
        t!("advice-factory")
    } else {
        t!("advice-attack", key = super::controls::ATTACK.key(ctx))
    }
}

/// The portrait, name, owner and health, which units and buildings share.
fn heading(
    ui: &mut Ui,
    stage: &Stage<'_>,
    (sprite, name): (SpriteId, &str),
    owner: Owner,
    health: Option<(i32, i32)>,
) {
    ui.horizontal_top(|ui| {
        let (rect, _) = ui.allocate_exact_size(PORTRAIT, Sense::hover());
        ui.painter().rect_filled(rect, theme::ROUNDING, theme::RAISED);
        Batch::new(ui.painter(), &stage.art.atlas).icon(
            sprite,
            rect.shrink(3.0),
            Ink::team(stage.owner_colour(owner)),
        );
        ui.add_space(4.0);
        ui.vertical(|ui| {
            ui.add(
                Label::new(RichText::new(text::name_of("kind", name)).size(17.0).color(theme::SPICE))
                    .truncate(),
            );
            if let Some((health, full)) = health {
                let share = health as f32 / full as f32;
                widgets::gauge(ui, ui.available_width() - 4.0, share, health_colour(share));
                ui.small(t!("health-of", health = health, full = full));
            }
            if !stage.seen().owns(owner) {
                ui.small(owner.seat.map_or_else(|| t!("neutral"), |seat| player_name(stage.setup(), seat)));
            }
        });
    });
}

pub fn weapon_line(rules: &Rules, weapon: &Link<Weapon>) -> String {
    let weapon = &rules[weapon.id];
    t!(
        "weapon-figures",
        damage = weapon.damage,
        range = (f64::from(weapon.range.0) * 10.0 / f64::from(CELL)).round() / 10.0
    )
}

pub const fn armour_name(armour: Armour) -> &'static str {
    match armour {
        Armour::Infantry => "infantry",
        Armour::Light => "light",
        Armour::Heavy => "heavy",
        Armour::Building => "building",
        Armour::Air => "air",
    }
}

pub fn armour_line(kind: &UnitRules) -> String {
    t!("armour-and-sight", armour = text::name_of("armour", armour_name(kind.armour)), sight = kind.sight)
}

/// A tile for each kind. Clicking one keeps only that kind selected.
fn of_group(ui: &mut Ui, stage: &Stage<'_>, looks: &Looks, units: &[&Unit], selection: &mut Selection) {
    let mut counts: BTreeMap<UnitKind, usize> = BTreeMap::new();
    units.iter().for_each(|unit| *counts.entry(unit.kind).or_default() += 1);
    widgets::caption(ui, &t!("units-selected", count = units.len()));
    ui.horizontal_wrapped(|ui| {
        for (kind, count) in counts.into_iter().take(MOST_GROUP_TILES) {
            let name = text::name_of("kind", &stage.seen().rules[kind].name);
            let response = widgets::tile(ui, GROUP_TILE, &name, false).on_hover_text(&name);
            let ink = Ink::team(stage.owner_colour(units[0].owner));
            Batch::new(ui.painter(), &stage.art.atlas).icon(looks.unit(kind), response.rect.shrink(3.0), ink);
            widgets::badge(
                ui.painter(),
                response.rect,
                Align2::RIGHT_BOTTOM,
                &count.to_string(),
                FontId::proportional(12.0),
                theme::TEXT,
            );
            if response.clicked() {
                *selection =
                    Selection::of_units(units.iter().filter(|unit| unit.kind == kind).map(|unit| unit.id));
            }
        }
    });
}
