//! The product's main job, from a community map to a playtest.

use barchan_editor::Editor;
use barchan_headless::{
    playtest::{self, Ending, Plan},
    store::load_map,
};
use barchan_shared::{
    content::map::Seat,
    games::strategy::{Strategy, Unit},
    math::Cell,
    sim::{BotLevel, End, Ruleset},
};
use egui::{Key, PointerButton, vec2};

use crate::driver::{Sandbox, Window, duel_ini};

/// The player's tank, in the match that F5 started.
fn tank(editor: &Window<Editor>) -> Option<&Unit> {
    let game = editor.app().playing()?.game::<Strategy>()?;
    let tank = game.seen_by(None).rules.unit_named("tank")?;
    game.state().units.iter().find(|unit| unit.kind == tank && unit.owner.seat == Some(Seat(0)))
}

#[test]
fn a_designer_imports_edits_plays_and_saves_a_map_that_qa_can_playtest() {
    let sandbox = Sandbox::new();
    let slabbed = duel_ini() + "GEN45=Player1,Concrete\n";
    let source = sandbox.write("downloads/2P - 40x16 - Tiny Duel.ini", &slabbed);
    let mut editor = sandbox.editor(None);

    editor.click("Import…");
    editor.fill_in("Path", source.to_str().unwrap());
    editor.click("Import");
    editor.wait_for("concrete slabs are dropped");
    assert_eq!((editor.map().about.title.as_str(), editor.map().seats().len()), ("Tiny Duel", 2));

    editor.click("Dunes");
    editor.drag_cells((16, 2), (23, 2));
    editor.reveal("Tank");
    editor.click("Tank");
    editor.click_cell(8, 10);
    let edited = editor.map().clone();
    assert!((16..=23).all(|x| edited.terrain_at(Cell::new(x, 2)).unwrap().as_str() == "dunes"));
    assert!(
        edited
            .objects()
            .any(|it| (it.kind.as_str(), it.at, it.seat) == ("tank", Cell::new(8, 10), Some(Seat(0))))
    );

    // A view other than the one that a map opens with, to come back to.
    let probe = editor.cell(12, 5);
    editor.button(probe, PointerButton::Middle, true);
    editor.0.hover_at(probe + vec2(30.0, 30.0));
    editor.button(probe + vec2(90.0, 60.0), PointerButton::Middle, false);
    let cell_under_probe = |editor: &mut Window<Editor>| {
        editor.0.hover_at(probe);
        editor.0.run_steps(3);
        editor.texts().into_iter().find(|text| text.starts_with('(')).unwrap()
    };
    let view = cell_under_probe(&mut editor);
    assert!(!view.starts_with("(12, 5)"), "{view}");

    editor.press(Key::F5);
    let field = editor.rect("Battlefield");
    assert_eq!(tank(&editor).unwrap().pos.cell(), Cell::new(8, 10));
    editor.drag(field.min + vec2(20.0, 20.0), field.max - vec2(20.0, 20.0));
    editor.wait_for("2 UNITS");
    let goal = editor.cell_on("Minimap", 2.0, edited.size().rect(), Cell::new(19, 2));
    editor.click_at(goal, PointerButton::Secondary);
    (0..4).for_each(|_| editor.press(Key::Plus));
    editor.wait_until("the tank to reach the painted dunes", |editor| {
        tank(editor).unwrap().pos.cell().steps_to(Cell::new(19, 2)) <= 1
    });

    editor.press(Key::Escape);
    editor.click("Back to editor");
    assert!(editor.app().playing().is_none());
    assert_eq!(cell_under_probe(&mut editor), view);
    editor.shortcut(Key::Z);
    assert_eq!(editor.map().object_count(), edited.object_count() - 1);
    editor.shortcut(Key::Y);
    assert_eq!(*editor.map(), edited);

    editor.shortcut(Key::S);
    editor.click("Save");
    let saved = sandbox.home().maps("strategy").join("tiny_duel.ron");
    assert_eq!(load_map(&saved).unwrap(), edited);
    assert_eq!(std::fs::read_to_string(source).unwrap(), slabbed);

    let plan = Plan { bots: vec![BotLevel::Normal, BotLevel::Idle], ..Plan::default() };
    let report = playtest::run(&[saved], &plan, &|_| ());
    assert_eq!(report.findings, []);
    assert_eq!(
        (report.matches[0].end, &report.matches[0].winners[..]),
        (Ending::Decided(End::Victory), &[Seat(0)][..])
    );

    let mut game = sandbox.game(None);
    game.new_game("Skirmish");
    game.fill_in("Search maps", "tiny");
    game.click("Tiny Duel");
    game.wait_for("Test");
    assert!(!game.shows("The Dry Sea"));
}
