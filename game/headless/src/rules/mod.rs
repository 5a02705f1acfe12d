//! Any game's rules as data that can be listed and changed, with no knowledge of the game.

mod datum;
mod shape;
mod source;
#[cfg(test)]
mod tests;

use std::sync::{Arc, LazyLock};

use barchan_shared::{content::Name, games::Game};

pub use self::{
    datum::{Datum, Part},
    shape::{Field, Presence, Shape, Visit},
    source::{Source, keeping_comments},
};
use crate::store::{Content, FileProblem, rules_path};

static SHAPES: LazyLock<[Shape; Game::ALL.len()]> = LazyLock::new(|| Game::ALL.map(Shape::of));

/// A list of entries with names.
#[derive(Clone, Debug)]
pub struct Table {
    /// The fields that lead to it.
    pub path: Vec<String>,
    pub entry: &'static Shape,
}

impl Table {
    pub fn name(&self) -> &str {
        self.path.last().map_or("", String::as_str)
    }
}

/// The entry that a value is part of: its table and its name. `None` for the rest of the rules.
pub type Holder<'a> = Option<(&'a str, &'a Name)>;

/// A game's rules, which may have any fault but one of syntax.
#[derive(Clone, Debug)]
pub struct RuleBook {
    pub game: Game,
    pub datum: Datum,
    source: Arc<Source>,
}

impl RuleBook {
    /// # Errors
    /// When the file cannot be read or is not RON.
    pub fn open(content: &Content, game: Game) -> Result<Self, FileProblem> {
        let source = content.parse(&rules_path(game.name()), Source::parse)?;
        Ok(Self { game, datum: source.datum().clone(), source: Arc::new(source) })
    }

    pub fn is_changed(&self) -> bool {
        self.datum != *self.source.datum()
    }

    pub fn to_ron(&self) -> String {
        self.source.rewritten(&self.datum)
    }

    /// Puts it into the content, if it has changed.
    pub fn store(&self, content: &mut Content) {
        if self.is_changed() {
            content.put(&rules_path(self.game.name()), self.to_ron());
        }
    }

    pub fn shape(&self) -> &'static Shape {
        &SHAPES[self.game as usize]
    }

    pub fn tables(&self) -> Vec<Table> {
        fn within(shape: &'static Shape, path: &[String]) -> Vec<Table> {
            let of_field = |field: &'static Field| {
                let path = [path, std::slice::from_ref(&field.name)].concat();
                field.shape.entry().map_or_else(
                    || within(&field.shape, &path),
                    |entry| vec![Table { path: path.clone(), entry }],
                )
            };
            shape.fields().iter().flat_map(of_field).collect()
        }
        within(self.shape(), &[])
    }

    pub fn table(&self, name: &str) -> Option<Table> {
        self.tables().into_iter().find(|table| table.name() == name)
    }

    /// The names of a table's entries, in order.
    pub fn names(&self, table: &str) -> Vec<Name> {
        let list = self.table(table).and_then(|table| self.datum.at(&table.path));
        list.into_iter().flat_map(Datum::values).map(Datum::name).collect()
    }

    /// A table's entries, with the place of one among them.
    pub fn find(&mut self, table: &str, name: &Name) -> Option<(&mut Vec<Part>, usize)> {
        let entries = &mut self.table(table).and_then(|table| self.datum.at_mut(&table.path))?.parts;
        entries.iter().position(|entry| entry.value.name() == *name).map(|index| (entries, index))
    }

    /// All but its tables, with those of `other`.
    pub fn with_tables_of(&self, other: &Self) -> Datum {
        let mut datum = self.datum.clone();
        for table in self.tables() {
            datum
                .at_mut(&table.path)
                .zip(other.datum.at(&table.path))
                .into_iter()
                .for_each(|(own, it)| own.clone_from(it));
        }
        datum
    }

    /// Walks every entry, and then the rest.
    pub fn walk(&mut self, mut visit: impl FnMut(Holder<'_>, Visit<'_>, &mut Datum)) {
        for table in self.tables() {
            for entry in self.datum.at_mut(&table.path).into_iter().flat_map(|list| &mut list.parts) {
                let name = entry.value.name();
                table
                    .entry
                    .walk(&mut entry.value, &mut |at, datum| visit(Some((table.name(), &name)), at, datum));
            }
        }
        self.shape().walk(&mut self.datum, &mut |at, datum| visit(None, at, datum));
    }
}
