//! Opening, saving, closing and recovering the tabs' documents.

use std::{
    path::{Path, PathBuf},
    time::UNIX_EPOCH,
};

use barchan::{t, window::Opened};
use barchan_headless::{
    import::{self, Imported},
    store::{Content, FileProblem, local_date},
};
use barchan_shared::content::Problem;
use egui::ViewportCommand;

use super::Editor;
use crate::{
    dialogs::{Dialog, FilePicker, Purpose, TiledImport},
    map::{Document, Workspace},
    recovery::{self, Orphan},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Closing {
    Tab,
    Window,
}

impl Editor {
    fn attempt<T>(&mut self, heading: String, result: Result<T, FileProblem>) -> Option<T> {
        result.map_err(|problem| self.alert = Some((heading, problem.to_string()))).ok()
    }

    /// Shows a document in a new tab, or says why not.
    pub(super) fn add_tab(
        &mut self,
        document: Document,
        content: Content,
        notes: Vec<Problem>,
        source: &Path,
    ) -> bool {
        self.last_id = self.last_id.next();
        let workspace = Workspace::new(self.last_id, document, content, notes, source);
        let Some(workspace) = self.attempt(t!("cannot-open"), workspace) else { return false };
        self.tabs.push(workspace);
        self.show_tab(self.tabs.len() - 1);
        true
    }

    pub(super) fn adopt(&mut self, opened: Opened) -> bool {
        let Some((file, imported)) = self.attempt(t!("cannot-open"), opened) else { return false };
        match TiledImport::if_needed(&self.kit.ctx, &self.kit.content_for(&file), &file, &imported) {
            Some(form) => self.dialog = Some(Dialog::Tiled(Box::new(form))),
            None => return self.add_opened(file, imported),
        }
        true
    }

    pub(super) fn add_opened(&mut self, file: PathBuf, Imported { map, mut warnings }: Imported) -> bool {
        warnings.extend(Document::comment_warning(&file));
        self.recent.note(&file);
        self.add_tab(Document::opened(map, &file), self.kit.content_for(&file), warnings, &file)
    }

    fn tab_of(&self, file: &Path) -> Option<usize> {
        let file = file.canonicalize().ok()?;
        self.tabs
            .iter()
            .position(|tab| tab.document.file().and_then(|it| it.canonicalize().ok()).as_ref() == Some(&file))
    }

    /// Opens a file, or shows the tab that has it.
    pub(super) fn open(&mut self, file: PathBuf) -> bool {
        if let Some(index) = self.tab_of(&file) {
            self.show_tab(index);
            return true;
        }
        self.adopt(import::open_map(&file, &self.kit.content_for(&file)).map(|opened| (file, opened)))
    }

    /// Starts beside the active map, or else in the `usual` folder.
    pub(super) fn pick_file(&mut self, purpose: Purpose, usual: PathBuf) {
        let folder = self.workspace().and_then(|workspace| workspace.document.file()?.parent());
        self.dialog = Some(Dialog::File(FilePicker::in_folder(purpose, folder.unwrap_or(&usual))));
    }

    pub(super) fn save(&mut self) {
        let Some(Workspace { document, .. }) = self.workspace() else { return };
        match document.file().map(Path::to_owned) {
            Some(file) if document.has_changed_on_disk() => self.dialog = Some(Dialog::ChangedOnDisk(file)),
            Some(file) => {
                if !self.save_to(&file) {
                    self.closing = None;
                }
            }
            None => self.save_as(),
        }
    }

    pub(super) fn save_as(&mut self) {
        let Some(Workspace { document, .. }) = self.workspace() else { return };
        let own_file = document.file().filter(|_| !document.has_changed_on_disk());
        self.dialog =
            Some(Dialog::File(FilePicker::saving(document.suggested_file(&self.kit.home), own_file)));
    }

    pub(super) fn pick_export(&mut self) {
        let Some(Workspace { document, .. }) = self.workspace() else { return };
        self.dialog = Some(Dialog::File(FilePicker::exporting(&document.suggested_file(&self.kit.home))));
    }

    pub(super) fn export_to(&mut self, file: &Path) -> bool {
        let result = self.tabs.get_mut(self.active).map(|workspace| workspace.export_to(file));
        result.and_then(|result| self.attempt(t!("cannot-export"), result)).is_some()
    }

    /// Saves, and then goes on with whatever was waiting for that.
    pub(super) fn save_to(&mut self, file: &Path) -> bool {
        let result = self.tabs.get_mut(self.active).map(|workspace| workspace.save_to(file));
        let is_saved = result.and_then(|result| self.attempt(t!("cannot-save"), result)).is_some();
        if is_saved {
            self.recent.note(file);
            self.go_on_closing();
        }
        is_saved
    }

    /// Closes the active tab or the window, after asking about each map that has unsaved work.
    pub(super) fn close(&mut self, closing: Closing) {
        self.tabs.iter_mut().for_each(Workspace::settle);
        let is_at_stake = |&index: &usize| {
            self.tabs[index].document.has_unsaved_work()
                && (closing == Closing::Window || index == self.active)
        };
        if let Some(index) = (0..self.tabs.len()).find(is_at_stake) {
            self.show_tab(index);
            (self.dialog, self.closing) =
                (Some(Dialog::Unsaved(self.tabs[index].document.name())), Some(closing));
        } else if closing == Closing::Tab {
            self.drop_tab();
        } else {
            self.keep_work();
            self.recovery.flush(recovery::PATIENCE_AT_THE_END);
            self.has_quit = true;
            self.kit.ctx.send_viewport_cmd(ViewportCommand::Close);
        }
    }

    /// Closes the tab that was asked about, if any, and goes on to the next if the window is closing.
    pub(super) fn go_on_closing(&mut self) {
        let Some(closing) = self.closing.take() else { return };
        self.drop_tab();
        if closing == Closing::Window {
            self.close(closing);
        }
    }

    fn drop_tab(&mut self) {
        if self.active < self.tabs.len() {
            self.recovery.forget(self.tabs.remove(self.active).id);
            self.show_tab(self.active);
        }
    }

    pub(super) fn offer_recovery(&mut self) {
        self.orphans = recovery::orphans(&self.kit.home.recovery());
        let describe = |Orphan { snapshot, written, .. }: &Orphan| {
            let title = Some(snapshot.map.about.title.clone()).filter(|title| !title.is_empty());
            let name = snapshot.file.as_ref().map(|file| file.display().to_string()).or(title);
            let date = local_date(written.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs() as i64);
            t!("recover-entry", name = name.unwrap_or_else(|| t!("untitled")), date = date)
        };
        if !self.orphans.is_empty() {
            self.dialog = Some(Dialog::Recover(self.orphans.iter().map(describe).collect()));
        }
    }

    pub(super) fn recover(&mut self) {
        for orphan in std::mem::take(&mut self.orphans) {
            let (document, file) = (Document::recovered(&orphan), orphan.snapshot.file.as_deref());
            // The command line may have opened the same file, whose place the recovered work takes.
            let same = file.and_then(|file| self.tab_of(file));
            if let Some(index) = same.filter(|&index| !self.tabs[index].document.has_unsaved_work()) {
                self.show_tab(index);
                self.drop_tab();
            }
            let content = file.map_or_else(|| self.kit.content().clone(), |file| self.kit.content_for(file));
            if self.add_tab(document, content, Vec::new(), orphan.recovery_file()) {
                self.recovery.adopt(self.last_id, &self.tabs[self.active].document, orphan);
            }
        }
    }
}
