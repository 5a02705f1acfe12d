//! Making a mission in the editor, trying it there, and playing it in the game.

use barchan::App;
use barchan_editor::Editor;
use barchan_headless::{check::map_problems, store::Content};
use barchan_shared::{
    content::map::{
        Map, Seat,
        mission::{Action, Condition, Filter},
    },
    games::strategy::Strategy,
    math::{Cell, CellRect, Size},
    sim::{Ruleset, Tick},
};
use egui::Key;
use egui_kittest::kittest::{NodeT, Queryable};

use crate::driver::{Sandbox, Window, duel_ini};

const ACTIONS: [&str; 18] = [
    "Show a message",
    "Add an objective",
    "Objective done",
    "Objective failed",
    "Reinforce",
    "Order units",
    "Reveal a region",
    "Change owner",
    "Change a counter",
    "Change credits",
    "Change alliance",
    "Direct a bot",
    "Switch trigger on",
    "Switch trigger off",
    "Play music",
    "Move the camera",
    "Win",
    "Lose",
];

/// The person is in the second seat, and wins by getting a tank after two seconds.
fn errand() -> String {
    let rows = format!("{:?},", "#".repeat(40)).repeat(20);
    format!(
        r#"Map(version: 1, game: "strategy", title: "Errand", size: (40, 20),
        seats: [(), (technology: ["silo"])], legend: {{'#': "rock"}}, terrain: [{rows}],
        objects: [(kind: "headquarters", at: (1, 1), seat: 0), (kind: "headquarters", at: (36, 16), seat: 1)],
        briefing: "Wait for the tank.", people: [1], ends_by_triggers: true,
        regions: [(name: "gate", at: (30, 14), size: (2, 2))],
        triggers: [
            (name: "opening", when: Time(0), then: [
                Objective(name: "wait", to: 1, text: "Be patient"),
                Message(to: 1, text: "It is on its way."),
                Message(to: 0, text: "For the enemy alone."),
            ]),
            (name: "arrival", when: Time(2), then: [
                Reinforce(seat: 1, kind: "tank", count: 1, region: "gate"), ObjectiveDone("wait"),
            ]),
            (name: "ending", when: Time(40), then: [Win(1)]),
        ])"#
    )
}

fn duel_in_editor(sandbox: &Sandbox) -> Window<Editor> {
    sandbox.editor(Some(&sandbox.write("duel.ini", duel_ini())))
}

impl<A> Window<A> {
    fn pick(&mut self, list: &str, option: &str) {
        self.reveal(list);
        self.click(list);
        self.reveal(option);
        self.click(option);
    }
}

fn tick(game: &Window<App>) -> Option<Tick> {
    game.app().playing()?.tick()
}

#[test]
fn a_region_is_dragged_out_moved_resized_and_deleted_in_one_step_each() {
    let sandbox = Sandbox::new();
    let mut editor = duel_in_editor(&sandbox);
    let areas =
        |editor: &Window<Editor>| editor.map().mission().regions.iter().map(|it| it.area).collect::<Vec<_>>();
    let rect = |x, y, width, height| vec![CellRect::new(Cell::new(x, y), Size::new(width, height))];
    editor.rect("Map");
    editor.press(Key::T);
    let steps = [
        ((10, 2), (15, 7), rect(10, 2, 6, 6)),
        ((12, 4), (14, 5), rect(12, 3, 6, 6)),
        ((17, 8), (19, 9), rect(12, 3, 8, 7)),
    ];
    for (from, to, area) in &steps {
        editor.drag_cells(*from, *to);
        assert_eq!(areas(&editor), *area);
    }
    editor.press(Key::Delete);
    assert_eq!(areas(&editor), []);
    for (.., area) in steps.iter().rev() {
        editor.shortcut(Key::Z);
        assert_eq!(areas(&editor), *area);
    }
}

#[test]
fn a_trigger_is_built_from_forms_and_follows_renamed_regions_and_objects() {
    let sandbox = Sandbox::new();
    let mut editor = duel_in_editor(&sandbox);
    let before = editor.map().to_ron();
    editor.click_cell(6, 7);
    editor.fill_in("Object's name", "Hero");
    editor.press(Key::Enter);
    editor.press(Key::T);
    editor.drag_cells((20, 2), (23, 5));

    editor.click("Triggers");
    editor.click("Add trigger");
    editor.pick("Condition", "Something is in a region");
    editor.pick("Named", "hero");
    editor.pick("Add an action…", "Win");
    editor.click("Regions");
    editor.fill_in("Region's name", "The ford");
    editor.press(Key::Enter);
    editor.press(Key::S);
    editor.click_cell(6, 7);
    editor.click("Inspector");
    editor.fill_in("Object's name", "Captain");
    editor.press(Key::Enter);

    let trigger = &editor.map().mission().triggers[0];
    let who = Filter { seat: Some(Seat(0)), ..Filter::named("captain") };
    assert_eq!(trigger.when, Condition::Enters { who, region: "the ford".into() });
    assert_eq!(trigger.then, [Action::Win(Seat(0))]);
    (0..8).for_each(|_| editor.shortcut(Key::Z));
    assert_eq!(editor.map().to_ron(), before);
}

#[test]
fn every_action_has_a_form_that_starts_from_what_the_map_has() {
    let sandbox = Sandbox::new();
    let named = errand().replace("at: (1, 1)", "name: \"keep\", at: (1, 1)");
    let mut editor = sandbox.editor(Some(&sandbox.write("errand.ron", &named)));
    editor.click("Mission");
    editor.click("Add trigger");
    ACTIONS.iter().for_each(|action| editor.pick("Add an action…", action));
    let added = &editor.map().mission().triggers[3].then;
    let sorts: std::collections::HashSet<_> = added.iter().map(std::mem::discriminant).collect();
    assert_eq!(sorts.len(), ACTIONS.len());
    let problems = map_problems(editor.map(), &Content::built_in()).unwrap();
    assert!(problems.iter().all(|problem| !problem.is_error()), "{problems:?}");
}

#[test]
fn the_briefing_and_a_seats_supply_are_edited_and_a_mission_with_no_end_is_reported() {
    let sandbox = Sandbox::new();
    let mut editor = duel_in_editor(&sandbox);
    editor.click("Mission");
    editor.click("Briefing");
    editor.fill_in("Text of the briefing", "Hold on.");
    editor.click("Only triggers end the match");
    editor.wait_for("the mission cannot end");
    editor.click("Supply");
    editor.click("Limit technology");
    editor.click("Aircraft: 2 of 2");
    editor.click("Gunship");
    editor.click("Stock the starport");
    editor.pick("Add to the stock…", "Harvester");

    let (mission, supply) = (editor.map().mission(), &editor.map().seats()[0].supply);
    assert_eq!((mission.briefing.as_str(), mission.ends_by_triggers), ("Hold on.", true));
    assert!(supply.technology.as_ref().is_some_and(|it| it.contains("carrier") && !it.contains("gunship")));
    assert_eq!(supply.stock, Some([("harvester".into(), 3)].into()));
}

#[test]
fn a_mission_keeps_its_seats_waits_for_its_briefing_and_is_won_by_its_triggers() {
    let sandbox = Sandbox::new();
    let mut game = sandbox.game(Some(&sandbox.write("errand.ron", errand())));
    game.rect("Player of seat 1");
    for fixed in ["Player of seat 2", "Team of seat 1", "House of seat 2"] {
        assert!(game.0.get_by_label(fixed).accesskit_node().is_disabled(), "{fixed}");
    }
    game.click("Start");
    game.wait_for("Wait for the tank.");
    std::thread::sleep(std::time::Duration::from_millis(300));
    game.0.run_steps(2);
    assert_eq!((tick(&game), game.app().playing().unwrap().seats()), (Some(Tick(0)), &[Seat(1)][..]));

    game.click("Begin");
    game.wait_for("It is on its way.");
    assert!(game.shows("Be patient") && !game.shows("For the enemy alone."));
    game.wait_for("Be patient (done)");
    let barred = game.rect("Refinery").center();
    game.0.hover_at(barred);
    game.wait_for("Not allowed on this map");
    (0..4).for_each(|_| game.press(Key::Plus));
    game.wait_for("Victory");
}

#[test]
fn a_trial_steps_shows_what_fired_looks_from_any_seat_and_hands_over_to_bots() {
    let sandbox = Sandbox::new();
    let text = errand().replace("[\"silo\"]", "[\"power_plant\"]").replace("Time(40)", "Time(4000)");
    let mut editor = sandbox.editor(Some(&sandbox.write("errand.ron", &text)));
    editor.rect("Map");
    editor.press(Key::F5);
    editor.click("Begin");
    editor.click("Pause");
    editor.rect("Run");
    std::thread::sleep(std::time::Duration::from_millis(300));
    editor.0.run_steps(10);
    let tick = |editor: &Window<Editor>| editor.app().playing().unwrap().tick().unwrap().0;
    let paused_at = tick(&editor);
    editor.click("Step");
    editor.wait_for(&format!("Tick {}", paused_at + 1));
    editor.wait_for("at 0:00");
    assert_eq!(tick(&editor), paused_at + 1);

    editor.pick("View", "Normal bot 1");
    assert_eq!(editor.app().playing().unwrap().seats(), [Seat(0)]);
    editor.click("Bots in every seat");
    editor.click("Run");
    (0..4).for_each(|_| editor.click("Faster"));
    editor.wait_for("at 0:02");
    editor.wait_until("the person's seat to build", |editor| {
        let game = editor.app().playing().unwrap().game::<Strategy>().unwrap();
        game.state().seats[1].record.built > 0
    });
}

#[test]
fn the_shipped_mission_is_in_the_form_that_the_editor_writes() {
    let text = include_str!("../../maps/strategy/the_silent_relay.ron");
    assert_eq!(Map::from_ron(text).unwrap().to_ron(), text);
}
