//! The game's fixed data: the ship, and tables of weapons, items, enemies, walls, shots and behaviours.

mod behaviour;
mod cycles;
mod kinds;
mod link;
mod ranges;

use std::ops::Index;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub(super) use self::ranges::{FASTEST, check_point, check_speed, check_waypoints};
pub use self::{behaviour::*, kinds::*};
use crate::{
    content::{
        Problem,
        link::Listed,
        text::{self, Version},
    },
    math::Decimal,
};

pub const TICKS_PER_SECOND: u32 = 60;
/// How deep firing behaviours can repeat one another, the outermost included.
pub const FIRING_DEPTH: usize = 4;
pub const TOP_RANK: u8 = 100;

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    pub version: Version<1>,
    pub ship: ShipRules,
    pub scroll: ScrollRules,
    pub rank: RankRules,
    pub weapons: Vec<WeaponRules>,
    pub items: Vec<ItemRules>,
    pub enemies: Vec<EnemyRules>,
    pub patterns: Vec<PatternRules>,
    pub firings: Vec<FiringRules>,
    pub shots: Vec<ShotRules>,
    /// Later ones are drawn over earlier ones.
    pub walls: Vec<WallRules>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ScrollRules {
    /// Of the walls, in cells a second, until a level's script changes it.
    pub speed: Decimal,
    /// The near layer's share of the walls' speed.
    pub near_percent: u8,
    pub far_percent: u8,
}

/// What the top rank does to enemies. Lower ranks do so in proportion.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RankRules {
    /// How much faster their shots are.
    pub speed_percent: u8,
    /// How much shorter their waits are.
    pub haste_percent: u8,
    /// A boss and its parts have this much of their health against two ships, at any rank.
    pub co_op_health_percent: u16,
    /// Only bosses fire at a ship that is closer than this, in cells.
    pub point_blank: Decimal,
}

/// Declares the id of the entries of one of the rules' lists.
macro_rules! table {
    ($id:ident, $entry:ty, $list:ident, $find:ident) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        pub struct $id(pub u16);

        impl Listed for $id {
            const LIST: &'static str = stringify!($list);
        }

        impl $id {
            pub const fn is_in(self, rules: &Rules) -> bool {
                (self.0 as usize) < rules.$list.len()
            }
        }

        impl Index<$id> for Rules {
            type Output = $entry;
            fn index(&self, id: $id) -> &$entry {
                &self.$list[usize::from(id.0)]
            }
        }

        impl Rules {
            pub fn $find(&self, name: &str) -> Option<$id> {
                self.$list.iter().position(|it| it.name.as_str() == name).map(|index| $id(index as u16))
            }
        }
    };
}

table!(Weapon, WeaponRules, weapons, weapon_named);
table!(ItemKind, ItemRules, items, item_named);
table!(EnemyKind, EnemyRules, enemies, enemy_named);
table!(Pattern, PatternRules, patterns, pattern_named);
table!(Firing, FiringRules, firings, firing_named);
table!(ShotKind, ShotRules, shots, shot_named);
table!(WallKind, WallRules, walls, wall_named);

impl Rules {
    /// # Errors
    /// The first fault in the text, reference that leads nowhere or in a circle, or number out of range.
    pub fn from_ron(text: &str) -> Result<Self, Problem> {
        let mut rules: Self = text::parse(text)?;
        let checked = rules.link().and_then(|()| rules.check_ranges()).and_then(|()| rules.check_cycles());
        checked.map(|()| rules).map_err(|problem| text::point_at_entry(problem, text))
    }
}
