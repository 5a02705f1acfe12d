//! Which building comes next.

use super::{
    super::{
        super::{Armour, BuildingKind, BuildingRules, Skill},
        Intel, Survey,
        reach::Access,
    },
    Budget, Foreman, spice,
};
use crate::math::Cell;

/// With this much to spare, a building does not wait for the army.
pub const RICH: i64 = 1200;
const MOST_OF_A_FACTORY: i32 = 5;
/// How much enemy army one turret answers, and the most that are built in answer.
const CREDITS_PER_TURRET: i64 = 700;
const MOST_TURRETS: i64 = 3;
const MOST_REFINERIES: usize = 7;
const MOST_STORAGE: i64 = 12_000;

#[derive(Clone, Copy)]
pub struct Wish {
    pub kind: BuildingKind,
    /// How much army should come before it.
    pub army_first: i64,
    /// The spice that it serves, if it is to stand away from the base.
    pub outpost: Option<Cell>,
}

/// How many of each kind the seat has, sites included.
pub fn counts(survey: &Survey<'_>) -> Vec<i32> {
    let mut counts = vec![0; survey.view.rules.buildings.len()];
    survey.buildings.iter().for_each(|building| counts[usize::from(building.kind.0)] += 1);
    counts
}

pub fn trains_soldiers(survey: &Survey<'_>, kind: &BuildingRules) -> bool {
    let mut units = kind
        .trains
        .iter()
        .filter(|link| survey.view.may_train(link.id))
        .map(|link| &survey.view.rules[link.id]);
    units.any(|it| it.weapon.is_some() && it.belongs_to(survey.seat.house) && survey.estate.meets(&it.needs))
}

impl Foreman {
    fn is_possible(&self, survey: &Survey<'_>, kind: BuildingKind) -> bool {
        survey.view.may_build(kind)
            && survey.estate.meets(&survey.view.rules[kind].needs)
            && self.cramped.iter().all(|it| it.0 != kind)
    }

    /// The kind that gives the most for its cost.
    fn best_value(&self, survey: &Survey<'_>, gain: impl Fn(&BuildingRules) -> i32) -> Option<Wish> {
        let rules = survey.view.rules;
        let useful =
            rules.building_kinds().filter(|&it| gain(&rules[it]) > 0 && self.is_possible(survey, it));
        let kind = useful.max_by_key(|&kind| gain(&rules[kind]) * 1000 / rules[kind].cost.max(1))?;
        Some(Wish { kind, army_first: 0, outpost: None })
    }

    /// The first of the opening and the style's list that is missing, which also rebuilds what is lost.
    fn listed(&self, survey: &Survey<'_>) -> Option<Wish> {
        let (mut spare, opening) = (counts(survey), &survey.opening.buildings);
        opening.iter().chain(&survey.style.buildings).enumerate().find_map(|(index, link)| {
            spare[usize::from(link.id.0)] -= 1;
            let later = (index + 1).saturating_sub(opening.len()) as i64;
            let army_first = later * i64::from(survey.style.army_credits_per_building);
            let is_missing = spare[usize::from(link.id.0)] < 0 && self.is_possible(survey, link.id);
            is_missing.then_some(Wish { kind: link.id, army_first, outpost: None })
        })
    }

    /// Another factory, of the kind that the bot has fewest of for its cost.
    fn extra_factory(&self, survey: &Survey<'_>) -> Option<Wish> {
        let (rules, counts) = (survey.view.rules, counts(survey));
        let count = |kind: BuildingKind| counts[usize::from(kind.0)];
        let kinds = rules.building_kinds().filter(|&kind| {
            count(kind) < MOST_OF_A_FACTORY
                && trains_soldiers(survey, &rules[kind])
                && self.is_possible(survey, kind)
        });
        let kind = kinds.max_by_key(|&kind| (rules[kind].cost + 1000) / (count(kind) + 1))?;
        Some(Wish { kind, army_first: 0, outpost: None })
    }

    /// The cheapest kind that it lacks and that something else needs.
    fn technology(&self, survey: &Survey<'_>) -> Option<Wish> {
        let rules = survey.view.rules;
        let needs = rules
            .buildings
            .iter()
            .flat_map(|it| &it.needs)
            .chain(rules.units.iter().flat_map(|it| &it.needs));
        let counts = counts(survey);
        let lacking = needs
            .map(|link| link.id)
            .filter(|&it| counts[usize::from(it.0)] == 0 && self.is_possible(survey, it));
        Some(Wish { kind: lacking.min_by_key(|&kind| rules[kind].cost)?, army_first: 0, outpost: None })
    }

    /// A factory for soldiers who can get to the enemy, if there is none, or the next thing that one needs.
    fn crossing(&self, survey: &Survey<'_>, access: Access) -> Option<Wish> {
        let (rules, counts) = (survey.view.rules, counts(survey));
        let serves = |&kind: &BuildingKind| {
            rules[kind].trains.iter().any(|link| {
                let unit = &rules[link.id];
                unit.weapon.is_some() && unit.belongs_to(survey.seat.house) && access.admits(survey, link.id)
            })
        };
        let is_lacking = |kind: &BuildingKind| counts[usize::from(kind.0)] == 0;
        let factory =
            rules.building_kinds().filter(serves).min_by_key(|it| (is_lacking(it), rules[*it].cost));
        let need = |&kind: &BuildingKind| rules[kind].needs.iter().map(|link| link.id).find(is_lacking);
        let chain = std::iter::successors(factory.filter(is_lacking), need);
        let kind = chain.take(rules.buildings.len()).find(|&it| self.is_possible(survey, it))?;
        Some(Wish { kind, army_first: 0, outpost: None })
    }

    fn outpost(&self, survey: &Survey<'_>) -> Option<Wish> {
        let refineries = survey.buildings.iter().filter(|it| survey.view.rules[it.kind].refines).count();
        let is_wanted = survey.can(Skill::Expand)
            && (3..MOST_REFINERIES).contains(&refineries)
            && survey.view.now() >= self.next_outpost_at;
        let field = is_wanted.then(|| spice::far_field(survey))??;
        Some(Wish { outpost: Some(field), ..self.best_value(survey, |it| it.refines.into())? })
    }

    pub(super) fn wanted(&self, budget: &Budget<'_, '_>, intel: &Intel, is_pressed: bool) -> Option<Wish> {
        let (survey, rules) = (budget.survey, budget.survey.view.rules);
        let planned = |figure: &dyn Fn(&BuildingRules) -> i32| {
            survey.buildings.iter().map(|building| i64::from(figure(&rules[building.kind]))).sum::<i64>()
        };
        // Without a harvester or a factory for one, another refinery is the only way to get one.
        let brings_harvester =
            |it: &BuildingRules| it.comes_with.iter().any(|gift| rules[gift.id].harvests());
        let has_harvester = survey.units.iter().any(|unit| rules[unit.kind].harvests())
            || survey.buildings.iter().any(|building| match building.is_finished() {
                true => rules[building.kind]
                    .trains
                    .iter()
                    .any(|it| rules[it.id].harvests() && survey.view.may_train(it.id)),
                false => brings_harvester(&rules[building.kind]),
            });
        if !has_harvester
            && !intel.bars_spice(survey)
            && let Some(rescue) = self.best_value(survey, |it| brings_harvester(it).into())
        {
            return Some(rescue);
        }

        // The lists may name no factory that these rules give soldiers to, or put it behind an army.
        let has_factory = survey.buildings.iter().any(|it| trains_soldiers(survey, &rules[it.kind]));
        let listed = self.listed(survey);
        let lacks_factory = !has_factory
            && ((is_pressed && has_harvester)
                || intel.bars_spice(survey)
                || listed.is_none_or(|it| it.army_first > 0));
        let first_factory = || {
            self.best_value(survey, |it| trains_soldiers(survey, it).into())
                .or_else(|| self.technology(survey))
        };

        let flak = |it: &BuildingRules| {
            i32::from(
                it.weapon.as_ref().is_some_and(|gun| rules[gun.id].percent_against.of(Armour::Air) >= 100),
            )
        };
        let needs_flak = survey.can(Skill::Counter)
            && planned(&flak) < (intel.air_credits(rules) / CREDITS_PER_TURRET).min(MOST_TURRETS);
        let gun = |it: &BuildingRules| i32::from(it.weapon.is_some() && flak(it) == 0);
        let shortfall = intel.army_credits(rules) - survey.worth(&survey.soldiers);
        let needs_gun = survey.can(Skill::Counter)
            && is_pressed
            && planned(&gun) < (shortfall / CREDITS_PER_TURRET).min(MOST_TURRETS);
        let storage = planned(&|it| it.storage);
        let is_brimming = survey.seat.stored * 10 > storage * 9 && storage < MOST_STORAGE;
        let is_busy = || budget.free.iter().all(|it| !trains_soldiers(survey, &rules[it.kind]));
        let is_piling_up = budget.credits > 2 * RICH && (survey.can(Skill::Expand) || is_busy());
        let may_add = is_piling_up && survey.estate.units < survey.seat.unit_cap;
        let needs_crossing = budget.access.is_cut_off() && listed.is_none_or(|it| it.army_first > 0);
        let next = needs_flak
            .then(|| self.best_value(survey, flak))
            .flatten()
            .or_else(|| lacks_factory.then(first_factory)?)
            .or_else(|| needs_gun.then(|| self.best_value(survey, gun))?)
            .or_else(|| needs_crossing.then(|| self.crossing(survey, budget.access))?)
            .or_else(|| self.outpost(survey))
            .or(listed)
            .or_else(|| may_add.then(|| self.extra_factory(survey))?)
            .or_else(|| is_brimming.then(|| self.best_value(survey, |it| it.storage))?);

        let power = planned(&|it| it.power);
        let is_short = power + i64::from(next.map_or(0, |it| rules[it.kind].power.min(0))) < 0;
        let army_first = next.filter(|_| power >= 0).map_or(0, |it| it.army_first);
        let plant = is_short.then(|| self.best_value(survey, |it| it.power)).flatten();
        plant.map(|plant| Wish { army_first, ..plant }).or(next)
    }
}
