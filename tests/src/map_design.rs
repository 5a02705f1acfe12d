//! Random maps, the editor's analysis, and maps to and from Tiled.

use barchan_editor::Editor;
use barchan_headless::{import::import_map, store::Content};
use barchan_shared::{
    content::{Settings, Value, map::Seat},
    games::strategy::Strategy,
    math::{Cell, Size},
    sim::Recipe,
};
use egui::Key;

use crate::driver::{Sandbox, Window, duel_ini};

/// Types a number into the field beside a slider, or into one by itself.
fn enter<A>(window: &mut Window<A>, name: &str, number: &str) {
    window.fill_in(name, number);
    window.press(Key::Tab);
}

fn slide_to_end<A>(window: &mut Window<A>, name: &str) {
    let start = window.rect(name).left_center() + egui::vec2(10.0, 0.0);
    window.drag(start, start + egui::vec2(400.0, 0.0));
}

#[test]
fn a_designer_starts_from_the_random_map_that_the_controls_describe() {
    let sandbox = Sandbox::new();
    let mut editor = sandbox.editor(None);
    editor.shortcut(Key::N);
    editor.click("Start from");
    editor.click("Random map");
    enter(&mut editor, "Width", "20");
    editor.wait_for("too small for 2 seats");
    enter(&mut editor, "Width", "72");
    enter(&mut editor, "Seed", "41");
    slide_to_end(&mut editor, "Worms");
    editor.click("Create");

    let settings: Settings = [("worms".into(), Value::Number(3))].into_iter().collect();
    let recipe = Recipe { size: Size::new(72, 64), seats: 2, seed: 41, settings };
    assert_eq!(
        *editor.map(),
        recipe.make::<Strategy>(&Content::built_in().rules::<Strategy>().unwrap()).unwrap()
    );
}

#[test]
fn a_player_asks_for_more_seats_and_plays_on_a_random_map_that_holds_them() {
    let sandbox = Sandbox::new();
    let mut game = sandbox.game(Some(&sandbox.write("duel.ini", duel_ini())));
    game.click("Random map");
    slide_to_end(&mut game, "Seats");
    game.wait_for("A desert of 192×192 for 16 seats");
    game.click("Start");
    game.rect("Battlefield");
    let strategy = game.app().playing().unwrap().game::<Strategy>().unwrap();
    assert_eq!(strategy.seen_by(Some(Seat(15))).own_buildings().count(), 1);
}

#[test]
fn the_fairness_table_follows_an_edit_and_an_overlay_explains_its_colours() {
    let sandbox = Sandbox::new();
    let mut editor = sandbox.editor(Some(&sandbox.write("duel.ini", duel_ini())));
    editor.click("Analysis");
    editor.wait_for("Spread");
    let thirteens = |editor: &Window<Editor>| editor.texts().iter().filter(|text| *text == "13.0").count();
    let of_both_seats = thirteens(&editor);
    assert!(of_both_seats > 0 && !editor.shows("Infantry only"));
    editor.click("Passable");
    editor.wait_for("Infantry only");

    editor.click("Thick spice");
    editor.click_cell(8, 7);
    editor.wait_until("one shorter drive to spice", |editor| thirteens(editor) == of_both_seats / 2);
    editor.shortcut(Key::Z);
    editor.wait_until("even drives again", |editor| thirteens(editor) == of_both_seats);
}

const BRICKS: &str = r#"<map version="1.8" orientation="orthogonal" width="3" height="1" tilewidth="8" tileheight="8">
    <tileset firstgid="1" name="set" tilewidth="8" tileheight="8" tilecount="3" columns="3">
        <tile id="0" type="Brick"/><tile id="1" type="Rock"/></tileset>
    <layer width="3" height="1"><data encoding="csv">1,2,3</data></layer>
    <objectgroup><object id="1" type="Lamp" x="8" y="0" width="8" height="8"/></objectgroup></map>"#;

fn pick(editor: &mut Window<Editor>, list: &str, option: &str) {
    editor.click(list);
    editor.click(option);
}

#[test]
fn a_designer_says_what_a_tiled_maps_strange_tiles_become() {
    let sandbox = Sandbox::new();
    let mut editor = sandbox.editor(Some(&sandbox.write("bricks.tmx", BRICKS)));
    pick(&mut editor, "What brick becomes", "Mountain");
    pick(&mut editor, "What lamp becomes", "Leave out");
    editor.click("Import");
    let terrain = [0, 1, 2].map(|x| editor.map().terrain_at(Cell::new(x, 0)).unwrap().as_str());
    assert_eq!((terrain, editor.map().object_count()), (["mountain", "rock", "sand"], 0));
    editor.wait_for("\"set:2\" (1)");
}

#[test]
fn a_map_exported_from_the_editor_opens_again_with_no_question() {
    let sandbox = Sandbox::new();
    let map = Content::built_in().map("maps/strategy/red_crater.ron").unwrap();
    let file = sandbox.write("crater.ron", map.to_ron());
    let mut editor = sandbox.editor(Some(&file));
    editor.rect("Map");
    assert!(!editor.shows("comments"), "the row numbers are written again, so nothing is dropped");
    editor.shortcut(Key::E);
    editor.click("Export");
    editor.wait_for("Exported crater.tmx, with crater.tiles.png");
    let exported = file.with_extension("tmx");
    assert_eq!(import_map(&exported, &Content::built_in()).unwrap().map, map);
    assert_eq!(*sandbox.editor(Some(&exported)).map(), map);
}
