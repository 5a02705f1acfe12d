//! Resolves the rules' references.

use super::{Act, EnemyKind, Firing, Gift, ItemKind, Pattern, Rules, ShotKind, Weapon};
use crate::{
    content::{
        Name, Problem,
        link::{Entry, check_names},
    },
    games::starfighter::setting::{NONE, OWN},
};

const MOST_ENTRIES: usize = 1000;

impl Rules {
    pub(super) fn link(&mut self) -> Result<(), Problem> {
        macro_rules! names {
            ($($list:ident),*) => {$(
                let $list: Vec<Name> = self.$list.iter().map(|it| it.name.clone()).collect();
                check_names(stringify!($list), $list.iter(), MOST_ENTRIES)?;
            )*};
        }
        names!(weapons, items, enemies, patterns, firings, shots, walls);
        // A map's objects and settings name these, and a renaming must be able to tell which is meant.
        let reserved = [OWN, NONE].map(Name::new);
        let named_by_maps = [&reserved[..], &weapons, &items, &enemies, &patterns, &firings, &walls];
        check_names("names that maps use", named_by_maps.into_iter().flatten(), 7 * MOST_ENTRIES)?;

        Entry("ship").resolve([&mut self.ship.weapon], &weapons, Weapon)?;
        for weapon in &mut self.weapons {
            Entry(&weapon.name).resolve(
                weapon.levels.iter_mut().map(|it| &mut it.firing),
                &firings,
                Firing,
            )?;
        }
        for item in &mut self.items {
            Entry(&item.name).resolve([&mut item.pattern], &patterns, Pattern)?;
            if let Gift::Weapon(weapon) = &mut item.gift {
                Entry(&item.name).resolve([weapon], &weapons, Weapon)?;
            }
        }
        for enemy in &mut self.enemies {
            let entry = Entry(&enemy.name);
            entry.resolve([&mut enemy.pattern], &patterns, Pattern)?;
            entry.resolve(enemy.firing.iter_mut().chain(&mut enemy.last_firing), &firings, Firing)?;
            entry.resolve(&mut enemy.drops, &items, ItemKind)?;
            let parts = enemy.parts.iter_mut().map(|part| &mut part.enemy);
            entry.resolve(parts.chain(&mut enemy.followers), &enemies, EnemyKind)?;
            for phase in &mut enemy.phases {
                entry.resolve(&mut phase.pattern, &patterns, Pattern)?;
                entry.resolve(&mut phase.firing, &firings, Firing)?;
            }
        }
        for pattern in &mut self.patterns {
            Entry(&pattern.name).resolve(
                pattern.then.as_mut().map(|it| &mut it.pattern),
                &patterns,
                Pattern,
            )?;
        }
        for firing in &mut self.firings {
            let entry = Entry(&firing.name);
            firing.acts.iter_mut().try_for_each(|act| match act {
                Act::Fire { shot, .. } | Act::Ring { shot, .. } => entry.resolve([shot], &shots, ShotKind),
                Act::Repeat { firing, .. } => entry.resolve([firing], &firings, Firing),
                Act::Launch { enemy, .. } => entry.resolve([enemy], &enemies, EnemyKind),
                _ => Ok(()),
            })?;
        }
        self.shots
            .iter_mut()
            .try_for_each(|shot| Entry(&shot.name).resolve(&mut shot.firing, &firings, Firing))
    }
}
