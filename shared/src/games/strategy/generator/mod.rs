//! Makes deserts from a seed.
//!
//! Seats lie evenly round a ring. Each gets the same homeland, turned to face the middle, and an equal share
//! of the spice beyond it. The land between is noise, and the same after half a turn if the seats are even in number.

mod field;
mod homeland;
mod layout;
mod noise;
mod relief;
mod spice;
mod symmetry;

use self::{homeland::Homeland, layout::Layout};
use super::{
    Rules, Strategy,
    analysis::{Fairness, Land},
    schema,
};
use crate::{
    content::{
        Problem, Settings, Value, limits,
        map::{Map, MapSeat, Object, check_size},
        schema::{Allowed, Schema, SettingInfo},
    },
    math::{Grid, Random, Size},
    sim::{Generator, Measure, Recipe, Ruleset, SizeOffer, check_map},
};

const FEWEST_SEATS: usize = 2;
/// Deserts are drawn until one is fair in every measure, or this many cells have been, and the fairest is kept.
const CELLS_TO_TRY: usize = 800_000;
const MOST_TRIES: usize = 24;

/// One of the generator's settings.
struct Dial {
    name: &'static str,
    least: i32,
    usual: i32,
    most: i32,
}

/// Percent of the map.
const ROCK: Dial = Dial { name: "rock", least: 0, usual: 18, most: 50 };
const MOUNTAINS: Dial = Dial { name: "mountains", least: 0, usual: 9, most: 25 };
const DUNES: Dial = Dial { name: "dunes", least: 0, usual: 12, most: 40 };
const SPICE: Dial = Dial { name: "spice", least: 0, usual: 12, most: 30 };
/// For each seat.
const WORMS: Dial = Dial { name: "worms", least: 0, usual: 1, most: 3 };

impl Dial {
    fn read(&self, settings: &Settings) -> i32 {
        settings.number(self.name).unwrap_or(self.usual).clamp(self.least, self.most)
    }
}

/// The terrains that the generator paints with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Soil {
    Sand,
    Dunes,
    Spice,
    ThickSpice,
    Bloom,
    Rock,
    Mountain,
}

impl Soil {
    const NAMES: [(Self, &str); 7] = [
        (Self::Sand, "sand"),
        (Self::Dunes, "dunes"),
        (Self::Spice, "spice"),
        (Self::ThickSpice, "thick_spice"),
        (Self::Bloom, "bloom"),
        (Self::Rock, "rock"),
        (Self::Mountain, "mountain"),
    ];

    const fn is_stone(self) -> bool {
        matches!(self, Self::Rock | Self::Mountain)
    }

    const fn is_spice(self) -> bool {
        matches!(self, Self::Spice | Self::ThickSpice)
    }
}

pub fn offer() -> Generator {
    let size = |(side, most_seats)| SizeOffer { size: Size::new(side, side), most_seats };
    let setting = |dial: Dial| SettingInfo {
        name: dial.name.into(),
        default: Value::Number(dial.usual),
        allowed: Allowed::Number(dial.least..=dial.most),
        only_with: None,
    };
    Generator {
        sizes: [(48, 2), (64, 4), (96, 6), (128, 10), (192, 16), (256, 16)].map(size).into(),
        fewest_seats: FEWEST_SEATS,
        settings: [ROCK, MOUNTAINS, DUNES, SPICE, WORMS].map(setting).into(),
    }
}

/// # Errors
/// When the size cannot hold the seats, or a project's rules lack what the generator needs.
pub fn generate(rules: &Rules, recipe: &Recipe) -> Result<Map, Problem> {
    let Recipe { size, seats, seed, .. } = *recipe;
    check_size(size.width.into(), size.height.into())?;
    if !(FEWEST_SEATS..=limits::SEATS).contains(&seats) {
        let cause =
            format!("a generated desert has from {FEWEST_SEATS} to {} seats, not {seats}", limits::SEATS);
        return Err(Problem::error("seat_count", cause));
    }
    let (schema, mut random) = (schema::of(rules), Random::new(seed));
    let layouts = Layout::all(size, seats)?;
    let mut fairest: Option<(u32, Map)> = None;
    let mut objection = String::new();
    for tries in 1..=MOST_TRIES {
        let layout = random.pick(&layouts).expect("a size with no layout is refused");
        let map = draw(rules, &schema, recipe, layout, &mut random)?;
        match judge(rules, &map) {
            Ok(spread) if fairest.as_ref().is_none_or(|(least, _)| spread < *least) => {
                fairest = Some((spread, map))
            }
            Ok(_) => {}
            Err(cause) => objection = cause,
        }
        let is_enough = |spread| spread <= Measure::FAIR_PERCENT || tries * size.area() >= CELLS_TO_TRY;
        if fairest.as_ref().is_some_and(|&(spread, _)| is_enough(spread)) {
            break;
        }
    }
    let none = || Problem::error("no_fair_map", format!("these rules allow no fair desert: {objection}"));
    fairest.map(|(_, map)| map).ok_or_else(none)
}

/// The widest spread between the seats in any measure, or why the map will not do.
fn judge(rules: &Rules, map: &Map) -> Result<u32, String> {
    if let Some(problem) = check_map::<Strategy>(rules, map).first() {
        return Err(problem.to_string());
    }
    let fairness: Fairness = Land::of(rules, map).fairness();
    if !fairness.to_spice.is_fair() {
        return Err("some seats are farther from spice than others".to_owned());
    }
    Ok(Vec::from(fairness).iter().map(|it| it.spread_percent().unwrap_or(u32::MAX)).max().unwrap_or(0))
}

fn draw(
    rules: &Rules,
    schema: &Schema,
    recipe: &Recipe,
    layout: &Layout,
    random: &mut Random,
) -> Result<Map, Problem> {
    let settings = &recipe.settings;
    let homeland = Homeland::new(layout.reach, random);
    let mut soil = relief::raise(layout, &homeland, settings, random);
    spice::scatter(&mut soil, layout, SPICE.read(settings), random);
    spice::keep_clear(&mut soil, layout, homeland.moves_to_spice());

    let mut map = painted(schema, &soil)?;
    for frame in &layout.frames {
        let seat = map.add_seat(MapSeat::default())?;
        homeland::forces(schema, frame, layout.middle(), seat)
            .try_for_each(|object| map.add_object(object))?;
    }
    for lair in spice::lairs(&soil, layout, WORMS.read(settings)) {
        map.add_object(Object::new(rules.worm.name.clone(), lair, None))?;
    }
    let Recipe { size, seats, seed, .. } = recipe;
    let changed: String = settings.iter().map(|(name, value)| format!(", {name} {value}")).collect();
    map.about.title = format!("Desert {seed}");
    map.about.description =
        format!("A desert of {size} for {seats} seats, generated from seed {seed}{changed}.");
    Ok(map)
}

fn painted(schema: &Schema, soil: &Grid<Soil>) -> Result<Map, Problem> {
    let terrain = |name: &str| {
        let cause = || format!("the generator needs the terrain \"{name}\", which the rules lack");
        schema
            .terrain(name)
            .map(|info| &info.terrain)
            .ok_or_else(|| Problem::error("unknown_terrain", cause()))
    };
    let mut map = Map::new(Strategy::NAME, soil.size(), terrain(Soil::NAMES[0].1)?)?;
    schema.complete_legend(&mut map);
    for (kind, name) in Soil::NAMES {
        map.paint(terrain(name)?, soil.size().rect().cells().filter(|&cell| soil[cell] == kind));
    }
    Ok(map)
}
