//! Keeps a copy of all unsaved work on disk, and finds the copies that a crash has left.
//!
//! The frame only hands over clones. A thread keeps the time and writes, so the copies stay fresh
//! while the window is hidden, playing a match or stuck.

mod keeper;
mod slot;
#[cfg(test)]
mod tests;

use std::{
    collections::BTreeMap,
    path::PathBuf,
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

use barchan_headless::store::{Changes, FileProblem};
use barchan_shared::content::map::Map;

pub use self::slot::{Orphan, modified, orphans};
use self::{keeper::Keeper, slot::Slot};
use crate::history::Revision;

/// How long the editor's end waits for the files to be written or removed.
pub const PATIENCE_AT_THE_END: Duration = Duration::from_secs(5);

/// Tells the open documents apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DocumentId(u64);

impl DocumentId {
    pub const fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Work {
    Map(Box<Map>),
    Content(Changes),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    pub work: Work,
    /// The map's own file, or the project's folder.
    pub file: Option<PathBuf>,
}

enum Message {
    Keep(DocumentId, Box<Snapshot>),
    Adopt(DocumentId, Slot),
    Forget(DocumentId),
    /// Writes all that is waiting, and then answers.
    Flush(mpsc::Sender<()>),
}

pub struct Recovery {
    sender: mpsc::Sender<Message>,
    /// How each write went.
    reports: mpsc::Receiver<Result<(), FileProblem>>,
    trouble: Option<FileProblem>,
    /// The version of each unsaved document that the thread has.
    sent: BTreeMap<DocumentId, Revision>,
}

impl Recovery {
    pub fn start(ctx: &egui::Context, folder: PathBuf) -> Self {
        let (ctx, (sender, messages), (reporter, reports)) = (ctx.clone(), mpsc::channel(), mpsc::channel());
        let report = move |result: Result<(), FileProblem>| {
            _ = reporter.send(result);
            ctx.request_repaint();
        };
        thread::spawn(move || keep(Keeper::new(folder), &messages, report));
        Self { sender, reports, trouble: None, sent: BTreeMap::new() }
    }

    /// Keeps the work of a document that has an `unsaved` version, and otherwise drops the copy.
    pub fn follow(&mut self, id: DocumentId, unsaved: Option<Revision>, snapshot: impl FnOnce() -> Snapshot) {
        match unsaved {
            None => self.forget(id),
            Some(revision) if self.sent.insert(id, revision) == unsaved => {}
            Some(_) => _ = self.sender.send(Message::Keep(id, Box::new(snapshot()))),
        }
    }

    /// Makes an orphan's file that of a document, so that the work is never without one.
    pub fn adopt(&mut self, id: DocumentId, revision: Revision, orphan: Orphan) {
        self.sent.insert(id, revision);
        _ = self.sender.send(Message::Adopt(id, orphan.slot));
    }

    pub fn forget(&mut self, id: DocumentId) {
        if self.sent.remove(&id).is_some() {
            _ = self.sender.send(Message::Forget(id));
        }
    }

    /// Brings the files up to date now. If that takes longer than `patience`, it goes on unwatched.
    pub fn flush(&self, patience: Duration) {
        let (done, answer) = mpsc::channel();
        _ = self.sender.send(Message::Flush(done));
        _ = answer.recv_timeout(patience);
    }

    /// Learns how the latest writes went.
    pub fn take_reports(&mut self) {
        self.reports.try_iter().for_each(|result| self.trouble = result.err());
        self.trouble.take_if(|_| self.sent.is_empty());
    }

    /// Why the last write failed, if it did and there is work at stake.
    pub const fn trouble(&self) -> Option<&FileProblem> {
        self.trouble.as_ref()
    }
}

/// After a panic, this keeps even the last edit.
impl Drop for Recovery {
    fn drop(&mut self) {
        self.flush(PATIENCE_AT_THE_END);
    }
}

fn keep(mut keeper: Keeper, messages: &mpsc::Receiver<Message>, report: impl Fn(Result<(), FileProblem>)) {
    loop {
        let wait =
            keeper.next_due().map_or(Duration::MAX, |due| due.saturating_duration_since(Instant::now()));
        match messages.recv_timeout(wait) {
            Ok(Message::Keep(id, snapshot)) => keeper.keep(id, *snapshot, Instant::now()),
            Ok(Message::Adopt(id, slot)) => keeper.adopt(id, slot),
            Ok(Message::Forget(id)) => keeper.forget(id),
            Ok(Message::Flush(done)) => {
                keeper.write_all(Instant::now()).into_iter().for_each(&report);
                _ = done.send(());
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
        keeper.write_due(Instant::now()).into_iter().for_each(&report);
    }
}
