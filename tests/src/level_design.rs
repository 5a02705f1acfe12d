//! Making an enemy and a level of Final Starfighter, and playing them.

use barchan_editor::Editor;
use barchan_headless::{
    project::Item,
    store::{Content, load_map, save_map},
};
use barchan_shared::{
    content::map::{
        Object,
        mission::{Deed, Step, Until},
    },
    games::{
        Game,
        starfighter::{Act, Starfighter, State, setting},
    },
    math::{CELL, Cell, Decimal, Point},
    sim::Ruleset,
};
use egui::{Key, PointerButton, Pos2, vec2};

use crate::driver::{Sandbox, Window};

/// A level of the project `mod`, with a dart in it.
fn open_level(sandbox: &Sandbox) -> Window<Editor> {
    let content = Content::create_project(&sandbox.path("mod")).unwrap();
    let rules = content.rules::<Starfighter>().unwrap();
    let mut map = Starfighter::blank_map(&rules, Starfighter::USUAL_SIZE).unwrap();
    map.add_object(Object::new("dart", Cell::new(38, 4), None)).unwrap();
    let file = sandbox.write("mod/maps/starfighter/trial.ron", "");
    save_map(&file, &map).unwrap();
    sandbox.editor(Some(&file))
}

/// The middle of a cell, while the strip shows the level's start with a cell and a half round it.
fn cell(editor: &mut Window<Editor>, x: i32, y: i32) -> Pos2 {
    let strip = editor.rect("Level");
    strip.min + vec2(x as f32 + 2.0, y as f32 + 2.0) * strip.height() / 21.0
}

fn click_cell(editor: &mut Window<Editor>, x: i32, y: i32) {
    let pos = cell(editor, x, y);
    editor.click_at(pos, PointerButton::Primary);
}

fn click_ruler(editor: &mut Window<Editor>, column: i32) {
    let pos = Pos2::new(cell(editor, column, 0).x - 5.0, editor.rect("Ruler").bottom() - 5.0);
    editor.click_at(pos, PointerButton::Primary);
}

fn waypoints(editor: &Window<Editor>) -> Vec<Point> {
    editor.map().mission().paths.iter().flat_map(|path| path.points.clone()).collect()
}

fn played(editor: &Window<Editor>) -> Option<&State> {
    Some(editor.app().playing()?.game::<Starfighter>()?.state())
}

#[test]
fn a_wave_gets_a_path_whose_drags_are_single_steps_that_escape_cancels() {
    let sandbox = Sandbox::new();
    let mut editor = open_level(&sandbox);
    click_cell(&mut editor, 38, 4);
    editor.set("Number in the wave", "4");
    editor.reveal("Draw a path");
    editor.click("Draw a path");
    for (x, y) in [(28, 4), (18, 12), (33, 4)] {
        click_cell(&mut editor, x, y);
    }
    let drawn = [Point::cells(-5, 0), Point::cells(-10, 0), Point::cells(-20, 8)];
    assert_eq!(waypoints(&editor), drawn);

    let (from, to) = (cell(&mut editor, 18, 12), cell(&mut editor, 12, 15));
    editor.drag(from, to);
    assert_eq!(waypoints(&editor)[2], Point::cells(-26, 11));
    assert_eq!(editor.nameless(), [""; 0]);
    editor.shortcut(Key::Z);
    assert_eq!(waypoints(&editor), drawn);
    editor.button(from, PointerButton::Primary, true);
    editor.0.hover_at(to);
    editor.0.run_steps(2);
    assert_ne!(waypoints(&editor), drawn);
    editor.press(Key::Escape);
    editor.button(to, PointerButton::Primary, false);
    assert_eq!(waypoints(&editor), drawn);
    editor.click_at(from, PointerButton::Secondary);
    assert_eq!(waypoints(&editor), drawn[..2]);

    editor.set("Object's name", "scouts");
    assert!(editor.map().mission().path("scouts").is_some());
    click_ruler(&mut editor, 12);
    editor.wait_for("Enemies: 4");
    editor.press(Key::Delete);
    assert_eq!((editor.map().object_count(), waypoints(&editor).len()), (0, 0));
    editor.wait_for("Enemies: 0");
}

#[test]
fn steps_are_added_at_the_scrubber_dragged_along_the_ruler_and_saved() {
    let sandbox = Sandbox::new();
    let mut editor = open_level(&sandbox);
    editor.wait_for("0:00 / 0:3");
    editor.click("Script");
    editor.choose("Add a step", "Backdrop");
    editor.choose("Backdrop", "ice");
    click_ruler(&mut editor, 20);
    editor.choose("Add a step", "Halt");
    editor.choose("Until", "Time has passed");
    editor.set("Seconds", "60");
    editor.wait_for("/ 1:3");
    assert_eq!(editor.nameless(), [""; 0]);

    let top = editor.rect("Ruler").top() + 10.0;
    let [from, to] = [21, 11].map(|column| Pos2::new(cell(&mut editor, column, 0).x, top));
    editor.drag(from, to);
    editor.slide("Scrubber", 0.5);
    editor.wait_for("Column 10");
    editor.shortcut(Key::S);
    assert_eq!(
        load_map(&sandbox.path("mod/maps/starfighter/trial.ron")).unwrap().mission().script,
        [
            Step { at: 0, does: Deed::Backdrop("ice".into()) },
            Step { at: 10, does: Deed::Halt(Until::Seconds(Decimal::whole(60))) }
        ]
    );
}

#[test]
fn a_new_enemy_is_armed_outlined_placed_and_met_in_play_from_the_scrubber() {
    let sandbox = Sandbox::new();
    let mut editor = open_level(&sandbox);
    editor.0.state_mut().show_item(Item::Entry(Game::Starfighter, "enemies".into(), "dart".into()));
    editor.click("Duplicate…");
    editor.fill_in("Name", "stinger");
    editor.press(Key::Enter);
    editor.click("Give it a firing");
    editor.choose("Add to Acts", "Ring");
    editor.set("Acts 1: Count", "9");
    editor.choose("Add to Acts", "Wait");
    editor.wait_for("Shots: 9");
    assert_eq!(editor.nameless(), [""; 0]);

    let rules = |editor: &Window<Editor>| editor.app().content().rules::<Starfighter>().unwrap();
    let kind = rules(&editor).enemy_named("stinger").unwrap();
    let corners = |editor: &Window<Editor>| rules(editor)[kind].outline.corners().to_vec();
    editor.set("Most corners when tracing", "4");
    editor.click("Trace");
    let traced = corners(&editor);
    assert!(traced.len() == 4 && traced[0].x < -CELL / 2, "{traced:?}");
    // Presses go in from the left edge until one takes hold of the nose. Escape puts it back.
    let canvas = editor.rect("Outline over the sprite");
    let to = canvas.left_center() + vec2(16.0, -30.0);
    let nose = (1..12).map(|step| canvas.left_center() + vec2(6.0 * step as f32, 0.0)).find(|&pos| {
        editor.button(pos, PointerButton::Primary, true);
        editor.0.hover_at(to);
        editor.0.step();
        let has_moved = corners(&editor) != traced;
        editor.press(Key::Escape);
        editor.button(to, PointerButton::Primary, false);
        has_moved
    });
    assert_eq!(corners(&editor), traced);
    editor.drag(nose.unwrap(), to);
    assert!(corners(&editor)[0].y < traced[0].y && corners(&editor)[1..] == traced[1..]);
    let armed = rules(&editor);
    let acts = &armed[armed[kind].firing.as_ref().unwrap().id].acts;
    assert!(matches!(acts[..], [Act::Ring { count: 9, .. }, Act::Wait(_)]), "{acts:?}");

    editor.click("trial.ron");
    editor.click("Stinger");
    click_cell(&mut editor, 40, 9);
    click_ruler(&mut editor, 6);
    editor.press(Key::F5);
    editor.wait_until("the ring", |editor| played(editor).is_some_and(|it| it.enemy_shots.len() >= 9));
    assert_eq!(editor.app().playing().unwrap().fixture().setup.settings.number(setting::START), Some(6));
    assert!(played(&editor).unwrap().enemies.iter().any(|enemy| enemy.kind == kind));
}
