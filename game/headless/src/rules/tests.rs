use barchan_shared::{sim::Ruleset, with_ruleset};
use proptest::prelude::*;

use super::*;

const COMMENTED: &str = "#![enable(implicit_some)]
// Top.
Rules(
    a: Some((x: 1, y: [\"(\", \"b\"])), /* Inline. */ b: Strike(\"c\") ,
    // Before the list.
    list: [
        // First.
        (name: \"one\", size: (1, 2)), // After one.
        (name: \"two\", letter: ')', job: Heal(reach: 3.0)),
        // Last.
    ],
    table: {\"k\": (), 3: []}
)
";

#[test]
fn a_change_rewrites_only_its_own_value() {
    let content = Content::built_in();
    let (mut book, text) =
        (RuleBook::open(&content, Game::Strategy).unwrap(), content.rules_text(Game::Strategy).unwrap());
    assert_eq!(book.to_ron(), text);
    let (units, index) = book.find("units", &"tank".into()).unwrap();
    units[index].value.set("cost", Some(Datum::word(421)));
    units[index].value.set("has_turret", None);
    units[index].value.set("needs_upgrade", Some(Datum::word(true)));
    let wanted = text.replace("\"tank\", cost: 420", "\"tank\", cost: 421");
    assert_eq!(
        book.to_ron(),
        wanted.replace("\"cannon\", has_turret: true", "\"cannon\", needs_upgrade: true")
    );
}

/// Each variant and each field that can be left out, at any depth, in a value that is otherwise blank.
fn blanks(shape: &Shape) -> Vec<Datum> {
    let plain = shape.blank(&|_| None);
    let with = |part: Part| {
        let mut datum = plain.clone();
        datum.set(part.key.as_deref().unwrap(), Some(part.value));
        datum
    };
    match shape {
        Shape::List(entry) => vec![Datum::within(['[', ']'], blanks(entry))],
        Shape::Choice(variants) => {
            variants.iter().map(|it| Shape::Choice(vec![it.clone()]).blank(&|_| None)).collect()
        }
        Shape::Record(fields) => {
            let parts = |it: &Field| {
                blanks(&it.shape)
                    .into_iter()
                    .map(|value| Part { key: Some(it.name.clone()), value })
                    .collect::<Vec<_>>()
            };
            fields.iter().flat_map(parts).map(with).collect()
        }
        _ => vec![plain.clone()],
    }
}

#[test]
fn whatever_the_forms_can_make_has_the_types_that_its_game_reads() {
    for game in Game::ALL {
        let all = blanks(&Shape::of(game));
        assert!(all.len() > 5);
        for datum in all {
            let fault = with_ruleset!(game, R => R::read_rules(&datum.to_string()).err());
            assert!(fault.as_ref().is_none_or(|it| it.code == "bad_rules"), "{fault:?} in {datum}");
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_changes_read_back_and_keep_the_comments_of_what_stays(
        edits in prop::collection::vec((prop::collection::vec(0..9usize, 0..3), 0..9usize, 0..3u8), 1..5),
    ) {
        let source = Source::parse(COMMENTED).unwrap();
        let mut datum = source.datum().clone();
        for (number, (way, place, action)) in edits.into_iter().enumerate() {
            let mut holder = &mut datum;
            for step in way {
                let count = holder.parts.len();
                if count > 0 && !holder.parts[step % count].value.parts.is_empty() {
                    holder = &mut holder.parts[step % count].value;
                }
            }
            let place = place % holder.parts.len();
            let key = holder.parts[place].key.as_ref().map(|_| format!("new{number}"));
            match action {
                0 if holder.parts.len() > 1 => drop(holder.parts.remove(place)),
                1 => holder.parts.insert(place, Part { key, value: Datum::quoted("a, \"b\")") }),
                _ => holder.parts[place].value = Datum::word(number),
            }
        }
        let text = source.rewritten(&datum);
        let read_back = Source::parse(&text).unwrap();
        prop_assert_eq!(read_back.datum(), &datum, "{}", text);
        let has_list = datum.field("list").is_some_and(|it| it.brackets.is_some());
        let inner = ["// First.", "// After one.", "// Last."].into_iter().filter(|_| has_list);
        for comment in inner.chain(["// Top.", "// Before the list."]) {
            prop_assert!(text.contains(comment), "{}", text);
        }
    }
}
