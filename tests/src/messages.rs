//! The interface's text is complete.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::PathBuf,
};

use barchan::text;
use barchan_headless::{
    options::{Choice, Language},
    store::Content,
};
use barchan_shared::{
    content::map::mission::Action,
    games::{Game, strategy::Strategy},
    sim::Ruleset,
};
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

#[test]
fn every_message_that_the_source_names_exists() {
    let root = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("..");
    let read = |folder: &str| {
        let files = walkdir::WalkDir::new(root.join(folder)).into_iter().flatten();
        files.filter_map(|file| std::fs::read_to_string(file.path()).ok()).collect::<String>()
    };
    let (source, messages) = (read("game/src") + &read("editor/src"), read("assets/translations/en"));
    let code: String = source
        .lines()
        .filter(|line| !line.trim_start().starts_with("//"))
        .flat_map(str::split_whitespace)
        .collect();
    let uses = code
        .match_indices("t!(\"")
        .filter(|&(at, _)| !code[..at].ends_with(|it: char| it.is_ascii_lowercase()));
    let ids: Vec<&str> =
        uses.filter_map(|(at, opening)| code[at + opening.len()..].split(['"', '.']).next()).collect();
    let missing: Vec<_> =
        ids.iter().filter(|id| !messages.lines().any(|line| line.starts_with(&format!("{id} =")))).collect();
    assert!(ids.len() > 100 && missing.is_empty(), "{missing:?}");
}

#[test]
fn all_shipped_content_has_a_name() {
    for game in Game::ALL {
        let schema = Content::built_in().schema(game).unwrap();
        let terrains = schema.terrains.iter().map(|info| format!("terrain-{}", info.terrain.name));
        let kinds = schema
            .kinds
            .iter()
            .flat_map(|kind| [format!("kind-{}", kind.name), format!("group-{}", kind.group)]);
        let settings =
            [&schema.map_settings, &schema.seat_settings, &schema.object_settings, &schema.fixture_settings]
                .into_iter()
                .flatten();
        let own = [("game", ""), ("game", ".about"), ("game", ".goal"), ("setup", "")]
            .map(|(sort, part)| format!("{sort}-{}{part}", game.name()));
        for id in
            terrains.chain(kinds).chain(settings.map(|info| format!("setting-{}", info.name))).chain(own)
        {
            assert!(text::find(&id, &[]).is_some(), "{id}");
        }
    }
}

#[test]
fn every_kind_house_ability_and_power_of_the_strategy_game_is_described() {
    let rules = Strategy::read_rules(include_str!("../../assets/rules/strategy.ron")).unwrap();
    let kinds = rules.units.iter().map(|it| &it.name).chain(rules.buildings.iter().map(|it| &it.name));
    let houses = rules.houses.iter().flat_map(|it| [("house", &it.name), ("power", &it.power.name)]);
    let abilities = rules.units.iter().flat_map(|it| &it.ability).map(|it| ("ability", &it.name));
    for (sort, name) in kinds.map(|name| ("kind", name)).chain(houses).chain(abilities) {
        assert!(text::about(sort, name).is_some(), "{sort}-{name}");
    }
}

/// Each message and attribute of a language, with the variables in it.
fn messages(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    fn variables(pattern: &Pattern<&str>, found: &mut BTreeSet<String>) {
        for element in &pattern.elements {
            let inline = match element {
                PatternElement::TextElement { .. } => continue,
                PatternElement::Placeable { expression: Expression::Inline(inline) } => inline,
                PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                    variants.iter().for_each(|variant| variables(&variant.value, found));
                    selector
                }
            };
            if let InlineExpression::VariableReference { id } = inline {
                found.insert(id.name.to_owned());
            }
        }
    }
    let folder =
        PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../assets/translations").join(language.name());
    let mut all = BTreeMap::new();
    for file in fs::read_dir(folder).unwrap().flatten() {
        let text = fs::read_to_string(file.path()).unwrap();
        let entries = fluent_syntax::parser::parse(text.as_str()).unwrap().body.into_iter();
        for message in
            entries.filter_map(|entry| if let Entry::Message(it) = entry { Some(it) } else { None })
        {
            let attributes = message.attributes.iter().map(|it| (format!(".{}", it.id.name), &it.value));
            for (part, pattern) in message.value.iter().map(|it| (String::new(), it)).chain(attributes) {
                variables(pattern, all.entry(format!("{}{part}", message.id.name)).or_default());
            }
        }
    }
    all
}

#[test]
fn every_language_has_every_message_with_the_same_variables() {
    let english = messages(Language::English);
    for &language in Language::ALL.iter().filter(|&&it| it != Language::System) {
        let own = messages(language);
        let ids = english.keys().chain(own.keys());
        let differing: BTreeSet<_> = ids.filter(|id| english.get(*id) != own.get(*id)).collect();
        assert!(english.len() > 1000 && differing.is_empty(), "{language:?}: {differing:?}");
    }
}

#[test]
fn the_font_has_every_letter_of_every_language() {
    let folder = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../assets/translations");
    let texts = walkdir::WalkDir::new(folder)
        .into_iter()
        .flatten()
        .filter_map(|it| fs::read_to_string(it.path()).ok());
    let letters: BTreeSet<char> =
        texts.flat_map(|text| (text.to_uppercase() + &text).chars().collect::<Vec<_>>()).collect();
    let window = crate::driver::Sandbox::new().editor(None);
    let is_missing =
        |&letter: &char| !window.0.ctx.fonts_mut(|it| it.has_glyph(&egui::FontId::default(), letter));
    assert_eq!(letters.into_iter().filter(|it| !it.is_control()).filter(is_missing).collect::<String>(), "");
}

#[test]
fn what_shipped_maps_say_and_the_usual_refusals_are_translated() {
    text::speak(Language::Ukrainian);
    let content = Content::built_in();
    let maps =
        Game::ALL.into_iter().flat_map(|game| content.maps(game)).map(|path| content.map(&path).unwrap());
    let mut texts = vec![barchan_headless::net::Trouble::BadList("404".into()).to_string()];
    for map in maps {
        let actions = map.mission().triggers.iter().flat_map(|trigger| &trigger.then);
        texts.extend(actions.filter_map(|action| match action {
            Action::Message { text, .. } | Action::Objective { text, .. } => Some(text.clone()),
            _ => None,
        }));
        texts.extend([
            map.about.title.clone(),
            map.about.description.clone(),
            map.mission().briefing.clone(),
        ]);
    }
    texts.retain(|english| english.contains(char::is_lowercase) && text::known(english) == *english);
    assert_eq!(texts, [""; 0]);
    assert_eq!(text::known("A map of my own"), "A map of my own");
}
