//! A map with its history and its file.

use std::path::{Path, PathBuf};

use barchan::t;
use barchan_headless::{
    import,
    project::plain_name,
    store::{Content, FileProblem, Home, load_map, read_text, save_map},
};
use barchan_shared::content::{Problem, TextPos, map::Map};

use crate::{
    history::History,
    recovery::{Orphan, Snapshot, Work, modified},
};

pub struct Document {
    pub history: History<Map>,
    file: Option<PathBuf>,
    /// What the file held when it was last read or written.
    in_file: Option<Map>,
    /// Whether it came from a recovery file, and so cannot be made again.
    is_recovered: bool,
}

impl Document {
    pub fn fresh(map: Map) -> Self {
        Self { history: History::new(map, false), file: None, in_file: None, is_recovered: false }
    }

    /// An imported map has no file yet, so that saving never touches the one that it came from.
    pub fn opened(map: Map, file: &Path) -> Self {
        let file = (!import::is_foreign(file))
            .then(|| std::path::absolute(file).unwrap_or_else(|_| file.to_owned()));
        let in_file = file.as_ref().map(|_| map.clone());
        Self { in_file, history: History::new(map, file.is_some()), file, is_recovered: false }
    }

    /// Work that a crash left behind, as one step on from what its file holds.
    pub fn recovered(map: Map, orphan: &Orphan) -> Self {
        let file = orphan.snapshot.file.clone();
        let on_disk = file.as_ref().and_then(|file| load_map(file).ok()).filter(|it| it.game == map.game);
        let mut history = History::new(on_disk.clone().unwrap_or_else(|| map.clone()), on_disk.is_some());
        *history.edit(t!("step-recover")) = map;
        history.commit();
        // Saving asks first if the file has been written since the crash.
        let in_file =
            on_disk.filter(|_| file.as_deref().and_then(modified).is_some_and(|at| at <= orphan.written));
        Self { history, file, in_file, is_recovered: true }
    }

    pub fn snapshot(&self) -> Snapshot {
        Snapshot { work: Work::Map(Box::new(self.map().clone())), file: self.file.clone() }
    }

    /// Whether the file held this map when it was last read or written.
    pub fn expects_in_file(&self, map: &Map) -> bool {
        self.in_file.as_ref() == Some(map)
    }

    /// Takes what the file now holds, as a step that can be undone.
    pub fn reload(&mut self, map: Map) {
        self.history.commit();
        *self.history.edit(t!("step-reload")) = map.clone();
        self.history.mark_saved();
        self.in_file = Some(map);
    }

    /// Says so if a map's file has comments, which saving would drop.
    pub fn comment_warning(file: &Path) -> Option<Problem> {
        let text = read_text(file).ok().filter(|_| !import::is_foreign(file))?;
        let has_comment = |line: &str| {
            Map::without_own_comment(line)
                .replace("\\\"", "")
                .split('"')
                .step_by(2)
                .any(|code| code.contains("//") || code.contains("/*"))
        };
        let line = TextPos::line(text.lines().position(has_comment)? as u32 + 1);
        Some(Problem::warning("comment", t!("comments-dropped")).in_text(line))
    }

    /// Whether something else has put another map in the file.
    pub fn has_changed_on_disk(&self) -> bool {
        self.file().and_then(|file| load_map(file).ok()).is_some_and(|now| !self.expects_in_file(&now))
    }

    pub fn map(&self) -> &Map {
        self.history.current()
    }

    pub fn file(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    /// A new or imported map that nobody has changed can be made again, so closing it loses nothing.
    pub fn has_unsaved_work(&self) -> bool {
        !self.history.is_saved()
            && (self.file.is_some() || self.is_recovered || self.history.undo_label().is_some())
    }

    pub fn name(&self) -> String {
        let title = Some(self.map().about.title.trim().to_owned()).filter(|title| !title.is_empty());
        let file_name = self.file().and_then(Path::file_name).map(|name| name.to_string_lossy().into_owned());
        file_name.or(title).unwrap_or_else(|| t!("untitled"))
    }

    /// Its own file, or one named after its title in its project, or else in the user's maps folder.
    pub fn suggested_file(&self, home: &Home, content: &Content) -> PathBuf {
        let (stem, game) =
            (plain_name(&self.name()).unwrap_or_else(|| "map".to_owned()), self.map().game.as_str());
        let folder =
            content.project().map_or_else(|| home.maps(game), |project| project.join("maps").join(game));
        self.file.clone().unwrap_or_else(|| folder.join(stem).with_added_extension("ron"))
    }

    /// # Errors
    /// When it cannot be written. The edits and any earlier file are then as they were.
    pub fn save_to(&mut self, file: &Path) -> Result<(), FileProblem> {
        save_map(file, self.map())?;
        self.history.mark_saved();
        self.in_file = Some(self.map().clone());
        self.file = Some(std::path::absolute(file).unwrap_or_else(|_| file.to_owned()));
        Ok(())
    }
}
