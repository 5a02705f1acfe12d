//! Keeps a folder that fills by itself within bounds.

use std::{
    cmp::Reverse,
    fs,
    path::{Path, PathBuf},
    time::SystemTime,
};

#[derive(Clone, Copy)]
pub struct Budget {
    pub files: usize,
    pub bytes: u64,
}

/// They sort newest first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Dated {
    modified: Reverse<SystemTime>,
    pub file: PathBuf,
    bytes: u64,
}

pub fn files_in(folder: &Path) -> impl Iterator<Item = Dated> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().filter_map(|entry| {
        let facts = fs::metadata(entry.path()).ok().filter(fs::Metadata::is_file)?;
        let modified = Reverse(facts.modified().unwrap_or(SystemTime::UNIX_EPOCH));
        Some(Dated { modified, file: entry.path(), bytes: facts.len() })
    })
}

impl Budget {
    /// Deletes the oldest of the files that `is_ours`. The newest always stays, and one that cannot be
    /// deleted now is tried again the next time.
    pub fn trim(self, folder: &Path, is_ours: impl Fn(&Path) -> bool) {
        let (mut files, mut bytes): (Vec<Dated>, u64) =
            (files_in(folder).filter(|it| is_ours(&it.file)).collect(), 0);
        files.sort();
        for (newer, dated) in files.into_iter().enumerate() {
            bytes += dated.bytes;
            if newer > 0 && (newer >= self.files || bytes > self.bytes) {
                drop(fs::remove_file(dated.file));
            }
        }
    }
}
