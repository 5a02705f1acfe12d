//! The user's folders of saves and replays, and the budgets of those that fill by themselves.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use barchan_shared::{
    archive::{Kind, Label},
    content::Problem,
    games::Game,
    sim::{Outcome, Ticks},
};

use super::open_archive;
use crate::store::{
    FileProblem, Home,
    budget::{self, Budget, Dated},
    has_ending,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    Saves,
    Autosaves,
    Replays,
    KeptReplays,
}

/// A file on a shelf.
#[derive(Clone, Debug)]
pub struct Entry {
    pub file: PathBuf,
    pub shelf: Shelf,
    pub summary: Result<Summary, FileProblem>,
}

#[derive(Clone, Debug)]
pub struct Summary {
    pub game: Game,
    pub label: Label,
    pub length: Ticks,
    pub outcome: Option<Outcome>,
}

impl Shelf {
    pub const fn kind(self) -> Kind {
        match self {
            Self::Saves | Self::Autosaves => Kind::Save,
            Self::Replays | Self::KeptReplays => Kind::Replay,
        }
    }

    const fn budget(self) -> Option<Budget> {
        match self {
            Self::Autosaves => Some(Budget { files: 10, bytes: 128 << 20 }),
            Self::Replays => Some(Budget { files: 100, bytes: 256 << 20 }),
            Self::Saves | Self::KeptReplays => None,
        }
    }

    /// The place for a game's file that is called `name`, whatever characters that holds.
    pub fn file(self, home: &Home, game: &str, name: &str) -> PathBuf {
        /// Of at most four bytes each, they leave room within the usual 255 for a file's name.
        const MOST_LETTERS: usize = 48;
        let safe = |letter: char| if letter.is_alphanumeric() { letter } else { '-' };
        let name: String = name.trim().to_lowercase().chars().map(safe).take(MOST_LETTERS).collect();
        home.shelf(self).join(format!("{game}-{name}.{}", self.kind()))
    }

    /// Deletes the oldest files that are past the shelf's budget, if it has one.
    pub fn rotate(self, home: &Home) {
        self.budget().into_iter().for_each(|budget| self.trim(home, budget));
    }

    pub(super) fn trim(self, home: &Home, budget: Budget) {
        budget.trim(&home.shelf(self), |file| has_ending(file, &[self.kind().name()]));
    }
}

impl Entry {
    /// All of the user's files of a kind, newest first. Each is read when the iterator comes to it.
    pub fn all(home: &Home, kind: Kind) -> impl Iterator<Item = Self> + use<> {
        let shelves = match kind {
            Kind::Save => [Shelf::Saves, Shelf::Autosaves],
            Kind::Replay => [Shelf::Replays, Shelf::KeptReplays],
        };
        let on = |shelf| budget::files_in(&home.shelf(shelf)).map(move |dated| (dated, shelf));
        let mut files: Vec<_> =
            shelves.into_iter().flat_map(on).filter(|(it, _)| has_ending(&it.file, &[kind.name()])).collect();
        files.sort_by(|(one, _), (other, _)| one.cmp(other));
        files.into_iter().map(|(Dated { file, .. }, shelf)| {
            let summary = open_archive(&file).map(|archive| Summary {
                game: archive.game(),
                label: archive.label().clone(),
                length: archive.length(),
                outcome: archive.outcome().cloned(),
            });
            Self { file, shelf, summary }
        })
    }

    /// # Errors
    /// When the file cannot be moved, or the shelf has another of its name.
    pub fn move_to(&mut self, home: &Home, shelf: Shelf) -> Result<(), FileProblem> {
        let target = home.shelf(shelf).join(self.file.file_name().unwrap_or_default());
        let free = if target.exists() { Err(io::ErrorKind::AlreadyExists.into()) } else { Ok(()) };
        free.and_then(|()| fs::create_dir_all(home.shelf(shelf)))
            .and_then(|()| fs::rename(&self.file, &target))
            .map_err(cannot("move", &self.file))?;
        (self.file, self.shelf) = (target, shelf);
        Ok(())
    }

    /// # Errors
    /// When the file cannot be deleted.
    pub fn delete(&self) -> Result<(), FileProblem> {
        fs::remove_file(&self.file).map_err(cannot("delete", &self.file))
    }
}

fn cannot(verb: &str, file: &Path) -> impl Fn(io::Error) -> FileProblem {
    move |error| {
        FileProblem::of(file)(Problem::error("unwritable", format!("cannot {verb} the file: {error}")))
    }
}
