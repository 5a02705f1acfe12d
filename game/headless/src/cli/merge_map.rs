//! `merge-map`, which git can run as a merge driver.

use std::path::{Path, PathBuf};

use barchan_shared::{
    content::map::{
        Map, Object,
        merge::{Conflict, Side, Versions},
    },
    games::Game,
    math::{Cell, CellRect},
};
use clap::{Args, ValueEnum};
use similar::{Algorithm, DiffTag};

use super::{CliError, Projects, Verdict, print};
use crate::store::{FileProblem, load_map, read_text, save_map, write_atomically};

/// The conflicts that are named; the file marks them all.
const MOST_NAMED: usize = 100;

#[derive(Args)]
pub struct MergeMap {
    /// The map that both began from
    base: PathBuf,
    /// Our version, which the result replaces
    ours: PathBuf,
    /// Their version
    theirs: PathBuf,
    /// Write the result here instead
    #[arg(short, long, value_name = "MAP")]
    out: Option<PathBuf>,
    /// Settle conflicts for this side, instead of marking them
    #[arg(long, value_name = "SIDE")]
    prefer: Option<Preference>,
    /// The map's own path, for messages and for finding its project: git's %P
    #[arg(long, value_name = "PATH")]
    name: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Preference {
    Ours,
    Theirs,
}

impl MergeMap {
    pub(super) fn run(self, projects: &Projects) -> Result<Verdict, CliError> {
        let out = self.out.as_ref().unwrap_or(&self.ours);
        let name = self.name.as_ref().unwrap_or(out);
        // Git's copies have names that mean nothing to anybody.
        let load = |path: &Path, version: &str| {
            let renamed = |found: FileProblem| match &self.name {
                Some(name) => FileProblem { file: format!("{} ({version})", name.display()).into(), ..found },
                None => found,
            };
            load_map(path).map_err(renamed)
        };
        let (ours, theirs) = (load(&self.ours, "ours")?, load(&self.theirs, "theirs")?);
        let schema =
            projects.content_for(name).schema(Game::named(&ours.game).map_err(FileProblem::of(name))?)?;
        let site =
            |it: &Object| schema.kind(&it.kind).filter(|kind| !kind.is_mobile).map(|_| schema.footprint(it));

        // Git gives an empty base when both sides added the file.
        let (for_us, for_them, conflicts) = if read_text(&self.base)?.is_empty() {
            let conflict = (ours != theirs).then_some(Conflict::Whole("each side made a map of this name"));
            (ours.clone(), theirs, Vec::from_iter(conflict))
        } else {
            let versions = Versions { base: &load(&self.base, "base")?, ours: &ours, theirs: &theirs };
            let merge = |side| versions.merge(side, &site).map_err(FileProblem::of(name));
            let (for_us, for_them) = (merge(Side::Ours)?, merge(Side::Theirs)?);
            let mut conflicts = for_us.conflicts;
            if conflicts.is_empty() {
                conflicts = for_them.conflicts;
            }
            (for_us.map, for_them.map, conflicts)
        };

        for conflict in conflicts.iter().take(MOST_NAMED) {
            print(format_args!("{}: conflict: {}\n", name.display(), describe(conflict, &ours)))?;
        }
        match self.prefer {
            Some(Preference::Theirs) => save_map(out, &for_them)?,
            Some(Preference::Ours) => save_map(out, &for_us)?,
            None if conflicts.is_empty() => save_map(out, &for_us)?,
            None => {
                // Saving first refuses a file that must not be overwritten.
                save_map(out, &for_us)?;
                write_atomically(out, marked(&for_us.to_ron(), &for_them.to_ron()).as_bytes())?;
                let advice = "both versions of each are between markers, and all else is merged";
                print(format_args!("{}: conflicts {}; {advice}\n", name.display(), conflicts.len()))?;
                return Ok(Verdict::Failed);
            }
        }
        Ok(Verdict::Fine)
    }
}

fn describe(conflict: &Conflict, map: &Map) -> String {
    let place = |cell: Cell| match map.unstacked(cell) {
        (cell, slice) if map.slices() > 1 => format!("{cell} of slice {slice}"),
        _ => cell.to_string(),
    };
    let object = |object: &Option<Box<Object>>| {
        object.as_ref().map_or("removed".to_owned(), |it| format!("the {} at {}", it.kind, place(it.at)))
    };
    match conflict {
        Conflict::Terrain { cells: CellRect { min, end }, ours, theirs } => {
            let last = end.shifted(-1, -1);
            let to = if last == *min { String::new() } else { format!(" to {}", place(last)) };
            format!("at {}{to}: ours is {ours}, theirs is {theirs}", place(*min))
        }
        Conflict::Objects { at, ours, theirs } => {
            format!("at {}: ours is {}, theirs is {}", place(*at), object(ours), object(theirs))
        }
        Conflict::Named(what) => format!("both sides changed {what}"),
        Conflict::Whole(cause) => format!("{cause}; keep one side's whole map"),
    }
}

/// The two texts as one, with git's markers round the lines in which they differ.
fn marked(ours: &str, theirs: &str) -> String {
    let (ours, theirs): (Vec<&str>, Vec<&str>) =
        (ours.split_inclusive('\n').collect(), theirs.split_inclusive('\n').collect());
    let changes = similar::capture_diff_slices(Algorithm::Patience, &ours, &theirs);
    let stretch = |change: &similar::DiffOp| {
        let (tag, our_lines, their_lines) = change.as_tag_tuple();
        let (ours, theirs) = (ours[our_lines].concat(), theirs[their_lines].concat());
        if tag == DiffTag::Equal {
            ours
        } else {
            format!("<<<<<<< ours\n{ours}=======\n{theirs}>>>>>>> theirs\n")
        }
    };
    changes.iter().map(stretch).collect()
}
