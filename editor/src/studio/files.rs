//! A project's files with their history: what has been changed, what is on disk, and where those disagree.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
    time::SystemTime,
};

use barchan::t;
use barchan_headless::{
    project::Renaming,
    store::{Blob, Changes, Content, FileProblem, read_bytes, write_atomically},
};
use barchan_shared::content::Problem;

use crate::{history::History, recovery::modified};

#[derive(Clone, Default, PartialEq)]
pub struct Version {
    files: Changes,
    /// In order, for the maps that are open.
    pub renamings: Vec<Renaming>,
}

pub struct Files {
    history: History<Version>,
    folder: PathBuf,
    /// Each file that any version has changed: as it was before that, and as it now is on disk.
    originals: Changes,
    on_disk: Changes,
    /// Those that something else has changed under unsaved work.
    conflicts: BTreeSet<String>,
    /// The folder, overlaid by all that is unsaved.
    content: Content,
}

impl Files {
    /// `None` if the content is no project's.
    pub fn new(content: &Content) -> Option<Self> {
        let (originals, on_disk, conflicts) = Default::default();
        Some(Self {
            history: History::new(Version::default(), true),
            folder: content.project()?.to_owned(),
            originals,
            on_disk,
            conflicts,
            content: content.with_changes(Changes::new()),
        })
    }

    pub const fn content(&self) -> &Content {
        &self.content
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub const fn history(&self) -> &History<Version> {
        &self.history
    }

    pub const fn conflicts(&self) -> &BTreeSet<String> {
        &self.conflicts
    }

    pub fn is_saved(&self) -> bool {
        self.content.changes().is_empty()
    }

    fn read(&self, path: &str) -> Result<Option<Blob>, FileProblem> {
        self.content.project_file(path).map(|file| read_bytes(&file).map(Blob::from)).transpose()
    }

    fn follow_history(&mut self) {
        let files = &self.history.current().files;
        let wanted =
            self.originals.iter().map(|(path, original)| (path, files.get(path).unwrap_or(original)));
        let unsaved = wanted.filter(|(path, blob)| self.on_disk.get(*path) != Some(blob));
        self.content =
            self.content.with_changes(unsaved.map(|(path, blob)| (path.clone(), blob.clone())).collect());
        self.conflicts.retain(|path| self.content.changes().contains_key(path));
    }

    /// Commits, undoes or redoes.
    pub fn travel(&mut self, go: impl FnOnce(&mut History<Version>)) {
        let before = self.history.revision();
        go(&mut self.history);
        if self.history.revision() != before {
            self.follow_history();
        }
    }

    /// Changes the content, as part of the step called `label`.
    ///
    /// # Errors
    /// When `change` fails, or a file that it replaces cannot be read. Nothing has then changed.
    pub fn edit<T>(
        &mut self,
        label: String,
        change: impl FnOnce(&mut Content) -> Result<T, FileProblem>,
    ) -> Result<T, FileProblem> {
        let mut changed = self.content.clone();
        let outcome = change(&mut changed)?;
        let mut news = changed.changes().clone();
        news.retain(|path, blob| self.content.changes().get(path) != Some(blob));
        for path in news.keys() {
            if !self.originals.contains_key(path) {
                let original = self.read(path)?;
                self.on_disk.insert(path.clone(), original.clone());
                self.originals.insert(path.clone(), original);
            }
        }
        if !news.is_empty() {
            self.history.edit(label).files.append(&mut news);
            self.follow_history();
        }
        Ok(outcome)
    }

    /// Undoes or redoes up to the version that was last saved, or to the first if that one is gone.
    pub fn go_back_to_saved(&mut self) {
        self.travel(|history| history.go_to(0));
        while !self.history.is_saved() && self.history.redo_label().is_some() {
            self.travel(History::redo);
        }
        if !self.history.is_saved() {
            self.travel(|history| history.go_to(0));
        }
    }

    pub fn note_renaming(&mut self, label: String, renaming: Renaming) {
        self.history.edit(label).renamings.push(renaming);
    }

    /// Takes up work that a crash left behind when it was last `written`.
    ///
    /// # Errors
    /// When a file that it replaces cannot be read.
    pub fn recover(&mut self, changes: &Changes, written: SystemTime) -> Result<(), FileProblem> {
        self.edit(t!("step-recover"), |content| {
            *content =
                content.with_changes(content.changes().clone().into_iter().chain(changes.clone()).collect());
            Ok(())
        })?;
        let is_newer = |path: &&String| modified(&self.folder.join(path)).is_some_and(|at| at > written);
        self.conflicts.extend(self.content.changes().keys().filter(is_newer).cloned());
        self.history.commit();
        Ok(())
    }

    /// Looks at files that may have changed on disk. They are followed wherever there is nothing to lose.
    pub fn notice<'a>(&mut self, paths: impl IntoIterator<Item = &'a String>) {
        let mut followed = Changes::new();
        for path in paths {
            let Some(known) = self.on_disk.get(path) else { continue };
            let Some(now) = self.read(path).ok().filter(|now| now != known) else { continue };
            if self.content.changes().contains_key(path) {
                self.conflicts.insert(path.clone());
            } else {
                followed.insert(path.clone(), now.clone());
            }
            self.on_disk.insert(path.clone(), now);
        }
        self.take_from_disk(followed);
        self.content.renew();
    }

    fn take_from_disk(&mut self, mut files: Changes) {
        if !files.is_empty() {
            self.history.commit();
            self.history.edit(t!("step-reload")).files.append(&mut files);
            self.history.commit();
        }
        self.follow_history();
    }

    /// Ends every conflict: with what is on disk, as a step that can be undone, or else with our own.
    pub fn resolve(&mut self, takes_theirs: bool) {
        let theirs = std::mem::take(&mut self.conflicts).into_iter().filter(|_| takes_theirs);
        self.take_from_disk(theirs.map(|path| (path.clone(), self.on_disk[&path].clone())).collect());
    }

    /// Writes pictures and sounds before the texts that name them, and removes files last.
    ///
    /// # Errors
    /// When there is a conflict, or a file cannot be written. That file and the rest then stay unsaved.
    pub fn save(&mut self) -> Result<(), FileProblem> {
        self.history.commit();
        self.notice(self.content.clone().changes().keys());
        if let Some(path) = self.conflicts.first() {
            return Err(self.content.blame(path)(Problem::error(
                "not_overwritten",
                t!("project-conflict-first"),
            )));
        }
        Content::create_project(&self.folder)?;
        let mut unsaved: Vec<_> = self.content.changes().clone().into_iter().collect();
        unsaved.sort_by_key(|(path, blob)| (blob.is_none(), path.ends_with(".ron")));
        let written = unsaved.into_iter().try_for_each(|(path, blob)| {
            let file = self.folder.join(&path);
            match &blob {
                Some(bytes) => write_atomically(&file, bytes)?,
                None => {
                    std::fs::remove_file(&file).map_err(|error| FileProblem::unwritable(&file, &error))?
                }
            }
            self.on_disk.insert(path, blob);
            Ok(())
        });
        self.follow_history();
        written.inspect(|()| self.history.mark_saved())
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use proptest::prelude::*;

    use super::*;

    const PATHS: [&str; 3] = ["assets/a.ron", "assets/sounds/b.wav", "assets/rules/snake.ron"];

    fn put(files: &mut Files, path: &str, text: Option<&str>) {
        let change = |content: &mut Content| {
            match text {
                Some(text) => content.put(path, text),
                None => content.remove(path),
            }
            Ok(())
        };
        files.edit(String::new(), change).unwrap();
        files.travel(History::commit);
    }

    fn seen(content: &Content) -> [Option<Vec<u8>>; 3] {
        PATHS.map(|path| content.bytes(path).ok().map(Into::into))
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::with_cases(24) })]

        #[test]
        fn undoing_all_and_saving_restores_the_folder_whatever_was_saved_between(
            edits in prop::collection::vec((0..3usize, prop::option::of("[ab]"), any::<bool>()), 1..8),
        ) {
            let folder = tempfile::tempdir().unwrap();
            let disk = Content::create_project(folder.path()).unwrap();
            fs::write(folder.path().join(PATHS[0]), "first").unwrap();
            let (mut files, first) = (Files::new(&disk).unwrap(), seen(&disk));
            for (path, text, saves) in edits {
                put(&mut files, PATHS[path], text.as_deref());
                if saves {
                    files.save().unwrap();
                }
            }
            let last = seen(files.content());
            for (position, wanted) in [(0, first), (usize::MAX, last)] {
                files.travel(|history| history.go_to(position));
                files.save().unwrap();
                prop_assert!(files.is_saved());
                prop_assert_eq!(seen(&disk), wanted);
            }
        }
    }

    #[test]
    fn a_file_that_changed_under_unsaved_work_is_not_overwritten_until_the_designer_says_so() {
        let folder = tempfile::tempdir().unwrap();
        let (mut files, file) = (
            Files::new(&Content::create_project(folder.path()).unwrap()).unwrap(),
            folder.path().join(PATHS[0]),
        );
        put(&mut files, PATHS[0], Some("mine"));
        fs::write(&file, "theirs").unwrap();
        assert!(files.save().is_err());
        files.resolve(true);
        assert!(files.is_saved());
        files.travel(History::undo);
        files.save().unwrap();
        assert_eq!(fs::read(&file).unwrap(), b"mine");

        fs::write(&file, "later").unwrap();
        files.notice(&[PATHS[0].to_owned()]);
        assert!(files.is_saved() && *files.content().bytes(PATHS[0]).unwrap() == *b"later");
    }
}
