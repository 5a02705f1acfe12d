//! Reads a map file, keeping the place of every name for later messages.

use std::{
    borrow::Cow,
    cmp::Ordering,
    collections::{BTreeMap, BTreeSet},
    fmt,
    sync::Arc,
};

use serde::{Deserialize, Deserializer, de::Error as _};

use super::{
    About, Letter, Map, MapSeat, Object, Seat, Team, VERSION, check_size,
    mission::{self, FileMission, FileRegion, FileTrigger, Mission, Supply},
    slices::stacked_size,
};
use crate::{
    content::{
        Name, Problem, Settings, TextPos, Value, limits,
        text::{self, Locator, UniqueKeys, Version, limited_list},
    },
    math::{Cell, Size},
};

/// Borrowed from the file where it has no escapes, which tells its place.
#[derive(Deserialize)]
#[serde(transparent)]
pub(super) struct Word<'a>(#[serde(borrow)] pub Cow<'a, str>);

/// A setting's name, which compares as the [`Name`] that it becomes.
#[derive(Deserialize)]
#[serde(from = "Word<'a>", bound(deserialize = "'de: 'a"))]
struct Key<'a>(Name, Word<'a>);

impl<'a> From<Word<'a>> for Key<'a> {
    fn from(word: Word<'a>) -> Self {
        Self(Name::new(&word.0), word)
    }
}

impl PartialEq for Key<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl Eq for Key<'_> {}

impl PartialOrd for Key<'_> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Key<'_> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.cmp(&other.0)
    }
}

impl fmt::Debug for Key<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&self.0, out)
    }
}

type FileSettings<'a> = UniqueKeys<Key<'a>, Value>;

#[derive(Deserialize)]
#[serde(rename = "Map", deny_unknown_fields)]
struct MapFile<'a> {
    #[serde(rename = "version")]
    _version: Version<VERSION>,
    #[serde(borrow)]
    game: Word<'a>,
    #[serde(default)]
    title: String,
    #[serde(default)]
    author: String,
    #[serde(default)]
    licence: String,
    #[serde(default)]
    description: String,
    #[serde(deserialize_with = "size")]
    size: Size,
    slices: Option<i32>,
    #[serde(default)]
    settings: FileSettings<'a>,
    #[serde(default, deserialize_with = "seats")]
    seats: Vec<FileSeat<'a>>,
    legend: UniqueKeys<char, Word<'a>>,
    #[serde(deserialize_with = "rows")]
    terrain: Vec<Word<'a>>,
    #[serde(default, deserialize_with = "objects")]
    objects: Vec<FileObject<'a>>,
    #[serde(default)]
    briefing: String,
    #[serde(default)]
    people: BTreeSet<Seat>,
    #[serde(default)]
    ends_by_triggers: bool,
    #[serde(default, deserialize_with = "mission::regions")]
    regions: Vec<FileRegion<'a>>,
    #[serde(default, deserialize_with = "mission::triggers")]
    triggers: Vec<FileTrigger<'a>>,
}

#[derive(Deserialize)]
#[serde(rename = "Seat", deny_unknown_fields)]
struct FileSeat<'a> {
    team: Option<Team>,
    #[serde(default, borrow)]
    settings: FileSettings<'a>,
    technology: Option<BTreeSet<Key<'a>>>,
    stock: Option<UniqueKeys<Key<'a>, u16>>,
}

#[derive(Deserialize)]
#[serde(rename = "Object", deny_unknown_fields)]
struct FileObject<'a> {
    #[serde(borrow)]
    kind: Word<'a>,
    name: Option<Word<'a>>,
    at: Cell,
    #[serde(default)]
    slice: i32,
    seat: Option<Seat>,
    #[serde(default)]
    facing: u16,
    health: Option<u8>,
    #[serde(default)]
    settings: FileSettings<'a>,
}

fn size<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Size, D::Error> {
    let (width, height) = Deserialize::deserialize(deserializer)?;
    check_size(width, height).map_err(D::Error::custom)
}

fn seats<'de: 'a, 'a, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<FileSeat<'a>>, D::Error> {
    limited_list(deserializer, limits::SEATS, "seats")
}

fn rows<'de: 'a, 'a, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Word<'a>>, D::Error> {
    limited_list(deserializer, limits::MAP_SIDE as usize, "rows of terrain")
}

fn objects<'de: 'a, 'a, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<FileObject<'a>>, D::Error> {
    limited_list(deserializer, limits::MAP_OBJECTS, "objects")
}

impl Map {
    /// Reads the text of a map file. Whether its game knows the names in it is a matter for the checks.
    ///
    /// # Errors
    /// The first fault, with its line and column.
    pub fn from_ron(text: &str) -> Result<Self, Problem> {
        let file: MapFile<'_> = text::parse(text)?;
        let locator = Locator::new(text);
        let name = |word: &Word<'_>| Name::new(&word.0).read_at(locator.find(&word.0));
        let settings = |given: FileSettings<'_>| -> Settings {
            given.0.into_iter().map(|(Key(_, word), value)| (name(&word), value)).collect()
        };

        let seat = |given: FileSeat<'_>| MapSeat {
            team: given.team,
            settings: settings(given.settings),
            supply: Supply {
                technology: given.technology.map(|kinds| kinds.iter().map(|kind| name(&kind.1)).collect()),
                stock: given
                    .stock
                    .map(|it| it.0.iter().map(|(kind, &count)| (name(&kind.1), count)).collect()),
            },
        };

        let mut legend = BTreeMap::new();
        for (&letter, word) in &file.legend.0 {
            let cause = || format!("{letter:?} cannot stand for terrain; use a visible ASCII character");
            let refusal = || Problem::error("bad_legend", cause()).in_text(locator.find(&word.0));
            legend.insert(Letter::new(letter).ok_or_else(refusal)?, name(word));
        }
        let slices = file.slices.unwrap_or(1);
        let first_row = file.terrain.first().unwrap_or(&file.game);
        let size =
            stacked_size(file.size, slices).map_err(|problem| problem.in_text(locator.find(&first_row.0)))?;
        let terrain = read_terrain(&file, size, &legend, &locator)?;
        let MapFile { briefing, people, ends_by_triggers, regions, triggers, .. } = file;
        let mission = FileMission { briefing, people, ends_by_triggers, regions, triggers };
        let mut map = Self {
            game: name(&file.game),
            about: About {
                title: file.title,
                author: file.author,
                licence: file.licence,
                description: file.description,
            },
            settings: settings(file.settings),
            size,
            slices,
            seats: file.seats.into_iter().map(seat).collect(),
            legend,
            objects: std::iter::repeat_n(Arc::default(), terrain.len()).collect(),
            terrain,
            object_count: 0,
            mission: Arc::new(Mission::from_file(mission, &locator)?),
        };
        let object = |given: FileObject<'_>| {
            let kind = name(&given.kind);
            Ok(Object {
                at: map.place_in_file(&kind, given.at, given.slice)?,
                kind,
                seat: given.seat,
                facing_degrees: given.facing,
                health_percent: given.health.unwrap_or(100),
                settings: settings(given.settings),
                name: given.name.as_ref().map(name),
            })
        };
        let mut objects: Vec<Object> =
            file.objects.into_iter().map(object).collect::<Result<_, Problem>>()?;
        objects.sort();
        objects.into_iter().try_for_each(|object| map.add_object(object))?;
        Ok(map)
    }

    /// A row past the end of one slice must not pass for a row of the next.
    fn place_in_file(&self, kind: &Name, at: Cell, slice: i32) -> Result<Cell, Problem> {
        let cause = if !(0..self.slices).contains(&slice) {
            format!("the {kind} is in slice {slice}, but the map has {}, counted from 0", self.slices)
        } else if !self.slice_size().contains(at) {
            format!("the {kind} is outside the {} map", self.slice_size())
        } else {
            return Ok(self.stacked(at, slice));
        };
        Err(Problem::error("off_map", cause).at(at).in_text(kind.origin()))
    }
}

fn read_terrain(
    file: &MapFile<'_>,
    stacked: Size,
    legend: &BTreeMap<Letter, Name>,
    locator: &Locator<'_>,
) -> Result<Vec<Arc<Vec<Letter>>>, Problem> {
    let size = file.size;
    if file.terrain.len() != stacked.height as usize {
        let slices = file.slices.map(|count| format!(" in each of {count} slices")).unwrap_or_default();
        let cause =
            format!("the terrain has {} rows, but the map's size is {size}{slices}", file.terrain.len());
        let last = file.terrain.last().unwrap_or(&file.game);
        return Err(Problem::error("terrain_shape", cause).in_text(locator.find(&last.0)));
    }
    let mut known = [false; 256];
    legend.keys().for_each(|letter| known[usize::from(letter.0)] = true);
    let read_row = |(word, y): (&Word<'_>, i32)| {
        let row = word.0.trim();
        if let Some(x) = row.bytes().position(|byte| !known[usize::from(byte)]) {
            let letter = row[x..].chars().next().unwrap_or_default();
            let place = locator.find(row).map(|pos| TextPos { column: pos.column + x as u32, ..pos });
            let cause = format!("the legend has no terrain {letter:?}");
            return Err(Problem::error("unknown_letter", cause).in_text(place).at(Cell::new(x as i32, y)));
        }
        if row.len() != size.width as usize {
            let cause = format!("row {y} has {} cells, but the map's size is {size}", row.len());
            return Err(Problem::error("terrain_shape", cause).in_text(locator.find(row)));
        }
        Ok(Arc::new(row.bytes().map(Letter).collect()))
    };
    file.terrain.iter().zip(0..).map(read_row).collect()
}
