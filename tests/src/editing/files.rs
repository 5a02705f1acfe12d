//! Tabs, and keeping their files and their edits safe.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use barchan_headless::store::{Content, load_map};
use egui::{Key, ViewportCommand, ViewportEvent, ViewportId};

use super::{on_plain, plain};
use crate::driver::{Sandbox, duel_ini};

#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        std::fs::read(&self.0).map_err(|error| error.to_string())
    }
}

#[test]
fn each_tab_has_its_own_history_and_quitting_asks_about_every_one() {
    let sandbox = Sandbox::new();
    let (mut editor, second) = (on_plain(&sandbox), plain(&sandbox, "second.ron"));
    editor.enter("Title", "First");
    editor.open(&second);
    editor.enter("Title", "Second");
    editor.0.input_mut().dropped_files.push(Arc::new(Dropped(plain(&sandbox, "third.ron"))));
    editor.rect("third.ron");
    editor.shortcut(Key::Z);
    editor.click("plain.ron (unsaved)");
    assert_eq!(editor.map().about.title, "First");
    editor.open(&second);
    assert_eq!(editor.map().about.title, "Second");

    editor.click("third.ron");
    editor.shortcut(Key::Q);
    editor.wait_for("Save the changes to plain.ron?");
    editor.click("Don't save");
    editor.wait_for("Save the changes to second.ron?");
    editor.click("Save");
    assert_eq!(
        [sandbox.path("plain.ron"), second].map(|it| load_map(&it).unwrap().about.title),
        ["", "Second"]
    );

    let mut editor = sandbox.editor(None);
    editor.click("second.ron");
    editor.click("File");
    editor.click("Recent files");
    editor.click("third.ron");
    editor.click("Close third.ron");
    assert_eq!(editor.map().about.title, "Second");
}

#[test]
fn closing_the_window_is_called_off_until_unsaved_work_has_been_asked_about() {
    let sandbox = Sandbox::new();
    let mut editor = on_plain(&sandbox);
    editor.enter("Title", "Mine");
    editor.0.input_mut().viewports.entry(ViewportId::ROOT).or_default().events.push(ViewportEvent::Close);
    editor.0.step();
    assert!(
        editor.0.output().viewport_output[&ViewportId::ROOT].commands.contains(&ViewportCommand::CancelClose)
    );
    editor.click("Don't save");
    assert_eq!(sandbox.home().recovery().read_dir().unwrap().count(), 0);
}

#[test]
fn a_change_on_disk_is_followed_while_there_is_nothing_to_lose_and_otherwise_asked_about() {
    let sandbox = Sandbox::new();
    let mut editor = on_plain(&sandbox);
    let mut theirs = editor.map().clone();
    let mut retitle = |title: &str| {
        theirs.about.title = title.to_owned();
        barchan_headless::store::save_map(&sandbox.path("plain.ron"), &theirs).unwrap();
    };
    retitle("Theirs");
    editor.wait_until("the reload", |editor| editor.map().about.title == "Theirs");
    editor.click("Rock");
    editor.click_cell(8, 8);
    retitle("Theirs again");
    editor.wait_for("Something else has changed");
    assert_eq!(editor.cells_of("rock").len(), 1);
    editor.click("Load from disk");
    assert_eq!((editor.map().about.title.as_str(), editor.cells_of("rock").len()), ("Theirs again", 0));

    std::fs::remove_file(sandbox.path("plain.ron")).unwrap();
    editor.wait_for("no longer loads");
    editor.click("Keep mine");
    editor.wait_for("plain.ron (unsaved)");
    editor.shortcut(Key::Z);
    assert_eq!(editor.cells_of("rock").len(), 1);
}

#[test]
fn a_save_that_fails_keeps_the_old_file_the_edits_and_the_tab() {
    let sandbox = Sandbox::new();
    // The draft beside it needs a longer name than a folder can hold. Permissions would not stop root.
    let file = plain(&sandbox, &format!("{}.ron", "n".repeat(250)));
    let (old, mut editor) = (std::fs::read(&file).unwrap(), sandbox.editor(Some(&file)));
    editor.enter("Title", "Mine");
    editor.shortcut(Key::W);
    editor.press(Key::Enter);
    editor.wait_for("Cannot save the map");
    editor.click("OK");
    assert_eq!((std::fs::read(&file).unwrap(), editor.map().about.title.as_str()), (old, "Mine"));
    assert!(editor.shows("(unsaved)"));
}

#[test]
fn unsaved_work_is_asked_about_and_another_map_is_replaced_only_when_confirmed() {
    let sandbox = Sandbox::new();
    let mut editor = sandbox.editor(Some(&sandbox.write("duel.ini", duel_ini())));
    let original = editor.map().clone();
    let other = sandbox.write("maps/strategy/duel.ron", original.to_ron());
    editor.fill_in("Author", "Someone else");
    editor.shortcut(Key::W);
    editor.click("Cancel");
    assert_eq!(editor.map().about.author, "Someone else");

    editor.shortcut(Key::W);
    editor.click("Save");
    editor.wait_for("Save the map");
    editor.click("Save");
    editor.wait_for("is there already");
    assert_eq!(load_map(&other).unwrap(), original);
    editor.click("Replace");
    assert!(editor.app().map().is_none());
    assert_eq!(load_map(&other).unwrap().about.author, "Someone else");
}

#[test]
fn a_file_that_changed_on_disk_is_not_saved_over_unasked_and_a_bare_name_stays_in_its_folder() {
    let sandbox = Sandbox::new();
    let text = Content::built_in().map("maps/strategy/red_crater.ron").unwrap().to_ron();
    let file = sandbox.write("work/crater.ron", format!("// Ask Ada about the gates.\n{text}"));
    let mut editor = sandbox.editor(Some(&file));
    editor.wait_for("crater.ron:1: this file has comments");
    editor.fill_in("Title", "Mine");
    sandbox.write("work/crater.ron", text.replace("Red Crater", "Theirs"));
    editor.shortcut(Key::S);
    editor.click("Save as…");
    editor.fill_in("Path", "copy");
    editor.click("Save");
    let titles =
        [file.clone(), file.with_file_name("copy.ron")].map(|file| load_map(&file).unwrap().about.title);
    assert_eq!(titles, ["Theirs", "Mine"]);
}
