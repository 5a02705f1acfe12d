//! What the command panel offers for a selection.

use barchan_shared::games::strategy::{
    AbilityEffect, AbilityRules, Building, BuildingId, BuildingKind, BuildingRules, Formation, SeatView,
    Stance, UnitKind, UnitRules, Upgrade,
};

use super::{controls, pending::Pending, selection::Selection};
use crate::{keys::Control, text};

pub const FORMATIONS: [Formation; 5] =
    [Formation::Loose, Formation::Line, Formation::Column, Formation::Wedge, Formation::Box];

/// An order that waits for a click to say where.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Attack,
    Patrol,
    Defend,
    Power(BuildingId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Build(BuildingKind),
    Train(BuildingId, UnitKind),
    Upgrade(BuildingId),
    Sell(BuildingId),
    /// Sends out the lodger at this place in the garrison, who is of this kind.
    Evict(BuildingId, u8, UnitKind),
    EvictAll(BuildingId),
    Aim(Aim),
    Stop,
    Hold,
    Scatter,
    Deploy,
    Harvest,
    /// The ability of this kind, and of every other kind that has one of the same name.
    Ability(UnitKind),
    Stance(Stance),
    Formation(Formation),
}

pub type Offer = (Action, Option<Control>);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Page {
    Base,
    Defence,
    Orders,
    Building,
}

impl Page {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Base => "base",
            Self::Defence => "defence",
            Self::Orders => "orders",
            Self::Building => "building",
        }
    }

    fn of(kind: &BuildingRules) -> Self {
        let only_watches = kind.power == 0 && kind.storage == 0 && kind.trains.is_empty();
        if kind.weapon.is_some() || kind.garrison > 0 || only_watches { Self::Defence } else { Self::Base }
    }
}

impl Action {
    /// The sort and the name of its message.
    pub fn message<'a>(self, seen: &SeatView<'a>) -> (&'static str, &'a str) {
        let rules = seen.rules;
        match self {
            Self::Build(kind) => ("kind", &rules[kind].name),
            Self::Train(_, kind) | Self::Evict(.., kind) => ("kind", &rules[kind].name),
            Self::Upgrade(_) => ("action", "upgrade"),
            Self::Sell(_) => ("action", "sell"),
            Self::EvictAll(_) => ("action", "evict"),
            Self::Aim(Aim::Attack) => ("action", "attack"),
            Self::Aim(Aim::Patrol) => ("action", "patrol"),
            Self::Aim(Aim::Defend) => ("action", "defend"),
            Self::Aim(Aim::Power(_)) => {
                ("power", seen.own().map_or("", |(it, _)| &rules[it.house].power.name))
            }
            Self::Stop => ("action", "stop"),
            Self::Hold => ("action", "hold"),
            Self::Scatter => ("action", "scatter"),
            Self::Deploy => ("action", "deploy"),
            Self::Harvest => ("action", "harvest"),
            Self::Ability(kind) => ("ability", rules[kind].ability.as_ref().map_or("", |it| &it.name)),
            Self::Stance(Stance::Aggressive) => ("stance", "aggressive"),
            Self::Stance(Stance::Defensive) => ("stance", "defensive"),
            Self::Stance(Stance::HoldFire) => ("stance", "hold_fire"),
            Self::Formation(Formation::Loose) => ("formation", "loose"),
            Self::Formation(Formation::Line | Formation::Along(_)) => ("formation", "line"),
            Self::Formation(Formation::Column) => ("formation", "column"),
            Self::Formation(Formation::Wedge) => ("formation", "wedge"),
            Self::Formation(Formation::Box) => ("formation", "box"),
        }
    }

    pub fn name(self, seen: &SeatView<'_>) -> String {
        let (sort, name) = self.message(seen);
        text::name_of(sort, name)
    }

    /// The building that carries it out.
    pub fn building<'a>(self, seen: &SeatView<'a>) -> Option<&'a Building> {
        match self {
            Self::Train(id, _)
            | Self::Upgrade(id)
            | Self::Sell(id)
            | Self::Evict(id, ..)
            | Self::EvictAll(id)
            | Self::Aim(Aim::Power(id)) => seen.building(id)?.live,
            _ => None,
        }
    }
}

pub fn share_ability(one: &UnitRules, other: &UnitRules) -> bool {
    one.ability.as_ref().zip(other.ability.as_ref()).is_some_and(|(one, other)| one.name == other.name)
}

/// The seat's best-charged palace.
pub fn palace(seen: &SeatView<'_>, pending: &Pending) -> Option<BuildingId> {
    let charged = seen
        .own_buildings()
        .filter(|it| !pending.sells(it.id))
        .filter_map(|it| Some((seen.charge_percent(&pending.building(it))?, it.id)));
    charged.max().map(|(_, id)| id)
}

/// The pages for a selection, with the one that opens first at the front.
pub fn pages(seen: &SeatView<'_>, selection: &Selection) -> &'static [Page] {
    let kinds = || selection.own_units(seen).map(|unit| &seen.rules[unit.kind]);
    match (kinds().any(UnitRules::builds), kinds().any(|kind| !kind.builds())) {
        _ if seen.own().is_none() => &[],
        _ if selection.own_building(seen).is_some() => &[Page::Building],
        (false, false) => &[Page::Base, Page::Defence],
        (true, false) => &[Page::Base, Page::Defence, Page::Orders],
        (true, true) => &[Page::Orders, Page::Base, Page::Defence],
        (false, true) => &[Page::Orders],
    }
}

fn on_grid(actions: impl Iterator<Item = Action>) -> Vec<Offer> {
    actions.zip(0..).map(|(action, place)| (action, controls::GRID.get(place).copied())).collect()
}

/// The large buttons of a page.
pub fn offered(seen: &SeatView<'_>, selection: &Selection, pending: &Pending, page: Page) -> Vec<Offer> {
    match page {
        Page::Base | Page::Defence => on_grid(
            seen.rules.building_kinds().filter(|&it| Page::of(&seen.rules[it]) == page).map(Action::Build),
        ),
        Page::Building => selection
            .own_building(seen)
            .map(|it| of_building(seen, &pending.building(it)))
            .unwrap_or_default(),
        Page::Orders => of_units(seen, selection),
    }
}

fn of_building(seen: &SeatView<'_>, building: &Building) -> Vec<Offer> {
    let (id, is_finished) = (building.id, building.is_finished());
    let train = seen.offers(building).filter(|_| is_finished).map(|kind| Action::Train(id, kind));
    let power = seen.charge_percent(building).map(|_| Action::Aim(Aim::Power(id)));
    let all_out = (!building.garrison.is_empty()).then_some(Action::EvictAll(id));
    let lodgers = building.garrison.iter().zip(0..).map(|(it, place)| Action::Evict(id, place, it.kind));
    let mut offers = on_grid(train.chain(power).chain(all_out).chain(lodgers));
    if is_finished && seen.rules[building.kind].upgrade.is_some() && building.upgrade != Upgrade::Done {
        offers.push((Action::Upgrade(id), Some(controls::UPGRADE)));
    }
    offers
}

fn of_units(seen: &SeatView<'_>, selection: &Selection) -> Vec<Offer> {
    let mut kinds: Vec<UnitKind> = selection.own_units(seen).map(|unit| unit.kind).collect();
    kinds.sort_unstable();
    kinds.dedup();
    let any = |passes: fn(&UnitRules) -> bool| kinds.iter().any(|&kind| passes(&seen.rules[kind]));
    let commands = [
        (Action::Aim(Aim::Attack), controls::ATTACK, any(|kind| kind.weapon.is_some())),
        (Action::Stop, controls::STOP, true),
        (Action::Hold, controls::HOLD, true),
        (Action::Scatter, controls::SCATTER, true),
        (Action::Aim(Aim::Patrol), controls::PATROL, true),
        (Action::Aim(Aim::Defend), controls::DEFEND, true),
        (Action::Deploy, controls::DEPLOY, any(|kind| kind.deploys_into().is_some())),
        (Action::Harvest, controls::HARVEST, any(UnitRules::harvests)),
    ];
    let mut offers: Vec<Offer> = commands
        .into_iter()
        .filter_map(|(action, key, is_offered)| is_offered.then_some((action, Some(key))))
        .collect();
    let mut keys = controls::ABILITIES.into_iter();
    for (place, &kind) in kinds.iter().enumerate() {
        let is_repeat = kinds[..place].iter().any(|&it| share_ability(&seen.rules[it], &seen.rules[kind]));
        let key = match &seen.rules[kind].ability {
            None => continue,
            Some(_) if is_repeat => continue,
            Some(AbilityRules { effect: AbilityEffect::SelfDestruct(_), .. }) => {
                Some(controls::SELF_DESTRUCT)
            }
            Some(_) => keys.next(),
        };
        offers.push((Action::Ability(kind), key));
    }
    offers
}

/// The rows of small buttons at the foot of a page. They stay put while the large ones come and go, so
/// that a click too many on a lodger does not sell the bunker.
pub fn footer(seen: &SeatView<'_>, selection: &Selection, pending: &Pending, page: Page) -> Vec<Vec<Offer>> {
    if page != Page::Orders {
        // Selling the last building would lose the match with one key. Surrender is there for that.
        let sold = pending.sales(seen).filter(|it| !seen.rules[it.kind].is_wall).count() as i32;
        let is_last = |it: &Building| {
            !seen.rules[it.kind].is_wall && seen.own().is_some_and(|(_, estate)| estate.footholds - sold <= 1)
        };
        let building = selection.own_building(seen).filter(|it| !it.is_indestructible && !is_last(it));
        return building.map(|it| vec![(Action::Sell(it.id), Some(controls::SELL))]).into_iter().collect();
    }
    let stances = [
        (Stance::Aggressive, controls::AGGRESSIVE),
        (Stance::Defensive, controls::DEFENSIVE),
        (Stance::HoldFire, controls::HOLD_FIRE),
    ];
    let is_armed = selection.own_units(seen).any(|unit| seen.rules[unit.kind].weapon.is_some());
    let is_group = selection.own_units(seen).nth(1).is_some();
    let rows = [
        is_armed.then(|| stances.map(|(stance, key)| (Action::Stance(stance), Some(key))).into()),
        is_group.then(|| FORMATIONS.map(|formation| (Action::Formation(formation), None)).into()),
    ];
    rows.into_iter().flatten().collect()
}
