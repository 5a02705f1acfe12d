use super::*;
use crate::{
    content::map::{
        Term,
        merge::{Side, Versions},
        mission::{Deed, Step},
    },
    games::snake::Snake,
    sim::check_map,
};

#[test]
fn rules_that_would_hang_or_crash_a_match_are_refused_at_their_entry() {
    let fire = |shot| format!(r#"Fire(shot: "{shot}", aim: Own(0.0), speed: 1.0)"#);
    let nested = RULES.replace(r#"[Launch(enemy: "gnat")]"#, r#"[Launch(enemy: "pod")]"#);
    let cases = [
        (rules_with("Wait(1)", &fire("clever")), "helper: it leads back to itself"),
        (rules_with(r#"Repeat(times: 2, firing: "trial")"#, "Wait(1)"), "trial: it leads back to itself"),
        (nested, "hatch: it leads back to itself"),
        (
            rules_with(&fire("pelet"), "Wait(1)"),
            r#"trial: nothing of the right sort is called "pelet"; did you"#,
        ),
        (rules_with("Wait(0)", "Wait(1)"), "trial: a number of ticks is 0"),
        (rules_with(r#"Repeat(times: 0, firing: "helper")"#, "Wait(1)"), "trial: times is 0"),
        (RULES.replace("delay_ticks: 10,", "delay_ticks: 0,"), "gun: delay_ticks is 0"),
        (RULES.replace("period_ticks: 40", "period_ticks: 0"), "wave: period_ticks is 0"),
        (RULES.replace("speed: 600.0", "speed: 600.5"), "railed: speed is 600.5"),
        (RULES.replace("(0.01, 0.0), ", ""), "foil: the number of corners is 2"),
        (RULES.replace(r#"enemy: "rock""#, r#"enemy: "boss""#), r#"boss: its part "boss" has parts"#),
        (RULES.replace(r#"name: "dash""#, r#"name: "hatch""#), r#"hatch: "hatch" is defined twice"#),
    ];
    for (text, message) in cases {
        let problem = Rules::from_ron(&text).unwrap_err();
        assert!(problem.message.starts_with(message) && problem.text_pos.is_some(), "{problem:?}");
    }
}

#[test]
fn repeats_nest_only_so_deep() {
    let link = |number: usize| {
        format!(r#"(name: "f{number}", acts: [Repeat(times: 1, firing: "f{}")]),"#, number + 1)
    };
    let nested = |depth: usize| {
        let chain: String = (1..depth).map(link).collect();
        Rules::from_ron(
            &RULES.replace("firings: [", &format!(r#"firings: [{chain}(name: "f{depth}", acts: [Vanish]),"#)),
        )
    };
    assert!(nested(FIRING_DEPTH).is_ok() && nested(FIRING_DEPTH + 1).is_err());
}

#[test]
fn the_checks_name_what_is_wrong_with_a_level() {
    let step = |deed: &str| format!("script: [(at: 9, does: {deed})]");
    let blocks = r#"(kind: "block", at: (50, 0)),"#.repeat(129);
    let cases = [
        (step(r#"Remove("nobody")"#), "dangling_reference"),
        (step(r#"Place(kind: "dumy", name: "it", at: (1, 1))"#), "dangling_reference"),
        (step(r#"Follow(who: "dummy", path: "nowhere")"#), "dangling_reference"),
        (step(r#"Health(who: "dummy", percent: 101)"#), "bad_step"),
        (step("Scroll(layer: Walls, speed: -1)"), "scroll_stalls, bad_step"),
        (step("Scroll(layer: All, speed: 0)"), "scroll_stalls"),
        ("script: [(at: 169, does: Warning)]".to_owned(), "bad_step"),
        (r#"paths: [(name: "p", speed: 1, points: [])]"#.to_owned(), "bad_path"),
        (r#"paths: [(name: "p", speed: 1, points: [(1, 1)])]"#.to_owned(), "unused_path"),
        (r#"objects: [(kind: "gnat", at: (3, 3))]"#.to_owned(), "never_enters"),
        (
            format!(r#"objects: [(kind: "gnat", name: "it", at: (90, 3))], {}"#, step(r#"Halt(Gone("it"))"#)),
            "early_step",
        ),
        (format!("objects: [{blocks}]"), "too_many_walls"),
    ];
    for (fields, wanted) in cases {
        let problems = check_map::<Starfighter>(&rules(), &level(&fields));
        assert!(
            !problems.is_empty() && problems.iter().all(|it| wanted.contains(it.code)),
            "{fields}: {problems:?}"
        );
    }
    assert_eq!(Starfighter::blank_map(&rules(), Size::new(100, 20)).unwrap_err().code, "map_size");
    assert_eq!(check_map::<Starfighter>(&rules(), &Starfighter::blank_map(&rules(), VIEW).unwrap()), []);
}

#[test]
fn a_game_that_does_not_scroll_refuses_a_script() {
    let rules = Snake::read_rules(include_str!("../../../../../assets/rules/snake.ron")).unwrap();
    let mut map = Snake::blank_map(&rules, Snake::USUAL_SIZE).unwrap();
    map.edit_mission(|mission| mission.script.push(Step { at: 0, does: Deed::Warning })).unwrap();
    assert_eq!(check_map::<Snake>(&rules, &map)[0].code, "no_scroll");
}

#[test]
fn steps_that_two_designers_add_merge_in_the_order_of_their_columns() {
    let with = |columns: &[u16]| {
        level(&format!(
            "script: [{}]",
            columns.iter().map(|at| format!("(at: {at}, does: Warning),")).collect::<String>()
        ))
    };
    let versions = Versions { base: &with(&[1, 50]), ours: &with(&[1, 50, 20]), theirs: &with(&[1, 30, 50]) };
    let merged = versions.merge(Side::Ours, &|_| None).unwrap();
    assert_eq!((merged.map, merged.conflicts), (with(&[1, 20, 30, 50]), vec![]));
}

#[test]
fn a_renaming_reaches_settings_and_steps() {
    let with = |kind: &str, pattern: &str| {
        level(&format!(
            r#"objects: [(kind: "gnat", at: (40, 3), settings: {{"pattern": "{pattern}", "drops": "{kind}"}})],
            script: [(at: 9, does: Pattern(who: "{kind}", pattern: "{pattern}"))]"#
        ))
    };
    let mut map = with("bomb", "wave");
    assert!(map.rename_term(Term::Kind, &"bomb".into(), &"nuke".into()));
    assert!(map.rename_term(Term::Choice, &"wave".into(), &"sway".into()));
    assert_eq!(map, with("nuke", "sway"));
}
