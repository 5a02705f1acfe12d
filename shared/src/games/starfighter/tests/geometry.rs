use proptest::prelude::*;

use super::*;

fn outline(corners: &[(i32, i32)]) -> Outline {
    corners.iter().map(|&(x, y)| Point::cells(x, y)).collect::<Vec<_>>().into()
}

#[test]
fn outlines_miss_although_their_boxes_overlap() {
    let (upper, lower) = (outline(&[(0, 0), (8, 0), (0, 8)]), outline(&[(8, 1), (8, 8), (1, 8)]));
    assert!(upper.bounds().overlaps(lower.bounds()) && !upper.overlaps(&lower, Offset::ZERO, false));
    assert!(upper.overlaps(&lower, cells(-1, -1), false));
    assert!(upper.overlaps(&lower, cells(8, 0), true) && !upper.overlaps(&lower, cells(8, 0), false));
}

#[test]
fn an_outline_wholly_inside_another_overlaps_it_but_one_in_its_hollow_does_not() {
    let cup = outline(&[(0, 0), (4, 0), (4, 8), (8, 8), (8, 0), (12, 0), (12, 12), (0, 12)]);
    let small = outline(&[(0, 0), (1, 0), (0, 1)]);
    assert!(cup.overlaps(&small, cells(1, 5), false) && small.overlaps(&cup, cells(-1, -5), false));
    assert!(!cup.overlaps(&small, cells(5, 5), false) && !small.overlaps(&cup, cells(-5, -5), false));
}

#[test]
fn a_sweep_touches_by_its_radius_and_says_how_soon() {
    let spike = outline(&[(0, 0), (1, 4), (-1, 4)]);
    let sweep = |y, radius| Sweep { from: cells(-8, y), to: cells(8, y), radius };
    assert_eq!(spike.first_touch(sweep(-1, CELL - 1)), None);
    assert_eq!(spike.first_touch(sweep(-1, CELL)), Some(32));
    assert_eq!(spike.first_touch(sweep(2, 0)), Some(30));
    assert!(spike.is_touched_by(Sweep { from: cells(0, 2), to: cells(0, 3), radius: 0 }));
}

#[test]
fn every_bearing_survives_the_trip_through_an_offset_and_a_mirror() {
    for bearing in (0..=u16::MAX).step_by(37).map(Bearing) {
        let offset = bearing.offset(32 * CELL);
        assert!(bearing.turn_to(Bearing::of(offset)).abs() < Bearing::steps(Decimal(400)), "{bearing:?}");
        for mirror in [(true, false), (false, true), (true, true)].map(|(x, y)| Mirror { x, y }) {
            assert_near(mirror.bearing(bearing).offset(32 * CELL), mirror.offset(offset));
        }
    }
}

fn traced(rows: &[&str], most_corners: usize) -> Vec<Point> {
    let alpha: Vec<u8> = rows.concat().bytes().map(|it| if it == b'#' { 128 } else { 127 }).collect();
    let size = Size::new(rows[0].len() as i32, rows.len() as i32);
    trace_outline(&Mask { alpha: &alpha, size, anchor: Cell::new(2, 2), pixels_per_cell: 2 }, most_corners)
}

#[test]
fn a_trace_follows_the_largest_solid_patch_round_its_hollows() {
    let rows = [
        "####....#.",
        "####......",
        "####......",
        "####......",
        "########..",
        "########..",
        "########..",
        "########..",
    ];
    assert_eq!(
        traced(&rows, 32),
        [(-1, -1), (1, -1), (1, 1), (3, 1), (3, 3), (-1, 3)].map(|(x, y)| Point::cells(x, y))
    );
    assert_eq!(traced(&rows, 4).len(), 4);
    assert_eq!(traced(&["..", ".."], 8), []);
}

proptest! {
    #![proptest_config(crate::seeded_cases(256))]

    #[test]
    fn any_picture_traces_to_an_outline_that_rules_can_hold(rows in proptest::collection::vec("[.#]{9}", 1..9)) {
        let corners = traced(&rows.iter().map(String::as_str).collect::<Vec<_>>(), 8).len();
        prop_assert!((3..=8).contains(&corners) || !rows.concat().contains('#'));
    }

    #[test]
    fn a_decimal_is_read_back_exactly(thousandths in -4_096_000..=4_096_000) {
        prop_assert_eq!(text::parse(&text::inline(&Decimal(thousandths))), Ok(Decimal(thousandths)));
    }
}
