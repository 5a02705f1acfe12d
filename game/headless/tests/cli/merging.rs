//! Two designers on two branches of a real git repository.

use std::{fs, process::Command};

use barchan_headless::store::{Content, load_map};
use barchan_shared::{
    content::map::{Map, Object},
    games::{Game, strategy::Strategy},
    math::{Cell, CellRect, Size},
    sim::Ruleset,
};
use tempfile::{TempDir, tempdir};

use crate::cli;

struct Repository(TempDir);

impl Repository {
    fn git(&self, arguments: &[&str]) -> (bool, String) {
        let mut git = Command::new("git");
        git.current_dir(self.0.path()).env("GIT_CONFIG_GLOBAL", "/dev/null").env("GIT_CONFIG_NOSYSTEM", "1");
        let output = git
            .args(["-c", "user.name=A", "-c", "user.email=a@example.org"])
            .args(arguments)
            .output()
            .unwrap();
        (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
    }

    fn commit(&self, map: &Map) {
        fs::write(self.0.path().join("map.ron"), map.to_ron()).unwrap();
        assert!(self.git(&["add", "."]).0 && self.git(&["commit", "-m", "Edit"]).0);
    }

    /// With `ours` checked out, and `theirs` on a branch of that name.
    fn with(ours: &Map, theirs: &Map) -> Self {
        let repository = Self(tempdir().unwrap());
        repository.git(&["init", "--initial-branch=ours"]);
        repository.commit(&blank());
        repository.git(&["checkout", "-b", "theirs"]);
        repository.commit(theirs);
        repository.git(&["checkout", "ours"]);
        repository.commit(ours);
        repository
    }

    fn with_driver(self) -> Self {
        let driver = format!("'{}' merge-map %O %A %B --name %P", env!("CARGO_BIN_EXE_barchan-cli"));
        self.git(&["config", "merge.barchan.driver", &driver]);
        fs::write(self.0.path().join(".gitattributes"), "*.ron merge=barchan\n").unwrap();
        self
    }

    fn merged(&self) -> Map {
        let (is_clean, said) = self.git(&["merge", "--no-edit", "theirs"]);
        assert!(is_clean, "{said}");
        load_map(&self.0.path().join("map.ron")).unwrap()
    }
}

fn blank() -> Map {
    Strategy::blank_map(&Content::built_in().rules::<Strategy>().unwrap(), Size::new(32, 32)).unwrap()
}

/// Paints three cells at each place, and puts a tank on the first.
fn edited(mut map: Map, terrain: &str, places: &[(i32, i32)]) -> Map {
    let schema = Content::built_in().schema(Game::Strategy).unwrap();
    for at in places.iter().copied().map(Cell::from) {
        map.paint(&schema.terrain(terrain).unwrap().terrain, CellRect::new(at, Size::new(3, 1)).cells());
        map.add_object(Object::new("tank", at, None)).unwrap();
    }
    map
}

#[test]
fn north_and_south_of_an_empty_map_merge_in_plain_git() {
    // In the second, one side's rows lie either side of the other's, among rows that are all alike.
    for (first, second) in
        [([(4, 2), (9, 14)], [(4, 16), (20, 30)]), ([(4, 1), (9, 30)], [(4, 13), (20, 17)])]
    {
        let ours = edited(blank(), "rock", &first);
        let merged = Repository::with(&ours, &edited(blank(), "spice", &second)).merged();
        assert_eq!(merged, edited(ours, "spice", &second));
    }
}

#[test]
fn east_and_west_merge_through_the_driver() {
    let (west, east) = (edited(blank(), "rock", &[(1, 5), (13, 6)]), [(16, 6), (28, 5)]);
    let repository = || Repository::with(&west, &edited(blank(), "spice", &east));
    assert!(!repository().git(&["merge", "--no-edit", "theirs"]).0, "plain git cannot");
    assert_eq!(repository().with_driver().merged(), edited(west.clone(), "spice", &east));
}

#[test]
fn a_true_conflict_names_its_cells_and_either_side_of_the_markers_has_all_other_edits() {
    let (ours, theirs) = ([(10, 5), (0, 20)], [(11, 5), (28, 20)]);
    let repository = Repository::with(&edited(blank(), "rock", &ours), &edited(blank(), "spice", &theirs));
    let repository = repository.with_driver();
    let (is_clean, said) = repository.git(&["merge", "--no-edit", "theirs"]);
    assert!(
        !is_clean && said.contains("map.ron: conflict: at (11, 5) to (12, 5): ours is rock, theirs is spice"),
        "{said}"
    );
    assert!(cli(repository.0.path(), &["check", "map.ron"]).out.contains("conflict markers"));

    let text = fs::read_to_string(repository.0.path().join("map.ron")).unwrap();
    let (before, rest) = text.split_once("<<<<<<< ours\n").unwrap();
    let (our_lines, rest) = rest.split_once("=======\n").unwrap();
    let (their_lines, after) = rest.split_once(">>>>>>> theirs\n").unwrap();
    let keeping = |lines: &str| Map::from_ron(&[before, lines, after].concat()).unwrap();
    assert_eq!(keeping(our_lines), edited(edited(blank(), "spice", &theirs), "rock", &ours));
    assert_eq!(keeping(their_lines), edited(edited(blank(), "rock", &ours), "spice", &theirs));
}

#[test]
fn a_side_can_be_preferred_and_a_damaged_one_changes_nothing() {
    let folder = tempdir().unwrap();
    let (ours, theirs) = (edited(blank(), "rock", &[(1, 1)]), edited(blank(), "spice", &[(1, 1)]));
    let texts =
        [("base", blank().to_ron()), ("a", ours.to_ron()), ("b", theirs.to_ron()), ("cut", "Map(".into())];
    texts.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    let status_and_ours = |arguments: &[&str]| {
        (cli(folder.path(), arguments).status, load_map(&folder.path().join("a")).unwrap())
    };
    assert_eq!(status_and_ours(&["merge-map", "base", "a", "cut"]), (2, ours));
    assert_eq!(status_and_ours(&["merge-map", "base", "a", "b", "--prefer", "theirs"]), (0, theirs));
}
