//! How things stand with one button: its price, what it lacks, and how far along it is.

use barchan_shared::{
    games::strategy::{Building, BuildingKind, Link, QUEUE_LENGTH, SeatView, TICKS_PER_SECOND, Upgrade},
    sim::Ticks,
};

use super::super::{
    actions::{self, Action, Aim},
    control::{Control, Mode},
    info,
};
use crate::{t, text};

#[derive(Default)]
pub struct Status {
    pub name: String,
    pub is_chosen: bool,
    /// Credits, and the time that it takes.
    pub price: Option<(i32, Ticks)>,
    /// What the seat must get first.
    pub missing: Vec<String>,
    /// How far its training, upgrade or recharge is, from 0 to 1.
    pub progress: Option<f32>,
    /// The seconds until it can be used, or is done.
    pub wait_seconds: Option<u32>,
    pub queued: usize,
    /// How many more units fit in the building's queue.
    pub room: Option<usize>,
    /// Whether the map withholds it from the seat.
    pub is_barred: bool,
    /// How many more a starport can sell.
    pub stock: Option<usize>,
    pub is_affordable: bool,
    /// A lodger's health, from 0 to 1.
    pub health: f32,
}

impl Status {
    pub fn of(seen: &SeatView<'_>, control: &Control, action: Action) -> Self {
        let (rules, pending) = (seen.rules, &control.pending);
        let mut status = Self { name: action.name(seen), ..Self::default() };
        let units = control.selection.own_units(seen).map(|unit| pending.unit(seen, unit));
        match (action, action.building(seen).map(|it| pending.building(it)).as_deref()) {
            (Action::Build(kind), _) => {
                status.is_chosen = control.mode == Mode::Place(kind);
                status.is_barred = !seen.may_build(kind);
                status.price = Some((rules[kind].cost, rules[kind].build_ticks));
                status.missing = missing(seen, &rules[kind].needs);
                if !seen.own_units().any(|unit| rules[unit.kind].builds()) {
                    let worker = rules.units.iter().find(|kind| kind.builds());
                    status.missing.extend(worker.map(|kind| text::name_of("kind", &kind.name)));
                }
            }
            (Action::Train(_, kind), Some(building)) => {
                let maker = &rules[building.kind];
                status.price = Some((maker.price_of(&rules[kind]), maker.time_for(&rules[kind])));
                status.stock = seen.stock_left(building, kind);
                if status.stock.is_none() {
                    status.is_barred = !seen.may_train(kind);
                    status.missing = missing(seen, &rules[kind].needs);
                    let lacks_upgrade = rules[kind].needs_upgrade && building.upgrade != Upgrade::Done;
                    status.missing.extend(lacks_upgrade.then(|| t!("needs-upgrade")));
                }
                let percent =
                    building.training_percent(rules).filter(|_| building.queue.front() == Some(&kind));
                status.progress = percent.map(|percent| f32::from(percent) / 100.0);
                status.queued = building.queue.iter().filter(|&&queued| queued == kind).count();
                status.room = Some(QUEUE_LENGTH.saturating_sub(building.queue.len()));
            }
            (Action::Upgrade(_), Some(building)) => status.follow_upgrade(seen, building),
            (Action::Aim(aim), palace) => {
                status.is_chosen = control.mode == Mode::Aim(aim);
                if let (Aim::Power(_), Some(palace), Some((seat, estate))) = (aim, palace, seen.own()) {
                    let full = rules[seat.house].power.charge_ticks;
                    status.wait(Ticks(full.0.saturating_sub(palace.charge)), full);
                    status
                        .missing
                        .extend((palace.charge < full.0 && !estate.has_power()).then(|| t!("needs-power")));
                }
            }
            (Action::Ability(of), _) => {
                let able = units.filter(|unit| actions::share_ability(&rules[unit.kind], &rules[of]));
                let soonest = able.filter_map(|unit| unit.ability_wait(&rules[unit.kind], seen.now())).min();
                if let Some((left, ability)) = soonest.zip(rules[of].ability.as_ref()) {
                    status.wait(left, ability.recharge_ticks);
                }
            }
            (Action::Evict(_, place, kind), Some(building)) => {
                status.name = t!("action-evict-one", kind = status.name.as_str());
                let health = building.garrison.get(usize::from(place)).map_or(0, |it| it.health);
                status.health = health as f32 / rules[kind].health as f32;
            }
            (Action::Stance(stance), _) => {
                status.is_chosen =
                    units.filter(|it| rules[it.kind].weapon.is_some()).all(|it| it.stance == stance);
            }
            (Action::Formation(formation), _) => status.is_chosen = control.formation == formation,
            _ => {}
        }
        status.is_affordable = status.price.is_none_or(|(cost, _)| pending.can_afford(seen, cost));
        status
    }

    pub fn is_usable(&self) -> bool {
        self.missing.is_empty() && self.wait_seconds.is_none() && !self.is_barred && self.stock != Some(0)
    }

    /// Why nothing that the seat does will make it usable.
    pub fn denial(&self) -> Option<String> {
        self.is_barred.then(|| t!("not-allowed")).or_else(|| (self.stock == Some(0)).then(|| t!("sold-out")))
    }

    /// Why a press does nothing now.
    pub fn obstacle(&self, action: Action) -> Option<String> {
        match self.wait_seconds {
            _ if self.denial().is_some() => self.denial(),
            _ if !self.missing.is_empty() => Some(t!("needs", things = self.missing.join(", "))),
            Some(seconds) => Some(t!("ready-in", time = text::clock(seconds))),
            None if self.room == Some(0) => Some(t!("queue-full")),
            // Only an upgrade is paid for on the press.
            None if matches!(action, Action::Upgrade(_)) && !self.is_affordable => {
                Some(t!("notice-no_credits"))
            }
            None => None,
        }
    }

    fn wait(&mut self, left: Ticks, full: Ticks) {
        if left > Ticks(0) {
            self.progress = Some(1.0 - left.0 as f32 / full.0 as f32);
            self.wait_seconds = Some(left.0.div_ceil(TICKS_PER_SECOND));
        }
    }

    fn follow_upgrade(&mut self, seen: &SeatView<'_>, building: &Building) {
        let Some(upgrade) = &seen.rules[building.kind].upgrade else { return };
        match info::upgrade_share(seen.rules, building) {
            Some(share) => {
                self.wait(Ticks(((1.0 - share) * upgrade.ticks.0 as f32) as u32 + 1), upgrade.ticks)
            }
            None => self.price = Some((upgrade.cost, upgrade.ticks)),
        }
    }
}

fn missing(seen: &SeatView<'_>, needs: &[Link<BuildingKind>]) -> Vec<String> {
    let lacking = seen.own().into_iter().flat_map(|(_, estate)| estate.missing(needs));
    lacking.map(|need| text::name_of("kind", &need.name)).collect()
}
