use proptest::{collection::vec, prelude::*};

use super::*;
use crate::content::TextPos;

const PLAIN: &str = "a20b03030404c10100201f0000g05h02i11i22j1616k0817z";

fn read(text: &str) -> Result<(Map, Vec<Problem>), Problem> {
    map_string::read(&rules(), text)
}

#[test]
fn records_come_in_any_order_with_spaces_and_line_breaks_anywhere() {
    let (map, warnings) = read(PLAIN).unwrap();
    let options = Options::of(&rules(), &map.settings);
    assert_eq!(
        (options.total, options.at_once, options.enemies),
        (5, 2, vec![model("enemy_11"), model("enemy_22")])
    );
    assert_eq!((map.terrain_counts()["brick"], map.object_count(), warnings.len()), (16, 3, 0));
    let pasted = "\u{feff} k08 17j1616\r\ni2\n2 i11 h02G05\tf0000c1010\u{a0}0201b03030404a 20z\n";
    assert!(map_string::recognises(pasted) && !map_string::recognises("[BASIC]"));
    assert_eq!(read(pasted).unwrap().0, map);
}

#[test]
fn of_overlapping_rectangles_the_one_that_blocks_more_wins() {
    let (map, _) = read("a20c00000101b00000201e00000301d00000401j0505j1010z").unwrap();
    let row: Vec<_> = (0..5).map(|x| map.terrain_at(Cell::new(x, 0)).unwrap().as_str()).collect();
    assert_eq!(row, [METAL, BRICK, RIVER, GRASS, GROUND]);
}

#[test]
fn a_damaged_string_is_refused_with_the_record_named() {
    for (right, wrong, message) in [
        ("b03030404", "b030304", "record 2, \"b030304\": a rectangle of brick needs 8 digits, but has 6"),
        ("f0000", "f00000", "record 4, \"f00000\": a spawn needs 4 digits, but has more"),
        ("g05", "g0?5", "record 5, \"g0?5\": '?' is no digit"),
        ("h02", "x02", "record 6, \"x02\": a record begins with a letter"),
        ("h02", "h00", "record 6, \"h00\": the number must be 1 or more"),
        ("i22", "i31", "record 8, \"i31\": there is no such enemy type"),
        ("j1616", "j1816", "record 9, \"j1816\": the start does not fit on the 20×20 field"),
        ("z", "", "record 10, \"k0817\": the string is cut off"),
        ("z", "a30z", "record 11, \"a30\": an earlier record gives 20"),
        ("a20", "", "there is no record \"a\""),
        ("j1616", "", "there is no record \"j\""),
    ] {
        let problem = read(&PLAIN.replace(right, wrong)).unwrap_err();
        assert!(problem.message.starts_with(message), "{problem}");
    }
    assert_eq!(read("a20\n  b03z").unwrap_err().text_pos, Some(TextPos { line: 2, column: 3 }));
}

#[test]
fn what_an_import_changes_is_told() {
    for (extra, told) in
        [("d18000404z", "outside"), ("b00100102b01100202z", "out of step"), ("zb", "after the closing z")]
    {
        let (_, warnings) = read(&PLAIN.replace('z', extra)).unwrap();
        assert!(matches!(&warnings[..], [only] if only.message.contains(told)), "{warnings:?}");
    }
}

#[test]
fn the_shipped_maps_come_back_from_their_strings_and_what_does_not_is_told() {
    for text in LEVELS.iter().chain(&ARENAS) {
        let map = Map::from_ron(text).unwrap();
        let (string, lost) = map_string::write(&rules(), &map).unwrap();
        let (mut back, warnings) = read(&string).unwrap();
        back.about = map.about.clone();
        assert_eq!((Field::of(&back), back == map, warnings), (Field::of(&map), lost.is_none(), Vec::new()));
    }
    let wide = Tanks::blank_map(&rules(), Size::new(30, 20)).unwrap();
    assert!(map_string::write(&rules(), &wide).unwrap_err().message.contains("30×20"));
}

proptest! {
    #![proptest_config(crate::seeded_cases(64))]

    #[test]
    fn export_then_import_gives_the_same_map(rectangles in vec((0..4_usize, 0..20, 0..20, 0..9, 0..9), 0..20)) {
        let record = |(kind, x, y, w, h): (usize, i32, i32, i32, i32)| format!("{}{x:02}{y:02}{w:02}{h:02}", &"bcde"[kind..=kind]);
        let (map, _) = read(&(rectangles.into_iter().map(record).collect::<String>() + PLAIN)).unwrap();
        let (string, lost) = map_string::write(&rules(), &map).unwrap();
        prop_assert_eq!((read(&string).unwrap().0, lost), (map, None));
    }

    #[test]
    fn no_text_panics(text in "[a-lz0-9 é]{0,12}", at in 0..PLAIN.len()) {
        drop(read(&format!("{}{text}{}", &PLAIN[..at], &PLAIN[at..])));
    }
}
