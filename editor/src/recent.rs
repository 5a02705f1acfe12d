//! The files and projects that were last opened or saved.

use std::path::{Path, PathBuf};

use barchan_headless::store::{Home, read_text, write_atomically};
use egui::{Button, Ui};

pub const MOST_KEPT: usize = 10;

pub struct Recent {
    list_file: PathBuf,
    files: Vec<PathBuf>,
}

impl Recent {
    pub fn load(home: &Home) -> Self {
        Self::read(home.recent_files())
    }

    fn read(list_file: PathBuf) -> Self {
        let text = read_text(&list_file).unwrap_or_default();
        let files = text.lines().map(PathBuf::from).filter(|file| file.exists()).take(MOST_KEPT).collect();
        Self { list_file, files }
    }

    /// From the latest.
    pub fn files(&self) -> &[PathBuf] {
        &self.files
    }

    pub fn note(&mut self, file: &Path) {
        let Ok(file) = std::path::absolute(file) else { return };
        // Another window may have added to it.
        *self = Self::read(self.list_file.clone());
        self.files.retain(|other| *other != file);
        self.files.insert(0, file);
        self.files.truncate(MOST_KEPT);
        let lines: Vec<&str> = self.files.iter().filter_map(|file| file.to_str()).collect();
        if let Err(problem) = write_atomically(&self.list_file, lines.join("\n").as_bytes()) {
            tracing::warn!("{problem}");
        }
    }

    /// A button for each of the latest files. Gives the one that is clicked.
    pub fn list(&self, ui: &mut Ui, most: usize) -> Option<PathBuf> {
        let mut clicked = None;
        for file in self.files.iter().take(most) {
            let button = Button::new(file.file_name().unwrap_or_default().to_string_lossy());
            if ui.add(button.frame_when_inactive(false)).on_hover_text(file.display().to_string()).clicked() {
                clicked = Some(file.clone());
            }
        }
        clicked
    }
}
