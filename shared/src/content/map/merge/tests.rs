use super::*;
use crate::{
    content::map::{MapSeat, Seat},
    math::Size,
};

const BASE: &str = r#"Map(version: 1, game: "strategy", title: "Base", size: (6, 2), seats: [(), ()],
    legend: {'.': "sand"}, terrain: ["......", "......"],
    objects: [(kind: "tank", at: (0, 0), seat: 0), (kind: "silo", at: (4, 0), seat: 1)],
    triggers: [(name: "first", when: Time(1), then: []), (name: "last", when: Time(9), then: [])])"#;

fn edited(edits: &[(&str, &str)]) -> Map {
    let apply = |text: String, (from, to): &(&str, &str)| {
        assert!(text.contains(from), "{from}");
        text.replacen(from, to, 1)
    };
    Map::from_ron(&edits.iter().fold(BASE.to_owned(), apply)).unwrap()
}

fn merged(ours: &Map, theirs: &Map, preferred: Side) -> Merged {
    let site =
        |object: &Object| (object.kind.as_str() == "silo").then(|| CellRect::new(object.at, Size::new(2, 2)));
    Versions { base: &edited(&[]), ours, theirs }.merge(preferred, &site).unwrap()
}

#[test]
fn changes_to_different_things_are_all_kept() {
    let ours =
        [("Base", "Ours"), ("at: (0, 0)", "at: (1, 1)"), ("Time(9)", "Time(8)"), ("[(), ", "[(team: 1), ")];
    let theirs = [
        ("seat: 1)", "seat: 1, health: 50), (kind: \"tank\", at: (3, 1), seat: 2)"),
        ("()],", "(), ()], settings: {\"fog\": false},"),
        ("(name: \"last\"", "(name: \"middle\", when: Time(5), then: []), (name: \"last\""),
    ];
    let Merged { map, conflicts } = merged(&edited(&ours), &edited(&theirs), Side::Ours);
    assert_eq!((map, conflicts), (edited(&[&ours[..], &theirs].concat()), vec![]));
}

#[test]
fn terrain_merges_by_name_when_the_sides_gave_one_letter_to_different_terrains() {
    let ours = edited(&[("'.'", "'x': \"rock\", '.'"), ("......", "x.....")]);
    let theirs = edited(&[("'.'", "'x': \"spice\", '.'"), ("......", ".....x")]);
    let Merged { map, conflicts } = merged(&ours, &theirs, Side::Ours);
    let names = [0, 1, 5].map(|x| map.terrain_at(Cell::new(x, 0)).unwrap().as_str());
    assert_eq!((names, conflicts), (["rock", "sand", "spice"], vec![]));
}

#[test]
fn an_object_that_both_changed_is_a_conflict_and_never_doubles() {
    let (moved, removed) =
        (edited(&[("(0, 0)", "(1, 1)")]), edited(&[("(kind: \"tank\", at: (0, 0), seat: 0), ", "")]));
    for theirs in [edited(&[("(0, 0)", "(2, 1)")]), edited(&[("seat: 0", "seat: 1")]), removed] {
        for (side, expected) in [(Side::Ours, &moved), (Side::Theirs, &theirs)] {
            let Merged { map, conflicts } = merged(&moved, &theirs, side);
            assert_eq!(&map, expected);
            assert!(matches!(conflicts[..], [Conflict::Objects { at: Cell { x: 0, y: 0 }, .. }]));
        }
    }
}

#[test]
fn new_buildings_on_each_other_conflict_and_one_that_both_added_is_there_once() {
    let with_silo = |at: &str, title| {
        edited(&[("objects: [", &format!("objects: [(kind: \"silo\", at: {at}), ")), ("Base", title)])
    };
    let apart = merged(&with_silo("(1, 0)", "Base"), &with_silo("(2, 0)", "Base"), Side::Theirs);
    assert_eq!((apart.map, apart.conflicts.len()), (with_silo("(2, 0)", "Base"), 1));
    let alike = merged(&with_silo("(1, 0)", "Base"), &with_silo("(1, 0)", "New"), Side::Ours);
    assert_eq!((alike.map, alike.conflicts), (with_silo("(1, 0)", "New"), vec![]));
}

#[test]
fn a_change_of_size_or_seats_merges_only_with_what_it_cannot_disturb() {
    let taller = [("(6, 2)", "(6, 3)"), ("terrain: [", "terrain: [\"......\", ")];
    let retitled = merged(&edited(&[("Base", "New")]), &edited(&taller), Side::Ours);
    assert_eq!(
        (retitled.map, retitled.conflicts),
        (edited(&[taller[0], taller[1], ("Base", "New")]), vec![])
    );

    let (mut fewer, mut more, mut others) = (edited(&[]), edited(&[]), edited(&[("Base", "New")]));
    fewer.remove_seat(Seat(0));
    [&mut more, &mut others].into_iter().for_each(|map| _ = map.add_seat(MapSeat::default()).unwrap());
    let moved = edited(&[("(4, 0)", "(3, 0)")]);
    for (ours, theirs) in [(&edited(&taller), &moved), (&fewer, &moved), (&more, &others)] {
        assert!(matches!(merged(ours, theirs, Side::Ours).conflicts[..], [Conflict::Whole(_)]));
    }
}
