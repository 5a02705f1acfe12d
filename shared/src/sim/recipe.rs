//! What a map generator offers, and what it is asked for.

use super::Ruleset;
use crate::{
    content::{
        Problem, Settings,
        map::Map,
        schema::{SettingInfo, check_settings},
    },
    math::Size,
};

#[derive(Clone, Debug)]
pub struct Generator {
    /// Sizes that play well, smallest first. Others can be asked for too.
    pub sizes: Vec<SizeOffer>,
    pub fewest_seats: usize,
    pub settings: Vec<SettingInfo>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SizeOffer {
    pub size: Size,
    pub most_seats: usize,
}

impl Generator {
    pub fn most_seats(&self) -> usize {
        self.sizes.iter().map(|offer| offer.most_seats).max().unwrap_or(self.fewest_seats)
    }

    /// The offered sizes that hold so many seats.
    pub fn sizes_for(&self, seats: usize) -> impl Iterator<Item = Size> {
        self.sizes.iter().filter(move |offer| offer.most_seats >= seats).map(|offer| offer.size)
    }
}

/// All that a generated map follows from, besides the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub size: Size,
    pub seats: usize,
    pub seed: u64,
    pub settings: Settings,
}

impl Recipe {
    /// The game's usual size, or a larger one if the seats need it.
    pub fn usual_size<R: Ruleset>(rules: &R::Rules, seats: usize) -> Size {
        let smallest = R::generator(rules).and_then(|generator| generator.sizes_for(seats).next());
        smallest.filter(|size| size.area() > R::USUAL_SIZE.area()).unwrap_or(R::USUAL_SIZE)
    }

    /// # Errors
    /// When the game has no generator, does not take one of the settings, or has no maps of this size and
    /// number of seats.
    pub fn make<R: Ruleset>(&self, rules: &R::Rules) -> Result<Map, Problem> {
        let declared = R::generator(rules).map(|generator| generator.settings).unwrap_or_default();
        let fault = check_settings(&declared, &self.settings).next();
        fault.map_or_else(|| R::follow_recipe(rules, self), Err)
    }
}
