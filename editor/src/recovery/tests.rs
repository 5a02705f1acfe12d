use std::fs;

use barchan_headless::store::{Content, load_map};

use super::*;

const FIRST: DocumentId = DocumentId(0);

/// A map whose title says at which second it was last edited.
fn edited_at(second: u64) -> Snapshot {
    let mut map = Content::built_in().map("maps/strategy/red_crater.ron").unwrap();
    map.about.title = second.to_string();
    Snapshot { work: Work::Map(Box::new(map)), file: Some("/maps/a \"crater\".ron".into()) }
}

fn files_in(folder: &std::path::Path) -> Vec<PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

#[test]
fn at_any_second_the_file_is_a_whole_map_that_lacks_at_most_thirty_seconds_of_work() {
    let (folder, start) = (tempfile::tempdir().unwrap(), Instant::now());
    let (mut keeper, mut edits, mut writes) = (Keeper::new(folder.path().into()), Vec::new(), 0);
    for second in 0..300 {
        let now = start + Duration::from_secs(second);
        if second < 70 || second % 47 < 2 {
            keeper.keep(FIRST, edited_at(second), now);
            edits.push(second);
        }
        writes += keeper.write_due(now).map(Result::unwrap).iter().count();
        let file = files_in(folder.path()).into_iter().find(|it| it.extension().unwrap() == "ron").unwrap();
        let kept: u64 = load_map(&file).unwrap().about.title.parse().unwrap();
        assert!(edits.iter().all(|&edit| edit <= kept || second - edit < 30), "{kept} at {second}");
    }
    assert!(writes <= 13, "{writes}");
}

#[test]
fn work_is_offered_only_once_its_editor_is_gone_and_to_one_editor_at_a_time() {
    let (folder, now) = (tempfile::tempdir().unwrap(), Instant::now());
    let mut keeper = Keeper::new(folder.path().into());
    keeper.keep(FIRST, edited_at(1), now);
    keeper.write_due(now).unwrap().unwrap();
    assert!(orphans(folder.path()).is_empty());

    drop(keeper);
    let recovery_file = orphans(folder.path())[0].recovery_file().to_owned();
    let cut_off_draft = format!(".{}.a1b2c3", recovery_file.file_name().unwrap().display());
    fs::write(folder.path().join(cut_off_draft), "Map(").unwrap();
    let mut found = orphans(folder.path());
    assert_eq!(found.iter().map(|it| &it.snapshot).collect::<Vec<_>>(), [&edited_at(1)]);
    assert!(orphans(folder.path()).is_empty());
    found.remove(0).discard();
    assert!(files_in(folder.path()).is_empty());
}

#[test]
fn a_write_that_fails_is_reported_and_tried_again() {
    let (home, now) = (tempfile::tempdir().unwrap(), Instant::now());
    let folder = home.path().join("recovery");
    fs::write(&folder, "in the way").unwrap();
    let mut keeper = Keeper::new(folder.clone());
    keeper.keep(FIRST, edited_at(1), now);
    assert!(keeper.write_due(now).unwrap().is_err());
    fs::remove_file(&folder).unwrap();
    keeper.write_due(keeper.next_due().unwrap()).unwrap().unwrap();
    drop(keeper);
    assert_eq!(orphans(&folder)[0].snapshot, edited_at(1));
}
