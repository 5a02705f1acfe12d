//! Options in files: the player's own, and a project's defaults.

use std::path::Path;

use barchan_shared::content::{Problem, limits, text};
use jiff::Timestamp;

use super::Choices;
use crate::store::{Content, FileProblem, local_date, read_text, to_ron, write_privately};

pub const PROJECT_FILE: &str = "assets/options.ron";

pub(super) fn now() -> String {
    format!("{:.0}", Timestamp::now())
}

impl Choices {
    /// # Errors
    /// When the text is faulty, or comes from a newer version.
    pub fn from_ron(text: &str) -> Result<Self, Problem> {
        let choices: Self = text::parse(text)?;
        if choices.name.as_ref().is_some_and(|name| name.chars().count() > limits::PLAYER_NAME_CHARS) {
            let cause = format!("the name is past the limit of {} characters", limits::PLAYER_NAME_CHARS);
            return Err(Problem::error("bad_value", cause));
        }
        Ok(choices)
    }

    pub fn to_ron(&self) -> String {
        to_ron("Options", self, 2)
    }

    /// When they last changed, in the user's time zone.
    pub fn changed(&self) -> Option<String> {
        Some(local_date(self.changed.as_ref()?.parse::<Timestamp>().ok()?.as_second()))
    }

    /// A file that does not exist holds no choices.
    ///
    /// # Errors
    /// When it cannot be read, is faulty, or comes from a newer version.
    pub fn load(file: &Path) -> Result<Self, FileProblem> {
        if !file.exists() {
            return Ok(Self::default());
        }
        Self::from_ron(&read_text(file)?).map_err(FileProblem::of(file))
    }

    /// Changes the file as it is now, which keeps what another window has chosen, and gives what it then holds.
    ///
    /// # Errors
    /// When it does not load, or cannot be written. It is then as it was.
    pub fn update(file: &Path, change: impl FnOnce(&mut Self)) -> Result<Self, FileProblem> {
        let mut choices = Self::load(file)?;
        change(&mut choices);
        let target = file.canonicalize().unwrap_or_else(|_| file.to_owned());
        write_privately(&target, choices.to_ron().as_bytes()).map(|()| choices)
    }

    /// The defaults that a project gives its players.
    ///
    /// # Errors
    /// When its file is faulty, or sets an option that is the player's alone.
    pub fn of_project(content: &Content) -> Result<Self, FileProblem> {
        if !content.has(PROJECT_FILE) {
            return Ok(Self::default());
        }
        content.parse(PROJECT_FILE, |text| {
            let choices = Self::from_ron(text)?;
            match choices.first_personal() {
                Some(name) => Err(Problem::error("bad_value", format!("only a player can set {name}"))),
                None => Ok(choices),
            }
        })
    }
}
