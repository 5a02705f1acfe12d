//! What the player last chose for a game: the map, who sits where, and the view's colours.

use std::{collections::BTreeMap, path::Path};

use barchan_shared::{
    content::{
        Problem, limits,
        text::{self, Version},
    },
    sim::{Player, TeamColour},
};
use serde::{Deserialize, Serialize};

use super::{FileProblem, read_text, to_ron, write_atomically};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Preferences {
    version: Version<1>,
    pub map: Option<MapChoice>,
    pub seats: Vec<SeatChoice>,
    /// sRGB, by the option's name. One that was never changed is left out.
    pub colours: BTreeMap<String, [u8; 3]>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MapChoice {
    /// By its path in the content.
    Shipped(String),
    /// By its path in the user's folder for the game's maps.
    Own(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SeatChoice {
    pub name: String,
    /// `None` leaves it to the game.
    pub player: Option<Player>,
    pub colour: TeamColour,
}

impl Preferences {
    /// A file that does not exist holds no choices.
    ///
    /// # Errors
    /// When the file cannot be read, is faulty, or comes from a newer version.
    pub fn load(file: &Path) -> Result<Self, FileProblem> {
        if !file.exists() {
            return Ok(Self::default());
        }
        text::parse(&read_text(file)?).and_then(Self::checked).map_err(FileProblem::of(file))
    }

    fn checked(self) -> Result<Self, Problem> {
        let cause = if self.seats.len() > limits::SEATS {
            format!("there are more than {} seats", limits::SEATS)
        } else if self.seats.iter().any(|seat| seat.name.chars().count() > limits::PLAYER_NAME_CHARS) {
            format!("a name is past the limit of {} characters", limits::PLAYER_NAME_CHARS)
        } else if self.seats.iter().any(|seat| TeamColour::all().all(|colour| colour != seat.colour)) {
            "a seat's colour is not in the palette".to_owned()
        } else {
            return Ok(self);
        };
        Err(Problem::error("bad_value", cause))
    }

    /// # Errors
    /// When the file cannot be written, or is there and does not load. It is then as it was.
    pub fn save(&self, file: &Path) -> Result<(), FileProblem> {
        Self::load(file)?;
        write_atomically(file, to_ron("Preferences", self, 2).as_bytes())
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::store::set_aside;

    #[test]
    fn a_file_that_does_not_load_is_never_overwritten_even_once_set_aside() {
        let folder = tempfile::tempdir().expect("a temporary folder");
        let file = folder.path().join("game.ron");
        let seat = SeatChoice { name: "Ada".into(), player: Some(Player::Person), colour: TeamColour(3) };
        let chosen = Preferences { seats: vec![seat], ..Preferences::default() };
        chosen.save(&file).expect("the folder is writable");
        assert_eq!(Preferences::load(&file).as_ref(), Ok(&chosen));

        let good = read_text(&file).expect("the file was written");
        let faults = [
            (good.replace("version: 1", "version: 2"), "newer"),
            (good.replace("name", "nome"), "nome"),
            (good.replace("Ada", &"a".repeat(33)), "limit"),
            (good.replace("(3)", "(99)"), "palette"),
        ];
        let kept = faults.map(|(text, cause)| {
            fs::write(&file, &text).expect("the folder is writable");
            assert!(chosen.save(&file).is_err_and(|problem| problem.to_string().contains(cause)), "{cause}");
            (set_aside(&file).expect("the folder is writable"), text)
        });
        kept.into_iter().for_each(|(file, text)| assert_eq!(read_text(&file), Ok(text)));
    }
}
