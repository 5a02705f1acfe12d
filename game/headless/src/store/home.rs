//! The user's own folders.

use std::path::{Path, PathBuf};

use super::Shelf;

/// Where the user's maps and scores go: the platform's data folder, or `BARCHAN_HOME`.
#[derive(Clone, Debug)]
pub struct Home(PathBuf);

impl Home {
    pub fn from_environment() -> Self {
        let moved = std::env::var_os("BARCHAN_HOME").filter(|path| !path.is_empty()).map(PathBuf::from);
        let usual =
            || directories::ProjectDirs::from("", "", "Barchan").map(|dirs| dirs.data_dir().to_owned());
        Self(moved.or_else(usual).unwrap_or_else(|| PathBuf::from("barchan")))
    }

    pub fn at(folder: &Path) -> Self {
        Self(folder.to_owned())
    }

    /// The file of what the player last chose for one game, which may not exist yet.
    pub fn preferences(&self, game: &str) -> PathBuf {
        self.0.join("preferences").join(format!("{game}.ron"))
    }

    pub fn options(&self) -> PathBuf {
        self.0.join("options.ron")
    }

    /// The file of a program's window and panels, as they were left.
    pub fn layout(&self, program: &str) -> PathBuf {
        self.0.join("layout").join(format!("{program}.ron"))
    }

    /// The folder of a shelf of saves or replays, which may not exist yet.
    pub fn shelf(&self, shelf: Shelf) -> PathBuf {
        match shelf {
            Shelf::Saves => self.0.join("saves"),
            Shelf::Autosaves => self.0.join("saves").join("auto"),
            Shelf::Replays => self.0.join("replays"),
            Shelf::KeptReplays => self.0.join("replays").join("kept"),
        }
    }

    /// The folder that holds a folder of maps for each game. It may not exist yet.
    pub fn all_maps(&self) -> PathBuf {
        self.0.join("maps")
    }

    /// The folder for one game's maps, which may not exist yet.
    pub fn maps(&self, game: &str) -> PathBuf {
        self.all_maps().join(game)
    }

    /// The folder of installed projects, which may not exist yet.
    pub fn projects(&self) -> PathBuf {
        self.0.join("projects")
    }

    /// The file that names the project which the player last chose.
    pub fn chosen_project(&self) -> PathBuf {
        self.0.join("preferences").join("project.txt")
    }

    pub fn contacts(&self) -> PathBuf {
        self.0.join("network").join("contacts.ron")
    }

    pub fn identity(&self) -> PathBuf {
        self.0.join("network").join("identity.key")
    }

    /// The folder of what hosts have sent.
    pub fn received(&self) -> PathBuf {
        self.0.join("network").join("received")
    }

    /// The folder of a dedicated server's matches while it is down.
    pub fn rooms(&self) -> PathBuf {
        self.0.join("network").join("rooms")
    }

    /// The folder of the editor's recovery files, which may not exist yet.
    pub fn recovery(&self) -> PathBuf {
        self.0.join("editor").join("recovery")
    }

    /// The folder of one game's saved stamps, which may not exist yet.
    pub fn stamps(&self, game: &str) -> PathBuf {
        self.0.join("editor").join("stamps").join(game)
    }

    /// The list of the files that the editor last had open.
    pub fn recent_files(&self) -> PathBuf {
        self.0.join("editor").join("recent.txt")
    }

    pub fn logs(&self) -> PathBuf {
        self.0.join("logs")
    }

    /// The file of one game's high scores, which may not exist yet.
    pub fn scores(&self, game: &str) -> PathBuf {
        self.0.join("scores").join(format!("{game}.ron"))
    }
}
