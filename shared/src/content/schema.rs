//! What a game's maps may hold. The editor and the checks work from this, for any game.

use std::ops::RangeInclusive;

use super::{
    Name, Problem, Settings, Value, did_you_mean,
    map::{Map, Object, Seat, TerrainName, mission},
};
use crate::math::{Cell, CellRect, Size};

#[derive(Clone, Debug)]
pub struct Schema {
    /// The first is the ground of a new map.
    pub terrains: Vec<TerrainInfo>,
    pub kinds: Vec<KindInfo>,
    /// The kinds that mark where a seat starts, best first. Placing a seat places the first.
    pub starters: Vec<Name>,
    pub map_settings: Vec<SettingInfo>,
    pub seat_settings: Vec<SettingInfo>,
    /// Of objects that move.
    pub object_settings: Vec<SettingInfo>,
    /// Of objects that do not.
    pub fixture_settings: Vec<SettingInfo>,
    /// Whether the game runs triggers, and honours a seat's technology and stock.
    pub has_missions: bool,
}

#[derive(Clone, Debug)]
pub struct TerrainInfo {
    pub terrain: TerrainName,
    /// sRGB, for minimaps and swatches.
    pub colour: [u8; 3],
}

#[derive(Clone, Debug)]
pub struct KindInfo {
    pub name: Name,
    /// The heading under which palettes list it.
    pub group: Name,
    pub footprint: Size,
    /// Its sprite's path under `sprites/`, without the extension.
    pub sprite: Name,
    /// Whether it has a facing. Such objects move, and may share a cell.
    pub is_mobile: bool,
    /// Whether a seat can own it.
    pub is_ownable: bool,
    /// Whether its sprite's views join it to neighbours of its kind, as a wall's do.
    pub joins: bool,
}

#[derive(Clone, Debug)]
pub struct SettingInfo {
    pub name: Name,
    pub default: Value,
    pub allowed: Allowed,
    /// Another setting and one of its choices, if this one has no effect without that.
    pub only_with: Option<(Name, Name)>,
}

/// The values that a setting can take.
#[derive(Clone, Debug)]
pub enum Allowed {
    Flag,
    Number(RangeInclusive<i32>),
    Choice(Vec<Name>),
}

impl SettingInfo {
    pub fn value_in<'a>(&'a self, settings: &'a Settings) -> &'a Value {
        settings.get(&self.name).unwrap_or(&self.default)
    }

    /// Whether it has any effect, given the settings that it is `among`.
    pub fn applies(&self, among: &[Self], settings: &Settings) -> bool {
        self.only_with.as_ref().is_none_or(|(name, choice)| {
            among.iter().any(|other| {
                other.name == *name && *other.value_in(settings) == Value::Choice(choice.clone())
            })
        })
    }

    /// What the setting must be, if `value` is not that.
    fn objection_to(&self, value: &Value) -> Option<String> {
        match (&self.allowed, value) {
            (Allowed::Flag, Value::Flag(_)) => None,
            (Allowed::Number(range), Value::Number(number)) if range.contains(number) => None,
            (Allowed::Choice(choices), Value::Choice(choice)) if choices.contains(choice) => None,
            (Allowed::Flag, _) => Some("true or false".to_owned()),
            (Allowed::Number(range), _) => {
                Some(format!("a number from {} to {}", range.start(), range.end()))
            }
            (Allowed::Choice(choices), _) => Some(format!("one of {choices:?}")),
        }
    }
}

impl Schema {
    pub fn terrain(&self, name: &str) -> Option<&TerrainInfo> {
        self.terrains.iter().find(|info| info.terrain.name.as_str() == name)
    }

    pub fn kind(&self, name: &str) -> Option<&KindInfo> {
        self.kinds.iter().find(|info| info.name.as_str() == name)
    }

    /// Lists every terrain in a map's legend. Two branches that each added one would conflict there.
    pub fn complete_legend(&self, map: &mut Map) {
        self.terrains.iter().for_each(|info| map.paint(&info.terrain, []));
    }

    /// The settings that an object can have.
    pub fn settings_of(&self, object: &Object) -> &[SettingInfo] {
        if self.kind(&object.kind).is_none_or(|kind| kind.is_mobile) {
            &self.object_settings
        } else {
            &self.fixture_settings
        }
    }

    /// The cells that an object covers; one cell if its kind is unknown.
    pub fn footprint(&self, object: &Object) -> CellRect {
        CellRect::new(object.at, self.kind(&object.kind).map_or(Size::ONE, |kind| kind.footprint))
    }

    /// The objects that cover any cell of `area`, in reading order.
    pub fn objects_touching<'a>(&self, map: &'a Map, area: CellRect) -> impl Iterator<Item = &'a Object> {
        let longest = self.kinds.iter().map(|kind| kind.footprint.width.max(kind.footprint.height)).max();
        let reach = 1 - longest.unwrap_or(1);
        let origins = CellRect { min: area.min.shifted(reach, reach), ..area };
        map.objects_in(origins).filter(move |object| self.footprint(object).overlaps(area))
    }

    /// Where a seat starts: at its best starter, or else its first object.
    pub fn start_of(&self, map: &Map, seat: Seat) -> Option<Cell> {
        let rank = |object: &&Object| {
            self.starters.iter().position(|kind| *kind == object.kind).unwrap_or(usize::MAX)
        };
        let best = map.objects().filter(|object| object.seat == Some(seat)).min_by_key(rank)?;
        Some(map.size().clamp(self.footprint(best).centre().cell()))
    }

    /// Finds every name and setting in `map` that this game does not know, objects over the edge,
    /// and the faults of its mission.
    pub fn check(&self, map: &Map) -> Vec<Problem> {
        let mut problems = Vec::new();
        for name in map.legend().filter(|name| self.terrain(name).is_none()) {
            let known = self.terrains.iter().map(|info| info.terrain.name.as_str());
            problems.push(unknown("unknown_terrain", "terrain", name, known));
        }
        problems.extend(check_settings(&self.map_settings, &map.settings));
        for seat in map.seats() {
            problems.extend(check_settings(&self.seat_settings, &seat.settings));
        }
        for object in map.objects() {
            let footprint = self.footprint(object);
            if self.kind(&object.kind).is_none() {
                let known = self.kinds.iter().map(|info| info.name.as_str());
                problems.push(unknown("unknown_kind", "kind of object", &object.kind, known).at(object.at));
            } else if footprint.intersection(map.size().rect()) != footprint {
                let cause = format!("the {} reaches over the edge of the map", object.kind);
                problems.push(Problem::error("off_map", cause).at(object.at).in_text(object.kind.origin()));
            }
            let faults = check_settings(self.settings_of(object), &object.settings);
            problems.extend(faults.map(|problem| problem.at(object.at)));
        }
        problems.extend(mission::checks::faults(map, self));
        problems
    }
}

fn unknown<'a>(
    code: &'static str,
    thing: &str,
    name: &Name,
    known: impl Iterator<Item = &'a str>,
) -> Problem {
    Problem::error(code, format!("there is no {thing} {name:?}{}", did_you_mean(name, known)))
        .in_text(name.origin())
}

/// The faults in `given`, judged by the settings that are `declared`.
pub fn check_settings<'a>(
    declared: &'a [SettingInfo],
    given: &'a Settings,
) -> impl Iterator<Item = Problem> + 'a {
    given.iter().filter_map(|(name, value)| {
        let Some(info) = declared.iter().find(|info| info.name == *name) else {
            return Some(unknown(
                "unknown_setting",
                "setting",
                name,
                declared.iter().map(|info| info.name.as_str()),
            ));
        };
        let cause = format!("{name:?} is {value}, but must be {}", info.objection_to(value)?);
        Some(Problem::error("bad_setting", cause).in_text(name.origin()))
    })
}
