//! Reads the rules: resolves their references.

use super::{
    AbilityEffect, AbilityRules, BuildingKind, House, Job, Opening, PowerEffect, Rules, Style, UnitKind,
    Weapon,
};
use crate::content::{
    Name, Problem,
    link::{Entry, check_names},
    text,
};

const MOST_ENTRIES: usize = 1000;
const MOST_TERRAINS: usize = 64;

impl Rules {
    /// # Errors
    /// The first fault in the text, reference that leads nowhere, or number out of range.
    pub fn from_ron(text: &str) -> Result<Self, Problem> {
        let mut rules: Self = text::parse(text)?;
        let checked =
            rules.link().and_then(|()| rules.check_ranges()).and_then(|()| rules.check_technology());
        checked.map(|()| rules).map_err(|problem| text::point_at_entry(problem, text))
    }

    fn link(&mut self) -> Result<(), Problem> {
        let weapons: Vec<Name> = self.weapons.iter().map(|weapon| weapon.name.clone()).collect();
        let units: Vec<Name> = self.units.iter().map(|unit| unit.name.clone()).collect();
        let buildings: Vec<Name> = self.buildings.iter().map(|building| building.name.clone()).collect();
        check_names("terrains", self.terrains.iter().map(|terrain| &terrain.name), MOST_TERRAINS)?;
        let houses: Vec<Name> = self.houses.iter().map(|house| house.name.clone()).collect();
        check_names("houses", houses.iter(), MOST_ENTRIES)?;
        check_names("weapons", weapons.iter(), MOST_ENTRIES)?;
        check_names(
            "units and buildings",
            units.iter().chain(&buildings).chain([&self.worm.name]),
            MOST_ENTRIES,
        )?;

        for house in &mut self.houses {
            match &mut house.power.effect {
                PowerEffect::Strike(weapon) => Entry(&house.name).resolve([weapon], &weapons, Weapon)?,
                PowerEffect::Summon(kinds) => Entry(&house.name).resolve(kinds, &units, UnitKind)?,
            }
        }
        for unit in &mut self.units {
            let entry = Entry(&unit.name);
            entry.resolve(&mut unit.weapon, &weapons, Weapon)?;
            entry.resolve(&mut unit.needs, &buildings, BuildingKind)?;
            entry.resolve(&mut unit.houses, &houses, House)?;
            match &mut unit.job {
                Some(Job::Deploy { into }) => entry.resolve([into], &buildings, BuildingKind)?,
                Some(Job::Sabotage { weapon }) => entry.resolve([weapon], &weapons, Weapon)?,
                _ => {}
            }
            if let Some(AbilityRules { effect: AbilityEffect::SelfDestruct(weapon), .. }) = &mut unit.ability
            {
                entry.resolve([weapon], &weapons, Weapon)?;
            }
        }
        for building in &mut self.buildings {
            let entry = Entry(&building.name);
            entry.resolve(&mut building.weapon, &weapons, Weapon)?;
            entry.resolve(&mut building.needs, &buildings, BuildingKind)?;
            entry.resolve(building.trains.iter_mut().chain(&mut building.comes_with), &units, UnitKind)?;
        }

        let bot = &mut self.bot;
        let styles: Vec<Name> = bot.styles.iter().map(|style| style.name.clone()).collect();
        let openings: Vec<Name> = bot.openings.iter().map(|opening| opening.name.clone()).collect();
        check_names("styles", styles.iter(), MOST_ENTRIES)?;
        check_names("openings", openings.iter(), MOST_ENTRIES)?;
        for style in &mut bot.styles {
            Entry(&style.name).resolve(&mut style.openings, &openings, Opening)?;
            Entry(&style.name).resolve(&mut style.buildings, &buildings, BuildingKind)?;
        }
        for opening in &mut bot.openings {
            let entry = Entry(&opening.name);
            entry.resolve(&mut opening.houses, &houses, House)?;
            entry.resolve(&mut opening.buildings, &buildings, BuildingKind)?;
            entry.resolve(opening.favours.iter_mut().map(|(kind, _)| kind), &units, UnitKind)?;
        }
        Entry("bot").resolve([&mut bot.easy, &mut bot.normal, &mut bot.hard], &styles, Style)?;
        Entry("bot").resolve(bot.army.iter_mut().map(|(kind, _)| kind), &units, UnitKind)
    }
}
