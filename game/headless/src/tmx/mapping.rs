//! What Tiled's tiles and objects become: by a mapping where there is one, and otherwise by their names.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt,
    path::Path,
};

use barchan_shared::content::{Name, Problem, TextPos, did_you_mean, schema::Schema};

use super::{
    labels::{Labels, TilePicture},
    properties::listed,
};
use crate::store::{FileProblem, read_text};

/// The target in a mapping file for what is to be left out.
const NOTHING: &str = "nothing";
const UNMAPPED_TILE: &str = "unmapped_tile";
const UNMAPPED_OBJECT: &str = "unmapped_object";

/// Whether a warning is one that a mapping would settle.
pub fn is_unmapped(warning: &Problem) -> bool {
    [UNMAPPED_TILE, UNMAPPED_OBJECT].contains(&warning.code)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sort {
    Tile,
    Object,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    /// A terrain for a tile, or a kind for an object.
    Named(Name),
    Nothing,
}

/// Targets by label: a class, a terrain set or one of its terrains, a tileset, or `TILESET:ID` for one tile.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Mapping(pub BTreeMap<(Sort, Name), Target>);

impl Mapping {
    /// # Errors
    /// When the file cannot be read, or a line of it is faulty.
    pub fn load(path: &Path, schema: &Schema) -> Result<Self, FileProblem> {
        Self::parse(&read_text(path)?, schema).map_err(FileProblem::of(path))
    }

    /// Reads lines of `LABEL = TARGET`. Those that start with `#` are comments.
    ///
    /// # Errors
    /// The first faulty line.
    pub fn parse(text: &str, schema: &Schema) -> Result<Self, Problem> {
        let mut mapping = Self::default();
        let lines = text.lines().map(str::trim).zip(1..);
        for (line, number) in lines.filter(|(line, _)| !line.is_empty() && !line.starts_with('#')) {
            mapping.add(line, schema).map_err(|problem| problem.in_text(TextPos::line(number)))?;
        }
        Ok(mapping)
    }

    fn add(&mut self, line: &str, schema: &Schema) -> Result<(), Problem> {
        let shapeless = || Problem::error("syntax", "write a line as LABEL = TARGET, such as: Brick = rock");
        let (label, target) = line.rsplit_once('=').ok_or_else(shapeless)?;
        let (label, name) = (Name::new(label), our_name(target));
        let sorts: Vec<Sort> = [Sort::Tile, Sort::Object]
            .into_iter()
            .filter(|sort| name.as_str() == NOTHING || sort.knows(schema, &name))
            .collect();
        if sorts.is_empty() {
            let terrains = schema.terrains.iter().map(|info| info.terrain.name.as_str());
            let hint =
                did_you_mean(&name, terrains.chain(schema.kinds.iter().map(|info| info.name.as_str())));
            return Err(Problem::error(
                "bad_value",
                format!("there is no terrain or kind of object {name:?}{hint}"),
            ));
        }
        let target = if name.as_str() == NOTHING { Target::Nothing } else { Target::Named(name) };
        for sort in sorts {
            if self.0.insert((sort, label.clone()), target.clone()).is_some_and(|earlier| earlier != target) {
                return Err(Problem::error("bad_value", format!("{label:?} is given twice")));
            }
        }
        Ok(())
    }
}

impl Sort {
    fn knows(self, schema: &Schema, name: &str) -> bool {
        match self {
            Self::Tile => schema.terrain(name).is_some(),
            Self::Object => schema.kind(name).is_some(),
        }
    }
}

fn our_name(text: &str) -> Name {
    Name::new(&text.trim().replace([' ', '-'], "_"))
}

/// Something that nothing settled.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unmapped {
    pub sort: Sort,
    pub label: Name,
    /// How many cells or objects have it.
    pub count: usize,
    pub picture: Option<TilePicture>,
}

impl fmt::Display for Unmapped {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{:?} ({})", self.label, self.count)
    }
}

/// Applies a mapping, and keeps count of what it leaves open.
pub struct Resolver<'a> {
    pub schema: &'a Schema,
    mapping: &'a Mapping,
    seen: BTreeSet<Name>,
    unmapped: BTreeMap<(Sort, Name), Unmapped>,
}

impl<'a> Resolver<'a> {
    pub fn new(schema: &'a Schema, mapping: &'a Mapping) -> Self {
        Self { schema, mapping, seen: BTreeSet::new(), unmapped: BTreeMap::new() }
    }

    pub fn target(&mut self, sort: Sort, labels: &Labels) -> Option<Target> {
        self.seen.extend(labels.all.iter().cloned());
        labels.all.iter().find_map(|label| {
            let by_name =
                || Some(our_name(label)).filter(|name| sort.knows(self.schema, name)).map(Target::Named);
            self.mapping.0.get(&(sort, label.clone())).cloned().or_else(by_name)
        })
    }

    pub fn note_unmapped(&mut self, sort: Sort, labels: Labels, count: usize) {
        let Some(label) = labels.usual else { return };
        let first = || Unmapped { sort, label: label.clone(), count: 0, picture: labels.picture };
        self.unmapped.entry((sort, label.clone())).or_insert_with(first).count += count;
    }

    /// What is left open, commonest first, and the warnings about it.
    pub fn finish(self) -> (Vec<Unmapped>, Vec<Problem>) {
        let mut unmapped: Vec<Unmapped> = self.unmapped.into_values().collect();
        unmapped.sort_by_key(|it| (it.sort, std::cmp::Reverse(it.count)));
        let of = |sort| listed(unmapped.iter().filter(|it| it.sort == sort));
        let idle: BTreeSet<&Name> =
            self.mapping.0.keys().map(|(_, it)| it).filter(|it| !self.seen.contains(*it)).collect();
        let ground = &self.schema.terrains[0].terrain.name;
        let causes = [
            (
                UNMAPPED_TILE,
                of(Sort::Tile),
                format!("tiles with no terrain become {ground}, or what lies under them"),
            ),
            (
                UNMAPPED_OBJECT,
                of(Sort::Object),
                "objects of kinds that the game lacks are kept as they are".into(),
            ),
            (
                "unused_label",
                listed(idle.iter().map(|it| format!("{it:?}"))),
                "the map has none of the mapping's".into(),
            ),
        ];
        let warning = |(code, list, cause): (_, Option<String>, _)| {
            Some(Problem::warning(code, format!("{cause}: {}", list?)))
        };
        let warnings = causes.into_iter().filter_map(warning).collect();
        (unmapped, warnings)
    }
}
