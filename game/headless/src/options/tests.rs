use barchan_shared::games::Game;

use super::*;
use crate::store::Content;

fn changed(change: impl FnOnce(&mut Options)) -> Options {
    let mut options = Options::default();
    change(&mut options);
    options
}

#[test]
fn a_file_holds_only_what_was_changed_and_when() {
    let (usual, mut choices) = (Options::default(), Choices::default());
    let own = changed(|it| {
        (it.music_volume, it.language) = (Within::nearest(40), Language::Hungarian);
        it.resolution = Resolution::Pixels(Within::nearest(1920), Within::nearest(1080));
        it.keys.insert("common.pause".into(), vec!["Ctrl+P".into()]);
    });
    choices.note([&usual, &usual], &usual);
    assert_eq!(choices.changed(), None);
    choices.note([&usual, &own], &usual);
    let text = choices.to_ron();
    assert!(text.contains("music_volume: 40,") && !text.contains("voice_volume"), "{text}");
    let read = Choices::from_ron(&text).unwrap();
    assert!(read.changed().is_some());
    assert_eq!(usual.clone().with(&read), own);

    choices.note([&own, &usual], &usual);
    assert!(!choices.to_ron().contains("music_volume"));
}

#[test]
fn two_windows_keep_each_others_changes() {
    let (folder, usual) = (tempfile::tempdir().unwrap(), Options::default());
    let file = folder.path().join("options.ron");
    for own in [changed(|it| it.detail = Detail::Low), changed(|it| it.colour_blind = true)] {
        Choices::update(&file, |choices| choices.note([&usual, &own], &usual)).unwrap();
    }
    let both = usual.with(&Choices::load(&file).unwrap());
    assert_eq!((both.detail, both.colour_blind), (Detail::Low, true));
}

#[test]
fn a_faulty_file_is_refused_with_its_cause_and_line() {
    let faults = [
        ("music_volume: 101", "from 0 to 100"),
        ("port: -1", "from 1 to 65535"),
        ("musik_volume: 5", "musik_volume"),
        ("detail: Ultra", "Ultra"),
    ];
    for (line, cause) in faults {
        let problem = Choices::from_ron(&format!("Options(version: 1,\n{line},\n)")).unwrap_err();
        assert!(
            problem.message.contains(cause) && problem.text_pos.is_some_and(|it| it.line == 2),
            "{problem}"
        );
    }
    assert!(Choices::from_ron("Options(version: 2)").unwrap_err().message.contains("newer"));
}

#[test]
fn a_project_cannot_say_where_updates_come_from() {
    let mut content = Content::built_in();
    for field in ["update_address", "update_key", "server_list", "graphics_card"] {
        content.put(PROJECT_FILE, format!("Options(version: 1, {field}: \"x\")"));
        assert!(Choices::of_project(&content).unwrap_err().to_string().contains(field));
    }
}

#[test]
fn a_check_names_each_fault_in_a_projects_options_once_and_takes_neither_file_for_a_map() {
    let folder = tempfile::tempdir().unwrap();
    let content = Content::create_project(folder.path()).unwrap();
    let faults = |options: &str, preset: &str| {
        let texts = [
            (PROJECT_FILE.to_owned(), format!("Options(version: 1, {options})")),
            (
                presets_path(Game::Strategy),
                format!("Presets(version: 1, presets: {{\"mine\": {{{preset}}}}})"),
            ),
        ];
        let files = texts.map(|(path, text)| {
            crate::store::write_atomically(&folder.path().join(&path), text.as_bytes()).unwrap();
            folder.path().join(path)
        });
        assert!(!files.iter().any(|file| crate::check::may_be_map(file)));
        crate::check::check_files(&files, |_| content.clone()).len()
    };
    assert_eq!(faults("detail: Low", r#""fog": false"#), 0);
    assert_eq!(faults("detail: Lowest", r#""fog": 3"#), 2);
}

#[test]
fn a_log_is_told_no_address_or_key() {
    let own = changed(|it| {
        (it.server_list, it.update_key) = ("https://me:secret@example.org".into(), "secret".into());
        it.port = Within::nearest(4000);
    });
    let told = format!("{:?}", own.changes_from(&Options::default()));
    assert!(told.contains("server_list") && told.contains("4000") && !told.contains("secret"), "{told}");
}

#[test]
fn the_language_is_the_first_of_the_systems_that_we_have() {
    assert_eq!(Language::among(["fr-FR", "uk_UA.UTF-8", "de"]), Language::Ukrainian);
    assert_eq!(Language::among(["DE-at"]), Language::German);
    assert_eq!(Language::among(["C", "system"]), Language::English);
}

#[test]
fn a_preset_that_the_game_would_refuse_is_named_and_not_offered() {
    let (mut content, game) = (Content::built_in(), Game::Strategy);
    let text = r#"Presets(version: 1, presets: {"good": {"ending": "time"}, "bad": {"ending": "never"}})"#;
    content.put(&presets_path(game), text);
    let (presets, schema) = (Presets::of(&content, game).unwrap(), content.schema(game).unwrap());
    assert_eq!(presets.usable(&schema).map(|(name, _)| name.as_str()).collect::<Vec<_>>(), ["good"]);
    assert!(presets.faults(&schema).any(|fault| fault.message.contains("never")));
}
