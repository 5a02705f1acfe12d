use super::*;
use crate::sim::check_map;

fn findings(field: &Field, code: &str) -> Vec<String> {
    let problems = check_map::<Strategy>(&rules(), &field.0).into_iter();
    problems.filter(|problem| problem.code == code).map(|problem| problem.message).collect()
}

#[test]
fn every_dangling_reference_is_named() {
    for (action, cause) in [
        (r#"Camera(region: "wets")"#, r#"the region "wets", which does not exist; did you mean "west"?"#),
        (r#"Order(who: (name: "hero"), errand: Stop)"#, r#"the object "hero""#),
        (r#"Order(who: (kind: "tnak"), errand: Stop)"#, r#"did you mean "tank"?"#),
        (r#"Reinforce(kind: "silo", count: 1, region: "west")"#, "no kind of unit"),
        (r#"SwitchOn("other")"#, r#"the trigger "other""#),
        (r#"ObjectiveDone("goal")"#, "no trigger adds"),
        ("Win(2)", "the map has 2 seats"),
    ] {
        let found = findings(&Field::stage().doing(action), "dangling_reference");
        assert!(found.len() == 1 && found[0].contains(cause), "{found:?}");
    }
    let uncounted = Field::stage().watching(r#"Counter(name: "n", value: AtLeast(1))"#);
    assert!(findings(&uncounted, "dangling_reference")[0].contains("no trigger sets"));
}

#[test]
fn a_mission_cannot_end_if_no_trigger_that_can_fire_ends_it() {
    let chain = |first: &str, ending: &str| {
        Field::stage()
            .triggers(&format!(
                r#"(name: "end", when: Counter(name: "n", value: AtLeast(1)), then: [{ending}]),
                (name: "count", starts_off: true, when: Time(1), then: [Counter(name: "n", change: Add(1))]),
                (name: "first", when: Time(1), then: [{first}])"#
            ))
            .without_conquest()
    };
    let counts = |field| {
        ["endless_mission", "unwinnable_mission", "dead_trigger"].map(|it| findings(&field, it).len())
    };
    assert_eq!(counts(chain("", "Win(0)")), [1, 0, 2]);
    assert_eq!(counts(chain(r#"SwitchOn("count")"#, "Lose(0)")), [0, 1, 0]);
    assert_eq!(counts(chain(r#"SwitchOn("count")"#, "Win(0)")), [0, 0, 0]);
}

#[test]
fn names_given_twice_and_regions_off_the_map_are_reported() {
    let twice = r#"(name: "it", when: Time(1), then: []), (name: "It", when: Time(1), then: [])"#;
    assert_eq!(findings(&Field::stage().triggers(twice), "duplicate_name").len(), 1);
    let twins = |owner| Field::stage().named(US, "tank", "twin", (5, 5)).named(owner, "tank", "twin", (6, 5));
    assert_eq!([US, THEM].map(|owner| findings(&twins(owner), "duplicate_name").len()), [0, 1]);
    for (width, cause) in [(44, "reaches over the edge"), (40, "is outside")] {
        let narrow =
            Field::rock(width, 16).with(US, "tank", [(1, 1)]).with(THEM, "tank", [(30, 1)]).doing("");
        assert!(findings(&narrow, "region_off_map")[0].contains(cause));
    }
}

#[test]
fn only_a_mission_s_seat_that_cannot_build_needs_no_spice() {
    let raid = || Field::rock(48, 16).with(US, "tank", [(1, 1)]).with(THEM, "headquarters", [(45, 1)]);
    let fields = [raid(), raid().doing("Win(0)"), Field::stage().doing("Win(0)")];
    assert_eq!(fields.map(|field| findings(&field, "no_spice").len()), [2, 1, 2]);
}

#[test]
fn a_mission_refuses_other_seats_and_settings_but_a_skirmish_with_triggers_takes_them() {
    let changes: [fn(&mut Setup); 3] = [
        |setup| setup.seats[1].player = Player::Nobody,
        |setup| setup.seats[0].settings.set(setting::CREDITS, Value::Number(1)),
        |setup| setup.settings.remove(setting::FOG),
    ];
    let reinforce = r#"Reinforce(seat: 1, kind: "tank", count: 1, region: "west")"#;
    for change in changes {
        for (action, is_taken) in [("Win(0)", false), (reinforce, true)] {
            let map = Field::stage().doing(action).0;
            let mut setup = Setup::for_map(&map, &[Player::Person], 1);
            change(&mut setup);
            assert_eq!(Runner::<Strategy>::check(&rules(), &map, &setup).is_ok(), is_taken);
        }
    }
}

#[test]
fn a_state_with_other_triggers_than_its_map_is_refused() {
    let story = Field::stage().doing("Win(0)").start();
    let check = |field: Field| Strategy::check_state(&rules(), &field.0, story.state()).is_ok();
    assert!(
        check(Field::stage().doing("Win(0)"))
            && !check(Field::stage().doing("Win(1)"))
            && !check(Field::stage())
    );
}
