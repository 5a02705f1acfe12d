//! Decides when each recovery file is written. The time is an argument.

use std::{
    collections::BTreeMap,
    path::PathBuf,
    time::{Duration, Instant},
};

use barchan_headless::store::FileProblem;

use super::{DocumentId, Slot, Snapshot};

/// The longest that an edit waits. At most 30 s of work may be lost, and a slow disk needs the rest.
const PATIENCE: Duration = Duration::from_secs(25);

#[derive(Default)]
struct Entry {
    slot: Option<Slot>,
    /// What is yet to be written, and when that is due.
    waiting: Option<(Snapshot, Instant)>,
    last_tried: Option<Instant>,
}

pub struct Keeper {
    folder: PathBuf,
    entries: BTreeMap<DocumentId, Entry>,
}

impl Keeper {
    pub const fn new(folder: PathBuf) -> Self {
        Self { folder, entries: BTreeMap::new() }
    }

    pub fn keep(&mut self, id: DocumentId, snapshot: Snapshot, now: Instant) {
        let entry = self.entries.entry(id).or_default();
        entry.waiting = Some((snapshot, entry.last_tried.map_or(now, |last| last + PATIENCE)));
    }

    pub fn adopt(&mut self, id: DocumentId, slot: Slot) {
        self.forget(id);
        self.entries.entry(id).or_default().slot = Some(slot);
    }

    pub fn forget(&mut self, id: DocumentId) {
        self.entries.remove(&id).and_then(|entry| entry.slot).into_iter().for_each(Slot::discard);
    }

    pub fn next_due(&self) -> Option<Instant> {
        self.entries.values().filter_map(|entry| Some(entry.waiting.as_ref()?.1)).min()
    }

    /// Says how it went, if anything was due. What fails is tried again later.
    pub fn write_due(&mut self, now: Instant) -> Option<Result<(), FileProblem>> {
        let write = |entry: &mut Entry| {
            let (snapshot, _) = entry.waiting.take_if(|(_, due)| *due <= now)?;
            entry.last_tried = Some(now);
            let slot = entry.slot.take().map_or_else(|| Slot::create(&self.folder, &snapshot.work), Ok);
            let result = slot.and_then(|slot| entry.slot.insert(slot).write(&snapshot));
            entry.waiting = result.is_err().then(|| (snapshot, now + PATIENCE));
            Some(result)
        };
        self.entries.values_mut().filter_map(write).reduce(Result::and)
    }

    pub fn write_all(&mut self, now: Instant) -> Option<Result<(), FileProblem>> {
        self.entries.values_mut().flat_map(|entry| &mut entry.waiting).for_each(|(_, due)| *due = now);
        self.write_due(now)
    }
}
