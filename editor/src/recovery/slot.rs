//! One document's recovery file: an ordinary map or a bundle of a project's changed files, with a lock
//! beside it.
//!
//! The system lets go of a lock when its process ends in any way, so a file whose lock can be taken
//! belongs to no running editor.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    time::SystemTime,
};

use barchan_headless::store::{
    FileProblem,
    bundle::{self, Bundle},
    has_ending, random_number, read_text, write_atomically,
};
use barchan_shared::content::{Problem, map::Map};

use super::{Snapshot, Work};

/// Opens the first line, if the document has a file of its own.
const ORIGIN: &str = "// Unsaved changes to ";

pub struct Slot {
    file: PathBuf,
    lock: File,
}

impl Slot {
    /// `None` if a running editor has it.
    fn claim(file: PathBuf) -> io::Result<Option<Self>> {
        let lock = File::options().append(true).read(true).create(true).open(file.with_extension("lock"))?;
        // Where files cannot be locked, a copy that is offered twice is better than none.
        let is_held = matches!(lock.try_lock(), Err(fs::TryLockError::WouldBlock));
        Ok((!is_held).then_some(Self { file, lock }))
    }

    pub fn create(folder: &Path, work: &Work) -> Result<Self, FileProblem> {
        let ending = if matches!(work, Work::Map(_)) { "ron" } else { bundle::EXTENSION };
        let file = folder.join(format!("{:016x}.{ending}", random_number()));
        let slot = fs::create_dir_all(folder).and_then(|()| Self::claim(file));
        slot.and_then(|slot| slot.ok_or_else(|| io::ErrorKind::AlreadyExists.into())).map_err(|error| {
            FileProblem::of(folder)(Problem::error(
                "unwritable",
                format!("cannot write in the folder: {error}"),
            ))
        })
    }

    pub fn write(&self, Snapshot { work, file }: &Snapshot) -> Result<(), FileProblem> {
        let map = match work {
            Work::Map(map) => map,
            Work::Content(files) => {
                return Bundle { files: files.clone(), draft_of: file.clone() }.write(&self.file);
            }
        };
        let origin = file.as_deref().and_then(Path::to_str).filter(|path| !path.contains(['\n', '\r']));
        let text = origin.map(|path| format!("{ORIGIN}{path}\n")).unwrap_or_default() + &map.to_ron();
        write_atomically(&self.file, text.as_bytes())
    }

    /// Removes the file, its lock, and the draft of any write that was cut off.
    pub fn discard(self) {
        _ = fs::remove_file(&self.file);
        drop(self.lock);
        let (Some(folder), Some(stem)) = (self.file.parent(), self.file.file_stem()) else { return };
        let own = format!("{}.", stem.to_string_lossy());
        let is_own = |entry: &fs::DirEntry| {
            entry.file_name().to_string_lossy().trim_start_matches('.').starts_with(&own)
        };
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        entries.filter(is_own).for_each(|entry| _ = fs::remove_file(entry.path()));
    }
}

/// Work that an editor left behind. No other editor offers it while this value lives.
pub struct Orphan {
    pub snapshot: Snapshot,
    pub written: SystemTime,
    pub(super) slot: Slot,
}

impl Orphan {
    pub fn recovery_file(&self) -> &Path {
        &self.slot.file
    }

    pub fn discard(self) {
        self.slot.discard();
    }
}

pub fn modified(file: &Path) -> Option<SystemTime> {
    fs::metadata(file).and_then(|file| file.modified()).ok()
}

fn read(file: &Path) -> Result<Snapshot, FileProblem> {
    if has_ending(file, &[bundle::EXTENSION]) {
        return Bundle::read(file).map(|it| Snapshot { work: Work::Content(it.files), file: it.draft_of });
    }
    let text = read_text(file)?;
    let work = Work::Map(Box::new(Map::from_ron(&text).map_err(FileProblem::of(file))?));
    Ok(Snapshot {
        work,
        file: text.lines().next().and_then(|line| line.strip_prefix(ORIGIN)).map(PathBuf::from),
    })
}

/// From the oldest. A file that does not load, such as one from a later release, is reported and left.
pub fn orphans(folder: &Path) -> Vec<Orphan> {
    let orphan = |file: PathBuf| {
        let slot = Slot::claim(file).ok()??;
        let written = modified(&slot.file)?;
        let snapshot = read(&slot.file).inspect_err(|problem| tracing::warn!("{problem}")).ok()?;
        Some(Orphan { snapshot, written, slot })
    };
    let files = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut orphans: Vec<Orphan> =
        files.filter(|file| has_ending(file, &["ron", bundle::EXTENSION])).filter_map(orphan).collect();
    orphans.sort_by_key(|orphan| orphan.written);
    orphans
}
