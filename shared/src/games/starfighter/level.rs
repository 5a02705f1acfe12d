//! A map as a match runs it: its objects in the order in which they come into view, and its script.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{
    Course, EnemyKind, Firing, ItemKind, Mirror, Rules, VIEW, VIEW_BOUNDS, WallKind, schema::USUAL_GAP_TICKS,
    setting,
};
use crate::{
    content::{
        Name,
        map::{
            Map, Object,
            mission::{Deed, Path, Step},
        },
    },
    math::{CELL, CellRect, Offset, Size},
};

/// How far into the view the column of an enemy from above or below has come when it enters.
const INSET: i32 = 8 * CELL;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Thing {
    Enemy(EnemyKind),
    Item(ItemKind),
    Wall(WallKind),
}

impl Rules {
    pub fn thing_named(&self, name: &str) -> Option<Thing> {
        let enemy = self.enemy_named(name).map(Thing::Enemy);
        enemy
            .or_else(|| self.item_named(name).map(Thing::Item))
            .or_else(|| self.wall_named(name).map(Thing::Wall))
    }

    /// How far from its middle anything of it can show, its parts included.
    pub fn reach(&self, thing: Thing) -> i32 {
        let solid = match thing {
            Thing::Enemy(kind) => {
                let parts = self[kind].parts.iter();
                let parts =
                    parts.map(|it| it.at.offset().length().0 + self[it.enemy.id].outline.bounds().reach());
                parts.fold(self[kind].outline.bounds().reach(), i32::max)
            }
            Thing::Item(_) => CELL / 2,
            Thing::Wall(kind) => self[kind].outline.bounds().reach(),
        };
        solid + CELL / 2
    }
}

/// The objects that share a name, by its place in [`Level::groups`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Group(pub u32);

/// One object of the map, which may stand for a whole wave.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub thing: Thing,
    /// The scroll at which it enters.
    pub due: i32,
    /// Where in the view it enters.
    pub at: Offset,
    /// Whether it comes in from the right, in line with its place on the map.
    pub is_in_line: bool,
    pub group: Option<Group>,
    pub mirror: Mirror,
    pub course: Course,
    pub count: u8,
    pub gap_ticks: u16,
    pub health_percent: u8,
    /// `None` if each has that of its kind, and `Some(None)` if they hold their fire.
    pub firing: Option<Option<Firing>>,
    pub drops: Option<ItemKind>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Level {
    /// The scroll at which the map's last column is in view.
    pub end: i32,
    pub entries: Vec<Entry>,
    /// Sorted.
    pub groups: Vec<Name>,
    pub paths: Vec<Path>,
    pub script: Vec<Step>,
}

impl Level {
    /// Objects of unknown kinds are left out.
    pub fn of(rules: &Rules, map: &Map) -> Self {
        let mission = map.mission();
        let placed = mission.script.iter().filter_map(|step| match &step.does {
            Deed::Place { name, .. } => Some(name),
            _ => None,
        });
        let groups: BTreeSet<&Name> = map.objects().flat_map(|it| &it.name).chain(placed).collect();
        let mut level = Self {
            end: (map.size().width - VIEW.width).max(0) * CELL,
            entries: Vec::new(),
            groups: groups.into_iter().cloned().collect(),
            paths: mission.paths.clone(),
            script: mission.script.clone(),
        };
        level.entries = map.objects().filter_map(|object| level.entry(rules, object)).collect();
        level.entries.sort_by_key(|entry| entry.due);
        level
    }

    pub fn group(&self, name: &Name) -> Option<Group> {
        self.groups.binary_search(name).ok().map(|index| Group(index as u32))
    }

    pub fn path(&self, name: &Name) -> Option<Course> {
        self.paths.iter().position(|path| path.name == *name).map(|index| Course::Path(index as u16))
    }

    /// The way that a thing moves unless it is given a pattern: along the path of its name, or as its kind does.
    pub fn usual_course(&self, rules: &Rules, thing: Thing, name: Option<&Name>) -> Course {
        name.and_then(|name| self.path(name)).unwrap_or(match thing {
            Thing::Enemy(kind) => Course::Pattern(rules[kind].pattern.id),
            Thing::Item(_) | Thing::Wall(_) => Course::Anchored,
        })
    }

    /// When, where and how an object of the map enters. `None` if its kind is unknown.
    pub fn entry(&self, rules: &Rules, object: &Object) -> Option<Entry> {
        let (thing, settings) = (rules.thing_named(&object.kind)?, &object.settings);
        let size = if let Thing::Wall(kind) = thing { rules[kind].size } else { Size::ONE };
        let (middle, reach, view) =
            (CellRect::new(object.at, size).centre(), rules.reach(thing), VIEW_BOUNDS.max);
        let side = settings.choice(setting::FROM).map_or("", Name::as_str);
        let (lead, x, y) = match side {
            "above" => (view.x - INSET, view.x - INSET, -reach),
            "below" => (view.x - INSET, view.x - INSET, view.y + reach),
            "behind" => (view.x, -reach, middle.y),
            _ => (view.x + reach, view.x + reach, middle.y),
        };
        let is_flipped = settings.flag(setting::FLIPPED).unwrap_or(false);
        let given = |name| settings.choice(name).filter(|choice| choice.as_str() != setting::OWN);
        let pattern = given(setting::PATTERN).and_then(|name| rules.pattern_named(name));
        let own_drop = if let Thing::Enemy(kind) = thing { rules[kind].drops.as_ref() } else { None };
        Some(Entry {
            thing,
            due: middle.x - lead,
            at: Offset { x, y },
            is_in_line: x > view.x,
            group: object.name.as_ref().and_then(|name| self.group(name)),
            mirror: Mirror { x: side == "behind", y: is_flipped != (side == "below") },
            course: pattern
                .map_or_else(|| self.usual_course(rules, thing, object.name.as_ref()), Course::Pattern),
            count: settings.number(setting::COUNT).map_or(1, |count| count.clamp(1, 255) as u8),
            gap_ticks: settings.number(setting::GAP).map_or(USUAL_GAP_TICKS, |gap| gap as u16),
            health_percent: object.health_percent,
            firing: given(setting::FIRING).map(|name| rules.firing_named(name)),
            drops: given(setting::DROPS).map_or(own_drop.map(|link| link.id), |name| rules.item_named(name)),
        })
    }
}
