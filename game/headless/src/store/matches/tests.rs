use std::time::{Duration, SystemTime};

use barchan_shared::{
    archive::Label,
    games::snake::Snake,
    net::Room,
    sim::{Player, Setup},
};

use super::*;
use crate::store::budget::Budget;
use crate::store::{Content, Home};

fn put(home: &Home, shelf: Shelf, name: &str, bytes: usize, written_at_second: u64) {
    let file = shelf.file(home, "snake", name);
    write_atomically(&file, &vec![0; bytes]).unwrap();
    let moment = SystemTime::UNIX_EPOCH + Duration::from_secs(written_at_second);
    File::options().write(true).open(file).unwrap().set_modified(moment).unwrap();
}

fn replays(home: &Home) -> Vec<String> {
    Entry::all(home, Kind::Replay)
        .map(|it| it.file.file_stem().unwrap().to_string_lossy().into_owned())
        .collect()
}

#[test]
fn the_oldest_replays_go_first_and_neither_a_kept_one_nor_the_newest() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    ["a", "b", "c", "d", "e"]
        .into_iter()
        .zip(1..)
        .for_each(|(name, at)| put(&home, Shelf::Replays, name, 100, at));
    Entry::all(&home, Kind::Replay).last().unwrap().move_to(&home, Shelf::KeptReplays).unwrap();

    Shelf::Replays.trim(&home, Budget { files: 3, bytes: 1000 });
    assert_eq!(replays(&home), ["snake-e", "snake-d", "snake-c", "snake-a"]);
    Shelf::Replays.trim(&home, Budget { files: 3, bytes: 200 });
    assert_eq!(replays(&home), ["snake-e", "snake-d", "snake-a"]);
    Shelf::Replays.trim(&home, Budget { files: 3, bytes: 1 });
    assert_eq!(replays(&home), ["snake-e", "snake-a"]);
}

#[test]
fn no_name_leads_off_its_shelf() {
    let home = Home::at(Path::new("home"));
    for name in ["../../x", "C:\\x", "a\0b", "", &"𐐀".repeat(300)] {
        let file = Shelf::Saves.file(&home, "snake", name);
        assert_eq!(file.parent(), Some(&*home.shelf(Shelf::Saves)));
        assert!(file.file_name().unwrap().len() < 240);
    }
}

#[test]
fn a_save_replaces_only_a_save_that_loads() {
    let content = Content::built_in();
    let basis = content.basis::<Snake>(content.map("maps/snake/classic.ron").unwrap()).unwrap();
    let setup = Setup::for_map(&basis.map, &[Player::Person], 1);
    let room = Room::open(Arc::clone(&basis.rules), &basis.map, setup.clone()).unwrap();
    let save = Save::of(&room, Arc::clone(&basis), Label::new(&basis.map, &setup, 0));
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.save");
    write_save(&file, &save).unwrap();
    write_save(&file, &save).unwrap();

    let mut damaged = fs::read(&file).unwrap();
    *damaged.last_mut().unwrap() ^= 1;
    fs::write(&file, &damaged).unwrap();
    assert_eq!(write_save(&file, &save).unwrap_err().problem.code, "not_overwritten");
    assert_eq!(fs::read(&file).unwrap(), damaged);
}
