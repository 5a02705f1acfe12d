//! Infantry who shelter in a building and fire out of it.

use super::{super::Lodger, Sim, combat::Muzzle};
use crate::math::Distance;

/// How much further a lodger fires, which makes up for firing from the building's middle.
const MORE_RANGE: Distance = Distance::cells(2);

impl Sim<'_> {
    pub(super) fn lodge(&mut self, slot: usize, building: usize) {
        let unit = &self.state.units[slot];
        let lodger = Lodger {
            kind: unit.kind,
            health: unit.health,
            rank: unit.rank,
            gun: unit.gun,
            label: unit.label,
        };
        self.alter_building(building, |building| building.garrison.push(lodger));
    }

    /// Sends out the lodger at one place in a garrison, or all. Any with nowhere to stand stay in.
    pub(super) fn evict(&mut self, slot: usize, only: Option<usize>) {
        for place in (0..self.state.buildings[slot].garrison.len())
            .rev()
            .filter(|&place| only.is_none_or(|only| only == place))
        {
            let Lodger { kind, health, rank, gun, label } =
                self.state.buildings[slot].garrison[place].clone();
            if let Some(unit) = self.roll_out(slot, kind) {
                (unit.health, unit.rank, unit.gun.loaded_at, unit.label) =
                    (health, rank, gun.loaded_at, label);
                self.alter_building(slot, |building| building.garrison.remove(place));
            }
        }
    }

    pub(super) fn fire_from_garrison(&mut self, slot: usize) {
        for place in 0..self.state.buildings[slot].garrison.len() {
            let building = &self.state.buildings[slot];
            let Lodger { kind, rank, gun, .. } = building.garrison[place];
            if let Some(weapon) = &self.rules[kind].weapon {
                let (muzzle, phase) = (
                    Muzzle { level: rank.level, ..Muzzle::of_building(building) },
                    building.id.0 + place as u32,
                );
                self.state.buildings[slot].garrison[place].gun =
                    self.man_gun(muzzle, weapon.id, gun, MORE_RANGE, phase);
            }
        }
    }
}
