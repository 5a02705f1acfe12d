use super::*;
use crate::{
    content::map::{Map, Seat},
    math::{Cell, Size},
};

const MISSION: &str = r#"Map(
    version: 1,
    game: "strategy",
    size: (4, 2),
    seats: [
        (technology: ["silo", "tank"], stock: {"buggy": 2, "tank": 1}),
        (technology: []),
        (),
    ],
    legend: {
        '.': "sand",
    },
    terrain: [
        "....",
        "....",
    ],
    objects: [
        (kind: "tank", name: "ford", at: (3, 0), seat: 1),
    ],
    briefing: "Cross \"it\".\nSoon.",
    regions: [
        (name: "ford", at: (1, 0), size: (2, 2)),
        (name: "west", at: (0, 0), size: (1, 1)),
    ],
    triggers: [
        (name: "cross", when: And([Time(5), Not(Destroyed("ford")), Enters(who: (seat: 0), region: "ford")]), then: [
            Message(text: "Go"),
            Order(who: (name: "ford"), errand: Attack("ford")),
            Counter(name: "waves", change: Add(1)),
            SwitchOn("end"),
        ]),
        (name: "end", repeat: EachTime, starts_off: true, when: Counter(name: "waves", value: AtLeast(2)), then: [
            Alliance(seat: 2, with: 1),
            Win(0),
        ]),
    ],
)
"#;

#[test]
fn saving_an_unchanged_mission_gives_the_same_bytes() {
    assert_eq!(Map::from_ron(MISSION).unwrap().to_ron(), MISSION);
}

#[test]
fn faults_in_a_mission_have_their_cause_and_line() {
    let nested = |depth| format!("{}Time(5){}", "Not(".repeat(depth), ")".repeat(depth));
    for (from, to, line, cause) in [
        ("(seat: 0)", "(saet: 0)", 26, "did you mean \"seat\""),
        ("text: \"Go\"", "txet: \"Go\"", 27, "did you mean \"text\""),
        ("starts_off", "start_off", 32, "did you mean \"starts_off\""),
        ("Win(0)", "Wim(0)", 34, "Wim"),
        ("size: (1, 1)", "size: (0, 1)", 23, "is empty"),
        ("\"tank\": 1", "\"Buggy\": 1", 6, "given twice"),
        ("Time(5)", &nested(8), 26, "too many levels"),
        ("Time(5)", &nested(5000), 26, "recursion limit"),
        ("Win(0),", &"Win(0),".repeat(64), 34, "too many actions"),
    ] {
        let problem = Map::from_ron(&MISSION.replace(from, to)).unwrap_err();
        assert!(problem.message.contains(cause), "{problem}");
        assert_eq!(problem.text_pos.unwrap().line, line, "{problem}");
    }
}

#[test]
fn renaming_keeps_every_reference_and_leaves_other_sorts_alone() {
    let renamed = |sort, from: &str| {
        let mut map = Map::from_ron(MISSION).unwrap();
        map.rename(sort, &from.into(), &"new".into()).unwrap();
        assert_eq!(map.to_ron().replace("\"new\"", &format!("{from:?}")), MISSION);
        map.to_ron().matches("\"new\"").count()
    };
    assert_eq!(renamed(Sort::Region, "ford"), 3);
    assert_eq!(renamed(Sort::Object, "ford"), 3);
    assert_eq!(renamed(Sort::Counter, "waves"), 2);
    assert_eq!(renamed(Sort::Trigger, "end"), 2);
    let refusal = Map::from_ron(MISSION).unwrap().rename(Sort::Region, &"ford".into(), &"West".into());
    assert_eq!(refusal.unwrap_err().code, "duplicate_name");
}

#[test]
fn removing_a_seat_renumbers_the_triggers_and_marks_its_own_mentions() {
    let mut map = Map::from_ron(MISSION).unwrap();
    map.remove_seat(Seat(1));
    let expected = [Action::Alliance { seat: Seat(1), with: Some(Seat::REMOVED) }, Action::Win(Seat(0))];
    assert_eq!(map.mission().triggers[1].then, expected);
}

#[test]
fn shifting_clips_regions_and_drops_those_that_leave_the_map() {
    let mut map = Map::from_ron(MISSION).unwrap();
    let lost = map.edit_mission(|mission| mission.shift(-2, 1, Size::new(4, 2))).unwrap();
    assert_eq!(lost, ["west".into()]);
    assert_eq!(map.mission().regions[0].area, CellRect::new(Cell::new(0, 1), Size::ONE));
}

#[test]
fn an_edit_past_a_limit_changes_nothing() {
    let mut map = Map::from_ron(MISSION).unwrap();
    assert!(map.edit_mission(|mission| mission.triggers[0].then = vec![Action::Win(Seat(0)); 65]).is_err());
    assert_eq!(map.to_ron(), MISSION);
}
