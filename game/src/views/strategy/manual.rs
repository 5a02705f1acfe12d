//! What the manual says of each unit and building.

use barchan_shared::{
    content::Name,
    games::strategy::{Armour, BuildingKind, Link, Rules, TICKS_PER_SECOND, UnitKind, Weapon},
    math::CELL,
    sim::Ticks,
};

use super::info::{armour_name, weapon_line};
use crate::{t, text, views::Entry};

type Fact = Option<(String, String)>;

fn names<'a>(sort: &str, names: impl Iterator<Item = &'a Name>) -> Option<String> {
    Some(names.map(|name| text::name_of(sort, name)).collect::<Vec<_>>().join(", "))
        .filter(|it| !it.is_empty())
}

fn fact(name: String, value: impl ToString) -> Fact {
    Some((name, value.to_string()))
}

fn tenths(number: f64) -> f64 {
    (number * 10.0).round() / 10.0
}

fn basics(
    rules: &Rules,
    (cost, ticks): (i32, Ticks),
    health: i32,
    sight: u8,
    needs: &[Link<BuildingKind>],
) -> [Fact; 4] {
    [
        fact(t!("fact-cost"), t!("cost-and-time", cost = cost, seconds = ticks.0.div_ceil(TICKS_PER_SECOND))),
        names("kind", needs.iter().map(|it| &rules[it.id].name)).map(|it| (t!("fact-needs"), it)),
        fact(t!("fact-health"), health),
        fact(t!("fact-sight"), sight),
    ]
}

fn weapon(rules: &Rules, weapon: Option<&Link<Weapon>>) -> Vec<Fact> {
    let Some(link) = weapon else { return Vec::new() };
    let against = Armour::ALL.map(|armour| {
        let percent = t!("percent", percent = rules[link.id].percent_against.of(armour));
        format!("{} {percent}", text::name_of("targets", armour_name(armour)))
    });
    let reload = tenths(f64::from(rules[link.id].reload_ticks.0) / f64::from(TICKS_PER_SECOND));
    vec![
        fact(t!("fact-weapon"), weapon_line(rules, link)),
        fact(t!("fact-reload"), t!("fact-seconds", seconds = reload)),
        fact(t!("fact-against"), against.join(" · ")),
    ]
}

fn unit(rules: &Rules, id: UnitKind) -> Entry {
    let kind = &rules[id];
    let makers = rules.buildings.iter().filter(|it| it.trains.iter().any(|link| link.id == id));
    let made_at = if kind.needs_upgrade { t!("fact-made-at-upgraded") } else { t!("fact-made-at") };
    let speed = tenths(f64::from(kind.speed.0.0) / f64::from(CELL));
    let ability = kind.ability.as_ref().map(|it| &it.name);
    let ability = ability
        .map(|name| (text::name_of("ability", name), text::about("ability", name).unwrap_or_default()));
    let own = [
        fact(t!("fact-armour"), text::name_of("armour", armour_name(kind.armour))),
        fact(t!("fact-speed"), t!("fact-cells-a-second", cells = speed)),
        names("kind", makers.map(|it| &it.name)).map(|it| (made_at, it)),
        names("house", kind.houses.iter().map(|it| &rules[it.id].name)).map(|it| (t!("fact-houses"), it)),
    ];
    let facts =
        basics(rules, (kind.cost, kind.build_ticks), kind.health, kind.sight, &kind.needs).into_iter();
    let facts = facts.chain(own).chain(weapon(rules, kind.weapon.as_ref())).chain([ability]);
    Entry { kind: kind.name.clone(), facts: facts.flatten().collect() }
}

fn building(rules: &Rules, id: BuildingKind) -> Entry {
    let kind = &rules[id];
    let own = [
        fact(t!("fact-power"), format!("{:+}", kind.power)).filter(|_| kind.power != 0),
        fact(t!("fact-storage"), kind.storage).filter(|_| kind.storage > 0),
        fact(t!("fact-garrison"), kind.garrison).filter(|_| kind.garrison > 0),
        names("kind", kind.trains.iter().map(|it| &rules[it.id].name)).map(|it| (t!("fact-trains"), it)),
    ];
    let facts =
        basics(rules, (kind.cost, kind.build_ticks), kind.health, kind.sight, &kind.needs).into_iter();
    let facts = facts.chain(own).chain(weapon(rules, kind.weapon.as_ref()));
    Entry { kind: kind.name.clone(), facts: facts.flatten().collect() }
}

pub fn entries(rules: &Rules) -> Vec<Entry> {
    let (units, buildings) = (rules.unit_kinds(), rules.building_kinds());
    units.map(|id| unit(rules, id)).chain(buildings.map(|id| building(rules, id))).collect()
}
