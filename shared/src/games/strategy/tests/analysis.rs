use super::*;
use crate::sim::{Grade, Measure, check_map};

fn warnings(field: &Field) -> Vec<(&'static str, Option<Cell>)> {
    check_map::<Strategy>(&rules(), &field.0).iter().map(|problem| (problem.code, problem.cell)).collect()
}

fn bases(field: Field) -> Field {
    field.with(US, "headquarters", [(0, 0)]).with(THEM, "headquarters", [(38, 0)])
}

fn measure(field: &Field, name: &str) -> Measure {
    Strategy::fairness(&rules(), &field.0).into_iter().find(|measure| measure.name == name).unwrap()
}

#[test]
fn spice_inside_a_ring_of_mountains_is_pointed_out() {
    let walled = bases(Field::rock(40, 9)).paint("mountain", block(19..22, 4..7));
    let field = walled.paint("spice", [(20, 5), (9, 8)]);
    assert_eq!(warnings(&field), [("stranded_spice", Some(Cell::new(20, 5)))]);
}

#[test]
fn a_base_on_a_scrap_of_rock_has_no_room_but_an_army_needs_none() {
    let desert = || Field::rock(40, 9).paint("spice", block(0..25, 0..9)).paint("rock", block(0..3, 0..3));
    assert_eq!(warnings(&bases(desert())), [("no_room", Some(Cell::new(1, 1)))]);
    assert_eq!(warnings(&desert().with(US, "tank", [(0, 0)]).with(THEM, "headquarters", [(38, 0)])), []);
}

#[test]
fn a_start_is_cut_off_from_the_one_enemy_that_it_cannot_reach() {
    let mut field = bases(Field::rock(40, 9)).paint("chasm", block(30..31, 0..9));
    let third = field.0.add_seat(MapSeat::default()).unwrap();
    let field = field.with(third, "headquarters", [(15, 0)]).paint("spice", [(9, 8), (35, 8)]);
    let causes: Vec<String> =
        check_map::<Strategy>(&rules(), &field.0).into_iter().map(|it| it.message).collect();
    assert_eq!(causes[0], "no vehicle can drive from seat 0 to seat 1");
    assert_eq!(causes[1], "no vehicle can drive from seat 1 to seat 0 or seat 2");
}

#[test]
fn distances_go_round_mountains_and_are_measured_from_the_edge_of_the_base() {
    let open = || bases(Field::rock(40, 4)).paint("spice", [(6, 0), (30, 0)]);
    assert_eq!(measure(&open(), "to_spice").by_seat, [Some(50), Some(80)]);
    assert_eq!(measure(&open(), "to_spice").spread_percent(), Some(60));
    assert_eq!(measure(&open(), "to_enemy").by_seat, [Some(370), Some(370)]);
    assert_eq!(measure(&open(), "own_spice").by_seat, [Some(110), Some(110)]);

    let walled = open().paint("mountain", block(4..5, 0..3));
    assert_eq!(measure(&walled, "to_spice").by_seat[0], Some(2 * 14 + 2 * 10 + 14 + 2 * 10));
    let sealed = open().paint("mountain", block(4..5, 0..4));
    assert_eq!(measure(&sealed, "to_spice").by_seat, [None, Some(80)]);
    assert!(!measure(&sealed, "to_spice").is_fair());
}

#[test]
fn building_room_leaves_out_buildings_and_strips_too_thin_for_one() {
    let field = bases(Field::of(&[".".repeat(40), ".".repeat(40), ".".repeat(40)]));
    let field = field.paint("rock", block(0..5, 0..2)).paint("rock", block(30..38, 2..3));
    assert_eq!(measure(&field, "building_room").by_seat, [Some(6), Some(0)]);
}

#[test]
fn overlays_grade_each_cell_even_on_a_map_with_faults() {
    let field = Field::of(&["##.#MX##", "##....##"]).with(US, "silo", [(7, 0)]);
    let top_rows = Strategy::overlays(&rules(), &field.0).into_iter().map(|overlay| {
        let grade =
            |x| overlay.shades.iter().find(|it| it.cells.contains(Cell::new(x, 0))).map(|it| it.grade);
        let letter = |x| match grade(x) {
            Some(Grade::Open) => 'o',
            Some(Grade::Limited) => 'l',
            Some(Grade::Closed) => 'x',
            None => ' ',
        };
        (0..8).map(letter).collect::<String>()
    });
    assert_eq!(top_rows.collect::<Vec<_>>(), ["oooolxox", "oo l  lx"]);
}
