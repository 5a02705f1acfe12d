//! Opening, saving, closing and recovering the tabs' documents.

use std::{
    path::{Path, PathBuf},
    time::UNIX_EPOCH,
};

use barchan::{t, window::Opened};
use barchan_headless::{
    import::{self, Imported},
    sound,
    store::{Content, FileProblem, bundle, has_ending, local_date},
};
use barchan_shared::content::{Problem, map::Map};
use egui::ViewportCommand;

use super::{Editor, Tab};
use crate::{
    dialogs::{Dialog, FilePicker, Purpose, TiledImport},
    map::{Document, Workspace},
    recovery::{self, Orphan, Work},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Closing {
    Tab,
    Window,
}

impl Editor {
    pub(super) fn attempt<T>(&mut self, heading: String, result: Result<T, FileProblem>) -> Option<T> {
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
        self.tabs.push(Tab::Map(Box::new(workspace)));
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

    pub(super) fn tab_of(&self, file: &Path) -> Option<usize> {
        let file = file.canonicalize().ok()?;
        self.tabs
            .iter()
            .position(|tab| tab.file().and_then(|it| it.canonicalize().ok()).as_ref() == Some(&file))
    }

    /// Opens a map or a project, or shows the tab that has it. A sprite or a sound is imported.
    pub(super) fn open(&mut self, file: PathBuf) -> bool {
        if let Some(index) = self.tab_of(&file) {
            self.show_tab(index);
            return true;
        } else if file.is_dir() || has_ending(&file, &[bundle::EXTENSION]) {
            return self.open_project(&file, false);
        } else if has_ending(&file, &import::sprite::EXTENSIONS) || has_ending(&file, &sound::EXTENSIONS) {
            self.import_content(file);
            return true;
        }
        self.adopt(import::open_map(&file, &self.kit.content_for(&file)).map(|opened| (file, opened)))
    }

    /// Starts beside the active map or the last import, or else where such files usually are.
    pub(super) fn pick_file(&mut self, purpose: Purpose) {
        let (home, beside) = (
            &self.kit.home,
            self.workspace().and_then(|it| it.document.file()?.parent()).map(Path::to_owned),
        );
        let folder = match purpose {
            Purpose::Open => {
                beside.or(self.kit.content().project().map(|it| it.join("maps"))).or(Some(home.all_maps()))
            }
            Purpose::OpenProject => Some(home.projects()),
            Purpose::Import => beside,
            _ => self.import_folder.clone(),
        };
        let folder = folder.unwrap_or_else(|| std::env::current_dir().unwrap_or_default());
        self.dialog = Some(Dialog::File(FilePicker::in_folder(purpose, &folder)));
    }

    pub(super) fn save(&mut self) {
        if let Some(result) = self.studio().map(|studio| studio.files_mut().save()) {
            match self.attempt(t!("cannot-save-project"), result) {
                Some(()) => self.go_on_closing(),
                None => self.closing = None,
            }
            return;
        }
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
        let Some(Workspace { document, content, .. }) = self.workspace() else { return };
        let own_file = document.file().filter(|_| !document.has_changed_on_disk());
        self.dialog = Some(Dialog::File(FilePicker::saving(
            document.suggested_file(&self.kit.home, content),
            own_file,
        )));
    }

    pub(super) fn pick_export(&mut self, purpose: Purpose) {
        let suggested = match self.tab() {
            Some(Tab::Map(it)) => it.document.suggested_file(&self.kit.home, &it.content),
            Some(Tab::Project(it)) if purpose == Purpose::Gif => it.files().folder().join(it.chosen().name()),
            Some(Tab::Project(it)) => std::path::absolute(it.files().folder()).unwrap_or_default(),
            None => return,
        };
        self.dialog = Some(Dialog::File(FilePicker::writing(purpose, &suggested)));
    }

    /// Says whether that is done with, or the picker should stay for another try.
    pub(super) fn use_file(&mut self, purpose: Purpose, file: PathBuf) -> bool {
        let ctx = self.kit.ctx.clone();
        let mut result = Ok(());
        match (purpose, self.tabs.get_mut(self.active)) {
            (Purpose::Open | Purpose::Import, _) => return self.open(file),
            (Purpose::NewProject | Purpose::OpenProject, _) => {
                return self.open_project(&file, purpose == Purpose::NewProject);
            }
            (Purpose::Save, _) => return self.save_to(&file),
            (Purpose::Content, _) => self.import_content(file),
            (Purpose::Export, Some(Tab::Map(workspace))) => result = workspace.export_to(&file),
            (Purpose::Bundle, Some(Tab::Map(workspace))) => result = workspace.export_bundle(&file),
            (Purpose::Bundle, Some(Tab::Project(studio))) => studio.export_bundle(&ctx, file),
            (Purpose::Gif, Some(Tab::Project(studio))) => studio.export_gif(&ctx, file),
            (Purpose::Variant, Some(Tab::Project(studio))) => studio.import_sound(&ctx, file, true),
            (Purpose::Mask, Some(Tab::Project(studio))) => studio.import_mask(&ctx, file),
            _ => {}
        }
        self.attempt(t!("cannot-export"), result).is_some()
    }

    /// Saves, and then goes on with whatever was waiting for that.
    pub(super) fn save_to(&mut self, file: &Path) -> bool {
        let result = self.workspace_mut().map(|workspace| workspace.save_to(file));
        let is_saved = result.and_then(|result| self.attempt(t!("cannot-save"), result)).is_some();
        if is_saved {
            let around = Some(self.kit.content_for(file))
                .filter(|it| it.project().is_some() && it.project() != self.kit.content().project());
            self.workspace_mut()
                .zip(around)
                .into_iter()
                .for_each(|(workspace, content)| workspace.content = content);
            self.recent.note(file);
            self.go_on_closing();
        }
        is_saved
    }

    /// Closes the active tab or the window, after asking about each that has unsaved work.
    pub(super) fn close(&mut self, closing: Closing) {
        self.tabs.iter_mut().for_each(Tab::settle);
        let is_at_stake = |&index: &usize| {
            self.tabs[index].has_unsaved_work() && (closing == Closing::Window || index == self.active)
        };
        if let Some(index) = (0..self.tabs.len()).find(is_at_stake) {
            self.show_tab(index);
            (self.dialog, self.closing) = (Some(Dialog::Unsaved(self.tabs[index].name())), Some(closing));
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
            self.give_up_renamings();
            self.recovery.forget(self.tabs.remove(self.active).id());
            self.show_tab(self.active);
        }
    }

    pub(super) fn offer_recovery(&mut self) {
        self.orphans = recovery::orphans(&self.kit.home.recovery());
        let describe = |Orphan { snapshot, written, .. }: &Orphan| {
            let title =
                if let Work::Map(map) = &snapshot.work { Some(map.about.title.clone()) } else { None };
            let name = snapshot
                .file
                .as_ref()
                .map(|file| file.display().to_string())
                .or(title.filter(|it| !it.is_empty()));
            let date = local_date(written.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs() as i64);
            t!("recover-entry", name = name.unwrap_or_else(|| t!("untitled")), date = date)
        };
        if !self.orphans.is_empty() {
            self.dialog = Some(Dialog::Recover(self.orphans.iter().map(describe).collect()));
        }
    }

    /// Projects come first, since their maps may need what is in them.
    pub(super) fn recover(&mut self) {
        self.orphans.sort_by_key(|orphan| matches!(orphan.snapshot.work, Work::Map(_)));
        for orphan in std::mem::take(&mut self.orphans) {
            let is_recovered = match &orphan.snapshot.work {
                Work::Map(map) => self.recover_map(Document::recovered(Map::clone(map), &orphan), &orphan),
                Work::Content(changes) => {
                    let folder = orphan.snapshot.file.clone().unwrap_or_default();
                    let studio =
                        self.open_project(&folder, !folder.exists()).then(|| self.studio()).flatten();
                    let result = studio.map(|studio| studio.files_mut().recover(changes, orphan.written));
                    result.and_then(|result| self.attempt(t!("cannot-open-project"), result)).is_some()
                }
            };
            if let Some(tab) = self.tabs.get(self.active).filter(|_| is_recovered) {
                self.recovery.adopt(tab.id(), tab.revision(), orphan);
            }
        }
    }

    fn recover_map(&mut self, document: Document, orphan: &Orphan) -> bool {
        let file = orphan.snapshot.file.as_deref();
        // The command line may have opened the same file, whose place the recovered work takes.
        let same = file.and_then(|file| self.tab_of(file));
        if let Some(index) = same.filter(|&index| !self.tabs[index].has_unsaved_work()) {
            self.show_tab(index);
            self.drop_tab();
        }
        let content = file.map_or_else(|| self.kit.content().clone(), |file| self.kit.content_for(file));
        self.add_tab(document, content, Vec::new(), orphan.recovery_file())
    }
}
