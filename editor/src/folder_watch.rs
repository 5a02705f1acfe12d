//! Notices when files in a project's folder change. A thread looks, and wakes the window only with news.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::Duration,
};

use barchan_headless::store::Content;
use egui::Context;

const LOOK_EVERY: Duration = Duration::from_millis(400);

pub struct FolderWatch {
    changed: mpsc::Receiver<String>,
    /// The thread ends when this is dropped.
    _leash: mpsc::Sender<()>,
}

/// The fingerprint of each of the project's own files.
fn survey(disk: &Content) -> BTreeMap<String, u64> {
    let paths = disk.list("assets").into_iter().chain(disk.list("maps")).filter(|path| disk.overlays(path));
    paths.map(|path| (path.clone(), disk.fingerprint([path]))).collect()
}

impl FolderWatch {
    pub fn start(ctx: &Context, content: &Content) -> Self {
        let (ctx, disk) = (ctx.clone(), content.with_changes(BTreeMap::new()));
        let (mut seen, (sender, changed), (leash, held)) = (survey(&disk), mpsc::channel(), mpsc::channel());
        thread::spawn(move || {
            while held.recv_timeout(LOOK_EVERY) == Err(RecvTimeoutError::Timeout) {
                let before = std::mem::replace(&mut seen, survey(&disk));
                for path in
                    before.keys().chain(seen.keys()).filter(|&path| before.get(path) != seen.get(path))
                {
                    _ = sender.send(path.clone());
                    ctx.request_repaint();
                }
            }
        });
        Self { changed, _leash: leash }
    }

    /// The paths of the files that have come, gone or changed since the last call.
    pub fn news(&self) -> BTreeSet<String> {
        self.changed.try_iter().collect()
    }
}
