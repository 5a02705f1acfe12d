//! Running matches on the disk while their server is down: for each a save, a roster and any art.

use std::{
    fs,
    path::{Path, PathBuf},
    time::Duration,
};

use barchan_shared::{
    content::text,
    net::{Goods, Lobby, RoomId, Shelved},
};

use crate::store::{
    FileProblem, Home, Shelf, random_number, read_bytes, read_text, unix_seconds_now, write_atomically,
    write_privately,
};

const SAVE: &str = "save";
const ART: &str = "art";
const ROSTER: &str = "ron";

fn file(home: &Home, id: RoomId, ending: &str) -> PathBuf {
    home.rooms().join(format!("{id}.{ending}"))
}

/// Has `write` store the lobby's running match, if it has one, and logs what came of that.
fn store(lobby: &Lobby, save: &Path, write: impl FnOnce(Shelved) -> Result<(), FileProblem>) {
    match lobby
        .shelve(unix_seconds_now())
        .map(|shelved| shelved.map_err(FileProblem::of(save)).and_then(write))
    {
        Some(Ok(())) => tracing::info!("saved as {}", save.display()),
        Some(Err(problem)) => tracing::error!("not saved: {problem}"),
        None => {}
    }
}

pub fn put_away(home: &Home, lobby: &Lobby) {
    let file = |ending| file(home, lobby.id(), ending);
    store(lobby, &file(SAVE), |Shelved { roster, save, art }| {
        write_atomically(&file(SAVE), save.bytes())?;
        art.iter().try_for_each(|art| write_atomically(&file(ART), art.bytes()))?;
        let roster =
            ron::ser::to_string_pretty(&roster, Default::default()).expect("names and numbers encode");
        write_privately(&file(ROSTER), roster.as_bytes())
    });
}

/// A match to which nobody has come back becomes an ordinary autosave.
pub fn give_up(home: &Home, lobby: &Lobby) {
    let autosave = Shelf::Autosaves.file(home, "room", &lobby.id().to_string());
    store(lobby, &autosave, |shelved| {
        write_atomically(&autosave, shelved.save.bytes())?;
        clear(home, lobby.id());
        Shelf::Autosaves.rotate(home);
        Ok(())
    });
}

/// The files stay until their match is over, so that a crash after a restart does not lose it.
pub fn clear(home: &Home, id: RoomId) {
    [ROSTER, SAVE, ART].into_iter().for_each(|ending| drop(fs::remove_file(file(home, id, ending))));
}

/// One that does not load is logged and left where it is.
pub fn restore_all(home: &Home) -> Vec<Lobby> {
    let files = fs::read_dir(home.rooms()).into_iter().flatten().flatten().map(|entry| entry.path());
    let restore = |file: PathBuf| {
        let roster = text::parse(&read_text(&file)?).map_err(FileProblem::of(&file))?;
        let (save, art) = (file.with_extension(SAVE), file.with_extension(ART));
        let art = art.exists().then(|| read_bytes(&art)).transpose()?.map(Goods::new);
        let shelved = Shelved { roster, save: Goods::new(read_bytes(&save)?), art };
        Lobby::restore(shelved, random_number(), Duration::ZERO).map_err(FileProblem::of(&save))
    };
    let logged = |restored: Result<Lobby, FileProblem>| {
        restored
            .inspect(|lobby| tracing::info!(room = %lobby.id(), "waits for its players"))
            .inspect_err(|problem| tracing::error!("not restored: {problem}"))
            .ok()
    };
    files
        .filter(|file| file.extension().is_some_and(|it| it == ROSTER))
        .map(restore)
        .filter_map(logged)
        .collect()
}
