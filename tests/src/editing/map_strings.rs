//! Tank War's maps in the editor, and their strings on the clipboard.

use barchan_shared::{games::tanks::Tanks, math::Cell, sim::Ruleset};
use egui::{Event, Key, OutputCommand};
use egui_kittest::kittest::Queryable;

use crate::driver::Sandbox;

#[test]
fn a_pasted_string_is_drawn_on_copied_and_played_and_a_damaged_one_names_its_record() {
    let sandbox = Sandbox::new();
    let mut editor = sandbox.editor(None);
    editor.0.event(Event::Paste("a20 b0303 f0000z".to_owned()));
    editor.wait_for("record 2, \"b0303\"");
    editor.click("OK");
    editor.0.event(Event::Paste("a20 f00 00g05h02i11\nj1616z".to_owned()));
    editor.wait_for("None found.");

    editor.click("Metal");
    editor.press(Key::B);
    editor.drag_cells((5, 10), (9, 10));
    editor.click("Edit");
    editor.0.query_all_by_label_contains("Copy as a map string").next_back().unwrap().click();
    let mut copied = None;
    editor.wait_until("the copy", |editor| {
        let mut commands = editor.0.output().platform_output.commands.iter();
        copied = commands
            .find_map(|it| if let OutputCommand::CopyText(text) = it { Some(text.clone()) } else { None });
        copied.is_some()
    });
    assert_eq!(copied.unwrap(), "a20c05100501f0000g05h02i11j1616z");

    editor.press(Key::F5);
    editor.wait_until("the match", |editor| {
        editor.app().playing().is_some_and(|it| it.game::<Tanks>().is_some())
    });
    let field = &editor.app().playing().unwrap().game::<Tanks>().unwrap().state().field;
    assert!(field.at(Cell::new(7, 10)).stops_shells());
}
