use barchan_headless::store::Content;

use super::*;
use crate::{senses::Eye, snake::ALLEY};

#[test]
fn a_projects_defaults_and_presets_from_the_editor_reach_its_players() {
    let sandbox = Sandbox::new();
    let content = Content::create_project(&sandbox.path("mod")).unwrap();
    let mut editor = sandbox.observed_editor(content, &Default::default(), &Eye::default());
    editor.click_each(&[
        "Options",
        "Game",
        "Health bars",
        "Always",
        "Colour-blind palette",
        "Controls",
        "Pause: P",
    ]);
    editor.press(Key::Delete);
    editor.wait_for("Delete also means: Sell a building");
    editor.shortcut(Key::Z);
    assert!(editor.shows("Pause: P") && !editor.shows("also means"));
    editor.click("Network");
    assert!(editor.shows("Port to host on") && !editor.shows("Server list"));

    editor.click("Children of the Wüstenplanet");
    editor.fill_in("Name of a new preset", "Blitz");
    editor.click_each(&["Add preset", "Fog of war of Blitz", "Ending of Blitz", "Score"]);
    editor.shortcut(Key::S);

    sandbox.choose("health_bars: Selected");
    let mut window = sandbox.game_in_project(&sandbox.write("mod/maps/snake/alley.ron", ALLEY));
    assert!(options(&window).colour_blind);
    assert_eq!(options(&window).health_bars, barchan_headless::options::HealthBars::Selected);
    window.click("Back");
    window.new_game("Skirmish");
    window.click_each(&["Preset", "Blitz", "Start"]);
    window.rect("Battlefield");
    let settings = &window.app().playing().unwrap().fixture().setup.settings;
    assert_eq!((settings.flag("fog"), settings.choice("ending")), (Some(false), Some(&"score".into())));
}
